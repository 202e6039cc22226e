"""Edits to one curve, in the terms that a submitter uses. They stay in memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ...engine import Report
from ...engine.policy.in_effect import Policy
from ...engine.solve.advice import advise
from ...facts import SelectionError, Submission, edits
from ...facts.changes import Edit
from ...facts.submission import folder_number, name_of, parent_of
from .hypothetical import is_inline, pattern_of, plan_accuracy, plan_point

POINT, DESCRIPTION, ACCURACY = "point.yaml", "system_desc.json", "accuracy_results.json"
C_MAX, OVERRIDE, UTILIZATION = "max_supported_concurrency", "c_min_override", "tps_utilization"
_SCORES = "accuracy_scores"
# What a point not yet run has in common with the measured ones.
_INHERITED = ("model_name", "dataset", "division", "seed_set", "target_cohort", C_MAX)


@dataclass
class Draft:
    """``journal`` holds the fields that were changed, in order."""

    submission: Submission
    curve: str
    policy: Policy
    benchmark_type: str
    journal: list[Edit] = field(default_factory=list)

    @property
    def points(self) -> list[str]:
        return self.submission.points(self.curve)

    def level(self, point: str) -> int:
        stated = self.stated(point, POINT, "concurrency")
        return stated if type(stated) is int else folder_number(point) or 0

    def point_at(self, level: int) -> str:
        """By the name of its folder, or else by the concurrency that it declares."""
        found = [point for point in self.points if folder_number(point) == level]
        found += [point for point in self.points if self.level(point) == level]
        if not found:
            names = ", ".join(map(name_of, self.points))
            raise SelectionError(f"there is no point at concurrency {level}; the points are {names}")
        return found[0]

    def stated(self, point: str, file: str, key: str) -> Any:
        return self.submission.data(f"{point}/{file}").get(key, edits.REMOVED)

    def usual(self, file: str, key: str) -> int | None:
        """The whole number that most points state."""
        stated = (self.stated(point, file, key) for point in self.points)
        numbers = Counter(int(v) for v in stated if type(v) in (int, float, str) and _is_whole(v))
        return max(numbers, key=numbers.__getitem__, default=None)

    def set(self, path: str, key: str, value: object, old: object = None) -> None:
        self.submission = edits.set_field(self.submission, path, key, value)
        self.journal.append(Edit(path, key, value, old))

    def declare(self, point: str, file: str, key: str, value: object) -> bool:
        """Set a top-level key of a readable file, and say whether that changed it."""
        old = self.stated(point, file, key)
        if not self.submission.data(f"{point}/{file}") or (old == value and type(old) is type(value)):
            return False
        self.set(f"{point}/{file}", key, value, old)
        return True

    def declare_c_max(self, c_max: int) -> bool:
        files = [(point, DESCRIPTION) for point in self.points]
        files += [(p, POINT) for p in self.points if self.stated(p, POINT, C_MAX) is not edits.REMOVED]
        differing = [(p, file) for p, file in files if self.stated(p, file, C_MAX) not in (c_max, str(c_max))]
        return sum(self.declare(point, file, C_MAX, c_max) for point, file in differing) > 0

    def declare_override(self, c_min: int | None) -> bool:
        value = edits.REMOVED if c_min is None else c_min
        return sum(self.declare(point, DESCRIPTION, OVERRIDE, value) for point in self.points) > 0

    def drop_point(self, point: str) -> None:
        self.submission = edits.remove(self.submission, point)

    def add_point(self, level: int, offline: str = "none") -> str:
        like = min(self.points, key=lambda point: abs(self.level(point) - level), default=None)
        return self._plan(level, offline, like, self.submission)

    def rerun_point(self, point: str) -> str:
        """Its measurements become unknown. Its accuracy run stays, but not its inline score."""
        before, mode = self.submission, self.stated(point, POINT, "offline")
        level, scores = self.level(point), self._scores(point)
        self.drop_point(point)
        planned = self._plan(level, mode if mode in ("elected", "dedicated") else "none", point, before)
        if scores is not None:
            path, key, entries = scores
            kept = [(index, entry) for index, entry in _indexed(entries) if not _inline(index, entry)]
            if kept:
                data = {_SCORES: dict(kept) if isinstance(entries, dict) else [entry for _, entry in kept]}
                self.submission = edits.put_data(self.submission, f"{planned}/{ACCURACY}", data)
        return planned

    def _plan(self, level: int, offline: str, like: str | None, source: Submission) -> str:
        point = {key: value for key, value in source.data(f"{like}/{POINT}").items() if key in _INHERITED}
        point["offline"] = offline
        if offline != "dedicated":
            point["runtime_settings"] = {"load_pattern": pattern_of(self.policy, self.benchmark_type)}
        system = {k: v for k, v in source.data(f"{like}/{DESCRIPTION}").items() if k != UTILIZATION}
        self.submission = plan_point(self.submission, self.curve, level, point, system)
        return f"{self.curve}/r{level}"

    def add_accuracy(self, point: str) -> None:
        self.drop_accuracy(point)
        self.submission = plan_accuracy(self.submission, point, self.policy, self.benchmark_type == "agentic")

    def drop_accuracy(self, point: str) -> None:
        """An inline score belongs to the performance run, and stays."""
        while (scores := self._scores(point)) is not None:
            path, key, entries = scores
            runs = [index for index, entry in _indexed(entries) if not _inline(index, entry)]
            if len(runs) == len(entries) and name_of(path) == ACCURACY:
                self.submission = edits.remove(self.submission, path)
                continue
            for index in reversed(runs):
                self.set(path, f"{key}.{index}".removeprefix("."), edits.REMOVED)
            return

    def _scores(self, point: str) -> tuple[str, str, list[Any] | dict[str, Any]] | None:
        """The file that holds a point's scores, the key of its entries, and those."""
        path = f"{point}/{ACCURACY}"
        if path in self.submission.files:
            data = self.submission.files[path].document.data
            key = _SCORES if isinstance(data, dict) and _SCORES in data else ""
            entries = data[key] if key else data
            return path, key, entries if isinstance(entries, list | dict) else []
        older = self.stated(point, "results.json", _SCORES)
        return (f"{point}/results.json", _SCORES, older) if isinstance(older, list | dict) else None

    def stale(self, before: Report, after: Report) -> tuple[list[str], list[str]]:
        """The points whose declared share, and those whose region label, the edits have put out of date."""
        asked = {(parent_of(edit.path), edit.key) for edit in self.journal}
        old, new = _shares(before), _shares(after)
        shares = [
            point
            for point in self.points
            if new.get(point) not in (None, old.get(point))
            and (point, UTILIZATION) not in asked
            and self.stated(point, DESCRIPTION, UTILIZATION) is not edits.REMOVED
        ]
        was, now = point_regions(before), point_regions(after)
        labels = [
            point
            for point in self.points
            if now[point] not in (None, was.get(point)) and (point, "region") not in asked
        ]
        return shares, labels

    def follow(self, report: Report, utilization_at: Iterable[str], region_at: list[str]) -> list[Edit]:
        """At these points, bring what is declared into line with what the solver derived in ``report``."""
        shares, start = _shares(report), len(self.journal)
        for point in utilization_at:
            if (share := shares.get(point)) is not None and share == share:
                stated = self.stated(point, DESCRIPTION, UTILIZATION)
                if not (isinstance(stated, float | int) and abs(stated - share) < 1e-4):
                    self.declare(point, DESCRIPTION, UTILIZATION, round(float(share), 4))
        for at, label in advise(report.model, about="relabel").relabel if region_at else ():
            if at in region_at:
                self.declare(str(at), POINT, "region", label)
        return self.journal[start:]


