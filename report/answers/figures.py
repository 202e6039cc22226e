"""Figures before and after a change: a line for each of a curve's, and tables of its points'."""

from collections.abc import Sequence
from typing import Any

from ...engine import Report
from ...facts.submission import name_of
from ...queries.drafts.figures import REGIONS, FigureChange
from ..blocks import Blocks, Table
from ..phrases import span_text
from .measures import figure_text, measure_label

_COLUMNS = 4


def figure_blocks(changes: Sequence[FigureChange], report: Report) -> Blocks:
    for curve in report.classification:
        own = [each for each in changes if f"{each.subject}/".startswith(f"{curve}/")]
        if own and len(report.classification) > 1:
            yield f"{curve}:"
        yield from (change_line(each, report) for each in own if each.subject == curve)
        of_points = {(each.subject, each.name): each for each in own if each.subject != curve}
        points = list(dict.fromkeys(point for point, _ in of_points))
        moved = {name for _, name in of_points}
        names = [
            name for name in next(iter(report.classification[curve]["points"].values())) if name in moved
        ]
        for some in (names[start : start + _COLUMNS] for start in range(0, len(names), _COLUMNS)):
            rows = [[name_of(at), *(_moved(of_points.get((at, name))) for name in some)] for at in points]
            overall = (_percents([each for each in of_points.values() if each.name == name]) for name in some)
            header = ["Point", *(measure_label(name, report) for name in some)]
            rows = [*(row for row in rows if any(row[1:])), ["change", *overall]]
            yield Table(header, rows, right=range(1, len(header)))


def change_line(change: FigureChange, report: Report) -> str:
    if change.name != REGIONS:
        percent = "" if change.percent is None else f" ({percent_text(change.percent)})"
        return f"{measure_label(change.name, report)}: {_moved(change)}{percent}"
    old, new, words = change.before or {}, change.after or {}, report.model.policy.words
    spans = (
        f"{words.get(name, name).removesuffix(' Concurrency')} {_span(old, name)} → {_span(new, name)}"
        for name in {**old, **new}
        if old.get(name, ()) != new.get(name, ())
    )
    return f"Regions: {', '.join(spans)}"


def _span(bounds: dict[str, Any], region: str) -> str:
    return span_text(bounds[region]) if region in bounds else "not known"


def _moved(change: FigureChange | None) -> str:
    """Show as many digits as tell the two apart."""
    if change is None:
        return ""
    for digits in (4, 6, 12):
        before, after = (figure_text(change.name, each, digits) for each in (change.before, change.after))
        if before != after:
            break
    return f"{before} → {after}"


def percent_text(percent: float) -> str:
    return f"{percent:+,.1f}%" if abs(percent) >= 0.1 else f"{percent:+.1g}%"


def _percents(changes: Sequence[FigureChange]) -> str:
    percents = sorted(each.percent for each in changes if each.percent is not None)
    return " to ".join(dict.fromkeys(map(percent_text, (*percents[:1], *percents[-1:]))))
