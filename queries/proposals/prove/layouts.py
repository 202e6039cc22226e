"""A curve as a recipe that fits any C_min and C_max, and the requests for which it complies."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....engine.language.clauses import Compound, signature
from ....engine.language.graph import OPEN, Descent, goal
from ....engine.language.matcher import Traced
from ....engine.policy.dependence import DECIDING
from ....engine.policy.in_effect import Policy
from ....facts.terms import Term, Value, number, whole
from ...curves.curve_search import MAIN
from ...curves.frames import choices, shape_program
from ...drafts.curve_spec import CurveSpec, curve_with
from ...drafts.hypothetical import dedicated_level, model_type
from ..diff.reach import program_graph
from .evaluator import Evaluator
from .trace import Trace, Varying, sampled

C_MIN, C_MAX, DATASET = "c_min", "c_max", "dataset"
# What search/curve.lp is given, and what of the shape differs among the curves of one request.
_CHOSEN = {("frame", 4), ("slot", 2), ("variant", 1), ("holds", 2), ("marked", 3), ("validated", 2)}
_MODEL = {("benchmark", 2), ("model_folder", 3)}
_OF_POINTS = {("point", 2), ("level", 2), ("offline_mode", 2), ("accuracy_run", 1)}
_OF_LEVELS = {("level", 2), ("c_max", 2), ("override", 2)}
_OF_REQUEST = {("curve", 1), ("c_min", 2)}
# A point this near to a boundary moves with it.
_NEAR = 8


class Request(NamedTuple):
    """What a submitter asks a curve for. The order of the fields sorts the smallest first."""

    c_max: int
    c_min: int
    model: str


class Spot(NamedTuple):
    """A point lies ``offset`` from the landmark ``at``, or a ``share`` of the log way ``towards`` another."""

    at: Value | None
    offset: int = 0
    towards: Value | None = None
    share: float = 0


# Each point's place, its Offline mode if it has one, and whether it has an accuracy run.
Layout = tuple[tuple[Spot, str | None, bool], ...]


@dataclass(frozen=True)
class Outset:
    """A request before any point is placed. ``errors`` are the rules that no choice of points can satisfy."""

    request: Request
    landmarks: Mapping[Value, Traced]
    errors: list[str]
    trace: Trace

    @property
    def spans(self) -> list[tuple[int, int]]:
        """The regions that are not empty."""
        at = {key: _level(value) for key, value in self.landmarks.items()}
        firsts = (key for key in at if isinstance(key, Term) and key.name == "first")
        spans = ((at[key], at[Term("last", key.args)]) for key in firsts)
        return sorted(span for span in spans if span[0] <= span[1])


def _level(value: Traced) -> int:
    return whole(sampled(value))


class Shapes:
    """The program that a search grounds, to be run on layouts with C_min and C_max left to vary."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self._graph = program_graph(f"{shape_program(policy)}\n{choices('curve')}")
        self.rules = [str(clause.head.args[0]) for clause in self._graph.named("rule")]
        blind_to_points = (rule for rule in self.rules if not self._reads(rule, _OF_POINTS, _OF_REQUEST))
        self._of_request: list[Value] = [*blind_to_points, Term("regions")]
        self._judge = self._evaluator([goal("rejected", 1)])
        fixed = (Compound("flaw", (OPEN, rule, OPEN)) for rule in self._of_request)
        self._outset = self._evaluator([*fixed, goal("bounds", 4)])

    def _descent(self, given: Iterable[tuple[str, int]] = ()) -> Descent:
        return Descent(self._graph, is_given=(_CHOSEN | _MODEL | {*given}).__contains__)

    def _evaluator(self, goals: list[Compound]) -> Evaluator:
        return Evaluator(self._graph, self._descent().below(goals).clauses, lambda _: ())

    def _reads(self, rule: str, wanted: set[tuple[str, int]], given: Iterable[tuple[str, int]] = ()) -> bool:
        below = self._descent(given).below(goal(*each, rule) for each in DECIDING)
        return any(signature(each) in wanted for each in below.goals)

    @cached_property
    def blind_to_levels(self) -> list[str]:
        """The rules that judge all requests alike, as they look at no concurrency."""
        return [rule for rule in self.rules if not self._reads(rule, _OF_LEVELS)]

    def outset(self, request: Request) -> Outset:
        trace, (c_max, c_min, model) = Trace(), request
        low, high = Varying(c_min, True, C_MIN), Varying(c_max, True, C_MAX)
        landmarks: dict[Value, Traced] = {C_MIN: low, C_MAX: high}
        ends = [(low, None, False), (high, None, False)]
        atoms = self._outset.run(self._facts(model, landmarks, ends), trace)
        for _, region, first, last in atoms(("bounds", 4)).rows:
            key = (trace.pinned(region),)
            landmarks |= {Term("first", key): first, Term("last", key): last}
        flaws = (rule for _, rule, severity in atoms(("flaw", 3)).rows if severity == Term("error"))
        errors = [getattr(rule, "name", rule) for rule in flaws if rule in self._of_request]
        landmarks[DATASET] = dedicated_level(self.policy, model, 1, [])
        return Outset(request, landmarks, errors, trace)

    def _facts(
        self, model: str, landmarks: Mapping[Value, Traced], points: Sequence[tuple[Traced, str | None, bool]]
    ) -> Iterator[Term]:
        yield Term("frame", (landmarks[C_MIN], landmarks[C_MAX], model_type(self.policy, model), 0))
        yield from (Term("variant", (MAIN,)), Term("benchmark", (MAIN, model)))
        yield Term("model_folder", (Term("system"), MAIN, model))
        for index, (level, mode, has_accuracy) in enumerate(points):
            slot = f"{index:03}"
            yield from (Term("slot", (slot, level)), Term("holds", (MAIN, slot)))
            if mode:
                yield Term("marked", (MAIN, slot, mode))
            if has_accuracy:
                yield Term("validated", (MAIN, slot))

    def fit(self, layout: Layout, outset: Outset) -> tuple[CurveSpec, Trace] | None:
        """Return the curve that the layout gives here, if it complies. It does wherever the trace holds."""
        trace, landmarks, (c_max, _, model) = outset.trace.copy(), outset.landmarks, outset.request
        points = [(_placed(spot, landmarks, trace), mode, run) for spot, mode, run in layout]
        levels = [level for level, _, _ in points]
        if any(level is None for level in levels) or not all(map(trace.before, levels, levels[1:])):
            return None
        if not all(trace.before(landmarks[C_MAX], level) for level, mode, _ in points if mode == "dedicated"):
            return None
        if self._judge.run(self._facts(model, landmarks, points), trace)(("rejected", 1)).rows:
            return None
        modes = {_level(level): mode for level, mode, _ in points if mode}
        accuracy = [_level(level) for level, _, run in points if run]
        return curve_with(list(map(_level, levels)), modes, c_max, model=model, accuracy=accuracy), trace


