"""Titled lists, which read the same on a terminal and in a pull request."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..markdown import escape
from ..terminal import paint, printable


class Command(str):
    """A line to be copied as it stands."""


class Section(NamedTuple):
    title: str
    lines: Sequence[str]
    style: str = "bold"


def outline_lines(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        if section.lines:
            yield paint(section.title, section.style)
            yield from (*(f"  {printable(line)}" for line in section.lines), "")


def outline_markdown(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        if section.lines:
            yield from (f"**{escape(section.title)}**", "", *map(_item, section.lines), "")


def _item(line: str) -> str:
    if not isinstance(line, Command):
        return f"- {escape(line)}"
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"- {fence} {printable(line)} {fence}" if "`" in line else f"- `{printable(line)}`"
