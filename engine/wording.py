"""Terms as words: the placeholders in a rule's messages, filled in for a reader."""

import json
import math
import re
from collections.abc import Iterable, Mapping

from ..facts.places import Place, place_of
from ..facts.quoting import quoted, with_spaces_shown
from ..facts.submission import ROOT, Submission, name_of, short_name
from ..facts.terms import Term, Value, as_number
from .language.functions import TESTS
from .language.parts import PLACEHOLDER
from .policy.catalog import rows
from .policy.in_effect import Policy

_COUNTED = re.compile(r"\{(\w+)\} (\w+)\(s\)")
_LONGEST_SHOWN = 122


def show_number(value: int | float, digits: int = 6) -> str:
    """Six significant digits, and no exponent at everyday sizes. A seed keeps every digit."""
    if isinstance(value, int):
        return f"{value:,}" if 10**5 <= abs(value) < 10**15 else str(value)
    if not math.isfinite(value):
        return json.dumps(value)
    if abs(value) >= 10**5:
        return f"{value:,.{max(0, digits - 9)}f}"
    return f"{value:.{digits}g}"


def margin_of(test: Value) -> float | None:
    """How far a value is inside its bound; negative when it is outside."""
    if not isinstance(test, Term):
        return None
    numbers = [found for arg in test.args if (found := as_number(arg)) is not None]
    if len(numbers) != len(test.args) or not all(abs(found) < 1e300 for found in numbers):
        return None
    match test.name, numbers:
        case "at_least" | "above", [found, bound]:
            return found - bound
        case "at_most" | "below", [found, bound]:
            return bound - found
        case "between", [found, low, high]:
            return min(found - low, high - found)
        case "within", [found, bound, gap]:
            return gap - abs(found - bound)
        case "close_to", [found, bound, share]:
            return share * abs(bound) - abs(found - bound)
    return None


class Wording:
    """Paths are shown from the curve down where a submission holds only one."""

    def __init__(self, policy: Policy, submission: Submission) -> None:
        self.policy = policy
        self.submission = submission
        curves = submission.curves
        self._prefixes = [f"{curves[0]}/", f"{submission.systems[0]}/"] if len(curves) == 1 else []

    def path(self, path: str) -> str:
        return "/".join(map(with_spaces_shown, self._path(path).split("/")))

    def _path(self, path: str) -> str:
        if self.submission.origins:
            return self.submission.origin(path)
        if path == ROOT:
            return "the submission"
        if path in self.submission.curves:
            return short_name(path)
        inside = (path.removeprefix(prefix) for prefix in self._prefixes if path.startswith(prefix))
        return next(inside, short_name(path))

    def place(self, place: Place) -> str:
        path, line = place.source(self.submission) or (self.path(place.path), place.line(self.submission))
        return path + (f":{line}" if line else "")

    def fill(self, template: str, values: Mapping[str, Value | float], digits: int = 6) -> str:
        """A placeholder may name a style: ``{Region:name}``, ``{Value:quoted}``, ``{Share:percent}``."""

        def filled(match: re.Match[str]) -> str:
            if match[1] not in values:
                return match[0]
            style = match[2] or ("quoted" if match[1] in ("found", "bound") or match[1].isdigit() else "")
            texts = (value for value in values.values() if isinstance(value, str))
            return self.show(values[match[1]], style, digits, texts)

        def counted(match: re.Match[str]) -> str:
            is_one = match[1] in values and self.show(values[match[1]]) == "1"
            return f"{{{match[1]}}} {match[2]}{'' if is_one else 's'}"

        return PLACEHOLDER.sub(filled, _COUNTED.sub(counted, template))

    def show(self, value: Value | float, style: str = "", digits: int = 6, beside: Iterable[str] = ()) -> str:
        found = value if isinstance(value, float) else as_number(value)
        if found is not None:
            if style == "percent":
                return f"{show_number(found * 100, 4)}%"
            return str(found) if style == "plain" else show_number(found, digits)
        if isinstance(value, str):
            return self._text(value, style, beside)
        assert isinstance(value, Term)
        if (place := place_of(value)) is not None:
            return (place.field or name_of(place.path)) if style == "key" else self.place(place)
        if value.name in ("map", "list") and value.args:
            return "a mapping" if value.name == "map" else f"a list of {value.args[0]}"
        name = self.policy.words.get(value.name, value.name.replace("_", " "))
        return " ".join([name, *(self.show(arg, style) for arg in value.args)]).strip()

    def _text(self, text: str, style: str, beside: Iterable[str]) -> str:
        if style == "name" and text in self.policy.words:
            return self.policy.words[text]
        if style == "quoted":
            return quoted(text, _LONGEST_SHOWN, beside)
        if text.startswith("results/") or text == ROOT:
            return self.path(text)
        # With one space, a policy joins a clause to a message.
        return " " * text.startswith(" ") + with_spaces_shown(text.removeprefix(" "))

    def choices(self, entry_name: Value) -> str:
        entry = self.policy.catalog.get(str(entry_name))
        return ", ".join(dict.fromkeys(self.show(row[1]) for row in rows(entry))) if entry else ""

    def test_values(self, test: Value) -> dict[str, Value | float]:
        """What a message may say of its comparison."""
        if not isinstance(test, Term):
            return {}
        names = ("found", "low", "high") if test.name == "between" else ("found", "bound", "tolerance")
        values: dict[str, Value | float] = dict(zip(names, test.args, strict=False))
        if test.name == "listed":
            values["choices"] = self.choices(test.args[1])
        if (margin := margin_of(test)) is not None:
            values["margin"] = abs(margin) if isinstance(margin, int) else float(f"{abs(margin):.6g}")
        return values

    def test(self, test: Value, met: bool) -> str | None:
        """A comparison as a sentence, with its margin."""
        if not isinstance(test, Term) or not test.args:
            return None
        if test.name == "listed":
            text = f"{self.show(test.args[0], 'quoted')} is one of {self.choices(test.args[1])}"
        elif test.name in TESTS:
            arguments = {str(index): arg for index, arg in enumerate(test.args)}
            text = self.fill(TESTS[test.name][1], arguments, 6 if met else digits_to_tell_apart(test))
        else:
            return None
        margin = self.test_values(test).get("margin")
        if not met:
            before, _, after = text.rpartition(" is ")
            return f"{before} is not {after}" + (f", by {self.show(margin)}" if margin else "")
        if margin is None or test.name in ("above", "below"):
            return text
        return f"{text}, with {self.show(margin) if margin else 'nothing'} to spare"


def misses_by_rounding(test: Value) -> bool:
    """Say whether a value is off its bound only after the twelfth digit."""
    margin = margin_of(test)
    if not isinstance(margin, float) or not isinstance(test, Term):
        return False
    return 0 < -margin < 1e-12 * abs(as_number(test.args[0]) or 0)


def digits_to_tell_apart(test: Value) -> int:
    """Return enough digits to show that a value misses its bound, unless only rounding parts the two."""
    if misses_by_rounding(test):
        return 6
    arguments = test.args if isinstance(test, Term) else ()
    numbers = {found for arg in arguments if (found := as_number(arg)) is not None}
    enough = (
        digits for digits in range(6, 18) if len({show_number(n, digits) for n in numbers}) == len(numbers)
    )
    return next(enough, 17)
