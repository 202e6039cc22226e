"""What the paths of a call stand for: submissions, configs or runs."""

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..engine import PolicyOptions, check
from ..facts import SelectionError, Submission, find_submissions, read_submission
from ..facts.read.limits import MB
from ..facts.submission import ROOT
from .options import RawFlags, RunFlags
from .printing import Notes, fail, note
from .progress import counting

if TYPE_CHECKING:
    from ..facts.client.events import EventLog
    from ..facts.client.run_folder import RunFolder
    from ..queries.curves.pilots import Pilots
    from ..queries.runs.entries import ClientInput


def submissions_at(paths: Sequence[Path], curve: str | None = None, notes: Notes | None = None) -> list[Path]:
    """Return the submissions at or below each path. Where a path has several, a curve picks among them.

    What is passed over goes into ``notes``, or else is printed.
    """
    submissions, passed_over = [], {} if notes is None else notes
    for path in paths:
        found = _found_at(path, passed_over)
        holding = [each for each in found if _holds(each, curve)] if curve and len(found) > 1 else found
        if not holding:
            raise SelectionError(f"none of the {len(found)} submissions in {path} holds a curve {curve}")
        submissions += holding
    note(passed_over.values() if notes is None else ())
    return submissions


def _found_at(path: Path, notes: Notes) -> list[Path]:
    if os.path.isdir(path / "results"):  # noqa: PTH112 (a submission should not wait for the import)
        return [path]
    from ..facts.client.discovery import found_at

    notes |= (found := found_at(path, only_submissions=True)).notes_by_path
    return found.submissions or [path]


def bundle_of_runs(paths: Sequence[Path], options: PolicyOptions, flags: RawFlags) -> Submission | None:
    """Return the bundle that these would make if all are runs, and None if any is something else."""
    if not any(os.path.isdir(path / "results") for path in paths):  # noqa: PTH112
        from ..facts.client.discovery import found_at

        if all(found.runs and not found.submissions for found in map(found_at, paths)):
            from ..queries.runs.assembly.preview import preview

            bundle, notes = preview(paths, flags.once, flags.leave_out or (), options)
            note(notes)
            return bundle
    if str(flags):
        fail(f"{str(flags).split()[0]} is for folders of runs, and {paths[0]} is something else")
    return None


def name_what_is_beside(path: Path) -> None:
    """Note the archives that a command passes over when it reads the one folder beside them."""
    found = submissions_at([path])
    archives = [each for each in found if not os.path.isdir(each)]  # noqa: PTH112
    if len(archives) == len(found) - 1:
        note(f"{each} was passed over: this command reads one submission; name it" for each in archives)


def submissions_to_compare(paths: Sequence[Path], curve: str | None = None) -> list[Path]:
    """Refuse a path with no submission, which would read as "nothing changes" where no verdict is given."""
    for path in paths:
        if find_submissions(path) == [path] and not (submission := read_submission(path)).curves:
            cause = submission.refused.get(ROOT, "it has no results/<system>/<model>/ folder")
            raise SelectionError(f"{path} holds no submission: {cause}")
    return submissions_at(paths, curve)


def _holds(path: Path, curve: str) -> bool:
    submission = read_submission(path)
    try:
        submission.pick_curve(curve)
    except SelectionError:
        return False
    return True


class StandIn(NamedTuple):
    """``flags`` make a command on ``submission.path`` judge the same again."""

    submission: Submission
    flags: str

    @property
    def paths(self) -> list[str]:
        """The paths of its configs or runs."""
        whole = self.submission
        return [whole.origin(point) for curve in whole.curves for point in whole.points(curve)]


def sort_paths(
    paths: Sequence[Path], options: PolicyOptions, flags: RunFlags, notes: Notes, whole: bool = True
) -> tuple[list[Path], list[StandIn]]:
    """Return the paths of submissions, and then the call's configs as one curve and its runs as another.

    A folder above submissions is returned ``whole``, or else as those submissions, which saves a search.
    """
    others = []
    configs: dict[Path, list[Path]] = {}
    runs: dict[Path, list[RunFolder]] = {}
    for path in paths:
        if os.path.isdir(path / "results"):  # noqa: PTH112 (a submission should not wait for the import)
            others.append(path)
            continue
        from ..facts.client.discovery import found_at

        found = found_at(path)
        if not found.configs and not found.runs and (whole or not found.submissions):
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


def pilots_at(
    paths: Sequence[Path],
    runs: Sequence[Path],
    options: PolicyOptions,
    flags: RawFlags,
    *,
    curve: RunFlags = RunFlags(),  # noqa: B008 (it cannot change)
    have: Sequence[int] = (),
    speed: float | None = None,
) -> "Pilots":
    """Return the pilots at these paths, with the ``runs`` that are made for the curve."""
    from ..queries.curves.pilots import read_pilots

    if flags.leave_out:
        fail("--leave-out is for the runs of a PATH; of pilots, name only those that count")
    so_far = _runs_so_far(runs, options, curve) if runs else None
    pilots = read_pilots(paths, options, have, so_far, speed)
    if flags.once:
        from ..queries.runs.assembly.preview import preview

        if not (raw := {(each.model, each.level): each.path for each in pilots.usable if not each.curve}):
            fail("--from is for runs, and the pilots are the points of a submission")
        archives = [path for path in (*paths, *runs) if os.path.isfile(path)]  # noqa: PTH113
        named = [next((each for each in archives if each in run.parents), run) for run in raw.values()]
        bundle, notes = preview(list(dict.fromkeys(named)), flags.once, (), options)
        note(notes)
        pilots.deployed_as(check(bundle, options))
    return pilots


def _runs_so_far(paths: Sequence[Path], options: PolicyOptions, flags: RunFlags) -> Submission:
    """Return the stand-in for the runs at these paths, as `check` reads them."""
    from ..facts.client.discovery import found_at

    runs = {}
    for path in paths:
        found = found_at(path)
        note(found.notes)
        if not found.runs:
            what = "holds no run; for a submission, use --pilot with --have, or `repair`"
            fail(f"--runs {path} {what if os.path.lexists(path) else 'is not there'}")
        runs[path] = found.runs
    return _stand_in(list(paths), _of_runs(runs, flags), options, flags).submission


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
