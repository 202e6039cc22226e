"""An axis: where a value lies on it, and round values to mark."""

import math
from dataclasses import dataclass

from ..answers.measures import rounded

_STEPS = (1, 2, 5, 10)
_MOST_TICKS = 6


@dataclass(frozen=True)
class Scale:
    """Maps ``low`` to ``start`` and ``high`` to ``end``. With a ``base``, it is logarithmic."""

    low: float
    high: float
    start: float
    end: float
    base: int | None = None

    def __call__(self, value: float) -> float:
        bend = math.log if self.base else float
        value = min(max(value, self.low), self.high)
        share = (bend(value) - bend(self.low)) / (bend(self.high) - bend(self.low))
        return round(self.start + share * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [(self(value), rounded(value)) for value in self._round_values()]

    def _round_values(self) -> list[float]:
        if self.base:
            first, last = math.ceil(math.log(self.low, self.base)), math.floor(math.log(self.high, self.base))
            stride = math.ceil((last - first + 1) / (_MOST_TICKS + 1)) or 1
            return [self.base**power for power in range(first, last + 1, stride)]
        unit = 10 ** math.floor(math.log10(self.high / _MOST_TICKS))
        step = next(unit * each for each in _STEPS if self.high / (unit * each) <= _MOST_TICKS)
        return [step * index for index in range(int(self.high / step) + 1)]
