"""``endpoints-lint report``."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions, Selection
from ...facts import Submission, find_submissions
from ...queries.review.peers import leads_across
from ...report.check.summary import total_line
from ...report.page.html import html_page
from ...report.page.part import PagePart, page_part
from ..batch import judge_many, run_batches
from ..inputs import bundle_of_runs, submissions_at
from ..options import RawFlags, Review, SubmissionPaths, command
from ..output import PAGE, STANDARD_OUTPUT, refuse_loss, write_file
from ..printing import Notes, note, say

# Repairs take far longer than verdicts, so larger batches would leave a core idle.
_PER_BATCH = 5


@command
def report(
    paths: SubmissionPaths,
    options: PolicyOptions,
    selection: Selection,
    raw_flags: RawFlags,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", readable=False, help="The page to write, or -.")
    ] = Path("report.html"),
    review: Review = False,
) -> None:
    """Write one HTML page with verdicts, charts, explanations and repairs.

    The page works offline. A page of several submissions opens with a sortable index, the leads across
    them and a chart for each model, and implies --review. The exit code is the verdict, as for `check`.
    Runs are taken as the bundle that they would make.

    \b
    Examples:
      endpoints-lint report examples/failing -o report.html
      endpoints-lint report examples -o all.html
    """
    refuse_loss(output, [each for path in paths for each in find_submissions(path)], PAGE)
    notes: Notes = {}
    bundle = bundle_of_runs(paths, options, raw_flags)
    found = [] if bundle else submissions_at(paths, selection.curve, notes)
    note(notes.values())
    many = len(found) > 1
    selection = replace(selection, review=review or many)
    with run_batches(partial(_parts, options, selection), found, _PER_BATCH) as results:
        parts = _parts(options, selection, [bundle]) if bundle else list(results)
    if many:
        across = leads_across([part.entrant for part in parts], options, selection)
        parts = [replace(part, across=leads) for part, leads in zip(parts, across, strict=True)]
    write_file(output, html_page(parts, notes.values()))
    verdicts = [part.verdict for part in parts]
    outcome = total_line(verdicts) if many else f"{verdicts[0].word}: {verdicts[0].tally}"
    say(f"Wrote {output} ({outcome})", err=str(output) == STANDARD_OUTPUT)
    raise typer.Exit(0 if all(verdict.passed for verdict in verdicts) else 1)


def _parts(
    options: PolicyOptions, selection: Selection, sources: Sequence[Path | Submission]
) -> list[PagePart]:
    return list(map(page_part, judge_many(sources, options, selection)))
