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


def groups_in(help_text):
    """Each title's commands, with their summaries."""
    blocks = (block.splitlines() for block in help_text.partition("\nCommands:\n\n")[2].split("\n\n"))
    return {title.strip(): dict(row.split(maxsplit=1) for row in rows) for title, *rows in blocks}


def test_help_groups_the_commands_by_user_in_the_order_of_use(lint):
    submitters, reviewers, authors = groups = groups_in(lint("--help").stdout)
    assert "submitters" in submitters and "reviewers" in reviewers and "rule authors" in authors
    steps = ["plan", "assemble", "check", "explain", "repair"]
    assert [name for name in groups[submitters] if name in steps] == steps
    assert "compare" in groups[reviewers] and "policy" in groups[authors]


@pytest.mark.parametrize("names", [(), ("policy",)], ids=["top", "policy"])
def test_help_gives_each_command_one_whole_line(lint, names):
    parent = get_command(build_app())
    parent = parent.commands["policy"] if names else parent
    text = lint(*names, "--help").stdout
    summaries = {name: line for group in groups_in(text).values() for name, line in group.items()}
    assert list(summaries) and summaries.keys() == parent.commands.keys()
    assert all(line.endswith(".") and not line.endswith("...") for line in summaries.values())
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("names", [(), ("policy",)], ids=["top", "policy"])
def test_help_imports_neither_rich_nor_the_engine(names):
    command = [COMMAND[0], "-X", "importtime", *COMMAND[1:], *names, "--help"]
    run = subprocess.run(command, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert groups_in(run.stdout) and "typer" in imported and imported.isdisjoint({"rich", "clingo"})


def test_the_default_time_limits():
    top = get_command(build_app()).commands
    commands = top | {f"policy {name}": command for name, command in top["policy"].commands.items()}
    limits = {
        name: option.default
        for name, command in commands.items()
        for option in command.params
        if "--time-limit" in option.opts
    }
    policy = {"policy diff": 60, "policy sweep": 60, "policy impact": 55, "policy prove": 55}
    assert limits == {"plan": 20, "repair": 20} | policy


def test_version(lint):
    assert lint("--version").stdout == f"endpoints-lint {version('endpoints-lint')}\n"


@pytest.mark.slow
def test_colour_only_on_a_terminal_and_never_under_no_color(lint):
    assert "\x1b[1;31mFAILED" in on_terminal("check", "examples/failing")
    assert "\x1b" not in on_terminal("check", "examples/failing", NO_COLOR="1")
    assert not re.search(r"\x1b\[[\d;]*m", on_terminal("check", "examples", NO_COLOR="1"))
    assert "\x1b" not in lint("check", "examples/failing").stdout


@pytest.mark.slow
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
