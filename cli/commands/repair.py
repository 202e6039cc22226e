"""``endpoints-lint repair``."""

from pathlib import Path
from typing import Annotated

import typer

from ... import queries
from ...engine import PolicyOptions, Selection, check
from ...engine.solve.search import TIME_LIMIT_S
from ...queries import Repair, RepairPlan
from ...queries.repairs.mended_copy import write_mended
from ...report.answers.plans import RepairAnswer
from ...report.phrases import count
from ..inputs import bundle_of_runs, name_what_is_beside
from ..options import Format, RawFlags, TextOrJson, TimeLimit, argument, command, option
from ..printing import fail, say, show


@command
def repair(
    path: Annotated[Path, argument("PATH", "A submission's folder or .tar.gz, or a folder of runs.")],
    options: PolicyOptions,
    selection: Selection,
    raw_flags: RawFlags,
    write: Annotated[Path | None, option("OUT", "Write a mended copy, by a plan that needs no run.")] = None,
    plan: Annotated[int | None, option("N", "The plan for --write, if not the first.", min=1)] = None,
    time_limit: TimeLimit = TIME_LIMIT_S,
    format: Format = TextOrJson.text,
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
    if not (bundle := bundle_of_runs([path], options, raw_flags)):
        name_what_is_beside(path)
    elif write:
        fail(f"--write copies a submission, and {path} holds runs; `assemble` makes one of them")
    found = queries.repair(check(bundle or path, options, selection), time_limit=time_limit)
    if plan and plan > len(found.plans):
        fail(f"--plan {plan}: the search found {count(len(found.plans), 'plan')}")
    show(RepairAnswer(found), format)
    chosen = found.plans[(plan or 1) - 1] if found.plans else None
    is_done = not (chosen.left_to_do if chosen else found.left_to_do)
    if write:
        is_done &= _write(found, chosen, plan, write)
    raise typer.Exit(0 if is_done else 1)


def _write(found: Repair, chosen: RepairPlan | None, asked: int | None, out: Path) -> bool:
    """Return whether the plan holds nothing more to do."""
    name = f"plan {asked or 1}"
    if chosen is None:
        cause = "there is no plan" if found.left_to_do else "it passes as it is"
    elif chosen.needs_run:
        cause = f"{name} needs a run"
    elif chosen.removes_failure and not asked:
        cause = f"{name} removes a failed result. Read its caution, and add --plan 1 if you mean it"
    elif len(theirs := chosen.for_the_submitter) == len(chosen.actions):
        cause = f"only you can do what {name} asks"
    else:
        write_mended(found.report.submission, chosen.changes, out)
        say(f"Wrote the copy that {name} gives to {out}", err=True)
        say(*(f"Still to do there: {action.text}" for action in theirs), err=True)
        return not theirs
    say(f"Nothing was written: {cause}.", err=True)
    return chosen is None and not found.left_to_do
