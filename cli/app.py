"""Assembles the commands, and turns faults of the call into messages and exit codes."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from .interrupt import end_on_interrupt

# Under each title: a command's name, its module in cli/commands/, and what it is for.
_Listing = dict[str, list[tuple[str, str, str]]]
_COMMANDS: _Listing = {
    "For submitters, in the order of use": [
        ("regions", "reference", "Print the bounds of the concurrency regions."),
        ("plan", "plan", "Propose which points to run, and for how long."),
        ("what-if", "what_if", "Judge a curve before it is run, or try an edit."),
        ("schema", "schema", "Print a JSON Schema of a file, for your editor."),
        ("assemble", "assemble", "Build a submission from the client's run folders."),
        ("check", "check", "Say whether configs, runs or submissions pass."),
        ("explain", "explain", "Give the reasons for a finding, down to the line."),
        ("repair", "repair", "Find the cheapest way to make a submission pass."),
        ("check-submission", "check_submission", "Stand in for the official command of this name."),
        ("timeline", "timeline", "Give the dates of review and publication."),
    ],
    "For reviewers": [
        ("classify", "classify", "Show each curve's metrics, regions and division."),
        ("report", "report", "Write an HTML page with verdicts and charts."),
        ("compare", "compare", "Say whether review allows a new version's changes."),
    ],
    "For rule authors": [
        ("rules", "reference", "List the rules."),
        ("rule", "reference", "Print one rule's manual."),
        ("readings", "reference", "List where the Rules can be read in several ways."),
        ("facts", "reference", "Print a submission as the facts that the rules see."),
        ("policy", "", "Write, test and compare proposals and cohorts."),
    ],
}
_POLICY_COMMANDS: _Listing = {
    "Read a policy": [
        ("list", "authoring", "List the shipped cohorts and proposals."),
        ("show", "authoring", "Show the values in effect, and where each came from."),
        ("coverage", "authoring", "List each section of the Rules, and what enforces it."),
        ("predicates", "authoring", "List the predicates that a rule may use."),
    ],
    "Write a proposal": [
        ("new", "authoring", "Write a working proposal, to edit into your own."),
        ("lint", "authoring", "Find mistakes in its files."),
        ("test", "authoring", "Run its cases, and explain each that fails."),
    ],
    "See what it would do": [
        ("diff", "effects", "Find curves that pass under one policy and fail another."),
        ("impact", "effects", "Show which submissions would fail, and the cost to repair."),
        ("sweep", "effects", "Find the threshold at which each verdict flips."),
        ("prove", "effects", "Prove that a compliant curve is still possible."),
    ],
    "Keep up with the official checker": [
        ("conform", "upstream", "Test whether the policy still predicts it."),
    ],
}

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_ABOUT = """Check, explain and plan MLPerf Endpoints submissions.

Exit codes: 0 passed, 1 failed, 2 the command line or a policy is invalid.

\b
Examples:
  endpoints-lint check examples/passing
  endpoints-lint explain examples/failing
  endpoints-lint check --help
"""
_ABOUT_POLICY = """Read, write, test and compare cohorts and proposals.

\b
Examples:
  endpoints-lint policy list
  endpoints-lint policy test --help
"""


class _Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        listing = _POLICY_COMMANDS if self.name == "policy" else _COMMANDS
        width = max(len(name) for rows in listing.values() for name, _, _ in rows)
        formatter.write("\nCommands:\n")
        for title, rows in listing.items():
            formatter.write(f"\n {title}\n")
            with formatter.indentation():
                formatter.write_dl([(name.ljust(width), summary) for name, _, summary in rows])

    def invoke(self, ctx: Any) -> Any:
        """The parser repeats an extra argument as it is, and a shell's * makes one of any folder's name."""
        try:
            return super().invoke(ctx)
        except Exception as error:
            if str(error).startswith("Got unexpected extra"):
                vars(error)["message"] = _printable(str(error))
            raise


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """--against takes each path up to the next flag, as a shell's * gives them."""
        spread: list[str] = []
        for word in args:
            spread += ["--against"] * (spread[-2:-1] == ["--against"] and not word.startswith("-")) + [word]
        return super().parse_args(ctx, spread)


def _printable(text: str) -> str:
    from ..facts.quoting import printable  # --help and --version should not wait for the import

    return printable(text)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"endpoints-lint {version('endpoints-lint')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def _needed(listing: _Listing, words: Sequence[str]) -> list[tuple[str, str, str]]:
    """Return the commands that a call needs. Only those are imported, for a quick start."""
    rows = [row for rows in listing.values() for row in rows]
    if words and words[0] in ("-h", "--help", "--version"):
        return []
    return [row for row in rows if row[0] in words[:1]] or rows


def build_app(words: Sequence[str] = ()) -> typer.Typer:
    """Build what a call with these arguments needs, or else everything."""
    commands = _needed(_COMMANDS, words)
    app = typer.Typer(
        name="endpoints-lint",
        cls=_Commands,
        no_args_is_help=True,
        add_completion=len(commands) != 1,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback(help=_ABOUT)(_root)
    for name, module, summary in commands:
        if module:
            function = getattr(import_module(f".commands.{module}", __package__), name.replace("-", "_"))
            app.command(name, cls=_Command, short_help=summary)(function)
        else:
            app.add_typer(_policy_app(words[1:]), name=name, short_help=summary)
    return app


def _policy_app(words: Sequence[str]) -> typer.Typer:
    app = typer.Typer(cls=_Commands, no_args_is_help=True, help=_ABOUT_POLICY, rich_markup_mode=None)
    for name, module, summary in _needed(_POLICY_COMMANDS, words):
        function = getattr(import_module(f".policy_commands.{module}", __package__), f"policy_{name}")
        app.command(name, short_help=summary)(function)
    return app


def run() -> None:
    # pydantic would otherwise read the metadata of every installed package, looking for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    end_on_interrupt()
    try:
        build_app(sys.argv[1:])(prog_name="endpoints-lint")
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        with suppress(OSError):
            what = _printable(str(error.filename or "the output"))
            typer.echo(f"error: {what} cannot be written: {str(error.strerror).lower()}", err=True)
        os._exit(2)  # Python would try to flush it again, and exit with 120
