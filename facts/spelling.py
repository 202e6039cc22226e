"""Which name someone meant to type."""

import re
from collections.abc import Iterable
from functools import lru_cache

# At this likeness, accelerator_interconnect_topology is still a key of its own.
_ALIKE = 0.87


def closest(name: str, known: Iterable[str], likeness: float = 0.8, count: int = 1) -> list[str]:
    """Return the known names that are most like this one, the best first."""
    from difflib import get_close_matches  # most calls have no slip

    return get_close_matches(name, sorted(known), count, likeness)


def slip_for(name: str, known: Iterable[str], likeness: float = 0.8) -> str | None:
    """Return the known name of which this one is most likely a misspelling."""
    return next(iter(closest(name, known, likeness)), None)


def did_you_mean(name: str, choices: Iterable[object], count: int = 3) -> str:
    """Return a question that names the closest choices, to follow a complaint about a name."""
    names = sorted(map(str, choices))
    containing = [other for other in names if name and name in other][:count]
    close = closest(name, names, 0.6, count) or containing or closest(name, names, 0.4, count)
    return f"; did you mean {' or '.join(close)}?" if close else ""


@lru_cache(maxsize=1024)
def meant_key(typed: str, known: tuple[str, ...]) -> str | None:
    """The known key that differs only in case, separators, or a letter or so. Digits tell real keys apart."""
    word = _letters(typed)
    near = {_letters(key): key for key in known if key != typed and _digits(key) == _digits(typed)}
    near = {letters: key for letters, key in near.items() if abs(len(letters) - len(word)) <= 3}
    if shuffled := [key for letters, key in near.items() if word and sorted(letters) == sorted(word)]:
        return near.get(word, shuffled[0])
    if not near:
        return None
    # In a short word, one wrong letter weighs more.
    alike = min(_ALIKE, 1 - 1 / len(word) - 1e-9) if len(word) > 4 else _ALIKE - 0.02
    return next((near[letters] for letters in closest(word, near, alike)), None)


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def _digits(key: str) -> list[str]:
    return re.findall(r"\d+", key)
