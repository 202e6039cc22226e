"""What ``policy impact`` prints."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...engine.wording import show_number
from ...queries.proposals.impact import Impact
from ...queries.repairs.curve_plans import ABOUT_RUNS
from ..blocks import Answer, Block, Blocks, Heading, Items, Table, bold, section
from ..check.as_json import findings_json
from ..check.causes import action_text
from ..check.grouping import group_findings
from ..phrases import count, listed


@dataclass
class ImpactRow:
    """One submission's impact, in a form that can leave a worker process."""

    data: dict[str, Any]
    details: list[Block]

    @classmethod
    def of(cls, impact: Impact) -> "ImpactRow":
        data: dict[str, Any] = {
            "path": str(impact.after.submission_path),
            "passed_before": impact.before.passed,
            "passed_after": impact.after.passed,
            "gained": findings_json(impact.gained, impact.after),
            "lost": findings_json(impact.lost, impact.before),
            "repair_hours": impact.repair_hours,
            "hours_known": impact.hours_known,
            "left_to_do": len(impact.by_hand),
            "plan": [asdict(action) for action in impact.plan.actions] if impact.plan else [],
        }
        changes = defaultdict[str, list[str]](list)
        sides = (("new", impact.gained, impact.after), ("cleared", impact.lost, impact.before))
        for verb, findings, report in sides:
            for group in group_findings(findings, report):
                changes[f"{verb} {group.label} {group.first.rule}"] += [
                    line if each.margin is None else f"{line} (margin {show_number(each.margin)})"
                    for line, each in zip(group.placed, group.samples, strict=True)
                ]
        if impact.plan:
            cautions = [note for note in impact.plan.notes if note not in ABOUT_RUNS]
            changes["the cheapest repair"] = [*map(action_text, data["plan"]), *cautions]
        details = (block for title, lines in changes.items() for block in (bold(title), Items(lines)))
        return cls(data, section(data["path"], details))

    @property
    def cells(self) -> list[str]:
        data = self.data
        verdicts = ["pass" if data[key] else "fail" for key in ("passed_before", "passed_after")]
        costs = [f"{data['repair_hours']:+.2f} h"] if data["repair_hours"] else []
        if not data["hours_known"]:
            costs = [f"at least {costs[0]}" if costs else "hours not known"]
        if data["left_to_do"]:
            costs.append(f"{count(data['left_to_do'], 'error')} by hand")
        if drops := sum(each["action"] == "drop_point" for each in data["plan"]):
            costs.append(f"drops {count(drops, 'point')}")
        tallies = [str(len(data[key])) for key in ("gained", "lost")]
        return [data["path"], *verdicts, *tallies, listed(costs) or "-"]


@dataclass
class ImpactAnswer(Answer):
    """``further`` has what only the page holds: the diff and the proof."""

    proposal: str
    rows: Sequence[ImpactRow]
    further: Blocks

    def json(self) -> dict[str, Any]:
        submissions = [row.data for row in self.rows]
        return {"proposal": self.proposal, "repair_hours": self._hours(), "submissions": submissions}

    def blocks(self) -> Blocks:
        return (*self._details(), self._table(), "", bold(self._total()))

    def page(self) -> Blocks:
        return Heading(self._total()), self._table(), *self._details(), *self.further

    def _details(self) -> Blocks:
        return (block for row in self.rows for block in row.details)

    def _table(self) -> Table:
        header = ("submission", "before", "after", "new", "cleared", "repair")
        return Table(header, [row.cells for row in self.rows], right=(3, 4))

    def _hours(self) -> float:
        return round(float(sum(row.data["repair_hours"] for row in self.rows)), 2)

    def _total(self) -> str:
        verdicts = [(row.data["passed_before"], row.data["passed_after"]) for row in self.rows]
        broken, mended = verdicts.count((True, False)), verdicts.count((False, True))
        moves = f"{broken} from pass to fail, {mended} from fail to pass"
        least = "" if all(row.data["hours_known"] for row in self.rows) else "at least "
        cost = f"; repairs take {least}{self._hours():+.2f} h of runs" if self._hours() else ""
        return f"{self.proposal} on {count(len(self.rows), 'submission')}: {moves}{cost}"
