"""Judge a submission: pick its policy, solve, and keep the findings that were asked for."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import chain, tee
from pathlib import Path
from typing import Any

from ..facts import Submission, read_submission, submission_facts
from .classification import classification
from .findings import Finding, Outcomes
from .gate import Gate, predict
from .load import load_policy
from .policy.cohorts import target_cohort
from .policy.in_effect import LAYERS, Policy, PolicyOptions
from .selection import Selected, Selection, selected_rules
from .solve.grounding import Problem, Solution

Source = Submission | Path | str


class Report:
    """The verdict on one submission.

    ``model`` is the answer set, and ``outcomes`` ties each finding to its atom.
    """

    def __init__(
        self,
        submission: Submission,
        options: PolicyOptions,
        selection: Selection,
        model: Solution | None = None,
    ) -> None:
        self.submission = submission
        self.options = options
        self.selection = selection
        self.model = model or _solution(_problem(submission, options, selection))
        self.outcomes = Selected(self.model, submission, selection)

    @property
    def submission_path(self) -> Path:
        return self.submission.path

    @property
    def policy(self) -> dict[str, object]:
        """The cohort, proposals and parameters that judged it."""
        return self.model.policy.summary()

    @property
    def passed(self) -> bool:
        counted = self.warnings if self.selection.strict else []
        return not self.errors and all(warning.acknowledged for warning in counted)

    @cached_property
    def _official(self) -> Outcomes:
        """The outcomes under the official checker's policy, whatever was selected or changed."""
        official = policy_for(self.submission, self.options.for_gate())
        same = (
            official.summary() == self.model.policy.summary()
            and official.folders == self.model.policy.folders
        )
        return self.outcomes if same else solve(self.submission, official)

    @property
    def gate_passed(self) -> bool:
        """Whether nothing keeps the official checker from accepting the upload."""
        return not self.submission.stands_for and not any(each.fails_gate for each in self._official.errors)

    @cached_property
    def upload(self) -> Gate:
        if self.submission.stands_for:
            return Gate("unknown", load_policy().official_checker, "it is no submission yet")
        return predict(self._official, self.options, partial(solve, policy=self._official.policy))

    @property
    def gate(self) -> str:
        """accept, reject or unknown."""
        return self.upload.verdict

    @property
    def errors(self) -> list[Finding]:
        return [each.finding for each in self.outcomes.counted_errors if each.finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [
            outcome.finding for outcome in self.outcomes.problems if outcome.finding.severity == "warning"
        ]

    @property
    def leads(self) -> list[Finding]:
        """Failed checks of severity info, such as leads for a reviewer. They never fail a run."""
        findings = (outcome.finding for outcome in self.outcomes.problems)
        return [finding for finding in findings if finding.severity == "info" and finding.status == "fail"]

    @cached_property
    def results(self) -> list[Finding]:
        """Every outcome: errors, warnings, then the rest."""
        return [outcome.finding for outcome in self.outcomes.everything]

    @cached_property
    def classification(self) -> dict[str, Any]:
        """Return each curve by ``system/model``, with its regions and points."""
        return classification(self.model, self.submission, self.outcomes.curve)


def policy_for(submission: Submission, options: PolicyOptions | None = None) -> Policy:
    return load_policy(options, target_cohort(submission))


def solve(submission: Submission, policy: Policy, review: bool = False) -> Outcomes:
    return Outcomes(
        Solution(policy, submission_facts(submission, policy.sought), _layers(submission, review)), submission
    )


def _layers(submission: Submission, review: bool) -> tuple[str, ...]:
    return (*LAYERS, *(["review"] if review else []), *(["client"] if submission.stands_for else []))


def _problem(submission: Submission, options: PolicyOptions, selection: Selection) -> Problem:
    policy = policy_for(submission, options.for_gate() if selection.gate else options)
    leads = any(rule.source == "review" for rule in selected_rules(selection, policy))
    # The facts are made only once they are read, by when the rules are being parsed.
    facts = chain.from_iterable(map(submission_facts, [submission], [policy.sought]))
    return Problem(policy, facts, _layers(submission, selection.review or leads))


def _solution(problem: Problem) -> Solution:
    if not problem.policy.is_read:
        return Solution(*problem)
    from .solve.batch import solve_each  # which leaves out the rules that cannot fire

    return next(solve_each([problem]))


def as_submission(source: Submission | Path | str) -> Submission:
    return source if isinstance(source, Submission) else read_submission(source)


def check(
    path: Submission | Path | str, options: PolicyOptions | None = None, selection: Selection | None = None
) -> Report:
    """Judge the submission at a path. A faulty submission gives findings, never an exception."""
    return Report(as_submission(path), options or PolicyOptions(), selection or Selection())


def check_many(
    sources: Iterable[Source | tuple[Source, PolicyOptions]],
    options: PolicyOptions | None = None,
    selection: Selection | None = None,
) -> Iterator[Report]:
    """What ``check`` gives for each, in order, from one grounding for up to thirty of them.

    It is quickest on edited copies of one submission. A source may come paired with options of its own.
    """
    from .solve.batch import solve_each  # one `check` never needs the rules read

    usual, selection = options or PolicyOptions(), selection or Selection()
    pairs = (source if isinstance(source, tuple) else (source, usual) for source in sources)
    asked, answered = tee((as_submission(source), its_options) for source, its_options in pairs)
    models = solve_each(_problem(*pair, selection) for pair in asked)
    return (Report(*pair, selection, model) for model, pair in zip(models, answered, strict=True))
