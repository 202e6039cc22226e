"""The one place where Python values become clingo terms, and come back.

clingo's integers wrap at 32 bits, so a number from a file is carried as text in a term of its own:
``n("4923935484973")``. Equal numbers get equal terms: 1.0 and 1 are both ``n("1")``.
"""

import re
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from .read.limits import abridge


class Term(NamedTuple):
    """A function term. A constant has no arguments, and a tuple has no name."""

    name: str
    args: tuple["Value", ...] = ()


Value: TypeAlias = int | str | Term

TRUE, FALSE, NULL = Term("true"), Term("false"), Term("null")
_CONSTANTS = {True: TRUE.name, False: FALSE.name, None: NULL.name}

# A NUL ends a clingo string and a lone surrogate cannot be encoded. Both, and the control characters
# that a terminal would obey, travel as a marker and four hex digits.
_MARKER = "\ufffd"
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffd]"
_MARKED = _MARKER + "([0-9a-f]{4})"
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[^"(),]+\(?|[()]')
_ESCAPE = re.compile(r"\\(.)")


def protect(text: str) -> str:
    """Return the text as clingo can hold it."""
    if text.isascii() and text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda match: f"{_MARKER}{ord(match[0]):04x}", text)


@lru_cache(maxsize=8192)
def quote(text: str) -> str:
    """Return a string literal that holds exactly this text."""
    return '"' + protect(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def render(value: Value) -> str:
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, int):
        if not -(2**31) <= value < 2**31:
            raise OverflowError(f"{value} does not fit a clingo integer")
        return str(value)
    if value.name and not value.args:
        return value.name
    lone = "," if not value.name and len(value.args) == 1 else ""
    return f"{value.name}({','.join(map(render, value.args))}{lone})"


def fact(name: str, *args: Value) -> str:
    return f"{name}({','.join(map(render, args))})." if args else f"{name}."


def predicate_of(stated: str) -> str:
    """Return the name that a fact begins with."""
    name, opened, _ = stated.partition("(")
    return name if opened else name[:-1]


@lru_cache(maxsize=16384)
def parse(text: str) -> Value:
    """Return the value of a ground term as clingo prints it."""
    args: list[Value] = []
    opened: list[tuple[str, list[Value]]] = []
    for token in _TOKEN.findall(text):
        if token[0] == '"':
            args.append(_unquote(token[1:-1]))
        elif token[-1] == "(":
            opened.append((token[:-1], args))
            args = []
        elif token == ")":
            name, outer = opened.pop()
            outer.append(Term(name, tuple(args)))
            args = outer
        else:
            args.append(int(token) if token.lstrip("-").isdigit() else Term(token))
    return args[0]


def _unquote(text: str) -> str:
    if "\\" in text:
        text = _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], text)
    return re.sub(_MARKED, lambda match: chr(int(match[1], 16)), text) if _MARKER in text else text


def number(value: int | float) -> Term:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return Term("n", (repr(value),))


def as_number(value: Value) -> int | float | None:
    """Return the number that a native integer or an ``n(...)`` term stands for."""
    if isinstance(value, int):
        return value
    if isinstance(value, Term) and value.name == "n" and len(value.args) == 1:
        digits = str(value.args[0])
        try:
            return int(digits) if digits.lstrip("-").isdigit() else float(digits)
        except ValueError:
            return None
    return None


def to_term(value: object) -> Value:
    """Return the term for a value read from a file. A container gives its length only."""
    if isinstance(value, str):
        return abridge(value)
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, int | float):
        return number(value)
    if value is None:
        return NULL
    if isinstance(value, dict):
        return Term("map", (len(value),))
    if isinstance(value, list):
        return Term("list", (len(value),))
    return to_term(str(value))


def render_plain(value: Any) -> str:
    """Return ``render(to_term(value))``, by a short cut for what most fields hold."""
    kind = type(value)
    if kind is str:
        return quote(abridge(value))
    if kind is int or kind is float:
        return f'n("{int(value) if kind is float and value.is_integer() else value!r}")'
    if kind is dict:
        return f"map({len(value)})"
    return _CONSTANTS[value] if kind is bool or value is None else render(to_term(value))


def to_python(value: Value) -> object:
    """Return a term as JSON would hold it."""
    if isinstance(value, int | str):
        return value
    if (found := as_number(value)) is not None:
        return found
    constants: dict[Value, object] = {TRUE: True, FALSE: False, NULL: None}
    return constants.get(value, render(value))


def whole(value: Value) -> int:
    assert isinstance(value, int)
    return value
