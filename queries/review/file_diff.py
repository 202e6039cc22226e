"""How two versions of one file differ, when layout, order of keys and encoding do not count."""

import json
import math
from collections.abc import Hashable, Iterator, Sized
from difflib import SequenceMatcher
from typing import Any

from ...facts.credentials import masked
from ...facts.read import limits
from ...facts.read.documents import decode
from ...facts.read.limits import abridge
from ...facts.submission import File

ABSENT: Any = object()
# A dotted key, with its old and its new value.
Field = tuple[str, Any, Any]


def changed_fields(old: File, new: File) -> list[Field] | None:
    """Return the changed fields, or None if the files differ in another way. It may raise ``Refused``."""
    if max(old.size, new.size) > limits.JSON_BYTES:
        if old.size != new.size:
            return None
        raise limits.too_large(new.size, limits.JSON_BYTES)
    if old.edited is None and new.edited is None and old.read() == new.read():
        return []
    if old.name.endswith((".json", ".yaml", ".yml")) and not (old.document.problem or new.document.problem):
        try:
            return list(_fields("", _data(old), _data(new)))
        except RecursionError:
            raise limits.too_deep() from None
    return [] if _lines(old.read()) == _lines(new.read()) else None


def showable(value: Any, depth: int = 3) -> Any:
    """Return a value as JSON can hold it, with bulk reduced to its length."""
    if isinstance(value, dict | list) and (len(value) > limits.ITEMS or not depth):
        return f"a {'mapping' if isinstance(value, dict) else 'list'} of {len(value):,}"
    if isinstance(value, dict):
        return {str(name): showable(inner, depth - 1) for name, inner in value.items()}
    if isinstance(value, list):
        return [showable(inner, depth - 1) for inner in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return value if value is None or isinstance(value, int | float) else abridge(str(value))


def _data(file: File) -> Any:
    """A parsed JSON document keeps only the length of its bulk, in which a change would hide."""
    whole = file.name.endswith(".json") and file.edited is None
    return masked(json.loads(decode(file.read())) if whole else file.document.data)


def _lines(raw: bytes) -> list[str] | bytes:
    try:
        text = decode(raw)
    except UnicodeDecodeError:
        return raw
    return raw if "\0" in text else [line.rstrip() for line in text.rstrip().splitlines()]


def _fields(key: str, old: Any, new: Any) -> Iterator[Field]:
    if _essence(old) == _essence(new):
        return
    prefix = f"{key}." if key else ""
    if _both(dict, old, new):
        was, now = ({str(name): value for name, value in side.items()} for side in (old, new))
        for name in was | now:
            yield from _fields(prefix + name, was.get(name, ABSENT), now.get(name, ABSENT))
    elif _both(list, old, new) and any(isinstance(item, dict | list) for item in (*old, *new)):
        yield from _items(prefix, old, new)
    else:
        yield key, old, new


def _both(kind: type[Sized], old: Any, new: Any) -> bool:
    return all(isinstance(side, kind) and len(side) <= limits.ITEMS for side in (old, new))


def _items(prefix: str, old: list[Any], new: list[Any]) -> Iterator[Field]:
    """Items are lined up first, so that to take one out does not change all those after it."""
    matcher = SequenceMatcher(None, list(map(_essence, old)), list(map(_essence, new)), autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        for step in range(max(end - start, new_end - new_start)):
            was = old[start + step] if start + step < end else ABSENT
            now = new[new_start + step] if new_start + step < new_end else ABSENT
            yield from _fields(f"{prefix}{(start if now is ABSENT else new_start) + step}", was, now)


def _essence(value: Any) -> Hashable:
    """Return a key that is equal for 1 and 1.0, and for two NaNs, but not for 1, "1" and true."""
    if isinstance(value, dict):
        return frozenset((str(name), _essence(inner)) for name, inner in value.items())
    if isinstance(value, list):
        return list, *map(_essence, value)
    if isinstance(value, bool) or (isinstance(value, float) and math.isnan(value)):
        return type(value).__name__, str(value)
    return value if value is None or value is ABSENT or isinstance(value, int | float) else str(value)
