"""What lies at or below a path: submissions, runs and YAML files, and what had to be passed over."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..kinds import LEFT_BY_THE_CLIENT, POINT_KINDS, YAML_SUFFIXES
from ..read import limits
from ..submission import SEARCH_DEPTH, is_stray, is_submission

ARCHIVES = (".tar.gz", ".tgz")
_OTHER_ARCHIVES = (".zip", ".tar", ".tar.xz", ".tar.bz2", ".tar.zst", ".7z", ".rar")
_TOO_DEEP = f"it lies more than {SEARCH_DEPTH} folders down; name it, or a folder nearer to it"


@dataclass
class Survey:
    """``submissions`` are folders and ``archives`` hold one each. ``passed_over`` gives the reason for each."""

    submissions: list[Path] = field(default_factory=list)
    archives: list[Path] = field(default_factory=list)
    runs: list[Path] = field(default_factory=list)
    archives_of_runs: list[Path] = field(default_factory=list)
    yaml_files: list[Path] = field(default_factory=list)
    passed_over: dict[Path, str] = field(default_factory=dict)


def find_submissions(path: Path | str) -> list[Path]:
    """The folders and archives at or below a path. With none there, the path itself, so that it fails."""
    path = Path(path)
    found = survey(path) if os.path.isdir(path) else Survey()  # noqa: PTH112 (Path raises if access is denied)
    return sorted([*found.submissions, *found.archives]) or [path]


def survey(folder: Path, only_runs: bool = False) -> Survey:
    """With ``only_runs``, a folder named results/ is searched for runs like any other."""
    found = Survey()
    if not only_runs and os.path.isdir(folder / "results"):  # noqa: PTH112
        return Survey(submissions=[folder])
    level, depth, seen = [folder], 0, 0
    while level:
        depth += 1
        entries = [entry for each in level for entry in _entries(each, found)]
        level = [Path(entry.path) for entry in entries if _sort(entry, depth, found, only_runs)]
        if level and depth > SEARCH_DEPTH and (seen := seen + len(entries)) > limits.ENTRIES // 10:
            found.passed_over[folder] = f"what lies more than {depth} folders down was not searched"
            break
    return found


def _sort(entry: os.DirEntry[str], depth: int, found: Survey, only_runs: bool) -> bool:
    """Put an entry where it belongs. Returns whether it is a folder to look into."""
    path, name = Path(entry.path), entry.name.lower()
    kind: list[Path] | None = None
    if not os.path.exists(path):  # noqa: PTH110
        found.passed_over[path] = "it is a link that leads nowhere, or loops"
    elif not entry.is_dir():
        kind = _kind_of_file(path, name, found) if depth <= SEARCH_DEPTH or name.endswith(ARCHIVES) else None
    elif not only_runs and is_submission({inner.name for inner in _entries(path, Survey(), stray=True)}):
        kind = found.submissions
    elif is_raw_run(path) or (depth == 1 and is_point_folder(path)):
        kind = found.runs
    elif is_point_folder(path):
        found.passed_over[path] = "it is a point's folder that stands in no submission here; name it"
    elif entry.is_symlink():
        found.passed_over[path] = "it is a link to a folder; name it"
    else:
        return True
    if kind is not None and depth > SEARCH_DEPTH:
        found.passed_over[path] = _TOO_DEEP
    elif kind is not None:
        kind.append(path)
    return False


def _kind_of_file(path: Path, name: str, found: Survey) -> list[Path] | None:
    if name.endswith(YAML_SUFFIXES):
        return found.yaml_files
    if name.endswith(_OTHER_ARCHIVES):
        found.passed_over[path] = "of archives, only a .tar.gz is read; unpack it"
    elif name.endswith(ARCHIVES) and path.is_file():
        from .archive import what_it_holds  # tarfile is slow to import

        holds = what_it_holds(path)
        if holds in ("submission", "runs"):
            return found.archives if holds == "submission" else found.archives_of_runs
        found.passed_over[path] = holds
    return None


def _entries(folder: Path, found: Survey, stray: bool = False) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((e for e in entries if stray or not is_stray(e.name)), key=lambda entry: entry.name)
    except OSError as error:
        found.passed_over[folder] = str(error.strerror).lower()
        return []


def is_raw_run(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in LEFT_BY_THE_CLIENT)


def is_point_folder(folder: Path) -> bool:
    return os.path.lexists(folder / POINT_KINDS["summary"].file_name)
