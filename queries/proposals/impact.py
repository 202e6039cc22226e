"""Whom a change of policy would break, and what the repair would cost them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection
from ...engine.judge import as_submission, check_many
from ...facts import Submission
from ..drafts.turnover import findings_only_in
from ..repairs.repairing import RepairPlan, first_plan


@dataclass(frozen=True)
class Impact:
    """``repair_hours`` is what the cheapest repair grows by. ``by_hand`` are new errors that no plan mends.

    ``plan`` is the cheapest repair under the new policy, if that brings an error.
    """

    before: Report
    after: Report
    gained: list[Finding]
    lost: list[Finding]
    repair_hours: float
    by_hand: list[Finding]
    plan: RepairPlan | None = None

    @property
    def hours_known(self) -> bool:
        return self.plan.hours_known if self.plan else not self.by_hand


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
    return Impact(old, new, gained, lost, round(hours[1] - hours[0], 2), by_hand, now if new_rules else None)
