"""One config of the client for each run of a schedule, made from the submitter's own."""

import math
import shlex
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions
from ...engine.judge import check_many
from ...engine.load import load_policy
from ...facts import SelectionError, edits
from ...facts.client.config import ClientConfig, read_config
from ...facts.read.documents import decode
from ...facts.submission import File
from ...facts.write.files import write_tree
from ...facts.write.masked_config import without_credentials
from ...facts.write.new_folder import new_folder
from ...facts.write.yaml_edits import YamlText
from ..drafts.hypothetical import pattern_of
from ..runs.entries import ClientInput
from ..runs.generations import likely_generations
from ..runs.stand_in import Intent, stand_in
from .schedule import Schedule, ScheduledRun

SCRIPT = "run.sh"
_COMMAND = "inference-endpoint benchmark from-config"
_SCRIPT_HEAD = """\
#!/bin/sh
# Each run leaves its folder in $RUNS. Run this where the base config's paths hold.
set -eu
configs=$(dirname "$0")
RUNS=${RUNS:-runs}
status=0

# The client would write over what a folder holds, so only a new or an empty one is used.
is_free() {
    if [ ! -e "$1" ] && [ ! -L "$1" ]; then return 0; fi
    if [ -d "$1" ] && held=$(ls -A -- "$1/") && [ -z "$held" ]; then return 0; fi
    printf 'Not started: %s is not empty. To make this run again, move it away, or set RUNS.\\n' "$1" >&2
    status=1
    return 1
}
"""
_CONNECTIONS = "settings.client.max_connections"


@dataclass(frozen=True)
class Written:
    """``warnings`` are those of ``check`` on the configs. ``detector`` says that they turn it on.

    ``credential`` is where the base config holds one, which they all repeat.
    """

    folder: Path
    configs: list[Path]
    detector: bool
    warnings: list[Finding]
    credential: str | None


def read_base(path: Path) -> ClientConfig:
    base = read_config(path)
    if base.problem:
        raise SelectionError(f"--config {path}: {base.problem}")
    if not base.datasets("performance"):
        raise SelectionError(f"--config {path} lists no performance dataset")
    return base


def write_configs(
    schedule: Schedule, base: ClientConfig, out: Path, options: PolicyOptions, pilots: Collection[str]
) -> Written:
    """Nothing is written unless ``check`` passes every config. ``pilots`` are the generations that ran."""
    steps = [step for step in schedule.steps if step.measure or step.score]
    if not steps:
        raise SelectionError("no run is left to make, so there is no config to write")
    if any(step.score for step in steps) and not base.datasets("accuracy"):
        raise SelectionError(
            f"--config {base.path} lists no accuracy dataset, but the plan has accuracy runs"
        )
    writer = _ConfigWriter(schedule, base, options, pilots)
    with new_folder(out) as root:
        # The base config may be private, as it may hold a key.
        files = {_name(s): File.holding(_name(s), writer.config(s).encode(), base.file.mode) for s in steps}
        script = File.holding(SCRIPT, "\n".join([*_script(steps), ""]).encode(), 0o755)
        write_tree(root, files | {SCRIPT: script})
        warnings = writer.warnings([root / _name(step) for step in steps])
    detector = writer.detector_key is not None and any(step.size.window for step in steps)
    line = next(iter(without_credentials(decode(base.file.read())).lines), None)
    credential = f"{base.path}:{line}" if line else None
    return Written(out, [out / _name(step) for step in steps], detector, warnings, credential)


def _name(step: ScheduledRun) -> str:
    return f"r{step.concurrency}.yaml"


def _script(steps: list[ScheduledRun]) -> Iterator[str]:
    yield _SCRIPT_HEAD
    for step in steps:
        mode = "both" if step.measure and step.score else "perf" if step.measure else "acc"
        folder = f"r{step.concurrency}" + ("" if step.measure else "-accuracy")
        config = f'"$configs"/{shlex.quote(_name(step))}'
        flags = f'-c {config} --mode {mode} --report-dir "$RUNS"/{folder}'
        yield f'if is_free "$RUNS"/{folder}; then'
        yield f"    {_COMMAND} {flags}  # about {step.hours:.2f} h"
        yield "fi"
    yield 'exit "$status"'


