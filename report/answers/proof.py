"""An explanation graph as a tree that a submitter can read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..blocks import Answer, Blocks, Items, Span, bold, dim, width_of
from ..check.causes import headline, remedy_blocks
from ..phrases import clause, count, listed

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


@dataclass
class ProofAnswer(Answer):
    """A proof with no ``depth`` is as deep as fits a screen. ``verbose`` opens all, with .lp lines.

    ``if_empty`` is said where there is nothing to prove. ``of_field`` lists what rests on a field instead.
    """

    graph: "nx.DiGraph[str]"
    depth: int | None = None
    verbose: bool = False
    if_empty: str = ""
    of_field: bool = False

    def json(self) -> Any:
        import networkx as nx

        return nx.node_link_data(self.graph, edges="edges")

    def blocks(self) -> Blocks:
        if not self.graph.graph["roots"]:
            return [self.if_empty]
        if self.of_field and not self.verbose:
            return _resting_on_field(self.graph)
        *blocks, last = _Trees(for_people(self.graph), self.depth, self.verbose).blocks()
        return [*blocks, last] if last else blocks


def for_people(graph: "nx.DiGraph[str]") -> "nx.DiGraph[str]":
    """Leave out the limits that a value merely keeps to. JSON has them, marked ``aside``."""
    shown = graph.copy()
    shown.remove_nodes_from([node for node, data in graph.nodes(data=True) if data.get("aside")])
    return shown


def proof_steps(graph: "nx.DiGraph[str]") -> list[tuple[int, str, str]]:
    """Return the first root's whole tree, for a page: each step's depth, text and place."""
    lines = _Trees(for_people(graph), 99, False).fitted(graph.graph["roots"][:1])
    return [(len(line.branch) // len("├─ "), line.text, line.where) for line in lines]


class _Trees:
    def __init__(self, graph: "nx.DiGraph[str]", depth: int | None, verbose: bool) -> None:
        self._graph = graph
        self._nodes = graph.nodes
        self._depth = depth
        self._verbose = verbose
        self._opened: set[str] = set()
        self._likeness: dict[str, object] = {}
        self._cut = False

    def blocks(self) -> Blocks:
        roots, causes = self._graph.graph["roots"], self._graph.graph["causes"]
        if causes:
            yield from (bold(headline([cause["actions"] for cause in causes])), "")
        for number, cause in enumerate(causes, 1):
            yield bold(f"{number}. {cause['text']}")
            yield Items(remedy_blocks(cause["actions"], cause["notes"]), "   ")
            yield from ("", *self._trees(cause["findings"], with_fix=False))
        grouped = {root for cause in causes for root in cause["findings"]}
        others = [root for root in roots if root not in grouped]
        if causes and others:
            yield from (bold("Apart from that:"), "")
        yield from self._trees(others)
        if self._cut:
            yield dim("… marks steps left out: --depth N or -v opens them.")

    def _trees(self, roots: list[str], with_fix: bool = True) -> Blocks:
        for same in self._merged(roots):
            yield from _aligned(self.fitted(same))
            data = self._nodes[same[0]]
            if with_fix and data.get("fix") and data["status"] == "fail":
                yield f"fix: {data['fix']}"
            if data.get("note"):
                yield dim(f"note: {data['note']}")
            yield ""

    def fitted(self, same: list[str]) -> list[_Line]:
        depths = [self._depth] if self._depth is not None else [99] if self._verbose else range(12, 1, -1)
        room = _LINES_FOR_A_FINDING if self._nodes[same[0]]["kind"] == "outcome" else _LINES_FOR_A_VALUE
        for depth in depths:
            shown: dict[str, bool] = {}
            lines = list(self._tree(same, "", "", depth, shown))
            if len(lines) <= room:
                break
        self._opened.update(node for node, opened in shown.items() if opened)
        self._cut |= any(line.text.endswith(" …") for line in lines)
        return lines

    def _like(self, node: str) -> object:
        """Return a key that is equal for steps that say the same of different points."""
        if node not in self._likeness:
            data = self._nodes[node]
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
        data = self._nodes[node]
        text, where = _with_arithmetic(data), self._where(data)
        children = [child for child in self._premises(node) if self._verbose or child not in shown]
        restated = next((child for child in children if self._restates(child, data)), None)
        if restated and not self._verbose:
            where, shown[restated] = self._where(self._nodes[restated]), True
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
            repeated = self._nodes[node]["text"].startswith(self._nodes[child]["text"] + ", ")
            premises += (repeated and self._premises(child)) or [child]
        if self._nodes[node]["kind"] == "near_miss" and not self._verbose:
            premises = [
                each for each in premises if each not in self._opened or not self._graph.out_degree(each)
            ]
        return list(dict.fromkeys(premises))

    def _restates(self, child: str, parent: dict[str, Any]) -> bool:
        """Whether a leaf would only repeat its parent, so that its place can go on the parent's line."""
        leaf = self._nodes[child]
        if leaf["kind"] not in ("field", "file") or parent["kind"] == "outcome":
            return False
        if leaf["kind"] == "file":
            return bool(leaf["text"].endswith(parent["text"]))
        value = leaf["text"].partition(" is ")[2]
        names_value = value and re.search(rf" {re.escape(value)}(,| |$)", parent["text"])
        return leaf["text"] in parent["text"] or bool(names_value)

    def _with_others(self, text: str, same: list[str]) -> str:
        steps = (self._nodes[node] for node in same)
        found = (_POINT.search(f"{step['text']} {step.get('where', '')}") for step in steps)
        others = list(dict.fromkeys(match[0] for match in found if match))[1:]
        if not others:
            return text
        names = listed(others, _POINTS_NAMED)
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


def _aligned(lines: list[_Line]) -> Blocks:
    widths = [width_of((line.branch, line.text)) for line in lines]
    column = max((width for width in widths if width <= _WIDEST_COLUMN), default=0)
    for line, width in zip(lines, widths, strict=True):
        gap = " " * max(3, column - width + 3) if line.where else ""
        yield line.branch, Span(line.text, line.style), gap, dim(line.where)


def _resting_on_field(graph: "nx.DiGraph[str]") -> Blocks:
    """Each rule and status gets a line."""
    leaves = [data for _, data in graph.nodes(data=True) if data["kind"] == "field"]
    yield from (f"{leaf['where']}: {leaf['text']}" for leaf in leaves[:_POINTS_NAMED])
    subjects: dict[tuple[str, str], list[str]] = defaultdict(list)
    outcomes = [graph.nodes[root] for root in graph.graph["roots"]]
    for data in outcomes:
        subjects[data["text"].removesuffix(data["about"]).rstrip(), _style(data)].append(data["about"])
    yield from ("", f"Resting on it: {count(len(outcomes), 'outcome')}")
    yield Items((Span(*outcome), f" {listed(dict.fromkeys(found))}") for outcome, found in subjects.items())
