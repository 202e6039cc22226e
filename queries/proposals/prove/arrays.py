"""The language's arithmetic and tests on arrays of doubles, with the same results bit for bit."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....engine.language.functions import NATIVE_LIMIT

Numbers = NDArray[np.float64]
Mask = NDArray[np.bool_]


def _one_by_one(function: Callable[..., float]) -> Callable[..., Numbers]:
    """Apply a function to each element, where numpy's last bit may differ from the C library's."""

    def guarded(*args: float) -> float:
        try:
            return function(*args)
        except (ArithmeticError, ValueError):
            return math.nan

    def apply(first: Any, *rest: Any) -> Numbers:
        if any(map(np.ndim, rest)):
            return np.fromiter(map(guarded, *(a.tolist() for a in np.broadcast_arrays(first, *rest))), float)
        distinct, places = np.unique(first, return_inverse=True)
        return np.array([guarded(each, *rest) for each in distinct.tolist()])[places]

    return apply


_round_to = _one_by_one(lambda value, digits: round(value, int(digits)) if digits % 1 == 0 else math.nan)

# clingo's own operators, which take and give native integers.
OPERATORS: dict[str, Callable[..., Numbers]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": lambda left, right: np.trunc(np.divide(left, right)),
    "\\": np.fmod,
    "||": np.abs,
}
FUNCTIONS: dict[str, Callable[..., Numbers]] = {
    "add": lambda *terms: reduce(np.add, terms),
    "sub": np.subtract,
    "mul": lambda *terms: reduce(np.multiply, terms),
    "div": np.divide,
    "pow": _one_by_one(math.pow),
    "cube_root": _one_by_one(math.cbrt),
    "floor": np.floor,
    "ceil": np.ceil,
    "trunc": np.trunc,
    "round": lambda value, *digits: _round_to(value, *digits) if digits else np.rint(value),
    "abs": np.abs,
    "max": lambda *terms: reduce(np.maximum, terms),
    "min": lambda *terms: reduce(np.minimum, terms),
    "number": np.positive,
    "int": lambda value: np.trunc(np.clip(value, -NATIVE_LIMIT, NATIVE_LIMIT)),
}
TESTS: dict[str, Callable[..., Mask]] = {
    "at_least": np.greater_equal,
    "at_most": np.less_equal,
    "above": np.greater,
    "below": np.less,
    "equal": np.equal,
    "differs": np.not_equal,
    "between": lambda value, low, high: (low <= value) & (value <= high),
    "within": lambda value, bound, gap: np.abs(value - bound) <= gap,
    "close_to": lambda value, bound, share: np.abs(value - bound) / np.maximum(np.abs(bound), 1e-9) <= share,
    "multiple_of": lambda value, unit: (value > 0) & (np.mod(value, unit) == 0),
    "finite": np.isfinite,
}
