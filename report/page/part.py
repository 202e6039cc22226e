"""One submission's part of the page, and what the index of a round needs to know of it."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...engine import Finding, Report, Selection
from ...explain.graph import outcomes_graph
from ...explain.steps import Steps
from ...facts.kinds import KINDS
from ...facts.submission import short_name
from ...queries import Cause, repair
from ...queries.repairs.fixed_report import with_fixes
from ...queries.review.peers import Entrant
from ..answers.plans import closing_notes
from ..answers.proof import proof_steps
from ..check.causes import blocked_rules, headline_of, plan_price, price
from ..check.checklist import checklist_items
from ..check.grouping import Group, group_findings
from ..check.summary import Verdict
from ..check.text import policy_line
from ..flags import policy_flags, spelled
from ..phrases import count
from .curve_view import CurveView, curve_view
from .prospect import Prospect
from .templating import render

_LINES_EXPLAINED = 12


@dataclass(frozen=True)
class Standing:
    """What concerns one curve: its own findings, and those that it shares. ``hours`` is None unless known."""

    errors: int
    warnings: int
    leads: int
    fails: bool
    price: str
    hours: float | None


@dataclass(frozen=True)
class PagePart:
    """``standings`` has that of each curve, and under "" that of the whole.

    ``across`` has the leads that come from the other submissions.
    """

    verdict: Verdict
    left_out: list[str]
    html: Markup
    curves: list[CurveView]
    entrant: Entrant
    standings: dict[str, Standing]
    across: Sequence[Finding] = ()


@dataclass(frozen=True)
class _Card:
    """A group of findings. ``proofs`` has the steps behind each of its first lines.

    ``things`` numbers the things to do that mend them, and ``fixes`` are for the findings that none does.
    """

    group: Group
    why: str
    proofs: list[list[tuple[int, str, str]]]
    blocks: list[str]
    things: list[str]
    fixes: list[str]


def page_part(report: Report, prospect: Prospect | None = None) -> PagePart:
    mending = None if report.passed or prospect else repair(report)
    causes = mending.causes if mending else []
    report = with_fixes(report, causes)
    verdict, selection = Verdict.of(report), report.selection
    steps = Steps(report.outcomes)
    shown = prospect.outlook.classification if prospect else report.classification
    curves = [
        curve_view(report, name, curve, list(prospect.beside(name)) if prospect else ())
        for name, curve in shown.items()
    ]
    verdict = replace(verdict, path=prospect.title, supposed=True) if prospect else verdict
    # No other command would find a submission that exists only in memory.
    on_disk = not prospect and not report.submission.sources
    left_out = list(_left_out(report))
    kinds = {"error": report.errors, "warning": report.warnings, "lead": report.leads}
    flags = spelled({"--curve": [selection.curve]}) + policy_flags(report.options)
    html = render(
        "submission.html",
        verdict=verdict,
        left_out=left_out,
        policy=policy_line(report),
        curves=curves,
        cards={noun: _cards(report, findings, steps, causes) for noun, findings in kinds.items()},
        repair=mending,
        causes=causes,
        checklist=checklist_items(report),
        headline=headline_of(causes),
        plan_price=plan_price,
        shared_notes=closing_notes(mending) if mending else [],
        grouped=lambda findings: group_findings(findings, report),
        arguments=shlex.quote(verdict.path) + flags if on_disk else "",
        summary=prospect.summary if prospect else [],
        selecting="".join(f" {word}" for word in _selecting(selection)),
    )
    standings = {name: _standing(report, causes, name) for name in ("", *report.classification)}
    return PagePart(verdict, left_out, html, curves, Entrant.of(report), standings)


def _standing(report: Report, causes: Sequence[Cause], name: str) -> Standing:
    def own(findings: Sequence[Finding]) -> int:
        return sum(concerns(finding.file, name) for finding in findings)

    shared = [action for cause in causes if own(cause.findings) for action in cause.actions]
    actions = [action for action in shared if not (name and action.hours) or action.curve == name]
    known = all(action.hours_known for action in actions) and bool(actions)
    hours = round(sum(action.hours for action in actions), 2) if known else None
    errors, warnings = own(report.errors), own(report.warnings)
    fails = not report.passed and (not name or bool(errors or actions))
    cost = price(map(vars, actions)) if actions else "hours not known"
    return Standing(errors, warnings, own(report.leads), fails, cost, hours)


def concerns(path: str, curve: str) -> bool:
    """A file concerns a curve unless it lies in another curve, or in another system."""
    own, steps = curve.split("/") if curve else [], path.split("/")
    if steps[0] != "results":
        return True
    folders = steps[1:2] if steps[2:] == [KINDS["power"].file_name] else steps[1:3]
    return all(mine == theirs for mine, theirs in zip(own, folders, strict=False))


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


def _cards(report: Report, findings: list[Finding], steps: Steps, causes: Sequence[Cause]) -> list[_Card]:
    problems, rules = report.outcomes.problems, report.model.policy.rules
    outcomes = {outcome.finding: outcome for outcome in problems}
    cards = []
    for group in group_findings(findings, report):
        samples = group.samples[:_LINES_EXPLAINED]
        proofs = [proof_steps(outcomes_graph(report, [outcomes[finding]], steps)) for finding in samples]
        own, blocks = set(group.findings), blocked_rules(report, group.findings)
        mended = [
            (n, {*cause.findings, *cause.warnings}) for n, cause in enumerate(causes, 1) if not cause.by_hand
        ]
        rest = own.difference(*(findings for _, findings in mended))
        fixes = [fix for fix in group.fixes if fix in {finding.fix for finding in rest}]
        things = [str(number) for number, findings in mended if own & findings]
        cards.append(_Card(group, rules[group.first.rule].why, proofs, blocks, things, fixes))
    return cards
