"""Migration of the copies that --into-runs wrote before it kept a record of them."""

from collections.abc import Sequence
from contextlib import suppress

from ....engine import PolicyOptions
from ....facts import SelectionError
from .contents import BundleLayout
from .filling import Filler
from .runs import Run
from .statements import DESCRIPTION, POINT, as_published, differences

# Each copy has these keys, which a person need not state.
_DERIVED = {POINT: {"concurrency", "region", "shared_docs"}, DESCRIPTION: {"tps_utilization"}}


def without_old_copies(runs: list[Run], layout: BundleLayout, options: PolicyOptions) -> list[Run]:
    """A file counts as a copy if a build without it gives the very same bytes."""
    alike = {run: [kind for kind in _DERIVED if _looks_written(run, kind)] for run in runs}
    alike = {run: kinds if POINT in kinds else [] for run, kinds in alike.items()}
    if not any(alike.values()):
        return runs
    for kind in _DERIVED:
        _refuse_if_outdated([run for run in runs if kind in alike[run]], kind, layout)
    with suppress(SelectionError):  # the files are needed, so they are no mere copies
        trials = {run: run.without(alike[run]) for run in runs}
        Filler(layout, options).points(list(trials.values()))
        for run, trial in trials.items():
            built = {kind: layout.stated(trial, kind).file.read() for kind in alike[run]}
            alike[run] = [kind for kind, content in built.items() if _is(run, kind, content)]
        return [run.without(alike[run]) for run in runs]
    return runs


def _looks_written(run: Run, kind: str) -> bool:
    own = run.own.get(kind, {})
    return own.keys() >= _DERIVED[kind] and _is(run, kind, as_published(kind, own))


def _is(run: Run, kind: str, content: bytes) -> bool:
    return run.files[kind].read_bytes() == content


def _refuse_if_outdated(runs: Sequence[Run], kind: str, layout: BundleLayout) -> None:
    """Either the shared file was corrected since, or a person changed every copy. Nothing tells which."""
    if len(runs) < 2 or (shared := layout.files.get(kind)) is None:
        return
    keys = set.intersection(*(set(differences(layout.shared[kind], run.own[kind])) for run in runs))
    keys -= _DERIVED[kind]
    if keys and all(run.files[kind].stat().st_mtime < shared.stat().st_mtime for run in runs):
        raise SelectionError(
            f"{shared} is newer than these files, which all override its {', '.join(sorted(keys))}:",
            *(f"  {run.folder.paths[kind]}" for run in runs),
            "They look like copies from --into-runs, but there is no record of that. If they are, delete "
            "them and give --into-runs again. If their values are right, take those keys out of that file.",
        )
