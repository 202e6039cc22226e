import gc
import json
import shutil
from functools import lru_cache
from pathlib import Path

import pytest
import yaml
from hypothesis import settings
from typer.testing import CliRunner

from endpoints_lint.cli.app import build_app
from endpoints_lint.engine.solve import grounding
from endpoints_lint.engine.solve.grounding import Solution
from endpoints_lint.engine.solve.search import TIME_LIMIT_S, Deadline
from endpoints_lint.facts.edits import with_field

PROJECT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As in the command itself: facts and clauses are many objects and little garbage.
gc.set_threshold(200_000)


NO_CORPUS = "the corpus of published submissions is not beside the project"


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips", action="store_true", help="fail a test that skips, unless it lacks the corpus"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips") and NO_CORPUS not in str(report.longrepr):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def quiet_grounder(monkeypatch, request):
    """Any message from the grounder fails the test: it means that a rule was dropped or cannot apply."""
    monkeypatch.delenv("MLPERF_ENDPOINTS_SEED_SETS", raising=False)
    monkeypatch.delenv("MLPERF_ENDPOINTS_APPROVED_DRAFTERS", raising=False)
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE"):
        monkeypatch.delenv(name, raising=False)
    messages = []
    solve = Solution.__init__

    def recording(self, *args, **kwargs):
        solve(self, *args, **kwargs)
        messages.extend(self.messages)

    monkeypatch.setattr(Solution, "__init__", recording)
    yield
    assert not messages or request.node.get_closest_marker("noisy_grounder")


@pytest.fixture(autouse=True, scope="session")
def each_grounding_once():
    """Many tests judge the same example. A grounding with no choices is only read, so they share it."""
    ground = grounding._ground

    @lru_cache(maxsize=24)
    def once(program, facts):
        messages = []
        return ground(program, facts, messages, ()), messages

    def shared(program, facts, messages, search):
        if search:
            return ground(program, facts, messages, search)
        control, said = once(program, tuple(facts))
        messages.extend(said)
        return control

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grounding, "_ground", shared)
        yield


@pytest.fixture(autouse=True)
def patient_searches(monkeypatch):
    """No answer may depend on the machine's speed. A limit below the defaults is meant, and stays."""
    start = Deadline.__init__

    def patient(self, seconds):
        start(self, seconds if seconds < TIME_LIMIT_S else max(seconds, 900))

    monkeypatch.setattr(Deadline, "__init__", patient)


@pytest.fixture
def lint(monkeypatch):
    """Runs the command line from the project's root. A traceback fails the test."""
    monkeypatch.chdir(PROJECT)

    def run(*args):
        words = [str(arg) for arg in args]
        return CliRunner().invoke(build_app(words), words, catch_exceptions=False)

    return run


class Copy:
    """A copy of an example on disk, to edit."""

    def __init__(self, root):
        self.root = root
        self.curve = next(root.glob("results/*/*/r*")).parent
        self.system = self.curve.parent

    def set(self, pattern, key, value):
        """Set a dotted key in the files that a pattern finds, from the curve's folder."""
        paths = [self.system / pattern] if pattern == "system_power.json" else list(self.curve.glob(pattern))
        assert paths
        for path in paths:
            as_json = path.suffix == ".json"
            data = with_field((json.loads if as_json else yaml.safe_load)(path.read_text()), key, value)
            path.write_text(json.dumps(data, indent=2) if as_json else yaml.safe_dump(data, sort_keys=False))


@pytest.fixture
def example(tmp_path):
    def copy(name="passing", to=None):
        return Copy(shutil.copytree(PROJECT / "examples" / name, tmp_path / (to or name)))

    return copy


@pytest.fixture
def corpus():
    folder = PROJECT.parent / "shared" / "corpus"
    if not folder.is_dir():
        pytest.skip(NO_CORPUS)
    return folder
