"""Jobs for worker processes, under a name by which those can import them."""

import os
from pathlib import Path

from endpoints_lint.cli.batch import judge
from endpoints_lint.engine import PolicyOptions, Selection


def fragile_job(source):
    if source == Path("raises"):
        raise RecursionError("too deep")
    if source == Path("dies"):
        os._exit(9)
    report = judge(source, PolicyOptions(), Selection(curve="acme_8x/llama3_1-8b"))
    return [error.message for error in report.errors]


def name_and_process(path):
    return path.name, os.getpid()
