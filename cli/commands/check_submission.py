"""``endpoints-lint check-submission``: the official command's flags, exit codes and JSON keys."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from ... import engine
from ...engine import PolicyOptions, Selection
from ...facts import Submission, find_submissions
from ...facts.submission import ROOT
from ...report import report_json
from ...report.blocks import dim
from ...report.check.github import annotations
from ...report.check.job_summary import markdown_section
from ...report.check.summary import Verdict
from ...report.check.text import report_blocks
from ...report.phrases import count
from ..inputs import name_what_is_beside
from ..options import ApprovedDrafters, SeedSets, Strict, argument, command
from ..output import (
    JSON_REPORT,
    STANDARD_OUTPUT,
    print_annotations,
    refuse_loss,
    write_file,
    write_job_summary,
)
from ..printing import echo, in_github_actions, say


@command
def check_submission(
    path: Annotated[Path, argument("PATH", "A submission's folder or .tar.gz, or the folder above it.")],
    strict: Strict = False,
    quiet: Annotated[
        bool, typer.Option("--quiet", "-q", help="Say nothing of the checks that pass.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", "-j", help="Print JSON instead of text.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", readable=False, help="Write the JSON report to a file, or -."
        ),
    ] = None,
    annotate: Annotated[
        bool | None,
        typer.Option(
            "--annotate/--no-annotate",
            show_default=False,
            help="Write annotations and a job summary. On by default in GitHub Actions.",
        ),
    ] = None,
    seed_sets: SeedSets = None,
    approved_drafters: ApprovedDrafters = None,
) -> None:
    """Stand in for the official command of this name.

    It takes the same flags, gives the same exit codes and JSON keys, and judges as `check --gate` does.

    \b
    Examples:
      endpoints-lint check-submission examples/passing
      endpoints-lint check-submission examples/failing --strict -q -o report.json
    """
    found = find_submissions(path)
    name_what_is_beside(path)
    if str(output) == STANDARD_OUTPUT:
        as_json, output = True, None
    if output:
        refuse_loss(output, found, JSON_REPORT)
    options = PolicyOptions(seed_sets=seed_sets, approved_drafters=approved_drafters)
    report = engine.check(_the_submission(path, found), options, Selection(gate=True, strict=strict))
    annotate = in_github_actions() if annotate is None else annotate
    # In the official report, --strict changes the exit code but not "passed".
    official = {"passed": not report.errors}
    document = json.dumps(report_json(report) | official, indent=2) if as_json or output else ""
    if annotate:
        # On stderr, so that stdout can be JSON.
        print_annotations(annotations(report, [*report.errors, *report.warnings]), err=True)
    if as_json:
        echo(document, job_log=annotate)
    else:
        say(*report_blocks(report), job_log=annotate)
        if not quiet and report.submission.curves:
            passes = sum(finding.status == "pass" for finding in report.results)
            say(dim(f"{count(passes, 'check')} passed; `endpoints-lint check --gate -v` lists them"))
    if output:
        write_file(output, document + "\n")
    if annotate:
        write_job_summary([Verdict.of(report)], [markdown_section(report)])
    raise typer.Exit(0 if report.passed else 1)


def _the_submission(path: Path, found: list[Path]) -> Path | Submission:
    """The official command looks one level down, and fails unless it finds exactly one submission there."""
    near = [each for each in found if path == each or (path == each.parent and os.path.isdir(each))]  # noqa: PTH112
    near = [each for each in near if os.path.isdir(each / "results")] or near  # noqa: PTH112
    if len(near) == 1:
        return near[0]
    names = ", ".join(map(str, found[:3])) + (", …" if len(found) > 3 else "")
    cause = f"it is a folder above {count(len(found), 'submission')} ({names})"
    return Submission(path, refused={ROOT: f"{cause}; name one, or use `endpoints-lint check`"})
