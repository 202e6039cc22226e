"""Let the solver propose a compliant curve."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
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
from ..drafts.curve_spec import CurveSpec
from ..drafts.hypothetical import dedicated_level, hypothetical, model_type
from .candidates import in_gaps, log_distance, log_grid, round_levels, rounded, within_regions
from .frames import Frame, choices, region_bounds, shape_program
from .owed import Owed, owed

MAIN = Term("main")
# Spare points are at most one for each region, and one beside C_min.
_MOST_SPARES = 4
_LEFT_TO_THE_SOLVER = 6
_MOST_STARTS = 64
# The solver counts in hundredths of an hour, and its sums must fit 32 bits.
_TICK_S, _MOST_TICKS = 36, 10**6


@dataclass(frozen=True)
class Cost:
    """The seconds that a point's performance run and its accuracy run would take."""

    run: float
    accuracy: float


# Given concurrencies, and the one of them that is a dedicated Offline run.
Costs = Callable[[Sequence[int], int | None], dict[int, Cost]]


@dataclass(frozen=True)
class Loss:
    """What losing one point would do. With ``fallback``, accuracy runs at these points make it good."""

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
        """None where no compliant curve was found, but the search could not rule one out."""
        return True if not self.conflicts else False if self.ruled_out else None

    @property
    def conflicts(self) -> list[Finding]:
        return self.report.errors

    @property
    def hours(self) -> float:
        """The minimum durations of the points still to run."""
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
) -> Plan:
    """The curve with the fewest points to run, or with ``costs`` the fewest hours; then the most even one.

    It has at least ``count`` points, among them those to ``include`` and those that you ``have``.
    """
    options = options or PolicyOptions()
    given = sorted({*have, *include})
    levels = [c_max, *given, *([] if c_min is None else [c_min])]
    if not all(1 <= level <= NATIVE_LIMIT for level in levels):
        raise SelectionError(f"a concurrency must be within 1–{NATIVE_LIMIT:,}")
    if max(count, len(given)) > limits.POINTS_PER_CURVE:
        raise SelectionError(f"the search is limited to {limits.POINTS_PER_CURVE} points")
    policy, deadline = load_policy(options), Deadline(time_limit)
    planner = _Planner(policy, model, given, count, deadline, costs)
    frames = _frames(policy, model_type(policy, model), c_max, c_min, given, every=costs is not None)
    # A point that is yet to run need not be passed over by an override.
    frames = [frame for frame in frames if not frame.override or frame.c_min in (c_min, *have)]
    frame, size = planner.smallest(frames)
    if size is None and (wider := planner.widen(frames, any_c_min=c_min is None)):
        frame, size = planner.smallest([wider])
    spare = spare and size is not None
    search = planner.search(frame, size or policy.values.min_points, spare)
    first = None
    while (answer := search.best()) is not None:
        spec = curve_of(answer, frame, model, options.cohort)
        report = check(hypothetical(spec, options), options)
        first = first or (spec, report)
        # A rule outside the shape layer may reject a curve. A few more tell whether it rejects them all.
        if report.passed or size is None or deadline.passed() or not planner.may_retry():
            break
        search.forbid(atom for atom in answer.atoms if atom.args[0] == MAIN)
    if first is None:
        raise SelectionError(_no_curve(deadline, count, frame))
    if answer is None or not report.passed:
        spec, report = first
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


def _no_curve(deadline: Deadline, count: int, frame: Frame) -> str:
    if deadline.reached:
        return "the search found no curve within its time limit; raise --time-limit"
    return f"there are not {count} different concurrencies from {frame.c_min} to {frame.c_max}"


