"""The declarations file, and what ``classify`` makes of declarations."""

import json
from collections import Counter

import pytest
import yaml
from conftest import PROJECT

from endpoints_lint.engine import PolicyOptions, Selection, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.in_effect import LAYERS
from endpoints_lint.queries.process.classes import latest_policy, open_classes, questions_of

SOUND = {
    "model": "equivalent", "code_disclosed": True, "auditable": True, "response_caching": False,
    "public_service": True, "public_endpoint": True, "priced": True, "shipped": True, "public_evidence": True,
    "reasonably_available": True, "vendor_ga": True, "software": "available", "commercial_weights": True,
    "endpoint_kept": True, "production_endpoint": True, "benchmarking_permitted": True,
    "preview_commitment": True, "rdi_published": "never",
}  # fmt: skip


def standings(readings=(), **changes):
    declare = [f"{key}={value}" for key, value in (SOUND | changes).items() if value is not None]
    found = open_classes(PolicyOptions(declare=declare, readings=readings))
    return {(c.division, c.scenario, c.publication_status): c.standing for c in found.classes}


def open_to(**changes):
    return {named for named, standing in standings(**changes).items() if standing == "open"}


def test_seven_classes_are_valid_seven_invalid_and_four_turn_on_a_reading():
    assert Counter(standings(["A7=invalid", "A8=invalid"]).values()) == {"open": 7, "closed": 11}
    assert Counter(standings(["A8=valid"]).values()) == {"open": 11, "closed": 7}


def test_with_no_answer_nothing_is_open():
    assert {each.standing for each in open_classes().classes} == {"unknown", "closed", "doubtful"}


@pytest.mark.slow
@pytest.mark.parametrize("point", ["priced", "shipped", "public_evidence", "reasonably_available"])
def test_each_of_the_four_points_closes_available_alone(point):
    assert open_to(**{point: False}) == {named for named in open_to() if named[2] != "available"}
    assert standings(**{point: None})["standardized", "cop", "available"] == "unknown"


@pytest.mark.slow
def test_answers_close_what_they_bear_on():
    rdi = {("rdi", "cop", "rdi"), ("rdi", "con", "rdi")}
    assert open_to(model="altered") == rdi | {("serviced", "con", "available")}
    assert open_to(software="private") == rdi
    assert open_to(model="other") == set()
    assert {scenario for _, scenario, _ in open_to(public_endpoint=False)} == {"cop"}
    assert {status for *_, status in open_to(rdi_published="2026-11-04", submitted="2027-06-12")} == {"rdi"}
    assert open_to(rdi_published="2026-11-04", submitted="2027-06-13") == open_to()
    late = open_to(checks_passed="2026-10-13", target_availability_date="2027-05-04")
    assert late == {named for named in open_to() if named[2] != "preview"}


def test_every_condition_reads_a_declaration_and_accepts_one_of_its_answers():
    policy = latest_policy()
    questions = questions_of(policy)
    for name, condition in policy.catalog["conditions"].value.items():
        question, accepts = questions[condition.get("answer", name)], condition.get("accepts", True)
        answers = [True, False] if question.type == "boolean" else question.choices
        assert set(accepts if isinstance(accepts, list) else [accepts]) < set(answers)
        assert condition["rule"] in policy.rules


def test_the_template_names_every_declaration(lint):
    text = lint("classify", "--template").output
    questions = questions_of(latest_policy())
    keys = [key for name, question in questions.items() for key in (name, *question.fields)]
    assert [key for key in keys if f"{key}:" not in text] == []


def test_classify_says_why_and_asks_only_what_is_left(lint):
    text = lint("classify", "--declare", "shipped=no", "--declare", "division=standardized").stdout
    assert "Available status: needs a shipment to a third party, but shipped is false" in text
    assert "Obligations of the Standardized division" in text
    asked = text.partition("Still to answer")[2]
    assert "preview_commitment" in asked
    assert "public_evidence" not in asked
    assert "public_service" not in asked


def test_classify_gives_a_bundle_its_scenario_result_id_and_obligations(lint):
    flags = ["--scenario", "CoP", "--declare", "checks_passed=2026-10-27", "--declare", "shipped=no"]
    document = json.loads(lint("classify", "examples/passing", *flags, "-f", "json").stdout)
    (curve,) = document["classification"].values()
    assert (curve["scenario"], curve["result_name"]) == ("CoP", "MLPerf Endpoints")
    assert curve["result_id"] == "1.0.2.llama3_1-8b.cnn_dailymail.<entry>"
    assert list(document["obligations"]) == ["Standardized"]
    assert document["obligations"]["Standardized"]["retraining"] == "not allowed"
    assert [finding["rule"] for finding in document["findings"]] == ["available-test"]


