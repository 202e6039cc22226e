"""What differs between two policies, and the rules that each difference can reach."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ....engine.language.clauses import Clause, Compound
from ....engine.language.graph import goal
from ....engine.language.parts import Rule
from ....engine.language.reader import read_clauses
from ....engine.policy.catalog import CATALOG, rows
from ....engine.policy.dependence import slices
from ....engine.policy.in_effect import Policy
from ..provenance import settings
from .reach import readers

# All that a report is made from.
_VERDICTS = ("failure", "blocked")


@dataclass(frozen=True)
class PolicyDifference:
    """``kind`` is value, reading, rule, severity, exception or part. None stands for what is not there."""

    kind: str
    name: str
    before: Any
    after: Any
    rules: tuple[str, ...]


class Changes:
    """Only the ``rules`` may judge differently. Any other rests on the same clauses and values in both."""

    def __init__(self, before: Policy, after: Policy) -> None:
        self._policies = self._before, self._after = before, after
        self._edits = _edited_clauses(before, after)
        self.found = [*self._values(), *self._readings(), *self._rules(), *self._exceptions(), *self._parts()]
        self.rules = list(dict.fromkeys(rule for each in self.found for rule in each.rules))

    def _values(self) -> Iterator[PolicyDifference]:
        old, new = ({each.name: each for each in settings(policy)} for policy in self._policies)
        for name in old | new:
            was, now = (side[name].value if name in side else None for side in (old, new))
            if was != now:
                entry = (new.get(name) or old[name]).entry.name
                atoms = self._changed_atoms(entry, name)
                reading = [clause for policy in self._policies for clause in readers(policy, entry, atoms)]
                yield PolicyDifference("value", name, was, now, self._resting_on(reading))

    def _changed_atoms(self, entry: str, name: str) -> list[Compound]:
        """Return the facts about this value, or a key above it, that only one policy states."""
        old, new = (set(rows(p.catalog[entry])) if entry in p.catalog else set() for p in self._policies)
        dotted = {row: ".".join(map(str, row)) + "." for row in old ^ new}
        wanted = f"{name}."
        own = [row for row, text in dotted.items() if text.startswith(wanted) or wanted.startswith(text)]
        return [goal(predicate, len(row), *row[:-1]) for row in own for predicate in CATALOG]

    def _readings(self) -> Iterator[PolicyDifference]:
        old, new = ({each.id: each.chosen for each in policy.readings.values()} for policy in self._policies)
        for name in old | new:
            was, now = old.get(name), new.get(name)
            if was != now:
                naming = [clause for policy in self._policies for clause in policy.graph.naming(name)]
                yield PolicyDifference("reading", name, was, now, self._resting_on(naming))

    def _rules(self) -> Iterator[PolicyDifference]:
        for name in self._before.rules | self._after.rules:
            old, new = (policy.rules.get(name) for policy in self._policies)
            parts = dict.fromkeys(rule.part.name for rule in (old, new) if rule)
            edits = [clause for part in parts for clause in self._edits.get(part, ())]
            if old is None or new is None or edits or old.per != new.per:
                # Other rules may use what its part defines.
                reached = tuple(dict.fromkeys([name, *self._resting_on(edits)]))
                yield PolicyDifference("rule", name, old and old.title, new and new.title, reached)
            if old and new:
                yield from _severities(old, new)

    def _exceptions(self) -> Iterator[PolicyDifference]:
        old, new = ({(e["rule"], e["model"]): e["reason"] for e in p.exceptions} for p in self._policies)
        for rule, model in sorted(old.keys() ^ new.keys()):
            was, now = old.get((rule, model)), new.get((rule, model))
            yield PolicyDifference("exception", f"{rule} for {model}", was, now, (rule,))

    def _parts(self) -> Iterator[PolicyDifference]:
        """Give the changed parts that define no rule."""
        headed = {rule.part.name for policy in self._policies for rule in policy.rules.values()}
        for name, edits in self._edits.items():
            if name not in headed:
                old, new = (policy.parts.get(name) for policy in self._policies)
                reached = self._resting_on(edits) or self._through_the_prelude(edits)
                yield PolicyDifference("part", name, old and old.origin, new and new.origin, reached)

    def _resting_on(self, clauses: Iterable[Clause]) -> tuple[str, ...]:
        texts = {clause.text for clause in clauses}
        found = (rule for policy in self._policies if texts for rule in slices(policy).rules_on(texts))
        return tuple(dict.fromkeys(found))

    def _through_the_prelude(self, edits: list[Clause]) -> tuple[str, ...]:
        """Return every rule if the edits change how the prelude makes a status, and else none."""
        heads = [clause.head for clause in edits if clause.part.layer == "prelude"]
        above = [clause.head for policy in self._policies if heads for clause in policy.graph.above(heads)]
        return tuple(self._after.rules) if any(head.name in _VERDICTS for head in (*heads, *above)) else ()


def _edited_clauses(before: Policy, after: Policy) -> dict[str, list[Clause]]:
    """Return the clauses that only one policy has, by part. A clause that has only moved is no edit."""
    old, new = _in_changed_parts(before, after), _in_changed_parts(after, before)
    shared = {each.text for each in old} & {each.text for each in new}
    edits: dict[str, list[Clause]] = {}
    for clause in (*old, *new):
        if clause.text not in shared:
            edits.setdefault(clause.part.name, []).append(clause)
    return edits


def _in_changed_parts(policy: Policy, other: Policy) -> list[Clause]:
    texts = {name: part.text for name, part in other.parts.items()}
    changed = (part for name, part in policy.parts.items() if texts.get(name) != part.text)
    return [clause for part in changed for clause in read_clauses(part)]


def _severities(old: Rule, new: Rule) -> Iterator[PolicyDifference]:
    pairs = {
        key: (check.severity, new.checks[key].severity)
        for key, check in old.checks.items()
        if key in new.checks
    }
    whole = len(set(pairs.values())) == 1
    for key, (was, now) in list(pairs.items())[: 1 if whole else None]:
        if was != now:
            yield PolicyDifference("severity", old.id if whole else f"{old.id}/{key}", was, now, (old.id,))
