"""What may stand at each key of a file. Each field is validated alone, so a bad one costs only itself.

The pydantic models in facts/models/ are the source; shapes.json is their exported form.
"""

import json
import math
import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

TABLE = Path(__file__).with_name("shapes.json")

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a finite number",
    "string": "text",
    "bool": "true or false",
}
_TYPES = {"str": (str,), "int": (int,), "float": (int, float), "bool": (bool,), "literal": (str,)}
_PLAINLY_MET: dict[str, Callable[[Any, Any], bool]] = {
    "strict": lambda value, _: True,
    "ge": lambda value, least: value >= least,
    "gt": lambda value, bound: value > bound,
    "le": lambda value, most: value <= most,
    "min_length": lambda value, least: value.isascii() and len(value) >= least,
    "allow_inf_nan": lambda value, _: math.isfinite(value),
    "expected": lambda value, choices: value in choices,
}


class Mistyped(Exception):
    """The message completes a sentence that starts with the field's name."""


class Shape:
    """A model's fields, a list's items, a mapping's values, a scalar, or a choice among these."""

    def __init__(self, entry: Mapping[str, Any]) -> None:
        model: Any = _table()[entry["model"]] if "model" in entry else {"closed": False, "fields": {}}
        self.nullable: bool = entry.get("nullable", False)
        self.closed: bool = model["closed"]
        self.fields = {name: _shape(inner) for name, inner in model["fields"].items()}
        self.required = {name for name, inner in model["fields"].items() if "required" in inner}
        self.items = _shape(entry["items"]) if "items" in entry else None
        self.values = _shape(entry["values"]) if "values" in entry else None
        self._schema: Any = entry.get("scalar")
        options = self._schema.get("choices", [self._schema]) if self._schema else []
        self._by_type = {kind: option for option in options for kind in _TYPES.get(option["type"], ())}

    def takes(self, container: object) -> bool:
        return bool(self.items if isinstance(container, list) else self.fields or self.values)

    @property
    def types(self) -> list[type]:
        """The types of the values that it takes. An empty list stands for any type."""
        containers = {dict: self.fields or self.values, list: self.items}
        return [*self._by_type, *(kind for kind, inner in containers.items() if inner)]

    def at(self, key: str, named: bool = False) -> "Shape | None":
        """Return the shape at a dotted key. If ``named`` is set, a model must name that very key."""
        first, _, rest = key.partition(".")
        if not key:
            return self
        if first in self.fields:
            return self.fields[first].at(rest, named)
        return self.values if not named and self.values and self.values.types and not rest else None

    def is_plain(self, value: object) -> bool:
        """Whether a value is surely right as it stands. All others are for pydantic to judge."""
        option = self._by_type.get(type(value))
        if option is None or len(option) == 1:
            return option is not None
        bounds = (item for item in option.items() if item[0] != "type")
        return all(name in _PLAINLY_MET and _PLAINLY_MET[name](value, bound) for name, bound in bounds)

    def validate(self, value: object) -> object:
        """Return the value as the field's type reads it: ``"8"`` is 8 where a number belongs."""
        if self._schema is None:
            containers = {"a mapping": self.fields or self.values, "a list": self.items}
            wanted = " or ".join(name for name, shape in containers.items() if shape)
            raise Mistyped(f"must be {wanted}, but is {_show(value)}")
        from pydantic_core import ValidationError  # slow to import, and well-formed files never need it

        try:
            return self._validator.validate_python(value)
        except ValidationError as error:
            raise Mistyped(_cause(error.errors()[0], value)) from error

    @cached_property
    def _validator(self) -> Any:
        from pydantic_core import SchemaValidator

        return SchemaValidator(self._schema)


ANYTHING = Shape({"nullable": True})


@cache
def shape_of(model: str) -> Shape:
    """Return the shape of a class in facts/models/, by its name."""
    return Shape({"model": model})


def _shape(entry: Mapping[str, Any]) -> Shape:
    return ANYTHING if "anything" in entry else Shape(entry)


@cache
def _table() -> Any:
    return json.loads(TABLE.read_bytes())


def _cause(first: Mapping[str, Any], value: object) -> str:
    context = first.get("ctx", {})
    match first["type"]:
        case "greater_than_equal":
            wanted = f"{context['ge']:g} or more"
        case "greater_than":
            wanted = f"more than {context['gt']:g}"
        case "less_than_equal":
            wanted = f"{context['le']:g} or less"
        case "less_than":
            wanted = f"less than {context['lt']:g}"
        case "string_too_short":
            length = context["min_length"]
            wanted = "filled in" if length == 1 else f"at least {length} characters long"
        case "literal_error":
            wanted = context["expected"]
        case other:
            wanted = _EXPECTED.get(other.partition("_")[0], "of another type")
    return f"must be {wanted}, but is {_show(value)}{_hint(wanted, value)}"


def _hint(wanted: str, value: object) -> str:
    if wanted == _EXPECTED["string"] and not isinstance(value, dict | list | None):
        return " (put it in quotes)"
    if wanted == _EXPECTED["int"] and isinstance(value, str):
        if re.fullmatch(r"[0-9.]+[eE][-+]?[0-9]+", value):
            return " (an exponent is read as text here: write all the digits)"
        if value.isdigit():
            return " (leave out the quotes)"
    return ""


def _show(value: object) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    plain = isinstance(value, str | int | float | None)
    text = json.dumps(value, ensure_ascii=False) if plain else str(value)
    return text if len(text) <= 60 else text[:59] + "…"
