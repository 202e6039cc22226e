"""Cohorts and proposals laid over one another, and the `policy` command."""

import json

import pytest
from conftest import PROJECT
from policies import HEADER, values, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import shipped_proposals

PASSING = PROJECT / "examples" / "passing"


def under(*policies, **more):
    return PolicyOptions(policies=policies, **more)


def errors(report):
    return {error.rule for error in report.errors}


@pytest.mark.slow
def test_two_submissions_in_one_call_get_their_own_cohorts(lint, example, tmp_path):
    cohort = write_policy(tmp_path / "next", catalog=values(min_points=8), cohort="2026-12-C0")
    early, late = example(to="early"), example(to="late")
    late.set("*/point.yaml", "target_cohort", "2026-12-C0")
    result = lint("check", early.root, late.root, "--policy", cohort, "--format", "jsonl")
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    judged = [(r["policy"]["cohort"], [e["rule"] for e in r["errors"]], r["gate_passed"]) for r in reports]
    assert judged == [("2026-10-C1", [], True), ("2026-12-C0", ["point-count"], True)]


@pytest.mark.parametrize(
    ("target", "cohort", "points"),
    [
        (None, "2026-10-C1", 7),
        ("2020-01-C0", "2026-10-C1", 7),
        ("2026-12-C1", "2026-10-C1", 7),
        ("2027-01-C0", "2027-01-C0", 8),
        ("2027-02-C1", "2027-01-C0", 8),
        ("2030-01-C0", "2027-03-C0", 8),
    ],
)
def test_a_target_gets_the_newest_cohort_at_or_before_it(tmp_path, target, cohort, points):
    first = write_policy(tmp_path / "a", catalog=values(min_points=8), cohort="2027-01-C0")
    second = write_policy(tmp_path / "b", cohort="2027-03-C0", parent="2027-01-C0")
    policy = load_policy(under(second, first), target)
    assert (policy.cohort, policy.catalog["min_points"].value) == (cohort, points)
    assert load_policy(under(second, first, cohort="2027-01-C1"), target).cohort == "2027-01-C0"


def test_later_changes_win_and_show_says_where_each_came_from(lint, tmp_path):
    durations = {"agentic": 3000, "single_turn": 1500}
    write_policy(
        tmp_path / "a", catalog=values(min_duration_s=durations, min_points=8, models={"kimi-k3": None})
    )
    child = write_policy(tmp_path / "b", catalog=values(min_duration_s={"agentic": 3600}), parent="a")
    shown = json.loads(lint("policy", "show", child, "--param", "min_points=9", "--format", "json").output)
    origins = {name: (each["value"], each["origin"], each["was"]) for name, each in shown["values"].items()}
    assert shown["proposals"] == ["a", "b"]
    assert origins["min_duration_s.low_concurrency"] == (600, "2026-10-C1", None)
    assert origins["min_duration_s.single_turn"] == (1500, "a", 1200)
    assert origins["min_duration_s.agentic"] == (3600, "b", 3000)
    assert origins["min_points"] == (9, "--param", 8)
    assert origins["models.kimi-k3.type"] == (None, "a", "agentic")
    assert "min_points = 7 (2026-10-C1; Rules §5.3)" in lint("policy", "show").output


def test_severity_withdrawal_and_exception(example, tmp_path):
    copy = example()
    copy.set("r64/point.yaml", "steady_state.window.duration_s", 10)
    copy.set("r64/point.yaml", "region", "nowhere")
    copy.set("r64/point.yaml", "steady_state.verdict", "fine")
    assert {"region-declared", "steady-state-valid"} <= errors(check(copy.root))
    exceptions = [
        {"rule": "steady-state-valid", "model": "llama3_1-8b", "reason": "its detector is new"},
        {"rule": "point-duration", "model": "kimi-k3", "reason": "another model"},
    ]
    severity = {"point-duration/window": "error"}
    folder = write_policy(
        tmp_path / "p", severity=severity, withdraw=["region-declared"], exceptions=exceptions
    )
    report = check(copy.root, under(folder))
    assert errors(report) & {"region-declared", "steady-state-valid", "point-duration"} == {"point-duration"}
    assert {f.message for f in report.results if f.rule == "steady-state-valid"} == {
        "does not apply: its detector is new"
    }
    assert not report.gate_passed
    assert load_policy().rule("point-duration").checks["window"].severity == "warning"


