"""What the HTML report shows of one curve."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...engine import Report
from ...queries.curves.trend import Interval
from ..answers.estimates import range_text
from ..answers.measures import figure_text, measure, measure_label, point_columns, region_spans, value_text
from ..check.grouping import point_of
from .plots import Beside, Chart, Mark, concurrency_chart, interactivity_chart


@dataclass(frozen=True)
class Region:
    name: str
    span: str
    uncovered: bool


@dataclass(frozen=True)
class Column:
    name: str
    unit: str
    numeric: bool


@dataclass(frozen=True)
class CurveView:
    """``rows`` has each point's mark and its cells."""

    name: str
    model: str
    facts: dict[str, str]
    regions: list[Region]
    x_title: str
    charts: list[Chart]
    columns: list[Column]
    rows: list[tuple[Mark, list[str]]]


def curve_view(report: Report, name: str, curve: dict[str, Any], beside: Sequence[Beside] = ()) -> CurveView:
    """``curve`` is its classification, with any estimates."""
    words = report.model.policy.words
    bounds = curve["regions"] or {}
    agentic = curve["benchmark_type"] == "agentic"
    points = {
        point: _with_spare_run(report, name, point, values) for point, values in curve["points"].items()
    }
    marks = [_mark(report, name, point, values, agentic) for point, values in points.items()]
    x_title = f"Interactivity: {'end-to-end ' if agentic else ''}tokens/s per user"
    spans = {index: span for index, span in enumerate(bounds.values()) if span}
    uncovered = {region for at, region in report.model.uncovered_region if at == f"results/{name}"}
    keys = point_columns(report.classification[name]["points"])
    charts = interactivity_chart(marks, x_title, beside), concurrency_chart(marks, spans, beside)
    return CurveView(
        name=name,
        model=str(curve["model"] or name.partition("/")[2]),
        facts={
            measure_label(key, report): _cell(key, value, words, "not known")
            for key, value in curve.items()
            if key not in ("regions", "points")
        },
        regions=[
            Region(*named, region in uncovered)
            for region, named in zip(bounds, region_spans(bounds, words), strict=True)
        ],
        x_title=x_title,
        charts=list(filter(None, charts)),
        columns=[Column(*measure(key, report), numeric) for key, numeric in keys.items()],
        rows=[
            (mark, [_point_cell(key, values, words) for key in keys])
            for mark, values in zip(marks, points.values(), strict=True)
        ],
    )


def _with_spare_run(report: Report, curve: str, point: str, values: dict[str, Any]) -> dict[str, Any]:
    """The classification names only the band that a run fills."""
    folder = f"results/{curve}/{point}"
    if values["accuracy_band"] is None and (folder,) in report.model.accuracy_run:
        return values | {"accuracy_band": "spare" if report.classification[curve]["regions"] else "yes"}
    return values


def _mark(report: Report, curve: str, point: str, values: dict[str, Any], agentic: bool) -> Mark:
    regions, folder = list(report.classification[curve]["regions"] or ()), f"results/{curve}/{point}"
    failing = any(folder in (point_of(error), f"results/{error.subject}") for error in report.errors)
    mark, band = mark_of(point, values, agentic), values["accuracy_band"]
    remarks = (
        report.model.policy.words.get(values["region"], values["region"]),
        mark.offline and f"{mark.offline} Offline",
        band and ("spare accuracy run" if band == "spare" else "accuracy run"),
        failing and "has an error",
    )
    return replace(
        mark,
        region=regions.index(values["region"]) if values["region"] in regions else None,
        accuracy=band and ("spare" if band == "spare" else "accuracy"),
        failing=failing,
        remarks=", ".join(remark for remark in remarks if remark),
    )


def mark_of(point: str, values: Mapping[str, Any], agentic: bool) -> Mark:
    """Return a point's place in the charts, by its measurements or else by its estimate."""
    keys = "system_tps", "e2e_avg_interactivity" if agentic else "tps_per_user"
    total, each = (_estimated(key, values) for key in keys)
    return Mark(
        name=point,
        concurrency=number_or_none(values.get("concurrency")),
        throughput=total.value if total else number_or_none(values.get(keys[0])),
        interactivity=each.value if each else number_or_none(values.get(keys[1])),
        offline=None if values.get("offline") == "none" else values.get("offline"),
        throughput_range=total,
        interactivity_range=each,
    )


def _estimated(key: str, values: Mapping[str, Any]) -> Interval | None:
    return Interval(**stated) if (stated := values.get("estimate", {}).get(key)) else None


def _point_cell(key: str, values: Mapping[str, Any], words: Mapping[str, str]) -> str:
    if estimate := _estimated(key, values):
        return range_text(estimate).partition(" ")[0]
    return _cell(key, values[key], words, "–").removesuffix(" Concurrency")


def number_or_none(value: Any) -> float | None:
    return value if isinstance(value, int | float) else None


def _cell(key: str, value: object, words: Mapping[str, str], unknown: str) -> str:
    text = value_text(value, words, unknown, lambda found: figure_text(key, found))
    return text.replace("_", "-") if key == "benchmark_type" else text
