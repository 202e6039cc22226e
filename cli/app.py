"""Assembles the commands, and turns faults of the call into messages and exit codes."""

import errno
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from .interrupt import end_on_interrupt

# Only the command that is called gets imported, for a quick start.
_COMMANDS = {
    path.stem.replace("_", "-"): path.stem
    for path in sorted(Path(__file__).parent.glob("commands/[a-z]*.py"))
}

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_ABOUT = """Check, explain and plan MLPerf Endpoints submissions.

Exit codes: 0 passed, 1 failed, 2 the call or a policy is at fault.

\b
Examples:
  endpoints-lint check examples/passing
  endpoints-lint explain examples/failing
  endpoints-lint check --help
"""


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """The parser repeats an extra argument as it is, and a shell's * makes one of any folder's name."""
        try:
            return super().invoke(ctx)
        except Exception as error:
            if str(error).startswith("Got unexpected extra"):
                vars(error)["message"] = _printable(str(error))
            raise


def _printable(text: str) -> str:
    from ..report.terminal import printable  # --help and --version should not wait for the engine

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


def build_app(only: str | None = None) -> typer.Typer:
    app = typer.Typer(
        name="endpoints-lint",
        cls=_Commands,
        no_args_is_help=True,
        add_completion=only is None,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback(help=_ABOUT)(_root)
    for name, module in _COMMANDS.items():
        if only in (None, name):
            command = getattr(import_module(f".commands.{module}", __package__), module)
            if isinstance(command, typer.Typer):
                app.add_typer(command, name=name)
            else:
                app.command(name)(command)
    return app


def run() -> None:
    # pydantic would otherwise read the metadata of every installed package, looking for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    end_on_interrupt()
    called = sys.argv[1] if len(sys.argv) > 1 else None
    try:
        build_app(called if called in _COMMANDS else None)(prog_name="endpoints-lint")
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        with suppress(OSError):
            what = _printable(str(error.filename or "the output"))
            typer.echo(f"error: {what} cannot be written: {str(error.strerror).lower()}", err=True)
        os._exit(2)  # Python would try to flush it again, and exit with 120
