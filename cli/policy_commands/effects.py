"""The subcommands that say what a change of policy would do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST, find_folder
from ...facts import Submission
from ...facts.spelling import did_you_mean
from ...queries.proposals.diff.comparison import compare, compare_sides
from ...queries.proposals.diff.trials import Side
from ...queries.proposals.impact import impacts
from ...queries.proposals.workbench import options_with
from ...report.answers.diff import DiffAnswer
from ...report.answers.impact import ImpactAnswer, ImpactRow, wording_blocks
from ...report.blocks import Blocks, Heading
from ..batch import run_batches, run_each
from ..inputs import submissions_to_compare
from ..options import (
    Curve,
    Format,
    PageFormat,
    SubmissionPaths,
    TextOrJson,
    TimeLimit,
    WithMarkdown,
    argument,
    command,
    option,
)
from ..printing import fail, show
from .saving import refuse_taken, save_cases

# prove and sweep need numpy, so each imports its query itself.
if TYPE_CHECKING:
    from ...queries.proposals.prove.sweep import Range


@command
def policy_diff(
    first: Annotated[str, argument("A", "A cohort or a proposal, by folder or name.")],
    second: Annotated[str, argument("B", "The one to compare with it.")],
    options: PolicyOptions,
    save: Annotated[Path | None, option("FILE", "Write the witnesses to a new file, as cases for B.")] = None,
    time_limit: TimeLimit = 60,
    format: Format = TextOrJson.text,
) -> None:
    """Show what changes from A to B, and find witnesses: curves that pass under one and fail under the other.

    --policy, --param and --reading apply to both.

    \b
    Examples:
      endpoints-lint policy diff 2026-10-C1 agentic-offline-required
      endpoints-lint policy diff 2026-10-C1 steady-state-6-passes --save witnesses.yaml
    """
    refuse_taken(save)
    answer = DiffAnswer(compare(first, second, options, time_limit))
    show(answer, format)
    save_cases(save, answer.cases, "witness")


@command
def policy_impact(
    proposal: Annotated[str, argument("PROPOSAL", "A policy's folder or name.")],
    paths: SubmissionPaths,
    options: PolicyOptions,
    format: PageFormat = WithMarkdown.text,
    curve: Curve = None,
    time_limit: TimeLimit = 55,
) -> None:
    """Show whom a proposal or a later cohort would break, what the repairs cost, and what moves.

    As Markdown it is a page for a pull request, with the answers of `policy diff` and `policy prove` too.
    Each of those gets --time-limit.

    \b
    Examples:
      endpoints-lint policy impact agentic-offline-required examples
      endpoints-lint policy impact steady-state-required examples --format markdown
    """
    folder = find_folder(proposal)
    changed = options_with(folder, options, as_of_it=True)
    load_policy(changed, LATEST)  # its faults are told once, before any submission is read
    job = partial(_rows, options, changed, curve)
    with run_batches(job, submissions_to_compare(paths, curve)) as results:
        rows = list(results)
    show(ImpactAnswer(folder.name, rows, _against_parent(proposal, options, time_limit)), format)


def _rows(
    before: PolicyOptions, after: PolicyOptions, curve: str | None, sources: Sequence[Path | Submission]
) -> Iterator[ImpactRow]:
    return map(ImpactRow.of, impacts(sources, before, after, curve if isinstance(sources[0], Path) else None))


def _against_parent(proposal: str, options: PolicyOptions, time_limit: float) -> Blocks:
    """The searches run only if these blocks are read, which the Markdown page alone does."""
    from ...queries.proposals.prove.proving import parent_of, prove
    from ...report.answers.prove import ProveAnswer

    side = Side(find_folder(proposal), proposal, options)
    if parent := parent_of(side, options):
        yield from wording_blocks(parent.policy, side.policy)
        yield Heading("What changes")
        yield from DiffAnswer(compare_sides((parent, side), time_limit)).page()
        yield Heading("Is a curve left?")
        yield from ProveAnswer(prove(proposal, options, time_limit=time_limit)).page()


@command
def policy_sweep(
    key: Annotated[str, argument("KEY", "A number of the catalog, named as for --param.")],
    paths: SubmissionPaths,
    options: PolicyOptions,
    start: Annotated[str, option("A", "The first value.", "--from")],
    end: Annotated[str, option("B", "The last value. It may be below A.", "--to")],
    figure: Annotated[str | None, option("NAME", "Chart this figure of `classify` too.")] = None,
    curve: Curve = None,
    time_limit: TimeLimit = 60,
    format: Format = TextOrJson.text,
) -> None:
    """Find the value of a catalog entry at which each submission's verdict flips.

    Whole numbers are swept if the entry, A and B are all written as such. Each submission has the time limit.

    \b
    Examples:
      endpoints-lint policy sweep min_points examples --from 5 --to 12
      endpoints-lint policy sweep accuracy_share examples/passing --from 0.99 --to 1.05
      endpoints-lint policy sweep cooling_overhead.air examples/passing --from 0.3 --to 0.7 --figure power_kw
    """
    from ...queries.proposals.prove.sweep import range_of
    from ...report.answers.sweep import SweepAnswer

    swept = replace(range_of(key, start, end, options), figure=figure)
    job = partial(_flip, swept, options, curve, time_limit)
    with run_each(job, submissions_to_compare(paths, curve)) as results:
        flips = list(results)
    known = list(dict.fromkeys(name for flip in flips for name in flip["figures"]))
    if figure is not None and figure not in known:
        hint = did_you_mean(figure, known) or f"; they have {', '.join(known) or 'none'}"
        fail(f"--figure {figure}: these submissions have no such figure{hint}")
    show(SweepAnswer(swept, flips), format)


def _flip(
    swept: "Range", options: PolicyOptions, curve: str | None, time_limit: float, source: Path | Submission
) -> dict[str, Any]:
    from ...queries.proposals.prove.sweep import sweep
    from ...report.answers.sweep import flip_json

    found = sweep(source, swept, options, curve if isinstance(source, Path) else None, time_limit)
    return flip_json(found, swept.figure)


@command
def policy_prove(
    name: Annotated[str, argument("NAME", "A proposal or a cohort, by folder or name.")],
    options: PolicyOptions,
    c_max: Annotated[int, option("N", "The highest C_max to cover.", min=2)] = 100_000,
    time_limit: TimeLimit = 55,
    format: Format = TextOrJson.text,
) -> None:
    """Prove that a policy leaves a compliant curve wherever its parent had one. Exits with 1 if not proven.

    It covers every model, C_min and C_max. For a cohort with no parent, it lists those with no compliant
    curve. --policy, --param and --reading apply to the parent too.

    \b
    Examples:
      endpoints-lint policy prove agentic-offline-required
      endpoints-lint policy prove 2026-10-C1 --param min_points=9 --c-max 200
    """
    from ...queries.proposals.prove.proving import prove
    from ...report.answers.prove import ProveAnswer

    proof = prove(name, options, c_max, time_limit=time_limit)
    show(ProveAnswer(proof), format)
    raise typer.Exit(0 if proof.holds else 1)
