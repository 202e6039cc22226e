"""A time that grows with the load, such as a user's turnaround, at any concurrency and with its range."""

import math
from bisect import bisect_left
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .candidates import log_distance

# How far real curves lie from the straight line towards the bend. docs/performance.md has the errors.
_BENT, _BENT_ABOVE = 0.3, 0.5
# The error is taken to wander with each doubling of the load. These are in such doublings.
_REPEAT_RUN, _OTHER_SET_UP, _SLOPE_BEYOND = 0.1, 2.0, 2.0
# The usual spread counts as much as this many pilots that test the trend.
_USUAL_COUNTS = 2
_STANDARD_ERRORS, _WIDEST = 2.0, math.log(100)


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Interval":
        return Interval(self.value * factor, self.low * factor, self.high * factor)

    def over(self, other: "Interval") -> "Interval":
        return Interval(self.value / other.value, self.low / other.high, self.high / other.low)

    def inverse(self) -> "Interval":
        return Interval(1 / self.value, 1 / self.high, 1 / self.low)


class SetUp(NamedTuple):
    """How a point is deployed, and the power of the nodes that it uses."""

    parallelism: Hashable = None
    kilowatts: float | None = None

    def distance(self, other: "SetUp") -> float:
        """Return 0 for a like one, 1 for an unlike one, and 1 more for each doubling of the power."""
        nodes = abs(math.log2(self.kilowatts / other.kilowatts)) if self.kilowatts and other.kilowatts else 0
        stated = self.parallelism and other.parallelism
        return nodes + 1 if nodes or (stated and self.parallelism != other.parallelism) else 0


UNSTATED = SetUp()


class Sample(NamedTuple):
    level: int
    time: float
    set_up: SetUp = UNSTATED


class Trend:
    """Between two samples, the time lies between a straight line and a bend: equal factors for each doubling.

    ``usual`` is the error, as a share, of most systems one doubling away from a sample.
    """

    def __init__(self, samples: Iterable[Sample], usual: float = 0) -> None:
        self._samples = sorted(samples, key=lambda sample: sample.level)
        self._levels = [sample.level for sample in self._samples]
        self._usual = usual

    def is_beyond(self, level: int) -> bool:
        return not self._levels[0] <= level <= self._levels[-1]

    def least(self, level: int) -> float:
        return min(self._line_and_bend(level))

    def likely(self, level: int) -> float:
        line, bend = self._line_and_bend(level)
        return line * math.pow(bend / line, _BENT_ABOVE if level > self._levels[-1] else _BENT)

    def range(self, level: int, set_up: SetUp = UNSTATED) -> Interval:
        likely, factor = self.likely(level), self._factor(self._remoteness(level, set_up))
        low, high = likely / factor, likely * factor
        # However far away it is, more users make no request quicker.
        first, last = self._samples[0], self._samples[-1]
        if level < first.level:
            high = min(high, first.time * self._factor(self._remoteness(first.level, set_up) + 1))
        if level > last.level:
            low = max(low, last.time / self._factor(self._remoteness(last.level, set_up) + 1))
        return Interval(likely, low, high)

    def _factor(self, remoteness: float) -> float:
        return math.exp(min(_STANDARD_ERRORS * self._error * remoteness, _WIDEST))

    @cached_property
    def _error(self) -> float:
        """Each inner sample is predicted by the others. Few such tests leave the error itself in doubt."""
        squares = [self._usual**2] * _USUAL_COUNTS
        for index, (level, time, set_up) in enumerate(self._samples[1:-1], 1):
            others = Trend([self._samples[index - 1], self._samples[index + 1]])
            squares.append((math.log(others.likely(level) / time) / others._remoteness(level, set_up)) ** 2)
        return math.sqrt(sum(squares) / (len(squares) - 1))

    def _remoteness(self, level: int, set_up: SetUp) -> float:
        around = self.around(level)
        below, above = (log_distance(sample.level, level) for sample in around)
        wandered = below * above / (below + above or 1)
        if self.is_beyond(level):
            wandered = below + _SLOPE_BEYOND * below**2
        set_ups = [set_up, *(sample.set_up for sample in around)]
        unlike = max(one.distance(other) for one in set_ups for other in set_ups)
        return math.sqrt(_REPEAT_RUN + wandered + _OTHER_SET_UP * unlike**2)

    def around(self, level: int) -> tuple[Sample, Sample]:
        """At a sample, or beyond them all, both are the nearest one."""
        index = min(bisect_left(self._levels, level), len(self._levels) - 1)
        high = self._samples[index]
        return self._samples[index - 1] if index and level < high.level else high, high

    def _line_and_bend(self, level: int) -> tuple[float, float]:
        edge, other = self.around(level)
        if edge is other:
            inner = sorted(self._samples, key=lambda sample: abs(sample.level - edge.level))[1:]
            if not inner or level == edge.level:
                return edge.time, edge.time * level / edge.level
            # The slope between close neighbours is mostly noise.
            other = next((each for each in inner if log_distance(each.level, edge.level) >= 1), inner[-1])
        line = edge.time + (other.time - edge.time) * (level - edge.level) / (other.level - edge.level)
        power = math.log(other.time / edge.time) / math.log(other.level / edge.level)
        if self.is_beyond(level):
            # More users make neither a request quicker nor the system slower.
            least, most = sorted((edge.time, edge.time * level / edge.level))
            line, power = min(max(line, least), most), min(max(power, 0), 1)
        return line, edge.time * (level / edge.level) ** power
