"""One config or run, as the files and facts of a point."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from ...engine.policy.in_effect import Policy
from ...facts.client.config import ClientConfig
from ...facts.client.run_folder import RunFolder
from ...facts.edits import field_at, with_field
from ...facts.kinds import EVENTS, POINT_KINDS
from ...facts.read.documents import Document
from ...facts.submission import File, folder_number
from ...facts.terms import fact, number

if TYPE_CHECKING:
    from ...facts.client.events import EventLog

# `watched` is a run whose log was named by the call, and that has no summary yet.
Stage = Literal["config", "run", "watched", "point"]
SettingName = Literal["concurrency", "load_pattern"]

# The keys of point.yaml that a config settles, by their names in the catalog's run_settings.
_SETTLED: dict[str, SettingName] = {
    "concurrency": "concurrency",
    "runtime_settings.load_pattern": "load_pattern",
    "offline": "load_pattern",
}


@dataclass(frozen=True)
class _Implied(File):
    """A file that is yet to be written. Its keys stand on the lines of the config that imply them."""

    lines: Mapping[str, int | None] = field(default_factory=dict)

    def line(self, key: str) -> int | None:
        return self.lines.get(key)


@dataclass(frozen=True)
class ClientInput:
    """``run.path`` is what the call named: for a config, the file itself."""

    stage: Stage
    run: RunFolder
    config: ClientConfig | None
    log: "EventLog | None" = None

    @classmethod
    def of_config(cls, config: ClientConfig, log: "EventLog | None" = None) -> "ClientInput":
        run = RunFolder(config.path, {"config": config.file}, {"config": config.path})
        return cls("watched" if log else "config", run, config, log)

    @classmethod
    def of_run(cls, run: RunFolder, log: "EventLog | None" = None, watched: bool = False) -> "ClientInput":
        stage: Stage = "watched" if watched and "summary" not in run.files else "run" if run.raw else "point"
        return cls(stage, run, run.config, log)

    @property
    def model(self) -> str | None:
        """The model's name, as the files spell it."""
        named = self.run.data("point_yaml").get("model_name")
        if isinstance(named, str) and named.strip():
            return named
        return self.config.model if self.config else None

    @property
    def scores_only(self) -> bool:
        """Whether it is an accuracy run, which shares its concurrency with a performance run."""
        listed = self.config and self.config.datasets("accuracy") and not self.config.datasets("performance")
        if listed or self.run.accuracy_mode:
            return True
        measured = "summary" in self.run.files or self.run.has_performance
        return self.stage == "run" and "accuracy" in self.run.files and not measured

    def setting(self, policy: Policy, name: SettingName) -> Any:
        """Return the value that the client ran with, or will run with."""
        keys = policy.values.run_settings[name]
        stated = self.config.get(keys["config"]) if self.config else None
        recorded = field_at(self.run.data("summary"), keys["summary"])
        usable = self.config and not self.config.problem
        default = policy.values.client_defaults.get(keys["config"]) if usable else None
        return next((value for value in (stated, recorded, default) if value is not None), None)

    def is_dedicated(self, policy: Policy) -> bool:
        if self.stage == "point":
            return self.run.data("point_yaml").get("offline") == "dedicated"
        return bool(self.setting(policy, "load_pattern") == policy.values.offline_load_pattern)

    def level(self, policy: Policy) -> int | None:
        """Return the concurrency, or None where no file gives one, as in a dedicated Offline run."""
        named = folder_number(Path(os.path.realpath(self.run.path)).name) if self.stage == "point" else None
        ran = None if self.is_dedicated(policy) else self.setting(policy, "concurrency")
        levels: tuple[Any, ...] = (named, self.run.data("point_yaml").get("concurrency"), ran)
        return next((int(n) for n in levels if type(n) in (int, float) and n >= 1 and n % 1 == 0), None)

    def files(self, policy: Policy, point: dict[str, Any], system: dict[str, Any]) -> dict[str, File]:
        """Return its files by kind. ``point`` and ``system`` hold what its place in the curve implies."""
        files = dict(self.run.files)
        if self.stage == "point":
            return files
        if self.config:
            unusable = self.config.problem and not self.config.file.document.problem
            problem = Document(problem=self.config.problem)
            files["config"] = replace(self.config.file, edited=problem) if unusable else self.config.file
        pattern = self.setting(policy, "load_pattern")
        if isinstance(pattern, str) and not self.is_dedicated(policy):
            point = point | {"runtime_settings.load_pattern": pattern}
        keys = {key: policy.values.run_settings[name]["config"] for key, name in _SETTLED.items()}
        lines = {key: self.config.file.line(where) for key, where in keys.items()} if self.config else {}
        files["point_yaml"] = self._partial("point_yaml", point, lines)
        files["desc"] = self._partial("desc", system, {})
        return files

    def _partial(self, kind: str, implied: dict[str, Any], lines: Mapping[str, int | None]) -> File:
        """What a run folder's own file says comes first, and what neither says is unknown."""
        own = self.run.files.get(kind)
        if own and not isinstance(own.document.data, dict):
            return own
        data = self.run.data(kind)
        for key, value in implied.items():
            if value is not None and field_at(data, key) is None:
                data = with_field(data, key, value)
        if own:
            return replace(own, edited=replace(own.document, data=data, partial=True))
        return _Implied(POINT_KINDS[kind].file_name, edited=Document(data, partial=True), lines=lines)

    def origins(self, point: str) -> dict[str, str]:
        if self.stage == "point":
            paths = {kind: self.run.path / name for kind, (name, _) in POINT_KINDS.items()}
        else:
            paths = dict.fromkeys(("point_yaml", "desc"), self.run.paths.get("config", self.run.path))
        named = {POINT_KINDS[kind].file_name: path for kind, path in {**paths, **self.run.paths}.items()}
        named |= {EVENTS: self.log.path} if self.log else {}
        return {point: str(self.run.path)} | {f"{point}/{name}": str(path) for name, path in named.items()}

    def facts(self, point: str) -> Iterator[str]:
        """Yield the facts that client/inputs.lp describes."""
        yield fact("at_stage", point, self.stage)
        if self.scores_only:
            yield fact("scores_only", point)
        if self.run.accuracy_mode:
            yield fact("accuracy_mode", point)
        if self.config:
            yield from (fact("unset_variable", point, *each) for each in self.config.unset.items())
        if log := self.log:
            yield fact("log_unreadable", point, log.problem) if log.problem else fact("log_read", point)
            yield from (fact("logged", point, name, number(value)) for name, value in log.figures.items())
            yield from (fact("log_reaches", point, phase) for phase in log.reached)
            yield from (fact("log_damaged", point, number(line)) for line in log.damaged_lines[:1])
