"""``endpoints-lint policy new``."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ...report.terminal import printable
from ..common import command, echo


@command
def policy_new(
    folder: Annotated[
        Path,
        typer.Argument(metavar="NAME", help="The folder to write. A name like 2027-01-C0 makes a cohort."),
    ],
    parent: Annotated[
        str | None,
        typer.Option(metavar="DIR_OR_NAME", help="What it builds on; the newest cohort if left out."),
    ] = None,
) -> None:
    """Write a working proposal, to edit into your own.

    \b
    Example:
      endpoints-lint policy new no-failed-samples
    """
    from ...queries.proposals.scaffold import write_policy

    lines = [f"wrote {path}" for path in write_policy(folder, parent)]
    echo(map(printable, [*lines, f"Edit them, then: endpoints-lint policy test {shlex.quote(str(folder))}"]))
