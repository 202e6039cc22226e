"""Parsed data without its credentials."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from . import signs
from .detector import Secret, candidates
from .signs import credential_name

# Given a key or a value, and the secrets in its text.
Replace = Callable[[Any, Sequence[Secret]], Any]

# A text with none of these holds no secret, unless its key says so.
_HINTS = (*signs.NAME_WORDS, *(each[1].lower() for each in signs.ISSUED), "@", " -u", " -p")
# Each secret of this process has a number. A digest would let a weak password be guessed from the output.
_numbers: dict[str, int] = {}


def masked(data: Any, name: str = "") -> Any:
    """Return the data with its secrets masked. ``name`` is the key or variable that holds it."""
    return map_secrets(data, _with_masks, name)


def redact(text: str, name: str = "") -> str:
    return str(masked(text, name))


def map_secrets(data: Any, replace: Replace, name: str = "", nested: bool = False) -> Any:
    """Replace each text that holds secrets. All text ``nested`` under a credential's name is secret."""
    if isinstance(data, str) or (type(data) is int and credential_name(name)):
        secrets = _secrets_in(str(data), name, nested)
        return replace(data, secrets) if secrets else data
    if not isinstance(data, dict | list):
        return data
    changed, is_mapping = data, isinstance(data, dict)
    outer, holds_headers = credential_name(name), name.lower().endswith("headers")
    pairs: Iterable[tuple[Any, Any]] = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in pairs:
        if value is None or type(value) in (float, bool):
            continue
        own = _name_in(data, key)
        # A header of any name may carry a key.
        if holds_headers and not credential_name(own) and signs.is_random(str(value)):
            own += "_key"
        inherits = bool(outer and outer.sure and not credential_name(own))
        new = map_secrets(value, replace, name if inherits else own, inherits and is_mapping)
        if new is not value:
            changed = copy(data) if changed is data else changed
            changed[key] = new
    if isinstance(changed, dict) and any(
        isinstance(key, str) and _secrets_in(key, "", False) for key in data
    ):
        return {map_secrets(key, replace): value for key, value in changed.items()}
    return changed


def _name_in(data: dict[Any, Any] | list[Any], key: Any) -> str:
    """In [--api-key, X] and in {name: API_KEY, value: X}, a neighbour names the value."""
    if isinstance(data, dict):
        return str(data.get("name") or data.get("key") or key) if key == "value" else str(key)
    before = data[key - 1] if key else None
    return before if isinstance(before, str) and (before.startswith("-") or len(data) == 2) else ""


@lru_cache(maxsize=8192)
def _secrets_in(text: str, key: str, nested: bool) -> list[Secret]:
    name = credential_name(key)
    if name is None or signs.is_stand_in(text):
        return candidates(text) if _has_hint(text.lower()) else []
    if signs.is_number(text):
        is_secret = name.sure and not nested and len(text) > (15 if name.kind == "token" else 3)
    else:
        is_secret = name.sure or key.lower() == "pass" or signs.could_be_secret(name, text, literal=True)
    if not is_secret:
        return candidates(text)
    likely = signs.could_be_secret(name, text, literal=True) and not nested and not signs.is_placeholder(text)
    inside = [each for each in candidates(f"{key}: {text}") if each.likely]
    return [Secret(0, len(text), name.kind, likely or bool(inside and not nested))]


def _has_hint(text: str) -> bool:
    return any(hint in text for hint in _HINTS) or ("=" in text and bool(re.search(r"[?#]\S+=", text)))


def _with_masks(value: object, secrets: Sequence[Secret]) -> str:
    """A mask is as long as its secret and differs as secrets do, so no comparison comes out otherwise."""
    text = str(value)
    for start, end, *_ in reversed(secrets):
        number = _numbers.setdefault(text[start:end], len(_numbers) + 1)
        mask = f"[redacted {number}]"
        text = (
            text[:start]
            + (mask if len(mask) <= end - start else f"*{number}").ljust(end - start, "*")
            + text[end:]
        )
    return text
