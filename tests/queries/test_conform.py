"""`policy conform`, with the real checker, and with a stand-in for one that has moved on."""

import json
import shutil
import sys
import venv

import pytest
from policies import values, write_policy

from endpoints_lint.queries.proposals.cases import load_cases, read_cases
from endpoints_lint.queries.proposals.conform import conformance

MOVED_ON = """
import socket
from types import SimpleNamespace as Record

def err(rule, message):
    return Record(rule=rule, message=message)

class SubmissionChecker:
    def __init__(self, path):
        self.path = path

    def run(self):
        print("chatter")
        if self.path.name == "online":
            socket.create_connection(("127.0.0.1", 9), 1)
        odd = any("tuned" in each.read_text() for each in self.path.rglob("point.yaml"))
        return Record(errors=[err("no-tuning", "it is tuned")] * odd, warnings=[])
"""


def conform(lint, *words):
    result = lint("policy", "conform", *words, "-f", "json")
    return result.exit_code, json.loads(result.stdout)


@pytest.fixture
def own_cases_only(monkeypatch):
    monkeypatch.setattr(
        conformance, "load_cases", lambda path: [] if "rules_asp" in path.parts else load_cases(path)
    )


@pytest.fixture
def bare_python(tmp_path):
    venv.create(tmp_path / "env", symlinks=True)
    return tmp_path / "env/bin/python"


@pytest.mark.slow
def test_the_cohort_predicts_the_release_that_it_names(lint, example, tmp_path):
    pytest.importorskip("submission_checker")
    archive = shutil.make_archive(tmp_path / "bundle", "gztar", tmp_path, example().root.name)
    shutil.rmtree((emptied := example(to="emptied").root) / "results")
    assert lint("policy", "conform", emptied / "docs").exit_code == 2
    code, found = conform(lint, archive, emptied)
    assert (code, found["agrees"], found["disagreements"]) == (0, True, [])
    assert found["predicts"].endswith(found["checker_version"])
    assert found["compared"]["submissions"] == 2 and found["compared"]["cases"] > 250


@pytest.mark.slow
@pytest.mark.usefixtures("own_cases_only")
def test_a_difference_is_reduced_to_a_case_that_fails_until_it_is_mended(lint, tmp_path):
    pytest.importorskip("submission_checker")
    edits = {
        "r64/point.yaml:notes": "a",
        "system_desc.json:shortened_system_name": "x" * 18,
        "r96/point.yaml:b": 1,
    }
    seeds = {
        "B": {"published": "2026-12-C1", "scheduler_rng_seed": 1, "sample_index_rng_seed": 2, "model_seed": 3}
    }
    catalog = values(
        max_short_name_length=15, seed_sets=seeds, approved_drafters={"deepseek-ai/DeepSeek-R1": None}
    )
    cases = [{"name": "long", "set": edits, "passed": False}]
    folder = write_policy(tmp_path / "p", None, catalog, cases, withdraw=["point-cap"])
    saved = folder / "cases/upstream.yaml"
    code, found = conform(lint, "--policy", folder, "--save", saved)
    assert code == 1 and found["only_ours"] == ["seed set B (1, 2, 3), for 4 cohorts from 2026-12-C1"]
    assert [each.split(" for ")[0] for each in found["only_official"]] == [
        "point-cap",
        "drafter deepseek-ai/DeepSeek-R1",
    ]
    (only,) = found["disagreements"]
    assert (only["official"], only["ours"]) == ("accept", "reject")
    assert read_cases(saved)[0].spec.set == {"system_desc.json:shortened_system_name": "x" * 18}
    assert lint("policy", "test", folder, "-k", "official").exit_code == 1
    (folder / "catalog.yaml").unlink()
    assert lint("policy", "test", folder, "-k", "official").exit_code == 0


@pytest.mark.usefixtures("own_cases_only")
def test_another_environment_s_checker_is_run_offline(lint, example, bare_python):
    (package := next(bare_python.parent.parent.glob("lib/*/site-packages")) / "submission_checker").mkdir()
    (package / "__init__.py").write_text(MOVED_ON)
    tuned, online = example(to="tuned"), example(to="online")
    tuned.set("r64/point.yaml", "notes", "tuned")
    code, found = conform(lint, tuned.root, online.root, "--python", bare_python)
    assert (code, found["only_official"], "point-count" in found["only_ours"]) == (1, ["no-tuning"], True)
    by_subject = {each["subject"]: each for each in found["disagreements"]}
    assert by_subject[str(tuned.root)]["only_official"] == {"no-tuning": "it is tuned"}
    assert by_subject[str(tuned.root)]["case"]["example"] == str(tuned.root)
    assert "offline" in by_subject[str(online.root)]["crash"]
    assert by_subject["the example failing"]["ours"] == "reject"


def test_with_no_checker_it_says_how_to_install_one(lint, bare_python):
    result = lint("policy", "conform", "--python", bare_python)
    assert result.exit_code == 2
    assert f"{bare_python} -m pip install endpoints-submission-cli==1.5.3.0" in result.output
    result = lint("policy", "conform", "--python", f"{sys.executable}-none")
    assert result.exit_code == 2 and "No such file" in result.output
