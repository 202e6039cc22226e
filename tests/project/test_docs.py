"""Every page's commands run as shown, and its links lead somewhere.

A page runs from a scratch folder that holds a copy of examples/, block after block:

- A ``console`` block holds ``$ endpoints-lint`` commands, each followed by what it prints. ``...`` stands for
  anything left out, and spacing does not count. A command shown with no output may print anything. It may go
  on after a backslash, and may end in ``> FILE``.
- A block with ``title="FILE"`` is written to that file; with ``append`` it is added to it, and with
  ``replaces="TEXT"`` it takes the place of that text.
"""

import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest
from conftest import PROJECT
from markdown_it import MarkdownIt

PAGES = [PROJECT / "README.md", PROJECT / "CHANGELOG.md", *sorted(PROJECT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def write_file(attributes, text):
    path, old = Path(re.search('title="(.+?)"', attributes)[1]), re.search('replaces="(.+?)"', attributes)
    if old:
        assert old[1] in path.read_text("utf-8")
        text = path.read_text("utf-8").replace(old[1], text.strip())
    elif attributes.endswith(" append"):
        text = path.read_text("utf-8") + text
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def reads_as(printed, shown):
    pieces = (re.escape(" ".join(piece.split())) for piece in shown.split("..."))
    return re.fullmatch(".*".join(pieces), " ".join(printed.split())) is not None


def run_session(lint, text):
    before, *steps = re.split(r"^\$ ", text.replace("\\\n", " "), flags=re.MULTILINE)
    assert steps and not before, f"a console block must begin with a command:\n{text}"
    for step in steps:
        command, _, shown = step.partition("\n")
        program, *args = shlex.split(command, comments=True)
        assert program == "endpoints-lint", f"only an sh block may hold: {command}"
        redirected = args[-2:-1] == [">"]
        result = lint(*(args[:-2] if redirected else args))
        if redirected:
            Path(args[-1]).write_bytes(result.stdout_bytes)
        printed = result.stderr if redirected else result.output
        was_meant = result.exit_code != 2 or "error" in shown.lower()
        assert was_meant and reads_as(printed, shown.strip() or "..."), f"$ {command}\n{printed}"


def run_page(lint, page):
    for block in (token for token in tokens(page) if token.type == "fence"):
        assert block.info != "shell-session", "a block of commands is `console` if it is run, or else `sh`"
        if "title=" in block.info:
            write_file(block.info, block.content)
        elif block.info == "console":
            run_session(lint, block.content)


@pytest.fixture
def scratch(lint, tmp_path, monkeypatch):
    shutil.copytree(PROJECT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@every_page
def test_commands_run_as_shown(page, lint, scratch):
    run_page(lint, page)


@pytest.mark.parametrize(
    "session", ["$ endpoints-lint --version\nanother-tool ...", "$ endpoints-lint check --no-such-flag\n..."]
)
def test_a_stale_page_is_noticed(session, lint, scratch):
    (scratch / "page.md").write_text(f"```console\n{session}\n```\n")
    with pytest.raises(AssertionError, match=r"\$ endpoints-lint"):
        run_page(lint, scratch / "page.md")


def anchors(page):
    """As GitHub names a heading."""
    found = tokens(page)
    titles = (found[at + 1] for at, token in enumerate(found) if token.type == "heading_open")
    texts = ("".join(child.content for child in title.children) for title in titles)
    return {re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-") for text in texts}


@every_page
def test_relative_links_resolve(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    links = {unquote(link) for child in inline if (link := child.attrGet("href") or child.attrGet("src"))}
    wanted = {}
    for link in links:
        if not re.match(r"\w+:", link):
            name, _, anchor = link.partition("#")
            wanted.setdefault(page.parent / name if name else page, set()).update([anchor] if anchor else [])
    assert [target for target in wanted if not target.exists()] == []
    assert [name for target, names in wanted.items() if names for name in names - anchors(target)] == []
