"""Concurrencies as people type them, in a flag or in a file."""

from collections import Counter

from ...engine.language.functions import NATIVE_LIMIT
from ...engine.policy.typed import thousands_complaint

OFFLINE_PATTERN = r"^(none|(elected|dedicated)(:[1-9]\d{0,8})?)$"
OFFLINE_FORM = "it must be none, elected or dedicated, or have a concurrency as in dedicated:4388"


def read_levels(stated: object) -> list[int]:
    """Read 16,64 or "16, 64" or r16, or a list of such. Raises ``ValueError`` with the cause."""
    levels: list[int] = []
    for item in stated if isinstance(stated, list | tuple) else [stated]:
        if isinstance(item, str) and (complaint := thousands_complaint(item)):
            raise ValueError(complaint)
        levels += map(read_level, item.replace(",", " ").split() if isinstance(item, str) else [item])
    for level, times in Counter(levels).items():
        if times > 1:
            raise ValueError(f"{level} is given twice")
    return levels


def read_level(stated: object, least: int = 1) -> int:
    text = str(int(stated) if isinstance(stated, float) and stated.is_integer() else stated).strip().lower()
    digits = text.removeprefix("r")
    if digits.isdecimal() and len(digits) > 1 and digits[0] == "0":
        raise ValueError(f"{text[:40]} is no concurrency; write it with no leading 0, and 1 024 as 1024")
    if not (digits.isdecimal() and len(digits) < 12 and least <= int(digits) <= NATIVE_LIMIT):
        shown = (
            {"true": "yes or true", "false": "no or false"}[text] if isinstance(stated, bool) else text[:40]
        )
        wanted = f"whole numbers within {least}–{NATIVE_LIMIT:,}, with no separator inside"
        raise ValueError(f"{'a blank' if stated is None else shown} is no concurrency; give {wanted}")
    return int(digits)
