"""Files and folders that are there, but under another name or in another place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from ....facts import Submission
from ....facts.changes import Change, Move
from ....facts.client.run_folder import SUBFOLDERS
from ....facts.kinds import KINDS, POINT_KINDS
from ....facts.places import place_of
from ....facts.spelling import closest
from ....facts.submission import is_within, name_of, natural_order, parent_of
from ..obstacles import Obstacles
from .fixes import Fix, action_on, files_named, moving

_KNOWN_NAMES = {kind.file_name for kind in KINDS.values()}
_LIKENESS = 0.85


def misplaced(obstacles: Obstacles) -> Iterator[Fix]:
    wording = obstacles.wording
    for moves in (_stray_points(obstacles.submission), _stray_files(obstacles)):
        if unique := list({move.target: move for move in moves}.values()):
            named = ", ".join(wording.path(move.source) for move in unique[:3]) + (" …" if unique[3:] else "")
            elsewhere = any(parent_of(move.source) != parent_of(move.target) for move in unique)
            verbs = ("is in", "are in") if elsewhere else ("has", "have")
            mistake = f"{named} {verbs[len(unique) > 1]} the wrong {'place' if elsewhere else 'name'}"
            yield Fix(mistake, [moving(move, wording) for move in unique], [*unique], certain=True)
    yield from _swapped(obstacles)


def _stray_points(submission: Submission) -> Iterator[Move]:
    """A folder with a point.yaml is a point. It goes to the curve that holds it, or to its model's."""
    points = [point for curve in submission.curves for point in submission.points(curve)]
    for path in sorted(submission.files):
        folder = parent_of(path)
        if name_of(path) != POINT_KINDS["point_yaml"].file_name or not is_within(folder, "results"):
            continue
        if any(is_within(folder, point) or is_within(point, folder) for point in points):
            continue
        declared = submission.data(path)
        level, model = declared.get("concurrency"), declared.get("model_name")
        digits = re.search(r"[1-9]\d{0,8}", str(level) if type(level) is int else name_of(folder))
        homes = [curve for curve in submission.curves if is_within(parent_of(folder), curve)] or [
            curve
            for curve in submission.curves
            if is_within(curve, parent_of(folder)) and name_of(curve) == model
        ]
        if digits and len(homes) == 1 and (target := f"{homes[0]}/r{digits[0]}") not in submission.folders:
            yield Move(folder, target)


def _stray_files(obstacles: Obstacles) -> Iterator[Move]:
    submission, model = obstacles.submission, obstacles.report.model
    present = {*submission.files, *submission.folders}
    # A band with no accuracy run blames no file.
    missed = {place.path for (file,) in model.missing if (place := place_of(file))}
    missed = (missed | {outcome.place.path for outcome in obstacles.outcomes}) - present
    read = {place.path for (file,) in model.readable if (place := place_of(file))}
    beside: dict[str, dict[str, str]] = defaultdict(dict)
    unread = defaultdict(list)
    for path in sorted(present):
        if name_of(path) not in _KNOWN_NAMES:
            beside[parent_of(path)][name_of(path).lower()] = path
        elif path not in read and path in submission.files and not path.startswith(("src/", "docs/")):
            unread[name_of(path)].append(path)
    for path in sorted(missed):
        names, wanted = beside[parent_of(path)], PurePosixPath(name_of(path).lower())
        alike = closest(wanted.name, names, _LIKENESS)
        if wanted.suffix == ".md":  # text stays text under any ending
            alike += [
                name for name in names if re.fullmatch(rf"{wanted.stem}(\.(txt|rst|adoc|markdown))?", name)
            ]
        rivals = [other for other in missed if name_of(other) == name_of(path)]
        found = [names[name] for name in alike[:1]] or _near(submission, path, unread[name_of(path)], rivals)
        yield from (Move(source, path) for source in found[:1])


def _near(submission: Submission, path: str, strays: list[str], rivals: list[str]) -> list[str]:
    """Return the files that can only be this one: below its folder, or above it with no rival for them."""
    below = [stray for stray in strays if is_within(stray, parent_of(path)) and stray != path]
    written = [stray for stray in below if name_of(parent_of(stray)) in SUBFOLDERS.values()]
    above = [s for s in strays if [rival for rival in rivals if is_within(rival, parent_of(s))] == [path]]
    found, data = written or below or above, submission.data
    return found if all(data(each) == data(found[0]) for each in found) else []


def _swapped(obstacles: Obstacles) -> Iterator[Fix]:
    """Each file goes home, if its place there is free or holds a file that must go too."""
    wording, present = obstacles.wording, obstacles.submission.files
    places = ((place_of(file), home) for file, home in obstacles.advice.belongs)
    homes = {place.path: f"{home}/{name_of(place.path)}" for place, home in places if place}
    actions, changes, moved = [], list[Change](), []
    for source in sorted(homes, key=natural_order):
        while (target := homes.pop(source, source)) != source:
            if target not in present and target not in moved:
                actions.append(moving(Move(source, target), wording))
                changes.append(Move(source, target))
            elif target in homes and homes[target] != target:
                text = f"Swap {wording.path(source)} and {wording.path(target)}"
                actions.append(action_on("swap_files", text, [source, target]))
                spare = f"{source}.swapped"
                changes += [Move(target, spare), Move(source, target), Move(spare, source)]
                homes[source] = homes.pop(target)
            else:
                break
            moved += [source, target]
    if changes:
        named = files_named([path for path in moved if path in present], wording)
        yield Fix(f"{named} is another point's", actions, changes, certain=True)
