"""The ``@`` functions that rules may call. They know no policy.

Whole numbers are exact at any size. Fractions are IEEE doubles, as they are in the files and in the
official checker, so a value on a boundary falls on the same side in both. A function with no
sensible result gives none, and the rule that called it derives nothing.
"""

import json
import math
import operator
import re
import struct
from collections.abc import Callable
from datetime import date
from functools import lru_cache, reduce

from ...facts.terms import FALSE, TRUE, Term, Value, as_number, number
from ..errors import PolicyError

Number = int | float
UNDECIDED = Term("undecided")
# Native integers stop here, which leaves room to add a margin within 32 bits.
NATIVE_LIMIT = 10**9


def _number(value: Value) -> Number:
    found = as_number(value)
    if found is None:
        raise TypeError(value)
    return found


def _comparable(value: Value) -> Number:
    found = _number(value)
    if found != found:
        raise ValueError("NaN has no order")
    return found


def _text(value: Value) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _arithmetic(operation: Callable[..., Number]) -> Callable[..., Value]:
    return lambda *values: number(operation(*map(_number, values)))


def _comparison(operation: Callable[..., bool]) -> Callable[..., bool]:
    return lambda *values: operation(*map(_comparable, values))


def _close_to(value: Number, bound: Number, share: Number) -> bool:
    if math.isinf(bound):
        raise ValueError("no distance is a share of infinity")
    return abs(value - bound) / max(abs(bound), 1e-9) <= share


def _equal(left: Value, right: Value) -> bool:
    if as_number(left) is not None and as_number(right) is not None:
        return _comparable(left) == _comparable(right)
    return left == right


def _to_number(value: Value) -> Value:
    if value in (TRUE, FALSE):
        return number(int(value == TRUE))
    if isinstance(value, str):
        return number(int(value) if value.strip().isdecimal() else float(value))
    return number(_number(value))


def _to_int(value: Value) -> int:
    return int(max(-NATIVE_LIMIT, min(NATIVE_LIMIT, _comparable(value))))


def _order(value: Value) -> str:
    (bits,) = struct.unpack(">Q", struct.pack(">d", _comparable(value)))
    return f"{bits ^ (2**64 - 1 if bits >> 63 else 2**63):016x}"


def _capture(text: Value, pattern: Value) -> Value:
    match = re.search(_text(pattern), _text(text))
    if match is None or match[min(1, match.re.groups)] is None:
        raise ValueError(text)
    return match[min(1, match.re.groups)]


def _likeness(text: Value, other: Value) -> int:
    from difflib import SequenceMatcher  # few policies need it

    return round(100 * SequenceMatcher(None, _text(text), _text(other)).ratio())


def _day(text: Value) -> int:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", _text(text)):
        raise ValueError(text)
    return date.fromisoformat(_text(text)).toordinal()


def _same_json(left: Value, right: Value) -> bool:
    return bool(json.loads(_text(left)) == json.loads(_text(right)))


def _identical_json(left: Value, right: Value) -> bool:
    spelled = {json.dumps(json.loads(_text(side)), sort_keys=True, allow_nan=False) for side in (left, right)}
    return len(spelled) == 1


def _meets(test: Value) -> Value:
    if not isinstance(test, Term) or test.name not in TESTS:
        raise ValueError(test)
    try:
        return TRUE if TESTS[test.name][0](*test.args) else FALSE
    except (TypeError, ValueError, ArithmeticError):
        return UNDECIDED
    except re.error as error:
        raise _bad_pattern(error) from error


def _bad_pattern(error: re.error) -> PolicyError:
    return PolicyError(f"the policy's pattern {error.pattern!r} is no regular expression: {error.msg}")


# Each entry: the function, and how it reads with its arguments filled in.
TESTS: dict[str, tuple[Callable[..., bool], str]] = {
    "at_least": (_comparison(operator.ge), "{0} is at least {1}"),
    "at_most": (_comparison(operator.le), "{0} is at most {1}"),
    "above": (_comparison(operator.gt), "{0} is above {1}"),
    "below": (_comparison(operator.lt), "{0} is below {1}"),
    "between": (_comparison(lambda value, low, high: low <= value <= high), "{0} is within {1}–{2}"),
    "within": (_comparison(lambda value, bound, gap: abs(value - bound) <= gap), "{0} is within {2} of {1}"),
    "close_to": (_comparison(_close_to), "{0} is within {2:percent} of {1}"),
    "multiple_of": (
        _comparison(lambda value, unit: value > 0 and value % unit == 0),
        "{0} is a positive multiple of {1}",
    ),
    "finite": (lambda value: math.isfinite(_number(value)), "{0} is a finite number"),
    "equal": (_equal, "{0} is equal to {1}"),
    "differs": (lambda left, right: not _equal(left, right), "{0} is different from {1}"),
    "matches": (
        lambda text, pattern: re.search(_text(pattern), _text(text)) is not None,
        "{0} is of the form {1}",
    ),
    "same_json": (_same_json, "{0} is the same JSON as {1}"),
    "identical_json": (_identical_json, "{0} is the same JSON as {1}, type for type"),
}

FUNCTIONS: dict[str, tuple[Callable[..., Value], str]] = {
    "add": (_arithmetic(lambda *terms: reduce(operator.add, terms)), "{0} + {1}"),
    "sub": (_arithmetic(operator.sub), "{0} − {1}"),
    "mul": (_arithmetic(lambda *terms: reduce(operator.mul, terms)), "{0} × {1}"),
    "div": (_arithmetic(operator.truediv), "{0} ÷ {1}"),
    "pow": (_arithmetic(math.pow), "{0}^{1}"),
    "cube_root": (_arithmetic(math.cbrt), "∛({0})"),
    "floor": (_arithmetic(math.floor), "⌊{0}⌋"),
    "ceil": (_arithmetic(math.ceil), "⌈{0}⌉"),
    "trunc": (_arithmetic(math.trunc), "{0}"),
    "round": (_arithmetic(round), "round({0})"),
    "abs": (_arithmetic(abs), "|{0}|"),
    "max": (_arithmetic(max), "max({0}, {1})"),
    "min": (_arithmetic(min), "min({0}, {1})"),
    "number": (_to_number, "{0}"),
    "int": (_to_int, "{0}"),
    "order": (_order, "{0}"),
    "lower": (lambda text: _text(text).lower(), "{0}"),
    "strip": (lambda text: _text(text).strip(), "{0}"),
    "length": (lambda text: len(_text(text)), "the length of {0}"),
    "concat": (lambda *texts: "".join(map(_text, texts)), "{0}{1}"),
    "capture": (_capture, "{0}"),
    "replace": (lambda text, pattern, new: re.sub(_text(pattern), _text(new), _text(text)), "{0}"),
    "likeness": (_likeness, "how like {1} is {0}"),
    "day": (_day, "{0}"),
    "date": (lambda day: date.fromordinal(_to_int(day)).isoformat(), "{0}"),
    "meets": (_meets, "{0}"),
}


@lru_cache(maxsize=65536)
def call(name: str, args: tuple[Value, ...]) -> Value | None:
    """The result of ``@name(args)``, or None where it has none."""
    if name in TESTS:
        verdict = _meets(Term(name, args))
        return None if verdict == UNDECIDED else verdict
    try:
        return FUNCTIONS[name][0](*args)
    except (TypeError, ValueError, ArithmeticError):
        return None
    except re.error as error:
        raise _bad_pattern(error) from error
