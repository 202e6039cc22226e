"""``endpoints-lint policy diff``."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...facts.write.files import destination, replace_file, writing
from ...report.terminal import count, printable
from ..common import Format, TextOrJson, command, echo, echo_json, fail, policy_flags
from ..levels import TimeLimit


@command
def policy_diff(
    first: Annotated[str, typer.Argument(metavar="A", help="A cohort or a proposal, by folder or name.")],
    second: Annotated[str, typer.Argument(metavar="B", help="The one to compare with it.")],
    options: PolicyOptions,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the witnesses to a new file, as cases for B.")
    ] = None,
    time_limit: TimeLimit = 60,
    format: Format = TextOrJson.text,
) -> None:
    """Show what changes from A to B, and find curves that pass under one and fail under the other.

    --policy, --param and --reading apply to both.

    \b
    Examples:
      endpoints-lint policy diff 2026-10-C1 agentic-offline-required
      endpoints-lint policy diff 2026-10-C1 steady-state-6-passes --save witnesses.yaml
    """
    from ...queries.proposals.diff.comparison import compare
    from ...report.answers.diff import cases_text, diff_json, diff_lines

    if save and os.path.lexists(destination(save)):
        fail(f"{save} exists already; name a new file")
    comparison = compare(first, second, options, time_limit)
    flags = {side: policy_flags(side.options) for side in comparison.sides}
    if format is TextOrJson.json:
        echo_json(diff_json(comparison, flags))
    else:
        echo(diff_lines(comparison, flags))
    if save and not comparison.witnesses:
        echo("Nothing was written: there is no witness.", err=True)
    elif save:
        with writing(save):
            save.parent.mkdir(parents=True, exist_ok=True)
            replace_file(save, cases_text(comparison).encode())
        echo(printable(f"Wrote {count(len(comparison.witnesses), 'case')} to {save}"), err=True)
