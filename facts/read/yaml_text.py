"""YAML text to data, within the limits. The official checker reads it with PyYAML too."""

import re
from functools import lru_cache
from typing import Any

import yaml

from . import limits
from .containers import mark_repeats
from .limits import Refused

_TEXT, _MAP = "tag:yaml.org,2002:str", "tag:yaml.org,2002:map"
_POWER_OF_TEN = r"[-+]?[0-9](?:\.[0-9]*)?[eE]\+?([0-9]+)"
# A text with fewer of these marks, and no alias, cannot nest or expand enough to harm the parser.
_MARKS, _HARMLESS_MARKS = "[{-:?,", 1000
# An alias can repeat a long text, so that counts as many fields.
_CHARACTERS_PER_FIELD = 100
# libyaml is ten times as fast as the official checker's parser, but the two differ on these.
_READ_DIFFERENTLY = ("\t", "\ufeff", "?", ":,", ":]", ":}", "\\u", "\\U", "!", "%YAML")
_Parser: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_RESOLVER = yaml.resolver.Resolver()


class _Building:
    """PyYAML's steps from text to value, each taken once for a scalar that many files repeat."""

    resolve: Any = staticmethod(lru_cache(maxsize=4096)(_RESOLVER.resolve))

    def construct_object(self: Any, node: yaml.Node, deep: bool = False) -> Any:
        if type(node) is yaml.ScalarNode:
            try:
                return _scalar(node.tag, node.value, not node.style)
            except Refused as refusal:
                raise Refused(refusal.cause, node.start_mark.line + 1) from refusal
        if type(node) is not yaml.MappingNode or node.tag != _MAP:
            return yaml.SafeLoader.construct_object(self, node, deep=True)
        # Merging rewrites the node, so through an alias an overridden key would seem to stand twice.
        if node in self.constructed_objects:
            return self.constructed_objects[node]
        keys = [key.value for key, _ in node.value if type(key) is yaml.ScalarNode and key.value != "<<"]
        if all(key.tag == _TEXT for key, _ in node.value) and len(keys) == len(node.value):
            data = {key.value: self.construct_object(value) for key, value in node.value}
        else:
            data = self.construct_mapping(node, deep=True)
        self.constructed_objects[node] = data if len(set(keys)) == len(keys) else mark_repeats(data, keys)
        return self.constructed_objects[node]


class _QuickLoader(_Building, _Parser):  # type: ignore[misc]
    pass


class _ExactLoader(_Building, yaml.SafeLoader):
    pass


def yaml_effort(text: str) -> int:
    values = min(sum(map(text.count, ",\n")) + text.count("- "), 2 * limits.FIELDS_PER_FILE)
    slowness = 10 if _loader(text) is _ExactLoader else 1
    return slowness * (10 * len(text) + values * limits.EFFORT_PER_YAML_VALUE)


def load_yaml(text: str, shipped: bool = False) -> Any:
    """A ``shipped`` file is this package's own, so how the official checker would read it is no matter."""
    loader = _QuickLoader if shipped else _loader(text)
    if len(text) > limits.YAML_BYTES:
        raise limits.too_large(len(text), limits.YAML_BYTES)
    try:
        if "*" in text or sum(map(text.count, _MARKS)) > _HARMLESS_MARKS:
            _measure(text, loader)
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if (error.problem or "").startswith("exceeded maximum nesting depth"):  # a newer libyaml's own limit
            raise Refused(limits.too_deep().cause, line) from error
        line, cause = _pasted(text, line) or (line, _cause(error))
        raise Refused(f"it is not valid YAML: {cause}", line) from error
    except yaml.YAMLError as error:
        raise Refused("it is not valid YAML: it holds a control character") from error


def compose_yaml(text: str) -> yaml.Node | None:
    """Return the nodes of a text that has been loaded before, with their lines."""
    try:
        node: yaml.Node | None = yaml.compose(text, _loader(text))
    except yaml.YAMLError:
        return None
    return node


def _loader(text: str) -> Any:
    return _ExactLoader if any(mark in text for mark in _READ_DIFFERENTLY) else _QuickLoader


def _pasted(text: str, line: int | None) -> tuple[int, str] | None:
    """Return the line and cause of a slip from pasting. The parser stumbles on that line, or on the next."""
    for number, content in list(enumerate(text.split("\n")[: line or 0], 1))[-2:]:
        if content.startswith("```"):
            return number, "it holds a Markdown code fence (```)"
        if re.match(r"\s*\xa0|[^#:]*:\xa0", content):
            return number, "it has a no-break space; use a plain one"
    return None


def _cause(error: yaml.MarkedYAMLError) -> str:
    problem = error.problem or ""
    if "'\\t'" in problem:
        return "it has a tab; use spaces"
    if "another document" in problem:
        return "it holds a second document, after ---"
    if "duplicate anchor" in (error.context or ""):
        return "two anchors have the same name"
    # A tag or alias that the parser quotes may be a secret.
    return re.sub(r""" ['"](?!<)\S{8,}['"]""", "", problem)


@lru_cache(maxsize=4096)
def _scalar(tag: str, text: str, plain: bool) -> Any:
    # A short hash such as 1234e567 is text to YAML, so only a plain power of ten counts as a number.
    power = plain and re.fullmatch(_POWER_OF_TEN, text)
    if (power and float(power[1]) > limits.DIGITS) or (
        tag.endswith((":int", ":float")) and len(text) > limits.DIGITS
    ):
        raise limits.number_too_long(text)
    if tag == _TEXT:
        return text
    try:
        value = yaml.constructor.SafeConstructor().construct_object(yaml.ScalarNode(tag, text), deep=True)
    except yaml.MarkedYAMLError as error:
        raise Refused(f"it is not valid YAML: {_cause(error)}") from error
    except (ValueError, LookupError, AttributeError) as error:
        # PyYAML lets these through for a value such as 2026-13-45 or `!!bool maybe`.
        kind = tag.rpartition(":")[2].replace("timestamp", "date")
        raise Refused(
            f"it is not valid YAML: the value is not a valid {kind} (if it is text, quote it)"
        ) from error
    if isinstance(value, int | float) and abs(value) > limits.LARGEST and "inf" not in text.lower():
        raise limits.number_too_long(text)
    return value


def _measure(text: str, loader: Any) -> None:
    """Refuse deep nesting, alias bombs and cycles from the event stream, before anything is built."""
    total = 0
    anchored: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, loader):
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = 1 + len(event.value) // _CHARACTERS_PER_FIELD
            total += anchored[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
            if len(opened) > limits.NESTING:
                raise limits.too_deep()
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchored[anchor] = total - start
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise limits.PastLimit(
                    f"an alias contains itself, so it nests past the limit of {limits.NESTING} levels"
                )
            total += anchored.get(event.anchor, 1)
        if total > 2 * limits.FIELDS_PER_FILE:
            raise limits.too_many_fields()
