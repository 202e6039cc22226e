"""List what a submission on a disk holds. Nothing outside a submission is ever read."""

import errno
import os
import stat
from functools import partial
from pathlib import Path

from ..read import limits
from ..read.documents import Document
from ..read.limits import RefusalCause, Refused, cause_of
from ..submission import ROOT, File, SelectionError, Submission
from .extent import Listing, parse_within_limits
from .search import find_submissions, folders_first

_LINK_FAULTS = {errno.ELOOP: limits.LINK_LOOP, errno.ENOENT: limits.LINK_BROKEN}


def read_submission(path: Path | str) -> Submission:
    """Read the one submission at or below a path: a folder or a ``.tar.gz``."""
    found = folders_first(find_submissions(path))
    if len(found) > 1:
        names = ", ".join(map(str, found[:5])) + (", …" if len(found) > 5 else "")
        raise SelectionError(f"{path} holds {len(found)} submissions; name one of them: {names}")
    root = found[0]
    try:
        mode = root.stat().st_mode
        if stat.S_ISDIR(mode):
            return parse_within_limits(_FolderListing(root).submission(root))
        if not stat.S_ISREG(mode):
            raise Refused("it is neither a folder nor a .tar.gz archive")
        from .archive import read_archive  # tarfile is slow to import

        return parse_within_limits(read_archive(root))
    except OSError as error:
        return Submission(root, refused={ROOT: cause_of(error)})
    except Refused as refusal:
        return Submission(root, refused={ROOT: refusal.cause})


def file_at(path: Path) -> File:
    """Return a file that the user has named. If it cannot be read, its document says why."""
    try:
        status = path.stat()
    except OSError as error:
        return File(path.name, edited=Document(problem=cause_of(error)))
    if not stat.S_ISREG(status.st_mode):
        return File(path.name, edited=Document(problem=RefusalCause("it is not a regular file")))
    return _file(path.name, str(path), status)


def _file(name: str, path: str, status: os.stat_result) -> File:
    return File(name, status.st_size, partial(_read, path), mode=status.st_mode & 0o777)


class _FolderListing(Listing):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self.real_root = root.resolve()
        self._folder("", (str(self.real_root),))

    def _folder(self, prefix: str, trail: tuple[str, ...]) -> None:
        if len(trail) > limits.NESTING:
            raise limits.too_deep()
        with os.scandir(trail[-1]) as entries:
            for entry in entries:
                self.check_size()
                self._entry(entry, prefix + entry.name, trail)

    def _entry(self, entry: os.DirEntry[str], path: str, trail: tuple[str, ...]) -> None:
        try:
            status = entry.stat()
            target = self._follow(entry, trail) if entry.is_symlink() else entry.path
            if stat.S_ISDIR(status.st_mode):
                self.folders.add(path)
                if entry.is_symlink():
                    self.linked_folders.append(path)
                if entry.name != ".git":
                    self._folder(path + "/", (*trail, target))
            elif stat.S_ISREG(status.st_mode):
                self.files[path] = _file(entry.name, target, status)
            else:
                raise Refused(limits.NOT_A_FILE)
        except limits.TooManyEntries:
            raise
        except Refused as refusal:
            self.refused[path] = refusal.cause
        except OSError as error:
            link_fault = _LINK_FAULTS.get(error.errno or 0) if entry.is_symlink() else None
            self.refused[path] = link_fault or cause_of(error)

    def _follow(self, entry: os.DirEntry[str], trail: tuple[str, ...]) -> str:
        self.links_followed += 1
        target = Path(entry.path).resolve()
        if not target.is_relative_to(self.real_root):
            raise Refused(limits.LINK_TO_OUTSIDE_FILE if entry.is_file() else limits.LINK_OUTSIDE)
        if str(target) in trail:
            raise Refused(limits.LINK_UPWARDS)
        return str(target)


def _read(path: str, start: int, size: int) -> bytes:
    try:
        with open(path, "rb") as stream:  # noqa: PTH123 (a Path costs more than the read)
            stream.seek(start)
            return stream.read(size)
    except OSError as error:
        raise Refused(cause_of(error)) from error
