"""A submission taken apart for `assemble`, and edits of its files."""

import json

import yaml
from builder import take_apart

from endpoints_lint.facts.edits import with_field


def load(path):
    return (json.loads if path.suffix == ".json" else yaml.safe_load)(path.read_text())


def edit(path, **changes):
    """`__` stands for a dot."""
    data = load(path) if path.exists() else {}
    for key, value in changes.items():
        data = with_field(data, key.replace("__", "."), value)
    path.write_text(json.dumps(data) if path.suffix == ".json" else yaml.safe_dump(data))


class Parts:
    def __init__(self, submission, root, lint):
        self.runs, self.stated, self.out, self.lint = root / "runs", root / "stated", root / "out", lint
        self.points = sorted(submission.glob("results/*/*/r*"))
        take_apart(submission, self.runs, self.stated)

    def assemble(self, *flags):
        return self.lint("assemble", self.runs, "--from", self.stated, "-o", self.out, *flags)

    def built(self, name):
        (path,) = self.out.glob(f"results/*/*/{name}")
        return load(path)


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def detected(seconds=1300, passes=6, trend="steady", **more):
    window = {
        "sp_lo": 1,
        "sp_hi": 1 + passes,
        "n_samples": 7,
        "start_ns": 10**12,
        "end_ns": (1000 + seconds) * 10**9,
    }
    trends = {"tpot_p50": "steady", "tpot_p90": trend, "ttft_p90": "up"}
    return {"found": True, "superpass_size": 13368, "window": window, "global_trend": trends} | more
