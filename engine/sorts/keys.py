"""The keys of files that clauses read, and those whose absence no file's model would report."""

from collections.abc import Iterator
from typing import NamedTuple

from ...facts.terms import Term
from ..language.clauses import Clause, Compound, Pattern, body_atoms, signature, terms
from ..policy.in_effect import Policy
from .inference import Inference
from .inputs import is_modelled, may_be_modelled
from .lattice import ANYTHING, Sort, join, term


class KeyRead(NamedTuple):
    """``node`` may be a kind of file. ``by_omission`` says that the term rests on ``omitted``."""

    node: Pattern
    key: Pattern
    by_omission: bool = False


def keys_read(clause: Clause) -> Iterator[KeyRead]:
    for each in terms(clause):
        match each:
            case Compound("omitted", (node, key)) | Compound("reads" | "only_with", (_, node, key)):
                yield KeyRead(node, key, True)
            case Compound("expect", (_, _, _, Compound("at", (node, key)), Term("given"))):
                yield KeyRead(node, key, True)
            case Compound("field" | "at" | "item" | "written" | "decimal" | "json", (node, key, *_)):
                yield KeyRead(node, key)
            case Compound("requires", (_, node, key)):
                yield KeyRead(node, key)


def key_texts(policy: Policy) -> Iterator[str]:
    """The keys that the rules read, as far as they are known without a file, and their parts."""
    inference = Inference(policy)
    for clause in policy.graph.clauses:
        for read in keys_read(clause):
            if isinstance(read.key, str):
                yield read.key
            elif clause.part.layer != "prelude":
                yield from inference.binding(clause.body).of(read.key).texts
        for atom in body_atoms(clause.body):
            if atom.name == "subkey":
                yield from (part for part in atom.args if isinstance(part, str))


def unmodelled_keys(inference: Inference, clause: Clause) -> Iterator[str]:
    """Those that the clause may have to know to be left out."""
    for _, nodes, keys in _omissions(inference, clause):
        yield from (key for key in keys if not is_modelled(nodes, key))


def unseen_keys(inference: Inference, clause: Clause) -> Iterator[str]:
    """Those that it asks for and would surely never miss. A table read with ``omitted`` may mean nulls."""
    tables = {atom.args[1] for atom in body_atoms(clause.body) if signature(atom) == ("omitted", 2)}
    for read, nodes, keys in _omissions(inference, clause):
        if isinstance(read.key, str) or read.key not in tables:
            yield from (key for key in keys if not may_be_modelled(nodes, key))


def _omissions(inference: Inference, clause: Clause) -> Iterator[tuple[KeyRead, Sort, list[str]]]:
    for read in keys_read(clause) if clause.part.layer != "prelude" else ():
        if read.by_omission:
            bound = inference.binding(clause.body)
            yield read, _as_nodes(bound.of(read.node)), list(filter(None, bound.of(read.key).texts))


def _as_nodes(sort: Sort) -> Sort:
    kinds = (term(name.name, (ANYTHING,)) for name in sort.names if isinstance(name, Term))
    return join([sort._replace(names=frozenset()), *kinds])
