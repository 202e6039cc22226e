"""An explanation graph as a tree that a submitter can read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..check.causes import headline, plan_steps
from ..terminal import clause, count, paint, printable

if TYPE_CHECKING:
    import networkx as nx

_POINT = re.compile(r"\br\d+\b")
_LINES_FOR_A_FINDING = 23
_LINES_FOR_A_VALUE = 45
_POINTS_NAMED = 11
_WIDEST_COLUMN = 76


@dataclass
class _Line:
    branch: str
    text: str
    where: str
    style: str = ""


def proof_text(graph: "nx.DiGraph[str]", depth: int | None = None, verbose: bool = False) -> str:
    """Without a ``depth``, a proof is as deep as fits a screen. ``verbose`` opens all, with .lp lines."""
    return "\n".join(_Trees(for_people(graph), depth, verbose).lines()).rstrip("\n")


def for_people(graph: "nx.DiGraph[str]") -> "nx.DiGraph[str]":
    """Without the limits that a value merely keeps to. JSON has them, marked ``aside``."""
    shown = graph.copy()
    shown.remove_nodes_from([node for node, data in graph.nodes(data=True) if data.get("aside")])
    return shown


def proof_steps(graph: "nx.DiGraph[str]") -> list[tuple[int, str, str]]:
    """The first root's whole tree, for a page: each step's depth, text and place."""
    lines = _Trees(for_people(graph), 99, False).fitted(graph.graph["roots"][:1])
    return [(len(line.branch) // len("├─ "), line.text, line.where) for line in lines]


class _Trees:
    def __init__(self, graph: "nx.DiGraph[str]", depth: int | None, verbose: bool) -> None:
        self._graph = graph
        self._depth = depth
        self._verbose = verbose
        self._opened: set[str] = set()
        self._likeness: dict[str, object] = {}
        self._cut = False

    def lines(self) -> Iterator[str]:
        roots, causes = self._graph.graph["roots"], self._graph.graph["causes"]
        if causes and "actions" in causes[0]:
            yield from (paint(headline([cause["hours"] for cause in causes]), "bold"), "")
        for number, cause in enumerate(causes, 1):
            findings = cause["findings"]
            noun = self._graph.nodes[findings[0]]["severity"]
            lead = f"{count(len(findings), noun)} {'rest' if len(findings) > 1 else 'rests'} on this: "
            yield paint((f"{number}. " if "actions" in cause else lead) + cause["text"], "bold")
            yield from (printable(f"   fix: {step}") for step in plan_steps(cause.get("actions", [])))
            yield from (f"   {paint(note, 'warning')}" for note in cause.get("notes", ()))
            yield from ("", *self._trees(findings, with_fix="actions" not in cause))
        grouped = {root for cause in causes for root in cause["findings"]}
        others = [root for root in roots if root not in grouped]
        if causes and others:
            yield from (paint("Apart from that:", "bold"), "")
        yield from self._trees(others)
        if self._cut:
            yield paint("… marks steps left out: --depth N or -v opens them.", "dim")

    def _trees(self, roots: list[str], with_fix: bool = True) -> Iterator[str]:
        for same in self._merged(roots):
            lines = self.fitted(same)
            yield from _aligned(lines)
            data = self._graph.nodes[same[0]]
            if with_fix and data.get("fix") and data["status"] == "fail":
                yield printable(f"fix: {data['fix']}")
            if data.get("note"):
                yield paint(f"note: {data['note']}", "dim")
            yield ""

    def fitted(self, same: list[str]) -> list[_Line]:
        depths = [self._depth] if self._depth is not None else [99] if self._verbose else range(12, 1, -1)
        room = _LINES_FOR_A_FINDING if self._graph.nodes[same[0]]["kind"] == "outcome" else _LINES_FOR_A_VALUE
        for depth in depths:
            shown: dict[str, bool] = {}
            lines = list(self._tree(same, "", "", depth, shown))
            if len(lines) <= room:
                break
        self._opened.update(node for node, opened in shown.items() if opened)
        self._cut |= any(line.text.endswith(" …") for line in lines)
        return lines

    def _like(self, node: str) -> object:
        """Equal for steps that say the same of different points."""
        if node not in self._likeness:
            data = self._graph.nodes[node]
            place = re.sub(r":\d+$", "", data.get("where", ""))
            said = _POINT.sub("r", f"{data['text']} {place}")
            inner = [self._like(child) for child in self._graph.successors(node)]
            self._likeness[node] = (said, *inner) if data["kind"] == "outcome" else said
        return self._likeness[node]

    def _merged(self, nodes: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for node in nodes:
            groups[self._like(node)].append(node)
        return list(groups.values())

    def _tree(
        self, same: list[str], branch: str, indent: str, depth: int, shown: dict[str, bool]
    ) -> Iterator[_Line]:
        """``shown`` holds the steps already in this tree, and whether their premises are too."""
        node = same[0]
        data = self._graph.nodes[node]
        text, where = _with_arithmetic(data), self._where(data)
        children = [child for child in self._premises(node) if self._verbose or child not in shown]
        restated = next((child for child in children if self._restates(child, data)), None)
        if restated and not self._verbose:
            where, shown[restated] = self._where(self._graph.nodes[restated]), True
            children.remove(restated)
        if children and (node in self._opened or shown.get(node)):
            text, children = f"{data['text']} (see above)", []
        text = self._with_others(text, same)
        if children and depth <= 0:
            text, children = f"{text} …", []
        shown[node] = shown.get(node, False) or bool(children)
        yield _Line(branch, text, where, _style(data))
        # Claimed before going down, so that each step stands as high as it can.
        shown.update({child: False for child in children if child not in shown})
        groups = self._merged(children)
        for index, group in enumerate(groups):
            tee, bar = ("└─ ", "   ") if index == len(groups) - 1 else ("├─ ", "│  ")
            yield from self._tree(group, indent + tee, indent + bar, depth - 1, shown)

    def _premises(self, node: str) -> list[str]:
        """A premise whose words the step repeats, as a near miss does, gives way to its own premises."""
        premises: list[str] = []
        for child in self._graph.successors(node):
            repeated = self._graph.nodes[node]["text"].startswith(self._graph.nodes[child]["text"] + ", ")
            premises += (repeated and self._premises(child)) or [child]
        if self._graph.nodes[node]["kind"] == "near_miss" and not self._verbose:
            premises = [
                each for each in premises if each not in self._opened or not self._graph.out_degree(each)
            ]
        return list(dict.fromkeys(premises))

    def _restates(self, child: str, parent: dict[str, Any]) -> bool:
        """Whether a leaf would only repeat its parent, so that its place can go on the parent's line."""
        leaf = self._graph.nodes[child]
        if leaf["kind"] not in ("field", "file") or parent["kind"] == "outcome":
            return False
        if leaf["kind"] == "file":
            return bool(leaf["text"].endswith(parent["text"]))
        value = leaf["text"].partition(" is ")[2]
        return leaf["text"] in parent["text"] or bool(
            value and re.search(rf" {re.escape(value)}(,| |$)", parent["text"])
        )

    def _with_others(self, text: str, same: list[str]) -> str:
        found = (
            _POINT.search(f"{self._graph.nodes[n]['text']} {self._graph.nodes[n].get('where', '')}")
            for n in same
        )
        others = list(dict.fromkeys(match[0] for match in found if match))[1:]
        if not others:
            return text
        names = ", ".join(others[:_POINTS_NAMED]) + (
            f" and {len(others) - _POINTS_NAMED} more" if len(others) > _POINTS_NAMED else ""
        )
        return f"{text}, {names}" if re.search(r"\br\d+$", text) else f"{text} (also {names})"

    def _where(self, data: dict[str, Any]) -> str:
        if "clause" in data:
            return clause(data["clause"])
        if data["kind"] == "file" and data["where"] in data["text"]:
            return ""
        return str(data.get("where") or (data.get("source") if self._verbose else "") or "")


