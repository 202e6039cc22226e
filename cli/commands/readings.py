"""``endpoints-lint readings``."""

import shlex
from dataclasses import asdict
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.findings import natural_order
from ...engine.load import load_policy
from ...report.answers.readings import reading_lines
from ..common import Format, TextOrJson, command, echo, echo_json, fail, policy_flags


@command
def readings(
    options: PolicyOptions,
    paths: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    format: Format = TextOrJson.text,
) -> None:
    """List the places where the Rules can be read in more than one way.

    \b
    Examples:
      endpoints-lint readings
      endpoints-lint check examples/passing --reading O11=exact
    """
    if paths:
        command = f"endpoints-lint check {shlex.join(paths)} --readings{policy_flags(options)}"
        fail(f"`readings` takes no path. To see which readings matter to a submission: {command}")
    listed = sorted(load_policy(options).readings.values(), key=lambda reading: natural_order(reading.id))
    if format is TextOrJson.json:
        echo_json([asdict(reading) for reading in listed])
    else:
        echo(reading_lines(listed))
