"""What any text file of a submission holds, whatever its format: a secret, or nothing at all."""

import codecs
import json
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from .credentials.detector import count_names, find_secrets
from .read import limits
from .read.documents import decode
from .read.limits import Refused
from .submission import File, Submission
from .terms import Term, fact

# Opening a file costs about as much as searching this many bytes.
_LEAST_COST = 2048
# The same for looking at what follows a word such as "key".
_COST_PER_NAME = 100
_MOST_PER_FILE = 20
_OVERLAP = 8192

_Secrets = dict[tuple[str, int], tuple[int, str]]


class _Searched(NamedTuple):
    """What the start of a stored file holds. ``secrets`` is None for one that is no text."""

    length: int
    names: int
    is_blank: bool
    secrets: _Secrets | None


# By the function that reads the file, which the edited copies of a submission share with it.
_searched: WeakKeyDictionary[Callable[[int, int], bytes], _Searched] = WeakKeyDictionary()


def text_facts(submission: Submission) -> list[str]:
    """Small files go first, so that a few large logs cannot use up the search."""
    facts: dict[str, list[str]] = {"secret": [], "blank": [], "unsearched": []}
    budget = limits.SEARCHED_BYTES
    for path, file in sorted(submission.files.items(), key=lambda item: (item[1].size, item[0])):
        budget -= max(_LEAST_COST, min(file.size, limits.SEARCHED_BYTES_PER_FILE))
        found = _search(file) if budget >= 0 else None
        if found is not None:
            budget -= _COST_PER_NAME * found.names
        for predicate, arguments in [Term("unsearched")] if found is None else _file_facts(file, found):
            if len(facts[predicate]) < limits.LISTED:
                facts[predicate].append(fact(predicate, path, *arguments))
    return [line for lines in facts.values() for line in sorted(lines)]


def _search(file: File) -> _Searched | None:
    if file.source not in _searched:
        try:
            raw = file.source(0, min(file.size, limits.SEARCHED_BYTES_PER_FILE))
        except Refused:
            return None
        text = decode(raw, "replace")
        secrets = None if "\0" in text else _secrets(text, file.name)
        _searched[file.source] = _Searched(len(raw), count_names(raw), not text.strip(), secrets)
    return _searched[file.source]


def is_text(file: File) -> bool:
    found = _search(file)
    return found is None or found.secrets is not None


def secrets_in(file: File, known: Collection[str]) -> list[tuple[int, str]]:
    """Return the line and kind of each secret or ``known`` value. Only text is searched to its end."""
    decoder = codecs.getincrementaldecoder(json.detect_encoding(file.source(0, min(file.size, 4))))("replace")
    blocks = islice(file.blocks(), None if is_text(file) else limits.SEARCHED_BYTES // limits.MB)
    found: set[tuple[int, str]] = set()
    lines, text = 0, ""
    for block in blocks:
        # The end of one block is searched again with the next, as a secret may lie across the two.
        lines += text.count("\n", 0, -_OVERLAP)
        text = text[-_OVERLAP:] + decoder.decode(block)
        found |= {(lines + line, kind) for line, kind in _secrets(text, file.name, known).values()}
    return sorted(found)[:_MOST_PER_FILE]


def _file_facts(file: File, found: _Searched) -> Iterator[Term]:
    if (secrets := found.secrets) is None:
        return
    if file.edited is not None:
        # An edit has no lines of its own: a secret that it brings stands on line 0.
        edited = _secrets(json.dumps(file.edited.data, default=str, skipkeys=True), file.name)
        secrets = {key: secrets.get(key, (0, kind)) for key, (_, kind) in edited.items()}
    elif file.size > found.length:
        yield Term("unsearched")
    elif found.is_blank:
        yield Term("blank")
    yield from (Term("secret", where) for where in dict.fromkeys(secrets.values()))


def _secrets(text: str, name: str, known: Collection[str] = ()) -> _Secrets:
    """Return the line and kind of each secret, by its text and the count of its earlier uses."""
    found: _Secrets = {}
    for start, end, kind, _ in find_secrets(text, name, known)[:_MOST_PER_FILE]:
        earlier = sum(secret == text[start:end] for secret, _ in found)
        found[text[start:end], earlier] = (text.count("\n", 0, start) + 1, kind)
    return found
