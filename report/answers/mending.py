"""The cheapest repair in brief, where a change of policy calls for one."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ...queries.repairs.repairing import Repair
from ..check.causes import plan_steps


def mending_json(repair: Repair | None) -> dict[str, Any]:
    """``hours`` is null where there is nothing to mend, or no plan mends it."""
    best = repair.plans[0] if repair and repair.plans else None
    return {
        "hours": best.hours if best else None,
        "plan": [asdict(action) for action in best.actions] if best else [],
        "lowers_claim": bool(best and best.lowers_claim),
        "left_to_do": len(repair.left_to_do) if repair else 0,
    }


def mending_lines(mending: dict[str, Any]) -> Iterator[str]:
    if mending["plan"]:
        cost = f"{mending['hours']:.2f} h of runs" if mending["hours"] else "no run"
        yield f"cheapest repair, {cost}" + ", and it lowers a claim" * mending["lowers_claim"]
        yield from (f"  {step}" for step in plan_steps(mending["plan"]))
