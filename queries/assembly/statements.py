"""What a person states in point.yaml, system_desc.json and system_power.json."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...engine.policy.catalog import read_yaml
from ...facts import SelectionError
from ...facts.kinds import KINDS
from ...facts.read.containers import Bulk

POINT, DESCRIPTION, POWER = "point_yaml", "desc", "power"
# JSON has no comments, so a template has keys that begin like this. They stay out of the bundle.
COMMENT = "//"
_FOR_EDITORS = (COMMENT, "$schema", "$comment")

Stated = dict[str, Any]


def statements_in(folder: Path) -> dict[str, Stated]:
    """By kind, for the files that the folder holds."""
    paths = {kind: folder / KINDS[kind].file_name for kind in (POINT, DESCRIPTION, POWER)}
    return {kind: _plain(read_yaml(path), path) for kind, path in paths.items() if path.exists()}


def _plain(data: Any, path: Path) -> Any:
    """Without comments and blanks, and without the blocks that hold nothing else."""
    if isinstance(data, Bulk):
        raise SelectionError(f"{path}: a {data.kind} of {data.length:,} items is too long to be a statement")
    if isinstance(data, dict):
        plain = {k: _plain(value, path) for k, value in data.items() if not str(k).startswith(_FOR_EDITORS)}
        return {
            key: value for key, value in plain.items() if value is not None and (value or value == data[key])
        }
    return [_plain(item, path) for item in data] if isinstance(data, list) else data


def laid_over(shared: Any, own: Any) -> Any:
    """Mappings merge key by key. A list replaces the shared one."""
    if isinstance(shared, dict) and isinstance(own, dict):
        return shared | {key: laid_over(shared.get(key), value) for key, value in own.items()}
    return shared if own is None else own


def differences(shared: Any, own: Any, key: str = "") -> Iterator[str]:
    """The dotted keys for which both give a value, and not the same."""
    if isinstance(shared, dict) and isinstance(own, dict):
        for name, value in own.items():
            yield from differences(shared.get(name), value, f"{key}.{name}".removeprefix("."))
    elif None not in (shared, own) and shared != own:
        yield key
