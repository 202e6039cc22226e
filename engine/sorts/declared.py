"""A policy's ``sorts.yaml``: named sorts, the sorts of base predicates, and the shapes of catalog entries."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import clingo

from ...facts.kinds import KINDS, POINT_KINDS, SYSTEM_KINDS
from ...facts.spelling import did_you_mean
from ...facts.terms import FALSE, NULL, TRUE, Term, Value, render
from ..errors import PolicyError
from ..language.clauses import Signature, signature
from ..language.symbols import from_symbol
from ..policy.catalog import Entry, read_yaml
from ..policy.in_effect import Policy
from .calls import TEST_ARITIES
from .lattice import ANYTHING, COUNT, FOLDER, NUMBER, TEXT, Row, Sort, join, kind, names, sort_of, term

FILE_NAME = "sorts.yaml"
_SECTIONS: dict[str, type] = {
    "folders": list,
    "sorts": dict,
    "predicates": list,
    "statements": list,
    "catalog": dict,
}
# Gives the sort of a predicate's argument, which is counted from 1.
Columns = Callable[[str, int], Sort]


def history(entry: Entry | None) -> Iterator[Entry]:
    """A name that a child takes out was once right, so the rules that use it have no slip."""
    while entry is not None:
        yield entry
        entry = entry.before


class Declarations:
    """A child's declaration replaces its parent's of the same name."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._built_in = _built_in(policy)
        self._named: dict[str, Value] = {}
        self.atoms: dict[Signature, Term] = {}
        self.statements: set[Signature] = set()
        self.shapes: dict[str, Any] = {}
        for path in (path for folder in policy.folders for path in folder.files(FILE_NAME)):
            try:
                self._read(path)
            except ValueError as error:
                raise PolicyError(f"{path}: {error}") from None

    @cached_property
    def place(self) -> Sort:
        return self.sort(Term("place"))

    def _read(self, path: Path) -> None:
        stated = {key: value for key, value in read_yaml(path).items() if value is not None}
        for key, value in stated.items():
            if key not in _SECTIONS:
                raise ValueError(f"there is no key `{key}`{did_you_mean(str(key), _SECTIONS)}")
            if not isinstance(value, _SECTIONS[key]):
                raise ValueError(f"`{key}` must be a {'list' if _SECTIONS[key] is list else 'mapping'}")
        self._built_in |= {str(name): kind(str(name)) for name in stated.get("folders", [])}
        self._named |= {str(name): read_sort(text) for name, text in stated.get("sorts", {}).items()}
        for section in ("predicates", "statements"):
            for atom in map(read_sort, stated.get(section, [])):
                if not isinstance(atom, Term):
                    raise ValueError(f"{render(atom)} is no predicate; write one as in level(point, count)")
                self.atoms[signature(atom)] = atom
                self.statements |= {signature(atom)} if section == "statements" else set()
        self.shapes |= stated.get("catalog", {})
        in_atoms = (arg for atom in self.atoms.values() for arg in atom.args)
        for each in (*self._named.values(), *in_atoms, *_leaves(self.shapes)):
            self.sort(each)

    def row(self, key: Signature, columns: Columns | None = None) -> Row:
        return tuple(self.sort(arg, columns) for arg in self.atoms[key].args)

    def sort(self, stated: Value, columns: Columns | None = None, within: tuple[str, ...] = ()) -> Sort:
        """Work out a declared sort. One that holds itself is left open, as is one that needs ``columns``."""
        match stated:
            case Term("either", options) if options:
                return join(self.sort(each, columns, within) for each in options)
            case Term("constant", (Term(_, ()) as constant,)):
                return sort_of(constant)
            case Term("listed_in", (str(name),)):
                if name not in self._policy.catalog:
                    raise ValueError(
                        f"the catalog has no entry {name}{did_you_mean(name, self._policy.catalog)}"
                    )
                values = (each.value for each in history(self._policy.catalog[name]))
                return names(str(n) for v in values if isinstance(v, dict | list) for n in v) or TEXT
            case Term("argument", (Term(name, ()), int(position))):
                return columns(name, position) if columns else ANYTHING
            case Term(name, ()) if name in self._named:
                inner = (*within, name)
                return ANYTHING if name in within else self.sort(self._named[name], columns, inner)
            case Term(name, ()):
                if name not in self._built_in:
                    raise ValueError(
                        f"there is no sort {name}{did_you_mean(name, self._named | self._built_in)}"
                    )
                return self._built_in[name]
            case Term(name, args):
                return term(name, tuple(self.sort(arg, columns, within) for arg in args))
        return sort_of(stated)


def read_sort(text: object) -> Value:
    try:
        written = str(text).lower() if isinstance(text, bool) else str(text)
        return from_symbol(clingo.parse_term(written, logger=lambda *_: None))
    except (RuntimeError, UnicodeError):
        raise ValueError(f"cannot read {text!r} as a sort; sorts have lower-case names") from None


def _leaves(shape: object) -> Iterator[Value]:
    if isinstance(shape, dict):
        yield from (read_sort(key[1:]) for key in map(str, shape) if key.startswith("$"))
        shape = list(shape.values())
    if isinstance(shape, list):
        yield from (leaf for inner in shape for leaf in _leaves(inner))
    else:
        yield read_sort(shape)


def _built_in(policy: Policy) -> dict[str, Sort]:
    homes = dict.fromkeys(POINT_KINDS, kind("point")) | dict.fromkeys(SYSTEM_KINDS, kind("system"))
    return {
        **{"anything": ANYTHING, "count": COUNT, "number": NUMBER, "text": TEXT, "folder": FOLDER},
        **{each.name: sort_of(each) for each in (TRUE, FALSE, NULL)},
        "rule": names(policy.homes),
        "test": join(term(t, (ANYTHING,) * n) if n else sort_of(Term(t)) for t, n in TEST_ARITIES.items()),
        "kind": names(map(Term, KINDS)),
        "file": join(term(name, (homes.get(name, FOLDER),)) for name in KINDS),
    }
