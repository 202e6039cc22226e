import json
from pathlib import Path

from endpoints_lint.engine.load import load_policy


def test_rules_lists_every_rule(lint):
    listed = json.loads(lint("rules", "--format", "json").output)
    assert {rule["rule"] for rule in listed} == load_policy().rules.keys()
    assert "point-count" in lint("rules").output


def test_a_manual_has_the_clause_threshold_fix_and_a_failing_example(lint):
    text = lint("rule", "point-count", "--param", "min_points=8").output
    for part in ("Rules §5.3", "min_points = 8", "fix: Measure more points", "Failing example", "are needed"):
        assert part in text


def test_a_mistyped_id_gets_the_nearest(lint):
    result = lint("rule", "point-cont")
    assert result.exit_code == 2 and "point-count" in result.output


def test_the_rules_page_is_current(lint):
    """Mend with: endpoints-lint rules --format markdown > docs/rules.md"""
    generated = lint("rules", "--format", "markdown").output
    assert Path("docs/rules.md").read_text(encoding="utf-8") == generated
