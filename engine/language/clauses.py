"""The policy's rules as plain data. Nothing changes them, but frozen classes take twice as long to make."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ...facts.terms import Term, Value
from .parts import Part


@dataclass(slots=True, unsafe_hash=True)
class Variable:
    name: str


@dataclass(slots=True, unsafe_hash=True)
class Compound:
    name: str
    args: tuple["Pattern", ...]


@dataclass(slots=True, unsafe_hash=True)
class Computed:
    """An ``@`` function, or one of clingo's own operators."""

    name: str
    args: tuple["Pattern", ...]


Pattern: TypeAlias = Value | Variable | Compound | Computed


class Atom(NamedTuple):
    pattern: Compound
    negated: bool = False


class Comparison(NamedTuple):
    operator: str
    left: Pattern
    right: Pattern


class Aggregate(NamedTuple):
    """``result`` names the aggregate's value; any guard is a comparison that follows it."""

    function: str
    result: Variable
    elements: tuple[tuple[tuple[Pattern, ...], tuple["Literal", ...]], ...]


Literal: TypeAlias = Atom | Comparison | Aggregate


Signature: TypeAlias = tuple[str, int]


@dataclass(slots=True, eq=False)
class Clause:
    """Atoms hold no arithmetic: each computed term has become a variable and an equation in the body.

    ``tokens`` are the rule as written, and ``sites`` give each atom by the index of its name among them.
    """

    head: Compound
    body: tuple[Literal, ...]
    tokens: tuple[str, ...]
    sites: tuple[tuple[int, Compound], ...]
    part: Part
    line: int

    @property
    def text(self) -> str:
        """The same for two rules that differ only in layout and comments."""
        return " ".join(self.tokens)

    def renamed(self, name_for: Callable[[Compound], str]) -> str:
        """The text, with each atom's predicate named anew."""
        tokens = list(self.tokens)
        for index, atom in self.sites:
            tokens[index] = name_for(atom)
        return " ".join(tokens)


def signature(atom: Compound | Term) -> Signature:
    return atom.name, len(atom.args)


def body_atoms(body: Iterable[Literal]) -> Iterator[Compound]:
    return (literal.pattern for literal in literals(body) if isinstance(literal, Atom))


def literals(body: Iterable[Literal]) -> Iterator[Literal]:
    """Yield the literals of a body, and those inside its aggregates."""
    for literal in body:
        yield literal
        if isinstance(literal, Aggregate):
            for _, condition in literal.elements:
                yield from condition


def terms(clause: Clause) -> Iterator[Pattern]:
    """Every atom and term of a clause, at any depth."""
    yield from _subterms(clause.head)
    for literal in literals(clause.body):
        if isinstance(literal, Atom):
            yield from _subterms(literal.pattern)
        elif isinstance(literal, Comparison):
            yield from (*_subterms(literal.left), *_subterms(literal.right))
        else:
            yield from (term for row, _ in literal.elements for each in row for term in _subterms(each))


def _subterms(pattern: Pattern) -> Iterator[Pattern]:
    yield pattern
    if isinstance(pattern, Compound | Computed):
        for arg in pattern.args:
            yield from _subterms(arg)


def name_of(pattern: Pattern) -> str | None:
    """Return the name of a constant or a compound term."""
    return pattern.name if isinstance(pattern, Compound | Term) else None
