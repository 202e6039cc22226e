"""The predicates that rules may use, gathered from the policy's own comments and wording."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.language.parts import SILENT, Meaning, Part
from ...engine.policy.in_effect import Policy

_VARIABLE = re.compile(r"\b[A-Z]\w*")


@dataclass(frozen=True)
class Predicate:
    """A ``declared`` predicate is an input, or is for rules to state. Explanations use its ``wording``."""

    signature: str
    comment: str
    wording: str
    part: Part
    declared: bool


def predicates(policy: Policy) -> Iterator[Predicate]:
    """Give the predicates that the prelude declares, and then the others that have wording."""
    meanings: dict[str, list[tuple[Meaning, Part]]] = {}
    for part in policy.parts.values():
        for meaning in part.meanings:
            if meaning.holds and meaning.text != SILENT:
                meanings.setdefault(meaning.name, []).append((meaning, part))
    general = {
        name: max(found, key=lambda pair: len(_VARIABLE.findall(pair[0].pattern)))
        for name, found in meanings.items()
    }
    seen = set()
    for part in (part for part in policy.parts.values() if part.layer == "prelude"):
        for name, arity, comment in part.declarations:
            own = general[name][0] if name in general and general[name][1] is part else None
            if name not in seen and (comment or own):
                seen.add(name)
                stated = re.search(rf"\b({name}\(.*?\))(: )?", comment)
                signature = own.pattern if own else stated[1] if stated else f"{name}/{arity}"
                comment = comment.replace(stated[0], "", 1) if stated and stated[2] else comment
                yield Predicate(signature, comment, own.text if own else "", part, True)
    for name, (meaning, part) in general.items():
        if name not in seen:
            yield Predicate(meaning.pattern, "", meaning.text, part, False)
