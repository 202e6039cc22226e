"""Write the copy of a submission that a plan leads to. Files that it does not edit keep their bytes."""

import shutil
from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from ...facts import SelectionError, Submission
from ...facts.changes import Change, change_on_disk
from ...facts.write.files import write_tree
from ...facts.write.new_folder import new_folder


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
        change_on_disk(root, changes)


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
