"""What the points that are not run yet would score. No verdict rests on it, and it goes into no file."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from ...engine import Finding, Report, check
from ...engine.solve.advice import advise
from ...facts.changes import Edit, changed
from ...facts.sources.extent import data_path
from ...facts.submission import name_of, parent_of, short_name
from ..drafts.draft import draft_of
from ..drafts.turnover import findings_only_in
from .pace import END_TO_END, FIRST_TOKEN, PER_KW, PER_USER, PILOT_ADVICE, POWER, THROUGHPUT, Pilot, set_ups
from .sizing import Sizer, sizer_of
from .trend import Interval, SetUp

_SECOND_NS, _MILLISECOND_NS = 1e9, 1e6
_OF_A_USER = (PER_USER, FIRST_TOKEN, END_TO_END)


@dataclass(frozen=True)
class Estimate:
    """A figure is None where the pilots do not show it. ``hours`` are those of the performance run."""

    level: int
    figures: dict[str, Interval | None]
    hours: Interval
    beyond_pilots: bool

    def json(self) -> dict[str, Any]:
        return {name: each and asdict(each) for name, each in self.figures.items()}


@dataclass
class Outlook:
    """A verdict with ``estimates`` for its planned points, by folder. A pilot has run the ``done``.

    ``sizers`` hold the pilots of each curve that has such points.
    """

    report: Report
    sizers: dict[str, Sizer] = field(default_factory=dict)
    estimates: dict[str, Estimate] = field(default_factory=dict)
    done: dict[str, Pilot] = field(default_factory=dict)

    @cached_property
    def classification(self) -> dict[str, Any]:
        curves = deepcopy(self.report.classification)
        for folder in (*self.estimates, *self.done):
            point = curves[short_name(parent_of(folder))]["points"][name_of(folder)]
            if estimate := self.estimates.get(folder):
                point |= {"estimate": estimate.json(), "estimated_hours": asdict(estimate.hours)}
            else:
                measured = self.done[folder].figures
                point |= {name: measured.get(name) for name in (THROUGHPUT, *_OF_A_USER, POWER, PER_KW)}
        return curves

    @property
    def peak(self) -> dict[str, Interval | float | None]:
        """The figures of the planned point with the most throughput, as estimated or as done."""
        points: list[tuple[float, Mapping[str, Interval | float | None]]] = [
            (pilot.figures.get(THROUGHPUT, 0), pilot.figures) for pilot in self.done.values()
        ]
        points += [
            (rate.value, e.figures) for e in self.estimates.values() if (rate := e.figures[THROUGHPUT])
        ]
        _, figures = max(points, key=lambda each: each[0], default=(0, {}))
        return {name: figures.get(name) for name in (THROUGHPUT, PER_USER, PER_KW)}

    @cached_property
    def probable(self) -> list[Finding]:
        """The policy would add these findings if each run came out at its estimate."""
        if not self.estimates:
            return []
        report = self.report
        guessed = [
            Edit(data_path("summary", folder), key, value)
            for folder, estimate in self.estimates.items()
            for key, value in _as_measured(estimate)
        ]
        guess = check(changed(report.submission, guessed), report.options, report.selection)
        return [finding for finding in findings_only_in(guess, report) if finding.status == "fail"]


def outlook(
    report: Report,
    pilots: Sequence[Pilot] = (),
    sizer: Sizer | None = None,
    done: Mapping[int, Pilot] = {},
) -> Outlook:
    """Each curve's measured points are its pilots, with these ``pilots``, unless a ``sizer`` has its own."""
    found, solution = Outlook(report), report.model
    shown = {f"results/{name}": curve["points"] for name, curve in report.classification.items()}
    to_run = {
        point: level
        for point, level in solution.level
        if point in report.submission.planned and level >= 1
        if shown.get(parent_of(point), {}).get(name_of(point), {THROUGHPUT: 0})[THROUGHPUT] is None
    }
    if not to_run:
        return found
    advice, modes = advise(solution, about=PILOT_ADVICE), dict(solution.offline_mode)
    deployed = set_ups(solution, advice)
    for curve in dict.fromkeys(map(parent_of, to_run)):
        kind = draft_of(report, curve).benchmark_type
        found.sizers[curve] = sizer or sizer_of(report, advice, curve, kind, pilots)
    for point, level in sorted(to_run.items(), key=lambda pair: pair[1]):
        if level in done:
            found.done[point] = done[level]
        elif (own := found.sizers[parent_of(point)]).pace.pilots[1:]:
            found.estimates[point] = _estimate(own, level, modes.get(point) == "dedicated", deployed[point])
    return found


def _estimate(sizer: Sizer, level: int, dedicated: bool, set_up: SetUp) -> Estimate:
    pace, size = sizer.pace, sizer.sizes([level], dedicated)[level]
    figures = {THROUGHPUT: pace.figure(THROUGHPUT, level, size.count, set_up)}
    for name in _OF_A_USER if sizer.agentic else _OF_A_USER[:-1]:
        # An Offline run has no users who wait.
        figures[name] = None if dedicated else pace.figure(name, level, set_up=set_up)
    rate, power = figures[THROUGHPUT], pace.kilowatts(level, set_up)
    figures[PER_KW] = rate.over(power) if rate and power else None
    hours = pace.leeway(level, set_up).times(size.run_s / 3600)
    return Estimate(level, figures, hours, pace.turnaround.is_beyond(level))


def _as_measured(estimate: Estimate) -> Iterator[tuple[str, float]]:
    """Yield the fields of a summary that would give these figures."""
    seconds = estimate.hours.value * 3600
    values = {name: each.value for name, each in estimate.figures.items() if each}
    yield "duration_ns", seconds * _SECOND_NS
    if THROUGHPUT in values:
        yield "output_sequence_lengths.total", round(values[THROUGHPUT] * seconds)
    if PER_USER in values:
        yield "tpot.percentiles.90.0", _SECOND_NS / values[PER_USER]
    if FIRST_TOKEN in values:
        yield "ttft.percentiles.90.0", values[FIRST_TOKEN] * _MILLISECOND_NS
    if END_TO_END in values:
        yield "e2e_turn_time_seconds_total", seconds * estimate.level
        yield "output_tokens_per_turn_total", values[END_TO_END] * seconds * estimate.level
