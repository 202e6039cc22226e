"""Two programs side by side: which predicates a change reaches, and both programs as one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from clingo import ast

# A predicate, and its first argument where that is a text: the name of a rule or of a catalog entry.
Key = tuple[str, str | None]
_NAMED = re.compile(r'"(?:[^"\\]|\\.)*"|(?<![@#\w])([a-z]\w*)(?:\(("[^"]*"))?')
_POOL = re.compile(r";\S")
TWIN = "twin_"


@dataclass(frozen=True)
class Statement:
    """``reads`` holds terms as well as predicates, so a change may seem to reach further than it does."""

    text: str
    head: Key = field(compare=False)
    reads: frozenset[Key] = field(compare=False)
    node: ast.AST = field(compare=False)


@lru_cache(maxsize=1024)
def statements(program: str) -> frozenset[Statement]:
    """The rules and facts in clingo's own spelling, so that layout and comments make no difference."""
    nodes: list[ast.AST] = []
    ast.parse_string(program, nodes.append)
    found = set()
    for node in nodes:
        if not (text := str(node)).startswith(("%", "#program", "#defined")):
            head, _, body = text.partition(" :- ")
            found.add(Statement(text, next(_keys(head), ("", None)), frozenset(_keys(body)), node))
    return frozenset(found)


def _keys(text: str) -> Iterator[Key]:
    pooled = _POOL.search(text)
    return ((name, None if pooled else first or None) for name, first in _NAMED.findall(text) if name)


class Reach:
    """The predicates, and the statements, whose atoms may differ once ``changed`` statements do."""

    def __init__(self, changed: Iterable[Statement], among: Iterable[Statement]) -> None:
        readers = defaultdict(list)
        for statement in among:
            for name, first in statement.reads:
                readers[name].append((first, statement))
        self.statements = set(changed)
        self._firsts = defaultdict[str, set[str | None]](set)
        waiting = list(self.statements)
        while waiting:
            name, first = waiting.pop().head
            if name and first not in self._firsts[name]:
                self._firsts[name].add(first)
                new = {each for read, each in readers[name] if None in (read, first) or read == first}
                waiting += new - self.statements
                self.statements |= new

    def __contains__(self, key: Key) -> bool:
        firsts = self._firsts.get(key[0], set())
        return bool(firsts) and (key[1] is None or not firsts.isdisjoint((None, key[1])))


class _Renamer(ast.Transformer):
    def __init__(self, reach: Reach) -> None:
        self._reach = reach

    def visit_SymbolicAtom(self, atom: ast.AST) -> ast.AST:
        if next(_keys(str(atom))) not in self._reach:
            return atom
        term = atom.symbol
        if term.ast_type is ast.ASTType.Pool:
            return atom.update(symbol=term.update(arguments=list(map(_renamed, term.arguments))))
        return atom.update(symbol=_renamed(term))


def _renamed(function: ast.AST) -> ast.AST:
    return function.update(name=TWIN + function.name)


def twinned(first: str, second: str) -> tuple[str, Reach]:
    """The first program, and the second under ``TWIN`` names wherever it may differ.

    What is the same is shared, as a solver takes very long to prove two copies of a count equal.
    """
    ours, theirs = statements(first), statements(second)
    reach = Reach(ours ^ theirs, theirs)
    rename, twins = _Renamer(reach), []
    for statement in sorted(theirs, key=lambda each: each.text):
        if (statement.head[0], None) in reach:
            twins.append(TWIN + str(statement.node.update(body=rename.visit_sequence(statement.node.body))))
    return "\n".join([first, *twins]), reach
