"""Options that the planning commands share."""

import math
from typing import Annotated

import typer

from .common import fail


def _seconds(given: float) -> float:
    if math.isnan(given):
        raise typer.BadParameter("nan is no number of seconds.")
    return given


TimeLimit = Annotated[
    float,
    typer.Option(
        min=0,
        max=86400,
        callback=_seconds,
        metavar="SECONDS",
        help="Stop the search then, and give its best.",
    ),
]


def levels(flag: str, texts: list[str] | None) -> list[int]:
    from ..queries.drafts.levels import read_levels

    try:
        return read_levels(texts or [])
    except ValueError as error:
        fail(f"{flag}: {error}")
