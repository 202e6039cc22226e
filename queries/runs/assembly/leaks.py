"""The likely credentials in what would be published."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ....engine import Report
from ....engine.acknowledgements import acknowledgements
from ....facts.sources.disk import file_at
from ....facts.texts import secrets_in
from .contents import Contents, reading
from .statements import NAMES

RULE, _CHECK = "no-secrets", "found"


@dataclass(frozen=True)
class Leak:
    """``file`` is the one to mend, and ``at`` what an acknowledgement calls it."""

    file: Path
    line: int
    kind: str
    at: str


def leaks(contents: Contents, known: Collection[str], draft: Report) -> list[Leak]:
    """Search each file for secrets, and for the ``known`` credentials of the configs."""
    declared, found = acknowledgements(draft.model), list[Leak]()
    for target, (file, sources) in contents.items():
        names = [target, *(source.as_posix() for source in sources)]
        if any(each.covers(RULE, _CHECK, name) for each in declared for name in names):
            continue
        with reading(target):
            if not (secrets := secrets_in(file, known)):
                continue
            # A file that was put together has other lines than those that a person can mend.
            traced = [(path, *where) for path in sources for where in secrets_in(file_at(path), known)]
        at = file.name if file.name in NAMES and target.startswith("results/") else target
        found += (Leak(*each, at) for each in traced or [(Path(target), *where) for where in secrets])
    return list(dict.fromkeys(found))
