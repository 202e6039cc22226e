"""Catalog values that do not fit their entry's shape, which is declared or else like its parent's value."""

from collections.abc import Iterator
from typing import Any

from ...facts.terms import to_term
from ..policy.catalog import Entry
from ..sorts.declared import read_sort
from ..sorts.inference import Inference
from ..sorts.lattice import Sort, join, loosened, meet, sort_of
from .faults import Fault, line_in
from .phrases import describe
from .scope import Scope
from .spelling import meant, spelt

_Mapping = dict[Any, Any]
_Keys = tuple[object, ...]
_Complaint = tuple[_Keys, str]


def shape_faults(scope: Scope) -> Iterator[Fault]:
    for entry, path in scope.entries:
        for keys, said in shape_complaints(scope.inference, entry):
            yield Fault(path, line_in(path, entry.name, "value", *keys), said)


def shape_complaints(inference: Inference, entry: Entry) -> Iterator[_Complaint]:
    """Yield each complaint about what the entry sets anew, with the keys that lead to it."""
    shape, before = inference.declarations.shapes.get(entry.name), entry.before and entry.before.value
    for keys, said in _Walk(inference).value((), entry.value, before, shape, []):
        yield keys, f"{'.'.join(map(str, (entry.name, *keys)))} {said}"


class _Walk:
    def __init__(self, inference: Inference) -> None:
        self._inference = inference

    def value(
        self, keys: _Keys, value: Any, before: Any, shape: Any, peers: list[Any]
    ) -> Iterator[_Complaint]:
        """``peers`` are the parent's values at the same place in other records."""
        if value is None or value == before:
            return
        if isinstance(value, dict):
            if shape is not None and not isinstance(shape, dict):
                yield keys, f"must be {self._told(shape)}, but is a mapping"
            elif shape is None and peers and not any(isinstance(peer, dict) for peer in peers):
                yield keys, "is a mapping, but the values beside it are not"
            else:
                old = before if isinstance(before, dict) else {}
                yield from self._mapping(keys, value, old, shape or {}, peers)
        elif isinstance(shape, dict):
            yield keys, f"must be a mapping, but is {value!r}"
        elif isinstance(value, list):
            # Rules see a list as each of its items, so one value may stand for a list, and a list for it.
            inner = shape[0] if isinstance(shape, list) and shape else shape
            for index, item in enumerate(value):
                if not (isinstance(before, list) and item in before):
                    yield from self.value((*keys, index), item, None, inner, peers)
        elif shape is not None and shape != []:
            if unfit := self._unfit(value, shape[0] if isinstance(shape, list) else shape):
                yield keys, f"must be {unfit[0]}, but is {value!r}{unfit[1]}"
        elif peers and all(isinstance(peer, dict) for peer in peers):
            yield keys, f"must be a mapping, as the values beside it are, but is {value!r}"
        elif peers and not any(isinstance(peer, dict | list) for peer in peers):
            usual = loosened(join(sort_of(to_term(peer)) for peer in peers))
            if not meet(usual, sort_of(to_term(value))):
                yield keys, f"is {value!r}, but the values beside it are like {peers[0]!r}"

    def _mapping(
        self, keys: _Keys, value: _Mapping, before: _Mapping, shape: _Mapping, peers: list[Any]
    ) -> Iterator[_Complaint]:
        fields = {str(key).removesuffix("?"): inner for key, inner in shape.items() if str(key)[0] != "$"}
        others = next(((str(key)[1:], inner) for key, inner in shape.items() if str(key)[0] == "$"), None)
        for key in (key for key in fields if key in shape and key not in value):
            yield keys, f"must give {key}, which is {self._told(fields[key])}"
        for key, inner in value.items():
            if others and key not in (*fields, *before) and (unfit := self._unfit(str(key), others[0])):
                yield (*keys, key), f"is never read, as the key must be {unfit[0]}{unfit[1]}"
            alike = [peer[key] for peer in peers if isinstance(peer, dict) and key in peer]
            if not alike and not fields and _is_table(before):
                alike = list(before.values())
            elif not alike and isinstance(inner, dict):
                alike = [each for each in before.values() if isinstance(each, dict)]
            inner_shape = fields.get(key, others[1] if others else None)
            yield from self.value((*keys, key), inner, before.get(key), inner_shape, alike)

    def _unfit(self, value: object, sort: object) -> tuple[str, str] | None:
        """What the value must be, and a hint."""
        stated, wanted = to_term(value), self._sort(sort)
        if meet(sort_of(stated), wanted):
            return None
        name = meant(stated, wanted, 0.6) if isinstance(stated, str) else None
        return _described(wanted), f"; did you mean {spelt(name)}?" if name else ""

    def _sort(self, text: object) -> Sort:
        return self._inference.declarations.sort(read_sort(text), self._inference.column)

    def _told(self, shape: object) -> str:
        if isinstance(shape, list | dict):
            return "a list" if isinstance(shape, list) else "a mapping"
        return _described(self._sort(shape))


def _described(sort: Sort) -> str:
    return describe(sort).replace("an exact number", "a number")


def _is_table(mapping: _Mapping) -> bool:
    """Say whether it has several numbers, or several records. Texts are too often one record's fields."""
    kinds = set(map(type, mapping.values()))
    return len(mapping) > 1 and (kinds <= {int, float} or kinds == {dict})
