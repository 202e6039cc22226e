"""A run's verdict and the client's generations are the policy's, so a proposal can change them."""

import json
import shutil

import pytest
import yaml
from builder import BASE_CONFIG, COHORT, SEEDS
from conftest import PROJECT
from policies import faults_of, values, write_policy

RUNS = PROJECT / "examples/raw/runs"
THIRD = {
    "keys": {"settings": ["timeouts", "limits", "plateau"], "settings.limits": ["minutes", "samples"]},
    "count_key": "settings.limits.samples",
    "caps": {"settings.limits.minutes": 1 / 60},
    "detector": "settings.plateau.wanted",
}


def judged(lint, *args):
    return json.loads(lint("check", *args, "--cohort", COHORT, "-f", "json").stdout)


def verdict_of(lint, *args):
    (answer,) = judged(lint, *args)["answers"]
    return answer["verdict"]


@pytest.fixture
def short_run(tmp_path):
    run = shutil.copytree(RUNS / "r64", tmp_path / "run")
    summary = json.loads((path := run / "performance/result_summary.json").read_text())
    path.write_text(json.dumps(summary | {"duration_ns": summary["duration_ns"] * 99 // 100}))
    return run, "--param", f"min_duration_s.single_turn={2 * summary['duration_ns'] // 10**9}"


@pytest.mark.slow
def test_a_verdict_goes_by_the_selected_findings(lint, short_run):
    assert verdict_of(lint, *short_run) == "again"
    assert verdict_of(lint, *short_run, "--ignore", "run-length") in ("keep", "keep_but")
    assert verdict_of(lint, *short_run, "--select", "client-seeds") == "keep"


@pytest.mark.slow
def test_a_proposal_changes_a_verdict(lint, short_run, tmp_path):
    milder = write_policy(tmp_path / "milder", severity={"run-length": "warning"})
    assert verdict_of(lint, *short_run, "--policy", milder) == "keep_but"
    excused = write_policy(tmp_path / "excused", catalog=values(faults_beside_the_run=["run-length/short"]))
    assert verdict_of(lint, *short_run, "--policy", excused) == "unknown"


def test_a_run_is_not_lost_by_a_flag_alone(lint, tmp_path):
    run = shutil.copytree(RUNS / "r64", tmp_path / "run")
    (config := run / "config.yaml").write_text(config.read_text().replace("llama3_1-8b", "served"))
    (answer,) = judged(lint, run, "--model", "kimi-k3")["answers"]
    assert answer["verdict"] == "unknown" and "--model" in answer["answer"]


@pytest.fixture
def third(tmp_path):
    return write_policy(tmp_path / "third", catalog=values(client_generations={"third": THIRD}))


def config_with(tmp_path, **settings):
    """Write the base config without the newer client's keys, and with these settings."""
    config = yaml.safe_load(BASE_CONFIG % SEEDS)
    del config["settings"]["steady_state"], config["settings"]["runtime"]["n_samples_to_issue"]
    config["settings"] |= settings
    (path := tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
    return path


def problems(report):
    return {(each["rule"], each["key"], each["field"]) for each in (*report["errors"], *report["warnings"])}


@pytest.mark.slow
def test_a_third_generation_is_one_catalog_entry(lint, third, tmp_path):
    assert not faults_of(third)
    sound = config_with(tmp_path, limits={"samples": 93576}, timeouts={}, plateau={"wanted": True})
    assert ("config-keys", "unknown", "settings.limits") in problems(judged(lint, sound))
    usual = problems(judged(lint, PROJECT / "examples/raw/base.yaml"))
    assert problems(judged(lint, sound, "--policy", third)) == usual

    faulty = config_with(tmp_path, limits={"minutes": 5}, drain={})
    assert problems(judged(lint, faulty, "--policy", third)) - usual >= {
        ("config-keys", "generations", "settings.limits.minutes"),
        ("planned-length", "cap", "settings.limits.minutes"),
        ("planned-length", "unsized", "settings.limits.samples"),
    }


@pytest.mark.slow
def test_plan_writes_the_keys_of_a_third_generation(lint, third, tmp_path):
    base, out = config_with(tmp_path, limits={"minutes": 5}), tmp_path / "out"
    pilots = ("--pilot", RUNS / "r64", "--pilot", RUNS / "r1024", "--cohort", COHORT)
    assert lint("plan", *pilots, "--config", base, "--write", out, "--policy", third).exit_code == 0
    settings = yaml.safe_load((out / "r1024.yaml").read_text())["settings"]
    assert settings["limits"]["samples"] % 13368 == 0 and settings["limits"]["minutes"] > 20
    assert settings["plateau"] == {"wanted": True}
    assert "steady_state" not in settings and "n_samples_to_issue" not in settings["runtime"]
