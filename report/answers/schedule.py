"""What ``plan --pilot`` adds to a plan: each run's size and hours, and the configs that were written."""

import shlex
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ...queries.curves.campaign import SCRIPT
from ...queries.curves.estimates import Outlook
from ...queries.curves.plan_configs import Written
from ...queries.curves.planning import Plan
from ...queries.curves.schedule import Schedule, ScheduledRun
from ...queries.curves.trend import Interval
from ...queries.runs.answers import RunAnswer
from ..blocks import Block, Blocks, Items, Span, Table, section
from ..check.as_json import findings_json
from ..flags import policy_flags, spelled
from ..phrases import count, listed
from .estimates import BEYOND, LESS_SURE, estimate_blocks
from .plans import PlanAnswer

_USE_A_VARIABLE = (
    "holds a credential, and so does each copy, with the same file mode. "
    "Write a variable such as ${API_KEY} there instead, which the client expands, and set it for the runs"
)


@dataclass
class ScheduleAnswer(PlanAnswer):
    schedule: Schedule
    outlook: Outlook
    written: Written | None
    runs: list[Path]
    pilot_flags: str

    def json(self) -> dict[str, Any]:
        schedule, written, plan = self.schedule, self.written, self.plan
        estimates = {each.level: each.json() for each in self.outlook.estimates.values()}
        return super().json() | {
            **_hours(schedule.hours_range),
            "budget_hours": plan.budget,
            "least_hours": plan.cheapest and plan.cheapest.hours,
            "trade_off_share": plan.chosen and plan.chosen.share,
            "cheapest": plan.cheapest and asdict(plan.cheapest),
            "classification": self.outlook.classification,
            "probable": findings_json(self.outlook.probable, plan.report),
            "to_run": [step.concurrency for step in schedule.to_run],
            "margin": schedule.margin,
            "runs": [
                {
                    "concurrency": step.concurrency,
                    step.size.key: step.size.count,
                    "count": step.size.count,
                    "passes": step.size.passes,
                    "performance": step.measure,
                    "accuracy": step.score,
                    "again": step.again,
                    "dedicated_offline": step.dedicated,
                    "steady_window": step.size.window,
                    "run_hours": step.run_hours,
                    "accuracy_hours": step.accuracy_hours,
                    **_hours(step.hours_range),
                    "estimate": estimates.get(step.concurrency),
                    "beyond_pilots": step.beyond_pilots,
                }
                for step in schedule.steps
            ],
            "pilots": [{"path": str(pilot.path), "concurrency": pilot.level} for pilot in schedule.pilots],
            "passed_over": [{"path": str(path), "why": why} for path, why in schedule.passed_over.items()],
            "done": [run.path for run in schedule.done],
            "not_done": [{"path": run.path, "why": _why_not(run)} for run in schedule.not_done],
            "seed_set": written.seed_set if written else None,
            "credential_at": written.credential if written else None,
            "written": [*map(str, written.configs), str(written.folder / SCRIPT)] if written else [],
        }

    def blocks(self) -> Blocks:
        yield from super().blocks()
        if written := self.written:
            detector = ", with the steady-state detector on" if written.detector else ""
            configs = count(len(written.configs), "config")
            yield f"Wrote {configs} to {written.folder}{detector}; each passes `check` for {written.cohort}"
            if written.new_seeds:
                yield f"They have the seeds of set {written.seed_set}, which is open, and not the base's."
            warnings = [f"{finding.rule}: {finding.message}" for finding in written.warnings]
            if written.credential:
                warnings.append(f"{written.credential} {_USE_A_VARIABLE}")
            yield Items((Span("warning", "warning"), f" {text}") for text in warnings)
            yield f"`{SCRIPT} --dry-run` shows what it would do."
            yield f"Start them with: sh {shlex.quote(str(written.folder / SCRIPT))}"
        elif self.runs and not self.schedule.to_run:
            left_out = spelled({"--leave-out": [run.path for run in self.schedule.left_out]})
            runs, flags = shlex.join(map(str, self.runs)) + left_out, policy_flags(self.plan.report.options)
            yield f"Next: endpoints-lint assemble {runs} --init stated{flags}"

    def _pilot_flags(self) -> str:
        return self.pilot_flags

    def summary(self) -> list[Block]:
        schedule, estimates = self.schedule, estimate_blocks(self.outlook, alone=False)
        if not schedule.to_run:
            return section("No run is left to make", [*_bought(self.plan), *_earlier_runs(schedule)])
        levels, hours = listed(sorted({pilot.level for pilot in schedule.pilots})), schedule.hours_range
        title = (
            f"About {hours.value:.1f} h of runs ({hours.low:.1f}–{hours.high:.1f} h), from pilots at {levels}"
        )
        lines = [*_sizes(schedule), *_bought(self.plan), *_earlier_runs(schedule)]
        if self.plan.budget and self.plan.possible and hours.high > self.plan.budget:
            lines.append(f"The budget holds the estimate, but the runs may take up to {hours.high:.1f} h.")
        return [*section(title, lines), *estimates]


