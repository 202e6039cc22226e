"""The subcommands that read a policy, and those that help to write one."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST, find_folder, shipped_cohorts, shipped_proposals
from ...queries.proposals.coverage import coverage
from ...queries.proposals.predicates import predicates
from ...queries.proposals.scaffold import write_policy
from ...queries.proposals.workbench import chosen_folders, lint_folder, not_searched, options_with, run_cases
from ...report.answers.coverage import CoverageAnswer
from ...report.answers.policy import CasesAnswer, FoldersAnswer, LintAnswer, PolicyAnswer
from ...report.answers.predicates import predicates_page
from ...report.blocks import as_markdown
from ..options import Format, PageFormat, Strict, TextOrJson, WithMarkdown, argument, command, option
from ..printing import echo, say, show

Policies = Annotated[
    list[str] | None,
    argument(
        "[DIR_OR_NAME]...",
        "Policies. With none: those of --policy, the current folder, or the shipped cohort.",
    ),
]


@command
def policy_list(options: PolicyOptions, format: Format = TextOrJson.text) -> None:
    """List the shipped cohorts and proposals, and those of --policy.

    \b
    Example:
      endpoints-lint policy list
    """
    added = [find_folder(str(name)) for name in options.policies]
    every = (*shipped_cohorts().values(), *shipped_proposals().values(), *added)
    folders = {folder.path.resolve(): folder for folder in every}.values()
    show(FoldersAnswer(sorted(folders, key=lambda folder: (not folder.is_cohort, folder.name))), format)


@command
def policy_show(
    options: PolicyOptions,
    names: Annotated[list[str] | None, argument("[DIR_OR_NAME]...", "Cohorts or proposals to apply.")] = None,
    changes: Annotated[bool, typer.Option("--changes", help="Leave out the values that stay.")] = False,
    format: Format = TextOrJson.text,
) -> None:
    """Show the policy in effect, and where each value came from.

    \b
    Examples:
      endpoints-lint policy show
      endpoints-lint policy show steady-state-6-passes --param min_points=8 --changes
    """
    cohorts = [folder.name for folder in map(find_folder, names or ()) if folder.is_cohort]
    options = replace(options, policies=(*options.policies, *(names or ())))
    show(PolicyAnswer(load_policy(options, max(cohorts, default=LATEST)), changes), format)


@command
def policy_coverage(
    options: PolicyOptions,
    name: Annotated[
        str | None, argument("[POLICY]", "A cohort or a proposal; else the newest cohort.")
    ] = None,
    format: PageFormat = WithMarkdown.text,
) -> None:
    """List each section of the Rules that requires something, and what enforces it.

    \b
    Examples:
      endpoints-lint policy coverage
      endpoints-lint policy coverage pr-532 --format markdown
    """
    policy = load_policy(options_with(find_folder(name), options, as_of_it=True) if name else options, LATEST)
    show(CoverageAnswer(policy, coverage(policy)), format)


@command
def policy_predicates(options: PolicyOptions) -> None:
    """List the predicates that rules may use, as Markdown.

    \b
    Example:
      endpoints-lint policy predicates --policy pr-532
    """
    policy = load_policy(options, LATEST)
    echo(as_markdown(predicates_page(list(predicates(policy)), policy.cohort)))


@command
def policy_new(
    folder: Annotated[Path, argument("NAME", "The folder to write. A name like 2027-01-C0 makes a cohort.")],
    parent: Annotated[str | None, option("DIR_OR_NAME", "What it builds on; else the newest cohort.")] = None,
) -> None:
    """Write a working proposal, to edit into your own.

    \b
    Example:
      endpoints-lint policy new no-failed-samples
    """
    say(*(f"wrote {path}" for path in write_policy(folder, parent)))
    say(f"Edit them, then: endpoints-lint policy test {shlex.quote(str(folder))}")


@command
def policy_lint(
    options: PolicyOptions, names: Policies = None, strict: Strict = False, format: Format = TextOrJson.text
) -> None:
    """Find mistakes in a policy's files. An error exits with 2, and keeps the policy from loading.

    \b
    Example:
      endpoints-lint policy lint pr-532
    """
    found = [(folder, lint_folder(folder, options)) for folder in chosen_folders(names or (), options)]
    passed = not any(strict or fault.severity == "error" for _, faults in found for fault in faults)
    sound = (folder for folder, faults in found if all(fault.severity != "error" for fault in faults))
    show(LintAnswer(found, [rule for each in sound for rule in not_searched(each, options)], passed), format)
    raise typer.Exit(0 if passed else 2)


@command
def policy_test(
    options: PolicyOptions,
    names: Policies = None,
    case: Annotated[str, option("TEXT", "Only cases so named.", "--case", "-k")] = "",
    format: Format = TextOrJson.text,
) -> None:
    """Run a policy's cases, and explain each that fails.

    \b
    Example:
      endpoints-lint policy test steady-state-required
    """
    answer = CasesAnswer([run_cases(each, options, case) for each in chosen_folders(names or (), options)])
    show(answer, format)
    raise typer.Exit(0 if answer.passed else 1)
