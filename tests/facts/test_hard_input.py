"""Input past a limit gets a finding that names the file and the limit, and the rest is still checked."""

import json
import os
import shutil
from dataclasses import replace

import pytest

from endpoints_lint.engine import check
from endpoints_lint.facts import read_submission
from endpoints_lint.facts.read import limits

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
MERGE_BOMB = "a0: &a0 {x: 1}\n" + "".join(
    f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 40)
)
TEXTS = {
    "deep JSON": ("result_summary.json", '{"a":' * 101 + "1" + "}" * 101, "100 levels"),
    "very deep JSON": ("result_summary.json", "[" * 200_000, "100 levels"),
    "deep YAML": ("point.yaml", "a: " + "[" * 101 + "]" * 101, "100 levels"),
    "deeper YAML": ("point.yaml", "a: " + "[" * 900 + "]" * 900, "100 levels"),
    "very deep YAML": ("config.yaml", "a: " + "[" * 400_000, "100 levels"),
    "very deep YAML lists": ("config.yaml", "- " * 400_000, "100 levels"),
    "alias bomb": ("point.yaml", BOMB, "10,000 fields"),
    "merge bomb": ("config.yaml", MERGE_BOMB, "10,000 fields"),
    "long text bomb": ("config.yaml", f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 900}]", "10,000 fields"),
    "alias cycle": ("point.yaml", "a: &a [*a]", "100 levels"),
    "merge cycle": ("config.yaml", "a: &a {<<: *a}", "100 levels"),
    "JSON exponent": ("result_summary.json", '{"duration_ns": 1e999999}', "100 digits"),
    "quoted exponent": ("result_summary.json", '{"duration_ns": "1e999999"}', "100 digits"),
    "YAML exponent": ("point.yaml", "concurrency: 1e999999", "100 digits"),
    "YAML float": ("point.yaml", "concurrency: 10.0e+999999", "100 digits"),
    "JSON digits": ("system_desc.json", f'{{"batch": {"9" * 5000}}}', "100 digits"),
    "quoted digits": ("system_desc.json", f'{{"batch": "{"9" * 1000}"}}', "100 digits"),
    "YAML digits": ("point.yaml", "concurrency: " + "9" * 1000, "100 digits"),
    "YAML hex digits": ("point.yaml", "concurrency: 0x" + "f" * 5000, "100 digits"),
    "YAML base 60": ("point.yaml", "concurrency: 1" + ":59" * 200_000, "100 digits"),
    "many values": ("accuracy_results.json", "[" + "[]," * 2_000_000 + "1]", "2,000,000 values"),
    "many datasets": ("accuracy_results.json", json.dumps([{}] * 129), "128"),
    "long list": ("point.yaml", f"nodes_used: {[{}] * 129}", "128"),
    "many fields": ("result_summary.json", json.dumps({"k": [[1] * 100] * 100}), "10,000 fields"),
    "long key": ("result_summary.json", json.dumps({"k" * 5000: {"a": 1}}), "1,000 characters"),
}


def errors_at(report, ending):
    return " ".join(finding.message for finding in report.errors if finding.file.endswith(ending))


def passed_rules(report):
    return {finding.rule for finding in report.results if finding.status == "pass"}


@pytest.mark.slow
@pytest.mark.parametrize("case", TEXTS)
def test_a_file_past_a_limit(example, case):
    name, text, limit = TEXTS[case]
    copy = example()
    (copy.curve / "r24" / name).write_text(text)
    report = check(copy.root)
    assert f"limit of {limit}" in errors_at(report, f"r24/{name}")
    assert "seed-runtime-match" in passed_rules(report)
    assert report.gate == "unknown"


def test_a_reworded_limit_still_leaves_the_gate_unknown(example, monkeypatch):
    monkeypatch.setattr(limits, "number_too_long", lambda text: limits.PastLimit("a number is very long"))
    copy = example()
    (copy.curve / "r24/point.yaml").write_text("concurrency: 2e777777")
    report = check(copy.root)
    assert errors_at(report, "r24/point.yaml").endswith("a number is very long")
    assert report.gate == "unknown"


@pytest.mark.parametrize("words", ["the limit of 3", "the limit is 3", "exceeded maximum nesting depth"])
def test_a_fault_that_quotes_the_words_of_a_limit_is_still_rejected(example, words):
    copy = example()
    (copy.curve / "r24/point.yaml").write_text(f"concurrency: !{words.replace(' ', '%20')} 24")
    report = check(copy.root)
    assert words in errors_at(report, "r24/point.yaml")
    assert report.gate == "reject"


