"""The credentials that client configs hold, and files without them."""

import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ...facts import SelectionError
from ...facts.credentials import find_secrets
from ...facts.read.documents import decode

MASK = "<redacted>"
# In a config, the name alone makes a credential, whatever the value looks like.
_NAME = re.compile(
    r"((api|access|secret|private|auth|license|subscription).?key|secret|passw(or)?d|credentials?|auth"
    r"|authorization|cookie|(?<!eos_)(?<!bos_)(?<!pad_)(?<!unk_)(?<!stop_)(?<!end_)token)\Z",
    re.IGNORECASE,
)
_IN_TEXT = re.compile(
    r"://(?:[^\s/:@]*:)?([^\s/]+)@"  # a URL's password, or a token in its user's place
    r"|[?&][\w-]*(?:key|token|secret|password|sig|signature)=([^\s&#]+)"
    r"|(?:\bbearer|authorization: *\w+|api.?key[:=]) *([\w+/.~=-]{6,})",
    re.IGNORECASE,
)
_NO_VALUE = re.compile(r"\$\w+|\$\{\w+\}|<[^<>]*>|")
# Anything less could be a word such as EMPTY, which other files use in its plain sense.
_UNMISTAKABLE = re.compile(r"(?=.*\d).{8,}|.{16,}")


class Credentials:
    """Those of all configs, so that a key is also taken out of a report or a script that repeats it."""

    def __init__(self, configs: Mapping[Path, bytes]) -> None:
        self._configs: dict[Path | None, bytes] = {}
        found: set[str] = set()
        for path, config in configs.items():
            try:
                self._configs[path], secrets = _masked(config)
            except YAMLError as error:
                raise SelectionError(f"{path} cannot be searched for credentials: it is odd YAML") from error
            found.update(secrets)
        telling = sorted(filter(_UNMISTAKABLE.fullmatch, found), key=len, reverse=True)
        self._values = [secret.encode(errors="replace") for secret in telling]

    def out_of(self, source: Path | None, content: bytes) -> bytes:
        content = self._configs.get(source, content)
        for value in self._values:
            content = content.replace(value, MASK.encode())
        return content


def _masked(config: bytes) -> tuple[bytes, list[str]]:
    """A config with none keeps its bytes."""
    text = decode(config)
    yaml, found = YAML(), list[str]()
    yaml.preserve_quotes, yaml.allow_duplicate_keys, yaml.width = True, True, 4096
    data = _walk(yaml.load(text), "", found)
    found += [text[start:end] for start, end, _ in find_secrets(text)]
    if not found:
        return config, []
    written = io.StringIO()
    yaml.dump(data, written)
    text = written.getvalue()
    for start, end, _ in reversed(find_secrets(text)):  # any that only its look gives away
        text = text[:start] + MASK + text[end:]
    return text.encode(), found


def _walk(value: Any, name: str, found: list[str]) -> Any:
    if isinstance(value, dict | list):
        named = _NAME.search(name) is not None
        for key, inner in list(value.items() if isinstance(value, dict) else enumerate(value)):
            inner_name = name if named and isinstance(value, list) else str(key)
            if (masked := _walk(inner, inner_name, found)) is not inner:
                value[key] = masked
        return value
    if value is None or isinstance(value, bool) or _NO_VALUE.fullmatch(str(value)):
        return value
    found += _within(str(value))
    if _NAME.search(name):
        found.append(str(value))
        return MASK
    return _IN_TEXT.sub(_mask_match, value) if isinstance(value, str) and _IN_TEXT.search(value) else value


def _within(text: str) -> Iterator[str]:
    matched = (match[match.lastindex or 0] for match in _IN_TEXT.finditer(text))
    yield from (secret for secret in matched if not _NO_VALUE.fullmatch(secret))
    yield from (text[start:end] for start, end, _ in find_secrets(text))


def _mask_match(match: re.Match[str]) -> str:
    start, end = match.span(match.lastindex or 0)
    return match.string[match.start() : start] + MASK + match.string[end : match.end()]
