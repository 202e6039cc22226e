"""Where a finding lies in a checkout, for the formats that point into one."""

import os
from pathlib import Path

from ...engine import Finding, Report
from ...facts.kinds import KINDS
from ...facts.submission import ROOT, Submission, is_within, name_of, natural_order, parent_of
from .grouping import location

_DATA_FILES = [kind.file_name for kind in KINDS.values()]


def checkout_root() -> Path:
    return Path(os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or "."))


def locate(report: Report, finding: Finding) -> tuple[Path, int]:
    """Return a file, relative if it is in the checkout, and a line. GitHub shows nothing that lacks either.

    A folder or an absent file gives the nearest file that is there. A file in an archive gives the archive.
    """
    start = "." if report.submission.origins else report.submission_path
    root = Path(os.path.realpath(start))  # Path.resolve raises on a link loop
    file = _nearest_file(report.submission, finding.file) if os.path.isdir(root) else None  # noqa: PTH112
    path, checkout = Path(os.path.normpath(root / file if file else root)), checkout_root()
    line = finding.line if file == finding.file else None
    if report.submission.origins and (archive := next(filter(os.path.isfile, path.parents), None)):
        path, line = archive, None
    return path.relative_to(checkout) if path.is_relative_to(checkout) else path, line or 1


def _nearest_file(submission: Submission, named: str) -> str | None:
    if named in submission.files:
        return named
    files = submission.origins.keys() & submission.files if submission.origins else submission.files
    shown = {submission.origin(path) for path in files}
    if named in shown:
        return named
    folder = named
    while not (near := [path for path in shown if is_within(path, folder)]):
        if folder == ROOT:
            return min(shown, default=None)
        folder = parent_of(folder)
    return min(near, key=_closeness)


def _closeness(path: str) -> tuple[int, int, tuple[str, ...]]:
    """The shallowest file ranks first, and among a point's files the one that declares it."""
    name = name_of(path)
    rank = _DATA_FILES.index(name) if name in _DATA_FILES else len(KINDS)
    return path.count("/"), rank, natural_order(path)


def whole_message(report: Report, finding: Finding) -> list[str]:
    """Return a finding's sentences, for a reader who sees it alone and perhaps without its file."""
    return [
        f"{location(finding, report.outcomes.wording)}: {finding.message}",
        *([f"Fix: {finding.fix}"] if finding.fix else []),
        *([f"Note: {finding.note}"] if finding.note else []),
    ]
