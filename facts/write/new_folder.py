"""Write a folder whole, or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import SelectionError
from .files import destination, writing


def refuse_taken(out: Path) -> None:
    destination(out)
    with writing(out):
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise SelectionError(f"{out} exists already; name a new folder")


@contextmanager
def new_folder(out: Path, may_hold_hidden: bool = False, replaces: bool = False) -> Iterator[Path]:
    """Yield a folder to fill. It is built aside, and takes the name ``out`` if the block succeeds.

    Only if it ``replaces`` what is there may that be more than an empty folder.
    """
    target = destination(out)
    with writing(out):
        if not replaces and not (may_hold_hidden and target.is_dir() and not any(target.glob("[!.]*"))):
            refuse_taken(out)
        target.parent.mkdir(parents=True, exist_ok=True)
        old = list(target.iterdir()) if replaces else []
        near = target if target.is_dir() else target.parent
        with tempfile.TemporaryDirectory(prefix=".", dir=near) as scratch:
            (root := Path(scratch) / "new").mkdir()
            yield root
            if target.is_dir():  # it may be a shell's working folder, so it stays
                for child in old:
                    child.replace(Path(scratch, f"old-{child.name}"))
                for child in list(root.iterdir()):
                    child.replace(target / child.name)
            else:
                root.replace(target)
