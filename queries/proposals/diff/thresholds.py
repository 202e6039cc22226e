"""Values on both sides of a bound that two policies draw differently."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ....engine.language.functions import call
from ....engine.policy.catalog import parse_value, rows
from ....engine.policy.in_effect import Policy
from ....facts import SelectionError
from ....facts.terms import FALSE, Term, Value, as_number, to_python, to_term

_LARGEST = 10**15
_OTHER_TEXT = "other"


@dataclass(frozen=True)
class Bound:
    """One comparison as one policy makes it. ``listed`` holds the catalog's values, if it looks one up."""

    test: Term
    severity: str
    listed: tuple[Value, ...] = ()

    @classmethod
    def of(cls, test: Term, severity: str, policy: Policy) -> "Bound":
        entry = policy.catalog.get(str(test.args[1])) if test.name == "listed" else None
        return cls(test, severity, tuple(row[1] for row in rows(entry) if len(row) == 2) if entry else ())

    @property
    def found(self) -> Any:
        return to_python(self.test.args[0]) if self.test.args else None

    def breaks(self, found: Any) -> bool:
        if self.test.name == "listed":
            return to_term(found) not in self.listed
        if self.test.name == "given":
            return found is None
        return bool(self.test.args) and call(self.test.name, (to_term(found), *self.test.args[1:])) == FALSE

    def edges(self) -> list[float]:
        match self.test.name, [as_number(arg) for arg in self.test.args[1:]]:
            case "within", [int() | float() as bound, int() | float() as gap]:
                return [bound - gap, bound + gap]
            case "close_to", [int() | float() as bound, int() | float() as share]:
                return [bound * (1 - share), bound * (1 + share)]
            case _, numbers:
                return [number for number in numbers if number is not None]


def telling_values(bounds: Sequence[Bound | None]) -> list[Any]:
    """Return, for each direction, a value of ``found`` that the two sides judge differently."""
    present = [bound for bound in bounds if bound]
    # Where the two derive different values from the same fields, the values keep their ratio.
    ratios = {bound: _ratio(bound.found, present[0].found) for bound in present}
    telling: dict[tuple[str | None, ...], Any] = {}
    for value in _candidates(present, ratios):
        scaled = {bound: value if ratio == 1 else value * ratio for bound, ratio in ratios.items()}
        faults = tuple(bound.severity if bound and bound.breaks(scaled[bound]) else None for bound in bounds)
        if faults[0] != faults[1]:
            telling.setdefault(faults, value)
    return list(telling.values())


def typed_number(flag: str, text: str) -> float:
    """Return the number that a flag gives for a threshold."""
    value: float = parse_value(text)
    if not is_number(value) or not abs(value) <= _LARGEST:
        raise SelectionError(f"{flag} {text[:40]}: give a number up to {_LARGEST:.0e}, such as 1800 or 0.99")
    return value


def is_number(value: object) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def _ratio(found: Any, to: Any) -> float:
    return found / to if is_number(found) and is_number(to) and found and to else 1


def _candidates(bounds: list[Bound], ratios: dict[Bound, float]) -> Iterator[Any]:
    found = bounds[0].found
    if is_number(found):
        edges = sorted(
            {e if ratios[b] == 1 else e / ratios[b] for b in bounds for e in b.edges() if is_number(e)}
        )
        between = [_round_between(low, high) for low, high in pairwise(edges)]
        step = [1 if edge % 1 == 0 else abs(edge) / 100 for edge in edges]
        beside = [edge + sign * size for edge, size in zip(edges, step, strict=True) for sign in (1, -1)]
        values = [*between, *edges, *beside]
        values = [int(value) if value % 1 == 0 else value for value in values if value >= 0 or found < 0]
        yield from sorted(values, key=lambda value: isinstance(found, int) and not isinstance(value, int))
        return
    stated = (arg for bound in bounds for arg in (bound.listed or bound.test.args[1:]))
    yield from map(to_python, stated)
    if isinstance(found, bool):
        yield not found
    else:
        yield None if found is None else _OTHER_TEXT


def _round_between(low: float, high: float) -> float:
    """Return the number with the fewest digits near the middle."""
    middle = (low + high) / 2
    spelled = (float(f"{middle:.{digits}g}") for digits in range(1, 17))
    return next((value for value in spelled if abs(value - middle) < (high - low) / 4), middle)
