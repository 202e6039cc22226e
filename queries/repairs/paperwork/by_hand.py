"""What only the submitter can mend. It is tried as an unknown, to see which findings follow from it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from ....engine.findings import Outcome
from ....facts import Submission
from ....facts.changes import Supply
from ....facts.edits import REMOVED, stated_at
from ....facts.kinds import KINDS
from ....facts.places import Place
from ....facts.submission import ROOT, is_within, name_of
from ....facts.terms import Term
from ..obstacles import Obstacles
from .fields import at_every_point
from .fixes import Fix, action_on, files_named

_MOST_FIXES = 6
_DATA_FILES = {kind.file_name for kind in KINDS.values()}


def hand_fixes(obstacles: Obstacles, set_later: Collection[Place]) -> list[tuple[Fix, list[Outcome]]]:
    """Return one fix for each block of a kind of file, with the findings that blame it."""
    groups = defaultdict(list)
    for outcome in obstacles.by_hand:
        if outcome.place not in set_later:
            groups[_block(obstacles.submission, outcome)].append(outcome)
    return [(hand_fix(obstacles, outcomes), outcomes) for outcomes in groups.values()]


def hand_fix(obstacles: Obstacles, outcomes: list[Outcome]) -> Fix:
    wording, lead = obstacles.wording, outcomes[0].finding
    supplied = {(each.path, each.key): each for outcome in outcomes for each in _supplies(obstacles, outcome)}
    alike = [each.place.path for each in outcomes if name_of(each.place.path) == name_of(lead.file)]
    alike += [path for path, _ in supplied if name_of(path) == name_of(lead.file)]
    named = files_named(alike, wording)
    fixes = dict.fromkeys(outcome.finding.fix or outcome.finding.message for outcome in outcomes)
    known = obstacles.is_paperwork(map(obstacles.outcomes.index, outcomes))
    actions = [
        replace(action_on("by_hand", fix, alike, lead.field), hours_known=known)
        for fix in list(fixes)[:_MOST_FIXES]
    ]
    mistake = lead.message if lead.file == ROOT else f"{named}: {lead.message}"
    return Fix(mistake, actions, [*supplied.values()], by_hand=True)


def _block(submission: Submission, outcome: Outcome) -> tuple[str, ...]:
    """The keys that a file lacks at its top are one block."""
    place = outcome.place
    if name_of(place.path) not in _DATA_FILES or outcome.finding.status != "fail":
        return outcome.finding.rule, outcome.finding.key
    if place.field and "." not in place.field and stated_at(submission, place.path, place.field) is REMOVED:
        return (name_of(place.path),)
    steps = (place.field or "").split(".")
    return name_of(place.path), *steps[: 1 if place.path.endswith(".yaml") or not steps[1:] else -1]


def _supplies(obstacles: Obstacles, outcome: Outcome) -> Iterator[Supply]:
    submission, place = obstacles.submission, outcome.place
    if outcome.finding.status != "fail":
        return
    if place.field and submission.data(place.path):
        for path in _stating_the_same(submission, place.path, place.field):
            yield Supply(path, place.field)
    elif name_of(place.path) in _DATA_FILES and not submission.data(place.path):
        yield Supply(place.path, known={})
    elif outcome.atom.args[3] == Term("folder", (place.path,)) and place.path not in submission.folders:
        # With a missing folder come those inside it that other findings ask for.
        checks = (each.atom.args[2] for each in obstacles.outcomes if each.finding.status == "fail")
        named = {arg for check in checks if isinstance(check, Term) for arg in check.args}
        inside = sorted(name for name in named if isinstance(name, str) and is_within(name, place.path))
        yield from map(Supply, [place.path, *inside])


def _stating_the_same(submission: Submission, path: str, key: str) -> list[str]:
    """Some rules judge only a curve's first system description, and hold the others equal to it."""
    paths, own = at_every_point(submission, path), stated_at(submission, path, key)
    if name_of(path) != KINDS["desc"].file_name or not paths:
        return [path]
    same = all(submission.data(each) and stated_at(submission, each, key) == own for each in paths)
    return paths if same else [path]
