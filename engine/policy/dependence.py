"""What each rule of a policy rests on, and which rules a change can reach."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from ...facts.terms import Term, Value
from ..language.ascent import Ascent
from ..language.clauses import Compound, Signature, signature
from ..language.graph import OPEN, Descent, Slice, goal, walk
from .catalog import rows
from .in_effect import Policy

# What the prelude makes a rule's status from. Each has the rule's id as its first argument.
DECIDING = (("broken", 5), ("exempt", 3))
# All that a rule's errors are made from. To be blocked is only a warning.
ERRORS = (("failure", 5), ("raised", 3))
_FINDINGS = (*ERRORS, ("blocked", 2))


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
    """What each rule's failures rest on, worked out when it is asked for."""

    def __init__(self, policy: Policy) -> None:
        self._descent = Descent(policy.graph, fixed_facts(policy))
        self._failing: dict[str, Slice] = {}

    def failing(self, rule: str) -> Slice:
        if rule not in self._failing:
            self._failing[rule] = self._descent.below(goal(*kind, rule) for kind in ERRORS)
        return self._failing[rule]

    def can_fail(self, rule: str) -> bool:
        """Say whether any clause could derive a failure, whatever the files say."""
        return bool(self._descent.ways(goal("failure", 5, rule)))


slices = lru_cache(maxsize=8)(Slices)


@lru_cache(maxsize=8)
def ascent(policy: Policy) -> Ascent:
    """What it finds holds for any files, declarations and readings."""
    known = policy_facts(policy)
    del known["reading", 2]
    return Ascent(policy.graph, known)


def reached(
    policies: Sequence[Policy], atoms: Iterable[Compound], through: Callable[[Compound], bool] = bool
) -> set[Compound]:
    """Return these atoms, and all that may differ under any of the policies if they do."""

    def fed(atom: Compound) -> Iterable[Compound]:
        return (each for policy in policies if through(atom) for each in ascent(policy).fed_by(atom))

    return set(dict(walk(atoms, fed)))


def rules_among(
    atoms: Iterable[Compound], policies: Sequence[Policy], kinds: Sequence[Signature] = _FINDINGS
) -> list[str]:
    """Return the rules whose findings of these kinds the atoms are about."""
    named = {atom.args[0] for atom in atoms if signature(atom) in kinds}
    every = dict.fromkeys(rule for policy in policies for rule in policy.rules)
    return [rule for rule in every if rule in named or OPEN in named]
