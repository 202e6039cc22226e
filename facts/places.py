"""From a term that points into a submission back to the file, the dotted key and the line."""

from dataclasses import dataclass

from .edits import field_at
from .kinds import KINDS
from .submission import ROOT, Submission, name_of
from .terms import Term, Value


@dataclass(frozen=True)
class Place:
    """A folder, a file, or a field of a file. ``path`` is relative to the submission."""

    path: str = ROOT
    field: str | None = None

    def line(self, submission: Submission) -> int | None:
        file = submission.files.get(self.path)
        if file is None or not self.path.endswith((".json", ".yaml")):
            return None
        return file.line(self.field or "")

    def source(self, submission: Submission) -> tuple[str, int | None] | None:
        """Return the file that a person edits for this place, with its line. A derived value has none."""
        sources, key = submission.sources.get(self.path, {}), self.field or ""
        value = field_at(submission.data(self.path), key) if key else None
        stem = name_of(self.path).partition(".")[0]
        if value is None:  # of the files of its name, the last is the shared one
            found = [path for path in sources if name_of(path).partition(".")[0] == stem][-1:]
        else:
            stating = {path: field_at(file.mapping, key) for path, file in sources.items()}
            is_block = isinstance(value, dict | list)
            found = [path for path, at in stating.items() if at == value or (is_block and at is not None)]
        return next(((path, sources[path].line(key) if key else None) for path in found), None)

    def overlaps(self, other: "Place") -> bool:
        """Whether the two are the same, or one is a field or a file that holds the other."""
        if self.path != other.path:
            return False
        mine, theirs = f"{self.field}.", f"{other.field}."
        return not self.field or not other.field or mine.startswith(theirs) or theirs.startswith(mine)


def place_of(term: Value) -> Place | None:
    """Decode ``at(Node, Key)``, a node, ``folder(Path)``, ``file(Folder, Name)`` or ``line(Path, N)``."""
    match term:
        case Term("at", (node, str(key))):
            return _below(place_of(node), key)
        case Term("nth", (node, str(key), int(index) | str(index))):
            return _below(_below(place_of(node), key), str(index))
        case Term("line", (str(path), int())) | Term("folder", (str(path),)):
            return Place(path)
        case Term("file", (str(folder), str(name))):
            return Place(name if folder == ROOT else f"{folder}/{name}")
        case Term(kind, (str(folder),)) if kind in KINDS:
            return Place(f"{folder}/{KINDS[kind].file_name}")
    return None


def _below(place: Place | None, key: str) -> Place | None:
    if place is None:
        return None
    return Place(place.path, ".".join(part for part in (place.field, key) if part) or None)
