"""``policy diff`` and ``policy impact``."""

import json
import shlex

import pytest
import yaml

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.queries.proposals.diff.comparison import compare

BASE = "2026-10-C1"
FAILED_SAMPLES = """
#program few_failures.
%! rule few-failures per point: Few samples fail
%! clause §4.1
%! why Dropped samples flatter a run.
%! error too_many: {found} samples failed, but at most {bound} may
%! fix Run it again
expect("few-failures", Point, too_many, at(summary(Point), "n_samples_failed"), at_most(Failed, 2)) :-
    field(summary(Point), "n_samples_failed", Failed).
"""
ODD_KEY = """
#program odd_key.
%! rule odd-key per point: No odd key
%! clause §4.1
%! why It is odd.
%! error odd: the key is there
%! fix Take it out
violation("odd-key", Point, odd, at(config(Point), "odd")) :- field(config(Point), "odd", "very").
satisfied("odd-key", Point, config(Point)) :- readable(config(Point)).
"""


@pytest.fixture
def proposal(tmp_path):
    def write(values=None, rules=None, **manifest):
        folder = tmp_path / "change"
        folder.mkdir()
        (folder / "policy.yaml").write_text(yaml.safe_dump({"parent": BASE, "about": "A test."} | manifest))
        if values:
            catalog = {name: {"value": value} for name, value in values.items()}
            (folder / "catalog.yaml").write_text(yaml.safe_dump(catalog))
        if rules:
            (folder / "rules.lp").write_text(rules, encoding="utf-8")
        return folder

    return write


def diff(lint, second, *flags):
    """Every witness must do on the command line what it is said to do."""
    result = lint("policy", "diff", BASE, second, "--format", "json", *flags)
    assert result.exit_code == 0, result.output
    found = json.loads(result.stdout)
    for witness in found["witnesses"]:
        assert lint(*shlex.split(witness["passing_command"])[1:]).exit_code == 0
        assert lint(*shlex.split(witness["failing_command"])[1:]).exit_code == 1
    return found


def rules_of(found):
    return {(w["fails_under"], finding["rule"]) for w in found["witnesses"] for finding in w["findings"]}


def test_a_policy_against_itself(lint):
    found = diff(lint, BASE)
    assert (found["verdict"], found["changes"], found["witnesses"]) == ("none", [], [])


@pytest.mark.slow
def test_narrower_ultra_low_has_witnesses_that_hold_as_cases(lint, proposal):
    folder = proposal({"ultra_low_max": 16})
    found = diff(lint, folder, "--save", folder / "cases" / "witnesses.yaml")
    # C_max must be above the limit too, so a curve that ends at 32 becomes possible.
    assert found["verdict"] == "both"
    assert {("change", "ultra-low-concurrency-coverage"), (BASE, "region-computation")} <= rules_of(found)
    assert lint("policy", "test", folder).exit_code == 0
    assert lint("policy", "diff", BASE, folder, "--save", folder / "policy.yaml").exit_code == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("values", "verdict", "rule"),
    [
        ({"max_points": 24}, "stricter", "point-cap"),
        ({"margin_factor": 1.2}, "looser", "concurrency-in-range"),
        ({"agentic_targets": {"kimi-k3": {"swebench": 94}}}, "stricter", "agentic-accuracy-swebench"),
        # A lower reference also lowers the score that is warned of as implausible.
        ({"accuracy_reference": {"gpt-oss-120b": {"exact_match": 80}}}, "both", "accuracy-gate"),
        ({"offline_tps_share": 0.9}, "looser", "offline-ordering"),
    ],
)
def test_a_changed_threshold_is_found_from_both_sides(lint, proposal, values, verdict, rule):
    found = diff(lint, proposal(values))
    assert found["verdict"] == verdict
    assert rule in {rule for _, rule in rules_of(found)}
    assert found["unreached"] == []


@pytest.mark.slow
def test_a_change_of_warnings_needs_strict(lint, proposal):
    found = diff(lint, proposal({"min_duration_s": {"low_concurrency": 700}}))
    assert found["verdict"] == "stricter"
    assert all(witness["strict"] for witness in found["witnesses"])


@pytest.mark.slow
def test_a_new_rule_needs_no_case_and_one_out_of_reach_is_named(lint, proposal):
    found = diff(lint, proposal(rules=FAILED_SAMPLES + ODD_KEY))
    assert rules_of(found) == {("change", "few-failures")}
    assert [change["name"] for change in found["unreached"]] == ["odd-key"]


@pytest.mark.slow
def test_an_exception_is_searched_for_its_model(lint, proposal):
    found = diff(
        lint, proposal(exceptions=[{"rule": "point-count", "model": "deepseek-r1", "reason": "slow"}])
    )
    assert found["verdict"] == "looser"
    assert found["witnesses"][0]["case"]["curve"]["model"] == "deepseek-r1"


