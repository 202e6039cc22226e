"""Open readings: choosing one, and finding what turns on them."""

import json
from dataclasses import replace

import pytest

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import shipped_cohorts
from endpoints_lint.queries.curves import readings
from endpoints_lint.queries.proposals.cases import judge_cases, load_cases

COHORT = "2026-10-C1"
POLICY = load_policy(PolicyOptions(cohort=COHORT))
CASES = [
    case
    for case in load_cases(shipped_cohorts()[COHORT].path)
    if any(pick.startswith("O") for pick in case.spec.readings)
]


def test_every_technical_alternative_has_a_case():
    alternatives = {
        f"{name}={choice}"
        for name, reading in POLICY.readings.items()
        for choice in reading.choices
        if name.startswith("O") and choice != reading.default
    }
    assert alternatives == {pick for case in CASES for pick in case.spec.readings}


@pytest.fixture(scope="module")
def without_their_readings():
    cases = [replace(case, spec=case.spec.model_copy(update={"readings": []})) for case in CASES]
    return list(judge_cases(cases, PolicyOptions()))


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case.spec.name for case in CASES])
def test_a_case_turns_on_its_reading_and_the_survey_would_try_it(index, without_their_readings):
    case, by_default = CASES[index], without_their_readings[index]
    assert by_default.mismatches
    named = {pick.partition("=")[0] for pick in case.spec.readings}
    assert named <= readings.live_readings(by_default.report.model)


def test_readings_lists_each_choice_and_marks_the_one_in_effect(lint):
    assert "* exact: exactly" in lint("readings", "--reading", "O11=exact").output
    listed = json.loads(lint("readings", "--format", "json").output)
    assert {reading["id"] for reading in listed} == POLICY.readings.keys()


@pytest.mark.parametrize(("pick", "said"), [("O111=exact", "did you mean"), ("O11=round", "float, exact")])
def test_a_mistyped_pick_is_refused(lint, pick, said):
    result = lint("check", "examples/passing", "--reading", pick)
    assert result.exit_code == 2 and said in result.output


@pytest.mark.slow
def test_a_failure_that_turns_on_a_reading_names_it(lint, example):
    copy = example("agentic")
    copy.set("*/system_desc.json", "expert_parallel", 8)
    result = lint("check", copy.root, "--readings")
    assert result.exit_code == 1
    assert "maximal-engagement is clear for r16 and 6 more" in result.output
    assert "It would pass under: O15=shared" in result.output


@pytest.mark.slow
def test_json_says_what_fails_under_every_reading(lint):
    survey = json.loads(lint("check", "examples/failing", "--readings", "-f", "json").output)["readings"]
    assert "med-concurrency-coverage" in survey["always_fail"]
    assert survey["complete"] and survey["verdict_turns_on"] == []
    assert ("accuracy-placement", ["O5=four"]) in [(turn["rule"], turn["picks"]) for turn in survey["turns"]]


@pytest.mark.slow
def test_two_readings_that_reach_one_rule_are_tried_together(example):
    copy = example("agentic")
    copy.set("r64/point.yaml", "steady_state.state.tpot_p90", "Drifting Down")
    copy.set("r64/point.yaml", "steady_state.state.ttft_p90", "Drifting Up")
    assert readings.survey(check(copy.root)).verdict_turns_on == [("O2=tpot", "O2b=flagged")]


@pytest.mark.slow
def test_a_survey_that_is_cut_short_says_so(lint, monkeypatch):
    monkeypatch.setattr(readings, "MOST_SOLVES", 2)
    assert "hold under the first 2 combinations" in lint("check", "examples/passing", "--readings").output


@pytest.mark.parametrize("flags", [("--gate",), ("--format", "sarif")])
def test_a_survey_that_cannot_be_given_is_refused(lint, flags):
    result = lint("check", "examples/passing", "--readings", *flags)
    assert result.exit_code == 2 and "--readings" in result.output
