"""One line on a terminal that shows a long command to be alive, and how far it has come.

It is plain text from a thread that imports nothing, since workers are forked while that thread runs.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread

_AFTER_SECONDS = 2.0
_EVERY_SECONDS = 0.25


class _ProgressLine:
    def __init__(self) -> None:
        self.lock = Lock()
        self.step = "Working"
        self._drawn = 0

    def draw(self, seconds: float) -> None:
        text = f"{self.step} ({seconds:.0f} s)"[: (os.get_terminal_size(2).columns or 80) - 1]
        os.write(2, f"\r{text:{max(1, self._drawn)}}".encode())
        self._drawn = max(self._drawn, len(text))

    def erase(self) -> None:
        if self._drawn:
            os.write(2, f"\r{'':{self._drawn}}\r".encode())
            self._drawn = 0


_line = _ProgressLine()


@contextmanager
def showing_progress() -> Iterator[None]:
    """Wrap a whole command. Nothing shows in its first two seconds, or where stderr is no terminal."""
    if not sys.stderr.isatty():
        yield
        return
    done, start = Event(), time.monotonic()

    def keep_drawing() -> None:
        pause = _AFTER_SECONDS
        while not done.wait(pause):
            with _line.lock:
                _line.draw(time.monotonic() - start)
            pause = _EVERY_SECONDS

    thread = Thread(target=keep_drawing, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        _line.erase()


@contextmanager
def line_cleared() -> Iterator[None]:
    """Wrap anything that prints."""
    with _line.lock:
        _line.erase()
        yield


@contextmanager
def counting(label: str, total: int, unit: int = 1, unit_name: str = "") -> Iterator[Callable[[int], None]]:
    """Make the line read "LABEL 3 of 8" meanwhile. Give the function that adds to what is done."""
    done, outer = 0, _line.step

    def advance(more: int) -> None:
        nonlocal done
        done += more
        _line.step = f"{label} {done // unit:,} of {total // unit:,} {unit_name}".rstrip()

    advance(0)
    try:
        yield advance
    finally:
        _line.step = outer
