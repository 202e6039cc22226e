"""The keys of files that clauses read."""

from collections.abc import Iterator
from typing import NamedTuple

from ...facts.terms import Term
from ..language.clauses import Clause, Compound, Pattern, body_atoms, terms
from ..policy.in_effect import Policy
from .inference import inference_of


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
    inference = inference_of(policy)
    for clause in policy.graph.clauses:
        for read in keys_read(clause):
            if isinstance(read.key, str):
                yield read.key
            elif clause.part.layer != "prelude":
                yield from inference.binding(clause.body).of(read.key).texts
        for atom in body_atoms(clause.body):
            if atom.name == "subkey":
                yield from (part for part in atom.args if isinstance(part, str))
