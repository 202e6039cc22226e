"""Find the checks of a policy folder that none of its cases fires, so that nothing shows they can fail."""

from collections.abc import Iterator

from ...engine import PolicyOptions, Report
from ...engine.language.parts import Check, Part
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
    """Give each check that the folder adds, with the warning that is due if no case fires it.

    A rule that borrows all its checks is given once, with an empty check: any one of them will do.
    """
    parts = [part for part in policy.parts.values() if part.path.is_relative_to(folder.path)]
    old = {(rule.id, name) for part in policy.dropped for rule in part.rules for name in (*rule.checks, "")}
    for rule in policy.rules.values():
        homes = [part for part in parts if part is rule.part or part.piece_of == rule.part.name]
        own = [check for check in rule.checks.values() if any(_words(part, check) for part in homes)]
        for check in own:
            if (rule.id, check.name) not in old:
                said = f"no case makes {rule.id}/{check.name} fire; add one to cases/ that expects it"
                yield (rule.id, check.name), Fault(check.path or folder.path, check.line, said, "warning")
        if rule.part in parts and rule.checks and not own and (rule.id, "") not in old:
            said = f"no case makes {rule.id} fail; add one to cases/ that expects it"
            yield (rule.id, ""), Fault(rule.part.path, rule.part.line_of(f"rule {rule.id} "), said, "warning")


def _words(part: Part, check: Check) -> bool:
    return check.path == part.path and 0 <= check.line - part.line <= part.text.count("\n")
