"""What a parsed file may hold besides plain data."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from . import limits

# The client's output under these keys is large, and no rule reads it.
_CLIENT_BULK = ("histogram", "responses")


class RepeatedKeys(dict[Any, Any]):
    """A mapping in whose text some keys stand twice. The last value counts."""

    repeated: tuple[str, ...] = ()


class Bulk(NamedTuple):
    """A container of which only the length and a digest were kept."""

    kind: str
    length: int
    digest: str

    @classmethod
    def of(cls, container: dict[Any, Any] | list[Any]) -> "Bulk":
        import hashlib  # slow to import, and seldom needed

        digest = hashlib.sha256(ascii(_canonical(container)).encode()).hexdigest()[:16]
        return cls("map" if isinstance(container, dict) else "list", len(container), digest)


def is_bulk(key: str, container: dict[Any, Any] | list[Any]) -> bool:
    """Whether a container that no model names is cut short."""
    return len(container) > limits.ITEMS or key.rpartition(".")[2] in _CLIENT_BULK


def _canonical(value: Any) -> Any:
    """Give one form to values that Python, and so the official checker, finds equal: 1, 1.0 and true."""
    if isinstance(value, dict):
        return {key: _canonical(value[key]) for key in sorted(value, key=str)}
    if isinstance(value, list):
        return list(map(_canonical, value))
    return int(value) if type(value) is bool or (type(value) is float and value.is_integer()) else value


def mark_repeats(mapping: dict[Any, Any], written_keys: Iterable[str]) -> dict[Any, Any]:
    repeated = tuple(key for key, times in Counter(written_keys).items() if times > 1)
    if not repeated:
        return mapping
    marked = RepeatedKeys(mapping)
    marked.repeated = repeated
    return marked
