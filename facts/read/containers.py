"""What a parsed file may hold besides plain data."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple


class RepeatedKeys(dict[Any, Any]):
    """A mapping in whose text some keys stand twice. The last value counts."""

    repeated: tuple[str, ...] = ()


class Bulk(NamedTuple):
    """A container of which only the length was kept."""

    kind: str
    length: int

    @classmethod
    def of(cls, container: dict[Any, Any] | list[Any]) -> "Bulk":
        return cls("map" if isinstance(container, dict) else "list", len(container))


def mark_repeats(mapping: dict[Any, Any], written_keys: Iterable[str]) -> dict[Any, Any]:
    repeated = tuple(key for key, times in Counter(written_keys).items() if times > 1)
    if not repeated:
        return mapping
    marked = RepeatedKeys(mapping)
    marked.repeated = repeated
    return marked
