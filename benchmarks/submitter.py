"""A submitter who does exactly what `repair --format json` says, to the files on disk.

New runs are simulated by copies of the nearest run of the sound original. Such a run has each fault of the
set-up again, unless the advice has named its setting. Lost files come back as the client wrote them.
"""

import json
import math
import re
import shutil
from pathlib import Path

import yaml

POINT, SUMMARY, SCORES = "point.yaml", "result_summary.json", "accuracy_results.json"
CONFIG, DESCRIPTION = "config.yaml", "system_desc.json"
C_MAX, PER_POINT, ABSENT = "max_supported_concurrency", {"tps_utilization"}, object()
RUNS = ("run_point", "rerun_point", "run_offline")


def load(path):
    raw = path.read_bytes()
    return json.loads(raw) if path.suffix == ".json" else yaml.load(raw, yaml.CSafeLoader)


def save(path, data):
    path.write_text(json.dumps(data) if path.suffix == ".json" else yaml.safe_dump(data, sort_keys=False))


def put(path, key, value, null=False):
    """None takes the key out, unless it is to be ``null``."""
    block = data = load(path)
    *steps, last = (int(step) if step.isdigit() else step for step in key.split("."))
    for step in steps:
        if isinstance(block, dict) and not isinstance(block.get(step), dict | list):
            block[step] = {}
        block = block[step]
    if value is not None or null:
        block[last] = value
    elif isinstance(block, list) or last in block:
        del block[last]
    save(path, data)


def is_inline(entry):
    return entry.get("dataset_type") == "performance"


def swap(one, other):
    texts = one.read_bytes(), other.read_bytes()
    one.write_bytes(texts[1])
    other.write_bytes(texts[0])


def setting(*edits):
    """Each edit is a file, a key and a value, or a function of the file's data that gives the value."""

    def make(point):
        for name, key, value in edits:
            put(point / name, key, value(load(point / name)) if callable(value) else value)

    return make


def cut_off(point):
    put(point / CONFIG, "model_params.max_new_tokens", 64)
    for index, entry in enumerate(
        load(point / SCORES)["accuracy_scores"] if (point / SCORES).exists() else ()
    ):
        score = entry["score"]
        halved = (
            {k: float(v) / 2 for k, v in score.items() if k != "gen_num"} if isinstance(score, dict) else None
        )
        put(point / SCORES, f"accuracy_scores.{index}.score", score | halved if halved else score / 2)


RAN_SEED = (
    (CONFIG, "settings.runtime.scheduler_random_seed", 7),
    (SUMMARY, "run_config.scheduler_random_seed", 7),
)
DRAIN = "settings.timeouts.performance_drain_timeout_s"
# For each fault of a run: a pattern for the setting that the advice must name, and how to make it.
RUN_FAULTS = {
    "wrong seed": (
        "scheduler_random_seed",
        setting(*RAN_SEED, (POINT, "runtime_settings.runtime.scheduler_rng_seed", 7)),
    ),
    "undeclared seed": ("scheduler_random_seed", setting(*RAN_SEED)),
    "late cohort": ("", setting((POINT, "target_cohort", "2027-01-C0"))),
    "drain timeout": (
        DRAIN,
        setting(
            (CONFIG, DRAIN, 20), (SUMMARY, "n_samples_completed", lambda run: run["n_samples_issued"] - 90)
        ),
    ),
    "failed requests": ("server's log", setting((SUMMARY, "n_samples_failed", 500))),
    "interrupted": ("", setting((SUMMARY, "complete", False), (SUMMARY, "state", "interrupted"))),
    "other model": ("own model", setting((CONFIG, "model_params.name", "mistralai/Mistral-7B-v0.3"))),
    "other dataset": ("config's datasets", setting((CONFIG, "datasets.0.name", "open_orca"))),
    "no streaming": ("model_params.streaming", setting((CONFIG, "model_params.streaming", "off"))),
    "few connections": ("max_connections", setting((CONFIG, "settings.client.max_connections", 4))),
    "accuracy cut off": ("max_new_tokens", cut_off),
}


