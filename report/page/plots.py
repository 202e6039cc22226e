"""Where everything in a chart lies. templates/charts.html draws it, in the page's own colours."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from ...queries.curves.trend import Interval
from ..answers.estimates import range_text
from ..answers.measures import rounded
from .labels import CHARACTER_WIDTH, Label, Position, place_labels
from .scales import Scale

# A phone shows a chart at about this size, so its labels keep theirs.
WIDTH, HEIGHT = 380, 356
# The space above the frame is for the values of the point in focus.
LEFT, TOP, RIGHT, BOTTOM = FRAME = 76, 40, 372, 310
# A faulty file may give any number.
_LARGEST = 1e15
# Where the peaks of a model's curves are further apart than this, the small ones would lie flat.
_LINEAR_SPREAD = 20
_DOT = 3


@dataclass(frozen=True)
class Mark:
    """A point. ``region`` is its region's index, and ``accuracy`` is accuracy, spare or None.

    One that has a range is an estimate.
    """

    name: str
    concurrency: float | None
    throughput: float | None
    interactivity: float | None
    region: int | None = None
    accuracy: str | None = None
    offline: str | None = None
    failing: bool = False
    remarks: str = ""
    throughput_range: Interval | None = None
    interactivity_range: Interval | None = None

    @property
    def values(self) -> str:
        total = range_text(self.throughput_range) if self.throughput_range else rounded(self.throughput or 0)
        each = (
            range_text(self.interactivity_range)
            if self.interactivity_range
            else rounded(self.interactivity or 0)
        )
        return f"{self.name}: {total} tokens/s" + (f", {each} per user" if _fits(self.interactivity) else "")


@dataclass(frozen=True)
class Beside:
    """Points that are drawn with a curve. ``kind`` is before, pilots or other."""

    label: str
    kind: str
    marks: Sequence[Mark]


@dataclass(frozen=True)
class Dot:
    """``bars`` have the ends of an estimate's ranges."""

    mark: Mark
    x: float
    y: float
    label: Label | None = None
    bars: Sequence[tuple[Position, Position]] = ()


@dataclass(frozen=True)
class Series:
    """One curve: its dots in order of concurrency, and the line through those that have one of their own.

    ``left_out`` names the points that have no place here. ``same_as`` numbers the curves that it would hide.
    """

    dots: list[Dot]
    line: list[Position]
    left_out: list[str]
    label: Label | None = None
    same_as: Sequence[int] = ()


@dataclass(frozen=True)
class Chart:
    """``levels`` are dedicated Offline runs. ``bands`` gives each region's left and right edge, by index."""

    title: str
    x_title: str
    x: Scale
    y: Scale
    series: list[Series]
    levels: list[Dot] = field(default_factory=list)
    bands: dict[int, tuple[float, float]] = field(default_factory=dict)
    beside: Sequence[tuple[Beside, Series]] = ()


_Placed = list[tuple[float, float, Mark]]


def interactivity_chart(marks: Sequence[Mark], x_title: str, beside: Sequence[Beside] = ()) -> Chart | None:
    """A dedicated Offline run has no interactivity, so it is a level line. No point gives no chart."""
    others = [_by_interactivity(each.marks) for each in beside]
    if not (everything := [*(placed := _by_interactivity(marks)), *chain(*others)]):
        return None
    dedicated = _placed([(1, mark) for mark in marks if mark.offline == "dedicated"])
    x, y = _across(everything), _upward([[*placed, *dedicated], *others])
    levels = []
    for _, rate, mark in dedicated:
        text = f"Offline, {mark.name}"
        label = Label(text, round(RIGHT - 14 - len(text) * CHARACTER_WIDTH / 2, 1), y(rate) - 9, None)
        levels.append(Dot(mark, RIGHT - 6, y(rate), label, _bars(mark, (RIGHT - 6, y(rate)), None, y)))
    rules = [[(LEFT, each.y - up), (RIGHT, each.y - up)] for each in levels for up in (0, 9)]
    drawn = _beside(beside, others, x, y)
    own = _named(marks, placed, x, y, [*rules, *(series.line for _, series in drawn)])
    return Chart("Throughput against interactivity", x_title, x, y, [own], levels, beside=drawn)


def concurrency_chart(
    marks: Sequence[Mark], spans: Mapping[int, Sequence[int]], beside: Sequence[Beside] = ()
) -> Chart | None:
    """``spans`` has the first and last concurrency of each region, by its index."""
    placed, *others = (
        _placed([(mark.concurrency, mark) for mark in some]) for some in (marks, *(b.marks for b in beside))
    )
    if not (levels := [level for level, _, _ in chain(placed, *others)]):
        return None
    levels += [max(last, 1) for _, last in spans.values()]
    x = Scale(min(levels) / 2, max(*levels, 4 * min(levels)) * 1.5, LEFT, RIGHT, base=2)
    y = _upward([placed, *others])
    bands = {index: (x(first - 0.5), x(last + 0.5)) for index, (first, last) in spans.items()}
    drawn = _beside(beside, others, x, y)
    own = _named(marks, placed, x, y, [series.line for _, series in drawn])
    return Chart("Throughput against concurrency", "Concurrency", x, y, [own], bands=bands, beside=drawn)


