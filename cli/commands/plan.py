"""``endpoints-lint plan``."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ... import queries
from ...engine import PolicyOptions
from ...engine.solve.search import TIME_LIMIT_S
from ...report.answers.alternatives import AlternativesAnswer
from ...report.answers.plans import PlanAnswer
from ...report.answers.schedule import ScheduleAnswer
from ...report.blocks import Block
from ..options import Format, RawFlags, RunFlags, Stated, TextOrJson, TimeLimit, command, levels, option
from ..pictures import Against, Page, Picture
from ..printing import fail, say, show


@command
def plan(
    options: PolicyOptions,
    model: Annotated[str | None, option("NAME", "The benchmark model, unless a pilot names it.")] = None,
    c_max: Annotated[
        list[str] | None, option("N,...", "The highest concurrency to claim, or several; else the pilots'.")
    ] = None,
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
    once: Stated = None,
    hours: Annotated[float | None, option("H", "Take the best curve within so many hours of runs.")] = None,
    page: Page = None,
    against: Against = None,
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

    Given pilots (earlier runs of your system), it sizes each run, estimates its figures, and takes a well
    spread curve with nearly the fewest hours, or the best one within --hours.

    \b
    Examples:
      endpoints-lint plan --model llama3_1-8b --c-max 1024
      endpoints-lint plan --model kimi-k3 --c-max 512 --have 16,64 --spare 1
      endpoints-lint plan --pilot pilots --config base.yaml --write configs
      endpoints-lint plan --pilot examples/passing --hours 6 --report plan.html
      endpoints-lint plan --pilot examples/passing --c-max 256,512,1024
      endpoints-lint plan --runs examples/raw/runs --c-max 2048
    """
    had, tops = levels("--have", have), levels("--c-max", c_max)
    if write and not config:
        fail("--write makes each point's config from yours; give it with --config BASE.yaml")
    if write and tops[1:]:
        fail("--write is for one curve; choose one --c-max")
    if hours is not None and not hours >= 0:
        fail(f"--hours {hours:g}: a budget is a number of hours, and cannot be negative")
    picture = Picture(page, against or [])
    picture.refuse_loss([*(pilot or ()), *(runs or ())])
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
    answers = list[PlanAnswer]()
    if pilot or runs:
        from ...facts.write.new_folder import refuse_taken
        from ...queries.curves.campaign import Campaign
        from ...queries.curves.pilots import model_of
        from ...queries.curves.plan_configs import read_base, write_configs
        from ...queries.curves.schedule import Scheduler
        from ...report.flags import lasting_flags, spelled
        from ..inputs import pilots_at

        base, share = read_base(config) if config else None, None if margin is None else margin / 100
        if write:
            refuse_taken(write)
        pilots, named = None, spelled({"--pilot": [*(pilot or ()), *(runs or ())], "--from": [once]})
        for top in tops or [0]:
            if runs or not pilots:  # whether a run can count may depend on C_max
                curve = RunFlags(model, top or None)
                pilots = pilots_at(pilot or (), runs or (), options, RawFlags(once), curve=curve, have=had)
            name = model or model_of(pilots, base, options)
            scheduler = Scheduler(pilots, name, options, have=had, margin=share, window=not no_window)
            found = search(
                name,
                top or scheduler.c_max,
                costs=scheduler.costs,
                done=scheduler.have,
                scored=scheduler.scored,
                pace=scheduler.sizer.pace,
                hours=hours,
            )
            if found.conflicts:
                answers.append(PlanAnswer(found, bool(spare)))
                continue
            schedule, written = scheduler.schedule(found), None
            if base and write and schedule.to_run and found.possible:
                campaign = Campaign(schedule, found.curve.c_max, runs or [], lasting_flags(options))
                written = write_configs(campaign, base, write, options, pilots.generations)
            outlook = scheduler.outlook(found)
            answers.append(ScheduleAnswer(found, bool(spare), schedule, outlook, written, runs or [], named))
    elif config or no_window or once or page or margin is not None or hours is not None:
        fail(
            "runs are sized, and figures estimated, by an earlier run; give it with --pilot RUN or --runs DIR"
        )
    elif model is None or not tops:
        fail("give --model and --c-max, or a --pilot that shows them")
    else:
        answers = [PlanAnswer(search(model, top, have=had), bool(spare)) for top in tops]
    answer = AlternativesAnswer(answers) if answers[1:] else answers[0]
    if page:
        _draw(picture, answers, answer.summary(), options)
    show(answer, format)
    raise typer.Exit(0 if any(each.plan.possible for each in answers) else 1)


def _draw(picture: Picture, answers: list[PlanAnswer], summary: list[Block], options: PolicyOptions) -> None:
    """Of several curves, the page is that of the one which reaches furthest."""
    from ...report.page.prospect import Prospect

    drawn = {
        a.plan.curve.c_max: a.outlook for a in answers if isinstance(a, ScheduleAnswer) and a.plan.possible
    }
    if not drawn:
        say(f"{picture.page} was not written, as there is no plan to draw.", err=True)
        return
    title = f"plan up to C_max {max(drawn)}"
    outlook = drawn.pop(max(drawn))
    others = {f"C_max {top}": each for top, each in drawn.items()}
    picture.write(Prospect(title, outlook, summary, alternatives=others), options)
