"""The shipped policies' own cases."""

import pytest

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import shipped_cohorts, shipped_proposals
from endpoints_lint.queries.proposals.cases import BrokenCase, judge_cases, load_cases, split_key
from endpoints_lint.queries.proposals.unfired import fired_checks, new_checks

FOLDERS = shipped_cohorts() | shipped_proposals()
CASES = {name: load_cases(folder.path) for name, folder in FOLDERS.items()}
FILES = {f"{name}/{case.path.stem}": (name, case.path) for name, cases in CASES.items() for case in cases}


def options_for(name):
    return PolicyOptions(cohort=name) if FOLDERS[name].is_cohort else PolicyOptions(policies=[name])


@pytest.mark.parametrize(("name", "path"), FILES.values(), ids=FILES)
def test_the_cases_hold(name, path):
    results = list(judge_cases([case for case in CASES[name] if case.path == path], options_for(name)))
    assert [str(result) for result in results if isinstance(result, BrokenCase)] == []
    assert {f"{r.case.where}: {r.case.spec.name}": r.mismatches for r in results if r.mismatches} == {}


@pytest.mark.parametrize("name", FOLDERS)
def test_the_cases_fire_every_check(name):
    """The test above shows that what a case expects does fire. Cases are run only for the other checks."""
    policy = load_policy(options_for(name))
    checks_at = dict(new_checks(policy, FOLDERS[name]))
    waiting = set(checks_at)
    for case in CASES[name]:
        for rule, check in case.spec.expected_failures():
            checks = list(policy.rules[rule].checks)
            waiting -= {(rule, ""), (rule, checks[0] if len(checks) == 1 else check)}
    rules, files = {(rule, "") for rule, _ in waiting}, {checks_at[key].path.stem for key in waiting}
    likeliest_first = sorted(
        CASES[name], key=lambda case: (not rules & case.spec.expected_failures(), case.path.stem not in files)
    )
    results = judge_cases(likeliest_first, options_for(name))
    while waiting and (result := next(results, None)):
        waiting -= fired_checks(result.report)
    assert waiting == set()


@pytest.mark.parametrize("name", FOLDERS)
def test_every_rule_has_a_passing_case_and_a_failing_one(name):
    expected = {(split_key(key), status) for case in CASES[name] for key, status in case.spec.expect.items()}
    passing = {rule for (rule, _, _), status in expected if status == "pass"}
    failing = {rule for case in CASES[name] for rule, _ in case.spec.expected_failures()}
    rules = [rule for rule in load_policy(options_for(name)).rules.values() if rule.part.origin == name]
    assert [rule.id for rule in rules if rule.id not in passing] == []
    assert [rule.id for rule in rules if rule.checks and rule.id not in failing] == []
