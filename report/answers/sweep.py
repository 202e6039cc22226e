"""What ``policy sweep`` prints."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.wording import show_number
from ...queries.proposals.prove.sweep import Range, Sweep
from ..terminal import count, paint, printable, table
from .mending import mending_json, mending_lines

Flip = dict[str, Any]
_BAR, _MOST_BARS = 40, 24


def flip_json(found: Sweep) -> Flip:
    """One submission's sweep, in a form that can leave a worker process."""
    rules = list(dict.fromkeys(finding.rule for finding in found.errors))
    return {
        "path": str(found.start.submission_path),
        "value": found.changes[0] if found.changes else None,
        "rule": rules[0] if found.changes else None,
        "passed_at_start": found.start.passed,
        "rules": rules,
        "message": f"{found.errors[0].subject}: {found.errors[0].message}" if found.errors else None,
        **mending_json(found.mend),
        "changes": found.changes,
        "judged_to": found.judged_to,
    }


def _passing(swept: Range, flips: Sequence[Flip]) -> list[dict[str, Any]]:
    """How many pass, from each value on at which a verdict changes."""
    sign = 1 if swept.start < swept.end else -1
    end = min(sign * flip["judged_to"] for flip in flips)
    values = sorted({swept.start, *(v for flip in flips for v in flip["changes"])}, reverse=sign < 0)

    def passes(flip: Flip, value: float) -> bool:
        return bool((flip["passed_at_start"] + sum(sign * v <= sign * value for v in flip["changes"])) % 2)

    return [{"from": v, "passing": sum(passes(flip, v) for flip in flips)} for v in values if sign * v <= end]


def sweep_json(swept: Range, flips: Sequence[Flip]) -> dict[str, Any]:
    return {
        "key": swept.key,
        "from": swept.start,
        "to": swept.end,
        "exhaustive": swept.is_exhaustive,
        "complete": all(flip["judged_to"] == swept.end for flip in flips),
        "flips": list(flips),
        "chart": _passing(swept, flips),
    }


def _cells(flip: Flip) -> list[str]:
    verdicts = ("pass", "fail") if flip["passed_at_start"] else ("fail", "pass")
    rules = ", ".join(flip["rules"][:2]) + (
        f" and {len(flip['rules']) - 2} more" if flip["rules"][2:] else ""
    )
    if flip["value"] is None:
        return [flip["path"], f"{verdicts[0]} throughout", "-", rules or "-", "-"]
    cost = f"{flip['hours']:.2f} h" if flip["hours"] else "no run" if flip["plan"] else ""
    cost = ", ".join(filter(None, (cost, "by hand" * bool(flip["left_to_do"]))))
    return [flip["path"], " → ".join(verdicts), repr(flip["value"]), rules, cost]


def sweep_lines(swept: Range, flips: Sequence[Flip]) -> Iterator[str]:
    for flip in flips:
        if flip["value"] is not None:
            side = "at" if flip["passed_at_start"] else "just short of"
            yield paint(f"{flip['path']} fails {side} {swept.key} {flip['value']!r}", "bold")
            yield printable(f"  {flip['rule']}: {flip['message']}")
            yield from (*(printable(f"  {line}") for line in mending_lines(flip)), "")
    yield from table(("submission", "verdict", "at", "rule", "to mend"), list(map(_cells, flips)), right=(2,))
    yield from ("", paint(f"Submissions that pass, by {swept.key}", "bold"))
    yield from _chart(_passing(swept, flips), len(flips))
    yield ""
    for flip in flips:
        if flip["judged_to"] != swept.end:
            yield printable(f"{flip['path']} was judged only to {flip['judged_to']}; raise --time-limit")
    span = f"from {show_number(swept.start)} to {show_number(swept.end)}"
    how = (
        "each whole number"
        if swept.is_exhaustive
        else "a million steps, each flip narrowed to the last digit"
    )
    flipped = sum(flip["value"] is not None for flip in flips)
    yield paint(
        f"{swept.key} {span} ({how}): a flip for {flipped} of {count(len(flips), 'submission')}", "bold"
    )


def _chart(steps: list[dict[str, Any]], total: int) -> Iterator[str]:
    shown = steps[:: -(-len(steps) // _MOST_BARS)]
    width = max(len(repr(step["from"])) for step in shown)
    for step in shown:
        length = min(total * 4, _BAR)
        bar = "█" * -(-step["passing"] * length // total)
        yield f"  from {step['from']!r:>{width}}  {bar:·<{length}}  {step['passing']} of {total}"
    if len(shown) < len(steps):
        yield f"  These are {len(shown)} of {len(steps):,} steps; --format json has all"
