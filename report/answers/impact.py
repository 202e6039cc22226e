"""What ``policy impact`` prints."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from ...engine.policy.in_effect import Policy
from ...engine.wording import show_number
from ...facts.submission import parent_of
from ...queries.proposals.diff.changes import Changes
from ...queries.proposals.impact import Impact, Peak, RankChange, rank_changes
from ...queries.repairs.curve_plans import ABOUT_RUNS
from ..blocks import Answer, Block, Blocks, Heading, Items, Table, bold, section
from ..check.as_json import findings_json
from ..check.causes import action_text
from ..check.grouping import group_findings
from ..phrases import clause, count, listed, value_text
from .figures import figure_blocks


@dataclass
class ImpactRow:
    """One submission's impact, in a form that can leave a worker process."""

    data: dict[str, Any]
    details: list[Block]
    moves: list[Block]
    ranked_peaks: list[Peak]

    @classmethod
    def of(cls, impact: Impact) -> "ImpactRow":
        figures = impact.figures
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
            "gets_round": list(impact.gets_round),
            "figures": [asdict(each) for each in figures],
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
            if impact.gets_round:
                cautions.append(
                    f"This only gets round {listed(impact.gets_round)}, by changing what is judged."
                )
            changes["the cheapest repair"] = [*map(action_text, data["plan"]), *cautions]
        details = (block for title, lines in changes.items() for block in (bold(title), Items(lines)))
        moves = list(figure_blocks(figures, impact.after))
        moves = [Heading(f"The figures of {data['path']}", 3), *moves, ""] if moves else []
        return cls(data, section(data["path"], details), moves, list(impact.ranked_peaks))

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
        if data["gets_round"]:
            costs.append("only gets round the rule")
        tallies = [str(len(data[key])) for key in ("gained", "lost", "figures")]
        return [data["path"], *verdicts, *tallies, listed(costs) or "-"]


@dataclass
class ImpactAnswer(Answer):
    """``further`` has what only the page holds: the rules' words, the diff and the proof."""

    proposal: str
    rows: Sequence[ImpactRow]
    further: Blocks

    @cached_property
    def _ranked(self) -> list[tuple[ImpactRow, list[RankChange]]]:
        return list(zip(self.rows, rank_changes([row.ranked_peaks for row in self.rows]), strict=True))

    def json(self) -> dict[str, Any]:
        submissions = [row.data | {"ranks": [each._asdict() for each in own]} for row, own in self._ranked]
        return {"proposal": self.proposal, "repair_hours": self._hours(), "submissions": submissions}

    def blocks(self) -> Blocks:
        return (*self._details(), *self._moves(), self._table(), "", bold(self._total()))

    def page(self) -> Blocks:
        yield from (Heading(self._total(), 1), Heading("Who fails"), self._table(), *self._details())
        yield Heading("What moves")
        yield from list(self._moves()) or ["No figure of these submissions moves."]
        yield from self.further

    def _details(self) -> Blocks:
        return (block for row in self.rows for block in row.details)

    def _moves(self) -> Blocks:
        ranks = [_rank_cells(row, change) for row, changes in self._ranked for change in changes]
        if ranks:
            yield Heading("Ranks among the given curves of one model, by each curve's peak", 3)
            yield from (Table(("model", "figure", "submission", "system", "rank"), sorted(ranks)), "")
        yield from (block for row in self.rows for block in row.moves)

    def _table(self) -> Table:
        header = ("submission", "before", "after", "new", "cleared", "figures", "repair")
        return Table(header, [row.cells for row in self.rows], right=(3, 4, 5))

    def _hours(self) -> float:
        return round(float(sum(row.data["repair_hours"] for row in self.rows)), 2)

    def _total(self) -> str:
        verdicts = [(row.data["passed_before"], row.data["passed_after"]) for row in self.rows]
        broken, mended = verdicts.count((True, False)), verdicts.count((False, True))
        moves = f"{broken} from pass to fail, {mended} from fail to pass"
        least = "" if all(row.data["hours_known"] for row in self.rows) else "at least "
        cost = f"; repairs take {least}{self._hours():+.2f} h of runs" if self._hours() else ""
        if moved := sum(bool(row.moves) for row in self.rows):
            cost += f"; figures move in {moved}"
        if ranked := sum(bool(changes) for _, changes in self._ranked):
            cost += f", and ranks in {ranked}"
        return f"{self.proposal} on {count(len(self.rows), 'submission')}: {moves}{cost}"


def _rank_cells(row: ImpactRow, change: RankChange) -> list[str]:
    move = f"{change.before or 'none'} → {change.after or 'none'} of {change.among}"
    fails = "" if row.data["passed_after"] else " (fails)"
    return [change.model, change.figure, row.data["path"] + fails, parent_of(change.curve), move]


def wording_blocks(before: Policy, after: Policy) -> Blocks:
    """Give each changed rule and value as it reads under each policy."""
    rows: dict[str, list[str]] = {}
    for change in Changes(before, after).found:
        if change.kind == "value":
            about = (after.catalog | before.catalog)[change.name.partition(".")[0]].about
            rows[f"{change.name}: {about}"] = [value_text(change.before), value_text(change.after)]
        elif change.kind in ("rule", "severity", "exception"):
            rule = change.name.partition("/")[0].partition(" for ")[0]
            rows[rule] = [_words_of(rule, policy) for policy in (before, after)]
    if rows:
        yield Heading("The wording, before and after")
        same = "The same words; what changes is shown below."
        cells = [[name, was, same if now == was else now] for name, (was, now) in rows.items()]
        yield Table(("rule or value", "before", "after"), cells)


def _words_of(rule_id: str, policy: Policy) -> str:
    if (rule := policy.rules.get(rule_id)) is None:
        return "There is no such rule."
    checks = (f"{each.severity.title()}: {each.says}. Fix: {each.fix}." for each in rule.checks.values())
    excepted = (each for each in policy.exceptions if each["rule"] == rule_id)
    exceptions = (f"It does not apply to {each['model']}: {each['reason']}." for each in excepted)
    said = (each.removesuffix(" Fix: .") for each in checks)
    return " ".join([f"{rule.title} ({clause(rule.clause)}).", rule.why, *said, *exceptions])
