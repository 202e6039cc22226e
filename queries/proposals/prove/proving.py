"""Whether a policy leaves a compliant curve wherever its parent had one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from ....engine import Finding, PolicyOptions
from ....engine.language.clauses import Compound
from ....engine.policy.cohorts import PolicyFolder, find_folder
from ....engine.policy.in_effect import Policy
from ....engine.policy.searchable import searchable
from ....engine.solve.search import Deadline
from ....facts import SelectionError
from ...curves.candidates import HIGHEST_C_MAX, frames_to_probe
from ...drafts.curve_spec import CurveSpec
from ..diff.changes import Changes
from ..diff.reach import failing_rules, raised_rules
from ..diff.trials import Side
from .idle import Idle, idle_rules
from .layouts import Request
from .requests import Block, Requests, blocks, both, size, smallest
from .survey import RequestSurvey, Status

_MOST_PAIRS = 20_000_000
_MOST_LISTED = 60
_MOST_BLOCKS = 200
# The solver refuses requests one by one. After this many, the search stops if it has enough counterexamples.
_REFUSALS = 10


@dataclass(frozen=True)
class Counterexample:
    """``curve`` passes under the whole parent. Under the policy, ``rules`` leave no curve."""

    request: Request
    rules: list[str]
    is_proven: bool
    curve: CurveSpec


@dataclass(frozen=True)
class Doubt:
    """A curve of a sound shape that the whole policy rejects, for a rule that no search can aim at."""

    curve: CurveSpec
    errors: list[Finding]


@dataclass(frozen=True)
class Tally:
    """Counts of requests. ``lost`` have a curve under the parent alone, and ``never`` under neither."""

    requests: int
    with_curve: int
    lost: int
    never: int
    undecided: int
    classes: int


@dataclass(frozen=True)
class Feasibility:
    """``without_curve`` are the lost requests or, with no parent, all with no curve; each with its rules.

    ``not_used`` are the rules that can fail, and that the proof does not cover: with a parent, the changed
    ones. Of those, ``not_searched`` judge the shape too. ``on_new_shapes`` judge runs as the parent's do, and
    only the shape that they read has changed. ``sampled`` curves were judged by the whole policy.
    """

    side: Side
    parent: Side | None
    models: list[str]
    c_min: int
    c_max: int
    tally: Tally
    counterexamples: list[Counterexample]
    without_curve: list[tuple[Block, list[str]]]
    undecided: list[Block]
    conflict_everywhere: dict[str, list[str]]
    used: list[str]
    not_used: list[str]
    not_searched: list[str]
    on_new_shapes: list[str]
    sampled: int
    doubts: list[Doubt]
    complete: bool
    deadline: Deadline

    @cached_property
    def idle(self) -> Idle:
        """The claim does not rest on this search, so it is made only when it is asked for."""
        return idle_rules(self.side.policy, self.deadline)

    @property
    def holds(self) -> bool | None:
        """The claim is proven (True), refuted (False), or neither (None)."""
        if self.counterexamples:
            return False
        left_out = self.not_used if self.parent else self.not_searched
        return None if self.tally.undecided or self.tally.lost or self.doubts or left_out else True


def parent_of(side: Side, options: PolicyOptions) -> Side | None:
    if not (named := side.folder.manifest.get("parent")):
        return None

    def is_parent(folder: PolicyFolder) -> bool:
        known_as = (folder.name, folder.path.resolve().name)
        return Path(named).name in known_as and folder.path.resolve() != side.folder.path.resolve()

    folder = next(filter(is_parent, reversed(side.policy.folders)))
    return Side(folder, folder.name if folder.is_shipped else str(folder.path), options)


def prove(name: str, options: PolicyOptions, c_max: int = HIGHEST_C_MAX, *, time_limit: float) -> Feasibility:
    side = Side(find_folder(name), name, options)
    return _Prover(side, parent_of(side, options), c_max, Deadline(time_limit)).prove()


def _not_covered(policy: Policy) -> list[str]:
    """Return the rules that can give an error which a search does not see."""
    usable, raised = searchable(policy), raised_rules(policy)
    return [rule for rule in failing_rules(policy) if rule in raised or not usable.searches(rule)]


def _beside_the_shape(policy: Policy) -> Callable[[Compound], bool]:
    """Tell the atoms that say something else than where a curve's regions, points and runs lie."""
    graph = policy.graph
    of_shape = {clause.head.name for clause in graph.clauses if clause.part.layer == "shape"}
    of_shape -= {clause.head.name for clause in graph.clauses if clause.part.layer != "shape"}
    return lambda atom: atom.name not in of_shape


