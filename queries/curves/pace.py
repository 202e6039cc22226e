"""A system's pace at any concurrency, estimated from pilots."""

import math
from bisect import bisect_left
from collections.abc import Sequence

from .candidates import log_distance
from .pilots import Pilot


class Pace:
    """Rates are samples, or trajectories, a second.

    Between two pilots a user's turnaround grows in a straight line. Beyond them it may also bend, as if the
    rate went on growing by the same factor with each doubling. The truth usually lies between the two.
    """

    def __init__(self, pilots: Sequence[Pilot]) -> None:
        # Of two pilots at one concurrency the faster counts, since a short run is a lost one.
        fastest = {pilot.level: pilot for pilot in sorted(pilots, key=lambda pilot: -pilot.turnaround)}
        self.levels = sorted(fastest)
        self._pilots = [fastest[level] for level in self.levels]
        self._timed = [pilot for pilot in pilots if pilot.accuracy_s]

    @property
    def times_accuracy(self) -> bool:
        return bool(self._timed)

    def is_beyond(self, level: int) -> bool:
        return not self.levels[0] <= level <= self.levels[-1]

    def fastest(self, level: int) -> float:
        return level / min(self._turnarounds(level))

    def seconds(self, level: int, count: float) -> float:
        """How long a run is likely to take, with its drain."""
        turnarounds = self._turnarounds(level)
        turnaround = turnarounds[0] if level < self.levels[0] else math.sqrt(math.prod(turnarounds))
        nearest = _nearest(self._pilots, level)
        return (max(count / level, 1) + nearest.drain / nearest.turnaround) * turnaround

    def accuracy_seconds(self, level: int, count: float) -> float:
        """Accuracy samples may be longer than others, so the nearest timed run corrects the estimate."""
        if not self._timed:
            return self.seconds(level, count)
        nearest = _nearest(self._timed, level)
        return self.seconds(level, count) * (nearest.accuracy_s or 0) / self.seconds(nearest.level, count)

    def _turnarounds(self, level: int) -> tuple[float, float]:
        """By the straight line, and by the bend."""
        if not self.is_beyond(level):
            index = bisect_left(self.levels, level)
            low, high = self._pilots[max(index - 1, 0)], self._pilots[index]
            share = (level - low.level) / max(high.level - low.level, 1)
            return (low.turnaround + share * (high.turnaround - low.turnaround),) * 2
        edge, *inner = self._pilots if level < self.levels[0] else reversed(self._pilots)
        saturated = edge.turnaround * level / edge.level
        if not inner:
            return edge.turnaround, saturated
        # The slope between close neighbours is mostly noise.
        other = next((each for each in inner if log_distance(each.level, edge.level) >= 1), inner[-1])
        slope = (other.turnaround - edge.turnaround) / (other.level - edge.level)
        power = math.log(other.turnaround / edge.turnaround) / math.log(other.level / edge.level)
        guesses = (
            slope * (level - edge.level) + edge.turnaround,
            edge.turnaround * (level / edge.level) ** power,
        )
        # More users make neither a request quicker nor the system slower.
        least, most = sorted((edge.turnaround, saturated))
        line, bend = (min(max(guess, least), most) for guess in guesses)
        return line, bend


def _nearest(pilots: Sequence[Pilot], level: int) -> Pilot:
    return min(pilots, key=lambda pilot: log_distance(pilot.level, level))
