"""The official upload, which sends the run folders and builds its own bundle from them."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ....engine import Report
from ....facts.client.run_folder import SUBFOLDERS
from ....facts.kinds import POINT_KINDS
from ....facts.submission import ROOT
from .copies import Copies
from .runs import Point, Run
from .statements import DESCRIPTION

_TOOL = "endpoints-submission-cli"
SCENARIO = "SCENARIO"


@dataclass(frozen=True)
class Upload:
    """There are ``commands`` only if the bundle passes the gate, and nothing else is in the way."""

    obstacles: list[str]
    commands: list[str]


def upload_of(report: Report, points: Sequence[Point], copies: Copies, obstacles: Sequence[str]) -> Upload:
    runs = [run for point in points for run in point.runs]
    obstacles = [*obstacles, *(obstacle for run in runs for obstacle in _misplaced(run))]
    if obstacles or not report.gate_passed:
        return Upload(obstacles, [])
    out, commands = report.submission_path, []
    # A person's file may hold only what differs, and the upload needs it whole.
    for path, target in copies.differing.items():
        commands.append(
            f"{_sh('mv', path, path.with_name(f'own-{path.name}'))} && {_sh('cp', out / target, path)}"
        )
    commands += [_sh(_TOOL, "runs", "create", "--path", run.path) for run in runs]
    described = report.submission.data(f"{points[0].folder}/{POINT_KINDS[DESCRIPTION].file_name}")
    flags = {
        "--division": report.model.division[0][1],
        "--scenario": dict(report.model.declared).get("scenario", SCENARIO),
        "--availability": report.model.publication_status[0][1],
        "--target-availability-date": described.get("target_availability_date"),
        "--shared-src": out / "src",
        "--shared-docs": out / "docs",
    }
    words = [word for flag, value in flags.items() if value for word in (flag, value)]
    words += [word for number in range(len(runs)) for word in ("--run-ids", f"ID{number + 1}")]
    return Upload([], [*commands, _sh(_TOOL, "submissions", "create", *words)])


def _misplaced(run: Run) -> Iterator[str]:
    """We read a run's files where people may put them, but the upload only where the client does."""
    for kind in ("config", "summary", "accuracy"):
        usual = run.path / SUBFOLDERS.get(kind, ROOT) / POINT_KINDS[kind].file_name
        if (found := run.folder.paths.get(kind)) and found != usual:
            yield f"the upload does not read {found}; move it to {usual}"
        elif not found and kind == "summary":
            yield f"{run.path} has no summary, which the upload needs; run that point with `--mode both`"


def _sh(*words: Path | object) -> str:
    return shlex.join(map(str, words))
