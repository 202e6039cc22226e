"""The searches behind a plan: for the cheapest curve, and for the best one within a budget."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from ...engine.policy.in_effect import Policy
from ...engine.policy.searchable import searchable
from ...engine.solve.search import Choice, Deadline, Search
from ...facts.read import limits
from ...facts.terms import Term, fact, whole
from ..drafts.hypothetical import dedicated_level
from . import candidates
from .candidates import log_distance, rounded
from .frames import Frame, Span, region_bounds, search_curves, slot_facts
from .sizing import in_hours
from .trade_off import TradeOff

MAIN = Term("main")
# Among the points that are done, this stands for a dedicated Offline run, which holds no concurrency.
OFFLINE = 0
# Spare points are at most one for each region, and one beside C_min.
_MOST_SPARES = 4
_LEFT_TO_THE_SOLVER = 6
# The solver counts in hundredths of an hour and ten-millionths of the trade-off. Each must fit 32 bits.
TICKS_PER_HOUR, _MOST_TICKS, _WHOLE = 100, 10**6, 10**7
# A better spread is sought in so many frames.
_SPREAD_FRAMES = 4
# Two concurrencies are more alike with each such step by which their ratio falls short.
_ALIKE_STEP = 0.05
# The time of a search within a budget nearly doubles with each further choice.
_RUNGS = 15
# Cores do not help where most points are a matter of degree.
_BRANCH_AND_BOUND = ("--opt-strategy=bb,hier",)

# The seconds that the performance run and the accuracy run would take at each of these concurrencies. The
# flag says that they are dedicated Offline runs.
Costs = Callable[[Sequence[int], bool], dict[int, tuple[float, float]]]


@dataclass(frozen=True)
class Pick:
    """The best curve of a search, which can go on to the next best."""

    frame: Frame
    search: Search
    answer: Choice

    @property
    def levels(self) -> list[int]:
        """A dedicated Offline run is not among them."""
        apart = {slot for curve, slot, mode in self.answer.marked if (curve, mode) == (MAIN, "dedicated")}
        return sorted(whole(slot) for curve, slot in self.answer.holds if curve == MAIN and slot not in apart)

    @property
    def size(self) -> int:
        return sum(curve == MAIN for curve, _ in self.answer.holds)

    @property
    def ticks(self) -> int:
        return sum(cost for *_, cost in self.answer.spent)


@dataclass
class CurveSearch:
    """``given`` are the points that the curve must have, and ``count`` is how many it has at least."""

    policy: Policy
    model: str
    given: list[int]
    count: int
    deadline: Deadline
    costs: Costs | None
    has_offline: bool
    scored: Collection[int]
    _regions: dict[Frame, list[Span]] = field(default_factory=dict)
    _widened: set[int] = field(default_factory=set)

    def cheapest(self, frames: list[Frame]) -> Pick | None:
        """Return a compliant curve with the fewest hours or, with no costs, the fewest points."""
        self._regions |= region_bounds(self.policy, frames)
        best, least = None, (math.inf, math.inf)
        for frame in frames:
            # With no point given and no hours to save, every frame needs as many points.
            if best and (not (self.given or self.costs) or self.deadline.passed()):
                break
            if (0, self._least_ticks(frame)) < least:
                # To show that a frame is no cheaper takes a tenth of the time that its cheapest curve does.
                found = self.evenly(
                    frame, 0, False, below=best.ticks if best and not least[0] and self.costs else None
                )
                if found and not found.answer.rejected:
                    rank = (len(found.answer.warned), found.ticks) if self.costs else (0, found.size)
                    if rank < least:
                        best, least = found, rank
        return best

    def best_spread(self, cheapest: Pick, frames: list[Frame], spare: bool) -> Pick:
        """Of the curves that cost little more, return an even one with the fewest points nearly alike."""
        budget, best = int(cheapest.ticks * (1 + self.policy.values.spread_allowance)), None
        for frame in self._affordable(cheapest, frames, budget, spare)[:_SPREAD_FRAMES]:
            found = self.evenly(frame, cheapest.size - spare, spare, budget)
            if found and (not best or self._flaws(found) < self._flaws(best)):
                best = found
            if (best and not any(self._flaws(best))) or self.deadline.passed():
                break
        return best or cheapest

    def fullest(
        self, cheapest: Pick, frames: list[Frame], spare: bool, budget: int, trade_off: TradeOff
    ) -> Pick:
        """Return the curve within the budget that draws the trade-off most fully.

        The choices and the price of an hour are the same at any budget, so a larger one never gives less.
        """
        price = math.ceil(_WHOLE * self.policy.values.worth_doubling / max(cheapest.ticks, TICKS_PER_HOUR))

        def rank(found: Pick) -> tuple[tuple[int, int], float]:
            return self._flaws(found), price * found.ticks - _WHOLE * trade_off.share(found.levels)

        best, starts = cheapest, {*candidates.ladder(1, cheapest.frame.c_max), *self.given}
        for frame in self._affordable(cheapest, [f for f in frames if f.c_min in starts], budget, spare):
            required = self._required(frame, candidates.log_grid(frame.c_min, frame.c_max, self.count))
            # A region's top is its cheapest point.
            fixed = {*required, *(min(last, frame.c_max) for _, last in self._inner(frame))}
            rungs = {*candidates.ladder(frame.c_min, frame.c_max)} - fixed
            known = cheapest.levels if frame == cheapest.frame else []
            levels = self._enough({*trade_off.most_telling(rungs, fixed, _RUNGS), *known})
            bound = (0, 0), price * self._least_ticks(frame) - _WHOLE * trade_off.share(levels)
            if bound < rank(best) and not self.deadline.passed():
                facts = [*self._slots(frame, levels, required), fact("price", price)]
                facts += [
                    fact("gap", *ends, round(_WHOLE * lost)) for *ends, lost in trade_off.losses(levels)
                ]
                facts += [fact("next_slot", *pair) for pair in pairwise(levels)]
                found = self._found(frame, facts, levels, spare, budget, _BRANCH_AND_BOUND)
                best = min(filter(None, (best, found)), key=rank)
        return best

    def _flaws(self, found: Pick) -> tuple[int, int]:
        return len(found.answer.warned), sum(weight for *_, weight in self._alike(found.levels))

    def _alike(self, levels: list[int]) -> Iterator[tuple[int, int, int]]:
        ratio = self.policy.values.alike_ratio
        for low, high in combinations(levels, 2):
            if high / low < ratio:
                yield low, high, math.ceil((ratio - high / low) / _ALIKE_STEP) ** 2

    def _affordable(self, cheapest: Pick, frames: list[Frame], budget: int, spare: bool) -> list[Frame]:
        """Return the cheapest curve's frame, and then the others that may fit the budget, by their cost."""
        others = {each: self._least_ticks(each) for each in frames if each != cheapest.frame and not spare}
        return [cheapest.frame, *sorted((f for f in others if others[f] <= budget), key=others.__getitem__)]

    def _least_ticks(self, frame: Frame) -> int:
        """No curve in the frame is cheaper than its two ends and the quickest runs between them."""
        if not self.costs:
            return 0
        ticks = {at: _ticks(run) for at, (run, _) in self.costs(self._levels(frame, []), False).items()}
        ends = sum(ticks.pop(level) for level in {frame.c_min, frame.c_max})
        return ends + sum(sorted(ticks.values())[: self.policy.values.min_points - 2])

    def widen(self, frames: list[Frame], any_c_min: bool) -> Frame | None:
        """Before a request is called impossible, try every C_min and enough levels to fill any one region."""
        if any_c_min:
            frames = [*frames, *candidates.with_every_c_min(self.policy, frames[0], self.given)]
        each = min(self.policy.values.max_points, limits.POINTS_PER_CURVE) // 2
        for frame, regions in region_bounds(self.policy, frames).items():
            if self.deadline.passed():
                break
            top = max([frame.c_max, *(last for _, last in regions)])
            dense = candidates.dense_levels(regions, each, searchable(self.policy).numbers)
            levels = {level for level in dense if frame.c_min < level <= top}
            required = self._required(frame, [])
            facts = self._slots(frame, sorted(levels | required), required)
            if answer := search_curves(self.policy, ["free", "compliant"], facts, self.deadline).best():
                self._widened = {whole(level) for _, level in answer.holds} & levels
                return frame
        return None

    def evenly(
        self, frame: Frame, size: int, spare: bool, budget: int | None = None, below: int | None = None
    ) -> Pick | None:
        """Given a ``size``, the curve is spread over a logarithmic grid of that many marks."""
        marks = candidates.log_grid(frame.c_min, frame.c_max, max(size + spare, self.count))
        levels = self._levels(frame, marks)
        facts = self._slots(frame, levels, self._required(frame, marks))
        facts += [] if below is None else [fact("cheaper_than", below)]
        # A better spread is no reason for another run.
        facts += [] if budget is None else [fact("at_most_points", size + spare)]
        if size:
            facts += [fact("awkward", level) for level in levels if level != rounded(level)]
            facts += _rings(marks, levels)
        return self._found(frame, facts, levels, spare, budget)

    def _found(
        self,
        frame: Frame,
        facts: list[str],
        levels: list[int],
        spare: bool,
        budget: int | None,
        flags: Sequence[str] = (),
    ) -> Pick | None:
        names = ["plan"]
        if spare:
            names.append("spare")
            facts += [fact("loss", *span) for span in ((frame.c_min, frame.c_min), *self._inner(frame))]
        if budget is not None:
            names += ["compliant", "budget"]
            facts += [fact("budget", budget), *(fact("alike", *pair) for pair in self._alike(levels))]
        search = search_curves(self.policy, ["free", *names], facts, self.deadline, flags)
        return Pick(frame, search, answer) if (answer := search.best()) else None

    def _inner(self, frame: Frame) -> list[Span]:
        return frame.inner_regions(self._regions[frame])

    def _slots(self, frame: Frame, levels: list[int], required: set[int]) -> list[str]:
        facts = slot_facts(self.policy, self.model, frame, levels, required)
        offline = dedicated_level(self.policy, self.model, frame.c_max, levels)
        facts += [fact("has_scores", level or offline) for level in self.scored]
        if self.has_offline:
            facts.append(fact("required", offline))
        if self.costs:
            costs = self.costs(levels, False) | self.costs([offline], True)
            facts += [fact("cost", level, *map(_ticks, seconds)) for level, seconds in costs.items()]
        return [*facts, fact("at_least_points", self.count)]

    def _levels(self, frame: Frame, marks: list[float]) -> list[int]:
        levels = {*candidates.typical_levels(self._inner(frame)), *map(rounded, marks)}
        if self.costs:
            levels.update(candidates.round_levels(frame.c_min, frame.c_max))
        levels = {level for level in levels if frame.c_min < level < frame.c_max}
        return self._enough(levels | self._required(frame, marks) | self._widened)

    def _enough(self, levels: set[int]) -> list[int]:
        wanted = max(self.count, self.policy.values.min_points) + _MOST_SPARES
        return sorted({*levels, *candidates.in_gaps(levels, wanted - len(levels))})

    def _required(self, frame: Frame, marks: list[float]) -> set[int]:
        """A long curve is mostly free choice. The grid fills that in, and the solver places the last few."""
        filled = {*self.given, frame.c_min, frame.c_max}
        sparse = len(marks) < 4 * log_distance(frame.c_min, frame.c_max)
        on_grid = (rounded(mark) if sparse else round(mark) for mark in marks[1:-1])
        grid = sorted({level for level in on_grid if frame.c_min < level < frame.c_max})
        while len(filled) < len(marks) - _LEFT_TO_THE_SOLVER and not filled.issuperset(grid):
            filled.add(max(grid, key=lambda level: min(log_distance(level, other) for other in filled)))
        return filled


def _ticks(seconds: float) -> int:
    return min(round(in_hours(seconds) * TICKS_PER_HOUR), _MOST_TICKS)


def _rings(marks: list[float], levels: list[int]) -> Iterator[str]:
    """Group the levels around each mark in rings a quarter of a doubling wide. Cost grows as the square."""
    for index, mark in enumerate(marks):
        rings = defaultdict(list)
        for level in levels:
            rings[round(4 * log_distance(mark, level))].append(level)
        yield from (fact("ring", index, ring, level) for ring in rings for level in rings[ring])
        for inner, outer in pairwise(sorted(rings)):
            yield fact("next_ring", index, inner, outer, outer**2 - inner**2)
