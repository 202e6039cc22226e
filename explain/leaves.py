"""Where an explanation ends: a field of a file, a file or folder, or an entry of the catalog."""

import re
from typing import Any

from ..engine.findings import as_json_value
from ..engine.language.matcher import ANY, Matcher, is_ground
from ..engine.policy.catalog import rows
from ..engine.wording import Wording, show_number
from ..facts.places import Place, place_of
from ..facts.terms import Term, Value, as_number

Attributes = dict[str, Any]

_AT_A_KEY = ("field", "omitted", "written", "decimal", "json", "names_folder", "datasets")
_OF_A_FILE = ("readable", "missing", "unreadable", "partial", "encoding", "dataset", "past_limit", "unopened")
_OF_A_FOLDER = ("folder", "subfolder", "file", "system", "point", "folder_number")
_OF_A_PATH = ("secret", "blank", "unsearched", "refused", "unexamined", "planned")
_NANOSECONDS = re.compile(r".*_ns|(ttft|tpot|latency)\.(total|min|max|avg|median|std_dev|percentiles\..+)")


def as_duration(atom: Term) -> str | None:
    """Return a field that the client wrote in nanoseconds, in a unit for people."""
    match atom:
        case Term("field", (Term("summary"), str(key), value)) if _NANOSECONDS.fullmatch(key):
            if (found := as_number(value)) is not None and abs(found) < 1e300:
                size, unit = (1e9, "s") if abs(found) >= 1e9 else (1e6, "ms")
                return f"{show_number(found / size)} {unit}"
    return None


def place_in(atom: Term) -> Place | None:
    """Return the part of the submission that a given fact speaks of."""
    if atom.name in _AT_A_KEY:
        return place_of(Term("at", atom.args[:2]))
    match atom:
        case Term("invalid" | "duplicate" | "near_key", (_, place, *_)):
            return place_of(place)
        case Term("dataset", (file, _, _, Term("nth", (_, _, index)) as node)):
            return place_of(Term("at", (node, "dataset_name")) if isinstance(index, int) else node)
        case Term(name, (file, *_)) if name in _OF_A_FILE:
            return place_of(file)
        case Term("file" | "subfolder", (str(folder), str(name), _)):
            return place_of(Term("file", (folder, name)))
        case Term("point" | "model_folder", (_, str(folder), *_)):
            return Place(folder)
        case Term(name, (str(path), *_)) if name in _OF_A_FOLDER or name in _OF_A_PATH:
            return Place(path)
    return None


class Leaves:
    def __init__(self, matcher: Matcher, wording: Wording) -> None:
        self._matcher = matcher
        self._wording = wording

    def at(self, place: Place, text: str) -> Attributes:
        located = {"file": place.path, "where": self._wording.place(place), "text": text}
        line = place.line(self._wording.submission)
        return located | {"kind": "field" if place.field else "file", "line": line, "field": place.field}

    def field(self, node: Value, key: str) -> tuple[Term, bool, Attributes] | None:
        """Return what a file says at a key: the fact that states it, whether that holds, and its leaf."""
        place = place_of(Term("at", (node, key)))
        if place is None or not place.field:
            return None
        name, written = place.field, self._matcher.atoms(Term("written", (node, key, ANY)))
        for atom in self._matcher.atoms(Term("invalid", (ANY, Term("at", (node, key)), ANY))):
            value = as_json_value(written[0].args[2]) if written else None
            return atom, True, self.at(place, f"{name} {atom.args[2]}") | {"value": value}
        for atom in self._matcher.atoms(Term("field", (node, key, ANY))):
            shown = as_duration(atom) or self._wording.show(atom.args[2], "quoted", 8)
            for raw in written:
                shown += f", written as {self._wording.show(raw.args[2], 'quoted')}"
            if self._matcher.atoms(Term("decimal", (node, key))) and key.endswith(("_parallel", "_count")):
                shown += ", written with a decimal point"
            return atom, True, self.at(place, f"{name} is {shown}") | {"value": as_json_value(atom.args[2])}
        leaf = self.at(place, f"{name} is {'null' if written else 'not given'}") | {"value": None}
        return Term("field", (node, key, ANY)), False, leaf

    def catalog(self, atom: Term, holds: bool) -> Attributes | None:
        """Return the leaf for a row of the catalog. If the row is absent, it says what the entry holds."""
        entry = self._wording.policy.catalog.get(str(atom.args[0]))
        if entry is None:
            return None
        *keys, value = atom.args
        name = ".".join(self._wording.show(key) for key in keys if is_ground(key))
        siblings = [row[-1] for row in rows(entry) if list(row[:-1]) == keys]
        shown = [self._wording.show(each, "", 8) for each in siblings]
        about = entry.about.partition(". ")[0].rstrip(".")
        narrowed = [self._wording.show(key) for key in keys[1:] if is_ground(key)]
        said = about[:1].lower() + about[1:] if about[1:2].islower() or about[1:2] == " " else about
        said += f" ({', '.join(narrowed)})" if narrowed else ""
        is_one = not isinstance(entry.value, list) and (len(keys) > 1 or not isinstance(entry.value, dict))
        if not holds and not siblings:
            text = f"{said}: the policy lists none"
        elif len(siblings) == 1 and is_one:
            text, value = f"{said}: {shown[0]}", siblings[0]
        elif holds:
            text = f"{said}: the policy lists {self._wording.show(value)}"
        else:
            text = f"{said}: {', '.join(shown)}"
        held = as_json_value(value) if holds else [as_json_value(each) for each in siblings]
        return {
            "kind": "catalog",
            "text": text,
            "entry": name,
            "value": held,
            "clause": entry.clause,
            "origin": entry.origin,
        }