class _ConfigWriter:
    def __init__(
        self, schedule: Schedule, base: ClientConfig, options: PolicyOptions, pilots: Collection[str]
    ) -> None:
        self._schedule, self._base, self._options = schedule, base, options
        self._policy = load_policy(options)
        generations = likely_generations(base, pilots, self._policy)
        self._count_key = generations[0]["count_key"]
        self._caps = dict(self._policy.values.run_caps)
        for generation in generations:
            self._caps |= generation.get("caps", {})
        # A client refuses the key of another's detector, so it is set only where all would take it.
        detectors = {generation.get("detector") for generation in generations}
        self.detector_key = detectors.pop() if len(detectors) == 1 else None

    def config(self, step: ScheduledRun) -> str:
        try:
            text = YamlText(decode(self._base.file.read()))
        except ValueError as error:
            raise SelectionError(f"--config {self._base.path} cannot be edited: {error}") from error
        self._choose_datasets(text, step)
        for key, value in (*self._load_settings(step), *self._raised_limits(step)):
            text.set(key, value)
        return str(text)

    def _choose_datasets(self, text: YamlText, step: ScheduledRun) -> None:
        """The performance dataset goes first, as the official builder reads the first alone."""
        listed, scoring = text.data["datasets"], self._base.datasets("accuracy")
        is_scoring = [entry in scoring for entry in self._base.get("datasets")]
        if not step.score:
            for index in reversed([index for index, scores in enumerate(is_scoring) if scores]):
                del listed[index]
        elif first := is_scoring.index(False):
            listed.insert(0, listed.pop(first))
        if self._schedule.agentic and not isinstance(listed[0], dict):
            raise SelectionError(f"--config {self._base.path}: write the performance dataset as a mapping")

    def _load_settings(self, step: ScheduledRun) -> Iterator[tuple[str, object]]:
        values, kind = self._policy.values, "agentic" if self._schedule.agentic else "single_turn"
        offline = step.dedicated
        mode_key = "benchmark_mode" if self._base.get("type") == "submission" else "type"
        yield mode_key, "offline" if offline else "online"
        pattern = values.offline_load_pattern if offline else pattern_of(self._policy, kind)
        yield values.run_settings["load_pattern"]["config"], pattern
        yield values.run_settings["concurrency"]["config"], edits.REMOVED if offline else step.concurrency
        if self._schedule.agentic:
            yield f"datasets.0.agentic_inference.{step.size.key}", step.size.count
            yield self._count_key, edits.REMOVED
        else:
            yield self._count_key, step.size.count
        if self.detector_key and (step.size.window or self._base.get(self.detector_key)):
            yield self.detector_key, step.size.window
        yield "report_dir", edits.REMOVED  # the script gives each run its own

    def _raised_limits(self, step: ScheduledRun) -> Iterator[tuple[str, object]]:
        """Limits that suited the pilot would cut this run short."""
        size = step.size
        seconds = self._policy.values.cap_factor * max(size.seconds(True, step.score), size.least_s or 0)
        needs = {key: math.ceil(seconds) * unit for key, unit in self._caps.items()}
        for key, least in (needs | ({} if step.dedicated else {_CONNECTIONS: step.concurrency})).items():
            if isinstance(limit := self._base.get(key), int | float) and 0 < limit < least:
                yield key, least

    def warnings(self, paths: list[Path]) -> list[Finding]:
        """Each config is judged alone, as the points that have been run are not among them."""
        entries = [ClientInput.of_config(read_config(path)) for path in paths]
        alone = (stand_in(e.run.path, [e], self._options, Intent(self._schedule.model)) for e in entries)
        reports = list(check_many(alone, self._options))
        if errors := dict.fromkeys(_said(error) for report in reports for error in report.errors):
            lead = f"--config {self._base.path} has errors, so nothing was written:"
            raise SelectionError(lead, *(f"  {error}" for error in errors))
        found = {(each.rule, each.key): each for report in reports for each in report.warnings}
        return [replace(each, file=str(self._base.path), line=None) for each in found.values()]


def _said(finding: Finding) -> str:
    return f"{finding.rule}: {finding.message}" + (f" (fix: {finding.fix})" if finding.fix else "")
