"""The flags and promises of `check`, `facts` and `regions`."""

import json
import re
import shutil
import tarfile

import clingo
import pytest
import yaml
from builder import SEEDS, build

from endpoints_lint.facts.edits import REMOVED

CURVE = "acme_8x/llama3_1-8b"


def judged(lint, *args):
    result = lint("check", "--format", "json", *args)
    return result.exit_code, json.loads(result.stdout)


def rules(findings):
    return {finding["rule"] for finding in findings}


@pytest.fixture
def warned(example):
    """A submission whose only faults are warnings, at every point."""
    copy = example()
    copy.set("r*/point.yaml", "steady_state", None)
    return copy.root


def test_text_gives_place_values_fix_and_clause(lint, example):
    copy = example()
    copy.set("r64/point.yaml", "runtime_settings.runtime.model_seed", SEEDS["model_seed"] + 1)
    copy.set("r*/point.yaml", "steady_state", None)
    lines = (copy.curve / "r64/point.yaml").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "model_seed" in text)
    copy.set("r*/point.yaml", "warmup.initialization_steps", REMOVED)
    result = lint("check", copy.root)
    assert result.exit_code == 1
    error = result.stdout[result.stdout.index("1. ") :].split("\n\n")[0]
    for part in ("§", f"r64/point.yaml:{line}:", SEEDS["model_seed"] + 1, SEEDS["model_seed"], "fix: "):
        assert str(part) in error
    assert result.stdout.index("error seed") < result.stdout.index("warning warmup-procedure")
    assert result.stdout.count("(all 7 points)") == 1


def test_json_keeps_the_official_keys(lint):
    code, report = judged(lint, "examples/failing")
    assert (code, report["passed"], report["gate_passed"]) == (1, False, False)
    assert report["errors"] == [result for result in report["results"] if not result["passed"]]
    official = {"rule", "message", "severity", "path", "spec_ref", "key", "title", "fix", "passed"}
    assert all(official <= result.keys() for result in report["results"])
    assert {"pass", "fail", "not_applicable"} <= {result["status"] for result in report["results"]}
    assert report["classification"][CURVE]["regions"]["med_concurrency"] == [27, 117]


@pytest.mark.slow
def test_json_and_jsonl_keep_the_order_of_the_arguments(lint):
    paths = ["examples/passing", "examples/failing", "examples/agentic"]
    lines = [json.loads(line) for line in lint("check", "-f", "jsonl", *paths).stdout.splitlines()]
    assert [report["submission_path"] for report in lines] == paths
    assert judged(lint, *paths) == (1, lines)


def test_strict_fails_warnings(lint, warned):
    assert lint("check", warned).exit_code == 0
    strict = lint("check", "--strict", "-q", warned)
    assert strict.exit_code == 1
    assert "FAILED (--strict)" in strict.stdout and "steady-state-basis" in strict.stdout
    assert lint("check", "--strict", "examples/passing").exit_code == 0


def test_gate_keeps_to_the_official_rules(lint, example):
    copy = example()
    copy.set("r64/result_summary.json", "complete", False)
    code, report = judged(lint, copy.root)
    assert (code, report["gate_passed"], rules(report["errors"])) == (1, True, {"run-completed"})
    code, report = judged(lint, "--gate", copy.root)
    assert code == 0 and {result["source"] for result in report["results"]} == {"checker"}


def test_gate_says_which_flags_it_leaves_out(lint):
    result = lint("check", "--gate", "--cohort", "2027-01-C1", "examples/passing")
    assert "--cohort 2027-01-C1" in result.stderr and result.exit_code == 0


def test_quiet_and_verbose(lint, warned):
    assert len(lint("check", "-q", warned).stdout.splitlines()) == 2
    assert "med-concurrency-coverage" in lint("check", "-q", "examples/failing").stdout
    assert "pass point-count" not in lint("check", warned).stdout
    assert "pass point-count" in lint("check", "-v", warned).stdout


