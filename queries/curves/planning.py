"""Let the solver propose a compliant curve."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...engine import Finding, PolicyOptions, Report
from ...engine.judge import check
from ...engine.language.functions import NATIVE_LIMIT
from ...engine.load import load_policy
from ...engine.policy.in_effect import Policy
from ...engine.policy.searchable import searchable
from ...engine.solve.search import TIME_LIMIT_S, Choice, Deadline, Search
from ...facts import SelectionError, edits
from ...facts.read import limits
from ...facts.terms import Term, fact, whole
from ..drafts.curve_spec import CurveSpec, curve_with
from ..drafts.hypothetical import dedicated_level, hypothetical, model_type
from . import candidates
from .candidates import log_distance, rounded
from .frames import Frame, Span, region_bounds, search_curves, slot_facts
from .owed import Owed, owed

MAIN = Term("main")
# Among the points that are done, this stands for a dedicated Offline run, which holds no concurrency.
OFFLINE = 0
# Spare points are at most one for each region, and one beside C_min.
_MOST_SPARES = 4
_LEFT_TO_THE_SOLVER = 6
# A rule that the search cannot see may reject a curve. A few more tell whether it rejects them all.
_MOST_TRIES = 4
# The solver counts in hundredths of an hour, and its sums must fit 32 bits.
_TICK_S, _MOST_TICKS = 36, 10**6


# The seconds that the performance run and the accuracy run would take at each of these concurrencies. The
# flag says that they are dedicated Offline runs.
Costs = Callable[[Sequence[int], bool], dict[int, tuple[float, float]]]


@dataclass(frozen=True)
class Loss:
    """The errors that losing one point would cause. Accuracy runs at ``fallback`` would mend them."""

    concurrency: int
    errors: list[Finding]
    fallback: list[int] | None


@dataclass(frozen=True)
class Plan:
    """If ``conflicts`` lists errors, ``curve`` is the nearest miss.

    ``not_searched`` names the rules that read more than a curve's shape, and that a search cannot aim at.
    """

    curve: CurveSpec
    report: Report
    owed: Owed
    have: list[int]
    proven_best: bool
    cannot_spare: list[Loss] = field(default_factory=list)
    not_searched: list[str] = field(default_factory=list)
    ruled_out: bool = False

    @property
    def possible(self) -> bool | None:
        """Return None if no compliant curve was found, but the search could not rule one out."""
        return True if not self.conflicts else False if self.ruled_out else None

    @property
    def conflicts(self) -> list[Finding]:
        return self.report.errors

    @property
    def hours(self) -> float:
        """Add up the minimum durations of the points that are still to run."""
        runs = (run for run in self.owed.runs if run.concurrency not in self.have)
        return round(sum(run.min_duration_s or 0 for run in runs) / 3600, 2)


def plan(
    model: str,
    c_max: int,
    c_min: int | None = None,
    have: Sequence[int] = (),
    options: PolicyOptions | None = None,
    *,
    spare: bool = False,
    count: int = 0,
    time_limit: float = TIME_LIMIT_S,
    include: Sequence[int] = (),
    costs: Costs | None = None,
    done: Collection[int] = (),
    scored: Collection[int] = (),
) -> Plan:
    """Return the most even of the curves with the fewest points to run or, given ``costs``, the fewest hours.

    It has at least ``count`` points, among them those to ``include`` and those that you ``have``.
    Runs that were read are ``done``, and may be ``scored``.
    """
    options, have = options or PolicyOptions(), [*have, *(level for level in done if level != OFFLINE)]
    given = sorted({*have, *include})
    levels = [c_max, *given, *([] if c_min is None else [c_min])]
    if not all(1 <= level <= NATIVE_LIMIT for level in levels):
        raise SelectionError(f"a concurrency must be within 1–{NATIVE_LIMIT:,}")
    if max(count, len(given)) > limits.POINTS_PER_CURVE:
        raise SelectionError(f"the search is limited to {limits.POINTS_PER_CURVE} points")
    policy, deadline = load_policy(options), Deadline(time_limit)
    planner = _Planner(policy, model, given, count, deadline, costs, OFFLINE in done, scored)
    frames = candidates.frames_to_plan(policy, model_type(policy, model), c_max, c_min, given, bool(costs))
    # A point that is yet to run need not be passed over by an override.
    frames = [frame for frame in frames if not frame.override or frame.c_min in (c_min, *have)]
    frame, size = planner.best_frame(frames)
    if size is None and (wider := planner.widen(frames, any_c_min=c_min is None)):
        frame, size = planner.best_frame([wider])
    spare = spare and size is not None
    search = planner.search(frame, size or policy.values.min_points, spare)
    tried: list[tuple[CurveSpec, Report]] = []
    while len(tried) < _MOST_TRIES and (answer := search.best()):
        spec = curve_of(answer, frame, model, options.cohort)
        report = check(hypothetical(spec, options), options)
        tried.append((spec, report))
        if report.passed or size is None or deadline.passed():
            break
        search.forbid(atom for atom in answer.atoms if atom.args[0] == MAIN)
    if not tried and deadline.reached:
        raise SelectionError("the search found no curve within its time limit; raise --time-limit")
    if not tried:
        raise SelectionError(f"there are not {count} different concurrencies from {frame.c_min} to {c_max}")
    if not report.passed:
        spec, report = tried[0]
    losses = list(planner.losses(frame, spec, report)) if spare and report.passed else []
    rules = searchable(policy)
    beyond = [error.rule for error in report.errors if size and not rules.searches(error.rule, error.key)]
    return Plan(
        spec,
        report,
        owed(report, report.submission.curves[0]),
        sorted(set(have)),
        not deadline.reached,
        losses,
        not_searched=list(dict.fromkeys([*beyond, *(rule.id for rule in rules.not_searched)])),
        ruled_out=size is None and not deadline.reached,
    )


@dataclass
class _Planner:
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

    def best_frame(self, frames: list[Frame]) -> tuple[Frame, int | None]:
        """Return it with the number of points that it needs, or with None if no curve complies."""
        self._regions |= region_bounds(self.policy, frames)
        best: tuple[Frame, int | None] = (frames[0], None)
        least = (math.inf, math.inf)
        for frame in frames:
            # With no point given and no hours to save, every frame needs as many points.
            if best[1] and (not (self.given or self.costs) or self.deadline.passed()):
                break
            if (0, self._least_ticks(frame)) < least:
                answer = self.search(frame, 0, spare=False).best()
                if answer and not answer.rejected:
                    ticks = sum(cost for *_, cost in answer.spent)
                    rank = (len(answer.warned), ticks) if self.costs else (0, len(answer.holds))
                    if rank < least:
                        best, least = (frame, len(answer.holds)), rank
        return best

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
            if answer := self._search(facts, "compliant").best():
                self._widened = {whole(level) for _, level in answer.holds} & levels
                return frame
        return None

    def search(self, frame: Frame, size: int, spare: bool) -> Search:
        """Given a ``size``, the curve is spread over a logarithmic grid of that many marks."""
        marks = candidates.log_grid(frame.c_min, frame.c_max, max(size + spare, self.count))
        levels = self._levels(frame, marks)
        facts = self._slots(frame, levels, self._required(frame, marks))
        if size:
            facts += [fact("awkward", level) for level in levels if level != rounded(level)]
            facts += _rings(marks, levels)
        if not spare:
            return self._search(facts, "plan")
        spans = [(frame.c_min, frame.c_min), *frame.inner_regions(self._regions[frame])]
        return self._search([*facts, *(fact("loss", *span) for span in spans)], "plan", "spare")

    def losses(self, frame: Frame, spec: CurveSpec, report: Report) -> Iterator[Loss]:
        points = {level: point for point, level in report.model.level}
        for lost in sorted(points):
            if errors := check(edits.remove(report.submission, points[lost]), report.options).errors:
                left = [level for level in sorted(points) if level != lost]
                facts = [fact("slot", level, level) + fact("required", level) for level in left]
                facts += [fact("offline_slot", level) for level in left if level not in spec.points]
                facts += [fact("planned_accuracy", level) for level in spec.accuracy or ()]
                answer = self._search([*frame.facts(self.model), *facts], "fallback").best()
                yield Loss(lost, errors, curve_of(answer, frame, self.model).accuracy if answer else None)

    def _search(self, facts: list[str], *names: str) -> Search:
        return search_curves(self.policy, ["free", *names], facts, self.deadline)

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
        levels = {*candidates.typical_levels(frame.inner_regions(self._regions[frame])), *map(rounded, marks)}
        if self.costs:
            levels.update(candidates.round_levels(frame.c_min, frame.c_max))
        levels = {level for level in levels if frame.c_min < level < frame.c_max}
        levels |= self._required(frame, marks) | self._widened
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
    return min(math.ceil(seconds / _TICK_S), _MOST_TICKS)


def _rings(marks: list[float], levels: list[int]) -> Iterator[str]:
    """Group the levels around each mark in rings a quarter of a doubling wide. Cost grows as the square."""
    for index, mark in enumerate(marks):
        rings = defaultdict(list)
        for level in levels:
            rings[round(4 * log_distance(mark, level))].append(level)
        yield from (fact("ring", index, ring, level) for ring in rings for level in rings[ring])
        for inner, outer in pairwise(sorted(rings)):
            yield fact("next_ring", index, inner, outer, outer**2 - inner**2)


def curve_of(answer: Choice, frame: Frame, model: str, cohort: str | None = None) -> CurveSpec:
    """Return the curve that a search with search/free.lp chose."""
    return curve_with(
        levels=[whole(level) for variant, level in answer.holds if variant == MAIN],
        modes={whole(level): mode for variant, level, mode in answer.marked if variant == MAIN},
        c_max=frame.c_max,
        model=model,
        accuracy=[whole(level) for variant, level in answer.validated if variant == MAIN],
        c_min_override=frame.c_min if frame.override else None,
        cohort=cohort,
    )
