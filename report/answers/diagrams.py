"""An explanation graph as DOT or Mermaid. Text from a submission stays text in both."""

from typing import TYPE_CHECKING, Any

from ...facts.quoting import printable
from ..phrases import clause
from .proof import for_people

if TYPE_CHECKING:
    import networkx as nx

_LEAVES = ("field", "file", "catalog", "reading", "fact")


def _label_lines(data: dict[str, Any]) -> list[str]:
    where = clause(data["clause"]) if "clause" in data else data.get("where")
    return [printable(line) for line in (data["text"], data.get("arithmetic"), where) if line]


def graph_dot(whole: "nx.DiGraph[str]") -> str:
    graph = for_people(whole)
    lines = ["digraph explanation {", "  rankdir=LR;", "  node [shape=box];"]
    for node, data in graph.nodes(data=True):
        # Graphviz reads a backslash as an escape and an ampersand as an entity.
        escaped = (
            line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
            for line in _label_lines(data)
        )
        label = "\\n".join(escaped)
        look = {"outcome": ", style=bold", "absent": ", style=dashed"}.get(data["kind"], "")
        lines.append(f'  {node} [label="{label}"{", shape=note" if data["kind"] in _LEAVES else look}];')
    return "\n".join([*lines, *(f"  {source} -> {target};" for source, target in graph.edges), "}"])


def graph_mermaid(whole: "nx.DiGraph[str]") -> str:
    graph = for_people(whole)
    lines = ["flowchart LR"]
    for node, data in graph.nodes(data=True):
        label = "<br>".join(map(_mermaid_text, _label_lines(data)))
        lines.append(f'  {node}(["{label}"])' if data["kind"] in _LEAVES else f'  {node}["{label}"]')
    for source, target in graph.edges:
        lines.append(f"  {source} {'-.->' if graph.nodes[target]['kind'] == 'absent' else '-->'} {target}")
    return "\n".join(lines)


def _mermaid_text(text: str) -> str:
    """All punctuation that Mermaid, Markdown or HTML could act on becomes an entity code."""
    return "".join(c if c.isalnum() or c in " ,./-=+()" or not c.isascii() else f"#{ord(c)};" for c in text)
