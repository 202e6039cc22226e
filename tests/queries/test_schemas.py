"""Each schema takes the files that the product takes, and refuses their slips."""

import json
from functools import cache

import pytest
import yaml
from conftest import PROJECT
from jsonschema import Draft202012Validator

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.facts.edits import with_field
from endpoints_lint.queries.forms.schemas import NAMES, field_of, schema_of

SUBMITTED = {"point": "point.yaml", "system": "system_desc.json", "power": "system_power.json"}
OWN = {
    **{name: f"examples/*/results/**/{file}" for name, file in SUBMITTED.items()},
    "policy": "rules_asp/[2p]*/**/policy.yaml",
    "case": "rules_asp/[2p]*/**/cases/*.yaml",
    "declarations": "tests/rules/declarations-format-1.yaml",
}


@cache
def validator(name):
    return Draft202012Validator(schema_of(name, PolicyOptions()))


def as_an_editor_reads(path):
    data = (json.loads if path.suffix == ".json" else yaml.safe_load)(path.read_text())
    return json.loads(json.dumps(data, default=str))


def complaints(schema, paths):
    assert paths
    errors = ((path, error) for path in paths for error in schema.iter_errors(as_an_editor_reads(path)))
    return [f"{path}: {error.json_path}: {error.message[:200]}" for path, error in errors]


@pytest.mark.parametrize("name", NAMES)
def test_the_command_prints_a_valid_schema(name, lint):
    Draft202012Validator.check_schema(json.loads(lint("schema", name).stdout))


@pytest.mark.parametrize("name", OWN)
def test_the_project_s_files_fit(name):
    assert complaints(validator(name), list(PROJECT.glob(OWN[name]))) == []


@pytest.mark.parametrize("name", SUBMITTED)
def test_the_passing_corpus_fits(name, corpus):
    assert complaints(validator(name), list(corpus.glob(f"*/*/results/**/{SUBMITTED[name]}"))) == []


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("policy", "**/policy.yaml"),
        ("case", "**/cases/*.yaml"),
        ("curve", "**/curve*.yaml"),
        ("declarations", "**/decl*.yaml"),
    ],
)
def test_stored_files_fit(name, pattern, corpus):
    assert complaints(validator(name), list(corpus.parent.glob(f"released/*/stored/{pattern}"))) == []


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("point", "warmup.requests_issued", -1),
        ("system", "node_types.0.driver", 5),
        ("power", "node_sets.0.power_method", "guess"),
        ("policy", "severty", {}),
        ("case", "cases.0.expect", {"point-count": "passes"}),
        ("declarations", "division", "open"),
    ],
)
def test_a_slip_is_refused(name, key, value):
    assert not validator(name).is_valid(
        with_field(as_an_editor_reads(min(PROJECT.glob(OWN[name]))), key, value)
    )


def test_choices_follow_the_policy():
    schema = schema_of("point", PolicyOptions(params=["offline_modes=[none, elected, shared]"]))
    assert field_of(schema, "offline")["examples"] == ["none", "elected", "shared"]


def test_each_template_names_a_schema_that_it_fits(lint, tmp_path):
    lint("assemble", "--init", tmp_path)
    for name, file in SUBMITTED.items():
        assert f"./.schemas/{name}.json" in "".join((tmp_path / file).read_text().splitlines()[:2])
        schema = Draft202012Validator(json.loads((tmp_path / f".schemas/{name}.json").read_text()))
        assert complaints(schema, [tmp_path / file]) == []


def test_an_unknown_name_is_refused(lint):
    result = lint("schema", "pont")
    assert result.exit_code == 2 and "point" in result.output
