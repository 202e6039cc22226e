"""The searches against the evaluator: under any policy, what they answer is what `check` says."""

import json
import random

import pytest
from builder import build_curve
from conftest import PROJECT
from policies import values, write_policy

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.queries import CurveSpec, Edits, plan, repair, what_if, withdrawable
from endpoints_lint.queries.curves.owed import owed

MODEL = "llama3_1-8b"
PASSING = PROJECT / "examples" / "passing"
CURVE = CurveSpec(model=MODEL, c_max=1024, points=[16, 24, 64, 96, 128, 256, 1024], offline="elected")
SHIPPED = sorted(path.name for path in (PROJECT / "rules_asp" / "proposals").iterdir())
RULE = """#program mine.
%! rule mine per curve: A rule of mine
%! clause §1
%! why For a test.
%! error bad: it does not hold
%! fix Mend it
"""
COUNT = RULE + 'expect("mine", C, bad, folder(C), at_least(N, {least})) :- point_count(C, N), {condition}.\n'
NAMING_THE_MODEL = [
    f'benchmark(C, "{MODEL}")',
    f'model_folder(_, C, "{MODEL}")',
    'benchmark(C, M), catalog("models", M, "type", "single_turn")',
    'not benchmark(C, "kimi-k3")',
]


def proposal(tmp_path, *args, **manifest):
    return PolicyOptions(policies=[write_policy(tmp_path / "proposal", *args, **manifest)])


def generated(seed, tmp_path):
    """A changed threshold, an exception, a withdrawal and a rule that names a model, in seeded mixes."""
    chance = random.Random(seed)
    rules = ["point-count", "low-concurrency-coverage", "accuracy-placement", "offline-point-present"]
    excepted, withdrawn = chance.sample(rules, 2)
    return proposal(
        tmp_path,
        COUNT.format(least=chance.randint(5, 9), condition=chance.choice(NAMING_THE_MODEL)),
        values(min_points=chance.randint(5, 8), ultra_low_max=chance.choice([16, 32, 48])),
        exceptions=[{"rule": excepted, "model": MODEL, "reason": "a test"}] * chance.randint(0, 1),
        withdraw=[withdrawn] * chance.randint(0, 1),
    )


@pytest.mark.slow
@pytest.mark.parametrize("source", [*SHIPPED, *range(4)])
def test_the_searches_agree_with_the_evaluator(source, tmp_path):
    options = generated(source, tmp_path) if isinstance(source, int) else PolicyOptions(policies=[source])
    found = plan(MODEL, 1024, options=options)
    assert found.possible and what_if(found.curve, options=options).report.passed

    report = check(PASSING, options)
    free = [level for level in CURVE.points if what_if(report, Edits(drop_points=[level])).report.passed]
    assert withdrawable(report).withdrawable == free

    broken = what_if(report, Edits(drop_points=[24, 96])).report
    mended = repair(broken)
    assert mended.plans or broken.passed
    for each in mended.plans:
        assert check(each.report.submission, options).errors == each.left_to_do
        assert {error.rule for error in each.left_to_do} <= {error.rule for error in report.errors}


@pytest.mark.slow
@pytest.mark.parametrize("condition", NAMING_THE_MODEL)
def test_a_rule_that_names_a_model_is_searched(condition, tmp_path):
    options = proposal(tmp_path, COUNT.format(least=9, condition=condition))
    found = plan(MODEL, 1024, options=options)
    assert (len(found.curve.points), found.conflicts, found.not_searched) == (9, [], [])
    assert len(plan("kimi-k3", 512, options=options).curve.points) == 7
    best = repair(PASSING, options).plans[0]
    assert [action.action for action in best.actions] == ["run_point"] * 2 and not best.left_to_do


@pytest.mark.slow
def test_a_rule_that_reads_a_file_is_named_and_rules_nothing_out(lint, tmp_path):
    condition = f'point(C, P), field(point_yaml(P), "model_name", "{MODEL}")'
    folder = write_policy(tmp_path / "proposal", COUNT.format(least=9, condition=condition))
    command = ("plan", "--model", MODEL, "--c-max", 1024, "--policy", folder)
    found = json.loads(lint(*command, "--format", "json").stdout)
    assert (found["possible"], found["not_searched"]) == (None, ["mine"])
    said = lint(*command).stdout
    assert "Not searched: mine" in said and "No compliant curve" not in said
    assert "Not searched: mine" in lint("repair", PASSING, "--policy", folder).stdout
    linted = lint("policy", "lint", folder)
    assert linted.exit_code == 0 and "mine reads more than a curve's shape" in linted.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "wanted",
    [
        "point(C, P), level(P, 777)",
        "c_min(C, 30)",
        'point(C, P), region(P, "margin")',
        'curve(C), N = #count { P : point(C, P), region(P, "med_concurrency") }, N >= 12',
    ],
)
def test_an_unusual_curve_is_found_before_the_request_is_called_impossible(wanted, tmp_path):
    rules = f"""{RULE}mine_holds(C) :- {wanted}.
satisfied("mine", C, folder(C)) :- mine_holds(C).
violation("mine", C, bad, folder(C)) :- curve(C), not mine_holds(C).
"""
    options = proposal(tmp_path, rules)
    found = plan(MODEL, 1024, options=options)
    assert found.possible
    assert check(build_curve(tmp_path / "built", found.curve), options).errors == []


@pytest.mark.slow
def test_an_exception_frees_a_point(tmp_path):
    options = proposal(tmp_path, exceptions=[{"rule": "point-count", "model": MODEL, "reason": "a test"}])
    assert 96 in withdrawable(PASSING, options).withdrawable


def debts(options):
    report = what_if(CURVE, options=options).report
    return owed(report, report.submission.curves[0])


def test_what_is_owed_follows_the_policy(tmp_path):
    usual = debts(PolicyOptions())
    assert (usual.accuracy[0].band, usual.accuracy[0].points) == ("ultra_low", [16])
    renamed = set(debts(PolicyOptions(params=["software_disclosure=sbom.md"])).files)
    assert renamed ^ set(usual.files) == {"docs/sbom.md", "docs/software_disclosure.md"}
    gone = ["accuracy-placement", "point-duration", "power-descriptor"]
    fewer = debts(proposal(tmp_path, withdraw=gone))
    assert (fewer.accuracy[0].band, fewer.accuracy[0].points) == ("ultra_low", [16, 24])
    assert fewer.hours == 0 and set(usual.files) - set(fewer.files) == {"system_power.json"}


@pytest.mark.slow
def test_a_new_region_needs_no_place_in_the_order(lint, tmp_path):
    rules = """#program upper.
%! rule upper-coverage per curve: A point in the upper quarter
%! clause §1
%! why For a test.
%! with region_coverage
%! word upper: Upper Concurrency
must_cover("upper-coverage", "upper").
bounds(Curve, "upper", Most * 3 / 4, Most - 1) :- span(Curve, _, Most).
"""
    flags = ("--policy", write_policy(tmp_path / "proposal", rules))
    planned = json.loads(lint("plan", "--model", MODEL, "--c-max", 1024, *flags, "-f", "json").stdout)
    assert planned["possible"] and any(768 <= level < 1024 for level in planned["points"])
    (curve,) = json.loads(lint("check", PASSING, *flags, "-f", "json").stdout)["classification"].values()
    assert list(curve["regions"])[-3:] == ["high_concurrency", "upper", "margin"]
    assert "Upper" in lint("classify", PASSING, *flags).stdout
    lint("report", PASSING, *flags, "-o", tmp_path / "page.html")
    assert "Upper Concurrency" in (tmp_path / "page.html").read_text()
