"""Which name someone meant to type."""

import re
from collections.abc import Iterable
from functools import lru_cache
from os.path import commonprefix

# At this likeness, accelerator_interconnect_topology is still a key of its own.
_ALIKE = 0.87
# min_new_tokens and max_new_tokens are 0.86 alike, and both real.
_SLIP = 0.88
# Shorter words are too often one letter from another real one.
_SHORTEST = 5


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


def is_misspelt_key(key: str, known: str) -> bool:
    """Say whether dotted keys differ in one name, by a letter or so. Digits tell real keys apart."""
    if key.count(".") != known.count("."):
        return False
    differing = [pair for pair in zip(key.split("."), known.split("."), strict=True) if pair[0] != pair[1]]
    if len(differing) != 1 or re.sub(r"\d", "", key) == re.sub(r"\d", "", known):
        return False
    mine, theirs = differing[0]
    return sorted(mine) == sorted(theirs) or bool(slip_for(mine, [theirs], _SLIP))


def one_slip_from(word: str, known: Iterable[str]) -> str | None:
    """Return a known word that is one letter off. Digits and endings tell real words apart."""
    near = (other for other in known if abs(len(other) - len(word)) < 2 and _is_one_slip(word, other))
    apart = (each for each in near if not _differ_in_ending(_only_letters(word), _only_letters(each)))
    return min(apart, default=None) if len(word.strip('"')) >= _SHORTEST else None


def _differ_in_ending(word: str, other: str) -> bool:
    """Say whether they differ as a plural does. A doubled letter is no ending."""
    shorter, longer = sorted((word, other), key=len)
    return shorter.startswith(longer[:-1]) and not (shorter != longer and longer == shorter + shorter[-1:])


def _only_letters(word: str) -> str:
    return "".join(filter(str.isalpha, word)).lower()


def _is_one_slip(word: str, other: str) -> bool:
    shared = len(commonprefix([word, other]))
    mine, theirs = word[shared:], other[shared:]
    moved = mine[:2] == theirs[1::-1] and mine[2:] == theirs[2:]
    return moved or mine[1:] in (theirs, theirs[1:]) or mine == theirs[1:]
