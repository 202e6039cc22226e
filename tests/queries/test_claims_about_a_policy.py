"""`policy diff` and `policy prove` claim only what is known."""

import json
import random
import shlex

import pytest
from policies import HEADER, values, write_policy
from seeded_proposals import BASE, KINDS, differences, seeded, subjects

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy import contract
from endpoints_lint.queries.proposals.diff.changes import Changes
from endpoints_lint.queries.proposals.prove.proving import prove
from endpoints_lint.queries.runs.answers import answers

RAISED = '#program mine.\nraised("point-duration", Point, "whole_run") :- point(_, Point).\n'
NEED = '#program mine.\nneeds("point-count", Curve, at(point_yaml(Point), "notes")) :- point(Curve, Point).\n'
GIVEN = HEADER + 'expect("mine", P, bad, at(point_yaml(P), "head_resident"), given) :- point(_, P).\n'
BANNED = HEADER + (
    'violation("mine", P, bad, folder(P)) :-\n'
    '    field(desc(P), "max_supported_concurrency", Most), @between(Most, 5000, 5100) = true.\n'
)


def changes(folder):
    return Changes(load_policy(), load_policy(PolicyOptions(policies=[folder])))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stated", "rule", "strict"),
    [
        ({"rules": RAISED}, "point-duration", False),
        ({"rules": NEED}, "point-count", True),
        ({"catalog": values(accuracy_repeats={"gpt-oss-120b": {"aime": 16}})}, "planned-accuracy", False),
    ],
)
def test_severity_needs_and_configs_each_get_a_witness(lint, tmp_path, stated, rule, strict):
    found = json.loads(lint("policy", "diff", BASE, write_policy(tmp_path, **stated), "-f", "json").stdout)
    witness = next(each for each in found["witnesses"] if each["passes_under"] == BASE)
    assert (witness["strict"], witness["findings"][0]["rule"]) == (strict, rule)
    codes = [lint(*shlex.split(witness[key])[1:]).exit_code for key in ("passing_command", "failing_command")]
    assert codes == [0, 1]


def test_a_new_rule_reaches_only_itself_and_shows_its_lines(tmp_path):
    found = changes(write_policy(tmp_path, GIVEN))
    assert found.rules == ["mine"]
    assert [(each.kind, each.name) for each in found.found if each.lines] == [("rule", "mine")]
    assert f"+{GIVEN.splitlines()[-1]}" in next(each.lines for each in found.found if each.lines)


def test_a_value_of_advice_changes_no_verdict_and_says_what_it_may_change(lint, tmp_path):
    last = lint("policy", "diff", BASE, write_policy(tmp_path, catalog=values(alike_ratio=2))).output
    assert last.splitlines()[-1].startswith("No verdict differs") and "plans" in last.splitlines()[-1]


@pytest.mark.slow
def test_no_rule_outside_the_reach_of_a_seeded_proposal_judges_differently(tmp_path):
    sample, moved = random.Random(2).sample(range(len(subjects())), 6), 0
    for folder, kind, layer in seeded(tmp_path, len(KINDS), seed=2):
        found = changes(folder)
        failing = ({rule for rule, _ in case.spec.expected_failures()} for case in subjects())
        near = [index for index, rules in enumerate(failing) if rules & {*found.rules}]
        verdicts, rules = differences(folder, list({*sample, *near[:4]}))
        assert rules <= set(found.rules), (kind, layer)
        of_runs = any(contract.RUN_VERDICTS in each.answers for each in found.found)
        assert not verdicts or found.rules or of_runs, (kind, layer)
        moved += bool(rules)
    assert moved >= 5


def test_the_contract_knows_what_makes_a_config_or_a_run_into_a_submission(monkeypatch):
    read, plain = set(), contract.Values.__getattribute__
    monkeypatch.setattr(
        contract.Values, "__getattribute__", lambda self, name: read.add(name) or plain(self, name)
    )
    by_stage = {stage: case for case in subjects() for stage in case.spec.judged_as.values()}
    for case in by_stage.values():
        # A policy of its own, so that nothing has been read and kept already.
        assert answers(case.report(PolicyOptions(params=["counted_drops=3"])))
    entries = read & contract.ENTRIES.keys()
    assert "run_settings" in entries
    assert {name for name in entries if contract.answer_of(name) != contract.RUN_VERDICTS} == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stated", "holds", "not_used"),
    [
        ({"rules": BANNED}, None, ["mine"]),
        ({"rules": RAISED}, None, ["point-duration"]),
        ({"severity": {"point-duration": "error"}}, None, ["point-duration"]),
        ({"rules": NEED.replace('"point-count", Curve', '"model-name-valid", Point')}, True, []),
        ({"exceptions": [{"rule": "min-query-count", "model": "deepseek-r1", "reason": "slow"}]}, True, []),
        ({"catalog": values(margin_factor=1.2)}, True, []),
    ],
)
def test_a_proof_holds_only_if_it_used_each_changed_rule_that_can_fail(tmp_path, stated, holds, not_used):
    proof = prove(str(write_policy(tmp_path, **stated)), PolicyOptions(), 40, time_limit=900)
    assert (proof.holds, proof.not_used) == (holds, not_used)
