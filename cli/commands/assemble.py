"""``endpoints-lint assemble``."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...queries.runs.assembly import bundle
from ...report.answers.assembly import AssemblyAnswer, TemplatesAnswer
from ..options import Format, TextOrJson, argument, command, option
from ..printing import fail, show


@command
def assemble(
    options: PolicyOptions,
    runs: Annotated[list[Path] | None, argument("RUN...", "Run folders, or folders above them.")] = None,
    once: Annotated[Path | None, option("DIR", "The files that you fill in; see --init.", "--from")] = None,
    out: Annotated[
        Path | None, option("OUT", "A new folder: the submission's root.", "--output", "-o")
    ] = None,
    leave_out: Annotated[list[Path] | None, option("RUN", "A run that is not to count. Repeatable.")] = None,
    into_runs: Annotated[
        bool, typer.Option("--into-runs", help="Also add each point's two files to its run folder.")
    ] = False,
    init: Annotated[Path | None, option("DIR", "Write templates for --from, and nothing else.")] = None,
    format: Format = TextOrJson.text,
) -> None:
    """Build a submission from raw runs, and check it. Nothing is uploaded.

    DIR holds point.yaml, system_desc.json, system_power.json, docs/ and src/. What the runs record is filled
    in for you. A point.yaml or system_desc.json in a run folder overrides DIR's, key by key.

    The official upload needs those two files in each run folder: --into-runs adds them, or refreshes
    those that it wrote. It never touches one of yours. The upload also needs system_power.json in one run
    folder of each system.

    A config's credentials are masked, and what git ignores is left out. Nothing is written while a value is
    missing, or another file holds a likely credential. It exits with 1 then, or if the bundle fails `check`.

    \b
    Examples:
      endpoints-lint assemble --init stated
      endpoints-lint assemble examples/raw/runs --from examples/raw/stated -o submission
    """
    if init:
        if runs or once or out or leave_out or into_runs:
            fail("--init only writes templates; give it alone")
        from ...queries.forms.templates import write_templates

        show(TemplatesAnswer(init, write_templates(init, options)), format)
        return
    if not (runs and once and out):
        fail("give RUN..., --from DIR and -o OUT; `assemble --init DIR` writes a DIR to fill in")
    built = bundle.assemble(runs, once, out, options, left_out=leave_out or (), into_runs=into_runs)
    answer = AssemblyAnswer(built)
    show(answer, format)
    raise typer.Exit(0 if answer.passed else 1)
