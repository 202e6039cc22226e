"""How fully some points draw a system's trade-off between throughput and interactivity."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from .candidates import log_grid
from .pace import END_TO_END, PER_USER, THROUGHPUT, Pace

_MARKS = 400


class TradeOff:
    """A point proves every pair of rates up to its own, so points draw steps below the system's whole curve.

    Their share is the area under those steps, of that under the estimated curve from 1 user to ``top``.
    """

    def __init__(self, pace: Pace, top: int) -> None:
        self._pace = pace
        self._interactivity = END_TO_END if pace.pilots[0].agentic else PER_USER
        self._pilots = [(pilot.level, *self._estimated(pilot.level)) for pilot in pace.pilots]
        self._rates = cache(self._undipped)
        self._whole = self._area(map(round, log_grid(1, top, _MARKS)))

    def share(self, levels: Iterable[int]) -> float:
        return min(self._area(levels) / self._whole, 1)

    def most_telling(self, levels: Iterable[int], beside: Iterable[int], count: int) -> list[int]:
        """Return so many of these levels, each the one that adds most to those before it."""
        taken, left = list(beside), sorted(levels)
        for _ in range(min(count, len(left))):
            taken.append(best := max(left, key=lambda level: self._area([*taken, level])))
            left.remove(best)
        return taken

    def losses(self, levels: Sequence[int]) -> Iterator[tuple[int, int, float]]:
        """Yield two of these sorted levels, and a share that is lost if no point lies at or between them."""
        rates = list(map(self._rates, levels))
        for first in range(1, len(levels) - 1):
            for last in range(first, len(levels) - 1):
                area = (rates[first][0] - rates[first - 1][0]) * (rates[last][1] - rates[last + 1][1])
                yield levels[first], levels[last], max(area, 0) / self._whole

    def _area(self, levels: Iterable[int]) -> float:
        rates = [(0.0, 0.0), *map(self._rates, sorted(set(levels)))]
        return sum(max(total - lower, 0) * each for (lower, _), (total, each) in pairwise(rates))

    def _undipped(self, level: int) -> tuple[float, float]:
        """A dip between the pilots is noise, and no point should be spent on it."""
        seen = [self._estimated(level), *((total, each) for at, total, each in self._pilots if at < level)]
        return max(total for total, _ in seen), min(each for _, each in seen)

    def _estimated(self, level: int) -> tuple[float, float]:
        """Where the pilots lack a figure, the turnaround stands in for it."""
        pace, turnaround = self._pace, self._pace.turnaround.likely(level)
        total, each = pace.figure(THROUGHPUT, level), pace.figure(self._interactivity, level)
        return total.value if total else level / turnaround, each.value if each else 1 / turnaround
