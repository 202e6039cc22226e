"""The files of a bundle, where the official builder puts them."""

import filecmp
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ....engine.policy.contract import Values
from ....facts import SelectionError, Submission, edits
from ....facts.kinds import KINDS
from ....facts.read import limits
from ....facts.read.documents import Document, decode
from ....facts.read.limits import Refused
from ....facts.sources.disk import file_at
from ....facts.sources.extent import data_path
from ....facts.submission import File, parent_of
from ....facts.write.as_typed import dump_json, load_json
from ....facts.write.masked_config import without_credentials
from ...drafts.hypothetical import is_inline
from .runs import Point, Run
from .statements import DESCRIPTION, POINT, POWER, Stated, as_published
from .trees import files_below

_SCORES = "accuracy_scores"
# A shorter value may well stand in another file by chance.
_TELLING_LENGTH = 8


class BundledFile(NamedTuple):
    """A file of the bundle, and the files on disk that it was made from."""

    file: File
    sources: Sequence[Path]


Contents = dict[str, BundledFile]


@dataclass
class BundleLayout:
    """``once`` is the folder of what is stated once, and ``shared`` the statements in its ``files``.

    It gathers what git ``ignored``, tools' ``litter``, the configs' ``credentials``, and ``notes``.
    """

    once: Path
    files: dict[str, Path]
    shared: dict[str, Stated]
    values: Values
    ignored: list[Path] = field(default_factory=list)
    litter: list[Path] = field(default_factory=list)
    credentials: set[str] = field(default_factory=set)
    notes: dict[str, list[Run]] = field(default_factory=lambda: defaultdict(list))
    _trees: dict[str, Path] = field(default_factory=dict)

    def share(self, runs: Sequence[Path]) -> None:
        """Take in src/ and docs/. Runs may bring their own, which must not contradict each other."""
        for inner, name in self.values.shared_run_folders.items():
            for folder in (self.once / name, *(run / inner for run in runs)):
                for path in files_below(folder, folder, self.litter, self.ignored):
                    target = f"{name}/{path.relative_to(folder).as_posix()}"
                    other = self._trees.setdefault(target, path)
                    with reading(path):
                        is_same = other == path or filecmp.cmp(other, path, shallow=False)
                    if not is_same:
                        raise SelectionError(f"{other} and {path} differ, but both are {target}; keep one")

    def draft(self, points: Sequence[Point]) -> Submission:
        """Return the submission that the policy derives values from."""
        files: dict[str, File] = {}
        for point in points:
            for kind, file in point.run.folder.files.items():
                if kind in ("config", "summary"):
                    files[data_path(kind, point.folder)] = file
            for run in (run for run in point.runs if "accuracy" in run.folder.files):
                files[data_path("accuracy", point.folder)] = run.folder.files["accuracy"]
            for kind in (POINT, DESCRIPTION):
                stated = Document(point.run.stated(self.shared, kind))
                files[data_path(kind, point.folder)] = File(KINDS[kind].file_name, edited=stated)
        for system, run in self.power_owners(points).items():
            stated = Document(run.stated(self.shared, POWER))
            files[data_path(POWER, system)] = File(KINDS[POWER].file_name, edited=stated)
        return in_memory(self.once, files, map(parent_of, self._trees))

    def contents(self, points: Sequence[Point]) -> Contents:
        contents = {target: _copied(path) for target, path in self._trees.items()}
        owners = self.power_owners(points)
        contents |= {data_path(POWER, system): self.stated(run, POWER) for system, run in owners.items()}
        for point in points:
            run, root = point.run, point.run.folder.on_disk
            for pattern in self.values.bundled_run_files:
                for path in chain(*(files_below(top, root, self.litter) for top in root.glob(pattern))):
                    contents[f"{point.folder}/{path.relative_to(root).as_posix()}"] = _copied(path)
            parts = {kind: self.stated(run, kind) for kind in (POINT, DESCRIPTION)}
            parts["config"], *_ = [self._config(each) for each in point.runs]
            parts["summary"] = _copied(run.stored("summary"))
            if "results" in run.folder.files:
                parts["results"] = self._scores(run, "results", run)
            if scored := [each for each in point.runs if "accuracy" in each.folder.files]:
                parts["accuracy"] = self._scores(scored[-1], "accuracy", scored[0])
            contents |= {data_path(kind, point.folder): part for kind, part in parts.items()}
        return contents

    def stated(self, run: Run, kind: str) -> BundledFile:
        sources = [files[kind] for files in (run.files, self.files) if kind in files]
        content = as_published(kind, run.stated(self.shared, kind), sources)
        return BundledFile(File.holding(KINDS[kind].file_name, content), sources)

    def _config(self, run: Run) -> BundledFile:
        path = run.stored("config")
        with reading(path):
            masked = without_credentials(decode(path.read_bytes()))
        self.credentials |= {value for value in masked.likely if len(value) >= _TELLING_LENGTH}
        if not masked.lines:
            return _copied(path)
        where = f"line{'s' * (len(masked.lines) > 1)} {', '.join(map(str, masked.lines))} of {path.name}"
        advice = "; the official upload sends the run's own file, so mask that too" if masked.likely else ""
        self.notes[f"a credential is masked at {where}{advice}"].append(run)
        return _rewritten(path, masked.text)

    def power_owners(self, points: Sequence[Point]) -> dict[str, Run]:
        """Return the run that speaks for each system's power file, if it has one. Its runs must agree."""
        owners: dict[str, Run] = {}
        for point in points:
            for run in (run for run in point.runs if POWER in run.own):
                if (first := owners.setdefault(point.system, run)).own[POWER] != run.own[POWER]:
                    both = " and ".join(str(each.folder.paths[POWER]) for each in (first, run))
                    raise SelectionError(f"{both} differ, but a system has one")
        return {point.system: point.run for point in points if POWER in self.shared} | owners

    def _scores(self, run: Run, kind: str, measured: Run) -> BundledFile:
        """Return a score file with the performance run's inline score, and only its first responses."""
        original = _json_in(path := run.stored(kind))
        data = dict(original)
        if measured is not run and isinstance(entries := data.get(_SCORES), list):
            inline = [] if any(map(is_inline, entries)) else _json_in(measured.stored(kind)).get(_SCORES)
            data[_SCORES] = [*entries, *filter(is_inline, inline if isinstance(inline, list) else [])]
        if "responses" in data:
            data["responses"] = _first(data["responses"], self.values.bundled_response_bytes)
            if data["responses"] != original["responses"]:
                self.notes[f"{path.name} keeps only its first responses, as in the upload"].append(run)
        return _copied(path) if data == original else _rewritten(path, dump_json(data))


