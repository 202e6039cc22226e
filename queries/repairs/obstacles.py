"""The findings that stand between a submission and a pass, and what the policy advises about them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ...engine import Finding, Report
from ...engine.findings import Outcome
from ...engine.policy.searchable import searchable
from ...engine.selection import counts
from ...engine.solve.advice import advise
from ...engine.solve.grounding import Solution
from ...facts.submission import ROOT, is_within
from ...facts.terms import fact


class Obstacles:
    """``outcomes`` are the errors, and under ``strict`` the warnings too. The advice numbers them."""

    def __init__(self, report: Report) -> None:
        self.report, self.submission, self.wording = report, report.submission, report.outcomes.wording
        strict = report.selection.strict
        self.outcomes = [
            outcome
            for outcome in (report.outcomes.problems if strict else report.outcomes.counted_errors)
            if outcome.finding.severity == "error"
            or (strict and outcome.finding.severity == "warning" and not outcome.finding.acknowledged)
        ]

    @property
    def findings(self) -> list[Finding]:
        return [outcome.finding for outcome in self.outcomes]

    @cached_property
    def advice(self) -> Solution:
        rules, facts = self.report.model.policy.rules, []
        for number, outcome in enumerate(self.outcomes):
            finding = outcome.finding
            if finding.status == "fail":
                facts.append(fact("error", number, finding.rule, finding.key, outcome.folder))
                facts.append(fact("blames", number, outcome.atom.args[3]))
                if rules[finding.rule].part.layer == "files":
                    facts.append(fact("judges_form", finding.rule))
        return advise(self.report.model, facts)

    def counted(self) -> Iterator[tuple[str, str]]:
        """Give each rule and severity that would stand in the way."""
        selection = self.report.selection
        for rule in self.report.model.policy.rules.values():
            if counts(selection, rule) and (not selection.select or rule.id in selection.select):
                yield rule.id, "error"
                if selection.strict:
                    yield rule.id, "warning"

    def is_of_shape(self, outcome: Outcome) -> bool:
        finding, policy = outcome.finding, self.report.model.policy
        return finding.status == "fail" and searchable(policy).searches(finding.rule, finding.key)

    @cached_property
    def by_hand(self) -> list[Outcome]:
        """The outcomes that no run and no change of the curve would mend."""
        of_runs = {number for number, _, _ in self.advice.spoils} if self.outcomes else set()
        others = (outcome for number, outcome in enumerate(self.outcomes) if number not in of_runs)
        return [outcome for outcome in others if not self.is_of_shape(outcome)]

    def is_paperwork(self, numbers: Iterable[int]) -> bool:
        return all((number,) in self.advice.paperwork for number in numbers)

    def with_its_place(self, finding: Finding) -> str:
        """Return the finding's message, after its file unless that goes without saying."""
        if finding.file == ROOT or self.submission.curves == [finding.file]:
            return finding.message
        return f"{self.wording.path(finding.file)}: {finding.message}"


@dataclass(frozen=True)
class Faults:
    """``runs`` and ``accuracy`` give, for each point, why that run of it cannot stand.

    A repair may drop no result of the points that are ``kept``.
    """

    shape: list[Finding]
    runs: dict[str, Finding]
    accuracy: dict[str, Finding]
    kept: frozenset[str] = frozenset()

    @property
    def any(self) -> bool:
        return bool(self.shape or self.runs or self.accuracy)


def sort_faults(obstacles: Obstacles, curve: str) -> Faults:
    """Sort a curve's errors by what would mend them."""
    own = [outcome for outcome in obstacles.outcomes if is_within(outcome.folder, curve)]
    shape = [outcome.finding for outcome in own if obstacles.is_of_shape(outcome)]
    invalid_runs: dict[str, dict[str, Finding]] = defaultdict(dict)
    for number, action, point in obstacles.advice.spoils if own else ():
        finding = obstacles.outcomes[number].finding
        if is_within(point, curve) and finding not in shape:
            invalid_runs[action].setdefault(point, finding)
    return Faults(shape, invalid_runs["rerun_point"], invalid_runs["run_accuracy"])
