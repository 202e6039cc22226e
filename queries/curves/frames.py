"""What a search of curves holds fixed, and the program and facts that each such search starts from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ...engine.language.graph import goal
from ...engine.policy.catalog import SHIPPED
from ...engine.policy.in_effect import Policy
from ...engine.policy.searchable import searchable
from ...engine.solve.grounding import Solution
from ...engine.solve.search import Deadline, Search
from ...facts.terms import Term, fact
from ..drafts.hypothetical import dedicated_level

# The first and the last concurrency of a region.
Span = tuple[int, int]
# The solver's flags for a program that includes search/small.lp.
PREFER_SMALL = ("--heuristic=Domain",)


@dataclass(frozen=True)
class Frame:
    """A choice of C_min and C_max. Leaving those to the solver would make the grounding explode."""

    c_min: int
    c_max: int
    benchmark_type: str
    override: bool = False

    def facts(self, model: str | None) -> list[str]:
        frame = fact("frame", self.c_min, self.c_max, self.benchmark_type, int(self.override))
        return [frame, fact("benchmark", Term("main"), model)] if model else [frame]

    def inner_regions(self, regions: Iterable[Span]) -> list[Span]:
        """Return the regions above C_min, without the margin."""
        return [span for span in regions if self.c_min < span[0] <= self.c_max]


def shape_program(policy: Policy) -> str:
    return searchable(policy).program


@lru_cache
def choices(*names: str) -> str:
    return "\n".join((SHIPPED / "search" / f"{name}.lp").read_text(encoding="utf-8") for name in names)


def search_curves(
    policy: Policy, names: Sequence[str], facts: Iterable[str], deadline: Deadline, flags: Sequence[str] = ()
) -> Search:
    """Put the policy's shape rules under the named programs of ``rules_asp/search``."""
    return Search(policy, shape_program(policy) + choices("curve", *names), facts, deadline, flags)


def slot_facts(
    policy: Policy, model: str, frame: Frame, levels: list[int], required: Iterable[int]
) -> list[str]:
    """Offer a search these concurrencies, and a dedicated Offline run on top of them."""
    offline = dedicated_level(policy, model, frame.c_max, levels)
    return [
        *frame.facts(model),
        fact("offline_slot", offline),
        *(fact("slot", level, level) for level in sorted([*levels, offline])),
        *(fact("required", level) for level in required),
    ]


def region_bounds(policy: Policy, frames: Iterable[Frame]) -> dict[Frame, list[Span]]:
    """Return each frame's regions that are not empty, lowest first."""
    numbered = {str(index): frame for index, frame in enumerate(frames)}
    facts = [fact("c_min", index, frame.c_min) for index, frame in numbered.items()]
    facts += [fact("c_max", index, frame.c_max) for index, frame in numbered.items()]
    rules = searchable(policy).deriving(goal("bounds", 4), [("c_min", 2)])
    bounds: dict[Frame, set[Span]] = {frame: set() for frame in numbered.values()}
    for index, _, first, last in Solution(policy, facts, program=rules).bounds:
        if first <= last:
            bounds[numbered[index]].add((first, last))
    return {frame: sorted(spans) for frame, spans in bounds.items()}
