"""Every field of one parsed file as a fact. prelude/facts.lp describes them for rule authors."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import Any

from .edits import UNKNOWN, field_at
from .read import limits
from .read.containers import Bulk, RepeatedKeys, is_bulk
from .read.limits import abridge
from .shapes import ANYTHING, Mistyped, Shape
from .spelling import meant_key
from .terms import quote, render, render_plain, to_term

# A drafter's is compared as a whole, with its types, against the approved list.
_ALSO_AS_JSON = ".configuration"

# The keys whose absence is to be stated though no model names them: by the kind of file, such as "config",
# and for the items of its lists by "items of config".
Sought = Mapping[str, tuple[str, ...]]
ITEMS_OF = "items of "


class FieldFacts:
    """Walks one file. Mappings flatten into dotted keys; each list item is a node of its own."""

    def __init__(self, file: str, partial: bool, sought_in_items: Sequence[str] = ()) -> None:
        self.file = file
        self.partial = partial
        self.subkeys: set[tuple[str, str]] = set()
        self.facts: list[str] = []
        self._depth = 0
        self._sought_in_items = sought_in_items
        # What stands at these keys of these nodes could not be read.
        self._unread: set[tuple[str, str]] = set()

    def mapping(self, node: str, key: str, data: dict[Any, Any], shape: Shape) -> None:
        prefix = f"{key}." if key else ""
        named, others = shape.fields, shape.values or ANYTHING
        for name, value in data.items():
            shown = name if name in named else self.key_in(data, name, prefix, shape)
            self.subkeys.add((key, shown))
            if name in named:
                self.value(node, prefix + name, value, named[name])
            elif shape is not ANYTHING and not isinstance(name, str):
                self.invalid(node, prefix + shown, "is a key that is not text (put it in quotes)")
            elif shape.closed:
                self.invalid(node, prefix + shown, f"is not allowed here; the keys are {', '.join(named)}")
            else:
                self.value(node, prefix + shown, value, others)
        if isinstance(data, RepeatedKeys):
            twice = (quote(prefix + self.name(name)) for name in data.repeated)
            self.facts += [f"duplicate({self.file},at({node},{name}))." for name in twice]
        if named and not data.keys() <= named.keys():
            self._near_keys(node, prefix, data, shape)
        if self.partial:
            return
        for name, inner in named.items():
            if name in data:
                continue
            if name in shape.required:
                self.invalid(node, prefix + name, "is required, but missing")
            else:
                self._omitted(node, prefix + name, inner)

    def value(self, node: str, key: str, value: object, shape: Shape) -> None:
        if len(self.facts) > limits.FIELDS_PER_FILE:
            raise limits.too_many_fields()
        if value is UNKNOWN:
            self._unread.add((node, key))
            return
        anything = shape is ANYTHING
        if type(value) is str:
            value = abridge(value)
        elif value is None and shape.nullable:
            self._state("written", node, key, None)
            self._omitted(node, key, shape)
            return
        elif type(value) is Bulk:
            if not anything:
                raise limits.too_many_items(key, value.length)
            self._cut_short(node, key, value)
            return
        elif isinstance(value, (dict, list)) and (anything or shape.takes(value)):
            self._container(node, key, value, shape)
            return
        if anything or shape.is_plain(value):
            self._scalar("field", node, key, value)
        else:
            self._validated(node, key, value, shape)

    @staticmethod
    @lru_cache(maxsize=4096, typed=True)
    def name(name: object, prefix: str = "") -> str:
        text = str(name)
        if len(prefix) + len(text) > limits.KEY_LENGTH:
            raise limits.key_too_long()
        return text

    def key_in(self, data: dict[Any, Any], name: object, prefix: str, shape: Shape) -> str:
        """A key is put in quotes where, as it stands, it would pass for one in another mapping."""
        shown = self.name(name, prefix)
        if shown and "." not in shown:
            return shown
        is_ambiguous = not shown or shape.fields or isinstance(data.get(shown.partition(".")[0]), dict)
        return f"'{shown}'" if is_ambiguous else shown

    def invalid(self, node: str, key: str, cause: str) -> None:
        self._unread.add((node, key))
        self.facts.append(f"invalid({self.file},at({node},{quote(key)}),{quote(cause)}).")

    def child(self, node: str, key: str, index: int | str, value: object, shape: Shape) -> str:
        position = f"{node},{quote(key)},{render(index)}"
        if len(position) > len(self.file) + 2 * limits.KEY_LENGTH:
            raise limits.key_too_long()
        child = f"nth({position})"
        self.facts.append(f"item({position},{child}).")
        self.value(child, "", value, shape)
        self.seek(child, value, self._sought_in_items)
        return child

    def seek(self, node: str, data: object, keys: Sequence[str]) -> None:
        """State which keys a node leaves out. What could not be read is not known to be left out."""
        for key in keys if isinstance(data, dict) and not self.partial else ():
            way = ("", *accumulate(key.split("."), "{}.{}".format))
            if field_at(data, key) is None and self._unread.isdisjoint((node, each) for each in way):
                self._omitted(node, key, ANYTHING)

    def _near_keys(self, node: str, prefix: str, data: dict[Any, Any], shape: Shape) -> None:
        absent = tuple(name for name in shape.fields if name not in data)
        for name in data:
            if isinstance(name, str) and name not in shape.fields and (meant := meant_key(name, absent)):
                place = f"at({node},{quote(prefix + self.name(name))})"
                self.facts.append(f"near_key({self.file},{place},{quote(prefix + meant)}).")

    def _container(self, node: str, key: str, value: dict[Any, Any] | list[Any], shape: Shape) -> None:
        if key.endswith(_ALSO_AS_JSON):
            self.facts.append(f"json({node},{quote(key)},{quote(as_json(value))}).")
        if shape is ANYTHING and is_bulk(key, value):
            self._cut_short(node, key, Bulk.of(value))
            return
        if len(value) > limits.ITEMS:
            raise limits.too_many_items(key, len(value))
        self._state("field", node, key, value)
        self._depth += 1
        if self._depth >= limits.NESTING:
            raise limits.too_deep()
        if isinstance(value, dict):
            self.mapping(node, key, value, shape)
        else:
            for index, item in enumerate(value):
                self.child(node, key, index, item, shape.items or ANYTHING)
        self._depth -= 1

    def _cut_short(self, node: str, key: str, bulk: Bulk) -> None:
        self._unread.add((node, key))
        self.facts.append(f"field({node},{quote(key)},{bulk.kind}({bulk.length})).")
        self._state("digest", node, key, bulk.digest)

    def _scalar(self, predicate: str, node: str, key: str, value: object) -> None:
        self._state(predicate, node, key, value)
        if type(value) is float and value.is_integer():
            self.facts.append(f"decimal({node},{quote(key)}).")

    def _validated(self, node: str, key: str, value: object, shape: Shape) -> None:
        try:
            read = shape.validate(value)
        except Mistyped as cause:
            self.invalid(node, key, str(cause))
            self._scalar("written", node, key, value)
            return
        is_quoted_number = isinstance(value, str) and any(map(str.isdigit, value))
        if is_quoted_number and isinstance(read, int | float) and abs(read) > limits.LARGEST:
            raise limits.number_too_long(str(value))
        same = to_term(read) == to_term(value)
        self._scalar("field", node, key, value if same else read)
        if not same:
            self._state("written", node, key, value)

    def _omitted(self, node: str, key: str, shape: Shape) -> None:
        self.facts += [f"omitted({node},{each})." for each in _keys_from(key, shape)]

    def _state(self, predicate: str, node: str, key: str, value: object) -> None:
        self.facts.append(f"{predicate}({node},{quote(key)},{render_plain(value)}).")


@lru_cache(maxsize=4096)
def _keys_from(key: str, shape: Shape) -> tuple[str, ...]:
    """Return the key and all that its model has below it, quoted."""
    below = (_keys_from(f"{key}.{name}", inner) for name, inner in shape.fields.items())
    return quote(key), *chain.from_iterable(below)


def as_json(value: object) -> str:
    return json.dumps(value, default=str, skipkeys=True)
