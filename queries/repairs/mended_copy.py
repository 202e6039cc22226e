"""Write the copy of a submission that a plan leads to. Files that it does not edit keep their bytes."""

import shutil
from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from ...facts import SelectionError, Submission, edits
from ...facts.read.documents import decode
from ...facts.read.limits import Refused
from ...facts.submission import File
from ...facts.write.as_typed import dump_json, load_json
from ...facts.write.files import write_tree
from ...facts.write.new_folder import new_folder
from ...facts.write.yaml_edits import YamlText
from ..drafts.draft import Edit
from .paperwork.fixes import Change, Copy, Move, Removal, Resave


def write_mended(submission: Submission, changes: Sequence[Change], out: Path) -> None:
    """What only the submitter can supply is left as it is."""
    if Path(realpath(out)).is_relative_to(realpath(submission.path)):
        raise SelectionError(f"{out} is inside the submission; write the copy elsewhere")
    for path, cause in submission.refused.items():
        raise SelectionError(f"{path} cannot be copied: {cause}")
    with new_folder(out) as root:
        # Links to what the submission holds become plain copies, so that no edit passes through one.
        write_tree(root, submission.files, submission.folders)
        if submission.path.is_dir():
            _copy_unread(submission, root)
        for change in changes:
            _apply(change, root)


def _copy_unread(submission: Submission, root: Path) -> None:
    """What no rule looks at, such as .git, belongs to the submitter all the same."""
    for folder in {".", *submission.folders}:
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
            mode = (root / path).stat().st_mode
            (root / path).unlink()
            write_tree(root, {path: File.holding(path, text.encode(), mode)})


def _edited_json(text: str, edit: Edit) -> str:
    return dump_json(edits.with_field(load_json(text), edit.key, edit.value))


def _edited_yaml(text: str, edit: Edit) -> str:
    document = YamlText(text)
    document.set(edit.key, edit.value)
    return str(document)