class _Prover:
    def __init__(self, side: Side, parent: Side | None, c_max: int, deadline: Deadline) -> None:
        self._side, self._parent, self._deadline, self._c_max = side, parent, deadline, c_max
        policies = [each.policy for each in (parent, side) if each]
        self._models = list(dict.fromkeys(name for each in policies for name in each.values.models))
        self._c_min = min(max(each.values.ultra_low_max for each in policies), c_max - 1)
        if not 0 < self._c_min * c_max <= _MOST_PAIRS or not self._models:
            raise SelectionError(
                f"there must be a model, and 1–{_MOST_PAIRS:,} pairs of C_min and C_max; with C_min up to "
                f"{self._c_min}, --c-max {c_max} gives {self._c_min * c_max:,}"
            )
        surveys = [RequestSurvey(each, self._models, self._c_min, c_max, deadline) for each in policies]
        self._before, self._now = surveys[0] if parent else None, surveys[-1]

    def prove(self) -> Feasibility:
        self._settle()
        now, policy = self._now, self._side.policy
        has, none = now.where(Status.CURVE), now.where(Status.NONE)
        lost = self._lost()
        never = none
        if self._before:  # what the parent cannot have is not lost, whatever the policy says
            never = both(now.where(Status.NONE, Status.UNFOUND, Status.OPEN), self._before.where(Status.NONE))
        proven = both(lost, none)
        asked = now.where(Status.OPEN, Status.CURVE, Status.NONE, Status.UNFOUND)
        undecided = {m: asked[m] & ~(has[m] | never[m] | proven[m]) for m in self._models}
        classes = now.classes + (self._before.classes if self._before else 0)
        tally = Tally(size(asked), size(has), size(proven), size(never), size(undecided), classes)
        counterexamples = list(self._counterexamples(lost))
        shown = blocks(lost if self._before else never, _MOST_BLOCKS)
        samples = list(self._samples(has))
        doubts, mixed = list(self._doubts(samples)), [rule.id for rule in searchable(policy).not_searched]
        unused = _not_covered(policy)
        on_new_shapes = []
        if self._parent:
            changes, parent = Changes(self._parent.policy, policy), self._parent.policy
            alike = set(_not_covered(parent)) - set(mixed) - changes.tightened(_beside_the_shape(parent))
            changed = changes.tightened()
            on_new_shapes = [rule for rule in unused if rule in changed & alike]
            unused = [rule for rule in unused if rule in changed - alike]
        return Feasibility(
            side=self._side,
            parent=self._parent,
            models=self._models,
            c_min=self._c_min,
            c_max=self._c_max,
            tally=tally,
            counterexamples=counterexamples,
            without_curve=[(block, self._rules_of(block)) for block in shown],
            undecided=blocks(undecided, _MOST_BLOCKS),
            conflict_everywhere={model: rules for model, rules in now.conflict_everywhere.items() if rules},
            used=now.shapes.rules,
            not_used=unused,
            not_searched=[rule for rule in mixed if rule in unused],
            on_new_shapes=on_new_shapes,
            sampled=len(samples),
            doubts=doubts,
            complete=not self._deadline.reached,
            deadline=self._deadline,
        )

    def _settle(self) -> None:
        """Decide the requests. A large one comes first, since its layout fits many others."""
        now, before = self._now, self._before
        now.explore_at(frames_to_probe([now.policy], (), "")[0])
        more = True
        while more and not (before and size(self._lost()) >= _MOST_LISTED):
            more = now.explore(_REFUSALS)
            if before:
                more |= before.explore(_REFUSALS, now.without_curve())
        if before and more:
            now.explore(_REFUSALS // 2, spread=True)
            before.explore(_REFUSALS, now.without_curve(), spread=True)

    def _lost(self) -> Requests:
        if self._before is None:
            return self._now.where()
        return both(self._now.without_curve(), self._before.where(Status.CURVE))

    def _counterexamples(self, lost: Requests) -> Iterator[Counterexample]:
        if self._parent is None or self._before is None:
            return
        requests = islice(smallest(lost), _MOST_LISTED)
        curves = {request: curve for request in requests if (curve := self._before.curve(request))}
        reports = self._parent.judge_each(curves.values())
        for (request, curve), report in zip(curves.items(), reports, strict=True):
            if report.passed:
                status = self._now.status[request.model][request.c_min, request.c_max]
                yield Counterexample(request, self._now.conflict(request), bool(status == Status.NONE), curve)

    def _rules_of(self, block: Block) -> list[str]:
        corners = (Request(*ends, block.models[0]) for ends in zip(block.c_max, block.c_min, strict=True))
        return list(dict.fromkeys(rule for corner in corners for rule in self._now.conflict(corner)))

    def _samples(self, has: Requests) -> Iterator[CurveSpec]:
        """Give the curves of each model's smallest and largest request that has one."""
        for model, mask in has.items():
            low, high = (next(smallest({model: each}), None) for each in (mask, mask[::-1, ::-1]))
            if low and high:
                ends = {low, Request(self._c_max - high.c_max, self._c_min - high.c_min, model)}
                yield from filter(None, map(self._now.curve, sorted(ends)))

    def _doubts(self, samples: list[CurveSpec]) -> Iterator[Doubt]:
        for curve, report in zip(samples, self._side.judge_each(samples), strict=True):
            errors = report.errors
            if errors and self._parent and curve.model in self._parent.policy.values.models:
                known = {finding.rule for finding in next(self._parent.judge_each([curve])).errors}
                errors = [finding for finding in errors if finding.rule not in known]
            if errors:
                yield Doubt(curve, errors)