def _shares(report: Report) -> dict[str, int | float | None]:
    return dict(report.model.utilization)


def _is_whole(value: int | float | str) -> bool:
    return value.isdecimal() if isinstance(value, str) else value % 1 == 0


def _indexed(entries: list[Any] | dict[str, Any]) -> list[tuple[Any, Any]]:
    return list(entries.items() if isinstance(entries, dict) else enumerate(entries))


def _inline(index: object, entry: object) -> bool:
    return is_inline({"dataset_name": index} | entry if isinstance(entry, dict) else entry)


def point_regions(report: Report) -> dict[str, str | None]:
    submission = report.submission
    found = {point: str(region) for point, region in report.model.region}
    return {point: found.get(point) for curve in submission.curves for point in submission.points(curve)}


def draft_of(report: Report, curve: str) -> Draft:
    """The model's own type counts where the points disagree or do not say."""
    solution, policy = report.model, report.model.policy
    models = [str(model) for at, model in solution.benchmark if at == curve]
    types = [str(policy.values.models[model]["type"]) for model in models]
    found = [str(kind) for at, kind in solution.benchmark_type if at == curve]
    disputed = (curve,) in solution.partly_agentic
    kinds = [*types, *found] if disputed else [*found, *types]
    return Draft(report.submission, curve, policy, [*kinds, "single_turn"][0])
