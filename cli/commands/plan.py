"""``endpoints-lint plan``."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ... import queries
from ...engine import PolicyOptions
from ...engine.solve.search import TIME_LIMIT_S
from ...report.answers.plans import PlanAnswer
from ..options import Format, RunFlags, TextOrJson, TimeLimit, command, levels, option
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
    runs: Annotated[
        list[Path] | None, option("DIR", "The runs made so far: plan only what is owed.", readable=False)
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
      endpoints-lint plan --pilot pilots --config base.yaml --write configs
      endpoints-lint plan --runs examples/raw/runs --c-max 2048
    """
    had = levels("--have", have)
    if write and not config:
        fail("--write makes each point's config from yours; give it with --config BASE.yaml")
    if write:
        from ...queries.runs.next_cohort import aimed_cohort

        options = replace(options, cohort=aimed_cohort(options))
    search = partial(
        queries.plan,
        c_min=c_min,
        options=options,
        spare=bool(spare),
        count=count,
        time_limit=time_limit,
        include=levels("--points", points),
    )
    if pilot or runs:
        from ...facts.write.new_folder import refuse_taken
        from ...queries.curves.campaign import Campaign
        from ...queries.curves.pilots import model_of, read_pilots
        from ...queries.curves.plan_configs import read_base, write_configs
        from ...queries.curves.schedule import Scheduler
        from ...report.answers.schedule import ScheduleAnswer
        from ...report.flags import lasting_flags
        from ..inputs import runs_so_far

        base = read_base(config) if config else None
        if write:
            refuse_taken(write)
        so_far = runs_so_far(runs, options, RunFlags(model, c_max)) if runs else None
        pilots, share = (
            read_pilots(pilot or (), options, had, so_far),
            None if margin is None else margin / 100,
        )
        model = model or model_of(pilots, base, options)
        scheduler = Scheduler(pilots, model, options, have=had, margin=share, window=not no_window)
        c_max = scheduler.c_max if c_max is None else c_max
        found = search(model, c_max, costs=scheduler.costs, done=scheduler.have, scored=scheduler.scored)
        if not found.conflicts:
            campaign = Campaign(scheduler.schedule(found), c_max, runs or [], lasting_flags(options))
            written = None
            if base and write and campaign.schedule.to_run:
                written = write_configs(campaign, base, write, options, pilots.generations)
            show(ScheduleAnswer(found, bool(spare), campaign.schedule, written, runs or []), format)
            return
    elif config or no_window or margin is not None:
        fail("runs are sized by the pace of an earlier one; give it with --pilot RUN or --runs DIR")
    elif model is None or c_max is None:
        fail("give --model and --c-max, or a --pilot that shows them")
    else:
        found = search(model, c_max, have=had)
    show(PlanAnswer(found, bool(spare)), format)
    raise typer.Exit(1 if found.conflicts else 0)