def _frames(
    policy: Policy, kind: str, c_max: int, c_min: int | None, have: list[int], every: bool
) -> list[Frame]:
    """The choices of C_min, the preferred one first. Where hours count, ``every`` round one is tried."""
    limit = policy.values.ultra_low_max
    lowest = min(have, default=limit + 1)
    if c_min is not None:
        return [Frame(c_min, c_max, kind, override=lowest < c_min <= limit)]
    # Half the limit leaves the Low points within the shorter minimum duration.
    starts = [limit, *reversed(round_levels(1, limit))] if every else [limit // 2, limit, limit // 4, 1]
    usual = [level for level in starts if 1 <= level < lowest]
    own = [level for level in have if level <= limit][:4]
    return [Frame(level, c_max, kind, override=level > lowest) for level in dict.fromkeys([*own, *usual])]


class _Planner:
    def __init__(
        self, policy: Policy, model: str, have: list[int], count: int, deadline: Deadline, costs: Costs | None
    ) -> None:
        self.costs = costs
        self.policy, self.model, self.have, self.count, self.deadline = policy, model, have, count, deadline
        self.bounds: dict[Frame, list[tuple[int, int]]] = {}
        self._retries = 3
        self._wide: dict[Frame, set[int]] = {}

    def may_retry(self) -> bool:
        self._retries -= 1
        return self._retries >= 0

    def smallest(self, frames: list[Frame]) -> tuple[Frame, int | None]:
        """The best frame, and how many points it needs; None if none allows a compliant curve."""
        self.bounds |= region_bounds(self.policy, frames)
        if self.costs:
            return self._cheapest(frames, self.costs)
        sizes: dict[Frame, int] = {}
        for frame in frames:
            if sizes and (not self.have or self.deadline.passed()):
                break
            answer = self.search(frame, 0, spare=False).best()
            if answer is not None and not answer.rejected:
                sizes[frame] = len(answer.holds)
        best = min(sizes, key=sizes.__getitem__, default=frames[0])
        return best, sizes.get(best)

    def _cheapest(self, frames: list[Frame], costs: Costs) -> tuple[Frame, int | None]:
        levels = {frame: self._levels(frame, {*self.have, frame.c_min, frame.c_max}, []) for frame in frames}
        ticks = {
            at: _ticks(cost.run) for at, cost in costs(sorted(set().union(*levels.values())), None).items()
        }
        others = self.policy.values.min_points - 2
        best: tuple[Frame, int | None] = (frames[0], None)
        least = (math.inf, math.inf)
        for frame in frames:
            inner = sorted(ticks[level] for level in levels[frame] if level not in (frame.c_min, frame.c_max))
            bound = sum(ticks[level] for level in {frame.c_min, frame.c_max}) + sum(inner[:others])
            if (0, bound) >= least or (best[1] and self.deadline.passed()):
                continue
            answer = self.search(frame, 0, spare=False).best()
            if answer is not None and not answer.rejected:
                rank = (len(answer.warned), sum(whole(cost) for *_, cost in answer.spent))
                if rank < least:
                    best, least = (frame, len(answer.holds)), rank
        return best

    def widen(self, frames: list[Frame], any_c_min: bool) -> Frame | None:
        """Before a request is called impossible: every C_min, and enough levels to fill any one region."""
        limit = min(self.policy.values.ultra_low_max, _MOST_STARTS)
        starts = range(limit, 0, -1) if any_c_min else ()
        lowest = min(self.have, default=limit)
        frames = [*frames, *(replace(frames[0], c_min=at, override=at > lowest) for at in starts)]
        self.bounds |= region_bounds(self.policy, frames)
        most = min(self.policy.values.max_points, limits.POINTS_PER_CURVE)
        named = {number + step for number in searchable(self.policy).numbers for step in (-1, 0, 1)}
        for frame in dict.fromkeys(frames):
            if self.deadline.passed():
                break
            spans = [span for span in self.bounds[frame] if span[1] > frame.c_min]
            levels = {level for span in spans for level in (*span, *in_gaps(span, most // 2))} | named
            top = max((last for _, last in spans), default=frame.c_max)
            levels = {level for level in levels if frame.c_min < level <= top}
            required = {*self.have, frame.c_min, frame.c_max}
            facts = self._slots(frame, sorted(levels | required), required)
            if answer := self._search(frame, facts, "compliant").best():
                found = {whole(level) for _, level in answer.holds}
                self._wide[frame] = found & levels
                return frame
        return None

    def _slots(self, frame: Frame, levels: list[int], required: set[int]) -> list[str]:
        offline = dedicated_level(self.policy, self.model, frame.c_max, levels)
        facts = [fact("at_least_points", self.count), fact("offline_slot", offline)]
        facts += [fact("slot", level, level) for level in (*levels, offline)]
        for level, cost in self.costs([*levels, offline], offline).items() if self.costs else ():
            facts.append(fact("cost", level, _ticks(cost.run), _ticks(cost.accuracy)))
        return [*facts, *(fact("required", level) for level in required)]

    def search(self, frame: Frame, size: int, spare: bool) -> Search:
        """With a ``size``, the curve is spread over a grid of that many marks."""
        marks = log_grid(frame.c_min, frame.c_max, max(size + spare, self.count))
        required = _prefilled({*self.have, frame.c_min, frame.c_max}, marks)
        levels = self._levels(frame, required, marks)
        facts = self._slots(frame, levels, required)
        if size:
            facts += [fact("awkward", level) for level in levels if level != rounded(level)]
            facts += _rings(marks, levels)
        if spare:
            spans = [span for span in self.bounds[frame] if frame.c_min < span[0] <= frame.c_max]
            facts += [fact("loss", *span) for span in ((frame.c_min, frame.c_min), *spans)]
        return self._search(frame, facts, "plan", *(["spare"] if spare else []))

    def _search(self, frame: Frame, facts: list[str], *names: str) -> Search:
        program = shape_program(self.policy) + choices("curve", "free", *names)
        stated = [*frame.facts(), fact("benchmark", MAIN, self.model), *facts]
        return Search(self.policy, program, stated, self.deadline)

    def losses(self, frame: Frame, spec: CurveSpec, report: Report) -> Iterator[Loss]:
        points = {whole(level): str(point) for point, level in report.model.level}
        levels = sorted(points)
        for lost in levels:
            if errors := check(edits.remove(report.submission, points[lost]), report.options).errors:
                left = [level for level in levels if level != lost]
                facts = [fact("slot", level, level) + fact("required", level) for level in left]
                facts += [fact("offline_slot", level) for level in left if level not in spec.points]
                facts += [fact("planned_accuracy", level) for level in spec.accuracy or ()]
                answer = self._search(frame, facts, "fallback").best()
                yield Loss(lost, errors, curve_of(answer, frame, self.model).accuracy if answer else None)

    def _levels(self, frame: Frame, required: set[int], marks: list[float]) -> list[int]:
        spans = [span for span in self.bounds[frame] if frame.c_min < span[0] <= frame.c_max]
        levels = {*within_regions(spans), *map(rounded, marks)}
        levels |= {*round_levels(frame.c_min, frame.c_max)} if self.costs else set()
        levels = {level for level in levels if frame.c_min < level < frame.c_max} | required
        levels |= self._wide.get(frame, set())
        wanted = max(self.count, self.policy.values.min_points) + _MOST_SPARES
        return sorted({*levels, *in_gaps(levels, wanted - len(levels))})


def _ticks(seconds: float) -> int:
    return min(math.ceil(seconds / _TICK_S), _MOST_TICKS)


def _prefilled(required: set[int], marks: list[float]) -> set[int]:
    """A long curve is mostly free choice. The grid fills that in, and the solver places the last few."""
    spaced = {
        rounded(mark) if len(marks) < 4 * log_distance(marks[0], marks[-1]) else round(mark)
        for mark in marks[1:-1]
    }
    filled, spaced = set(required), {level for level in spaced if marks[0] < level < marks[-1]}
    while len(filled) < len(marks) - _LEFT_TO_THE_SOLVER and spaced - filled:
        filled.add(max(sorted(spaced), key=lambda level: min(log_distance(level, other) for other in filled)))
    return filled


def _rings(marks: list[float], levels: list[int]) -> Iterator[str]:
    """The levels around each mark, in rings a quarter of a doubling wide. The cost grows as the square."""
    for index, mark in enumerate(marks):
        rings = defaultdict(list)
        for level in levels:
            rings[round(4 * log_distance(mark, level))].append(level)
        yield from (fact("ring", index, ring, level) for ring in rings for level in rings[ring])
        for inner, outer in pairwise(sorted(rings)):
            yield fact("next_ring", index, inner, outer, outer**2 - inner**2)


def curve_of(answer: Choice, frame: Frame, model: str, cohort: str | None = None) -> CurveSpec:
    """The curve that a search from choices/free.lp chose."""
    levels = [whole(level) for variant, level in answer.holds if variant == MAIN]
    marked = [(whole(level), mode) for variant, level, mode in answer.marked if variant == MAIN]
    dedicated = [level for level, mode in marked if mode == "dedicated"]
    offline = [
        str(mode) if (level, mode) == (frame.c_max, "elected") else f"{mode}:{level}"
        for level, mode in marked
    ]
    return CurveSpec(
        model=model,
        c_max=frame.c_max,
        points=[level for level in levels if level not in dedicated],
        offline=offline[0] if offline else "none",
        accuracy=[whole(level) for variant, level in answer.validated if variant == MAIN],
        c_min_override=frame.c_min if frame.override else None,
        cohort=cohort,
    )
