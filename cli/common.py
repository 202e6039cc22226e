"""What the commands share: options, printing, and exit code 2."""

import inspect
import json
import os
import shlex
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from ..engine import PolicyError, PolicyOptions
from ..engine.gate import DRAFTERS_VARIABLE, SEED_SETS_VARIABLE
from ..facts import SelectionError
from ..facts.credentials import find_secrets, redact
from ..report.terminal import printable
from .completion import rule_ids
from .progress import line_cleared, showing_progress

_PIPE_CLOSED = 141  # as a shell reports SIGPIPE


class TextOrJson(StrEnum):
    text = "text"
    json = "json"


class TextJsonOrMarkdown(StrEnum):
    text = "text"
    json = "json"
    markdown = "markdown"


SubmissionPath = Annotated[
    Path,
    typer.Argument(
        metavar="PATH",
        readable=False,
        help="A submission's folder or .tar.gz, or a folder above submissions.",
    ),
]
SubmissionPaths = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATH...", readable=False, help="Submissions (folders or .tar.gz), or folders above them."
    ),
]
Format = Annotated[TextOrJson, typer.Option("--format", "-f", help="Output format.")]
Curve = Annotated[str | None, typer.Option(metavar="SYSTEM/MODEL", help="Keep to one curve.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Gate = Annotated[bool, typer.Option("--gate", help="Keep to what the official checker checks.")]
Review = Annotated[bool, typer.Option("--review", help="Show leads for a human reviewer too.")]
Select = Annotated[
    list[str] | None, typer.Option(metavar="RULE,...", autocompletion=rule_ids, help="Only these rules.")
]
Ignore = Annotated[
    list[str] | None, typer.Option(metavar="RULE,...", autocompletion=rule_ids, help="Not these rules.")
]
SeedSets = Annotated[
    Path | None,
    typer.Option(metavar="FILE", envvar=SEED_SETS_VARIABLE, help="A newer seedset.yaml."),
]
ApprovedDrafters = Annotated[
    Path | None,
    typer.Option(metavar="FILE", envvar=DRAFTERS_VARIABLE, help="A newer drafter list."),
]


# By path, a sentence on each thing that a search found and did not take as it is.
Notes = dict[Path, str]


def in_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def echo(text: str | Iterable[str], err: bool = False, job_log: bool = False) -> None:
    """Print text or lines. Colour stays only on a terminal, and never under NO_COLOR."""
    joined = text if isinstance(text, str) else "\n".join(text)
    if job_log or in_github_actions():
        from ..report.check.github import inert

        joined = inert(joined)
    with line_cleared():
        typer.echo(joined, err=err, color=False if os.environ.get("NO_COLOR") else None)


def echo_json(data: object) -> None:
    echo(json.dumps(data, indent=2, default=str))


def note_lines(notes: Iterable[str]) -> list[str]:
    return [printable(f"note: {text}") for text in notes]


def note(notes: Iterable[str]) -> None:
    """On stderr, so that stdout can be JSON."""
    if lines := note_lines(notes):
        echo(lines, err=True)


def fail(message: str, *more: str) -> NoReturn:
    """The call or a policy is at fault. Each argument is one line, whatever names it quotes."""
    # It may quote a file that never becomes facts, such as the declarations.
    lines = (redact(line) if find_secrets(line) else line for line in (f"error: {message}", *more))
    echo(map(printable, lines), err=True)
    raise typer.Exit(2)


def _policy_options(
    cohort: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-CN", help="Judge as of this cohort, not target_cohort.")
    ] = None,
    policy: Annotated[
        list[str] | None, typer.Option(metavar="DIR_OR_NAME", help="Add a proposal or a cohort. Repeatable.")
    ] = None,
    param: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change one catalog value. Repeatable.")
    ] = None,
    reading: Annotated[
        list[str] | None, typer.Option(metavar="ID=CHOICE", help="Pick an open reading. Repeatable.")
    ] = None,
    seed_sets: SeedSets = None,
    approved_drafters: ApprovedDrafters = None,
    declarations: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What no bundle carries, such as the scenario.")
    ] = None,
    declare: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="One such declaration. Repeatable.")
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="cop|con", help="Short for --declare scenario=...")
    ] = None,
) -> PolicyOptions:
    return PolicyOptions(
        cohort=cohort and cohort.upper(),
        policies=tuple(policy or ()),
        params=tuple(param or ()),
        readings=tuple(reading or ()),
        seed_sets=seed_sets,
        approved_drafters=approved_drafters,
        declarations=declarations,
        declare=(*(declare or ()), *([f"scenario={scenario}"] if scenario else [])),
    )


def policy_flags(options: PolicyOptions) -> str:
    """The flags that give these options again, to append to a suggested command."""
    flags = {
        "--cohort": [options.cohort],
        "--policy": options.policies,
        "--param": options.params,
        "--reading": options.readings,
        "--seed-sets": [options.seed_sets],
        "--approved-drafters": [options.approved_drafters],
        "--declarations": [options.declarations],
        "--declare": options.declare,
    }
    return "".join(f" {flag} {shlex.quote(str(v))}" for flag, values in flags.items() for v in values if v)


def note_unused_by_gate(options: PolicyOptions) -> None:
    if unused := policy_flags(replace(options, seed_sets=None, approved_drafters=None)):
        note([f"--gate judges as the official checker does, so it leaves out{unused}"])


def command(function: Callable[..., None]) -> Callable[..., None]:
    """Makes a fault of the call exit with 2. A parameter ``options`` becomes the shared policy flags."""
    own = inspect.signature(function).parameters
    shared = inspect.signature(_policy_options).parameters if "options" in own else {}

    @wraps(function)
    def run(**given: Any) -> None:
        if shared:
            given["options"] = _policy_options(**{name: given.pop(name) for name in shared})
        try:
            with showing_progress():
                function(**given)
        except (PolicyError, SelectionError) as error:
            fail(*error.args)
        except BrokenPipeError:
            # Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(_PIPE_CLOSED) from None

    parameters = [
        parameter.replace(kind=parameter.KEYWORD_ONLY)
        for parameter in (*own.values(), *shared.values())
        if parameter.name != "options"
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def split_commas(values: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(piece.strip() for value in values or () for piece in value.split(",") if piece.strip())
