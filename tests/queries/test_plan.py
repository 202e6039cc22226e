"""``plan``: each proposed curve is built as files, and judged."""

import json
import random

import pytest
from builder import MODELS, build_curve

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.queries import plan, what_if


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_planned_curve_passes_as_files(seed, tmp_path):
    chance = random.Random(seed)
    model, c_max = chance.choice(sorted(MODELS)), round(2 ** chance.uniform(6, 16.6))
    have = chance.sample(range(2, min(c_max, 300)), chance.randint(0, 3))
    found = plan(model, c_max, have=have, spare=seed % 3 == 0)
    assert found.proven_best
    assert {*have, c_max} <= {*found.curve.points}
    assert check(build_curve(tmp_path, found.curve)).errors == []


def test_the_plan_is_the_least_and_well_spread():
    found = plan("llama3_1-8b", 1024)
    points = found.curve.points
    assert (len(points), found.curve.offline, len(found.curve.accuracy)) == (7, "elected", 4)
    assert max(high / low for low, high in zip(points, points[1:], strict=False)) < 3
    assert found.hours == round(sum(600 if level <= 32 else 1200 for level in points) / 3600, 2)


def test_points_in_hand_cost_nothing():
    found = plan("kimi-k3", 512, have=[16, 64])
    assert found.hours < found.owed.hours


@pytest.mark.slow
def test_with_a_spare_each_loss_is_borne_or_named():
    found = plan("llama3_1-8b", 1024, spare=True)
    losses = {loss.concurrency: loss for loss in found.cannot_spare}
    assert losses[1024].fallback is None
    for lost in found.curve.points[:-1]:
        accuracy = losses[lost].fallback if lost in losses else found.curve.accuracy
        rest = {"points": [p for p in found.curve.points if p != lost]}
        rest["accuracy"] = [p for p in accuracy if p != lost]
        assert what_if(found.curve.model_copy(update=rest)).report.passed, lost


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "rule"),
    [
        (["--c-max", 33, "--c-min", 32], "med-concurrency-coverage"),
        (["--c-max", 4096, "--count", 33], "point-cap"),
        (["--c-max", 1024, "--c-min", 64], "ultra-low-concurrency-coverage"),
        (["--c-max", 20], "region-computation"),
    ],
)
def test_an_impossible_request_names_the_rules(lint, flags, rule):
    result = lint("plan", "--model", "llama3_1-8b", *flags, "--format", "json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["possible"]) == (1, False)
    assert rule in {conflict["rule"] for conflict in found["conflicts"]}


def test_a_proposal_changes_the_plan():
    options = PolicyOptions(policies=["agentic-offline-required"], params=["min_points=9"])
    curve = plan("kimi-k3", 512, options=options).curve
    assert (len(curve.points), curve.offline) == (9, "elected")


@pytest.mark.slow
def test_a_proposal_s_own_rule_and_helper_go_under_the_choices(tmp_path):
    (tmp_path / "policy.yaml").write_text("parent: 2026-10-C1\nabout: A test.\n")
    rules = """
#program medium_count.
medium_count(Curve, Count) :-
    curve(Curve), Count = #count { Point : point(Curve, Point), region(Point, "med_concurrency") }.

#program five_in_medium.
%! rule five-in-medium per curve: Five points in Medium
%! clause 5.3
%! why The knee lies there.
%! error few: {found} points lie in Medium
%! fix Add some
expect("five-in-medium", Curve, few, folder(Curve), at_least(Count, 5)) :- medium_count(Curve, Count).
"""
    (tmp_path / "rules.lp").write_text(rules)
    found = plan("llama3_1-8b", 1024, options=PolicyOptions(policies=[tmp_path]))
    assert found.conflicts == []
    assert sum(27 <= level <= 117 for level in found.curve.points) == 5


def test_a_search_without_time_gives_its_best_and_says_so(lint):
    result = lint("plan", "--model", "llama3_1-8b", "--c-max", 1024, "--have", "4,8,16", "--time-limit", 0)
    assert "time limit" in result.output
