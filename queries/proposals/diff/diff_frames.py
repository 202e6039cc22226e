"""The frames in which a policy's shape rules are most likely to show what they do."""

from collections.abc import Iterable, Iterator, Sequence

from ....engine.policy.in_effect import Policy
from ...curves.candidates import around
from ...curves.frames import Frame

HIGHEST_C_MAX = 100_000
_USUAL_C_MAX = 1024


def telling_frames(policies: Sequence[Policy], thresholds: Iterable[int], kind: str) -> list[Frame]:
    """Return a usual frame, then each end at and beside each threshold, and last the extremes."""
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
