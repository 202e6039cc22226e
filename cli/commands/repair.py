"""``endpoints-lint repair``."""

from pathlib import Path
from typing import Annotated

import typer

from ... import queries
from ...engine import PolicyOptions, Selection, check
from ...engine.solve.search import TIME_LIMIT_S
from ...queries import Repair, RepairPlan
from ...queries.repairs.mended_copy import write_mended
from ...report.answers.plans import repair_json, repair_lines
from ...report.terminal import count, printable
from ..batch import name_what_is_beside
from ..common import (
    Curve,
    Format,
    Gate,
    Ignore,
    Select,
    Strict,
    SubmissionPath,
    TextOrJson,
    command,
    echo,
    echo_json,
    fail,
    note_unused_by_gate,
    split_commas,
)
from ..levels import TimeLimit


@command
def repair(
    path: SubmissionPath,
    options: PolicyOptions,
    write: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write a mended copy, by a plan that needs no run.")
    ] = None,
    plan: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The plan for --write, if not the first.")
    ] = None,
    time_limit: TimeLimit = TIME_LIMIT_S,
    format: Format = TextOrJson.text,
    strict: Strict = False,
    gate: Gate = False,
    select: Select = None,
    ignore: Ignore = None,
    curve: Curve = None,
) -> None:
    """Find the cheapest ways to make a failing submission pass.

    Exits with 0 if it passes or a plan mends every error, and with 1 if errors are left to do by hand, or
    --write could not do all of the plan.

    \b
    Examples:
      endpoints-lint repair examples/failing
      endpoints-lint repair examples/failing --format json
    """
    if plan and not write:
        fail("--plan chooses the plan for --write")
    if gate:
        note_unused_by_gate(options)
    name_what_is_beside(path)
    report = check(path, options, Selection(split_commas(select), split_commas(ignore), curve, gate, strict))
    found = queries.repair(report, time_limit=time_limit)
    if plan and plan > len(found.plans):
        fail(f"--plan {plan}: the search found {count(len(found.plans), 'plan')}")
    if format is TextOrJson.json:
        echo_json(repair_json(found))
    else:
        echo(repair_lines(found))
    chosen = found.plans[(plan or 1) - 1] if found.plans else None
    is_done = not (chosen.left_to_do if chosen else found.left_to_do)
    if write:
        is_done &= _write(found, chosen, plan, write)
    raise typer.Exit(0 if is_done else 1)


def _write(found: Repair, chosen: RepairPlan | None, asked: int | None, out: Path) -> bool:
    """Returns whether the plan holds nothing more to do."""
    name = f"plan {asked or 1}"
    if chosen is None:
        return _refused(
            "there is no plan" if found.left_to_do else "it passes as it is", not found.left_to_do
        )
    if chosen.needs_run:
        return _refused(f"{name} needs a run")
    if chosen.removes_failure and not asked:
        return _refused(f"{name} removes a failed result. Read its caution, and add --plan 1 if you mean it")
    theirs = chosen.for_the_submitter
    if len(theirs) == len(chosen.actions):
        return _refused(f"only you can do what {name} asks")
    write_mended(found.report.submission, chosen.changes, out)
    echo(printable(f"Wrote the copy that {name} gives to {out}"), err=True)
    for action in theirs:
        echo(printable(f"Still to do there: {action.text}"), err=True)
    return not theirs


def _refused(cause: str, is_done: bool = False) -> bool:
    echo(f"Nothing was written: {cause}.", err=True)
    return is_done
