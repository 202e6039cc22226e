"""Warnings that a submitter has declared to have seen, each with the reason for leaving it."""

from collections import defaultdict
from dataclasses import dataclass, replace

from ..facts.spelling import did_you_mean
from ..facts.terms import Value
from .errors import PolicyError
from .findings import Outcome
from .solve.grounding import Solution

_KEY = "acknowledged"
_STANDS = "an error cannot be acknowledged"


@dataclass(frozen=True)
class Acknowledgement:
    """``check`` and ``at`` narrow it to one check of the rule, and to one folder or file."""

    rule: str
    reason: str
    check: str | None = None
    at: str | None = None

    def covers(self, rule: str, check: str, file: str) -> bool:
        there = not self.at or f"/{self.at.strip('/')}/" in f"/{file}/"
        return rule == self.rule and self.check in (None, check) and there


def acknowledgements(solution: Solution) -> list[Acknowledgement]:
    policy = solution.policy
    if not any(_KEY in stated for stated in policy.declared):
        return []
    records: dict[Value, dict[str, str]] = defaultdict(dict)
    for key, number, name, value in solution.declared_item:
        if key == _KEY:
            records[number][str(name)] = str(value).strip()
    found = [Acknowledgement(**record) for record in records.values()]
    for each in found:
        where = f"{policy.options.declarations or '--declare'}: {_KEY}"
        # A rule that a proposal withdraws was a rule when the file was written.
        if each.rule not in policy.homes:
            raise PolicyError(f"{where}: there is no rule {each.rule}{did_you_mean(each.rule, policy.rules)}")
        checks = policy.rules[each.rule].checks if each.rule in policy.rules else [each.check]
        if each.check and each.check not in (*checks, "blocked"):
            raise PolicyError(f"{where}: the checks of {each.rule} are {', '.join(map(str, checks))}")
        if not each.reason:
            raise PolicyError(f"{where}: {each.rule} needs a reason")
    return found


def marked(outcome: Outcome, declared: list[Acknowledgement]) -> Outcome:
    finding = outcome.finding
    reason = next(
        (each.reason for each in declared if each.covers(finding.rule, finding.key, finding.file)), None
    )
    if reason is None or finding.severity == "info":
        return outcome
    if finding.severity == "error":
        return replace(
            outcome, finding=replace(finding, note="; ".join(filter(None, [finding.note, _STANDS])))
        )
    return replace(outcome, finding=replace(finding, acknowledged=reason))
