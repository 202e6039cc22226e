"""The solver looks for a curve whose shape one policy accepts and the other rejects."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from ....engine.language.clauses import Clause, Compound
from ....engine.language.functions import NATIVE_LIMIT
from ....engine.language.graph import may_unify
from ....engine.solve.search import Deadline, Search
from ....facts.read import limits
from ....facts.terms import Term, fact
from ...curves.candidates import around, boundary_levels, frames_to_probe, log_grid, rounded
from ...curves.frames import PREFER_SMALL, Frame, Span, choices, region_bounds, shape_program, slot_facts
from ...curves.planning import curve_of
from .reach import program_graph
from .trials import Side, Witness, witness

# The solver places so many points of a curve that must be long. The rest lie on a grid.
_FREE_POINTS = 5
_RETRIES = 2
_TWIN = "twin_"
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
        self._policies = [side.policy for side in sides]
        self.bounds = Bounds()
        self._differs = False
        if first != second:
            edited = _only_in_one(first, second)
            self._program, reach = _twinned(first, second, edited)
            self._differs = "faulted" in reach
            literals = (int(digits) for each in edited for digits in _NUMBER.findall(each.text) if digits)
            self._thresholds = sorted({number for number in literals if 1 < number < NATIVE_LIMIT // 2})

    def witnesses(self, unshown: Callable[[], set[str]]) -> Iterator[Witness]:
        """Yield a curve that fails outright in each direction or, if there is none, one that gains a warning.

        In the first frames, it also seeks one for each rule that is ``unshown`` so far.
        """
        if not self._differs:
            return
        frames = list(self._frames())
        spans = [region_bounds(policy, {frame for _, frame, _ in frames}) for policy in self._policies]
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
                    passing = self._sides.index(found.passes)
                    wanted = [(i, s) for i, s in wanted if i != passing or s not in done]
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
            if any(model not in policy.values.models for policy in self._policies):
                spec.benchmark_type = "agentic" if frame.benchmark_type == "agentic" else "single_turn"
            if found := witness(spec, self._sides):
                return found
            search.forbid(answer.atoms)
        return None

    def _frames(self) -> Iterator[tuple[str, Frame, int]]:
        """Yield a usual curve, then vary C_min, C_max and the number of points around each threshold."""
        counts = sorted({*self._thresholds, *(policy.values.max_points for policy in self._policies)})
        lengths = [mark for mark in counts if 2 * _FREE_POINTS < mark < limits.POINTS_PER_CURVE // 2]
        frames = {
            model: frames_to_probe(self._policies, self._thresholds, kind)
            for model, kind in self._models.items()
        }
        for turn in zip(*frames.values(), strict=True):
            yield from ((model, frame, 0) for model, frame in zip(frames, turn, strict=True))
        for model, (usual, *_) in islice(frames.items(), 1):
            yield from ((model, usual, length) for length in lengths)

    def _search(self, model: str, frame: Frame, length: int, spans: list[Span], rules: list[str]) -> Search:
        grid = list(dict.fromkeys(map(round, reversed(log_grid(frame.c_min, frame.c_max, 2 * length)))))
        required = {frame.c_min, *grid[1::2][: max(length - _FREE_POINTS, 0)]}
        values = [policy.values for policy in self._policies]
        also = [*required, *around(self._thresholds), *(each.ultra_low_max for each in values)]
        levels = boundary_levels(frame, spans, also, max(each.min_points for each in values) + 2)
        facts = slot_facts(self._policies[0], model, frame, levels, required)
        facts += [fact("sought", rule) for rule in rules]
        facts += [fact("awkward", level) for level in levels if level != rounded(level)]
        self.bounds.models.add(model)
        self.bounds.c_min.add(frame.c_min)
        self.bounds.c_max.add(frame.c_max)
        self.bounds.points = max(self.bounds.points, len(levels) + 1)
        # The grounding is guarded if either policy has rules from outside the package.
        guarded = max(self._policies, key=lambda policy: len(policy.outside))
        program = self._program + choices("free", "differ", "small")
        return Search(guarded, program, facts, self._deadline, PREFER_SMALL)


def _only_in_one(first: str, second: str) -> list[Clause]:
    """Return the clauses that only one program has. Layout and comments make no difference."""
    one, other = ({each.text: each for each in program_graph(program).clauses} for program in (first, second))
    return [clause for text, clause in (one | other).items() if (text in one) != (text in other)]


def _twinned(first: str, second: str, edited: list[Clause]) -> tuple[str, set[str]]:
    """Return both programs as one, and the predicates whose atoms may differ between them.

    The second gets names of its own wherever it may differ. What is the same is shared, as a solver takes
    very long to prove two copies of a count equal.
    """
    heads = [clause.head for clause in edited]
    differing = [*heads, *(clause.head for clause in program_graph(second).above(heads))]
    names = {head.name for head in differing}

    def twin(clause: Clause) -> str:
        def name_for(atom: Compound) -> str:
            differs = atom is clause.head or any(may_unify(atom, head) for head in differing)
            return _TWIN + atom.name if differs else atom.name

        return clause.renamed(name_for)

    own = {clause.text: clause for clause in program_graph(second).clauses if clause.head.name in names}
    return "\n".join([first, *(twin(own[text]) for text in sorted(own))]), names
