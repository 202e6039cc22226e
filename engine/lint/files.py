"""Files in a policy's folder that look like a part of it, and that nothing reads."""

from collections.abc import Iterator
from pathlib import Path

from ...facts.spelling import slip_for
from ..policy.cohorts import PolicyFolder
from ..policy.in_effect import ALL_LAYERS
from .faults import Fault
from .scope import Scope

_NAMED = ("policy", "catalog", "readings", "declarations", "sorts", "clauses")
_IN_FOLDERS = ("catalog", "readings", "cases")
_READ = (*(f"{name}.yaml" for name in _NAMED), *(f"{name}/*.yaml" for name in _IN_FOLDERS))
_DATA = (".yaml", ".yml", ".json", ".toml", ".txt", "")
_PROSE = (".md", ".rst", ".adoc", ".html", ".patch", ".diff")
_BACKUPS = ("~", ".bak", ".orig", ".old", ".swp")
_MOST_BYTES = 65536


def file_faults(scope: Scope) -> Iterator[Fault]:
    for folder in scope.folders:
        # A case may keep what it likes in a folder below cases/, and another policy may lie in this one.
        nested = [path.parent for path in folder.files("*/policy.yaml")]
        for path in set(folder.files("*", "*/*")) - set(folder.files(*_READ, "**/*.lp")):
            if path.parent not in nested and not path.name.endswith((*_BACKUPS, *_PROSE)):
                yield from _unread(scope, folder, path)
        for top in {path.parent for path in folder.files("*/*.lp")}:
            if top.name not in ALL_LAYERS and (layer := slip_for(top.name.lower(), ALL_LAYERS)):
                joins = f"{top.name} is no layer, so its rules join evidence; did you mean {layer}?"
                yield Fault(top, 0, joins, "warning")


def _unread(scope: Scope, folder: PolicyFolder, path: Path) -> Iterator[Fault]:
    with path.open("rb") as file:
        lines = file.read(_MOST_BYTES).decode("utf-8-sig", "replace").splitlines()
    if meant := _right_name(scope, path.relative_to(folder.path), lines):
        yield Fault(path, 0, f"nothing reads this file; did you mean {meant}?")
    elif path.suffix in (".yaml", ".yml") and path.parent == folder.path or path.parent.name == "catalog":
        yield Fault(
            path, 0, f"nothing reads this file; a policy's YAML files are {', '.join(_READ)}", "warning"
        )


def _right_name(scope: Scope, path: Path, lines: list[str]) -> str | None:
    stem = path.name.partition(".")[0]
    parts = {line.split()[-1].rstrip(".") for line in lines if line.startswith("#program ")}
    if parts - {part.name for part in scope.parts}:  # or else it is a spare copy
        return str(path.with_name(f"{stem}.lp"))
    if path.suffix.lower() not in _DATA:
        return None
    is_yaml = ".y" in path.name.lower()
    if path.parent.name:
        home = slip_for(path.parent.name.lower(), _IN_FOLDERS) if is_yaml else None
        return f"{home}/{stem}.yaml" if home else None
    if (name := slip_for(stem.lower(), (*_NAMED, "cases"))) and (is_yaml or stem.lower() == "catalog"):
        return "cases/cases.yaml" if name == "cases" else f"{name}.yaml"
    keys = {line.partition(":")[0] for line in lines}
    unset = {name for name, entry in scope.policy.catalog.items() if entry.before is None}
    return "catalog.yaml" if is_yaml and keys & unset and any("value" in line for line in lines) else None
