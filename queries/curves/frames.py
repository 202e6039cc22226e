"""What a search holds fixed, and what the shape rules make of that."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ...engine.language.graph import goal
from ...engine.policy.catalog import SHIPPED
from ...engine.policy.in_effect import Policy
from ...engine.policy.searchable import searchable
from ...engine.solve.grounding import Solution
from ...facts.terms import fact


@dataclass(frozen=True)
class Frame:
    """What a search holds fixed, since a free C_min or C_max makes the grounding explode."""

    c_min: int
    c_max: int
    benchmark_type: str
    override: bool = False

    def facts(self) -> list[str]:
        return [fact("frame", self.c_min, self.c_max, self.benchmark_type, int(self.override))]


def shape_program(policy: Policy) -> str:
    return searchable(policy).program


def min_durations(policy: Policy, levels: Iterable[int], pattern: str) -> dict[int, float]:
    """The seconds that a run at each of these concurrencies must last."""
    rules = searchable(policy).deriving(goal("min_duration", 2), [("load_pattern", 2)])
    facts = [
        fact(*each) for at in levels for each in (("level", str(at), at), ("load_pattern", str(at), pattern))
    ]
    return {int(level): seconds for level, seconds in Solution(policy, facts, program=rules).min_duration}


@lru_cache
def choices(*names: str) -> str:
    return "\n".join((SHIPPED / "search" / f"{name}.lp").read_text(encoding="utf-8") for name in names)


def region_bounds(policy: Policy, frames: Iterable[Frame]) -> dict[Frame, list[tuple[int, int]]]:
    """The first and last concurrency of each region that is not empty, lowest first."""
    numbered = {str(index): frame for index, frame in enumerate(frames)}
    facts = [
        fact(name, index, value)
        for index, frame in numbered.items()
        for name, value in (("c_min", frame.c_min), ("c_max", frame.c_max))
    ]
    bounds: dict[Frame, list[tuple[int, int]]] = {frame: [] for frame in numbered.values()}
    for index, _, first, last in Solution(policy, facts, program=shape_program(policy)).bounds:
        if first <= last:
            bounds[numbered[index]].append((first, last))
    return {frame: sorted(spans) for frame, spans in bounds.items()}
