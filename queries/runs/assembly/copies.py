"""The copies of a point's two files that --into-runs puts in its run folders, for the official upload."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from ....facts.kinds import KINDS
from ....facts.sources.extent import data_path
from .contents import Contents
from .runs import Point, Run
from .statements import DESCRIPTION, POINT


@dataclass
class Copies:
    """``refreshed`` are earlier copies that are out of date. ``differing`` files are a person's, and stay."""

    contents: dict[Path, bytes] = field(default_factory=dict)
    added: list[Path] = field(default_factory=list)
    refreshed: dict[Path, Run] = field(default_factory=dict)
    differing: list[Path] = field(default_factory=list)


def planned_copies(points: Sequence[Point], contents: Contents) -> Copies:
    copies = Copies()
    for point, kind in product(points, (POINT, DESCRIPTION)):
        content = contents[data_path(kind, point.folder)].file.read()
        for run in point.runs:
            path = run.folder.on_disk / KINDS[kind].file_name
            there = path.read_bytes() if path.exists() else None
            if run.files.get(kind) != path:
                copies.contents[path] = content
            if there is None:
                copies.added.append(path)
            elif there != content and path in copies.contents:
                copies.refreshed[path] = run
            elif there != content:
                copies.differing.append(path)
    return copies
