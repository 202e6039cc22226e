"""The same samples on a system that is faster or slower."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ...engine.policy.in_effect import Policy
from ...facts import SelectionError, Submission
from ...facts.changes import Edit
from ...facts.submission import ROOT, is_within, name_of

_SLOWEST, _FASTEST = 0.001, 1000


def speed_edits(submission: Submission, policy: Policy, factor: float, folder: str = ROOT) -> Iterator[Edit]:
    """Divide each measured time in the folder by the factor, and multiply each rate."""
    if not _SLOWEST <= factor <= _FASTEST:
        raise SelectionError(
            f"--speed {factor:g}: give a factor from {_SLOWEST} to {_FASTEST}; "
            "0.9 is a system 10% slower, and 1.3 one 30% faster"
        )
    for path, file in submission.files.items():
        if (timed := policy.values.timed_fields.get(name_of(path))) and is_within(path, folder):
            for key, old in _leaves(file.document.data, ""):
                for patterns, by in ((timed["times"], 1 / factor), (timed["rates"], factor)):
                    if any(re.fullmatch(pattern, key) for pattern in patterns):
                        with suppress(TypeError, ValueError, OverflowError):  # it is no number
                            yield Edit(path, key, float(str(old)) * by, old)


def _leaves(data: object, above: str) -> Iterator[tuple[str, object]]:
    if isinstance(data, dict | list):
        for name, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(inner, f"{above}{name}.")
    else:
        yield above[:-1], data
