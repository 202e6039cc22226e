"""Which checks a search can use: those that read nothing but a curve's shape and the policy's own values."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from ...facts.terms import Term, as_number, fact
from ..language.clauses import Clause, Compound, Signature, name_of, signature, terms
from ..language.graph import Descent, goal
from ..language.parts import Rule
from .catalog import catalog_facts, rows
from .dependence import fixed_facts, policy_facts
from .in_effect import LAYERS, Policy

_CHECKS = (("expect", 5), ("violation", 4), ("agree", 5))
# No search makes up a declaration, though these count among the policy's facts.
_DECLARED = ("declared", "declared_item")

_Way = tuple[Clause, list[Compound]]


@lru_cache(maxsize=16)
def searchable(policy: Policy) -> "Searchable":
    return Searchable(policy)


class Searchable:
    """A check is usable if all that it reaches in the graph is a shape input or a fact of the policy."""

    def __init__(self, policy: Policy) -> None:
        self._policy, self._graph = policy, policy.graph
        self._descent = Descent(self._graph, policy_facts(policy), self._is_chosen)
        self._usable: dict[str, list[_Way]] = {}
        self._unusable: dict[str, list[_Way]] = {}
        for rule in policy.rules.values():
            # The rules about a file's form say how the shape is read, which a search takes as done.
            if rule.part.layer in LAYERS and rule.part.layer != "files":
                for way in self._ways(rule.id, _CHECKS):
                    kind = self._usable if self._can_use(rule, way) else self._unusable
                    kind.setdefault(rule.id, []).append(way)

    def searches(self, rule_id: str, check: str | None = None) -> bool:
        """Whether a search sees every way in which this rule, or this check of it, can fail."""

        def states(ways: dict[str, list[_Way]]) -> bool:
            names = (name_of(clause.head.args[2]) for clause, _ in ways.get(rule_id, ()))
            return any(check is None or name in (check, None) for name in names)

        return states(self._usable) and not states(self._unusable)

    @cached_property
    def not_searched(self) -> list[Rule]:
        """The rules that a later folder brought, that judge a curve by its shape, and that read more."""
        first = self._policy.folders[0].name

        def mixes(clause: Clause, needed: list[Compound]) -> bool:
            below = [clause, *self._descent.below(needed).clauses]
            brought = any(each.part.origin != first and each.part.layer != "shape" for each in below)
            return (brought or clause.part.origin != first) and any(c.part.layer == "shape" for c in below)

        rules = (self._policy.rules[rule_id] for rule_id in self._unusable)
        return [r for r in rules if r.per != "point" and any(mixes(*way) for way in self._unusable[r.id])]

    @cached_property
    def numbers(self) -> list[int]:
        """The whole numbers that the usable checks compare with. A curve may have to hit one exactly."""
        ways = [way for each in self._usable.values() for way in each]
        below = self._descent.below(each for _, needed in ways for each in needed)
        stated = [term for clause in (*below.clauses, *(c for c, _ in ways)) for term in terms(clause)]
        entries = [self._policy.catalog[name] for name in self._policy.catalog if name in stated]
        values = (as_number(value) for entry in entries for row in rows(entry) for value in row)
        found = {*(term for term in stated if type(term) is int), *values}
        return sorted(each for each in found if isinstance(each, int))

    @cached_property
    def program(self) -> str:
        """The usable rules, with ``faulty(Rule, Subject, Severity)`` for each failure."""
        ways = [way for each in self._usable.values() for way in each]
        exemptions = [way for rule_id in self._usable for way in self._ways(rule_id, [("exempt", 3)])]
        ways += [way for way in exemptions if not self._needs_files(way[1])]
        left_out = {clause for each in (*self._unusable.values(), exemptions) for clause, _ in each}
        kept = {c for c in self._graph.clauses if c.part.layer == "shape" and c not in left_out}
        kept |= {c for c in self._graph.clauses if c.part.layer == "prelude"}
        kept |= {clause for clause, _ in ways}
        kept |= self._descent.below(each for _, needed in ways for each in needed).clauses.keys()
        return "\n".join([self._text(kept), *self._faulty()])

    def deriving(self, wanted: Compound, given: Iterable[Signature] = ()) -> str:
        """The rules that derive a goal from the shape inputs, and from what else is ``given``."""
        stated = set(given)
        descent = Descent(self._graph, is_given=lambda each: each in stated or self._is_chosen(each))
        return self._text(set(descent.below([wanted]).clauses))

    def _text(self, kept: set[Clause]) -> str:
        """Add only the facts that the clauses name, so that policies alike in these give one text."""
        clauses = [clause for clause in self._graph.clauses if clause in kept]
        named = {term for clause in clauses for term in terms(clause) if isinstance(term, str)}
        catalog = {name: entry for name, entry in self._policy.catalog.items() if name in named}
        fixed = fixed_facts(self._policy)
        stated = [fact("reading", *row) for row in fixed["reading", 2] if row[0] in named]
        stated += [fact("excepted", *row) for row in fixed["excepted", 3] if row[0] in named]
        return "\n".join([*dict.fromkeys(c.text for c in clauses), *catalog_facts(catalog), *stated])

    def _faulty(self) -> Iterator[str]:
        for rule_id, ways in self._usable.items():
            rule = self._policy.rules[rule_id]
            yield fact("rule", rule.id, Term(rule.per))
            stated = {clause.head.args[2] for clause, _ in ways}
            arities = {name_of(each): len(each.args) for each in stated if isinstance(each, Compound | Term)}
            for check in rule.checks.values():
                pattern = f"{check.name}({','.join('_' * arities.get(check.name, len(check.arguments)))})"
                failure = f'failure("{rule.id}", Subject, {pattern}, _, _)'
                yield f'faulty("{rule.id}", Subject, {check.severity}) :- {failure}.'

    def _ways(self, rule_id: str, heads: Iterable[Signature]) -> list[_Way]:
        return [way for head in heads for way in self._descent.ways(goal(*head, rule_id))]

    def _can_use(self, rule: Rule, way: _Way) -> bool:
        clause, needed = way
        # With this test, the prelude reads a field on the rule's behalf.
        asks_for_field = name_of(clause.head.args[-1]) == "given"
        return rule.per in ("curve", "point") and not asks_for_field and not self._needs_files(needed)

    def _is_chosen(self, predicate: Signature) -> bool:
        return self._graph.inputs.get(predicate) == "shape"

    def _needs_files(self, goals: list[Compound]) -> bool:
        """The walk stops at the first sign, which for most rules is a step or two down."""
        inputs = self._graph.inputs
        below = self._descent.goals_below(goals)
        return any(inputs.get(signature(each)) == "submission" or each.name in _DECLARED for each, _ in below)
