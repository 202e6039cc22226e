"""The shipped policies' own cases."""

import pytest

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import shipped_cohorts, shipped_proposals
from endpoints_lint.queries.proposals.cases import load_cases, split_key
from endpoints_lint.queries.proposals.unfired import fired_checks, new_checks

FOLDERS = shipped_cohorts() | shipped_proposals()
CASES = {name: load_cases(folder.path) for name, folder in FOLDERS.items()}


def options_for(name):
    return PolicyOptions(cohort=name) if FOLDERS[name].is_cohort else PolicyOptions(policies=[name])


@pytest.mark.parametrize("name", FOLDERS)
def test_the_cases_hold_and_fire_every_check(name):
    options, wrong, fired = options_for(name), {}, set()
    for case in CASES[name]:
        result = case.run(options)
        wrong |= {f"{case.where}: {case.spec.name}": result.mismatches} if result.mismatches else {}
        fired |= fired_checks(result.report)
    assert wrong == {}
    assert [key for key, _ in new_checks(load_policy(options), FOLDERS[name]) if key not in fired] == []


@pytest.mark.parametrize("name", FOLDERS)
def test_every_rule_has_a_passing_case_and_a_failing_one(name):
    expected = {(split_key(key), status) for case in CASES[name] for key, status in case.spec.expect.items()}
    passing = {rule for (rule, _, _), status in expected if status == "pass"}
    failing = {rule for (rule, _, _), status in expected if status in ("error", "warning", "fail")}
    rules = [rule for rule in load_policy(options_for(name)).rules.values() if rule.part.origin == name]
    assert [rule.id for rule in rules if rule.id not in passing] == []
    assert [rule.id for rule in rules if rule.checks and rule.id not in failing] == []
