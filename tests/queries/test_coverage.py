import json

from policies import write_policy

from endpoints_lint.engine.load import load_policy
from endpoints_lint.queries.proposals.coverage import cited, coverage


def statuses(lint, *flags):
    clauses = json.loads(lint("policy", "coverage", *flags, "-f", "json").stdout)["clauses"]
    return {clause["clause"]: clause["status"] for clause in clauses}


def test_every_rule_and_item_of_the_checklist_stands_under_a_clause():
    policy = load_policy()
    clauses = coverage(policy)
    listed = {rule for clause in clauses for rule in (*clause.rules, *clause.leads)}
    assert listed == {rule.id for rule in policy.rules.values() if rule.checks}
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
