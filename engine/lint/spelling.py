"""Which name an author most likely meant."""

from collections.abc import Iterable
from os.path import commonprefix

from ...facts.spelling import slip_for
from ...facts.terms import NULL, Term, render
from ..sorts.lattice import LOWER_CASE, Name, Sort

# Shorter words are too often one letter from another real one.
_SHORTEST = 5


def spelt(name: Name) -> str:
    return name if isinstance(name, str) else name.name


def requoted(name: Name) -> Name:
    return Term(name) if isinstance(name, str) else name.name


def meant(name: Name, wanted: Sort, likeness: float = 0.75) -> Name | None:
    """The name of that sort which differs only in its quotes, its case, or a few letters."""
    known = {spelt(each).lower(): each for each in sorted(wanted.names, key=render) if each != name}
    if (word := spelt(name).lower()) in known:
        return known[word]
    if isinstance(name, str) and LOWER_CASE.kinds <= wanted.kinds and word != name:
        return word
    if closest := slip_for(word, known, likeness):
        return known[closest]
    return name.name if isinstance(name, Term) and name != NULL and "text" in wanted.kinds else None


def one_slip_from(word: str, known: Iterable[str]) -> str | None:
    """A known word with one letter more, fewer, changed or moved. Digits and endings tell real ones apart."""
    near = (other for other in known if abs(len(other) - len(word)) < 2 and _is_one_slip(word, other))
    apart = (each for each in near if not _differ_in_ending(_letters(word), _letters(each)))
    return min(apart, default=None) if len(word.strip('"')) >= _SHORTEST else None


def _differ_in_ending(word: str, other: str) -> bool:
    """Say whether they differ as a plural does. A doubled letter is no ending."""
    shorter, longer = sorted((word, other), key=len)
    return shorter.startswith(longer[:-1]) and not (shorter != longer and longer == shorter + shorter[-1:])


def _letters(word: str) -> str:
    return "".join(filter(str.isalpha, word)).lower()


def _is_one_slip(word: str, other: str) -> bool:
    shared = len(commonprefix([word, other]))
    mine, theirs = word[shared:], other[shared:]
    moved = mine[:2] == theirs[1::-1] and mine[2:] == theirs[2:]
    return moved or mine[1:] in (theirs, theirs[1:]) or mine == theirs[1:]
