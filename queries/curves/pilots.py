"""Read the runs and submissions that ``plan`` is given: their pace, and which of them are done."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...engine import PolicyOptions, Report, check
from ...engine.judge import check_many
from ...engine.load import load_policy
from ...engine.solve.advice import advise
from ...facts import SelectionError, Submission, read_submission
from ...facts.changes import changed
from ...facts.client.config import ClientConfig, config_of
from ...facts.client.discovery import found_at
from ...facts.client.run_folder import CONFIG, RunFolder
from ...facts.kinds import YAML_SUFFIXES
from ...facts.read import limits
from ...facts.sources.search import folders_first
from ...facts.submission import ROOT, name_of
from ..drafts.speed import speed_edits
from ..runs.answers import RunAnswer, answers
from ..runs.entries import ClientInput
from ..runs.generations import generation_of
from ..runs.of_points import point_entry
from ..runs.stand_in import Intent, stand_in
from .pace import PER_KW, PILOT_ADVICE, POWER, Pilot, path_of, pilots_in


@dataclass
class Pilots:
    """``passed_over`` says why a run is no pilot. ``generations`` are those of the clients that ran.

    ``judged`` has what ``check`` says of each run, and ``so_far`` of those that are meant for the curve.
    """

    usable: list[Pilot] = field(default_factory=list)
    passed_over: dict[Path, str] = field(default_factory=dict)
    generations: set[str] = field(default_factory=set)
    judged: list[RunAnswer] = field(default_factory=list)
    so_far: list[RunAnswer] = field(default_factory=list)

    def add(self, report: Report) -> None:
        submission, advice = report.submission, advise(report.model, about=PILOT_ADVICE)
        found, reasons = pilots_in(report, advice), dict(reversed(advice.no_pilot))
        for point in (point for curve in submission.curves for point in submission.points(curve)):
            if (pilot := found.get(point)) and not pilot.doubt:
                self.usable.append(pilot)
            else:
                why = reasons.get(point, "its files give no usable concurrency, count and duration")
                self.passed_over[path_of(submission, point)] = (pilot and pilot.doubt) or why
        self.judged += answers(report) if submission.stands_for else []

    def keep_to(self, model: str, agentic: bool) -> None:
        """Pass over the pilots of other models. The rest must be of one system."""
        others = [each for each in self.usable if not each.is_for(model, agentic)]
        if len(others) == len(self.usable):
            raise SelectionError(f"{others[0].path} is no pilot for {model}: {others[0].ran}")
        self.usable = [each for each in self.usable if each not in others]
        self.passed_over |= {each.path: each.ran for each in others}
        if len(curves := sorted({str(pilot.curve) for pilot in self.usable if pilot.curve})) > 1:
            raise SelectionError(f"pilots must be of one system; name one of these: {', '.join(curves)}")

    def deployed_as(self, bundle: Report) -> None:
        """Take each pilot's power and parallelism from the bundle's point at its concurrency."""
        stated = pilots_in(bundle, advise(bundle.model, about=PILOT_ADVICE)).values()
        at = {(each.model, each.level): each for each in stated}
        for index, pilot in enumerate(self.usable):
            if like := at.get((pilot.model, pilot.level)):
                figures = {**pilot.figures, **{k: v for k, v in like.figures.items() if k in (POWER, PER_KW)}}
                self.usable[index] = replace(pilot, set_up=like.set_up, figures=figures)


def read_pilots(
    paths: Sequence[Path],
    options: PolicyOptions,
    have: Collection[int] = (),
    so_far: Submission | None = None,
    speed: float | None = None,
) -> Pilots:
    """Each path is a run, a submission, or a folder above some. ``so_far`` stands for the curve's own runs.

    A submission's points are judged as runs at the concurrencies that you ``have``. With a ``speed``,
    the pilots are taken to be that much faster.
    """
    pilots, sources, policy = Pilots(), list[Submission](), load_policy(options)
    if so_far:
        pilots.add(check(so_far, options))
        pilots.so_far = list(pilots.judged)
        configs = (
            config_of(Path(path), file) for path, file in so_far.files.items() if name_of(path) == CONFIG
        )
        pilots.generations.update(*(generation_of(config, policy) for config in configs))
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
    known = {os.path.realpath(answer.path) for answer in pilots.so_far}
    for run in (runs[path] for path in runs if path not in known):
        sources.append(stand_in(run.path, [ClientInput.of_run(run)], options, Intent()))
        pilots.generations |= generation_of(run.config, policy)
    if speed is not None:
        sources = [changed(each, speed_edits(each, policy, speed)) for each in sources]
    for report in check_many(sources, options):
        pilots.add(report)
        pilots.judged += () if report.submission.stands_for else _as_runs(report, have)
    if not pilots.usable:
        causes = (f"{path} is no pilot: {why}" for path, why in pilots.passed_over.items())
        raise SelectionError(*causes)
    return pilots


def _as_runs(report: Report, levels: Collection[int]) -> Iterator[RunAnswer]:
    submission = report.submission
    for point in (point for point, level in report.model.level if level in levels):
        alone = stand_in(submission.path, [point_entry(submission, point, "point")], report.options, Intent())
        (answer,) = answers(check(alone, report.options))
        yield replace(answer, path=str(submission.path / point))


def model_of(pilots: Pilots, base: ClientConfig | None, options: PolicyOptions) -> str:
    """Return the model that the base config names, or else that of the pilots."""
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
