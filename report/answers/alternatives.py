"""Plans for several values of C_max, side by side."""

from dataclasses import asdict, dataclass
from typing import Any

from ...queries.curves.trend import Interval
from ..blocks import Answer, Block, Blocks, Table
from ..check.grouping import rules_of
from ..phrases import listed
from .estimates import range_text
from .measures import rounded
from .plans import CUT_SHORT, PlanAnswer
from .schedule import ScheduleAnswer

_HEADER = ("C_max", "hours", "peak tokens/s", "per user there", "per kW there", "points")


@dataclass
class AlternativesAnswer(Answer):
    answers: list[PlanAnswer]

    def json(self) -> dict[str, Any]:
        return {"alternatives": [each.json() | {"peak": _peak_json(each)} for each in self.answers]}

    def blocks(self) -> Blocks:
        yield from (*self.summary(), "Give one --c-max for that plan's runs.")

    def summary(self) -> list[Block]:
        rows = [_row(each) for each in self.answers if each.plan.possible]
        blocks: list[Block] = [Table(_HEADER, rows, right=range(5))] if rows else []
        if any(row[2] != "-" for row in rows):
            blocks.append("~ marks an estimate, with its range. It is no measurement.")
        elif rows:
            blocks.append("Figures take pilots at two concurrencies; give them with --pilot RUN.")
        sized = [each for each in self.answers if isinstance(each, ScheduleAnswer)]
        for each in sized:
            if rules := listed(rules_of(each.outlook.probable)):
                blocks.append(f"C_max {each.plan.curve.c_max} would probably break {rules}")
        passed_over = {path: why for each in sized for path, why in each.schedule.passed_over.items()}
        blocks += [f"{path} is no pilot: {why}" for path, why in passed_over.items()]
        for plan in (each.plan for each in self.answers if not each.plan.possible):
            outcome = "no compliant curve was found" if plan.possible is None else "no compliant curve fits"
            why = f"the nearest miss breaks {listed(rules_of(plan.conflicts))}"
            if plan.chosen and not plan.conflicts:
                why = f"the least is {plan.chosen.hours:.2f} h"
            blocks.append(f"C_max {plan.curve.c_max}: {outcome}; {why}")
        return blocks if all(each.plan.proven_best for each in self.answers) else [*blocks, CUT_SHORT]


def _row(answer: PlanAnswer) -> list[str]:
    curve, cells = answer.plan.curve, [f"at least {answer.plan.hours:.1f}", "-", "-", "-"]
    if isinstance(answer, ScheduleAnswer):
        figures = (answer.schedule.hours_range, *answer.outlook.peak.values())
        cells = [rounded(each) if isinstance(each, int | float) else range_text(each) for each in figures]
    return [str(curve.c_max), *cells, listed(curve.points)]


def _peak_json(answer: PlanAnswer) -> dict[str, Any] | None:
    if not isinstance(answer, ScheduleAnswer):
        return None
    return {
        name: asdict(each) if isinstance(each, Interval) else each
        for name, each in answer.outlook.peak.items()
    }
