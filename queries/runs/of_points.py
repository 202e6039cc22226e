"""A submission's points, taken back to the configs or runs that they came from. Policy cases use this."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from ...engine import PolicyOptions
from ...engine.policy.cohorts import target_cohort
from ...facts import SelectionError, Submission
from ...facts.client.config import config_of
from ...facts.client.run_folder import RunFolder, with_its_mode
from ...facts.kinds import EVENTS, POINT_KINDS
from ...facts.sources.extent import data_path
from ...facts.submission import name_of
from ..drafts.targets import resolve_paths
from .entries import ClientInput, Stage
from .stand_in import Intent, stand_in

_KINDS_AT: dict[Stage, tuple[str, ...]] = {
    "config": ("config",),
    "watched": ("config",),
    "run": ("config", "summary", "accuracy"),
    "point": tuple(POINT_KINDS),
}


def taken_back(submission: Submission, stages: Mapping[str, Stage], options: PolicyOptions) -> Submission:
    """Turn points, such as ``r64``, back into configs or runs. They are for their target_cohort.

    No environment variable is set.
    """
    entries = [
        point_entry(submission, point, stage)
        for name, stage in stages.items()
        for point in resolve_paths(submission, name)
    ]
    return stand_in(submission.path, entries, options, Intent(), target_cohort(submission))


def point_entry(submission: Submission, point: str, stage: Stage) -> ClientInput:
    from ...facts.client.events import scan_log  # it imports numpy

    folder = Path(name_of(point))
    files = {
        kind: file for kind in _KINDS_AT[stage] if (file := submission.files.get(data_path(kind, point)))
    }
    if not files:
        raise SelectionError(f"{name_of(point)} has no file to be judged as a {stage}")
    paths = {kind: folder / file.name for kind, file in files.items()}
    if stage == "config":
        return ClientInput.of_config(config_of(paths["config"], files["config"], {}))
    events = submission.files.get(f"{point}/{EVENTS}")
    log = scan_log(folder / EVENTS, BytesIO(events.read())) if events else None
    return ClientInput.of_run(
        with_its_mode(RunFolder(folder, files, paths, stage != "point")), log, stage == "watched"
    )
