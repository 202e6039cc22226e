"""What lies at or below a path: submissions, runs and YAML files, and what had to be passed over."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from ..kinds import LEFT_BY_THE_CLIENT, POINT_KINDS, YAML_SUFFIXES
from ..read import limits
from ..submission import SEARCH_DEPTH, is_stray, is_submission

ARCHIVES = (".tar.gz", ".tgz")
_OTHER_ARCHIVES = r"\.(tar|tgz|txz|tbz2|zip|7z|rar)(\.|$)|\.(gz|xz|bz2|zst)$"
_TOO_DEEP = f"it lies more than {SEARCH_DEPTH} folders down; name it, or a folder nearer to it"
_ASIDE = "it is hidden, or lies in a hidden folder, src/ or docs/; name it"
_UNSEARCHED = f"its hidden folders, and those over {SEARCH_DEPTH} down, hold too much to search them all"
# What tools keep for themselves: git, macOS, a virtual environment and a cache.
_TOOL_NAMES = r"\.git$|\._|__MACOSX"
_SIGNS_OF_TOOLS = {"pyvenv.cfg", "CACHEDIR.TAG"}


@dataclass
class Survey:
    """``submissions`` are folders and ``archives`` hold one each. ``passed_over`` gives each one's reason.

    So does ``yaml_aside``, for the YAML files that are out of the way, and worth naming if they are configs.
    """

    submissions: list[Path] = field(default_factory=list)
    archives: list[Path] = field(default_factory=list)
    runs: list[Path] = field(default_factory=list)
    archives_of_runs: list[Path] = field(default_factory=list)
    yaml_files: list[Path] = field(default_factory=list)
    passed_over: dict[Path, str] = field(default_factory=dict)
    yaml_aside: dict[Path, str] = field(default_factory=dict)


def find_submissions(path: Path | str) -> list[Path]:
    """Return the submissions at or below a path. If there are none, return the path, so that it fails."""
    path = Path(path)
    found = survey(path) if os.path.isdir(path) else Survey()  # noqa: PTH112 (Path raises if access is denied)
    return sorted([*found.submissions, *found.archives]) or [path]


def folders_first(found: list[Path]) -> list[Path]:
    """Return the folders, or else the archives. An archive beside a folder is mostly a copy of it."""
    return [each for each in found if os.path.isdir(each)] or found  # noqa: PTH112


def survey(folder: Path, only_runs: bool = False) -> Survey:
    """Search below a folder. ``only_runs`` has a folder named results/ searched like any other."""
    found = Survey()
    if not only_runs and os.path.isdir(folder / "results"):  # noqa: PTH112
        return Survey(submissions=[folder])
    # Each folder comes with the reason, if there is one, why what it holds is only named.
    level: dict[Path, str | None] = {folder: None}
    depth, budget = 0, limits.ENTRIES // 10
    while level:
        depth, above, level = depth + 1, level, {}
        for each, aside in above.items():
            if aside and budget < 0:
                found.passed_over[folder] = _UNSEARCHED
                continue
            for entry in _entries(each, found):
                why = aside or _why_aside(entry.name, depth)
                budget -= bool(why)
                if not re.match(_TOOL_NAMES, entry.name) and _sort(entry, depth, why, found, only_runs):
                    level[Path(entry.path)] = why
    return found


def _why_aside(name: str, depth: int) -> str | None:
    return _ASIDE if is_stray(name) else _TOO_DEEP if depth > SEARCH_DEPTH else None


def _sort(entry: os.DirEntry[str], depth: int, aside: str | None, found: Survey, only_runs: bool) -> bool:
    """Add an entry to the survey, and return whether it is a folder to look into."""
    path, name = Path(entry.path), entry.name.lower()
    kind: list[Path] | None = None
    names = {inner.name for inner in _entries(path, Survey())} if os.path.isdir(path) else set()  # noqa: PTH112
    if not os.path.exists(path):  # noqa: PTH110
        found.passed_over[path] = "it is a link that leads nowhere, or loops"
    elif not entry.is_dir():
        kind = _kind_of_file(path, name, found)
    elif aside and names & _SIGNS_OF_TOOLS:
        return False
    elif not only_runs and is_submission(names):
        kind = found.submissions
    elif is_raw_run(path) or (depth == 1 and is_point_folder(path)):
        kind = found.runs
    elif is_point_folder(path):
        found.passed_over[path] = "it is a point's folder that stands in no submission here; name it"
    elif entry.is_symlink():
        found.passed_over[path] = "it is a link to a folder; name it"
    else:
        return True
    if kind is not None and aside:
        (found.yaml_aside if kind is found.yaml_files else found.passed_over)[path] = aside
    elif kind is not None:
        kind.append(path)
    return False


def _kind_of_file(path: Path, name: str, found: Survey) -> list[Path] | None:
    if name.endswith(YAML_SUFFIXES):
        return found.yaml_files
    if name.endswith(ARCHIVES) and path.is_file():
        from .archive import what_it_holds  # tarfile is slow to import

        holds = what_it_holds(path)
        if holds in ("submission", "runs"):
            return found.archives if holds == "submission" else found.archives_of_runs
        found.passed_over[path] = holds
    elif re.search(_OTHER_ARCHIVES, name):
        found.passed_over[path] = "of archives, only a .tar.gz is read; unpack it"
    return None


def _entries(folder: Path, found: Survey) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError as error:
        found.passed_over[folder] = limits.cause_of(error)
        return []


def is_raw_run(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in LEFT_BY_THE_CLIENT)


def is_point_folder(folder: Path) -> bool:
    return os.path.lexists(folder / POINT_KINDS["summary"].file_name)
