"""The published figures that differ between two verdicts. The policy says which there are."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ...engine import Report
from ...facts.submission import parent_of, short_name

REGIONS = "regions"
# Arithmetic in another order may differ in the last digits.
_SAME = 1e-12


@dataclass(frozen=True)
class FigureChange:
    """``subject`` is a curve or a point, and ``name`` a key of its classification. None is not known."""

    subject: str
    name: str
    before: Any
    after: Any
    percent: float | None


def changed_figures(before: Report, after: Report) -> list[FigureChange]:
    """The points that come or go are left out, and so is a figure that only waits for a new run."""
    waiting = {short_name(parent_of(folder)) for folder in after.submission.planned}
    found = list[FigureChange]()
    for name, new in after.classification.items():
        if old := before.classification.get(name):
            found += _changes(name, old, new)
            for point in (point for point in new["points"] if point in old["points"]):
                changes = _changes(f"{name}/{point}", old["points"][point], new["points"][point])
                is_new = f"results/{name}/{point}" in after.submission.planned - before.submission.planned
                found += (each for each in changes if not (name in waiting and _waits(each, is_new)))
    return found


def peaks(report: Report, name: str) -> dict[str, float]:
    """Return this figure of each curve that has it: its own, or else the highest of its points'."""
    found = {}
    for curve, shown in report.classification.items():
        stated = (each.get(name) for each in (shown, *shown["points"].values()))
        if numbers := [each for each in stated if type(each) in (int, float)]:
            found[curve] = shown[name] if shown.get(name) in numbers else max(numbers)
    return found


def figure_names(report: Report) -> list[str]:
    """Return the keys under which some curve has a number."""
    shown = (each for curve in report.classification.values() for each in (curve, *curve["points"].values()))
    return list(dict.fromkeys(key for each in shown for key in each if type(each[key]) in (int, float)))


def _waits(change: FigureChange, is_new: bool) -> bool:
    return change.after is None and (is_new or change.name == "tps_utilization")


def _changes(subject: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[FigureChange]:
    for name in {**old, **new}:
        was, now = old.get(name), new.get(name)
        numbers = [each for each in (was, now) if type(each) in (int, float)]
        if was != now and (numbers or name == REGIONS):
            share = (now - was) / abs(was) if was and now is not None and numbers[1:] else None
            if share is None or abs(share) > _SAME:
                yield FigureChange(subject, name, was, now, share and 100 * share)
