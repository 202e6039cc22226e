"""What each rule of a policy rests on."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from ...facts.terms import Term, Value
from ..language.clauses import Clause, Signature, signature
from ..language.graph import OPEN, Descent, Slice, goal
from .catalog import rows
from .in_effect import Policy

# What the prelude makes a rule's status from. Each has the rule's id as its first argument.
DECIDING = (("broken", 5), ("exempt", 3))
# With `failure`, these say whether it fails, and whether it is blocked.
_STATING = (("met", 5), ("needs", 3), ("awaits", 3), ("requires", 3), ("reads", 3), ("uses", 2))


def fixed_facts(policy: Policy) -> dict[Signature, list[tuple[Value, ...]]]:
    """The policy's own facts that switch whole clauses on or off."""
    return {
        ("reading", 2): [(reading.id, reading.chosen) for reading in policy.readings.values()],
        ("excepted", 3): [(each["rule"], each["model"], each["reason"]) for each in policy.exceptions],
        ("rule", 2): [(rule.id, Term(rule.per)) for rule in policy.rules.values()],
    }


def policy_facts(policy: Policy) -> dict[Signature, list[tuple[Value, ...]]]:
    """Return the fixed facts and the catalog's rows, for a question about this very policy."""
    found = defaultdict(list, fixed_facts(policy))
    for row in (row for entry in policy.catalog.values() for row in rows(entry)):
        found["catalog", len(row)].append(row)
    return found


class Slices:
    """What each rule rests on, worked out when it is asked for.

    With ``any_reading``, a clause counts whichever choice of an open reading it asks for.
    """

    def __init__(self, policy: Policy, any_reading: bool = False) -> None:
        self._policy = policy
        known = fixed_facts(policy)
        if any_reading:
            del known["reading", 2]
        self._descent = Descent(policy.graph, known)
        self._failing: dict[str, Slice] = {}
        self._whole: dict[str, Slice] = {}

    def failing(self, rule: str) -> Slice:
        if rule not in self._failing:
            self._failing[rule] = self._descent.below([goal("failure", 5, rule)])
        return self._failing[rule]

    def whole(self, rule: str) -> Slice:
        if rule not in self._whole:
            goals = (goal(*each, rule) for each in (("failure", 5), *_STATING))
            self._whole[rule] = self._descent.below(goals)
        return self._whole[rule]

    def can_fail(self, rule: str) -> bool:
        """Say whether any clause could derive a failure, whatever the files say."""
        return bool(self._descent.ways(goal("failure", 5, rule)))

    def rules_on(self, texts: Iterable[str]) -> list[str]:
        """The rules that rest on a clause with one of these texts."""
        clauses = {clause for text in texts for clause in self._by_text.get(text, ())}
        # A walk up from the clauses is cheap, and spares the walk down from most rules.
        above = self._policy.graph.goals_above(clause.head for clause in clauses)
        fed = {each.args[0] for each in above if signature(each) in (("failure", 5), *_STATING)}
        rules = (rule for rule in self._policy.rules if rule in fed or OPEN in fed)
        return [rule for rule in rules if not self.whole(rule).clauses.keys().isdisjoint(clauses)]

    @cached_property
    def _by_text(self) -> dict[str, list[Clause]]:
        found = defaultdict(list)
        for clause in self._policy.graph.clauses:
            found[clause.text].append(clause)
        return found


slices = lru_cache(maxsize=8)(Slices)
