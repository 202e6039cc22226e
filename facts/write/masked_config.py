"""A config's text with its credentials masked. Every other character stays as it is."""

import json
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from ..credentials.detector import Secret, candidates, count_names
from ..credentials.masking import map_secrets
from ..credentials.signs import is_random

MASK = "<redacted>"


class MaskedConfig(NamedTuple):
    """``lines`` are those of the original that were changed, and ``likely`` the values that look live."""

    text: str
    lines: list[int]
    likely: set[str]


class _Scalar(str):
    end: int


def without_credentials(text: str) -> MaskedConfig:
    """Mask the credentials in the values and comments of a text that is known to be YAML."""
    tokens = list(yaml.scan(text))
    starts = {
        each.end_mark.index: each.start_mark.index for each in tokens if isinstance(each, yaml.ScalarToken)
    }
    found: dict[_Place, tuple[str, Sequence[Secret]]] = {}

    def record(scalar: _Scalar, secrets: Sequence[Secret]) -> str:
        start = starts[scalar.end]
        place = _Place(start, start + len(text[start : scalar.end].rstrip()), True)
        # Through an alias, a value has several keys. The one that masks the most counts.
        found[place] = max(
            found.get(place, (scalar, ())), (scalar, secrets), key=lambda each: _length(each[1])
        )
        return scalar

    map_secrets(_tree(yaml.compose(text, yaml.SafeLoader)), record)
    for before, after in pairwise(tokens):
        between = text[before.end_mark.index : after.start_mark.index]
        if "#" in between and (noted := _in_comments(between)):
            found[_Place(before.end_mark.index, after.start_mark.index, False)] = between, noted
    lines = {text.count("\n", 0, place.start + secrets[0].start) + 1 for place, (_, secrets) in found.items()}
    likely = {
        value[each.start : each.end] for value, secrets in found.values() for each in secrets if each.likely
    }
    for place, (value, secrets) in sorted(found.items(), reverse=True):
        for each in reversed(secrets):
            value = value[: each.start] + MASK + value[each.end :]
        text = text[: place.start] + (json.dumps(value) if place.is_scalar else value) + text[place.end :]
    return MaskedConfig(text, sorted(lines), likely)


def _in_comments(text: str) -> list[Secret]:
    """Nothing depends on a comment, so one that speaks of a key loses every word that could be one."""
    likely = {each.start for each in candidates(text, ".yaml") if each.likely}
    words = [word for word in text.split() if is_random(word)] if count_names(text.encode()) else []
    return [each._replace(likely=each.start in likely) for each in candidates(text, ".yaml", words)]


class _Place(NamedTuple):
    start: int
    end: int
    is_scalar: bool


def _length(secrets: Sequence[Secret]) -> int:
    return sum(each.end - each.start for each in secrets)


def _tree(node: yaml.Node | None) -> Any:
    """Scalars are their texts. A mapping in which a key stands twice becomes a list, so that none is lost."""
    if isinstance(node, yaml.MappingNode):
        pairs = [(_tree(key), _tree(value)) for key, value in node.value]
        return mapping if len(mapping := dict(pairs)) == len(pairs) else [dict([pair]) for pair in pairs]
    if isinstance(node, yaml.ScalarNode):
        scalar = _Scalar(node.value)
        scalar.end = node.end_mark.index
        return scalar
    return list(map(_tree, node.value)) if node else None
