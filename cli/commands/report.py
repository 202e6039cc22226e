"""``endpoints-lint report``."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine import PolicyOptions, Selection
from ...facts import Submission, find_submissions
from ...report.check.summary import total_line
from ...report.terminal import printable
from ..batch import judge_many, run_batches, submissions_at
from ..common import (
    Curve,
    Gate,
    Ignore,
    Notes,
    Review,
    Select,
    Strict,
    SubmissionPaths,
    command,
    echo,
    note,
    note_unused_by_gate,
    policy_flags,
    split_commas,
)
from ..output import PAGE, STANDARD_OUTPUT, refuse_loss, write_file

if TYPE_CHECKING:
    from ...report.page.part import PagePart

# Repairs take far longer than verdicts, so larger batches would leave a core idle.
_PER_BATCH = 5


@command
def report(
    paths: SubmissionPaths,
    options: PolicyOptions,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", readable=False, help="The page to write, or -.")
    ] = Path("report.html"),
    strict: Strict = False,
    gate: Gate = False,
    review: Review = False,
    select: Select = None,
    ignore: Ignore = None,
    curve: Curve = None,
) -> None:
    """Write one HTML page with verdicts, charts, explanations and repairs.

    The page works offline. A page of several submissions opens with a sortable index, the leads across
    them and a chart for each model, and implies --review. The exit code is the verdict, as for `check`.

    \b
    Examples:
      endpoints-lint report examples/failing -o report.html
      endpoints-lint report examples -o all.html
    """
    from ...queries.review.peers import leads_across
    from ...report.page.html import html_page

    if gate:
        note_unused_by_gate(options)
    refuse_loss(output, [each for path in paths for each in find_submissions(path)], PAGE)
    notes: Notes = {}
    found = submissions_at(paths, curve, notes)
    note(notes.values())
    many = len(found) > 1
    selection = Selection(split_commas(select), split_commas(ignore), curve, gate, strict, review or many)
    with run_batches(partial(_parts, options, selection), found, _PER_BATCH) as results:
        parts = list(results)
    across = leads_across([part.entrant for part in parts], options, selection) if many else [[]]
    write_file(output, html_page(parts, across, notes.values()))
    verdicts = [part.verdict for part in parts]
    said = total_line(verdicts) if many else f"{verdicts[0].word}: {verdicts[0].tally}"
    echo(printable(f"Wrote {output} ({said})"), err=str(output) == STANDARD_OUTPUT)
    raise typer.Exit(0 if all(verdict.passed for verdict in verdicts) else 1)


def _parts(
    options: PolicyOptions, selection: Selection, sources: Sequence[Path | Submission]
) -> list["PagePart"]:
    from ...report.page.part import page_part

    return [page_part(report, policy_flags(options)) for report in judge_many(sources, options, selection)]
