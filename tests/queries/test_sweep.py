"""``policy sweep``, against ``check`` at each value."""

import json
import math

import pytest
from policies import write_policy

from endpoints_lint.engine import PolicyOptions, check

# Passes only at multiples of the entry, so the verdict goes back and forth.
MULTIPLE = """#program multiple.
%! rule multiple per curve: C_max is a multiple
%! clause §1
%! why For a test.
%! error odd: {found} is no multiple of {bound}
%! fix Move it
expect("multiple", Curve, odd, folder(Curve), multiple_of(Most, Unit)) :-
    c_max(Curve, Most), catalog("unit", Unit).
"""


def sweep(lint, key, start, end, *more):
    result = lint("policy", "sweep", key, *more, "--from", start, "--to", end, "-f", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def passes(path, key, value, *policies):
    return check(path, PolicyOptions(policies=policies, params=[f"{key}={value!r}"])).passed


@pytest.mark.slow
def test_flips_come_in_the_order_of_the_paths(lint):
    found = sweep(lint, "min_points", 5, 12, "examples/passing", "examples/failing")
    assert [(flip["path"], flip["value"], flip["rule"]) for flip in found["flips"]] == [
        ("examples/passing", 8, "point-count"),
        ("examples/failing", None, None),
    ]
    assert [action["action"] for action in found["flips"][0]["plan"]] == ["run_point"]
    assert found["flips"][0]["hours"] > 0
    assert found["chart"] == [{"from": 5, "passing": 1}, {"from": 8, "passing": 0}]


@pytest.mark.slow
def test_downwards_the_rule_nearest_to_the_entry_is_named(lint):
    (flip,) = sweep(lint, "ultra_low_max", 40, 1, "examples/passing")["flips"]
    assert (flip["value"], flip["rule"]) == (15, "ultra-low-concurrency-coverage")


@pytest.mark.slow
def test_a_fraction_is_exact_to_the_last_digit(lint):
    (flip,) = sweep(lint, "accuracy_share", 0.9, 1.1, "examples/passing")["flips"]
    assert not passes("examples/passing", "accuracy_share", flip["value"])
    assert passes("examples/passing", "accuracy_share", math.nextafter(flip["value"], 0))


@pytest.mark.slow
def test_a_verdict_that_goes_back_and_forth_is_followed(lint, tmp_path):
    catalog = {"unit": {"about": "A unit.", "clause": "§1", "value": 8}}
    folder = write_policy(tmp_path / "multiple", MULTIPLE, catalog)
    (flip,) = sweep(lint, "unit", 5, 600, "examples/passing", "--policy", folder)["flips"]
    divides = [1024 % unit == 0 for unit in range(5, 601)]
    assert flip["changes"] == [unit for unit in range(6, 601) if divides[unit - 5] != divides[unit - 6]]
    assert (flip["passed_at_start"], flip["value"], flip["rule"]) == (False, 8, "multiple")


@pytest.mark.slow
def test_an_entry_that_only_warns_flips_nothing(lint):
    output = lint(
        "policy", "sweep", "min_duration_s.single_turn", "examples/passing", "--from", 1, "--to", 9999
    )
    assert "pass throughout" in output.output
    assert passes("examples/passing", "min_duration_s.single_turn", 9999)


@pytest.mark.parametrize(
    ("key", "start", "end", "message"),
    [
        ("min_point", 1, 2, "min_points"),
        ("min_duration_s", 1, 2, "min_duration_s.low_concurrency"),
        ("min_points", "seven", 9, "--from seven"),
        ("min_points", 7, ".inf", "--to .inf"),
        ("min_points", 7, 7, "must differ"),
        ("min_points", 7, 8.5, "whole number"),
    ],
)
def test_a_bad_call_names_its_cause(lint, key, start, end, message):
    result = lint("policy", "sweep", key, "examples/passing", "--from", start, "--to", end)
    assert (result.exit_code, message in result.output) == (2, True), result.output
