"""The blocks that every answer is made of, and their rendering for a terminal or as Markdown.

Blocks hold raw text. It is escaped here and nowhere else, so what a submission says stays text.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from ..facts.quoting import printable

_WIDTH = 110
_COLOURS = {"bold": "1", "dim": "2", "error": "1;31", "good": "1;32", "warning": "1;33", "info": "1;36"}
_MARKUP = r"""(?xi)
      [\\`*\[\]<>|~&#$@]
    | (?<![^\W_])_ | _(?![^\W_])   # inside a word, an underscore marks nothing
    | (?<=www)\. | :(?=//|[\w+-]+:)  # links and emoji
    | ^[-+=]
"""


@dataclass
class Span:
    """Text in a style: a colour, ``code`` to be copied, or ``prose`` whose backticks mark code."""

    text: str
    style: str
    link: str = ""


@dataclass
class Heading:
    """A title. ``level`` counts as in Markdown."""

    text: "Line"
    level: int = 2


@dataclass
class Paragraph:
    """Text that a terminal wraps, with the prefixes of its first and its later lines."""

    text: "Line"
    later: str = "  "
    first: str = ""


@dataclass
class Items:
    """A list, which may hold further lists. On a terminal, each item stands behind ``prefix``."""

    blocks: "Blocks"
    prefix: str = "  "


@dataclass
class Table:
    """Aligned columns. ``right`` has the indexes of those that are aligned to the right."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | Span]]
    right: Sequence[int] = ()


@dataclass
class FileText:
    """Lines of a file."""

    lines: Sequence[str]
    language: str


@dataclass
class Folded:
    """Blocks that a web page hides behind a summary until the reader opens them."""

    summary: str
    blocks: "Blocks"


# The empty line spaces blocks on a terminal. Markdown spaces them itself.
Line: TypeAlias = str | Span | tuple[str | Span, ...]
Block: TypeAlias = Line | Heading | Paragraph | Items | Table | FileText | Folded
Blocks: TypeAlias = Iterable[Block]


class Answer:
    """What a command has to say, for a person and for a program."""

    def blocks(self) -> Blocks:
        raise NotImplementedError

    def page(self) -> Blocks:
        """Return the blocks for Markdown, where the summary comes first and not last."""
        return self.blocks()

    def json(self) -> Any:
        raise NotImplementedError


def bold(text: str) -> Span:
    return Span(text, "bold")


def dim(text: str) -> Span:
    return Span(text, "dim")


def code(text: str) -> Span:
    return Span(text, "code")


def prose(text: str) -> Span:
    return Span(text, "prose")


def section(title: Line, items: Blocks) -> list[Block]:
    """Return a titled list with a gap below it, or nothing if there are no items."""
    listed = list(items)
    return [Heading(title, 3), Items(listed), ""] if listed else []


def spaced(blocks: Blocks) -> list[Block]:
    """Return the blocks with a gap below them, if there are any."""
    listed = list(blocks)
    return [*listed, ""] if listed else []


def _spans(line: Line, style: str = "") -> list[Span]:
    pieces = line if isinstance(line, tuple) else (line,)
    return [piece if isinstance(piece, Span) else Span(piece, style) for piece in pieces]


def plain(line: Line) -> str:
    return "".join(printable(span.text) for span in _spans(line))


def width_of(line: Line) -> int:
    return len(plain(line))


def as_text(blocks: Blocks) -> str:
    """Render for a terminal. The printer takes the colours out again where they are not wanted."""
    return "\n".join(_text_lines(blocks, ""))


def _text_lines(blocks: Blocks, margin: str) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading(text):
                yield margin + _painted(text, "bold")
            case Paragraph(text, later, first):
                yield from textwrap.wrap(
                    plain(text),
                    _WIDTH,
                    initial_indent=margin + printable(first),
                    subsequent_indent=margin + later,
                    break_on_hyphens=False,
                )
            case Items(inner, prefix):
                yield from _text_lines(inner, margin + prefix)
            case Table():
                yield from (margin + row for row in _aligned(block))
            case FileText(lines):
                yield from _text_lines(lines, margin + "  ")
            case Folded(_, inner):
                yield from _text_lines(inner, margin)
            case _:
                yield margin + _painted(block) if block else ""


def _painted(line: Line, style: str = "") -> str:
    return "".join(
        f"\x1b[{_COLOURS[span.style]}m{printable(span.text)}\x1b[0m"
        if span.text and span.style in _COLOURS
        else printable(span.text)
        for span in _spans(line, style)
    )


def _aligned(table: Table) -> Iterator[str]:
    rows = [list(map(bold, table.header)), *table.rows] if table.header else table.rows
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - width_of(cell))
            cells.append(gap + _painted(cell) if index in table.right else _painted(cell) + gap)
        yield "  ".join(cells).rstrip()


def as_markdown(blocks: Blocks) -> str:
    """Render as GitHub shows it."""
    return "\n\n".join(filter(None, (_markdown(block, "") for block in blocks)))


def _markdown(block: Block, margin: str) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_inline(text, emphasis=False)}"
        case Paragraph(text):
            return _inline(text)
        case Items(inner, prefix):
            bullet = f"{margin}- {prefix.lstrip()}"
            items = (
                _markdown(item, margin + "  ") if isinstance(item, Items) else bullet + _markdown(item, "")
                for item in inner
                if item
            )
            return "\n".join(filter(None, items))
        case Table(header, rows, right):
            rule = "|".join("--:" if index in right else "---" for index in range(len(header)))
            head, *body = (f"| {' | '.join(map(_cell, row))} |" for row in (header, *rows))
            return "\n".join([head, f"|{rule}|", *body])
        case FileText(lines, language):
            fence = _fence("".join(lines), shortest=3)
            return "\n".join([fence + language, *map(printable, lines), fence])
        case Folded(summary, inner):
            return f"<details><summary>{_inline(summary)}</summary>\n\n{as_markdown(inner)}\n\n</details>"
        case _:
            return _inline(block)


def _cell(cell: Line) -> str:
    """A bar ends a cell even inside code."""
    return _inline(cell, bar="\\|")


def _inline(line: Line, emphasis: bool = True, bar: str = "|") -> str:
    pieces = []
    for span in _spans(line):
        text = printable(span.text)
        if span.style == "code":
            pieces.append(_code(text).replace("|", bar))
        elif span.style == "prose" and text.count("`") % 2 == 0:
            pieces += [
                _code(piece).replace("|", bar) if index % 2 else _escaped(piece)
                for index, piece in enumerate(text.split("`"))
            ]
        elif span.link:
            pieces.append(f"[{_escaped(text)}]({span.link})")
        elif emphasis and span.style in _COLOURS and span.style != "dim":
            pieces.append(f"**{_escaped(text.strip())}**")
        else:
            pieces.append(_escaped(text if pieces else text.lstrip()))
    return "".join(pieces).strip()


def _escaped(text: str) -> str:
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", re.sub(_MARKUP, r"\\\g<0>", text))


def _code(text: str) -> str:
    fence = _fence(text, shortest=1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
