"""One config of the client for each run of a schedule, made from the submitter's own."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions, check
from ...engine.judge import check_many
from ...engine.load import load_policy
from ...facts import SelectionError, edits
from ...facts.client.config import ClientConfig, read_config
from ...facts.read.documents import decode
from ...facts.submission import File
from ...facts.terms import fact, to_python
from ...facts.write.files import write_tree
from ...facts.write.masked_config import without_credentials
from ...facts.write.new_folder import new_folder
from ...facts.write.yaml_edits import YamlText
from ..drafts.hypothetical import pattern_of
from ..runs.entries import ClientInput
from ..runs.generations import likely_generations
from ..runs.stand_in import Intent, stand_in
from .campaign import SCRIPT, Campaign, config_name, script
from .schedule import Schedule, ScheduledRun

_CONNECTIONS = "settings.client.max_connections"


@dataclass(frozen=True)
class Written:
    """``warnings`` are those of ``check`` on the configs. ``detector`` says that they turn it on.

    ``credential`` is where the base config holds one, which they all repeat. ``new_seeds`` says that
    ``seed_set`` is not the base config's.
    """

    folder: Path
    configs: list[Path]
    detector: bool
    warnings: list[Finding]
    credential: str | None
    cohort: str | None
    seed_set: str | None
    new_seeds: bool


def read_base(path: Path) -> ClientConfig:
    base = read_config(path)
    if base.problem:
        raise SelectionError(f"--config {path}: {base.problem}")
    if not base.datasets("performance"):
        raise SelectionError(f"--config {path} lists no performance dataset")
    return base


def write_configs(
    campaign: Campaign, base: ClientConfig, out: Path, options: PolicyOptions, pilots: Collection[str]
) -> Written:
    """Nothing is written unless ``check`` passes every config. ``pilots`` are the generations that ran."""
    steps = campaign.schedule.to_run
    if any(step.score for step in steps) and not base.datasets("accuracy"):
        raise SelectionError(
            f"--config {base.path} lists no accuracy dataset, but the plan has accuracy runs"
        )
    writer, names = _ConfigWriter(campaign.schedule, base, options, pilots), list(map(config_name, steps))
    with new_folder(out) as root:
        # The base config may be private, as it may hold a key.
        texts = zip(names, map(writer.config, steps), strict=True)
        files = {name: File.holding(name, text.encode(), base.file.mode) for name, text in texts}
        write_tree(root, files | {SCRIPT: File.holding(SCRIPT, script(campaign).encode(), 0o755)})
        warnings = writer.warnings([root / name for name in names])
    detector = writer.detector_key is not None and any(step.size.window for step in steps)
    line = next(iter(without_credentials(decode(base.file.read())).lines), None)
    credential = f"{base.path}:{line}" if line else None
    new_seeds = any(base.get(key) not in (None, seed) for key, seed in writer.seeds.items())
    configs = [out / name for name in names]
    return Written(out, configs, detector, warnings, credential, options.cohort, writer.seed_set, new_seeds)


class _ConfigWriter:
    def __init__(
        self, schedule: Schedule, base: ClientConfig, options: PolicyOptions, pilots: Collection[str]
    ) -> None:
        self._schedule, self._base, self._options = schedule, base, options
        self._policy = load_policy(options)
        generations = likely_generations(base, pilots, self._policy)
        # A drain timeout that is left out is raised only if it is known which client will read it.
        self._defaults = {
            generation["drain_key"]: generation["drain_default_s"]
            for generation in generations
            if "drain_default_s" in generation and len(generations) == 1
        }
        self._generations = generations
        planned = stand_in(base.path, [ClientInput.of_config(base)], options, Intent(schedule.model))
        in_use = sorted({run.figures["seed_set"] for run in schedule.done if "seed_set" in run.figures})
        stated = (*planned.stated, *(fact("set_in_use", name) for name in in_use[:1]))
        seeds = check(replace(planned, stated=stated), options).model.seed_to_write
        self.seed_set = seeds[0][0] if seeds else None
        self.seeds = {key: to_python(seed) for _, key, seed in seeds}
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
        for key, seed in self.seeds.items():
            if self._base.get(key) != seed:
                text.set(key, seed)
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
        size, factor = step.size, self._policy.values.cap_factor
        seconds = math.ceil(factor * max(size.seconds(True, step.score), size.least_s or 0))
        needs = {key: seconds * unit for key, unit in self._caps.items()}
        for generation in self._generations:
            needs |= {
                generation[name]: seconds
                for name in ("drain_key", "accuracy_drain_key")
                if name in generation
            }
        for key, least in (needs | ({} if step.dedicated else {_CONNECTIONS: step.concurrency})).items():
            limit = self._base.get(key) if self._base.gives(key) else self._defaults.get(key)
            if isinstance(limit, int | float) and 0 < limit < least:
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
