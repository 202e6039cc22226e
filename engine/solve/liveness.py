"""The clauses that a grounding can do without. Each costs clingo time, whether it derives anything or not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..language.clauses import Atom, Clause, Compound

# A predicate's name, and the text at each position that holds one.
_Outline = tuple[str, tuple[str | None, ...]]


class Liveness:
    """A clause cannot fire if it needs an atom that no fact and no live clause fits."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self._clauses = clauses
        self._waiting: dict[_Outline, list[Clause]] = defaultdict(list)
        self._needs: dict[Clause, int] = {}
        for clause in clauses:
            plain = {
                _outline(each.pattern) for each in clause.body if type(each) is Atom and not each.negated
            }
            self._needs[clause] = len(plain)
            for outline in plain:
                self._waiting[outline].append(clause)
        self._read: dict[str, list[_Outline]] = defaultdict(list)
        for outline in self._waiting:
            self._read[outline[0]].append(outline)
        self._fits = {clause: list(self._fitted(_outline(clause.head))) for clause in clauses}

    def live(self, facts: Mapping[str, list[str]]) -> list[Clause]:
        """``facts`` are by predicate."""
        needs = self._needs.copy()
        possible = [
            outline for name, alike in facts.items() for outline in self._outlines_matching(name, alike)
        ]
        possible += [
            outline for clause, count in needs.items() if not count for outline in self._fits[clause]
        ]
        seen = set()
        for outline in possible:
            if outline not in seen:
                seen.add(outline)
                for clause in self._waiting[outline]:
                    needs[clause] -= 1
                    possible += () if needs[clause] else self._fits[clause]
        return [clause for clause in self._clauses if not needs[clause]]

    def _fitted(self, head: _Outline) -> Iterator[_Outline]:
        for outline in self._read.get(head[0], ()):
            pairs = zip(head[1], outline[1], strict=False)
            if all(given is None or wanted is None or given == wanted for given, wanted in pairs):
                yield outline

    def _outlines_matching(self, name: str, facts: list[str]) -> Iterator[_Outline]:
        """Return the outlines of this predicate that some fact could match."""
        outlines = self._read.get(name, ())
        pieces = {*"".join(facts).split('"')} if any(any(texts) for _, texts in outlines) else ()
        return (each for each in outlines if all(text in pieces for text in each[1] if text))


def _outline(atom: Compound) -> _Outline:
    """A text that is escaped in a fact counts as any value."""
    return atom.name, tuple(arg if type(arg) is str and _is_verbatim(arg) else None for arg in atom.args)


def _is_verbatim(text: str) -> bool:
    return text.isascii() and text.isprintable() and '"' not in text and "\\" not in text
