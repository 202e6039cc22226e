"""`assemble`, on submissions that were taken apart into raw runs and what a person states."""

import json
import shutil

import pytest
from builder import RAW_PLACES, build
from conftest import PROJECT
from parts import Parts, detected, edit, load, tree

from endpoints_lint.engine import check
from endpoints_lint.engine.language.reader import read_clauses
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.in_effect import ALL_LAYERS, LAYERS
from endpoints_lint.facts.edits import REMOVED


@pytest.fixture
def parts(tmp_path, lint):
    return Parts(PROJECT / "examples/passing", tmp_path, lint)


def passes_officially(folder):
    checker = pytest.importorskip("submission_checker.checker")
    return checker.SubmissionChecker(folder).run().passed


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "published/google-deepseek-r1",
        "published/intel-qwen3_6",
        "published/krai-deepseek-v4_1-flash",
        "derived/llama3_1-8b",
    ],
)
def test_a_published_submission_is_put_together_again(name, corpus, tmp_path, lint):
    parts = Parts(corpus / name, tmp_path, lint)
    assert parts.assemble().exit_code == 0
    for point in parts.points:
        built = parts.out / point.relative_to(corpus / name)
        was, now = load(point / "point.yaml"), load(built / "point.yaml")
        assert [now[key] for key in ("concurrency", "seed_set")] == [was["concurrency"], was["seed_set"]]
        assert now.get("offline", "none") == was.get("offline", "none")
        assert was["region"] in (now["region"], "submitters_choice")
        for key in ("runtime", "load_pattern", "stream_all_chunks"):
            assert now["runtime_settings"][key] == was["runtime_settings"][key]
        share = load(point / "system_desc.json")["tps_utilization"]
        assert load(built / "system_desc.json")["tps_utilization"] == pytest.approx(share)
    assert passes_officially(parts.out)


@pytest.mark.slow
def test_inputs_are_untouched_and_logs_stay_out(parts):
    for name in ("report.txt", "events.jsonl", "metrics/final_snapshot.json", "server_configs/a/b.txt"):
        (parts.runs / "r64" / name).parent.mkdir(parents=True, exist_ok=True)
        (parts.runs / "r64" / name).write_text("{}")
    before = tree(parts.runs) | tree(parts.stated)
    assert parts.assemble().exit_code == 0
    assert tree(parts.runs) | tree(parts.stated) == before
    (point,) = parts.out.glob("results/acme_8x/llama3_1-8b/r64")
    extras = {str(path.relative_to(point)) for path in tree(point)} - {
        *RAW_PLACES,
        "point.yaml",
        "system_desc.json",
    }
    assert extras == {"report.txt", "metrics/final_snapshot.json", "server_configs/a/b.txt"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "offline"), [((), None), (("--policy", "agentic-offline-required"), "elected")]
)
def test_the_policy_says_whether_an_offline_point_is_elected(flags, offline, tmp_path, lint):
    parts = Parts(PROJECT / "examples/agentic", tmp_path, lint)
    parts.assemble(*flags)
    assert parts.built("r1024/point.yaml").get("offline") == offline


@pytest.mark.slow
def test_a_dedicated_offline_run_is_known_by_its_pattern(tmp_path, lint):
    built = build(tmp_path / "whole", accuracy=(16, 24, 64, 256, 13368), elected=None, dedicated=13368)
    parts = Parts(built, tmp_path, lint)
    assert parts.assemble().exit_code == 0
    assert parts.built("r13368/point.yaml")["offline"] == "dedicated"
    assert "offline" not in parts.built("r1024/point.yaml")
    assert passes_officially(parts.out)


@pytest.mark.slow
def test_what_nobody_states_is_listed_and_nothing_is_written(parts):
    edit(parts.stated / "point.yaml", model_precision=REMOVED)
    edit(parts.stated / "system_desc.json", system_name=None, node_types__0__driver=REMOVED)
    edit(parts.runs / "r64/config.yaml", settings__warmup__enabled=True, settings__warmup__salt=True)
    shutil.rmtree(parts.stated / "src")
    result = parts.assemble("-f", "json")
    missing = json.loads(result.stdout)["assembly"]["missing"]
    found = {(each["file"].removeprefix(f"{parts.stated}/"), each["key"]): each["runs"] for each in missing}
    assert {("point.yaml", "model_precision"), ("system_desc.json", "node_types.0.driver")} < set(found)
    assert found["system_desc.json", "system_name"] == found["src", None] == []
    assert found["point.yaml", "warmup.duration_s"] == [str(parts.runs / "r64")]
    assert result.exit_code == 1 and not parts.out.exists()


