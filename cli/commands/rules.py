"""``endpoints-lint rules``."""

from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST
from ...queries.proposals.manual import Manuals
from ...report.answers.manual import rule_json, rule_table, rules_markdown
from ..common import TextJsonOrMarkdown, command, echo, echo_json


@command
def rules(
    options: PolicyOptions,
    format: Annotated[
        TextJsonOrMarkdown, typer.Option("--format", "-f", help="Markdown gives every rule's manual.")
    ] = TextJsonOrMarkdown.text,
) -> None:
    """List the rules of the policy.

    \b
    Examples:
      endpoints-lint rules
      endpoints-lint rules --policy pr-532 --format json
    """
    policy = load_policy(options, LATEST)
    listed = sorted(policy.rules.values(), key=lambda rule: rule.id)
    if format is TextJsonOrMarkdown.markdown:
        echo(rules_markdown(list(map(Manuals(policy).of, listed)), policy.cohort))
    elif format is TextJsonOrMarkdown.json:
        echo_json([rule_json(rule) for rule in listed])
    else:
        echo([*rule_table(listed), "", "`endpoints-lint rule ID` prints a rule's manual."])
