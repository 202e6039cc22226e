"""``endpoints-lint explain``."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ... import explain as explaining
from ...engine import PolicyOptions, Report, Selection, check
from ...explain.graph import resting_on
from ...facts import Submission
from ...facts.places import Place
from ...queries.drafts.targets import resolve_fields
from ...report.answers.diagrams import graph_dot, graph_mermaid
from ...report.answers.proof import ProofAnswer
from ..batch import with_causes
from ..inputs import name_what_is_beside, sort_paths
from ..options import FORMAT, Curve, RunFlags, SubmissionPath, argument, command, option
from ..printing import Notes, echo, fail, note, show

ExplainFormat = StrEnum("ExplainFormat", "text json dot mermaid")


@command
def explain(
    path: SubmissionPath,
    options: PolicyOptions,
    run_flags: RunFlags,
    rule: Annotated[str | None, argument("[RULE]", "One rule, whatever its outcome.")] = None,
    at: Annotated[str | None, option("POINT", "Keep to one point, such as r64.")] = None,
    about: Annotated[
        str | None,
        option("TOPIC", "A derived value: regions, accuracy-band, benchmark-type, power, metrics, ..."),
    ] = None,
    field: Annotated[str | None, option("FILE:KEY", "List the outcomes that rest on a field.")] = None,
    depth: Annotated[int | None, typer.Option(min=0, help="Show this many levels of each proof.")] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show all steps, with their .lp lines.")
    ] = False,
    format: Annotated[ExplainFormat, FORMAT] = ExplainFormat.text,
    curve: Curve = None,
    beside: Annotated[
        list[Path] | None, option("PATH", "A further config or run of the same curve. Repeatable.", "--with")
    ] = None,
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
    if sum(map(bool, (rule, about, field))) > 1:
        fail("give only one of RULE, --about and --field")
    notes: Notes = {}
    paths, stand_ins = sort_paths([path, *(beside or ())], options, run_flags, notes)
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
        places = resolve_fields(report.submission, field, curve)
        graph = resting_on(report, [Place(*place) for place in places])
    else:
        report, causes = (report, []) if rule or about else with_causes(report)
        graph = explaining.explain(report, rule, at, about=about, causes=causes)
    if draw := {"dot": graph_dot, "mermaid": graph_mermaid}.get(format):
        echo(draw(graph))
    else:
        if_empty = _nothing(report, rule, about, field, at)
        show(ProofAnswer(graph, depth, verbose, if_empty, bool(field)), format)


def _nothing(report: Report, rule: str | None, about: str | None, field: str | None, at: str | None) -> str:
    if field:
        return "No outcome rests on that field. `endpoints-lint facts` lists the keys."
    if not rule and not about:
        scope = "at that point" if at else "to explain"
        return f"There is no error or warning {scope}. Name a RULE to see why it passes."
    hint = " `endpoints-lint check` says what is missing." if not report.passed else ""
    return f"The submission gives nothing for that {'rule to judge' if rule else 'topic'}.{hint}"