def in_memory(path: Path, files: Mapping[str, File], folders: Iterable[str]) -> Submission:
    submission = Submission(path, files=files)
    return reduce(edits.add_folder, {*folders, *map(parent_of, files)}, submission)


@contextmanager
def reading(path: Path | str) -> Iterator[None]:
    try:
        yield
    except (OSError, Refused) as error:
        cause = limits.cause_of(error) if isinstance(error, OSError) else error
        raise SelectionError(f"{path} cannot be read: {cause}") from error


def _copied(path: Path, limit: int = limits.BUNDLED_BYTES) -> BundledFile:
    file = file_at(path)
    with reading(path):
        if file.edited:
            raise Refused(str(file.edited.problem))
        if file.size > limit:
            raise limits.too_large(file.size, limit)
    return BundledFile(file, [path])


def _rewritten(path: Path, text: str) -> BundledFile:
    return BundledFile(File.holding(path.name, text.encode(), file_at(path).mode), [path])


def _first(responses: Any, size: int) -> Any:
    if not isinstance(responses, dict | list):
        return responses
    kept = []
    for entry in responses.items() if isinstance(responses, dict) else responses:
        if (size := size - len(json.dumps(entry, default=lambda typed: typed.value)) - 2) < 0:
            break
        kept.append(entry)
    return type(responses)(kept)


def _json_in(path: Path) -> dict[str, Any]:
    """What is no JSON is copied as it is, and the check reports it."""
    with reading(path):
        raw = _copied(path, limits.BUNDLED_SCORES_BYTES).file.read()
    try:
        data = load_json(decode(raw))
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
