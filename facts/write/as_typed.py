"""JSON and YAML whose values go out as a person typed them: 1.10 stays 1.10, and NO does not become false."""

import json
import os
import re
from dataclasses import dataclass
from typing import Any

import yaml


@dataclass(frozen=True)
class Typed:
    """A number, date or truth value, with its text in the file and its YAML tag."""

    value: Any
    text: str
    tag: str = ""


def plain(data: Any) -> Any:
    if isinstance(data, dict):
        return {plain(key): plain(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(plain, data))
    return data.value if isinstance(data, Typed) else data


def as_typed(data: Any, typed: Any) -> Any:
    """Return the data, in which each value that ``typed`` has at the same place gets its text back."""
    if isinstance(data, dict) and isinstance(typed, dict):
        keys = {plain(key): key for key in typed}
        return {keys.get(key, key): as_typed(value, typed.get(keys.get(key))) for key, value in data.items()}
    if isinstance(data, list) and isinstance(typed, list) and len(data) == len(typed):
        return list(map(as_typed, data, typed))
    return typed if isinstance(typed, Typed) and repr(typed.value) == repr(data) else data


def load_json(text: str) -> Any:
    return json.loads(text, parse_float=lambda digits: Typed(float(digits), digits))


def dump_json(data: Any) -> str:
    mark = os.urandom(8).hex()
    text = json.dumps(data, indent=2, default=lambda v: mark + v.text if isinstance(v, Typed) else str(v))
    return re.sub(f'"{mark}([^"]*)"', r"\1", text) + "\n"


class _Loader(yaml.SafeLoader):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        value = super().construct_object(node, deep)
        is_respelt = isinstance(node, yaml.ScalarNode) and not isinstance(value, str | bytes | None)
        return Typed(value, node.value, node.tag) if is_respelt else value


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return isinstance(data, Typed) or bool(super().ignore_aliases(data))


_Dumper.add_representer(Typed, lambda dumper, typed: dumper.represent_scalar(typed.tag, typed.text))


def load_yaml(text: str) -> Any:
    return yaml.load(text, _Loader)


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
