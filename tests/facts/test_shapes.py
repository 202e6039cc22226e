"""The exported table says what the pydantic models say."""

import json
import subprocess
import sys

import pytest
from conftest import PROJECT
from hypothesis import given
from hypothesis import strategies as st

from endpoints_lint.facts.models.export import table_text
from endpoints_lint.facts.shapes import TABLE, Shape

ENTRIES = [entry for model in json.loads(TABLE.read_text()).values() for entry in model["fields"].values()]
SCALARS = {json.dumps(entry["scalar"]): Shape(entry) for entry in ENTRIES if "scalar" in entry}


def test_the_table_is_up_to_date():
    assert TABLE.read_text() == table_text(), "run python -m endpoints_lint.facts.models.export"


@pytest.mark.slow
@given(st.one_of(st.booleans(), st.integers(-(2**53), 2**53), st.floats(), st.text(), st.just("none")))
def test_the_short_cut_accepts_only_what_pydantic_leaves_as_it_is(value):
    for shape in SCALARS.values():
        if shape.is_plain(value):
            read = shape.validate(value)
            assert read == value or (read != read and value != value)


def test_a_well_formed_submission_loads_nothing_that_it_does_not_need():
    script = (
        "import sys; from endpoints_lint.facts import read_submission, submission_facts;"
        "submission_facts(read_submission('examples/passing'));"
        "print(*{'pydantic', 'pydantic_core', 'tarfile', 'hashlib'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=PROJECT, capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()) == (0, [])
