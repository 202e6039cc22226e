"""A fix that needs no run, as changes to a submission in memory."""

from dataclasses import dataclass

from ....facts.changes import Change
from ..actions import Action


@dataclass(frozen=True)
class Fix:
    """``mistake`` says what is wrong. A fix that is ``certain`` holds even if it brings other errors out."""

    mistake: str
    actions: list[Action]
    changes: list[Change]
    certain: bool = False
    note: str | None = None
    # It sets a figure that follows from the rest of the curve.
    derived: bool = False
    restores_evidence: bool = False
    # For a fix at several points that does not hold as a whole.
    singly: "tuple[Fix, ...]" = ()
