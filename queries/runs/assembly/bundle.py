"""Build a bundle from runs, and judge it."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from os.path import realpath
from pathlib import Path

from ....engine import PolicyOptions, Report, check
from ....engine.load import load_policy
from ....engine.policy.cohorts import COHORT_NAME
from ....facts import SelectionError, Submission, read_submission
from ....facts.sources.disk import file_at
from ....facts.submission import name_of, parent_of
from ....facts.texts import is_text
from ....facts.write.files import write_tree
from ....facts.write.new_folder import new_folder, refuse_taken
from .contents import BundleLayout, Contents, in_memory, reading
from .copies import Copies, planned_copies
from .filling import Filler
from .leaks import Leak, leaks
from .missing import Missing, missing
from .record import RECORD, is_own_bundle, record_bundle, write_copies
from .runs import Point, Run, finished_runs
from .statements import DESCRIPTION, NAMES, POINT, differences, stated_files, statements_in
from .unrecorded import without_old_copies
from .upload import Upload, upload_of


@dataclass(frozen=True)
class Assembly:
    """Nothing is written while anything is ``missing``, or there are ``leaks``.

    ``notes`` gives the runs that each is about, and ``ignored`` what was left out as git ignores it.
    ``upload`` is there once the run folders hold what the official upload needs.
    """

    report: Report
    points: list[Point]
    missing: list[Missing]
    leaks: list[Leak]
    notes: dict[str, list[Path]]
    ignored: list[Path]
    in_runs: Copies = field(default_factory=Copies)
    upload: Upload | None = None

    @property
    def written(self) -> bool:
        return not (self.missing or self.leaks)


def assemble(
    paths: Sequence[Path],
    once: Path,
    out: Path,
    options: PolicyOptions,
    *,
    left_out: Sequence[Path] = (),
    into_runs: bool = False,
) -> Assembly:
    """``once`` holds what only a person can state, and ``out`` becomes the submission's root."""
    runs, passed_over, layout = gathered(paths, once, left_out, options)
    if not (replaces := is_own_bundle(out)):
        _refuse_changed(out)
    _refuse_inside(out, [once / "src", once / "docs", *(run.path for run in runs)])
    for run in (run for run in runs if into_runs and run.folder.unpacked):
        raise SelectionError(f"{run.path} lies in an archive, which --into-runs cannot add to; unpack it")
    runs = without_old_copies(runs, layout, options)
    filler = Filler(layout, options)
    points = filler.points(runs)
    contents = layout.contents(points)
    copies = planned_copies(points, contents)

    notes = filler.notes | _overrides(points, layout) | layout.notes
    if copies.refreshed and not into_runs:
        outdated = "what --into-runs wrote earlier is out of date; give it again before the official upload"
        notes[outdated] = list(dict.fromkeys(copies.refreshed.values()))
    notes |= dict.fromkeys([*passed_over, *_unused(layout, [*paths, out]), *_unsearched(contents)], runs)
    notes |= dict.fromkeys(_left_out(layout, runs), runs)
    said = {
        text: [run.path for run in some] if len(some) < len(points) else [] for text, some in notes.items()
    }
    draft = check(bundle := bundle_of(contents, out), options)
    found = leaks(contents, layout.credentials, draft)
    assembly = Assembly(draft, points, missing(draft, points, layout), found, said, layout.ignored)
    if not assembly.written:
        return assembly
    with new_folder(out, replaces=replaces) as root:
        write_tree(root, bundle.files, bundle.folders)
        record_bundle(root)
    report = check(with_sources(read_submission(out), contents), options)
    if not into_runs:
        return replace(assembly, report=report)
    write_copies(copies.contents)
    upload = upload_of(report, points, copies, filler.obstacles)
    return replace(assembly, report=report, in_runs=copies, upload=upload)