def test_a_part_replaces_its_parent_s(tmp_path):
    rules = HEADER.replace("#program mine", "#program point_cap").replace("mine", "point-cap")
    report = check(PASSING, under(write_policy(tmp_path / "p", rules), params=["max_points=3"]))
    assert {(f.status, f.source) for f in report.results if f.rule == "point-cap"} == {("pass", "proposal")}


def test_replacing_shared_checks_rewords_the_rules_that_borrow_them(tmp_path):
    text = load_policy().parts["region_coverage"].text.replace("%! error uncovered", "%! warning uncovered")
    policy = load_policy(under(write_policy(tmp_path / "p", "#program region_coverage." + text)))
    assert policy.rule("med-concurrency-coverage").checks["uncovered"].severity == "warning"


@pytest.mark.parametrize(
    ("policy", "said"),
    [
        ({"parent": "2026-10-C2"}, "did you mean 2026-10-C1"),
        ({"parent": None}, "must name its `parent`"),
        ({"parent": "p"}, "its own ancestor"),
        ({"cohort": "2026-01-C0"}, "must be an earlier cohort"),
        ({"format": 2}, "needs a newer"),
        ({"severty": {}}, "did you mean severity"),
        ({"severity": {"point-cont": "error"}}, "did you mean point-count"),
        ({"severity": {"point-count/few": "error"}}, "it has too_few"),
        ({"withdraw": ["point-cont"]}, "did you mean point-count"),
        ({"exceptions": [{"rule": "point-count", "model": "kimi-k3"}]}, "a `reason`"),
        ({"exceptions": [{"rule": "point-count", "model": "kimi", "reason": "x"}]}, "did you mean kimi-k3"),
        ({"exceptions": [{"rule": "src-dir", "model": "kimi-k3", "reason": "x"}]}, "a whole submission"),
        ({"catalog": values(min_point=8)}, "did you mean min_points"),
        ({"catalog": values(min_points="many")}, "must be a number"),
        ({"catalog": values(min_points=7.5)}, "must be a whole number"),
        ({"catalog": values(offline_modes=[False])}, "offline_modes.0 must be text"),
        ({"catalog": {"min_points": 8}}, "min_points: write it as"),
        ({"rules": HEADER + HEADER}, "has a part mine too"),
        ({"rules": HEADER.replace("rule mine", "rule point-cap")}, "name this part `point_cap`"),
        ({"rules": HEADER.replace("rule mine", "rule point-cap"), "withdraw": ["point-cap"]}, "`point_cap`"),
    ],
)
def test_a_faulty_folder_is_named_with_its_fault(tmp_path, policy, said):
    with pytest.raises(PolicyError, match=said) as raised:
        load_policy(under(write_policy(tmp_path / "p", **policy)))
    assert str(tmp_path / "p") in str(raised.value)


@pytest.mark.slow
def test_a_new_model_with_its_own_floor(lint, example, tmp_path):
    copy = example()
    copy.set("*/point.yaml", "model_name", "acme-9b")
    copy.set("*/config.yaml", "model_params.name", "acme-9b")
    copy.curve.rename(copy.system / "acme-9b")
    assert "model-name-valid" in errors(check(copy.root))
    for reference, failing in ((39, set()), (40, {"accuracy-gate"})):
        catalog = values(
            models={"acme-9b": {"type": "single_turn"}},
            accuracy_reference={"acme-9b": {"rouge1": reference}},
            accuracy_samples={"acme-9b": 13368},
            performance_samples={"acme-9b": 13368},
        )
        folder = write_policy(tmp_path / "p", catalog=catalog)
        assert errors(check(copy.root, under(folder))) == failing
    proof = lint("explain", copy.root, "accuracy-gate", "--at", "r64", "--policy", folder).output
    assert "acme-9b needs 39.6 on rouge1" in proof and "(acme-9b, rouge1): 40" in proof


