"""What ``policy sweep`` prints."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import ceil
from typing import Any

from ...engine.wording import show_number
from ...queries.drafts.figures import changed_figures, figure_names, peaks
from ...queries.proposals.prove.sweep import Range, Sweep
from ..blocks import Answer, Blocks, Items, Table, bold, section
from ..check.causes import action_text, plan_price
from ..check.grouping import rules_of
from ..phrases import count, listed

Flip = dict[str, Any]
_LONGEST_BAR, _MOST_BARS = 40, 24


def flip_json(found: Sweep, figure: str | None) -> Flip:
    """Return one submission's sweep, in a form that can leave a worker process.

    ``hours`` is null where there is nothing to mend, or no plan mends it.
    """
    rules, reports = rules_of(found.errors), list(found.sampled.values())
    best = found.mend.plans[0] if found.mend and found.mend.plans else None
    return {
        "path": str(found.start.submission_path),
        "value": found.changes[0] if found.changes else None,
        "rule": rules[0] if found.changes else None,
        "passed_at_start": found.start.passed,
        "rules": rules,
        "message": f"{found.errors[0].subject}: {found.errors[0].message}" if found.errors else None,
        "hours": best.hours if best else None,
        "hours_known": best.hours_known if best else not found.errors,
        "price": plan_price(best) if best else None,
        "plan": [asdict(action) for action in best.actions] if best else [],
        "lowers_claim": bool(best and best.lowers_claim),
        "left_to_do": len(found.mend.left_to_do) if found.mend else 0,
        "changes": found.changes,
        "judged_to": found.judged_to,
        "figures": list(dict.fromkeys(name for each in reports for name in figure_names(each))),
        "moved": list(dict.fromkeys(each.name for each in changed_figures(reports[0], reports[-1]))),
        "figure_chart": [
            {"at": value, "curve": curve, "value": peak}
            for value, report in found.sampled.items()
            for curve, peak in (peaks(report, figure) if figure else {}).items()
        ],
    }


@dataclass
class SweepAnswer(Answer):
    swept: Range
    flips: Sequence[Flip]

    def json(self) -> dict[str, Any]:
        return {
            "key": self.swept.key,
            "from": self.swept.start,
            "to": self.swept.end,
            "exhaustive": self.swept.is_exhaustive,
            "complete": all(flip["judged_to"] == self.swept.end for flip in self.flips),
            "flips": list(self.flips),
            "figure": self.swept.figure,
            "chart": self._passing(),
        }

    def blocks(self) -> Blocks:
        swept, flips = self.swept, self.flips
        flipped = [flip for flip in flips if flip["value"] is not None]
        for flip in flipped:
            side = "at" if flip["passed_at_start"] else "just short of"
            title = f"{flip['path']} fails {side} {swept.key} {_rounded(flip['value'])}"
            yield from section(title, _cause(flip))
        yield Table(("submission", "verdict", "at", "rule", "to mend"), list(map(_cells, flips)), right=(2,))
        yield ""
        yield from section(f"Submissions that pass, by {swept.key}", _chart(self._passing(), len(flips)))
        yield from self._figure_charts()
        for flip in flips:
            if flip["judged_to"] != swept.end:
                yield f"{flip['path']} was judged only to {_rounded(flip['judged_to'])}; raise --time-limit"
        span = f"from {show_number(swept.start)} to {show_number(swept.end)}"
        steps = (
            "each whole number" if swept.is_exhaustive else "a million steps; --format json has every digit"
        )
        yield bold(
            f"{swept.key} {span} ({steps}): a flip for {len(flipped)} of {count(len(flips), 'submission')}"
        )

    def _figure_charts(self) -> Blocks:
        key, figure = self.swept.key, self.swept.figure
        for flip in self.flips:
            for curve in dict.fromkeys(each["curve"] for each in flip["figure_chart"]):
                samples = [each for each in flip["figure_chart"] if each["curve"] == curve]
                title = f"The highest {figure} of {curve} in {flip['path']}, by {key}"
                yield from section(title, _figure_chart(samples))
        moved = dict.fromkeys(name for flip in self.flips for name in flip["moved"] if name != figure)
        if moved:
            yield f"These differ between the two ends, and --figure NAME charts a number: {listed(moved)}"

    def _passing(self) -> list[dict[str, Any]]:
        """Count the submissions that pass, from each value on at which a verdict changes."""
        swept, flips = self.swept, self.flips
        sign = 1 if swept.start < swept.end else -1
        end = min(sign * flip["judged_to"] for flip in flips)
        values = sorted({swept.start, *(v for flip in flips for v in flip["changes"])}, reverse=sign < 0)

        def passes(flip: Flip, value: float) -> bool:
            turns = sum(sign * change <= sign * value for change in flip["changes"])
            return bool((flip["passed_at_start"] + turns) % 2)

        return [{"from": v, "passing": sum(passes(f, v) for f in flips)} for v in values if sign * v <= end]


def _rounded(value: float) -> str:
    """A flip is narrowed to the last bit, so it often lies just beside a round number."""
    if isinstance(value, int) or (short := float(f"{value:.8g}")) == value:
        return repr(value)
    return f"just {'above' if value > short else 'below'} {short!r}"


def _cause(flip: Flip) -> Blocks:
    yield f"{flip['rule']}: {flip['message']}"
    if flip["plan"]:
        yield f"cheapest repair, {flip['price']}{', and it lowers a claim' if flip['lowers_claim'] else ''}"
        yield Items(map(action_text, flip["plan"]))


def _cells(flip: Flip) -> list[str]:
    verdicts = ("pass", "fail") if flip["passed_at_start"] else ("fail", "pass")
    rules = listed(flip["rules"], 2)
    if flip["value"] is None:
        return [flip["path"], f"{verdicts[0]} throughout", "-", rules or "-", "-"]
    costs = [flip["price"]] if flip["plan"] else []
    if flip["left_to_do"]:
        costs.append("by hand")
    return [flip["path"], " → ".join(verdicts), _rounded(flip["value"]), rules, listed(costs)]


def _chart(steps: list[dict[str, Any]], total: int) -> Blocks:
    shown = steps[:: ceil(len(steps) / _MOST_BARS)]
    width, length = max(len(_rounded(step["from"])) for step in shown), min(total * 4, _LONGEST_BAR)
    for step in shown:
        bar = "█" * ceil(step["passing"] * length / total)
        yield f"from {_rounded(step['from']):>{width}}  {bar:·<{length}}  {step['passing']} of {total}"
    if len(shown) < len(steps):
        yield f"These are {len(shown)} of {len(steps):,} steps; --format json has all"


def _figure_chart(samples: list[dict[str, Any]]) -> Blocks:
    """Bars start at zero, so a small change looks small."""
    width = max(len(_rounded(each["at"])) for each in samples)
    highest = max(abs(each["value"]) for each in samples) or 1
    for each in samples:
        bar = "█" * round(abs(each["value"]) * _LONGEST_BAR / highest)
        yield f"at {_rounded(each['at']):>{width}}  {bar:·<{_LONGEST_BAR}}  {show_number(each['value'])}"
