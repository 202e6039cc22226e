"""The subcommand that holds a policy against the official checker."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...queries.proposals.conform.conformance import conform
from ...report.answers.conform import ConformAnswer
from ..inputs import submissions_at, submissions_to_compare
from ..options import Format, TextOrJson, argument, command, option
from ..printing import show
from .saving import refuse_taken, save_cases


@command
def policy_conform(
    options: PolicyOptions,
    paths: Annotated[list[Path] | None, argument("[PATH]...", "Submissions to compare on too.")] = None,
    python: Annotated[str | None, option("EXE", "Run the checker of this Python's environment.")] = None,
    save: Annotated[Path | None, option("FILE", "Write the disagreements to a new file, as cases.")] = None,
    format: Format = TextOrJson.text,
) -> None:
    """Test whether the policy still predicts the official checker. Exits with 1 on any difference.

    It runs the installed checker offline, on the submissions, the examples and the policy's cases.

    \b
    Examples:
      endpoints-lint policy conform my-submission
      endpoints-lint policy conform --python new-release/bin/python --save differences.yaml
    """
    refuse_taken(save)
    found = conform(
        [each for path in paths or () for each in _found(path)], options, python or sys.executable
    )
    show(ConformAnswer(found), format)
    save_cases(save, found.cases, "disagreement")
    raise typer.Exit(0 if found.agrees else 1)


def _found(path: Path) -> list[Path]:
    """A submission that has lost its results is worth comparing on. A path with nothing of one is a slip."""
    is_begun = any(os.path.lexists(path / name) for name in ("results", "docs", "src"))
    return (submissions_at if is_begun else submissions_to_compare)([path])
