"""Writes invented submissions. `python tests/builder.py` writes examples/ again."""

import json
import shutil
from pathlib import Path

import yaml

SYSTEM = "acme_8x"
SEEDS = {
    "scheduler_rng_seed": 10487924139932647040,
    "sample_index_rng_seed": 586478644936801402,
    "model_seed": 9315206023656308754,
}
ROUGE = {"rouge1": "38.9", "rouge2": "15.95", "rougeL": "24.55", "rougeLsum": "35.9", "gen_len": "8170000"}
# For each model: the dataset, samples in a pass, mean output tokens, and accuracy scores.
MODELS = {
    "llama3_1-8b": ("cnn_dailymail", 13368, 128, ROUGE | {"gen_num": 13368}),
    "gpt-oss-120b": ("mlperf_gpt_oss_performance", 6396, 1200, {"exact_match": 83.2}),
    "deepseek-r1": ("deepseek_r1_eval", 4388, 3800, {"exact_match": 81.4}),
    "kimi-k3": ("agentic_combined", 20403, 470, (0.6, 0.95)),
    "qwen3_6-35b-a3b": ("agentic_combined", 20403, 385, (0.57, 0.72)),
    "deepseek-v4_1-flash": ("agentic_combined", 20403, 880, (0.54, 0.98)),
}
SAMPLING = {
    "llama3_1-8b": {"temperature": 0.0, "top_p": 1.0, "max_new_tokens": 128},
    "gpt-oss-120b": {"temperature": 1.0, "top_p": 1.0, "max_new_tokens": 10240},
    "deepseek-r1": {"temperature": 0.0, "top_p": 1.0, "max_new_tokens": 20000},
    "kimi-k3": {"temperature": 1.0, "top_p": 1.0, "max_new_tokens": 8192},
    "qwen3_6-35b-a3b": {
        "temperature": 1.0,
        "top_p": 0.95,
        "top_k": 20,
        "repetition_penalty": 1.0,
        "presence_penalty": 1.5,
        "chat_template_kwargs": {"preserve_thinking": True},
        "max_new_tokens": 8192,
    },
    "deepseek-v4_1-flash": {"temperature": 1.0, "top_p": 0.95, "max_new_tokens": 8192},
}
# The examples are for this cohort, for which their seed set is open.
COHORT = "2026-11-C0"
POINTS = (16, 24, 64, 96, 128, 256, 1024)


def is_agentic(model):
    return MODELS[model][0] == "agentic_combined"


def throughput(level):
    return level * 160 / (1 + level / 250)


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".json":
        path.write_text(json.dumps(data, indent=2) + "\n")
    else:
        path.write_text(data if isinstance(data, str) else yaml.safe_dump(data, sort_keys=False))


def build(
    root,
    model="llama3_1-8b",
    points=POINTS,
    accuracy=(16, 24, 64, 256, 1024),
    c_max=1024,
    elected=1024,
    dedicated=None,
    c_min_override=None,
    system=SYSTEM,
):
    """Write a submission whose files are sound; whether its curve is depends on the arguments."""
    root = Path(root)
    write(root / "src/server/README.md", "# Server\n\nStart the server on all 8 GPUs, then run the client.\n")
    write(root / "docs/software_disclosure.md", "# Software\n\nAcme Serve 1.2, driver 1.0, Linux 6.8.\n")
    write(root / "results" / system / "system_power.json", power(system))
    levels = sorted({*points, *([dedicated] if dedicated else [])})
    for level in levels:
        offline = "dedicated" if level == dedicated else "elected" if level == elected else "none"
        pattern = "agentic_inference" if is_agentic(model) else "concurrency"
        pattern = "max_throughput" if offline == "dedicated" else pattern
        folder = root / "results" / system / model / f"r{level}"
        measured = summary(model, level, pattern)
        share = round(throughput(level) / throughput(levels[-1]), 4)
        write(folder / "point.yaml", point(model, level, c_max, offline, pattern, measured))
        write(folder / "config.yaml", config(model, level, pattern))
        write(folder / "result_summary.json", measured)
        write(folder / "system_desc.json", description(system, c_max, share, c_min_override))
        if entries := scores(model, level in accuracy, measured):
            write(folder / "accuracy_results.json", {"accuracy_scores": entries})
    return root


