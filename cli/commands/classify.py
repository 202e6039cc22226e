"""``endpoints-lint classify``."""

from pathlib import Path
from typing import Annotated

import typer

from ... import engine
from ...engine import Finding, PolicyOptions, Report, Selection
from ...queries.process.classes import latest_policy, obligations, open_classes, questions_of
from ...report.answers.classify import classification_lines, finding_json
from ...report.answers.classify_options import obligation_lines, option_lines, options_json, template_lines
from ...report.terminal import paint
from ..batch import submissions_at
from ..common import Curve, Format, TextOrJson, command, echo, echo_json, fail


@command
def classify(
    options: PolicyOptions,
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PATH]",
            readable=False,
            help="A submission's folder or .tar.gz, or a folder above submissions.",
        ),
    ] = None,
    curve: Curve = None,
    template: Annotated[
        bool, typer.Option("--template", help="Print a declarations file to fill in.")
    ] = False,
    format: Format = TextOrJson.text,
) -> None:
    """Show what each curve and point is, or which division, scenario and status are open to you.

    With a PATH: each curve's division, result name, obligations, regions, accuracy bands, metrics and power.
    With none: what your declarations leave open, and why.

    \b
    Examples:
      endpoints-lint classify examples/passing
      endpoints-lint classify --declare shipped=false --declare model=equivalent
      endpoints-lint classify --template > declarations.yaml
    """
    if template and (path or format is TextOrJson.json):
        fail("--template prints YAML, and takes no PATH")
    if curve and not path:
        fail("--curve needs a PATH")
    if template:
        echo(template_lines(questions_of(latest_policy(options))))
    elif path:
        _classify_submissions(path, options, curve, format)
    elif format is TextOrJson.json:
        echo_json(options_json(open_classes(options)))
    else:
        echo(option_lines(open_classes(options)))


def _classify_submissions(path: Path, options: PolicyOptions, curve: str | None, format: TextOrJson) -> None:
    reports = [engine.check(found, options, Selection(curve=curve)) for found in submissions_at([path])]
    if not any(report.classification for report in reports):
        cause = next((f": {error.message}" for error in reports[0].errors), "")
        fail(f"{path} holds no curve to classify{cause}")
    if format is TextOrJson.json:
        documents = [
            {
                "submission_path": str(r.submission_path),
                "policy": r.policy,
                "classification": r.classification,
                "obligations": _obligations(r),
                "findings": [finding_json(finding) for finding in _class_faults(r)],
            }
            for r in reports
        ]
        echo_json(documents[0] if len(documents) == 1 else documents)
        return
    for report in reports:
        if len(reports) > 1:
            echo(paint(f"{report.submission_path}:", "dim"))
        echo(classification_lines(report.classification, report.model.policy.words))
        for division, duties in _obligations(report).items():
            echo(obligation_lines(division, duties))
        for finding in _class_faults(report):
            echo(
                paint(
                    f"{finding.severity} {finding.rule}: {finding.subject}: {finding.message}",
                    finding.severity,
                )
            )


def _obligations(report: Report) -> dict[str, dict[str, str]]:
    claimed = {curve.get("division") for curve in report.classification.values()}
    return {name: duties for name, duties in obligations(report.model.policy).items() if name in claimed}


def _class_faults(report: Report) -> list[Finding]:
    rules = {rule for (rule,) in report.model.class_rule}
    return [f for f in (*report.errors, *report.warnings) if f.rule in rules and f.status == "fail"]
