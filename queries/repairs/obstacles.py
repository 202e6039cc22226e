"""The findings that stand between a submission and a pass, and what the policy advises about them."""

from collections.abc import Iterator
from functools import cached_property

from ...engine import Finding, Report
from ...engine.findings import Outcome
from ...engine.policy.searchable import searchable
from ...engine.selection import counts
from ...engine.solve.advice import advise
from ...engine.solve.grounding import Solution
from ...facts.terms import Value, fact, whole


def in_the_way(report: Report) -> list[Outcome]:
    """The errors, and under ``strict`` the warnings too."""
    strict = report.selection.strict
    return [
        outcome
        for outcome in (report.outcomes.problems if strict else report.outcomes.counted_errors)
        if outcome.finding.severity == "error"
        or (strict and outcome.finding.severity == "warning" and not outcome.finding.acknowledged)
    ]


class Obstacles:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.outcomes = in_the_way(report)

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
                facts += [fact("judges_form", finding.rule)] * (rules[finding.rule].part.layer == "files")
        return advise(self.report.model, facts)

    def advised(self, name: str, arity: int) -> list[tuple[Outcome, tuple[Value, ...]]]:
        """The atoms of a predicate whose first argument is an error's number."""
        return [
            (self.outcomes[whole(number)], tuple(rest)) for number, *rest in self.advice.rows(name, arity)
        ]

    def counted(self) -> Iterator[tuple[str, str]]:
        """Each rule and severity that would stand in the way."""
        selection = self.report.selection
        for rule in self.report.model.policy.rules.values():
            if counts(selection, rule) and (not selection.select or rule.id in selection.select):
                yield from [(rule.id, "error"), *[(rule.id, "warning")] * selection.strict]

    def is_of_shape(self, outcome: Outcome) -> bool:
        finding, policy = outcome.finding, self.report.model.policy
        return finding.status == "fail" and searchable(policy).searches(finding.rule, finding.key)

    @cached_property
    def by_hand(self) -> list[Outcome]:
        """Those that no run and no change of the curve would mend."""
        spoiling = {id(outcome) for outcome, _ in self.advised("spoils", 3)}
        return [each for each in self.outcomes if id(each) not in spoiling and not self.is_of_shape(each)]