def build_curve(root, spec):
    """Write the submission that a ``CurveSpec`` describes."""
    mode, _, level = spec.offline.partition(":")
    offline = {"elected": None} | ({} if mode == "none" else {mode: int(level or spec.c_max)})
    return build(
        root,
        spec.model,
        spec.points,
        spec.accuracy,
        spec.c_max,
        c_min_override=spec.c_min_override,
        **offline,
    )


def point(model, level, c_max, offline, pattern, measured):
    size = measured["n_samples_issued"] // 7
    window = {"super_pass_start": 1, "super_pass_end": 6, "super_pass_size": size, "n_samples": 6 * size}
    window["duration_s"] = int(measured["duration_ns"] * 0.9e-9)
    return {
        "concurrency": level,
        "region": "submitters_choice",
        "offline": offline,
        "division": "Standardized",
        "max_supported_concurrency": c_max,
        "model_name": model,
        "model_precision": "bfloat16",
        "link_to_model": f"https://example.com/models/{model}",
        "dataset": MODELS[model][0],
        "dataset_name": MODELS[model][0],
        "dataset_type": "Performance",
        "dataset_link": "https://example.com/dataset",
        "shared_src": "src/server",
        "shared_docs": "docs",
        "seed_set": "A",
        "target_cohort": COHORT,
        "runtime_settings": {"load_pattern": pattern, "stream_all_chunks": True, "runtime": SEEDS},
        "warmup": {
            "duration_s": 0,
            "requests_issued": 0,
            "requests_completed": 0,
            "data_source": "none",
            "concurrency": 0,
            "initialization_steps": ["load the weights"],
        },
        "steady_state": {
            "status": "windowable",
            "verdict": "STEADY STATE",
            "window": window,
            "state": {"tpot_p50": "Plateau", "tpot_p90": "Plateau"},
        },
    }


def run_config(level, pattern):
    return {
        "load_pattern": {
            "type": pattern,
            "target_concurrency": None if pattern == "max_throughput" else level,
        },
        "warmup": {"enabled": False, "salt": False},
        "scheduler_random_seed": SEEDS["scheduler_rng_seed"],
        "dataloader_random_seed": SEEDS["sample_index_rng_seed"],
    }


def config(model, level, pattern):
    run = run_config(level, pattern)
    datasets = [{"name": MODELS[model][0], "type": "performance"}]
    if is_agentic(model):
        datasets[0]["accuracy_config"] = {"eval_method": "agentic_inference_inline", "num_repeats": 1}
        datasets[0]["agentic_inference"] = {
            "enable_salt": True,
            "inject_tool_delay": True,
            "stop_issuing_on_first_user_complete": False,
            "num_trajectories_to_issue": 613 * passes(model, level),
        }
        extras = {"num_instances": 200} | ({"swebench_template": "qwen_tools"} if "qwen" in model else {})
        scorer = {"eval_method": "swe_bench_scorer", "num_repeats": 1, "extras": extras}
        datasets.append({"name": "swe_bench", "type": "accuracy", "accuracy_config": scorer})
    return {
        "type": "online",
        "model_params": {"name": model, "seed": SEEDS["model_seed"], "streaming": "on", **SAMPLING[model]},
        "datasets": datasets,
        "settings": {
            "runtime": {key: run[key] for key in ("scheduler_random_seed", "dataloader_random_seed")},
            "load_pattern": run["load_pattern"],
            "warmup": run["warmup"],
        },
    }


def passes(model, level):
    _, size, tokens, _ = MODELS[model]
    seconds = 2800 if is_agentic(model) else 1400
    return max(7, int(seconds * throughput(level) / (size * tokens)) + 1)


