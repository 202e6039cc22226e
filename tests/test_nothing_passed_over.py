"""Whatever lies at a path is judged or named, no slip condemns a run, and text shows as it is."""

import gzip
import html
import json
import shutil
import tarfile
import unicodedata
from pathlib import Path

import pytest
from builder import COHORT
from conftest import PROJECT
from event_logs import write_log
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from endpoints_lint.facts.quoting import printable, quoted

EXAMPLES = PROJECT / "examples"
PASSING, RUNS, BASE = EXAMPLES / "passing", EXAMPLES / "raw/runs", EXAMPLES / "raw/base.yaml"
FORMATS = ["-ftext", "-q", "-fjson", "-fjsonl", "-fsarif", "-fgithub", "-fmarkdown"]
SUMMARY = "performance/result_summary.json"


@pytest.fixture(autouse=True)
def in_an_empty_folder(lint, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def put(source, target):
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    return Path((shutil.copytree if source.is_dir() else shutil.copy)(source, target))


def pack(folder, target):
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(target, "w:gz") as archive:
        archive.add(folder, Path(folder).name)
    return Path(target)


def edited(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def failing_config(target):
    edited(put(BASE, target), '"on"', '"off"')


def judged(lint, *args):
    result = lint("check", *args, "-f", "json")
    return result.exit_code, json.loads(result.stdout)


def verdicts(lint, *args):
    code, report = judged(lint, *args)
    return code, {answer["path"]: answer["verdict"] for answer in report["answers"]}


# Judged, or named


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
def test_a_failing_archive_fails_and_what_is_not_read_is_named(format, lint):
    put(PASSING, "inbox/good")
    pack(EXAMPLES / "failing", "inbox/bad.tar.gz")
    Path("inbox/other.zip").touch()
    result = lint("check", format, "inbox")
    assert result.exit_code == 1 and "inbox/bad.tar.gz" in result.stdout
    assert "inbox/other.zip was passed over: of archives, only a .tar.gz is read" in result.stdout


@pytest.mark.parametrize("format", FORMATS)
def test_a_failing_config_in_a_subfolder_fails(format, lint):
    put(BASE, "configs/a.yaml")
    failing_config("configs/more/b.yml")
    result = lint("check", format, "configs", "--cohort", "2026-10-C1")
    assert result.exit_code == 1 and "configs/more/b.yml" in result.stdout
    assert "streaming-enabled" in result.stdout


@pytest.mark.parametrize("name", ["deeper/bad.tgz", "BAD.TAR.GZ"])
def test_a_damaged_archive_fails(name, lint):
    put(PASSING, "inbox/good")
    archive = pack(PASSING, f"inbox/{name}")
    archive.write_bytes(archive.read_bytes()[:300])
    code, reports = judged(lint, "inbox")
    assert code == 1
    assert {each["submission_path"]: each["passed"] for each in reports} == {
        "inbox/good": True,
        str(archive): False,
    }


def test_all_that_is_out_of_the_way_is_named(lint):
    put(PASSING, "inbox/good")
    for name in ("inbox/c.yaml", "inbox/a/b/c/d/e.yaml", "inbox/.old/c.yaml"):
        failing_config(name)
    for name in ("inbox/.bad.tar.gz", "inbox/docs/bad.tar.gz", "inbox/.git/bad.tar.gz"):
        pack(EXAMPLES / "failing", name)
    put(EXAMPLES / "failing", "inbox/a/b/c/d/deep")
    put(RUNS / "r64", "inbox/run")
    Path("inbox/broken.yaml").write_text("a: [")
    Path("inbox/.old/workflow.yml").write_text("jobs: {}")
    Path("inbox/loop").symlink_to("loop")
    pack(EXAMPLES / "failing", "inbox/bad.tar.gz.1")
    code, report = judged(lint, "inbox")
    assert code == 0
    assert {note["path"].removeprefix("inbox/") for note in report["notes"]} == {
        *("c.yaml", "a/b/c/d/e.yaml", ".old/c.yaml", "broken.yaml", ".bad.tar.gz", "docs/bad.tar.gz"),
        *("a/b/c/d/deep", "run", "loop", "bad.tar.gz.1"),
    }


def test_what_another_path_names_is_not_passed_over(lint):
    put(PASSING, "inbox/good")
    failing_config("inbox/c.yaml")
    result = lint("check", "inbox", "inbox/c.yaml")
    assert result.exit_code == 1 and "passed over" not in result.output


def test_the_page_and_the_job_summary_name_it_too(lint, monkeypatch):
    put(PASSING, "inbox/good")
    Path("inbox/other.zip").touch()
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert (lint("report", "inbox").exit_code, lint("check", "-fgithub", "inbox").exit_code) == (0, 0)
    for name in ("report.html", "summary.md"):
        assert "inbox/other.zip was passed over" in Path(name).read_text()


@pytest.mark.parametrize(
    "call",
    [
        "timeline inbox --passed 2026-10-13",
        "check-submission inbox",
        "explain inbox",
        "repair inbox",
        "what-if inbox --set r64/point.yaml:model_precision=bfloat16",
        "compare inbox inbox/good",
    ],
)
def test_a_command_for_one_submission_takes_the_folder_and_names_the_archive(call, lint):
    pack(put(PASSING, "inbox/good"), "inbox/good.tar.gz")
    result = lint(*call.split())
    assert result.exit_code == 0 and "inbox/good.tar.gz was passed over" in result.stderr


def test_the_drop_in_finds_no_submission_in_a_folder_of_archives(lint):
    archive = pack(PASSING, "inbox/good.tar.gz")
    result = lint("check-submission", "inbox")
    assert result.exit_code == 1 and str(archive) in result.stdout
    assert lint("check-submission", archive).exit_code == 0


def test_a_run_that_died_fails(lint):
    put(RUNS / "r64", "runs/r64")
    edited(put(RUNS / "r256/config.yaml", "runs/r512/config.yaml"), "256", "512")
    assert verdicts(lint, "runs") == (1, {"runs/r64": "keep", "runs/r512": "unknown"})


def test_what_lies_among_runs_is_named(lint):
    put(RUNS / "r64", "runs/r64")
    put(RUNS / "r96", "runs/r64/retry")
    Path("runs/r8").mkdir()
    failing_config("runs/base.yaml")
    Path("runs/r64/config.yml").write_text("type: online")
    Path("runs/r64/events.jsonl.zst").touch()
    code, report = judged(lint, "runs")
    assert code == 0
    assert {note["path"].removeprefix("runs/") for note in report["notes"]} == {
        *("r8", "base.yaml", "r64/retry", "r64/config.yml", "r64/events.jsonl.zst")
    }


@pytest.mark.slow
def test_a_run_is_read_with_yml_files(lint):
    run = put(RUNS / "r64", "run")
    (run / "config.yaml").rename(run / "config.yml")
    assert verdicts(lint, run) == (0, {"run": "keep"})
    (run / "point.yml").write_text("concurrency: 65\n")
    code, report = judged(lint, run)
    assert code == 1 and any("run/point.yml" in each["path"] + each["message"] for each in report["errors"])


@pytest.mark.parametrize("name", ["point.yml", "Point.yaml", "config.yml", "system_desc.json.gz"])
def test_a_nearly_named_file_of_a_point_is_named(name, lint, example):
    copy = example()
    (copy.curve / "r64" / name).write_text("model_precision: fp8\n")
    code, report = judged(lint, copy.root)
    assert code == 0
    assert [(each["key"], Path(each["file"]).name) for each in report["warnings"]] == [("unread", name)]


def test_a_point_yml_is_named_where_point_yaml_is_missing(lint, example):
    point = example().curve / "r64"
    (point / "point.yaml").rename(point / "point.yml")
    result = lint("check", "-q", "passing")
    assert result.exit_code == 1 and "point.yml is not read" in result.stdout


def test_a_gzipped_log_is_read(lint):
    run = put(RUNS / "r64", "run")
    write_log(log := Path("log"), 500, 64, 1)
    (run / "events.jsonl.gz").write_bytes(gzip.compress(log.read_bytes()))
    (answer,) = judged(lint, run)[1]["answers"]
    assert (answer["event_log"]["issued"], answer["event_log"]["most_in_flight"]) == (500, 64)


def test_an_archive_of_runs_is_judged_as_its_folder_is(lint):
    code, found = verdicts(lint, pack(RUNS, "runs.tar.gz"))
    assert (code, found) == (0, {f"runs.tar.gz/runs/{run.name}": "keep" for run in RUNS.iterdir()})


def test_a_finding_in_an_archive_of_runs_points_at_the_archive(lint):
    edited(put(RUNS / "r64", "run") / "config.yaml", "'on'", "'off'")
    (run,) = json.loads(lint("check", "-fsarif", pack("run", "run.tgz")).stdout)["runs"]
    places = (result["locations"][0]["physicalLocation"] for result in run["results"])
    assert {place["artifactLocation"]["uri"] for place in places} == {"run.tgz"}


def test_a_run_with_a_misnamed_summary_is_no_accuracy_run(lint):
    (summary := put(RUNS / "r64", "run") / SUMMARY).rename(summary.with_name("summary.json"))
    assert verdicts(lint, "run") == (1, {"run": "unknown"})


@pytest.mark.slow
def test_pilots_are_found_as_runs_are(lint):
    for name in ("r64", "r1024"):
        (config := put(RUNS / name, f"runs/day/{name}") / "config.yaml").rename(config.with_suffix(".yml"))
    pack(put(PASSING, "inbox/good"), "inbox/good.tar.gz")
    for path, levels, passed_over in [
        (pack("runs", "runs.tar.gz"), [64, 1024], []),
        ("runs/day/r1024/performance", [1024], []),
        ("inbox", [16, 24, 64, 96, 128, 256, 1024], ["inbox/good.tar.gz"]),
    ]:
        plan = json.loads(lint("plan", "--pilot", path, "-f", "json").stdout)
        assert sorted(pilot["concurrency"] for pilot in plan["pilots"]) == levels
        assert [each["path"] for each in plan["passed_over"]] == passed_over


# No slip condemns a run


def log_of(requests, concurrency, ended=True):
    write_log(path := Path("made.jsonl"), requests, concurrency, 1, ended)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "verdict"),
    [
        ("events.jsonl", lambda: b"", "keep_but"),
        ("events.jsonl.gz", lambda: b"", "keep_but"),
        ("events.jsonl", lambda: log_of(500, 64, ended=False)[:-20], "unknown"),
        ("events.jsonl", lambda: log_of(500, 16), "unknown"),
        ("events.jsonl", lambda: b"\0" * 100, "unknown"),
        ("events.jsonl.gz", lambda: gzip.compress(log_of(500, 64))[:-50], "unknown"),
        ("events.jsonl.gz", lambda: log_of(500, 64), "unknown"),
        ("config.yaml", lambda: b"", "unknown"),
        ("config.yaml", lambda: b"type: [", "unknown"),
        (SUMMARY, lambda: b"", "unknown"),
        (SUMMARY, lambda: (RUNS / "r64" / SUMMARY).read_bytes()[:100], "unknown"),
    ],
)
def test_a_damaged_file_does_not_condemn_a_run(name, content, verdict, lint):
    (put(RUNS / "r64", "run") / name).write_bytes(content())
    assert verdicts(lint, "run") == (int(verdict == "unknown"), {"run": verdict})


