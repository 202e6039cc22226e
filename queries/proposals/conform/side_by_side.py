"""Judge the same submissions by a policy and by the official checker."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ....engine import PolicyOptions, Report
from ....engine.gate import predict
from ....engine.judge import check_many, solve
from ....facts import SelectionError, Submission
from ....facts.changes import change_on_disk, changed
from ....facts.write.files import write_tree
from ..cases import Case
from .official import LISTS, OfficialChecker, OfficialVerdict

_AT_ONCE = 120
# A rule that errs on one side alone, or else the official verdict.
Sign = tuple[str, str]


class Discrepancy(NamedTuple):
    """``official`` and ``ours`` are the gates. Each ``only_`` maps the rules that err there to a message.

    ``expected`` has the keys of a case that holds once the policy does as the checker does.
    """

    official: str
    ours: str
    only_official: dict[str, str]
    only_ours: dict[str, str]
    crash: str | None
    expected: dict[str, Any]

    @property
    def signs(self) -> set[Sign]:
        found = {("official", rule) for rule in self.only_official} | {("ours", r) for r in self.only_ours}
        return found or ({("verdict", self.official)} if self.official != self.ours else set())

    def shows(self, signs: set[Sign], like: "Discrepancy") -> bool:
        return signs <= self.signs and (self.official, self.ours) == (like.official, like.ours)


class SideBySide:
    def __init__(self, checker: OfficialChecker, options: PolicyOptions) -> None:
        self._checker, self._options = checker, options

    def compare(self, cases: Sequence[Case]) -> Iterator[Discrepancy | str]:
        """Give how the two differ on each, or why they cannot be compared."""
        for start in range(0, len(cases), _AT_ONCE):
            with TemporaryDirectory(prefix="endpoints-lint-") as scratch:
                yield from self._compare(cases[start : start + _AT_ONCE], Path(scratch))

    def _compare(self, cases: Sequence[Case], scratch: Path) -> list[Discrepancy | str]:
        found: dict[int, Discrepancy | str] = {}
        built: dict[int, tuple[Submission, PolicyOptions, Path]] = {}
        for index, case in enumerate(cases):
            try:
                built[index] = self._build(case, scratch / str(index))
            except (SelectionError, OSError) as error:
                found[index] = str(error)
        known = {}
        for index, report in zip(built, check_many(each[:2] for each in built.values()), strict=True):
            gate = predict(report.outcomes, report.options, partial(solve, policy=report.model.policy))
            if gate.reason:
                found[index] = gate.reason
            else:
                known[index] = report, gate.verdict
        verdicts = self._checker.judge([(built[index][2], built[index][1]) for index in known])
        found |= {
            i: _discrepancy(*known[i], theirs, self._checker.rules)
            for i, theirs in zip(known, verdicts, strict=True)
        }
        return [found[index] for index in range(len(cases))]

    def _build(self, case: Case, folder: Path) -> tuple[Submission, PolicyOptions, Path]:
        """The official checker takes the two lists, and no other option of a case."""
        own, start = case.options(self._options), case.start
        options = replace(self._options, **{key: getattr(own, key) for key in LISTS if getattr(own, key)})
        if not (changes := case.changes(start, own)) and start.path.is_dir():
            return start, options, start.path
        write_tree(folder, start.files, start.folders)
        change_on_disk(folder, changes)
        return changed(start, changes), options, folder


def _discrepancy(report: Report, gate: str, theirs: OfficialVerdict, their_rules: list[str]) -> Discrepancy:
    policy, errors = report.model.policy, report.outcomes.errors
    ours = {each.finding.rule: each.finding.message for each in reversed(errors) if each.fails_gate}
    only_official = {rule: said for rule, said in sorted(theirs.errors.items()) if rule not in ours}
    only_ours = {rule: said for rule, said in sorted(ours.items()) if rule not in theirs.errors}
    if gate == theirs.gate:
        blocked = {each.finding.rule for each in report.outcomes.blocked}
        only_official = {rule: said for rule, said in only_official.items() if rule not in blocked}
        if theirs.crash or theirs.errors.keys() & policy.values.errors_that_drop_a_file:
            only_official, only_ours = {}, {}
    expect = {rule: "error" for rule in only_official if rule in policy.rules}
    # A rule that the checker lacks is to be withdrawn, and a case cannot name it then.
    shared = (rule for rule in only_ours if rule in their_rules)
    expect |= {rule: "warning" if rule in theirs.warnings else "pass" for rule in shared}
    expected: dict[str, Any] = {"expect": expect} if expect else {}
    # Where a rule beyond the checker's fails too, `passed` says nothing of the checker.
    if all(each.fails_gate for each in errors):
        expected["passed"] = theirs.gate == "accept"
    elif not expect:
        expected["gate_passed"] = theirs.gate == "accept"
    return Discrepancy(theirs.gate, gate, only_official, only_ours, theirs.crash, expected)
