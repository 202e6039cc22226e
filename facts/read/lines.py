"""The line on which a dotted key stands. For a key that is absent, the line of its nearest parent."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from .yaml_text import compose_yaml

_GAP = r"[\s:,]*"
# A child's name, the line of that name, and the node of its value.
_Child = tuple[str, int, Any]


class Lines:
    """It finds lines in a text that has been parsed before. Each container is looked into once."""

    def __init__(self, name: str, text: str) -> None:
        self._text = text
        self._is_json = name.endswith(".json")
        self._root: Any = self._json_node(0, 0, 1) if self._is_json else compose_yaml(text)
        self._children: dict[Any, dict[str, tuple[int, Any]]] = {}

    def of(self, key: str) -> int | None:
        node, line, parts = self._root, None, key.split(".")
        while parts:
            if node not in self._children:
                found = self._json_children(*node) if self._is_json else _yaml_children(node)
                self._children[node] = {name: (at, child) for name, at, child in found}
            children = self._children[node]
            # A name may hold dots itself ("90.0"), so the longest one wins.
            count = next((n for n in range(len(parts), 0, -1) if ".".join(parts[:n]) in children), 0)
            if not count:
                break
            (line, node), parts = children[".".join(parts[:count])], parts[count:]
        return line

    def _json_node(self, offset: int, known: int, known_line: int) -> tuple[int, int]:
        """Return the offset and line of the next token, counting lines on from a known offset."""
        gap = re.compile(_GAP).match(self._text, offset)
        start = gap.end() if gap else offset
        return start, known_line + self._text.count("\n", known, start)

    def _json_children(self, start: int, line: int) -> Iterator[_Child]:
        text, decode = self._text, json.JSONDecoder().raw_decode
        if text[start] not in "{[":
            return
        node, index = self._json_node(start + 1, start, line), 0
        while text[node[0]] not in "}]":
            name, value = str(index), node
            if text[start] == "{":
                name, end = decode(text, node[0])
                value = self._json_node(end, *node)
            yield name, node[1], value
            node, index = self._json_node(decode(text, value[0])[1], *value), index + 1


def _yaml_children(node: yaml.Node | None) -> Iterator[_Child]:
    """Yield a node's children. The later of two with one name counts."""
    if isinstance(node, yaml.SequenceNode):
        for index, child in enumerate(node.value):
            yield str(index), child.start_mark.line + 1, child
    elif isinstance(node, yaml.MappingNode):
        for name, child in sorted(node.value, key=lambda pair: pair[0].value != "<<"):
            if name.value != "<<":
                yield str(name.value), name.start_mark.line + 1, child
            else:
                for merged in reversed(child.value) if isinstance(child, yaml.SequenceNode) else [child]:
                    yield from _yaml_children(merged)
