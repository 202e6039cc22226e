"""Which of a policy's outcomes a call has asked for."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

from ..facts.submission import Submission, is_within
from ..facts.terms import Term
from .acknowledgements import acknowledgements, marked
from .errors import PolicyError
from .findings import Finding, Outcome, Outcomes, as_warning
from .language.parts import Rule
from .policy.in_effect import Policy
from .solve.grounding import Solution


@dataclass(frozen=True)
class Selection:
    """Which findings count. ``gate`` keeps to the official checker's rules, and ``strict`` fails warnings."""

    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    curve: str | None = None
    gate: bool = False
    strict: bool = False
    review: bool = False


def counts(selection: Selection, rule: Rule) -> bool:
    return rule.id not in selection.ignore and (rule.source == "checker" or not selection.gate)


def selected_rules(selection: Selection, policy: Policy) -> list[Rule]:
    """Raises if the selection names an unknown rule, or leaves none."""
    selected, _ = ([policy.rule(name) for name in names] for names in (selection.select, selection.ignore))
    if selected and not any(counts(selection, rule) for rule in selected):
        raise PolicyError("there is nothing to check: --ignore or --gate leaves out each selected rule")
    return selected


class Selected(Outcomes):
    """``curve`` is the folder of the one curve that was asked for."""

    def __init__(self, solution: Solution, submission: Submission, selection: Selection) -> None:
        super().__init__(solution, submission)
        self.selection = selection
        self.curve = submission.pick_curve(selection.curve) if selection.curve else None
        self._acknowledged = acknowledgements(solution)

    @cached_property
    def failures(self) -> list[Outcome]:
        return self._counted(self.failed)

    @cached_property
    def counted_errors(self) -> list[Outcome]:
        return self._counted(self.errors)

    def _counted(self, outcomes: list[Outcome]) -> list[Outcome]:
        """Selecting a rule must not hide the error that keeps it from being checked, nor an empty folder."""
        empty = not any(map(self.submission.points, self.submission.curves))
        failed = [
            outcome
            for outcome in outcomes
            if self.wanted(outcome)
            or (empty and outcome.fails_gate)
            or (
                self._allowed(outcome)
                and outcome.finding.severity == "error"
                and outcome.atom in self._causes
            )
        ]
        return self.ordered([marked(outcome, self._acknowledged) for outcome in failed])

    @cached_property
    def _causes(self) -> set[Term]:
        return {outcome.cause.atom for outcome in self.blocked if outcome.cause and self.wanted(outcome)}

    @cached_property
    def problems(self) -> list[Outcome]:
        """Failed and blocked outcomes."""
        shown = {outcome.atom for outcome in self.failures}
        blocked = [
            replace(outcome, finding=as_warning(outcome.finding), cause=None)
            if outcome.cause and outcome.cause.atom not in shown and outcome.finding.source != "review"
            else outcome
            for outcome in self.blocked
            if self.wanted(outcome)
        ]
        if self.selection.gate:
            blocked = [outcome for outcome in blocked if outcome.finding.source == "checker"]
        return self.ordered([*self.failures, *(marked(outcome, self._acknowledged) for outcome in blocked)])

    @property
    def everything(self) -> list[Outcome]:
        """The problems, then the other outcomes that were asked for."""
        return [*self.problems, *filter(self.wanted, (*self.unknown, *self.passed, *self.not_applicable))]

    def with_fixes(self, findings: Iterable[Finding]) -> "Selected":
        """A copy in which these findings stand for those that differ from them only in their fix."""
        by_rest = {replace(finding, fix=None): finding for finding in findings}

        def refixed(outcome: Outcome) -> Outcome:
            finding = by_rest.get(replace(outcome.finding, fix=None), outcome.finding)
            return replace(outcome, finding=finding, cause=outcome.cause and refixed(outcome.cause))

        other = copy(self)
        other.failures, other.problems = [*map(refixed, self.failures)], [*map(refixed, self.problems)]
        other.counted_errors = [*map(refixed, self.counted_errors)]
        return other

    def _allowed(self, outcome: Outcome) -> bool:
        rule = self.policy.rules[outcome.finding.rule]
        return counts(self.selection, rule) or (outcome.doubt and rule.id not in self.selection.ignore)

    def wanted(self, outcome: Outcome) -> bool:
        selection, finding, folder = self.selection, outcome.finding, outcome.folder
        in_curve = not self.curve or is_within(folder, self.curve) or is_within(self.curve, folder)
        if folder.startswith("results/") and not in_curve:
            return False
        if selection.select:
            return finding.rule in selection.select and self._allowed(outcome)
        return self._allowed(outcome) and (selection.review or finding.source != "review")
