"""Rewrites rules so that one grounding holds many worlds, each a submission or a variant of one.

A world is a bit. A predicate is of one of three kinds:

- *common*: its atoms are the same in every world, and it stays as it is;
- *tagged*: its first argument is the world in which the atom holds;
- *pooled*: an input that worlds mostly share. Its first argument has the bit of each world that states it.
"""

from collections.abc import Sequence

from ...facts.terms import fact, render
from ..language.clauses import Atom, Clause, Compound, Pattern, Variable
from ..language.graph import Graph

# The primes keep these apart from an author's names.
EACH_WORLD, _WORLD, _MASK, _ANY = "world''", "World''", "Mask''", "Any''"
_FIELD, _NAMED_FIELD, _NAMED_KEY = "field", "named''", "key''"


class Tagging:
    """``varying`` names the inputs that differ between worlds, and ``shared`` those of them worth a pool.

    ``names`` are those of the predicates with one more argument, the ``pooled`` ones too.
    """

    def __init__(self, graph: Graph, varying: frozenset[str], shared: frozenset[str]) -> None:
        derived = set(graph.names())
        self.names = graph.names_above(varying)
        self.pooled = shared - derived
        self._narrows_fields = _FIELD not in derived
        self._rules: dict[Clause, str] = {}
        self._helpers: dict[str, None] = {}
        if self._narrows_fields:
            tag = "Tag," if _FIELD in self.names else ""
            self._helpers[f"{_NAMED_FIELD}({tag}N,K,V) :- {_NAMED_KEY}(K), {_FIELD}({tag}N,K,V)."] = None

    def program(self, clauses: Sequence[Clause]) -> str:
        """Rewrite some of the clauses as one program."""
        self._rules |= {clause: self._rule(clause) for clause in clauses if clause not in self._rules}
        return "\n".join([*map(self._rules.__getitem__, clauses), *self._helpers])

    def _rule(self, clause: Clause) -> str:
        tokens = list(clause.tokens)
        for index, atom in clause.sites:
            tokens[index] = self._name(atom)
            if clause.tokens[index - 1] != "not":
                _name_blanks(tokens, index, _end_of_atom(clause.tokens, index))
            if atom.name in self.pooled:
                self._read_pool(tokens, index, atom, clause)
            elif atom.name in self.names:
                _add_argument(tokens, index, _WORLD)
        if clause.head.name in self.names and not any(map(self._binds_world, clause.body)):
            joint = "" if tokens[-2] == ":-" else ";" if ":-" in tokens else ":-"
            tokens[-1] = f"{joint} {EACH_WORLD}({_WORLD})."
        return " ".join(tokens)

    def _binds_world(self, literal: object) -> bool:
        if not isinstance(literal, Atom) or literal.negated:
            return False
        return literal.pattern.name in self.names and literal.pattern.name not in self.pooled

    def _name(self, atom: Compound) -> str:
        """clingo indexes a literal by a pass over all atoms of its predicate, and most fields are unnamed."""
        if self._narrows_fields and atom.name == _FIELD and len(atom.args) == 3:
            key = atom.args[1]
            if isinstance(key, str):
                self._helpers[fact(_NAMED_KEY, key)] = None
                return _NAMED_FIELD
        return atom.name

    def _read_pool(self, tokens: list[str], index: int, atom: Compound, clause: Clause) -> None:
        mask, end = f"{_MASK}{index}", _end_of_atom(clause.tokens, index)
        in_world = f"{mask} & {_WORLD} != 0"
        if clause.tokens[index - 1] != "not":
            _add_argument(tokens, index, mask)
            tokens[end] += f", {in_world}"
        elif _can_be_counted(atom, clause):
            _add_argument(tokens, index, mask)
            tokens[index - 1] = "#count { 0 :"
            tokens[end] += f", {in_world} }} < 1"
        else:
            name, own = tokens[index], f"{tokens[index]}''own"
            row = "".join(f",{render(a) if isinstance(a, str) else f'X{n}'}" for n, a in enumerate(atom.args))
            body = f"{name}({_MASK}{row}), {EACH_WORLD}({_WORLD}), {_MASK} & {_WORLD} != 0"
            self._helpers[f"{own}({_WORLD}{row}) :- {body}."] = None
            tokens[index] = own
            _add_argument(tokens, index, _WORLD)


def _name_blanks(tokens: list[str], first: int, last: int) -> None:
    """For each `_`, clingo would first copy the whole predicate without that argument."""
    for index in range(first, last):
        if tokens[index] == "_":
            tokens[index] = f"{_ANY}{index}"


def _can_be_counted(atom: Compound, clause: Clause) -> bool:
    """Whether `not` is better asked as a count than of each world's own copy, which a text keeps small.

    Aggregates do not nest, and a computation with no result drops a rule but only empties a count.
    """
    in_body = any(isinstance(literal, Atom) and literal.pattern is atom for literal in clause.body)
    return in_body and not any(isinstance(arg, str) or _is_computed(arg) for arg in atom.args)


def _is_computed(pattern: Pattern) -> bool:
    if isinstance(pattern, Variable):
        return pattern.name[0] == "$"
    return isinstance(pattern, Compound) and any(map(_is_computed, pattern.args))


def _add_argument(tokens: list[str], index: int, first: str) -> None:
    if tokens[index + 1] != "(":
        tokens[index] += f"({first})"
    else:
        tokens[index + 1] = f"({first}" + ("" if tokens[index + 2] == ")" else ",")


def _end_of_atom(tokens: Sequence[str], index: int) -> int:
    depth = 0
    while (depth := depth + (tokens[index + 1] == "(") - (tokens[index + 1] == ")")) > 0:
        index += 1
    return index + (tokens[index + 1] == ")")
