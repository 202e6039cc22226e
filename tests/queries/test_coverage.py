import json

from policies import write_policy

from endpoints_lint.engine import check
from endpoints_lint.engine.language.parts import OURS
from endpoints_lint.engine.load import load_policy
from endpoints_lint.queries.proposals.coverage import cited, coverage


def statuses(lint, *flags):
    clauses = json.loads(lint("policy", "coverage", *flags, "-f", "json").stdout)["clauses"]
    return {clause["clause"]: clause["status"] for clause in clauses}


def test_every_rule_but_our_own_and_each_item_of_the_checklist_stands_under_a_clause():
    policy = load_policy()
    clauses = coverage(policy)
    listed = {rule for clause in clauses for rule in (*clause.rules, *clause.leads)}
    assert listed == {rule.id for rule in policy.rules.values() if rule.checks and rule.clause != OURS}
    asked = {ask for clause in clauses for ask in clause.to_judge}
    assert asked == {item["ask"] for item in policy.catalog["reviewer_checklist"].value.values()}


def test_a_citation_may_be_a_range_and_name_the_other_document():
    found = [
        (each.of_process, ".".join(each.steps)) for each in cited("§2.2–2.4, Submission Rules §7.2, §7.3")
    ]
    assert found == [(False, "2.2"), (False, "2.3"), (False, "2.4"), (True, "7.2"), (True, "7.3")]


def test_coverage_follows_a_proposal(lint, tmp_path):
    proposal = write_policy(tmp_path / "p", "")
    (proposal / "policy.yaml").write_text("parent: 2026-10-C1\nwithdraw: [point-cap]\n")
    (proposal / "clauses.yaml").write_text("§5.8: A curve is smooth\n§2.6: null\n")
    before, after = statuses(lint), statuses(lint, proposal)
    assert (before["§5.6"], before["§2.6"]) == ("enforced", "a person must judge")
    assert (after["§5.6"], after["§5.8"], "§2.6" in after) == ("not enforced", "not enforced", False)


def test_a_section_lists_its_rules(lint):
    assert "point-duration" in lint("rule", "6.2").output
    assert (
        "point-duration" not in (process := lint("rule", "SR 6.2").output)
        and "publication-embargo" in process
    )
    assert lint("rule", "77.1").exit_code == 2


def test_a_clause_says_what_is_left_until_a_proposal_closes_the_gap(lint, tmp_path):
    listed = json.loads(lint("policy", "coverage", "-f", "json").stdout)["clauses"]
    clauses = {each["clause"]: each for each in listed}
    for name in ("§2.9.1", "§2.9.5", "§2.1.2"):
        assert clauses[name]["status"] == "enforced in part" and clauses[name]["left"]
    assert clauses["Submission Rules §8.1"]["judged_by"] == "compare"
    assert "terms of use" in clauses["Submission Rules §8.3"]["requires"].lower()
    proposal = write_policy(tmp_path / "p")
    (proposal / "clauses.yaml").write_text("§2.1.1: {left: null}\n")
    closed = json.loads(lint("policy", "coverage", proposal, "-f", "json").stdout)["clauses"]
    assert [each["left"] for each in closed if each["clause"] == "§2.1.1"] == [None]


def test_checks_that_no_clause_supports_are_named_as_ours(example):
    rules = load_policy().rules
    for name in ("accuracy-plausible", "config-starts", "event-log", "input-readable"):
        assert rules[name].clause == OURS
    copy = example()
    copy.set("r64/result_summary.json", "n_samples_failed", 10**6)
    found = {each.key: each.spec_ref for each in check(copy.root).errors if each.rule == "run-completed"}
    assert found["mostly_failed"] == OURS != rules["run-completed"].clause
