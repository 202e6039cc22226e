"""Edited copies of a submission, in memory. The files themselves are never touched."""

from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import PurePosixPath
from typing import Any

from .read.documents import Document
from .submission import File, SelectionError, Submission, is_within, name_of, parent_of

REMOVED: Any = object()
# A value that is yet to be supplied. No fact is stated about its field.
UNKNOWN: Any = object()


def set_field(submission: Submission, path: str, key: str, value: object) -> Submission:
    """Set a dotted key in a JSON or YAML file; ``REMOVED`` takes it out."""
    if path not in submission.files and parent_of(path) in submission.planned:
        submission = put_data(submission, path, {}, partial=True)
    if path not in submission.files:
        raise SelectionError(f"there is no file {path}")
    file = submission.files[path]
    if file.document.problem is not None:
        raise SelectionError(f"{path} cannot be edited: {file.document.problem}")
    try:
        data = with_field(file.document.data, key, value)
    except (LookupError, ValueError) as error:
        raise SelectionError(f"{path} has no place for {key}") from error
    return put_file(submission, path, replace(file, edited=replace(file.document, data=data)))


def with_field(data: Any, key: str, value: object) -> Any:
    """Return a copy of nested data with one dotted key changed. Mappings on the way are created."""
    changed: Any
    index: int | str
    if isinstance(data, list):
        head, _, rest = key.partition(".")
        changed, index = list(data), int(head)
        if index == len(data):
            changed.append(None)
    else:
        changed = dict(data) if isinstance(data, dict) else {}
        index = _first_name(changed, key)
        rest = key[len(index) + 1 :]
        if index not in changed and value is REMOVED:
            return data
        changed.setdefault(index, None)
    if rest:
        changed[index] = with_field(changed[index], rest, value)
    elif value is REMOVED:
        del changed[index]
    else:
        changed[index] = value
    return changed


def steps_to(data: Any, key: str) -> tuple[str | int, ...]:
    """Return the names and indexes that a dotted key stands for."""
    if not key:
        return ()
    if isinstance(data, list) and (head := key.partition(".")[0]).isdecimal():
        return int(head), *steps_to(data[int(head)] if int(head) < len(data) else None, key[len(head) + 1 :])
    mapping = data if isinstance(data, dict) else {}
    name = _first_name(mapping, key)
    return name, *steps_to(mapping.get(name), key[len(name) + 1 :])


def field_at(data: Any, key: str, default: object = None) -> Any:
    """Return the value at a dotted key."""
    try:
        return reduce(getitem, steps_to(data, key), data)
    except (LookupError, TypeError):
        return default


def stated_at(submission: Submission, path: str, key: str) -> Any:
    """Return what a file states at a dotted key, or ``REMOVED`` if the key or the file is not there."""
    file = submission.files.get(path)
    return field_at(file.document.data, key, REMOVED) if file else REMOVED


def _first_name(mapping: dict[Any, Any], key: str) -> str:
    """A name may hold dots, as the percentile "90.0" does."""
    names = [name for name in mapping if isinstance(name, str) and f"{key}.".startswith(f"{name}.")]
    if names:
        return max(names, key=len)
    return key if key.replace(".", "", 1).isdigit() else key.partition(".")[0]


def put_data(submission: Submission, path: str, data: object, *, partial: bool = False) -> Submission:
    """Add or replace a JSON or YAML file. In a partial one, a key left out is unknown."""
    return put_file(submission, path, File(name_of(path), edited=Document(data, partial=partial)))


def put_file(submission: Submission, path: str, file: File) -> Submission:
    submission = add_folder(submission, parent_of(path))
    return replace(submission, files={**submission.files, path: file})


def add_folder(submission: Submission, folder: str, *, planned: bool = False) -> Submission:
    """Add a folder and those above it. A planned one stands for work not yet done."""
    added = {folder, *map(str, PurePosixPath(folder).parents)} - submission.folders
    return replace(
        submission,
        folders=submission.folders | added,
        planned=submission.planned | added if planned else submission.planned,
    )


def remove(submission: Submission, path: str) -> Submission:
    """Take out a file, or a folder with all that it holds."""
    if path not in submission.files and path not in submission.folders:
        raise SelectionError(f"there is no {path} to remove")
    return replace(
        submission,
        folders=frozenset(name for name in submission.folders if not is_within(name, path)),
        files={name: file for name, file in submission.files.items() if not is_within(name, path)},
        refused={name: cause for name, cause in submission.refused.items() if not is_within(name, path)},
        planned=frozenset(name for name in submission.planned if not is_within(name, path)),
    )


def keep_curve(submission: Submission, curve: str) -> Submission:
    """Return the submission without its other curves and systems."""
    for other in (*submission.curves, *submission.systems):
        if not is_within(curve, other):
            submission = remove(submission, other)
    return submission


def copy(submission: Submission, source: str, target: str) -> Submission:
    """Copy a file, or a folder with all that it holds."""
    if source in submission.files:
        return put_file(submission, target, replace(submission.files[source], name=name_of(target)))
    if source not in submission.folders:
        raise SelectionError(f"there is no {source} to copy")
    cut = len(source)
    folders = {target + name[cut:] for name in submission.folders if is_within(name, source)}
    files = {target + name[cut:]: file for name, file in submission.files.items() if is_within(name, source)}
    submission = add_folder(submission, target)
    return replace(submission, folders=submission.folders | folders, files={**submission.files, **files})
