"""What a path of the call names: submissions, configs or runs, and what is passed over beside them."""

import atexit
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..kinds import EVENT_LOGS, YAML_SUFFIXES
from ..read.limits import Refused
from ..sources.search import Survey, is_point_folder, is_raw_run, survey
from ..submission import SelectionError, is_submission
from ..write.files import write_tree, writing
from .config import read_config
from .run_folder import CONFIG, SUBFOLDERS, RunFolder, file_named, read_run


@dataclass
class Found:
    """If nothing was found, the path itself is to be judged, and fails as a submission."""

    submissions: list[Path] = field(default_factory=list)
    runs: list[RunFolder] = field(default_factory=list)
    configs: list[Path] = field(default_factory=list)
    passed_over: dict[Path, str] = field(default_factory=dict)

    @property
    def notes_by_path(self) -> dict[Path, str]:
        said = {path: f"was passed over: {why}" for path, why in sorted(self.passed_over.items())}
        said |= {path: text for run in self.runs for path, text in run.notes()}
        return {path: f"{path} {text}" for path, text in said.items()}

    @property
    def notes(self) -> list[str]:
        return list(self.notes_by_path.values())


def found_at(path: Path, only_submissions: bool = False) -> Found:
    """Return the submission folders at a path, or else the runs, or else the configs."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
        return Found() if only_submissions else _in_a_file(path)
    if not only_submissions and (run := _run_at(path)):
        return Found(runs=[read_run(run)])
    below = survey(path)
    found = Found(sorted([*below.submissions, *below.archives]), passed_over=_passed_over(below))
    if not found.submissions and _is_part_of_a_submission(path, below):
        return Found()
    if not below.submissions and not only_submissions:
        if below.runs or below.archives_of_runs:
            _take_runs(below, found)
        elif _has_only_begun(path):
            found.runs = [read_run(path)]
        else:
            found.configs = _configs(below.yaml_files, found.passed_over)
    if found.submissions and not found.runs and not found.configs:
        beside = [*below.runs, *below.archives_of_runs, *_may_be_configs(below.yaml_files)]
        found.passed_over |= dict.fromkeys(beside, "it is not a submission; give it to `check` by itself")
    return found


def runs_at(path: Path) -> Found:
    """Return only the runs at a path, whatever else is there."""
    if not os.path.isdir(path):  # noqa: PTH112
        return _in_a_file(path)
    if run := _run_at(path):
        return Found(runs=[read_run(run)])
    below = survey(path, only_runs=True)
    found = Found(passed_over=_passed_over(below))
    _take_runs(below, found)
    return found if found.runs or not _has_only_begun(path) else Found(runs=[read_run(path)])


def _passed_over(below: Survey) -> dict[Path, str]:
    aside = (config.path for config in map(read_config, below.yaml_aside) if not config.problem)
    return below.passed_over | {path: below.yaml_aside[path] for path in aside}


def _run_at(folder: Path) -> Path | None:
    """A run's performance/ or accuracy/ folder stands for the run."""
    real = Path(os.path.realpath(folder))
    if real.name in SUBFOLDERS.values() and is_raw_run(real.parent) and file_named(real.parent, CONFIG):
        return folder.parent if folder.name == real.name else real.parent
    return folder if is_raw_run(folder) or is_point_folder(folder) else None


def _in_a_file(path: Path) -> Found:
    if path.name.endswith(tuple(name.removeprefix("events") for name in EVENT_LOGS)):
        raise SelectionError(f"{path} is an event log; name its run's folder or config, with --events {path}")
    if path.suffix.lower() in YAML_SUFFIXES:
        return Found(configs=[path])
    from ..sources.archive import what_it_holds  # tarfile is slow to import

    return _unpacked(path) if os.path.isfile(path) and what_it_holds(path) == "runs" else Found()  # noqa: PTH113


def _is_part_of_a_submission(folder: Path, below: Survey) -> bool:
    """Whether it is a submission without results/, or a curve's folder. Both fail as submissions."""
    names = {name for name in ("src", "docs", "point.yaml", "pareto") if os.path.lexists(folder / name)}
    is_curve = Path(os.path.realpath(folder)).parent.parent.name == "results"
    return is_submission(names) or (is_curve and bool(below.runs) and not any(map(is_raw_run, below.runs)))


def _take_runs(below: Survey, found: Found) -> None:
    begun = {file.parent for file in below.yaml_files if _has_only_begun(file.parent)}
    begun -= {above for run in below.runs for above in run.parents}
    found.runs = [read_run(run) for run in sorted([*below.runs, *begun])]
    for archive in below.archives_of_runs:
        inside = _unpacked(archive)
        found.runs += inside.runs
        found.passed_over |= inside.passed_over
    beside = _may_be_configs(file for file in below.yaml_files if file.parent not in begun)
    found.passed_over |= dict.fromkeys(beside, "it is not a run; give it to `check` by itself, as a config")
    # The client may have died before it wrote a config.
    taken = {folder for path in (*below.runs, *begun, *found.passed_over) for folder in (path, *path.parents)}
    alike = {each for around in {run.parent for run in below.runs} for each in around.glob("r[0-9]*/")}
    found.passed_over |= dict.fromkeys(alike - taken, "it holds no config, no summary and no event log")


def _has_only_begun(folder: Path) -> bool:
    """The client writes the config first. Among other runs, a folder that holds one is a run."""
    around = Path(os.path.realpath(folder)).parent
    return bool(file_named(folder, CONFIG)) and any(map(is_raw_run, around.glob("[!.]*")))


def _may_be_configs(files: Iterable[Path]) -> list[Path]:
    return [each.path for each in map(read_config, files) if each.file.document.problem or not each.problem]


def _configs(files: list[Path], passed_over: dict[Path, str]) -> list[Path]:
    """Return the configs among YAML files. Beside a config, a malformed file counts, so that it fails."""
    read = list(map(read_config, sorted(files)))
    if all(config.problem for config in read):
        return []
    passed_over |= {
        each.path: each.problem for each in read if each.problem and not each.file.document.problem
    }
    return [each.path for each in read if each.path not in passed_over]


def _unpacked(archive: Path) -> Found:
    """Unpack an archive of runs into a private folder, which lasts as long as the process."""
    import tempfile

    from ..sources.archive import read_archive

    try:
        tree = read_archive(archive, whole=True)
    except (Refused, OSError) as error:
        raise SelectionError(f"{archive} cannot be read: {error}") from error
    scratch = tempfile.TemporaryDirectory()
    atexit.register(scratch.cleanup)
    root = Path(scratch.name, archive.name)
    with writing(root):
        write_tree(root, tree.files, tree.folders)
    below = Survey(runs=[root]) if is_raw_run(root) else survey(root, only_runs=True)
    below.passed_over |= dict.fromkeys(below.archives_of_runs, "it is an archive in an archive; unpack it")
    below.archives_of_runs = []
    _take_runs(below, inside := Found(passed_over=_passed_over(below)))
    passed_over = {archive / path.relative_to(root): why for path, why in inside.passed_over.items()}
    return Found(
        runs=[read_run(archive / run.path.relative_to(root), run.path) for run in inside.runs],
        passed_over=passed_over | {archive / path: why for path, why in tree.refused.items()},
    )