def _with_arithmetic(data: dict[str, Any]) -> str:
    text, arithmetic = str(data["text"]), data.get("arithmetic")
    if not arithmetic:
        return text
    result, _, expression = arithmetic.partition(" = ")
    ends_with_it = ";" not in expression and re.search(rf" {re.escape(result)}(%| \S+)?$", text)
    return f"{text} = {expression}" if ends_with_it else f"{text} ({arithmetic})"


def _style(data: dict[str, Any]) -> str:
    if data["kind"] != "outcome":
        return ""
    return "good" if data["status"] == "pass" else data["severity"]


def _aligned(lines: list[_Line]) -> Iterator[str]:
    widths = [len(line.branch + printable(line.text)) for line in lines]
    column = max((width for width in widths if width <= _WIDEST_COLUMN), default=0)
    for line, width in zip(lines, widths, strict=True):
        text = paint(line.text, line.style) if line.style else printable(line.text)
        where = " " * max(3, column - width + 3) + paint(line.where, "dim") if line.where else ""
        yield line.branch + text + where


def resting_text(graph: "nx.DiGraph[str]") -> str:
    """For ``--field``: the outcomes that rest on it, a line for each rule and status."""
    leaves = [data for _, data in graph.nodes(data=True) if data["kind"] == "field"]
    lines = [printable(f"{leaf['where']}: {leaf['text']}") for leaf in leaves[:_POINTS_NAMED]]
    subjects: dict[tuple[str, str], list[str]] = defaultdict(list)
    outcomes = [graph.nodes[root] for root in graph.graph["roots"]]
    for data in outcomes:
        subjects[data["text"].removesuffix(data["about"]).rstrip(), _style(data)].append(data["about"])
    lines += ["", f"Resting on it: {count(len(outcomes), 'outcome')}"]
    for (said, style), found in subjects.items():
        lines.append(f"  {paint(said, style)} {printable(', '.join(dict.fromkeys(found)))}")
    return "\n".join(lines)
