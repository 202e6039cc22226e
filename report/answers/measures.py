"""The keys and values of a classification in words."""

from collections.abc import Callable, Mapping

from ...engine import Report
from ...engine.classification import Bounds
from ...engine.wording import show_number
from ..phrases import span_text


def measure(key: str, report: Report) -> tuple[str, str]:
    """Return a key's label and unit. One with no ``shown_label`` is named by its ``word``, or as spelled."""
    for labelled, label, unit in report.model.shown_label:
        if labelled == key:
            return label, unit
    return report.model.policy.words.get(key) or key.replace("_", " ").capitalize(), ""


def measure_label(key: str, report: Report) -> str:
    label, unit = measure(key, report)
    return f"{label} ({unit})" if unit else label


def point_columns(points: Mapping[str, Mapping[str, object]]) -> dict[str, bool]:
    """Return the keys that a table of points shows, and whether each holds numbers."""
    keys = (key for key in next(iter(points.values())) if key not in ("concurrency", "offline"))
    return {key: not any(isinstance(point[key], str) for point in points.values()) for key in keys}


def value_text(
    value: object, words: Mapping[str, str], unknown: str, number: Callable[[float], str] = show_number
) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, list):
        return "–".join(map(str, value))
    return unknown if value is None else words.get(str(value), str(value))


def region_spans(bounds: Bounds, words: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(words.get(region, region), span_text(span)) for region, span in bounds.items()]


def rounded(value: float, digits: int = 4) -> str:
    """Keep so many digits, or all those before the point."""
    return f"{value:,.0f}" if 10 ** (digits - 1) <= abs(value) < 1e9 else f"{value:,.{digits}g}"


def figure_text(key: str, value: object, digits: int = 4) -> str:
    if not isinstance(value, int | float):
        return "not known" if value is None else str(value)
    if key == "tps_utilization" and abs(value) < 10:
        return f"{value:.{digits - 3}%}"
    if key in ("concurrency", "c_min", "c_max"):
        return str(value)
    return rounded(value, digits + key.endswith("power_kw"))
