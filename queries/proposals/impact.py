"""Whom a change of policy would break, what the repair would cost them, and which figures move."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...engine import Finding, PolicyOptions, Report, Selection
from ...engine.judge import as_submission, check_many
from ...facts import Submission
from ...facts.changes import Removal
from ...facts.submission import is_within, name_of
from ..drafts.figures import FigureChange, changed_figures, peaks
from ..drafts.turnover import findings_only_in
from ..repairs.repairing import RepairPlan, first_plan


class Peak(NamedTuple):
    """A curve's peak of one figure under each policy. None is not known."""

    curve: str
    figure: str
    before: float | None
    after: float | None


class RankChange(NamedTuple):
    curve: str
    model: str
    figure: str
    before: int | None
    after: int | None
    among: int


@dataclass(frozen=True)
class Impact:
    """``repair_hours`` is what the cheapest repair grows by. ``by_hand`` are new errors that no plan mends.

    ``plan`` is the cheapest repair under the new policy, if that brings an error. It ``gets_round`` those
    rules that it does not meet, but takes away what they judge.
    """

    before: Report
    after: Report
    gained: list[Finding]
    lost: list[Finding]
    repair_hours: float
    by_hand: list[Finding]
    plan: RepairPlan | None = None
    hours_known: bool = True
    gets_round: Sequence[str] = ()

    @property
    def figures(self) -> list[FigureChange]:
        return changed_figures(self.before, self.after)

    @property
    def ranked_peaks(self) -> Iterator[Peak]:
        for name in self.after.model.policy.values.ranked_figures:
            old, new = peaks(self.before, name), peaks(self.after, name)
            yield from (Peak(curve, name, old.get(curve), new.get(curve)) for curve in old | new)


def rank_changes(ranked_peaks: Sequence[Iterable[Peak]]) -> list[list[RankChange]]:
    """Return each submission's changes of rank among the curves of its model. Equal figures share a rank."""
    tables = defaultdict[tuple[str, str], list[tuple[int, Peak]]](list)
    for index, own in enumerate(ranked_peaks):
        for each in own:
            tables[name_of(each.curve), each.figure].append((index, each))
    changes: list[list[RankChange]] = [[] for _ in ranked_peaks]
    for (model, figure), table in tables.items():
        old, new = _ranks([each.before for _, each in table]), _ranks([each.after for _, each in table])
        for (index, each), was, now in zip(table, old, new, strict=True):
            if was != now and len(table) > 1:
                changes[index].append(RankChange(each.curve, model, figure, was, now, len(table)))
    return changes


def _ranks(figures: list[float | None]) -> list[int | None]:
    known = [each for each in figures if each is not None]
    return [None if own is None else 1 + sum(other > own for other in known) for own in figures]


def impacts(
    sources: Iterable[Submission | Path],
    before: PolicyOptions,
    after: PolicyOptions,
    curve: str | None = None,
) -> Iterator[Impact]:
    pairs = ((each, options) for each in map(as_submission, sources) for options in (before, after))
    reports = check_many(pairs, selection=Selection(curve=curve))
    return map(_impact, reports, reports)


def _impact(old: Report, new: Report) -> Impact:
    gained, lost = findings_only_in(new, old), findings_only_in(old, new)
    if not any(finding.severity == "error" for finding in (*gained, *lost)):
        return Impact(old, new, gained, lost, 0, [])
    was, now = first_plan(old), first_plan(new)
    hours = [plan.hours if plan else 0 for plan in (was, now)]
    new_rules = {finding.rule for finding in gained if finding.severity == "error"}
    by_hand = [finding for finding in (now.left_to_do if now else new.errors) if finding.rule in new_rules]
    # What the repair grows by is known only if the earlier one has a price too.
    known = (now.hours_known if now else not by_hand) if new_rules else True
    known &= was is None or was.hours_known or (now is not None and now.actions == was.actions)
    added, plan = round(hours[1] - hours[0], 2), now if new_rules else None
    evaded = dict.fromkeys(each.rule for each in gained if plan and _gets_round(plan, was, each))
    return Impact(old, new, gained, lost, added, by_hand, plan, known, list(evaded))


def _gets_round(plan: RepairPlan, earlier: RepairPlan | None, error: Finding) -> bool:
    """Say whether the error goes with a result or a claim, or because its rule no longer applies."""
    if error.severity != "error" or any(each.rule == error.rule for each in plan.left_to_do):
        return False
    judged = {
        each.status
        for each in plan.report.results
        if (each.rule, each.subject) == (error.rule, error.subject)
    }
    dropped = (change.path for change in plan.changes if isinstance(change, Removal))
    kept = plan.report.submission
    is_gone = any(
        is_within(error.file, path) and path not in {*kept.folders, *kept.files} for path in dropped
    )
    lowered = plan.lowers_claim and not (earlier and earlier.lowers_claim)
    return lowered or (is_gone and plan.removes_failure) or judged == {"not_applicable"}
