"""Small pieces of wording that many answers share."""

import json
from collections.abc import Iterable, Sequence


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clause(spec_ref: str) -> str:
    return f"Rules {spec_ref}" if spec_ref.startswith(("§", "Appendix")) else spec_ref


def listed(items: Iterable[object], most: int | None = None) -> str:
    """Join the items with commas. Those beyond the first ``most`` are only counted."""
    names = list(map(str, items))
    more = f" and {len(names) - most:,} more" if most is not None and len(names) > most else ""
    return ", ".join(names[:most]) + more


def and_more(items: Sequence[object]) -> str:
    """Return what follows the first of several items, where it stands for all."""
    return f" (and {len(items) - 1} more)" if len(items) > 1 else ""


def span_text(ends: Sequence[int] | None) -> str:
    return "–".join(map(str, dict.fromkeys(ends))) if ends else "empty"


def value_text(value: object) -> str:
    """Spell a value of the catalog."""
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False, default=str)
