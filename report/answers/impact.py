"""What ``policy impact`` prints: text, JSON, and Markdown for a pull request."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...engine import Finding, Report
from ...engine.wording import show_number
from ...queries.proposals.impact import Impact
from ...queries.repairs.curve_plans import ABOUT_RUNS
from ..check.as_json import finding_json
from ..check.causes import action_text
from ..check.grouping import group_findings
from ..markdown import escape
from ..terminal import count, paint, printable, table
from .outline import Section, outline_markdown

_HEADER = ("submission", "before", "after", "gained", "lost", "repair")


@dataclass(frozen=True)
class Row:
    """One submission's impact, in a form that can leave a worker process."""

    data: dict[str, Any]
    changes: list[tuple[str, list[str]]]

    @property
    def cells(self) -> list[str]:
        data = self.data
        verdicts = ["pass" if data[key] else "fail" for key in ("passed_before", "passed_after")]
        costs = [f"{data['repair_hours']:+.2f} h"] if data["repair_hours"] else []
        costs += [f"{count(data['left_to_do'], 'error')} by hand"] if data["left_to_do"] else []
        drops = sum(each["action"] == "drop_point" for each in data["plan"])
        costs += [f"drops {count(drops, 'point')}"] if drops else []
        tallies = [str(len(data[key])) for key in ("gained", "lost")]
        return [data["path"], *verdicts, *tallies, ", ".join(costs) or "no run"]


def impact_row(impact: Impact) -> Row:
    data = {
        "path": str(impact.after.submission_path),
        "passed_before": impact.before.passed,
        "passed_after": impact.after.passed,
        "gained": [finding_json(finding, impact.after) for finding in impact.gained],
        "lost": [finding_json(finding, impact.before) for finding in impact.lost],
        "repair_hours": impact.repair_hours,
        "left_to_do": len(impact.by_hand),
        "plan": [asdict(action) for action in impact.plan.actions] if impact.plan else [],
    }
    gained = _changes("gained", impact.gained, impact.after)
    changes = [*gained, *_changes("lost", impact.lost, impact.before)]
    if plan := impact.plan:
        cautions = [note for note in plan.notes if note not in ABOUT_RUNS]
        changes.append(("the cheapest repair", [*map(action_text, plan.actions), *cautions]))
    return Row(data, changes)


def _changes(verb: str, findings: list[Finding], report: Report) -> Iterator[tuple[str, list[str]]]:
    by_rule = defaultdict[str, list[str]](list)
    for group in group_findings(findings, report.outcomes.wording):
        by_rule[f"{verb} {group.label} {group.lead.rule}"] += [
            f"{place}: {message}" + ("" if each.margin is None else f" (margin {show_number(each.margin)})")
            for (place, message), each in zip(group.lines, group.samples, strict=True)
        ]
    return iter(by_rule.items())


def impact_json(proposal: str, rows: Sequence[Row]) -> dict[str, Any]:
    return {"proposal": proposal, "repair_hours": _hours(rows), "submissions": [row.data for row in rows]}


def _hours(rows: Sequence[Row]) -> float:
    return round(float(sum(row.data["repair_hours"] for row in rows)), 2)


def _total(proposal: str, rows: Sequence[Row]) -> str:
    verdicts = [(row.data["passed_before"], row.data["passed_after"]) for row in rows]
    broken, mended = verdicts.count((True, False)), verdicts.count((False, True))
    moves = f"{broken} from pass to fail, {mended} from fail to pass"
    cost = f"; repairs take {_hours(rows):+.2f} h of runs" if _hours(rows) else ""
    return f"{proposal} on {count(len(rows), 'submission')}: {moves}{cost}"


def _details(rows: Sequence[Row], forms: Sequence[Callable[[str], str]]) -> Iterator[str]:
    heading, title, line = forms
    for row in rows:
        if row.changes:
            yield heading(row.data["path"])
            for name, lines in row.changes:
                yield from (title(name), *map(line, lines))
            yield ""


def impact_lines(proposal: str, rows: Sequence[Row]) -> Iterator[str]:
    forms = (lambda t: paint(t, "bold"), lambda t: f"  {printable(t)}", lambda t: f"    {printable(t)}")
    yield from _details(rows, forms)
    yield from table(_HEADER, [row.cells for row in rows], right=(3, 4))
    yield from ("", paint(_total(proposal, rows), "bold"))


def impact_markdown(proposal: str, rows: Sequence[Row]) -> Iterator[str]:
    yield from (f"## {escape(_total(proposal, rows))}", "")
    yield from (f"| {' | '.join(_HEADER)} |", "|---|---|---|--:|--:|---|")
    yield from (f"| {' | '.join(map(escape, row.cells))} |" for row in rows)
    yield ""
    forms = (lambda t: f"### {escape(t)}\n", lambda t: f"- **{escape(t)}**", lambda t: f"  - {escape(t)}")
    yield from _details(rows, forms)


def proposal_markdown(sections: Iterable[Section], verdict: str, title: str) -> Iterator[str]:
    """A further part of the page: the diff, or the proof."""
    yield from (f"## {escape(title)}", "", escape(verdict), "", *outline_markdown(sections))
