"""Find a compliant curve for one request, or the rules that leave none."""

from collections.abc import Collection
from typing import NamedTuple

from ....engine.policy.searchable import searchable
from ....engine.solve.search import Deadline, Search
from ....facts.read import limits
from ....facts.terms import Term, fact, whole
from ...curves.candidates import dense_levels
from ...curves.curve_search import MAIN
from ...curves.frames import PREFER_SMALL, Frame, search_curves, slot_facts
from ...drafts.hypothetical import model_type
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
        """Return None once the time is up."""
        c_max, c_min, model = outset.request
        frame, rules = Frame(c_min, c_max, model_type(self._policy, model)), self._shapes.rules
        every = range(c_min, max([c_max, *(last for _, last in outset.spans)]) + 1)
        fewest, most = self._policy.values.min_points, self._policy.values.max_points
        # A layout of levels at the regions' ends moves with the regions, and so serves other requests too.
        near = {c_min, c_max}
        for first, last in outset.spans:
            near |= {last, *range(first, min(first + fewest // 2, last))}
        some, many = (near | dense_levels(outset.spans, n // 2, self._named) for n in (fewest, most))
        tiers: list[Collection[int]] = [some] if len(every) > len(some) else []
        tiers += [every if len(every) <= _ALL_LEVELS else some | many]
        for tier in tiers:
            levels = sorted(level for level in tier if level in every)
            facts = slot_facts(self._policy, model, frame, levels, (c_min, c_max))
            search = self._search([*facts, *(fact("awkward", at) for at in levels if at not in near)])
            if answer := search.best(self._enforcing(rules)):
                answer = search.best(self._enforcing(rules, small=True)) or answer
                modes = {level: mode for _, level, mode in answer.marked}
                held, runs = sorted(whole(at) for _, at in answer.holds), answer.validated
                points = [(at, modes.get(at), (MAIN, at) in runs) for at in held]
                return layout_of(outset, points, self._named)
        rules = self._conflict(search, rules)
        return None if self._deadline.reached else Refusal(rules, len(levels) == len(every))

    def conflict_everywhere(self, model: str) -> list[str]:
        """Return rules that no curve of any length satisfies together, wherever its points lie."""
        levels = list(range(1, limits.POINTS_PER_CURVE + 1))
        # With no regions, the other rules cost little to ground.
        frame = Frame(0, 0, model_type(self._policy, model))
        search = self._search(slot_facts(self._policy, model, frame, levels, [1]))
        if search.best(self._enforcing(self._shapes.blind_to_levels)):
            return []
        rules = self._conflict(search, self._shapes.blind_to_levels)
        return [] if self._deadline.reached else rules

    def _search(self, facts: list[str]) -> Search:
        return search_curves(self._policy, ["free", "small", "enforced"], facts, self._deadline, PREFER_SMALL)

    def _enforcing(self, rules: list[str], small: bool = False) -> list[tuple[Term, bool]]:
        return [*((Term("enforced", (rule,)), rule in rules) for rule in self._shapes.rules), (_SMALL, small)]

    def _conflict(self, search: Search, rules: list[str]) -> list[str]:
        """Return a minimal set of rules in conflict. It prefers the policy's earlier, more basic rules."""
        for rule in reversed(rules):
            rest = [other for other in rules if other != rule]
            rules = rules if search.best(self._enforcing(rest)) else rest
        return rules
