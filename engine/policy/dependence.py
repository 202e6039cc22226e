"""What each rule of a policy rests on."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ...facts.terms import Term, Value
from ..language.clauses import Clause, Signature
from ..language.graph import Descent, Slice, goal
from .catalog import rows
from .in_effect import Policy

# What the prelude makes a rule's status from. Each has the rule's id as its first argument.
DECIDING = (("broken", 5), ("exempt", 3))
_SUPPORTING = (("met", 5), ("needs", 3), ("awaits", 3), ("requires", 3))


def fixed_facts(policy: Policy) -> dict[Signature, list[tuple[Value, ...]]]:
    """The policy's own facts that switch whole clauses on or off."""
    return {
        ("reading", 2): [(reading.id, reading.chosen) for reading in policy.readings.values()],
        ("excepted", 3): [(each["rule"], each["model"], each["reason"]) for each in policy.exceptions],
        ("rule", 2): [(rule.id, Term(rule.per)) for rule in policy.rules.values()],
    }


class Dependence:
    """With ``any_reading``, a clause counts whichever choice of an open reading it asks for."""

    def __init__(self, policy: Policy, any_reading: bool = False) -> None:
        self._policy = policy
        known = {
            key: rows for key, rows in fixed_facts(policy).items() if not any_reading or key[0] != "reading"
        }
        self._descent = Descent(policy.graph, known)

    def of(self, rule_id: str) -> Slice:
        return self._descent.below(goal(*each, rule_id) for each in (*DECIDING, *_SUPPORTING))

    @cached_property
    def _slices(self) -> dict[str, Slice]:
        return {rule_id: self.of(rule_id) for rule_id in self._policy.rules}

    def rules_on(self, clauses: Iterable[Clause]) -> list[str]:
        """The rules whose outcome may change with any of these clauses."""
        changed = set(clauses)
        return [rule for rule, found in self._slices.items() if not found.clauses.keys().isdisjoint(changed)]


def policy_facts(policy: Policy) -> dict[Signature, list[tuple[Value, ...]]]:
    """With the catalog's rows too, for a question about this very policy."""
    found = defaultdict(list, fixed_facts(policy))
    for row in (row for entry in policy.catalog.values() for row in rows(entry)):
        found["catalog", len(row)].append(row)
    return found
