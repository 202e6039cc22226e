"""What several subcommands take."""

from typing import Annotated

import typer

Policies = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[DIR_OR_NAME]...",
        help="Policies. With none: those of --policy, the current folder, or the shipped cohort.",
    ),
]
