"""A submission as folders and files, wherever it came from: a disk, an archive or an edit."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from .read import limits
from .read.documents import Document, decode, parse_document
from .read.limits import Refused
from .read.lines import Lines

ROOT = "."
# How far below a path submissions are looked for.
SEARCH_DEPTH = 4
_POINT_FOLDER = re.compile(r"r(\d+)")


class UserError(Exception):
    """Each argument is one line of a message for a user."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))  # clingo raises an error anew, with the first as its argument


class SelectionError(UserError, ValueError):
    """The call names a curve, a point or a file that is not there, or must choose among several."""


def _nothing(start: int, size: int) -> bytes:
    return b""


def _slice(content: bytes, start: int, size: int) -> bytes:
    return content[start : start + size]


@dataclass(frozen=True)
class File:
    """``source`` gives so many stored bytes from an offset, or raises ``Refused``.

    An edit puts its result in ``edited``. ``mode`` holds the stored file's permissions.
    """

    name: str
    size: int = 0
    source: Callable[[int, int], bytes] = _nothing
    edited: Document | None = None
    mode: int | None = None

    @classmethod
    def holding(cls, name: str, content: bytes, mode: int | None = None) -> "File":
        return cls(name, len(content), partial(_slice, content), mode=mode)

    def read(self) -> bytes:
        return self.source(0, self.size)

    def blocks(self) -> Iterator[bytes]:
        return (self.source(at, min(limits.MB, self.size - at)) for at in range(0, self.size, limits.MB))

    @cached_property
    def document(self) -> Document:
        if self.edited is not None:
            return self.edited
        limit = limits.JSON_BYTES if self.name.endswith(".json") else limits.YAML_BYTES
        try:
            if self.size > limit:
                raise limits.too_large(self.size, limit)
            return parse_document(self.name, self.read())
        except Refused as refusal:
            return Document(problem=refusal.cause)

    @property
    def mapping(self) -> dict[str, Any]:
        """The mapping that it holds, which is empty if it holds anything else."""
        return self.document.data if isinstance(self.document.data, dict) else {}

    def line(self, key: str) -> int | None:
        if self.document.problem is not None or not key or not self.size:
            return self.document.problem_line
        try:
            return self._lines.of(key) if self.size <= limits.BYTES_WITH_LINES else None
        except (Refused, ValueError, IndexError, RecursionError):  # the file has changed since it was parsed
            return None

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.name, decode(self.read()))


@dataclass(frozen=True)
class Submission:
    """Paths are relative and use ``/``. ``planned`` holds the folders that exist only in a what-if.

    ``refused`` gives the ``RefusalCause`` for each path that was not read.

    Configs and runs are judged as the submission that they would become. Then ``stands_for`` says what they
    are, such as "a config"; ``origins`` gives each path as the call named it; ``stated`` holds more facts.
    ``sources`` gives, for a file that was put together, the files that it was made from, by their paths.
    """

    path: Path
    folders: frozenset[str] = frozenset()
    files: Mapping[str, File] = field(default_factory=dict)
    refused: Mapping[str, str] = field(default_factory=dict)
    planned: frozenset[str] = frozenset()
    stands_for: str | None = None
    origins: Mapping[str, str] = field(default_factory=dict)
    stated: tuple[str, ...] = ()
    sources: Mapping[str, Mapping[str, File]] = field(default_factory=dict)

    def origin(self, path: str) -> str:
        """Return the path that a finding shows. A file that is yet to come is shown as its folder."""
        return self.origins.get(path) or self.origins.get(parent_of(path) if "/" in path else "", path)

    @property
    def is_to_come(self) -> bool:
        """Whether some of it rests on runs or files that are yet to be made."""
        return bool(self.planned) or any(file.edited and file.edited.partial for file in self.files.values())

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for folder in sorted(self.folders - {ROOT}):
            children[parent_of(folder)].append(folder)
        return children

    def subfolders(self, folder: str) -> list[str]:
        return self._children.get(folder, [])

    @property
    def systems(self) -> list[str]:
        return self.subfolders("results")

    @property
    def curves(self) -> list[str]:
        return [curve for system in self.systems for curve in self.subfolders(system)]

    def points(self, curve: str) -> list[str]:
        """Return a curve's ``r<N>`` folders, in the order of N."""
        numbered = [(folder_number(folder), folder) for folder in self.subfolders(curve)]
        return [folder for _, folder in sorted(pair for pair in numbered if pair[0] is not None)]

    def data(self, path: str) -> dict[str, object]:
        """Return the mapping that a JSON or YAML file holds, which is empty if there is none."""
        return self.files[path].mapping if path in self.files else {}

    def pick_curve(self, name: str | None) -> str:
        """Return the folder of the curve ``SYSTEM/MODEL``, or of the only curve."""
        wanted = f"results/{(name or '').strip('/').removeprefix('results/')}"
        found = [curve for curve in self.curves if name is None or curve == wanted]
        if len(found) == 1:
            return found[0]
        if not self.curves:
            raise SelectionError(f"{self.path} holds no curve: no results/<system>/<model>/ folder")
        cause = f"holds no curve {name}" if name else "holds several curves"
        choices = ", ".join(short_name(curve) for curve in self.curves)
        raise SelectionError(f"{self.path} {cause}; choose with --curve from: {choices}")


def is_submission(names: set[str]) -> bool:
    """Tell a submission by its entries. One with no results/, or of v0.7, counts, so that it fails."""
    # With a point.yaml beside them, src/ and docs/ are for `assemble --from`.
    has_shared = names >= {"src", "docs"} and "point.yaml" not in names
    return has_shared or not names.isdisjoint(("results", "pareto", "cli_metadata.json"))


def is_stray(name: str) -> bool:
    """Whether a folder of this name is passed over in the search for submissions."""
    return name.startswith((".", "__MACOSX")) or name in ("src", "docs")


def parent_of(path: str) -> str:
    return path.rpartition("/")[0] or ROOT


@lru_cache(maxsize=4096)
def natural_order(text: str) -> tuple[str, ...]:
    """Sorts r8 before r16."""
    return tuple(piece.zfill(12) if piece.isdigit() else piece for piece in re.split(r"(\d+)", text))


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def short_name(folder: str) -> str:
    """Return ``system/model/r64`` for ``results/system/model/r64``."""
    return folder.removeprefix("results/")


def is_within(path: str, folder: str) -> bool:
    return folder == ROOT or f"{path}/".startswith(f"{folder}/")


def folder_number(folder: str) -> int | None:
    """Return the N of ``r<N>``."""
    match = _POINT_FOLDER.fullmatch(name_of(folder)[: limits.DIGITS])
    return int(match[1]) if match else None
