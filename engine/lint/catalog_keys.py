"""Catalog keys that rules read and nothing defines, and values that are set and no rule reads."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...facts.spelling import did_you_mean, slip_for
from ...facts.terms import Value
from ..language.clauses import Clause, Compound, Pattern, Variable, terms
from ..policy.catalog import Entry, is_native, rows
from .faults import Fault, fault_in, line_in
from .scope import Scope


def catalog_faults(scope: Scope) -> Iterator[Fault]:
    for clause in scope.clauses:
        for term in terms(clause):
            if isinstance(term, Compound) and (complaint := _complaint(scope, term)):
                yield fault_in(clause, complaint)
    for entry in scope.policy.catalog.values():
        if entry.path and any(entry.path.is_relative_to(f.path) and not f.is_shipped for f in scope.folders):
            yield from _unread(scope, entry, entry.path)


def _complaint(scope: Scope, term: Compound) -> str | None:
    catalog = scope.policy.catalog
    match term:
        case Compound("catalog" | "catalog_int", (str(name), *_)) | Compound("listed", (_, str(name))):
            if name not in catalog:
                return f"the catalog has no entry {name}{did_you_mean(name, catalog)}"
            if term.name == "catalog_int" and not is_native(catalog[name].value):
                return f"{name} is no whole number, so catalog_int does not give it; use catalog"
            if term.name == "catalog":
                return _key_complaint(term.args, list(rows(catalog[name])))
        case Compound("catalog" | "catalog_int", (Variable(), *rest)):
            for name in (arg for arg in rest if isinstance(arg, str) and arg in catalog):
                if not any(name in row[1:] for entry in catalog.values() for row in rows(entry)):
                    return f"{name} names a catalog entry, so it must be the first argument of {term.name}"
    return None


def _key_complaint(args: Sequence[Pattern], stated: list[tuple[Value, ...]]) -> str | None:
    if not stated:
        return None
    if not any(len(row) == len(args) for row in stated):
        lengths = " or ".join(map(str, sorted(set(map(len, stated)))))
        return f"catalog takes {lengths} arguments for {args[0]!s}, but has {len(args)} here"
    alike = [row for row in stated if len(row) == len(args)]
    last = args[-1]
    is_key = any(last in row[1:-1] for row in alike) and all(last != row[-1] for row in alike)
    if is_key and isinstance(last, str) and not any(isinstance(arg, str) for arg in args[-2:-1]):
        return f"{last} is a key of the catalog's {args[0]!s}, but stands last, where the value does"
    for index, key in enumerate(args[1:-1], start=1):
        keys = {str(row[index]) for row in stated if len(row) > index + 1}
        if isinstance(key, str) and key not in keys:
            # Below a variable stand records, in which a key may be optional.
            exact = all(isinstance(arg, str) for arg in args[:index])
            if exact or slip_for(key, keys):
                return f"the catalog's {args[0]!s} has no key {key}{did_you_mean(key, keys)}"
    return None


def _unread(scope: Scope, entry: Entry, path: Path) -> Iterator[Fault]:
    """A mapping merges into its parent's, so a misspelt key would change nothing."""
    readers = scope.all.naming(entry.name)
    if not readers and entry.before is None:
        yield Fault(path, line_in(path, entry.name), f"no rule reads {entry.name}", "warning")
    patterns = [args for clause in readers for args in _lookups(clause, entry.name)]
    inherited = list(rows(entry.before)) if entry.before else []
    for row in rows(entry):
        alike = [args for args in patterns if len(args) == len(row)]
        keys = row[1:-1]
        if not alike or any(old[1:-1] == keys for old in inherited) or any(_fits(a, row) for a in alike):
            continue
        read = {arg for args in alike for arg in args[1:-1] if isinstance(arg, str)}
        meant = next(filter(None, (slip_for(str(key), read - set(keys)) for key in keys)), None)
        unread = f"no rule reads {'.'.join(map(str, row[:-1]))}"
        said = (f"{unread}; did you mean {meant}?", "error") if meant else (unread, "warning")
        yield Fault(path, line_in(path, entry.name, "value", *keys), *said)


def _lookups(clause: Clause, name: str) -> Iterator[Sequence[Pattern]]:
    for term in terms(clause):
        if isinstance(term, Compound) and term.name == "catalog" and term.args[:1] == (name,):
            yield term.args


def _fits(args: Sequence[Pattern], row: tuple[Value, ...]) -> bool:
    return all(arg == key or not isinstance(arg, str) for arg, key in zip(args[:-1], row, strict=False))
