"""`plan --pilot`: sizes against the real rates of other runs, and written configs against `check`."""

import json
import math
import shutil

import pytest
import yaml
from builder import BASE_CONFIG, COHORT, SEEDS, build, take_apart, throughput
from conftest import PROJECT

RAW = PROJECT / "examples/raw"
SUMMARY = "performance/result_summary.json"
PILOTS = ("--pilot", RAW / "runs/r64", "--pilot", RAW / "runs/r1024", "--cohort", COHORT)


def planned(lint, *flags):
    result = lint("plan", *flags, "-f", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture
def base(tmp_path):
    def write(*replacements):
        text = BASE_CONFIG % SEEDS
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "base.yaml").write_text(text)
        return tmp_path / "base.yaml"

    return write


@pytest.mark.slow
@pytest.mark.parametrize(
    "pilots", [(32, 256, 1024, 8192), (48, 128, 512, 4096), (32, 64, 2048, 8192), (64, 128, 256, 2048)]
)
def test_four_published_points_size_the_other_six(pilots, corpus, lint):
    points = {int(path.name[1:]): path for path in corpus.glob("published/google-*/results/*/*/r*")}
    flags = [word for level in pilots for word in ("--pilot", points[level])]
    plan = planned(lint, *flags, "--points", ",".join(map(str, points)), "--c-min", 32, "--no-window")
    for run in plan["runs"]:
        summary = json.loads((points[run["concurrency"]] / "result_summary.json").read_text())
        needed = summary["qps"] * (600 if run["concurrency"] <= 32 else 1200)
        assert needed <= run["n_samples_to_issue"] <= 2 * math.ceil(needed / 4388) * 4388
        assert run["n_samples_to_issue"] % 4388 == 0
        assert run["beyond_pilots"] == (not min(pilots) <= run["concurrency"] <= max(pilots))


@pytest.mark.slow
def test_an_agentic_plan_counts_whole_runs(corpus, lint):
    plan = planned(lint, "--pilot", corpus / "published/intel-qwen3_6", "--c-min", 8)
    lowest = plan["runs"][0]
    assert (lowest["concurrency"], lowest["num_trajectories_to_issue"]) == (8, 613)
    assert lowest["run_hours"] == pytest.approx(56921 / 3600, rel=0.05)
    assert planned(lint, "--pilot", corpus / "published/intel-qwen3_6")["hours"] < plan["hours"]


@pytest.mark.slow
def test_written_configs_pass_and_keep_comments(lint, base, tmp_path):
    capped = base(("    n_samples", "    max_issue_duration_ms: 700000\n    n_samples"))
    plan = planned(lint, *PILOTS, "--config", capped, "--write", tmp_path / "out", "--have", 64)
    assert lint("check", *sorted((tmp_path / "out").glob("*.yaml"))[:1], "--cohort", COHORT).exit_code == 0
    script = (tmp_path / "out/run.sh").read_text()
    for run in (run for run in plan["runs"] if run["performance"]):
        path = tmp_path / f"out/r{run['concurrency']}.yaml"
        config = yaml.safe_load(path.read_text())
        assert "# Seed set A." in path.read_text() and f" {path.stem} " in script
        assert config["settings"]["load_pattern"]["target_concurrency"] == run["concurrency"]
        assert config["settings"]["steady_state"]["enabled"] and run["passes"] >= 5
        assert len(config["datasets"]) == 1 + run["accuracy"]
        seconds = config["settings"]["runtime"]["n_samples_to_issue"] * 128 / throughput(run["concurrency"])
        assert 600 <= seconds < config["settings"]["runtime"]["max_issue_duration_ms"] / 1000
    assert [run["performance"] for run in plan["runs"] if run["concurrency"] == 64] == [False]


@pytest.mark.slow
def test_the_policy_sizes_the_runs(lint):
    flags = (*PILOTS, "--points", 1024, "--no-window")
    usual, longer = (
        planned(lint, *flags, *more) for more in ((), ("--param", "min_duration_s.single_turn=2400"))
    )
    assert longer["runs"][-1]["passes"] == pytest.approx(2 * usual["runs"][-1]["passes"], abs=1)


