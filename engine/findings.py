"""Outcomes of the solver as typed findings."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..facts.places import Place, place_of
from ..facts.submission import Submission, is_within, name_of, natural_order, parent_of, short_name
from ..facts.terms import Term, Value, to_python
from .language.parts import SEVERITIES, Check, Rule
from .policy.contract import Row
from .solve.grounding import Solution
from .wording import Wording, digits_to_tell_apart, margin_of, misses_by_rounding

_BY_ROUNDING = "; the two differ after the twelfth digit, where floating-point arithmetic rounds"


@dataclass(frozen=True)
class Finding:
    """One outcome of one rule. ``status`` is fail, pass, blocked, not_applicable or unknown.

    ``file`` is relative to the submission, and may name a folder. ``caused_by`` is the rule whose error
    blocks this one. ``margin`` is the distance to the bound, negative on the failing side.
    ``acknowledged`` is the reason that the submitter has declared for leaving a warning as it is.
    """

    rule: str
    title: str
    status: str
    severity: str
    source: str
    spec_ref: str
    key: str
    subject: str
    message: str
    file: str
    field: str | None = None
    line: int | None = None
    fix: str | None = None
    note: str | None = None
    found: Any = None
    needed: Any = None
    margin: float | None = None
    caused_by: str | None = None
    acknowledged: str | None = None


@dataclass(frozen=True)
class Outcome:
    """A finding, with what ties it to the answer set.

    One that ``fails_gate`` keeps the upload gate from accepting. If it is a ``doubt``, it does not reject.
    """

    finding: Finding
    atom: Term
    place: Place
    fails_gate: bool = False
    doubt: bool = False
    cause: "Outcome | None" = field(default=None, compare=False)

    @property
    def folder(self) -> str:
        return str(self.atom.args[1])


class Outcomes:
    """Decodes each status on first use: most runs never print the passes."""

    def __init__(self, solution: Solution, submission: Submission) -> None:
        self.solution = solution
        self.policy = solution.policy
        self.submission = submission
        self.wording = Wording(self.policy, submission)
        self._rule_order = {rule_id: index for index, rule_id in enumerate(self.policy.rules)}

    @cached_property
    def failed(self) -> list[Outcome]:
        others = (row for row in self.solution.failure if not self._is_error(row))
        return self.ordered([*self.errors, *map(self._failure, others)])

    @cached_property
    def errors(self) -> list[Outcome]:
        """The failures that are errors. A verdict needs no others worded."""
        return self.ordered([self._failure(row) for row in self.solution.failure if self._is_error(row)])

    @cached_property
    def blocked(self) -> list[Outcome]:
        """A check that an error blocks is folded under it. Otherwise it is a warning of its own."""
        errors = defaultdict(list)
        for outcome in self.errors:
            errors[_curve_of(outcome.folder)].append(outcome)
        outcomes = []
        for outcome in self._undecided("blocked", self.solution.blocked, "cannot be checked"):
            folder = _curve_of(outcome.folder)
            near = [e for at in errors if is_within(folder, at) or is_within(at, folder) for e in errors[at]]
            cause = self._cause(outcome, near)
            finding = outcome.finding
            if cause is not None:
                finding = replace(finding, caused_by=cause.finding.rule)
            elif finding.source != "review":
                finding = as_warning(finding)
            outcomes.append(replace(outcome, finding=finding, cause=cause))
        return self.ordered(outcomes)

    @cached_property
    def unknown(self) -> list[Outcome]:
        return self.ordered(self._undecided("unknown", self.solution.unknown, "cannot be known yet"))

    @cached_property
    def owed(self) -> list[Outcome]:
        """What would fail if no further run came. Its rule is ``unknown`` meanwhile."""
        return self.ordered([self._failure(row) for row in self.solution.owing])

    @cached_property
    def passed(self) -> list[Outcome]:
        tests = defaultdict(list)
        for row in self.solution.met:
            tests[row[:2]].append(row)
        met = (tests[row] for row in self.solution.passes)
        return self.ordered([self._pass(min(rows, key=tightness) if rows[1:] else rows[0]) for rows in met])

    @cached_property
    def not_applicable(self) -> list[Outcome]:
        reasons = {row[:2]: row for row in sorted(self.solution.not_applicable, key=str)}
        return self.ordered(
            [
                self._outcome("not_applicable", Term("not_applicable", row), f"does not apply: {row[2]}")
                for row in reasons.values()
            ]
        )

    def ordered(self, outcomes: list[Outcome]) -> list[Outcome]:
        def rank(outcome: Outcome) -> tuple[object, ...]:
            finding = outcome.finding
            return (
                SEVERITIES.index(finding.severity),
                not self.policy.rules[finding.rule].first,
                self._rule_order[finding.rule],
                finding.key,
                natural_order(finding.file),
                finding.subject,
                finding.line or 0,
                finding.field or "",
                finding.message,
            )

        return sorted(outcomes, key=rank)

    def _rule(self, atom: Term) -> Rule:
        return self.policy.rules[str(atom.args[0])]

    def _outcome(
        self, status: str, atom: Term, message: str, at: Place | None = None, **more: Any
    ) -> Outcome:
        rule, folder = self._rule(atom), str(atom.args[1])
        place = at or Place(folder)
        details: dict[str, Any] = {"severity": "info", "key": status, "spec_ref": rule.clause} | more
        finding = Finding(
            rule=rule.id,
            title=rule.title,
            status=status,
            source=rule.source,
            subject=short_name(folder),
            message=message,
            file=self.submission.origin(place.path),
            field=place.field,
            **details,
        )
        return Outcome(finding, atom, place)

    def _check(self, row: Row) -> tuple[Rule, Check, str]:
        """Return a failure's rule and check, and the severity that it has here."""
        rule, named = self.policy.rules[str(row[0])], row[2]
        check = self.policy.check(rule, named.name if isinstance(named, Term) else str(named))
        raised = check.severity == "warning" and (*row[:2], check.name) in self.solution.raised
        return rule, check, "error" if raised else check.severity

    def _is_error(self, row: Row) -> bool:
        return self._check(row)[2] == "error"

    def _failure(self, row: Row) -> Outcome:
        _, folder, named, where, test = row
        rule, check, severity = self._check(row)
        arguments = named.args if isinstance(named, Term) else ()
        place = place_of(where) or Place(str(folder))
        values = self.wording.test_values(test) | dict(zip(check.arguments, arguments, strict=False))
        file_name = name_of(self.submission.origin(place.path))
        values |= {"key": place.field or file_name, "file": file_name}
        digits = digits_to_tell_apart(test)
        says = check.says + _BY_ROUNDING if misses_by_rounding(test) else check.says
        on_line = where.args[1] if isinstance(where, Term) and where.name == "line" else None
        outcome = self._outcome(
            "fail",
            Term("failure", row),
            self.wording.fill(says, values, digits),
            place,
            severity=severity,
            key=check.name,
            spec_ref=check.clause or rule.clause,
            line=on_line or place.line(self.submission),
            fix=self.wording.fill(*self._fix(check, values, (folder, where), place), digits) or None,
            note=check.stricter or rule.stricter or None,
            **_compared(test),
        )
        fails_gate = check.severity == "error" and (rule.source == "checker" or check.doubt)
        return replace(outcome, fails_gate=fails_gate, doubt=fails_gate and check.doubt)

    def _fix(
        self, check: Check, values: dict[str, Value | float], about: tuple[Value, Value], place: Place
    ) -> tuple[str, dict[str, Value | float]]:
        """The first fix whose diagnosis is of the subject, the place or its folder; else the usual one."""
        for other in check.instead:
            for where in (*about, place.path, parent_of(place.path)):
                if (found := self._diagnoses.get((where, other.name))) is not None:
                    return other.text, values | dict(zip(other.arguments, found.args, strict=False))
        return check.fix, values

    @cached_property
    def _diagnoses(self) -> dict[tuple[Value, str], Term]:
        rows = sorted(self.solution.diagnosis, key=str, reverse=True)
        return {(where, found.name): found for where, found in rows if isinstance(found, Term)}

    def _pass(self, row: Row) -> Outcome:
        atom, test = Term("passes", row[:2]), row[4]
        title, comparison = self._rule(atom).title, self.wording.test(test, met=True)
        message = f"{title}: {comparison}" if comparison else title
        return self._outcome("pass", atom, message, place_of(row[3]), **_compared(test))

    @cached_property
    def _lacking(self) -> dict[Row, list[Value]]:
        lacking: dict[Row, list[Value]] = defaultdict(list)
        for row in sorted(self.solution.lacks, key=lambda row: natural_order(str(row))):
            lacking[row[:2]].append(row[2])
        return lacking

    def _undecided(self, status: str, rows: Sequence[Row], verdict: str) -> list[Outcome]:
        outcomes = []
        for row in rows:
            evidence = self._lacking.get(row, [])
            names = list(dict.fromkeys(self.evidence_name(item, str(row[1])) for item in evidence))
            named = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
            message = f"{verdict} without {named or 'the values that it rests on'}"
            place = next(filter(None, map(place_of, evidence)), None)
            outcomes.append(self._outcome(status, Term(status, row), message, place))
        return outcomes

    def evidence_name(self, evidence: Value, subject: str) -> str:
        place = place_of(evidence)
        if place is None:
            return self.wording.show(evidence)
        file = name_of(place.path) if place.path == f"{subject}/{name_of(place.path)}" else None
        file = file or self.wording.path(place.path)
        return f"a usable {place.field} in {file}" if place.field else f"a readable {file}"

    def _cause(self, blocked: Outcome, errors: list[Outcome]) -> Outcome | None:
        evidence = self._lacking.get(blocked.atom.args, [])
        places = [place for item in evidence if (place := place_of(item))]
        for error in errors:
            if any(place.overlaps(error.place) for place in places):
                return error
        if places and len(places) == len(evidence):
            return None
        # Derived evidence is lacking. The policy names the rules that report why.
        rules = {rule for what, rule in self.solution.rests_on if what in evidence or not evidence}
        suspects = [error for error in errors if error.finding.rule in rules]
        return next(
            (error for error in suspects if error.folder == blocked.folder), next(iter(suspects), None)
        )


