"""Faults of a policy or of the call, as opposed to findings about a submission."""

from collections.abc import Iterable

from ..facts.submission import UserError


class PolicyError(UserError):
    """A policy, or an option that changes one, is at fault."""


def nearest(name: str, choices: Iterable[object], count: int = 3) -> str:
    """A sentence that names the closest choices, to follow a complaint about a name."""
    import difflib

    names = sorted(map(str, choices))
    close = difflib.get_close_matches(name, names, count, 0.6)
    close = close or [other for other in names if name and name in other][:count]
    close = close or difflib.get_close_matches(name, names, count, 0.4)
    return f"; did you mean {' or '.join(close)}?" if close else ""
