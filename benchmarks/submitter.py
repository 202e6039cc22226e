"""A submitter who does exactly what `repair --format json` says, to the files on disk.

New runs are simulated by copies of the nearest run of the sound original, and lost files come back from it.
"""

import json
import math
import re
import shutil
from pathlib import Path

import yaml

POINT, SUMMARY, SCORES = "point.yaml", "result_summary.json", "accuracy_results.json"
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


class Submitter:
    def __init__(self, root: Path, original: Path):
        self.root, self.original = root, original
        self.sound = {int(point.name[1:]): point for point in original.glob("results/*/*/r*/")}
        self.moved = {}

    def do(self, action):
        name, level = action["action"], action["concurrency"]
        paths = [self.at(path) for path in action["files"]]
        curve = self.at(f"results/{action['curve']}")
        if name in RUNS:
            self.run(self.point(curve, level), level, name)
        elif name == "run_accuracy":
            self.score(self.point(curve, level), level)
        elif name == "drop_accuracy":
            self.keep_scores(self.point(curve, level), [])
        elif name == "drop_point":
            shutil.rmtree(paths[0] if paths else self.point(curve, level))
        elif name in ("rename_folder", "rename_file"):
            self.moved[paths[0]] = paths[0].rename(paths[0].with_name(action["value"]))
        for path in paths if name == "save_as_utf8" else ():
            raw = path.read_bytes()
            path.write_bytes(raw.decode(json.detect_encoding(raw)).encode())
        for path in paths if name == "restore_file" else ():
            self.restore(path)
        for path in paths if action["field"] else ():
            value = action["value"]
            by_point = isinstance(value, dict) and value and all(re.fullmatch(r"r\d+", key) for key in value)
            put(
                path, action["field"], value[path.parent.name] if by_point else value, name == "correct_field"
            )

    def at(self, name):
        path = self.root / name
        for old, new in self.moved.items():
            path = new / path.relative_to(old) if path.is_relative_to(old) and not path.exists() else path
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
        neighbours = [path for path in sorted(point.parent.glob("r*/")) if path != point]
        kept = {
            name: load(point / name) for name in (POINT, "system_desc.json") if self.can_load(point / name)
        }
        scores = self.accuracy_of(point)
        dedicated = kind == "run_offline" or kept.get(POINT, {}).get("offline") == "dedicated"
        shutil.rmtree(point, ignore_errors=True)
        shutil.copytree(self.nearest(10**9 if dedicated else level), point, copy_function=shutil.copyfile)
        point.chmod(0o755)
        self.keep_scores(point, scores if kind == "rerun_point" else [])
        self.set_load(point, level, dedicated)
        put(point / POINT, "region", "submitters_choice")
        put(point / POINT, "offline", "dedicated" if dedicated else kept.get(POINT, {}).get("offline"))
        usual = [load(path) for each in neighbours if self.can_load(path := each / "system_desc.json")]
        for key, names in (("max_supported_concurrency", (POINT,)), ("c_min_override", ())):
            values = [description.get(key) for description in usual]
            for name in (*names, "system_desc.json") if values else ():
                put(point / name, key, max(values, key=values.count))

    def set_load(self, point, level, dedicated):
        put(point / POINT, "concurrency", level)
        for name, key in (("config.yaml", "settings.load_pattern"), (SUMMARY, "run_config.load_pattern")):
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
        was = self.original / path.relative_to(self.root)
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        if was.exists():
            shutil.copyfile(was, path)
        else:  # the edit made this point from another
            level = int(path.parent.name[1:])
            shutil.copyfile(
                self.nearest(level, path.name == SCORES and not self.is_agentic()) / path.name, path
            )
            self.set_load(path.parent, level, False)

    def is_agentic(self):
        return all((point / SCORES).exists() for point in self.sound.values())
