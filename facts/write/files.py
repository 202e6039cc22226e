"""What all writing shares: it keeps out of submissions, leaves no fragment, and its faults have a message."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..read.limits import Refused, cause_of
from ..submission import File, SelectionError


@contextmanager
def writing(target: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SelectionError(f"{target} cannot be written: {cause_of(error)}") from error


def destination(target: Path) -> Path:
    """Return where a path leads. Raise for a link that loops, and for a place inside any submission."""
    with writing(target), suppress(FileNotFoundError):
        target.stat()
    real = Path(os.path.realpath(target))
    if around := next(filter(_is_submission, real.parents), None):
        raise SelectionError(f"{target} would change the submission {around}; write to a path outside it")
    return real


def _is_submission(folder: Path) -> bool:
    """This is stricter than the search, as many a project has folders named results, src and docs."""
    try:
        beside = any((folder / name).exists() for name in ("docs", "src", "cli_metadata.json"))
        return beside and any(folder.glob("results/*/*/r[0-9]*/point.yaml"))
    except OSError:
        return False


def replace_file(target: Path, content: bytes) -> None:
    """The content is written beside the file, and takes its name and mode once it is all there."""
    real = destination(target)
    draft = real.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(real.stat().st_mode)
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


def write_tree(root: Path, files: Mapping[str, File], folders: Iterable[str] = ()) -> None:
    """Write files into a private folder. Each is streamed, and keeps its mode."""
    for folder in folders:
        (root / folder).mkdir(parents=True, exist_ok=True)
    for path, file in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        try:
            with (root / path).open("xb") as stream:
                stream.writelines(file.blocks())
        except Refused as refusal:
            raise SelectionError(f"{path} cannot be copied: {refusal}") from refusal
        if file.mode is not None:
            (root / path).chmod(file.mode)