def layout_of(outset: Outset, points: list[tuple[int, str | None, bool]], named: list[int]) -> Layout:
    """``named`` are the numbers that the rules state, where a point may have to stay."""
    at = {key: _level(value) for key, value in outset.landmarks.items()}
    return tuple((_spot(level, mode, at, named), mode, run) for level, mode, run in points)


def _spot(level: int, mode: str | None, at: dict[Value, int], named: list[int]) -> Spot:
    """Any spot that gives this level is sound. The better it follows the regions, the further it carries."""
    keys = [DATASET, C_MAX] if mode == "dedicated" else [key for key in at if key != DATASET]
    nearest = min(keys, key=lambda key: abs(level - at[key]))
    offset = level - at[nearest]
    if abs(offset) > 2 and level in named and mode != "dedicated":
        return Spot(None, level)
    below, above = ([key for key in keys if sign * (level - at[key]) > 0 and at[key] > 0] for sign in (1, -1))
    if abs(offset) <= _NEAR or not below or not above or mode == "dedicated":
        return Spot(nearest, offset)
    low, high = max(below, key=at.__getitem__), min(above, key=at.__getitem__)
    return Spot(low, 0, high, math.log(level / at[low], at[high] / at[low]))


def _placed(spot: Spot, landmarks: Mapping[Value, Traced], trace: Trace) -> Traced:
    """Return the spot's concurrency, or None where this request lacks a landmark."""
    if spot.at is None:
        return spot.offset
    if spot.at not in landmarks or (spot.towards or spot.at) not in landmarks:
        return None
    level = landmarks[spot.at]
    if spot.towards is None:
        return trace.compute("+", (level, spot.offset)) if spot.offset else level
    value = landmarks[spot.towards]
    for name, *more in (("div", level), ("pow", number(spot.share)), ("mul", level), ("round",), ("int",)):
        value = None if value is None else trace.compute(str(name), (value, *more))
    return value
