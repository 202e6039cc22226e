"""A rule's cases are in the case file that is named for the rule's own file."""

import pytest

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import shipped_cohorts
from endpoints_lint.queries.proposals.cases import load_cases, split_key

COHORTS = shipped_cohorts()


@pytest.fixture(params=COHORTS, scope="module")
def cohort(request):
    return COHORTS[request.param].path, load_policy(PolicyOptions(cohort=request.param)).rules.values()


def test_each_case_file_is_named_for_exactly_one_lp_file(cohort):
    folder, _ = cohort
    names = [path.stem for path in folder.rglob("*.lp")]
    assert [path.name for path in folder.glob("cases/*.yaml") if names.count(path.stem) != 1] == []


def test_each_lp_file_with_rules_has_a_case_file_that_tests_them(cohort):
    folder, rules = cohort
    tested = {(case.path.stem, split_key(key)[0]) for case in load_cases(folder) for key in case.spec.expect}
    stated = {(rule.part.path.stem, rule.id) for rule in rules}
    assert {name for name, _ in stated} == {name for name, _ in stated & tested}
