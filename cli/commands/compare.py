"""``endpoints-lint compare``."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ..batch import name_what_is_beside
from ..common import Review, TextJsonOrMarkdown, command, echo, echo_json


@command
def compare(
    old: Annotated[
        Path,
        typer.Argument(metavar="OLD", readable=False, help="The version in review: a folder or .tar.gz."),
    ],
    new: Annotated[Path, typer.Argument(metavar="NEW", readable=False, help="The version to replace it.")],
    options: PolicyOptions,
    format: Annotated[
        TextJsonOrMarkdown, typer.Option("--format", "-f", help="Output format.")
    ] = TextJsonOrMarkdown.text,
    review: Review = False,
) -> None:
    """Say what changed between two versions of a submission, and whether review allows it.

    Exits with 1 if a change needs a new submission, whether or not the versions pass. Layout, the order of
    keys, comments, line ends and encoding are no change. Files over 100 MB are compared by size alone.

    \b
    Examples:
      endpoints-lint compare examples/failing examples/passing
      endpoints-lint compare submitted.tar.gz amended/ --format markdown
    """
    from ...queries.review.versions import compare_versions
    from ...report.answers.versions import comparison_json, comparison_lines, comparison_markdown

    name_what_is_beside(old)
    name_what_is_beside(new)
    comparison = compare_versions(old, new, options, review=review)
    if format is TextJsonOrMarkdown.json:
        echo_json(comparison_json(comparison))
    else:
        echo((comparison_lines if format is TextJsonOrMarkdown.text else comparison_markdown)(comparison))
    raise typer.Exit(0 if comparison.allowed else 1)
