"""What to do with each config or run, from the findings that blame its files."""

from dataclasses import dataclass
from typing import Any, Literal

from ...engine import Finding, Report
from ...engine.findings import Outcome, is_listed, natural_order
from ...facts.kinds import EVENTS, POINT_KINDS
from ...facts.submission import ROOT, is_within
from ...facts.terms import Value, as_number, to_python

# `again`: the performance run cannot count. `mend`: it can, but something beside it is an error.
# `unknown`: a file is missing, damaged or another run's, so nothing shows whether the run is sound.
Verdict = Literal["keep", "keep_but", "mend", "unknown", "again"]

_OF_THE_RUN = (POINT_KINDS["config"].file_name, POINT_KINDS["summary"].file_name, EVENTS)


@dataclass(frozen=True)
class RunAnswer:
    """``count`` is the config's key and the least value of it that would do, where the run's is too small.

    ``figures`` are the policy's, by ``run_figure/3``. ``logged`` are those recomputed from the event log.
    """

    path: str
    stage: str
    verdict: Verdict
    reasons: list[Finding]
    count: tuple[str, int] | None
    figures: dict[str, Any]
    logged: dict[str, Any]
    has_log: bool
    rests_on_the_call: bool


@dataclass(frozen=True)
class CurveSoFar:
    model: str
    concurrencies: list[int]
    c_max: int | None
    owed: list[Finding]


def answers(report: Report) -> list[RunAnswer]:
    stages = report.model.at_stage
    found = [_answer(report, str(point), str(stage)) for point, stage in stages]
    return sorted(found, key=lambda answer: natural_order(answer.path))


def _answer(report: Report, point: str, stage: str) -> RunAnswer:
    origin, rows = report.submission.origin, report.model.rows
    alone = {str(curve) for (curve,) in rows("stands_alone", 1)}
    mine = [
        outcome
        for outcome in report.outcomes.problems
        if outcome.finding.severity != "info"
        and (
            is_within(outcome.place.path, point)
            or (outcome.folder in alone and is_within(point, outcome.folder))
        )
    ]
    errors = [outcome for outcome in mine if outcome.finding.severity == "error"]
    measured = {report.submission.origins.get(f"{point}/{name}") for name in _OF_THE_RUN} | {origin(point)}
    fatal = [outcome for outcome in errors if outcome.finding.file in measured and outcome.folder != ROOT]
    verdict: Verdict = "again" if fatal else "mend" if errors else "keep_but" if mine else "keep"
    by_the_call = (point,) in rows("lost_by_the_call", 1)
    if fatal and stage != "config":
        excuses = report.model.policy.values.faults_beside_the_run
        proven = [each for each in fatal if not is_listed(each.finding, excuses)]
        verdict, fatal = "again" if proven and not by_the_call else "unknown", proven or fatal
    counts = [
        (str(key), int(as_number(n) or 0)) for at, key, n in rows("count_that_would_do", 3) if at == point
    ]
    return RunAnswer(
        origin(point),
        stage,
        verdict,
        [outcome.finding for outcome in fatal or errors or mine],
        max(counts) if counts and mine and verdict != "unknown" else None,
        _by_name(rows("run_figure", 3), point),
        _by_name(rows("logged", 3), point),
        (point,) in rows("log_read", 1),
        by_the_call,
    )


def _by_name(rows: list[tuple[Value, ...]], point: str) -> dict[str, Any]:
    return dict(sorted((str(name), to_python(value)) for at, name, value in rows if at == point))


def curves_so_far(report: Report) -> list[CurveSoFar]:
    """Each curve that several configs or runs form."""
    rows = report.model.rows
    alone = {curve for (curve,) in rows("stands_alone", 1)}
    levels = {point: level for point, level in rows("level", 2) if isinstance(level, int)}
    c_max = {curve: most for curve, most in rows("c_max", 2) if isinstance(most, int)}
    owed: list[Outcome] = list(filter(report.outcomes.wanted, report.outcomes.owed))
    return [
        CurveSoFar(
            curve.rpartition("/")[2],
            [levels[point] for point in report.submission.points(curve) if point in levels],
            c_max.get(curve),
            [outcome.finding for outcome in owed if outcome.folder == curve],
        )
        for curve in report.submission.curves
        if curve not in alone
    ]