@pytest.mark.slow
def test_the_template_declares_nothing_and_a_flag_wins_over_a_file(lint, tmp_path):
    template = lint("classify", "--template").stdout
    assert set(yaml.safe_load(template)) == {"format", *questions_of(latest_policy())}
    path = tmp_path / "declarations.yaml"
    path.write_text(template)
    assert lint("classify", "--declarations", path).stdout == lint("classify").stdout
    path.write_text(template.replace("\nshipped:", "\nshipped: no"))
    assert not check("examples/passing", PolicyOptions(declarations=path)).passed
    assert check("examples/passing", PolicyOptions(declarations=path, declare=["shipped=yes"])).passed


@pytest.mark.slow
@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_file_of_the_first_format_still_opens(lint, tmp_path, saved):
    text = (PROJECT / "tests" / "rules" / "declarations-format-1.yaml").read_text("utf-8")
    path = tmp_path / "declarations.yaml"
    path.write_bytes(saved(text))
    report = check("examples/passing", PolicyOptions(declarations=path))
    assert [(f.rule, f.status) for f in report.results if f.status not in ("pass", "not_applicable")] == []
    dates = json.loads(lint("timeline", "--declarations", path, "-f", "json").stdout)
    assert (dates["published"], dates["publication_mode"]) == ("2026-12-08", "embargoed")


def test_what_is_undeclared_is_unknown_and_fails_nothing():
    report = check(PROJECT / "examples" / "passing", selection=Selection(strict=True))
    assert "available-test" in {finding.rule for finding in report.results if finding.status == "unknown"}
    assert report.passed


def test_check_grounds_only_the_layers_that_it_needs():
    bare, dated = (
        load_policy(PolicyOptions(declare=d)).rules_in(LAYERS) for d in ([], ["submitted=2026-10-27"])
    )
    assert "intake(" in dated and "intake(" not in bare
    assert "milestone(" not in dated and "standing(" not in dated


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("shiped: true", "did you mean shipped"),
        ("shipped: perhaps", "must be true or false"),
        ("scenario: [cop]", "is a list, but must be cop or con"),
        ("country: NO", "in quotes"),
        ("embargo: 5", "must be a date"),
        ("format: 2", "reads format 1"),
        ("- cop", "must hold a mapping"),
        ("priced: true\npriced: false", "stands twice"),
        ("objections: [{filed: 2026-11-05, filed: 2026-11-06}]", "stands twice"),
        ("objections: [2026-11-05]", "item 1 is 2026-11-05, but must be a mapping"),
        ("objections: [{filed: 2026-11-05, answerd: 2026-11-06}]", "did you mean answered"),
        ("submitted: 2026-11-05\nchecks_passed: 2026-11-04", "before submitted"),
    ],
)
def test_a_faulty_file_is_refused_by_name(lint, tmp_path, text, said):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    result = lint("check", "examples/passing", "--declarations", path)
    assert result.exit_code == 2
    assert "mine.yaml" in result.stderr
    assert said in result.stderr


@pytest.mark.slow
def test_a_proposal_may_add_a_question_and_a_condition(lint, tmp_path):
    (tmp_path / "policy.yaml").write_text("parent: 2026-10-C1")
    (tmp_path / "declarations.yaml").write_text("warranted: {asks: Is there a warranty, type: boolean}")
    condition = {"rule": "available-test", "status": "available", "clause": "§7", "needs": "a warranty"}
    (tmp_path / "catalog.yaml").write_text(json.dumps({"conditions": {"value": {"warranted": condition}}}))
    result = lint("check", "examples/passing", "--policy", tmp_path, "--declare", "warranted=no")
    assert result.exit_code == 1
    assert "needs a warranty" in result.stdout


def test_a_date_is_explained_down_to_its_declarations(lint):
    flags = [
        "--declare",
        "checks_passed=2026-10-27",
        "--declare",
        "objections={filed: 2026-11-05, answered: 2026-11-11}",
    ]
    text = lint("explain", "examples/passing", "review-deadlines", *flags).stdout
    assert 'answered is "2026-11-11"' in text