def gathered(
    paths: Sequence[Path], once: Path | None, left_out: Sequence[Path], options: PolicyOptions
) -> tuple[list[Run], list[str], BundleLayout]:
    """Return the runs, notes on what was passed over, and what the runs share."""
    if once and not os.path.isdir(once):  # noqa: PTH112 (Path.is_dir raises where access is denied)
        raise SelectionError(
            f"{once} is not a folder; `endpoints-lint assemble --init DIR` writes one to fill in"
        )
    once = once or Path(os.devnull)  # which holds no file
    with reading(once):
        runs, passed_over = finished_runs(paths, left_out)
        shared = statements_in(files := stated_files(once))
    cohort = str(shared.get(POINT, {}).get("target_cohort"))
    values = load_policy(options, cohort if COHORT_NAME.fullmatch(cohort) else None).values
    for key in values.per_point_declarations:
        if shared.get(POINT, {}).pop(key, None):
            passed_over.append(f"{key} differs from point to point, so the shared one is passed over")
    layout = BundleLayout(once, files, shared, values)
    layout.share([run.folder.on_disk for run in runs])
    return runs, passed_over, layout


def bundle_of(contents: Contents, root: Path) -> Submission:
    named = {target: replace(part.file, name=name_of(target)) for target, part in contents.items()}
    return in_memory(root, named, ["docs"])


def _refuse_changed(out: Path) -> None:
    if os.path.lexists(out / RECORD) and os.path.lexists(out / "results"):
        raise SelectionError(
            f"{out} exists already, and has changed since it was assembled; name a new folder"
        )
    refuse_taken(out)


def _refuse_inside(out: Path, inputs: list[Path]) -> None:
    for folder in inputs:
        if Path(realpath(out)).is_relative_to(realpath(folder)):
            raise SelectionError(f"{out} is inside {folder}, which goes into the bundle; write it elsewhere")


def _overrides(points: list[Point], layout: BundleLayout) -> dict[str, list[Run]]:
    notes = defaultdict(list)
    for point in points:
        for kind in (POINT, DESCRIPTION):
            if keys := ", ".join(differences(layout.shared.get(kind), point.run.own.get(kind))):
                notes[f"the run's own {point.run.files[kind].name} overrides {keys}"].append(point.run)
        if point.scores:
            notes[f"the accuracy run is {point.scores.path}"].append(point.run)
    return notes


def _unused(layout: BundleLayout, named: list[Path]) -> Iterator[str]:
    """Yield a note on each entry of the --from folder that is neither bundled nor named by the user."""
    used = {path.name for path in layout.files.values()} | {"src", "docs"}
    others = (path for path in sorted(layout.once.glob("[!.]*")) if path.name not in used)
    for path in others:
        if not any(Path(realpath(each)).is_relative_to(realpath(path)) for each in named):
            yield f"{path} is not in the bundle; only {', '.join(sorted(NAMES))}, docs/ and src/ are taken"


def _left_out(layout: BundleLayout, runs: list[Run]) -> Iterator[str]:
    """The official builder takes all that it finds in a run's folders, and in those that it is given."""
    for path in dict.fromkeys([*layout.litter, *layout.ignored]):
        if any(path.is_relative_to(run.folder.on_disk) for run in runs):
            yield f"{path} is left out here, but the official builder would take it; move it out of the run"
        elif path in layout.litter:
            yield f"{path} is left out; the official builder would take it, so give that the bundle's folders"


def _unsearched(contents: Contents) -> Iterator[str]:
    if names := [target for target, part in contents.items() if not is_text(part.file)]:
        listed = ", ".join(names[:5]) + (f" and {len(names) - 5:,} more" if len(names) > 5 else "")
        yield f"a credential can go unseen in a file that is not text: {listed}"


def with_sources(bundle: Submission, contents: Contents) -> Submission:
    """Tie each file to those that it was made from. A point's two files share some of their statements."""
    sources = {target: list(part.sources) for target, part in contents.items()}
    for target in (target for target in contents if name_of(target) in NAMES):
        others = (f"{parent_of(target)}/{name}" for name in sorted(NAMES - {name_of(target)}))
        sources[target] += [path for other in others if other in contents for path in contents[other].sources]
    files = {path: file_at(path) for paths in sources.values() for path in paths}
    return replace(bundle, sources={at: {str(p): files[p] for p in paths} for at, paths in sources.items()})
