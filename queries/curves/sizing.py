"""The count and the hours of a run at any concurrency. client/sizes.lp derives the count."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ...engine import PolicyOptions, check
from ...facts import SelectionError
from ...facts.read import limits
from ...facts.submission import folder_number, name_of
from ...facts.terms import Value, as_number, fact, number
from ..drafts.curve_spec import CurveSpec
from ..drafts.hypothetical import hypothetical
from .pace import Pace


@dataclass(frozen=True)
class Size:
    """``key`` is the config's name for the count. ``window`` says that it allows for a steady window."""

    key: str
    passes: int
    count: int
    window: bool
    least_s: float | None
    run_s: float
    accuracy_s: float


@dataclass
class Sizer:
    """``margin`` is the share by which the system may be faster than its pilots suggest."""

    pace: Pace
    model: str
    options: PolicyOptions
    margin: float
    window: bool
    _known: dict[tuple[int, bool], Size] = field(default_factory=dict)

    def sizes(self, levels: Iterable[int], dedicated: int | None = None) -> dict[int, Size]:
        """``dedicated`` is the one of the levels at which a dedicated Offline run is made."""
        wanted = [(level, level == dedicated) for level in sorted(set(levels))]
        while new := [each for each in wanted if each not in self._known][: limits.POINTS_PER_CURVE]:
            self._known |= self._derive(dict(new))
        return {level: self._known[level, offline] for level, offline in wanted}

    def _derive(self, levels: dict[int, bool]) -> dict[tuple[int, bool], Size]:
        """The levels stand as the points of one planned curve, which need not comply."""
        offline = next((f"dedicated:{level}" for level in levels if levels[level]), "none")
        spec = CurveSpec(
            model=self.model, c_max=max(levels), points=list(levels), offline=offline, accuracy=[]
        )
        planned = hypothetical(spec, self.options)
        points = {point: folder_number(name_of(point)) or 0 for point in planned.points(planned.curves[0])}
        stated = [fact("wants_window", point) for point in points if self.window]
        for point, level in points.items():
            pace = fact("expected_pace", point, number(self.pace.fastest(level)), number(self.margin))
            stated += [fact("at_stage", point, "config"), pace]
        rows = check(replace(planned, stands_for="a plan", stated=tuple(stated)), self.options).model.rows
        sized = {point: (_amount(passes), _amount(size)) for point, passes, size in rows("sized", 3)}
        keys = {point: str(key) for point, key in rows("count_name", 2)}
        least = {point: as_number(seconds) for point, seconds in rows("least_seconds", 2)}
        scoring = {point: _amount(count) for point, count in rows("scoring_work", 2)}
        if points.keys() - sized:
            raise SelectionError(
                f"the policy does not give the size of a pass over the dataset of {self.model}"
            )
        found = {}
        for point, level in points.items():
            passes, size = sized[point]
            found[level, levels[level]] = Size(
                keys[point],
                passes,
                passes * size,
                (point,) in rows("windowed", 1),
                least.get(point),
                self.pace.seconds(level, passes * size),
                self.pace.accuracy_seconds(level, scoring.get(point, size)),
            )
        return found


def _amount(value: Value) -> int:
    return round(as_number(value) or 0)
