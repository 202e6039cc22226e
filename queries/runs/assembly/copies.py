"""The copies of the stated files that --into-runs puts in each run folder, for the official upload."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from ....facts.kinds import KINDS
from ....facts.sources.disk import file_at
from ....facts.sources.extent import data_path
from ....facts.submission import File
from .contents import Contents
from .runs import Point, Run
from .statements import DESCRIPTION, POINT, POWER


@dataclass
class Copies:
    """``refreshed`` are earlier copies that are out of date. ``differing`` files are a person's, and stay.

    Each of those comes with the bundle's file that the upload needs in its place.
    """

    contents: dict[Path, bytes] = field(default_factory=dict)
    added: list[Path] = field(default_factory=list)
    refreshed: dict[Path, Run] = field(default_factory=dict)
    differing: dict[Path, str] = field(default_factory=dict)


def planned_copies(points: Sequence[Point], contents: Contents) -> Copies:
    copies = Copies()
    for point, kind in product(points, (POINT, DESCRIPTION, POWER)):
        if (target := data_path(kind, point.system if kind == POWER else point.folder)) not in contents:
            continue
        content = (file := contents[target].file).read()
        for run in point.runs:
            path = run.folder.on_disk / KINDS[kind].file_name
            there = path.read_bytes() if path.exists() else None
            if run.files.get(kind) != path:
                copies.contents[path] = content
            if there is None:
                copies.added.append(path)
            elif there != content and path in copies.contents:
                copies.refreshed[path] = run
            elif there != content and not _reads_as(file_at(path), file):
                copies.differing[path] = target
    return copies


def _reads_as(own: File, bundled: File) -> bool:
    return own.document.encoding == "utf-8" and own.mapping == bundled.mapping
