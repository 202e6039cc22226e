"""The one printer of answers, and the notes and errors that go to stderr."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

import typer

from ..facts.credentials import find_secrets, redact
from ..report.blocks import Answer, Block, as_markdown, as_text
from ..report.check.github import inert
from .progress import line_cleared

# By path, a sentence on each thing that a search found and did not take as it is.
Notes = dict[Path, str]


def in_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def echo(rendered: str, err: bool = False, job_log: bool = False) -> None:
    """Print text that is escaped already. Colour stays only on a terminal, and never under NO_COLOR."""
    if job_log or in_github_actions():
        rendered = inert(rendered)
    with line_cleared():
        typer.echo(rendered, err=err, color=False if os.environ.get("NO_COLOR") else None)


def echo_json(data: object) -> None:
    echo(json.dumps(data, indent=2, default=str))


def say(*blocks: Block, err: bool = False, job_log: bool = False) -> None:
    if blocks:
        echo(as_text(blocks), err, job_log)


def show(answer: Answer, format: str) -> None:
    if format == "json":
        echo_json(answer.json())
    else:
        echo(as_markdown(answer.page()) if format == "markdown" else as_text(answer.blocks()))


def note(notes: Iterable[str]) -> None:
    """Notes go to stderr, so that stdout can be JSON."""
    say(*(f"note: {text}" for text in notes), err=True)


def fail(message: str, *more: str) -> NoReturn:
    """Exit with 2, as the call or a policy is at fault. Each argument is one line, whatever it quotes."""
    # It may quote a file that never becomes facts, such as the declarations.
    say(*(redact(line) if find_secrets(line) else line for line in (f"error: {message}", *more)), err=True)
    raise typer.Exit(2)
