"""The numbers and lists that a working group votes on: read from YAML, and stated as facts."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...facts.edits import with_field
from ...facts.read.documents import RepeatedKeys, decode, parse_document
from ...facts.spelling import did_you_mean
from ...facts.terms import Value, fact, to_term
from ..errors import PolicyError
from ..language.functions import NATIVE_LIMIT
from .contract import ENTRIES
from .typed import misread_numbers
from .values import checked

SHIPPED = Path(__file__).resolve().parents[2] / "rules_asp"
# The predicates that state its values.
CATALOG = ("catalog", "catalog_int")


@dataclass(frozen=True)
class Entry:
    """``origin`` names the cohort, proposal or option that last set the value, over ``before``.

    ``numbers`` says which it may hold: ``whole`` ones from 0 up, any from 0 up (``amounts``), or ``any``.
    ``unit`` and ``range`` are those of all its numbers, or mappings by a number's last key.
    """

    name: str
    value: Any
    about: str = ""
    clause: str = ""
    origin: str = field(default="", compare=False)
    path: Path | None = field(default=None, compare=False)
    before: "Entry | None" = field(default=None, compare=False, repr=False)
    numbers: str = field(default="any", compare=False)
    unit: Any = field(default=None, compare=False)
    range: Any = field(default=None, compare=False)

    def measure(self, key: object) -> tuple[str | None, list[float] | None]:
        """Return the unit and the range of the number under this last key."""
        unit, span = (each.get(key) if isinstance(each, dict) else each for each in (self.unit, self.range))
        return unit, span


Catalog = dict[str, Entry]


def read_yaml(path: Path) -> dict[Any, Any]:
    """A policy's own YAML file, which must hold a mapping."""
    try:
        if not path.is_file():
            raise PolicyError(f"{path}: there is no such file")
        raw, is_shipped = path.read_bytes(), path.is_relative_to(SHIPPED)
        document = parse_document(path.name, raw, shipped=is_shipped)
    except OSError as error:
        raise PolicyError(f"{path}: {error.strerror}") from error
    if document.problem is not None:
        line = f":{document.problem_line}" if document.problem_line else ""
        raise PolicyError(f"{path}{line}: {document.problem}")
    if not is_shipped and (misread := next(misread_numbers(decode(raw)), None)):
        raise PolicyError(f"{path}:{misread[0]}: {misread[1]}")
    if repeated := next(_repeated_keys(document.data), None):
        raise PolicyError(f"{path}: the key {repeated} stands twice")
    if not isinstance(document.data, dict | None):
        raise PolicyError(f"{path}: it must hold a mapping of keys to values")
    return document.data or {}


def _repeated_keys(data: object) -> Iterator[str]:
    if isinstance(data, RepeatedKeys):
        yield from data.repeated
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _repeated_keys(inner)


def apply_file(catalog: Catalog, path: Path, origin: str, usual: str) -> None:
    """Add a file's entries. A mapping merges into its parent's, where null takes a key out.

    ``usual`` says which numbers a new entry takes, unless it says so itself.
    """
    for name, stated in read_yaml(path).items():
        inherited = catalog.get(name)
        if inherited is None and not (stated.get("about") and stated.get("clause")):
            hint = did_you_mean(str(name), catalog)
            raise PolicyError(f"{path}: {name} is a new entry, so it needs `about` and `clause`{hint}")
        entry = inherited or Entry(str(name), None)
        catalog[entry.name] = Entry(
            entry.name,
            _merged(entry.value, stated["value"]),
            str(stated.get("about", entry.about)),
            str(stated.get("clause", entry.clause)),
            origin,
            path,
            inherited,
            stated.get("numbers") or (entry.numbers if inherited else usual),
            *(
                _merged(old, stated.get(key, old))
                for key, old in (("unit", entry.unit), ("range", entry.range))
            ),
        )
        if inherited or "numbers" in stated:
            catalog[entry.name] = _with_checked_value(catalog[entry.name], f"{path}: ")