@pytest.mark.slow
def test_other_seeds_are_not_passed_off_as_a_set(parts):
    edit(parts.runs / "r64/config.yaml", settings__runtime__scheduler_random_seed=42)
    result = parts.assemble()
    assert result.exit_code == 1 and f"seed_set, for {parts.runs / 'r64'}" in result.output
    assert "no published seed set" in result.output


@pytest.mark.slow
def test_a_run_overrides_the_shared_files_and_they_do_not_override_a_run(parts):
    edit(
        parts.stated / "point.yaml",
        concurrency=5,
        offline="elected",
        runtime_settings__load_pattern="poisson",
    )
    edit(parts.runs / "r64/point.yaml", region="submitters_choice", warmup__logs_retained=True)
    edit(parts.runs / "r64/system_desc.json", tensor_parallel=8, data_parallel=1, tps_utilization=0.99)
    result = parts.assemble()
    assert result.exit_code == 0 and "system_desc.json overrides " in result.output
    point, system = parts.built("r64/point.yaml"), parts.built("r64/system_desc.json")
    assert (point["region"], point["warmup"]["initialization_steps"]) == ("submitters_choice", [])
    assert (system["tensor_parallel"], parts.built("r96/system_desc.json")["tensor_parallel"]) == (8, 2)
    assert system["tps_utilization"] == pytest.approx(0.2535, abs=1e-4)


@pytest.mark.slow
def test_a_warmup_outside_the_client_is_kept(parts):
    done = {
        "duration_s": 30,
        "requests_issued": 9,
        "requests_completed": 9,
        "concurrency": 3,
        "data_source": "x",
    }
    edit(parts.stated / "point.yaml", warmup=done)
    assert parts.assemble().exit_code == 0
    assert parts.built("r64/point.yaml")["warmup"] == done


