"""`check` on what the client reads and writes."""

import json
import shutil

import pytest
from builder import BASE_CONFIG, SEEDS
from conftest import PROJECT
from event_logs import write_log

from endpoints_lint.facts.client.events import read_log

RAW = PROJECT / "examples/raw"
PERFORMANCE = "- {name: cnn_dailymail, type: performance}\n"
SLIPS = {
    "streaming-enabled": ('"on"', '"off"'),
    "client-seeds": (str(SEEDS["scheduler_rng_seed"]), "42"),
    "reference-sampling": ("temperature: 0.0", "temperature: 0.7"),
    "planned-length": ("93576", "${N:-100}"),
    "config-starts": ("target_concurrency", "target_concurency"),
    "run-as-declared": ("  steady_state:", "  client: {max_connections: 8}\n  steady_state:"),
    "dataset-order": (PERFORMANCE, "- {name: scores, type: accuracy}\n" + PERFORMANCE),
}


def judged(lint, *args):
    result = lint("check", *args, "-f", "json")
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.parametrize("rule", SLIPS)
def test_a_slip_in_a_config_fails_at_its_line(rule, lint, tmp_path):
    old, new = SLIPS[rule]
    (path := tmp_path / "c.yaml").write_text((BASE_CONFIG % SEEDS).replace(old, new))
    code, report = judged(lint, path)
    (error,) = report["errors"]
    assert (code, error["rule"], error["path"]) == (1, rule, str(path))
    assert path.read_text().splitlines()[error["line"] - 1] not in BASE_CONFIG % SEEDS


def test_a_variable_is_expanded(lint, tmp_path, monkeypatch):
    (path := tmp_path / "c.yaml").write_text((BASE_CONFIG % SEEDS).replace("93576", "${SAMPLES:-100}"))
    monkeypatch.setenv("SAMPLES", "93576")
    assert lint("check", path).exit_code == 0


def test_only_a_submission_passes_the_gate(lint):
    for path in (RAW / "base.yaml", RAW / "runs/r64"):
        assert "not as a submission" in lint("check", path).output
        assert (lint("check", "--gate", path).exit_code, lint("check-submission", path).exit_code) == (1, 1)


@pytest.mark.parametrize("name", ["google-deepseek-r1", "intel-qwen3_6", "krai-deepseek-v4_1-flash"])
def test_published_configs_can_count(name, corpus, lint):
    configs = list(corpus.glob(f"published/{name}/results/*/*/r*/config.yaml"))
    code, report = judged(lint, *configs, "--model", configs[0].parents[1].name)
    assert (code, report["errors"]) == (0, [])


def test_a_short_run_names_the_least_count_that_would_do(lint, tmp_path):
    run = shutil.copytree(RAW / "runs/r64", tmp_path / "run")
    summary = json.loads((path := run / "performance/result_summary.json").read_text())
    path.write_text(json.dumps(summary | {"duration_ns": 500 * 10**9}))
    passes = -(-summary["n_samples_completed"] * 1200 // (500 * 13368))
    result = lint("check", run)
    assert result.exit_code == 1 and f"n_samples_to_issue: {passes * 13368}" in result.output


def test_a_run_in_which_all_failed_cannot_be_kept(lint, tmp_path):
    run = shutil.copytree(RAW / "runs/r64", tmp_path / "run")
    summary = json.loads((path := run / "performance/result_summary.json").read_text())
    path.write_text(json.dumps(summary | {"n_samples_failed": summary["n_samples_issued"]}))
    assert "run-completed" in {error["rule"] for error in judged(lint, run)[1]["errors"]}


def test_real_runs(corpus, lint):
    runs = corpus.parent / "samples/runs"
    assert "stopped early" in lint("check", runs / "interrupted").output
    summary = json.loads((runs / "complete/performance/result_summary.json").read_text())
    figures = read_log(runs / "complete/events.jsonl").figures
    assert [figures[name] for name in ("issued", "completed", "failed", "duration_ns", "ttft_p90_ns")] == [
        *(
            summary[key]
            for key in ("n_samples_issued", "n_samples_completed", "n_samples_failed", "duration_ns")
        ),
        summary["ttft"]["percentiles"]["90.0"],
    ]
    results = judged(lint, runs / "complete")[1]["results"]
    assert [each["status"] for each in results if each["rule"] == "event-log"] == ["pass"]


@pytest.mark.parametrize(("seconds_each", "code"), [(1, 0), (0.1, 1)])
def test_a_growing_log_says_whether_the_run_is_lost(seconds_each, code, lint, tmp_path):
    write_log(log := tmp_path / "events.jsonl", 640, 64, seconds_each, ended=False)
    with log.open("a") as stream:
        stream.write('{"event_type": "sample.iss')
    assert lint("check", RAW / "base.yaml", "--events", log).exit_code == code


def test_a_generated_log_gives_its_own_figures(tmp_path):
    write_log(log := tmp_path / "events.jsonl", 1000, 10, 2)
    figures = read_log(log).figures
    assert [figures[name] for name in ("completed", "most_in_flight", "duration_ns")] == [
        1000,
        10,
        200 * 10**9,
    ]


@pytest.mark.parametrize(
    ("text", "cause"), [("a: [", "not valid YAML"), ("colour: red", "no config"), ("- 1", "fix: Mend")]
)
def test_what_is_no_config_is_named(text, cause, lint, tmp_path):
    (path := tmp_path / "c.yaml").write_text(text)
    result = lint("check", path)
    assert result.exit_code == 1 and cause in result.output and "c.yaml" in result.output