@pytest.mark.parametrize("path", [BASE, RUNS / "r64"], ids=["config", "run"])
@pytest.mark.parametrize(("concurrency", "ended"), [(16, True), (16, False), (256, True)])
def test_the_log_of_another_run_does_not_condemn_this_one(path, concurrency, ended, lint):
    Path("other.jsonl").write_bytes(log_of(1000, concurrency, ended))
    code, report = judged(lint, path, "--events", "other.jsonl")
    assert (code, report["answers"][0]["verdict"]) == (1, "unknown")
    assert {error["rule"] for error in report["errors"]} == {"event-log"}


def test_its_own_log_still_can(lint):
    Path("own.jsonl").write_bytes(log_of(1000, 64))
    assert verdicts(lint, BASE, "--events", "own.jsonl") == (1, {str(BASE): "again"})


@pytest.mark.parametrize("path", [BASE, RUNS / "r64"], ids=["config", "run"])
@pytest.mark.parametrize("events", ["mistyped.jsonl", ".", RUNS / "r64" / SUMMARY])
def test_what_is_no_log_is_a_fault_of_the_call(path, events, lint):
    result = lint("check", path, "--events", events)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"error: --events {events} cannot be read: ")


@pytest.mark.parametrize("flags", ["--c-max 20", "--c-max 100000"])
def test_a_wrong_flag_keeps_a_run(flags, lint):
    run = put(RUNS / "r24", "run")
    assert verdicts(lint, run, *flags.split()) == (0, {"run": "keep"})


