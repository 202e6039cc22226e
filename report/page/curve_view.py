"""What the HTML report shows of one curve."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...engine import Report
from ..answers.measures import measure, measure_label, point_columns, region_spans, value_text
from ..check.grouping import point_of
from .plots import Chart, Mark, concurrency_chart, interactivity_chart
from .scales import rounded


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


def curve_view(report: Report, name: str) -> CurveView:
    curve, words = report.classification[name], report.model.policy.words
    bounds = curve["regions"] or {}
    agentic = curve["benchmark_type"] == "agentic"
    points = {point: _with_spare_run(report, name, point) for point in curve["points"]}
    marks = [_mark(report, name, point, values, agentic) for point, values in points.items()]
    x_title = f"Interactivity: {'end-to-end ' if agentic else ''}tokens/s per user"
    spans = {index: span for index, span in enumerate(bounds.values()) if span}
    uncovered = {region for at, region in report.model.uncovered_region if at == f"results/{name}"}
    keys = point_columns(points)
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
        charts=list(filter(None, (interactivity_chart(marks, x_title), concurrency_chart(marks, spans)))),
        columns=[Column(*measure(key, report), numeric) for key, numeric in keys.items()],
        rows=[
            (mark, [_cell(key, values[key], words, "–").removesuffix(" Concurrency") for key in keys])
            for mark, values in zip(marks, points.values(), strict=True)
        ],
    )


def _with_spare_run(report: Report, curve: str, point: str) -> dict[str, Any]:
    """The classification names only the band that a run fills."""
    values: dict[str, Any] = report.classification[curve]["points"][point]
    folder = f"results/{curve}/{point}"
    if values["accuracy_band"] is None and (folder,) in report.model.accuracy_run:
        return values | {"accuracy_band": "spare" if report.classification[curve]["regions"] else "yes"}
    return values


def _mark(report: Report, curve: str, point: str, values: dict[str, Any], agentic: bool) -> Mark:
    regions, folder = list(report.classification[curve]["regions"] or ()), f"results/{curve}/{point}"
    failing = any(folder in (point_of(error), f"results/{error.subject}") for error in report.errors)
    band, offline = values["accuracy_band"], None if values["offline"] == "none" else values["offline"]
    remarks = (
        report.model.policy.words.get(values["region"], values["region"]),
        offline and f"{offline} Offline",
        band and ("spare accuracy run" if band == "spare" else "accuracy run"),
        failing and "has an error",
    )
    return Mark(
        name=point,
        concurrency=number_or_none(values["concurrency"]),
        throughput=number_or_none(values["system_tps"]),
        interactivity=number_or_none(values["e2e_avg_interactivity" if agentic else "tps_per_user"]),
        region=regions.index(values["region"]) if values["region"] in regions else None,
        accuracy=band and ("spare" if band == "spare" else "accuracy"),
        offline=offline,
        failing=failing,
        remarks=", ".join(remark for remark in remarks if remark),
    )


def number_or_none(value: Any) -> float | None:
    return value if isinstance(value, int | float) else None


def _cell(key: str, value: object, words: Mapping[str, str], unknown: str) -> str:
    def number(found: float) -> str:
        return f"{found:.1%}" if key == "tps_utilization" and abs(found) < 10 else rounded(found)

    text = value_text(value, words, unknown, number)
    return text.replace("_", "-") if key == "benchmark_type" else text
