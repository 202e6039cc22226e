"""``compare``, on edits whose meaning is known, and on seeded copies that carry a log of their edits."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile

import pytest
import yaml
from conftest import PROJECT
from markdown_it import MarkdownIt

from endpoints_lint.facts.edits import REMOVED
from endpoints_lint.queries.review.versions import compare_versions
from endpoints_lint.report.answers.versions import CompareAnswer

PASSING = PROJECT / "examples/passing"
WATTS = "node_sets.0.components.accelerator.tdp_per_unit.value_w"


@pytest.fixture
def compare(lint):
    def run(new, *flags, old=PASSING):
        result = lint("compare", old, new, "-f", "json", *flags)
        answer = json.loads(result.stdout)
        assert result.exit_code == (0 if answer["allowed"] else 1)
        return answer

    return run


def made(answer):
    """The changes that were made, without those that follow from them."""
    return {(each["kind"], each["standing"]) for each in answer["changes"] if each["standing"] != "follows"}


def test_formatting_is_no_change(compare, example, tmp_path):
    copy = example()
    for path in copy.root.rglob("*.json"):
        path.write_text(
            json.dumps(json.loads(path.read_text()), sort_keys=True).replace(": 128,", ": 128.0,")
        )
    for path in copy.root.rglob("*.yaml"):
        path.write_text(
            "# typed\n" + yaml.safe_dump(yaml.safe_load(path.read_text()), default_flow_style=True)
        )
    for path in copy.root.rglob("*.md"):
        path.write_bytes(path.read_text().replace("\n", " \r\n").encode("utf-16"))
    with tarfile.open(tmp_path / "new.tar.gz", "w:gz") as archive:
        archive.add(copy.root, "new")
    answer = compare(tmp_path / "new.tar.gz")
    assert answer["changes"] == [] and not any(answer["findings"].values())


def test_a_finding_that_only_moves_to_another_line_stays(compare, example):
    old, new = example(to="old"), example(to="new")
    for copy in (old, new):
        copy.set("r64/point.yaml", "concurrency", 65)
    path = new.curve / "r64/point.yaml"
    path.write_text("\n\n" + path.read_text())
    answer = compare(new.root, old=old.root)
    assert not answer["new"]["passed"] and not any(answer["findings"].values())


@pytest.mark.parametrize(
    ("files", "key", "value", "standings"),
    [
        ("r*/system_desc.json", "system_size", "8 cards", {"allowed"}),
        ("r64/config.yaml", "name", "again", {"allowed"}),
        ("r*/system_desc.json", "c_min_override", 16, {"forbidden"}),
        ("r64/point.yaml", "runtime_settings.runtime.model_seed", 7, {"forbidden"}),
        ("r64/config.yaml", "settings.runtime.dataloader_random_seed", 7, {"forbidden"}),
        ("r*/point.yaml", "dataset", "cnn", {"ask"}),
        ("r*/config.yaml", "datasets.0.name", "cnn", {"ask"}),
        ("r*/point.yaml", "target_cohort", "2026-11-C1", {"ask"}),
        ("r*/system_desc.json", "max_supported_concurrency", 1000, {"ask"}),
        ("r*/system_desc.json", "system_availability_status", "preview", {"ask"}),
        ("r*/system_desc.json", "division", "standardized", {"allowed"}),
        ("r*/point.yaml", "seed_set", "B", {"forbidden"}),
        ("r64/result_summary.json", "n_samples_failed", False, {"forbidden"}),
        ("r64/result_summary.json", "tps", REMOVED, {"forbidden"}),
        ("r64/accuracy_results.json", "accuracy_scores.0.score.rouge1", "39.9", {"forbidden"}),
        ("system_power.json", WATTS, 1100, {"allowed"}),
        ("system_power.json", WATTS, 900, {"allowed", "ask"}),
    ],
)
def test_the_standing_of_an_edit(compare, example, files, key, value, standings):
    copy = example()
    copy.set(files, key, value)
    answer = compare(copy.root)
    assert {standing for _, standing in made(answer)} == standings
    assert {each["field"] for each in answer["changes"] if each["kind"].startswith("field")} == {key}


def test_a_mistyped_seed_may_be_corrected(compare, example):
    (old := example(to="old")).set("r64/point.yaml", "runtime_settings.runtime.model_seed", 7)
    assert compare(PASSING, old=old.root)["allowed"]


def test_a_preview_becomes_available_only_as_a_new_submission(compare, example):
    old = example()
    old.set("r*/system_desc.json", "system_availability_status", "Preview")
    assert made(compare(PASSING, old=old.root)) == {("field_edited", "forbidden")}


def test_a_repeated_run_is_one_change_with_its_metrics(compare, example):
    copy = example()
    copy.set("r96/result_summary.json", "duration_ns", 1400 * 10**9)
    copy.set("r96/result_summary.json", "output_sequence_lengths.total", 21_000_000)
    before = json.loads(next(PASSING.rglob("r96/result_summary.json")).read_text())["tps"]
    answer = compare(copy.root)
    assert made(answer) == {("run_repeated", "forbidden")} and len(answer["changes"][0]["fields"]) == 2
    (rate,) = (each for each in answer["changes"] if each["field"] == "system_tps")
    assert rate["percent"] == pytest.approx((15_000 / before - 1) * 100, abs=0.01)


def test_a_withdrawal_that_fails_the_curve(compare, example):
    copy = example()
    shutil.rmtree(copy.curve / "r24")
    answer = compare(copy.root)
    assert made(answer) == {("point_removed", "ask")} and answer["findings"]["new"]


@pytest.mark.slow
def test_a_point_may_go_but_not_come_unless_the_policy_says_so(compare, example):
    more = example()
    shutil.copytree(more.curve / "r96", more.curve / "r100")
    assert made(compare(PASSING, old=more.root)) == {("point_removed", "allowed")}
    assert made(compare(more.root)) == {("point_added", "forbidden")}
    assert compare(more.root, "--param", "amendments.addition.standing=ask")["allowed"]


def test_a_renamed_system_keeps_its_points(compare, example):
    copy = example()
    copy.set("r64/point.yaml", "dataset_link", "https://example.com/other")
    copy.system.rename(copy.system.with_name("acme_eight"))
    assert made(compare(copy.root)) == {("system_renamed", "allowed"), ("field_edited", "allowed")}


def test_a_change_in_bulk_or_in_code_is_seen(compare, example):
    old, new = example(to="old"), example(to="new")
    for copy, counts, indent in ((old, [1, 2], ""), (new, [2, 1], "  ")):
        copy.set("r64/result_summary.json", "ttft.histogram", {"counts": counts})
        (copy.root / "src/server/run.py").write_text(f"if x:\n  y()\n{indent}z()\n")
    assert made(compare(new.root, old=old.root)) == {
        ("field_edited", "forbidden"),
        ("file_edited", "allowed"),
    }


def test_what_cannot_be_read_is_never_called_the_same(lint, compare, example, tmp_path):
    copy = example()
    (copy.root / "docs/more").symlink_to(tmp_path / "nowhere")
    assert made(compare(copy.root, old=copy.root)) == {("file_unread", "ask")}
    result = lint("compare", PASSING, tmp_path / "absent")
    assert result.exit_code == 2 and "absent cannot be compared: no such file" in result.stderr


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_values_stay_text_and_secrets_stay_hidden(lint, example, format):
    copy, secret = example(), "q7Zp2Lk9Xw4Tb8Rn3Vd6"
    copy.set("r64/config.yaml", "endpoint_config.api_key", secret)
    copy.set("r64/config.yaml", "flags", ["--api-key", secret])
    copy.set("r64/point.yaml", "dataset_link", "<img src=x> [a](b) \x1b[35m")
    printed = lint("compare", PASSING, copy.root, "-f", format).stdout
    assert "api_key" in printed and "img src=x" in printed
    assert secret not in printed and "\x1b" not in printed
    assert format != "markdown" or not re.search("<(img|a) ", MarkdownIt().render(printed))


def read(path):
    try:
        text = path.read_text()
        return json.loads(text) if path.suffix == ".json" else yaml.load(text, yaml.CSafeLoader)
    except (OSError, ValueError, yaml.YAMLError):
        return path.read_bytes() if path.exists() else None


def leaves(data, key=""):
    """Each value by its dotted key. True is not 1."""
    if not isinstance(data, dict | list) or not data:
        return {key: (data, isinstance(data, bool))}
    pairs = data.items() if isinstance(data, dict) else enumerate(data)
    return {k: v for name, inner in pairs for k, v in leaves(inner, f"{key}{name}.").items()}


def overlap(key, other):
    return f"{key}.".startswith(f"{other}.") or f"{other}.".startswith(f"{key}.")


def is_logged(change, log):
    *_, folder, name = ["", *change["file"].split("/")]
    if change["field"] and f"{folder}/{name} cut in half" not in log:
        edits = re.findall(rf"(?:every point|{re.escape(folder)})/{name}: (\S+)", log)
        # A list of plain values is named whole, and a score's edit names its point.
        whole = f"{folder} scores x" in log or f" to {folder}" in log
        return any(overlap(change["field"], key) for key in edits) or (whole and "accuracy" in name)
    if change["kind"] == "point_added":
        return f"to {name}/" in log or "points added" in log
    return name in log or "results/ deleted" in log


@pytest.mark.slow
def test_seeded_copies_give_their_edits_and_no_other(corpus, tmp_path):
    """For more copies, set COMPARE_COPIES and COMPARE_SEED."""
    sources = {path.name: path for path in corpus.glob("*/*") if next(path.glob("results/*/*/r*"), None)}
    size = ["--count", os.environ.get("COMPARE_COPIES", "12"), "--seed", os.environ.get("COMPARE_SEED", "3")]
    tool = corpus.parent / "tools/mutate.py"
    subprocess.run([sys.executable, tool, tmp_path / "copies", *sorted(sources.values()), *size], check=True)
    for note in sorted(tmp_path.glob("copies/*.txt")):
        source, _, log = note.read_text().partition(": ")
        old, new = sources[source], note.with_suffix("")
        changes = CompareAnswer(compare_versions(old, new)).json()["changes"]
        named = [f for each in changes if "figure" not in each["kind"] for f in each["fields"] or [each]]
        assert [change for change in named if not is_logged(change, log)] == [], log
        files = {str(p.relative_to(root)) for root in (old, new) for p in root.rglob("*") if p.is_file()}
        for file in files:
            about = [change["field"] for change in named if f"{file}/".startswith(change["file"] + "/")]
            was, now = leaves(read(old / file)), leaves(read(new / file))
            differing = [key.rstrip(".") for key in was | now if was.get(key) != now.get(key)]
            assert bool(about) == bool(differing) or None in about, (log, file)
            logged = re.findall(rf"/{file.rpartition('/')[2]}: (\S+)", log)
            for key in (key for key in differing if any(overlap(key, edit) for edit in logged)):
                assert any(field is None or overlap(field, key) for field in about), (log, file, key)
