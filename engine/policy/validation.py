"""The one place where a fault that pydantic finds in a user's file becomes a message."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from ...facts.spelling import did_you_mean
from ..errors import PolicyError

Form = TypeVar("Form", bound=BaseModel)


def validated(
    model: type[Form], stated: object, where: str | Callable[[str], str], error: type[Exception] = PolicyError
) -> Form:
    """Raise ``error`` with the first key at fault. ``where`` opens the message, and may depend on that key.

    A field's description completes "it must be ...". A model's ``usage`` says how to write all of it.
    """
    try:
        return model.model_validate(stated)
    except ValidationError as faults:
        # A misspelt key is also a missing one, and the spelling is the cause.
        first = min(faults.errors(), key=lambda each: each["type"] != "extra_forbidden")
        key = ".".join(map(str, first["loc"]))
        raise error(f"{where(key) if callable(where) else where}: {_cause(model, key, first)}") from None


def _cause(model: type[BaseModel], key: str, fault: Mapping[str, Any]) -> str:
    top, *inner = map(str, fault["loc"] or [""])
    usage = getattr(model, "usage", None)
    if fault["type"] in ("extra_forbidden", "invalid_key"):
        return f"there is no key `{key}`{did_you_mean(str(fault['loc'][-1]), _keys_in(model))}"
    if fault["type"] == "value_error":
        return f"{key}: {fault['msg'].removeprefix('Value error, ')}"
    if not top or (fault["type"] == "missing" and not inner):
        return usage or (f"`{key}` is not given" if top else "it must be a mapping of keys to values")
    if (field := model.model_fields.get(top)) and field.description and usage is not None:
        hint = f"; see {top}.{inner[0]}" if inner and field.default in ({}, []) else ""
        return f"`{top}` must be {field.description}{hint}"
    return f"{key}: {fault['msg']}"


def _keys_in(kind: Any, seen: tuple[Any, ...] = ()) -> set[str]:
    """Return the keys of a model, and of those inside it."""
    fields = {} if kind in seen else getattr(kind, "model_fields", {})
    inner = [*get_args(kind), *(field.annotation for field in fields.values())]
    own = {field.alias or name for name, field in fields.items()}
    return own.union(*(_keys_in(each, (*seen, kind)) for each in inner))
