"""The arithmetic behind a derived number, with its inputs filled in."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..engine.language.clauses import Comparison, Compound, Computed, Pattern, Variable
from ..engine.language.functions import FUNCTIONS
from ..engine.language.matcher import substitute
from ..engine.wording import Wording
from ..facts.terms import Term, as_number
from .derivation import Derivation, Proof
from .leaves import as_duration

_SUM, _PRODUCT, _ATOMIC = 1, 2, 3
# The sign, how tightly it binds, and the operand that changes nothing.
_INFIX = {
    "+": (" + ", _SUM, "0"),
    "-": (" − ", _SUM, "0"),
    "*": (" × ", _PRODUCT, "1"),
    "/": (" ÷ ", _PRODUCT, "1"),
}
_OPERATOR_OF = {"add": "+", "sub": "-", "mul": "*", "div": "/"}
_COMMUTES = (" + ", " × ")
_LONGEST = 100


class Expression(NamedTuple):
    text: str
    binds: int = _ATOMIC
    computed: bool = False
    is_duration: bool = False


class Arithmetic:
    """A value from a step that is not shown is replaced by that step's own arithmetic."""

    def __init__(self, derivation: Derivation, wording: Wording, is_shown: Callable[[Term], bool]) -> None:
        self._derivation = derivation
        self._wording = wording
        self._is_shown = is_shown

    def of(self, proof: Proof, text: str) -> str | None:
        """Return ``26 = round(…)`` for each number in a step's text that the step itself computed."""
        if proof.clause is None:
            return None
        equations: dict[str, None] = {}
        for pattern in _numbers(proof.clause.head, proof):
            shown = self._wording.show(substitute(pattern, proof.binding))
            found = self._expression(pattern, proof)
            is_in_text = re.search(rf" {re.escape(shown)}(%|,? |$)", text)
            if is_in_text and found.computed and len(found.text) <= _LONGEST:
                equations[f"{shown} = {found.text}"] = None
        return "; ".join(equations) or None

    def _expression(self, pattern: Pattern, proof: Proof) -> Expression:
        value = substitute(pattern, proof.binding)
        if as_number(value) is not None:
            if isinstance(pattern, Computed):
                return self._computed(pattern, proof)
            if isinstance(pattern, Variable) and (source := self._source(pattern, proof)):
                return source
        return Expression(self._wording.show(value))

    def _source(self, variable: Variable, proof: Proof) -> Expression | None:
        assert proof.clause is not None
        for literal in proof.clause.body:
            match literal:
                case Comparison("=", left, Computed() as computed) if left == variable:
                    return self._expression(computed, proof)
        for premise in proof.premises:
            args = premise.literal.pattern.args
            if variable in args and not premise.literal.negated and premise.within is None:
                if duration := as_duration(premise.atom):
                    return Expression(duration, is_duration=True)
                inner = self._derivation.why(premise.atom)
                if inner.clause is not None and not self._is_shown(premise.atom):
                    return self._expression(inner.clause.head.args[args.index(variable)], inner)
                break
        return None

    def _computed(self, pattern: Computed, proof: Proof) -> Expression:
        operands = [self._expression(arg, proof) for arg in pattern.args]
        if operands[0].is_duration and pattern.name == "div":
            return operands[0]  # a change of unit, which the text has made already
        if infix := _INFIX.get(_OPERATOR_OF.get(pattern.name, pattern.name)):
            return _infix(operands, *infix)
        template = FUNCTIONS[pattern.name][1] if pattern.name in FUNCTIONS else ""
        result, first = (substitute(each, proof.binding) for each in (pattern, pattern.args[0]))
        if as_number(first) is None or not template:
            return Expression(self._wording.show(result))
        if template == "{0}" or result == first:
            return operands[0]
        texts = [_bracketed(operand, _ATOMIC) if "^" in template else operand.text for operand in operands]
        return Expression(template.format(*texts), computed=True)


def _numbers(pattern: Pattern, proof: Proof) -> list[Pattern]:
    if as_number(substitute(pattern, proof.binding)) is not None:
        return [pattern]
    args = pattern.args if isinstance(pattern, Compound) else ()
    return [inner for arg in args for inner in _numbers(arg, proof)]


def _bracketed(operand: Expression, needs: int) -> str:
    return f"({operand.text})" if operand.binds < needs else operand.text


def _infix(operands: list[Expression], sign: str, binds: int, neutral: str) -> Expression:
    commutes = sign in _COMMUTES
    if sign == " × " and any(operand.text == "0" and not operand.computed for operand in operands[1:]):
        return Expression("0")
    kept = [each for index, each in enumerate(operands) if each.text != neutral or not (commutes or index)]
    if len(kept) < 2:
        return kept[0] if kept else operands[0]
    texts = [_bracketed(each, binds + int(index > 0 and not commutes)) for index, each in enumerate(kept)]
    return Expression(sign.join(texts), binds, computed=True)
