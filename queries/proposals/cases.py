"""Policy cases: an edited example, and the outcomes that a policy should give for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ...engine import Finding, PolicyError, PolicyOptions, Report, Selection, check
from ...engine.findings import Outcome
from ...engine.judge import check_many
from ...engine.policy.catalog import read_yaml
from ...engine.policy.cohorts import EXAMPLES, shipped_examples
from ...engine.policy.validation import validated
from ...facts import SelectionError, Submission, read_submission
from ...facts.changes import Change, changed
from ...facts.read.documents import decode
from ...facts.read.lines import Lines
from ...facts.sources.extent import link_facts
from ...facts.submission import ROOT, name_of
from ..drafts.curve_spec import CurveSpec
from ..drafts.hypothetical import hypothetical
from ..drafts.typed_edits import typed_changes
from ..runs.entries import Stage
from ..runs.of_points import taken_back

Expected = Literal["error", "warning", "fail", "pass", "blocked", "not_applicable", "unknown"]


class CaseSpec(BaseModel):
    """Edits apply in the order of these fields; ``refuse`` marks paths as unreadable, with the cause.

    ``judged_as`` then takes points back to configs or runs, and leaves out the rest.
    A key of ``expect`` is ``RULE[/CHECK][@POINT]``."""

    model_config = ConfigDict(extra="forbid")

    name: str
    example: str = "passing"
    curve: CurveSpec | None = None
    copies: dict[str, str] = Field({}, alias="copy")
    remove: list[str] = []
    write: dict[str, str] = {}
    set: dict[str, Any] = {}
    unset: list[str] = []
    link: list[str] = []
    refuse: dict[str, str] = {}
    judged_as: dict[str, Stage] = {}
    params: list[str] = []
    readings: list[str] = []
    declare: list[str] = []
    seed_sets: str | None = None
    approved_drafters: str | None = None
    expect: dict[str, Expected] = {}
    passed: bool | None = None
    gate_passed: bool | None = None

    def expected_failures(self) -> frozenset[tuple[str, str]]:
        """Return each rule that is to fail, with the check if the case names one."""
        failing = (key for key, status in self.expect.items() if status in ("error", "warning", "fail"))
        return frozenset(split_key(key)[:2] for key in failing)


class CaseFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    cases: list[CaseSpec]


@dataclass(frozen=True)
class Case:
    path: Path
    spec: CaseSpec
    index: int = 0

    @property
    def where(self) -> str:
        return _where(self.path, f"cases.{self.index}")

    @property
    def start(self) -> Submission:
        return _starting_point(self.spec.example, self.path.parent)

    def changes(self, start: Submission, options: PolicyOptions) -> list[Change]:
        typed = {name: getattr(self.spec, name) for name in ("remove", "write", "set", "unset")}
        return typed_changes(start, options, copy=self.spec.copies, **typed)

    def submission(self, options: PolicyOptions) -> Submission:
        spec = self.spec
        start = hypothetical(spec.curve, options) if spec.curve else self.start
        edited = _marked(changed(start, self.changes(start, options)), spec)
        return taken_back(edited, spec.judged_as, options) if spec.judged_as and not spec.curve else edited

    def options(self, base: PolicyOptions) -> PolicyOptions:
        spec, folder = self.spec, self.path.parent
        return replace(
            base,
            params=(*base.params, *spec.params),
            readings=(*base.readings, *spec.readings),
            declare=(*base.declare, *spec.declare),
            seed_sets=folder / spec.seed_sets if spec.seed_sets else None,
            approved_drafters=folder / spec.approved_drafters if spec.approved_drafters else None,
        )

    def report(self, options: PolicyOptions) -> Report:
        options = self.options(options)
        return check(self.submission(options), options, Selection(review=True))

    def run(self, options: PolicyOptions) -> "CaseResult | BrokenCase":
        try:
            return _result(self, self.report(options))
        except (PolicyError, SelectionError) as error:
            return BrokenCase(self, f"case {self.spec.name!r}: {error}")


@dataclass(frozen=True)
class Mismatch:
    key: str
    expected: str
    found: str


@dataclass(frozen=True)
class CaseResult:
    case: Case
    report: Report
    mismatches: list[Mismatch]


@dataclass(frozen=True)
class BrokenCase:
    """A case that cannot be judged, such as one that edits a file which is not there."""

    case: Case
    reason: str

    def __str__(self) -> str:
        return f"{self.case.where}: {self.reason}"


def judge_cases(cases: Sequence[Case], options: PolicyOptions) -> Iterator[CaseResult | BrokenCase]:
    """Judge the cases in order, many to one grounding."""
    own_options = [case.options(options) for case in cases]
    sources = ((case.submission(own), own) for case, own in zip(cases, own_options, strict=True))
    judged = 0
    try:
        for case, report in zip(cases, check_many(sources, selection=Selection(review=True)), strict=True):
            yield _result(case, report)
            judged += 1
    except (PolicyError, SelectionError):  # a batch does not say which of its cases is at fault
        yield from (case.run(options) for case in cases[judged:])


def load_cases(folder: Path) -> list[Case]:
    """Return the cases in a policy folder's ``cases/``."""
    return [case for path in sorted(folder.glob("cases/[!.]*.yaml")) for case in read_cases(path)]


