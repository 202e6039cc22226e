"""The C_min, C_max and concurrencies at which rules of shape are likely to show what they do."""

from collections.abc import Iterable, Iterator, Sequence

from ....engine.language.functions import NATIVE_LIMIT
from ....engine.policy.in_effect import Policy
from ....facts.terms import fact
from ...curves.candidates import in_gaps
from ...curves.frames import Frame
from ...curves.planning import MAIN
from ...drafts.hypothetical import dedicated_level

HIGHEST_C_MAX = 100_000
_USUAL_C_MAX = 1024


def values_of(entry: str, policies: Iterable[Policy]) -> list[int]:
    return sorted({int(policy.catalog[entry].value) for policy in policies})


def around(numbers: Iterable[int]) -> list[int]:
    return sorted({near for n in numbers for near in (n - 1, n, n + 1) if 1 <= near < NATIVE_LIMIT // 2})


def telling_frames(policies: Sequence[Policy], marks: Iterable[int], kind: str) -> list[Frame]:
    """A usual curve first. Then C_min and C_max, each alone, at and beside each mark; then the corners."""
    ends = values_of("ultra_low_max", policies)
    limit, shortest = ends[-1], values_of("min_points", policies)[-1]
    c_min, c_max = max(ends[0] // 2, 1), max(_USUAL_C_MAX, 32 * limit)

    def at(levels: Iterable[int]) -> Iterator[tuple[int, int, bool]]:
        for level in sorted(levels, reverse=True):
            yield from [(level, c_max, False)] * (level <= limit + 1)
            yield from [(c_min if level > 4 * limit else 1, level, False)] * (level >= ends[0])

    marked = {*marks, *ends}
    corners = [(low, high, False) for low in (1, limit) for high in (limit + shortest, 100, HIGHEST_C_MAX)]
    found = [(c_min, c_max, False), *at(marked), (c_min, c_max, True), *at(around(marked)), *corners]
    return [Frame(low, high, kind, override) for low, high, override in dict.fromkeys(found) if low < high]


def telling_levels(
    frame: Frame, spans: Iterable[tuple[int, int]], marks: Iterable[int], least: int
) -> list[int]:
    """Each side of every boundary and mark, and enough others for a curve of ``least`` points."""
    levels = {frame.c_min, frame.c_max, *around(marks), *(at for a, b in spans for at in (a, b, b + 1))}
    levels = {level for level in levels if frame.override or level >= frame.c_min}
    inside = [level for level in levels if level <= frame.c_max]
    return sorted({*levels, *in_gaps(inside, max(least - len(inside), 3))})


def slot_facts(policy: Policy, model: str, frame: Frame, levels: list[int]) -> list[str]:
    """What choices/curve.lp needs, with a dedicated Offline run on top of these levels."""
    offline = dedicated_level(policy, model, frame.c_max, levels)
    facts = [*frame.facts(), fact("benchmark", MAIN, model), fact("offline_slot", offline)]
    return [*facts, *(fact("slot", level, level) for level in (*levels, offline))]
