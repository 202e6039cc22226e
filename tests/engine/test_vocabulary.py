"""The taught names mean what the older ones do."""

import json

import pytest
from conftest import PROJECT
from policies import HEADER, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.load import load_policy

PASSING = PROJECT / "examples" / "passing"


def outcomes(**options):
    return [(f.rule, f.subject, f.status) for f in check(PASSING, PolicyOptions(**options)).results]


def test_each_shipped_reading_has_a_name(lint):
    listed = json.loads(lint("readings", "--format", "json").output)
    assert len({reading["name"] for reading in listed} - {""}) == len(listed)


@pytest.mark.slow
def test_a_reading_s_name_stands_for_its_number_in_a_pick_and_in_a_child(tmp_path):
    by_number = outcomes(readings=["O5=four"])
    assert outcomes(readings=["Elected_Accuracy_Runs=four"]) == by_number != outcomes()
    proposal = write_policy(tmp_path / "p")
    (proposal / "readings.yaml").write_text("elected_accuracy_runs: {default: four}")
    assert outcomes(policies=[proposal]) == by_number


@pytest.mark.slow
@pytest.mark.parametrize("key", ["O5", "elected_accuracy_runs"])
def test_a_rule_may_test_either(tmp_path, key):
    rule = f'violation("mine", P, bad, folder(P)) :- point(_, P), reading("{key}", "four").'
    proposal = write_policy(tmp_path / "p", HEADER + rule)
    for readings, status in [((), "pass"), (["O5=four"], "fail")]:
        found = outcomes(policies=[proposal], readings=readings)
        assert {each for rule, _, each in found if rule == "mine"} == {status}


def test_a_misspelt_or_taken_name_is_refused(tmp_path):
    with pytest.raises(PolicyError, match="did you mean margin_counts_for"):
        load_policy(PolicyOptions(readings=["margin_count_for=valid"]))
    proposal = write_policy(tmp_path / "p")
    (proposal / "readings.yaml").write_text("O5: {name: margin_counts_for}")
    with pytest.raises(PolicyError, match="stands for O1"):
        load_policy(PolicyOptions(policies=[proposal]))


@pytest.mark.slow
@pytest.mark.parametrize(("note", "shown"), [("%! hide small", False), ("", True)])
def test_hide_leaves_an_absence_out_of_an_explanation(lint, tmp_path, note, shown):
    rules = f"""{note}
small(P) :- field(point_yaml(P), "dataset", "tiny").
violation("mine", P, bad, folder(P)) :- level(P, 64), not small(P).
"""
    proposal = write_policy(tmp_path / "p", HEADER + rules)
    said = lint("explain", PASSING, "--policy", proposal, "-v").output
    assert "mine fails" in said
    assert ("dataset" in said) == shown