def test_a_run_cannot_serve_a_cohort_after_its_seed_set_has_closed(lint):
    assert verdicts(lint, put(RUNS / "r24", "run"), "--cohort", "2028-10-C1") == (1, {"run": "again"})


@pytest.mark.slow
def test_a_wrong_model_does_not_condemn_a_run(lint):
    run = put(RUNS / "r64", "run")
    assert lint("check", run, "--model", "kimi-k3").exit_code == 2
    edited(run / "config.yaml", "llama3_1-8b", "served")
    assert verdicts(lint, run, "--model", "kimi-k3") == (1, {"run": "unknown"})
    edited(run / "config.yaml", "'on'", "'off'")
    assert verdicts(lint, run, "--model", "llama3_1-8b") == (1, {"run": "again"})


@pytest.mark.parametrize("folder", ["performance", "accuracy"])
def test_a_folder_inside_a_run_stands_for_it(folder, lint):
    assert verdicts(lint, put(RUNS / "r64", "run") / folder) == (0, {"run": "keep"})


# What `plan --write` writes


@pytest.mark.slow
def test_written_configs_stay_private(lint):
    base = put(BASE, "base.yaml")
    base.write_text(base.read_text() + "  api_key: made-up-0123456789\n")
    base.chmod(0o600)
    pilots = ("--pilot", RUNS / "r64", "--pilot", RUNS / "r1024")
    result = lint("plan", *pilots, "--config", base, "--write", "out", "--cohort", COHORT)
    line = len(base.read_text().splitlines())
    assert f"base.yaml:{line} holds a credential" in result.stdout and "${API_KEY}" in result.stdout
    assert {path.stat().st_mode & 0o777 for path in Path("out").glob("*.yaml")} == {0o600}


