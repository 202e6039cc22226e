"""A fix that needs no run: its changes to the files, and the words for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ....engine.wording import Wording
from ....facts import edits
from ....facts.changes import Change, Edit, Move
from ....facts.credentials import masked
from ....facts.quoting import quoted
from ....facts.submission import folder_number, name_of, natural_order, parent_of, short_name
from ..actions import Action

_POINTS_NAMED = 6
_LONGEST_VALUE = 80


@dataclass(frozen=True)
class Fix:
    """``mistake`` says what is wrong. A fix that is ``certain`` holds even if it brings other errors out."""

    mistake: str
    actions: list[Action]
    changes: list[Change]
    certain: bool = False
    note: str | None = None
    # It sets a figure that follows from the rest of the curve.
    derived: bool = False
    # It counts on a file of the client's, which may be lost for good.
    restores_evidence: bool = False
    # Only the submitter can make it. Its changes stand in for that with unknowns.
    by_hand: bool = False
    # These are tried if the fix does not hold at all of its points.
    point_by_point: "tuple[Fix, ...]" = ()

    @property
    def edits(self) -> list[Edit]:
        return [change for change in self.changes if isinstance(change, Edit)]


def shown(value: Any, key: str, beside: Any) -> str:
    if value is edits.REMOVED:
        return "left out"
    return quoted(masked(value, key), _LONGEST_VALUE, [masked(beside, key)])


def files_named(paths: Sequence[str], wording: Wording) -> str:
    """Name one file by its path, and the same file of several points by its name and theirs."""
    paths = list(dict.fromkeys(paths))
    points = list(dict.fromkeys(map(parent_of, paths)))
    names = " and ".join(dict.fromkeys(map(name_of, paths)))
    if len(paths) == 1 or len(set(map(parent_of, points))) > 1 or None in map(folder_number, points):
        return _listed([wording.path(path) for path in paths])
    curve = parent_of(points[0])
    of_curve = f" of {short_name(curve)}" if len(wording.submission.curves) > 1 else ""
    if len(points) == len(wording.submission.points(curve)):
        return f"every {names}{of_curve}"
    return f"{names} at {_listed(sorted(map(name_of, points), key=natural_order))}{of_curve}"


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _POINTS_NAMED} more" if len(names) > _POINTS_NAMED + 1 else ""
    return ", ".join(names[:_POINTS_NAMED] if more else names) + more


def action_on(
    name: str, text: str, paths: Sequence[str], field: str | None = None, value: Any = None
) -> Action:
    parts = paths[0].split("/")
    curve = "/".join(parts[1:3]) if parts[0] == "results" and len(parts) > 3 else ""
    points = {"/".join(path.split("/")[:4]) for path in paths}
    level = folder_number(points.pop()) if curve and len(points) == 1 else None
    value = masked(value, field or "")
    return Action(name, curve, text, level, value, files=tuple(dict.fromkeys(paths)), field=field)


def moving(move: Move, wording: Wording, why: str = "") -> Action:
    kind = "folder" if move.source in wording.submission.folders else "file"
    if parent_of(move.source) != parent_of(move.target):
        text = f"Move {move.source} to {move.target}{why}"
        return action_on(f"move_{kind}", text, [move.source], value=move.target)
    text = f"Rename {wording.path(move.source)} to {name_of(move.target)}{why}"
    return action_on(f"rename_{kind}", text, [move.source], value=name_of(move.target))