def _hours(hours: Interval) -> dict[str, float]:
    return {"hours": hours.value, "hours_low": round(hours.low, 2), "hours_high": round(hours.high, 2)}


def _bought(plan: Plan) -> Blocks:
    chosen, cheapest = plan.chosen, plan.cheapest
    if not (chosen and cheapest) or plan.over_budget:
        return
    extra = round(chosen.hours - cheapest.hours, 2)
    if plan.budget is None:
        yield from (
            [f"The cheapest curve, with a worse spread, takes {extra:.2f} h less."] if extra > 0 else ()
        )
        return
    more = len(chosen.points) - len(cheapest.points)
    bought = [f"{count(more, 'point')} more"] if more > 0 else []
    bought += [f"a lowest point of {chosen.points[0]}"] if chosen.points[0] < cheapest.points[0] else []
    bought += [] if bought else ["a better spread"]
    yield f"These points draw about {chosen.share:.1%} of the estimated trade-off."
    if extra > 0:
        yield (
            f"The cheapest curve takes {cheapest.hours:.2f} h and draws {cheapest.share:.1%}. "
            f"The extra {extra:.2f} h buy {' and '.join(bought)}."
        )
    if plan.proven_best and (left := plan.budget - chosen.hours) > max(
        chosen.hours / len(chosen.points), 0.05
    ):
        yield f"The search found no point that adds much for the other {left:,.1f} h of the budget."


def _row(step: ScheduledRun) -> list[str]:
    name = f"{step.concurrency} (Offline)" if step.dedicated else str(step.concurrency)
    sized = [f"{step.size.count:,}", str(step.size.passes), f"{step.run_hours:.2f}"]
    scoring = f"{step.accuracy_hours:.2f}" if step.score else ""
    mark = BEYOND if step.beyond_pilots and step.measure else ""
    return [name, *(sized if step.measure else ["done", "", ""]), scoring, mark]


def _sizes(schedule: Schedule) -> Blocks:
    steps, unit = schedule.steps, schedule.steps[0].size.noun
    rows = list(map(_row, steps))
    yield Table(("concurrency", unit, "passes", "run h", "accuracy h", ""), rows, right=range(5))
    yield f"Each run is long enough even if the system is {schedule.margin:.0%} faster than estimated."
    if any(step.size.window and step.measure for step in steps):
        yield "The counts leave room for steady-state detection; --no-window gives shorter runs without it."
    if any(row[-1] for row in rows):
        yield LESS_SURE
    if not schedule.times_accuracy and any(step.score for step in steps):
        yield "No pilot timed an accuracy run, so it is taken to go at the performance run's pace."
    if again := listed(step.concurrency for step in steps if step.again):
        yield f"{again} must be run again, as no accuracy run that counts was read there."
    if any(step.score for step in steps):
        yield "Accuracy counts only straight after its performance run: use `--mode both`, not `acc`."
    if spare := sorted({run.figures["concurrency"] for run in schedule.spare}):
        yield f"To use a pilot as a point of the curve, add --have {','.join(map(str, spare))}"


def _earlier_runs(schedule: Schedule) -> Blocks:
    yield from (f"{run.path} is not done: {_why_not(run)}" for run in schedule.not_done)
    for run in schedule.surplus_scores:
        why = f"cannot count, as {run.reasons[0].message}" if run.faulty_scores else "are one set too many"
        yield f"The scores of {run.path} {why}; take its accuracy/ folder out"
    yield from (f"{run.path} is a pilot, but no point: {_why_not(run)}" for run in schedule.short_pilots)
    yield from (f"{path} is no pilot: {why}" for path, why in schedule.passed_over.items())
    if known := next((run.figures for run in schedule.done if "missed_cohort" in run.figures), None):
        yield Span(
            f"The runs that are done can serve cohorts up to {known['last_cohort']}, and today's "
            f"submissions reach {known['missed_cohort']}. --cohort plans for one cohort.",
            "warning",
        )


def _why_not(run: RunAnswer) -> str:
    if run.reasons:
        return run.reasons[0].message
    return f"it can serve cohorts only up to {run.figures.get('last_cohort')}"
