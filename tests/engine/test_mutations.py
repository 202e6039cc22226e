"""Whole submissions, damaged at random: no traceback, no grounder message, and no effect of file order.

The fixtures fail a test on a traceback or a grounder message. For a longer run, set MUTATION_SEEDS=500.
"""

import json
import os
import shutil
from contextlib import suppress
from random import Random

import pytest
import yaml

SEEDS = int(os.environ.get("MUTATION_SEEDS", "12"))
NUMBERS = [0, -1, 33, 0.5, 2**31, 10**30, 1e99, 1e-320, float("nan"), float("inf"), "12", "1e3", True]
OTHERS = [None, "", " ", "n/a", 'a"). b(\\', "\0\x1b[2J", "é" * 5000, [], [1, [None]], {}, {"a.b": {"": 1}}]
WORDS = [
    "dedicated",
    "elected",
    "agentic_inference",
    "RDI",
    "Preview",
    "kimi-k3",
    "2099-12-C1",
    "performance",
]
SPLINTERS = [b"\0", b"\xff", b"\t", b"\n", b'"', b"{", b"]", b": ", b"&a ", b"*a", b"!!set ", b"\xef\xbb\xbf"]
NAMES = ["r0", "r33", "r016", "r" + "9" * 30, "__MACOSX", 'a "b" é', "point.yaml", "results.json"]


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from slots(data[key])


def change_field(rng, path):
    """At this point, or alike at all of them."""
    paths = rng.choice([[path], sorted(path.parent.parent.glob(f"*/{path.name}"))])
    value, where, remove = rng.choice(NUMBERS * 2 + OTHERS + WORDS), rng.random(), rng.random() < 0.2
    for each in paths:
        load, dump = (json.loads, json.dumps) if each.suffix == ".json" else (yaml.safe_load, yaml.safe_dump)
        with suppress(OSError, ValueError, IndexError, yaml.YAMLError):  # an earlier edit has broken the file
            data = load(each.read_bytes())
            found = list(slots(data))
            container, key = found[int(where * len(found))]
            container[key] = value
            if remove:
                del container[key]
            each.write_text(dump(data))


def change_bytes(rng, path):
    raw = path.read_bytes()
    at = rng.randint(0, len(raw))
    spliced = raw[:at] + rng.choice(SPLINTERS) + raw[at:]
    path.write_bytes(rng.choice([raw[:at], spliced, spliced, raw.decode("latin-1").encode("utf-16")]))


def change_layout(rng, path):
    path = rng.choice([path, path.parent])
    other = path.with_name(rng.choice(NAMES))
    if other.exists() or rng.random() < 0.3:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    elif path.is_dir() and rng.random() < 0.5:
        shutil.copytree(path, other)
    else:
        path.rename(other)


def mutate(rng, root):
    for change in [change_field] * rng.randint(1, 8) + rng.choices([change_bytes, change_layout], k=2):
        files = sorted(path for path in root.glob("results/**/*.*") if path.is_file())
        names = sorted({path.name for path in files})
        if names:
            name = rng.choice(names)
            change(rng, rng.choice([path for path in files if path.name == name]))


class Listing(list):
    """Stands in for the iterator of os.scandir."""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        return False


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_damaged_submission_gets_one_report(example, lint, monkeypatch, seed):
    rng, scandir = Random(seed), os.scandir
    root = example(rng.choice(["passing", "agentic", "failing"])).root
    mutate(rng, root)

    def check_with(order):
        with monkeypatch.context() as patch:
            patch.setattr(os, "scandir", lambda path: Listing(order(sorted(scandir(path), key=os.fspath))))
            return lint("check", root, "--review", "--format", "json")

    first, second = check_with(list), check_with(lambda entries: rng.sample(entries, len(entries)))
    assert first.stdout == second.stdout
    report = json.loads(first.stdout)
    assert first.exit_code == (1 if report["errors"] else 0)
    assert all(error["message"] and error["fix"] for error in report["errors"])
