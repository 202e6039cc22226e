"""The count and the hours of a run at any concurrency, for plans and repairs. client/sizes.lp decides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...engine import Report
from ...engine.language.graph import goal
from ...engine.policy.in_effect import Policy
from ...engine.policy.searchable import searchable
from ...engine.solve.grounding import Solution
from ...facts.submission import parent_of
from ...facts.terms import fact, number
from ..drafts.hypothetical import pattern_of
from .pace import Pace, Pilot, pilots_in

_CURVE = "planned"


@dataclass(frozen=True)
class Size:
    """``key`` is the config's name for the count. ``window`` says that it allows for a steady window.

    The count is 0 where there is no pilot or no known size of a pass. The run then lasts its minimum.
    """

    key: str
    noun: str
    passes: int
    count: int
    window: bool
    least_s: float | None
    run_s: float
    accuracy_s: float

    def seconds(self, measures: bool, scores: bool) -> float:
        """Return how long the performance run, the accuracy run or both take."""
        return 3600 * (in_hours(self.run_s) * measures + in_hours(self.accuracy_s) * scores)


def in_hours(seconds: float) -> float:
    """Each run is rounded before any are added, so that a total is the sum of what is shown."""
    return round(seconds / 3600, 2)


class Sizer:
    """``margin`` is the share by which the system may be faster than its pilots suggest."""

    def __init__(
        self,
        policy: Policy,
        model: str,
        kind: str,
        pilots: Iterable[Pilot],
        margin: float | None = None,
        window: bool = True,
    ) -> None:
        self._policy, self._model, self._kind, self._window = policy, model, kind, window
        self.agentic = kind == "agentic"
        self.pilots = [pilot for pilot in pilots if pilot.is_for(model, self.agentic)]
        self.pace = Pace(self.pilots, policy.values.estimate_errors)
        self.margin = policy.values.pilot_margin if margin is None else margin
        # The whole policy would take thirty times as long to ground.
        wanted = (goal("sized", 3), goal("scoring_work", 2))
        self._rules = "\n".join(searchable(policy).deriving(each, [("load_pattern", 2)]) for each in wanted)
        self._known: dict[tuple[int, bool], Size] = {}

    def sizes(self, levels: Sequence[int], dedicated: bool = False) -> dict[int, Size]:
        """Size a fixed-concurrency run, or a ``dedicated`` Offline run, at each of these levels."""
        if new := {str(level): level for level in levels if (level, dedicated) not in self._known}:
            facts = [each for point in new for each in self._facts(point, new[point], dedicated)]
            facts.append(fact("benchmark", _CURVE, self._model))
            solution = Solution(self._policy, facts, program=self._rules)
            self._known |= {(new[point], dedicated): size for point, size in self._read(solution, new)}
        return {level: self._known[level, dedicated] for level in levels}

    def _facts(self, point: str, level: int, dedicated: bool) -> Iterator[str]:
        yield from (fact("point", _CURVE, point), fact("level", point, level))
        yield fact("at_stage", point, "config")
        yield fact("offline_mode", point, "dedicated" if dedicated else "none")
        if not dedicated:
            yield fact("load_pattern", point, pattern_of(self._policy, self._kind))
        if self._window:
            yield fact("wants_window", point)
        if self.pilots:
            yield fact("expected_pace", point, number(self.pace.fastest(level)), number(self.margin))

    def _read(self, solution: Solution, levels: dict[str, int]) -> Iterator[tuple[str, Size]]:
        sized = {point: (round(passes), round(size)) for point, passes, size in solution.sized}
        keys, least = dict(solution.count_name), dict(solution.least_seconds)
        scored = dict(solution.scoring_work)
        noun = "trajectories" if self.agentic else "samples"
        for point, level in levels.items():
            passes, size = sized.get(point, (0, 0))
            run_s = accuracy_s = least.get(point, 0)
            if passes:
                run_s = self.pace.seconds(level, passes * size)
                accuracy_s = self.pace.accuracy_seconds(level, scored.get(point, size))
            window = (point,) in solution.windowed
            count, least_s = passes * size, least.get(point)
            yield point, Size(keys[point], noun, passes, count, window, least_s, run_s, accuracy_s)


def sizer_of(report: Report, advice: Solution, curve: str, kind: str, more: Iterable[Pilot] = ()) -> Sizer:
    """The curve's own runs are its pilots, with any ``more``: the sound ones, if there are any."""
    own = [*(each for point, each in pilots_in(report, advice).items() if parent_of(point) == curve), *more]
    model = dict(report.model.benchmark).get(curve, "")
    return Sizer(report.model.policy, model, kind, [each for each in own if not each.doubt] or own)
