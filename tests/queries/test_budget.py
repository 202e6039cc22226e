"""`plan` with pilots: the spread, the budget and the alternatives, against brute force and `what-if`."""

import json
import shlex
from itertools import combinations, pairwise

import pytest
from builder import COHORT, build_curve, throughput
from conftest import PROJECT

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.queries import plan
from endpoints_lint.queries.curves.pilots import read_pilots
from endpoints_lint.queries.curves.schedule import Scheduler

PASSING = PROJECT / "examples/passing"
pytestmark = pytest.mark.slow


def planner(path, model):
    scheduler = Scheduler(read_pilots([path], PolicyOptions()), model, PolicyOptions(), (), None, True)

    def planned(c_max=scheduler.c_max, **more):
        found = plan(model, c_max, costs=scheduler.costs, pace=scheduler.sizer.pace, **more)
        assert found.proven_best and scheduler.schedule(found).hours == found.chosen.hours
        return found

    return planned, scheduler


@pytest.mark.parametrize(
    ("name", "model"),
    [("published/google-deepseek-r1", "deepseek-r1"), ("published/intel-qwen3_6", "qwen3_6-35b-a3b")],
)
def test_a_plan_is_spread_and_a_larger_budget_never_gives_less(name, model, corpus, tmp_path):
    planned, _ = planner(corpus / name, model)
    usual = planned()
    least = usual.cheapest.hours
    assert usual.chosen.hours <= 1.1 * least
    assert min(high / low for low, high in pairwise(usual.curve.points)) >= 1.2
    budgets = [round(least * times, 2) for times in (1, 1.02, 1.1, 1.3, 2, 10)]
    plans = [planned(hours=budget) for budget in budgets]
    assert all(each.possible and each.chosen.hours <= each.budget for each in plans)
    shares = [each.chosen.share for each in plans]
    assert shares == sorted(shares) and shares[0] < shares[-1]
    assert check(build_curve(tmp_path, plans[3].curve)).errors == []


def test_no_curve_of_round_numbers_draws_much_more_within_the_budget():
    """The example's true rates are known, and its regions for C_min 16 are 17-26, 27-117 and 118-1024."""
    planned, scheduler = planner(PASSING, "llama3_1-8b")
    found = planned(c_min=16, hours=5)
    inner = (20, 24, 26, 32, 48, 64, 96, 117, 128, 160, 192, 256, 320, 384, 512, 640, 768)
    costs = scheduler.costs([16, *inner, 1024], False)

    def area(levels):
        rates = [0, *map(throughput, levels)]
        return sum((high - low) * high / n for (low, high), n in zip(pairwise(rates), levels, strict=True))

    def hours(levels):
        scored = [16, 1024, *(max(n for n in levels if n <= top) for top in (26, 117))]
        return (sum(costs[n][0] for n in levels) + sum(costs[n][1] for n in scored)) / 3600

    curves = ((16, *some, 1024) for size in range(5, 9) for some in combinations(inner, size))
    valid = (each for each in curves if each[1] <= 26 and any(27 <= n <= 117 for n in each))
    assert area(found.curve.points) >= 0.997 * max(area(each) for each in valid if hours(each) <= 5)


def test_too_small_a_budget_names_the_least_and_writes_nothing(lint, tmp_path):
    write = ("--config", PROJECT / "examples/raw/base.yaml", "--write", tmp_path / "out", "--cohort", COHORT)
    result = lint("plan", "--pilot", PASSING, "--hours", 1, *write, "-f", "json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["possible"], (tmp_path / "out").exists()) == (1, False, False)
    least = data["least_hours"]
    just_below = lint("plan", "--pilot", PASSING, "--hours", round(least - 0.01, 2))
    assert just_below.exit_code == 1 and f"The least is {least:.2f} h" in just_below.stdout
    assert lint("plan", "--pilot", PASSING, "--hours", least).exit_code == 0


def test_the_command_that_a_plan_prints_passes_with_the_same_estimates(lint):
    flags = ("plan", "--pilot", PASSING, "--hours", 5)
    text, data = lint(*flags).stdout, json.loads(lint(*flags, "-f", "json").stdout)
    assert (
        "The extra" in text and data["hours_low"] < data["hours"] <= 5 and data["hours"] < data["hours_high"]
    )
    result = lint(*shlex.split(text.rpartition("Try changes with: endpoints-lint ")[2]), "-f", "json")
    (curve,) = json.loads(result.stdout)["classification"].values()
    assert result.exit_code == 0
    for run in data["runs"]:
        assert run["estimate"] == curve["points"][f"r{run['concurrency']}"]["estimate"]
        rate = run["estimate"]["system_tps"]
        assert rate["low"] < throughput(run["concurrency"]) < rate["high"]


def test_a_spare_survives_a_budget():
    planned, _ = planner(PASSING, "llama3_1-8b")
    found = planned(c_min=16, spare=True, hours=7)
    assert [loss.concurrency for loss in found.cannot_spare if loss.fallback is None] == [1024]


def test_alternatives_stand_side_by_side(lint, tmp_path):
    flags = ("plan", "--pilot", PASSING, "--c-max", "20,256,1024")
    none, low, high = json.loads(lint(*flags, "-f", "json").stdout)["alternatives"]
    assert (none["possible"], none["peak"], low["c_max"]) == (False, None, 256)
    assert low["peak"]["system_tps"]["value"] == pytest.approx(throughput(256), rel=0.01)
    assert high["peak"]["system_tps_per_kw"]["value"] == pytest.approx(throughput(1024) / 13.05, rel=0.01)
    assert lint(*flags, "--report", tmp_path / "page.html").exit_code == 0
    assert "C_max 256, estimated" in (tmp_path / "page.html").read_text()


def test_a_point_that_is_done_shows_its_measurement_and_one_pilot_no_estimate(lint):
    data = json.loads(lint("plan", "--pilot", PASSING, "--have", 64, "-f", "json").stdout)
    (curve,) = data["classification"].values()
    assert curve["points"]["r64"]["system_tps"] == pytest.approx(throughput(64))
    assert "estimate" not in curve["points"]["r64"]
    alone = lint("plan", "--pilot", PROJECT / "examples/raw/runs/r1024")
    assert alone.exit_code == 0 and "No figure is estimated from the one pilot" in alone.stdout


def test_alternatives_name_what_would_break_and_what_was_passed_over(lint, tmp_path):
    (tmp_path / "policy.yaml").write_text("parent: 2026-10-C1\nabout: A test.\n")
    (tmp_path / "rules.lp").write_text("""
#program usable.
%! rule usable per point: A user gets 50 tokens/s
%! clause 5.3
%! why Less is no service.
%! error slow: a user gets {found} tokens/s
%! fix Lower C_max
expect("usable", Point, slow, summary(Point), at_least(Rate, 50)) :- tps_per_user(Point, Rate).
""")
    pilots = ("--pilot", PASSING, "--pilot", PROJECT / "examples/agentic", "--model", "llama3_1-8b")
    text = lint("plan", *pilots, "--c-max", "256,1024", "--policy", tmp_path).stdout
    assert "C_max 1024 would probably break usable" in text and "C_max 256 would" not in text
    assert "is no pilot: it ran qwen3_6-35b-a3b" in text