def test_a_repair_from_an_archive_keeps_file_modes(lint, example):
    copy = example()
    copy.set("r64/system_desc.json", "tps_utilization", 0.9)
    (script := copy.root / "src/server/run.sh").write_text("echo hi\n")
    script.chmod(0o750)
    assert lint("repair", pack(copy.root, "in.tar.gz"), "--write", "out").exit_code == 0
    assert Path("out/src/server/run.sh").stat().st_mode & 0o777 == 0o750


# Links that loop, and names that would start a line

FORGED = "b\n::error::one\r::error::two\u2028::error::three\x85::error::four\x1b[35m"


def called(lint, call, name):
    known = {"@": name, "P": PASSING, "RUN": RUNS / "r64", "BASE": BASE}
    return lint(*(known.get(word, word) for word in call.split()))


def assert_one_line(output):
    """GitHub's annotations are the only lines that may be commands."""
    forged = [line for line in output.splitlines() if line.lstrip().startswith("::error::")]
    assert not forged and "\x1b[35m" not in output


@pytest.mark.parametrize(
    "call",
    [
        *("check @", "check -fsarif @", "check -fgithub @", "check P --policy @", "check P --declarations @"),
        *("check RUN --events @", "check-submission @", "check-submission P -o @", "classify @", "facts @"),
        *(
            "facts P @",
            "compare @ P",
            "explain RUN --with @",
            "plan --pilot @",
            "plan --pilot RUN --config @",
        ),
        *(
            "plan --pilot RUN --config BASE --write @",
            "repair @",
            "report P -o @",
            "what-if @ --drop-point 24",
        ),
        *("timeline @ --passed 2026-10-13", "policy impact pr-532 @", "policy lint @", "policy new @"),
    ],
)
def test_a_link_that_loops_gets_a_message(call, lint):
    Path(FORGED).symlink_to(FORGED)
    result = called(lint, call, FORGED)
    assert result.exit_code in (1, 2) and result.output
    assert_one_line(result.output)


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        *(f"check {format} @" for format in FORMATS),
        *("check -v --review --readings @", "check-submission --annotate @", "classify @", "facts @"),
        *("explain @", "explain @ -fdot", "explain @ -fmermaid", "repair @", "report @ -o -"),
        *("compare P @", "compare @ P -fmarkdown", "what-if @ --drop-point 24 --explain", "plan --pilot @"),
        *(
            "what-if @ --withdrawable",
            "timeline @ --passed 2026-10-13",
            "timeline @ --passed 2026-10-13 -fics",
        ),
        "policy impact pr-532 @",
    ],
)
def test_the_names_in_a_submission_never_start_a_line(call, lint, example):
    copy = example(to=f"{FORGED}/{FORGED}")
    copy.set("r64/system_desc.json", "tps_utilization", 0.9)
    (copy.root / "src" / FORGED).mkdir()
    (copy.root / "docs" / FORGED).symlink_to("nowhere")
    (copy.root.parent / f"{FORGED}.zip").touch()
    copy.system.rename(copy.system.with_name(FORGED))
    result = called(lint, call, FORGED)
    assert result.exit_code in (0, 1) and result.stdout
    assert_one_line(result.output)


