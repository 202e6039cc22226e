"""The subcommands that read a policy, and those that help to write one."""

import os
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST, find_folder, shipped_cohorts, shipped_proposals
from ...queries.proposals.coverage import coverage
from ...queries.proposals.lookup import look_up
from ...queries.proposals.predicates import predicates
from ...queries.proposals.scaffold import Wanted, write_policy
from ...queries.proposals.workbench import chosen_folders, lint_folder, options_with, remarks, run_cases
from ...report.answers.coverage import CoverageAnswer
from ...report.answers.policy import CasesAnswer, FoldersAnswer, FoundAnswer, LintAnswer, PolicyAnswer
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
    names: Annotated[
        list[str] | None,
        argument("[POLICY_OR_WORD]...", "Cohorts or proposals to apply. Any other word is looked for."),
    ] = None,
    changes: Annotated[bool, typer.Option("--changes", help="Leave out the values that stay.")] = False,
    format: Format = TextOrJson.text,
) -> None:
    """Show the policy in effect, or find its values and rules by name, text or clause.

    \b
    Examples:
      endpoints-lint policy show
      endpoints-lint policy show duration
      endpoints-lint policy show steady-state-6-passes --param min_points=8 --changes
    """
    shipped = shipped_cohorts() | shipped_proposals()
    named = [name for name in names or () if name in shipped or _is_policy_path(name)]
    cohorts = [folder.name for folder in map(find_folder, named) if folder.is_cohort]
    policy = load_policy(replace(options, policies=(*options.policies, *named)), max(cohorts, default=LATEST))
    words = [name for name in names or () if name not in named]
    show(
        FoundAnswer(policy, look_up(policy, words, changes)) if words else PolicyAnswer(policy, changes),
        format,
    )


def _is_policy_path(name: str) -> bool:
    """A folder that has no policy.yaml is meant as a policy only if it is written as a path."""
    return os.path.lexists(f"{name}/policy.yaml") or ("/" in name and os.path.lexists(name))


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
    require: Annotated[list[str] | None, option("FILE:KEY", "Write a rule that this field is given.")] = None,
    bound: Annotated[str | None, option("FILE:KEY", "Write a rule that bounds this number.")] = None,
    at_least: Annotated[str | None, option("N", "The lowest value that --bound allows.")] = None,
    at_most: Annotated[str | None, option("N", "The highest value that --bound allows.")] = None,
    clause: Annotated[str, option("TEXT", "The clause that such a rule cites.")] = Wanted.clause,
    replaced: Annotated[
        list[str] | None, option("NAME", "Copy this predicate or part of the parent, to edit.", "--replace")
    ] = None,
) -> None:
    """Write a working proposal, to edit into your own.

    \b
    Examples:
      endpoints-lint policy new no-failed-samples
      endpoints-lint policy new cache-type --require point.yaml:kv_cache_dtype
      endpoints-lint policy new few-failures --bound result_summary.json:n_samples_failed --at-most 10
      endpoints-lint policy new cooled-switches --replace other_w
    """
    wanted = Wanted(require or (), bound, at_least, at_most, replaced or (), clause.strip() or Wanted.clause)
    say(*(f"wrote {path}" for path in write_policy(folder, parent, wanted)))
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
    show(LintAnswer(found, [remarks(each, options) for each in sound], passed), format)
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
