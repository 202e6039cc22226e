"""The runs that go into a bundle, and the point that each makes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from os.path import realpath
from pathlib import Path
from typing import Any

from ....facts import SelectionError
from ....facts.client.discovery import Found, runs_at
from ....facts.client.run_folder import CONFIG, RunFolder
from ....facts.edits import with_field
from ....facts.read import limits
from ....facts.sources.search import is_raw_run
from ....facts.submission import parent_of
from .statements import DESCRIPTION, POINT, Stated, laid_over, stated_files, statements_in

_ACCURACY_MODE = (
    "it is a run of `--mode acc`, which the client makes at concurrency 1; run that point with `--mode both`"
)


@dataclass(eq=False)
class Run:
    """``own`` is what a person states in its ``files``, and ``derived`` what the policy adds."""

    folder: RunFolder
    files: dict[str, Path]
    derived: dict[tuple[str, str], Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.own = statements_in(self.files)

    @property
    def path(self) -> Path:
        return self.folder.path

    @property
    def for_accuracy(self) -> bool:
        """The official builder goes by the first dataset. A run for accuracy alone may leave no summary."""
        first = self.folder.config and self.folder.config.get("datasets.0.type")
        return "accuracy" in self.folder.files and (first == "accuracy" or "summary" not in self.folder.files)

    def stored(self, kind: str) -> Path:
        return self.folder.stored(self.folder.paths[kind])

    def without(self, kinds: Sequence[str]) -> "Run":
        return Run(self.folder, {kind: path for kind, path in self.files.items() if kind not in kinds})

    def stated(self, shared: dict[str, Stated], kind: str) -> Stated:
        """Return a file's data as it goes into the bundle."""
        data: Stated = laid_over(shared.get(kind, {}), self.own.get(kind, {}))
        for (of, key), value in self.derived.items():
            data = with_field(data, key, value) if of == kind else data
        return data


@dataclass(frozen=True)
class Point:
    """``scores`` is a run of its own for accuracy, where there is one."""

    folder: str
    run: Run
    scores: Run | None = None

    @property
    def system(self) -> str:
        return parent_of(parent_of(self.folder))

    @property
    def runs(self) -> list[Run]:
        return [self.run, *([self.scores] if self.scores else [])]


def finished_runs(paths: Sequence[Path], left_out: Sequence[Path]) -> tuple[list[Run], list[str]]:
    """Return the runs at these paths, and notes on what was passed over."""
    folders: dict[str, RunFolder] = {}
    passed_over: dict[Path, str] = {}
    for path in paths:
        found = runs_at(path)
        if not found.runs:
            there = os.path.lexists(path)
            cause = f"holds no run: no folder with a {CONFIG} and a result" if there else "is not there"
            raise SelectionError(f"{path} {cause}", *found.notes)
        folders |= {realpath(each.path): each for each in found.runs}
        passed_over |= found.passed_over
    for path in left_out:
        if folders.pop(realpath(path), None) is None:
            raise SelectionError(f"{path} cannot be left out, as it is not one of the runs")
    for key, each in list(folders.items()):
        if each.files.keys() == {"config"} and not is_raw_run(each.on_disk) and each.path not in paths:
            passed_over[folders.pop(key).path] = "it holds only a config, so its run has died or only begun"
        elif each.accuracy_mode:
            passed_over[folders.pop(key).path] = _ACCURACY_MODE
    if not 0 < len(folders) <= limits.POINTS_PER_CURVE:
        raise SelectionError(
            f"there are {len(folders)} runs; give from 1 to {limits.POINTS_PER_CURVE}",
            *Found(passed_over=passed_over).notes,
        )
    runs = list(map(_finished, folders.values()))
    return runs, Found(runs=[run.folder for run in runs], passed_over=passed_over).notes


def _finished(folder: RunFolder) -> Run:
    for kind, file in folder.files.items():
        if (problem := file.document.problem) and kind in ("config", "summary"):
            raise SelectionError(f"{folder.paths[kind]} cannot be read: {problem}")
    if folder.config is None or folder.config.problem:
        cause = folder.config.problem if folder.config else "it is not there"
        raise SelectionError(f"{folder.path / CONFIG} cannot be read: {cause}")
    if folder.files.keys().isdisjoint(("summary", "accuracy")):
        raise SelectionError(
            f"{folder.path} holds no result, so its run has not finished; wait, or give --leave-out"
        )
    files = stated_files(folder.on_disk)
    named = {kind: folder.path / path.name for kind, path in files.items()}
    return Run(replace(folder, paths={**folder.paths, **named}), files)


def folder_of(run: Run, shared: dict[str, Stated], stand_in: int) -> str:
    """Name a point's folder as the official builder does. A name that is not stated gets a stand-in."""
    point, system = run.stated(shared, POINT), run.stated(shared, DESCRIPTION)
    names = (
        _folder_name(system.get("system_name"), "system_name", run).replace(" ", "_"),
        _folder_name(point.get("model_name"), "model_name", run),
    )
    level = str(point.get("concurrency")).removesuffix(".0")
    return "/".join(["results", *names, f"r{level if level.isdecimal() else stand_in}"])


def _folder_name(value: object, key: str, run: Run) -> str:
    name = ("" if value is None else str(value).strip()) or "unnamed"
    if not name.strip(".") or not name.isprintable() or {"/", "\\"} & set(name):
        raise SelectionError(f"the {key} of {run.path}, {name!r}, cannot be the name of a folder")
    return name


def points_of(runs: Sequence[Run], shared: dict[str, Stated]) -> list[Point]:
    """A point has one performance run, and at most one run for accuracy alone."""
    by_folder: dict[str, list[Run]] = {}
    for index, run in enumerate(runs):
        by_folder.setdefault(folder_of(run, shared, 10**9 - index), []).append(run)
    points, conflicts = [], []
    for folder, alike in by_folder.items():
        scoring = [run for run in alike if run.for_accuracy]
        measuring = [run for run in alike if not run.for_accuracy]
        level = folder.rpartition("/r")[2]
        for rivals in (measuring, scoring):
            if len(rivals) > 1:
                conflicts += _conflict(level, rivals)
        main = (measuring or scoring)[0]
        if "summary" not in main.folder.files:
            raise SelectionError(f"{main.path} ran only accuracy, and no run measured concurrency {level}")
        points.append(Point(folder, main, scoring[0] if scoring and measuring else None))
    if conflicts:
        ask = "Which should count? Name only that one, or give --leave-out RUN for each of the others."
        raise SelectionError(*conflicts, ask)
    return sorted(
        points, key=lambda point: (point.folder.rpartition("/")[0], len(point.folder), point.folder)
    )


def _conflict(level: str, rivals: list[Run]) -> list[str]:
    lines = [f"{len(rivals)} runs share concurrency {level}, and a point has one:"]
    for run in rivals:
        summary = run.folder.data("summary")
        count, time = summary.get("n_samples_completed"), summary.get("duration_ns")
        known = isinstance(count, int) and isinstance(time, int | float)
        facts = [f"{count:,} samples in {(time or 0) / 1e9:,.0f} s"] if known else []
        if "accuracy" in run.folder.files:
            facts.append("with accuracy")
        lines.append(f"  {run.path}: {', '.join(facts)}".rstrip(": "))
    return lines
