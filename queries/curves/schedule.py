"""The cheapest curve in hours, with the size of each of its runs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...facts import SelectionError
from ..drafts.hypothetical import model_type
from .pace import Pace
from .pilots import Pilot, Pilots
from .planning import Cost, Plan
from .sizing import Size, Sizer


@dataclass(frozen=True)
class ScheduledRun:
    """One point. ``measure`` and ``score`` say which of its performance and accuracy runs are to make."""

    concurrency: int
    size: Size
    measure: bool
    score: bool
    dedicated: bool
    beyond_pilots: bool

    @property
    def run_hours(self) -> float:
        return self.size.run_s / 3600 * self.measure

    @property
    def accuracy_hours(self) -> float:
        return self.size.accuracy_s / 3600 * self.score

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
    times_accuracy: bool

    @property
    def hours(self) -> float:
        return sum(step.hours for step in self.steps)


@dataclass
class Scheduler:
    """Give ``costs`` to ``plan``, and its answer to ``schedule``. ``have`` are the points already run."""

    pilots: Pilots
    model: str
    options: PolicyOptions
    have: Sequence[int]
    margin: float | None
    window: bool
    own: list[Pilot] = field(init=False)

    def __post_init__(self) -> None:
        policy = load_policy(self.options)
        self._agentic = model_type(policy, self.model) == "agentic"
        margin = policy.values.pilot_margin if self.margin is None else self.margin
        usable = self.pilots.usable
        self.own = [p for p in usable if p.model in (None, self.model) and p.agentic == self._agentic]
        if not self.own:
            raise SelectionError(f"{usable[0].path} is no pilot for {self.model}: {_other_model(usable[0])}")
        if len(curves := sorted({str(pilot.curve) for pilot in self.own if pilot.curve})) > 1:
            raise SelectionError(f"pilots must be of one system; name one of these: {', '.join(curves)}")
        self._sizer = Sizer(Pace(self.own), self.model, self.options, margin, self.window)
        self._scored = {pilot.level for pilot in self.own if pilot.scored and pilot.level in self.have}

    @property
    def c_max(self) -> int:
        """What the pilots' own files claim, or else their highest concurrency."""
        return max(pilot.c_max or pilot.level for pilot in self.own)

    def costs(self, levels: Sequence[int], dedicated: int | None) -> dict[int, Cost]:
        sizes = self._sizer.sizes(levels, dedicated)
        return {
            level: Cost(size.run_s * (level not in self.have), size.accuracy_s * (level not in self._scored))
            for level, size in sizes.items()
        }

    def schedule(self, plan: Plan) -> Schedule:
        levels = [run.concurrency for run in plan.owed.runs]
        dedicated = next((level for level in levels if level not in plan.curve.points), None)
        pace = self._sizer.pace
        steps = [
            ScheduledRun(
                level,
                size,
                measure=level not in self.have,
                score=level in (plan.curve.accuracy or ()) and level not in self._scored,
                dedicated=level == dedicated,
                beyond_pilots=pace.is_beyond(level),
            )
            for level, size in self._sizer.sizes(levels, dedicated).items()
        ]
        others = {pilot.path: _other_model(pilot) for pilot in self.pilots.usable if pilot not in self.own}
        passed_over = self.pilots.passed_over | others
        return Schedule(
            self.model, self._agentic, steps, self.own, passed_over, self._sizer.margin, pace.times_accuracy
        )


def _other_model(pilot: Pilot) -> str:
    return f"it ran {pilot.model or ('an agentic model' if pilot.agentic else 'a single-turn model')}"
