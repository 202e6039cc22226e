"""Configs and runs as arguments of ``check`` and ``explain``."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine import PolicyOptions
from ..facts import Submission
from ..facts.read.limits import MB
from .common import fail
from .progress import counting

if TYPE_CHECKING:
    from ..facts.client.events import EventLog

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


def sort_paths(
    paths: Sequence[Path], options: PolicyOptions, flags: RunFlags
) -> tuple[list[Path], list[StandIn]]:
    """The paths that stand for submissions; then the call's configs as one curve, and its runs as another."""
    others = []
    configs: dict[Path, list[Path]] = {}
    runs: dict[Path, list[Path]] = {}
    for path in paths:
        found = _configs_and_runs(path)
        others += [] if any(found) else [path]
        configs |= {path: found[0]} if found[0] else {}
        runs |= {path: found[1]} if found[1] else {}
    count = sum(map(len, (*configs.values(), *runs.values())))
    if not count and (flags.model or flags.c_max or flags.events):
        fail(f"{str(flags).split()[0]} is for a config or a run, and {paths[0]} is neither")
    if flags.events and flags.no_events:
        fail("give only one of --events and --no-events")
    if flags.events and count > 1:
        fail(f"--events is the log of one run, but {count} configs or runs are named")
    groups = ((configs, False), (runs, True))
    return others, [_stand_in(named, are_runs, options, flags) for named, are_runs in groups if named]


def _configs_and_runs(path: Path) -> tuple[list[Path], list[Path]]:
    if os.path.isdir(path / "results"):  # noqa: PTH112 (a submission should not wait for the imports below)
        return [], []
    from ..facts.client.search import configs_and_runs

    return configs_and_runs(path)


def _stand_in(
    named: dict[Path, list[Path]], are_runs: bool, options: PolicyOptions, flags: RunFlags
) -> StandIn:
    from ..facts.client.config import read_config
    from ..facts.client.run_folder import read_run
    from ..queries.client.entries import Entry
    from ..queries.client.stand_in import Intent, stand_in

    paths = {os.path.realpath(path): path for found in named.values() for path in found}.values()
    if are_runs:
        folders = list(map(read_run, paths))
        logs = _read_logs([None if flags.no_events else flags.events or run.events for run in folders])
        entries = [Entry.of_run(run, log, bool(flags.events)) for run, log in zip(folders, logs, strict=True)]
    else:
        (log,) = _read_logs([flags.events])
        entries = [Entry.of_config(read_config(path), log) for path in paths]
    first, *rest = named
    submission = stand_in(first, entries, options, Intent(flags.model, flags.c_max))
    return StandIn(submission, "".join(f" --with {shlex.quote(str(path))}" for path in rest) + str(flags))


def _read_logs(paths: Sequence[Path | None]) -> list["EventLog | None"]:
    if not any(paths):
        return [None] * len(paths)
    from ..facts.client.events import read_log

    total = sum(os.path.getsize(path) for path in paths if path and os.path.isfile(path))  # noqa: PTH113, PTH202
    with counting("Read", total, MB, "MB of events") as advance:
        return [read_log(path, advance) if path else None for path in paths]
