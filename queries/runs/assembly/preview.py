"""The bundle that runs would make, in memory, for the questions that come before there is one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ....engine import PolicyOptions, check
from ....facts import Submission, edits
from ....facts.sources.extent import data_files, data_path
from ....facts.submission import ROOT, name_of
from .bundle import bundle_of, gathered, with_sources
from .contents import BundleLayout
from .filling import Filler
from .missing import missing
from .runs import Point, Run
from .shown import shown_by
from .statements import DESCRIPTION, POINT, POWER
from .unrecorded import without_old_copies

# Unless a point says otherwise, it uses every node and is not the Offline result. Its seeds tell its set.
_KNOWN_ABSENT = dict.fromkeys(("nodes_used", "offline", "seed_set"))


def preview(
    paths: Sequence[Path], once: Path | None, left_out: Sequence[Path], options: PolicyOptions
) -> tuple[Submission, list[str]]:
    """Return it with notes. While ``assemble`` would ask for more, what nobody has stated is unknown."""
    runs, notes, layout = gathered(paths, once, left_out, options)
    runs = without_old_copies(runs, layout, options)
    lacking = set()
    if once or any(POINT in run.own for run in runs):
        points, bundle, remarks = _built(runs, layout, paths[0], options)
        if not (lacking := {each.file.name for each in missing(check(bundle, options), points, layout)}):
            return bundle, notes + remarks
    layout.shared[POINT] = dict(shown_by(runs, options, [])) | layout.shared.get(POINT, {})
    _, bundle, remarks = _built([run.without([]) for run in runs], layout, paths[0], options)
    notes += remarks
    for kind, folder in list(data_files(bundle)):
        path = data_path(kind, folder)
        if kind == POWER and path in bundle.files and name_of(path) in lacking:
            bundle = edits.remove(bundle, path)
        elif kind in (POINT, DESCRIPTION):
            usual = _KNOWN_ABSENT if kind == POINT else {}
            bundle = edits.put_data(bundle, path, usual | bundle.data(path), partial=True)
    if once:
        notes.append(f"{once} lacks values, so what rests on them is unknown; `assemble` lists them")
    else:
        notes.append("what only a person can state, such as the power, is unknown; --from DIR gives it")
    return replace(bundle, planned=frozenset([ROOT, *bundle.systems, *bundle.curves])), notes


def _built(
    runs: list[Run], layout: BundleLayout, root: Path, options: PolicyOptions
) -> tuple[list[Point], Submission, list[str]]:
    filler = Filler(layout, options)
    contents = layout.contents(points := filler.points(runs))
    remarks = [f"{', '.join(run.path.name for run in some)}: {text}" for text, some in filler.notes.items()]
    return points, with_sources(bundle_of(contents, root), contents), remarks
