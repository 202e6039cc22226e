"""``endpoints-lint assemble``."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...queries.runs.assembly import bundle
from ...report.answers.assembly import assembly_json, unwritten_lines, written_lines
from ...report.check.as_json import report_json
from ...report.check.text import render_text
from ...report.terminal import printable
from ..common import Format, TextOrJson, command, echo, echo_json, fail, policy_flags


@command
def assemble(
    options: PolicyOptions,
    runs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="RUN...", readable=False, help="Run folders, or folders above them."),
    ] = None,
    once: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="What only a person can state.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="OUT", help="A new folder: the submission's root."),
    ] = None,
    leave_out: Annotated[
        list[Path] | None, typer.Option(metavar="RUN", help="A run that is not to count. Repeatable.")
    ] = None,
    into_runs: Annotated[
        bool, typer.Option("--into-runs", help="Also add each point's two files to its run folder.")
    ] = False,
    init: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write templates for --from, and nothing else.")
    ] = None,
    format: Format = TextOrJson.text,
) -> None:
    """Build a submission from raw runs, offline, and check it.

    DIR holds point.yaml, system_desc.json, system_power.json, docs/ and src/. Leave out of them whatever a
    run records. A point.yaml or system_desc.json in a run folder overrides them, key by key.

    The official upload needs those two files in each run folder: --into-runs adds them, or refreshes
    those that it wrote. It never touches one of yours. The upload also needs system_power.json in one run
    folder of each system.

    A config's credentials are masked, and what git ignores is left out. Nothing is written while a value is
    missing, or another file holds a likely credential. Then, and if the bundle fails, it exits with 1.

    \b
    Examples:
      endpoints-lint assemble --init stated
      endpoints-lint assemble examples/raw/runs --from examples/raw/stated -o submission
    """
    if init:
        if runs or once or out or leave_out or into_runs:
            fail("--init only writes templates; give it alone")
        _write_templates(init, options, format)
        return
    if not (runs and once and out):
        fail("give RUN..., --from DIR and -o OUT; `assemble --init DIR` writes a DIR to fill in")
    built = bundle.assemble(runs, once, out, options, left_out=leave_out or (), into_runs=into_runs)
    passed = built.written and built.report.passed
    if format is TextOrJson.json:
        echo_json(report_json(built.report) | {"passed": passed, "assembly": assembly_json(built)})
    elif not built.written:
        echo(unwritten_lines(built))
    else:
        echo([*written_lines(built), render_text(built.report, flags=policy_flags(options))])
    raise typer.Exit(0 if passed else 1)


def _write_templates(folder: Path, options: PolicyOptions, format: TextOrJson) -> None:
    from ...queries.forms.templates import write_templates

    written = write_templates(folder, options)
    if format is TextOrJson.json:
        echo_json({"written": written})
        return
    echo(printable(f"Wrote {path}") for path in written)
    echo(printable(f"Fill them in, then: endpoints-lint assemble RUN... --from {folder} -o OUT"))
