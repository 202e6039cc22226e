"""A fix that needs no run, as changes to a submission in memory."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from ....facts import Submission, edits
from ....facts.submission import is_within
from ...drafts.draft import Edit
from ..actions import Action


@dataclass(frozen=True)
class Move:
    source: str
    target: str


@dataclass(frozen=True)
class Copy:
    source: str
    target: str


@dataclass(frozen=True)
class Removal:
    path: str


@dataclass(frozen=True)
class Resave:
    path: str


@dataclass(frozen=True)
class Supply:
    """What only the submitter can put there: a folder, a file or one field. Until then it is unknown.

    ``known`` is as much of a file as can be taken for granted.
    """

    path: str
    key: str | None = None
    known: Any = None


Change: TypeAlias = Edit | Move | Copy | Removal | Resave | Supply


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


def changed(submission: Submission, changes: Iterable[Change]) -> Submission:
    for change in changes:
        match change:
            case Edit(path, key, _, value):
                submission = edits.set_field(submission, path, key, value)
            case Move(source, target):
                submission = edits.remove(edits.copy(submission, source, target), source)
            case Copy(source, target):
                submission = edits.copy(submission, source, target)
            case Removal(path):
                submission = edits.remove(submission, path)
            case Resave(path):
                file = submission.files[path]
                plain = replace(file, edited=replace(file.document, encoding="utf-8"))
                submission = replace(submission, files={**submission.files, path: plain})
            case Supply(path, str(key)):
                submission = edits.set_field(submission, path, key, edits.UNKNOWN)
            case Supply(path, None, None):
                submission = edits.add_folder(submission, path)
            case Supply(path, None, known):
                present = path in submission.files or path in submission.folders
                submission = edits.remove(submission, path) if present else submission
                refused = {name: cause for name, cause in submission.refused.items() if name != path}
                submission = edits.put_data(replace(submission, refused=refused), path, known, partial=True)
    return submission


def moved(path: str, changes: Iterable[Change]) -> str:
    """Where a file or folder is after these changes."""
    for change in changes:
        if isinstance(change, Move) and is_within(path, change.source):
            path = change.target + path.removeprefix(change.source)
    return path
