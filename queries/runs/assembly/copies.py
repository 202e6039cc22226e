"""The copies of a point's two files that --into-runs puts in its run folders, for the official upload."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ....facts.kinds import KINDS
from .contents import Contents, path_of
from .record import write_copies
from .runs import Point, Run
from .statements import DESCRIPTION, POINT


@dataclass
class Copies:
    """``refreshed`` are earlier copies that are out of date. ``differing`` files are a person's, and stay."""

    contents: dict[Path, bytes] = field(default_factory=dict)
    added: list[Path] = field(default_factory=list)
    refreshed: dict[Path, Run] = field(default_factory=dict)
    differing: list[Path] = field(default_factory=list)

    @classmethod
    def of(cls, points: Sequence[Point], contents: Contents) -> "Copies":
        copies = cls()
        for point in points:
            for kind in (POINT, DESCRIPTION):
                for run in point.runs:
                    copies._add(run, kind, contents[path_of(point, kind)].file.read())
        return copies

    def _add(self, run: Run, kind: str, content: bytes) -> None:
        path = run.folder.on_disk / KINDS[kind].file_name
        there = path.read_bytes() if path.exists() else None
        if run.files.get(kind) == path:
            self.differing += [path] if there != content else []
            return
        self.contents[path] = content
        if there is None:
            self.added.append(path)
        elif there != content:
            self.refreshed[path] = run

    def notes(self) -> dict[str, list[Run]]:
        """For a call that does not write them."""
        text = "what --into-runs wrote earlier is out of date; give it again before the official upload"
        return {text: list(dict.fromkeys(self.refreshed.values()))} if self.refreshed else {}

    def write(self) -> None:
        write_copies(self.contents)
