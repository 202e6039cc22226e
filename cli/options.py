"""The flags that commands share, and the decorator that gathers them."""

import inspect
import math
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from ..engine import PolicyError, PolicyOptions, Selection
from ..engine.gate import DRAFTERS_VARIABLE, SEED_SETS_VARIABLE
from ..engine.load import load_policy
from ..facts import SelectionError
from ..report.flags import policy_flags, spelled
from .printing import fail, note
from .progress import showing_progress

_PIPE_CLOSED = 141  # as a shell reports SIGPIPE


def option(metavar: str, help: str, *names: str, **settings: Any) -> Any:
    """Declare a flag that takes a value. Without ``names``, it is named after its parameter."""
    return typer.Option(*names, metavar=metavar, help=help, **settings)


def argument(metavar: str, help: str) -> Any:
    """Declare an argument. A path that cannot be read is a finding, so the parser must not refuse it."""
    return typer.Argument(metavar=metavar, readable=False, help=help)


def _rule_ids(incomplete: str) -> list[str]:
    """Complete the last of a list with commas, for the shell's Tab."""
    before = incomplete[: incomplete.rfind(",") + 1]
    return [before + rule for rule in sorted(load_policy().rules) if (before + rule).startswith(incomplete)]


def _seconds(given: float) -> float:
    if math.isnan(given):
        raise typer.BadParameter("nan is no number of seconds.")
    return given


FORMAT = typer.Option("--format", "-f", help="Output format.")
TextOrJson = StrEnum("TextOrJson", "text json")
WithMarkdown = StrEnum("WithMarkdown", "text json markdown")
Format = Annotated[TextOrJson, FORMAT]
PageFormat = Annotated[WithMarkdown, FORMAT]
SubmissionPath = Annotated[
    Path, argument("PATH", "A submission's folder or .tar.gz, or a folder above submissions.")
]
SubmissionPaths = Annotated[
    list[Path], argument("PATH...", "Submissions (folders or .tar.gz), or folders above them.")
]
TimeLimit = Annotated[
    float,
    typer.Option(
        min=0, max=86400, callback=_seconds, metavar="SECONDS", help="Search for at most this long."
    ),
]
Curve = Annotated[str | None, option("SYSTEM/MODEL", "Keep to one curve.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Review = Annotated[bool, typer.Option("--review", help="Show leads for a human reviewer too.")]
SeedSets = Annotated[
    Path | None, typer.Option(metavar="FILE", envvar=SEED_SETS_VARIABLE, help="A newer seedset.yaml.")
]
ApprovedDrafters = Annotated[
    Path | None, typer.Option(metavar="FILE", envvar=DRAFTERS_VARIABLE, help="A newer drafter list.")
]


class RunFlags(NamedTuple):
    """What ``check`` and ``explain`` may be told about configs and runs."""

    model: Annotated[str | None, option("NAME", "The model of a config or run that names none.")] = None
    c_max: Annotated[
        int | None, typer.Option(min=1, help="C_max of several configs or runs, if not their highest.")
    ] = None
    events: Annotated[Path | None, option("FILE", "The run's event log, which may still be growing.")] = None
    no_events: Annotated[bool, typer.Option("--no-events", help="Read no event log.")] = False

    def __str__(self) -> str:
        given = spelled({"--model": [self.model], "--c-max": [self.c_max], "--events": [self.events]})
        return f"{given} --no-events" if self.no_events else given


Stated = Annotated[
    Path | None, option("DIR", "With runs: the files that you fill in, as for `assemble`.", "--from")
]


class RawFlags(NamedTuple):
    """What a command needs to take runs as the bundle that they would make."""

    once: Stated = None
    leave_out: Annotated[list[Path] | None, option("RUN", "With runs: one that is not to count.")] = None

    def __str__(self) -> str:
        return spelled({"--from": [self.once], "--leave-out": self.leave_out or ()})


def _selection(
    strict: Strict = False,
    gate: Annotated[bool, typer.Option("--gate", help="Apply only the official checker's rules.")] = False,
    select: Annotated[
        list[str] | None, typer.Option(metavar="RULE,...", autocompletion=_rule_ids, help="Only these rules.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULE,...", autocompletion=_rule_ids, help="Not these rules.")
    ] = None,
    curve: Curve = None,
) -> Selection:
    return Selection(_split_commas(select), _split_commas(ignore), curve, gate, strict)


def _split_commas(values: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(piece.strip() for value in values or () for piece in value.split(",") if piece.strip())


def _policy_options(
    cohort: Annotated[str | None, option("YYYY-MM-CN", "Judge as of this cohort, not target_cohort.")] = None,
    policy: Annotated[
        list[str] | None, option("DIR_OR_NAME", "Add a proposal or a cohort. Repeatable.")
    ] = None,
    param: Annotated[
        list[str] | None, option("NAME=VALUE", "Override a value that `policy show` lists. Repeatable.")
    ] = None,
    reading: Annotated[
        list[str] | None, option("ID=CHOICE", "Settle an unclear rule; see `readings`. Repeatable.")
    ] = None,
    seed_sets: SeedSets = None,
    approved_drafters: ApprovedDrafters = None,
    declarations: Annotated[
        Path | None,
        option("FILE", "Facts that no submission holds, such as the scenario; see `classify --template`."),
    ] = None,
    declare: Annotated[list[str] | None, option("KEY=VALUE", "One such declaration. Repeatable.")] = None,
    scenario: Annotated[str | None, option("cop|con", "Short for --declare scenario=...")] = None,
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


def levels(flag: str, texts: list[str] | None) -> list[int]:
    """Read the concurrencies that a flag lists."""
    from ..queries.drafts.levels import read_levels

    try:
        return read_levels(texts or [])
    except ValueError as error:
        fail(f"{flag}: {error}")


# A command's parameter of one of these names stands for all the flags from which its value is built.
_GROUPS: dict[str, Callable[..., Any]] = {
    "selection": _selection,
    "run_flags": RunFlags,
    "raw_flags": RawFlags,
    "options": _policy_options,
}


def command(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command its groups of shared flags, and make a fault of the call exit with 2."""
    own = inspect.signature(function).parameters
    groups = {name: inspect.signature(build).parameters for name, build in _GROUPS.items() if name in own}

    @wraps(function)
    def run(**given: Any) -> None:
        for name, flags in groups.items():
            given[name] = _GROUPS[name](**{flag: given.pop(flag) for flag in flags})
        if "selection" in groups and given["selection"].gate:
            _note_unused_by_gate(given["options"])
        try:
            with showing_progress():
                function(**given)
        except (PolicyError, SelectionError) as error:
            fail(*error.args)
        except BrokenPipeError:
            # Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(_PIPE_CLOSED) from None

    every = (parameter for flags in (own, *groups.values()) for parameter in flags.values())
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in every if each.name not in groups]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _note_unused_by_gate(options: PolicyOptions) -> None:
    if unused := policy_flags(replace(options, seed_sets=None, approved_drafters=None)):
        note([f"--gate judges as the official checker does, so it leaves out{unused}"])
