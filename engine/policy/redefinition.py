"""`%! replaces`: a part's definition of one predicate takes the place of the inherited one."""

from collections.abc import Iterable

from ...facts.spelling import did_you_mean
from ..errors import PolicyError
from ..language.parts import Part
from ..language.statements import definition, statements, without
from .in_effect import ALL_LAYERS, LAYERS, Policy


def definers(parts: Iterable[Part], predicate: str) -> list[Part]:
    """Return the parts that define the predicate. Raise if its definition cannot be replaced."""
    parts, name = list(parts), predicate.partition("/")[0]
    if any(name == each[0] for part in parts if part.layer == "prelude" for each in part.declarations):
        raise PolicyError(f"{name} is stated by many rules or by the files; replace the part that states it")
    if found := [part for part in parts if definition(part.text, predicate)]:
        return found
    known = {each.tokens[0] for part in parts for each in statements(part.text)}
    hint = f"; write {name} alone" if name in known else did_you_mean(name, known | {p.name for p in parts})
    raise PolicyError(f"the parent does not define {predicate}{hint}")


def redefine(policy: Policy, part: Part, siblings: list[Part]) -> None:
    """Take out the inherited definitions that the part replaces. It joins the layer that had them."""
    layers = []
    for predicate in dict.fromkeys(part.replaces):
        where = f"{part.path}:{part.line_of('%! replaces')}"
        try:
            found = definers((each for each in policy.parts.values() if each not in siblings), predicate)
        except PolicyError as error:
            raise PolicyError(f"{where}: {error}") from None
        if not definition(part.text, predicate):
            raise PolicyError(f"{where}: {predicate} is to be replaced, but this part does not define it")
        reworded = {each.name for each in part.meanings} & {predicate.partition("/")[0]}
        for old in found:
            old.text = without(old.text, predicate)
            old.meanings = [each for each in old.meanings if each.name not in reworded]
            old.cut_by.append(part)
            layers.append(old.layer)
        layer = min(layers, key=ALL_LAYERS.index)
        if part.rules and layer != part.layer and layer not in LAYERS[2:]:
            raise PolicyError(f"{where}: {predicate} is of the {layer} layer; give it a part of its own")
        part.layer = layer


def restore(old: Part, new: Part) -> None:
    """A later copy of a whole part wins over earlier replacements of what it defines."""
    for taker in old.cut_by:
        for predicate in taker.replaces:
            if taker.origin != new.origin and definition(new.text, predicate):
                taker.text = without(taker.text, predicate)
