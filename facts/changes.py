"""A change to a submission's files, which can be applied in memory or to a folder on disk."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

from . import edits
from .read.documents import decode
from .read.limits import Refused
from .submission import File, SelectionError, Submission, is_within, name_of
from .write.as_typed import dump_json, load_json
from .write.files import write_tree
from .write.yaml_edits import YamlText


@dataclass(frozen=True)
class Edit:
    """Set a dotted key of a JSON or YAML file. ``edits.REMOVED`` stands for a key that is left out."""

    path: str
    key: str
    value: Any
    old: Any = None


@dataclass(frozen=True)
class Write:
    """Add or replace a file."""

    path: str
    text: str


@dataclass(frozen=True)
class Move:
    source: str
    target: str


@dataclass(frozen=True)
class Copy:
    source: str
    target: str


@dataclass(frozen=True)
class Removal:
    path: str


@dataclass(frozen=True)
class Resave:
    """Save a file again as plain UTF-8."""

    path: str


@dataclass(frozen=True)
class Supply:
    """A folder, file or field that only the submitter can supply. It is unknown until then.

    ``known`` is the part of a file that can be taken for granted. A folder has neither it nor a ``key``.
    """

    path: str
    key: str | None = None
    known: Any = None


Change: TypeAlias = Edit | Write | Move | Copy | Removal | Resave | Supply


def changed(submission: Submission, changes: Iterable[Change]) -> Submission:
    """Return a copy of the submission with the changes. No file is touched."""
    for change in changes:
        match change:
            case Edit(path, key, value):
                submission = edits.set_field(submission, path, key, value)
            case Write(path, text):
                submission = edits.put_file(submission, path, File.holding(name_of(path), text.encode()))
            case Move(source, target):
                submission = edits.remove(edits.copy(submission, source, target), source)
            case Copy(source, target):
                submission = edits.copy(submission, source, target)
            case Removal(path):
                submission = edits.remove(submission, path)
            case Resave(path):
                file = submission.files[path]
                plain = replace(file, edited=replace(file.document, encoding="utf-8"))
                submission = edits.put_file(submission, path, plain)
            case Supply(path, str(key)):
                submission = edits.set_field(submission, path, key, edits.UNKNOWN)
            case Supply(path, None, None):
                submission = edits.add_folder(submission, path)
            case Supply(path, None, known):
                if path in submission.files or path in submission.folders:
                    submission = edits.remove(submission, path)
                refused = {name: cause for name, cause in submission.refused.items() if name != path}
                submission = edits.put_data(replace(submission, refused=refused), path, known, partial=True)
    return submission


def change_on_disk(root: Path, changes: Iterable[Change]) -> None:
    """Apply the changes to a private copy of a submission. A ``Supply`` leaves it as it is."""
    for change in changes:
        match change:
            case Edit(path) | Resave(path):
                _write(root, path, _new_text(root, change))
            case Write(path, text):
                _write(root, path, text)
            case Move(source, target):
                (root / source).rename(root / target)
            case Copy(source, target) if (root / source).is_dir():
                shutil.copytree(root / source, root / target, dirs_exist_ok=True)
            case Copy(source, target):
                (root / target).unlink(missing_ok=True)
                shutil.copy2(root / source, root / target)
            case Removal(path) if (root / path).is_dir():
                shutil.rmtree(root / path)
            case Removal(path):
                (root / path).unlink()


def path_after(path: str, changes: Iterable[Change]) -> str:
    """Return where a file or folder is after the changes."""
    for change in changes:
        if isinstance(change, Move) and is_within(path, change.source):
            path = change.target + path.removeprefix(change.source)
    return path


def _new_text(root: Path, change: Edit | Resave) -> str:
    try:
        text = decode((root / change.path).read_bytes())
        if isinstance(change, Resave):
            return text
        if change.path.endswith(".json"):
            return dump_json(edits.with_field(load_json(text), change.key, change.value))
        document = YamlText(text)
        document.set(change.key, change.value)
        return str(document)
    except (Refused, ValueError) as error:
        raise SelectionError(f"{change.path} cannot be edited: {error}") from error


def _write(root: Path, path: str, text: str) -> None:
    """Replace the file and keep its mode, which may be read-only."""
    mode = (root / path).stat().st_mode if (root / path).exists() else None
    (root / path).unlink(missing_ok=True)
    write_tree(root, {path: File.holding(path, text.encode(), mode)})
