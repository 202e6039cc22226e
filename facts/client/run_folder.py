"""One run's files, from a folder as the load generator leaves it, or from a submission's point folder."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ..kinds import POINT_KINDS
from ..sources.disk import file_at
from ..submission import File, is_stray
from .config import ClientConfig, config_of

EVENTS = "events.jsonl"
CONFIG = POINT_KINDS["config"].file_name
# Where the client puts what a submission keeps in the point's folder itself.
_SUBFOLDERS = {"summary": "performance", "accuracy": "accuracy"}
_LEFT_BY_THE_CLIENT = (
    "metrics/.ready",
    EVENTS,
    "performance/result_summary.json",
    "accuracy/accuracy_results.json",
)
_SEARCH_DEPTH = 3


@dataclass(frozen=True)
class RunFolder:
    """``files`` and ``paths`` go by kind (``config``, ``summary``, ``accuracy``, ``point_yaml``, ``desc``).

    They hold only the files that are there. ``raw`` is false for a point folder.
    """

    path: Path
    files: Mapping[str, File]
    paths: Mapping[str, Path]
    raw: bool = True
    events: Path | None = None

    @cached_property
    def config(self) -> ClientConfig | None:
        return config_of(self.paths["config"], self.files["config"]) if "config" in self.files else None

    def data(self, kind: str) -> dict[str, Any]:
        """The mapping that a file holds; empty if it is missing or unreadable."""
        data = self.files[kind].document.data if kind in self.files else None
        return data if isinstance(data, dict) else {}


def read_run(path: Path | str) -> RunFolder:
    """Never raises. A file that cannot be read says why in its ``document.problem``."""
    folder, paths = Path(path), {}
    for kind, (name, _) in POINT_KINDS.items():
        places = (folder / _SUBFOLDERS.get(kind, ".") / name, folder / name)
        if found := next(filter(os.path.lexists, places), None):
            paths[kind] = found
    files = {kind: file_at(found) for kind, found in paths.items()}
    events = folder / EVENTS if os.path.lexists(folder / EVENTS) else None
    return RunFolder(folder, files, paths, is_raw_run(folder), events)


def is_raw_run(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in _LEFT_BY_THE_CLIENT)


def is_point_folder(folder: Path) -> bool:
    return os.path.lexists(folder / POINT_KINDS["summary"].file_name)


def find_runs(path: Path | str) -> list[Path]:
    """The run or point folder at a path; else the point folders right in it, and the runs below it."""
    folder = Path(path)
    return [folder] if is_raw_run(folder) or is_point_folder(folder) else _runs_below(folder, _SEARCH_DEPTH)


def _runs_below(folder: Path, depth: int) -> list[Path]:
    found = []
    for child in children(folder):
        if is_raw_run(child) or (depth == _SEARCH_DEPTH and is_point_folder(child)):
            found.append(child)
        elif depth > 1 and not os.path.islink(child):  # noqa: PTH114 (Path raises where access is denied)
            found += _runs_below(child, depth - 1)
    return found


def children(folder: Path) -> list[Path]:
    """Without hidden ones. What is no folder, or cannot be listed, has none."""
    try:
        return sorted(child for child in folder.iterdir() if not is_stray(child.name))
    except OSError:
        return []
