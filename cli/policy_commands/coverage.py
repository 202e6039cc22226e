"""``endpoints-lint policy coverage``."""

from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST, find_folder
from ...report.terminal import paint
from ..common import TextJsonOrMarkdown, command, echo, echo_json


@command
def policy_coverage(
    options: PolicyOptions,
    name: Annotated[
        str | None, typer.Argument(metavar="[POLICY]", help="A cohort or a proposal; else the newest cohort.")
    ] = None,
    format: Annotated[
        TextJsonOrMarkdown, typer.Option("--format", "-f", help="Output format.")
    ] = TextJsonOrMarkdown.text,
) -> None:
    """List each section of the Rules that requires something, and what enforces it.

    \b
    Examples:
      endpoints-lint policy coverage
      endpoints-lint policy coverage pr-532 --format markdown
    """
    from ...queries.proposals.coverage import coverage
    from ...queries.proposals.workbench import options_with
    from ...report.answers.coverage import clause_json, clause_lines, coverage_markdown, total

    policy = load_policy(options_with(find_folder(name), options, as_of_it=True) if name else options, LATEST)
    clauses = coverage(policy)
    if format is TextJsonOrMarkdown.json:
        echo_json({"policy": policy.summary(), "clauses": list(map(clause_json, clauses))})
    elif format is TextJsonOrMarkdown.markdown:
        echo(coverage_markdown(clauses))
    else:
        echo([*clause_lines(clauses), "", paint(total(clauses), "bold")])
