"""A rule or a value that could never take effect is refused, and any key can be required."""

import pytest
from conftest import PROJECT
from policies import HEADER, LINE, faults_of, values, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import find_folder
from endpoints_lint.queries.proposals.cases import load_cases
from endpoints_lint.queries.proposals.unfired import unfired_checks

PASSING = PROJECT / "examples" / "passing"
BAD = 'violation("mine", P, bad, folder(P)) :- '
SLIPS = [
    (BAD + 'region(P, "medium_concurrency").', 'did you mean "med_concurrency"?'),
    (BAD + "region(P, low_concurrency).", 'did you mean "low_concurrency"?'),
    (BAD + 'point(C, P), division(C, "Standardized").', 'did you mean "standardized"?'),
    (BAD + 'field(config(P), "settings.warmup.salt", "true").', "did you mean true?"),
    (BAD + "point(curve, P).", "did you mean"),
    (BAD + "level(P, 64), point(P, C), c_max(C, _).", "did you mean point(C, P)?"),
    ('violation("mine", C, bad, folder(P)) :- point(C, P), level(P, 64).', "did you mean P?"),
    (BAD + 'point(_, P), catalog(Entry, "min_points"), Entry != "".', "must be the first argument"),
    (BAD + 'field(config(P), _, "submission_ref.ruleset").', "is a key, but stands for a value"),
    (BAD + 'at_stage(P, "waatched").', 'did you mean "watched"?'),
    (BAD + "system_tps(P, T), @below(T, @mul(1000, 98/100)) = true.", "@div(98, 100)"),
]


@pytest.mark.parametrize(("rules", "said"), SLIPS, ids=[said for _, said in SLIPS])
def test_a_rule_that_can_never_hold_is_refused(tmp_path, rules, said):
    faults = faults_of(write_policy(tmp_path / "p", HEADER + rules))
    assert [(f.line, f.severity, said in f.message) for f in faults] == [(LINE, "error", True)], faults


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"accuracy_reference": {"llama3.1-8b": {"rouge1": 50}}}, "did you mean llama3_1-8b"),
        ({"models": {"foo-1b": {"type": "single-turn"}}}, "did you mean single_turn"),
    ],
)
def test_a_catalog_entry_keeps_its_shape(tmp_path, changed, said):
    with pytest.raises(PolicyError, match=f"catalog.yaml:.*{said}"):
        load_policy(PolicyOptions(policies=[write_policy(tmp_path / "p", catalog=values(**changed))]))


def test_so_does_a_parameter():
    with pytest.raises(PolicyError, match="--param .*did you mean single_turn"):
        load_policy(PolicyOptions(params=["models={foo-1b: {type: single-turn}}"]))


@pytest.mark.slow
@pytest.mark.parametrize("key", ["kv_cache_dtype", "runtime_settings.kv.dtype"])
def test_any_key_can_be_required(tmp_path, key):
    required = [*load_policy().catalog["required_disclosures"].value, key]
    expect = {"point-disclosure-complete@r16": "pass", "point-disclosure-complete@r24": "error"}
    case = {"name": "one point gives it", "set": {f"r16/point.yaml:{key}": "fp8"}, "expect": expect}
    folder = write_policy(tmp_path / "p", catalog=values(required_disclosures=required), cases=[case])
    assert load_cases(folder)[0].run(PolicyOptions(policies=[folder])).mismatches == []
    report = check(PASSING, PolicyOptions(params=[f"required_disclosures=[{', '.join(required)}]"]))
    assert [error.rule for error in report.errors] == ["point-disclosure-complete"] * 7


def test_an_unrelated_proposal_seeks_no_key(tmp_path):
    folder = write_policy(tmp_path / "p", HEADER + BAD + "level(P, 1).")
    assert load_policy(PolicyOptions(policies=[folder])).sought == load_policy().sought


@pytest.mark.slow
def test_a_check_that_no_case_fires_is_a_warning(lint, tmp_path):
    rules = HEADER + BAD + "level(P, 16)."
    result = lint("policy", "lint", write_policy(tmp_path / "p", rules))
    assert result.exit_code == 0 and "rules.lp:5: warning: no case makes mine/bad fire" in result.output
    folder = write_policy(tmp_path / "p", rules, cases=[{"name": "16", "expect": {"mine@r16": "error"}}])
    options = PolicyOptions(policies=[folder])
    assert list(unfired_checks(load_policy(options), find_folder(str(folder)), options)) == []


def test_a_changed_list_shows_what_it_gains_and_loses(lint):
    first, *kept = load_policy().catalog["required_disclosures"].value
    changed = f"required_disclosures=[{', '.join(kept)}, kv_cache_dtype]"
    said = lint("policy", "show", "--changes", "--param", changed).output
    assert f'required_disclosures gains "kv_cache_dtype"; loses "{first}"' in said


GUESSES = [
    (
        BAD + 'field(config(P), "type", "submision").',
        "If it is right, use it in a case",
    ),
    (BAD + "stated_degree(P, Degree, Name), Degree != Name.", "look swapped"),
]


@pytest.mark.parametrize(("rules", "said"), GUESSES, ids=["text", "variables"])
def test_a_slip_that_only_names_give_away_fails_lint_but_loads(tmp_path, rules, said):
    folder = write_policy(tmp_path / "p", HEADER + rules)
    assert [said in fault.message for fault in faults_of(folder) if fault.severity == "error"] == [True]
    assert "mine" in load_policy(PolicyOptions(policies=[folder])).rules


def test_a_case_clears_a_text_that_looks_like_a_slip(tmp_path):
    case = {"name": "it is meant", "set": {"config.yaml:type": "submision"}, "expect": {"mine": "error"}}
    assert faults_of(write_policy(tmp_path / "p", HEADER + GUESSES[0][0], cases=[case])) == []


def test_a_relation_between_two_points_may_be_read_both_ways(tmp_path):
    rules = "lower(Point, Other) :- level(Point, A), level(Other, B), A < B.\n"
    rules += 'violation("mine", Point, bad, folder(Other)) :- lower(Other, Point).'
    assert "error" not in {
        fault.severity for fault in faults_of(write_policy(tmp_path / "p", HEADER + rules))
    }
