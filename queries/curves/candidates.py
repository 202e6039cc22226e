"""The concurrencies among which a search chooses. All integers would take a thousand times as long."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

Span = tuple[int, int]


def rounded(level: float) -> int:
    """The nearest number that people would pick: 4, 5, 6 or 7 times a power of two, or a small one."""
    step = 2 ** max(int(math.log2(max(level, 1))) - 2, 0)
    return max(round(level / step) * step, 1)


def round_levels(low: int, high: int) -> list[int]:
    """All such numbers in a range."""
    steps = (2**power for power in range(high.bit_length()))
    return sorted({times * step for step in steps for times in range(1, 8) if low <= times * step <= high})


def log_grid(low: int, high: int, count: int) -> list[float]:
    return [low * (high / low) ** (index / max(count - 1, 1)) for index in range(count)]


def log_distance(one: float, other: float) -> float:
    return abs(math.log2(max(one, 1) / max(other, 1)))


def within_regions(spans: Iterable[Span]) -> Iterator[int]:
    """Each region's ends and middle, and the round numbers nearest to them inside it."""
    for first, last in spans:
        middle = math.sqrt(first * last)
        yield from (first, last)
        near = (rounded(first * 1.1), rounded(middle), rounded(last / 1.1))
        yield from [level for level in near if first <= level <= last] or [round(middle)]


def in_gaps(levels: Iterable[int], count: int) -> list[int]:
    """New levels that halve the widest gaps in log space, one after the other."""
    taken = sorted(set(levels))
    added: list[int] = []
    while len(added) < count and (gaps := [pair for pair in pairwise(taken) if pair[1] - pair[0] > 1]):
        low, high = max(gaps, key=lambda pair: pair[1] / max(pair[0], 1))
        middle = math.sqrt(max(low, 1) * high)
        level = rounded(middle) if low < rounded(middle) < high else max(round(middle), low + 1)
        added.append(level)
        taken = sorted([*taken, level])
    return added
