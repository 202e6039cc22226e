"""What earlier runs show of a system's pace, as advice/pilots.lp derives it."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...engine import PolicyOptions, Report, check_many
from ...engine.load import load_policy
from ...engine.solve.advice import advise
from ...facts import SelectionError, Submission, read_submission
from ...facts.client.config import ClientConfig, Generation
from ...facts.client.discovery import found_at
from ...facts.client.run_folder import RunFolder
from ...facts.kinds import YAML_SUFFIXES
from ...facts.read import limits
from ...facts.sources.search import folders_first
from ...facts.submission import ROOT, name_of, parent_of
from ...facts.terms import Value, as_number, whole
from ..runs.answers import answers
from ..runs.entries import ClientInput
from ..runs.stand_in import Intent, stand_in

# Beyond these, a figure is a slip and no guide.
_QUICKEST_S, _SLOWEST_S = 1e-6, 1e8


@dataclass(frozen=True)
class Pilot:
    """``turnaround`` is what one user takes for a sample or trajectory, and ``drain`` what the end of a run
    adds. All times are seconds. A ``sound`` pilot could stand as a point.
    """

    path: Path
    level: int
    turnaround: float
    drain: float = 0
    accuracy_s: float | None = None
    scored: bool = False
    sound: bool = False
    agentic: bool = False
    model: str | None = None
    c_max: int | None = None
    curve: Path | None = None


@dataclass
class Pilots:
    """``passed_over`` says why a run is no pilot. ``generations`` are those of the clients that ran."""

    usable: list[Pilot] = field(default_factory=list)
    passed_over: dict[Path, str] = field(default_factory=dict)
    generations: set[Generation] = field(default_factory=set)


def read_pilots(paths: Sequence[Path], options: PolicyOptions) -> Pilots:
    """Each path is a run, a submission, or a folder above some."""
    pilots, sources = Pilots(), list[Submission]()
    runs: dict[str, RunFolder] = {}
    for path in paths:
        if path.suffix.lower() in YAML_SUFFIXES and not os.path.isdir(path):  # noqa: PTH112 (Path may raise)
            raise SelectionError(f"--pilot {path} is a config; name the folder that its run wrote")
        if not os.path.lexists(path):
            raise SelectionError(f"--pilot {path} is not there")
        found = found_at(path)
        runs |= {os.path.realpath(run.path): run for run in found.runs}
        named = folders_first(found.submissions)
        sources += map(read_submission, named) if found.runs else _submissions(named or [path])
        beside = (each for each in found.submissions if each not in named)
        pilots.passed_over |= found.passed_over | dict.fromkeys(beside, "a folder lies beside it; name it")
    if len(runs) > limits.POINTS_PER_CURVE:
        raise SelectionError(f"there are {len(runs)} pilots; the limit is {limits.POINTS_PER_CURVE}")
    for run in runs.values():
        sources.append(stand_in(run.path, [ClientInput.of_run(run)], options, Intent()))
        pilots.generations |= {run.config.generation} if run.config and run.config.generation else set()
    for report in check_many(sources, options):
        for path, found_there in _pilots_in(report):
            if isinstance(found_there, Pilot):
                pilots.usable.append(found_there)
            else:
                pilots.passed_over[path] = found_there
    if not pilots.usable:
        causes = (f"{path} is no pilot: {why}" for path, why in pilots.passed_over.items())
        raise SelectionError(*causes)
    return pilots


def model_of(pilots: Pilots, base: ClientConfig | None, options: PolicyOptions) -> str:
    """The one that the base config names, or else the pilots."""
    models = {pilot.model for pilot in pilots.usable if pilot.model}
    if base:
        planned = stand_in(base.path, [ClientInput.of_config(base)], options, Intent())
        models = {name_of(planned.curves[0])} & load_policy(options).values.models.keys() or models
    if len(models) != 1:
        ran = f"ran {' and '.join(sorted(models))}" if models else "name no model of this round"
        raise SelectionError(f"the pilots {ran}; say which you plan for, with --model NAME")
    return models.pop()


def _submissions(paths: list[Path]) -> list[Submission]:
    found = list(map(read_submission, paths))
    if not any(each.points(curve) for each in found for curve in each.curves):
        cause = found[0].refused.get(ROOT, "name a run's folder, or an earlier submission")
        raise SelectionError(f"--pilot {paths[0]} holds no run: {cause}")
    return found


def _pilots_in(report: Report) -> Iterator[tuple[Path, Pilot | str]]:
    submission, rows = report.submission, report.model.rows
    advice = advise(report.model)
    unfit = {point: str(why) for point, why in reversed(advice.no_pilot)}
    steady = {point: _numbers(figures) for point, *figures in advice.pilot}
    wholes = {point: _numbers(figures) for point, *figures in advice.pilot_whole}
    scoring: dict[Value, float] = defaultdict(float)
    for point, _, time in advice.pilot_scores:
        scoring[point] += time or 0
    levels = {point: whole(level) for point, level in rows("level", 2)}
    models = {curve: str(model) for curve, model in rows("benchmark", 2)}
    claims = {curve: whole(most) for curve, most in rows("c_max", 2)}
    kept = any(answer.verdict in ("keep", "keep_but") for answer in answers(report))
    for point in (point for curve in submission.curves for point in submission.points(curve)):
        path = submission.path if submission.stands_for else submission.path / point
        users, work, seconds = steady.get(point, (0, 0, 0))
        turnaround = users * seconds / work if min(users, work, seconds) > 0 else 0
        if not _QUICKEST_S < turnaround < _SLOWEST_S:
            yield path, unfit.get(point, "its files give no usable concurrency, count and duration")
            continue
        count, length = wholes.get(point, (0, 0))
        pilot = Pilot(
            path,
            round(users),
            turnaround,
            drain=min(max(0, length - count * turnaround / users), _SLOWEST_S),
            accuracy_s=scoring[point] if 0 < scoring[point] < _SLOWEST_S else None,
            scored=(point,) in rows("accuracy_run", 1),
            sound=kept and users == levels[point],
            agentic=(point,) in rows("agentic_point", 1),
            model=models.get(parent_of(point)),
            c_max=claims.get(parent_of(point)),
            curve=None if submission.stands_for else path.parent,
        )
        yield path, pilot


def _numbers(figures: list[Any]) -> tuple[float, ...]:
    return tuple(figure if isinstance(figure, float) else as_number(figure) or 0 for figure in figures)
