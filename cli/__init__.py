"""The ``endpoints-lint`` command."""

import atexit
import gc
import os
import sys
from contextlib import suppress

__all__ = ["main"]


def main() -> None:
    # Imports and facts make many objects and little garbage, so the collector need not look so often.
    gc.set_threshold(200_000)
    exit_codes: list[int] = []
    atexit.register(_leave, exit_codes)  # the first to be registered runs after all others
    try:
        # Imported here, so that Ctrl-C is quiet from the first moment.
        from .app import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            exit_codes.append(leaving.code)
        raise


def _leave(exit_codes: list[int]) -> None:
    """End the process before Python frees its objects one by one, which takes a few percent of a check."""
    if exit_codes:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):  # the printer flushes each time, so the fault has been reported
                stream.flush()
        os._exit(exit_codes[0])
