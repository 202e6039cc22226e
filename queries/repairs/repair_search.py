"""Sets of actions that satisfy the shape rules, cheapest first. The whole policy has the last word."""

import math
from collections.abc import Iterator
from dataclasses import astuple, dataclass

from ...engine.solve.grounding import Solution
from ...engine.solve.search import Deadline, Search
from ...facts import edits
from ...facts.submission import name_of
from ...facts.terms import Term, fact, render, whole
from ..curves.candidates import frames_to_repair, in_gaps, log_distance, typical_levels, with_every_c_min
from ..curves.frames import Frame, Span, choices, region_bounds, search_curves, shape_program
from ..curves.sizing import sizer_of
from ..drafts.draft import C_MAX, DESCRIPTION, OVERRIDE, Draft
from ..drafts.hypothetical import dedicated_level
from .actions import RepairStep
from .obstacles import Faults, Obstacles

FRAME_KINDS = frozenset({"set_c_max", "set_c_min_override"})
# The effects of advice/actions.lp that take accelerator time.
_ACCURACY_RUN, _DEDICATED_RUN = Term("new_accuracy_run"), Term("new_point", ("dedicated",))
_PERFORMANCE_RUNS = (Term("new_run"), Term("new_point", ("none",)), _DEDICATED_RUN)
# No run is free, and the solver's sums must fit 32 bits.
_LEAST_HOURS, _MOST_HOURS = 0.01, 30 * 24


@dataclass(frozen=True)
class Candidate:
    frame: Frame
    steps: list[RepairStep]
    kinds: frozenset[str]
    lowers_c_max: bool
    atoms: tuple[Term, ...]

    @property
    def dropped(self) -> set[str]:
        """The points that go, or that lose their accuracy result."""
        return {step.point for step in self.steps if step.action in ("drop_point", "drop_accuracy")}

    @property
    def hours(self) -> float:
        return round(sum(step.hours for step in self.steps), 2)