@pytest.mark.parametrize(
    ("cause", "gate"),
    [
        ("it is past the limit of 3", "reject"),
        ("it is a link to a file outside the submission", "unknown"),
        (limits.RefusalCause("permission denied"), "reject"),
        (limits.RefusalCause("it is locked", "unopened"), "unknown"),
    ],
)
def test_a_refusal_goes_by_its_kind_and_a_case_may_quote_a_standard_cause(example, cause, gate):
    submission = read_submission(example().root)
    refused = {f"{submission.curves[0]}/r24/point.yaml": cause}
    assert check(replace(submission, refused=refused)).gate == gate


@pytest.mark.parametrize(("name", "limit"), [("result_summary.json", "100 MB"), ("point.yaml", "1 MB")])
def test_an_oversized_file_is_not_read(example, name, limit):
    copy = example()
    os.truncate(copy.curve / "r24" / name, 8 * 2**30)  # sparse
    assert f"8,192.0 MB, and the limit is {limit}" in errors_at(check(copy.root), f"r24/{name}")


def test_a_large_accuracy_file_is_read_whatever_its_responses_say(example):
    copy = example()
    copy.set("r24/accuracy_results.json", "responses", {str(n): '[{, \\"' * 1000 for n in range(1100)})
    copy.set("r24/accuracy_results.json", "per_sample", [[1]] * 30_000)
    assert check(copy.root).passed


def test_ten_thousand_point_folders(example):
    copy = example()
    for number in range(2000, 12_000):
        (copy.curve / f"r{number}").mkdir()
    (error,) = check(copy.root).errors
    assert copy.curve.name in error.message and "the limit is 128" in error.message


@pytest.mark.parametrize(("extra", "limit"), [([[1] * 30] * 100, "31,000 fields"), ([1] * 9000, "2 MB")])
def test_files_that_are_too_much_together(example, monkeypatch, extra, limit):
    monkeypatch.setattr(limits, "EFFORT", 2 * limits.MB if "MB" in limit else limits.EFFORT)
    monkeypatch.setattr(limits, "EFFORT_PER_POINT", 0)
    copy = example()
    copy.set("*/result_summary.json", "extra", extra)
    (error,) = check(copy.root).errors
    assert f"limit of {limit}" in error.message and "/result_summary.json" in error.message


def test_too_many_names(example, monkeypatch):
    monkeypatch.setattr(limits, "FIELDS_PER_SUBMISSION", 10)
    monkeypatch.setattr(limits, "FIELDS_PER_POINT", 0)
    assert "files and folders pass the limit of 10" in check(example().root).errors[0].message


def test_a_pipe_is_never_opened(example):
    copy = example()
    (copy.curve / "r24/point.yaml").unlink()
    os.mkfifo(copy.curve / "r24/point.yaml")
    os.mkfifo(copy.root / "docs/notes.md")
    report = check(copy.root)
    assert "pipe" in errors_at(report, "r24/point.yaml")
    assert ["pipe" in each.message for each in report.warnings if each.file == "docs/notes.md"] == [True]
    assert "neither a folder nor" in check(copy.root / "docs/notes.md").errors[0].message


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("config.yaml", "loops"),
        ("..", "loops"),
        ("gone", "nowhere"),
        ("../../../../../other.yaml", "outside"),
    ],
)
def test_a_bad_link(example, target, cause):
    copy = example()
    shutil.move(copy.curve / "r24/config.yaml", copy.root.parent / "other.yaml")
    (copy.curve / "r24/config.yaml").symlink_to(target)
    assert cause in errors_at(check(copy.root), "r24/config.yaml")


def test_a_link_within_the_submission_is_followed(example):
    copy = example()
    shutil.move(copy.curve / "r24", copy.root / "docs/run")
    (copy.curve / "r24").symlink_to("../../../docs/run")
    assert check(copy.root).passed


def test_links_that_multiply(example, monkeypatch):
    monkeypatch.setattr(limits, "LINKS", 200)
    root = example().root
    for level in range(30):
        (root / f"docs/{level}").mkdir()
        for name in "ab":
            (root / f"docs/{level}/{name}").symlink_to(f"../{level + 1}")
    assert "limit of 200 links" in check(root).errors[0].message


def test_folders_nested_too_deep(example):
    root = example().root
    (root / "docs").joinpath(*"d" * 120).mkdir(parents=True)
    assert "100 levels" in " ".join(each.message for each in check(root).warnings)


def test_nothing_is_written_inside_a_submission(example, lint):
    root = example("failing").root

    def state():
        return {path: path.stat().st_mtime_ns for path in (root, *root.rglob("*"))}

    before = state()
    assert [lint(name, root).exit_code for name in ("check", "facts", "classify")] == [1, 0, 0]
    assert state() == before
