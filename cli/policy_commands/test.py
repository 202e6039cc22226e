"""``endpoints-lint policy test``."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine import PolicyOptions
from ..common import Format, TextOrJson, command, echo, echo_json
from ..policy_arguments import Policies

if TYPE_CHECKING:
    from ...queries.proposals.cases import CaseResult


@command
def policy_test(
    options: PolicyOptions,
    names: Policies = None,
    case: Annotated[str, typer.Option("--case", "-k", metavar="TEXT", help="Only cases so named.")] = "",
    format: Format = TextOrJson.text,
) -> None:
    """Run a policy's cases, and explain each that fails.

    \b
    Example:
      endpoints-lint policy test steady-state-required
    """
    from ...queries.proposals.workbench import chosen_folders, run_cases
    from ...report.answers.policy import failure_lines, run_json, run_lines

    runs = [run_cases(folder, options, case) for folder in chosen_folders(names or (), options)]
    passed = not any(run.failures for run in runs)
    if format is TextOrJson.json:
        echo_json({"passed": passed, "policies": [run_json(run) for run in runs]})
    else:
        for run in runs:
            for failure in run.failures:
                echo([*failure_lines(failure), "", *_explanations(failure)])
            echo(run_lines(run))
    raise typer.Exit(0 if passed else 1)


def _explanations(result: "CaseResult") -> Iterator[str]:
    from ...explain.graph import outcomes_graph
    from ...queries.proposals.cases import outcomes_behind
    from ...report.answers.proof import proof_text

    if outcomes := outcomes_behind(result):
        yield from (proof_text(outcomes_graph(result.report, outcomes)), "")
