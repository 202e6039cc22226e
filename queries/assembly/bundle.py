"""Build a bundle from runs, and judge it."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...engine import PolicyOptions, Report, check
from ...engine.load import load_policy
from ...engine.policy.cohorts import COHORT_NAME
from ...facts import SelectionError, Submission, edits
from ...facts.kinds import KINDS
from ...facts.submission import ROOT, File, name_of, parent_of
from ..edit.new_folder import new_folder, refuse_taken
from .contents import Contents, Layout, read
from .filling import Filler
from .runs import Point, Run, points_of, runs_at
from .secrets import Credentials
from .statements import DESCRIPTION, POINT, POWER, differences, statements_in

_STATED = {KINDS[kind].file_name for kind in (POINT, DESCRIPTION, POWER)}


@dataclass(frozen=True)
class Missing:
    """What nobody has stated. With no ``key``, it is the file. With no ``runs``, all of them lack it."""

    file: Path
    key: str | None
    rule: str
    runs: list[Path]


@dataclass(frozen=True)
class Assembly:
    """Nothing is written while anything is ``missing``. ``notes`` gives the runs that each is about."""

    report: Report
    points: list[Point]
    missing: list[Missing]
    notes: dict[str, list[Path]]
    added_to_runs: list[Path] = field(default_factory=list)
    differing_in_runs: list[Path] = field(default_factory=list)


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
    if not once.is_dir():
        raise SelectionError(
            f"{once} is no folder; `endpoints-lint assemble --init DIR` writes one to fill in"
        )
    runs = runs_at(paths, left_out)
    refuse_taken(out)
    _refuse_inside(out, [once / "src", once / "docs", *(run.path for run in runs)])
    shared = statements_in(once)
    cohort = str(shared.get(POINT, {}).get("target_cohort"))
    catalog = load_policy(options, cohort if COHORT_NAME.fullmatch(cohort) else None).catalog
    unshared = [
        key for key in catalog["per_point_declarations"].value if shared.get(POINT, {}).pop(key, None)
    ]
    layout = Layout(once, shared, catalog)
    layout.share([run.path for run in runs])
    filler = Filler(shared, options, layout.draft)
    # A run's folder in the bundle follows from its values, so at first each stands in a curve of its own.
    filler.fill([Point(f"results/{n}/alone/r1", run) for n, run in enumerate(runs)], assembled=False)
    points = points_of(runs, shared)
    filler.fill(points, assembled=True)

    notes = {f"{key} differs from point to point, so the shared one is passed over": runs for key in unshared}
    notes |= filler.notes | _overrides(points, layout)
    contents, cleaned = _without_credentials(layout.contents(points), runs)
    notes |= {f"a config's credential was taken out of {name}": [] for name in cleaned}
    said = {
        text: [run.path for run in some] if len(some) < len(points) else [] for text, some in notes.items()
    }
    draft = check(_in_memory(contents, out), options)
    if missing := list(_missing(draft, points, once)):
        return Assembly(draft, points, missing, said)
    with new_folder(out) as root:
        _write(contents, root)
    assembly = Assembly(check(out, options), points, [], said)
    return _into_runs(assembly, contents) if into_runs else assembly


def _refuse_inside(out: Path, inputs: list[Path]) -> None:
    for folder in inputs:
        if out.resolve().is_relative_to(folder.resolve()):
            raise SelectionError(f"{out} is inside {folder}, which goes into the bundle; write it elsewhere")


def _overrides(points: list[Point], layout: Layout) -> dict[str, list[Run]]:
    """Else an edit to the shared files would be lost in silence, once --into-runs has put copies there."""
    notes = defaultdict(list)
    for point in points:
        for kind in (POINT, DESCRIPTION):
            if keys := ", ".join(differences(layout.shared.get(kind), point.run.own.get(kind))):
                notes[f"the run's own {KINDS[kind].file_name} overrides {keys}"].append(point.run)
        if point.scores:
            notes[f"the accuracy run is {point.scores.path}"].append(point.run)
    return notes


def _without_credentials(contents: Contents, runs: list[Run]) -> tuple[Contents, list[str]]:
    """Also gives the names of the files that changed."""
    configs = [run.folder.paths["config"] for run in runs]
    credentials = Credentials({path: read(path) for path in configs})
    changed: Contents = {}
    for target, content in contents.items():
        before = read(content)
        if (after := credentials.out_of(content if isinstance(content, Path) else None, before)) != before:
            changed[target] = after
    names = (name_of(path) if path.startswith("results/") else path for path in changed)
    return contents | changed, list(dict.fromkeys(names))


def _in_memory(contents: Contents, out: Path) -> Submission:
    submission = edits.add_folder(Submission(out, frozenset([ROOT])), "docs")
    for folder in {parent_of(target) for target in contents}:
        submission = edits.add_folder(submission, folder)
    sizes = {t: c.stat().st_size if isinstance(c, Path) else len(c) for t, c in contents.items()}
    files = {t: File(name_of(t), sizes[t], partial(read, content)) for t, content in contents.items()}
    return replace(submission, files=files)


def _missing(report: Report, points: list[Point], once: Path) -> Iterator[Missing]:
    """The errors whose place is a key or a file that a person has to supply, and that is not there."""
    submission = report.submission
    runs = {point.folder: point.run.path for point in points}
    lacking: dict[tuple[str, str | None], dict[Path | None, str]] = defaultdict(dict)
    for error in report.errors:
        name, there = name_of(error.file), error.file in {*submission.files, *submission.folders}
        if name in _STATED and (error.field or not there):
            value = edits.field_at(submission.data(error.file), error.field) if error.field else None
            if value in (None, ""):
                lacking[name, error.field].setdefault(runs.get(parent_of(error.file)), error.rule)
        elif not there and not error.file.startswith("results"):
            lacking[error.file, None][None] = error.rule
    for (name, key), rules in sorted(lacking.items(), key=str):
        if name == KINDS[DESCRIPTION].file_name and (KINDS[POINT].file_name, key) in lacking:
            continue  # stating it there is enough
        stated = (edits.field_at(submission.data(f"{folder}/{name}"), key or "") for folder in runs)
        some = [run for run in rules if run] if any(value not in (None, "") for value in stated) else []
        yield Missing(once / name, key, next(iter(rules.values())), some)


def _write(contents: Contents, root: Path) -> None:
    (root / "docs").mkdir()
    for target, content in contents.items():
        (root / target).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copy(content, root / target)
        else:
            (root / target).write_bytes(content)


def _into_runs(assembly: Assembly, contents: Contents) -> Assembly:
    """All of the files are added, or none."""
    added, differing = list[Path](), []
    try:
        for point in assembly.points:
            for name in (KINDS[POINT].file_name, KINDS[DESCRIPTION].file_name):
                content = read(contents[f"{point.folder}/{name}"])
                for target in (run.path / name for run in point.runs):
                    if target.exists():
                        differing += [target] if read(target) != content else []
                        continue
                    with target.open("xb") as file:
                        added.append(target)
                        file.write(content)
    except OSError as error:
        for path in added:
            path.unlink()
        cause = f"{target} cannot be written: {str(error.strerror).lower()}"
        raise SelectionError(f"{cause}. The bundle is complete, and no run folder was changed") from error
    return replace(assembly, added_to_runs=added, differing_in_runs=differing)
