"""What only the submitter can mend. It is tried as an unknown, to see which findings follow from it."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from ....engine.findings import Outcome
from ....facts import Submission
from ....facts.changes import Supply
from ....facts.kinds import KINDS
from ....facts.places import Place
from ....facts.submission import ROOT, is_within, name_of, parent_of
from ....facts.terms import Term
from ..obstacles import Obstacles
from .fields import stated_at
from .fixes import Fix
from .phrasing import action_on, files_named

_DATA_FILES = {kind.file_name for kind in KINDS.values()}


def hand_fixes(obstacles: Obstacles, but: Collection[Place]) -> Iterator[tuple[Fix, list[Outcome]]]:
    """One for each block of a kind of file, with the findings that blame it."""
    groups = defaultdict(list)
    for outcome in obstacles.by_hand:
        if outcome.place not in but:
            groups[_block(outcome)].append(outcome)
    for outcomes in groups.values():
        yield hand_fix(obstacles, outcomes), outcomes


def hand_fix(obstacles: Obstacles, outcomes: list[Outcome]) -> Fix:
    wording, lead = obstacles.report.outcomes.wording, outcomes[0].finding
    supplied = {(each.path, each.key): each for outcome in outcomes for each in _supplies(obstacles, outcome)}
    alike = [each.place.path for each in outcomes if name_of(each.place.path) == name_of(lead.file)]
    alike += [path for path, _ in supplied if name_of(path) == name_of(lead.file)]
    named = files_named(alike, wording)
    fixes = dict.fromkeys(outcome.finding.fix or outcome.finding.message for outcome in outcomes)
    actions = [action_on("by_hand", fix, alike, lead.field) for fix in list(fixes)[:3]]
    return Fix(
        lead.message if lead.file == ROOT else f"{named}: {lead.message}", actions, [*supplied.values()]
    )


def _block(outcome: Outcome) -> tuple[str, ...]:
    place = outcome.place
    if name_of(place.path) not in _DATA_FILES or outcome.finding.status != "fail":
        return outcome.finding.rule, outcome.finding.key
    steps = (place.field or "").split(".")
    return name_of(place.path), *steps[: 1 if place.path.endswith(".yaml") or not steps[1:] else -1]


def _supplies(obstacles: Obstacles, outcome: Outcome) -> Iterator[Supply]:
    submission, place = obstacles.report.submission, outcome.place
    if outcome.finding.status != "fail":
        return
    if place.field and submission.data(place.path):
        yield from (Supply(path, place.field) for path in _stating_the_same(submission, place))
    elif name_of(place.path) in _DATA_FILES and not submission.data(place.path):
        yield Supply(place.path, known={})
    elif outcome.atom.args[3] == Term("folder", (place.path,)) and place.path not in submission.folders:
        # With a missing folder come those inside it that other findings ask for.
        checks = (each.atom.args[2] for each in obstacles.outcomes if each.finding.status == "fail")
        named = {arg for check in checks if isinstance(check, Term) for arg in check.args}
        inside = sorted(name for name in named if isinstance(name, str) and is_within(name, place.path))
        yield from map(Supply, [place.path, *inside])


def _stating_the_same(submission: Submission, place: Place) -> list[str]:
    """Some rules judge only a curve's first file, and hold the others equal to it."""
    points = submission.points(parent_of(parent_of(place.path)))
    paths = [f"{point}/{name_of(place.path)}" for point in points]
    own = stated_at(submission, place)
    same = [p for p in paths if submission.data(p) and stated_at(submission, Place(p, place.field)) == own]
    is_description = name_of(place.path) == KINDS["desc"].file_name
    return same if is_description and same and same == paths else [place.path]
