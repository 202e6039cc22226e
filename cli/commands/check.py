"""``endpoints-lint check``."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from ...engine import PolicyOptions, Selection
from ...facts import Submission
from ...report.check.summary import Verdict
from ..batch import judge_many, run_batches, with_causes
from ..formats import WRITERS, Writer
from ..inputs import sort_paths, submissions_at
from ..options import FORMAT, Review, RunFlags, argument, command
from ..printing import Notes, fail

CheckFormat = StrEnum("CheckFormat", "text json jsonl sarif github markdown")


@command
def check(
    paths: Annotated[
        list[Path],
        argument("PATH...", "Submissions (folders or .tar.gz), configs, runs, or folders above them."),
    ],
    options: PolicyOptions,
    selection: Selection,
    run_flags: RunFlags,
    format: Annotated[CheckFormat, FORMAT] = CheckFormat.text,
    review: Review = False,
    readings: Annotated[
        bool, typer.Option("--readings", help="Say which outcomes depend on how an ambiguous rule is read.")
    ] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Print errors and the verdict only.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Print every outcome.")] = False,
    causes: Annotated[
        bool, typer.Option("--causes", help="Look for causes with --quiet or several submissions too.")
    ] = False,
) -> None:
    """Say whether submissions pass, or configs and runs can count, and what to fix.

    \b
    Examples:
      endpoints-lint check examples/passing
      endpoints-lint check --gate --format json examples/failing
      endpoints-lint check --quiet examples
    """
    gate, curve = selection.gate, selection.curve
    if readings and gate:
        fail("--readings: the official checker has one reading, so leave out --gate")
    if readings and format in (CheckFormat.sarif, CheckFormat.markdown):
        fail(f"--readings has no {format} form; use text or json")
    if gate and str(run_flags):
        fail(f"--gate judges submissions only, so leave out {str(run_flags).split()[0]}")
    notes: Notes = {}
    paths, stand_ins = (
        (paths, []) if gate else sort_paths(paths, options, run_flags, notes, whole=bool(curve))
    )
    if curve and stand_ins:
        fail("--curve picks from a submission; of configs and runs, name those that you mean")
    found = submissions_at(paths, curve, notes)
    # What is passed over below one path may be named by another.
    taken = {os.path.realpath(path) for path in chain(map(str, found), *(each.paths for each in stand_ins))}
    notes = {path: text for path, text in notes.items() if os.path.realpath(path) not in taken}
    many = len(found) + len(stand_ins) > 1
    writer = WRITERS[format](int(verbose) - int(quiet), many, readings, notes)
    writer.begin()
    judged = partial(_judge, options, replace(selection, review=review), causes or not (quiet or many))
    early = chain.from_iterable(
        judged(replace(writer, flags=each.flags), [each.submission]) for each in stand_ins
    )
    verdicts, kept = [], []
    with run_batches(partial(judged, writer), found) as results:
        for verdict, rendered in chain(early, results):
            verdicts.append(verdict)
            kept.append(writer.each(rendered))
    writer.end(verdicts, kept)
    raise typer.Exit(0 if all(verdict.passed for verdict in verdicts) else 1)


def _judge(
    options: PolicyOptions,
    selection: Selection,
    find_causes: bool,
    writer: Writer,
    sources: Sequence[Path | Submission],
) -> Iterator[tuple[Verdict, Any]]:
    for judged in judge_many(sources, options, selection):
        shown = not (judged.passed and writer.hides_passes)
        report, causes = with_causes(judged) if shown and (find_causes or judged.passed) else (judged, None)
        yield Verdict.of(report, shown), writer.render(report, causes) if shown else ""