@pytest.mark.parametrize(
    "call",
    [*(f"check {format} @" for format in FORMATS), "explain @", "plan --pilot @", "check @ --events @"],
)
def test_the_name_of_a_run_never_starts_a_line(call, lint):
    for name in ("a", "b"):
        put(RUNS / "r64", f"{FORGED}/{name}{FORGED}")
    put(RUNS / "r96/config.yaml", f"{FORGED}/dead{FORGED}/config.yaml")
    put(BASE, f"{FORGED}/{FORGED}.yaml")
    assert_one_line(called(lint, call, FORGED).output)


# What differs never looks the same

LONG = "Acme " * 60


@pytest.mark.slow
@pytest.mark.parametrize(
    ("usual", "odd", "shown"),
    [
        ("Acme 8x", "Acme\xa08x", r'"Acme\u00a08x"'),
        ("Acme 8x", "Acme 8x ", r'"Acme 8x\u0020"'),
        ("Café 漢字", unicodedata.normalize("NFD", "Café 漢字"), r'"Cafe\u0301 漢字"'),
        (f"{LONG}one{LONG}x", f"{LONG}o\u200bne{LONG}x", r"Acme o\u200bneAcme"),
    ],
    ids=["no-break space", "trailing space", "decomposed", "long"],
)
def test_an_invisible_difference_is_shown(usual, odd, shown, lint, example):
    old, new = example(to="old"), example(to="new")
    for copy in (old, new):
        copy.set("r*/system_desc.json", "system_name", usual)
    new.set("r64/system_desc.json", "system_name", odd)
    as_page = MarkdownIt().render
    for text in (
        lint("check", "-q", "new").stdout,
        lint("repair", "new").stdout,
        lint("compare", "old", "new").stdout,
        html.unescape(as_page(lint("check", "-fmarkdown", "new").stdout)),
        html.unescape(as_page(lint("compare", "-fmarkdown", "old", "new").stdout)),
        html.unescape(lint("report", "new", "-o", "-").stdout),
    ):
        assert shown in text and usual[280:320] in text and usual[:20] in text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\ufeff\xad\u200d\u3000\u3164\ufe0f\U000e0041", r"a\ufeff\u00ad\u200d\u3000\u3164\ufe0f\U000e0041"),
        ("a\tb\r\n", r"a\tb\r\n"),
        ("\u1112\u1161 \u212b", "\u1112" r"\u1161 \u212b"),
        ("é 漢字 한 हिन्दी Ω – ✅",) * 2,
    ],
)
def test_only_what_cannot_be_seen_is_spelled_out(text, shown):
    assert printable(text) == shown


PIECES = st.lists(st.sampled_from(["a", "b" * 30, " ", "\xa0", "é", "e\u0301", '"', "\\"]), max_size=12).map(
    "".join
)


@given(PIECES, PIECES, PIECES, PIECES)
def test_texts_that_differ_are_shown_to_differ(start, one, other, end):
    texts = [start + one + end, start + other + end]
    assert len({quoted(text, 60, texts) for text in texts}) == len(set(texts))
    assert len({quoted(text, 60) for text in texts}) == len(set(texts))
    assert json.loads(quoted(texts[0], 10_000)) == texts[0]
