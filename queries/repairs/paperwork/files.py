"""Fixes to whole files and folders: saved again, renamed or put back, and the policy's own actions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ....facts import Submission
from ....facts.changes import Move, Resave, Supply
from ....facts.kinds import KINDS, POINT_KINDS
from ....facts.places import place_of
from ....facts.spelling import closest
from ....facts.submission import folder_number, name_of, parent_of
from ....facts.terms import render
from ...drafts.draft import draft_of
from ...drafts.hypothetical import INLINE_SCORE_TO_COME
from ..actions import RepairStep, carry_out
from ..obstacles import Obstacles
from .fixes import Fix, action_on, files_named, renaming

_KNOWN_NAMES = {kind.file_name for kind in KINDS.values()}
_LIKENESS = 0.85
_CHECK_AGAIN = "What a restored file holds cannot be known here, so check again once it is back."


def resaved(obstacles: Obstacles) -> Iterator[Fix]:
    blamed = {outcome.place.path for outcome in obstacles.outcomes if not outcome.place.field}
    stated = (place_of(file) for file, _ in obstacles.report.model.encoding)
    if paths := sorted(place.path for place in stated if place and place.path in blamed):
        named = files_named(paths, obstacles.wording)
        action = action_on("save_as_utf8", f"Save {named} again as UTF-8, with no byte-order mark", paths)
        yield Fix(f"{named} is not saved as plain UTF-8", [action], [Resave(path) for path in paths])


def renamed(obstacles: Obstacles) -> Iterator[Fix]:
    """Rename a point's folder that is not named r<N>, and what has nearly the name of something missing."""
    submission, wording = obstacles.submission, obstacles.wording
    for moves in (_misnamed_points(submission), _near_names(obstacles)):
        if unique := list({move.target: move for move in moves}.values()):
            named = ", ".join(wording.path(move.source) for move in unique[:3]) + (" …" if unique[3:] else "")
            mistake = f"{named} {'have' if unique[1:] else 'has'} the wrong name"
            yield Fix(mistake, [renaming(move, wording) for move in unique], [*unique], certain=True)


def _misnamed_points(submission: Submission) -> Iterator[Move]:
    for curve in submission.curves:
        for folder in submission.subfolders(curve):
            path = f"{folder}/{POINT_KINDS['point_yaml'].file_name}"
            if folder_number(folder) is None and path in submission.files:
                level = submission.data(path).get("concurrency")
                digits = re.search(r"[1-9]\d{0,8}", str(level) if type(level) is int else name_of(folder))
                if digits and (target := f"{curve}/r{digits[0]}") not in submission.folders:
                    yield Move(folder, target)


def _near_names(obstacles: Obstacles) -> Iterator[Move]:
    submission = obstacles.submission
    present = {*submission.files, *submission.folders}
    missed = {outcome.place.path for outcome in obstacles.outcomes}
    # A band with no accuracy run blames no file.
    missed |= {place.path for (file,) in obstacles.report.model.missing if (place := place_of(file))}
    beside: dict[str, dict[str, str]] = defaultdict(dict)
    for path in present:
        if name_of(path) not in _KNOWN_NAMES:
            beside[parent_of(path)][name_of(path).lower()] = path
    for path in sorted(missed - present):
        names = beside[parent_of(path)]
        for name in closest(name_of(path).lower(), names, _LIKENESS):
            yield Move(names[name], path)


def restored(obstacles: Obstacles) -> Iterator[Fix]:
    """Give one fix for each kind of file that is to be put back."""
    inline = {f"{point}/{KINDS['accuracy'].file_name}" for (point,) in obstacles.advice.only_inline}
    by_name = defaultdict(list)
    for place in filter(None, dict.fromkeys(place_of(file) for _, file in obstacles.advice.restores)):
        by_name[name_of(place.path)].append(place.path)
    by_client = {KINDS[kind.name].file_name for (kind,) in obstacles.advice.client_file}
    for name, paths in by_name.items():
        named = files_named(paths, obstacles.wording)
        source = "as the client wrote it, from the run's folder" if name in by_client else "or write it anew"
        lost = all(path not in obstacles.submission.files for path in paths)
        yield Fix(
            f"{named} is missing" if lost else f"{named} is not as the client wrote it",
            [action_on("restore_file", f"Restore {named}, {source}", paths)],
            [Supply(path, known=INLINE_SCORE_TO_COME if path in inline else {}) for path in paths],
            certain=True,
            note=_CHECK_AGAIN,
            restores_evidence=name in by_client,
        )


def policy_actions(obstacles: Obstacles) -> Iterator[Fix]:
    """Give one fix for each action that the policy proposes in a curve, at all the points that it names."""
    proposed: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for number, action, point in obstacles.advice.mends:
        proposed[render(action), parent_of(point)].setdefault(point, number)
    for (name, curve), errors in proposed.items():
        draft = draft_of(obstacles.report, curve)
        steps = [RepairStep(name, point, draft.level(point), 0) for point in draft.points if point in errors]
        actions = carry_out(draft, steps, obstacles.advice, runs=False)
        # An action that drops a point or its accuracy result names no file of its own.
        actions = [replace(action, files=action.files or tuple(errors)) for action in actions]
        if draft.journal:
            mistake = obstacles.with_its_place(obstacles.findings[min(errors.values())])
            yield Fix(mistake, actions, draft.journal)
