"""``endpoints-lint plan``."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from ... import queries
from ...engine import PolicyOptions
from ...engine.solve.search import TIME_LIMIT_S
from ...report.answers.plans import plan_json, plan_lines
from ..common import Format, TextOrJson, command, echo, echo_json, fail, policy_flags
from ..levels import TimeLimit, levels

_PANEL = "Sizing from pilots"


def _option(metavar: str, help: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel=_PANEL, **more)


@command
def plan(
    options: PolicyOptions,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The benchmark model, unless a pilot names it.")
    ] = None,
    c_max: Annotated[
        int | None, typer.Option(metavar="N", help="The highest concurrency to claim; else the pilots'.")
    ] = None,
    c_min: Annotated[
        int | None, typer.Option(metavar="N", help="The concurrency of the lowest point.")
    ] = None,
    have: Annotated[
        list[str] | None, typer.Option(metavar="N,...", help="Points that are run already.")
    ] = None,
    points: Annotated[
        list[str] | None, typer.Option(metavar="N,...", help="Points that you want to run.")
    ] = None,
    spare: Annotated[int, typer.Option(min=0, max=1, metavar="0|1", help="Allow for one lost point.")] = 0,
    count: Annotated[int, typer.Option(min=0, metavar="N", help="At least this many points.")] = 0,
    pilot: Annotated[
        list[Path] | None, _option("RUN", "A run, or an earlier submission. Repeatable.", readable=False)
    ] = None,
    config: Annotated[Path | None, _option("BASE.yaml", "Your config of the client.", readable=False)] = None,
    write: Annotated[Path | None, _option("DIR", "A new folder, for each point's config.")] = None,
    margin: Annotated[
        int | None, _option("PERCENT", "How much faster than estimated the system may be.", min=0, max=1000)
    ] = None,
    no_window: Annotated[
        bool, typer.Option("--no-window", rich_help_panel=_PANEL, help="Size for no steady-state window.")
    ] = False,
    time_limit: TimeLimit = TIME_LIMIT_S,
    format: Format = TextOrJson.text,
) -> None:
    """Propose a compliant curve with the fewest runs or, from pilots, hours. Exits with 1 if there is none.

    \b
    Examples:
      endpoints-lint plan --model llama3_1-8b --c-max 1024
      endpoints-lint plan --model kimi-k3 --c-max 512 --have 16,64 --spare 1
      endpoints-lint plan --pilot examples/passing --config examples/raw/base.yaml --write configs
    """
    had = levels("--have", have)
    search = partial(
        queries.plan,
        c_min=c_min,
        have=had,
        options=options,
        spare=bool(spare),
        count=count,
        time_limit=time_limit,
        include=levels("--points", points),
    )
    if write and not config:
        fail("--write makes each point's config from yours; give it with --config BASE.yaml")
    if pilot:
        sizing = {"have": had, "margin": None if margin is None else margin / 100, "window": not no_window}
        found, document, sized, after = _from_pilots(
            search, pilot, model, c_max, config, write, options, sizing
        )
    elif config or no_window or margin is not None:
        fail("runs are sized by the pace of an earlier one; give it with --pilot RUN")
    elif model is None or c_max is None:
        fail("give --model and --c-max, or a --pilot that shows them")
    else:
        found, document, sized, after = search(model, c_max), {}, [], []
    if format is TextOrJson.json:
        echo_json(plan_json(found) | document)
    else:
        echo([*plan_lines(found, bool(spare), policy_flags(options), sized), *after])
    raise typer.Exit(1 if found.conflicts else 0)


def _from_pilots(
    search: Callable[..., queries.Plan],
    paths: list[Path],
    model: str | None,
    c_max: int | None,
    config: Path | None,
    write: Path | None,
    options: PolicyOptions,
    sizing: dict[str, Any],
) -> tuple[queries.Plan, dict[str, Any], list[str], list[str]]:
    """The plan, what its JSON gains, and the lines for its runs and for the configs."""
    from ...facts.write.new_folder import refuse_taken
    from ...queries.curves.pilots import model_of, read_pilots
    from ...queries.curves.plan_configs import read_base, write_configs
    from ...queries.curves.schedule import Scheduler
    from ...report.answers.schedule import schedule_json, schedule_lines, written_lines

    base = read_base(config) if config else None
    if write:
        refuse_taken(write)
    pilots = read_pilots(paths, options)
    scheduler = Scheduler(pilots, model or model_of(pilots, base, options), options, **sizing)
    found = search(scheduler.model, scheduler.c_max if c_max is None else c_max, costs=scheduler.costs)
    if found.conflicts:
        return found, {}, [], []
    schedule = scheduler.schedule(found)
    written = write_configs(schedule, base, write, options, pilots.generations) if base and write else None
    after = list(written_lines(written)) if written else []
    return found, schedule_json(schedule, written), list(schedule_lines(schedule)), after
