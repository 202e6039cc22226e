"""``endpoints-lint compare``."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...queries.review.versions import compare_versions
from ...report.answers.versions import CompareAnswer
from ..inputs import name_what_is_beside
from ..options import PageFormat, Review, WithMarkdown, argument, command
from ..printing import show


@command
def compare(
    old: Annotated[Path, argument("OLD", "The version in review: a folder or .tar.gz.")],
    new: Annotated[Path, argument("NEW", "The version to replace it.")],
    options: PolicyOptions,
    format: PageFormat = WithMarkdown.text,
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
    name_what_is_beside(old)
    name_what_is_beside(new)
    comparison = compare_versions(old, new, options, review=review)
    show(CompareAnswer(comparison), format)
    raise typer.Exit(0 if comparison.allowed else 1)
