"""Sets of actions that satisfy the shape rules, cheapest first. The whole policy has the last word."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...engine.solve.search import Deadline, Search
from ...facts import edits
from ...facts.submission import name_of
from ...facts.terms import Term, fact, render, whole
from ..curves.candidates import in_gaps, log_distance, within_regions
from ..curves.frames import Frame, choices, region_bounds, shape_program
from ..drafts.draft import C_MAX, DESCRIPTION, OVERRIDE, Draft
from ..drafts.hypothetical import dedicated_level
from .actions import DROPS, POINT_RUNS, RepairStep
from .faults import Faults
from .hours import Hours
from .obstacles import Obstacles

# How many measured concurrencies, from either end of the curve, are tried as C_min and as C_max.
_ENDS_TRIED = 4
_STARTS_TRIED = 64
FRAME_KINDS = frozenset({"set_c_max", "set_c_min_override"})


@dataclass(frozen=True)
class Candidate:
    frame: Frame
    steps: list[RepairStep]
    kinds: frozenset[str]
    lowers_c_max: bool
    atoms: tuple[Term, ...]

    @property
    def hours(self) -> float:
        return round(sum(step.hours for step in self.steps), 2)

    @property
    def rank(self) -> tuple[object, ...]:
        effort = len(self.steps) + len(self.kinds & FRAME_KINDS) + 2 * ("run_offline" in self.kinds)
        drops, frame = sum(step.action in DROPS for step in self.steps), self.frame
        return self.hours, drops, self.lowers_c_max, effort, -frame.c_max, frame.override, frame.c_min


class RepairSearch:
    """One search for each choice of C_min and C_max."""

    def __init__(self, obstacles: Obstacles, draft: Draft, faults: Faults, deadline: Deadline) -> None:
        self._draft, self._faults, self._deadline = draft, faults, deadline
        self._obstacles = obstacles
        self._solution = solution = obstacles.report.model
        levels = {point: level for point, level in solution.level if point in draft.points}
        self._levels: dict[str, int] = {point: whole(levels[point]) for point in draft.points}
        self._modes = {str(point): str(mode) for point, mode in solution.offline_mode}
        self._c_max = draft.usual(DESCRIPTION, C_MAX)
        stated = (draft.stated(point, DESCRIPTION, OVERRIDE) for point in draft.points)
        self._has_override = any(value is not edits.REMOVED for value in stated)
        self._override = draft.usual(DESCRIPTION, OVERRIDE)
        frames = list(self._frames())
        others = [frame for frame in self._other_starts(frames[:1]) if frame not in frames]
        bounds = region_bounds(draft.policy, [*frames, *others])
        self._new = {frame: self._new_levels(frame, spans) for frame, spans in bounds.items() if spans}
        levels_tried = {level for new in self._new.values() for level in new}
        self._hours = Hours(solution, obstacles.advice, draft, faults.runs, levels_tried)
        self._searches: dict[Frame, Search] = {}
        self._best: dict[Frame, Candidate] = {}
        for frame in frames:
            self._open(frame)
            if (best := self._best.get(frame)) and not best.kinds:
                return  # the curve is sound as it is declared
        # Of those that sort the measured points alike, the one that is cheapest to start stands for all.
        sortings = set()
        for frame in sorted(others, key=lambda frame: (self._start_cost(frame), -frame.c_min)):
            spans = bounds[frame]
            sorting = (
                len(spans),
                *(sum(level > last for _, last in spans) for level in self._levels.values()),
            )
            best = self.cheapest()
            if sorting not in sortings and (best is None or self._start_cost(frame) < best.hours):
                sortings.add(sorting)
                self._open(frame)

    def _open(self, frame: Frame) -> None:
        if frame in self._new and not (self._best and self._deadline.passed()):
            program = shape_program(self._draft.policy) + choices("curve", "repair")
            self._searches[frame] = Search(self._draft.policy, program, self._facts(frame), self._deadline)
            self._solve(frame)

    def _other_starts(self, frames: list[Frame]) -> Iterator[Frame]:
        """Every other C_min moves the regions, which may spare more runs than its own point costs."""
        limit = self._draft.policy.values.ultra_low_max
        for frame in frames:
            for c_min in range(1, min(limit, _STARTS_TRIED) + 1):
                yield replace(frame, c_min=c_min, override=min(self._levels.values()) < c_min)

    def _start_cost(self, frame: Frame) -> float:
        return 0 if frame.c_min in self._levels.values() else self._hours.run(frame.c_min)

    def cheapest(self, keep_c_max: bool = False) -> Candidate | None:
        found = (each for each in self._best.values() if not (keep_c_max and each.lowers_c_max))
        return min(found, key=lambda each: each.rank, default=None)

    def reject(self, candidate: Candidate) -> None:
        self._searches[candidate.frame].forbid(candidate.atoms)
        self._solve(candidate.frame)

    def exclude_like(self, taken: Candidate) -> None:
        """A plan that does all the kinds of thing that this one does is no real alternative to it."""
        for frame, best in list(self._best.items()):
            if taken.kinds & FRAME_KINDS <= self._frame_kinds(frame):
                self._searches[frame].forbid(
                    Term("kind", (Term(kind),)) for kind in taken.kinds - FRAME_KINDS
                )
                if taken.kinds <= best.kinds:
                    self._solve(frame)

    def _solve(self, frame: Frame) -> None:
        self._best.pop(frame, None)
        if (answer := self._searches[frame].best()) is not None:
            slots = self._slots(frame)
            chosen = [
                (action.name, slots[whole(slot)]) for action, slot in answer.does if isinstance(action, Term)
            ]
            steps = [self._step(action, point, level) for action, (point, level) in chosen]
            kinds = self._frame_kinds(frame) | {render(kind) for (kind,) in answer.kind}
            self._best[frame] = Candidate(frame, steps, kinds, frame.c_max < (self._c_max or 0), answer.atoms)

    def _step(self, action: str, point: str, level: int) -> RepairStep:
        size = self._hours.size(level) if action in POINT_RUNS else None
        return RepairStep(action, point, level, self._cost(action, level), size)

    def _frame_kinds(self, frame: Frame) -> frozenset[str]:
        same_override = self._override == frame.c_min if frame.override else not self._has_override
        changed = {"set_c_max": frame.c_max != self._c_max, "set_c_min_override": not same_override}
        return frozenset(kind for kind, differs in changed.items() if differs)

    def _frames(self) -> Iterator[Frame]:
        """C_max is the declared one or a measured concurrency: no claim is made up. Declared ones lead."""
        limit = self._draft.policy.values.ultra_low_max
        fixed = [point for point in self._levels if self._modes.get(point) != "dedicated"]
        every = sorted({self._levels[point] for point in fixed if self._levels[point] >= 1})
        sound = sorted({self._levels[point] for point in fixed if point not in self._faults.runs} & {*every})
        tops = [self._c_max or 0, *every[-1:], *reversed(sound[-_ENDS_TRIED:])]
        lows = [level for level in (*every[:1], *sound[:_ENDS_TRIED]) if level <= limit]
        starts = [(self._override, True)] if self._override and self._override <= limit else []
        starts += [(level, False) for level in lows or (limit, limit * 3 // 4, limit // 2, limit // 4)]
        starts += [(level, True) for level in lows if level > every[0]]
        for c_max in dict.fromkeys(top for top in tops if 0 < top <= 10**9):
            for c_min, override in dict.fromkeys(starts):
                yield Frame(c_min, c_max, self._draft.benchmark_type, override)

    def _new_levels(self, frame: Frame, spans: list[tuple[int, int]]) -> list[int]:
        """Where a point could be run. The last is for a dedicated Offline run."""
        measured = {level for level in self._levels.values() if frame.c_min <= level <= frame.c_max}
        inside = (span for span in spans if frame.c_min < span[0] <= frame.c_max)
        least = self._draft.policy.values.min_points
        levels = {frame.c_min, frame.c_max, *within_regions(inside)}
        levels |= {*in_gaps({*measured, frame.c_min, frame.c_max}, max(least - len(measured), 0) + 2)}
        folders = [int(name_of(point)[1:]) for point in self._levels]
        taken = [*self._levels.values(), *folders]
        offline = dedicated_level(self._draft.policy, name_of(self._draft.curve), frame.c_max, taken)
        return [*sorted(levels - {*taken}), offline]

    def _slots(self, frame: Frame) -> list[tuple[str, int]]:
        new = [(f"{self._draft.curve}/r{level}", level) for level in self._new[frame]]
        return [*self._levels.items(), *new]

    def _cost(self, action: str, level: int) -> float:
        if action == "run_accuracy":
            return self._hours.accuracy(level)
        return self._hours.run(level) if action in POINT_RUNS else 0

    def _facts(self, frame: Frame) -> Iterator[str]:
        yield from frame.facts()
        yield from (fact("counts", rule, Term(severity)) for rule, severity in self._obstacles.counted())
        for curve, model in self._solution.benchmark:
            yield from [fact("benchmark", Term("main"), model)] * (curve == self._draft.curve)
        slots = self._slots(frame)
        at_c_min = [slot for slot, (_, level) in enumerate(slots) if level == frame.c_min]
        for slot, (point, level) in enumerate(slots):
            yield fact("slot", slot, level)
            if slot < len(self._levels):
                yield from self._measured_facts(slot, point)
                actions = self._actions_at(point)
            else:
                actions = ["run_offline"] if slot == len(slots) - 1 else ["run_point", "elect_offline"]
                actions.append("run_accuracy")
                nearest = min(log_distance(level, other) for other in self._levels.values())
                yield fact("regret", Term("run_point"), slot, max(20 - round(10 * nearest), 0))
            if slot in at_c_min[:1]:
                actions = [action for action in actions if action != "drop_point"]
                yield from [fact("forced", Term("run_point"), slot)] * ("run_point" in actions)
            elif level < frame.c_min and not frame.override:
                yield fact("forced", Term("drop_point"), slot)
            for action in actions:
                yield fact("offer", Term(action), slot, round(100 * self._cost(action, level)))

    def _actions_at(self, point: str) -> list[str]:
        return [render(action) for action, at in self._obstacles.advice.may if at == point]

    def _measured_facts(self, slot: int, point: str) -> Iterator[str]:
        true_of_it = {
            "measured": True,
            "spoilt": point in self._faults.runs,
            "spoilt_accuracy": point in self._faults.accuracy,
            "has_accuracy": (point,) in self._solution.accuracy_run,
            "unclear_accuracy": (point,) in self._solution.accuracy_unclear,
            "unclear_mode": point not in self._modes,
        }
        yield from (fact(name, slot) for name, holds in true_of_it.items() if holds)
        gaps = (gap for at, gap in self._obstacles.advice.surplus if at == point)
        yield from (fact("surplus", slot, gap) for gap in gaps)
        if self._modes.get(point, "none") != "none":
            yield fact("was_marked", slot, self._modes[point])
