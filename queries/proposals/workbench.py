"""Lint and test one policy folder, over the policies that it builds on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import PolicyError, PolicyOptions
from ...engine.judge import solve
from ...engine.language.parts import Rule
from ...engine.lint import Fault, lint
from ...engine.load import load_policy, policy_folders
from ...engine.policy.cohorts import EXAMPLES, LATEST, PolicyFolder, find_folder, shipped_cohorts
from ...engine.policy.in_effect import LAYERS, Policy
from ...engine.policy.overlay import build_policy
from ...engine.policy.searchable import searchable
from ...facts import read_submission
from .cases import BrokenCase, CaseResult, judge_cases, load_cases
from .inheritance import Inheritance
from .unfired import unfired_checks

_GROUNDER_MESSAGE = re.compile(r"<block>:(\d+):[-\d:]+ info: (.*)", re.DOTALL)


def chosen_folders(names: Sequence[str], options: PolicyOptions) -> list[PolicyFolder]:
    """Return the named folders, or else those of ``--policy``, the current one, or the newest cohort."""
    here = ["."] if Path("policy.yaml").is_file() else []
    return [find_folder(str(name)) for name in names or options.policies or here or [max(shipped_cohorts())]]


def options_with(folder: PolicyFolder, options: PolicyOptions, as_of_it: bool = False) -> PolicyOptions:
    """Return options that put this folder in effect. With ``as_of_it``, a cohort outranks ``--cohort``."""
    given = {find_folder(str(name)).path.resolve() for name in options.policies}
    added = () if folder.path.resolve() in given else (folder.path,)
    cohort = folder.name if folder.is_cohort and (as_of_it or not options.cohort) else options.cohort
    return replace(options, cohort=cohort, policies=(*options.policies, *added))


def lint_folder(folder: PolicyFolder, options: PolicyOptions) -> list[Fault]:
    """Return the faults of the folder and of its outside ancestors. Raise if it cannot be read."""
    folder.validate()
    options = options_with(folder, options)
    policy = build_policy(policy_folders(options, LATEST), options)
    linted = [f for f in policy.folders if not f.is_shipped or f.path.resolve() == folder.path.resolve()]
    faults = lint(policy, linted)
    load_cases(folder.path)
    if any(fault.severity == "error" for fault in faults):
        return faults
    policy = load_policy(options, LATEST)
    # A shipped cohort has hundreds of cases, and the project's tests run them.
    unfired = () if folder.is_shipped and folder.is_cohort else unfired_checks(policy, folder, options)
    idle = (fault for each in _inheritances(policy, linted) for fault in each.faults())
    return sorted({*faults, *_grounder_faults(policy), *unfired, *idle})


def _inheritances(policy: Policy, folders: list[PolicyFolder]) -> Iterator[Inheritance]:
    paths = {folder.path.resolve() for folder in folders}
    return (Inheritance(policy, each) for each in policy.folders[1:] if each.path.resolve() in paths)


@dataclass(frozen=True)
class Remarks:
    """What is no fault of a folder. ``unrecorded`` are the digests that its `based_on` lacks.

    ``not_searched`` are its rules about a curve's shape that no search can use.
    """

    folder: PolicyFolder
    not_searched: list[Rule]
    unrecorded: dict[str, str]


def remarks(folder: PolicyFolder, options: PolicyOptions) -> Remarks:
    policy = build_policy(policy_folders(options_with(folder, options), LATEST), options)
    unsearched = [rule for rule in searchable(policy).not_searched if rule.part.origin == folder.name]
    own = next(_inheritances(policy, [folder]), None)
    return Remarks(folder, unsearched, own.unrecorded() if own else {})


def _grounder_faults(policy: Policy) -> Iterator[Fault]:
    """Ground the examples, which shows a grounding without end, or an operation that drops a rule."""
    for example in sorted(EXAMPLES.glob("*/results")):
        outcomes = solve(read_submission(example.parent), policy, review=True)
        for match in filter(None, map(_GROUNDER_MESSAGE.match, outcomes.solution.messages)):
            said = f"on examples/{example.parent.name}: {' '.join(match[2].split())}"
            yield Fault(*_origin(policy, int(match[1])), said, "warning")


def _origin(policy: Policy, line: int) -> tuple[Path, int]:
    """Return the file and line of a line of the grounded program."""
    for part in policy.parts_in((*LAYERS, "review")):
        if line <= (length := part.text.count("\n") + 1):
            return part.path, part.line + line - 1
        line -= length
    return policy.folders[-1].path, 0


@dataclass(frozen=True)
class CaseRun:
    """``never_failed`` lists the folder's rules that can fail, and did in no case."""

    folder: PolicyFolder
    count: int
    failures: list[CaseResult]
    never_failed: list[str]


def run_cases(folder: PolicyFolder, options: PolicyOptions, matching: str = "") -> CaseRun:
    options = options_with(folder, options)
    policy = load_policy(options, LATEST)
    cases = [case for case in load_cases(folder.path) if matching.lower() in case.spec.name.lower()]
    if not cases:
        lack = f"no case's name contains {matching!r}" if matching else "it has no case in cases/*.yaml"
        raise PolicyError(f"{folder.path}: {lack}")
    failures, failed = [], set[str]()
    for result in judge_cases(cases, options):
        if isinstance(result, BrokenCase):
            raise PolicyError(str(result))
        if result.mismatches:
            failures.append(result)
        failed.update(outcome.finding.rule for outcome in result.report.outcomes.failed)
    own = (change for change in policy.changes if change.folder.path.resolve() == folder.path.resolve())
    touched = dict.fromkeys(change.name.partition("/")[0] for change in own if change.verb != "excepts")
    can_fail = (name for name in touched if name in policy.rules and policy.rules[name].checks)
    return CaseRun(folder, len(cases), failures, [] if matching else [n for n in can_fail if n not in failed])
