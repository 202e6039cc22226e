"""Whether a catalog value is fit for use: of the kind that the contract or its parent's value gives it."""

from contextlib import suppress
from typing import Any, Literal, NotRequired, get_args, get_origin, is_typeddict

from ..errors import PolicyError
from ..language.functions import NATIVE_LIMIT

_KINDS = {
    bool: "true or false",
    int: "a number",
    float: "a number",
    list: "a list",
    dict: "a mapping",
    str: "text",
}


def checked(where: str, value: Any, inherited: Any, declared: Any, numbers: str) -> Any:
    """Return the value, with any number that YAML read as text put right. Raise if it is unfit.

    A value of another kind would quietly switch off the rules that read it. ``declared`` is its type in the
    contract, or ``Any``. ``numbers`` is as in ``Entry``.
    """
    wanted = _kind_of_type(declared) or _kind_of(inherited)
    if wanted == "a number" and isinstance(value, str):
        with suppress(ValueError):
            value = int(value) if value.isdecimal() else float(value)  # YAML reads 1e3 as text
    if wanted and (_kind_of(value) != wanted or value != value):
        raise PolicyError(f"{where} must be {wanted}, but is {value!r}")
    if get_origin(declared) is Literal and value not in get_args(declared):
        raise PolicyError(f"{where} must be one of {', '.join(get_args(declared))}, but is {value!r}")
    if isinstance(value, dict):
        return _checked_mapping(where, value, inherited or {}, declared, numbers)
    if isinstance(value, list):
        alike = inherited and len(set(map(_kind_of, inherited))) == 1
        # Records in a list need not be alike in their fields.
        sample = None if not alike else {} if isinstance(inherited[0], dict) else inherited[0]
        inner = _type_inside(declared)
        return [checked(f"{where}.{at}", item, sample, inner, numbers) for at, item in enumerate(value)]
    if _kind_of(value) == "a number":
        if (numbers == "whole" or declared is int) and not (
            0 <= value <= NATIVE_LIMIT and value == int(value)
        ):
            raise PolicyError(f"{where} must be a whole number within 0–{NATIVE_LIMIT:,}, but is {value}")
        if numbers != "any" and value < 0:
            raise PolicyError(f"{where} must be 0 or more, but is {value}")
    return value


def _checked_mapping(
    where: str, value: dict[Any, Any], inherited: dict[Any, Any], declared: Any, numbers: str
) -> dict[Any, Any]:
    fields = declared.__annotations__ if is_typeddict(declared) else {}
    for key in fields:
        if key in declared.__required_keys__ and value.get(key) is None:
            raise PolicyError(f"{where} must give {key}, which endpoints-lint itself reads")
    if declared is not Any and (odd := [key for key in value if not isinstance(key, str)]):
        raise PolicyError(f"{where}: the key {odd[0]} must be text; put it in quotes")
    types = {
        key: _type_inside(kind) if get_origin(kind) is NotRequired else kind for key, kind in fields.items()
    }
    return {
        key: checked(
            f"{where}.{key}", inner, inherited.get(key), types.get(key, _type_inside(declared)), numbers
        )
        for key, inner in value.items()
        if inner is not None
    }


def _type_inside(declared: Any) -> Any:
    return (get_args(declared) or [Any])[-1]


def _kind_of_type(declared: Any) -> str | None:
    origin = dict if is_typeddict(declared) else get_origin(declared) or declared
    return _KINDS.get(str if origin is Literal else origin)


def _kind_of(value: object) -> str | None:
    if value is None:
        return None
    return next((name for kind, name in _KINDS.items() if isinstance(value, kind)), "a date")
