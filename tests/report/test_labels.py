"""The policy words each key of a classification."""

import re

from conftest import PROJECT


def test_classify_gives_each_figure_its_label_and_unit(lint):
    text = lint("classify", "examples/passing").stdout
    assert re.search(r"Provisioned power \(kW\) +13.05\n", text)
    assert re.search(r"Throughput .*\n.* \(tokens/s\) ", text)


def test_a_proposals_key_takes_its_own_label_or_else_its_spelling(lint, tmp_path):
    (tmp_path / "policy.yaml").write_text("format: 1\nparent: 2026-10-C1\nabout: Shows more.\n")
    (tmp_path / "more.lp").write_text(
        "#program more_keys.\n"
        'shown_key(curve, 200, "top_level"; curve, 210, "bottom_level").\n'
        'shown(Curve, "top_level", Level) :- c_max(Curve, Level).\n'
        'shown(Curve, "bottom_level", Level) :- c_min(Curve, Level).\n'
        'shown_label("top_level", "Heaviest load", "users").\n'
    )
    result = lint("classify", PROJECT / "examples/passing", "--policy", tmp_path)
    assert re.search(r"Heaviest load \(users\) +1024\n +Bottom level +16\n", result.stdout), result.output
