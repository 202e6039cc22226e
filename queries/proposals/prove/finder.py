"""The solver's part: a compliant curve for one request, or the rules that leave none."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ....engine.policy.searchable import searchable
from ....engine.solve.search import Deadline, Search
from ....facts.read import limits
from ....facts.terms import Term, fact, whole
from ...curves.candidates import in_gaps
from ...curves.frames import Frame, choices, shape_program
from ...curves.planning import MAIN
from ...drafts.hypothetical import model_type
from ..diff.diff_frames import slot_facts
from .layouts import Layout, Outset, Shapes, layout_of

# Up to this many concurrencies, the solver is given all. Its time grows as their square.
_ALL_LEVELS = 256
_SMALL = Term("small")


class Refusal(NamedTuple):
    """``rules`` exclude each other. Unless ``is_proven``, only some concurrencies were tried."""

    rules: list[str]
    is_proven: bool


class Finder:
    def __init__(self, shapes: Shapes, deadline: Deadline) -> None:
        self._shapes, self._policy, self._deadline = shapes, shapes.policy, deadline
        self._named = searchable(shapes.policy).numbers

    def find(self, outset: Outset) -> Layout | Refusal | None:
        """None once the time is up."""
        c_max, c_min, model = outset.request
        frame, rules = Frame(c_min, c_max, model_type(self._policy, model)), self._shapes.rules
        every = range(c_min, max([c_max, *(last for _, last in outset.spans)]) + 1)
        fewest, most = self._policy.values.min_points, self._policy.values.max_points
        near = {c_min, c_max, *_near_ends(outset, fewest // 2)}
        some = near | self._spread(outset, fewest // 2)
        tiers: list[Collection[int]] = [some] if len(every) > len(some) else []
        tiers += [every if len(every) <= _ALL_LEVELS else some | self._spread(outset, most // 2)]
        for tier in tiers:
            levels = sorted(level for level in tier if level in every)
            facts = [fact("required", level) for level in (c_min, c_max)]
            facts += [fact("awkward", level) for level in levels if level not in near]
            search = self._search(frame, model, levels, facts)
            if answer := search.best(self._enforcing(rules)):
                answer = search.best(self._enforcing(rules, small=True)) or answer
                modes = {level: str(mode) for _, level, mode in answer.marked}
                held, runs = sorted(whole(at) for _, at in answer.holds), answer.validated
                return layout_of(
                    outset, [(at, modes.get(at), (MAIN, at) in runs) for at in held], self._named
                )
        rules = self._conflict(search, rules)
        return None if self._deadline.reached else Refusal(rules, len(levels) == len(every))

    def conflict_everywhere(self, model: str) -> list[str]:
        """Rules that no curve of any length satisfies together, wherever its points lie."""
        levels = list(range(1, limits.POINTS_PER_CURVE + 1))
        # With no regions, the other rules cost little to ground.
        frame = Frame(0, 0, model_type(self._policy, model))
        search = self._search(frame, model, levels, [fact("required", 1)])
        if search.best(self._enforcing(self._shapes.blind_to_levels)):
            return []
        rules = self._conflict(search, self._shapes.blind_to_levels)
        return [] if self._deadline.reached else rules

    def _spread(self, outset: Outset, each: int) -> set[int]:
        """So many in each region, and those that the rules name."""
        named = {number + step for number in self._named for step in (-1, 0, 1)}
        return named | {level for span in outset.spans for level in in_gaps(span, each)}

    def _search(self, frame: Frame, model: str, levels: list[int], facts: list[str]) -> Search:
        stated = [*slot_facts(self._policy, model, frame, levels), *facts]
        program = shape_program(self._policy) + choices("curve", "free", "small", "enforced")
        return Search(self._policy, program, stated, self._deadline, ["--heuristic=Domain"])

    def _enforcing(self, rules: list[str], small: bool = False) -> list[tuple[Term, bool]]:
        return [*((Term("enforced", (rule,)), rule in rules) for rule in self._shapes.rules), (_SMALL, small)]

    def _conflict(self, search: Search, rules: list[str]) -> list[str]:
        """None of them can be left out. The policy's earlier rules are the more basic, and are kept."""
        for rule in reversed(rules):
            rest = [other for other in rules if other != rule]
            rules = rules if search.best(self._enforcing(rest)) else rest
        return rules


def _near_ends(outset: Outset, each: int) -> Iterator[int]:
    """A layout of these levels moves with the regions."""
    for first, last in outset.spans:
        yield from (last, *range(first, min(first + each, last)))
