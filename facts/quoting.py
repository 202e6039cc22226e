"""Text as a reader is shown it: what differs never looks the same."""

import json
import re
import unicodedata
import zlib
from collections.abc import Iterable
from os.path import commonprefix

# Python calls these printable, but they leave no mark: fillers, joiners and variation selectors.
_BLANK = "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
_CHARACTER = r"(?s)\\u[0-9a-f]{4}|\\.|."


def printable(text: str) -> str:
    """Return one line, in which control characters, invisible ones and loose accents are spelled out."""
    if text.isascii() and text.isprintable():
        return text
    is_composed = unicodedata.is_normalized("NFC", text)

    def shown(match: re.Match[str]) -> str:
        is_seen = match[0].isprintable() and not re.match(_BLANK, match[0])
        if is_seen and not is_composed:
            pair = text[max(0, match.start() - 1) : match.end()]
            is_seen = unicodedata.is_normalized("NFC", pair) and not unicodedata.combining(match[0])
        if is_seen:
            return match[0]
        return f"\\u{ord(match[0]):04x}" if "\xa0" <= match[0] <= "\xff" else ascii(match[0])[1:-1]

    return re.sub("[^ -~]", shown, text)


def with_spaces_shown(name: str) -> str:
    """Spell out leading, trailing and repeated spaces, which a reader overlooks and a web page drops."""
    return re.sub(r"\A +| +\Z| {2,}", lambda match: r"\u0020" * len(match[0]), name)


def quoted(value: object, longest: int, beside: Iterable[object] = ()) -> str:
    """Spell a value as JSON. A long one is cut to the part where it differs from those ``beside`` it."""
    whole = _spelled(value)
    if len(whole) <= longest or len(pieces := re.findall(_CHARACTER, whole)) <= longest:
        return whole
    others = (re.findall(_CHARACTER, text) for text in map(_spelled, beside) if text != whole)
    at = max((len(commonprefix([pieces, other])) for other in others), default=0)
    part = longest // 3
    if at < 2 * part:
        # With nothing like it at hand, only a digest can tell it from a like value elsewhere.
        digest = f" (digest {zlib.crc32(whole.encode()):08x})" if at < part else ""
        return f"{''.join(pieces[: longest - 2])}…{pieces[-1]}{digest}"
    rest = pieces[at - part :]
    return "".join(
        [*pieces[:part], "…", *(rest if len(rest) <= 2 * part else [*rest[: 2 * part], "…", rest[-1]])]
    )


def _spelled(value: object) -> str:
    text = printable(json.dumps(value, ensure_ascii=False, default=str))
    return re.sub(r'"((?:[^"\\]+|\\.)*+)"', lambda match: f'"{with_spaces_shown(match[1])}"', text)
