"""Makes ``omitted``, and with it ``given``, work for the keys that no file's model names."""

from dataclasses import replace
from itertools import accumulate

from ...facts.terms import fact
from ..language.clauses import terms
from ..language.parts import read_parts
from ..policy.catalog import SHIPPED, new_texts
from ..policy.in_effect import Policy
from .inference import Inference
from .keys import unmodelled_keys

_RULES = SHIPPED / "templates" / "omissions.lp"


def with_omissions(policy: Policy, inference: Inference) -> Policy:
    """Only keys that came from outside are sought, so that a shipped rule on shipped keys judges as ever."""
    own = [clause for clause in policy.graph.clauses if clause.part in policy.outside]
    brought = {text for entry in policy.catalog.values() for text in new_texts(entry)}
    readers = (use.clause.part for clause in own for use in policy.graph.readers(clause.head))
    if any(part.layer != "prelude" and part not in policy.outside for part in readers):
        brought |= {term for clause in own for term in terms(clause) if isinstance(term, str)}
    keys = {key for clause in own for key in unmodelled_keys(inference, clause)}
    for clause in policy.graph.clauses if brought else ():
        keys |= brought.intersection(unmodelled_keys(inference, clause))
    if not keys:
        return policy
    (part,) = read_parts(_RULES, "prelude", policy.cohort, _RULES.parent)
    sought = ((key, above) for key in sorted(keys) for above in accumulate(key.split("."), "{}.{}".format))
    part.text += "\n".join(fact("sought_key", *pair) for pair in sought)
    return replace(policy, parts=policy.parts | {part.name: part})
