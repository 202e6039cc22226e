"""One submission's part of the page, and what the index of a round needs to know of it."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ...engine import Finding, Report, Selection
from ...explain.graph import outcomes_graph
from ...explain.steps import Steps
from ...facts.submission import short_name
from ...queries import repair
from ...queries.repairs.causes import with_fixes
from ...queries.review.peers import Entrant
from ..answers.plans import closing_notes
from ..answers.proof import proof_steps
from ..check.causes import blocked_rules, headline
from ..check.checklist import checklist_items
from ..check.grouping import Group, group_findings
from ..check.summary import Verdict
from ..check.text import policy_line
from ..flags import policy_flags, spelled
from ..phrases import count
from .curve_view import CurveView, curve_view
from .templating import render

_LINES_EXPLAINED = 12


@dataclass(frozen=True)
class PagePart:
    """``hours`` are those of the runs that mend it. With ``by_hand``, errors are left after them.

    ``across`` has the leads that come from the other submissions.
    """

    verdict: Verdict
    left_out: list[str]
    html: Markup
    curves: list[CurveView]
    entrant: Entrant
    leads: int
    hours: float
    by_hand: bool
    across: Sequence[Finding] = ()


@dataclass(frozen=True)
class _Card:
    """A group of findings. ``proofs`` has the steps behind each of its first lines."""

    group: Group
    why: str
    proofs: list[list[tuple[int, str, str]]]
    blocks: list[str]


def page_part(report: Report) -> PagePart:
    mending = None if report.passed else repair(report)
    causes = mending.causes if mending else []
    report = with_fixes(report, causes)
    verdict, selection = Verdict.of(report), report.selection
    steps = Steps(report.outcomes)
    curves = [curve_view(report, name) for name in report.classification]
    left_out = list(_left_out(report))
    kinds = {"error": report.errors, "warning": report.warnings, "lead": report.leads}
    flags = spelled({"--curve": [selection.curve]}) + policy_flags(report.options)
    html = render(
        "submission.html",
        verdict=verdict,
        left_out=left_out,
        policy=policy_line(report),
        curves=curves,
        cards={noun: _cards(report, findings, steps) for noun, findings in kinds.items()},
        repair=mending,
        causes=causes,
        checklist=checklist_items(report),
        headline=headline([cause.hours for cause in causes]),
        shared_notes=closing_notes(mending) if mending else [],
        grouped=lambda findings: group_findings(findings, report),
        arguments=shlex.quote(verdict.path) + flags,
        selecting="".join(f" {word}" for word in _selecting(selection)),
    )
    hours = mending.plans[0].hours if mending and mending.plans else 0
    by_hand = bool(mending.left_to_do) if mending else not verdict.passed
    return PagePart(verdict, left_out, html, curves, Entrant.of(report), len(report.leads), hours, by_hand)


def _selecting(selection: Selection) -> Iterator[str]:
    """Yield the flags with which ``repair`` gives the page's plans."""
    yield from (flag for flag, given in (("--gate", selection.gate), ("--strict", selection.strict)) if given)
    for flag, rules in (("--select", selection.select), ("--ignore", selection.ignore)):
        yield from [flag, ",".join(rules)] if rules else ()


def _left_out(report: Report) -> Iterator[str]:
    selection, chosen = report.selection, report.outcomes.curve
    if chosen:
        others = [short_name(curve) for curve in report.submission.curves if curve != chosen]
        named = f"{count(len(others), 'curve')}, {', '.join(others)}" if others else "no curve, as it has one"
        yield f"{named} (`--curve {short_name(chosen)}`)"
    if selection.gate:
        yield "the rules that the official checker does not check (`--gate`)"
    if selection.select:
        yield f"every rule but {', '.join(dict.fromkeys(selection.select))} (`--select`)"
    if selection.ignore:
        yield f"{', '.join(dict.fromkeys(selection.ignore))} (`--ignore`)"


def _cards(report: Report, findings: list[Finding], steps: Steps) -> list[_Card]:
    problems, rules = report.outcomes.problems, report.model.policy.rules
    outcomes = {outcome.finding: outcome for outcome in problems}
    cards = []
    for group in group_findings(findings, report):
        samples = group.samples[:_LINES_EXPLAINED]
        proofs = [proof_steps(outcomes_graph(report, [outcomes[finding]], steps)) for finding in samples]
        cards.append(_Card(group, rules[group.first.rule].why, proofs, blocked_rules(report, group.findings)))
    return cards
