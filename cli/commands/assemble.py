"""``endpoints-lint assemble``."""

from dataclasses import replace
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
        Path | None,
        option("OUT", "The submission's root: a new folder, or an unchanged one of ours.", "--output", "-o"),
    ] = None,
    leave_out: Annotated[list[Path] | None, option("RUN", "A run that is not to count. Repeatable.")] = None,
    into_runs: Annotated[
        bool, typer.Option("--into-runs", help="Make the run folders ready for the official upload.")
    ] = False,
    init: Annotated[Path | None, option("DIR", "Write templates for --from, filled in from RUN...")] = None,
    format: Format = TextOrJson.text,
) -> None:
    """Build a submission from raw runs, and check it. Nothing is uploaded.

    DIR holds point.yaml, system_desc.json, system_power.json, docs/ and src/. What the runs record is filled
    in for you. A point.yaml or system_desc.json in a run folder overrides DIR's, key by key.

    The official upload needs the three files in each run folder: --into-runs adds them, or refreshes those
    that it wrote, and prints the upload's commands. It never touches one of yours. With --init, a RUN may be
    an earlier submission.

    A config's credentials are masked, and what git ignores is left out. Nothing is written while a value is
    missing, or another file holds a likely credential. It exits with 1 then, or if the bundle fails `check`.

    \b
    Examples:
      endpoints-lint assemble examples/raw/runs --init stated
      endpoints-lint assemble examples/raw/runs --from examples/raw/stated -o submission
    """
    if init:
        if once or out or into_runs:
            fail("--init only writes templates; give it alone, or with runs or an earlier submission")
        from ...queries.forms.known_values import KnownValues, known_values
        from ...queries.forms.templates import write_templates

        known = known_values(runs or (), leave_out or (), options) if runs or leave_out else KnownValues()
        written = write_templates(init, options, known)
        named = [path for path in runs or () if path not in known.earlier]
        show(TemplatesAnswer(init, written, known, named, leave_out or [], options), format)
        return
    if not (runs and once and out):
        fail("give RUN..., --from DIR and -o OUT; `assemble RUN... --init DIR` writes a DIR to fill in")
    built = bundle.assemble(runs, once, out, options, left_out=leave_out or (), into_runs=into_runs)
    if built.missing:
        from ...queries.forms.templates import explained

        built = replace(built, missing=explained(built.missing, options))
    answer = AssemblyAnswer(built)
    show(answer, format)
    raise typer.Exit(0 if answer.passed else 1)
