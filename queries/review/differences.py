"""Every difference between two versions of a submission. What each one means is for the policy to say."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from ...engine import Report
from ...facts import Submission
from ...facts.changes import Move, changed, path_after
from ...facts.kinds import KINDS, POINT_KINDS, SYSTEM_KINDS
from ...facts.read.limits import Refused
from ...facts.sources.extent import data_path
from ...facts.submission import ROOT, folder_number, is_within, name_of, natural_order, parent_of
from .file_diff import ABSENT, changed_fields, showable

_RESULT_FOLDERS = {2: "system", 3: "curve", 4: "point"}


@dataclass(frozen=True)
class Difference:
    """``thing`` and ``verb`` are those of compare/amendments.lp. ``path`` is in the new version's names."""

    thing: str
    verb: str
    path: str
    key: str | None = None
    old: Any = None
    new: Any = None
    note: str | None = None


def folder_kind(path: str) -> str:
    """Return "system", "curve" or "point", or "folder" for any other."""
    parts = path.split("/")
    kind = _RESULT_FOLDERS.get(len(parts), "folder") if parts[0] == "results" else "folder"
    return "folder" if kind == "point" and folder_number(path) is None else kind


def file_kind(path: str) -> str | None:
    kinds = {"point": POINT_KINDS, "system": SYSTEM_KINDS}.get(folder_kind(parent_of(path)), {})
    return next((name for name, kind in kinds.items() if kind.file_name == name_of(path)), None)


def line_up(old: Submission, new: Submission) -> tuple[Submission, list[Move]]:
    """Give the old version the new one's names. A system or a curve that keeps its runs was renamed."""
    moves = []
    for level in (attrgetter("systems"), attrgetter("curves")):
        added = {folder: _runs(new, folder) for folder in level(new) if folder not in old.folders}
        for gone in [folder for folder in level(old) if folder not in new.folders]:
            runs = _runs(old, gone)
            heirs = [f for f in added if parent_of(f) == parent_of(gone) and any(r in runs for r in added[f])]
            if heirs:
                moves.append(Move(gone, heirs[0]))
                del added[heirs[0]]
                old = changed(old, moves[-1:])
    return old, moves


def _runs(submission: Submission, folder: str) -> list[dict[str, object]]:
    points = (point for curve in submission.curves for point in submission.points(curve))
    return [run for point in points if is_within(point, folder) and (run := _run(submission, point))]


def _run(submission: Submission, point: str) -> dict[str, object]:
    return submission.data(data_path("summary", point))


def file_differences(old: Submission, new: Submission) -> Iterator[Difference]:
    """A folder that came or went stands for all that it holds."""
    was, now = _entries(old), _entries(new)
    for path in sorted(was | now, key=natural_order):
        if was.get(path) == now.get(path) == "folder":
            continue
        if "refused" in (was.get(path), now.get(path)):
            cause = new.refused.get(path) or old.refused[path]
            yield Difference("file", "unread", path, note=cause)
        elif was.get(path) == now.get(path):
            yield from _edits(path, old, new)
        else:
            for verb, own, other in (("removed", was, now), ("added", now, was)):
                parent_stays = other.get(parent_of(path)) == "folder" or parent_of(path) in (ROOT, "results")
                if path in own and parent_stays:
                    thing = folder_kind(path) if own[path] == "folder" else "file"
                    note = _holds(path, old if verb == "removed" else new) or _copy_of(path, old, new)
                    yield Difference(thing, verb, path, note=note)


def _entries(submission: Submission) -> dict[str, str]:
    kinds = {"folder": submission.folders, "file": submission.files, "refused": submission.refused}
    return {path: kind for kind, paths in kinds.items() for path in paths if name_of(path) != ".git"}


def _holds(folder: str, submission: Submission) -> str | None:
    curves = (curve for curve in submission.curves if is_within(curve, folder) and folder != "results")
    points = [name_of(point) for curve in curves for point in submission.points(curve)]
    return f"with {', '.join(points)}" if points else None


def _copy_of(point: str, old: Submission, new: Submission) -> str | None:
    if folder_kind(point) != "point" or not (run := _run(new, point)):
        return None
    sources = (name_of(other) for other in old.points(parent_of(point)) if _run(old, other) == run)
    return next((f"its {KINDS['summary'].file_name} is that of the old {name}" for name in sources), None)


def _edits(path: str, old: Submission, new: Submission) -> Iterator[Difference]:
    before, after = old.files[path], new.files[path]
    try:
        fields = changed_fields(before, after)
    except Refused as refusal:
        yield Difference("file", "unread", path, note=str(refusal))
        return
    if fields == []:
        return
    if not file_kind(path):
        yield Difference("file", "edited", path)
    elif fields is None or not fields[0][0]:
        problems = {"now": after.document.problem, "before,": before.document.problem}
        note = next((f"{when} {problem}" for when, problem in problems.items() if problem), None)
        yield Difference("file", "edited", path, note=note)
    else:
        for key, was, now in fields:
            verb = "added" if was is ABSENT else "removed" if now is ABSENT else "edited"
            values = (None if value is ABSENT else showable(value) for value in (was, now))
            yield Difference("field", verb, path, key, *values)


def figure_differences(old: Report, new: Report, moves: list[Move]) -> Iterator[Difference]:
    """Compare what ``classify`` shows of the curves and points that both versions have."""
    was, now = {path_after(path, moves): values for path, values in _figures(old)}, dict(_figures(new))
    for path in (path for path in now if path in was):
        for key in was[path] | now[path]:
            before, after = was[path].get(key), now[path].get(key)
            if before != after:
                yield Difference("figure", "edited", path, key, before, after)


def _figures(report: Report) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, curve in report.classification.items():
        own = {key: value for key, value in curve.items() if key not in ("regions", "points")}
        yield f"results/{name}", own | (curve["regions"] or {})
        yield from ((f"results/{name}/{point}", values) for point, values in curve["points"].items())
