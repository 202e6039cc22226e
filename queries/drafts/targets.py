"""Short names for the files and fields of a submission, such as ``r64/point.yaml:concurrency``."""

from ...facts import SelectionError, Submission
from ...facts.kinds import POINT_KINDS, SYSTEM_KINDS
from ...facts.spelling import did_you_mean
from ...facts.submission import folder_number, name_of, parent_of

_POINT_FILES = {kind.file_name for kind in POINT_KINDS.values()}
_SYSTEM_FILES = {kind.file_name for kind in SYSTEM_KINDS.values()}


def resolve_paths(submission: Submission, name: str, curve: str | None = None) -> list[str]:
    """Return the paths that a short name stands for, whether or not they exist.

    ``r64`` and ``r64/point.yaml`` are within the curve. ``point.yaml`` and ``*/point.yaml`` mean that file
    at every point that has it. ``system_power.json`` is the curve's system's. Any other name is a path
    from the submission's root, or from ``results/``.
    """
    name = name.strip().strip("/")
    first, _, rest = name.partition("/")
    if name in _SYSTEM_FILES:
        return [f"{parent_of(submission.pick_curve(curve))}/{name}"]
    if folder_number(first) is not None:
        return [f"{submission.pick_curve(curve)}/{name}"]
    if name in _POINT_FILES or (first == "*" and rest):
        points = submission.points(submission.pick_curve(curve))
        paths = [f"{point}/{rest or name}" for point in points]
        held = [path for path in paths if path in submission.files or parent_of(path) in submission.planned]
        return held or paths
    return [f"results/{name}" if f"results/{first}" in submission.folders else name]


def resolve_fields(submission: Submission, target: str, curve: str | None = None) -> list[tuple[str, str]]:
    """Return the path and dotted key of each field that ``FILE:KEY`` stands for."""
    for suffix in (".json:", ".yaml:"):
        name, found, key = target.partition(suffix)
        if found and key:
            paths = resolve_paths(submission, name + suffix[:-1], curve)
            for path in paths:
                if path not in submission.files and parent_of(path) not in submission.planned:
                    names = {name_of(known) for known in submission.files}
                    hint = "" if name_of(path) in names else did_you_mean(name_of(path), names)
                    raise SelectionError(f"{target}: there is no file {path}{hint}")
            return [(path, key) for path in paths]
    raise SelectionError(f"{target}: a field is named as FILE:KEY, such as r64/point.yaml:concurrency")
