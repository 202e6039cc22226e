"""The frames and concurrencies among which a search chooses. All integers would take far too long."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...engine.language.functions import NATIVE_LIMIT
from ...engine.policy.in_effect import Policy
from .frames import Frame, Span

HIGHEST_C_MAX = 100_000
_USUAL_C_MAX = 1024
# So many measured concurrencies, from either end of the curve, are tried as C_min and as C_max.
_ENDS_TRIED = 4
_MOST_STARTS = 64


def frames_to_plan(
    policy: Policy, kind: str, c_max: int, c_min: int | None, given: list[int], every_round_start: bool
) -> list[Frame]:
    """Return the choices of C_min for a new curve with the ``given`` points, the preferred one first."""
    limit = policy.values.ultra_low_max
    lowest = min(given, default=limit + 1)
    if c_min is not None:
        return [Frame(c_min, c_max, kind, override=lowest < c_min <= limit)]
    # Half the limit leaves the Low points within the shorter minimum duration.
    starts = (
        [limit, *round_levels(1, limit)[::-1]] if every_round_start else [limit // 2, limit, limit // 4, 1]
    )
    usual = [level for level in starts if 1 <= level < lowest]
    own = [level for level in given if level <= limit][:_ENDS_TRIED]
    return [Frame(level, c_max, kind, override=level > lowest) for level in dict.fromkeys([*own, *usual])]


def frames_to_repair(
    policy: Policy, kind: str, c_max: int | None, override: int | None, measured: list[int], valid: list[int]
) -> list[Frame]:
    """Return frames for a measured curve, the declared one first. No C_max is made up."""
    limit = policy.values.ultra_low_max
    tops = [c_max or 0, *measured[-1:], *reversed(valid[-_ENDS_TRIED:])]
    lows = [level for level in (*measured[:1], *valid[:_ENDS_TRIED]) if level <= limit]
    starts = [(override, True)] if override and override <= limit else []
    starts += [(level, False) for level in lows or (limit, limit * 3 // 4, limit // 2, limit // 4)]
    starts += [(level, True) for level in lows if level > measured[0]]
    frames = (Frame(c_min, top, kind, overridden) for top in tops for c_min, overridden in starts)
    return [frame for frame in dict.fromkeys(frames) if 0 < frame.c_max <= NATIVE_LIMIT]


def frames_to_probe(policies: Sequence[Policy], thresholds: Iterable[int], kind: str) -> list[Frame]:
    """Return a usual frame, then each end at and beside each threshold of the rules, then the extremes."""
    limits = {policy.values.ultra_low_max for policy in policies}
    limit, fewest = max(limits), max(policy.values.min_points for policy in policies)
    c_min, c_max = max(min(limits) // 2, 1), max(_USUAL_C_MAX, 32 * limit)

    def ending_at(levels: Iterable[int]) -> Iterator[tuple[int, int, bool]]:
        for level in sorted(levels, reverse=True):
            if level <= limit + 1:
                yield level, c_max, False
            if level >= min(limits):
                yield c_min if level > 4 * limit else 1, level, False

    marks = {*thresholds, *limits}
    found = [(c_min, c_max, False), *ending_at(marks), (c_min, c_max, True), *ending_at(around(marks))]
    found += [(low, high, False) for low in (1, limit) for high in (limit + fewest, 100, HIGHEST_C_MAX)]
    return [Frame(low, high, kind, override) for low, high, override in dict.fromkeys(found) if low < high]


def with_every_c_min(policy: Policy, frame: Frame, levels: Collection[int]) -> list[Frame]:
    """Return the frame with each C_min, highest first. One above the lowest level takes an override."""
    limit = min(policy.values.ultra_low_max, _MOST_STARTS)
    lowest = min(levels, default=limit)
    return [replace(frame, c_min=start, override=start > lowest) for start in range(limit, 0, -1)]


def typical_levels(regions: Iterable[Span]) -> Iterator[int]:
    """Yield each region's ends and middle, and the round numbers nearest to them inside it."""
    for first, last in regions:
        middle = math.sqrt(first * last)
        yield from (first, last)
        near = (rounded(first * 1.1), rounded(middle), rounded(last / 1.1))
        yield from [level for level in near if first <= level <= last] or [round(middle)]


def dense_levels(regions: Iterable[Span], each: int, thresholds: Iterable[int]) -> set[int]:
    """Return each region's ends with so many levels between them, and the levels around the thresholds."""
    return {*around(thresholds), *(level for span in regions for level in (*span, *in_gaps(span, each)))}


def boundary_levels(frame: Frame, regions: Iterable[Span], also: Iterable[int], points: int) -> list[int]:
    """Return both sides of every boundary, and enough other levels for a curve of so many points."""
    edges = (level for first, last in regions for level in (first, last, last + 1))
    levels = {at for at in (frame.c_min, frame.c_max, *also, *edges) if frame.override or at >= frame.c_min}
    inside = [level for level in levels if level <= frame.c_max]
    return sorted({*levels, *in_gaps(inside, max(points - len(inside), 3))})


def around(numbers: Iterable[int]) -> list[int]:
    return sorted({near for n in numbers for near in (n - 1, n, n + 1) if 1 <= near < NATIVE_LIMIT // 2})


def in_gaps(levels: Iterable[int], count: int) -> list[int]:
    """Return new levels that halve the widest gaps in log space, one after the other."""
    taken = sorted(set(levels))
    added: list[int] = []
    while len(added) < count and (gaps := [pair for pair in pairwise(taken) if pair[1] - pair[0] > 1]):
        low, high = max(gaps, key=lambda pair: pair[1] / max(pair[0], 1))
        middle = math.sqrt(max(low, 1) * high)
        level = rounded(middle) if low < rounded(middle) < high else max(round(middle), low + 1)
        added.append(level)
        taken = sorted([*taken, level])
    return added


def rounded(level: float) -> int:
    """Return the nearest number that people would pick: 4, 5, 6 or 7 times a power of two, or a small one."""
    step = 2 ** max(int(math.log2(max(level, 1))) - 2, 0)
    return max(round(level / step) * step, 1)


def round_levels(low: int, high: int) -> list[int]:
    """Return all the round numbers in a range."""
    steps = (2**power for power in range(high.bit_length()))
    return sorted({times * step for step in steps for times in range(1, 8) if low <= times * step <= high})


def ladder(low: int, high: int) -> list[int]:
    """Return the round numbers in a range of which no two are nearly alike: 4, 5, 6, 8, 10, 12 and so on."""
    return [level for level in round_levels(low, high) if level % 7]


def log_grid(low: int, high: int, count: int) -> list[float]:
    return [low * (high / low) ** (index / max(count - 1, 1)) for index in range(count)]


def log_distance(one: float, other: float) -> float:
    return abs(math.log2(max(one, 1) / max(other, 1)))