def _merged(inherited: Any, stated: Any) -> Any:
    if not isinstance(inherited, dict) or not isinstance(stated, dict):
        return stated
    merged = inherited | {key: _merged(inherited.get(key), value) for key, value in stated.items()}
    return {key: value for key, value in merged.items() if stated.get(key, True) is not None}


def _with_checked_value(entry: Entry, where: str) -> Entry:
    inherited, declared = entry.before and entry.before.value, ENTRIES.get(entry.name, Any)
    return replace(entry, value=checked(where + entry.name, entry.value, inherited, declared, entry.numbers))


def parse_value(text: str) -> Any:
    """A value as typed on the command line: YAML, in which 9e11 is a number too."""
    document = parse_document("value.yaml", text.encode("utf-8", "replace"))
    if document.problem is not None and text.strip():
        raise PolicyError(f"cannot read the value {text!r}: {document.problem}")
    for _, complaint in misread_numbers(text) if document.problem is None else ():
        raise PolicyError(f"cannot read the value {text!r}: {complaint}")
    if document.data == text and text[:1] in "+-.0123456789":
        try:
            return float(text)
        except ValueError:
            pass
    return document.data if text.strip() else ""


def apply_param(catalog: Catalog, param: str) -> None:
    """Set one value from ``NAME=VALUE``. A dotted name reaches into a mapping."""
    key, equals, text = param.partition("=")
    name, _, inner = key.partition(".")
    if not equals:
        raise PolicyError(f"--param {param}: the form is NAME=VALUE")
    if name not in catalog:
        raise PolicyError(f"--param {key}: the catalog has no such entry{did_you_mean(name, catalog)}")
    entry = catalog[name]
    known = dict(dotted_values(name, entry.value))
    if key not in known:
        raise PolicyError(f"--param {key}: the catalog has no such value{did_you_mean(key, known)}")
    value = checked(f"--param {key}", parse_value(text), known[key], Any, entry.numbers)
    value = with_field(entry.value, inner, value) if inner else value
    changed = replace(entry, value=value, origin="--param", path=None, before=entry)
    catalog[name] = _with_checked_value(changed, "--param ")


def dotted_values(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A value and all those inside its mappings, by dotted name."""
    yield key, value
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from dotted_values(f"{key}.{name}", inner)


def numbers_in(value: Any, keys: tuple[object, ...] = ()) -> Iterator[tuple[tuple[object, ...], float]]:
    """Give each number in a value, with the keys that lead to it."""
    if isinstance(value, dict):
        yield from (found for key, inner in value.items() for found in numbers_in(inner, (*keys, key)))
    elif isinstance(value, list):
        yield from (found for inner in value for found in numbers_in(inner, keys))
    elif type(value) in (int, float):
        yield keys, value


def rows(entry: Entry) -> Iterator[tuple[Value, ...]]:
    """The arguments of an entry's ``catalog`` facts: its name, the keys on the way down, a value."""
    if isinstance(entry.value, dict):
        yield from ((entry.name, str(key)) for key in entry.value)
    yield from _rows((entry.name,), entry.value)


def _rows(keys: tuple[Value, ...], value: Any) -> Iterator[tuple[Value, ...]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _rows((*keys, str(key)), inner)
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _rows((*keys, index) if isinstance(inner, dict) else keys, inner)
    elif value is not None:
        yield (*keys, to_term(value))


def catalog_facts(catalog: Catalog) -> Iterator[str]:
    for entry in catalog.values():
        yield from (fact("catalog", *row) for row in rows(entry))
        if is_native(entry.value):
            yield fact("catalog_int", entry.name, int(entry.value))


def is_native(value: Any) -> bool:
    """Whether ``catalog_int`` can state it."""
    return type(value) in (int, float) and abs(value) <= NATIVE_LIMIT and value == int(value)


def brings_new_text(entry: Entry) -> bool:
    """Say whether it holds a text that the value which it replaced did not. Such a text may be a slip."""
    old = {value for row in rows(entry.before) for value in row} if entry.before else set()
    return any(isinstance(value, str) and value not in old for row in rows(entry) for value in row)
