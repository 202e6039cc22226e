"""The record, in a run folder, of the files that --into-runs wrote there."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ....facts import SelectionError
from ....facts.write.files import replace_file, writing

# It lists the digests of what was written in its folder. A file with any other digest is a person's.
RECORD = ".endpoints-lint.json"
_FORMAT = 1


def is_copy(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and _digest(path.read_bytes()) in _written(path.parent)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written(folder: Path) -> list[str]:
    if not os.path.lexists(path := folder / RECORD):
        return []
    with suppress(OSError, ValueError):
        match json.loads(path.read_bytes()):
            case {"format": format, "sha256": list(digests)} if format == _FORMAT:
                return digests
    raise SelectionError(
        f"{path} is damaged, or of a later release, so it is not known which files --into-runs wrote there; "
        "delete it, and those files"
    )


def write_copies(copies: Mapping[Path, bytes]) -> None:
    """Write all copies or none. Records go first and keep the old digests, in case the process dies."""
    records = {}
    for folder in dict.fromkeys(path.parent for path in copies):
        there = [path for path in copies if path.parent == folder]
        contents = [*(path.read_bytes() for path in there if path.exists()), *map(copies.__getitem__, there)]
        record = {"format": _FORMAT, "sha256": sorted(set(map(_digest, contents)))}
        records[folder / RECORD] = json.dumps(record, indent=2).encode() + b"\n"
    before: dict[Path, bytes | None] = {}
    try:
        for path, content in (records | dict(copies)).items():
            with writing(path):
                if (old := path.read_bytes() if path.exists() else None) != content:
                    replace_file(path, content)
                    before[path] = old
    except SelectionError as error:
        for path, old in reversed(before.items()):
            with writing(path):
                path.unlink() if old is None else replace_file(path, old)
        raise SelectionError(f"{error}. The bundle is complete, and no run folder was changed") from error
