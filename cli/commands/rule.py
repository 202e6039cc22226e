"""``endpoints-lint rule``."""

from dataclasses import replace
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST
from ...queries.proposals.coverage import section_named, within
from ...queries.proposals.manual import Manuals, example_findings
from ...report.answers.coverage import clause_json, section_lines
from ...report.answers.manual import manual_json, manual_lines
from ..common import Format, TextOrJson, command, echo, echo_json, fail


@command
def rule(
    rule_id: Annotated[
        str, typer.Argument(metavar="ID", help="A rule's id, or a section such as 6.2 or 'SR 7.3'.")
    ],
    options: PolicyOptions,
    format: Format = TextOrJson.text,
) -> None:
    """Print a rule's manual: what it checks, why, its thresholds, the fix and a failing example.

    For a section of the Rules, list its rules.

    \b
    Examples:
      endpoints-lint rule point-duration
      endpoints-lint rule 6.2
    """
    policy = load_policy(options, LATEST)
    if rule_id not in policy.rules and (section := section_named(rule_id)):
        clauses, rules = within(policy, section)
        if not clauses and not rules:
            fail(f"no rule or clause is of section {rule_id}; `endpoints-lint policy coverage` lists them")
        if format is TextOrJson.json:
            echo_json({"clauses": list(map(clause_json, clauses)), "rules": [each.id for each in rules]})
        else:
            echo(section_lines(clauses, rules))
        return
    manual = Manuals(policy).of(policy.rule(rule_id))
    said = example_findings(manual, replace(options, cohort=policy.cohort))
    if format is TextOrJson.json:
        echo_json(manual_json(manual, said))
    else:
        echo(manual_lines(manual, said))
