"""How far the estimates of `what-if` lie from points that were really run.

Usage: estimates.py SUBMISSION...

Each inner point is left out in turn, and estimated from the rest. Then all are estimated from the two ends.
"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce

from endpoints_lint.engine import Report, check
from endpoints_lint.engine.solve.advice import advise
from endpoints_lint.facts import edits
from endpoints_lint.facts.submission import name_of, short_name
from endpoints_lint.facts.terms import as_number
from endpoints_lint.queries import Edits, what_if
from endpoints_lint.queries.curves.trend import Interval


def trials(whole: Report, curve: str, left_out: list[str]) -> Iterator[tuple[str, Interval, float]]:
    """Yield each figure's name, its estimate and its true value. The hours are for the run's own count."""
    levels, shown = dict(whole.model.level), whole.classification[short_name(curve)]["points"]
    runs = {
        point: (as_number(count) or 0, seconds) for point, count, seconds in advise(whole.model).pilot_whole
    }
    rest = reduce(edits.remove, left_out, whole.submission)
    added = Edits(add_points=[levels[point] for point in left_out])
    outlook = what_if(rest, added, curve=short_name(curve)).outlook
    pace = outlook.sizers[curve].pace
    for point in left_out:
        for name, estimate in outlook.estimates[point].figures.items():
            if estimate and (true := shown[name_of(point)][name]):
                yield name, estimate, true
        count, seconds = runs[point]
        yield "hours", pace.leeway(levels[point]).times(pace.seconds(levels[point], count)), seconds


def results(paths: list[str]) -> dict[tuple[str, str], list[tuple[Interval, float]]]:
    found = defaultdict(list)
    for whole in map(check, paths):
        modes = dict(whole.model.offline_mode)
        for curve in whole.submission.curves:
            inner = [point for point in whole.submission.points(curve) if modes[point] != "dedicated"][1:-1]
            for pilots, left_out in (*(("the others", [point]) for point in inner), ("the two ends", inner)):
                for name, estimate, true in trials(whole, curve, left_out):
                    found[pilots, name].append((estimate, true))
    return found


def figures(pairs: list[tuple[Interval, float]]) -> tuple[float, float, float]:
    """Return the median error, the share of true values within their range, and its median half-width."""
    return (
        statistics.median(abs(estimate.value / true - 1) for estimate, true in pairs),
        statistics.mean(estimate.low <= true <= estimate.high for estimate, true in pairs),
        statistics.median((estimate.high - estimate.low) / 2 / estimate.value for estimate, _ in pairs),
    )


if __name__ == "__main__":
    print(
        "| Pilots | Figure | Points | Median error | Within the range | Median half-width |\n"
        + "|---" * 6
        + "|"
    )
    for (pilots, name), pairs in sorted(results(sys.argv[1:]).items()):
        print(
            f"| {pilots} | `{name}` | {len(pairs)} | {{:.1%}} | {{:.0%}} | {{:.0%}} |".format(*figures(pairs))
        )
