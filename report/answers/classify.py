"""What ``classify`` and ``regions`` print."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...engine import Finding
from ...engine.classification import Bounds
from ...engine.wording import show_number
from ..terminal import paint, printable, table

_LABELS = {
    "result_id": "result ID",
    "c_min": "C_min",
    "c_max": "C_max",
    "offline_mode": "Offline",
    "provisioned_power_kw": "provisioned kW",
    "accuracy_band": "accuracy",
    "duration_s": "seconds",
    "system_tps": "tokens/s",
    "tps_per_user": "per user",
    "ttft_p90_ms": "TTFT ms",
    "e2e_avg_interactivity": "end to end",
    "tps_utilization": "of peak",
    "power_kw": "kW",
    "system_tps_per_kw": "per kW",
}


def _label(key: str) -> str:
    return _LABELS.get(key, key.replace("_", " "))


def _cell(value: object, words: Mapping[str, str], unknown: str, digits: int = 6) -> str:
    if value is None:
        return unknown
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(round(value)) if abs(value) >= 1000 else show_number(value, digits)
    return words.get(str(value), str(value)).removesuffix(" Concurrency")


def region_spans(bounds: Bounds, words: Mapping[str, str]) -> list[tuple[str, str]]:
    return [
        (words.get(region, region), "–".join(map(str, dict.fromkeys(span))) if span else "empty")
        for region, span in bounds.items()
    ]


def region_lines(bounds: Bounds, words: Mapping[str, str]) -> list[str]:
    spans = region_spans(bounds, words)
    width = max(len(name) for name, _ in spans)
    return [printable(f"{name.ljust(width)}  {span}") for name, span in spans]


def curve_facts(curve: dict[str, Any], words: Mapping[str, str]) -> dict[str, str]:
    keys = (key for key in curve if key not in ("regions", "points"))
    return {_label(key): _cell(curve[key], words, "not known") for key in keys}


def classification_lines(curves: dict[str, Any], words: Mapping[str, str]) -> Iterator[str]:
    for name, curve in curves.items():
        yield paint(name, "bold")
        facts = curve_facts(curve, words)
        width = max(map(len, facts))
        for label, value in facts.items():
            yield printable(f"  {label.ljust(width)}  {value}")
        yield ""
        regions = (
            region_lines(curve["regions"], words) if curve["regions"] else ["The regions are not known."]
        )
        yield from (f"  {line}" for line in regions)
        yield ""
        yield from (f"  {line}" for line in table(*point_cells(curve["points"], words)))
        yield ""


def point_cells(
    points: dict[str, dict[str, Any]], words: Mapping[str, str]
) -> tuple[list[str], list[list[str]], list[int]]:
    """The header, the rows, and the indexes of the columns that hold numbers."""
    keys = [key for key in next(iter(points.values())) if key not in ("concurrency", "offline")]
    rows = [
        [
            name + (f" ({point['offline']})" if point["offline"] not in (None, "none") else ""),
            *(_cell(point[key], words, "-", 5 if key == "power_kw" else 4) for key in keys),
        ]
        for name, point in points.items()
    ]
    numeric = [
        i + 1 for i, key in enumerate(keys) if not any(isinstance(p[key], str) for p in points.values())
    ]
    return ["point", *map(_label, keys)], rows, numeric


def finding_json(finding: Finding) -> dict[str, Any]:
    """A finding in brief, for a command that is not ``check``."""
    return {key: getattr(finding, key) for key in ("rule", "key", "severity", "spec_ref", "message", "fix")}
