"""What the official checker would say of a submission that we did not read whole."""

from dataclasses import replace

from ..facts import Submission, edits
from ..facts.places import place_of
from ..facts.read.limits import is_own
from ..facts.submission import ROOT, name_of
from .solver import Solution


def unread(model: Solution) -> list[str]:
    """The paths that were left unread by this tool's choice: past a limit, or a link to elsewhere."""
    paths = [str(path) for path, cause in model.rows("refused", 2) if path == ROOT or is_own(str(cause))]
    places = (place_of(file) for file, cause in model.rows("unreadable", 2) if is_own(str(cause)))
    return sorted({*paths, *(place.path for place in places if place)})


def with_unknown(submission: Submission, paths: list[str]) -> Submission | None:
    """The submission in which these files could say anything. None if one of them may be a folder."""
    if not all(name_of(path).endswith((".json", ".yaml")) for path in paths):
        return None
    for path in paths:
        submission = edits.put_data(submission, path, {}, partial=True)
    return replace(
        submission, refused={p: cause for p, cause in submission.refused.items() if p not in paths}
    )
