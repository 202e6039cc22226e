"""Which key someone meant to type."""

import re
from functools import lru_cache

# At this likeness, accelerator_interconnect_topology is still a key of its own.
_ALIKE = 0.87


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
    from difflib import get_close_matches  # most files have no unknown key

    # In a short word, one wrong letter weighs more.
    alike = min(_ALIKE, 1 - 1 / len(word) - 1e-9) if len(word) > 4 else _ALIKE - 0.02
    return next((near[letters] for letters in get_close_matches(word, near, 1, alike)), None)


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def _digits(key: str) -> list[str]:
    return re.findall(r"\d+", key)
