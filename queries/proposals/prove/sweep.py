"""At which values of a catalog entry a submission's verdict changes."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ....engine import Finding, PolicyError, PolicyOptions, Report, Selection
from ....engine.judge import as_submission, check
from ....engine.language.clauses import Signature, name_of, signature
from ....engine.language.graph import goal
from ....engine.load import load_policy
from ....engine.policy.catalog import CATALOG, dotted_values, is_native, rows
from ....engine.policy.cohorts import LATEST
from ....engine.policy.contract import Row
from ....engine.policy.dependence import slices
from ....engine.solve.search import Deadline
from ....facts import SelectionError, Submission
from ....facts.submission import is_within
from ....facts.terms import Term
from ...repairs.repairing import Repair, repair
from ..diff.reach import failing_rules, readers
from ..diff.thresholds import is_number, typed_number
from .arrays import Numbers
from .evaluator import Evaluator
from .trace import Number, Trace, Varying

# How many values are judged at once: over the whole range, and then between two whose verdicts differ.
_VALUES, _CLOSER = 1_000_001, 1_001
# A figure is charted at so many values, each of which takes a whole check.
_CHARTED = 9
_INPUT = "value"


@dataclass(frozen=True)
class Range:
    """The values of ``key`` from ``start`` to ``end``, which may be the lower one.

    ``figure`` is one to chart over them.
    """

    key: str
    start: Number
    end: Number
    is_whole: bool
    figure: str | None = None

    @property
    def is_exhaustive(self) -> bool:
        return self.is_whole and abs(self.end - self.start) < _VALUES

    def spaced(self, start: Number, end: Number, count: int) -> Numbers:
        """Return distinct values in the order of the sweep, both ends included."""
        low, high = sorted((start, end))
        values = np.linspace(low, high, int(min(count, high - low + 1)) if self.is_whole else count)
        distinct = np.unique(np.rint(values) if self.is_whole else values)
        return distinct if start <= end else distinct[::-1]

    def value(self, number: float) -> Number:
        return int(number) if self.is_whole else float(number)

    def options(self, options: PolicyOptions, value: Number) -> PolicyOptions:
        return replace(options, params=(*options.params, f"{self.key}={value!r}"))


def range_of(key: str, start: str, end: str, options: PolicyOptions) -> Range:
    """Return the range. It is of whole numbers if the entry and both ends are, or if rules count with it."""
    policy = load_policy(options, LATEST)
    known = dict(pair for entry in policy.catalog.values() for pair in dotted_values(entry.name, entry.value))
    if key in known and not is_number(known[key]):
        inside = [name for name, value in known.items() if name.startswith(f"{key}.") and is_number(value)]
        hint = f"; name one inside it, such as {', '.join(inside[:3])}" if inside else ""
        raise SelectionError(f"{key} is not a number, so it cannot be swept{hint}")
    ends = [typed_number(flag, text) for flag, text in (("--from", start), ("--to", end))]
    if ends[0] == ends[1]:
        raise SelectionError("--from and --to must differ")
    counted = any(use.atom.args[0] == key for use in policy.graph.uses("catalog_int"))
    is_whole = counted or all(isinstance(each, int) for each in (*ends, known.get(key)))
    swept = Range(key, ends[0], ends[1], is_whole)
    for each in ends:
        try:
            load_policy(swept.options(options, each), LATEST)
        except PolicyError as error:
            raise PolicyError(str(error).removeprefix("--param").lstrip(": ")) from None
    return replace(swept, start=swept.value(ends[0]), end=swept.value(ends[1]))


@dataclass(frozen=True)
class Sweep:
    """``changes`` are the values at which the verdict is not that of the value before, first to last.

    ``errors`` are those on the failing side of the first, the nearest to the entry first, and ``mend`` is
    their repair. If no value changes the verdict, they are those at the start. Past ``judged_to``, the time
    ran out. ``sampled`` has the reports at both ends and, for a chart, at some values between.
    """

    start: Report
    changes: list[Number]
    judged_to: Number
    errors: list[Finding]
    mend: Repair | None
    sampled: dict[Number, Report]


def sweep(
    source: Submission | Path, swept: Range, options: PolicyOptions, curve: str | None, time_limit: float
) -> Sweep:
    submission = as_submission(source)

    def judge(value: Number) -> Report:
        return check(submission, swept.options(options, value), Selection(curve=curve))

    values = list(map(swept.value, swept.spaced(swept.start, swept.end, _CHARTED if swept.figure else 2)))
    # The values between are rounded, so that each can be typed as it is shown.
    values[1:-1] = [each if swept.is_whole else float(f"{each:.10g}") for each in values[1:-1]]
    sampled = {value: judge(value) for value in values}
    start = sampled[swept.start]
    verdicts = _Verdicts(start, swept, Deadline(time_limit))
    flips = list(verdicts.flips(swept.start, swept.end, _VALUES))
    if not flips:
        return Sweep(start, [], verdicts.judged_to, start.errors, None, sampled)
    before, after = (sampled.get(value) or judge(value) for value in flips[0])
    if not before.passed == start.passed != after.passed:
        raise PolicyError(f"{submission.path}: `check` does not confirm a flip at {swept.key}={flips[0][1]}")
    failing = after if start.passed else before
    mend = repair(failing, time_limit=time_limit)
    errors = sorted(failing.errors, key=lambda finding: verdicts.rules.get(finding.rule, math.inf))
    return Sweep(start, [value for _, value in flips], verdicts.judged_to, errors, mend, sampled)


class _Verdicts:
    """Only the clauses above the entry are run again, once for all values that they treat alike."""

    def __init__(self, start: Report, swept: Range, deadline: Deadline) -> None:
        self._start, self._swept, self._deadline = start, swept, deadline
        self._policy = policy = start.model.policy
        self.judged_to = swept.end
        entry = policy.catalog[swept.key.partition(".")[0]]
        # These are the arguments of the key's ``catalog`` fact, without the value.
        self._keys = next(row[:-1] for row in rows(entry) if ".".join(map(str, row[:-1])) == swept.key)
        atoms = [goal(name, len(self._keys) + 1, *self._keys) for name in CATALOG]
        reading, sliced = readers(policy, entry.name, atoms), slices(policy)
        failing = {rule: sliced.failing(rule).clauses for rule in failing_rules(policy)}
        # Each rule that can fail with the entry, and how far the entry lies below it.
        self.rules = {
            rule: min(clauses[each] for each in reading if each in clauses)
            for rule, clauses in failing.items()
            if not clauses.keys().isdisjoint(reading)
        }
        needed = {clause for rule in self.rules for clause in failing[rule]}
        self._moved = {signature(clause.head) for clause in policy.graph.above(atoms) if clause in needed}
        clauses = (c for c in policy.graph.clauses if c in needed and signature(c.head) in self._moved)
        self._evaluator = Evaluator(policy.graph, clauses, self._given)
        self._fails_anyway = any(finding.rule not in self.rules for finding in start.errors)
        self._known: list[tuple[Trace, bool]] = []

    def _given(self, key: Signature) -> list[Row]:
        found = [] if key in self._moved else self._start.model.rows(*key)
        return [row for row in found if key[0] not in CATALOG or row[:-1] != self._keys]

    def flips(self, start: Number, end: Number, count: int) -> Iterator[tuple[Number, Number]]:
        """Give the pairs of neighbouring values that get different verdicts."""
        if self._fails_anyway or not self.rules:
            return
        values = self._swept.spaced(start, end, count)
        for index in np.flatnonzero(np.diff(self._passes(values))):
            last, first = map(self._swept.value, values[index : index + 2])
            if abs(first - last) == 1 if self._swept.is_whole else math.nextafter(last, first) == first:
                yield last, first
            else:
                yield from self.flips(last, first, _CLOSER)

    def _passes(self, values: Numbers) -> Numbers:
        """Return the verdict at each value, as far as there is time."""
        passes = np.full(len(values), np.nan)
        for trace, verdict in self._known:
            passes[trace.holds_for({_INPUT: values})] = verdict
        while len(open_ := np.flatnonzero(np.isnan(passes))):
            # Values closer together than the first ones only narrow a flip that is known.
            if open_[0] and values[0] == self._swept.start and self._deadline.passed():
                self.judged_to = self._swept.value(values[open_[0] - 1])
                return passes[: open_[0]]
            trace, verdict = self._run(self._swept.value(values[open_[0]]))
            self._known.append((trace, verdict))
            passes[open_[0]] = passes[open_[trace.holds_for({_INPUT: values[open_]})]] = verdict
        return passes

    def _run(self, value: Number) -> tuple[Trace, bool]:
        facts = [Term("catalog", (*self._keys, Varying(value, False, _INPUT)))]  # type: ignore[arg-type]
        if self._swept.is_whole and is_native(value):
            facts += [Term("catalog_int", (*self._keys, Varying(value, True, _INPUT)))]  # type: ignore[arg-type]
        trace = Trace()
        derived = self._evaluator.run(facts, trace)
        raised = derived(("raised", 3)).rows
        return trace, not any(self._is_error(row, raised) for row in derived(("failure", 5)).rows)

    def _is_error(self, failure: Row, raised: Collection[Row]) -> bool:
        rule, subject, check = (str(name_of(each) or each) for each in failure[:3])
        curve = self._start.outcomes.curve
        elsewhere = curve and subject.startswith("results/") and not is_within(subject, curve)
        if rule not in self.rules or (curve and elsewhere and not is_within(curve, subject)):
            return False
        severity = self._policy.check(self._policy.rules[rule], check).severity
        return severity == "error" or (severity == "warning" and (rule, subject, check) in raised)
