"""The causes with which ``check``, ``explain``, ``repair`` and the page all open."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ...engine import Finding, Report
from ..terminal import count, paint, printable
from .as_json import finding_json
from .grouping import citation, group_findings, grouped_by_rule

if TYPE_CHECKING:
    from ...queries import Action, Cause

_LINES_SHOWN = 4
_INDENT = "   "


def headline(hours_of_each: Sequence[float]) -> str:
    hours = sum(hours_of_each)
    cost = f"about {hours:.{1 if hours >= 1 else 2}f} h" if hours else "no run needed"
    return f"{count(len(hours_of_each), 'thing')} to do, {cost}"


def plan_steps(actions: list[dict[str, Any]]) -> list[str]:
    """Of actions as JSON has them."""
    return [each["text"] + (f" ({each['hours']:.2f} h)" if each["hours"] else "") for each in actions]


def action_text(action: "Action") -> str:
    return plan_steps([vars(action)])[0]


def cause_json(cause: "Cause", findings: list[Any]) -> dict[str, Any]:
    return {
        "text": cause.text,
        "findings": findings,
        "actions": [asdict(action) for action in cause.actions],
        "hours": cause.hours,
        "notes": cause.notes,
    }


def cause_lines(
    report: Report, causes: Sequence["Cause"], *, with_actions: bool = True, whole: bool = False
) -> Iterator[str]:
    """``with_actions``, each cause has its findings beneath it, and then what to do."""
    if causes:
        yield from (paint(headline([cause.hours for cause in causes]), "bold"), *[""] * with_actions)
    for number, cause in enumerate(causes, 1):
        yield (
            paint(f"{number}. {cause.text}", "bold") if with_actions else printable(f"{number}. {cause.text}")
        )
        if with_actions:
            yield from (_INDENT + line for line in _finding_lines(report, cause, whole))
            yield from (printable(f"{_INDENT}fix: {action_text(action)}") for action in cause.actions)
            yield from (_INDENT + paint(note, "warning") for note in cause.notes)
        yield from [""] * (with_actions or number == len(causes))


def _finding_lines(report: Report, cause: "Cause", whole: bool) -> Iterator[str]:
    groups = group_findings(cause.findings, report.outcomes.wording)
    for first, *others in grouped_by_rule(groups):
        lead, lines = first.lead, [line for group in (first, *others) for line in group.lines]
        shown = lines if whole or len(lines) <= _LINES_SHOWN + 1 else lines[:_LINES_SHOWN]
        cited = paint(f"({citation(lead)})", "dim")
        named = f"{paint(first.label, lead.severity)} {printable(lead.rule)} {cited}"
        if len(lines) == 1 and cause.text.endswith(lead.message):
            yield f"{named} {printable(f'at {lines[0][0]}')}"
        else:
            yield from (named, *(printable(f"  {place}: {message}") for place, message in shown))
        if len(shown) < len(lines):
            yield paint(f"  … and {len(lines) - len(shown)} more; -v shows all", "dim")
        if lead.note:
            yield paint(f"  note: {lead.note}", "dim")
    yield from blocked_lines(report, cause.findings, whole)


def blocked_rules(report: Report, findings: Sequence[Finding]) -> list[str]:
    """The rules that these findings keep from being checked."""
    own, problems = set(findings), report.outcomes.problems
    return list({each.finding.rule: None for each in problems if each.cause and each.cause.finding in own})


def blocked_lines(report: Report, findings: Sequence[Finding], whole: bool) -> Iterator[str]:
    blocked = blocked_rules(report, findings)
    named = blocked if whole else blocked[:3]
    more = f" and {len(blocked) - len(named)} more" if len(named) < len(blocked) else ""
    if blocked:
        yield paint(f"blocks: {', '.join(named)}{more}", "dim")


def causes_json(report: Report, causes: Sequence["Cause"]) -> list[dict[str, Any]]:
    return [cause_json(cause, [finding_json(each, report) for each in cause.findings]) for cause in causes]
