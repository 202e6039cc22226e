"""What a person still has to state, all of it at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ....engine import Report
from ....facts.edits import field_at
from ....facts.kinds import KIND_OF, KINDS
from ....facts.submission import name_of, parent_of
from .contents import BundleLayout
from .runs import Point
from .statements import DESCRIPTION, NAMES, POINT


@dataclass(frozen=True)
class Missing:
    """What nobody has stated. With no ``key``, it is the file. With no ``runs``, all of them lack it.

    One with no ``rule`` breaks none yet. It is needed ``when`` a choice falls that way, or else is expected.
    """

    file: Path
    key: str | None
    rule: str | None
    runs: list[Path]
    when: str | None = None
    about: str | None = None
    choices: list[str] = field(default_factory=list)


def missing(report: Report, points: list[Point], layout: BundleLayout) -> list[Missing]:
    """Return nothing unless an error is for want of a statement. Then add what would be asked next."""
    needed = list(_blamed(report, points, layout))
    if not needed:
        return []
    # What follows from other statements is not asked for while any of those may be lacking.
    asked = [each for each in needed if _pattern(each.key) not in layout.values.derived_statements] or needed
    later = [*(more for each in asked for more in _called_for(each, layout)), *_expected(report, layout)]
    listed = {(each.file, each.key): each for each in reversed([*asked, *later])}
    return sorted(listed.values(), key=lambda each: (each.file, each.key or ""))


def _blamed(report: Report, points: list[Point], layout: BundleLayout) -> Iterator[Missing]:
    """Yield each key or file that an error blames, that a person has to supply, and that is not there."""
    submission = report.submission
    runs = {point.folder: point.run.path for point in points}
    lacking: dict[tuple[str, str | None], dict[Path | None, str]] = defaultdict(dict)
    for error in report.errors:
        name, there = name_of(error.file), error.file in {*submission.files, *submission.folders}
        if name in NAMES and (error.field or not there):
            value = field_at(submission.data(error.file), error.field) if error.field else None
            if value in (None, ""):
                lacking[name, error.field].setdefault(runs.get(parent_of(error.file)), error.rule)
        elif not there and not error.file.startswith("results"):
            lacking[error.file, None][None] = error.rule
    for (name, key), rules in lacking.items():
        if name == KINDS[DESCRIPTION].file_name and (KINDS[POINT].file_name, key) in lacking:
            continue  # stating it there is enough
        stated = (field_at(submission.data(f"{folder}/{name}"), key or "") for folder in runs)
        some = [run for run in rules if run] if any(value not in (None, "") for value in stated) else []
        yield Missing(_file(name, layout), key, next(iter(rules.values())), some)


def _called_for(choice: Missing, layout: BundleLayout) -> Iterator[Missing]:
    parent, dot, name = (choice.key or "").rpartition(".")
    stated = layout.shared.get(KIND_OF.get(choice.file.name, POINT), {})
    for answer, keys in layout.values.follow_up_statements.get(name, {}).items():
        for key in (key for key in (parent + dot + key for key in keys) if field_at(stated, key) is None):
            yield replace(choice, key=key, rule=None, when=answer)


def _expected(report: Report, layout: BundleLayout) -> Iterator[Missing]:
    submission = report.submission
    for name, patterns in layout.values.expected_statements.items():
        files = [file.mapping for path, file in submission.files.items() if name_of(path) == name]
        blank = (key for data in files for pattern in patterns for key in _blanks(data, pattern.split(".")))
        yield from (Missing(_file(name, layout), key, None, []) for key in blank)
    empty = (each.file for each in report.warnings if each.field is None and each.file in submission.files)
    yield from (
        Missing(layout.once / path, None, None, []) for path in empty if not submission.files[path].size
    )


def _blanks(data: Any, steps: Sequence[str], above: str = "") -> Iterator[str]:
    """Yield the keys of a pattern that have no value. A step `*` stands for each item of a list."""
    if not steps:
        yield from [above.removeprefix(".")] if data is None else ()
    elif steps[0] == "*":
        for index, item in enumerate(data if isinstance(data, list) else ()):
            yield from _blanks(item, steps[1:], f"{above}.{index}")
    else:
        yield from _blanks(field_at(data, steps[0]), steps[1:], f"{above}.{steps[0]}")


def _pattern(key: str | None) -> str:
    return ".".join("*" if step.isdecimal() else step for step in (key or "").split("."))


def _file(name: str, layout: BundleLayout) -> Path:
    return layout.files.get(KIND_OF.get(name, "")) or layout.once / name
