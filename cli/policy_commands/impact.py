"""``endpoints-lint policy impact``."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST, find_folder
from ...facts import Submission
from ..batch import run_batches, submissions_to_compare
from ..common import Curve, SubmissionPaths, TextJsonOrMarkdown, command, echo, echo_json, policy_flags
from ..levels import TimeLimit

if TYPE_CHECKING:
    from ...report.answers.impact import Row


@command
def policy_impact(
    proposal: Annotated[str, typer.Argument(metavar="PROPOSAL", help="A policy's folder or name.")],
    paths: SubmissionPaths,
    options: PolicyOptions,
    format: Annotated[
        TextJsonOrMarkdown, typer.Option("--format", "-f", help="Output format.")
    ] = TextJsonOrMarkdown.text,
    curve: Curve = None,
    time_limit: TimeLimit = 55,
) -> None:
    """Show whom a proposal or a later cohort would break, and what the repairs would cost.

    As Markdown it is a page for a pull request, with the answers of `policy diff` and `policy prove` too.
    Each of those gets --time-limit.

    \b
    Examples:
      endpoints-lint policy impact agentic-offline-required examples
      endpoints-lint policy impact steady-state-required examples --format markdown
    """
    from ...queries.proposals.workbench import options_with
    from ...report.answers import impact as shown

    folder = find_folder(proposal)
    changed = options_with(folder, options, as_of_it=True)
    load_policy(changed, LATEST)  # its faults are told once, before any submission is read
    found = submissions_to_compare(paths, curve)
    with run_batches(partial(_rows, options, changed, curve), found) as results:
        rows = list(results)
    if format is TextJsonOrMarkdown.json:
        echo_json(shown.impact_json(folder.name, rows))
    elif format is TextJsonOrMarkdown.text:
        echo(shown.impact_lines(folder.name, rows))
    else:
        echo([*shown.impact_markdown(folder.name, rows), *_against_parent(proposal, options, time_limit)])


def _against_parent(proposal: str, options: PolicyOptions, time_limit: float) -> Iterator[str]:
    from ...queries.proposals.diff.comparison import compare_sides
    from ...queries.proposals.diff.trials import Side
    from ...queries.proposals.prove.proving import parent_of, prove
    from ...report.answers.diff import diff_sections, diff_verdict
    from ...report.answers.impact import proposal_markdown
    from ...report.answers.prove import prove_sections, prove_verdict

    side = Side(find_folder(proposal), proposal, options)
    if (parent := parent_of(side, options)) is None:
        return
    comparison = compare_sides((parent, side), time_limit)
    flags = {each: policy_flags(each.options) for each in comparison.sides}
    yield from proposal_markdown(diff_sections(comparison, flags), diff_verdict(comparison), "What changes")
    proof = prove(proposal, options, time_limit=time_limit)
    flags = {each: policy_flags(each.options) for each in (proof.side, proof.parent) if each}
    yield from proposal_markdown(prove_sections(proof, flags), prove_verdict(proof), "Is a curve left?")


def _rows(
    before: PolicyOptions, after: PolicyOptions, curve: str | None, sources: Sequence[Path | Submission]
) -> Iterator["Row"]:
    from ...queries.proposals.impact import impacts
    from ...report.answers.impact import impact_row

    return map(impact_row, impacts(sources, before, after, curve if isinstance(sources[0], Path) else None))
