"""Rules of shape that never fail, and those that fail only where another does."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....engine.policy.dependence import slices
from ....engine.policy.in_effect import Policy
from ....engine.policy.searchable import searchable
from ....engine.solve.search import Deadline
from ....facts.read import limits
from ....facts.terms import Term, Value, fact
from ...curves.candidates import around, boundary_levels, frames_to_probe
from ...curves.frames import Frame, region_bounds, search_curves, slot_facts
from ...drafts.hypothetical import model_type
from ..diff.reach import judging_rules

_NEVER = Term("never")


@dataclass(frozen=True)
class Idle:
    """No counterexample was found in so many ``frames``. Unless ``complete``, the time ran out."""

    never_fail: list[str]
    implied_by: dict[str, list[str]]
    frames: int
    complete: bool


def idle_rules(policy: Policy, deadline: Deadline) -> Idle:
    usable = searchable(policy)
    rules = [rule for rule in judging_rules(policy) if usable.searches(rule)]
    # A search leaves out a rule that no clause could make fail.
    own = (r for r in judging_rules(policy) if policy.rules[r].part.origin != policy.folders[0].name)
    dead = [rule for rule in own if policy.rules[rule].checks and not slices(policy).can_fail(rule)]
    others: list[Value] = [_NEVER, *rules]
    claims = [(rule, other) for rule in rules for other in others if other != rule]
    searched = list(_frames(policy))
    spans = region_bounds(policy, {frame for _, frame, _ in searched})
    for model, frame, length in searched:
        if deadline.passed():
            break
        levels = boundary_levels(frame, spans[frame], around(usable.numbers), length)
        facts = slot_facts(policy, model, frame, levels, [frame.c_min])
        facts += [fact("slot", -frame.c_max, frame.c_max), *(fact("claim", *claim) for claim in claims)]
        search = search_curves(policy, ["idle"], facts, deadline, ["-n1"])
        stated = list(claims)
        while claims and (answer := search.best((Term("open", each), each in claims) for each in stated)):
            claims = [claim for claim in claims if claim not in answer.refuted]
    if deadline.reached:
        return Idle(dead, {}, 0, complete=False)
    never = [rule for rule, other in claims if other == _NEVER]
    implied = {r: [str(other) for each, other in claims if each == r] for r, _ in claims if r not in never}
    return Idle([*dead, *never], implied, len(searched), complete=True)


def _frames(policy: Policy) -> Iterator[tuple[str, Frame, int]]:
    """Yield frames with the points to make room for: all for a named model and one of each type, else one."""
    excepted = {each["model"] for each in policy.exceptions}
    kinds = {model_type(policy, name): name for name in reversed(policy.values.models)}
    marks, fewest = searchable(policy).numbers, policy.values.min_points
    longest = min(max(n for n in (*marks, fewest) if n < limits.POINTS_PER_CURVE // 2) + 2, 64)
    for model in dict.fromkeys([*reversed(kinds.values()), *policy.values.models]):
        frames = frames_to_probe([policy], [n for n in marks if n > fewest], model_type(policy, model))
        yield model, frames[0], longest
        if model in excepted or policy.graph.naming(model) or model in kinds.values():
            yield from ((model, frame, fewest + 2) for frame in frames[1:])
