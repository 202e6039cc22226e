"""What a submission says, in a value or in a folder's name, is shown and never obeyed."""

import html
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from terminals import on_terminal

from endpoints_lint.facts.quoting import printable
from endpoints_lint.report.answers.diagrams import graph_dot, graph_mermaid
from endpoints_lint.report.blocks import Table, as_markdown, bold, code, prose

MARKUP = '[bold]a <img src=x> [b](c) *d* | `e` $\\oops$ &amp; \\N "]; {0} %0A ##[error]f'
NAME = f"::error::{MARKUP} \x1b[35m\u202e\r\n::notice::g"


@pytest.fixture
def odd(example):
    """A submission whose own name, whose curves' names and one of whose values are all markup."""
    copy = example(to=NAME)
    copy.set("r64/point.yaml", "region", NAME)
    (copy.root / "results" / NAME / NAME).mkdir(parents=True)
    copy.curve.rename(copy.system / NAME)
    return copy.root


@pytest.mark.parametrize("command", ["check", "classify", "explain", "facts"])
def test_on_a_terminal(odd, command):
    # Two submissions bring up the progress bar and the table.
    shown = on_terminal(command, odd, *(["examples/passing"] if command == "check" else []))
    assert "[bold]a <img" in shown
    assert "\x1b[35m" not in shown and "\u202e" not in shown and "\n::notice" not in shown


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [["check", "-f", "github"], ["check"], ["check", "-f", "json"], ["check-submission"], ["explain"]],
    ids=" ".join,
)
def test_in_a_workflows_log(lint, odd, monkeypatch, call):
    monkeypatch.setenv("GITHUB_ACTIONS", "" if "github" in call else "true")
    monkeypatch.chdir(odd.parent)
    result = lint(*call, odd.name)
    assert "[bold]a" in result.output
    for line in result.output.splitlines():
        if line.strip().startswith("::"):
            assert re.fullmatch(r"::(error|warning) file=[^:,]+(,line=\d+)?,title=[^:,]+::.+", line)
            assert " %0A ##" not in line
        else:
            assert "##[" not in line
    assert "json" not in call or json.loads(result.stdout)["submission_path"] == NAME


@pytest.mark.slow
def test_in_sarif(lint, odd):
    (run,) = json.loads(lint("check", "-f", "sarif", odd).stdout)["runs"]
    said = " ".join(result["message"]["text"] for result in run["results"])
    assert "{{0}}" in said and "[b](c)" not in said and "\x1b" not in said


def rendered(markdown):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)


@pytest.mark.slow
def test_in_markdown(lint, odd):
    page = rendered(lint("check", "-f", "markdown", odd, "examples/passing").stdout)
    assert not re.search(r"<(img|a|code)\b|<em>d", page)
    assert page.count("<td") == 2 * 7 and MARKUP in html.unescape(page)


@given(st.text("\\`*_[]()<>|~&#$@!:;-+=.1 aw/\n", min_size=1).filter(str.strip))
def test_escaped_markdown_reads_as_it_was_written(text):
    shown = html.escape(printable(text).strip())
    assert rendered(as_markdown([text])) == f"<p>{shown}</p>\n"
    assert f"<td>{shown}</td>" in rendered(as_markdown([Table(["a"], [[text]])]))
    assert not re.search("<(?!/?(p|code)>)", rendered(as_markdown([prose(text), code(text)])))
    assert not re.search("<(?!/?(p|strong)>)", rendered(as_markdown([bold(text)])))


@pytest.mark.slow
def test_in_html(lint, odd, tmp_path):
    lint("report", odd, "examples/passing", "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert MARKUP in html.unescape(page)
    assert "<img" not in page and "\x1b" not in page and "\u202e" not in page


@pytest.fixture
def graph():
    graph = nx.DiGraph()
    graph.add_node("n0", kind="outcome", text=NAME)
    return graph


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_in_dot(graph):
    drawn = subprocess.run(["dot", "-Tsvg"], input=graph_dot(graph).encode(), capture_output=True, check=True)
    texts = ElementTree.fromstring(drawn.stdout).iterfind(".//{*}text")
    assert [text.text for text in texts] == [printable(NAME)]


def test_in_mermaid(graph):
    label = re.fullmatch(r'flowchart LR\n  n0\["([\w #;,./=+()-]*)"\]', graph_mermaid(graph))[1]
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == printable(NAME)
