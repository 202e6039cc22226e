"""The checks of a policy folder that none of its cases makes fire. Nothing shows that they can."""

from collections.abc import Iterator

from ...engine import PolicyOptions, Report
from ...engine.language.parts import SEVERITY_OF, Check, Part
from ...engine.lint import Fault
from ...engine.policy.cohorts import PolicyFolder
from ...engine.policy.in_effect import Policy
from .cases import BrokenCase, judge_cases, load_cases


def unfired_checks(policy: Policy, folder: PolicyFolder, options: PolicyOptions) -> Iterator[Fault]:
    waiting = dict(new_checks(policy, folder))
    for result in judge_cases(load_cases(folder.path) if waiting else [], options):
        if isinstance(result, BrokenCase):
            yield Fault(result.case.path, 0, result.reason, "warning")
            continue
        fired = fired_checks(result.report)
        waiting = {key: fault for key, fault in waiting.items() if key not in fired}
        if not waiting:
            break
    yield from waiting.values()


def fired_checks(report: Report) -> set[tuple[str, str]]:
    return {(each.finding.rule, key) for each in report.outcomes.failed for key in (each.finding.key, "")}


def new_checks(policy: Policy, folder: PolicyFolder) -> Iterator[tuple[tuple[str, str], Fault]]:
    """By rule and check. Of a rule that borrows all its checks, any one will do."""
    parts = [part for part in policy.parts.values() if part.path.is_relative_to(folder.path)]
    old = {(rule.id, name) for part in policy.dropped for rule in part.rules for name in (*rule.checks, "")}
    for rule in policy.rules.values():
        homes = [part for part in parts if part is rule.part or part.piece_of == rule.part.name]
        own = {c.name: home for c in rule.checks.values() for home in homes if _line(home, c)}
        for name, home in own.items():
            if (rule.id, name) not in old:
                said = f"no case makes {rule.id}/{name} fire; add one to cases/ that expects it"
                yield (rule.id, name), Fault(home.path, _line(home, rule.checks[name]), said, "warning")
        if rule.part in parts and rule.checks and not own and (rule.id, "") not in old:
            said = f"no case makes {rule.id} fail; add one to cases/ that expects it"
            yield (rule.id, ""), Fault(rule.part.path, rule.part.line_of(f"rule {rule.id} "), said, "warning")


def _line(part: Part, check: Check) -> int:
    """That of the note which words the check, or 0 if it stands in another part."""
    notes = (f" {check.name}{mark}" for mark in ":(")
    lines = enumerate(part.text.split("\n"), part.line)
    starts = tuple(f"{word}{note}" for note in notes for word in SEVERITY_OF)
    return next(
        (number for number, line in lines if line[:2] == "%!" and line[2:].lstrip().startswith(starts)), 0
    )
