"""Read the ``.tar.gz`` that the official tool builds. No member is ever written under its name."""

import gzip
import posixpath
import re
import tarfile
import tempfile
import weakref
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..kinds import LEFT_BY_THE_CLIENT
from ..read import limits
from ..read.limits import PastLimit, Refused
from ..submission import (
    ROOT,
    SEARCH_DEPTH,
    File,
    Submission,
    is_stray,
    is_submission,
    is_within,
    name_of,
    parent_of,
)
from .extent import Listing

_CHUNK = 2**15
_HOPS = 40
_UNPACK = "unpack it, and check the folder"
_IN_A_SUBMISSION = re.compile(r"(^|/)(results/[^/]+/[^/]+/r\d+|pareto)/")
_RUN_FILES = tuple(f"/{name}" for name in LEFT_BY_THE_CLIENT)
_HELD_IN_MEMORY = 32 * limits.MB


class _BoundedGzip(gzip.GzipFile):
    """tarfile reads an extended header of any declared size, so the bound sits below it."""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= 2 * _CHUNK:
            raise PastLimit(f"a member's header is past the limit of {2 * _CHUNK // 1024} kB")
        _bound_expansion(self.tell() + size)
        return super().read(size)


def _bound_expansion(size: int) -> None:
    if size > limits.ARCHIVE_BYTES:
        raise PastLimit(
            f"it unpacks to more than the limit of {limits.ARCHIVE_BYTES // limits.MB:,} MB; unpack it"
        )


def read_archive(path: Path, whole: bool = False) -> Submission:
    """Return the one submission in an archive, or with ``whole`` all that it holds."""
    contents = _Contents()
    for archive, member in _members(path):
        with _damage():
            contents.add(archive, member)
    return _ArchiveListing(contents, whole).submission(path)


def what_it_holds(path: Path) -> str:
    """Return "submission", "runs", or why it is neither. A damaged archive is taken, so that it fails."""
    names: dict[str, set[str]] = defaultdict(set)
    has_runs = False
    try:
        for _, member in _members(path):
            *folders, name = [part for part in member.name.split("/") if part != "."] or [""]
            if not any(map(is_stray, folders)):
                if _IN_A_SUBMISSION.search(member.name):
                    return "submission"
                has_runs |= f"/{member.name}".endswith(_RUN_FILES)
            for depth, each in enumerate([*folders, name]):
                names["/".join(folders[:depth])].add(each)
    except (Refused, OSError) as error:
        if not has_runs:
            return error.cause if isinstance(error, PastLimit) else "submission"
    if has_runs:
        return "runs"
    tops = (inside for folder, inside in names.items() if folder.count("/") < SEARCH_DEPTH)
    return "submission" if any(map(is_submission, tops)) else "it holds no submission and no run"


def _members(path: Path) -> Iterator[tuple[tarfile.TarFile, tarfile.TarInfo]]:
    with _damage(), _BoundedGzip(path) as stream, tarfile.open(fileobj=stream, mode="r:") as archive:
        for count, member in enumerate(archive, 1):
            _bound_members(count)
            _bound_expansion(member.offset_data + member.size)
            yield archive, member
        # tarfile stops in silence at a damaged header. gzip verifies its checksum at the end.
        while rest := stream.read(_CHUNK):
            if rest.count(0) < len(rest):
                raise tarfile.ReadError("a member's header is damaged")


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error) as error:
        raise Refused("the archive is cut off or damaged") from error
    except (tarfile.TarError, gzip.BadGzipFile, ValueError, RecursionError) as error:
        cause = str(error).partition(" (b")[0].lower()
        raise Refused(f"it is neither a folder nor a whole .tar.gz archive ({cause})") from error


def _bound_members(count: int) -> None:
    if count > limits.ARCHIVE_MEMBERS:
        raise PastLimit(f"it holds more than the limit of {limits.ARCHIVE_MEMBERS:,} members; {_UNPACK}")


class _Spool:
    """The members' bytes, one after another: in memory, or once they are many in a nameless file."""

    def __init__(self) -> None:
        self._store = tempfile.SpooledTemporaryFile(_HELD_IN_MEMORY)  # noqa: SIM115 (lives as long as its files)
        weakref.finalize(self, self._store.close)

    def add(self, archive: tarfile.TarFile, member: tarfile.TarInfo) -> File:
        stream = archive.extractfile(member)
        assert stream is not None
        source = partial(self._read, self._store.tell())
        for at in range(0, member.size, _CHUNK):
            self._store.write(stream.read(min(_CHUNK, member.size - at)))
        return File(name_of(member.name), member.size, source, mode=member.mode & 0o777)

    def _read(self, member: int, start: int, size: int) -> bytes:
        self._store.seek(member + start)
        return self._store.read(size)


