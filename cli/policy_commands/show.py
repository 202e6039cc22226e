"""``endpoints-lint policy show``."""

from dataclasses import replace
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST, find_folder
from ..common import Format, TextOrJson, command, echo, echo_json


@command
def policy_show(
    options: PolicyOptions,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[DIR_OR_NAME]...", help="Cohorts or proposals to apply.")
    ] = None,
    changes: Annotated[bool, typer.Option("--changes", help="Leave out the values that stay.")] = False,
    format: Format = TextOrJson.text,
) -> None:
    """Show the policy in effect, and where each value came from.

    \b
    Examples:
      endpoints-lint policy show
      endpoints-lint policy show steady-state-6-passes --param min_points=8 --changes
    """
    from ...queries.proposals.provenance import settings
    from ...report.answers.policy import policy_json, policy_lines

    cohorts = [folder.name for folder in map(find_folder, names or ()) if folder.is_cohort]
    options = replace(options, policies=(*options.policies, *(names or ())))
    policy = load_policy(options, max(cohorts, default=LATEST))
    if format is TextOrJson.json:
        kept = (each for each in settings(policy) if not changes or each.origin != policy.folders[0].name)
        echo_json(policy_json(policy, list(kept)))
    else:
        echo(policy_lines(policy, list(settings(policy)), changes))
