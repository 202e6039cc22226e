"""Accelerator time of runs not yet made, estimated from a curve's own runs."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ...engine.language.graph import goal
from ...engine.policy.searchable import searchable
from ...engine.solve.grounding import Solution
from ...facts.terms import Value, as_number, fact, whole
from ..drafts.draft import Draft
from ..drafts.hypothetical import pattern_of

# A run that claims to have lasted longer is a typing error, and no guide.
_LONGEST_S = 30 * 86400


@dataclass(frozen=True)
class Size:
    count: int
    noun: str


class Hours:
    """A new run makes as many passes as its neighbours did, or more if it would else be too short.

    Runs at ``spoilt`` points count only where there is no other.
    """

    def __init__(
        self,
        solution: Solution,
        advice: Solution,
        draft: Draft,
        spoilt: Collection[str],
        levels: Iterable[int],
    ) -> None:
        level = {p: whole(at) for p, at in solution.level if p in draft.points and whole(at) > 0}

        def by_level(rows: Iterable[tuple[str, float]]) -> dict[int, float]:
            found = {p: figure for p, stated in rows if p in level and (figure := _positive(stated))}
            return {level[p]: found[p] for p in [p for p in found if p not in spoilt] or found}

        self._lengths = by_level(advice.run_length)
        self._passes = by_level(advice.passes_run)
        self._pass_length = self._per_pass(self._lengths)
        self._pass_window = self._per_pass(by_level(solution.run_seconds))
        units = ((size, noun) for curve, size, noun in advice.run_unit if curve == draft.curve)
        self._unit = next((Size(int(size), noun) for size, noun in units), None)
        pattern = pattern_of(draft.policy, draft.benchmark_type)
        rules = searchable(draft.policy).deriving(goal("min_duration", 2), [("load_pattern", 2)])
        facts = [fact("level", str(at), at) for at in {*levels, *level.values()}]
        facts += [fact("load_pattern", str(at), pattern) for at in {*levels, *level.values()}]
        least = Solution(draft.policy, facts, program=rules).min_duration
        self._least = {int(at): seconds for at, seconds in least}
        self._margin = draft.policy.values.run_length_margin
        self._accuracy: dict[int, float] = defaultdict(float)
        for point, _, seconds in advice.accuracy_length:
            if point in level and (time := _positive(seconds)):
                self._accuracy[level[point]] += time

    def run(self, level: int) -> float:
        if passes := self._passes_at(level):
            return _hours(passes * _interpolated(self._pass_length, level))
        return _hours(max(_interpolated(self._lengths, level), self._least.get(level, 0)))

    def size(self, level: int) -> Size | None:
        passes = self._passes_at(level)
        return Size(passes * self._unit.count, self._unit.noun) if passes and self._unit else None

    def accuracy(self, level: int) -> float:
        """With no timed accuracy run to go by, it takes as long as a performance run."""
        return _hours(_interpolated(self._accuracy, level)) if self._accuracy else self.run(level)

    def _per_pass(self, seconds: dict[int, float]) -> dict[int, float]:
        return {level: time / self._passes[level] for level, time in seconds.items() if level in self._passes}

    def _passes_at(self, level: int) -> int | None:
        if not self._pass_window:
            return None
        # Beyond the highest run the rate may still grow with the load, and the run must be long enough.
        window = _interpolated(self._pass_window, level) * min(max(self._pass_window) / max(level, 1), 1)
        needed = math.ceil(self._least.get(level, 0) * (1 + self._margin) / window)
        usual = _interpolated(self._passes, max(level, min(self._passes)))
        return max(needed, round(usual), 1)


def _positive(value: Value | float) -> float | None:
    figure = value if isinstance(value, float) else as_number(value)
    return figure if figure is not None and 1e-6 < figure < _LONGEST_S else None


def _hours(seconds: float) -> float:
    """No run is free."""
    return max(round(min(seconds, _LONGEST_S) / 3600, 2), 0.01)


def _interpolated(known: dict[int, float], level: int) -> float:
    """A straight line in log-log space. Below the lowest run, fewer users take longer in proportion."""
    levels, level = sorted(known), max(level, 1)
    if not levels:
        return 0
    index = bisect_left(levels, level)
    if index == len(levels):
        return known[levels[-1]]
    if index == 0:
        return known[levels[0]] * levels[0] / level
    low, high = levels[index - 1], levels[index]
    return known[low] * math.pow(known[high] / known[low], math.log(level / low) / math.log(high / low))