class _Contents:
    """The members by their paths in the archive."""

    def __init__(self) -> None:
        self.children: dict[str, set[str]] = defaultdict(set, {ROOT: set()})
        self.files: dict[str, File] = {}
        self.links: dict[str, str] = {}
        self.spool = _Spool()

    def add(self, archive: tarfile.TarFile, member: tarfile.TarInfo) -> None:
        _bound_members(len(self.children))
        parts = [part for part in member.name.split("/") if part not in ("", ".")]
        if member.name.startswith("/") or ".." in parts:
            raise Refused(f"its member {member.name[:200]} leads outside the submission")
        if len(parts) > limits.NESTING:
            raise limits.too_deep()
        if len(member.name) > limits.TEXT_LENGTH:
            raise PastLimit(f"a member's name is past the limit of {limits.TEXT_LENGTH:,} characters")
        if ".git" in parts[:-1]:
            return
        name = path = "/".join(parts) or ROOT
        while path != ROOT and name_of(path) not in self.children[parent_of(path)]:
            self.children[parent_of(path)].add(name_of(path))
            path = parent_of(path)
        # Of two members with one name, the later counts, as it does on unpacking.
        self.files.pop(name, None)
        self.links.pop(name, None)
        if member.isdir():
            self.children.setdefault(name, set())
        elif member.isfile():
            self.files[name] = self.spool.add(archive, member)
        elif member.issym() or member.islnk():
            self.links[name] = posixpath.join(parent_of(name) if member.issym() else ROOT, member.linkname)


class _ArchiveListing(Listing):
    """The one submission among the members, with its links followed as they would be on a disk."""

    def __init__(self, contents: _Contents, whole: bool) -> None:
        super().__init__()
        self.contents = contents
        is_root = whole or "results" in contents.children[ROOT]
        roots = [ROOT] if is_root else self._roots_below(ROOT, SEARCH_DEPTH)
        if len(roots) > 1:
            raise Refused(f"it holds {len(roots)} submissions ({', '.join(roots[:5])}); {_UNPACK}")
        self.root = roots[0] if roots else ROOT
        self._folder("", (self.root,))

    def _roots_below(self, folder: str, depth: int) -> list[str]:
        roots = []
        for name in sorted(self.contents.children[folder]):
            child = _join(folder, name)
            if is_stray(name) or child not in self.contents.children:
                continue
            if is_submission(self.contents.children[child]):
                roots.append(child)
            elif depth > 1:
                roots += self._roots_below(child, depth - 1)
        return roots

    def _folder(self, prefix: str, trail: tuple[str, ...]) -> None:
        if len(trail) > limits.NESTING:
            raise limits.too_deep()
        for name in sorted(self.contents.children[trail[-1]]):
            self.check_size()
            path = prefix + name
            try:
                target = self._follow(_join(trail[-1], name), trail)
            except Refused as refusal:
                self.refused[path] = refusal.cause
                continue
            if target in self.contents.files:
                self.files[path] = replace(self.contents.files[target], name=name)
            elif target in self.contents.children:
                self.folders.add(path)
                if _join(trail[-1], name) in self.contents.links:
                    self.linked_folders.append(path)
                self._folder(path + "/", (*trail, target))
            else:
                self.refused[path] = limits.NOT_A_FILE

    def _follow(self, path: str, trail: tuple[str, ...]) -> str:
        links = self.contents.links
        if path not in links:
            return path
        self.links_followed += 1
        target, left, hops = ROOT, path.split("/"), 0
        while left:
            target = posixpath.normpath(_join(target, left.pop(0)))
            if target.startswith(("/", "../")) or target == ".." or links.get(target, "").startswith("/"):
                raise Refused(limits.LINK_OUTSIDE)
            if target in links:
                if (hops := hops + 1) > _HOPS:
                    raise Refused(limits.LINK_LOOP)
                target, left = ROOT, links[target].split("/") + left
                if len(left) > 2 * limits.NESTING:
                    raise limits.too_deep()
        if not is_within(target, self.root):
            raise Refused(limits.LINK_OUTSIDE)
        if target in trail:
            raise Refused(limits.LINK_UPWARDS)
        if target not in self.contents.files and target not in self.contents.children:
            raise Refused(limits.LINK_BROKEN)
        return target


def _join(folder: str, name: str) -> str:
    return name if folder == ROOT else f"{folder}/{name}"