@pytest.mark.slow
def test_a_witness_may_be_an_edited_example(lint):
    assert rules_of(diff(lint, "power-file-for-all")) == {("power-file-for-all", "power-descriptor")}


@pytest.mark.slow
def test_a_change_with_no_effect_gives_the_bounds(lint, proposal):
    rules = "#program point_cap.\n%! rule point-cap per curve: Few points\n%! clause §5.6\n%! why Review.\n"
    rules += "%! error too_many: too many\n%! fix Drop some\n"
    rules += 'expect("point-cap", Curve, too_many, folder(Curve), below(Count, 33)) :- '
    rules += "point_count(Curve, Count).\n"
    output = lint("policy", "diff", BASE, proposal(rules=rules)).output
    assert "rule point-cap changed" in output
    assert "C_min 1, " in output
    assert output.endswith("NOT DECIDED: no witness was found for 1 changed rule\n")


def test_a_search_without_time_says_so(proposal):
    assert not compare(BASE, str(proposal({"min_points": 8})), PolicyOptions(), 0).complete


def impact(lint, *arguments):
    result = lint("policy", "impact", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["submissions"]


@pytest.mark.slow
def test_impact_gives_verdicts_margins_and_hours(lint, proposal):
    (row,) = impact(lint, proposal({"min_points": 8}), "examples/passing")
    assert (row["passed_before"], row["passed_after"], row["lost"]) == (True, False, [])
    assert [(finding["rule"], finding["margin"]) for finding in row["gained"]] == [("point-count", -1)]
    assert row["repair_hours"] > 0


def test_impact_of_a_looser_policy_saves_hours(lint, proposal):
    folder = proposal(withdraw=["med-concurrency-coverage", "accuracy-coverage", "accuracy-placement"])
    (row,) = impact(lint, folder, "examples/failing")
    assert (row["passed_before"], row["passed_after"]) == (False, True)
    assert row["repair_hours"] < 0


@pytest.mark.slow
def test_impact_as_markdown(lint):
    flags = ("-f", "markdown", "--time-limit", 0)
    output = lint("policy", "impact", "agentic-offline-required", "examples/agentic", *flags).output
    assert "| examples/agentic | pass | fail | 1 | 0 |" in output
    assert "- **new error offline-point-present**" in output


@pytest.mark.slow
def test_impact_on_the_published_submissions(lint, corpus, proposal):
    paths = [next(corpus.glob(f"published/{name}*")) for name in ("google", "intel", "krai-deepseek")]
    rows = impact(lint, "steady-state-required", *paths)
    assert [(row["passed_before"], row["passed_after"]) for row in rows] == [(True, False)] * 3
    assert sum(finding["rule"] == "steady-state-required" for row in rows for finding in row["gained"]) == 26
    rows = impact(lint, proposal({"ultra_low_max": 16}), *paths)
    lose = [any(each["rule"] == "ultra-low-concurrency-coverage" for each in row["gained"]) for row in rows]
    assert lose == [True, False, True]


def proposal_of(tmp_path, manifest, catalog=""):
    (folder := tmp_path / "p").mkdir()
    (folder / "policy.yaml").write_text(f"parent: 2026-10-C1\n{manifest}\n")
    if catalog:
        (folder / "catalog.yaml").write_text(catalog)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("withdrawn", ["warmup-salt", "streaming-enabled"])
def test_a_withdrawal_is_not_hidden_by_a_stricter_change(withdrawn, lint, tmp_path):
    manifest = f"severity: {{point-duration: error}}\nwithdraw: [{withdrawn}]"
    folder = proposal_of(tmp_path, manifest, "min_duration_s: {value: {single_turn: 1800}}")
    found = json.loads(lint("policy", "diff", "2026-10-C1", folder, "-f", "json").stdout)
    effects = {each["rule"]: (each["stricter"], each["looser"]) for each in found["rules"]}
    assert (found["verdict"], effects[withdrawn], effects["point-duration"]) == (
        "both",
        (False, True),
        (True, False),
    )


@pytest.mark.slow
def test_a_change_with_no_witness_is_not_called_no_difference(lint, tmp_path):
    folder = proposal_of(tmp_path, "withdraw: [input-readable]")
    assert lint("policy", "diff", "2026-10-C1", folder).output.splitlines()[-1].startswith("NOT DECIDED")


@pytest.mark.slow
def test_impact_shows_the_plan_and_the_page_has_the_diff_and_the_proof(lint, tmp_path):
    folder = proposal_of(tmp_path, "", "min_points: {value: 8}")
    page = lint("policy", "impact", folder, "examples/passing", "-f", "markdown", "--time-limit", 5).output
    for part in (
        "1 from pass to fail",
        "Run a point at",
        "min_points: 7 → 8",
        "what-if",
        "## Is a curve left?",
    ):
        assert part in page
