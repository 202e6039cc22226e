"""Stops a policy that grounds without end.

clingo's grounder cannot be interrupted, so rules from outside the package are first grounded in a child
process, which ends itself at a limit.
"""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable
from typing import NoReturn

from ..errors import PolicyError
from ..policy.in_effect import Policy

SECONDS = 10.0
MEGABYTES = 1024.0
# A large submission earns more, so that it is never taken for a runaway.
_FACTS_PER_SECOND = 2000
_FACTS_PER_MEGABYTE = 250
_OUT_OF_MEMORY = 3


def try_within_limits(policy: Policy, work: Callable[[], object], facts: int = 0) -> None:
    """Raises if the work would run past a limit. Any other fault is left for the caller to meet."""
    if not hasattr(os, "fork"):
        return
    seconds, megabytes = SECONDS + facts // _FACTS_PER_SECOND, MEGABYTES + facts // _FACTS_PER_MEGABYTE
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()  # which warns of threads; the child's alarm ends a deadlock
    if child == 0:
        _work_and_exit(work, seconds, megabytes)
    try:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    except KeyboardInterrupt:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        raise
    if status == 0:
        return
    timed_out = f"was stopped at the limit of {seconds:g} s"
    cause = {
        _OUT_OF_MEMORY: f"was stopped at the limit of {megabytes:,.0f} MB of memory",
        -signal.SIGPROF: timed_out,
        -signal.SIGALRM: timed_out,
    }.get(status, "ran out of memory, or crashed")
    files = ", ".join(dict.fromkeys(str(part.path) for part in policy.outside))
    raise PolicyError(
        f"{files}: grounding this policy {cause}. Look for a rule that feeds itself ever new values, "
        "a wide range, or a body whose atoms share no variable"
    )


def _work_and_exit(work: Callable[[], object], seconds: float, megabytes: float) -> NoReturn:
    status = 0
    try:
        for alarm in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(alarm, signal.SIG_DFL)
        # Processor time, so that a busy machine changes nothing.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, 60 + 20 * seconds)
        threading.Thread(target=_watch_memory, args=[_peak_megabytes() + megabytes], daemon=True).start()
        work()
    except MemoryError:
        status = _OUT_OF_MEMORY
    finally:
        os._exit(status)


def _watch_memory(limit: float) -> None:
    while _peak_megabytes() < limit:
        time.sleep(0.02)
    os._exit(_OUT_OF_MEMORY)


def _peak_megabytes() -> float:
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
