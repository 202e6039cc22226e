"""The size and the hours of each run of a planned curve."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...facts import SelectionError
from ..drafts.hypothetical import model_type
from ..runs.answers import RunAnswer
from .curve_search import OFFLINE
from .estimates import Outlook, outlook
from .pace import Pilot
from .pilots import Pilots
from .planning import Plan
from .sizing import Size, Sizer, in_hours
from .trend import Interval


@dataclass(frozen=True)
class ScheduledRun:
    """One point. ``measure`` says that it still needs its performance run, and ``score`` its accuracy run.

    Accuracy counts only straight after a performance run, so a point that was done may be measured ``again``.
    """

    concurrency: int
    size: Size
    measure: bool
    score: bool
    again: bool
    dedicated: bool
    beyond_pilots: bool
    leeway: Interval

    @property
    def run_hours(self) -> float:
        return in_hours(self.size.run_s) if self.measure else 0.0

    @property
    def accuracy_hours(self) -> float:
        return in_hours(self.size.accuracy_s) if self.score else 0.0

    @property
    def hours(self) -> float:
        return round(self.run_hours + self.accuracy_hours, 2)

    @property
    def hours_range(self) -> Interval:
        return self.leeway.times(self.hours)


@dataclass(frozen=True)
class Schedule:
    """``done`` are the runs that count as points. ``not_done`` were meant to, and ``spare`` could.

    ``short_pilots`` show the pace, though they cannot count. The curve has no place for ``surplus_scores``.
    """

    model: str
    agentic: bool
    steps: list[ScheduledRun]
    pilots: list[Pilot]
    passed_over: dict[Path, str]
    margin: float
    done: list[RunAnswer]
    not_done: list[RunAnswer]
    spare: list[RunAnswer]
    short_pilots: list[RunAnswer]
    surplus_scores: list[RunAnswer]

    @property
    def to_run(self) -> list[ScheduledRun]:
        return [step for step in self.steps if step.measure]

    @property
    def left_out(self) -> list[RunAnswer]:
        """The runs that were meant for the curve, and will not be in it."""
        counted = {_slot(run): run for run in sorted(self.done, key=lambda run: run.scored)}
        again = {OFFLINE if step.dedicated else step.concurrency for step in self.steps if step.again}
        replaced = (run for run in self.done if _slot(run) in again or counted[_slot(run)] is not run)
        return [*self.not_done, *replaced]

    @property
    def times_accuracy(self) -> bool:
        return any(pilot.accuracy_s for pilot in self.pilots)

    @property
    def hours(self) -> float:
        return round(sum(step.hours for step in self.steps), 2)

    @property
    def hours_range(self) -> Interval:
        """A system that is slower than estimated at one point tends to be so at all, so the ends add up."""
        each = [step.hours_range for step in self.steps]
        return Interval(self.hours, sum(one.low for one in each), sum(one.high for one in each))


class Scheduler:
    """Give ``costs``, ``have`` and ``scored`` to ``plan``, and its answer to ``schedule``.

    A point that is said to be run already is taken to be, unless its runs were read and none can count.
    """

    def __init__(
        self,
        pilots: Pilots,
        model: str,
        options: PolicyOptions,
        have: Sequence[int],
        margin: float | None,
        window: bool,
    ) -> None:
        policy = load_policy(options)
        pilots.keep_to(model, (kind := model_type(policy, model)) == "agentic")
        self.sizer = Sizer(policy, model, kind, pilots.usable, margin, window)
        self.model, self._passed_over = model, pilots.passed_over
        self._judged = [run for run in pilots.judged if run.figures.get("model", model) == model]
        self._meant = [run for run in self._judged if run in pilots.so_far or _slot(run) in have]
        self._done = [run for run in self._meant if run.done and _slot(run) is not None]
        self.have = {*have} - set(map(_slot, self._meant)) | {_slot(run) or OFFLINE for run in self._done}
        self.scored = {_slot(run) or OFFLINE for run in self._done if run.scored}
        reached = (_slot(run) or 0 for run in self._meant)
        self.c_max = max(*(pilot.c_max or pilot.level for pilot in pilots.usable), *reached, 1)

    def costs(self, levels: Sequence[int], dedicated: bool) -> dict[int, tuple[float, float]]:
        sizes = self.sizer.sizes(levels, dedicated)
        if not all(size.count for size in sizes.values()):
            raise SelectionError(f"the policy gives no size of a pass over the dataset of {self.model}")
        costs = {}
        for level, size in sizes.items():
            if (slot := OFFLINE if dedicated else level) in self.have:
                costs[level] = 0.0, 0.0 if slot in self.scored else size.seconds(True, True)
            else:
                costs[level] = size.run_s, size.accuracy_s
        return costs

    def outlook(self, plan: Plan) -> Outlook:
        counted = {run.path for run in self._done}
        done = {pilot.level: pilot for pilot in self.sizer.pilots if str(pilot.path) in counted}
        return outlook(plan.report, sizer=self.sizer, done=done)

    def schedule(self, plan: Plan) -> Schedule:
        sizer, curve, steps = self.sizer, plan.curve, []
        slots = {run.concurrency: run.concurrency for run in plan.owed.runs}
        slots |= dict.fromkeys(slots.keys() - curve.points, OFFLINE)
        validated = {slots[level] for level in curve.accuracy or ()}
        for level, slot in slots.items():
            score, done = slot in validated - self.scored, slot in self.have
            size, pace = sizer.sizes([level], slot == OFFLINE)[level], sizer.pace
            work = (score or not done, score, score and done, slot == OFFLINE)
            steps.append(
                ScheduledRun(level, size, *work, pace.turnaround.is_beyond(level), pace.leeway(level))
            )
        paths = {str(pilot.path) for pilot in sizer.pilots}
        others = [run for run in self._judged if run not in self._meant]
        return Schedule(
            self.model,
            sizer.agentic,
            steps,
            sizer.pilots,
            self._passed_over,
            sizer.margin,
            done=self._done,
            not_done=[run for run in self._meant if run not in self._done],
            spare=[run for run in others if run.done and _slot(run) in slots.keys() - self.have],
            short_pilots=[run for run in others if not run.done and run.path in paths],
            surplus_scores=[
                run for run in self._done if _slot(run) not in validated and (run.scored or run.faulty_scores)
            ],
        )


def _slot(run: RunAnswer) -> int | None:
    return OFFLINE if "dedicated" in run.figures else run.figures.get("concurrency")
