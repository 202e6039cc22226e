"""What a change can reach: the clauses that read a value, and the rules that judge a submission."""

from collections.abc import Iterable
from functools import lru_cache

from ....engine.language.clauses import Clause, Compound, body_atoms, terms
from ....engine.language.graph import Graph, may_unify
from ....engine.language.parts import Part
from ....engine.policy.catalog import CATALOG, SHIPPED
from ....engine.policy.dependence import ascent, rules_among
from ....engine.policy.in_effect import LAYERS, Policy


@lru_cache(maxsize=4)
def program_graph(program: str) -> Graph:
    """Return the graph of a search program that makes no choice. Its constraints derive nothing."""
    rules = "\n".join(line for line in program.splitlines() if not line.startswith(":-"))
    return Graph([Part("search", SHIPPED / "search", 1, rules, "shape", "")])


def readers(policy: Policy, entry: str, atoms: Iterable[Compound]) -> list[Clause]:
    """Return the clauses that may read these atoms of a catalog entry, or that pass its name on."""
    wanted = list(atoms)

    def reads(clause: Clause) -> bool:
        direct = [atom for atom in body_atoms(clause.body) if atom.name in CATALOG and atom.args[0] == entry]
        if len(direct) < sum(term == entry for term in terms(clause)):
            return True
        return any(may_unify(atom, each) for atom in direct for each in wanted)

    return [clause for clause in policy.graph.naming(entry) if reads(clause)]


def judging_rules(policy: Policy) -> list[str]:
    """Return the rules that `check` applies."""
    rules = policy.rules.values()
    return [rule.id for rule in rules if rule.part.layer in _layers(policy) and rule.source != "review"]


def failing_rules(policy: Policy) -> list[str]:
    """Return those of them that can give an error."""
    raised = raised_rules(policy)
    return [
        rule
        for rule in judging_rules(policy)
        if rule in raised or any(each.severity == "error" for each in policy.rules[rule].checks.values())
    ]


def raised_rules(policy: Policy) -> list[str]:
    """Return the rules of which `check` may raise a warning to an error."""
    clauses = (each for each in policy.graph.named("raised") if each.part.layer in _layers(policy))
    return rules_among((head for clause in clauses for head in ascent(policy).heads(clause)), [policy])


def _layers(policy: Policy) -> tuple[str, ...]:
    return (*LAYERS, "calendar") if policy.declared else LAYERS
