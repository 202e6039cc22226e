"""``endpoints-lint what-if``."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from ... import queries
from ...engine import PolicyOptions
from ...engine.language.functions import NATIVE_LIMIT
from ...engine.policy.catalog import parse_value
from ...engine.policy.cohorts import EXAMPLES, shipped_examples
from ...facts import Submission, read_submission
from ...facts.submission import ROOT
from ...queries.drafts.curve_spec import curve_spec, is_none, offline_mode, read_curve
from ...queries.drafts.draft import draft_of
from ...queries.runs.entries import Stage
from ...report.answers.whatif import StageAnswer, WhatIfAnswer, WithdrawalAnswer
from ..inputs import bundle_of_runs, name_what_is_beside, pilots_at
from ..options import Curve, Format, RawFlags, Strict, TextOrJson, argument, command, levels, option
from ..pictures import Against, Page, Picture
from ..printing import fail, note, show

BenchmarkType = StrEnum("BenchmarkType", "single_turn agentic")


@command
def what_if(
    options: PolicyOptions,
    raw_flags: RawFlags,
    path: Annotated[Path | None, argument("[PATH]", "A submission, runs, or a curve in a YAML file.")] = None,
    model: Annotated[str | None, option("NAME", "The model, with no PATH.")] = None,
    points: Annotated[list[str] | None, option("N,...", "The concurrencies, with no PATH.")] = None,
    benchmark_type: Annotated[
        BenchmarkType | None,
        typer.Option(case_sensitive=False, help="The type, if not the model's own, with no PATH."),
    ] = None,
    c_max: Annotated[
        int | None, option("N", "The highest concurrency claimed.", min=1, max=NATIVE_LIMIT)
    ] = None,
    c_min_override: Annotated[
        int | None, option("N", "Declare C_min; 0 takes it out.", min=0, max=NATIVE_LIMIT)
    ] = None,
    offline: Annotated[
        str | None, option("MODE[:N]", "elected, dedicated or none, with its concurrency.")
    ] = None,
    accuracy: Annotated[
        list[str] | None, option("N,...", "All points with an accuracy run, or none.")
    ] = None,
    add_point: Annotated[list[str] | None, option("N,...", "Add points that are not run yet.")] = None,
    drop_point: Annotated[list[str] | None, option("N,...", "Take points out.")] = None,
    set_: Annotated[
        list[str] | None, option("[POINT/]FILE:KEY=VALUE", "Set any field, at one point or all.", "--set")
    ] = None,
    unset: Annotated[list[str] | None, option("[POINT/]FILE:KEY", "Take a field out.")] = None,
    remove: Annotated[list[str] | None, option("[POINT/]FILE", "Take a file out.")] = None,
    judged_as: Annotated[
        list[str] | None, option("POINT=STAGE", "Judge only this point, as its config or its run.")
    ] = None,
    speed: Annotated[float | None, option("FACTOR", "The same samples on a system this much faster.")] = None,
    pilot: Annotated[
        list[Path] | None, option("RUN", "Another run to estimate from. Repeatable.", readable=False)
    ] = None,
    page: Page = None,
    against: Against = None,
    example: Annotated[
        str | None, option("NAME", "A shipped example instead of PATH: passing, failing or agentic.")
    ] = None,
    strict: Strict = False,
    withdrawable: Annotated[
        bool, typer.Option("--withdrawable", help="Say which points can be withdrawn.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Give the proof of each new finding.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List what is unknown too.")] = False,
    format: Format = TextOrJson.text,
    curve: Curve = None,
) -> None:
    """Judge a curve that is not run yet, or a submission with edits. No file is touched.

    It shows the figures that change, and estimates those of points that are not run yet.
    With a PATH, --cohort asks what would happen if that were its target_cohort.

    \b
    Examples:
      endpoints-lint what-if --model llama3_1-8b --c-max 128 --points 8,12,24,32,48,64,128 --offline elected
      endpoints-lint what-if examples/passing --drop-point 24 --explain
      endpoints-lint what-if examples/passing --set 'r64/result_summary.json:duration_ns=9e11'
      endpoints-lint what-if examples/raw/runs --add-point 512 --speed 1.3 --report what-if.html
      endpoints-lint what-if examples/passing --withdrawable
    """
    changes = queries.Edits(
        add_points=tuple(levels("--add-point", add_point)),
        drop_points=tuple(levels("--drop-point", drop_point)),
        c_max=c_max,
        c_min_override=c_min_override,
        offline=offline and offline_mode(offline),
        accuracy=None if accuracy is None else levels("--accuracy", [a for a in accuracy if not is_none(a)]),
        cohort=options.cohort,
        set=dict(map(_assignment, set_ or ())),
        unset=tuple(unset or ()),
        remove=tuple(remove or ()),
        speed=speed,
        judged_as=dict(map(_stage, judged_as or ())),
    )
    if example and (path or example not in shipped_examples()):
        fail(f"--example stands for PATH, and is one of {', '.join(shipped_examples())}")
    path = EXAMPLES / example if example else path
    picture = Picture(page, against or [])
    picture.refuse_loss([*filter(None, [path]), *(pilot or ())])
    if withdrawable and page:
        fail("--withdrawable draws nothing; leave out --report")
    source: queries.CurveSpec | Submission
    is_curve = not path or path.suffix.lower() in (".yaml", ".yml")
    if judged_as and (is_curve or page or pilot or withdrawable or explain):
        fail("--judged-as needs a submission, and takes no --report, --pilot, --withdrawable or --explain")
    if is_curve and not pilot and (speed is not None or str(raw_flags)):
        fail("a curve that is not run has nothing for --speed, --from or --leave-out; give a --pilot RUN")
    if path is None:
        if not (model and c_max and points):
            fail("give a PATH, or a curve with --model, --c-max and --points")
        stated = {"model": model, "points": levels("--points", points), "benchmark_type": benchmark_type}
        source = curve_spec(stated | _curve_fields(changes), "what-if")
        changes = queries.Edits(
            changes.add_points, changes.drop_points, unset=changes.unset, remove=changes.remove
        )
    elif model or points or benchmark_type:
        fail("--model, --points and --benchmark-type describe a curve with no PATH; try --add-point")
    elif is_curve:
        source = read_curve(path)
    elif bundle := bundle_of_runs([path], replace(options, cohort=None), raw_flags):
        source = bundle
    else:
        name_what_is_beside(path)
        source = read_submission(path)
        if ROOT in source.refused:
            fail(f"{path}: {source.refused[ROOT]}")
        if not source.curves:
            fail(f"{path} holds no curve; `endpoints-lint check` says what is missing")
    options = replace(options, cohort=None) if changes.cohort else options
    outcome = queries.what_if(source, changes, options, curve=curve, strict=strict)
    if judged_as:
        show(StageAnswer(outcome.report), format)
        raise typer.Exit(0 if outcome.report.passed else 1)
    if withdrawable:
        show(WithdrawalAnswer(queries.withdrawable(outcome.report, curve=curve), outcome.report), format)
        return
    if pilot:
        draft = draft_of(outcome.report, outcome.report.submission.pick_curve(curve))
        pilots = pilots_at(pilot, [], options, raw_flags if is_curve else RawFlags(), speed=speed)
        pilots.keep_to(
            dict(outcome.report.model.benchmark).get(draft.curve, ""), draft.benchmark_type == "agentic"
        )
        note(f"{each} is no pilot: {why}" for each, why in pilots.passed_over.items())
        outcome = replace(outcome, pilots=pilots.usable)
    answer = WhatIfAnswer(outcome, verbose, explain)
    if page:
        from ...report.page.prospect import Prospect

        title = f"what-if {path or model}"
        picture.write(Prospect(title, outcome.outlook, answer.summary(), outcome.before), options)
    show(answer, format)
    raise typer.Exit(0 if outcome.report.passed else 1)


def _assignment(text: str) -> tuple[str, Any]:
    target, equals, value = text.partition("=")
    if not equals:
        fail(f"--set {text}: the form is FILE:KEY=VALUE, such as r64/point.yaml:region=med_concurrency")
    return target.strip(), parse_value(value)


def _stage(text: str) -> tuple[str, Any]:
    point, _, stage = map(str.strip, text.partition("="))
    if stage not in get_args(Stage):
        fail(f"--judged-as {text}: the form is POINT=STAGE, such as r64=config or r64=run")
    return point, stage


def _curve_fields(changes: queries.Edits) -> dict[str, Any]:
    names = ("c_max", "offline", "accuracy", "cohort", "set")
    stated = {name: value for name in names if (value := getattr(changes, name)) is not None}
    return stated | {"c_min_override": changes.c_min_override or None}