class Submitter:
    """``faults`` are those of the set-up. ``as_run`` holds what the client wrote, if not the original."""

    def __init__(self, root: Path, original: Path, faults=(), as_run=None):
        self.root, self.original, self.as_run = root, original, as_run or original
        self.faults, self.seed_set = list(faults), None
        self.sound = {int(point.name[1:]): point for point in original.glob("results/*/*/r*/")}
        self.moved = {}

    def do(self, action):
        name, level = action["action"], action["concurrency"]
        paths = [self.at(path) for path in action["files"]]
        curve = self.at(f"results/{action['curve']}/any").parent
        self.faults = [fault for fault in self.faults if not re.search(RUN_FAULTS[fault][0], action["text"])]
        if cohort := re.search(r"--seed-sets.* open for ([\d-]+C\d)", action["text"]):
            self.seed_set = cohort[1]
        if name in (*RUNS, "run_accuracy"):
            point = self.point(curve, level)
            if name in RUNS or action["samples"]:
                self.run(point, level, name)
            if name == "run_accuracy":
                self.score(point, level)
            for fault in self.faults:
                RUN_FAULTS[fault][1](point)
        elif name == "drop_accuracy":
            self.keep_scores(self.point(curve, level), [])
        elif name == "drop_point":
            shutil.rmtree(paths[0] if paths else self.point(curve, level))
        elif name in ("rename_folder", "rename_file"):
            self.moved[paths[0]] = paths[0].rename(paths[0].with_name(action["value"]))
        elif name in ("move_folder", "move_file"):
            self.moved[paths[0]] = paths[0].rename(self.at(action["value"]))
        elif name == "swap_files":
            swap(*paths)
        for path in paths if name == "save_as_utf8" else ():
            raw = path.read_bytes()
            path.write_bytes(raw.decode(json.detect_encoding(raw)).encode())
        if name == "by_hand" and paths[0].name == DESCRIPTION:  # it is mended alike at every point
            paths = list(paths[0].parent.parent.glob(f"r*/{DESCRIPTION}"))
        for path in paths if name in ("restore_file", "by_hand") else ():
            self.restore(path)
            if name == "restore_file" and path.name == DESCRIPTION and self.as_run == self.original:
                self.describe(path.parent)
        for path in paths if action["field"] and name != "by_hand" else ():
            value = action["value"]
            by_point = isinstance(value, dict) and value and all(re.fullmatch(r"r\d+", key) for key in value)
            put(
                path, action["field"], value[path.parent.name] if by_point else value, name == "correct_field"
            )

    def at(self, name):
        path = self.root / name
        for old, new in self.moved.items():
            is_inside = old in path.parents and not old.exists()
            path = new / path.relative_to(old) if is_inside else path
        return path

    def point(self, curve, level):
        """A folder may be named for another concurrency than its own."""
        if not (curve / f"r{level}").exists():
            for path in curve.glob(f"r*/{POINT}"):
                if re.search(rf"(?m)^concurrency: {level}$", path.read_text(errors="replace")):
                    return path.parent
        return curve / f"r{level}"

    def nearest(self, level, scored=False):
        def has_scores(point):
            return (point / SCORES).exists() and not all(
                map(is_inline, load(point / SCORES)["accuracy_scores"])
            )

        levels = [at for at, point in self.sound.items() if not scored or has_scores(point)]
        return self.sound[min(levels, key=lambda at: abs(math.log(at / level)))]

    def run(self, point, level, kind):
        """Its point.yaml and system_desc.json are adapted from a neighbour's, as a person would."""
        kept = {name: load(point / name) for name in (POINT, DESCRIPTION) if self.can_load(point / name)}
        scores, cohort = self.accuracy_of(point), load(self.nearest(level) / POINT)["target_cohort"]
        dedicated = kind == "run_offline" or kept.get(POINT, {}).get("offline") == "dedicated"
        shutil.rmtree(point, ignore_errors=True)
        shutil.copytree(self.nearest(10**9 if dedicated else level), point, copy_function=shutil.copyfile)
        point.chmod(0o755)
        self.keep_scores(point, scores if kind in ("rerun_point", "run_accuracy") else [])
        self.set_load(point, level, dedicated)
        if self.seed_set:  # a newer set, whose seeds happen to be the same
            put(point / POINT, "seed_set", "B")
        put(
            point / POINT,
            "target_cohort",
            self.seed_set or kept.get(POINT, {}).get("target_cohort") or cohort,
        )
        put(point / POINT, "region", "submitters_choice")
        put(point / POINT, "offline", "dedicated" if dedicated else kept.get(POINT, {}).get("offline"))
        self.describe(point)
        put(point / POINT, C_MAX, load(point / DESCRIPTION).get(C_MAX))

    def describe(self, point):
        """The description says what most other points' do."""
        neighbours = [path for path in sorted(point.parent.glob("r*/")) if path != point]
        usual = [load(path) for each in neighbours if self.can_load(path := each / DESCRIPTION)]
        for key in (
            {key for each in (*usual, load(point / DESCRIPTION)) for key in each} - PER_POINT if usual else ()
        ):
            values = [description.get(key, ABSENT) for description in usual]
            value = max(values, key=values.count)
            put(point / DESCRIPTION, key, None if value is ABSENT else value, null=value is None)

    def set_load(self, point, level, dedicated):
        put(point / POINT, "concurrency", level)
        for name, key in ((CONFIG, "settings.load_pattern"), (SUMMARY, "run_config.load_pattern")):
            put(point / name, f"{key}.target_concurrency", None if dedicated else level)
            if dedicated:
                put(point / name, f"{key}.type", "max_throughput")
        if dedicated:
            put(point / POINT, "runtime_settings.load_pattern", "max_throughput")

    def can_load(self, path):
        try:
            return isinstance(load(path), dict)
        except (OSError, ValueError, yaml.YAMLError):
            return False

    def accuracy_of(self, point):
        entries = load(point / SCORES).get("accuracy_scores") if self.can_load(point / SCORES) else None
        return (
            [e for e in entries if isinstance(e, dict) and not is_inline(e)]
            if isinstance(entries, list)
            else []
        )

    def score(self, point, level):
        self.keep_scores(point, self.accuracy_of(self.nearest(level, scored=True)))

    def keep_scores(self, point, scores):
        """With the inline score, which belongs to the performance run."""
        entries = load(point / SCORES).get("accuracy_scores") if self.can_load(point / SCORES) else None
        inline = (
            [e for e in entries if isinstance(e, dict) and is_inline(e)] if isinstance(entries, list) else []
        )
        (point / SCORES).unlink(missing_ok=True)
        if inline or scores:
            save(point / SCORES, {"accuracy_scores": [*scores, *inline]})

    def restore(self, path):
        was = self.as_run / path.relative_to(self.root)
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        if was.is_dir():
            shutil.copytree(was, path, copy_function=shutil.copyfile)
        elif was.exists():
            shutil.copyfile(was, path)
        else:  # the edit made this point from another
            level = int(path.parent.name[1:])
            shutil.copyfile(
                self.nearest(level, path.name == SCORES and not self.is_agentic()) / path.name, path
            )
            self.set_load(path.parent, level, False)

    def is_agentic(self):
        return all((point / SCORES).exists() for point in self.sound.values())
