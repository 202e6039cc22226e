"""A sort is a set of values: whole kinds, single names, and terms whose arguments have sorts."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ...facts.terms import FALSE, TRUE, Term, Value

Name: TypeAlias = str | Term
# Terms that nest deeper are left open, so that inference through a recursive rule ends.
_DEPTH = 4


class Form(NamedTuple):
    name: str
    args: tuple["Sort", ...]


class Sort(NamedTuple):
    """Beside the kind ``text``, which holds them anyway, ``names`` are the ones that are usual."""

    kinds: frozenset[str] = frozenset()
    names: frozenset[Name] = frozenset()
    forms: frozenset[Form] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.kinds or self.names or self.forms)

    def form(self, name: str, arity: int) -> tuple["Sort", ...] | None:
        """The sorts of such a term's arguments, if it is among the values."""
        if self == ANYTHING:
            return (ANYTHING,) * arity
        return next((f.args for f in self.forms if f.name == name and len(f.args) == arity), None)

    @property
    def texts(self) -> list[str]:
        return sorted(name for name in self.names if isinstance(name, str))


Row: TypeAlias = tuple[Sort, ...]


def kind(name: str) -> Sort:
    return Sort(kinds=frozenset([name]))


def names(values: Iterable[Name]) -> Sort:
    return Sort(names=frozenset(values))


ANYTHING, COUNT, NUMBER, TEXT, FOLDER = map(kind, ("anything", "count", "number", "text", "folder"))
LOWER_CASE = kind("lower-case text")
TRUTH = names([TRUE, FALSE])
# Any other kind is one of folder, such as a point.
_NO_FOLDER = ANYTHING.kinds | COUNT.kinds | NUMBER.kinds | TEXT.kinds | LOWER_CASE.kinds


def folder_kinds(sort: Sort) -> frozenset[str]:
    return sort.kinds - _NO_FOLDER


def is_open(sort: Sort) -> bool:
    """Whether it takes names that nobody has listed."""
    return not sort.kinds.isdisjoint(ANYTHING.kinds | TEXT.kinds | LOWER_CASE.kinds)


def sort_of(value: Value) -> Sort:
    if isinstance(value, int):
        return COUNT
    if isinstance(value, Term) and value.args:
        return term(value.name, tuple(map(sort_of, value.args)))
    return names([value])


def term(name: str, args: Row) -> Sort:
    if name == "n" and len(args) == 1:
        return NUMBER
    return _cut(Sort(forms=frozenset([Form(name, args)])), _DEPTH)


@lru_cache(maxsize=8192)
def _cut(sort: Sort, depth: int) -> Sort:
    if not sort.forms:
        return sort
    if not depth:
        return ANYTHING
    forms = (Form(name, tuple(_cut(arg, depth - 1) for arg in args)) for name, args in sort.forms)
    return sort._replace(forms=frozenset(forms))


def join(sorts: Iterable[Sort]) -> Sort:
    """The values of any of them."""
    return _join(frozenset(sorts))


@lru_cache(maxsize=8192)
def _join(sorts: frozenset[Sort]) -> Sort:
    if ANYTHING in sorts:
        return ANYTHING
    alike: dict[tuple[str, int], list[Row]] = {}
    for name, args in (form for sort in sorts for form in sort.forms):
        alike.setdefault((name, len(args)), []).append(args)
    return Sort(
        frozenset(each for sort in sorts for each in sort.kinds),
        frozenset(each for sort in sorts for each in sort.names),
        frozenset(Form(name, join_rows(rows)) for (name, _), rows in alike.items()),
    )


def join_rows(rows: Iterable[Row]) -> Row:
    return tuple(map(join, zip(*rows, strict=True)))


@lru_cache(maxsize=65536)
def meet(left: Sort, right: Sort) -> Sort:
    """The values of both."""
    if left == ANYTHING or right == ANYTHING:
        return right if left == ANYTHING else left
    kinds = (_narrower(one, other) for one in left.kinds for other in right.kinds)
    shared = [name for name in left.names if admits(right, name)]
    shared += [name for name in right.names if admits(left, name)]
    pairs = ((name, args, right.form(name, len(args))) for name, args in left.forms)
    forms = (Form(name, tuple(map(meet, args, other))) for name, args, other in pairs if other is not None)
    return Sort(frozenset(filter(None, kinds)), frozenset(shared), frozenset(f for f in forms if all(f.args)))


def _narrower(one: str, other: str) -> str | None:
    """A text may spell some folder's path, but is never taken for a point, a curve or the like."""
    if one == other:
        return one
    for wide, narrow in ((one, other), (other, one)):
        if wide == "folder" and narrow not in ("count", "number"):
            return narrow
        if wide == "text" and narrow in LOWER_CASE.kinds:
            return narrow
    return None


def admits(sort: Sort, name: Name) -> bool:
    if name in sort.names or sort == ANYTHING:
        return True
    if not isinstance(name, str):
        return False
    if "text" in sort.kinds or "folder" in sort.kinds:
        return True
    return (LOWER_CASE.kinds <= sort.kinds and name == name.lower()) or (
        "/" in name and bool(folder_kinds(sort))
    )


def loosened(sort: Sort) -> Sort:
    """Widen a sort to any text and both kinds of number. What is left tells families apart."""
    wider = [sort._replace(forms=frozenset(Form(n, tuple(map(loosened, a))) for n, a in sort.forms))]
    wider += [TEXT] if sort.texts or is_open(sort) else []
    wider += [COUNT, NUMBER] if meet(sort, join([COUNT, NUMBER])) else []
    wider += [TRUTH] if meet(sort, TRUTH) else []
    return join(wider)
