"""Each search stops at its default time limit and says so. The clock is the test's, so no speed counts."""

import json
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from endpoints_lint.engine.solve import search

PLAN = "plan --pilot examples/raw/runs/r64 --pilot examples/raw/runs/r1024 --cohort 2026-10-C1"
SEARCHES = [
    (PLAN, 20, "proven_best"),
    ("repair examples/failing", 20, "proven_best"),
    ("policy diff 2026-10-C1 agentic-offline-required", 60, "complete"),
    ("policy prove agentic-offline-required --c-max 100", 55, "complete"),
    ("policy sweep min_points examples/passing --from 3 --to 12", 60, "complete"),
]


@pytest.fixture
def patient_searches():
    """These tests keep the limits that all others lift."""


@pytest.mark.slow
@pytest.mark.parametrize("late", [False, True], ids=["in time", "late"])
@pytest.mark.parametrize(("call", "limit", "key"), SEARCHES, ids=["plan", "repair", "diff", "prove", "sweep"])
def test_a_search_ends_at_its_default_limit(lint, monkeypatch, call, limit, key, late):
    readings = chain([0], repeat(limit + 1 if late else limit - 1))
    monkeypatch.setattr(search, "time", SimpleNamespace(monotonic=readings.__next__))
    answer = json.loads(lint(*call.split(), "--format", "json").stdout)
    assert answer[key] is not late
