"""What the solver says each curve and point is. The policy chooses the keys, through ``shown/3``."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Any

from ..facts.submission import Submission, name_of, short_name
from ..facts.terms import Term, Value, fact, to_python
from .errors import PolicyError
from .findings import Outcomes
from .language.functions import NATIVE_LIMIT
from .load import load_policy
from .policy.in_effect import PolicyOptions
from .solve.grounding import Solution

Bounds = dict[str, list[int] | None]


def classification(solution: Solution, submission: Submission, only: str | None = None) -> dict[str, Any]:
    shown: dict[Value, dict[Value, object]] = defaultdict(dict)
    for subject, key, value in sorted(solution.shown, key=str):
        read = to_python(value)
        shown[subject][key] = None if isinstance(read, float) and not math.isfinite(read) else read
    keys = defaultdict(list)
    for kind, _, key in sorted(solution.shown_key):
        keys[kind].append(key)
    curves = {}
    for curve in submission.curves:
        points = [point for point in submission.points(curve) if shown[point]]
        if points and only in (None, curve):
            curves[short_name(curve)] = {
                **{key: shown[curve].get(key) for key in keys[Term("curve")]},
                "regions": _bounds(solution, curve),
                "points": {
                    name_of(p): {key: shown[p].get(key) for key in keys[Term("point")]} for p in points
                },
            }
    return curves


def _bounds(solution: Solution, curve: str) -> Bounds | None:
    order = {name: rank for rank, name in solution.region_order}
    spans = {name: (first, last) for at, name, first, last in solution.bounds if at == curve}

    def place(region: str) -> tuple[int, bool, int, str]:
        """A region that the policy gives no place follows the last one that starts no later."""
        start = spans[region][0]
        before = (order[name] for name, (first, _) in spans.items() if name in order and first <= start)
        return order.get(region, max(before, default=0)), region not in order, start, region

    bounds: Bounds = {}
    for region in sorted(spans, key=place):
        first, last = spans[region]
        bounds[region] = [first, last] if first <= last else None
    return bounds or None


def regions(max_concurrency: int, min_concurrency: int, options: PolicyOptions | None = None) -> Bounds:
    """Return each region's first and last concurrency, or None for an empty one."""
    if max(abs(max_concurrency), abs(min_concurrency)) > NATIVE_LIMIT:
        raise PolicyError(f"a concurrency above {NATIVE_LIMIT:,} is past the limit")
    curve = "curve"
    facts = [
        fact("point", curve, "point"),
        fact("c_max", curve, max_concurrency),
        fact("c_max_place", curve, Term("folder", (curve,))),
        fact("c_min", curve, min_concurrency),
    ]
    solution = Solution(load_policy(options), facts, ("prelude", "shape"))
    bounds = _bounds(solution, curve)
    if bounds is None:
        failed = Outcomes(solution, Submission(Path())).failed
        reporting = {rule for what, rule in solution.rests_on if what == Term("regions")}
        causes = [outcome.finding.message for outcome in failed if outcome.finding.rule in reporting]
        raise PolicyError("; ".join(causes) or "the policy gives no regions for this C_min and C_max")
    return bounds
