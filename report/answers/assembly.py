"""What ``assemble`` prints before the verdict on its bundle."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from ...facts.submission import name_of, parent_of, short_name
from ...queries.assembly.bundle import Assembly
from ..terminal import count, paint, printable, table


def assembly_json(assembly: Assembly) -> dict[str, Any]:
    return {
        "written": not assembly.missing,
        "points": {point.folder: [run.path for run in point.runs] for point in assembly.points},
        "missing": [vars(each) for each in assembly.missing],
        "notes": [{"text": text, "runs": runs} for text, runs in assembly.notes.items()],
        "added_to_runs": assembly.added_to_runs,
        "differing_in_runs": assembly.differing_in_runs,
    }


def missing_lines(assembly: Assembly) -> Iterator[str]:
    yield paint("Nothing was written, as no run records these and nobody has stated them:", "error")
    for file, same in groupby(assembly.missing, lambda each: each.file):
        yield paint(str(file), "bold")
        for each in same:
            text = f"  {each.key or 'it is not there'}{_at(each.runs)}"
            yield f"{printable(text)} {paint(f'({each.rule})', 'dim')}"
    yield from _note_lines(assembly)
    yield "Add them there, or in a run's own folder for that point alone. `endpoints-lint rule ID` says more."


def written_lines(assembly: Assembly) -> Iterator[str]:
    report = assembly.report
    yield printable(f"Wrote {count(len(assembly.points), 'point')} to {report.submission_path}")
    scored = {point for (point,) in report.model.rows("accuracy_run", 1)}
    for curve, points in groupby(assembly.points, lambda point: parent_of(point.folder)):
        rows = []
        for point in points:
            stated = report.submission.data(f"{point.folder}/point.yaml")
            offline = str(stated.get("offline") or "none")
            marks = ["accuracy"] * (point.folder in scored) + [f"Offline, {offline}"] * (offline != "none")
            region = str(stated.get("region") or "-")
            rows.append([name_of(point.folder), str(point.run.path), region, "; ".join(marks)])
        yield from ("", paint(short_name(curve), "bold"), *table(["point", "run", "region", "with"], rows))
    yield ""
    yield from _note_lines(assembly)
    if assembly.added_to_runs:
        yield f"Added {count(len(assembly.added_to_runs), 'file')} to the run folders."
    for path in assembly.differing_in_runs:
        yield printable(
            f"note: {path} was kept, but is not the bundle's; copy that over it before the upload"
        )
    if assembly.notes or assembly.added_to_runs or assembly.differing_in_runs:
        yield ""


def _note_lines(assembly: Assembly) -> Iterator[str]:
    for text, runs in assembly.notes.items():
        yield printable(f"note: {text}{_at(runs)}")


def _at(runs: list[Path]) -> str:
    return f", for {', '.join(map(str, runs))}" if runs else ""
