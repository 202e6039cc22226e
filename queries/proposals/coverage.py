"""Each section of the Rules that requires something, and what enforces it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from ...engine.errors import PolicyError
from ...engine.language.parts import Rule
from ...engine.policy.catalog import read_yaml
from ...engine.policy.in_effect import Policy
from ...engine.policy.validation import validated
from ...facts.submission import natural_order

_PROCESS = "Submission Rules"
_CITED = re.compile(
    rf"(?P<process>{_PROCESS} )?(?:§|Appendix )(?P<first>[\dA-Z][\d.]*)(?:–(?P<last>[\d.]+))?"
)


class RulesSection(NamedTuple):
    of_process: bool
    steps: tuple[str, ...]

    def holds(self, other: "RulesSection") -> bool:
        return self.of_process == other.of_process and other.steps[: len(self.steps)] == self.steps


class ListedClause(BaseModel):
    """An entry of ``clauses.yaml``. ``left`` is what nothing here checks, and ``judged_by`` a command."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    requires: str
    left: str | None = None
    judged_by: str | None = None


@dataclass(frozen=True)
class Requirement:
    """``rules`` can give an error or a warning, and ``leads`` only a lead. ``to_judge`` is for a person."""

    name: str
    rules: list[str]
    leads: list[str]
    to_judge: list[str]
    requires: str
    left: str | None
    judged_by: str | None

    @property
    def status(self) -> str:
        if self.rules or self.judged_by:
            return "enforced in part" if self.left or self.to_judge else "enforced"
        return "a person must judge" if self.to_judge or self.leads else "not enforced"


def cited(text: str) -> Iterator[RulesSection]:
    """Give the sections in "§2.2–2.5, Submission Rules §7.2, §7.3". A title holds for all that follows."""
    of_process = False
    for found in _CITED.finditer(text):
        of_process |= bool(found["process"])
        *above, first = found["first"].rstrip(".").split(".")
        last = (found["last"] or "").rstrip(".").rpartition(".")[2]
        ends = map(str, range(int(first), min(int(last), 99) + 1)) if last and first.isdigit() else [first]
        yield from (RulesSection(of_process, (*above, end)) for end in ends)


def coverage(policy: Policy) -> list[Requirement]:
    """Return each listed section. A citation counts for the narrowest one that contains it."""
    listed = _listed(policy)
    sections = {next(cited(name)): name for name in listed}

    def names(citation: str) -> set[str]:
        holders = ([each for each in sections if each.holds(section)] for section in cited(citation))
        return {sections[max(found, key=lambda each: len(each.steps))] for found in holders if found}

    by_rule = {rule.id: names(rule.clause) for rule in policy.rules.values()}
    severities = {rule.id: {each.severity for each in rule.checks.values()} for rule in policy.rules.values()}
    checklist = policy.values.reviewer_checklist
    found = []
    for section in sorted(sections, key=lambda each: (each.of_process, natural_order(".".join(each.steps)))):
        name = sections[section]
        rules = [rule for rule, citing in by_rule.items() if name in citing]
        enforcing = [rule for rule in rules if severities[rule] & {"error", "warning"}]
        leads = [rule for rule in rules if severities[rule] == {"info"}]
        asks = [item["ask"] for item in checklist.values() if name in names(item.get("clause", ""))]
        found.append(Requirement(name, enforcing, leads, asks, **vars(listed[name])))
    return found


def section_named(text: str) -> RulesSection | None:
    """Read a section as a user would type it: 6.2, §6.2, E.3, or "SR 7.3"."""
    typed = re.fullmatch(
        rf"(?i)(SR|{_PROCESS})? *(?:Rules)? *(?:§|Appendix)? *((?:\d+|[A-E])(?:\.\d+)*)", text.strip()
    )
    return RulesSection(bool(typed[1]), tuple(typed[2].upper().split("."))) if typed else None


def within(policy: Policy, section: RulesSection) -> tuple[list[Requirement], list[Rule]]:
    """Return the listed clauses at or below a section, and the rules that cite it or a part of it."""
    clauses = [clause for clause in coverage(policy) if section.holds(next(cited(clause.name)))]
    return clauses, [rule for rule in policy.rules.values() if any(map(section.holds, cited(rule.clause)))]


def _listed(policy: Policy) -> dict[str, ListedClause]:
    """A later folder gives only the keys that it changes."""
    listed: dict[str, ListedClause] = {}
    for path in (path for folder in policy.folders for path in folder.files("clauses.yaml")):
        for name, stated in read_yaml(path).items():
            if not _CITED.fullmatch(str(name)) or not isinstance(stated, str | dict | None):
                raise PolicyError(f"{path}: {name}: write it as `§6.2: what the section requires`")
            inherited = vars(listed.pop(name)) if name in listed else {}
            if stated:
                keys = stated if isinstance(stated, dict) else {"requires": stated}
                listed[name] = validated(ListedClause, inherited | keys, f"{path}: {name}")
    return listed
