"""``endpoints-lint policy predicates``."""

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST
from ..common import command, echo


@command
def policy_predicates(options: PolicyOptions) -> None:
    """List the predicates that rules may use, as Markdown.

    \b
    Example:
      endpoints-lint policy predicates --policy pr-532
    """
    from ...queries.proposals.predicates import predicates
    from ...report.answers.predicates import predicates_markdown

    policy = load_policy(options, LATEST)
    echo(predicates_markdown(list(predicates(policy)), policy.cohort))
