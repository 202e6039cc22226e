"""`check CONFIG` against what the real client did with the same configs."""

from functools import reduce
from pathlib import Path

import pytest
import yaml
from builder import COHORT

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.judge import check_many
from endpoints_lint.facts.client.config import read_config
from endpoints_lint.facts.edits import REMOVED, with_field
from endpoints_lint.queries.runs.entries import ClientInput
from endpoints_lint.queries.runs.stand_in import Intent, stand_in

RECORDED = yaml.safe_load(Path(__file__).with_name("client_verdicts.yaml").read_text())
OPTIONS = PolicyOptions(cohort=COHORT)


def reports(verdict, folder):
    """Yield each recorded edit with that verdict, and the report on its config."""
    configs = []
    for number, (base, edits) in enumerate(RECORDED[verdict]):
        changes = ((key, REMOVED if value == "UNSET" else value) for key, value in edits.items())
        config = reduce(lambda data, change: with_field(data, *change), changes, RECORDED["bases"][base])
        (path := folder / f"{number}.yaml").write_text(yaml.safe_dump(config))
        configs.append(stand_in(path, [ClientInput.of_config(read_config(path))], OPTIONS, Intent()))
    return zip(RECORDED[verdict], check_many(configs, OPTIONS), strict=True)


@pytest.mark.slow
@pytest.mark.parametrize("verdict", ["refused", "stops"])
def test_what_the_client_does_not_run_cannot_count(verdict, tmp_path):
    assert [case for case, report in reports(verdict, tmp_path) if report.passed] == []


@pytest.mark.slow
def test_what_the_client_runs_fails_only_by_a_clause_of_the_rules(tmp_path):
    for case, report in reports("starts", tmp_path):
        # With audit.only the client starts, and makes no run.
        rules = {error.rule for error in report.errors if error.key != "audit_only"}
        assert rules.isdisjoint({"config-keys", "config-starts", "field-types"}), case
