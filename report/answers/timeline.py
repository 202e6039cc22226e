"""A timeline as text and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...queries.process.timeline import Event, Shift, Timeline
from ..blocks import Answer, Blocks, Items, Paragraph, Span, bold, dim
from ..check.as_json import findings_json
from ..check.text import policy_name
from ..phrases import clause, count, listed

MARKS = {
    "unratified": "the working group has not ratified this rule",
    "summary": "the latest text of this rule is known only from summaries",
}
_MOVES_SHOWN = 4


def event_text(event: Event) -> str:
    return f"{event.title} ({event.remark})" if event.remark else event.title


@dataclass
class TimelineAnswer(Answer):
    """``shifts`` has what other readings would change, if that was asked."""

    timeline: Timeline
    shifts: Sequence[Shift] | None

    def json(self) -> dict[str, Any]:
        timeline = self.timeline
        document = {
            "passed": timeline.passed,
            "policy": timeline.policy.summary(),
            **timeline.outlook,
            "seed_sets": timeline.seed_sets,
            "events": [asdict(event) for event in timeline.events],
            "holidays": [{"date": day, "name": name} for day, name in timeline.holidays.items()],
            "assumptions": timeline.assumptions,
            "findings": findings_json(timeline.findings),
        }
        if self.shifts is not None:
            document["readings"] = list(map(_shift_json, self.shifts))
        return document

    def blocks(self) -> Blocks:
        timeline = self.timeline
        yield from (*_head(timeline), "")
        previous = None
        for event in timeline.events:
            day = f"{event.date:%a} {event.date}" if event.date != previous else ""
            marks = Span("".join(f" [{mark}]" for mark in event.marks), "warning")
            cited = dim(event.clause.removeprefix("Submission Rules "))
            yield f"{day:14}  {event_text(event)}  ", cited, marks
            previous = event.date
        yield ""
        for each in timeline.findings:
            badge = Span(each.severity, each.severity)
            yield badge, bold(f" {each.rule} "), dim(f"({clause(each.spec_ref)})")
            yield from (Items([each.message, f"fix: {each.fix}"] if each.fix else [each.message]), "")
        if skipped := listed(f"{day} ({name})" if name else day for day, name in timeline.holidays.items()):
            yield Paragraph(f"Holidays not counted: {skipped}.")
        yield from map(Paragraph, timeline.assumptions)
        used = {mark for event in timeline.events for mark in event.marks}
        yield from (dim(f"[{mark}]: {meaning}.") for mark, meaning in MARKS.items() if mark in used)
        yield dim(f"Each § is a section of the Submission Rules ({policy_name(timeline.policy)}).")
        if self.shifts:
            yield from ("", bold("Under other readings, one at a time"))
            for shift in self.shifts:
                yield Items([f"{shift.pick} ({shift.meaning}):", Items(_shift(shift))])
        elif self.shifts is not None:
            yield from ("", bold("No open reading changes these dates."))


def _head(timeline: Timeline) -> Blocks:
    outlook = timeline.outlook
    if outlook["withdrawn"]:
        yield Span(f"Withdrawn on {outlook['withdrawn']}", "error")
    elif outlook["published"]:
        cohort = f", in cohort {outlook['publication_cohort']}" if outlook["publication_cohort"] else ""
        condition = ", if the open objections go to a dispute" if outlook["assumes_dispute"] else ""
        yield bold(f"Final publication on {outlook['published']}{cohort}{condition}")
    else:
        yield bold(f"Provisional publication on {outlook['first_published']}")
    early = outlook["published"] not in (None, outlook["first_published"])
    target = outlook["target_cohort"]
    lines = {
        "mode": outlook["publication_mode"]
        + (f", first public on {outlook['first_published']}" if early else ""),
        "earliest": outlook["earliest_publication"],
        "cohort reached": outlook["cohort_reached"]
        and f"{outlook['cohort_reached']}, the first whose cut-off the checks meet; publication may be later",
        "seed sets": target
        and f"{', '.join(timeline.seed_sets) or 'none known'}, for target_cohort {target}",
        "penalty": outlook["penalty_cohorts"] and count(outlook["penalty_cohorts"], "cohort"),
        "reviewers": outlook["committee_since"]
        and f"organizations with a finalized result since {outlook['committee_since']}",
    }
    yield Items(f"{label:14}  {text}" for label, text in lines.items() if text)


def _shift(shift: Shift) -> Blocks:
    # The publication is what most readers ask about.
    moves = sorted(
        shift.moves, key=lambda move: (move[0].name not in ("withdrawn", "published"), move[0].date)
    )
    for event, now, then in moves[:_MOVES_SHOWN]:
        yield f"{event.title}: {f'{then}, not {now}' if now and then else then or 'drops out'}"
    if len(moves) > _MOVES_SHOWN:
        yield dim(f"… and {len(moves) - _MOVES_SHOWN} more; --reading {shift.pick} shows all")
    if shift.seed_sets is not None:
        yield f"Seed sets: {listed(shift.seed_sets) or 'none known'}"
    if shift.findings is not None:
        yield from [f"{each.severity}: {each.message}" for each in shift.findings] or ["No error or warning"]


def _shift_json(shift: Shift) -> dict[str, Any]:
    return {
        "pick": shift.pick,
        "events": [
            {"name": event.name, "about": event.about, "now": now, "becomes": then}
            for event, now, then in shift.moves
        ],
        "seed_sets": shift.seed_sets,
        "findings": None if shift.findings is None else findings_json(shift.findings),
    }
