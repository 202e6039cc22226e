"""Many submissions in one run."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
import terminals
from conftest import PROJECT
from jobs import fragile_job
from terminals import COMMAND

from endpoints_lint.cli import batch
from endpoints_lint.cli.batch import run_batches

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def test_a_table_ends_the_run_with_failures_last(lint):
    result = lint("check", "examples", "missing")
    rows = [re.split(r"\s{2,}", line) for line in result.stdout.splitlines()[-6:]]
    assert [row[:4] for row in rows[:4]] == [
        ["examples/agentic", "PASSED", "accept", "0"],
        ["examples/passing", "PASSED", "accept", "0"],
        ["examples/failing", "FAILED", "reject", "2"],
        ["missing", "FAILED", "unknown", "1"],
    ]
    assert rows[-1] == ["4 submissions: 2 passed, 2 failed"]
    assert (result.exit_code, result.stderr) == (1, "")


def test_quiet_names_only_what_fails(lint):
    text = lint("check", "-q", "examples").stdout
    assert text.startswith("examples/failing") and "examples/passing" not in text


@pytest.mark.slow
@pytest.mark.parametrize("most", [1, 3], ids=["one at a time", "in batches"])
def test_a_job_that_raises_or_dies_fails_alone(most):
    good = PROJECT / "examples/passing"
    paths = [good, Path("dies"), good, Path("raises"), Path("dies"), good]
    with run_batches(partial(map, fragile_job), paths, most) as results:
        results = list(results)
    assert [len(errors) for errors in results] == [0, 1, 0, 1, 1, 0]
    assert "process died" in results[1][0] and "RecursionError: too deep" in results[3][0]


def test_a_path_that_raises_leaves_its_batch_judged(monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 1)
    with run_batches(partial(map, fragile_job), [Path("raises"), PROJECT / "examples/passing"]) as results:
        assert [len(errors) for errors in results] == [1, 0]


@pytest.mark.slow
def test_long_work_shows_progress_on_a_terminal_and_leaves_none_behind(monkeypatch):
    def shown_after(seconds):
        start = f"from endpoints_lint.cli import main, progress; progress._AFTER_SECONDS = {seconds}; main()"
        monkeypatch.setattr(terminals, "COMMAND", [COMMAND[0], "-c", start])
        return terminals.on_terminal("check", "examples", NO_COLOR="1")

    early, never = shown_after(0), shown_after(10**6)
    assert re.search(r"Checked \d of \d \(\d+ s\)", early) and "Checked" not in never
    left = [line.rpartition("\r")[2] for line in early.split("\r\n")]
    assert left == never.split("\r\n")


@pytest.fixture
def long_run():
    """A run of many minutes that has just printed its first line. Its workers hold its stderr open."""
    arguments = [*COMMAND, "check", *["examples/failing"] * 20_000]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A test run that a shell put in the background ignores Ctrl-C, and would pass that on.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        arguments, cwd=PROJECT, start_new_session=True, preexec_fn=hear_ctrl_c, **pipes
    ) as process:
        assert process.stdout.readline()
        yield process
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.slow
@posix
def test_ctrl_c_stops_everything_quietly(long_run):
    os.killpg(long_run.pid, signal.SIGINT)
    assert (long_run.communicate(timeout=60)[1].strip(), long_run.returncode) == (b"", 130)


@pytest.mark.slow
@posix
def test_a_closed_pipe_is_quiet(long_run):
    long_run.stdout.close()
    assert (long_run.communicate(timeout=60)[1], long_run.returncode) == (b"", 141)


@posix
def test_no_worker_outlives_a_killed_run(long_run):
    long_run.kill()
    assert b"Traceback" not in long_run.communicate(timeout=60)[1]
