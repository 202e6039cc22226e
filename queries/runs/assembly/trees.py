"""The files below a folder that may be published: none that git ignores, and none from outside it."""

import os
import subprocess
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from dulwich.ignore import IgnoreFilter, Pattern, read_ignore_patterns

from ....facts import SelectionError
from ....facts.read import limits

_NEVER_COPIED = (".git", ".DS_Store", "__MACOSX")


@dataclass(frozen=True)
class _GitRules:
    """``patterns`` come with the folder that they apply in, and the last that matches decides.

    Git ignores nothing that is ``tracked``, and all else ``in_ignored_folder``.
    """

    patterns: tuple[tuple[Path, Pattern], ...] = ()
    tracked: frozenset[Path] = frozenset()
    in_ignored_folder: bool = False

    def inside(self, folder: Path) -> "_GitRules":
        rules = _GitRules(tracked=_tracked(folder)) if (folder / ".git").exists() else self
        files = (file for file in (folder / ".git/info/exclude", folder / ".gitignore") if file.is_file())
        texts = (BytesIO(file.read_bytes().removeprefix(BOM_UTF8)) for file in files)
        added = [
            (folder, each) for text in texts for each in IgnoreFilter(read_ignore_patterns(text)).patterns
        ]
        return _GitRules((*rules.patterns, *added), rules.tracked, rules.match(folder))

    def ignore(self, path: Path) -> bool:
        return path not in self.tracked and self.match(path)

    def match(self, path: Path) -> bool:
        is_folder = path.is_dir() and not path.is_symlink()
        verdicts = (
            pattern.is_exclude
            for folder, pattern in reversed(self.patterns)
            if pattern.matches(os.fsencode(path.relative_to(folder)), is_folder)
        )
        return self.in_ignored_folder or next(verdicts, False)


def _tracked(repository: Path) -> frozenset[Path]:
    """Return the files that git tracks and the folders above them, or nothing if git is missing."""
    with suppress(OSError):
        command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z"]
        listed = subprocess.run(command, cwd=repository, capture_output=True, check=False).stdout
        files = [Path(os.fsdecode(name)) for name in listed.split(b"\0")]
        return frozenset(repository / path for path in {*files, *(p for file in files for p in file.parents)})
    return frozenset()


def _rules_above(folder: Path) -> _GitRules:
    """Return the enclosing repository's rules. One that ignores the whole folder has no say inside it."""
    rules, way = _GitRules(), [*reversed(folder.parents), folder]
    start = max((n for n, each in enumerate(way) if (each / ".git").exists()), default=len(way) - 2)
    for above, below in zip(way[start:], way[start + 1 :], strict=False):
        if (rules := rules.inside(above)).match(below):
            rules = replace(rules, patterns=())
    return rules


def files_below(
    top: Path, root: Path, litter: list[Path], ignored: list[Path] | None = None
) -> Iterator[Path]:
    """Yield the files. Tools' own go into ``litter``, and those that git ignores into ``ignored``.

    No link may lead out of ``root``.
    """
    real_root = Path(os.path.realpath(root))

    def walk(path: Path, rules: _GitRules, trail: tuple[Path, ...]) -> Iterator[Path]:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(real_root) or real in trail or len(trail) > limits.NESTING:
            raise SelectionError(
                f"{path} is a link that leads out of {root}, or in a circle; copy it instead"
            )
        if real.is_file():
            yield path
            return
        if not real.is_dir():
            cause = "a link that leads nowhere, or loops" if path.is_symlink() else "not a file or a folder"
            raise SelectionError(f"{path} cannot be copied: it is {cause}")
        place = real_root / path.relative_to(root)
        rules = rules if ignored is None else rules.inside(place)
        for child in sorted(path.iterdir()):
            if child.name in _NEVER_COPIED:
                litter.append(child)
            elif ignored is not None and rules.ignore(place / child.name):
                ignored.append(child)
            else:
                yield from walk(child, rules, (*trail, real))

    try:
        if os.path.lexists(top):
            yield from walk(top, _GitRules() if ignored is None else _rules_above(real_root), ())
    except OSError as error:
        raise SelectionError(f"{error.filename} cannot be copied: {limits.cause_of(error)}") from error
