"""Every page's commands run as shown, and its links lead somewhere.

A page runs from a scratch folder that holds a copy of examples/, block after block:

- A ``console`` block holds ``$ endpoints-lint`` commands, each followed by what it prints. ``...`` stands for
  anything left out, and spacing does not count. A command shown with no output may print anything. It may go
  on after a backslash, and may end in ``> FILE``.
- A block with ``title="FILE"`` is written to that file; with ``append`` it is added to it, and with
  ``replaces="TEXT"`` it takes the place of that text.
- A ``python`` block is run.
"""

import importlib
import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest
import typer
from conftest import PROJECT
from markdown_it import MarkdownIt

from endpoints_lint.cli.app import build_app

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
        elif block.info == "python":
            exec(block.content, {})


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


@pytest.mark.parametrize("package", ["engine", "explain", "queries", "report"])
def test_the_manual_lists_the_python_api(package):
    row = re.search(
        rf"^\| `{package}` \|(.*)", (PROJECT / "docs" / "check.md").read_text("utf-8"), re.MULTILINE
    )
    exported = set(importlib.import_module(f"endpoints_lint.{package}").__all__)
    listed = set(re.findall(r"`([A-Z]\w+|\w+(?=`[^|]*\|[^|]*\|$))`", row[1]))
    assert listed == exported - {"PolicyError"}


def commands_in(group, above=""):
    for name, command in group.commands.items():
        yield from (
            commands_in(command, f"{name} ") if hasattr(command, "commands") else [(above + name, command)]
        )


def test_a_command_takes_the_flags_and_the_argument_that_the_manual_gives_it():
    commands = dict(commands_in(typer.main.get_command(build_app())))
    inline = (child for page in PAGES for token in tokens(page) for child in token.children or ())
    spans = {child.content.removeprefix("endpoints-lint ") for child in inline if child.type == "code_inline"}
    calls = [(name, span[len(name) :]) for span in spans for name in commands if span.startswith(f"{name} ")]
    assert len(calls) > 30
    for name, rest in calls:
        known = {flag for param in commands[name].params for flag in (*param.opts, *param.secondary_opts)}
        assert set(re.findall(r"--[\w-]+", rest)) <= {*known, "--help"}, name + rest
        assert rest.startswith(" -") or any(not flag.startswith("-") for flag in known), name + rest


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
