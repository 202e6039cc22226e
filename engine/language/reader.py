"""The one place where the text of a part becomes clauses.

clingo's parser decides what is valid, in lint, and expands pools here. Its syntax tree takes ten times as
long to walk from Python as these tokens do, so the small language is read directly. A test holds them equal.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from ...facts.terms import Term, parse
from .clauses import (
    Aggregate,
    Atom,
    Clause,
    Comparison,
    Compound,
    Computed,
    Literal,
    Pattern,
    Signature,
    Variable,
)
from .parts import Part

# Not valid in a rule, so it clashes with no variable of the author's.
_GENERATED = "$"
TOKEN = re.compile(r"""[\w']+|"(?:[^"\\\n]|\\.)*"|%[^\n]*|\#sum\+|[#@]\w+|:-|\.\.|\*\*|[<>!=]=|<>|\S|\n""")
_COMPARISONS = {"=": "=", "==": "=", "!=": "!=", "<>": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
_BINDING = {"..": 1, "+": 2, "-": 2, "*": 3, "/": 3, "\\": 3, "**": 4}
_TIGHTEST = 5
_AGGREGATES = {"#count": "count", "#sum": "sum", "#sum+": "sumplus", "#min": "min", "#max": "max"}

# The fields of a clause, but for where it stands.
_Rule = tuple[Compound, tuple[Literal, ...], tuple[str, ...], tuple[tuple[int, Compound], ...]]


def read_clauses(part: Part) -> list[Clause]:
    """The part must have passed ``language_faults``, as every shipped one has."""
    return [Clause(*read, part=part, line=part.line + offset) for offset, read in _read(part.text)[0]]


def read_declarations(part: Part) -> list[Signature]:
    """The predicates that its ``#defined`` lines name."""
    return _read(part.text)[1]


# Policies that differ in a value or in a few parts share the rest.
@lru_cache(maxsize=2048)
def _read(text: str) -> tuple[list[tuple[int, _Rule]], list[Signature]]:
    rules, declared = [], []
    for offset, tokens in _statements(text):
        if tokens[0] == "#defined":
            declared.append((tokens[1], int(tokens[3])))
        elif tokens[0][0] != "#":
            rules += [(offset, _Reader(each).rule()) for each in _unpooled(tokens)]
    return rules, declared


def _statements(text: str) -> Iterator[tuple[int, list[str]]]:
    """The tokens of each, and the number of lines above it."""
    tokens: list[str] = []
    line = first = 0
    for token in TOKEN.findall(text):
        if token == "\n":
            line += 1
        elif token[0] != "%":
            first = first if tokens else line
            tokens.append(token)
            if token == ".":
                yield first, tokens
                tokens = []


def _unpooled(tokens: list[str]) -> list[list[str]]:
    if ";" not in tokens:
        return [tokens]
    from clingo import ast

    parsed: list[ast.AST] = []
    ast.parse_string(" ".join(tokens), parsed.append)
    return [TOKEN.findall(str(rule)) for rule in parsed[-1].unpool()]


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._at = 0
        self._numbers = count()
        self._sites: list[tuple[int, Compound]] = []

    def rule(self) -> _Rule:
        equations: list[Literal] = []
        head = self._atom(0, self._term(), equations)
        body = self._literals(",", ";") if self._takes(":-") and not self._takes(".") else ()
        return head, (*body, *equations), tuple(self._tokens), tuple(self._sites)

    def _takes(self, *wanted: str) -> bool:
        found = self._tokens[self._at] in wanted
        self._at += found
        return found

    def _next(self) -> str:
        self._at += 1
        return self._tokens[self._at - 1]

    def _fresh(self, prefix: str = _GENERATED) -> Variable:
        return Variable(f"{prefix}{next(self._numbers)}")

    def _literals(self, *separators: str) -> tuple[Literal, ...]:
        found = self._literal()
        while self._takes(*separators):
            found += self._literal()
        return tuple(found)

    def _literal(self) -> list[Literal]:
        negated, start = self._takes("not"), self._at
        found: list[Literal] = []
        left = self._operand(found)
        if not found and self._tokens[self._at] not in _COMPARISONS:
            atom = self._atom(start, left, found)
            return [*found, Atom(atom, negated)]
        while self._tokens[self._at] in _COMPARISONS:
            operator, right = _COMPARISONS[self._next()], self._operand(found)
            found.append(Comparison(operator, left, right))
            left = right
        return found

    def _operand(self, found: list[Literal]) -> Pattern:
        """A term, or the variable that names the value of an aggregate."""
        if self._tokens[self._at] not in _AGGREGATES:
            return self._term()
        function, result, elements = _AGGREGATES[self._next()], self._fresh(), []
        self._takes("{")
        while not self._takes("}"):
            elements.append((self._terms(":", ";", "}"), self._literals(",") if self._takes(":") else ()))
            self._takes(";")
        found.append(Aggregate(function, result, tuple(elements)))
        return result

    def _atom(self, start: int, term: Pattern, equations: list[Literal]) -> Compound:
        assert isinstance(term, Compound | Term), " ".join(self._tokens)
        atom = self._lifted(term, equations)
        self._sites.append((start, atom))
        return atom

    def _lifted(self, term: Compound | Term, equations: list[Literal]) -> Compound:
        """Return the term with a variable for each computation, whose equation joins ``equations``."""
        args: list[Pattern] = list(term.args)
        for index, arg in enumerate(args):
            if type(arg) is Computed:
                args[index] = self._fresh()
                equations.append(Comparison("=", args[index], arg))
            elif type(arg) is Compound:
                args[index] = self._lifted(arg, equations)
        return Compound(term.name, tuple(args))

    def _terms(self, *ends: str) -> tuple[Pattern, ...]:
        found = []
        tokens = self._tokens
        while (token := tokens[self._at]) not in ends:
            # Most terms are one token, and this way takes a third of the time.
            if tokens[self._at + 1] in ",)" and (leaf := _leaf(token)) is not None:
                found.append(leaf)
                self._at += 1
            else:
                found.append(self._term())
            self._at += tokens[self._at] == ","
        return tuple(found)

    def _arguments(self) -> tuple[Pattern, ...]:
        found = self._terms(")")
        self._at += 1
        return found

    def _term(self, least: int = 1) -> Pattern:
        left = self._simple_term()
        while (binding := _BINDING.get(self._tokens[self._at], 0)) >= least:
            operator = self._next()
            left = Computed(operator, (left, self._term(binding + (operator != "**"))))
        return left

    def _simple_term(self) -> Pattern:
        token = self._next()
        if (leaf := _leaf(token)) is not None:
            return Compound(token, self._arguments()) if type(leaf) is Term and self._takes("(") else leaf
        if token[0] == "@":
            return Computed(token[1:], self._arguments() if self._takes("(") else ())
        if token == "(":
            inner = self._arguments()
            return inner[0] if len(inner) == 1 and self._tokens[self._at - 2] != "," else Compound("", inner)
        if token == "-":
            return Computed("-", (0, self._term(_TIGHTEST)))
        if token == "|":
            inner = (self._term(),)
            self._at += 1
            return Computed("||", inner)
        return self._fresh("_")


@lru_cache(maxsize=8192)
def _leaf(token: str) -> Pattern | None:
    """Return the variable, constant, number or text that a token is by itself."""
    first = token.lstrip("_'")[:1]
    if first.isupper():
        return Variable(token)
    if first.isdigit():
        return int(token, 10 if token.isdigit() else 0)
    return parse(token) if first.islower() or first in ('"', "#") else None
