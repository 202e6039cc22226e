"""Files as people save them give the clean files' findings."""

import json
import re

import pytest
import yaml

from endpoints_lint.engine import Selection, check
from endpoints_lint.facts.read.documents import parse_document
from endpoints_lint.facts.write.yaml_edits import YamlText


def outcomes(report):
    return sorted((f.rule, f.status, f.severity, f.subject, f.message) for f in report.results)


def rewrite(copy, pattern, change):
    paths = list((copy.root / "results").rglob(pattern))
    assert paths
    for path in paths:
        changed = change(path.read_text())
        path.write_bytes(changed if isinstance(changed, bytes) else changed.encode())


def with_anchor(text):
    shared, *rest = text.splitlines()
    return "\n".join([f"shared: &shared {{{shared}}}", "<<: *shared", *rest])


FORMS = {
    "CRLF": ("*.*", lambda text: text.replace("\n", "\r\n")),
    "YAML with a byte-order mark": ("*.yaml", lambda text: text.encode("utf-8-sig")),
    "comments": ("*.yaml", lambda text: "# Größe\n---\n" + text.replace("\n", "  # note\t*\n") + "...\n"),
    "flow style": ("*.yaml", lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True)),
    "anchors": ("*.yaml", with_anchor),
    "bare on": ("config.yaml", lambda text: text.replace("'on'", "on")),
    "one line": ("*.json", lambda text: json.dumps(json.loads(text), sort_keys=True)),
    "tabs in JSON": ("*.json", lambda text: json.dumps(json.loads(text), indent="\t")),
    "quoted numbers in YAML": ("point.yaml", lambda text: re.sub(r": (\d+)\n", r': "\1"\n', text)),
    "quoted numbers in JSON": (
        "result_summary.json",
        lambda text: re.sub(r'(n_samples\w+"|0"|_seed"|_concurrency"): ([\d.]+)', r'\1: "\2"', text),
    ),
    "exponents in JSON": ("result_summary.json", lambda text: re.sub(r": (\d+)000\b", r": \1e3", text)),
    "exponents in YAML": ("point.yaml", lambda text: re.sub(r"(duration_s: \d+)0\n", r"\1e1\n", text)),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_findings_are_the_same(example, form):
    copy = example("failing")
    clean, before = outcomes(check(copy.root)), [path.read_bytes() for path in copy.curve.glob("*/*")]
    rewrite(copy, *FORMS[form])
    assert before != [path.read_bytes() for path in copy.curve.glob("*/*")]
    assert outcomes(check(copy.root)) == clean


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("result_summary.json", "utf-8-sig"),
        ("system_desc.json", "utf-8-sig"),
        ("accuracy_results.json", "utf-16"),
        ("system_power.json", "utf-16-le"),
        ("point.yaml", "utf-16"),
        ("config.yaml", "utf-16-be"),
    ],
)
def test_an_encoding_that_the_official_checker_cannot_read(example, name, encoding):
    copy = example()
    clean = check(copy.root).warnings
    path = copy.system / name if name == "system_power.json" else copy.curve / "r24" / name
    path.write_text(path.read_text(), encoding=encoding)
    report = check(copy.root)
    (error,) = report.errors
    assert (report.passed, report.gate, report.warnings) == (False, "reject", clean)
    assert name in error.message and "Save it as UTF-8" in error.fix
    assert check(copy.root, selection=Selection(gate=True)).errors == [error]


def test_text_in_a_windows_code_page_is_not_guessed_at(example):
    copy = example()
    path = copy.curve / "r24/point.yaml"
    path.write_text("# one\n# Größe\n" + path.read_text(), encoding="cp1252")
    (error,) = check(copy.root).errors
    assert (error.line, "save it as UTF-8" in error.message) == (2, True)


def test_lines_count_in_the_file_as_saved(example):
    copy = example()
    copy.set("r24/result_summary.json", "n_samples_completed", "many")
    path = copy.curve / "r24/result_summary.json"
    text = path.read_text()
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    (error,) = (each for each in check(copy.root).errors if each.key != "encoding")
    assert "many" in text.splitlines()[error.line - 1]


def test_accents_spaces_and_finder_files(example):
    copy = example(to="soumission d'été")
    for folder in [copy.root, *(path for path in copy.root.rglob("*") if path.is_dir())]:
        (folder / ".DS_Store").write_bytes(b"\0\0\0\1Bud1")
    (copy.curve / "r24/._point.yaml").write_bytes(b"\0\5\x16\7")
    (copy.root / "docs/notes à lire.md").write_text("é")
    copy.system.rename(copy.system.with_name("Système 8× (é)"))
    assert check(copy.root).passed


@pytest.mark.parametrize("folder", ["src", "results", "results/acme_8x"])
def test_a_stray_macosx_folder_is_named(example, folder):
    root = example().root
    (root / folder / "__MACOSX").mkdir()
    assert "left over from macOS" in check(root).errors[0].message


def test_a_repository_in_src_counts_as_an_implementation(example):
    root = example().root
    (root / "src/.git/objects").mkdir(parents=True)
    assert [error.subject for error in check(root).errors] == ["src/.git"]


@pytest.mark.parametrize(
    "text", ['a: "\\ud83d\\ude00"', "a: [x:, y]", "a: {x?y: 1}", "a: !", "%YAML 1.3\n---\na: 1", "a:\tb"]
)
def test_yaml_is_read_as_the_official_checkers_parser_reads_it(text):
    try:
        expected = yaml.safe_load(text)
    except yaml.YAMLError:
        expected = None
    assert parse_document("point.yaml", text.encode()).data == expected


def test_a_quoted_utilization_is_checked(example):
    copy = example()
    copy.set("r24/system_desc.json", "tps_utilization", "0.99")
    report = check(copy.root)
    assert report.gate_passed
    assert any(finding.field == "tps_utilization" for finding in (*report.errors, *report.warnings))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("point.yaml", "concurrency: 1e3\n", "write all the digits"),
        ("point.yaml", "model_precision: 8\n", "put it in quotes"),
        ("point.yaml", "a:\n\tb: 1\n", "use spaces"),
        ("point.yaml", "a: 1\n---\nb: 1\n", "second document"),
        ("point.yaml", "a: 2026-13-45\n", "not a valid date"),
        ("point.yaml", "```yaml\na: 1\n```\n", "code fence"),
        ("point.yaml", "a: 1\nb:\xa02\nc: 3\n", "no-break space"),
        ("result_summary.json", '{"a":\xa01}', "no-break space"),
        ("system_desc.json", '{"c_min_override": "16"}', "JSON integer"),
        ("result_summary.json", '{"a": 1,\n}', "comma"),
        ("result_summary.json", '// note\n{"a": 1}', "no comments"),
        ("result_summary.json", "{“a”: 1}", "straight double quotes"),
    ],
)
def test_a_refused_form_names_its_cause(example, name, text, cause):
    copy = example()
    (copy.curve / "r24" / name).write_text(text, encoding="utf-8")
    assert any(cause in error.message for error in check(copy.root).errors)


@pytest.mark.parametrize("value", ["yes", "1:20", "0o17", 1e-05, 1e22, {"on": ["no", None]}])
def test_an_edited_value_reads_back_the_same_in_yaml_1_1(value):
    document = YamlText("key: 1  # kept\n")
    document.set("key", value)
    assert yaml.safe_load(str(document)) == {"key": value} and "# kept" in str(document)
