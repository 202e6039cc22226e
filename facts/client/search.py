"""What a path of the call names, where that is no submission: configs, or run and point folders."""

import os
from pathlib import Path

from ..sources.disk import find_submissions
from ..submission import SelectionError, is_submission
from .config import SUFFIXES, read_config
from .run_folder import children, find_runs, is_raw_run


def configs_and_runs(path: Path) -> tuple[list[Path], list[Path]]:
    """Both are empty for a submission, for a folder above some, and for whatever else fails as one."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
        if path.suffix == ".jsonl":
            raise SelectionError(
                f"{path} is an event log; name its run's folder or config, with --events {path}"
            )
        return ([path] if path.suffix.lower() in SUFFIXES else []), []
    if is_raw_run(path):
        return [], [path]
    names = {name for name in ("src", "docs") if os.path.lexists(path / name)}
    if is_submission(names | {child.name for child in children(path)}) or find_submissions(path) != [path]:
        return [], []
    runs = find_runs(path)
    # A submission's curve folder has always failed, as it is not the whole. Its points can be named instead.
    if Path(os.path.realpath(path)).parent.parent.name == "results" and not any(map(is_raw_run, runs)):
        return [], [run for run in runs if run == path]
    return ([] if runs else _configs_in(path)), runs


def _configs_in(folder: Path) -> list[Path]:
    """Those in it, or else one level down. A YAML file that is well formed, but no config, is passed over."""
    inside = children(folder)
    for candidates in (inside, [below for child in inside for below in children(child)]):
        configs = [read_config(path) for path in candidates if path.suffix.lower() in SUFFIXES]
        if any(config.problem is None for config in configs):
            return [each.path for each in configs if each.problem is None or each.file.document.problem]
    return []
