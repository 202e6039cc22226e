"""Judge many submissions on all cores, in order. One that breaks its job never stops the others."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..engine import PolicyError, PolicyOptions, Report, Selection, check
from ..engine.judge import check_many
from ..engine.load import load_policy
from ..facts import SelectionError, Submission
from ..facts.submission import ROOT
from .progress import counting

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ..queries import Cause

# clingo never frees a term, so a worker grows with each submission, and is half as fast after fifty.
_PATHS_PER_WORKER = 25

Result = TypeVar("Result")
Job = Callable[[Path | Submission], Result]
# One result for each source, in order.
BatchJob = Callable[[Sequence[Path | Submission]], Iterable[Result]]


def judge(source: Path | Submission, options: PolicyOptions, selection: Selection) -> Report:
    """The stand-in for a submission that broke its job has no curve to pick."""
    return check(source, options, selection if isinstance(source, Path) else replace(selection, curve=None))


def judge_many(
    sources: Sequence[Path | Submission], options: PolicyOptions, selection: Selection
) -> Iterable[Report]:
    if len(sources) == 1:
        return [judge(sources[0], options, selection)]
    return check_many(sources, options, selection)


def with_causes(report: Report) -> tuple[Report, list["Cause"]]:
    """Find the causes of a failure. In the report that comes back, each finding has the fix of its cause.

    Configs and runs have answers of their own, and a pass never pays for the import of the searches.
    """
    if report.submission.stands_for:
        return report, []
    from ..queries.repairs.fixed_report import with_fixes

    if report.passed:
        return with_fixes(report, []), []
    from ..queries.repairs.repairing import causes

    found = causes(report)
    return with_fixes(report, found), found


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_each(job: Job[Result], paths: Sequence[Path]) -> AbstractContextManager[Iterator[Result]]:
    """Give each path's result. Leaving the ``with`` block ends the workers at once.

    Where a job raises or its process dies, it is run again on an unreadable submission that carries the
    cause, so that the fault is a finding in whatever form the job writes.
    """
    return run_batches(partial(map, job), paths, most=1)


@contextmanager
def run_batches(
    job: BatchJob[Result], paths: Sequence[Path], most: int = _PATHS_PER_WORKER
) -> Iterator[Iterator[Result]]:
    """Work as ``run_each`` does, for a job that is quicker on several paths at once."""
    if len(paths) <= 1:
        yield iter(job(paths) if paths else ())
        return
    with closing(_results(job, paths, most)) as results:
        yield results


def _results(job: BatchJob[Result], paths: Sequence[Path], most: int) -> Generator[Result, None, None]:
    rounds = ceil(len(paths) / (_PATHS_PER_WORKER * cores()))
    if rounds > 1:
        _ = load_policy().graph  # once, for all the workers that are forked from here
    per_round = ceil(len(paths) / rounds)
    with counting("Checked", len(paths)) as advance:
        for some in _in_pieces(paths, per_round):
            with closing(_round(job, some, min(most, ceil(len(some) / cores())))) as results:
                for result in results:
                    advance(1)
                    yield result


def _in_pieces(paths: Sequence[Path], size: int) -> list[Sequence[Path]]:
    return [paths[start : start + size] for start in range(0, len(paths), size)]


def _round(job: BatchJob[Result], paths: Sequence[Path], size: int) -> Generator[Result, None, None]:
    from concurrent.futures import BrokenExecutor

    waiting = deque(paths)
    alone = False
    while waiting:
        batches = [[waiting[0]]] if alone else _in_pieces(list(waiting), size)
        try:
            with _workers(min(cores(), len(batches))) as pool:
                futures = deque(pool.submit(_guarded, job, batch) for batch in batches)
                while futures:
                    for result in futures.popleft().result():
                        waiting.popleft()
                        yield result
            alone = False
        except BrokenExecutor:
            # A dead worker takes the pool with it. Run alone, the next path shows if it was the cause.
            if alone:
                yield from job([_unjudged(waiting.popleft(), "its process died, perhaps for lack of memory")])
            alone, size = not alone, 1


def _guarded(job: BatchJob[Result], paths: Sequence[Path]) -> list[Result]:
    try:
        return list(job(paths))
    except (PolicyError, SelectionError):
        raise
    except Exception as error:
        if len(paths) > 1:
            return [result for path in paths for result in _guarded(job, [path])]
        return list(job([_unjudged(paths[0], f"{type(error).__name__}: {error}")]))


def _unjudged(path: Path, cause: str) -> Submission:
    return Submission(path, refused={ROOT: f"endpoints-lint broke down on it ({cause})"})


@contextmanager
def _workers(count: int) -> Iterator["Executor"]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(count, initializer=_start_worker) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(active_children()) - others:
                worker.kill()
            raise


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()
