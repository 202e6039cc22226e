"""``endpoints-lint plan``."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ... import queries
from ...engine import PolicyOptions
from ...engine.solve.search import TIME_LIMIT_S
from ...report.answers.plans import PlanAnswer
from ..options import Format, TextOrJson, TimeLimit, command, levels, option
from ..printing import fail, show


@command
def plan(
    options: PolicyOptions,
    model: Annotated[str | None, option("NAME", "The benchmark model, unless a pilot names it.")] = None,
    c_max: Annotated[int | None, option("N", "The highest concurrency to claim; else the pilots'.")] = None,
    c_min: Annotated[int | None, option("N", "The concurrency of the lowest point.")] = None,
    have: Annotated[list[str] | None, option("N,...", "Points that are run already.")] = None,
    points: Annotated[list[str] | None, option("N,...", "Points that you want to run.")] = None,
    spare: Annotated[
        int, option("0|1", "Add points, so that the curve still passes if one is lost.", min=0, max=1)
    ] = 0,
    count: Annotated[int, option("N", "At least this many points.", min=0)] = 0,
    pilot: Annotated[
        list[Path] | None, option("RUN", "A run, or an earlier submission. Repeatable.", readable=False)
    ] = None,
    config: Annotated[Path | None, option("BASE.yaml", "Your config of the client.", readable=False)] = None,
    write: Annotated[Path | None, option("DIR", "A new folder, for each point's config.")] = None,
    margin: Annotated[
        int | None, option("PERCENT", "How much faster than estimated the system may be.", min=0, max=1000)
    ] = None,
    no_window: Annotated[
        bool, typer.Option("--no-window", help="Do not lengthen runs for steady-state detection.")
    ] = False,
    time_limit: TimeLimit = TIME_LIMIT_S,
    format: Format = TextOrJson.text,
) -> None:
    """Propose a compliant curve with the fewest runs. Exits with 1 if there is none.

    Given pilots (earlier runs of your system), it sizes each run and takes the curve with the fewest hours.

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
        from ...facts.write.new_folder import refuse_taken
        from ...queries.curves.pilots import model_of, read_pilots
        from ...queries.curves.plan_configs import read_base, write_configs
        from ...queries.curves.schedule import Scheduler
        from ...report.answers.schedule import ScheduleAnswer

        base = read_base(config) if config else None
        if write:
            refuse_taken(write)
        pilots, share = read_pilots(pilot, options), None if margin is None else margin / 100
        model = model or model_of(pilots, base, options)
        scheduler = Scheduler(pilots, model, options, have=had, margin=share, window=not no_window)
        found = search(scheduler.model, scheduler.c_max if c_max is None else c_max, costs=scheduler.costs)
        if not found.conflicts:
            schedule = scheduler.schedule(found)
            written = (
                write_configs(schedule, base, write, options, pilots.generations) if base and write else None
            )
            show(ScheduleAnswer(found, bool(spare), schedule, written), format)
            return
    elif config or no_window or margin is not None:
        fail("runs are sized by the pace of an earlier one; give it with --pilot RUN")
    elif model is None or c_max is None:
        fail("give --model and --c-max, or a --pilot that shows them")
    else:
        found = search(model, c_max)
    show(PlanAnswer(found, bool(spare)), format)
    raise typer.Exit(1 if found.conflicts else 0)
