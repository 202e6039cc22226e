"""Catch a slip in the key of an edit, which would change nothing and so seem to do no harm."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ...engine.policy.catalog import dotted_values, rows
from ...engine.policy.in_effect import Policy
from ...facts import SelectionError, Submission, edits
from ...facts.kinds import KINDS
from ...facts.shapes import ANYTHING, Shape, shape_of
from ...facts.spelling import closest, meant_key
from ...facts.submission import name_of
from .targets import resolve_fields

AS_SPELT = "!"
_MODELS = {kind.file_name: kind.model for kind in KINDS.values()}


def fields_to_edit(
    submission: Submission, target: str, value: object, policy: Policy, curve: str | None = None
) -> list[tuple[str, str]]:
    """Resolve ``FILE:KEY``, but refuse an unknown key that is spelt like a known one."""
    fields = resolve_fields(submission, target.removesuffix(AS_SPELT), curve)
    if target.endswith(AS_SPELT):
        return fields
    path, key = fields[0]
    if (unknown := _first_unknown(submission, path, key, policy)) is None:
        return fields
    if meant := _meant(submission, path, *unknown):
        escape = "" if value is edits.REMOVED else f" To set it as it is spelt, write {key}{AS_SPELT}"
        raise SelectionError(f"{target}: there is no such key; did you mean {meant}?{escape}")
    if value is edits.REMOVED:
        raise SelectionError(f"{target}: there is no such key")
    return fields


def is_known(submission: Submission, path: str, key: str, policy: Policy) -> bool:
    """Return whether each name on the way is in such a file, in its model, or in the policy."""
    return _first_unknown(submission, path, key, policy) is None


def _first_unknown(
    submission: Submission, path: str, key: str, policy: Policy
) -> tuple[int, list[str], set[str]] | None:
    """Return the place of the first unknown name, all the names, and those known at that place."""
    # What one point leaves out, another may state.
    nodes = [_data(submission, each) for each in submission.files if name_of(each) == name_of(path)]
    shape = _shape(path)
    try:
        steps = edits.steps_to(_data(submission, path), key)
    except (LookupError, ValueError):
        return None
    for place, step in enumerate(steps):
        name = str(step)
        known = {str(each) for node in nodes if isinstance(node, dict) for each in node} | set(shape.fields)
        is_index = name.replace(".", "", 1).isdecimal()
        if not (is_index or name in known or name in _named_by(policy)):
            return place, list(map(str, steps)), known
        lists = [item for node in nodes if isinstance(node, list) for item in node]
        nodes = [*lists, *(node[name] for node in nodes if isinstance(node, dict) and name in node)]
        shape = shape.fields.get(name) or (is_index and shape.items) or shape.values or ANYTHING
    # A name that the policy knows may still stand at the wrong depth.
    keys = set(_keys(submission, path))
    if len(steps) == 1 and key not in keys and any(each.endswith(f".{key}") for each in keys):
        return 0, [key], set()
    return None


def _meant(submission: Submission, path: str, place: int, names: list[str], known: set[str]) -> str | None:
    typed = names[place]
    near = [
        *filter(None, [meant_key(typed, tuple(sorted(known)))]),
        *closest(typed.lower(), known),
        *(name for name in sorted(known) if len(typed) > 3 and name.startswith(typed.lower())),
    ]
    if near:
        return ".".join([*names[:place], near[0], *names[place + 1 :]])
    elsewhere = {each.rpartition(".")[2]: each for each in sorted(_keys(submission, path), reverse=True)}
    last = names[-1] if names[-1] in elsewhere else meant_key(names[-1], tuple(elsewhere))
    return elsewhere[last] if last else None


def _data(submission: Submission, path: str) -> Any:
    return submission.files[path].document.data if path in submission.files else None


def _shape(path: str) -> Shape:
    return shape_of(_MODELS[name_of(path)]) if name_of(path) in _MODELS else ANYTHING


def _keys(submission: Submission, path: str) -> Iterator[str]:
    """Give the dotted keys of the file and of its model, outside lists."""
    waiting = [("", _shape(path))]
    while waiting:
        prefix, shape = waiting.pop()
        yield from (prefix + name for name in shape.fields)
        waiting += [(f"{prefix}{name}.", inner) for name, inner in shape.fields.items()]
    with suppress(RecursionError):
        yield from (key[1:] for key, _ in dotted_values("", _data(submission, path)) if key)


@lru_cache(maxsize=4)
def _named_by(policy: Policy) -> frozenset[str]:
    """Return each name in a key that a rule reads, or in a text of the catalog."""
    from ...engine.sorts.keys import key_texts  # only a key that no file or model has needs the sorts

    values = (value for entry in policy.catalog.values() for row in rows(entry) for value in row[1:])
    texts = [*key_texts(policy), *(value for value in values if isinstance(value, str))]
    return frozenset(name for text in texts for name in text.split("."))
