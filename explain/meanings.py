"""The line of wording that a policy gives a predicate."""

import re
from collections import defaultdict

from ..engine.language.matcher import ANY, is_ground
from ..engine.language.parts import PLACEHOLDER, SILENT, Meaning
from ..engine.wording import Wording
from ..facts.terms import Term, Value, parse

_SPACE = re.compile(r'("(?:[^"\\]|\\.)*")|\s+')


class Meanings:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._by_name: dict[tuple[str, bool], list[Meaning]] = defaultdict(list)
        for part in wording.policy.parts.values():
            for meaning in part.meanings:
                self._by_name[meaning.name, meaning.holds].append(meaning)

    def predicates(self) -> set[str]:
        return {name for (name, holds), found in self._by_name.items() if holds and found[0].text != SILENT}

    def text(self, atom: Term, holds: bool = True) -> str | None:
        """Return the first wording that fits and whose placeholders are all known."""
        for meaning in self._by_name.get((atom.name, holds), ()):
            if not meaning.pattern:
                return meaning.text
            pattern = parse(_SPACE.sub(lambda match: match[1] or "", meaning.pattern))
            values: dict[str, Value] = {}
            if _bind(pattern, atom, values, holds):
                names = [match[1] for match in PLACEHOLDER.finditer(meaning.text)]
                if all(name in values and is_ground(values[name]) for name in names):
                    return self._wording.fill(meaning.text, values)
        return None


def _bind(pattern: Value, value: Value, values: dict[str, Value], holds: bool) -> bool:
    if pattern == ANY:
        # "There is none at all" must not be said of an atom that is absent for one value only.
        return holds or not is_ground(value)
    if not isinstance(pattern, Term):
        return pattern == value
    if pattern.name[:1].isupper():
        return values.setdefault(pattern.name, value) == value
    return (
        isinstance(value, Term)
        and (pattern.name, len(pattern.args)) == (value.name, len(value.args))
        and all(_bind(p, v, values, holds) for p, v in zip(pattern.args, value.args, strict=True))
    )
