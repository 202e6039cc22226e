"""Configs and runs as arguments of ``check`` and ``explain``."""

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine import PolicyOptions
from ..facts import Submission
from ..facts.read.limits import MB
from .common import Notes, fail
from .progress import counting

if TYPE_CHECKING:
    from ..facts.client.events import EventLog
    from ..facts.client.run_folder import RunFolder
    from ..queries.runs.entries import ClientInput

_PANEL = "Configs and runs"
Model = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", rich_help_panel=_PANEL, help="The model of a config or run that names none."
    ),
]
CMax = Annotated[
    int | None,
    typer.Option(
        min=1, rich_help_panel=_PANEL, help="C_max of several configs or runs, if not their highest."
    ),
]
Events = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", rich_help_panel=_PANEL, help="The run's event log, which may still be growing."
    ),
]
NoEvents = Annotated[bool, typer.Option("--no-events", rich_help_panel=_PANEL, help="Read no event log.")]


@dataclass(frozen=True)
class RunFlags:
    model: str | None = None
    c_max: int | None = None
    events: Path | None = None
    no_events: bool = False

    def __str__(self) -> str:
        """To append to a suggested command."""
        given = {"--model": self.model, "--c-max": self.c_max, "--events": self.events}
        flags = "".join(f" {flag} {shlex.quote(str(value))}" for flag, value in given.items() if value)
        return flags + (" --no-events" if self.no_events else "")


@dataclass(frozen=True)
class StandIn:
    """``flags`` make a command on ``submission.path`` judge the same again."""

    submission: Submission
    flags: str

    @property
    def paths(self) -> list[str]:
        """Of its configs or runs."""
        whole = self.submission
        return [whole.origin(point) for curve in whole.curves for point in whole.points(curve)]


def sort_paths(
    paths: Sequence[Path], options: PolicyOptions, flags: RunFlags, notes: Notes
) -> tuple[list[Path], list[StandIn]]:
    """The paths that stand for submissions; then the call's configs as one curve, and its runs as another."""
    others = []
    configs: dict[Path, list[Path]] = {}
    runs: dict[Path, list[RunFolder]] = {}
    for path in paths:
        if os.path.isdir(path / "results"):  # noqa: PTH112 (a submission should not wait for the import)
            others.append(path)
            continue
        from ..facts.client.discovery import found_at

        if not ((found := found_at(path)).configs or found.runs):
            others.append(path)
            continue
        notes |= found.notes_by_path
        others += found.submissions
        configs |= {path: found.configs} if found.configs else {}
        runs |= {path: found.runs} if found.runs else {}
    count = sum(map(len, configs.values())) + sum(map(len, runs.values()))
    if not count and (flags.model or flags.c_max or flags.events):
        fail(f"{str(flags).split()[0]} is for a config or a run, and {paths[0]} is neither")
    if flags.events and flags.no_events:
        fail("give only one of --events and --no-events")
    if flags.events and count > 1:
        fail(f"--events is the log of one run, but {count} configs or runs are named")
    groups = ((list(configs), _of_configs(configs, flags)), (list(runs), _of_runs(runs, flags)))
    return others, [_stand_in(named, entries, options, flags) for named, entries in groups if named]


def _of_configs(named: dict[Path, list[Path]], flags: RunFlags) -> Iterator["ClientInput"]:
    from ..facts.client.config import read_config
    from ..queries.runs.entries import ClientInput

    (log,) = _read_logs([flags.events], flags)
    for path in {os.path.realpath(path): path for found in named.values() for path in found}.values():
        yield ClientInput.of_config(read_config(path), log)


def _of_runs(named: dict[Path, list["RunFolder"]], flags: RunFlags) -> Iterator["ClientInput"]:
    from ..queries.runs.entries import ClientInput

    runs = {os.path.realpath(run.path): run for found in named.values() for run in found}.values()
    own = [None if flags.no_events or not run.events else run.stored(run.events) for run in runs]
    for run, log in zip(runs, _read_logs([flags.events or path for path in own], flags), strict=True):
        known_as = flags.events or run.events
        yield ClientInput.of_run(
            run, replace(log, path=known_as) if log and known_as else None, bool(flags.events)
        )


def _stand_in(
    named: list[Path], entries: Iterable["ClientInput"], options: PolicyOptions, flags: RunFlags
) -> StandIn:
    from ..queries.runs.stand_in import Intent, stand_in

    first, *rest = named
    submission = stand_in(first, list(entries), options, Intent(flags.model, flags.c_max))
    return StandIn(submission, "".join(f" --with {shlex.quote(str(path))}" for path in rest) + str(flags))


def _read_logs(paths: Sequence[Path | None], flags: RunFlags) -> list["EventLog | None"]:
    if not any(paths):
        return [None] * len(paths)
    from ..facts.client.events import read_log

    total = sum(os.path.getsize(path) for path in paths if path and os.path.isfile(path))  # noqa: PTH113, PTH202
    with counting("Read", total, MB, "MB of events") as advance:
        logs = [read_log(path, advance) if path else None for path in paths]
    # The call is at fault, and the run may be sound.
    if flags.events and logs[0] and logs[0].problem:
        fail(f"--events {flags.events} cannot be read: {logs[0].problem}")
    return logs
