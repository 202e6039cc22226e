"""The rows of the facts whose sorts hang on a key: catalog entries, readings, declarations and fields."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING

from ...facts.kinds import KINDS
from ...facts.shapes import Shape, shape_of
from ...facts.terms import Term, Value
from ..language.clauses import Compound
from ..policy.catalog import rows
from ..policy.in_effect import Policy
from .declared import history
from .lattice import (
    ANYTHING,
    COUNT,
    NUMBER,
    TEXT,
    TRUTH,
    Row,
    Sort,
    is_open,
    join,
    meet,
    names,
    sort_of,
    term,
)

if TYPE_CHECKING:
    from ..policy.questions import Question, Questions

_BY_TYPE: dict[type, Sort] = {
    str: TEXT,
    int: NUMBER,
    float: NUMBER,
    bool: TRUTH,
    dict: term("map", (COUNT,)),
    list: term("list", (COUNT,)),
}
_BY_QUESTION = {"boolean": TRUTH, "number": NUMBER, "choice": Sort(), "record": Sort()}
# Their datasets are walked apart from the file's model.
_UNMODELLED = ("accuracy", "results")


class Inputs:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._catalog: dict[tuple[str | None, int], list[Row]] = {}

    def narrowed(self, name: str, args: Row, declared: Row) -> list[Row] | None:
        """The rows that the arguments' sorts select, where more is known than the ``declared`` one says."""
        match name, args:
            case "field", (node, key, _):
                return [(*declared[:2], _field(node, key, declared[2]))]
            case "item", (node, key, index, _):
                stated = tuple(
                    meet(*pair) or pair[1] for pair in zip((node, key, index), declared, strict=False)
                )
                return [(*declared[:3], term("nth", stated))]
            case "reading", (_, _):
                return [(names([each.id]), names(each.choices)) for each in self._policy.readings.values()]
            case "declared", (_, _):
                return [(names([key]), _answer(q)) for key, q in self._questions.items() if not q.fields]
            case "declared_item", (_, _, _, _):
                asked = ((key, *each) for key, q in self._questions.items() for each in q.fields.items())
                return [(names([key]), COUNT, names([field]), _answer(q)) for key, field, q in asked]
        return None

    @cached_property
    def _questions(self) -> "Questions":
        from ..policy.questions import read_questions  # it imports pydantic, and few rules read an answer

        return read_questions([folder.path for folder in self._policy.folders], self._policy.catalog)

    def catalog(self, atom: Compound) -> list[Row]:
        """A key that no record has yet, or an empty list, leaves the value open."""
        name, arity = atom.args[0] if type(atom.args[0]) is str else None, len(atom.args)
        if (name, arity) not in self._catalog:
            self._catalog[name, arity] = list(dict.fromkeys(self._catalog_rows(name, arity)))
        keys = [(at, key) for at, key in enumerate(atom.args[:-1]) if isinstance(key, str)]
        found = [row for row in self._catalog[name, arity] if all(key in row[at].names for at, key in keys)]
        return found or [(TEXT, *(ANYTHING,) * (arity - 1))]

    def _catalog_rows(self, name: str | None, arity: int) -> Iterator[Row]:
        for entry in (old for each in self._policy.catalog.values() for old in history(each)):
            for row in rows(entry) if name in (None, entry.name) else ():
                if len(row) == arity:
                    lists_keys = isinstance(entry.value, dict) and arity == 2
                    yield *map(sort_of, row[:-1]), sort_of(row[-1]) if lists_keys else _settable(row[-1])


def _settable(value: Value) -> Sort:
    """A parameter may give any other value of the same kind."""
    if isinstance(value, Term) and value in TRUTH.names:
        return TRUTH
    return join([TEXT, sort_of(value)]) if isinstance(value, str) else sort_of(value)


def _answer(question: "Question") -> Sort:
    return join([_BY_QUESTION.get(question.type, TEXT), names(question.choices)])


@cache
def _field(node: Sort, key: Sort, otherwise: Sort) -> Sort:
    shapes = _shapes_at(node, key)
    if not shapes or not all(shape.types for shape in shapes):
        return otherwise
    return join(_BY_TYPE[each] for shape in shapes for each in shape.types)


def _shapes_at(node: Sort, key: Sort) -> list[Shape] | None:
    """Return the shapes at a key, or None unless a model names the key for each of the nodes."""
    holders = _shapes(node)
    if holders is None or is_open(key):
        return None
    found = [shape.at(text) for shape in holders for text in key.texts]
    return None if None in found else [shape for shape in found if shape]


def _shapes(node: Sort) -> list[Shape] | None:
    found: list[Shape | None] = []
    for name, args in node.forms:
        if name in KINDS and name not in _UNMODELLED:
            found.append(shape_of(KINDS[name].model))
        elif name == "nth" and len(args) == 3 and (lists := _shapes_at(args[0], args[1])):
            found += [each.items for each in lists]
        else:
            return None
    return None if node.kinds or None in found else [shape for shape in found if shape]


def is_modelled(node: Sort, key: str) -> bool:
    """Whether the facts themselves say when this key is left out."""
    return all(shape.at(key, named=True) for shape in _shapes(node) or [Shape({})])
