"""The pages for rule authors say what the product does."""

import re

import pytest
from conftest import PROJECT

from endpoints_lint.engine.language.functions import FUNCTIONS
from endpoints_lint.engine.language.parts import _RULE_NOTES
from endpoints_lint.queries.proposals.cases import CaseSpec


def page(name):
    return (PROJECT / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```([\w-]+)(.*)\n((?s:.*?))^```", page(name), re.MULTILINE)


def test_the_page_of_predicates_is_current(lint):
    """Mend with: python tests/generate.py"""
    assert page("predicates.md") == lint("policy", "predicates").output


def test_the_reference_names_every_function_note_and_key_of_a_case():
    keys = [info.alias or name for name, info in CaseSpec.model_fields.items()]
    names = [*(f"@{name}" for name in FUNCTIONS), *_RULE_NOTES, *keys]
    assert [name for name in names if not re.search(rf"`{name}\b", page("policies.md"))] == []


@pytest.mark.slow
def test_the_reference_s_files_make_a_working_policy(lint, tmp_path):
    (tmp_path / "cases").mkdir()
    texts = [text for language, _, text in blocks("policies.md") if language == "yaml"]
    for name, text in zip(("policy.yaml", "catalog.yaml", "cases/cases.yaml"), texts, strict=True):
        (tmp_path / name).write_text(text)
    assert lint("policy", "lint", tmp_path, "--strict").exit_code == 0
    assert lint("policy", "test", tmp_path).exit_code == 0