class RepairSearch:
    """One search for each choice of C_min and C_max.

    A frame is searched only once it may hold the best plan. Until then, its unavoidable steps stand for it.
    """

    def __init__(self, obstacles: Obstacles, draft: Draft, faults: Faults, deadline: Deadline) -> None:
        self._obstacles, self._draft, self._faults, self._deadline = obstacles, draft, faults, deadline
        solution, policy, kind = obstacles.report.model, draft.policy, draft.benchmark_type
        self._levels = {point: dict(solution.level)[point] for point in draft.points}
        self._modes, self._model = dict(solution.offline_mode), dict(solution.benchmark).get(draft.curve)
        self._c_max, self._override = draft.usual(DESCRIPTION, C_MAX), draft.usual(DESCRIPTION, OVERRIDE)
        self._sizer = sizer_of(obstacles.report, obstacles.advice, draft.curve, kind)
        self._detours = {render(action) for (action,) in obstacles.advice.detour}
        self._c_min = dict(solution.c_min).get(draft.curve)
        self._searches: dict[Frame, Search] = {}
        self._taken: list[Candidate] = []

        fixed = {p: at for p, at in self._levels.items() if at >= 1 and self._modes.get(p) != "dedicated"}
        valid = sorted({level for point, level in fixed.items() if point not in faults.runs})
        frames = frames_to_repair(policy, kind, self._c_max, self._override, sorted({*fixed.values()}), valid)
        # Every other C_min moves the regions, which may spare more runs than its own point costs.
        others = with_every_c_min(policy, frames[0], self._levels.values()) if frames else []
        regions = region_bounds(policy, [*frames, *others])
        starts = self._distinct([frame for frame in others if frame not in frames], regions)
        usable = (frame for frame in (*frames, *starts) if regions[frame])
        self._new = {frame: self._new_levels(frame, regions[frame]) for frame in usable}
        least = self._least_steps()
        self._best = {frame: least[frame] for frame in frames if frame in least}
        for frame in filter(least.__contains__, starts):
            if (best := self.cheapest()) is None or self._as_detour(starts[frame]) < self._rank(best)[0]:
                self._best[frame] = least[frame]
        if (best := self.cheapest()) and not best.kinds:  # the curve is sound as it is declared
            self._best = {best.frame: best}

    def cheapest(self, lowering_below: float = math.inf) -> Candidate | None:
        """A plan may lower C_max only if it takes fewer hours than ``lowering_below``."""
        while True:
            allowed = (c for c in self._best.values() if not c.lowers_c_max or c.hours < lowering_below)
            best = min(allowed, key=self._rank, default=None)
            if best is None or best.frame in self._searches:
                return best
            if self._best.keys() & self._searches.keys() and self._deadline.passed():
                del self._best[best.frame]
            else:
                self._open(best.frame)

    def reject(self, candidate: Candidate) -> None:
        self._searches[candidate.frame].forbid(candidate.atoms)
        self._solve(candidate.frame)

    def exclude_like(self, taken: Candidate) -> None:
        """A plan that does all the kinds of thing that this one does is no real alternative to it."""
        self._taken.append(taken)
        for frame in self._searches:
            self._forbid_like(taken, frame)
            if frame in self._best and taken.kinds <= self._best[frame].kinds:
                self._solve(frame)

    def _rank(self, candidate: Candidate) -> tuple[float, ...]:
        steps, kinds, frame, hours = candidate.steps, candidate.kinds, candidate.frame, candidate.hours
        moves_regions = bool(kinds & FRAME_KINDS) or frame.c_min != (self._c_min or frame.c_min)
        drops = sum(step.action in self._detours and not step.hours for step in steps)
        for _ in range(moves_regions + min(drops, self._draft.policy.values.counted_drops)):
            hours = self._as_detour(hours)
        effort = len(steps) + len(kinds & FRAME_KINDS) + 2 * ("run_offline" in kinds)
        return hours, drops, candidate.lowers_c_max, effort, -frame.c_max, frame.override, frame.c_min

    def _as_detour(self, hours: float) -> float:
        """A new point, a dropped result or other regions must save something real to come first."""
        saving = self._draft.policy.values.real_saving
        return hours and hours * (1 + saving["share"]) + saving["hours"]

    def _forbid_like(self, taken: Candidate, frame: Frame) -> None:
        if taken.kinds & FRAME_KINDS <= self._frame_kinds(frame):
            self._searches[frame].forbid(Term("kind", (Term(kind),)) for kind in taken.kinds - FRAME_KINDS)

    def _open(self, frame: Frame) -> None:
        facts = [*frame.facts(self._model), *self._measured_facts(), *self._offer_facts(frame)]
        facts += (fact("effect", *row) for row in self._obstacles.advice.effect)
        self._searches[frame] = search_curves(self._draft.policy, ["repair"], facts, self._deadline)
        for taken in self._taken:
            self._forbid_like(taken, frame)
        self._solve(frame)

    def _solve(self, frame: Frame) -> None:
        del self._best[frame]
        if answer := self._searches[frame].best():
            slots = self._slots(frame)
            steps = [self._step(action.name, *slots[whole(slot)]) for action, slot in answer.does]
            kinds = self._frame_kinds(frame) | {render(kind) for (kind,) in answer.kind}
            self._best[frame] = Candidate(frame, steps, kinds, self._lowers_c_max(frame), answer.atoms)

    def _least_steps(self) -> dict[Frame, Candidate]:
        """Return for each frame the steps that search/unavoidable.lp finds, each where it is cheapest."""
        frames, policy = list(self._new), self._draft.policy
        # All the runs are sized in one grounding here, and not in one each as they are priced.
        self._sizer.sizes([max(at, 1) for new in (self._levels.values(), *self._new.values()) for at in new])
        facts = [*self._measured_facts(), fact("benchmark", Term("main"), self._model or "")]
        for index, (c_min, c_max, kind, override) in enumerate(map(astuple, frames)):
            facts.append(fact("tried", index, c_min, c_max, kind, int(override)))
        solution = Solution(policy, facts, program=shape_program(policy) + choices("unavoidable"))
        least = {f: Candidate(f, [], self._frame_kinds(f), self._lowers_c_max(f), ()) for f in frames}
        for number, action, _, first, last in solution.unavoidable:
            frame, name = frames[number], action.name
            # A measured point can be run anew only if its run is invalid.
            points = self._faults.runs if name == "run_point" else self._levels
            levels = [*self._new[frame], *(self._levels[point] for point in points if point in self._levels)]
            options = (self._step(name, "", at) for at in levels if first <= at <= last)
            least[frame].steps.extend(sorted(options, key=lambda step: step.hours)[:1])
        return least

    def _distinct(self, frames: list[Frame], regions: dict[Frame, list[Span]]) -> dict[Frame, float]:
        """Return the cheapest to start of the frames that sort the measured points alike, with its hours."""
        measured = self._levels.values()
        self._sizer.sizes([frame.c_min for frame in frames])
        hours = {f: 0 if f.c_min in measured else self._step("run_point", "", f.c_min).hours for f in frames}
        first: dict[tuple[int, ...], Frame] = {}
        for frame in sorted(frames, key=hours.__getitem__):
            sorting = (sum(level > last for _, last in regions[frame]) for level in measured)
            first.setdefault((len(regions[frame]), *sorting), frame)
        return {frame: hours[frame] for frame in first.values()}

    def _step(self, action: str, point: str, level: int) -> RepairStep:
        """Price an action by the runs that its effects call for."""
        effects = {effect for name, effect in self._obstacles.advice.effect if name == Term(action)}
        measures, scores = not effects.isdisjoint(_PERFORMANCE_RUNS), _ACCURACY_RUN in effects
        measures |= scores and point in self._levels and point not in self._faults.runs
        if not (measures or scores):
            return RepairStep(action, point, level, 0)
        dedicated = _DEDICATED_RUN in effects or self._modes.get(point) == "dedicated"
        (size,) = self._sizer.sizes([max(level, 1)], dedicated).values()
        hours = round(size.seconds(measures, scores) / 3600, 2)
        count = size if measures and size.count else None
        return RepairStep(action, point, level, min(max(hours, _LEAST_HOURS), _MOST_HOURS), count)

    def _lowers_c_max(self, frame: Frame) -> bool:
        return frame.c_max < (self._c_max or 0)

    def _frame_kinds(self, frame: Frame) -> frozenset[str]:
        stated = (self._draft.stated(point, DESCRIPTION, OVERRIDE) for point in self._levels)
        has_none = all(value is edits.REMOVED for value in stated)
        same_override = self._override == frame.c_min if frame.override else has_none
        changed = {"set_c_max": frame.c_max != self._c_max, "set_c_min_override": not same_override}
        return frozenset(kind for kind, differs in changed.items() if differs)

    def _new_levels(self, frame: Frame, regions: list[Span]) -> list[int]:
        """Return the concurrencies at which a point could be added."""
        measured = {level for level in self._levels.values() if frame.c_min <= level <= frame.c_max}
        missing = max(self._draft.policy.values.min_points - len(measured), 0)
        levels = {frame.c_min, frame.c_max, *typical_levels(frame.inner_regions(regions))}
        levels.update(in_gaps({*measured, frame.c_min, frame.c_max}, missing + 2))
        return sorted(levels.difference(self._occupied()))

    def _occupied(self) -> list[int]:
        return [*self._levels.values(), *(int(name_of(point)[1:]) for point in self._levels)]

    def _slots(self, frame: Frame) -> list[tuple[str, int]]:
        """Return the measured points, then the new ones, and last a dedicated Offline run."""
        policy, curve = self._draft.policy, self._draft.curve
        offline = dedicated_level(policy, name_of(curve), frame.c_max, self._occupied())
        return [*self._levels.items(), *((f"{curve}/r{at}", at) for at in (*self._new[frame], offline))]

    def _offer_facts(self, frame: Frame) -> Iterator[str]:
        slots = self._slots(frame)
        at_c_min = next((slot for slot, (_, level) in enumerate(slots) if level == frame.c_min), None)
        for slot, (point, level) in enumerate(slots):
            if slot < len(self._levels):
                actions = [action.name for action, at in self._obstacles.advice.may if at == point]
            else:
                actions = ["run_offline"] if slot == len(slots) - 1 else ["run_point", "elect_offline"]
                actions.append("run_accuracy")
                nearest = min(log_distance(level, other) for other in self._levels.values())
                yield fact("slot", slot, level)
                yield fact("regret", Term("run_point"), slot, max(20 - round(10 * nearest), 0))
            if slot == at_c_min and "run_point" in actions:
                yield fact("forced", Term("run_point"), slot)
            if level < frame.c_min and not frame.override:
                yield fact("forced", Term("drop_point"), slot)
            for action in actions:
                if (slot, action) != (at_c_min, "drop_point"):
                    hours = self._step(action, point, level).hours
                    cost = self._as_detour(hours) if action in self._detours else hours
                    yield fact("offer", Term(action), slot, round(100 * cost))

    def _measured_facts(self) -> Iterator[str]:
        solution, advice = self._obstacles.report.model, self._obstacles.advice
        yield from (fact("counts", rule, Term(severity)) for rule, severity in self._obstacles.counted())
        for slot, (point, level) in enumerate(self._levels.items()):
            yield fact("slot", slot, level)
            properties = {
                "measured": True,
                "invalid_run": point in self._faults.runs,
                "invalid_accuracy": point in self._faults.accuracy,
                "kept": point in self._faults.kept,
                "has_accuracy": (point,) in solution.accuracy_run,
                "unclear_accuracy": (point,) in solution.accuracy_unclear,
                "unclear_mode": point not in self._modes,
            }
            yield from (fact(name, slot) for name, holds in properties.items() if holds)
            yield from (fact("surplus", slot, gap) for at, gap in advice.surplus if at == point)
            if self._modes.get(point, "none") != "none":
                yield fact("was_marked", slot, self._modes[point])