def _beside(
    beside: Sequence[Beside], placed: list[_Placed], x: Scale, y: Scale
) -> list[tuple[Beside, Series]]:
    drawn = []
    for each, points in zip(beside, placed, strict=True):
        dots = [Dot(mark, x(across), y(rate)) for across, rate, mark in points]
        joined = [dot for dot in dots if dot.mark.offline != "dedicated" and each.kind != "pilots"]
        drawn.append((each, Series(dots, [(dot.x, dot.y) for dot in joined], _left_out(each.marks, points))))
    return drawn


def model_chart(curves: Sequence[Sequence[Mark]], x_title: str) -> Chart | None:
    """Each curve is named at its peak, by its number. One with nothing to place gives an empty series."""
    placed = [_by_interactivity(marks) for marks in curves]
    if not (everything := [each for curve in placed for each in curve]):
        return None
    peaks = {n: max(curve, key=lambda each: each[1]) for n, curve in enumerate(placed, 1) if curve}
    x, y = _across(everything), _upward(placed)
    lines = [[(x(speed), y(rate)) for speed, rate, _ in curve] for curve in placed]
    named = [(str(number), (x(speed), y(rate))) for number, (speed, rate, _) in peaks.items()]
    labels = dict(zip(peaks, place_labels(named, lines, FRAME), strict=True))
    series = []
    for number, (marks, curve, line) in enumerate(zip(curves, placed, lines, strict=True), 1):
        dots = [Dot(mark, *spot) for (_, _, mark), spot in zip(curve, line, strict=True)]
        hidden = [n for n, other in enumerate(lines[: number - 1], 1) if _covers(line, other)]
        series.append(Series(dots, line, _left_out(marks, curve), labels.get(number), hidden))
    return Chart("Throughput against interactivity, for each system", x_title, x, y, series)


def _covers(line: list[Position], other: list[Position]) -> bool:
    """Say whether most dots of the other line lie under one of this."""
    return 2 * sum(any(math.dist(spot, own) < _DOT for own in line) for spot in other) > len(other)


def _left_out(marks: Sequence[Mark], placed: _Placed) -> list[str]:
    """A dedicated Offline run needs only its throughput, and is not part of the line."""
    drawn = {mark.name for _, _, mark in placed}
    drawn |= {mark.name for mark in marks if mark.offline == "dedicated" and _fits(mark.throughput)}
    return [mark.name for mark in marks if mark.name not in drawn]


def _fits(value: float | None) -> bool:
    return value is not None and 1 / _LARGEST < value < _LARGEST


def _placed(positions: list[tuple[float | None, Mark]]) -> _Placed:
    """Return the points that an axis can hold, by concurrency."""
    placed = [(x, y, mark) for x, mark in positions if x and (y := mark.throughput) and _fits(x) and _fits(y)]
    return sorted(placed, key=lambda each: each[2].concurrency or _LARGEST)


def _by_interactivity(marks: Sequence[Mark]) -> _Placed:
    return _placed([(mark.interactivity, mark) for mark in marks if mark.offline != "dedicated"])


def _across(placed: _Placed) -> Scale:
    return Scale(0, max(_reach(speed, mark.interactivity_range) for speed, _, mark in placed), LEFT, RIGHT)


def _upward(curves: Sequence[_Placed]) -> Scale:
    top = max(_reach(rate, mark.throughput_range) for _, rate, mark in chain(*curves))
    if top > _LINEAR_SPREAD * min(max(rate for _, rate, _ in curve) for curve in curves if curve):
        return Scale(min(rate for _, rate, _ in chain(*curves)) / 1.5, top * 1.5, BOTTOM, TOP, base=10)
    return Scale(0, top, BOTTOM, TOP)


def _reach(value: float, estimate: Interval | None) -> float:
    """A very wide range runs to the edge, and does not flatten the curve."""
    return max(value * 1.15, min(estimate.high * 1.02, value * 2) if estimate else 0)


def _bars(mark: Mark, spot: Position, x: Scale | None, y: Scale) -> list[tuple[Position, Position]]:
    """Only interactivity, which has a linear axis, has a range across."""
    total, each = mark.throughput_range, mark.interactivity_range
    bars = [((spot[0], y(total.low)), (spot[0], y(total.high)))] if total else []
    return bars + ([((x(each.low), spot[1]), (x(each.high), spot[1]))] if each and x and not x.base else [])


def _named(
    marks: Sequence[Mark], placed: _Placed, x: Scale, y: Scale, rules: Sequence[Sequence[Position]] = ()
) -> Series:
    """Return a curve with every point named. The failing ones get the best spots."""
    spots = [(mark, (x(across), y(rate))) for across, rate, mark in placed]
    line = [spot for mark, spot in spots if mark.offline != "dedicated"]
    ranked = sorted(spots, key=lambda each: not each[0].failing)
    placings = place_labels([(mark.name, spot) for mark, spot in ranked], [line, *rules], FRAME)
    labels = {mark.name: label for (mark, _), label in zip(ranked, placings, strict=True)}
    dots = [Dot(mark, *spot, labels[mark.name], _bars(mark, spot, x, y)) for mark, spot in spots]
    return Series(dots, line, _left_out(marks, placed))
