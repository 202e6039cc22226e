"""The script that makes a schedule's runs. run.sh beside this file is its text."""

import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from .schedule import Schedule, ScheduledRun

SCRIPT = "run.sh"


@dataclass(frozen=True)
class Campaign:
    """``runs`` hold the runs so far. ``flags`` make a command use the plan's policy, from any folder."""

    schedule: Schedule
    c_max: int
    runs: list[Path]
    flags: str


def config_name(step: ScheduledRun) -> str:
    return f"r{step.concurrency}.yaml"


def script(campaign: Campaign) -> str:
    schedule, paths = campaign.schedule, [path.absolute() for path in campaign.runs]
    # New runs join the others, unless the first path is itself a run or an archive.
    named = {Path(run.path).absolute() for run in (*schedule.done, *schedule.not_done)}
    home = paths.pop(0) if paths and paths[0].is_dir() and paths[0] not in named else Path("runs")
    steps = (
        f'"$1" r{step.concurrency} {step.concurrency} {"both" if step.score else "perf"} {step.hours:.2f}'
        for step in schedule.to_run
    )
    left_out = (Path(run.path).absolute() for run in schedule.left_out)
    earlier = [f'"$1" {_quoted(path)}' for path in left_out if any(map(path.is_relative_to, (home, *paths)))]
    filled = {
        "RUNS": _quoted(home),
        "STEPS": "\n".join(f"    {line}" for line in steps),
        "EARLIER": "\n".join(f"    {line}" for line in earlier or [":"]),
        "LINT": f"{_quoted(sys.executable)} -m endpoints_lint.cli",
        "FLAGS": f"--model {_quoted(schedule.model)} --c-max {campaign.c_max}{campaign.flags}",
        "OTHER_RUNS": _quoted("".join(f" {_quoted(path)}" for path in paths)),
        "NEXT_FLAGS": _quoted(campaign.flags),
    }
    text = Path(__file__).with_name(SCRIPT).read_text("utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda match: filled[match[1]], text)


def _quoted(text: object) -> str:
    return shlex.quote(str(text))