def warm_up(parts, completions):
    """Six requests, two at a time and a second each, of which the log shows so many as completed."""
    edit(parts.runs / "r64/config.yaml", settings__warmup__enabled=True, settings__warmup__salt=True)
    summary = parts.runs / "r64/performance/result_summary.json"
    edit(summary, run_config__warmup__enabled=True, run_config__warmup__salt=True)
    edit(parts.stated / "point.yaml", warmup__logs_retained=True)
    events = [("sample.issued", n // 2, f"warm{n}") for n in range(6)]
    events += [("sample.complete", n // 2 + 1, f"warm{n}") for n in range(completions)]
    events += [("session.start_performance_tracking", 3.5, ""), ("sample.issued", 4, "tracked")]
    events += [("sample.complete", 5, "tracked")]
    lines = (
        json.dumps({"event_type": kind, "timestamp_ns": int((100 + second) * 1e9), "sample_uuid": name})
        for kind, second, name in events
    )
    (parts.runs / "r64/events.jsonl").write_text("\n".join(lines) + "\n")


@pytest.mark.slow
@pytest.mark.parametrize(("completions", "concurrency"), [(6, 2), (1, 64)], ids=["drained", "undrained"])
def test_the_clients_warmup_comes_from_the_event_log(parts, completions, concurrency):
    warm_up(parts, completions)
    result = parts.assemble()
    built = parts.built("r64/point.yaml")["warmup"]
    assert (built["duration_s"], built["requests_issued"]) == (3.5, 6)
    assert (built["requests_completed"], built["concurrency"]) == (completions, concurrency)
    assert ("the log lacks warmup completions" in result.output) == (completions < 6)
    assert result.exit_code == 0 and passes_officially(parts.out)


@pytest.mark.slow
def test_a_person_may_state_what_the_log_of_a_warmup_lacks(parts):
    warm_up(parts, 1)
    edit(parts.runs / "r64/point.yaml", warmup__requests_completed=5, warmup__concurrency=2)
    assert parts.assemble().exit_code == 0
    built = parts.built("r64/point.yaml")["warmup"]
    assert (built["requests_issued"], built["requests_completed"], built["concurrency"]) == (6, 5, 2)


@pytest.mark.slow
def test_two_runs_at_one_concurrency_need_a_choice(parts):
    shutil.copytree(parts.runs / "r64", parts.runs / "again")
    result = parts.assemble()
    assert result.exit_code == 2 and not parts.out.exists()
    assert all(text in result.output for text in ("share concurrency 64", "runs/again: 93,576", "runs/r64"))
    assert parts.assemble("--leave-out", parts.runs / "again").exit_code == 0


@pytest.mark.slow
def test_an_accuracy_run_joins_its_point_and_its_inline_score(tmp_path, lint):
    parts = Parts(PROJECT / "examples/agentic", tmp_path, lint)
    shutil.copytree(parts.runs / "r64", parts.runs / "acc", ignore=shutil.ignore_patterns("performance"))
    scores = "accuracy/accuracy_results.json"
    edit(parts.runs / "acc" / scores, accuracy_scores__0=REMOVED, responses=["x" * 999] * 50)
    edit(parts.runs / "r64" / scores, accuracy_scores__1=REMOVED)
    assert parts.assemble().exit_code == 0
    built = parts.built("r64/accuracy_results.json")
    assert [entry["dataset_name"] for entry in built["accuracy_scores"]] == ["swe_bench", "performance"]
    assert len(built["responses"]) == 10


@pytest.mark.slow
def test_the_detector_s_block_is_put_into_the_words_of_the_rules(parts):
    cases = {
        16: (detected(700), "windowable", "STEADY STATE"),
        24: (detected(found=False), "insufficient_duration", "not found"),
        64: (detected(700), "insufficient_duration", "STEADY STATE"),
        96: (detected(passes=3), "insufficient_passes", "STEADY STATE"),
        128: (detected(trend="up"), None, "drifting_up"),
        256: (detected(trend="up", anomaly={"detected": True}), "windowable", "anomaly"),
        1024: (detected(found=False, window=None), "insufficient_passes", "not found"),
    }
    for level, (block, _, _) in cases.items():
        edit(parts.runs / f"r{level}/performance/result_summary.json", steady_state=block)
    assert parts.assemble().exit_code == 0
    blocks = {level: parts.built(f"r{level}/point.yaml")["steady_state"] for level in cases}
    assert {at: (b.get("status"), b["verdict"]) for at, b in blocks.items()} == {
        a: c[1:] for a, c in cases.items()
    }
    window = {
        "super_pass_start": 1,
        "super_pass_end": 6,
        "super_pass_size": 13368,
        "n_samples": 7,
        "duration_s": 700,
    }
    assert blocks[16]["window"] == window
    assert blocks[128]["state"] == {"tpot_p50": "Plateau", "tpot_p90": "Drifting Up"}
    assert passes_officially(parts.out)


BAD_INPUT = {
    "exists already": lambda p: (p.out / "old").mkdir(parents=True),
    "is not a folder": lambda p: shutil.rmtree(p.stated),
    "is not there": lambda p: shutil.rmtree(p.runs),
    "point.yaml:1": lambda p: (p.stated / "point.yaml").write_text("a: b: c"),
    "config.yaml cannot be read": lambda p: (p.runs / "r64/config.yaml").unlink(),
    "result_summary.json cannot be read": lambda p: (
        p.runs / "r64" / RAW_PLACES["result_summary.json"]
    ).write_text("{"),
    "has not finished": lambda p: (p.runs / "r96/performance").replace(p.runs / "r96/events.jsonl"),
    "cannot be the name of a folder": lambda p: edit(p.stated / "system_desc.json", system_name="../up"),
    "is a link that leads out": lambda p: (p.stated / "docs/link").symlink_to(p.runs),
}


@pytest.mark.parametrize("cause", BAD_INPUT)
def test_bad_input_is_named(cause, parts):
    BAD_INPUT[cause](parts)
    result = parts.assemble()
    assert result.exit_code == 2 and cause in result.output
    assert not (parts.out / "results").exists()


@pytest.mark.slow
def test_the_templates_pass_once_they_are_filled_in(parts, lint, tmp_path):
    def filled(template, answers):
        if isinstance(template, list):
            return [filled(template[0], answer) for answer in answers]
        if isinstance(template, dict):
            return {k: filled(value, answers[k]) if k in answers else value for k, value in template.items()}
        return answers

    parts.stated = tmp_path / "new"
    assert lint("assemble", "--init", parts.stated).exit_code == 0
    assert lint("assemble", "--init", parts.stated).exit_code == 2
    assert parts.assemble().exit_code == 1
    point = parts.points[0]
    for path in (point / "point.yaml", point / "system_desc.json", point.parents[1] / "system_power.json"):
        edit(parts.stated / path.name, **filled(load(parts.stated / path.name), load(path)))
    assert parts.assemble().exit_code == 0
    assert b'"//' not in b"".join(tree(parts.out).values())
    assert "documents-present" in {warning.rule for warning in check(parts.out).warnings}
    assert passes_officially(parts.out)


def test_the_layer_redefines_nothing_that_judges():
    heads = {layer: set() for layer in ALL_LAYERS}
    for part in load_policy().parts.values():
        heads[part.layer] |= {(clause.head.name, len(clause.head.args)) for clause in read_clauses(part)}
    assert heads["assemble"] and not heads["assemble"] & set().union(*map(heads.get, LAYERS))
