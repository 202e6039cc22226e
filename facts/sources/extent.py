"""Which files of a submission become facts, and whether they are within the limits when taken together."""

from collections.abc import Iterator
from pathlib import Path

from ..kinds import KINDS, POINT_KINDS, SYSTEM_KINDS
from ..read import limits
from ..read.limits import PastLimit, TooManyEntries
from ..submission import ROOT, File, Submission
from ..terms import fact


class Listing:
    """The folders, files and refusals that a walk through a folder or an archive has met."""

    def __init__(self) -> None:
        self.folders = {ROOT}
        self.files: dict[str, File] = {}
        self.refused: dict[str, str] = {}
        self.links_followed = 0
        self.linked_folders: list[str] = []

    def check_size(self) -> None:
        if len(self.folders) + len(self.files) + len(self.refused) > limits.ENTRIES:
            raise TooManyEntries(f"it holds more than the limit of {limits.ENTRIES:,} files and folders")
        if self.links_followed > limits.LINKS:
            raise TooManyEntries(f"it holds, or leads through, more than the limit of {limits.LINKS:,} links")

    def submission(self, path: Path) -> Submission:
        stated = link_facts(self.linked_folders)
        return Submission(path, frozenset(self.folders), self.files, self.refused, stated=stated)


def data_files(submission: Submission) -> Iterator[tuple[str, str]]:
    """Yield the kind and the folder of each data file, whether it is there or not."""
    for system in submission.systems:
        yield from ((kind, system) for kind in SYSTEM_KINDS)
        for curve in submission.subfolders(system):
            for point in submission.points(curve):
                # results.json can be huge, and counts only where there is no accuracy_results.json.
                superseded = data_path("accuracy", point) in submission.files
                yield from ((kind, point) for kind in POINT_KINDS if kind != "results" or not superseded)


def data_path(kind: str, folder: str) -> str:
    return f"{folder}/{KINDS[kind].file_name}"


def link_facts(linked_folders: list[str]) -> tuple[str, ...]:
    """State which system, model and point folders are links."""
    paths = (path for path in sorted(linked_folders) if path.startswith("results/") and path.count("/") <= 3)
    return tuple(fact("linked_folder", path) for path in paths)


def count_points(submission: Submission) -> int:
    """Count the point folders, and raise ``PastLimit`` if there are too many."""
    counts = {curve: len(submission.points(curve)) for curve in submission.curves}
    for curve, count in counts.items():
        if count > limits.POINTS_PER_CURVE:
            raise PastLimit(f"{curve} holds {count:,} point folders; the limit is {limits.POINTS_PER_CURVE}")
    folders = sum(counts.values()) + len(counts) + len(submission.systems)
    if folders > limits.RESULT_FOLDERS:
        raise PastLimit(f"results/ holds {folders:,} folders; the limit is {limits.RESULT_FOLDERS:,}")
    return sum(counts.values())


def parse_within_limits(submission: Submission) -> Submission:
    """Parse the data files, and raise ``PastLimit`` as soon as they are too much together."""
    left = limit = limits.EFFORT + limits.EFFORT_PER_POINT * count_points(submission)
    for path in (data_path(*file) for file in data_files(submission)):
        if path in submission.files and (left := left - submission.files[path].document.effort) < 0:
            raise PastLimit(
                f"at {path}, its data files pass the limit of {limit // limits.MB:,} MB, "
                "or the equal of that in values"
            )
    return submission
