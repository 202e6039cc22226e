"""``endpoints-lint policy sweep``."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...engine import PolicyOptions
from ...facts import Submission
from ..batch import run_each, submissions_to_compare
from ..common import Curve, Format, SubmissionPaths, TextOrJson, command, echo, echo_json
from ..levels import TimeLimit

if TYPE_CHECKING:
    from ...queries.proposals.prove.sweep import Range


@command
def policy_sweep(
    key: Annotated[str, typer.Argument(metavar="KEY", help="A number of the catalog, named as for --param.")],
    paths: SubmissionPaths,
    options: PolicyOptions,
    start: Annotated[str, typer.Option("--from", metavar="A", help="The first value.")],
    end: Annotated[str, typer.Option("--to", metavar="B", help="The last value. It may be below A.")],
    curve: Curve = None,
    time_limit: TimeLimit = 60,
    format: Format = TextOrJson.text,
) -> None:
    """Find the value of a catalog entry at which each submission's verdict flips.

    Whole numbers are swept if the entry, A and B are all written as such. Each submission has the time limit.

    \b
    Examples:
      endpoints-lint policy sweep min_points examples --from 5 --to 12
      endpoints-lint policy sweep accuracy_share examples/passing --from 0.99 --to 1.05
    """
    from ...queries.proposals.prove.sweep import range_of
    from ...report.answers.sweep import sweep_json, sweep_lines

    swept = range_of(key, start, end, options)
    found = submissions_to_compare(paths, curve)
    with run_each(partial(_flip, swept, options, curve, time_limit), found) as results:
        flips = list(results)
    if format is TextOrJson.json:
        echo_json(sweep_json(swept, flips))
    else:
        echo(sweep_lines(swept, flips))


def _flip(
    swept: "Range", options: PolicyOptions, curve: str | None, time_limit: float, source: Path | Submission
) -> dict[str, Any]:
    from ...queries.proposals.prove.sweep import sweep
    from ...report.answers.sweep import flip_json

    return flip_json(sweep(source, swept, options, curve if isinstance(source, Path) else None, time_limit))
