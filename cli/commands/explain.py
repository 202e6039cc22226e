"""``endpoints-lint explain``."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...engine import PolicyOptions, Report, Selection, check
from ...facts import Submission
from ...facts.places import Place
from ...queries.drafts.targets import resolve_fields
from ...report.answers import diagrams
from ...report.answers.proof import proof_text, resting_text
from ..advising import with_causes
from ..batch import name_what_is_beside
from ..before_submission import CMax, Events, Model, NoEvents, RunFlags, sort_paths
from ..common import Curve, Notes, SubmissionPath, command, echo, echo_json, fail, note


class ExplainFormat(StrEnum):
    text = "text"
    json = "json"
    dot = "dot"
    mermaid = "mermaid"


@command
def explain(
    path: SubmissionPath,
    options: PolicyOptions,
    rule: Annotated[
        str | None, typer.Argument(metavar="[RULE]", help="One rule, whatever its outcome.")
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="POINT", help="Keep to one point, such as r64.")] = None,
    about: Annotated[
        str | None,
        typer.Option(
            metavar="TOPIC",
            help="A derived value: regions, accuracy-band, benchmark-type, power, metrics, ...",
        ),
    ] = None,
    field: Annotated[
        str | None, typer.Option(metavar="FILE:KEY", help="List the outcomes that rest on a field.")
    ] = None,
    depth: Annotated[int | None, typer.Option(min=0, help="Show this many levels of each proof.")] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show all steps, with their .lp lines.")
    ] = False,
    format: Annotated[
        ExplainFormat, typer.Option("--format", "-f", help="Output format.")
    ] = ExplainFormat.text,
    curve: Curve = None,
    beside: Annotated[
        list[Path] | None,
        typer.Option("--with", metavar="PATH", help="A further config or run of the same curve. Repeatable."),
    ] = None,
    model: Model = None,
    c_max: CMax = None,
    events: Events = None,
    no_events: NoEvents = False,
) -> None:
    """Give the reasons behind an outcome, down to the line.

    With no RULE, explains every error, or every warning when there is no error.

    \b
    Examples:
      endpoints-lint explain examples/failing
      endpoints-lint explain examples/passing point-duration --at r64
      endpoints-lint explain examples/passing --about power
      endpoints-lint explain examples/passing --field r16/point.yaml:concurrency
    """
    from ... import explain as explaining
    from ...explain.graph import resting_on

    if sum(map(bool, (rule, about, field))) > 1:
        fail("give only one of RULE, --about and --field")
    notes: Notes = {}
    flags = RunFlags(model, c_max, events, no_events)
    paths, stand_ins = sort_paths([path, *(beside or ())], options, flags, notes)
    note(notes.values())
    if not beside and stand_ins:
        note(f"{each} was passed over: it is a submission; name it" for each in paths)
        paths = []
    sources: list[Path | Submission] = [*paths, *(each.submission for each in stand_ins)]
    if len(sources) > 1:
        fail("--with joins configs to a config, or runs to a run")
    if paths:
        name_what_is_beside(paths[0])
    report = check(sources[0], options, Selection(select=[rule] if rule else (), curve=curve))
    if field:
        graph = resting_on(
            report, [Place(*found) for found in resolve_fields(report.submission, field, curve)]
        )
    else:
        report, causes = (report, []) if rule or about else with_causes(report)
        graph = explaining.explain(report, rule, at, about=about, causes=causes)
    if format is ExplainFormat.json:
        echo_json(diagrams.graph_json(graph))
    elif format is not ExplainFormat.text:
        echo(diagrams.graph_dot(graph) if format is ExplainFormat.dot else diagrams.graph_mermaid(graph))
    elif not graph.graph["roots"]:
        echo(_nothing(report, rule, about, field, at))
    else:
        echo(resting_text(graph) if field and not verbose else proof_text(graph, depth, verbose))


def _nothing(report: Report, rule: str | None, about: str | None, field: str | None, at: str | None) -> str:
    if field:
        return "No outcome rests on that field. `endpoints-lint facts` lists the keys."
    if not rule and not about:
        scope = "at that point" if at else "to explain"
        return f"There is no error or warning {scope}. Name a RULE to see why it passes."
    hint = " `endpoints-lint check` says what is missing." if not report.passed else ""
    return f"The submission gives nothing for that {'rule to judge' if rule else 'topic'}.{hint}"
