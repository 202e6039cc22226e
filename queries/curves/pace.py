"""A system's pace and figures at any concurrency, estimated from earlier runs by advice/pilots.lp."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Report
from ...engine.solve.grounding import Solution
from ...facts.submission import Submission, parent_of
from ...facts.terms import as_number
from .candidates import log_distance
from .trend import UNSTATED, Interval, Sample, SetUp, Trend

# A time or a count outside this range is a typing error, and no guide.
_LEAST, _MOST = 1e-6, 1e8
# What `pilots_in` reads of the advice.
PILOT_ADVICE = ("pilot", "pilot_whole", "pilot_scores", "doubtful_pilot", "no_pilot", "set_up")
THROUGHPUT, PER_USER, FIRST_TOKEN = "system_tps", "tps_per_user", "ttft_p90_ms"
END_TO_END, POWER, PER_KW = "e2e_avg_interactivity", "power_kw", "system_tps_per_kw"


@dataclass(frozen=True)
class Pilot:
    """An earlier run. All times are seconds. ``doubt`` says why a run that can count would have another pace.

    ``turnaround`` is what one user takes for a sample or trajectory, and ``drain`` what the run's end adds.
    ``stretch`` is the factor by which that lengthens the time that the ``figures`` are measured over.
    """

    path: Path
    level: int
    turnaround: float
    drain: float
    accuracy_s: float | None
    agentic: bool
    model: str | None
    c_max: int | None
    curve: Path | None
    doubt: str | None
    stretch: float
    figures: Mapping[str, float]
    set_up: SetUp

    def is_for(self, model: str, agentic: bool) -> bool:
        return self.model in (None, model) and self.agentic == agentic

    @property
    def ran(self) -> str:
        return f"it ran {self.model or ('an agentic model' if self.agentic else 'a single-turn model')}"


def pilots_in(report: Report, advice: Solution) -> dict[str, Pilot]:
    """Return the points whose runs show the system's pace."""
    submission, solution, found = report.submission, report.model, {}
    with_drain = {point: (as_number(count) or 0, seconds) for point, count, seconds in advice.pilot_whole}
    figures, deployed = _figures(solution), set_ups(solution, advice)
    scoring = defaultdict[str, float](float)
    for point, _, seconds in advice.pilot_scores:
        scoring[point] += min(seconds, _MOST)
    for point, users, work, seconds in advice.pilot:
        count, length = with_drain.get(point, (0, 0))
        if users < 1 or not _plausible(work, seconds) or not _plausible(users * seconds / work):
            continue
        path, agentic = path_of(submission, point), (point,) in solution.agentic_point
        drain = max(length - count * seconds / work, 0) if _plausible(count, length) else 0
        found[point] = Pilot(
            path,
            round(users),
            turnaround=users * seconds / work,
            drain=drain,
            accuracy_s=scoring[point] if _plausible(scoring[point]) else None,
            agentic=agentic,
            model=dict(solution.benchmark).get(parent_of(point)),
            c_max=dict(solution.c_max).get(parent_of(point)),
            curve=None if submission.stands_for else path.parent,
            doubt=dict(reversed(advice.doubtful_pilot)).get(point),
            stretch=1 if agentic else 1 + drain / seconds,
            figures=figures[point],
            set_up=deployed[point],
        )
    return found


def _figures(solution: Solution) -> dict[str, dict[str, float]]:
    found = defaultdict[str, dict[str, float]](dict)
    for subject, key, value in solution.shown:
        if (number := as_number(value)) and _plausible(number):
            found[subject][key] = number
    return found


def set_ups(solution: Solution, advice: Solution) -> dict[str, SetUp]:
    stated, figures = defaultdict(set), _figures(solution)
    for point, name, value in advice.set_up:
        stated[point].add((name, value))
    return {point: SetUp(frozenset(stated[point]), figures[point].get(POWER)) for _, point in solution.point}


def path_of(submission: Submission, point: str) -> Path:
    return Path(submission.origin(point)) if submission.stands_for else submission.path / point


def _plausible(*figures: float) -> bool:
    return all(_LEAST < figure < _MOST for figure in figures)