def is_listed(finding: Finding, names: Collection[str]) -> bool:
    """Say whether a catalog's list of RULE or RULE/CHECK names this finding."""
    return finding.rule in names or f"{finding.rule}/{finding.key}" in names


def as_warning(blocked: Finding) -> Finding:
    """The official checker skips missing evidence in silence, so the warning is not its own."""
    source = "rules" if blocked.source == "checker" else blocked.source
    fix = "Supply what is missing, so that this can be checked"
    return replace(blocked, severity="warning", source=source, fix=fix, caused_by=None)


def tightness(met: Row) -> tuple[float, str]:
    """Orders a rule's met checks, the nearest to failing first."""
    test, margin = met[4], margin_of(met[4])
    if margin is None or not isinstance(test, Term):
        return (2e9 if test == Term("stated") else 1e9), str(met)
    found = to_python(test.args[0])
    return min(margin / (abs(found) or 1) if isinstance(found, int | float) else 1, 1e8), str(met)


def _curve_of(folder: str) -> str:
    return "/".join(folder.split("/")[:3])


def _compared(test: Value) -> dict[str, Any]:
    if not isinstance(test, Term) or not test.args:
        return {}
    found, *bounds = (as_json_value(arg) for arg in test.args)
    needed = (
        tuple(bounds) if test.name == "between" else bounds[0] if bounds and test.name != "listed" else None
    )
    return {"found": found, "needed": needed, "margin": margin_of(test)}


def as_json_value(value: Value) -> object:
    """JSON has no NaN and no infinity, so these become text."""
    plain = to_python(value)
    return str(plain) if isinstance(plain, float) and not math.isfinite(plain) else plain
