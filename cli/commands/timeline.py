"""``endpoints-lint timeline``."""

import json
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...facts import read_submission
from ...queries.process import timeline as dates
from ...report.answers.timeline import TimelineAnswer
from ..inputs import name_what_is_beside
from ..options import FORMAT, argument, command, option
from ..printing import fail, show

_OBJECTION_FIELDS = ("filed", "answered", "resolved")
TimelineFormat = StrEnum("TimelineFormat", "text json ics")


@command
def timeline(
    options: PolicyOptions,
    path: Annotated[Path | None, argument("[PATH]", "A submission, for its status and seed set.")] = None,
    passed: Annotated[str | None, option("DATE", "The day on which the checks pass.")] = None,
    mode: Annotated[
        str | None, option("MODE", "confidential (the default), embargoed or provisional.", "--mode")
    ] = None,
    embargo: Annotated[str | None, option("DATE", "The day on which an embargo ends.")] = None,
    status: Annotated[
        str | None, option("STATUS", "available, preview or rdi, with no PATH.", "--status")
    ] = None,
    objection: Annotated[
        list[str] | None, option("FILED[,ANSWERED[,RESOLVED]]", "An objection's dates. Repeatable.")
    ] = None,
    as_of: Annotated[
        str | None, option("DATE", "Count an undeclared answer as silence up to this day.")
    ] = None,
    country: Annotated[str | None, option("CODE", "Skip its public holidays: US, DE-BY, ...")] = None,
    holiday: Annotated[list[str] | None, option("DATE", "Skip a day. Repeatable.")] = None,
    audit_vote: Annotated[list[str] | None, option("DATE", "The day of an audit vote. Repeatable.")] = None,
    readings: Annotated[
        bool, typer.Option("--readings", help="Say which dates depend on how an ambiguous rule is read.")
    ] = False,
    name: Annotated[str | None, option("TEXT", "Name the events in an .ics file.")] = None,
    format: Annotated[TimelineFormat, FORMAT] = TimelineFormat.text,
) -> None:
    """Give the dates of a review: its phases, each deadline, publication and what follows.

    \b
    Examples:
      endpoints-lint timeline --passed 2026-10-13
      endpoints-lint timeline --passed 2026-10-27 --objection 2026-11-10,2026-11-12 --country US
      endpoints-lint timeline examples/passing --passed 2026-10-27 --format ics > review.ics
    """
    if readings and format is TimelineFormat.ics:
        fail("--readings goes with text or JSON, not with --format ics")
    flags: dict[str, Sequence[str | None]] = {
        "checks_passed": [passed],
        "publication_mode": [mode],
        "embargo": [embargo],
        "publication_status": [status],
        "as_of": [as_of],
        "country": [country],
        "holidays": holiday or [],
        "audit_votes": audit_vote or [],
        "objections": [_objection(text) for text in objection or []],
    }
    pairs = (f"{key}={value}" for key, values in flags.items() for value in values if value is not None)
    options = replace(options, declare=(*options.declare, *pairs))
    if path:
        name_what_is_beside(path)
    submission = read_submission(path) if path else None
    found = dates.timeline(options, submission)
    shifts = list(dates.shifts(found, options, submission)) if readings else None
    if format is TimelineFormat.ics:
        from ...report.answers.timeline_ics import timeline_ics

        typer.echo(timeline_ics(found, name), nl=False)
    else:
        show(TimelineAnswer(found, shifts), format)
    raise typer.Exit(0 if found.passed else 1)


def _objection(text: str) -> str:
    days = [day.strip() or None for day in text.split(",")]
    if len(days) > len(_OBJECTION_FIELDS):
        fail(f"--objection {text}: the form is FILED[,ANSWERED[,RESOLVED]]")
    return json.dumps(dict(zip(_OBJECTION_FIELDS, days, strict=False)))