@pytest.mark.slow
def test_a_new_rule_on_a_key_that_no_model_names(lint, example, tmp_path):
    rules = """#program workers.
%! rule client-workers per point: The client has enough workers
%! clause §6.1
%! error too_few: the client has {found} workers, but needs {bound}
expect("client-workers", Point, too_few, at(config(Point), "settings.client.num_workers"),
       at_least(Count, Least)) :-
    field(config(Point), "settings.client.num_workers", Count), catalog("min_workers", Least).
"""
    catalog = {"min_workers": {"about": "Workers of the client.", "clause": "§6.1", "value": 8}}
    folder, copy = write_policy(tmp_path / "p", rules, catalog), example()
    copy.set("r16/config.yaml", "settings.client.num_workers", 8)
    copy.set("r64/config.yaml", "settings.client.num_workers", 2)
    found = [f for f in check(copy.root, under(folder)).results if f.rule == "client-workers"]
    statuses = {f.subject.rpartition("/")[2]: f.status for f in found}
    assert (statuses["r16"], statuses["r64"], statuses["r96"]) == ("pass", "fail", "blocked")
    line = 1 + (copy.curve / "r64/config.yaml").read_text().splitlines().index("    num_workers: 2")
    proof = lint("explain", copy.root, "--policy", folder).output
    assert f"r64/config.yaml:{line}" in proof and "workers of the client: 8" in proof


@pytest.mark.slow
def test_steady_state_required_fails_every_published_point(corpus):
    names = ("google-deepseek-r1", "intel-qwen3_6", "krai-deepseek-v4_1-flash")
    reports = [check(corpus / "published" / name, under("steady-state-required")) for name in names]
    failed = [{e.subject for e in report.errors if e.rule == "steady-state-required"} for report in reports]
    assert list(map(len, failed)) == [10, 7, 9]


def test_list_has_the_shipped_policies_and_those_given(lint, tmp_path):
    listed = json.loads(lint("policy", "list", "--policy", write_policy(tmp_path / "p"), "-f", "json").output)
    kinds = {each["name"]: each["kind"] for each in listed}
    assert kinds == {"2026-10-C1": "cohort", "p": "proposal"} | dict.fromkeys(shipped_proposals(), "proposal")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["point-count", "2027-01-C0", "7 Days!"])
def test_a_new_policy_is_clean_and_its_cases_pass(lint, tmp_path, name):
    folder = tmp_path / name
    assert lint("policy", "new", folder).exit_code == 0
    assert lint("policy", "lint", folder, "--strict").exit_code == 0
    (run,) = json.loads(lint("policy", "test", folder, "--format", "json").output)["policies"]
    assert run == {"policy": name, "passed": True, "cases": 2, "failures": [], "never_failed": []}


def test_new_builds_on_a_parent_and_overwrites_nothing(lint, tmp_path):
    first = write_policy(tmp_path / "elsewhere" / "first")
    before = (first / "policy.yaml").read_text()
    assert lint("policy", "new", first).exit_code == 2 and (first / "policy.yaml").read_text() == before
    assert lint("policy", "new", tmp_path / "second", "--parent", first).exit_code == 0
    assert load_policy(under(tmp_path / "second")).proposals == ["first", "second"]


def test_a_failing_case_is_explained_and_an_untested_rule_is_named(lint, tmp_path):
    cases = [{"name": "seven will do", "expect": {"point-count": "pass"}}, {"name": "fails", "passed": False}]
    result = lint("policy", "test", write_policy(tmp_path / "p", HEADER, values(min_points=8), cases))
    assert result.exit_code == 1
    for said in ("cases.yaml:2: seven will do", "expected pass, but found error", "it needs 8 points"):
        assert said in result.output
    assert result.output.endswith("2 cases, 1 failing\nNo case makes these rules fail: mine\n")


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ({"expects": {}}, "cases.yaml:3: there is no key `cases.0.expects`; did you mean expect"),
        ({}, "expects nothing"),
        ({"expect": {"point-cont": "pass"}}, "cases.yaml:2: case 'x': there is no rule point-cont"),
        ({"expect": {"point-count/few": "pass"}}, "it has too_few"),
        ({"set": {"r7/point.yaml:region": 1}, "passed": True}, "there is no file"),
        (None, "it has no case"),
    ],
)
def test_a_faulty_case_is_the_policy_s_fault(lint, tmp_path, case, said):
    result = lint(
        "policy", "test", write_policy(tmp_path / "p", cases=[] if case is None else [{"name": "x"} | case])
    )
    assert result.exit_code == 2 and said in result.output
