"""`--save FILE`: what a command found, as a file of cases."""

import os
from pathlib import Path
from typing import Any

from ...facts.write.files import destination, replace_file, writing
from ...report.answers.diff import case_file_text
from ...report.phrases import count
from ..printing import fail, say


def refuse_taken(path: Path | None) -> None:
    if path and os.path.lexists(destination(path)):
        fail(f"{path} exists already; name a new file")


def save_cases(path: Path | None, cases: list[dict[str, Any]], noun: str) -> None:
    if path and not cases:
        say(f"Nothing was written: there is no {noun}.", err=True)
    elif path:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, case_file_text(cases).encode())
        say(f"Wrote {count(len(cases), 'case')} to {path}", err=True)