def summary(model, level, pattern):
    _, size, tokens, _ = MODELS[model]
    samples = size * passes(model, level)
    duration_ns = int(samples * tokens / throughput(level) * 1e9)
    tpot, ttft = int(level / throughput(level) * 1e9), 20_000_000 + level * 400_000
    data = {
        "n_samples_issued": samples,
        "n_samples_completed": samples,
        "n_samples_failed": 0,
        "duration_ns": duration_ns,
        "state": "complete",
        "complete": True,
        "tps": round(samples * tokens / duration_ns * 1e9, 3),
        "ttft": {"std_dev": ttft // 5, "percentiles": {"50.0": ttft, "90.0": ttft * 3 // 2}},
        "tpot": {"std_dev": tpot // 9, "percentiles": {"50.0": tpot, "90.0": tpot * 11 // 10}},
        "latency": {"total": int(duration_ns * level * 0.99), "max": 2 * duration_ns * level // samples},
        "output_sequence_lengths": {"total": samples * tokens, "avg": tokens},
        "run_config": run_config(level, pattern),
    }
    if is_agentic(model):
        data["output_sequence_lengths_full_run"] = {"output_sequence_lengths": {"avg": tokens}}
    return data


def scores(model, validated, measured):
    dataset, size, _, score = MODELS[model]

    def entry(name, kind, value, samples, seconds):
        counts = {"unit_samples": samples, "num_repeats": 1, "total_samples": samples}
        run = {"duration_s": seconds, "complete": True}
        return {"dataset_name": name, "dataset_type": kind, "score": value, **counts, **run}

    if not is_agentic(model):
        samples = 4395 if model == "gpt-oss-120b" else size
        seconds = round(measured["duration_ns"] * 1e-9 * samples / measured["n_samples_issued"], 3)
        return [entry(dataset, "accuracy", score, samples, seconds)] if validated else []
    inline = entry("performance", "performance", score[0], size, round(measured["duration_ns"] * 1e-9))
    level = measured["run_config"]["load_pattern"].get("target_concurrency") or 0
    return [
        inline,
        *([entry("swe_bench", "accuracy", score[1], 200, 3600 + level / 1000)] if validated else []),
    ]


def description(system, c_max, share, c_min_override):
    node = {
        "system_node_ensemble_id": 0,
        "number_of_nodes": 1,
        "host_processor_model_name": "Acme x86 64-core",
        "host_processors_per_node": 2,
        "host_processor_core_count": 64,
        "host_memory_capacity": "2 TB",
        "host_memory_configuration": "32 x 64 GB",
        "host_network_card_count": "2",
        "accelerator_info": [{"accelerator_model_name": "Acme X1", "accelerators_per_node": 8}],
        "cooling": "air",
        "inference_backend": "Acme Compute 1.0",
        "driver": "Acme 1.0",
        "operating_system": "Linux 6.8",
        "filesystem": "ext4",
    }
    return {
        "submitter_org_names": "Acme",
        "system_name": system,
        "shortened_system_name": "Acme 8x",
        "division": "Standardized",
        "system_availability_status": "Available",
        "availability_url": "https://example.com/order",
        "max_supported_concurrency": c_max,
        **({"c_min_override": c_min_override} if c_min_override else {}),
        "system_size": "8 accelerators",
        "system_node_ensemble_count": 1,
        "system_node_ensemble_total": 1,
        "serving_framework": "Acme Serve 1.2",
        "node_types": [node],
        "tensor_parallel": 2,
        "data_parallel": 4,
        "tps_utilization": share,
    }


def figure(value, unit="w", source="https://example.com/spec"):
    kind = "mlc_default" if source.startswith("D.") else "vendor_spec"
    return {f"value_{unit}": value, "source_type": kind, "source": source}


def power(system):
    components = {
        "cpu": {"model": "Acme x86 64-core", "count_per_node": 2, "tdp_per_unit": figure(350)},
        "accelerator": {"model": "Acme X1", "count_per_node": 8, "tdp_per_unit": figure(1000)},
        "scale_up_network": {"method": "none"},
    }
    ids = {"node_set_id": 0, "system_node_ensemble_id": 0}
    node_set = {**ids, "nodes_provisioned": 1, "power_method": "component_sum", "components": components}
    return {
        "system_desc_id": system,
        "cooling": "air",
        "node_sets": [node_set],
        "scale_out": {"present": False},
    }


BASE_CONFIG = """\
# The config that the pilots ran with. `plan --pilot` sets the load and the count for each point.
type: online
model_params: {name: llama3_1-8b, seed: %(model_seed)s, streaming: "on", temperature: 0.0, top_p: 1.0,
  max_new_tokens: 128}
datasets:
- {name: cnn_dailymail, type: performance}
- {name: cnn_dailymail, type: accuracy, accuracy_config: {eval_method: rouge, extractor: identity_extractor,
    ground_truth: highlights}}
settings:
  runtime:
    # Seed set A.
    scheduler_random_seed: %(scheduler_rng_seed)s
    dataloader_random_seed: %(sample_index_rng_seed)s
    n_samples_to_issue: 93576
  load_pattern: {type: concurrency, target_concurrency: 64}
  steady_state: {enabled: false}
endpoint_config:
  endpoints: ["${ENDPOINT:-http://localhost:8000}"]
"""
RAW_PLACES = {
    "config.yaml": "config.yaml",
    "result_summary.json": "performance/result_summary.json",
    "accuracy_results.json": "accuracy/accuracy_results.json",
}
RECORDED = ("concurrency", "region", "offline", "runtime_settings", "seed_set", "steady_state", "warmup")
DERIVED = (*RECORDED, "shared_src", "shared_docs", "division", "max_supported_concurrency")


def take_apart(submission, runs, stated):
    """Into run folders as the client leaves them, and what only a person can state."""
    for folder in sorted(submission.glob("results/*/*/r*")):
        for name, place in RAW_PLACES.items():
            if (folder / name).exists():
                (runs / folder.name / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / name, runs / folder.name / place)
    for name in ("docs", "src"):
        shutil.copytree(submission / name, stated / name)
    shutil.copyfile(folder.parents[1] / "system_power.json", stated / "system_power.json")
    declared = yaml.safe_load((folder / "point.yaml").read_text())
    declared = {key: value for key, value in declared.items() if key not in DERIVED}
    write(stated / "point.yaml", declared | {"warmup": {"initialization_steps": []}})
    described = json.loads((folder / "system_desc.json").read_text())
    write(stated / "system_desc.json", {key: v for key, v in described.items() if key != "tps_utilization"})


def build_examples(folder):
    build(folder / "passing")
    build(folder / "agentic", "qwen3_6-35b-a3b", accuracy=(16, 24, 64, 256), elected=None)
    # No point lies in Medium Concurrency, 27-117.
    build(folder / "failing", points=(16, 24, 118, 128, 256, 512, 1024), accuracy=(16, 24, 256, 1024))
    take_apart(folder / "passing", folder / "raw/runs", folder / "raw/stated")
    cluster = power("acme_8_nodes")
    cluster["node_sets"][0]["nodes_provisioned"] = 8
    switch = {"model": "Acme S1", "count": 1, "bandwidth_tbps": 51.2, "power_per_switch": figure(1500)}
    nics = {"count_per_node": 8, "bandwidth_per_nic_gbps": 400, "counted": True, "tdp_per_nic": figure(25)}
    fabric = {"cabling": "passive", "required_bandwidth_tbps": 25.6, "nics": nics, "switches": [switch]}
    cluster["scale_out"] = {"present": True, **fabric}
    write(folder / "raw/cluster/system_power.json", cluster)
    (folder / "raw/base.yaml").write_text(BASE_CONFIG % SEEDS)


if __name__ == "__main__":
    examples = Path(__file__).parent.parent / "examples"
    for old in examples.glob("[!_]*/"):
        shutil.rmtree(old)
    build_examples(examples)
