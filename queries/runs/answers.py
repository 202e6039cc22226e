"""What to do with each config or run. advice/run_verdicts.lp decides it from the findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...engine import Finding, Report
from ...engine.solve.advice import advise
from ...facts.submission import is_within, name_of, natural_order
from ...facts.terms import Value, fact, to_python


@dataclass(frozen=True)
class RunAnswer:
    """``count`` is the config's key and the least value of it that would do, where the run's is too small.

    ``figures`` are the policy's, by ``run_figure/3``. ``logged`` are those recomputed from the event log.
    ``done`` says that a plan need not make its performance run again, and ``scored`` nor its accuracy run.
    """

    path: str
    stage: str
    verdict: str
    reasons: list[Finding]
    count: tuple[str, int] | None
    figures: dict[str, Any]
    logged: dict[str, Any]
    has_log: bool
    rests_on_the_call: bool
    done: bool
    scored: bool
    faulty_scores: bool


@dataclass(frozen=True)
class CurveSoFar:
    model: str
    concurrencies: list[int]
    c_max: int | None
    owed: list[Finding]


def answers(report: Report) -> list[RunAnswer]:
    model, problems = report.model, report.outcomes.problems
    advice = advise(model, _problem_facts(report), about=("run_again_with", "done_scores"))
    verdicts, reasons = dict(advice.run_verdict), set(advice.verdict_reason)
    found = [
        RunAnswer(
            report.submission.origin(point),
            stage,
            verdicts[point],
            [outcome.finding for number, outcome in enumerate(problems) if (point, number) in reasons],
            max(((key, int(count)) for at, key, count in advice.run_again_with if at == point), default=None),
            _by_name(model.run_figure, point),
            _by_name(model.logged, point),
            (point,) in model.log_read,
            (point,) in advice.lost_by_the_call,
            (point,) in advice.done_run,
            (point,) in advice.done_scores,
            (point,) in advice.score_error,
        )
        for point, stage in model.at_stage
    ]
    return sorted(found, key=lambda answer: natural_order(answer.path))


def _problem_facts(report: Report) -> Iterator[str]:
    points = [point for point, _ in report.model.at_stage]
    for number, outcome in enumerate(report.outcomes.problems):
        finding = outcome.finding
        yield fact("problem", number, finding.rule, finding.key, finding.severity, outcome.folder)
        yield fact("reported_at", number, finding.file)
        yield from (fact("problem_in", number, at) for at in points if is_within(outcome.place.path, at))
    for point in points:
        for path, given in report.submission.origins.items():
            if is_within(path, point):
                yield fact("given_path", point, "." if path == point else name_of(path), given)


def _by_name(rows: Sequence[tuple[str, str, Value | float]], point: str) -> dict[str, Any]:
    mine = sorted((row for row in rows if row[0] == point), key=lambda row: row[1])
    return {name: value if isinstance(value, float) else to_python(value) for _, name, value in mine}


def curves_so_far(report: Report) -> list[CurveSoFar]:
    """Return each curve that several configs or runs form."""
    levels, c_max = dict(report.model.level), dict(report.model.c_max)
    owed = list(filter(report.outcomes.wanted, report.outcomes.owed))
    return [
        CurveSoFar(
            name_of(curve),
            [levels[point] for point in report.submission.points(curve) if point in levels],
            c_max.get(curve),
            [outcome.finding for outcome in owed if outcome.folder == curve],
        )
        for curve in report.submission.curves
        if (curve,) not in report.model.stands_alone
    ]
