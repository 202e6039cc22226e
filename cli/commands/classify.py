"""``endpoints-lint classify``."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ... import engine
from ...engine import PolicyOptions, Selection
from ...facts import Submission
from ...queries.process.classes import latest_policy, obligations, open_classes, questions_of
from ...report.answers.classify import ClassifyAnswer
from ...report.answers.classify_options import ClassesAnswer, template_blocks
from ..inputs import bundle_of_runs, submissions_at
from ..options import Curve, Format, RawFlags, TextOrJson, argument, command
from ..printing import fail, say, show


@command
def classify(
    options: PolicyOptions,
    raw_flags: RawFlags,
    path: Annotated[
        Path | None,
        argument("[PATH]", "A submission's folder or .tar.gz, or a folder of submissions or runs."),
    ] = None,
    curve: Curve = None,
    template: Annotated[
        bool, typer.Option("--template", help="Print a declarations file to fill in.")
    ] = False,
    format: Format = TextOrJson.text,
) -> None:
    """Show each curve's metrics and class, or which division, scenario and status are open to you.

    With a PATH: each curve's division, result name, obligations, regions, accuracy bands, metrics and power.
    With none: what your declarations leave open, and why.

    \b
    Examples:
      endpoints-lint classify examples/passing
      endpoints-lint classify examples/raw/runs --from examples/raw/stated
      endpoints-lint classify --declare shipped=false --declare model=equivalent
      endpoints-lint classify --template > declarations.yaml
    """
    if template and (path or format is TextOrJson.json):
        fail("--template prints YAML, and takes no PATH")
    if (curve or str(raw_flags)) and not path:
        fail("--curve, --from and --leave-out need a PATH")
    if template:
        say(*template_blocks(questions_of(latest_policy(options))))
    elif path:
        bundle = bundle_of_runs([path], options, raw_flags)
        sources: Sequence[Path | Submission] = [bundle] if bundle else submissions_at([path])
        reports = [engine.check(found, options, Selection(curve=curve)) for found in sources]
        if not any(report.classification for report in reports):
            cause = next((f": {error.message}" for error in reports[0].errors), "")
            fail(f"{path} holds no curve to classify{cause}")
        show(ClassifyAnswer([(report, obligations(report.model.policy)) for report in reports]), format)
    else:
        show(ClassesAnswer(open_classes(options)), format)
