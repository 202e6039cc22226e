"""The dependency graph of a policy's clauses: what each one reads, and what reads it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from ...facts.terms import Term, Value
from .clauses import (
    Atom,
    Clause,
    Compound,
    Pattern,
    Signature,
    Variable,
    body_atoms,
    literals,
    signature,
    terms,
)
from .parts import Part
from .reader import read_clauses, read_declarations

OPEN = Variable("_")
# Deeper terms are left open in a goal, so that a walk through a recursive rule ends.
_DEPTH = 2
_Structure = (Compound, Term)
_Node = TypeVar("_Node")
Binding = dict[Pattern, Pattern]


class Use(NamedTuple):
    """An atom in a clause's body. ``guarded`` says that it stands under ``not`` or in an aggregate."""

    clause: Clause
    atom: Compound
    guarded: bool


def goal(name: str, arity: int, *first: Pattern) -> Compound:
    """The atoms of a predicate that begin with these arguments."""
    return Compound(name, (*first, *(OPEN,) * (arity - len(first))))


def may_unify(left: Pattern | Compound, right: Pattern | Compound) -> bool:
    if type(left) is Variable or type(right) is Variable:
        return True
    if isinstance(left, _Structure) and isinstance(right, _Structure):
        same = left.name == right.name and len(left.args) == len(right.args)
        return same and all(map(may_unify, left.args, right.args))
    return left == right


def walk(
    starts: Iterable[_Node], neighbours: Callable[[_Node], Iterable[_Node]]
) -> Iterator[tuple[_Node, _Node | None]]:
    """Yield all that can be reached, nearest first, each with the node that led to it.

    networkx would take longer to import than a check takes to run.
    """
    came_from: dict[_Node, _Node | None] = dict.fromkeys(starts)
    for node in (waiting := list(came_from)):
        yield node, came_from[node]
        for neighbour in neighbours(node):
            if neighbour not in came_from:
                came_from[neighbour] = node
                waiting.append(neighbour)


class Graph:
    """An edge leads from a clause to each one with a body atom that its head may fit."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self.parts = list(parts)
        self.clauses = [clause for part in self.parts for clause in read_clauses(part)]
        self.declared = {each for part in self.parts for each in read_declarations(part)}
        # Who states each predicate that no rule need derive: the submission, the policy or a shape.
        self.inputs = {each: p.inputs for p in self.parts if p.inputs for each in read_declarations(p)}
        self._named: dict[str, list[Clause]] = defaultdict(list)
        for clause in self.clauses:
            self._named[clause.head.name].append(clause)
        self._readers: dict[int, tuple[Compound, list[Use]]] = {}
        self._by_first: dict[Signature, dict[str | None, list[Clause]]] = {}

    def names(self) -> Iterable[str]:
        return self._named.keys()

    def defines(self, name: str) -> bool:
        return name in self._named

    def named(self, name: str) -> Sequence[Clause]:
        return self._named.get(name, ())

    def deriving(self, atom: Compound | Term) -> Sequence[Clause]:
        """The clauses of the atom's predicate, without those that a text as first argument rules out."""
        if (key := signature(atom)) not in self._by_first:
            alike = [each for each in self.named(atom.name) if len(each.head.args) == len(atom.args)]
            by_first = self._by_first[key] = {None: alike, "": []}
            for clause in alike:
                if first := _first_text(clause.head):
                    by_first.setdefault(first, list(by_first[""])).append(clause)
                else:  # it fits any text
                    for text in by_first.keys() - {None}:
                        by_first[text].append(clause)
        return self._by_first[key].get(_first_text(atom) or None, self._by_first[key][""])

    @cached_property
    def _uses(self) -> dict[str, list[Use]]:
        uses = defaultdict(list)
        for clause in self.clauses:
            for literal in literals(clause.body):
                if isinstance(literal, Atom):
                    inner = not any(literal is each for each in clause.body)
                    uses[literal.pattern.name].append(Use(clause, literal.pattern, literal.negated or inner))
        return uses

    def uses(self, name: str) -> Sequence[Use]:
        return self._uses.get(name, ())

    def readers(self, atom: Compound) -> list[Use]:
        if id(atom) not in self._readers:  # hashing a pattern costs more than it would save
            self._readers[id(atom)] = atom, [use for use in self.uses(atom.name) if may_unify(atom, use.atom)]
        return self._readers[id(atom)][1]

    def naming(self, text: str) -> list[Clause]:
        """The clauses in which this text stands, such as a rule's id."""
        return self._naming.get(text, [])

    @cached_property
    def _naming(self) -> dict[str, list[Clause]]:
        naming = defaultdict(list)
        for clause in self.clauses:
            for text in {term for term in terms(clause) if isinstance(term, str)}:
                naming[text].append(clause)
        return naming

    def above(self, atoms: Iterable[Compound]) -> dict[Clause, Clause | None]:
        """The clauses that such atoms may feed, nearest first, each with the one through which they do."""
        first = (use.clause for atom in atoms for use in self.readers(atom))
        return dict(walk(first, lambda clause: (use.clause for use in self.readers(clause.head))))

    def names_above(self, names: Iterable[str]) -> frozenset[str]:
        """Return these predicates and all that rest on them, whatever the arguments."""
        return frozenset(dict(walk(names, lambda name: (use.clause.head.name for use in self.uses(name)))))

    def names_below(self, names: Iterable[str]) -> frozenset[str]:
        """Return these predicates and all that they rest on, whatever the arguments."""
        return frozenset(
            dict(walk(names, lambda name: (a.name for c in self.named(name) for _, a in c.sites)))
        )