@pytest.mark.slow
def test_select_and_ignore(lint):
    code, report = judged(lint, "examples/failing", "--select", "point-count,accuracy-coverage")
    assert (code, rules(report["results"])) == (1, {"point-count", "accuracy-coverage"})
    ignore = ("--ignore", "accuracy-coverage", "--ignore", "med-concurrency-coverage")
    code, report = judged(lint, "examples/failing", *ignore)
    assert (code, report["passed"], report["gate_passed"]) == (0, True, False)
    assert "2 rules ignored" in lint("check", "examples/failing", *ignore).stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--select", "point-cuont"], "did you mean point-count"),
        (["--ignore", "point-cuont"], "did you mean point-count"),
        (["--select", "point-count", "--ignore", "point-count"], "nothing to check"),
        (["--select", "input-readable", "--gate"], "nothing to check"),
        (["--cohort", "October"], "2026-10-C1"),
        (["--curve", "acme_8x/other"], "acme_8x/other"),
        (["--format", "xml"], "sarif"),
    ],
)
@pytest.mark.parametrize("path", ["examples/passing", "examples"])
def test_a_faulty_call_exits_with_2(lint, path, flags, said):
    result = lint("check", path, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count(said) == 1


def test_a_later_cohort_gets_the_newest_policy_before_it(lint):
    code, report = judged(lint, "examples/passing", "--cohort", "2026-11-C0")
    assert (code, report["policy"]["cohort"]) == (0, "2026-10-C1")


@pytest.mark.slow
def test_curve_picks_one_of_several(lint, example):
    root = example().root
    build(root, system="other", points=(16, 24, 1024))
    assert judged(lint, root)[0] == 1
    code, report = judged(lint, root, "--curve", CURVE)
    assert (code, report["gate_passed"], list(report["classification"])) == (0, False, [CURVE])
    assert judged(lint, root, "--curve", "other/llama3_1-8b")[0] == 1


def test_curve_picks_the_submissions_that_hold_it(lint):
    _, reports = judged(lint, "examples", "--curve", CURVE)
    assert [report["submission_path"] for report in reports] == ["examples/failing", "examples/passing"]


def by_flag_and_by_variable(lint, monkeypatch, root, name, path):
    yield judged(lint, root, f"--{name}", path)
    monkeypatch.setenv(f"MLPERF_ENDPOINTS_{name.upper().replace('-', '_')}", str(path))
    yield judged(lint, root)


@pytest.mark.slow
def test_a_newer_list_of_seed_sets(lint, example, tmp_path, monkeypatch):
    copy = example()
    copy.set("r*/point.yaml", "target_cohort", "2027-06-C1")
    stale = lint("check", copy.root)
    assert stale.exit_code == 1 and "--seed-sets" in stale.stdout and "out of date" in stale.stdout
    copy.set("r*/point.yaml", "seed_set", "Z")
    newer = tmp_path / "seedset.yaml"
    newer.write_text(yaml.safe_dump({"seed_sets": [{"id": "Z", "cohorts": ["2027-06-C1"], **SEEDS}]}))
    for code, report in by_flag_and_by_variable(lint, monkeypatch, copy.root, "seed-sets", newer):
        assert (code, report["gate_passed"]) == (0, True)


@pytest.mark.slow
def test_a_newer_list_of_drafters(lint, example, tmp_path, monkeypatch):
    copy = example()
    drafter = {"model_id": "acme/draft", "weight_checksum": "sha256:abc"}
    copy.set("r*/point.yaml", "speculative_decoding", drafter)
    assert not judged(lint, copy.root)[1]["gate_passed"]
    newer = tmp_path / "drafters.yaml"
    entry = {"benchmark": "llama3_1-8b", "approved_cohort": "2026-01-C1", **drafter}
    newer.write_text(yaml.safe_dump({"drafters": [entry]}))
    for _, report in by_flag_and_by_variable(lint, monkeypatch, copy.root, "approved-drafters", newer):
        assert report["gate_passed"]


@pytest.mark.parametrize("flag", ["--seed-sets", "--approved-drafters"])
def test_a_missing_list_is_a_warning_as_in_the_official_checker(lint, flag):
    result = lint("check", "--strict", "examples/passing", flag, "no-such-list.yaml")
    assert "FAILED (--strict)" in result.stdout and "no-such-list.yaml" in result.stdout


@pytest.mark.slow
def test_an_organisations_folder_and_a_repository(lint, example, tmp_path):
    one = example("passing", "repository/v1.0/acme/a").root
    example("failing", "repository/v1.0/zenith/b")
    code, report = judged(lint, one.parent)
    assert (code, report["submission_path"]) == (0, str(one))
    code, reports = judged(lint, tmp_path / "repository")
    assert (code, [report["passed"] for report in reports]) == (1, [True, False])


def test_a_submission_that_lost_its_results_is_still_found(lint, example, tmp_path):
    example("passing", "acme/a")
    shutil.rmtree(example("passing", "acme/b").root / "results")
    assert [report["passed"] for report in judged(lint, tmp_path / "acme")[1]] == [True, False]


def test_an_archive_is_judged_like_its_folder(lint, tmp_path):
    with tarfile.open(tmp_path / "bundle.tar.gz", "w:gz") as archive:
        archive.add("examples/failing", "acme/submission")
    _, report = judged(lint, tmp_path / "bundle.tar.gz")
    assert rules(report["errors"]) == {"accuracy-coverage", "med-concurrency-coverage"}


@pytest.mark.parametrize("flags", [[], ["--gate"], ["--select", "point-count"]])
@pytest.mark.parametrize("kind", ["empty", "missing", "file", "hollow", "results", "curve"])
def test_an_empty_or_wrong_folder_never_passes(lint, tmp_path, kind, flags):
    for folder in ("empty", "hollow/results", "hollow/docs", "hollow/src"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "file").write_text("not a submission")
    inside = {"results": "examples/passing/results", "curve": f"examples/passing/results/{CURVE}"}
    code, report = judged(lint, inside.get(kind, tmp_path / kind), *flags)
    assert code == 1 and report["errors"] and not report["gate_passed"]


def test_a_passing_published_submission_fits_a_screen(lint, corpus):
    passing = [path for path in corpus.glob("*/*") if path.is_dir() and path.name != "krai-llama3_1-8b"]
    assert passing
    for path in passing:
        result = lint("check", path)
        assert result.exit_code == 0 and len(result.stdout.splitlines()) <= 40, path


def test_an_old_layout_is_named_first(lint, corpus):
    text = lint("check", corpus / "published/krai-llama3_1-8b").stdout
    assert re.search(r"^ *error (\S+)", text, re.MULTILINE)[1] == "layout-version" and "v0.7" in text


def test_facts_are_a_program_that_clingo_reads(lint):
    control = clingo.Control()
    control.add(lint("facts", "examples/passing").stdout)
    control.ground([("base", [])])
    fields = [str(atom.symbol) for atom in control.symbolic_atoms.by_signature("field", 3)]
    assert any(f'n("{SEEDS["model_seed"]}")' in field for field in fields)


def test_facts_of_one_curve(lint):
    facts = lint("facts", "examples", "--curve", "acme_8x/qwen3_6-35b-a3b").stdout
    assert "qwen3_6-35b-a3b" in facts and "llama3_1-8b" not in facts


def test_facts_of_nothing_is_a_fault(lint, tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        result = lint("facts", path)
        assert result.exit_code == 2 and str(path) in result.stderr


def test_regions(lint):
    flags = ("--max-concurrency", 1024, "--min-concurrency", 16)
    assert "27–117" in lint("regions", *flags).stdout
    assert json.loads(lint("regions", *flags, "--format", "json").stdout) == {
        "low_latency": [1, 16],
        "low_concurrency": [17, 26],
        "med_concurrency": [27, 117],
        "high_concurrency": [118, 1024],
        "margin": [1025, 1127],
    }


def test_an_empty_region_is_called_empty(lint):
    flags = ("-M", 33, "-m", 32)
    assert re.search(r"Medium Concurrency +empty", lint("regions", *flags).stdout)
    assert json.loads(lint("regions", *flags, "-f", "json").stdout)["med_concurrency"] is None


@pytest.mark.parametrize(("most", "least"), [(32, 16), (1024, 0), (1024, 33), (-5, 1), (10**12, 1)])
def test_regions_that_cannot_be_are_a_fault(lint, most, least):
    result = lint("regions", "--max-concurrency", most, "--min-concurrency", least)
    assert result.exit_code == 2 and re.match(r"error: \S", result.stderr)


def test_a_reviewer_gets_the_items_that_concern_the_submission(lint):
    assert "checklist" not in judged(lint, "examples/passing")[1]
    items = {item["item"] for item in judged(lint, "--review", "examples/passing")[1]["checklist"]}
    assert "honest_serving" in items and items.isdisjoint({"public_service", "exact_drafter"})
    assert "[ ] No benchmark detection" in lint("check", "--review", "examples/passing").output
