"""What ``plan --pilot`` adds to a plan: each run's size and hours, and the configs that were written."""

import shlex
from collections.abc import Iterator
from typing import Any

from ...queries.curves.plan_configs import SCRIPT, Written
from ...queries.curves.schedule import Schedule, ScheduledRun
from ..terminal import count, paint, printable, table

_BEYOND = "*"
_USE_A_VARIABLE = (
    "holds a credential, and so does each copy, with the same file mode. "
    "Write a variable such as ${API_KEY} there instead, which the client expands, and set it for the runs"
)


def schedule_json(schedule: Schedule, written: Written | None) -> dict[str, Any]:
    return {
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


def _row(step: ScheduledRun) -> list[str]:
    name = f"{step.concurrency}{' (Offline)' * step.dedicated}"
    sized = [f"{step.size.count:,}", str(step.size.passes), f"{step.run_hours:.2f}"]
    scoring = f"{step.accuracy_hours:.2f}" if step.score else ""
    marked = step.beyond_pilots and (step.measure or step.score)
    return [name, *(sized if step.measure else ["done", "", ""]), scoring, _BEYOND * marked]


def schedule_lines(schedule: Schedule) -> Iterator[str]:
    steps, levels = schedule.steps, sorted({pilot.level for pilot in schedule.pilots})
    yield paint(f"About {schedule.hours:.1f} h of runs, from pilots at {', '.join(map(str, levels))}", "bold")
    header = (
        "concurrency",
        "trajectories" if schedule.agentic else "samples",
        "passes",
        "run h",
        "accuracy h",
        "",
    )
    yield from (f"  {line}" for line in table(header, list(map(_row, steps)), right=range(5)))
    yield f"  Each run is long enough even if the system is {schedule.margin:.0%} faster than estimated."
    if any(step.size.window and step.measure for step in steps):
        yield "  The counts allow for a steady-state window; --no-window gives the fewest passes."
    if any(_row(step)[-1] for step in steps):
        yield f"  {_BEYOND} Beyond the pilots, so less sure. A short pilot at that load would tell."
    if not schedule.times_accuracy and any(step.score for step in steps):
        yield "  No pilot timed an accuracy run, so it is taken to go at the performance run's pace."
    to_run = {step.concurrency for step in steps if step.measure}
    if sound := sorted(to_run & {pilot.level for pilot in schedule.pilots if pilot.sound}):
        yield f"  A pilot can stand as a point: add --have {','.join(map(str, sound))}"
    yield from (printable(f"  {path} is no pilot: {why}") for path, why in schedule.passed_over.items())


def written_lines(written: Written) -> Iterator[str]:
    detector = ", with the steady-state detector on" * written.detector
    yield printable(
        f"Wrote {count(len(written.configs), 'config')} to {written.folder}{detector}; each passes `check`"
    )
    for finding in written.warnings:
        yield f"  {paint('warning', 'warning')} " + printable(f"{finding.rule}: {finding.message}")
    if written.credential:
        yield f"  {paint('warning', 'warning')} " + printable(f"{written.credential} {_USE_A_VARIABLE}")
    yield printable(f"Start them with: sh {shlex.quote(str(written.folder / SCRIPT))}")
