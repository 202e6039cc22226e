"""The clauses that read a value of the policy, and the rules that judge a submission."""

from collections.abc import Iterable, Iterator

from ....engine.language.clauses import Clause, Compound, body_atoms, terms
from ....engine.language.graph import may_unify
from ....engine.policy.catalog import CATALOG
from ....engine.policy.in_effect import LAYERS, Policy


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
