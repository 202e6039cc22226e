"""What ``assemble`` prints."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...engine import PolicyOptions
from ...facts.submission import name_of, parent_of, short_name
from ...queries.runs.assembly.bundle import Assembly
from ...queries.runs.assembly.leaks import RULE, Leak
from ...queries.runs.assembly.missing import Missing
from ...queries.runs.assembly.upload import SCENARIO, Upload
from ..blocks import Answer, Blocks, Items, Line, Span, Table, bold, dim, spaced
from ..check.as_json import report_json
from ..check.text import report_blocks
from ..flags import policy_flags, spelled
from ..phrases import count, listed

if TYPE_CHECKING:
    from ...queries.forms.known_values import KnownValues

_IGNORED_NAMED = 10


@dataclass
class TemplatesAnswer(Answer):
    folder: Path
    written: list[Path]
    known: "KnownValues"
    runs: list[Path]
    left_out: list[Path]
    options: PolicyOptions

    def json(self) -> dict[str, Any]:
        return {"written": self.written, "notes": self.known.notes}

    def blocks(self) -> Blocks:
        yield from (f"Wrote {path}" for path in self.written)
        yield from (f"note: {text}" for text in self.known.notes)
        runs = (shlex.join(map(str, self.runs)) or "RUN...") + spelled({"--leave-out": self.left_out})
        copies = " --into-runs" * all(run.is_dir() for run in self.runs)  # an archive takes no files
        flags = f"{spelled({'--from': [self.folder]})} -o submission{copies}{policy_flags(self.options)}"
        yield f"Fill in what is blank, then: endpoints-lint assemble {runs}{flags}"


@dataclass
class AssemblyAnswer(Answer):
    assembly: Assembly

    @property
    def passed(self) -> bool:
        upload = self.assembly.upload
        return self.assembly.written and self.assembly.report.passed and not (upload and upload.obstacles)

    def json(self) -> dict[str, Any]:
        assembly = self.assembly
        built = {
            "written": assembly.written,
            "points": {point.folder: [run.path for run in point.runs] for point in assembly.points},
            "missing": [vars(each) for each in assembly.missing],
            "notes": [{"text": text, "runs": runs} for text, runs in assembly.notes.items()],
            "credentials": [vars(each) for each in assembly.leaks],
            "ignored": assembly.ignored,
            "added_to_runs": assembly.in_runs.added,
            "refreshed_in_runs": list(assembly.in_runs.refreshed),
            "differing_in_runs": list(assembly.in_runs.differing),
            "upload": assembly.upload and vars(assembly.upload),
        }
        return report_json(assembly.report) | {"passed": self.passed, "assembly": built}

    def blocks(self) -> Blocks:
        assembly = self.assembly
        if assembly.written:
            yield from (*_written(assembly), "", *spaced(_notes(assembly)))
            yield from report_blocks(assembly.report)
            yield from _upload(assembly.upload) if assembly.upload else ()
            return
        yield from _notes(assembly)
        if assembly.missing:
            yield from _missing(assembly)
        if assembly.leaks:
            yield from _leaks(assembly.leaks)


def _upload(upload: Upload) -> Blocks:
    if upload.obstacles:
        yield from ("", Span("The upload sends the run folders, and would fail as they are:", "error"))
        yield Items(upload.obstacles)
    elif upload.commands:
        yield from ("", bold("To upload, run these. Each `runs create` prints an ID for the last command."))
        yield Items(upload.commands)
        if SCENARIO in upload.commands[-1].split():
            yield f"{SCENARIO} is cop if the client ran on your premises, and con if it ran over a network."


def _leaks(leaks: list[Leak]) -> Blocks:
    yield Span(
        "Nothing was written, as a bundle is published and these lines look like credentials:", "error"
    )
    yield Items(f"{each.file}:{each.line}: {each.kind}" for each in leaks)
    yield "Take each one out, or list its file in a .gitignore if it lies in src/ or docs/."
    record = json.dumps({"rule": RULE, "at": leaks[0].at, "reason": "WHY"}, ensure_ascii=False)
    yield "If one is a false alarm, acknowledge its file, here or in a file for --declarations:"
    yield f"  --declare {shlex.quote(f'acknowledged={record}')}"


def _missing(assembly: Assembly) -> Blocks:
    yield Span("Nothing was written, as no run records these and nobody has stated them:", "error")
    for file, same in groupby(assembly.missing, lambda each: each.file):
        yield bold(str(file))
        yield Items(map(_asked, same))
    yield "Add them there, or in a run's own folder for that point alone. `endpoints-lint rule ID` says more."


def _asked(missing: Missing) -> Line:
    name = missing.key or ("it is not there" if missing.rule else "it is empty")
    choices = f"One of: {', '.join(missing.choices)}" if missing.choices else None
    about = " ".join(filter(None, (missing.about, choices)))
    why = missing.rule or missing.when or "expected"
    return f"{name}{_for_runs(missing.runs)} ", dim(f"({why})"), f": {about}" if about else ""


def _written(assembly: Assembly) -> Blocks:
    report = assembly.report
    yield f"Wrote {count(len(assembly.points), 'point')} to {report.submission_path}"
    for curve, points in groupby(assembly.points, lambda point: parent_of(point.folder)):
        rows = []
        for point in points:
            stated = report.submission.data(f"{point.folder}/point.yaml")
            marks = ["accuracy"] if (point.folder,) in report.model.accuracy_run else []
            if (offline := stated.get("offline") or "none") != "none":
                marks.append(f"Offline, {offline}")
            label = str(stated.get("region") or "-")
            region = report.model.policy.words.get(label, label)
            rows.append([name_of(point.folder), str(point.run.path), region, "; ".join(marks)])
        yield from ("", bold(short_name(curve)), Table(["point", "run", "region", "with"], rows))


def _notes(assembly: Assembly) -> Iterator[str]:
    yield from (f"note: {text}{_for_runs(runs)}" for text, runs in assembly.notes.items())
    if ignored := assembly.ignored:
        hint = " (-f json lists them)" if len(ignored) > _IGNORED_NAMED else ""
        yield f"note: left out, as git ignores it: {listed(ignored, _IGNORED_NAMED)}{hint}"
    copies = assembly.in_runs
    for path in copies.differing:
        yield f"note: {path} was kept, but is not the bundle's, which must take its place for the upload"
    if assembly.written and not assembly.upload:
        yield "note: the official upload sends the run folders, not this bundle; --into-runs makes them ready"
    if copies.added:
        yield f"Added {count(len(copies.added), 'file')} to the run folders."
    if copies.refreshed:
        yield f"Refreshed {count(len(copies.refreshed), 'file')} that --into-runs had written before."


def _for_runs(runs: list[Path]) -> str:
    return f", for {listed(runs)}" if runs else ""
