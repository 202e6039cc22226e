"""`check` on what the client reads and writes."""

import json
import shutil
from datetime import date

import pytest
import yaml
from builder import BASE_CONFIG, COHORT, SEEDS, take_apart
from conftest import PROJECT
from event_logs import write_log

from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.solve.grounding import Solution
from endpoints_lint.facts.client.events import read_log
from endpoints_lint.facts.terms import fact
from endpoints_lint.queries.runs import next_cohort

RAW = PROJECT / "examples/raw"
PERFORMANCE = "- {name: cnn_dailymail, type: performance}\n"
SCORED_FIRST = (
    "- {name: a, path: a.jsonl, type: accuracy,\n"
    "  accuracy_config: {eval_method: rouge, extractor: abcd_extractor}}\n"
)
SLIPS = {
    "streaming-enabled": ('"on"', '"off"'),
    "client-seeds": (str(SEEDS["scheduler_rng_seed"]), "42"),
    "reference-sampling": ("temperature: 0.0", "temperature: 0.7"),
    "planned-length": ("93576", "${N:-100}"),
    "config-starts": ("target_concurrency", "target_concurency"),
    "run-as-declared": ("  steady_state:", "  client: {max_connections: 8}\n  steady_state:"),
    "dataset-order": (PERFORMANCE, SCORED_FIRST + PERFORMANCE),
    "served-model": ("llama3_1-8b", "Meta-Llama-3-8B"),
}


def judged(lint, *args):
    result = lint("check", *args, "--cohort", COHORT, "-f", "json")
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
    assert lint("check", path, "--cohort", COHORT).exit_code == 0


def test_only_a_submission_passes_the_gate(lint):
    for path in (RAW / "base.yaml", RAW / "runs/r64"):
        assert "not as a submission" in lint("check", path).output
        assert (lint("check", "--gate", path).exit_code, lint("check-submission", path).exit_code) == (1, 1)


@pytest.mark.parametrize(
    "name", ["google-deepseek-r1", "intel-qwen3_6", "krai-deepseek-v4_1-flash", "llama3_1-8b"]
)
def test_published_configs_can_count(name, corpus, lint):
    configs = list(corpus.glob(f"*/{name}/results/*/*/r*/config.yaml"))
    cohort = yaml.safe_load(configs[0].with_name("point.yaml").read_text())["target_cohort"]
    result = lint("check", *configs, "--model", configs[0].parents[1].name, "--cohort", cohort)
    assert result.exit_code == 0, result.output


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


NAMES = {
    "llama3_1-8b": [
        "meta-llama/Llama-3.1-8B-Instruct",
        "llama31-8b",
        "/hub/models--x--Llama-3.1-8B/snapshots/3b",
    ],
    "deepseek-r1": ["/mnt/llama2-team/DeepSeek-R1-NVFP4-v2", "deepseek-r1-8xb200"],
    "qwen3_6-35b-a3b": ["Qwen/Qwen3.6-35B-A3B-FP8", "qwen36-35b", "qwen3"],
    "deepseek-v4_1-flash": ["deepseek-ai/DeepSeek-V4.1-Flash"],
    "gpt-oss-120b": ["openai/gpt-oss-120b"],
    "kimi-k3": ["nvidia/Kimi-K3-NVFP4"],
    "another": [
        *(
            "Qwen3-235B-A22B",
            "DeepSeek-R1-Distill-Qwen-7B",
            "Meta-Llama-3-8B",
            "Llama-3.1-70B",
            "Llama-3.2-3B",
        ),
        *(
            "Qwen3.5-35B-A3B",
            "DeepSeek-V3",
            "DeepSeek-V4-Flash",
            "gpt-oss-20b",
            "Kimi-K2.5",
            "Mistral-Small-24B",
        ),
    ],
    "any": ["served", "/opt/llama.cpp/model.gguf", "/home/phillip2/ckpt", "/models/model-1"],
}


def test_a_name_tells_a_model_from_its_relatives():
    policy = load_policy()
    solution = Solution(policy, [fact("given_name", name) for names in NAMES.values() for name in names])
    models = set(policy.values.models)
    for model, names in NAMES.items():
        for name in names:
            possible = {each for each in models if (name, each) not in solution.unlike_model}
            assert possible == {"another": set(), "any": models}.get(model, {model}), name