@pytest.mark.slow
def test_the_older_client_gets_no_detector_and_accuracy_goes_last(lint, base, tmp_path):
    performance = "- {name: cnn_dailymail, type: performance}\n"
    older = base(
        ("  steady_state: {enabled: false}", "  drain: {performance_timeout_s: 240}"),
        (performance, ""),
        ("settings:", f"{performance}settings:"),
    )
    planned(lint, *PILOTS, "--config", older, "--write", tmp_path / "out")
    config = yaml.safe_load((tmp_path / "out/r1024.yaml").read_text())
    assert (
        "steady_state" not in config["settings"]
        and config["settings"]["drain"]["performance_timeout_s"] > 240
    )
    assert [each["type"] for each in config["datasets"]] == ["performance", "accuracy"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("replacement", "cause"),
    [
        (('"on"', '"off"'), "streaming"),
        (("type: accuracy, ", "type: performance, path: a, "), "no accuracy dataset"),
        (("type: online", "type: [online"), "not valid YAML"),
    ],
)
def test_a_base_that_cannot_count_writes_nothing(replacement, cause, lint, base, tmp_path):
    result = lint("plan", *PILOTS, "--config", base(replacement), "--write", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert cause in result.output and "base.yaml" in result.output


@pytest.mark.slow
def test_bad_pilots_are_named(lint, tmp_path):
    broken = shutil.copytree(RAW / "runs/r64", tmp_path / "broken")
    (broken / "performance/result_summary.json").write_text("{")
    for flags, cause in [
        (("--pilot", tmp_path / "nowhere"), "is not there"),
        (("--pilot", RAW / "base.yaml"), "is a config"),
        (("--pilot", broken), "no readable result_summary.json"),
        ((*PILOTS, "--model", "kimi-k3"), "no pilot for kimi-k3"),
        ((*PILOTS, "--write", tmp_path / "out"), "--config"),
        (("--config", RAW / "base.yaml"), "--pilot"),
        ((), "--model"),
        (("--runs", tmp_path / "nowhere"), "nowhere is not there"),
        (("--runs", RAW / "base.yaml"), "holds no run"),
        (("--runs", PROJECT / "examples/passing"), "use --pilot with --have"),
    ]:
        result = lint("plan", *flags)
        assert result.exit_code == 2 and cause in result.output, flags


@pytest.fixture
def runs(tmp_path):
    return shutil.copytree(RAW / "runs", tmp_path / "runs")


def spoil(run, old, new, name="config.yaml"):
    assert old in (text := (run / name).read_text())
    (run / name).write_text(text.replace(old, new))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "why"),
    [
        (("settings:\n", "settings:\n  client: {max_connections: 4}\n"), "too few connections"),
        (("max_new_tokens: 128", "max_new_tokens: 1024"), "max_new_tokens"),
        (('"n_samples_completed": 93576', '"n_samples_completed": 50000', SUMMARY), "got no answer"),
    ],
)
def test_a_pilot_with_another_pace_is_left_out(change, why, lint, runs):
    spoil(runs / "r64", *change)
    plan = planned(lint, "--pilot", runs / "r64", "--pilot", runs / "r1024")
    assert [pilot["concurrency"] for pilot in plan["pilots"]] == [1024]
    assert why in plan["passed_over"][0]["why"]


@pytest.mark.slow
def test_a_short_run_is_a_pilot_and_is_not_done(lint, runs):
    longer = ("--param", "min_duration_s.single_turn=2400")
    plan = planned(lint, "--pilot", runs / "r1024", "--pilot", runs / "r16", "--have", "16,1024", *longer)
    assert len(plan["pilots"]) == 2 and 1024 in plan["to_run"] and 16 not in plan["to_run"]
    assert [each["path"] for each in plan["not_done"]] == [str(runs / "r1024")]


@pytest.mark.slow
def test_a_failed_point_of_a_submission_is_not_done(lint, example):
    (copy := example()).set("r96/config.yaml", "model_params.streaming", "off")
    plan = planned(lint, "--pilot", copy.root, "--have", "16,24,64,96,128,256,1024")
    assert len(plan["to_run"]) == 1 and len(plan["done"]) == 6


@pytest.mark.slow
def test_only_what_is_owed_is_planned(lint, runs, base, tmp_path):
    plan = planned(lint, "--runs", runs, "--config", base(), "--write", tmp_path / "out", "--cohort", COHORT)
    assert (plan["hours"], plan["to_run"], plan["written"]) == (0, [], [])
    assert plan["accuracy"] == [16, 24, 64, 256, 1024]
    shutil.rmtree(runs / "r96")
    assert len(planned(lint, "--runs", runs)["to_run"]) == 1


@pytest.mark.slow
def test_a_dedicated_offline_run_that_is_done_stays(lint, tmp_path):
    whole = build(tmp_path / "whole", accuracy=(16, 24, 64, 256, 13368), elected=None, dedicated=13368)
    take_apart(whole, tmp_path / "runs", tmp_path / "stated")
    plan = planned(lint, "--runs", tmp_path / "runs")
    assert (plan["offline"], plan["to_run"]) == ("dedicated:13368", [])


@pytest.mark.slow
def test_accuracy_that_is_owed_costs_its_performance_run_too(lint, runs, example):
    shutil.rmtree(runs / "r1024/accuracy")
    (again,) = (run for run in planned(lint, "--runs", runs)["runs"] if run["performance"])
    assert (again["concurrency"], again["again"], again["accuracy"]) == (1024, True, True)
    assert again["hours"] > 1200 / 3600
    ((copy := example()).curve / "r1024/accuracy_results.json").unlink()
    (action,) = json.loads(lint("repair", copy.root, "-f", "json").stdout)["plans"][0]["actions"]
    assert (action["hours"], action["samples"]) == (pytest.approx(again["hours"], abs=0.01), again["count"])
    assert "--mode both" in action["text"]


@pytest.mark.slow
def test_configs_get_the_seeds_of_an_open_set(lint, runs, base, tmp_path):
    reference = "submission_ref: {model: llama3_1-8b, ruleset: mlperf-endpoints-current}\ntype: online"
    flags = ("--runs", runs, "--config", base(("type: online", reference)), "--cohort", "2027-02-C0")
    refused = lint("plan", *flags, "--write", tmp_path / "out")
    assert (refused.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert "closed with 2026-12-C0" in refused.output and "--seed-sets" in refused.output

    sets = [{"id": "A", "cohorts": [COHORT], **SEEDS}]
    sets += [{"id": "B", "cohorts": ["2027-02-C0"], **{name: seed + 1 for name, seed in SEEDS.items()}}]
    (newer := tmp_path / "seedset.yaml").write_text(yaml.safe_dump({"seed_sets": sets}))
    plan = planned(lint, *flags, "--write", tmp_path / "out", "--seed-sets", newer)
    assert (plan["seed_set"], plan["done"], len(plan["to_run"])) == ("B", [], 7)
    config = yaml.safe_load((tmp_path / "out/r1024.yaml").read_text())
    assert config["settings"]["runtime"]["dataloader_random_seed"] == SEEDS["sample_index_rng_seed"] + 1
    assert config["model_params"]["seed"] == SEEDS["model_seed"] + 1
    assert config["submission_ref"]["ruleset"] == "mlperf-endpoints-v1.0-2027-02-C0-B"
