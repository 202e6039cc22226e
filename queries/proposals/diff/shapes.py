"""The solver looks for a curve whose shape one policy accepts and the other rejects."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from ....engine.language.functions import NATIVE_LIMIT
from ....engine.solve.search import Deadline, Search
from ....facts.read import limits
from ....facts.terms import Term, fact
from ...curves.candidates import in_gaps, log_grid, rounded
from ...curves.frames import Frame, choices, region_bounds, shape_program
from ...curves.planning import MAIN, curve_of
from ...drafts.hypothetical import dedicated_level
from .diff_frames import around, telling_frames, values_of
from .trials import Side, Witness, witness
from .twins import statements, twinned

# In a curve that must be long, the points that are left to the solver. The rest lie on a grid.
_FREE_POINTS = 5
_RETRIES = 2
_FRAMES_FOR_RULES = 4
_NUMBER = re.compile(r'"(?:[^"\\]|\\.)*"|\b(\d+)\b')


@dataclass
class Bounds:
    """What the search covered. It stops early once it has a witness each way."""

    models: set[str] = field(default_factory=set)
    c_min: set[int] = field(default_factory=set)
    c_max: set[int] = field(default_factory=set)
    points: int = 0


class ShapeSearch:
    def __init__(self, sides: tuple[Side, Side], models: dict[str, str], deadline: Deadline) -> None:
        self._sides, self._models, self._deadline = sides, models, deadline
        first, second = (shape_program(side.policy) + choices("curve", "faulted") for side in sides)
        self.bounds = Bounds()
        self.differs = False
        if first != second:
            self._program, reach = twinned(first, second)
            self.differs = ("faulted", None) in reach
            edited = statements(first) ^ statements(second)
            literals = (int(digits) for each in edited for digits in _NUMBER.findall(each.text) if digits)
            self._thresholds = sorted({number for number in literals if 1 < number < NATIVE_LIMIT // 2})

    def witnesses(self, unshown: Callable[[], set[str]]) -> Iterator[Witness]:
        """For each direction one that fails outright or, if there is none, one that gains a warning.

        In the first frames, it also seeks one for each rule that is ``unshown`` so far.
        """
        if not self.differs:
            return
        frames = list(self._frames())
        spans = [region_bounds(side.policy, {frame for _, frame, _ in frames}) for side in self._sides]
        ways = [(index, severity) for severity in ("error", "warning") for index in (0, 1)]
        wanted = list(ways)
        for turn, (model, frame, length) in enumerate(frames):
            rules = sorted(unshown()) if turn < _FRAMES_FOR_RULES else []
            if not (wanted or rules) or self._deadline.passed():
                return
            bounds = [span for each in spans for span in each[frame]]
            find = partial(self._find, self._search(model, frame, length, bounds, rules), frame, model)
            for way in list(wanted):
                if way in wanted and (found := find(*way)):
                    done = ("warning",) if found.strict else ("error", "warning")
                    wanted = [
                        (i, s) for i, s in wanted if self._sides[i] is not found.passes or s not in done
                    ]
                    yield found
            for rule in rules:
                if rule in unshown():
                    yield from islice(filter(None, (find(*way, rule) for way in ways)), 1)

    def _find(
        self, search: Search, frame: Frame, model: str, index: int, severity: str, rule: str | None = None
    ) -> Witness | None:
        want = [(Term("want", (index, Term(severity))), True)]
        want += [(Term("because", (rule,)), True)] if rule else []
        for _ in range(_RETRIES):
            if (answer := search.best([*want, (Term("small"), False)])) is None:
                return None
            answer = search.best([*want, (Term("small"), True)]) or answer
            spec = curve_of(answer, frame, model)
            if any(model not in side.policy.values.models for side in self._sides):
                spec.benchmark_type = "agentic" if frame.benchmark_type == "agentic" else "single_turn"
            if found := witness(spec, self._sides):
                return found
            search.forbid(answer.atoms)
        return None

    def _values(self, entry: str) -> list[int]:
        return values_of(entry, (side.policy for side in self._sides))

    def _frames(self) -> Iterator[tuple[str, Frame, int]]:
        """A usual curve, then C_min, C_max and the number of points, each alone, around each threshold."""
        policies = [side.policy for side in self._sides]
        counts = sorted({*self._thresholds, *self._values("max_points")})
        lengths = [mark for mark in counts if 2 * _FREE_POINTS < mark < limits.POINTS_PER_CURVE // 2]
        frames = {
            model: telling_frames(policies, self._thresholds, kind) for model, kind in self._models.items()
        }
        for turn in zip(*frames.values(), strict=True):
            yield from ((model, frame, 0) for model, frame in zip(frames, turn, strict=True))
        for model, (usual, *_) in islice(frames.items(), 1):
            yield from ((model, usual, length) for length in lengths)

    def _search(
        self, model: str, frame: Frame, length: int, spans: Sequence[tuple[int, int]], rules: list[str]
    ) -> Search:
        grid = log_grid(frame.c_min, frame.c_max, 2 * length)[::-1]
        required = {
            frame.c_min,
            *list(dict.fromkeys(map(round, grid)))[1 : 1 + max(length - _FREE_POINTS, 0) * 2 : 2],
        }
        edges = {level for first, last in spans for level in (first, last, last + 1)}
        levels = {*edges, *around(self._thresholds), *self._values("ultra_low_max"), frame.c_max}
        levels = {level for level in levels if frame.override or level >= frame.c_min} | required
        inside = [level for level in levels if level <= frame.c_max]
        levels |= {*in_gaps(inside, max(self._values("min_points")[-1] + 2 - len(inside), 3))}
        offline = dedicated_level(self._sides[0].policy, model, frame.c_max, sorted(levels))
        facts = [*frame.facts(), fact("offline_slot", offline), fact("benchmark", MAIN, model)]
        facts += [fact("slot", level, level) for level in sorted({*levels, offline})]
        facts += [fact("required", level) for level in required]
        facts += [fact("sought", rule) for rule in rules]
        facts += [fact("awkward", level) for level in levels if level != rounded(level)]
        self.bounds.models.add(model)
        self.bounds.c_min.add(frame.c_min)
        self.bounds.c_max.add(frame.c_max)
        self.bounds.points = max(self.bounds.points, len(levels) + 1)
        policy = max((side.policy for side in self._sides), key=lambda policy: len(policy.outside))
        return Search(
            policy,
            self._program + choices("free", "differ", "small"),
            facts,
            self._deadline,
            ["--heuristic=Domain"],
        )
