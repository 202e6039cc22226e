"""The dates of a review and of what follows it, as the policy's calendar derives them from declarations."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from ...engine import Finding, PolicyError, PolicyOptions, check
from ...engine.findings import Outcomes
from ...engine.judge import as_submission, policy_for
from ...engine.load import load_policy
from ...engine.policy.in_effect import LAYERS, Policy
from ...engine.solve.grounding import Solution
from ...engine.wording import Wording
from ...facts import SelectionError, Submission, submission_facts
from ...facts.submission import natural_order
from ...facts.terms import Term, to_python
from .declared import declared_submission, worded

_LAYERS = (*LAYERS, "calendar", "timeline")
OUTLOOK = (
    "publication_mode",
    "cohort_reached",
    "target_cohort",
    "first_published",
    "published",
    "publication_cohort",
    "assumes_dispute",
    "earliest_publication",
    "penalty_cohorts",
    "withdrawn",
    "committee_since",
)


@dataclass(frozen=True)
class Event:
    """``about`` is an objection's number or a seed set. ``marks`` may hold unratified and summary."""

    name: str
    about: str | None
    date: date
    title: str
    remark: str | None
    clause: str
    marks: tuple[str, ...]


@dataclass(frozen=True)
class Timeline:
    policy: Policy = field(repr=False)
    outlook: dict[str, Any]
    seed_sets: list[str]
    events: list[Event]
    holidays: dict[str, str | None]
    assumptions: list[str]
    findings: list[Finding]

    @property
    def passed(self) -> bool:
        return not any(finding.severity == "error" for finding in self.findings)


@dataclass(frozen=True)
class Shift:
    """What another reading changes: each event's day now and then, or None where it has none."""

    pick: str
    meaning: str
    moves: list[tuple[Event, date | None, date | None]]
    seed_sets: list[str] | None
    findings: list[Finding] | None


def timeline(options: PolicyOptions, source: Submission | Path | str | None = None) -> Timeline:
    """A submission, if there is one, gives the division, the status, the target cohort and the seed set."""
    if source is not None:
        submission = as_submission(source)
        if not submission.curves:
            cause = next((f": {error.message}" for error in check(submission).errors), "")
            raise SelectionError(f"{submission.path} holds no curve{cause}")
        return _project(submission, policy_for(submission, options))
    submission = declared_submission()
    found = _project(submission, load_policy(options))
    # With no bundle to name a cohort, the dates choose the policy.
    policy = load_policy(options, found.outlook["target_cohort"])
    return found if policy.cohort == found.policy.cohort else _project(submission, policy)


def shifts(base: Timeline, options: PolicyOptions, source: Submission | None = None) -> Iterator[Shift]:
    """Yield each other reading that changes this timeline, one at a time."""
    dated = ("evidence", "calendar", "timeline")
    consulted = {
        use.atom.args[0] for use in base.policy.graph.uses("reading") if use.clause.part.layer in dated
    }
    for reading in sorted(base.policy.readings.values(), key=lambda each: natural_order(each.id)):
        for choice, meaning in reading.choices.items():
            if choice != reading.chosen and reading.id in consulted:
                pick = f"{reading.id}={choice}"
                other = timeline(replace(options, readings=(*options.readings, pick)), source)
                seed_sets = other.seed_sets if other.seed_sets != base.seed_sets else None
                findings = other.findings if _failed_checks(other) != _failed_checks(base) else None
                if (moves := _moves(base, other)) or seed_sets is not None or findings is not None:
                    yield Shift(pick, meaning, moves, seed_sets, findings)


def _failed_checks(found: Timeline) -> set[tuple[str, str]]:
    return {(finding.rule, finding.key) for finding in found.findings}


def _moves(base: Timeline, other: Timeline) -> list[tuple[Event, date | None, date | None]]:
    now, then = ({(event.name, event.about): event for event in each.events} for each in (base, other))
    days_now, days_then = ({key: event.date for key, event in each.items()} for each in (now, then))
    days = ((event, days_now.get(key), days_then.get(key)) for key, event in (then | now).items())
    return [(event, before, after) for event, before, after in days if before != after]


def _project(submission: Submission, policy: Policy) -> Timeline:
    outcomes = Outcomes(Solution(policy, submission_facts(submission, policy.sought), _LAYERS), submission)
    solution, wording = outcomes.solution, outcomes.wording
    outlook = dict.fromkeys(OUTLOOK) | {key: to_python(value) for key, value in solution.outlook}
    if not outlook["first_published"] and not outlook["withdrawn"]:
        if solution.checks_pass:
            raise PolicyError("no publication follows from these dates; check the holidays, and any --param")
        raise PolicyError("a timeline needs the day on which the checks pass: give --passed YYYY-MM-DD")
    names = dict(solution.public_holiday)
    rules = {rule for (rule,) in solution.timeline_rule}
    findings = {
        (o.finding.rule, o.finding.message): o.finding for o in outcomes.failed if o.finding.rule in rules
    }
    return Timeline(
        outcomes.policy,
        outlook,
        sorted(str(name) for (name,) in solution.adoptable),
        _events(solution, wording),
        {day: names.get(day) for (day,) in solution.skipped_holiday},
        [worded(wording, text, (value,)) for _, text, value in sorted(solution.caveat)],
        list(findings.values()),
    )


def _events(solution: Solution, wording: Wording) -> list[Event]:
    milestones = {row[0]: row[1:] for row in solution.milestone}
    remarks = dict(solution.remark)
    marks = defaultdict(list)
    for named, mark in solution.mark:
        marks[named].append(wording.show(mark))
    events, ranks = [], {}
    for named, day in solution.event:
        if not isinstance(named, Term) or Term(named.name) not in milestones:
            raise PolicyError(f"the calendar's event {wording.show(named)} has no milestone")
        ranks[named.name], clause, title = milestones[Term(named.name)]
        event = Event(
            named.name,
            str(named.args[0]) if named.args else None,
            date.fromisoformat(day),
            worded(wording, title, named.args),
            remarks.get(named),
            f"Submission Rules {clause}",
            tuple(sorted(marks[named])),
        )
        events.append(event)
    return sorted(events, key=lambda event: (event.date, ranks[event.name], natural_order(event.about or "")))
