"""The files of a bundle, where the official builder puts them."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ...engine.policy.catalog import Catalog
from ...facts import SelectionError, Submission, edits
from ...facts.kinds import KINDS
from ...facts.read import limits
from ...facts.submission import File, parent_of
from ..edit.hypothetical import is_inline
from .runs import Point
from .statements import DESCRIPTION, POINT, POWER, Stated, laid_over

_NEVER_COPIED = (".git", ".DS_Store", "__MACOSX")
_SCORES = "accuracy_scores"

Contents = dict[str, Path | bytes]


@dataclass
class Layout:
    """``once`` is the folder of what is stated once, and ``shared`` the statements in it."""

    once: Path
    shared: dict[str, Stated]
    catalog: Catalog
    _trees: Contents = field(default_factory=dict)

    def share(self, runs: Sequence[Path]) -> None:
        """Take in src/ and docs/. Runs may bring their own, which must not contradict each other."""
        for inner, name in self.catalog["shared_run_folders"].value.items():
            for folder in (self.once / name, *(run / inner for run in runs)):
                for path in files_below(folder, folder.resolve()):
                    target = f"{name}/{path.relative_to(folder).as_posix()}"
                    other = self._trees.setdefault(target, path)
                    if other != path and read(other) != read(path):
                        raise SelectionError(f"{other!s} and {path} differ, but both are {target}; keep one")

    def draft(self, points: Sequence[Point]) -> Submission:
        """What the policy derives values from."""
        submission = Submission(self.once)
        for target in self._trees:
            submission = edits.add_folder(submission, parent_of(target))
        files: dict[str, File] = {}
        for point in points:
            submission = edits.add_folder(submission, point.folder)
            ran = point.run.folder.files
            files |= {_path(point, kind): ran[kind] for kind in ("config", "summary") if kind in ran}
        submission = Submission(self.once, submission.folders, files)
        for point in points:
            for kind in (POINT, DESCRIPTION):
                submission = edits.put_data(
                    submission, _path(point, kind), point.run.stated(self.shared, kind)
                )
        return submission

    def contents(self, points: Sequence[Point]) -> Contents:
        """Each path of the bundle, with its bytes or the file to copy."""
        contents = self._trees | self._power(points)
        for point in points:
            run = point.run.folder
            for pattern in self.catalog["bundled_run_files"].value:
                below = (
                    path for top in run.path.glob(pattern) for path in files_below(top, run.path.resolve())
                )
                contents |= {
                    f"{point.folder}/{path.relative_to(run.path).as_posix()}": path for path in below
                }
            contents |= {_path(point, kind): run.paths[kind] for kind in ("config", "summary")}
            contents[_path(point, POINT)] = _as_yaml(point.run.stated(self.shared, POINT))
            contents[_path(point, DESCRIPTION)] = _as_json(point.run.stated(self.shared, DESCRIPTION))
            if "results" in run.paths:
                contents[_path(point, "results")] = self._scores(run.paths["results"], None)
            scored = [each.folder.paths["accuracy"] for each in point.runs if "accuracy" in each.folder.paths]
            if scored:
                contents[_path(point, "accuracy")] = self._scores(scored[-1], scored[0])
        return contents

    def _power(self, points: Sequence[Point]) -> Contents:
        """A system has one power file, so its runs must agree on it."""
        own: dict[str, tuple[Path, Stated]] = {}
        systems = {point: parent_of(parent_of(point.folder)) for point in points}
        for point, system in systems.items():
            for run in (run for run in point.runs if POWER in run.own):
                first, stated = own.setdefault(system, (run.path, run.own[POWER]))
                if stated != run.own[POWER]:
                    name = KINDS[POWER].file_name
                    raise SelectionError(f"{first / name} and {run.path / name} differ, but a system has one")
        merged = {s: laid_over(self.shared.get(POWER), own.get(s, (None, None))[1]) for s in systems.values()}
        return {
            f"{s}/{KINDS[POWER].file_name}": _as_json(data) for s, data in merged.items() if data is not None
        }

    def _scores(self, path: Path, measured: Path | None) -> Path | bytes:
        """With the inline score of the performance run, and only the first of the responses."""
        original = _json_in(path)
        data = dict(original)
        if measured not in (None, path) and isinstance(entries := data.get(_SCORES), list):
            inline = [] if any(map(is_inline, entries)) else _json_in(measured).get(_SCORES)
            data[_SCORES] = [*entries, *filter(is_inline, inline if isinstance(inline, list) else [])]
        if "responses" in data:
            data["responses"] = _first(data["responses"], self.catalog["bundled_response_bytes"].value)
        return path if data == original else _as_json(data)


def _first(responses: Any, size: int) -> Any:
    if not isinstance(responses, dict | list):
        return responses
    kept = []
    for entry in responses.items() if isinstance(responses, dict) else responses:
        if (size := size - len(json.dumps(entry)) - 2) < 0:
            break
        kept.append(entry)
    return type(responses)(kept)


def _json_in(path: Path | None) -> dict[str, Any]:
    """What is no JSON is copied as it is, and the check reports it."""
    try:
        data = json.loads(read(path)) if path else None
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def files_below(path: Path, root: Path, trail: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The bundle is published, so a link may not lead out of ``root``."""
    if path.name in _NEVER_COPIED or not os.path.lexists(path):
        return
    real = Path(os.path.realpath(path))
    try:
        if not real.is_relative_to(root) or real in trail or len(trail) > limits.NESTING:
            raise SelectionError(
                f"{path} is a link that leads out of {root}, or in a circle; copy it instead"
            )
        if real.is_dir():
            for child in sorted(path.iterdir()):
                yield from files_below(child, root, (*trail, real))
        elif real.is_file():
            yield path
        else:
            raise SelectionError(f"{path} cannot be copied: it is neither a file nor a folder")
    except OSError as error:
        raise SelectionError(f"{path} cannot be copied: {str(error.strerror).lower()}") from error


def read(content: Path | bytes) -> bytes:
    try:
        return content if isinstance(content, bytes) else content.read_bytes()
    except OSError as error:
        raise SelectionError(f"{content!s} cannot be read: {str(error.strerror).lower()}") from error


def _path(point: Point, kind: str) -> str:
    return f"{point.folder}/{KINDS[kind].file_name}"


def _as_json(data: object) -> bytes:
    return json.dumps(data, indent=2, default=str).encode() + b"\n"


def _as_yaml(data: Stated) -> bytes:
    """The concurrency leads, as it names the point."""
    ordered = dict(sorted(data.items(), key=lambda pair: pair[0] != "concurrency"))
    return yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True, encoding="utf-8", width=110)
