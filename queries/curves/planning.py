"""Let the solver propose a compliant curve."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...engine import Finding, PolicyOptions, Report
from ...engine.judge import check
from ...engine.language.functions import NATIVE_LIMIT
from ...engine.load import load_policy
from ...engine.policy.searchable import searchable
from ...engine.solve.search import TIME_LIMIT_S, Choice, Deadline
from ...facts import SelectionError, edits
from ...facts.read import limits
from ...facts.terms import fact, whole
from ..drafts.curve_spec import CurveSpec, curve_with
from ..drafts.hypothetical import hypothetical, model_type
from . import candidates
from .curve_search import MAIN, OFFLINE, TICKS_PER_HOUR, Costs, CurveSearch, Pick
from .frames import Frame, search_curves
from .owed import Owed, owed
from .pace import Pace
from .trade_off import TradeOff

# A rule that the search cannot see may reject a curve. A few more tell whether it rejects them all.
_MOST_TRIES = 4
_MOST_HOURS = 100_000


@dataclass(frozen=True)
class Extent:
    """A curve's hours and points, and the ``share`` of the trade-off that it draws, if pilots show that."""

    hours: float
    points: list[int]
    share: float | None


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
    Only where pilots give hours is there a ``chosen`` extent, and a ``cheapest``.
    """

    curve: CurveSpec
    report: Report
    owed: Owed
    have: list[int]
    proven_best: bool
    cannot_spare: list[Loss] = field(default_factory=list)
    not_searched: list[str] = field(default_factory=list)
    ruled_out: bool = False
    chosen: Extent | None = None
    cheapest: Extent | None = None
    budget: float | None = None

    @property
    def over_budget(self) -> bool:
        return bool(self.budget is not None and self.chosen and self.chosen.hours > self.budget)

    @property
    def possible(self) -> bool | None:
        """Return None if no compliant curve was found, but the search could not rule one out."""
        if self.over_budget and not self.conflicts:
            return False if self.proven_best else None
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
    pace: Pace | None = None,
    hours: float | None = None,
) -> Plan:
    """Return the most even curve with the fewest points to run or, given ``costs``, nearly the fewest hours.

    It has at least ``count`` points, among them those to ``include`` and those that you ``have``.
    Runs that were read are ``done``, and may be ``scored``. Given ``hours``, it is the curve within them that
    draws the trade-off of this ``pace`` most fully.
    """
    options, have = options or PolicyOptions(), [*have, *(level for level in done if level != OFFLINE)]
    given = sorted({*have, *include})
    levels = [c_max, *given, *([] if c_min is None else [c_min])]
    if not all(1 <= level <= NATIVE_LIMIT for level in levels):
        raise SelectionError(f"a concurrency must be within 1–{NATIVE_LIMIT:,}")
    if max(count, len(given)) > limits.POINTS_PER_CURVE:
        raise SelectionError(f"the search is limited to {limits.POINTS_PER_CURVE} points")
    hours = hours and min(hours, _MOST_HOURS)
    trade_off = TradeOff(pace, max(levels)) if pace and pace.pilots[1:] else None
    if hours is not None and not trade_off:
        raise SelectionError(
            "--hours weighs a curve by its estimates, which take pilots at two concurrencies"
        )
    policy, deadline = load_policy(options), Deadline(time_limit)
    planner = CurveSearch(policy, model, given, count, deadline, costs, OFFLINE in done, scored)
    frames = candidates.frames_to_plan(policy, model_type(policy, model), c_max, c_min, given, bool(costs))
    # A point that is yet to run need not be passed over by an override.
    frames = [frame for frame in frames if not frame.override or frame.c_min in (c_min, *have)]
    found = planner.cheapest(frames)
    if not found and (wider := planner.widen(frames, any_c_min=c_min is None)):
        found = planner.cheapest([wider])
    complies, frame = bool(found), found.frame if found else frames[0]
    spare = spare and complies
    if spare or not (found and costs):
        found = planner.evenly(frame, found.size if found else policy.values.min_points, spare) or found
    if not found and deadline.reached:
        raise SelectionError("the search found no curve within its time limit; raise --time-limit")
    if not found:
        raise SelectionError(f"there are not {count} different concurrencies from {frame.c_min} to {c_max}")
    cheapest = found
    if complies and hours is not None and trade_off:
        budget = max(math.floor(round(hours * TICKS_PER_HOUR, 6)), cheapest.ticks)
        found = planner.fullest(cheapest, frames, spare, budget, trade_off)
    elif complies and costs:
        found = planner.best_spread(cheapest, frames, spare)
    tried = []
    while True:
        spec = curve_of(found.answer, found.frame, model, options.cohort)
        tried.append((found, spec, report := check(hypothetical(spec, options), options)))
        if report.passed or not complies or len(tried) == _MOST_TRIES or deadline.passed():
            break
        found.search.forbid(atom for atom in found.answer.atoms if atom.args[0] == MAIN)
        if not (answer := found.search.best()):
            break
        found = replace(found, answer=answer)
    found, spec, report = tried[-1 if report.passed else 0]
    losses = list(_losses(found.frame, spec, report, deadline)) if spare and report.passed else []
    rules = searchable(policy)
    beyond = [error.rule for error in report.errors if complies and not rules.searches(error.rule, error.key)]
    return Plan(
        spec,
        report,
        owed(report, report.submission.curves[0]),
        sorted(set(have)),
        not deadline.reached,
        losses,
        not_searched=list(dict.fromkeys([*beyond, *(rule.id for rule in rules.not_searched)])),
        ruled_out=not complies and not deadline.reached,
        chosen=_extent(found, trade_off) if costs else None,
        cheapest=_extent(cheapest, trade_off) if costs else None,
        budget=hours,
    )


def _extent(found: Pick, trade_off: TradeOff | None) -> Extent:
    share = trade_off.share(found.levels) if trade_off else None
    return Extent(found.ticks / TICKS_PER_HOUR, found.levels, share)


def _losses(frame: Frame, spec: CurveSpec, report: Report, deadline: Deadline) -> Iterator[Loss]:
    points = {level: point for point, level in report.model.level}
    for lost in sorted(points):
        if errors := check(edits.remove(report.submission, points[lost]), report.options).errors:
            left = [level for level in sorted(points) if level != lost]
            facts = [*frame.facts(spec.model)]
            facts += [fact("slot", level, level) + fact("required", level) for level in left]
            facts += [fact("offline_slot", level) for level in left if level not in spec.points]
            facts += [fact("planned_accuracy", level) for level in spec.accuracy or ()]
            answer = search_curves(report.model.policy, ["free", "fallback"], facts, deadline).best()
            yield Loss(lost, errors, curve_of(answer, frame, spec.model).accuracy if answer else None)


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
