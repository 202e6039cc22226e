"""Write the copy of a submission that a plan leads to. Files that it does not edit keep their bytes."""

import json
import shutil
import stat
from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from ...facts import SelectionError, Submission, edits
from ...facts.read.documents import decode
from ...facts.read.limits import Refused
from ..edit.draft import Edit
from ..edit.new_folder import new_folder
from ..edit.yaml_edits import YamlText
from .paperwork.changes import Change, Copy, Move, Removal, Resave


def write_mended(submission: Submission, changes: Sequence[Change], out: Path) -> None:
    """What only the submitter can supply is left as it is."""
    if Path(realpath(out)).is_relative_to(submission.path.resolve()):
        raise SelectionError(f"{out} is inside the submission; write the copy elsewhere")
    for path, cause in submission.refused.items():
        raise SelectionError(f"{path} cannot be copied: {cause}")
    with new_folder(out) as root:
        _copy(submission, root)
        for change in changes:
            _apply(change, root)


def _copy(submission: Submission, root: Path) -> None:
    """Links to what the submission holds become plain copies, so that no edit passes through one."""
    if submission.path.is_dir():
        _copy_unread(submission, root)
    for folder in submission.folders:
        (root / folder).mkdir(parents=True, exist_ok=True)
    for path, file in submission.files.items():
        try:
            if submission.path.is_dir():
                shutil.copy2(submission.path / path, root / path)
            else:
                (root / path).write_bytes(file.read())
        except Refused as error:
            raise SelectionError(f"{path} cannot be copied: {error}") from error


def _copy_unread(submission: Submission, root: Path) -> None:
    """What no rule looks at, such as .git, belongs to the submitter all the same."""
    for folder in {".", *submission.folders}:
        (root / folder).mkdir(parents=True, exist_ok=True)
        for source in (submission.path / folder).iterdir():
            path = (Path(folder) / source.name).as_posix()
            if path in submission.files or path in submission.folders:
                continue
            if source.is_dir() and not source.is_symlink():
                shutil.copytree(source, root / path, symlinks=True)
            else:
                shutil.copy2(source, root / path, follow_symlinks=False)


def _apply(change: Change, root: Path) -> None:
    match change:
        case Move(source, target):
            (root / source).rename(root / target)
        case Copy(source, target):
            (root / target).unlink(missing_ok=True)
            shutil.copy2(root / source, root / target)
        case Removal(path) if (root / path).is_dir():
            shutil.rmtree(root / path)
        case Removal(path):
            (root / path).unlink()
        case Resave(path) | Edit(path):
            try:
                text = decode((root / path).read_bytes())
                if isinstance(change, Edit):
                    text = (_edited_json if path.endswith(".json") else _edited_yaml)(text, change)
            except (Refused, ValueError) as error:
                raise SelectionError(f"{path} cannot be edited: {error}") from error
            (root / path).chmod((root / path).stat().st_mode | stat.S_IWUSR)
            (root / path).write_text(text, encoding="utf-8", newline="")


def _edited_json(text: str, edit: Edit) -> str:
    return json.dumps(edits.with_field(json.loads(text), edit.key, edit.value), indent=2) + "\n"


def _edited_yaml(text: str, edit: Edit) -> str:
    document = YamlText(text)
    document.set(edit.key, edit.value)
    return str(document)
