"""What ``assemble`` prints before the verdict on its bundle."""

import json
import shlex
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from ...facts.submission import name_of, parent_of, short_name
from ...queries.runs.assembly.bundle import Assembly
from ...queries.runs.assembly.leaks import RULE, Leak
from ..terminal import count, paint, printable, table

_LISTED = 10


def assembly_json(assembly: Assembly) -> dict[str, Any]:
    return {
        "written": assembly.written,
        "points": {point.folder: [run.path for run in point.runs] for point in assembly.points},
        "missing": [vars(each) for each in assembly.missing],
        "notes": [{"text": text, "runs": runs} for text, runs in assembly.notes.items()],
        "credentials": [vars(each) for each in assembly.leaks],
        "ignored": assembly.ignored,
        "added_to_runs": assembly.in_runs.added,
        "refreshed_in_runs": list(assembly.in_runs.refreshed),
        "differing_in_runs": assembly.in_runs.differing,
    }


def unwritten_lines(assembly: Assembly) -> Iterator[str]:
    yield from _note_lines(assembly)
    if assembly.missing:
        yield from _missing_lines(assembly)
    if assembly.leaks:
        yield from _leak_lines(assembly.leaks)


def _leak_lines(leaks: list[Leak]) -> Iterator[str]:
    yield paint(
        "Nothing was written, as a bundle is published and these lines look like credentials:", "error"
    )
    yield from (printable(f"  {each.file}:{each.line}: {each.kind}") for each in leaks)
    yield "Take each one out, or list its file in a .gitignore if it lies in src/ or docs/."
    record = json.dumps({"rule": RULE, "at": leaks[0].at, "reason": "WHY"}, ensure_ascii=False)
    yield "If one is a false alarm, acknowledge its file, here or in a file for --declarations:"
    yield printable(f"  --declare {shlex.quote(f'acknowledged={record}')}")


def _missing_lines(assembly: Assembly) -> Iterator[str]:
    yield paint("Nothing was written, as no run records these and nobody has stated them:", "error")
    for file, same in groupby(assembly.missing, lambda each: each.file):
        yield paint(str(file), "bold")
        for each in same:
            text = f"  {each.key or 'it is not there'}{_at(each.runs)}"
            yield f"{printable(text)} {paint(f'({each.rule})', 'dim')}"
    yield "Add them there, or in a run's own folder for that point alone. `endpoints-lint rule ID` says more."


def written_lines(assembly: Assembly) -> Iterator[str]:
    report = assembly.report
    yield printable(f"Wrote {count(len(assembly.points), 'point')} to {report.submission_path}")
    scored = {point for (point,) in report.model.accuracy_run}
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
    if notes := list(_note_lines(assembly)):
        yield from (*notes, "")


def _note_lines(assembly: Assembly) -> Iterator[str]:
    for text, runs in assembly.notes.items():
        yield printable(f"note: {text}{_at(runs)}")
    if ignored := assembly.ignored:
        more = f" and {len(ignored) - _LISTED:,} more (-f json lists them)" if len(ignored) > _LISTED else ""
        yield printable(f"note: left out, as git ignores it: {', '.join(map(str, ignored[:_LISTED]))}{more}")
    copies = assembly.in_runs
    for path in copies.differing:
        yield printable(
            f"note: {path} was kept, but is not the bundle's; copy that over it before the upload"
        )
    if copies.added:
        yield f"Added {count(len(copies.added), 'file')} to the run folders."
    if copies.refreshed:
        yield f"Refreshed {count(len(copies.refreshed), 'file')} that --into-runs had written before."


def _at(runs: list[Path]) -> str:
    return f", for {', '.join(map(str, runs))}" if runs else ""
