"""The report of ``check`` in Markdown, for a pull request's comment or a job's summary."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ...engine import Finding, Report
from ..blocks import Block, Blocks, Folded, Heading, Items, Table, as_markdown, code
from ..phrases import count
from .causes import cause_blocks
from .checklist import checklist_blocks
from .grouping import group_findings, grouped_by_rule
from .summary import HEADER, Verdict, total_line
from .text import policy_line, rule_blocks

if TYPE_CHECKING:
    from ...queries import Cause

_LINES_SHOWN = 10
_MARKS = {True: "✅", False: "❌"}


def markdown_section(report: Report, verbosity: int = 0, causes: Sequence["Cause"] = ()) -> str:
    """Verbosity -1 gives errors and the verdict, and 1 gives every place of each finding."""

    def listing(findings: list[Finding]) -> Blocks:
        for groups in grouped_by_rule(group_findings(findings, report)):
            yield from rule_blocks(groups, verbosity > 0, _LINES_SHOWN)

    verdict = Verdict.of(report)
    strict = (" (", code("--strict"), ")") if verdict.only_strictly else ()
    blocks: list[Block] = [
        Heading((f"{_MARKS[verdict.passed]} {verdict.word}", *strict, f": {verdict.path}")),
        f"{verdict.tally} ({policy_line(report)}). {verdict.gate_line}.",
    ]
    if report.submission.stands_for:
        from .runs import run_blocks

        blocks.append(Items(run_blocks(report)))
    blocks += cause_blocks(report, causes, whole=False, findings=False)
    blocks += listing(report.warnings if verdict.only_strictly else report.errors)
    if verbosity >= 0:
        folded = {"warning": [] if verdict.only_strictly else report.warnings, "lead": report.leads}
        blocks += [Folded(count(len(some), noun), listing(some)) for noun, some in folded.items() if some]
        blocks += checklist_blocks(report)
    return as_markdown(blocks) + "\n"


def markdown_document(
    verdicts: Sequence[Verdict], sections: Sequence[str], room: int | None = None, notes: Iterable[str] = ()
) -> str:
    """Failed submissions come first. What does not fit ``room`` bytes is left out, with a note."""
    ranked = sorted(zip(verdicts, sections, strict=True), key=lambda pair: pair[0].passed)
    rows = [(_MARKS[verdict.passed], *verdict.cells) for verdict, _ in ranked]
    overview: list[Block] = [Heading(total_line(verdicts), 1), Table(("", *HEADER), rows, right=(4, 5))]
    opening = as_markdown([*(overview if len(rows) > 1 else ()), Items(f"Note: {note}" for note in notes)])
    text = (opening and f"{opening}\n\n") + "\n".join(section for _, section in ranked)
    if room is None or len(text.encode()) <= room:
        return text
    note = "\n\nThe rest is too long for this page; the log has it all.\n"
    kept = text.encode()[: max(0, room - len(note))].rpartition(b"\n")[0]
    return kept.decode() + note if kept else ""