def read_cases(path: Path) -> list[Case]:
    specs = validated(CaseFile, read_yaml(path), partial(_where, path)).cases
    cases = [Case(path, spec, index) for index, spec in enumerate(specs)]
    for case in cases:
        if not case.spec.expect and case.spec.passed is None and case.spec.gate_passed is None:
            raise PolicyError(f"{case.where}: case {case.spec.name!r} expects nothing")
    return cases


def _where(path: Path, key: str) -> str:
    return f"{path}:{Lines(path.name, decode(path.read_bytes())).of(key) or 1}"


def split_key(key: str) -> tuple[str, str, str]:
    """Split a key of ``expect`` into its rule, check and point. The last two may be empty."""
    named, _, point = key.partition("@")
    rule, _, check_name = named.partition("/")
    return rule, check_name, point


@cache
def shipped_example(name: str) -> Submission:
    return read_submission(EXAMPLES / name)


def _starting_point(example: str, folder: Path) -> Submission:
    if example in shipped_examples():
        return shipped_example(example)
    submission = read_submission(folder / example)
    if ROOT in submission.refused:
        names = ", ".join(shipped_examples())
        raise SelectionError(f"the example {example} is neither one of {names}, nor a submission's path")
    return submission


def _marked(submission: Submission, spec: CaseSpec) -> Submission:
    submission = replace(submission, stated=(*submission.stated, *link_facts(spec.link)))
    if ROOT in spec.refuse:
        return Submission(submission.path, refused=spec.refuse)
    return replace(submission, refused={**submission.refused, **spec.refuse})


def _result(case: Case, report: Report) -> CaseResult:
    spec, mismatches = case.spec, []
    for key, expected in spec.expect.items():
        rule, check_name, point = split_key(key)
        known = report.model.policy.rule(rule)
        if check_name and check_name not in known.checks:
            raise PolicyError(f"{rule} has no check {check_name}; it has {', '.join(known.checks)}")
        findings = [f for f in report.results if f.rule == rule and (not point or _concerns(f, point))]
        found = worst_status([f for f in findings if f.status != "fail" or check_name in ("", f.key)])
        if expected != found and not (expected == "fail" and found in ("error", "warning")):
            mismatches.append(Mismatch(key, expected, found))
    for name, verdict in (("passed", spec.passed), ("gate_passed", spec.gate_passed)):
        if verdict is not None and getattr(report, name) != verdict:
            mismatches.append(Mismatch(name, str(verdict).lower(), str(not verdict).lower()))
    return CaseResult(case, report, mismatches)


def outcomes_behind(result: CaseResult) -> list[Outcome]:
    """Return the outcomes that say why a case did not go as expected."""
    outcomes, behind = result.report.outcomes, []
    ranked = (outcomes.failed, outcomes.blocked, outcomes.unknown, outcomes.passed, outcomes.not_applicable)
    for mismatch in result.mismatches:
        if mismatch.key in result.case.spec.expect:
            rule, _, point = split_key(mismatch.key)
            named = ([o for o in each if o.finding.rule == rule] for each in ranked)
            near = ([o for o in each if not point or _concerns(o.finding, point)] for each in named)
            behind += next(filter(None, near), [])
        elif mismatch.found == "false":
            behind += [o for o in outcomes.failed if o.finding.severity == "error"]
    return list({id(outcome): outcome for outcome in behind}.values())


def _concerns(finding: Finding, point: str) -> bool:
    return point in (name_of(finding.subject), finding.subject) or point in finding.file.split("/")


def worst_status(findings: list[Finding]) -> str:
    found = {f.severity if f.status == "fail" and f.severity != "info" else f.status for f in findings}
    order = ("error", "warning", "fail", "blocked", "unknown", "pass", "not_applicable")
    return next((status for status in order if status in found), "no outcome")
