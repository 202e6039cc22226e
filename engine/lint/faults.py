"""What lint reports."""

from pathlib import Path
from typing import NamedTuple

from ...facts.read.documents import decode
from ...facts.read.lines import Lines
from ..language.clauses import Clause


class Fault(NamedTuple):
    """An error keeps a policy from loading, unless it is ``guessed`` from names alone.

    ``line`` is 0 for a whole file.
    """

    path: Path
    line: int
    message: str
    severity: str = "error"
    guessed: bool = False

    @property
    def where(self) -> str:
        return f"{self.path}:{self.line}" if self.line else str(self.path)


def fault_in(clause: Clause, message: str, severity: str = "error") -> Fault:
    return Fault(clause.part.path, clause.line, message, severity)


def guess_in(clause: Clause, message: str) -> Fault:
    """Make an error that lets the policy load. Its message must say how to clear it."""
    return fault_in(clause, message)._replace(guessed=True)


def line_in(path: Path, *keys: object) -> int:
    """Return the line of a key in a YAML file, or of its nearest parent."""
    return Lines(path.name, decode(path.read_bytes())).of(".".join(map(str, keys))) or 0
