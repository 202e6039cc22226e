"""Find submissions on a disk and list what they hold. Nothing outside a submission is ever read."""

import errno
import os
import stat
from functools import partial
from pathlib import Path

from ..read import limits
from ..read.documents import Document
from ..read.limits import Refused
from ..submission import ROOT, SEARCH_DEPTH, File, SelectionError, Submission, is_stray, is_submission
from .extent import parse_within_limits

_LINK_FAULTS = {errno.ELOOP: limits.LINK_LOOP, errno.ENOENT: limits.LINK_BROKEN}


def find_submissions(path: Path | str) -> list[Path]:
    """The submissions at or below a path. With none there, the path itself, so that it fails."""
    path = Path(path)
    if os.path.isdir(path / "results"):  # noqa: PTH112 (Path.is_dir raises where access is denied)
        return [path]
    return _submissions_below(path, SEARCH_DEPTH) or [path]


def _submissions_below(folder: Path, depth: int) -> list[Path]:
    found = []
    for entry in _entries(folder):
        if is_stray(entry.name):
            continue
        child = Path(entry.path)
        names = {inner.name for inner in _entries(child)}
        if is_submission(names):
            found.append(child)
        elif names and depth > 1 and not entry.is_symlink():
            found += _submissions_below(child, depth - 1)
    return found


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return []


def read_submission(path: Path | str) -> Submission:
    """Read the one submission at or below a path: a folder or a ``.tar.gz``."""
    found = find_submissions(path)
    if len(found) > 1:
        names = ", ".join(map(str, found[:5])) + (", …" if len(found) > 5 else "")
        raise SelectionError(f"{path} holds {len(found)} submissions; name one of them: {names}")
    root = found[0]
    try:
        mode = root.stat().st_mode
        if stat.S_ISDIR(mode):
            return parse_within_limits(_Scan(root).submission())
        if not stat.S_ISREG(mode):
            raise Refused("it is neither a folder nor a .tar.gz archive")
        from .archive import read_archive  # tarfile is slow to import

        return parse_within_limits(read_archive(root))
    except OSError as error:
        return Submission(root, refused={ROOT: str(error.strerror).lower()})
    except Refused as refusal:
        return Submission(root, refused={ROOT: str(refusal)})


def file_at(path: Path) -> File:
    """A file that the call itself names. If it cannot be read, its document says why."""
    try:
        status = path.stat()
    except OSError as error:
        return File(path.name, 0, bytes, Document(problem=str(error.strerror).lower()))
    if not stat.S_ISREG(status.st_mode):
        return File(path.name, 0, bytes, Document(problem="it is not a regular file"))
    start = partial(_read, str(path), limits.SEARCHED_BYTES_PER_FILE)
    return File(path.name, status.st_size, partial(_read, str(path)), read_start=start)


class _Scan:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.real_root = root.resolve()
        self.folders = {ROOT}
        self.files: dict[str, File] = {}
        self.refused: dict[str, str] = {}
        self.links = 0

    def submission(self) -> Submission:
        self._folder("", (str(self.real_root),))
        return Submission(self.root, frozenset(self.folders), self.files, self.refused)

    def _folder(self, prefix: str, trail: tuple[str, ...]) -> None:
        if len(trail) > limits.NESTING:
            raise limits.too_deep()
        with os.scandir(trail[-1]) as entries:
            for entry in entries:
                limits.bound_entries(len(self.folders) + len(self.files) + len(self.refused), self.links)
                self._entry(entry, prefix + entry.name, trail)

    def _entry(self, entry: os.DirEntry[str], path: str, trail: tuple[str, ...]) -> None:
        try:
            status = entry.stat()
            target = self._follow(entry, trail) if entry.is_symlink() else entry.path
            if stat.S_ISDIR(status.st_mode):
                self.folders.add(path)
                if entry.name != ".git":
                    self._folder(path + "/", (*trail, target))
            elif stat.S_ISREG(status.st_mode):
                start = partial(_read, target, limits.SEARCHED_BYTES_PER_FILE)
                self.files[path] = File(entry.name, status.st_size, partial(_read, target), read_start=start)
            else:
                raise Refused(limits.NOT_A_FILE)
        except limits.TooManyEntries:
            raise
        except Refused as refusal:
            self.refused[path] = str(refusal)
        except OSError as error:
            link_fault = _LINK_FAULTS.get(error.errno or 0) if entry.is_symlink() else None
            self.refused[path] = link_fault or str(error.strerror).lower()

    def _follow(self, entry: os.DirEntry[str], trail: tuple[str, ...]) -> str:
        self.links += 1
        target = Path(entry.path).resolve()
        if not target.is_relative_to(self.real_root):
            raise Refused(limits.LINK_OUTSIDE)
        if str(target) in trail:
            raise Refused(limits.LINK_LOOP)
        return str(target)


def _read(path: str, most: int = -1) -> bytes:
    try:
        with open(path, "rb") as stream:  # noqa: PTH123 (a Path costs more than the read)
            return stream.read(most)
    except OSError as error:
        raise Refused(str(error.strerror).lower()) from error
