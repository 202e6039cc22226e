"""Fixes to whole files and folders: saved again or put back, and the policy's own actions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ....facts.changes import Resave, Supply
from ....facts.kinds import KINDS
from ....facts.places import place_of
from ....facts.submission import name_of, parent_of
from ....facts.terms import render
from ...drafts.draft import draft_of
from ...drafts.hypothetical import INLINE_SCORE_TO_COME
from ..actions import RepairStep, carry_out
from ..obstacles import Obstacles
from .fixes import Fix, action_on, files_named

_CHECK_AGAIN = "What a restored file holds cannot be known here, so check again once it is back."


def resaved(obstacles: Obstacles) -> Iterator[Fix]:
    blamed = {outcome.place.path for outcome in obstacles.outcomes if not outcome.place.field}
    stated = (place_of(file) for file, _ in obstacles.report.model.encoding)
    if paths := sorted(place.path for place in stated if place and place.path in blamed):
        named = files_named(paths, obstacles.wording)
        action = action_on("save_as_utf8", f"Save {named} again as UTF-8, with no byte-order mark", paths)
        yield Fix(f"{named} is not saved as plain UTF-8", [action], [Resave(path) for path in paths])


def restored(obstacles: Obstacles) -> Iterator[Fix]:
    """Give one fix for each kind of file that is to be put back."""
    inline = {f"{point}/{KINDS['accuracy'].file_name}" for (point,) in obstacles.advice.only_inline}
    by_name = defaultdict(list)
    for number, file in obstacles.advice.restores:
        if place := place_of(file):
            by_name[name_of(place.path)].append((number, place.path))
    by_client = {KINDS[kind.name].file_name for (kind,) in obstacles.advice.client_file}
    for name, blamed in by_name.items():
        numbers, paths = [number for number, _ in blamed], list(dict.fromkeys(path for _, path in blamed))
        named = files_named(paths, obstacles.wording)
        source = "as the client wrote it, from the run's folder" if name in by_client else "or write it anew"
        lost = all(path not in obstacles.submission.files for path in paths)
        action = action_on("restore_file", f"Restore {named}, {source}", paths)
        yield Fix(
            f"{named} is missing" if lost else f"{named} is not as the client wrote it",
            [replace(action, hours_known=obstacles.is_paperwork(numbers))],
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
