"""Find a policy's values and rules by name, text or clause."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...engine import PolicyError
from ...engine.language.parts import Rule
from ...engine.policy.cohorts import shipped_cohorts, shipped_proposals
from ...engine.policy.in_effect import Policy
from ...facts.spelling import did_you_mean
from .provenance import Setting, settings

_SECTION = re.compile(r"§? ?(\d+(?:\.\d+)*)")


class Matches(NamedTuple):
    settings: list[Setting]
    rules: list[Rule]


def look_up(policy: Policy, words: Sequence[str], changed_only: bool) -> Matches:
    """Return what has all the words, first where they are in its name. Raise if nothing has."""
    hidden = policy.folders[0].name if changed_only else None

    def has_all(clause: str, *texts: object) -> bool:
        text = _plain(" ".join(map(str, texts)))
        return all(_is_in(word.strip(), clause, text) for word in words)

    stated = (each for each in settings(policy) if each.value is not None and each.origin != hidden)
    rules = (rule for rule in policy.rules.values() if rule.part.origin != hidden)
    found = Matches(
        [each for each in stated if has_all(each.entry.clause, each.name, each.entry.about, each.value)],
        [rule for rule in rules if has_all(rule.clause, rule.id, rule.title, rule.why)],
    )
    found.settings.sort(key=lambda each: not has_all("", each.entry.name))
    found.rules.sort(key=lambda rule: not has_all("", rule.id))
    if not any(found):
        hint = did_you_mean(
            words[0], [*shipped_cohorts(), *shipped_proposals(), *policy.catalog, *policy.rules]
        )
        raise PolicyError(f"{' '.join(words)} names no policy, and is in no value or rule of this one{hint}")
    return found


def _is_in(word: str, clause: str, text: str) -> bool:
    """A section stands for those below it too. Without its sign, it may be a number in the text."""
    if section := _SECTION.fullmatch(word):
        number = re.escape(section[1])
        stated = word[0] != "§" and re.search(rf"(?<![\w.]){number}(?!\.?\w)", text)
        return bool(stated or re.search(rf"§{number}(?!\d)", clause))
    return _plain(word) in f"{text} {_plain(clause)}"


def _plain(text: str) -> str:
    return re.sub(r"[-_\s]+", " ", text.casefold())
