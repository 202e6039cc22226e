"""One run's files, from a folder as the load generator leaves it, or from a submission's point folder."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..kinds import EVENT_LOGS, KINDS, POINT_KINDS
from ..sources.disk import file_at
from ..sources.search import is_point_folder, is_raw_run
from ..submission import File
from .config import ClientConfig, config_of

CONFIG = POINT_KINDS["config"].file_name
# Where the client puts what a submission keeps in the point's folder itself.
SUBFOLDERS = {"summary": "performance", "accuracy": "accuracy"}


@dataclass(frozen=True)
class RunFolder:
    """``files`` and ``paths`` go by kind (``config``, ``summary``, ``accuracy``, ``point_yaml``, ``desc``).

    They hold only the files that are there. ``raw`` is false for a point folder. Paths are as a user knows
    them: a run from an archive lies in ``unpacked``.
    """

    path: Path
    files: Mapping[str, File]
    paths: Mapping[str, Path]
    raw: bool = True
    events: Path | None = None
    unpacked: Path | None = None
    # With anything in performance/, a summary is lacking rather than never meant.
    has_performance: bool = False
    # It is a run of `--mode acc`. The summary of that holds nothing, and is not among the files.
    accuracy_mode: bool = False

    @cached_property
    def config(self) -> ClientConfig | None:
        return config_of(self.paths["config"], self.files["config"]) if "config" in self.files else None

    @property
    def on_disk(self) -> Path:
        return self.unpacked or self.path

    def stored(self, path: Path) -> Path:
        """Return where one of its ``paths``, or its log, can be opened."""
        return self.on_disk / path.relative_to(self.path)

    def data(self, kind: str) -> dict[str, Any]:
        """Return the mapping that a file holds, which is empty if the file is missing or unreadable."""
        return self.files[kind].mapping if kind in self.files else {}

    def notes(self) -> Iterator[tuple[Path, str]]:
        """Yield a note on each file whose name is nearly right, and on each run inside this one."""
        read = {*self.paths.values(), self.events, self.path / KINDS["power"].file_name}
        names = {_stem(name): name for name in (*(kind.file_name for kind in KINDS.values()), EVENT_LOGS[0])}
        for folder in (".", *SUBFOLDERS.values()):
            for file in sorted((self.on_disk / folder).glob("*")):
                path, usual = self.path / folder / file.name, names.get(_stem(file.name))
                if os.path.isdir(file):  # noqa: PTH112 (Path raises if access is denied)
                    if is_raw_run(file) or file_named(file, CONFIG):
                        yield path, "was passed over: it lies inside another run; name it"
                elif usual and path not in read:
                    taken = next((each for each in read if each and _stem(each.name) == _stem(usual)), None)
                    advice = f"{taken} counts instead" if taken else f"name it {usual}"
                    yield path, f"was not read: {advice}"
                elif usual and path.suffix == ".yml":
                    yield path, f"is read as {usual}, but the official upload needs that very name"


def _stem(name: str) -> str:
    return name.lower().partition(".")[0]


def file_named(folder: Path, name: str) -> Path | None:
    """Return the file of this name if it is there. A YAML file may end in .yml too."""
    return next(filter(os.path.lexists, (folder / name, folder / name.replace(".yaml", ".yml"))), None)


def read_run(path: Path, unpacked: Path | None = None) -> RunFolder:
    """Read a run. A file that cannot be read says why in its ``document.problem``."""
    folder, stored = unpacked or path, {}
    for kind, (name, _) in POINT_KINDS.items():
        if found := file_named(folder / SUBFOLDERS.get(kind, "."), name) or file_named(folder, name):
            stored[kind] = found
    files = {kind: file_at(found) for kind, found in stored.items()}
    paths = {kind: path / found.relative_to(folder) for kind, found in stored.items()}
    events = next((path / name for name in EVENT_LOGS if os.path.lexists(folder / name)), None)
    raw = is_raw_run(folder) or not is_point_folder(folder)
    has_performance = any((folder / SUBFOLDERS["summary"]).glob("*"))
    return with_its_mode(RunFolder(path, files, paths, raw, events, unpacked, has_performance))


def with_its_mode(run: RunFolder) -> RunFolder:
    if not run.raw or not _ran_accuracy_mode(run):
        return run
    files = {kind: file for kind, file in run.files.items() if kind != "summary"}
    return replace(run, files=files, has_performance=False, accuracy_mode=True)


def _ran_accuracy_mode(run: RunFolder) -> bool:
    """Two of its three signs are enough, as the run may have been stopped, or its client be another."""
    summary = run.data("summary")
    is_empty = summary.get("n_samples_issued") == 0 and summary.get("duration_ns") is None
    if not is_empty and (run.has_performance or "summary" in run.files):
        return False
    return is_empty + ("accuracy" in run.files) + bool(run.config and run.config.is_single_stream) >= 2
