"""The keys whose absence a policy asks about, and that no file's model names."""

from collections import defaultdict
from collections.abc import Iterator

from ...facts.fields import ITEMS_OF, Sought
from ...facts.kinds import KINDS
from ...facts.terms import Term
from ..policy.in_effect import Policy
from .inference import inference_of
from .inputs import is_modelled
from .keys import keys_read
from .lattice import ANYTHING, Sort, term


def find_sought_keys(policy: Policy) -> Sought:
    found = defaultdict(set)
    for clause in policy.graph.clauses:
        # The prelude reads keys only on behalf of other rules.
        for read in keys_read(clause) if clause.part.layer != "prelude" else ():
            if read.by_omission:
                bound = inference_of(policy).binding(clause.body)
                for node in _nodes(bound.of(read.node)):
                    keys = [key for key in bound.of(read.key).texts if key and not is_modelled(node, key)]
                    for holder in _holders(node):
                        found[holder].update(keys)
    return {holder: tuple(sorted(keys)) for holder, keys in sorted(found.items()) if keys}


def _nodes(sort: Sort) -> Iterator[Sort]:
    """Split a sort by the form of its nodes. A rule may name a kind of file for all files of that kind."""
    yield from (term(name.name, (ANYTHING,)) for name in sort.names if isinstance(name, Term))
    yield from (Sort(forms=frozenset([form])) for form in sort.forms)
    if sort == ANYTHING:
        yield sort


def _holders(node: Sort) -> set[str]:
    """Return the kinds of file that such a node may be, or whose items it may be."""
    found = {*KINDS, *(ITEMS_OF + kind for kind in KINDS)} if node == ANYTHING else set()
    for name, args in node.forms:
        if name == "nth":
            found |= {ITEMS_OF + holder.removeprefix(ITEMS_OF) for holder in _holders(args[0])}
        elif name in KINDS:
            found.add(name)
    return found
