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
from ....facts.submission import name_of, natural_order, parent_of
from ....facts.terms import Value, to_python
from ..obstacles import Obstacles
from .fixes import Fix, action_on, files_named, moving, shown

# Among the policy's own ranks: after what the run or a name shows, and before a figure that is derived.
_RANK_OF_OTHER_POINTS = 3
_GIVEN_BY_POINT = ("set_tps_utilization", "set_region")
_IF_IT_DIFFERED = "If that point really ran on another set-up, run it again instead of editing its file."


def field_fixes(obstacles: Obstacles) -> list[Fix]:
    """Return the fixes, the most trusted first."""
    ranked = [*_corrections(obstacles), *((_RANK_OF_OTHER_POINTS, fix) for fix in _odd_ones(obstacles))]
    return [fix for _, fix in sorted(ranked, key=lambda pair: pair[0])]


def at_every_point(submission: Submission, path: str) -> list[str]:
    """Return the path of this file at each point of its curve."""
    return [f"{point}/{name_of(path)}" for point in submission.points(parent_of(parent_of(path)))]


def _corrections(obstacles: Obstacles) -> Iterator[tuple[int, Fix]]:
    submission, advice, wording = obstacles.submission, obstacles.advice, obstacles.wording
    fields: dict[Value, dict[Place, Edit]] = defaultdict(dict)
    for name, where, value in advice.correction:
        if (place := place_of(where)) and place.field and submission.data(place.path):
            old = edits.stated_at(submission, place.path, place.field)
            fields[name][place] = Edit(place.path, place.field, to_python(value), old)
    moves = defaultdict(list)
    for name, folder, new_name in advice.renaming:
        moves[name].append(Move(folder, f"{parent_of(folder)}/{new_name}"))
    for name, rank, action, why in advice.basis:
        blocked = {move.source: move for move in moves[name] if move.target in submission.folders}
        if copies := [move for move in blocked.values() if _is_same_run(submission, move)]:
            yield rank, _dropped_copies(copies, wording)
        changes = [edit for edit in fields[name].values() if parent_of(edit.path) not in blocked]
        changes.sort(key=lambda edit: natural_order(parent_of(edit.path)))
        free = list({move.target: move for move in moves[name] if move.source not in blocked}.values())
        if changes or free:
            fix, certain = _fix(action, why, changes, free, wording), rank == 0
            parts = _by_point(action, why, changes, free, wording) if certain else ()
            yield rank, replace(fix, certain=certain, point_by_point=parts, derived=(name,) in advice.derived)


def _is_same_run(submission: Submission, move: Move) -> bool:
    name = POINT_KINDS["summary"].file_name
    one, other = (submission.data(f"{folder}/{name}") for folder in (move.source, move.target))
    return bool(one) and one == other


def _dropped_copies(copies: list[Move], wording: Wording) -> Fix:
    actions = []
    for copy in copies:
        text = f"Drop {wording.path(copy.source)}: it is a copy of the run in {name_of(copy.target)}"
        actions.append(action_on("drop_point", text, [copy.source]))
    more = f", as do {len(copies) - 1} more folders" if copies[1:] else ""
    mistake = f"{wording.path(copies[0].source)} holds the run of {name_of(copies[0].target)} again{more}"
    return Fix(mistake, actions, [Removal(copy.source) for copy in copies], certain=True)


def _fix(action: str, why: str, changes: Sequence[Edit], moves: Sequence[Move], wording: Wording) -> Fix:
    if not changes:
        mistake = f"{files_named([move.source for move in moves], wording)} has the wrong name"
        return Fix(mistake, [moving(move, wording, f", {why}") for move in moves], [*moves])
    first, paths = changes[0], [edit.path for edit in changes]
    named = files_named(paths, wording)
    by_point = {name_of(parent_of(edit.path)): edit.value for edit in changes}
    value = by_point if action in _GIVEN_BY_POINT else first.value
    if any(edit.value != first.value for edit in changes):
        listed = ", ".join(f"{point} {shown(new, first.key, first.old)}" for point, new in by_point.items())
        text, value = f"Set {first.key} in {name_of(first.path)}: {listed}", by_point
    elif first.value is edits.REMOVED:
        action, text, value = "remove_field", f"Take {first.key} out of {named}", None
    else:
        text = f"Set {first.key} to {shown(first.value, first.key, first.old)} in {named}"
    actions = [action_on(action, f"{text}, {why}", paths, first.key, value)]
    actions += [moving(move, wording) for move in moves]
    was_alike = all(edit.old == first.old for edit in changes)
    was = shown(first.old, first.key, first.value) if was_alike else "wrong"
    return Fix(f"{first.key} is {was} in {named}", actions, [*changes, *moves])


def _by_point(
    action: str, why: str, changes: Sequence[Edit], moves: Sequence[Move], wording: Wording
) -> tuple[Fix, ...]:
    fixes = []
    for point in dict.fromkeys(parent_of(edit.path) for edit in changes):
        own = [edit for edit in changes if parent_of(edit.path) == point]
        fix = _fix(action, why, own, [move for move in moves if move.source == point], wording)
        fixes.append(replace(fix, certain=True))
    return tuple(fixes) if len(fixes) > 1 else ()


def _odd_ones(obstacles: Obstacles) -> Iterator[Fix]:
    """The errors in one field of one file, or inside it, make one fix."""
    submission, wording = obstacles.submission, obstacles.wording
    places = [place for (where,) in obstacles.advice.shared if (place := place_of(where))]
    found: dict[tuple[str, str, str], list[Edit]] = defaultdict(list)
    for place in places:
        others = (other for other in places if other != place and other.overlaps(place))
        is_inside = any(f"{place.field}.".startswith(f"{other.field}.") for other in others)
        if place.field and not is_inside and (edit := _as_the_others(submission, place.path, place.field)):
            found[parent_of(parent_of(place.path)), name_of(place.path), place.field].append(edit)
    for changes in found.values():
        fix = _fix("correct_field", "as at the other points", changes, [], wording)
        of_the_system = name_of(changes[0].path) == POINT_KINDS["desc"].file_name
        stated = any(edit.old not in (None, edits.REMOVED) for edit in changes)
        yield replace(fix, note=_IF_IT_DIFFERED if of_the_system and stated else None)


def _as_the_others(submission: Submission, path: str, key: str) -> Edit | None:
    paths = filter(submission.data, at_every_point(submission, path))
    values = [edits.stated_at(submission, each, key) for each in paths]
    votes = Counter(map(_spelt, values))
    own = edits.stated_at(submission, path, key)
    usual = next((value for value in values if 2 * votes[_spelt(value)] > len(values)), own)
    if _spelt(usual) == _spelt(own) or usual is edits.UNKNOWN:
        return None
    return Edit(path, key, usual, own)


def _spelt(value: Any) -> str:
    """Return a text that tells 1 from true and from "1"."""
    return json.dumps(value, default=str, skipkeys=True)
