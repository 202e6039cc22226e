"""A system's pace at any concurrency, estimated from earlier runs as advice/pilots.lp reads them."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...engine import Report
from ...engine.solve.grounding import Solution
from ...facts.submission import Submission, parent_of
from ...facts.terms import as_number
from .candidates import log_distance

# A time or a count outside this range is a typing error, and no guide.
_LEAST, _MOST = 1e-6, 1e8


@dataclass(frozen=True)
class Pilot:
    """An earlier run. All times are seconds. ``doubt`` says why a run that can count would have another pace.

    ``turnaround`` is what one user takes for a sample or trajectory, and ``drain`` what the run's end adds.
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


def pilots_in(report: Report, advice: Solution) -> dict[str, Pilot]:
    """Return the points whose runs show the system's pace."""
    submission, solution, found = report.submission, report.model, {}
    with_drain = {point: (as_number(count) or 0, seconds) for point, count, seconds in advice.pilot_whole}
    scoring = defaultdict[str, float](float)
    for point, _, seconds in advice.pilot_scores:
        scoring[point] += min(seconds, _MOST)
    for point, users, work, seconds in advice.pilot:
        count, length = with_drain.get(point, (0, 0))
        if users < 1 or not _plausible(work, seconds) or not _plausible(users * seconds / work):
            continue
        path = path_of(submission, point)
        found[point] = Pilot(
            path,
            round(users),
            turnaround=users * seconds / work,
            drain=max(length - count * seconds / work, 0) if _plausible(count, length) else 0,
            accuracy_s=scoring[point] if _plausible(scoring[point]) else None,
            agentic=(point,) in solution.agentic_point,
            model=dict(solution.benchmark).get(parent_of(point)),
            c_max=dict(solution.c_max).get(parent_of(point)),
            curve=None if submission.stands_for else path.parent,
            doubt=dict(reversed(advice.doubtful_pilot)).get(point),
        )
    return found


def path_of(submission: Submission, point: str) -> Path:
    return Path(submission.origin(point)) if submission.stands_for else submission.path / point


def _plausible(*figures: float) -> bool:
    return all(_LEAST < figure < _MOST for figure in figures)


class Pace:
    """Between two pilots, a user's turnaround grows in a straight line.

    Beyond them it may also bend, as if the rate went on growing by the same factor with each doubling. The
    truth usually lies between the two.
    """

    def __init__(self, pilots: Sequence[Pilot]) -> None:
        # Of two pilots at one concurrency the faster counts, since a short run is a lost one.
        fastest = {pilot.level: pilot for pilot in sorted(pilots, key=lambda pilot: -pilot.turnaround)}
        self._levels = sorted(fastest)
        self._pilots = [fastest[level] for level in self._levels]
        self._timed = [pilot for pilot in pilots if pilot.accuracy_s]

    def is_beyond(self, level: int) -> bool:
        return not self._levels[0] <= level <= self._levels[-1]

    def fastest(self, level: int) -> float:
        """Return the most samples, or trajectories, that the system is likely to complete in a second."""
        return level / min(self._turnarounds(level))

    def seconds(self, level: int, count: float) -> float:
        """Return how long a run is likely to take, with its drain."""
        turnarounds = self._turnarounds(level)
        turnaround = turnarounds[0] if level < self._levels[0] else math.sqrt(math.prod(turnarounds))
        nearest = _nearest(self._pilots, level)
        return (max(count / level, 1) + nearest.drain / nearest.turnaround) * turnaround

    def accuracy_seconds(self, level: int, count: float) -> float:
        """Accuracy samples may be longer than others, so the nearest timed run corrects the estimate."""
        most = math.ceil(count)  # any further users stay idle
        seconds = self.seconds(min(level, most), count)
        if not self._timed:
            return seconds
        nearest = _nearest(self._timed, level)
        return seconds * (nearest.accuracy_s or 0) / self.seconds(min(nearest.level, most), count)

    def _turnarounds(self, level: int) -> tuple[float, float]:
        """Return the estimate by the straight line, and that by the bend."""
        if not self.is_beyond(level):
            index = bisect_left(self._levels, level)
            low, high = self._pilots[max(index - 1, 0)], self._pilots[index]
            share = (level - low.level) / max(high.level - low.level, 1)
            return (low.turnaround + share * (high.turnaround - low.turnaround),) * 2
        edge, *inner = self._pilots if level < self._levels[0] else reversed(self._pilots)
        saturated = edge.turnaround * level / edge.level
        if not inner:
            return edge.turnaround, saturated
        # The slope between close neighbours is mostly noise.
        other = next((each for each in inner if log_distance(each.level, edge.level) >= 1), inner[-1])
        slope = (other.turnaround - edge.turnaround) / (other.level - edge.level)
        power = math.log(other.turnaround / edge.turnaround) / math.log(other.level / edge.level)
        # More users make neither a request quicker nor the system slower.
        least, most = sorted((edge.turnaround, saturated))
        line = min(max(edge.turnaround + slope * (level - edge.level), least), most)
        return line, edge.turnaround * (level / edge.level) ** min(max(power, 0), 1)


def _nearest(pilots: Sequence[Pilot], level: int) -> Pilot:
    return min(pilots, key=lambda pilot: log_distance(pilot.level, level))
