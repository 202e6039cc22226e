"""The record, in a run folder or a bundle, of what `assemble` wrote there."""

import hashlib
import json
import os
import stat
from collections.abc import Iterable, Mapping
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


def is_own_bundle(folder: Path) -> bool:
    """Say whether `assemble` wrote this folder, and nothing in it has been added, changed or removed."""
    with suppress(OSError, SelectionError):
        return any(digest == _tree_digest(folder) for digest in _written(folder))
    return False


def record_bundle(folder: Path) -> None:
    (folder / RECORD).write_bytes(_record([_tree_digest(folder)]))


def _tree_digest(folder: Path) -> str:
    entries = []
    for path in sorted(path for path in folder.rglob("*") if path != folder / RECORD):
        entries.append([str(path.relative_to(folder)), stat.S_IFMT(mode := path.lstat().st_mode)])
        if stat.S_ISREG(mode):
            with path.open("rb") as stream:
                entries.append([hashlib.file_digest(stream, "sha256").hexdigest(), mode])
    return _digest(json.dumps(entries).encode())


def _record(digests: Iterable[str]) -> bytes:
    return json.dumps({"format": _FORMAT, "sha256": sorted(set(digests))}, indent=2).encode() + b"\n"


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
        records[folder / RECORD] = _record(map(_digest, contents))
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
