"""A timeline as text and as JSON."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from ...engine import Finding
from ...queries.process.timeline import Event, Shift, Timeline
from ..terminal import clause, count, paint, printable
from .classify import finding_json

MARKS = {
    "unratified": "the working group has not ratified this rule",
    "summary": "the latest text of this rule is known only from summaries",
}
_MOVES_SHOWN = 4


def event_text(event: Event) -> str:
    return f"{event.title} ({event.remark})" if event.remark else event.title


def timeline_lines(timeline: Timeline) -> Iterator[str]:
    yield from _head(timeline)
    yield ""
    previous = None
    for event in timeline.events:
        day = f"{event.date:%a} {event.date}" if event.date != previous else ""
        marks = "".join(" " + paint(f"[{mark}]", "warning") for mark in event.marks)
        where = paint(event.clause.removeprefix("Submission Rules "), "dim")
        yield f"{day:14}  {printable(event_text(event))}  {where}{marks}"
        previous = event.date
    yield ""
    for finding in timeline.findings:
        yield from (*_finding_lines(finding), "")
    if timeline.holidays:
        skipped = (f"{day} ({name})" if name else day for day, name in timeline.holidays.items())
        yield from _wrapped(f"Holidays not counted: {', '.join(skipped)}.")
    for assumption in timeline.assumptions:
        yield from _wrapped(assumption)
    used = {mark for event in timeline.events for mark in event.marks}
    yield from (paint(f"[{mark}]: {meaning}.", "dim") for mark, meaning in MARKS.items() if mark in used)
    policy = timeline.policy
    changes = ", ".join([*policy.proposals, *policy.options.params, *policy.options.readings])
    named = f"{policy.cohort} with {changes}" if changes else policy.cohort
    yield paint(
        f"Clauses are the Submission Rules' (policy {named}, Rules as of {policy.sources_read}).", "dim"
    )


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(printable(text), 110, subsequent_indent="  ", break_on_hyphens=False)


def _head(timeline: Timeline) -> Iterator[str]:
    outlook = timeline.outlook
    if outlook["withdrawn"]:
        yield paint(f"Withdrawn on {outlook['withdrawn']}", "error")
    elif outlook["published"]:
        cohort = f", in cohort {outlook['publication_cohort']}" if outlook["publication_cohort"] else ""
        condition = ", if the open objections go to a dispute" if outlook["assumes_dispute"] else ""
        yield paint(f"Final publication on {outlook['published']}{cohort}{condition}", "bold")
    else:
        yield paint(f"Provisional publication on {outlook['first_published']}", "bold")
    early = outlook["published"] not in (None, outlook["first_published"])
    target = outlook["target_cohort"]
    lines = {
        "mode": outlook["publication_mode"]
        + (f", first public on {outlook['first_published']}" if early else ""),
        "earliest": outlook["earliest_publication"],
        "cohort reached": outlook["cohort_reached"]
        and f"{outlook['cohort_reached']}, the first whose cut-off the checks meet",
        "seed sets": target
        and f"{', '.join(timeline.seed_sets) or 'none known'}, for target_cohort {target}",
        "penalty": outlook["penalty_cohorts"] and count(outlook["penalty_cohorts"], "cohort"),
        "reviewers": outlook["committee_since"]
        and f"organizations with a finalized result since {outlook['committee_since']}",
    }
    yield from (printable(f"  {label:14}  {text}") for label, text in lines.items() if text)


def _finding_lines(finding: Finding) -> Iterator[str]:
    where = paint(f"({clause(finding.spec_ref)})", "dim")
    yield f"{paint(finding.severity, finding.severity)} {paint(finding.rule, 'bold')} {where}"
    yield printable(f"  {finding.message}")
    if finding.fix:
        yield printable(f"  fix: {finding.fix}")


def shift_lines(shifts: Sequence[Shift]) -> Iterator[str]:
    yield ""
    yield paint(
        "Under other readings, one at a time" if shifts else "No open reading changes these dates.", "bold"
    )
    for shift in shifts:
        yield printable(f"  {shift.pick} ({shift.meaning}):")
        # The publication is what most readers ask about.
        moves = sorted(
            shift.moves, key=lambda move: (move[0].name not in ("withdrawn", "published"), move[0].date)
        )
        for event, now, then in moves[:_MOVES_SHOWN]:
            change = f"{then}, not {now}" if now and then else then or "drops out"
            yield printable(f"    {event.title}: {change}")
        if len(moves) > _MOVES_SHOWN:
            yield paint(
                f"    … and {len(moves) - _MOVES_SHOWN} more; --reading {shift.pick} shows all", "dim"
            )
        if shift.seed_sets is not None:
            yield printable(f"    Seed sets: {', '.join(shift.seed_sets) or 'none known'}")
        if shift.findings is not None:
            said = [f"{finding.severity}: {finding.message}" for finding in shift.findings]
            yield from (printable(f"    {line}") for line in said or ["No error or warning"])


def timeline_json(timeline: Timeline, shifts: Sequence[Shift] | None = None) -> dict[str, Any]:
    document = {
        "passed": timeline.passed,
        "policy": timeline.policy.summary(),
        **timeline.outlook,
        "seed_sets": timeline.seed_sets,
        "events": [asdict(event) | {"date": _iso(event.date)} for event in timeline.events],
        "holidays": [{"date": day, "name": name} for day, name in timeline.holidays.items()],
        "assumptions": timeline.assumptions,
        "findings": [finding_json(finding) for finding in timeline.findings],
    }
    return document if shifts is None else document | {"readings": [_shift_json(shift) for shift in shifts]}


def _shift_json(shift: Shift) -> dict[str, Any]:
    return {
        "pick": shift.pick,
        "events": [
            {"name": event.name, "about": event.about, "now": _iso(now), "becomes": _iso(then)}
            for event, now, then in shift.moves
        ],
        "seed_sets": shift.seed_sets,
        "findings": None if shift.findings is None else [finding_json(each) for each in shift.findings],
    }


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None
