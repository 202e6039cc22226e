"""The cheapest curve in hours, with the size of each of its runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...facts import SelectionError
from ..drafts.hypothetical import model_type
from .pace import Pilot
from .pilots import Pilots
from .planning import Plan
from .sizing import Size, Sizer


@dataclass(frozen=True)
class ScheduledRun:
    """One point. ``measure`` says that it still needs its performance run, and ``score`` its accuracy run."""

    concurrency: int
    size: Size
    measure: bool
    score: bool
    dedicated: bool
    beyond_pilots: bool

    @property
    def run_hours(self) -> float:
        return self.size.run_s / 3600 if self.measure else 0.0

    @property
    def accuracy_hours(self) -> float:
        return self.size.accuracy_s / 3600 if self.score else 0.0

    @property
    def hours(self) -> float:
        return self.run_hours + self.accuracy_hours


@dataclass(frozen=True)
class Schedule:
    model: str
    agentic: bool
    steps: list[ScheduledRun]
    pilots: list[Pilot]
    passed_over: dict[Path, str]
    margin: float

    @property
    def times_accuracy(self) -> bool:
        return any(pilot.accuracy_s for pilot in self.pilots)

    @property
    def hours(self) -> float:
        return sum(step.hours for step in self.steps)


class Scheduler:
    """Give ``costs`` to ``plan``, and its answer to ``schedule``. ``have`` are the points already run."""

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
        self._sizer = Sizer(policy, model, model_type(policy, model), pilots.usable, margin, window)
        own = self._sizer.pilots
        others = {pilot.path: _other_model(pilot) for pilot in pilots.usable if pilot not in own}
        if not own:
            path, why = next(iter(others.items()))
            raise SelectionError(f"{path} is no pilot for {model}: {why}")
        if len(curves := sorted({str(pilot.curve) for pilot in own if pilot.curve})) > 1:
            raise SelectionError(f"pilots must be of one system; name one of these: {', '.join(curves)}")
        self.model, self._have, self._passed_over = model, have, pilots.passed_over | others
        self.c_max = max(pilot.c_max or pilot.level for pilot in own)
        self._scored = {pilot.level for pilot in own if pilot.scored and pilot.level in have}

    def costs(self, levels: Sequence[int], dedicated: bool) -> dict[int, tuple[float, float]]:
        sizes = self._sizer.sizes(levels, dedicated)
        if not all(size.count for size in sizes.values()):
            raise SelectionError(f"the policy gives no size of a pass over the dataset of {self.model}")
        return {
            level: (0 if level in self._have else size.run_s, 0 if level in self._scored else size.accuracy_s)
            for level, size in sizes.items()
        }

    def schedule(self, plan: Plan) -> Schedule:
        sizer, curve = self._sizer, plan.curve
        steps = [
            ScheduledRun(
                level,
                sizer.sizes([level], level not in curve.points)[level],
                measure=level not in self._have,
                score=level in (curve.accuracy or ()) and level not in self._scored,
                dedicated=level not in curve.points,
                beyond_pilots=sizer.pace.is_beyond(level),
            )
            for level in (run.concurrency for run in plan.owed.runs)
        ]
        return Schedule(self.model, sizer.agentic, steps, sizer.pilots, self._passed_over, sizer.margin)


def _other_model(pilot: Pilot) -> str:
    return f"it ran {pilot.model or ('an agentic model' if pilot.agentic else 'a single-turn model')}"
