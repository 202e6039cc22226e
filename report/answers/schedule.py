"""What ``plan --pilot`` adds to a plan: each run's size and hours, and the configs that were written."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...queries.curves.campaign import SCRIPT
from ...queries.curves.plan_configs import Written
from ...queries.curves.schedule import Schedule, ScheduledRun
from ...queries.runs.answers import RunAnswer
from ..blocks import Block, Blocks, Items, Span, Table, section
from ..flags import policy_flags, spelled
from ..phrases import count, listed
from .plans import PlanAnswer

_BEYOND = "*"
_USE_A_VARIABLE = (
    "holds a credential, and so does each copy, with the same file mode. "
    "Write a variable such as ${API_KEY} there instead, which the client expands, and set it for the runs"
)


@dataclass
class ScheduleAnswer(PlanAnswer):
    schedule: Schedule
    written: Written | None
    runs: list[Path]

    def json(self) -> dict[str, Any]:
        schedule, written = self.schedule, self.written
        return super().json() | {
            "hours": round(schedule.hours, 2),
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
                    "run_hours": round(step.run_hours, 2),
                    "accuracy_hours": round(step.accuracy_hours, 2),
                    "hours": round(step.hours, 2),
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

    def _runs(self) -> list[Block]:
        levels = listed(sorted({pilot.level for pilot in self.schedule.pilots}))
        if not self.schedule.to_run:
            return section("No run is left to make", _earlier_runs(self.schedule))
        title = f"About {self.schedule.hours:.1f} h of runs, from pilots at {levels}"
        return section(title, [*_sizes(self.schedule), *_earlier_runs(self.schedule)])


def _row(step: ScheduledRun) -> list[str]:
    name = f"{step.concurrency} (Offline)" if step.dedicated else str(step.concurrency)
    sized = [f"{step.size.count:,}", str(step.size.passes), f"{step.run_hours:.2f}"]
    scoring = f"{step.accuracy_hours:.2f}" if step.score else ""
    mark = _BEYOND if step.beyond_pilots and step.measure else ""
    return [name, *(sized if step.measure else ["done", "", ""]), scoring, mark]


def _sizes(schedule: Schedule) -> Blocks:
    steps, unit = schedule.steps, schedule.steps[0].size.noun
    rows = list(map(_row, steps))
    yield Table(("concurrency", unit, "passes", "run h", "accuracy h", ""), rows, right=range(5))
    yield f"Each run is long enough even if the system is {schedule.margin:.0%} faster than estimated."
    if any(step.size.window and step.measure for step in steps):
        yield "The counts leave room for steady-state detection; --no-window gives shorter runs without it."
    if any(row[-1] for row in rows):
        yield f"{_BEYOND} Outside the pilots' range, the estimate is less sure. Another pilot would help."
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
