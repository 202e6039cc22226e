"""Keys that a rule reads, and that no file is known to have.

A rule may read any key. One is known if a file's model names it, an example has it, a shipped rule reads it,
or one of the policy's own cases sets it.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ...facts import read_submission
from ...facts.kinds import KINDS
from ...facts.shapes import ANYTHING, Shape, shape_of
from ...facts.spelling import did_you_mean, is_misspelt_key
from ...facts.submission import name_of as file_name
from ..language.clauses import (
    Atom,
    Clause,
    Compound,
    Pattern,
    Variable,
    body_atoms,
    name_of,
    signature,
    terms,
)
from ..policy.cohorts import EXAMPLES
from ..sorts.keys import keys_read
from .faults import Fault, fault_in
from .phrases import show
from .scope import Scope


def field_faults(scope: Scope) -> Iterator[Fault]:
    for clause in scope.clauses:
        for node, key, _ in keys_read(clause):
            if isinstance(key, str) and (said := _complaint(scope, node, key)):
                yield fault_in(clause, *said)
        for node, key in _keys_handed_on(scope, clause):
            if (said := _complaint(scope, node, key)) and said[1] == "error":
                yield fault_in(clause, *said)
        yield from _key_for_value(scope, clause)


def _complaint(scope: Scope, node: Pattern, key: str) -> tuple[str, str] | None:
    kind = name_of(node) if name_of(node) in KINDS else None
    return None if not key or key in _modelled(kind) or _is_known(scope, kind, key) else _unknown(kind, key)


def _keys_handed_on(scope: Scope, clause: Clause) -> Iterator[tuple[Pattern, str]]:
    """The texts of a head that a reader takes for keys, as in a table of them."""
    is_statement = signature(clause.head) in scope.inference.declarations.statements
    for reader, atom, _ in () if is_statement else scope.all.readers(clause.head):
        for text, variable in zip(clause.head.args, atom.args, strict=True):
            if isinstance(text, str):
                yield from ((node, text) for node, key, _ in keys_read(reader) if key == variable)


def _key_for_value(scope: Scope, clause: Clause) -> Iterator[Fault]:
    for atom in body_atoms(clause.body):
        match atom:
            case Compound("field" | "written", (node, Variable() as value, str(key))):
                others = [each for each in clause.body if not (type(each) is Atom and each.pattern is atom)]
                is_key = key in _modelled(None) or ("." in key and _is_known(scope, None, key))
                if is_key and value.name not in scope.inference.binding(others).sorts:
                    meant = show(Compound(atom.name, (node, key, value)))
                    yield fault_in(clause, f"{key} is a key, but stands for a value; did you mean {meant}?")


def _is_known(scope: Scope, kind: str | None, key: str) -> bool:
    if f"{key.removesuffix('.0').rpartition('.')[0]}.*" in _modelled(kind):
        return True
    unproven = {*scope.parts, *scope.policy.outside}
    shipped = (clause for clause in (*scope.all.naming(key), *scope.replaced) if clause.part not in unproven)
    if any(_reads(term, kind, key) for clause in shipped for term in terms(clause)):
        return True
    return scope.cases_name(key) or key in _exemplified(kind)


def _reads(term: Pattern, kind: str | None, key: str) -> bool:
    pairs = pairwise(("", *term.args)) if isinstance(term, Compound) else ()
    return any(named == key and kind in (None, name_of(node)) for node, named in pairs)


def _unknown(kind: str | None, key: str) -> tuple[str, str]:
    known = {name for name in _modelled(kind) | _exemplified(kind) if not name.endswith("*")}
    unknown = f"no {KINDS[kind].file_name if kind else 'file'} is known to have the key {key}"
    if homes := [KINDS[other].file_name for other in KINDS if key in _modelled(other)]:
        return f"{unknown}, but {homes[0]} has it", "warning"
    if meant := next((name for name in sorted(known) if is_misspelt_key(key, name)), None):
        return f"{unknown}; did you mean {meant}? If the key is right, set it in a case", "error"
    return f"{unknown}{did_you_mean(key, known, 1) or '.'} If the key is right, set it in a case", "warning"


@cache
def _modelled(kind: str | None) -> frozenset[str]:
    """Return the keys of a file's model. With no kind, those of any file or list item count."""
    shapes = (shape_of(KINDS[each].model) or ANYTHING for each in ([kind] if kind else KINDS))
    return frozenset(key for shape in shapes for key in _shape_keys(shape, "", kind is None))


def _shape_keys(shape: Shape, prefix: str, items: bool) -> Iterator[str]:
    for name, inner in (shape.fields or {}).items():
        yield prefix + name
        yield from _shape_keys(inner, f"{prefix}{name}.", items)
    if shape.values and shape.values is not ANYTHING:
        yield f"{prefix}*"
    if items and shape.items:
        yield from _shape_keys(shape.items, "", items)


@cache
def _exemplified(kind: str | None) -> frozenset[str]:
    names = {KINDS[each].file_name for each in ([kind] if kind else KINDS)}
    keys: set[str] = set()
    for example in sorted(EXAMPLES.glob("*/results")):
        files = read_submission(example.parent).files
        for file in {
            file_name(path): file for path, file in files.items() if file_name(path) in names
        }.values():
            keys.update(_data_keys(file.document.data, "", kind is None))
    return frozenset(keys)


def _data_keys(data: object, prefix: str, items: bool) -> Iterator[str]:
    if isinstance(data, dict):
        for name, inner in data.items():
            yield f"{prefix}{name}"
            yield from _data_keys(inner, f"{prefix}{name}.", items)
    elif items and isinstance(data, list):
        yield from (key for item in data for key in _data_keys(item, "", items))
