"""What the queries on declarations share."""

from pathlib import Path

from ...engine.wording import Wording
from ...facts import Submission, edits
from ...facts.sources.extent import data_path
from ...facts.terms import Value


def declared_submission() -> Submission:
    """Return one planned curve whose files say nothing yet, so that the policy's rules can speak of it."""
    point = "results/declared/model/r1"
    submission = edits.add_folder(Submission(Path("declarations")), point, planned=True)
    for kind in ("point_yaml", "desc"):
        submission = edits.put_data(submission, data_path(kind, point), {}, partial=True)
    return submission


def worded(wording: Wording, text: str, values: tuple[Value, ...]) -> str:
    """Fill in a text of the timeline or classify layer, in which {A}, {B} and {C} stand for the values."""
    return wording.fill(text, dict(zip("ABC", values, strict=False)))
