"""Ctrl-C ends a command at once, though Python hears of it only when the solver returns."""

import os
import signal
import time
from threading import Event, Thread

_GRACE_S = 0.5
_INTERRUPTED = 130


def end_on_interrupt() -> None:
    """Where Python takes the signal in time, the command unwinds and cleans up as usual."""
    if os.name != "posix" or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        return
    taken = Event()
    signals, wakeup = os.pipe()
    os.set_blocking(wakeup, False)

    def take(*_: object) -> None:
        taken.set()
        raise KeyboardInterrupt

    def watch() -> None:
        while os.read(signals, 1)[0] != signal.SIGINT:
            pass
        time.sleep(_GRACE_S)
        if not taken.is_set():
            os._exit(_INTERRUPTED)

    signal.signal(signal.SIGINT, take)
    signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
    Thread(target=watch, daemon=True).start()
