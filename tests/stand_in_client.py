"""Takes the client's two commands, and leaves invented runs. $FAULT, such as `64:short`, spoils one."""

import os
import sys
from pathlib import Path

import builder
import yaml

command, given = sys.argv[1], dict(zip(sys.argv, sys.argv[1:], strict=False))
config = yaml.safe_load(Path(given["-c"]).read_text())
level, model = config["settings"]["load_pattern"]["target_concurrency"], config["model_params"]["name"]
fault = os.environ.get("FAULT", "").removeprefix(f"{level}:")
with Path("calls").open("a") as calls:
    calls.write(f"{command} {level}\n")
if command == "validate-yaml":
    sys.exit(fault == "refused")

folder = Path(given["--report-dir"])
folder.mkdir(parents=True, exist_ok=True)
assert not any(folder.iterdir()), "the script would write over a run"
builder.write(folder / "metrics/.ready", "")
builder.write(folder / "config.yaml", config)
if fault == "crashed":
    sys.exit(1)
summary = builder.summary(model, level, "concurrency")
count = config["settings"]["runtime"]["n_samples_to_issue"] // (2 if fault == "stopped" else 1)
rate = summary["tps"] * (3 if fault == "short" else 1)
summary |= {"n_samples_issued": count, "n_samples_completed": count, "tps": rate}
summary |= {"duration_ns": int(count * 128 / rate * 1e9), "output_sequence_lengths": {"total": count * 128}}
builder.write(folder / "performance/result_summary.json", summary)
if given["--mode"] == "both" and fault != "stopped":
    builder.write(
        folder / "accuracy/accuracy_results.json", {"accuracy_scores": builder.scores(model, True, summary)}
    )
