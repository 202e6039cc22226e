"""What ``plan --pilot`` adds to a plan: each run's size and hours, and the configs that were written."""

import shlex
from dataclasses import dataclass
from typing import Any

from ...queries.curves.plan_configs import SCRIPT, Written
from ...queries.curves.schedule import Schedule, ScheduledRun
from ..blocks import Block, Blocks, Items, Span, Table, section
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

    def json(self) -> dict[str, Any]:
        schedule, written = self.schedule, self.written
        return super().json() | {
            "hours": round(schedule.hours, 2),
            "margin": schedule.margin,
            "runs": [
                {
                    "concurrency": step.concurrency,
                    step.size.key: step.size.count,
                    "count": step.size.count,
                    "passes": step.size.passes,
                    "performance": step.measure,
                    "accuracy": step.score,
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
            "credential_at": written.credential if written else None,
            "written": [*map(str, written.configs), str(written.folder / SCRIPT)] if written else [],
        }

    def blocks(self) -> Blocks:
        yield from super().blocks()
        if written := self.written:
            detector = ", with the steady-state detector on" if written.detector else ""
            configs = count(len(written.configs), "config")
            yield f"Wrote {configs} to {written.folder}{detector}; each passes `check`"
            warnings = [f"{finding.rule}: {finding.message}" for finding in written.warnings]
            if written.credential:
                warnings.append(f"{written.credential} {_USE_A_VARIABLE}")
            yield Items((Span("warning", "warning"), f" {text}") for text in warnings)
            yield f"Start them with: sh {shlex.quote(str(written.folder / SCRIPT))}"

    def _runs(self) -> list[Block]:
        levels = listed(sorted({pilot.level for pilot in self.schedule.pilots}))
        return section(
            f"About {self.schedule.hours:.1f} h of runs, from pilots at {levels}", _sizes(self.schedule)
        )


def _row(step: ScheduledRun) -> list[str]:
    name = f"{step.concurrency} (Offline)" if step.dedicated else str(step.concurrency)
    sized = [f"{step.size.count:,}", str(step.size.passes), f"{step.run_hours:.2f}"]
    scoring = f"{step.accuracy_hours:.2f}" if step.score else ""
    mark = _BEYOND if step.beyond_pilots and (step.measure or step.score) else ""
    return [name, *(sized if step.measure else ["done", "", ""]), scoring, mark]


def _sizes(schedule: Schedule) -> Blocks:
    steps, unit = schedule.steps, "trajectories" if schedule.agentic else "samples"
    rows = list(map(_row, steps))
    yield Table(("concurrency", unit, "passes", "run h", "accuracy h", ""), rows, right=range(5))
    yield f"Each run is long enough even if the system is {schedule.margin:.0%} faster than estimated."
    if any(step.size.window and step.measure for step in steps):
        yield "The counts leave room for steady-state detection; --no-window gives shorter runs without it."
    if any(row[-1] for row in rows):
        yield f"{_BEYOND} Outside the pilots' range, the estimate is less sure. Another pilot would help."
    if not schedule.times_accuracy and any(step.score for step in steps):
        yield "No pilot timed an accuracy run, so it is taken to go at the performance run's pace."
    to_run = {step.concurrency for step in steps if step.measure}
    if sound := sorted(to_run & {pilot.level for pilot in schedule.pilots if pilot.sound}):
        yield f"To use a pilot as a point of the curve, add --have {','.join(map(str, sound))}"
    yield from (f"{path} is no pilot: {why}" for path, why in schedule.passed_over.items())
