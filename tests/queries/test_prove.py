"""`policy prove`, against `plan` and against brute force."""

import json
import shlex

import pytest

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.queries.proposals.prove.proving import prove


@pytest.fixture
def proposal(tmp_path):
    def write(catalog):
        (folder := tmp_path / "p").mkdir()
        (folder / "policy.yaml").write_text("parent: 2026-10-C1\n")
        (folder / "catalog.yaml").write_text(catalog)
        return folder

    return write


def has_a_curve(c_min, c_max, points):
    """By the Rules' own formulas: no region is empty, and the points fit, the margin included."""
    third = (c_max - c_min) ** (1 / 3)
    ends = [c_min, round(c_min + third), round(c_min + third**2), c_max]
    room = -(-c_max * 11 // 10) - c_min + 1
    return c_max > 32 and ends == sorted(set(ends)) and room >= points


def requests_in(blocks, model):
    return {
        (c_min, c_max)
        for block, _ in blocks
        if model in block.models
        for c_min in range(block.c_min[0], block.c_min[1] + 1)
        for c_max in range(max(block.c_max[0], c_min + 1), block.c_max[1] + 1)
    }


@pytest.mark.slow
def test_it_agrees_with_brute_force_up_to_200(proposal):
    every = {(c_min, c_max) for c_min in range(1, 33) for c_max in range(c_min + 1, 201)}
    possible = {request for request in every if has_a_curve(*request, 7)}
    alone = prove("2026-10-C1", PolicyOptions(), 200, time_limit=900)
    assert requests_in(alone.without_curve, "kimi-k3") == every - possible
    nine = prove(str(proposal("min_points: {value: 9}")), PolicyOptions(), 200, time_limit=900)
    lost = {request for request in possible if not has_a_curve(*request, 9)}
    assert nine.holds is False and requests_in(nine.without_curve, "kimi-k3") == lost


@pytest.mark.slow
@pytest.mark.parametrize("catalog", ["min_points: {value: 9}", "max_points: {value: 5}"])
def test_plan_confirms_the_counterexamples(catalog, proposal, lint):
    result = lint("policy", "prove", proposal(catalog), "--c-max", 60, "-f", "json")
    proof = json.loads(result.stdout)
    assert (result.exit_code, proof["holds"]) == (1, False)
    for example in proof["counterexamples"][::7][:4]:
        codes = [lint(*shlex.split(example[key])[1:]).exit_code for key in ("parent_command", "command")]
        assert codes == [0, 1]


@pytest.mark.slow
def test_a_harmless_change_holds_and_an_idle_rule_is_named(proposal, lint):
    folder = proposal("max_points: {value: 40}")
    (folder / "rules.lp").write_text(
        "#program three.\n%! rule three per curve: Three points\n%! clause §5.3\n%! error few: too few\n"
        'expect("three", C, few, folder(C), at_least(N, 3)) :- point_count(C, N).\n'
    )
    result = lint("policy", "prove", folder, "--c-max", 60, "-f", "json")
    proof = json.loads(result.stdout)
    assert (result.exit_code, proof["holds"]) == (0, True)
    assert "point-count" in proof["implied_by"]["three"]


@pytest.mark.slow
def test_with_no_time_nothing_is_claimed(lint):
    result = lint("policy", "prove", "agentic-offline-required", "--time-limit", 0, "--c-max", 60)
    assert result.exit_code == 1 and result.output.splitlines()[-1].startswith("NOT DECIDED")