def test_another_model_fails_beside_a_right_reference(lint, tmp_path):
    reference = "submission_ref: {model: llama3_1-8b, ruleset: mlperf-endpoints-current}\n"
    (path := tmp_path / "c.yaml").write_text(
        reference + (BASE_CONFIG % SEEDS).replace("llama3_1-8b", "served")
    )
    assert judged(lint, path)[0] == 0
    path.write_text(path.read_text().replace("served", "Llama-3.1-70B"))
    assert [error["rule"] for error in judged(lint, path)[1]["errors"]] == ["served-model"]


@pytest.mark.parametrize(("day", "code"), [("2026-12-01", 0), ("2026-12-02", 1)])
def test_a_config_is_for_the_next_cohort_that_today_reaches(day, code, lint, monkeypatch):
    """2026-12-C0, the last cohort of set A, is published on 2 December. Its cut-off is the day before."""
    monkeypatch.setattr(next_cohort, "today", lambda policy: date.fromisoformat(day))
    result = lint("check", RAW / "base.yaml")
    assert result.exit_code == code and "2026-12-C0" in result.output
    assert ("--seed-sets" in result.output) == bool(code)
    assert "keep; it can serve cohorts up to 2026-12-C0" in lint("check", RAW / "runs/r64").output


@pytest.mark.parametrize(("seeds", "verdict"), [((71, 72), "unknown"), ((42, 42), "again")])
def test_no_run_is_sent_back_to_a_closed_set(seeds, verdict, lint, tmp_path):
    run = shutil.copytree(RAW / "runs/r64", tmp_path / "run")
    for path in (run / "config.yaml", run / "performance/result_summary.json"):
        for old, new in zip(SEEDS.values(), seeds, strict=False):
            path.write_text(path.read_text().replace(str(old), str(new)))
    result = lint("check", run, "--cohort", "2027-02-C0", "-f", "json")
    report = json.loads(result.stdout)
    assert report["answers"][0]["verdict"] == verdict
    said = " ".join(error["message"] + error["fix"] for error in report["errors"])
    assert "--seed-sets" in said and "set A" not in said


def test_a_run_that_may_be_going_is_never_called_lost(lint, tmp_path):
    (tmp_path / "metrics").mkdir()
    (tmp_path / "metrics/.ready").touch()
    (tmp_path / "config.yaml").write_text((RAW / "runs/r64/config.yaml").read_text().replace("'on'", "'off'"))
    (answer,) = judged(lint, tmp_path)[1]["answers"]
    assert (
        answer["verdict"] == "unknown"
        and "still going" in answer["answer"]
        and "/dev/shm" in answer["answer"]
    )


def test_real_runs_that_were_cut_short_name_their_cause(corpus, lint):
    runs = corpus.parent / "samples/runs"
    report = judged(lint, runs / "drain-timeout")[1]
    assert "Raise settings.drain.performance_timeout_s" in report["errors"][0]["fix"]
    assert report["answers"][0]["run_again_with"] is None
    report = judged(lint, RAW / "runs", runs / "accuracy-only")[1]
    assert report["curves"][0]["concurrencies"][0] == 16
    assert "--mode both" in report["errors"][0]["fix"]


@pytest.mark.slow
def test_published_runs_are_kept_without_a_word(corpus, lint, tmp_path):
    take_apart(corpus / "published/google-deepseek-r1", tmp_path / "runs", tmp_path / "stated")
    report = judged(lint, tmp_path / "runs")[1]
    assert ({answer["verdict"] for answer in report["answers"]}, report["warnings"]) == ({"keep"}, [])


def test_a_lower_override_is_to_be_raised(lint, tmp_path):
    config = (BASE_CONFIG % SEEDS).replace("llama3_1-8b", "gpt-oss-120b")
    override = "type: accuracy, generation_config_override: {max_new_tokens: 16384},"
    (path := tmp_path / "c.yaml").write_text(config.replace("type: accuracy,", override))
    report = judged(lint, path)[1]
    fixes = [each["fix"] for each in report["errors"] + report["warnings"] if "override" in each["field"]]
    assert len(fixes) == 2 and all("32768" in fix and "Remove" not in fix for fix in fixes)
