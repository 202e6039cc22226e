"""The report of ``check`` in Markdown, for a pull request's comment or a job's summary."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ...engine import Finding, Report
from ..markdown import escape
from ..terminal import count
from .causes import action_text, headline
from .checklist import TITLE, checklist_items
from .grouping import citation, group_findings
from .summary import HEADER, Verdict, total_line
from .text import policy_line

if TYPE_CHECKING:
    from ...queries import Cause

_LINES_SHOWN = 10


def markdown_section(report: Report, verbosity: int = 0, causes: Sequence["Cause"] = ()) -> str:
    """At verbosity -1, errors and the verdict; at 1, every place of each finding."""
    verdict = Verdict.of(report)
    strict = " (`--strict`)" if verdict.only_strictly else ""
    lines = [
        f"## {_mark(verdict)} {verdict.word}{strict}: {escape(verdict.path)}",
        "",
        f"{verdict.tally} ({escape(policy_line(report))}). {escape(verdict.gate_line)}.",
        "",
    ]
    if report.submission.stands_for:
        from .runs import answer_items

        lines += [*answer_items(report), ""]
    lines += [*_causes(causes), *_findings(report, report.errors, verbosity)]
    if verdict.only_strictly:
        lines += _findings(report, report.warnings, verbosity)
    elif verbosity >= 0:
        lines += _folded(report, report.warnings, "warning", verbosity)
    if verbosity >= 0:
        lines += _folded(report, report.leads, "lead", verbosity)
        if items := checklist_items(report):
            lines += [f"**{TITLE}**", "", *(f"- [ ] {escape(item)}" for item in items), ""]
    return "\n".join(lines)


def markdown_document(
    verdicts: Sequence[Verdict], sections: Sequence[str], room: int | None = None, notes: Iterable[str] = ()
) -> str:
    """Failed submissions come first. What does not fit ``room`` bytes is left out, with a note."""
    ranked = sorted(zip(verdicts, sections, strict=True), key=lambda pair: pair[0].passed)
    overview = _table([verdict for verdict, _ in ranked]) if len(ranked) > 1 else []
    noted = [f"- *Note:* {escape(note)}" for note in notes]
    text = "\n".join([*overview, *noted, *[""] * bool(noted), *(section for _, section in ranked)])
    if room is None or len(text.encode()) <= room:
        return text
    note = "\n\nThe rest is too long for this page; the log has it all.\n"
    kept = text.encode()[: max(0, room - len(note))].rpartition(b"\n")[0]
    return kept.decode() + note if kept else ""


def _causes(causes: Sequence["Cause"]) -> Iterator[str]:
    if causes:
        yield from (f"**{headline([cause.hours for cause in causes])}**", "")
        for number, cause in enumerate(causes, 1):
            yield f"{number}. {escape(cause.text)}"
            yield from (f"    - {escape(line)}" for line in (*map(action_text, cause.actions), *cause.notes))
        yield ""


def _mark(verdict: Verdict) -> str:
    return "✅" if verdict.passed else "❌"


def _table(verdicts: Sequence[Verdict]) -> list[str]:
    rows = [f"| {_mark(verdict)} | {' | '.join(map(escape, verdict.cells))} |" for verdict in verdicts]
    header = [f"| | {' | '.join(HEADER)} |", "|---|---|---|---|--:|--:|---|"]
    return [f"# {total_line(verdicts)}", "", *header, *rows, ""]


def _folded(report: Report, findings: list[Finding], noun: str, verbosity: int) -> list[str]:
    if not findings:
        return []
    title = f"<details><summary>{count(len(findings), noun)}</summary>"
    return [title, "", *_findings(report, findings, verbosity), "</details>", ""]


def _findings(report: Report, findings: list[Finding], verbosity: int) -> Iterator[str]:
    for group in group_findings(findings, report.outcomes.wording):
        lead = group.lead
        shown = group.lines if verbosity > 0 else group.lines[:_LINES_SHOWN]
        yield f"**{group.label} {escape(lead.rule)}** ({escape(citation(lead))})"
        yield ""
        yield from (f"- {escape(f'{place}: {message}')}" for place, message in shown)
        if len(shown) < len(group.lines):
            yield f"- … and {len(group.lines) - len(shown):,} more"
        yield from (f"- *Fix:* {escape(fix)}" for fix in group.fixes[: len(shown)])
        if lead.note:
            yield f"- *Note:* {escape(lead.note)}"
        reasons = dict.fromkeys(finding.acknowledged for finding in group.findings)
        yield from (f"- *Acknowledged:* {escape(reason)}" for reason in reasons if reason)
        yield ""
