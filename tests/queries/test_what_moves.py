"""The figures, ranks and wording that `policy impact` and `policy sweep` show."""

import json

import pytest
from policies import values, write_policy

from endpoints_lint.queries.proposals.impact import Peak, rank_changes

FLOOR = """#program floor.
%! rule floor per curve: The system is still usable at C_max
%! clause §5.4
%! why C_max is a claim of support.
%! error slow: a user gets {found} tokens/s, but at least {bound} are needed
%! fix Claim less
expect("floor", Curve, slow, summary(Top), at_least(Slow, @mul(n("0.1"), Fast))) :-
    c_max(Curve, Most), fixed_level(Curve, Top, Most), tps_per_user(Top, Slow),
    lowest_level(Curve, Least), fixed_level(Curve, Bottom, Least), tps_per_user(Bottom, Fast).
"""


def answer(lint, *words):
    return json.loads(lint(*words, "-f", "json").stdout)


def test_figures_are_those_of_what_if_and_ranks_follow_them(lint, example, tmp_path):
    air, liquid = example(to="air"), example(to="liquid")
    liquid.set("system_power.json", "cooling", "liquid")
    liquid.set("*/system_desc.json", "node_types.0.cooling", "liquid")
    folder = write_policy(tmp_path / "p", catalog=values(cooling_overhead={"liquid": 0.6}))
    first, second = answer(lint, "policy", "impact", folder, air.root, liquid.root)["submissions"]
    assert first["figures"] == []
    assert second["figures"] == answer(lint, "what-if", liquid.root, "--policy", folder)["changes"]["figures"]
    power = next(each for each in second["figures"] if each["name"] == "provisioned_power_kw")
    assert power["after"] == pytest.approx(power["before"] * 1.6 / 1.3, abs=0.01)
    ranks = [[(r["figure"], r["before"], r["after"]) for r in each["ranks"]] for each in (first, second)]
    assert ranks == [[("system_tps_per_kw", 2, 1)], [("system_tps_per_kw", 1, 2)]]


def test_only_curves_of_one_model_are_ranked_together_and_equals_share_a_rank():
    stated = [("a/x", 2, 2), ("b/x", 1, 2), ("c/y", 1, 9), ("d/x", 3, None)]
    found = rank_changes([[Peak(curve, "tps", *ends)] for curve, *ends in stated])
    assert [[(each.before, each.after) for each in own] for own in found] == [
        [(2, 1)],
        [(3, 1)],
        [],
        [(1, None)],
    ]


@pytest.mark.slow
def test_the_page_leads_with_who_fails_what_moves_and_the_wording(lint, corpus, tmp_path):
    paths = [next(corpus.glob(f"published/{name}*")) for name in ("intel", "krai-deepseek")]
    folder = write_policy(tmp_path / "p", FLOOR, severity={"warmup-salt": "error"})
    page = lint("policy", "impact", folder, *paths, "-f", "markdown", "--time-limit", 0).output
    headings = [line[3:] for line in page.splitlines() if line.startswith("## ")]
    assert headings[:3] == ["Who fails", "What moves", "The wording, before and after"]
    assert "| floor | There is no such rule. | The system is still usable" in page
    (row,) = (line for line in page.splitlines() if line.startswith("| warmup-salt |"))
    assert ["Warning:" in row.split("|")[2], "Error:" in row.split("|")[3]] == [True, True]
    rows = answer(lint, "policy", "impact", write_policy(tmp_path / "q", FLOOR), *paths)["submissions"]
    assert [each["gets_round"] for each in rows] == [[], ["floor"]]


def test_a_sweep_charts_the_figure_that_classify_gives(lint):
    words = ("policy", "sweep", "cooling_overhead.air", "examples/passing", "--from", 0.3, "--to", 0.7)
    (flip,) = answer(lint, *words, "--figure", "provisioned_power_kw")["flips"]
    assert len(flip["figure_chart"]) == 9 and "system_tps_per_kw" in flip["moved"]
    at, curve, value = flip["figure_chart"][3].values()
    checked = answer(lint, "check", "examples/passing", "--param", f"cooling_overhead.air={at}")
    assert value == checked["classification"][curve]["provisioned_power_kw"]
    refused = lint(*words, "--figure", "power")
    assert refused.exit_code == 2 and "did you mean power_kw" in refused.output
