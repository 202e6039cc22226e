"""Which name of a sort an author most likely meant."""

from ...facts.spelling import slip_for
from ...facts.terms import NULL, Term, render
from ..sorts.lattice import LOWER_CASE, Name, Sort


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
