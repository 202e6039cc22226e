"""Read the runs and submissions that ``plan --pilot`` names."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...engine import PolicyOptions, Report
from ...engine.judge import check_many
from ...engine.load import load_policy
from ...engine.solve.advice import advise
from ...facts import SelectionError, Submission, read_submission
from ...facts.client.config import ClientConfig
from ...facts.client.discovery import found_at
from ...facts.client.run_folder import RunFolder
from ...facts.kinds import YAML_SUFFIXES
from ...facts.read import limits
from ...facts.sources.search import folders_first
from ...facts.submission import ROOT, name_of
from ..runs.answers import answers
from ..runs.entries import ClientInput
from ..runs.generations import generation_of
from ..runs.stand_in import Intent, stand_in
from .pace import Pilot, pilots_in


@dataclass
class Pilots:
    """``passed_over`` says why a run is no pilot. ``generations`` are those of the clients that ran."""

    usable: list[Pilot] = field(default_factory=list)
    passed_over: dict[Path, str] = field(default_factory=dict)
    generations: set[str] = field(default_factory=set)

    def add(self, report: Report) -> None:
        submission, advice = report.submission, advise(report.model)
        found, reasons = pilots_in(report, advice), dict(reversed(advice.no_pilot))
        kept = any(answer.verdict in ("keep", "keep_but") for answer in answers(report))
        for point in (point for curve in submission.curves for point in submission.points(curve)):
            if pilot := found.get(point):
                self.usable.append(replace(pilot, sound=kept and (point, pilot.level) in report.model.level))
            else:
                why = reasons.get(point, "its files give no usable concurrency, count and duration")
                self.passed_over[submission.path if submission.stands_for else submission.path / point] = why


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
        pilots.generations |= generation_of(run.config, load_policy(options))
    for report in check_many(sources, options):
        pilots.add(report)
    if not pilots.usable:
        causes = (f"{path} is no pilot: {why}" for path, why in pilots.passed_over.items())
        raise SelectionError(*causes)
    return pilots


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
