"""The causes with which ``check``, ``explain``, ``repair`` and the page all open."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import chain
from typing import TYPE_CHECKING, Any

from ...engine import Finding, Report
from ..blocks import Block, Blocks, Items, Span, bold, dim
from ..phrases import count, listed
from .as_json import findings_json
from .grouping import at_most, citation, group_findings, grouped_by_rule

if TYPE_CHECKING:
    from ...queries import Cause, RepairPlan

_LINES_SHOWN = 4
_BLOCKED_NAMED = 3


def price(actions: Iterable[Mapping[str, Any]], digits: int = 2) -> str:
    """Word the hours of these actions. "No run needed" takes that every one of them is known to need none."""
    hours, unpriced = 0.0, set()
    for action in actions:
        hours += action["hours"]
        unpriced |= set() if action["hours_known"] else {action["action"]}
    if hours:
        return f"{'at least' if unpriced else 'about'} {hours:.{digits if hours >= 1 else 2}f} h"
    if unpriced == {"restore_file"}:
        return "no run if the restored files are sound"
    return "hours not known" if unpriced else "no run needed"


def headline(actions_of_each: Sequence[Sequence[Mapping[str, Any]]]) -> str:
    return f"{count(len(actions_of_each), 'thing')} to do, {price(chain(*actions_of_each), 1)}"


def headline_of(causes: Sequence["Cause"]) -> str:
    return headline([list(map(vars, cause.actions)) for cause in causes])


def plan_price(plan: "RepairPlan") -> str:
    return price(map(vars, (*plan.actions, *plan.by_hand)))


def action_text(action: Mapping[str, Any]) -> str:
    """Word an action, given its fields as JSON has them."""
    return f"{action['text']} ({action['hours']:.2f} h)" if action["hours"] else str(action["text"])


def remedy_blocks(actions: Sequence[Mapping[str, Any]], notes: Sequence[str]) -> list[Block]:
    fixes = (f"fix: {action_text(action)}" for action in actions)
    return [*fixes, *(Span(note, "warning") for note in notes)]


def cause_blocks(report: Report, causes: Sequence["Cause"], whole: bool, findings: bool = True) -> Blocks:
    """Each cause has its findings beneath it, unless they are listed elsewhere, and then what to do."""
    if causes:
        yield from (bold(headline_of(causes)), "")
    for number, cause in enumerate(causes, 1):
        remedies = remedy_blocks(list(map(vars, cause.actions)), cause.notes)
        beneath = [*_findings_of(cause, report, whole), *remedies] if findings else remedies
        yield from (bold(f"{number}. {cause.text}"), Items(beneath, "   "), "")


def _findings_of(cause: "Cause", report: Report, whole: bool) -> Blocks:
    for groups in grouped_by_rule(group_findings(cause.findings, report)):
        first, lines = groups[0].first, [line for group in groups for line in group.placed]
        named = groups[0].badge, f" {first.rule} ", dim(f"({citation(first)})")
        if len(lines) == 1 and cause.text.endswith(first.message):
            yield *named, f" at {groups[0].lines[0][0]}"
        else:
            yield from (named, Items(at_most(lines, None if whole else _LINES_SHOWN)))
        if first.note:
            yield Items([dim(f"note: {first.note}")])
    yield from blocked_line(report, cause.findings, whole)


def blocked_rules(report: Report, findings: Sequence[Finding]) -> list[str]:
    """Return the rules that these findings keep from being checked."""
    own, problems = set(findings), report.outcomes.problems
    return list({each.finding.rule: None for each in problems if each.cause and each.cause.finding in own})


def blocked_line(report: Report, findings: Sequence[Finding], whole: bool) -> Blocks:
    if blocked := listed(blocked_rules(report, findings), None if whole else _BLOCKED_NAMED):
        yield dim(f"until then, these cannot be checked: {blocked}")


def causes_json(report: Report, causes: Sequence["Cause"]) -> list[dict[str, Any]]:
    return [
        {
            "text": cause.text,
            "findings": findings_json(cause.findings, report),
            "actions": [asdict(action) for action in cause.actions],
            "hours": cause.hours,
            "hours_known": cause.hours_known,
            "notes": cause.notes,
        }
        for cause in causes
    ]