class Pace:
    """One trend for a user's turnaround, and one for each figure. ``usual`` has their usual errors."""

    def __init__(self, pilots: Sequence[Pilot], usual: Mapping[str, float]) -> None:
        # Of two pilots at one concurrency the faster counts, since a short run is a lost one.
        fastest = {pilot.level: pilot for pilot in sorted(pilots, key=lambda pilot: -pilot.turnaround)}
        self.pilots = [fastest[level] for level in sorted(fastest)]
        self._timed = [pilot for pilot in pilots if pilot.accuracy_s]
        turnarounds = (Sample(each.level, each.turnaround, each.set_up) for each in self.pilots)
        self.turnaround = Trend(turnarounds, usual[THROUGHPUT])
        self._stretch = Trend(Sample(each.level, each.stretch) for each in self.pilots)
        self._trends = {}
        for name in (THROUGHPUT, PER_USER, FIRST_TOKEN, END_TO_END):
            stating = [each for each in self.pilots if name in each.figures]
            if stating[1:]:
                times = (Sample(each.level, _as_time(name, each), each.set_up) for each in stating)
                self._trends[name] = Trend(times, usual[name])

    def fastest(self, level: int) -> float:
        """Return the most samples, or trajectories, that the system is likely to complete in a second."""
        return level / self.turnaround.least(level)

    def seconds(self, level: int, count: float) -> float:
        """Return how long a run is likely to take, with its drain."""
        return (max(count / level, 1) + self._drain(level)) * self.turnaround.likely(level)

    def figure(self, name: str, level: int, count: int = 0, set_up: SetUp = UNSTATED) -> Interval | None:
        """Return None unless two pilots show it.

        The drain lowers a short run's throughput. The run may be as long as its neighbours, or have ``count``
        samples: the range holds both, and the value is the longer one's.
        """
        if name not in self._trends:
            return None
        time = self._trends[name].range(level, set_up)
        if name != THROUGHPUT:
            return time if name == FIRST_TOKEN else time.inverse()
        rate, gain = time.inverse().times(level), 1.0
        if count and not self.pilots[0].agentic:
            gain = self._stretch.likely(level) / (1 + self._drain(level) / max(count / level, 1))
        return replace(rate.times(max(gain, 1)), low=rate.low * min(gain, 1))

    def leeway(self, level: int, set_up: SetUp = UNSTATED) -> Interval:
        """Return the range of a run's length, as a factor of the likely one."""
        turnaround = self.turnaround.range(level, set_up)
        return turnaround.times(1 / turnaround.value)

    def kilowatts(self, level: int, set_up: SetUp) -> Interval | None:
        """A point that states no nodes uses those of the nearest pilot, or of the one on its other side."""
        around = sorted(self.turnaround.around(level), key=lambda each: log_distance(each.level, level))
        known = [each.set_up.kilowatts for each in around if each.set_up.kilowatts]
        known = [set_up.kilowatts] if set_up.kilowatts else known
        return Interval(known[0], min(known), max(known)) if known else None

    def _drain(self, level: int) -> float:
        """It is counted in turnarounds."""
        drains = {pilot.level: pilot.drain / pilot.turnaround for pilot in self.pilots}
        low, high = (sample.level for sample in self.turnaround.around(level))
        share = log_distance(low, level) / log_distance(low, high) if low < high else 0
        return drains[low] + share * (drains[high] - drains[low])

    def accuracy_seconds(self, level: int, count: float) -> float:
        """Accuracy samples may be longer than others, so the nearest timed run corrects the estimate."""
        most = math.ceil(count)  # any further users stay idle
        seconds = self.seconds(min(level, most), count)
        if not self._timed:
            return seconds
        nearest = min(self._timed, key=lambda pilot: log_distance(pilot.level, level))
        return seconds * (nearest.accuracy_s or 0) / self.seconds(min(nearest.level, most), count)


def _as_time(name: str, pilot: Pilot) -> float:
    """Return the time to the first token, or else what one user waits for each token."""
    value = pilot.figures[name]
    return value if name == FIRST_TOKEN else (pilot.level if name == THROUGHPUT else 1) / value
