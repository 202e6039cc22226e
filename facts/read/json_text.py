"""JSON text to data, within the limits."""

import json
import re
from typing import Any

from . import limits
from .containers import Bulk, is_bulk, mark_repeats
from .limits import Refused, abridge

_LARGE = limits.MB // 8
_MARKS = ",[{"
_NEITHER_MARK_NOR_QUOTE = bytes(set(range(256)) - set(f'"{_MARKS}'.encode()))


def json_effort(text: str) -> int:
    """Values are counted before they are built, as each takes many times the memory of its text."""
    values = sum(map(text.count, _MARKS))
    if values * limits.EFFORT_PER_JSON_VALUE > max(len(text), limits.MB):
        # So many marks matter, and most may stand inside of strings.
        unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
        pieces = unescaped.translate(None, _NEITHER_MARK_NOR_QUOTE).split(b'"', 4 * limits.JSON_VALUES)
        values = max(len(pieces) // 4 + 1, sum(map(len, pieces[::2])))
    if values > limits.JSON_VALUES:
        raise limits.PastLimit(f"it holds more than the limit of {limits.JSON_VALUES:,} values")
    return len(text) + text.count("\\") * limits.EFFORT_PER_ESCAPE + values * limits.EFFORT_PER_JSON_VALUE


def load_json(text: str) -> Any:
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_int, parse_float=_float)
    except json.JSONDecodeError as error:
        raise Refused(f"it is not valid JSON: {_cause(error)}", error.lineno) from error
    return _slimmed(data) if len(text) > _LARGE else data


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[max(0, error.pos - 200) : error.pos], error.doc[error.pos : error.pos + 200]
    if error.msg == "Extra data":
        return "more text follows its end"
    if error.msg.startswith("Unterminated") or (before and re.fullmatch(r"[\w.+-]{0,5}", after)):
        return "the file is cut off"
    if after.startswith(("}", "]")) and before.rstrip().endswith(","):
        return "a comma stands before the closing bracket"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if after.startswith("```"):
        return "it holds a Markdown code fence (```)"
    if after.startswith("\xa0"):
        return "it has a no-break space; use a plain one"
    if after.startswith(("'", "“", "”", "‘")):
        return 'text needs straight double quotes (")'
    return error.msg.lower().removesuffix(" at")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    return data if len(data) == len(pairs) else mark_repeats(data, (key for key, _ in pairs))


def _int(text: str) -> int:
    if len(text) > limits.DIGITS:
        raise limits.number_too_long(text)
    return int(text)


def _float(text: str) -> float:
    value = float(text)
    if abs(value) > limits.LARGEST:
        raise limits.number_too_long(text)
    return value


def _slimmed(data: Any) -> Any:
    """Drop what no fact would show from a large file, so that it does not stay in memory."""
    left = 10 * limits.FIELDS_PER_FILE

    def slim(name: object, value: Any) -> Any:
        nonlocal left
        if (left := left - 1) < 0:
            raise limits.too_many_fields()
        if not isinstance(value, dict | list):
            return abridge(value) if isinstance(value, str) else value
        if is_bulk(str(name), value):
            return Bulk.of(value)
        if isinstance(value, dict) and any(len(key) > limits.KEY_LENGTH for key in value):
            raise limits.key_too_long()
        for key in value if isinstance(value, dict) else range(len(value)):
            value[key] = slim(key, value[key])
        return value

    return slim("", data)
