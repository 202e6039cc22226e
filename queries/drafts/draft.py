"""Edits to one curve, in the terms that a submitter uses. They stay in memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ...engine import Report
from ...engine.policy.in_effect import Policy
from ...facts import SelectionError, Submission, edits
from ...facts.changes import Change, Edit, Removal, changed
from ...facts.submission import folder_number, name_of
from .hypothetical import is_inline, pattern_of, plan_accuracy, plan_point

POINT, DESCRIPTION, ACCURACY = "point.yaml", "system_desc.json", "accuracy_results.json"
C_MAX, OVERRIDE, UTILIZATION = "max_supported_concurrency", "c_min_override", "tps_utilization"
_SCORES = "accuracy_scores"
# What a point not yet run has in common with the measured ones. Its seeds may have to differ.
_INHERITED = ("model_name", "dataset", "division", "target_cohort", C_MAX)


@dataclass
class Draft:
    """``journal`` holds the changes in order. The files of runs that are only planned are not in it."""

    submission: Submission
    curve: str
    policy: Policy
    benchmark_type: str
    journal: list[Change] = field(default_factory=list)

    @property
    def edited(self) -> list[Edit]:
        return [change for change in self.journal if isinstance(change, Edit)]

    @property
    def points(self) -> list[str]:
        return self.submission.points(self.curve)

    def level(self, point: str) -> int:
        stated = self.stated(point, POINT, "concurrency")
        return stated if type(stated) is int else folder_number(point) or 0

    def point_at(self, level: int) -> str:
        """Find a point by the name of its folder, or else by the concurrency that it declares."""
        found = [point for point in self.points if folder_number(point) == level]
        found += [point for point in self.points if self.level(point) == level]
        if not found:
            names = ", ".join(map(name_of, self.points))
            raise SelectionError(f"there is no point at concurrency {level}; the points are {names}")
        return found[0]

    def stated(self, point: str, file: str, key: str) -> Any:
        return edits.stated_at(self.submission, f"{point}/{file}", key)

    def usual(self, file: str, key: str) -> int | None:
        """Return the whole number that most points state."""
        stated = (self.stated(point, file, key) for point in self.points)
        numbers = Counter(int(v) for v in stated if type(v) in (int, float, str) and _is_whole(v))
        return max(numbers, key=numbers.__getitem__, default=None)

    def apply(self, *changes: Change) -> None:
        self.submission = changed(self.submission, changes)
        self.journal += changes

    def declare(self, points: Iterable[str], file: str, key: str, value: object) -> list[Edit]:
        """Set a key in this file of each point, and return the edits. An unreadable file is left alone."""
        made = []
        for point in points:
            old = self.stated(point, file, key)
            if self.submission.data(f"{point}/{file}") and (old != value or type(old) is not type(value)):
                made.append(Edit(f"{point}/{file}", key, value, old))
        self.apply(*made)
        return made

    def declare_c_max(self, c_max: int) -> list[Edit]:
        """point.yaml need not state it, and gets it only where it does."""
        made, right = [], (c_max, str(c_max))
        for file, kept in ((DESCRIPTION, right), (POINT, (*right, edits.REMOVED))):
            points = [point for point in self.points if self.stated(point, file, C_MAX) not in kept]
            made += self.declare(points, file, C_MAX, c_max)
        return made

    def declare_override(self, c_min: int | None) -> list[Edit]:
        return self.declare(self.points, DESCRIPTION, OVERRIDE, edits.REMOVED if c_min is None else c_min)

    def drop_point(self, point: str) -> None:
        self.apply(Removal(point))

    def add_point(self, level: int, offline: str = "none") -> str:
        like = min(self.points, key=lambda point: abs(self.level(point) - level), default=None)
        return self._plan(level, offline, like, self.submission)

    def rerun_point(self, point: str) -> str:
        """The point's measurements become unknown. Its accuracy run stays, but not its inline score."""
        before, mode = self.submission, self.stated(point, POINT, "offline")
        level, scores = self.level(point), self._scores(point)
        self.drop_point(point)
        planned = self._plan(level, mode if mode in ("elected", "dedicated") else "none", point, before)
        if scores is not None:
            _, _, entries = scores
            if kept := _accuracy_runs(entries):
                data = {_SCORES: kept if isinstance(entries, dict) else list(kept.values())}
                self.submission = edits.put_data(self.submission, f"{planned}/{ACCURACY}", data)
        return planned

    def _plan(self, level: int, offline: str, like: str | None, source: Submission) -> str:
        inherited = {k: v for k, v in source.data(f"{like}/{POINT}").items() if k in _INHERITED}
        system = {k: v for k, v in source.data(f"{like}/{DESCRIPTION}").items() if k != UTILIZATION}
        point, pattern = {"offline": offline} | inherited, pattern_of(self.policy, self.benchmark_type)
        self.submission = plan_point(self.submission, self.curve, level, pattern, point, system)
        return f"{self.curve}/r{level}"

    def add_accuracy(self, point: str) -> None:
        self.drop_accuracy(point)
        self.submission = plan_accuracy(self.submission, point, self.policy, self.benchmark_type == "agentic")

    def drop_accuracy(self, point: str) -> None:
        """An inline score belongs to the performance run, and stays."""
        while (scores := self._scores(point)) is not None:
            path, key, entries = scores
            runs = _accuracy_runs(entries)
            if len(runs) < len(entries) or name_of(path) != ACCURACY:
                keys = (f"{key}.{run}".removeprefix(".") for run in reversed(runs))
                self.apply(*(Edit(path, each, edits.REMOVED) for each in keys))
                return
            self.apply(Removal(path))  # an older results.json may now come into view

    def _scores(self, point: str) -> tuple[str, str, list[Any] | dict[str, Any]] | None:
        """Return the file that holds a point's scores, the key of its entries, and the entries."""
        path = f"{point}/{ACCURACY}"
        if path in self.submission.files:
            data = self.submission.files[path].document.data
            key = _SCORES if isinstance(data, dict) and _SCORES in data else ""
            entries = data[key] if key else data
            return path, key, entries if isinstance(entries, list | dict) else []
        older = self.stated(point, "results.json", _SCORES)
        return (f"{point}/results.json", _SCORES, older) if isinstance(older, list | dict) else None


def _is_whole(value: int | float | str) -> bool:
    return value.isdecimal() if isinstance(value, str) else value % 1 == 0


def _accuracy_runs(entries: list[Any] | dict[str, Any]) -> dict[Any, Any]:
    """Return the entries that are no inline score, each by its name or index."""
    indexed = entries.items() if isinstance(entries, dict) else enumerate(entries)
    return {
        index: entry
        for index, entry in indexed
        if not (isinstance(entry, dict) and is_inline({"dataset_name": index} | entry))
    }


def draft_of(report: Report, curve: str) -> Draft:
    """The model's own type counts where the points disagree or do not say."""
    solution, policy = report.model, report.model.policy
    model_types = [policy.values.models[model]["type"] for at, model in solution.benchmark if at == curve]
    declared = [kind for at, kind in solution.benchmark_type if at == curve]
    types = model_types + declared if (curve,) in solution.partly_agentic else declared + model_types
    return Draft(report.submission, curve, policy, types[0] if types else "single_turn")
