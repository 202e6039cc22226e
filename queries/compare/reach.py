"""The clauses that read a value of the policy, and the rules that rest on some clauses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from ...engine.language.clauses import Clause, Compound, body_atoms, terms
from ...engine.language.graph import Descent, Slice, goal, may_unify
from ...engine.policy.dependence import fixed_facts
from ...engine.policy.in_effect import LAYERS, Policy

CATALOG = ("catalog", "catalog_int")
# With the rule's id as their first argument, these say whether it fails, and whether it is blocked.
_STATING = (("met", 5), ("needs", 3), ("awaits", 3), ("requires", 3), ("reads", 3), ("uses", 2))


def readers(policy: Policy, entry: str, atoms: Iterable[Compound]) -> list[Clause]:
    """The clauses that may read these atoms of a catalog entry, or that hand its name to one that does."""
    wanted = list(atoms)

    def reads(clause: Clause) -> bool:
        direct = [atom for atom in body_atoms(clause.body) if atom.name in CATALOG and atom.args[0] == entry]
        if len(direct) < sum(term == entry for term in terms(clause)):
            return True
        return any(may_unify(atom, each) for atom in direct for each in wanted)

    return [clause for clause in policy.graph.naming(entry) if reads(clause)]


def judging_rules(policy: Policy) -> Iterator[str]:
    """Those that `check` applies with these options."""
    layers = (*LAYERS, "calendar") if policy.declared else LAYERS
    return (
        rule.id for rule in policy.rules.values() if rule.part.layer in layers and rule.source != "review"
    )


def can_be(policy: Policy, rule: str, *severities: str) -> bool:
    return any(check.severity in severities for check in policy.rules[rule].checks.values())


class Slices:
    """What each rule rests on, worked out when it is asked for."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._descent = Descent(policy.graph, fixed_facts(policy))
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
        """False where no clause could derive a failure, whatever the files say."""
        return bool(self._descent.ways(goal("failure", 5, rule)))

    def rules_on(self, texts: Iterable[str]) -> list[str]:
        """The rules that rest on a clause with one of these texts."""
        clauses = {clause for text in texts for clause in self._by_text.get(text, ())}
        rules = self._policy.rules if clauses else ()
        return [rule for rule in rules if not self.whole(rule).clauses.keys().isdisjoint(clauses)]

    @cached_property
    def _by_text(self) -> dict[str, list[Clause]]:
        found = defaultdict(list)
        for clause in self._policy.graph.clauses:
            found[clause.text].append(clause)
        return found


slices = lru_cache(maxsize=8)(Slices)
