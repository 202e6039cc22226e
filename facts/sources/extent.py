"""Which files of a submission become facts, and whether they are within the limits when taken together."""

from collections.abc import Iterator

from ..kinds import KINDS, POINT_KINDS, SYSTEM_KINDS
from ..read import limits
from ..read.limits import Refused
from ..submission import Submission
from ..terms import fact


def data_files(submission: Submission) -> Iterator[tuple[str, str]]:
    """The kind and the folder of each, whether it is there or not."""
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
    """Of the systems, models and points that are links."""
    paths = (path for path in sorted(linked_folders) if path.startswith("results/") and path.count("/") <= 3)
    return tuple(fact("linked_folder", path) for path in paths)


def count_points(submission: Submission) -> int:
    """Raises ``Refused`` where there are too many."""
    counts = {curve: len(submission.points(curve)) for curve in submission.curves}
    for curve, count in counts.items():
        if count > limits.POINTS_PER_CURVE:
            raise Refused(f"{curve} holds {count:,} point folders; the limit is {limits.POINTS_PER_CURVE}")
    folders = sum(counts.values()) + len(counts) + len(submission.systems)
    if folders > limits.RESULT_FOLDERS:
        raise Refused(f"results/ holds {folders:,} folders; the limit is {limits.RESULT_FOLDERS:,}")
    return sum(counts.values())


def parse_within_limits(submission: Submission) -> Submission:
    """Parse the data files, and raise ``Refused`` as soon as they are too much together."""
    left = limit = limits.EFFORT + limits.EFFORT_PER_POINT * count_points(submission)
    for path in (data_path(*file) for file in data_files(submission)):
        if path in submission.files and (left := left - submission.files[path].document.effort) < 0:
            raise Refused(
                f"at {path}, its data files pass the limit of {limit // limits.MB:,} MB, "
                "or the equal of that in values"
            )
    return submission
