"""Numbers that vary with the inputs, and the record of all that a run has asked about them."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

import numpy as np

from ....engine.language.matcher import NATIVE_END, PLAIN, PlainNumbers, Traced, TracedRow
from ....facts.terms import FALSE, TRUE, Term, Value, as_number, number
from . import arrays
from .arrays import Mask, Numbers

Number = int | float
# Beyond this, a double skips whole numbers.
_EXACT_END = 2**53
# Arrays of this length stay in the processor's cache.
_AT_ONCE = 2**15


@dataclass(frozen=True, eq=False)
class Varying:
    """``sample`` is its value in this run. With no ``operands``, it is the input named ``operation``."""

    sample: Number
    is_native: bool
    operation: str
    operands: tuple["Varying | Number", ...] = ()


_Question = tuple[str, tuple[Varying | Number, ...]]


def varies(value: Traced) -> bool:
    return type(value) is Varying or (type(value) is Term and any(map(varies, value.args)))


def sampled(value: Traced) -> Value:
    """Return the value that it has in this run."""
    if type(value) is Varying:
        return int(value.sample) if value.is_native else number(value.sample)
    plain: Value = Term(value.name, tuple(map(sampled, value.args))) if type(value) is Term else value
    return plain


def _operand(value: Traced) -> Varying | Number | None:
    """Return the value as a number, or None where an array of doubles cannot stand for it."""
    if type(value) is Varying:
        return value
    found = None if varies(value) else as_number(value)
    return found if found is not None and abs(found) < _EXACT_END else None


def _formula(value: Varying | Number) -> Hashable:
    return (value.operation, *map(_formula, value.operands)) if isinstance(value, Varying) else value


def _is_native(value: Traced) -> bool:
    return type(value) is int or (type(value) is Varying and value.is_native)


@dataclass(eq=False)
class Trace(PlainNumbers):
    """The questions that one run asked about its numbers, with their answers.

    An operation that arrays lack pins its arguments to their sample, which errs on the safe side.
    """

    _computed: dict[_Question, Varying] = field(default_factory=dict)
    _answers: dict[_Question, bool] = field(default_factory=dict)

    def copy(self) -> "Trace":
        """Return a copy, so that a run can go on from here in more than one way."""
        return Trace(dict(self._computed), dict(self._answers))

    def pinned(self, value: Traced) -> Value:
        if type(value) is Varying:
            self._answers["equal", (value, value.sample)] = True
        elif type(value) is Term:
            for arg in value.args:
                self.pinned(arg)
        return sampled(value)

    def with_digits(self, value: Traced) -> Traced:
        return self.pinned(value) if type(value) is Varying and not value.is_native else value

    def compute(self, name: str, args: TracedRow) -> Traced:
        if not any(map(varies, args)):
            return PLAIN.compute(name, args)
        result = PLAIN.compute(name, tuple(map(sampled, args)))
        if name == "meets" and type(args[0]) is Term:
            name, args = args[0].name, args[0].args
            if result is None:  # no test, whatever its numbers are
                return None
        operands = tuple(each for each in map(_operand, args) if each is not None)
        if result is not None and len(operands) == len(args):
            if name in arrays.TESTS and result in (TRUE, FALSE):
                if name == "multiple_of":  # undecided for a unit of 0, which the array cannot say
                    self._answers["differs", (operands[1], 0)] = True
                self._answers[name, operands] = result == TRUE
                return result
            found, native = as_number(result), type(result) is int
            known = name in arrays.OPERATORS or name in arrays.FUNCTIONS
            if known and found is not None and abs(found) < (NATIVE_END if native else _EXACT_END):
                return self._computed.setdefault((name, operands), Varying(found, native, name, operands))
        for arg in args:
            self.pinned(arg)
        return result

    def same(self, left: Traced, right: Traced) -> bool:
        if left is right:
            return True
        if type(left) is Varying or type(right) is Varying:
            if _is_native(left) != _is_native(right) or as_number(sampled(left)) is None:
                return False
            return as_number(sampled(right)) is not None and self.compute("equal", (left, right)) == TRUE
        if type(left) is Term and type(right) is Term:
            alike = left.name == right.name and len(left.args) == len(right.args)
            return alike and all(map(self.same, left.args, right.args))
        return bool(left == right)

    def before(self, left: Traced, right: Traced) -> bool:
        if type(left) is int and type(right) is int:
            return left < right
        if left is right:
            return False
        if _is_native(left) and _is_native(right):
            return bool(self.compute("below", (left, right)) == TRUE)
        forms = [(x.name, len(x.args)) if type(x) is Term else None for x in map(sampled, (left, right))]
        if forms[0] != forms[1] or forms[0] is None:  # no number has a say
            return PLAIN.before(sampled(left), sampled(right))
        if Varying in (type(left), type(right)):  # exact numbers sort by their digits
            return PLAIN.before(self.pinned(left), self.pinned(right))
        unlike = (pair for pair in zip(left.args, right.args, strict=True) if not self.same(*pair))
        return next((self.before(*pair) for pair in unlike), False)

    @property
    def key(self) -> Hashable:
        """Two traces have the same key if they hold for the same inputs by the same steps."""
        answers = (
            (test, *map(_formula, operands), answer) for (test, operands), answer in self._answers.items()
        )
        return frozenset([*answers, *map(_formula, self._computed.values())])

    def holds_for(self, inputs: Mapping[str, Numbers]) -> Mask:
        """Return which of these inputs would give every question the same answer."""
        length = len(next(iter(inputs.values())))
        with np.errstate(all="ignore"):
            masks = [
                self._holds_for({name: values[start : start + _AT_ONCE] for name, values in inputs.items()})
                for start in range(0, length, _AT_ONCE)
            ]
        return np.concatenate(masks) if masks else np.zeros(0, bool)

    def _holds_for(self, inputs: Mapping[str, Numbers]) -> Mask:
        batch = _Batch(inputs)
        for (test, operands), answer in self._answers.items():
            given = arrays.TESTS[test](*map(batch.values, operands))
            if not batch.keep(given if answer else ~given):
                break
        else:
            for each in self._computed.values():  # one with no result would drop its rule
                batch.values(each)
        return batch.kept()


class _Batch:
    """Some inputs, and what varies with them. Once most are ruled out, the arrays are cut down."""

    def __init__(self, inputs: Mapping[str, Numbers]) -> None:
        self._known: dict[Varying | str, Numbers] = {**inputs}  # type: ignore[dict-item]
        self._length = len(next(iter(inputs.values())))
        self._places, self._mask = np.arange(self._length), np.ones(self._length, bool)

    def values(self, of: Varying | Number) -> Numbers | float:
        if not isinstance(of, Varying):
            return float(of)
        if not of.operands:
            return self._known[of.operation]
        if of not in self._known:
            operation = arrays.OPERATORS.get(of.operation) or arrays.FUNCTIONS[of.operation]
            self._known[of] = operation(*map(self.values, of.operands))
            self._mask &= np.abs(self._known[of]) < (NATIVE_END if of.is_native else _EXACT_END)
        return self._known[of]

    def keep(self, these: Mask) -> bool:
        """Rule out the other inputs, and return whether any is left."""
        mask = self._mask & these
        left = np.count_nonzero(mask)
        if left < len(mask) / 2:
            self._known = {key: values[mask] for key, values in self._known.items()}
            self._places, mask = self._places[mask], mask[mask]
        self._mask = mask
        return bool(left)

    def kept(self) -> Mask:
        mask = np.zeros(self._length, bool)
        mask[self._places[self._mask]] = True
        return mask