class Slice(NamedTuple):
    """All that some goals rest on, nearest first, each with its distance from them."""

    clauses: dict[Clause, int]
    goals: dict[Compound, int]


class Descent:
    """Walks down from goals, and carries their constants along.

    The prelude treats all rules alike, so by edges alone everything would rest on everything. Here a clause
    is passed over where, for the goal at hand, an atom of its body could never hold.
    """

    def __init__(
        self,
        graph: Graph,
        known: Mapping[Signature, Iterable[tuple[Value, ...]]] | None = None,
        is_given: Callable[[Signature], bool] = lambda _: False,
    ) -> None:
        """``known`` holds all facts of some inputs. The walk stops at a predicate that ``is_given``."""
        self._graph, self._is_given = graph, is_given
        # By their first argument, if it is a text; and all of them under None.
        self._known: dict[Signature, dict[str | None, list[Term]]] = {}
        for key, rows in (known or {}).items():
            by_first = self._known[key] = defaultdict(list)
            for atom in (Term(key[0], row) for row in rows):
                for first in {None, _first_text(atom)}:
                    by_first[first].append(atom)
        self._ways: dict[Compound, list[tuple[Clause, list[Compound]]]] = {}
        self._possible: dict[Compound, bool] = {}

    def below(self, goals: Iterable[Compound], through: Callable[[Clause], bool] = lambda _: True) -> Slice:
        found = Slice({}, {})
        for wanted, source in self.goals_below(goals, through):
            distance = found.goals[wanted] = 0 if source is None else found.goals[source] + 1
            for clause, _ in self.ways(wanted):
                if through(clause):
                    found.clauses.setdefault(clause, distance)
        return found

    def goals_below(
        self, goals: Iterable[Compound], through: Callable[[Clause], bool] = lambda _: True
    ) -> Iterator[tuple[Compound, Compound | None]]:
        return walk(goals, lambda at: (each for c, body in self.ways(at) if through(c) for each in body))

    def ways(self, wanted: Compound) -> list[tuple[Clause, list[Compound]]]:
        """Return each clause that may derive the goal, with the goals of its body."""
        if wanted not in self._ways:
            self._ways[wanted] = [] if self._is_given(signature(wanted)) else list(self._find_ways(wanted))
        return self._ways[wanted]

    def _find_ways(self, wanted: Compound) -> Iterator[tuple[Clause, list[Compound]]]:
        for clause in self._graph.deriving(wanted):
            binding: Binding = {}
            if bind(clause.head, wanted, binding):
                plain = (each.pattern for each in clause.body if isinstance(each, Atom) and not each.negated)
                if all(self._may_hold(as_goal(atom, binding)) for atom in plain):
                    yield clause, [as_goal(atom, binding) for atom in body_atoms(clause.body)]

    def _may_hold(self, wanted: Compound) -> bool:
        if wanted not in self._possible:
            self._possible[wanted] = True  # for a recursive rule, which errs on the safe side
            if (key := signature(wanted)) in self._known:
                stated = any(may_unify(wanted, atom) for atom in self._known[key][_first_text(wanted)])
            else:
                stated = key in self._graph.inputs or self._is_given(key)
            self._possible[wanted] = stated or any(self._find_ways(wanted))
        return self._possible[wanted]


def _first_text(atom: Compound | Term) -> str | None:
    return atom.args[0] if atom.args and type(atom.args[0]) is str else None


def bind(head: Pattern, wanted: Pattern, binding: Binding) -> bool:
    if type(wanted) is Variable:
        return True
    if type(head) is Variable:
        return may_unify(binding.setdefault(head, wanted), wanted)
    if isinstance(head, _Structure) and isinstance(wanted, _Structure):
        same = head.name == wanted.name and len(head.args) == len(wanted.args)
        return same and all(bind(*pair, binding) for pair in zip(head.args, wanted.args, strict=True))
    return head == wanted


def as_goal(atom: Compound, binding: Binding, depth: int = _DEPTH) -> Compound:
    args: list[Pattern] = []
    for arg in atom.args:
        arg = binding.get(arg, OPEN) if type(arg) is Variable else arg
        if type(arg) is Compound:
            arg = as_goal(arg, binding, depth - 1) if depth > 1 else OPEN
        args.append(arg)
    return Compound(atom.name, tuple(args))
