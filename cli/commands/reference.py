"""The commands that look something up: ``regions``, ``rules``, ``rule``, ``readings`` and ``facts``.

Each imports its own query, so that none waits for the others'.
"""

import shlex
from dataclasses import replace
from typing import Annotated

import typer

from ...engine import PolicyOptions, classification
from ...engine.judge import policy_for
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST
from ...facts import read_submission, submission_facts
from ...facts.edits import keep_curve
from ...facts.quoting import printable
from ...facts.submission import ROOT, natural_order
from ...report.flags import policy_flags
from ..inputs import submissions_at
from ..options import Curve, Format, PageFormat, SubmissionPath, TextOrJson, WithMarkdown, argument, command
from ..printing import echo, fail, show


@command
def regions(
    max_concurrency: Annotated[
        int, typer.Option("--max-concurrency", "--c-max", "-M", help="C_max, the highest that you claim.")
    ],
    min_concurrency: Annotated[
        int, typer.Option("--min-concurrency", "--c-min", "-m", help="C_min, that of your lowest point.")
    ],
    options: PolicyOptions,
    format: Format = TextOrJson.text,
) -> None:
    """Print the bounds of the concurrency regions.

    \b
    Example:
      endpoints-lint regions --max-concurrency 1024 --min-concurrency 16
    """
    from ...report.answers.classify import RegionsAnswer

    bounds = classification.regions(max_concurrency, min_concurrency, options)
    show(RegionsAnswer(bounds, load_policy(options).words), format)


@command
def rules(options: PolicyOptions, format: PageFormat = WithMarkdown.text) -> None:
    """List the rules of the policy. As Markdown, it gives every rule's manual.

    \b
    Examples:
      endpoints-lint rules
      endpoints-lint rules --policy pr-532 --format json
    """
    from ...report.answers.manual import RulesAnswer

    show(RulesAnswer(load_policy(options, LATEST)), format)


@command
def rule(
    rule_id: Annotated[str, argument("ID", "A rule's id, or a section such as 6.2 or 'SR 7.3'.")],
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
    from ...queries.proposals.coverage import section_named, within
    from ...queries.proposals.manual import Manuals, example_findings
    from ...report.answers.coverage import SectionAnswer
    from ...report.answers.manual import ManualAnswer

    policy = load_policy(options, LATEST)
    if rule_id not in policy.rules and (section := section_named(rule_id)):
        clauses, its_rules = within(policy, section)
        if not clauses and not its_rules:
            fail(f"no rule or clause is of section {rule_id}; `endpoints-lint policy coverage` lists them")
        show(SectionAnswer(clauses, its_rules), format)
    else:
        manual = Manuals(policy).of(policy.rule(rule_id))
        show(ManualAnswer(manual, example_findings(manual, replace(options, cohort=policy.cohort))), format)


@command
def readings(
    options: PolicyOptions,
    paths: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    format: Format = TextOrJson.text,
) -> None:
    """List the places where the Rules can be read in more than one way.

    \b
    Examples:
      endpoints-lint readings
      endpoints-lint check examples/passing --reading O11=exact
    """
    from ...report.answers.readings import ReadingsAnswer

    if paths:
        instead = f"endpoints-lint check {shlex.join(paths)} --readings{policy_flags(options)}"
        fail(f"`readings` takes no path. To see which readings matter to a submission: {instead}")
    every = load_policy(options).readings.values()
    show(ReadingsAnswer(sorted(every, key=lambda reading: natural_order(reading.id))), format)


@command
def facts(path: SubmissionPath, options: PolicyOptions, curve: Curve = None) -> None:
    """Print what a submission's files say, as the clingo facts that the rules see.

    \b
    Example:
      endpoints-lint facts examples/passing
    """
    load_policy(options)  # a faulty flag is named before anything is printed
    for found in submissions_at([path], curve):
        submission = read_submission(found)
        if ROOT in submission.refused:
            fail(f"{found} cannot be read: {submission.refused[ROOT]}")
        if not submission.files and not submission.curves:
            fail(f"{found} holds no submission")
        if curve:
            submission = keep_curve(submission, submission.pick_curve(curve))
        stated = submission_facts(submission, policy_for(submission, options).sought)
        echo("\n".join([printable(f"% {found}"), *dict.fromkeys(stated)]))
