"""Help, the version, colour and completion."""

import os
import re
import shlex
import shutil
import subprocess
from importlib.metadata import version

import pytest
from terminals import COMMAND, on_terminal
from typer.main import get_command

from endpoints_lint.cli.app import build_app


def command_names(command, names=()):
    yield names
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_names(inner, (*names, name))


@pytest.mark.parametrize("names", list(command_names(get_command(build_app()))), ids=" ".join)
def test_each_help_has_examples(lint, names):
    text = lint(*names, "--help").stdout
    examples = re.search(r"^  Examples?:\n((?:    .+\n)+)", text, re.MULTILINE)
    assert examples and " ".join(["endpoints-lint", *names]) in examples[1]


def test_version(lint):
    assert lint("--version").stdout == f"endpoints-lint {version('endpoints-lint')}\n"


def test_colour_only_on_a_terminal_and_never_under_no_color(lint):
    assert "\x1b[1;31mFAILED" in on_terminal("check", "examples/failing")
    assert "\x1b" not in on_terminal("check", "examples/failing", NO_COLOR="1")
    assert not re.search(r"\x1b\[[\d;]*m", on_terminal("check", "examples", NO_COLOR="1"))
    assert "\x1b" not in lint("check", "examples/failing").stdout


@pytest.mark.skipif(not shutil.which("bash") or os.name != "posix", reason="needs bash")
def test_bash_completes_commands_flags_and_values(tmp_path):
    program = tmp_path / "endpoints-lint"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n')
    program.chmod(0o755)
    script = """
        eval "$(endpoints-lint --show-completion)"
        tab() {
            COMP_WORDS=(endpoints-lint "$@") COMP_CWORD=$#
            _endpoints_lint_completion endpoints-lint
            echo "${COMPREPLY[@]}"
        }
        tab check-; tab check --stri; tab check --format sa; tab check --ignore point-count,med-con
        true
    """
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    run = subprocess.run(["bash", "-c", script], env=environment, capture_output=True, text=True)
    offered = ["check-submission", "--strict", "sarif", "point-count,med-concurrency-coverage"]
    assert run.stdout.splitlines() == offered, run.stderr
