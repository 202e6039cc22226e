"""Explanations as networkx graphs. An edge leads from a conclusion to one of its premises."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path
from typing import Any, Protocol

import networkx as nx

from ..engine import Finding, PolicyOptions, Report, Selection, check
from ..engine.findings import Outcome
from ..facts import SelectionError, Submission
from ..facts.places import Place
from ..facts.spelling import did_you_mean
from ..facts.submission import is_within, name_of, parent_of, short_name
from ..facts.terms import render
from .leaves import Attributes
from .roots import outcome_step, topic_steps
from .steps import Step, Steps


class Confirmed(Protocol):
    """A cause that was found by trying changes, as ``queries.causes`` gives them."""

    @property
    def text(self) -> str: ...
    @property
    def findings(self) -> Sequence[Finding]: ...
    @property
    def actions(self) -> Sequence[Any]: ...
    @property
    def hours(self) -> float: ...
    @property
    def hours_known(self) -> bool: ...
    @property
    def notes(self) -> Sequence[str]: ...


def explain(
    source: Report | Submission | Path | str,
    rule: str | None = None,
    at: str | None = None,
    options: PolicyOptions | None = None,
    *,
    about: str | None = None,
    curve: str | None = None,
    causes: Sequence[Confirmed] = (),
) -> "nx.DiGraph[str]":
    """Explain a submission's errors (its warnings, if it has no error), or one rule's outcomes.

    ``about`` explains a derived value instead, and ``at`` keeps to one point. ``graph.graph["roots"]`` lists
    the nodes that were asked about. ``graph.graph["causes"]`` groups them by the ``causes`` that are given,
    which ``queries.causes`` finds.
    """
    selection = Selection(select=[rule] if rule else (), curve=curve)
    report = source if isinstance(source, Report) else check(source, options, selection)
    steps = Steps(report.outcomes)
    point = _point(report, at) if at else None
    if about:
        return _graph(report, topic_steps(about, _folders(report, point), steps, bool(point)))
    if rule:
        report.model.policy.rule(rule)
        outcomes = [outcome for outcome in report.outcomes.everything if outcome.finding.rule == rule]
        outcomes = _near(outcomes, point)
    else:
        problems = _near(report.outcomes.problems, point)
        outcomes = [outcome for outcome in problems if outcome.finding.severity == "error"]
        outcomes = outcomes or [outcome for outcome in problems if outcome.finding.severity == "warning"]
    return outcomes_graph(report, outcomes, steps, causes)


def outcomes_graph(
    report: Report, outcomes: Sequence[Outcome], steps: Steps | None = None, causes: Sequence[Confirmed] = ()
) -> "nx.DiGraph[str]":
    steps = steps or Steps(report.outcomes)
    graph = _graph(report, [outcome_step(outcome, steps) for outcome in outcomes])
    roots = dict(zip((outcome.finding for outcome in outcomes), graph.graph["roots"], strict=True))
    graph.graph["causes"] = list(_placed(graph, roots, causes))
    return graph


def resting_on(report: Report, fields: list[Place]) -> "nx.DiGraph[str]":
    """Return the outcomes whose proofs reach one of these fields, and the steps on the way."""
    graph = outcomes_graph(report, report.outcomes.everything)
    leaves = [node for node, data in graph.nodes(data=True) if any(_is_at(data, field) for field in fields)]
    kept = {*leaves, *(node for leaf in leaves for node in nx.ancestors(graph, leaf))}
    graph.remove_nodes_from([node for node in graph if node not in kept])
    graph.graph["roots"] = [root for root in graph.graph["roots"] if root in kept]
    return graph


def _is_at(node: Attributes, place: Place) -> bool:
    """Return whether the node is the leaf of this field, or of one inside it."""
    is_in_file = node["kind"] == "field" and node["file"] == place.path
    return is_in_file and f"{node['field']}.".startswith(f"{place.field}.")


def _curves(report: Report) -> Sequence[str]:
    return [report.outcomes.curve] if report.outcomes.curve else report.submission.curves


def _point(report: Report, at: str) -> str:
    submission = report.submission
    points = [point for curve in _curves(report) for point in submission.points(curve)]
    name = f"r{at}" if at.isdigit() else at.strip("/")
    found = [point for point in points if name in (name_of(point), short_name(point), point)]
    if len(found) > 1:
        return f"{submission.pick_curve(None)}/{name}"
    if not found:
        names = list(dict.fromkeys(map(name_of, points)))
        hint = f"; the points are {', '.join(names)}" if 0 < len(names) <= 32 else did_you_mean(name, names)
        raise SelectionError(f"--at {at}: there is no such point{hint}")
    return found[0]


def _near(outcomes: list[Outcome], point: str | None) -> list[Outcome]:
    """Return the outcomes at a point or, if it has none of its own, those of its curve and system."""
    if point is None:
        return outcomes
    own = [o for o in outcomes if is_within(o.folder, point) or is_within(o.place.path, point)]
    return own or [outcome for outcome in outcomes if is_within(point, outcome.folder)]


def _folders(report: Report, point: str | None) -> list[str]:
    """Return the folders that a question is about, the narrowest first if it names a point."""
    if point:
        return [point, parent_of(point), parent_of(parent_of(point))]
    submission, curves = report.submission, _curves(report)
    if not curves:
        submission.pick_curve(None)
    points = [point for curve in curves for point in submission.points(curve)]
    return [*curves, *dict.fromkeys(map(parent_of, curves)), *points]


def _graph(report: Report, roots: list[Step]) -> "nx.DiGraph[str]":
    graph: nx.DiGraph[str] = nx.DiGraph(submission_path=str(report.submission_path), policy=report.policy)
    names: dict[Step, str] = {}

    def add(step: Step) -> str:
        if step not in names:
            names[step] = f"n{len(names)}"
            stated = {} if step.atom is None else {"atom": render(step.atom), "holds": step.holds}
            graph.add_node(names[step], **step.attributes, **stated)
            for premise in step.below:
                graph.add_edge(names[step], add(premise))
        return names[step]

    graph.graph["roots"] = [add(root) for root in roots]
    graph.graph["causes"] = []
    return graph


def _placed(
    graph: "nx.DiGraph[str]", roots: dict[Finding, str], confirmed: Sequence[Confirmed]
) -> Iterator[dict[str, Any]]:
    """Give the causes that bear on this graph, each at the field that it edits or else at its message."""
    # A cause gives its findings a fix of its own, which the graph's report may lack.
    nodes = {replace(finding, fix=None): root for finding, root in roots.items()}
    for cause in confirmed:
        findings = (replace(finding, fix=None) for finding in cause.findings)
        if not (own := [nodes[finding] for finding in findings if finding in nodes]):
            continue
        edited = {(path, action.field) for action in cause.actions for path in action.files}
        below = (node for root in own for node in nx.dfs_preorder_nodes(graph, root))
        fields = (n for n in below if (graph.nodes[n].get("file"), graph.nodes[n].get("field")) in edited)
        messages = [node for root in own for node in graph.successors(root)]
        said = (node for node in messages if cause.text.endswith(graph.nodes[node]["text"]))
        yield {
            "text": cause.text,
            "node": next(chain(fields, said, messages, own)),
            "findings": own,
            "actions": [asdict(action) for action in cause.actions],
            "hours": cause.hours,
            "hours_known": cause.hours_known,
            "notes": list(cause.notes),
        }
