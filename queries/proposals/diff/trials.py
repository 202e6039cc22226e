"""A curve or an edited example, judged under both policies as ``what-if`` would judge it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from ....engine import Finding, PolicyError, PolicyOptions, Report, check
from ....engine.judge import check_many
from ....engine.load import load_policy
from ....engine.policy.cohorts import PolicyFolder
from ....facts import SelectionError, Submission
from ....facts.submission import name_of, parent_of
from ...curves.whatif import Edits, WhatIf, as_edited, what_if
from ...drafts.curve_spec import CurveSpec
from ...drafts.draft import UTILIZATION
from ...drafts.hypothetical import hypothetical
from ...drafts.turnover import findings_only_in
from ..cases import shipped_example, worst_status
from ..workbench import options_with


@dataclass(frozen=True)
class EditedExample:
    example: str
    edits: Edits = field(default_factory=Edits)
    declare: tuple[str, ...] = ()


Trial = CurveSpec | EditedExample
_WithOptions = tuple[Submission, PolicyOptions]


class Side:
    """One of the two policies. ``options`` are those that put it in effect, and no more."""

    def __init__(self, folder: PolicyFolder, called: str, options: PolicyOptions) -> None:
        self.folder, self.name = folder, folder.name
        in_effect = options_with(folder, options, as_of_it=True)
        self.policy = load_policy(in_effect)
        shipped_cohort = folder.is_cohort and folder.is_shipped
        policies = options.policies if shipped_cohort else (*options.policies, called)
        self.options = replace(in_effect, policies=tuple(dict.fromkeys(policies)))
        if load_policy(replace(self.options, cohort=None)).cohort == self.policy.cohort:
            self.options = replace(self.options, cohort=None)
        self.examples: dict[str, Report] = {}

    def example(self, name: str) -> Report:
        if name not in self.examples:
            self.examples[name] = check(shipped_example(name), self.options)
        return self.examples[name]

    def judge_each(self, curves: Iterable[CurveSpec]) -> Iterator[Report]:
        return check_many(map(self.as_submission, curves), self.options)

    def as_submission(self, trial: Trial) -> Submission:
        """Return the trial's files. Unlike in ``judge``, no declared value follows an example's edits."""
        if isinstance(trial, CurveSpec):
            return hypothetical(trial.model_copy(update={"cohort": self.options.cohort}), self.options)
        return as_edited(self.example(trial.example), replace(trial.edits, cohort=self.options.cohort))

    def options_for(self, trial: Trial) -> PolicyOptions:
        declare = () if isinstance(trial, CurveSpec) else trial.declare
        return replace(self.options, declare=(*self.options.declare, *declare)) if declare else self.options

    def judge(self, trial: Trial) -> WhatIf:
        # As on the command line, a cohort becomes the curve's target.
        cohort, options = self.options.cohort, replace(self.options_for(trial), cohort=None)
        if isinstance(trial, CurveSpec):
            return what_if(trial.model_copy(update={"cohort": cohort}), options=options)
        example = shipped_example(trial.example) if cohort or trial.declare else self.example(trial.example)
        return what_if(example, replace(trial.edits, cohort=cohort), options)


@dataclass(frozen=True)
class Witness:
    """A trial that one policy passes and the other fails, with ``findings``. ``strict`` counts warnings."""

    trial: Trial
    passes: Side
    fails: Side
    strict: bool
    findings: list[Finding]
    rules: frozenset[str]
    reports: dict[Side, Report]

    @property
    def model(self) -> str:
        return next(map(name_of, self.reports[self.fails].submission.curves), "")

    def outcomes(self, side: Side) -> dict[str, str]:
        """Return what each rule that tells the two apart gives under one, as a case would expect it."""
        results = self.reports[side].results
        found = {rule: [each for each in results if each.rule == rule] for rule in sorted(self.rules)}
        return {rule: worst_status(findings) for rule, findings in found.items() if findings}


def witness(trial: Trial, sides: tuple[Side, Side]) -> Witness | None:
    try:
        answers = {side: side.judge(trial) for side in sides}
    except SelectionError:  # it edits what is not there
        return None
    found = _told_apart(trial, {side: answer.report for side, answer in answers.items()})
    if found is None or isinstance(trial, CurveSpec):
        return found
    # A case must state the values that follow from the edits too.
    made = answers[found.fails].followed
    followed = {f"{name_of(parent_of(e.path))}/{name_of(e.path)}:{e.key}": e.value for e in made}
    edits = replace(trial.edits, set={**trial.edits.set, **followed})
    return replace(found, trial=replace(trial, edits=edits))


def likely_witnesses(trials: Sequence[Trial], sides: tuple[Side, Side]) -> Iterator[Witness | None]:
    """Give a quick guess for each trial, which ``witness`` must confirm."""
    made = [_as_submissions(trial, sides) for trial in trials]
    judged = judge_together([each for each in made if each])
    for trial, submissions in zip(trials, made, strict=True):
        yield _told_apart(trial, next(judged) if submissions else {}, overlooked=(UTILIZATION, "region"))


def judge_together(pairs: Sequence[Mapping[Side, Submission | _WithOptions]]) -> Iterator[dict[Side, Report]]:
    """Judge each submission under its side, in few groundings."""
    sides = dict.fromkeys(side for pair in pairs for side in pair)
    sources = ((pair[side], side.options) for side in sides for pair in pairs)
    reports = check_many(each if isinstance(each, tuple) else (each, options) for each, options in sources)
    by_side = {side: list(islice(reports, len(pairs))) for side in sides}
    return ({side: by_side[side][index] for side in sides} for index in range(len(pairs)))


def _as_submissions(trial: Trial, sides: tuple[Side, Side]) -> dict[Side, _WithOptions]:
    try:
        for side in sides:
            load_policy(side.options_for(trial))
        return {side: (side.as_submission(trial), side.options_for(trial)) for side in sides}
    except (SelectionError, PolicyError):  # it edits what is not there, or declares what one does not know
        return {}


def _told_apart(trial: Trial, reports: dict[Side, Report], overlooked: Sequence[str] = ()) -> Witness | None:
    for strict in (False, True):
        faults = {side: each.errors + (each.warnings if strict else []) for side, each in reports.items()}
        excused = set.intersection(*map(set, faults.values())) if overlooked and faults else set()
        failing = [s for s in faults if any(f not in excused or f.field not in overlooked for f in faults[s])]
        if len(failing) == 1:
            fails, passes = failing[0], next(side for side in reports if side is not failing[0])
            rules = frozenset(finding.rule for finding in findings_only_in(reports[fails], reports[passes]))
            return Witness(trial, passes, fails, strict, faults[fails], rules, reports)
    return None
