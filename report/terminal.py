"""Text for a terminal. What a submission says stays text: no control character gets through."""

from collections.abc import Sequence

from ..facts.quoting import printable as printable

_CODES = {"bold": "1", "dim": "2", "error": "1;31", "good": "1;32", "warning": "1;33", "info": "1;36"}


def paint(text: str, style: str) -> str:
    """``printable`` text in a style. The codes are taken out again where colour is not wanted."""
    return f"\x1b[{_CODES[style]}m{printable(text)}\x1b[0m"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clause(spec_ref: str) -> str:
    return f"Rules {spec_ref}" if spec_ref.startswith(("§", "Appendix")) else spec_ref


def table(header: Sequence[str], rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> list[str]:
    """Lines of aligned columns; those at the indexes in ``right`` are aligned to the right."""
    cells = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  ".join(
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    ]
    return [paint(lines[0], "bold"), *lines[1:]]
