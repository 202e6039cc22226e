"""What a person states in point.yaml, system_desc.json and system_power.json."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ....engine.policy.catalog import read_yaml
from ....facts import SelectionError
from ....facts.kinds import KINDS
from ....facts.read.containers import Bulk
from ....facts.read.documents import decode
from ....facts.write.as_typed import as_typed, dump_json, dump_yaml, load_json, load_yaml
from .record import is_copy

POINT, DESCRIPTION, POWER = "point_yaml", "desc", "power"
# JSON has no comments, so a template has keys that begin like this. They stay out of the bundle.
COMMENT = "//"
_FOR_EDITORS = (COMMENT, "$schema", "$comment")

NAMES = {KINDS[kind].file_name for kind in (POINT, DESCRIPTION, POWER)}

Stated = dict[str, Any]


def stated_files(folder: Path) -> dict[str, Path]:
    """Return the files that a person wrote or changed, by kind."""
    files = {}
    for kind in (POINT, DESCRIPTION, POWER):
        names = dict.fromkeys([name := KINDS[kind].file_name, name.replace(".yaml", ".yml")])
        there = [path for name in names if os.path.lexists(path := folder / name) and not is_copy(path)]
        if len(there) > 1:
            raise SelectionError(f"{there[0]} and {there[1]} are both there; keep one")
        if there:
            files[kind] = there[0]
    return files


def statements_in(files: Mapping[str, Path]) -> dict[str, Stated]:
    return {kind: statements_of(read_yaml(path), path) for kind, path in files.items()}


def as_published(kind: str, data: Stated, sources: Sequence[Path] = ()) -> bytes:
    """A value from one of the ``sources`` goes out as it was typed there. The concurrency leads a point."""
    load, dump = (load_yaml, dump_yaml) if kind == POINT else (load_json, dump_json)
    data = dict(sorted(data.items(), key=lambda pair: kind == POINT and pair[0] != "concurrency"))
    for source in sources:
        data = as_typed(data, load(decode(source.read_bytes())))
    return dump(data).encode()


def statements_of(data: Any, path: Path) -> Any:
    """Drop comments and blanks, and the blocks that hold nothing else."""
    if isinstance(data, Bulk):
        raise SelectionError(f"{path}: a {data.kind} of {data.length:,} items is too long to be a statement")
    if isinstance(data, dict):
        plain = {
            k: statements_of(value, path) for k, value in data.items() if not str(k).startswith(_FOR_EDITORS)
        }
        return {
            key: value for key, value in plain.items() if value is not None and (value or value == data[key])
        }
    return [statements_of(item, path) for item in data] if isinstance(data, list) else data


def laid_over(shared: Any, own: Any) -> Any:
    """Mappings merge key by key. A list replaces the shared one."""
    if isinstance(shared, dict) and isinstance(own, dict):
        return shared | {key: laid_over(shared.get(key), value) for key, value in own.items()}
    return shared if own is None else own


def differences(shared: Any, own: Any, key: str = "") -> Iterator[str]:
    """Yield the dotted keys for which both give a value, and not the same."""
    if isinstance(shared, dict) and isinstance(own, dict):
        for name, value in own.items():
            yield from differences(shared.get(name), value, f"{key}.{name}".removeprefix("."))
    elif None not in (shared, own) and shared != own:
        yield key
