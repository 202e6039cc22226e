"""Corrected fields: those that the policy proposes, and an odd one set to what the other points say."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ....engine.wording import Wording
from ....facts import Submission, edits
from ....facts.changes import Edit, Move, Removal
from ....facts.kinds import POINT_KINDS
from ....facts.places import Place, place_of
from ....facts.submission import name_of, parent_of
from ....facts.terms import Value, to_python, whole
from ..obstacles import Obstacles
from .fixes import Fix
from .phrasing import action_on, files_named, shown

# Among the policy's own ranks: after what the run or a name shows, and before a figure that is derived.
_RANK_OF_OTHER_POINTS = 3
_IF_IT_DIFFERED = "If that point really ran on another set-up, run it again instead of editing its file."


def field_fixes(obstacles: Obstacles) -> list[Fix]:
    """The most trusted first."""
    ranked = [*_corrections(obstacles), *((_RANK_OF_OTHER_POINTS, fix) for fix in _odd_ones(obstacles))]
    return [fix for _, fix in sorted(ranked, key=lambda pair: pair[0])]


def stated_at(submission: Submission, place: Place) -> Any:
    """``edits.REMOVED`` for a key that is left out."""
    data = submission.files[place.path].document.data if place.path in submission.files else None
    for step in edits.steps_to(data, place.field or ""):
        try:
            data = data[step] if isinstance(data, dict | list) else edits.REMOVED  # type: ignore[index]
        except (LookupError, TypeError):
            return edits.REMOVED
    return data


def _corrections(obstacles: Obstacles) -> Iterator[tuple[int, Fix]]:
    submission, advice, wording = (
        obstacles.report.submission,
        obstacles.advice,
        obstacles.report.outcomes.wording,
    )
    fields: dict[Value, dict[Place, Edit]] = defaultdict(dict)
    for name, where, value in advice.correction:
        if (place := place_of(where)) and place.field and submission.data(place.path):
            fields[name][place] = Edit(
                place.path, place.field, to_python(value), stated_at(submission, place)
            )
    moves = defaultdict(list)
    for name, folder, new_name in advice.renaming:
        moves[name].append(Move(str(folder), f"{parent_of(str(folder))}/{new_name}"))
    for name, rank, action, why in advice.basis:
        taken = [move for move in moves[name] if move.target in submission.folders]
        if copies := [move for move in taken if _is_same_run(submission, move)]:
            yield whole(rank), _dropped_copies(copies, wording)
        changes = [
            edit
            for edit in _in_order(submission, list(fields[name].values()))
            if parent_of(edit.path) not in {move.source for move in taken}
        ]
        free = list({move.target: move for move in moves[name] if move not in taken}.values())
        if changes or free:
            fix = _fix(str(action), str(why), changes, free, wording, certain=rank == 0)
            yield whole(rank), replace(fix, derived=(name,) in advice.derived)


def _in_order(submission: Submission, changes: list[Edit]) -> list[Edit]:
    points = [point for curve in submission.curves for point in submission.points(curve)]
    rank = {point: index for index, point in enumerate(points)}
    return sorted(changes, key=lambda edit: rank.get(parent_of(edit.path), 0))


def _is_same_run(submission: Submission, move: Move) -> bool:
    name = POINT_KINDS["summary"].file_name
    one, other = (submission.data(f"{folder}/{name}") for folder in (move.source, move.target))
    return bool(one) and one == other


def _dropped_copies(copies: list[Move], wording: Wording) -> Fix:
    actions = [
        action_on(
            "drop_point",
            f"Drop {wording.path(copy.source)}: it is a copy of the run in {name_of(copy.target)}",
            [copy.source],
        )
        for copy in copies
    ]
    more = f", as do {len(copies) - 1} more folders" if copies[1:] else ""
    mistake = f"{wording.path(copies[0].source)} holds the run of {name_of(copies[0].target)} again{more}"
    return Fix(mistake, actions, [Removal(copy.source) for copy in copies], certain=True)


def _fix(
    action: str, why: str, changes: Sequence[Edit], moves: Sequence[Move], wording: Wording, certain: bool
) -> Fix:
    actions, kind = [], action
    if changes:
        first, paths = changes[0], [edit.path for edit in changes]
        by_point = {name_of(parent_of(edit.path)): edit.value for edit in changes}
        alike = all(edit.value == first.value for edit in changes)
        if not alike:
            listed = ", ".join(
                f"{point} {shown(value, first.key, first.old)}" for point, value in by_point.items()
            )
            text = f"Set {first.key} in {name_of(first.path)}: {listed}"
        elif first.value is edits.REMOVED:
            action, text = "remove_field", f"Take {first.key} out of {files_named(paths, wording)}"
        else:
            right = shown(first.value, first.key, first.old)
            text = f"Set {first.key} to {right} in {files_named(paths, wording)}"
        one_value = alike and action not in ("set_tps_utilization", "set_region")
        value = None if first.value is edits.REMOVED else first.value if one_value else by_point
        actions.append(action_on(action, f"{text}, {why}", paths, first.key, value))
        was = (
            shown(first.old, first.key, first.value)
            if all(edit.old == first.old for edit in changes)
            else "wrong"
        )
        mistake = f"{first.key} is {was} in {files_named(paths, wording)}"
    else:
        mistake = f"{files_named([move.source for move in moves], wording)} has the wrong name"
    for move in moves:
        text = f"Rename {wording.path(move.source)} to {name_of(move.target)}" + (
            "" if changes else f", {why}"
        )
        actions.append(action_on("rename_folder", text, [move.source], value=name_of(move.target)))
    folders = list(dict.fromkeys(parent_of(edit.path) for edit in changes))
    singly = tuple(
        _fix(
            kind,
            why,
            [edit for edit in changes if parent_of(edit.path) == folder],
            [move for move in moves if move.source == folder],
            wording,
            certain,
        )
        for folder in (folders if certain and folders[1:] else ())
    )
    return Fix(mistake, actions, [*changes, *moves], certain, singly=singly)


def _odd_ones(obstacles: Obstacles) -> Iterator[Fix]:
    """The errors in one field of one file, or inside it, make one fix."""
    submission, wording = obstacles.report.submission, obstacles.report.outcomes.wording
    places = [place for (where,) in obstacles.advice.shared if (place := place_of(where))]
    found: dict[tuple[str, str, str], list[Edit]] = defaultdict(list)
    for place in places:
        inside = (
            f"{place.field}.".startswith(f"{p.field}.") for p in places if p != place and p.overlaps(place)
        )
        if place.field and not any(inside) and (edit := _as_the_others(submission, place)):
            found[parent_of(parent_of(place.path)), name_of(place.path), place.field].append(edit)
    for changes in found.values():
        fix = _fix("correct_field", "as at the other points", changes, [], wording, certain=False)
        of_the_system = name_of(changes[0].path) == POINT_KINDS["desc"].file_name
        stated = any(edit.old not in (None, edits.REMOVED) for edit in changes)
        yield replace(fix, note=_IF_IT_DIFFERED if of_the_system and stated else None)


def _as_the_others(submission: Submission, place: Place) -> Edit | None:
    points = submission.points(parent_of(parent_of(place.path)))
    paths = [path for point in points if submission.data(path := f"{point}/{name_of(place.path)}")]
    values = [stated_at(submission, Place(path, place.field)) for path in paths]
    votes = Counter(map(_spelt, values))
    own = stated_at(submission, place)
    usual = next((value for value in values if 2 * votes[_spelt(value)] > len(values)), own)
    if _spelt(usual) == _spelt(own) or usual is edits.UNKNOWN:
        return None
    return Edit(place.path, place.field or "", usual, own)


def _spelt(value: Any) -> str:
    """Tells 1 from true and from "1"."""
    return json.dumps(value, default=str, skipkeys=True)
