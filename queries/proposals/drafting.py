"""The rules, values and cases that `policy new` drafts on request."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import Template
from typing import Any

from ...engine import PolicyError
from ...engine.language.parts import Part
from ...engine.language.statements import definition
from ...engine.policy.catalog import SHIPPED
from ...engine.policy.in_effect import Policy
from ...engine.policy.redefinition import definers
from ...facts import edits
from ...facts.kinds import KIND_OF, SYSTEM_KINDS
from ...facts.spelling import did_you_mean
from ..drafts.known_keys import AS_SPELT, fields_to_edit
from .cases import shipped_example
from .diff.thresholds import is_number, typed_number
from .inheritance import fingerprint, parts_named

TEMPLATES = SHIPPED / "templates"
# A sound submission may lack these, so a rule about a key does not ask for the file.
_OPTIONAL = ("accuracy", "power")
_SIDES = {"at_least": ("too_low", -1), "at_most": ("too_high", 1)}


@dataclass
class DraftedChange:
    """Each of ``cases`` lists ways to show one thing. The first that does is written."""

    about: str
    rules: str
    cases: list[list[dict[str, Any]]]
    catalog: dict[str, Any] = field(default_factory=dict)
    based_on: dict[str, str | None] = field(default_factory=dict)


def slug_of(text: str) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")
    return slug if slug[:1].isalpha() else f"policy-{slug}".strip("-")


class FieldRule:
    """A rule about the field ``FILE:KEY``. Its cases edit the passing example."""

    def __init__(self, parent: Policy, rule_id: str, target: str, clause: str) -> None:
        file, _, key = map(str.strip, target.removesuffix(AS_SPELT).partition(":"))
        if not key:
            raise PolicyError(f"{target}: a field is named as FILE:KEY, such as point.yaml:kv_cache_dtype")
        if file not in KIND_OF:
            hint = did_you_mean(file, KIND_OF) or f"; the files are {', '.join(KIND_OF)}"
            raise PolicyError(f"{target}: rules read no file {file}{hint}")
        if not re.fullmatch(r"[\w/-]+(\.[\w/-]+)*", key):
            raise PolicyError(f"{target}: a key here is names of letters, digits, _, - and /, joined by dots")
        name = rule_id.replace("-", "_")
        if rule_id in parent.homes or name in parent.parts:
            raise PolicyError(f"the parent has a rule or a part {rule_id} already; choose another name")
        example = shipped_example("passing")
        path, _ = fields_to_edit(example, f"{file}:{key}" + AS_SPELT * target.endswith(AS_SPELT), 0, parent)[
            0
        ]
        self._id, self._target, self._stated = rule_id, f"{file}:{key}", edits.stated_at(example, path, key)
        per = "system" if KIND_OF[file] in SYSTEM_KINDS else "point"
        self._words = {"id": rule_id, "name": name, "file": file, "key": key, "kind": KIND_OF[file]}
        self._words |= {"per": per, "Subject": per.title(), "clause": " ".join(clause.split())}

    def required(self) -> DraftedChange:
        # A file's model takes only a value of the key's own kind.
        values: tuple[object, ...] = ("stated", 1, True, {"stated": 1}, [])
        samples = [{}, *({"set": {self._target: each}} for each in values)]
        removals: list[dict[str, Any]] = [{}, {"unset": [self._target]}, {"set": {self._target: ""}}]
        cases = [self._cases("is given", samples, "pass"), self._cases("is not given", removals, "error")]
        return DraftedChange(
            "Each {file} gives {key}.".format(**self._words), self._text("require.lp"), cases
        )

    def bounded(self, at_least: str | None, at_most: str | None) -> DraftedChange:
        typed = zip(_SIDES, (at_least, at_most), strict=True)
        bounds = {
            test: typed_number(f"--{test.replace('_', '-')}", text)
            for test, text in typed
            if text is not None
        }
        if bounds.get("at_least", -math.inf) > bounds.get("at_most", math.inf):
            raise PolicyError(f"--at-least {at_least} is above --at-most {at_most}, so nothing would pass")
        if self._stated not in (None, edits.REMOVED) and not is_number(self._stated):
            raise PolicyError(f"{self._target} is no number, so it cannot be bounded")
        where = "{key} in {file}".format(**self._words)
        limits = " and ".join(f"{test.replace('_', ' ')} {bound}" for test, bound in bounds.items())
        draft = DraftedChange(f"{where} is {limits}.", self._text("bound.lp"), [])
        for test, bound in bounds.items():
            (check, outward), limit = _SIDES[test], test.replace("_", " ")
            words = self._words | {"test": test, "check": check, "limit": limit}
            draft.rules += fill("bound_check.lp", words)
            entry = {"about": f"{where} is {limit} this.", "clause": words["clause"], "value": bound}
            draft.catalog[f"{words['name']}_{test}"] = entry
            # A key that takes whole numbers alone cannot be at a bound that is a fraction.
            within = [bound, math.ceil(bound) if outward < 0 else math.floor(bound)]
            beyond = [within[1] + outward, bound + outward * abs(bound) / 10]
            for said, values, expected in (("meets", within, "pass"), ("misses", beyond, "error")):
                ways = [{"set": {self._target: each}} for each in values]
                draft.cases.append(self._cases(f"just {said} the bound of {limit} {bound}", ways, expected))
        return draft

    def _text(self, template: str) -> str:
        optional = ["optional_file.lp"] if self._words["kind"] in _OPTIONAL else []
        return "".join(fill(each, self._words) for each in (template, *optional))

    def _cases(self, said: str, ways: list[dict[str, Any]], expected: str) -> list[dict[str, Any]]:
        return [{"name": f"{self._target} {said}", **way, "expect": {self._id: expected}} for way in ways]


def fill(template: str, words: dict[str, str]) -> str:
    return Template((TEMPLATES / template).read_text("utf-8")).substitute(words)


def replacement(parent: Policy, part_name: str, name: str) -> DraftedChange:
    """Return a copy of one part of the parent, or of one predicate's definition."""
    parts = parts_named(parent, name)
    text = "\n".join(map(_copy_of_part, parts)) or "".join(_copy_of_definition(parent, part_name, name))
    cases = [[{"name": "the example is judged as before", "passed": each} for each in (True, False)]]
    based_on = {name: fingerprint(parent, name, is_part=bool(parts))}
    return DraftedChange(f"{name} is defined anew.", text, cases, based_on=based_on)


def _copy_of_part(part: Part) -> str:
    lines = part.text.split("\n")
    for each in (part, *part.pieces.values()):
        lines[each.line - part.line] = f"#program {each.name}.{lines[each.line - part.line]}"
    return "\n".join(lines)


def _copy_of_definition(parent: Policy, part_name: str, predicate: str) -> Iterator[str]:
    yield f"#program {part_name}.\n%! replaces {predicate}\n"
    parts = definers(parent.parts.values(), predicate)
    if len({part.layer for part in parts}) > 1:
        names = ", ".join(part.name for part in parts)
        raise PolicyError(f"{predicate} is defined in several layers; replace one of its parts: {names}")
    for part in parts:
        yield from (f"{part.text[start:end]}\n" for start, end, _ in definition(part.text, predicate))
