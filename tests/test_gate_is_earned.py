"""The upload gate is the official checker's verdict, or unknown with the reason. Only `accept` may pass."""

import json
import shutil
from importlib.util import find_spec

import pytest
from conftest import PROJECT
from odd_files import KINDS, NAN, load, official_gate, outcomes, save, write_odd, write_sound

from endpoints_lint.engine import PolicyOptions, Selection, check
from endpoints_lint.engine.gate import DRAFTERS_VARIABLE, SEED_SETS_VARIABLE
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.dependence import slices

RELEASE = "endpoints-submission-cli 1.5.3.0"


def assert_official(root, verdict):
    """The official checker is no dependency, so the verdict is only confirmed where it is installed."""
    assert not find_spec("submission_checker") or official_gate(root) == verdict


def gate_line(result):
    (line,) = (line for line in result.output.splitlines() if line.startswith("Upload gate"))
    return line


def save_as(path, encoding):
    path.write_text(path.read_text("utf-8"), encoding)


def rescore(copy, score):
    for path in copy.curve.glob("*/accuracy_results.json"):
        data = load(path)
        for entry in data["accuracy_scores"]:
            entry["score"] = score(entry["score"])
        save(path, data)


def implementation_elsewhere(copy):
    (checkout := copy.root.parent / "checkout").mkdir()
    (checkout / "serve.py").write_text("x")
    (copy.root / "src/vllm").symlink_to(checkout)


def one_package_differs(copy):
    copy.set("*/system_desc.json", "pip", {f"pkg{index}": "1.0" for index in range(200)})
    copy.set("r64/system_desc.json", "pip.pkg7", "1.1")


def low_metric_first(copy):
    rescore(copy, lambda score: {"resolved_rate": 0.01, "completed_rate": score})


def low_metric_second(copy):
    rescore(copy, lambda score: {"resolved_rate": score, "error_rate": 0.01})


def responses_in_a_code_page(copy):
    (copy.curve / "r96/results.json").write_text('{"responses": {"a": "café"}}', "cp1252")


def nan_under_two_spellings(copy):
    data = load(path := copy.curve / "r64/result_summary.json")
    data["tpot"]["percentiles"] |= {"99": NAN, "99.0": NAN}
    save(path, data)


def low_score_among_many(copy):
    data = load(path := copy.curve / "r64/accuracy_results.json")
    data["accuracy_scores"][0]["score"] |= {f"s{index}": "1" for index in range(150)} | {"rouge1": "30.1"}
    save(path, data)


def scores_link_to_nowhere(copy):
    (copy.curve / "r96/accuracy_results.json").symlink_to("nowhere.json")


def model_is_a_link(copy):
    copy.curve.symlink_to(copy.curve.rename(copy.root / "docs" / copy.curve.name))


def older_folder_sorts_first(copy):
    shutil.copytree(copy.curve / "r64", copy.curve / "r0_old")
    copy.set("r0_old/system_desc.json", "node_types.0.cooling", "liquid")


def passwords_differ(copy):
    copy.set("*/system_desc.json", "endpoint_url", "https://user:made-up-one@host/v1")
    copy.set("r64/system_desc.json", "endpoint_url", "https://user:made-up-two@host/v1")


def id_with_a_decimal_point(copy):
    copy.set("*/system_desc.json", "node_types.0.system_node_ensemble_id", 0.0)
    copy.set("system_power.json", "node_sets.0.components.cpu", {"model": "Xeon", "count_per_node": 2})


def stored_rate_in_other_digits(copy):
    rate = 1e9 / load(copy.curve / "r64/result_summary.json")["tpot"]["percentiles"]["90.0"]
    digits = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
    copy.set("r64/result_summary.json", "tps_per_user", f"{rate:.3f}".translate(digits))


# What is done to which example; our gate and the official one; and an error that must be among ours.
ODD = [
    (implementation_elsewhere, "passing", "unknown", "reject", "input-readable/unexamined"),
    (one_package_differs, "passing", "reject", "reject", "system-description-consistency/differs"),
    (low_metric_first, "agentic", "reject", "reject", "agentic-accuracy-inline/below"),
    (responses_in_a_code_page, "passing", "reject", "reject", "accuracy-valid/unreadable"),
    (nan_under_two_spellings, "passing", "reject", "reject", "result-file-valid/percentile_nan"),
    (low_score_among_many, "passing", "unknown", "reject", "accuracy-valid/long_score"),
    (model_is_a_link, "passing", "unknown", "reject", "accuracy-present/linked"),
    (older_folder_sorts_first, "passing", "unknown", "reject", "point-dirs/no_point"),
    (passwords_differ, "passing", "reject", "reject", "system-description-consistency/differs"),
    (id_with_a_decimal_point, "passing", "reject", "reject", "power-descriptor/no_default"),
    (low_metric_second, "agentic", "accept", "accept", None),
    (stored_rate_in_other_digits, "passing", "accept", "accept", None),
    (scores_link_to_nowhere, "passing", "accept", "accept", "input-readable/refused"),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "name", "gate", "official", "error"), ODD, ids=[o[0].__name__ for o in ODD]
)
def test_the_gate_on_odd_files(example, change, name, gate, official, error):
    change(copy := example(name))
    report = check(copy.root)
    errors = {f"{each.rule}/{each.key}" for each in report.errors}
    assert report.gate == gate and report.gate_passed == (gate == "accept")
    assert error in errors if error else report.passed
    assert bool(report.upload.reason) == (gate == "unknown")
    assert check(copy.root, selection=Selection(gate=True)).passed == (gate == "accept")
    assert_official(copy.root, official)


@pytest.mark.slow
def test_a_byte_order_mark_fails_one_of_two(example, lint):
    copy = example(to="bom")
    save_as(copy.curve / "r64/result_summary.json", "utf-8-sig")
    result = lint("check", "-q", copy.root, "examples/passing")
    assert result.exit_code == 1 and "1 passed, 1 failed" in result.output
    (error,) = check(copy.root).errors
    assert "byte-order mark" in error.message and error.file.endswith("r64/result_summary.json")
    assert_official(copy.root, "reject")


@pytest.mark.parametrize("change", [nan_under_two_spellings, implementation_elsewhere])
@pytest.mark.parametrize("call", ["check", "check -q", "check --gate", "check -f json", "check-submission"])
def test_no_command_passes_what_the_gate_does_not_accept(example, lint, change, call):
    change(copy := example())
    assert lint(*call.split(), copy.root).exit_code == 1


@pytest.mark.slow
def test_an_unknown_gate_gives_its_reason(example, lint):
    implementation_elsewhere(copy := example())
    line = gate_line(lint("check", copy.root))
    assert "not known, as vllm was not read" in line and "leads outside" in line and RELEASE in line
    report = json.loads(lint("check", copy.root, "-f", "json").stdout)
    assert (report["passed"], report["gate_passed"], report["gate"]) == (False, False, "unknown")
    assert report["gate_reason"] in line


def test_a_sure_fault_rejects_whatever_else_is_in_doubt(example):
    copy = example()
    low_score_among_many(copy)
    copy.set("r24/system_desc.json", "tps_utilization", 0.99)
    assert check(copy.root).gate == "reject"


@pytest.mark.parametrize("change", [nan_under_two_spellings, implementation_elsewhere, low_score_among_many])
def test_an_acknowledgement_does_not_open_the_gate(example, change):
    change(copy := example())
    before = check(copy.root)
    declared = [f"acknowledged={{rule: {each.rule}, reason: seen}}" for each in before.errors]
    report = check(copy.root, PolicyOptions(declare=declared))
    assert not report.passed and report.gate == before.gate != "accept"
    assert all("cannot be acknowledged" in each.note for each in report.errors)


def test_no_rule_of_the_gate_rests_on_a_declaration():
    policy = load_policy()
    for rule in policy.rules.values():
        if rule.source == "checker" or any(each.doubt for each in rule.checks.values()):
            texts = " ".join(clause.text for clause in slices(policy).failing(rule.id).clauses)
            assert "declared(" not in texts and "declared_item(" not in texts, rule.id


def test_the_gate_line_names_the_release(lint):
    line = gate_line(lint("check", "examples/passing"))
    assert line == f"Upload gate: the official checker would accept this ({RELEASE})"
    report = json.loads(lint("check", "examples/passing", "-f", "json").stdout)
    assert (report["gate_release"], report["gate_reason"], report["gate_condition"]) == (RELEASE, None, None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flag", "variable", "text"),
    [
        ("--seed-sets", SEED_SETS_VARIABLE, "seed_sets: []"),
        ("--approved-drafters", DRAFTERS_VARIABLE, "drafters: []"),
    ],
)
def test_a_list_of_one_s_own_is_a_condition(lint, tmp_path, flag, variable, text):
    (path := tmp_path / "list.yaml").write_text(text)
    condition = f"only if the upload runs with {variable}={path}"
    assert gate_line(lint("check", "examples/passing", flag, path)).endswith(f"({RELEASE}), but {condition}")
    assert condition in lint("check", "-q", "examples/passing", "examples/agentic", flag, path).output
    report = json.loads(lint("check", "examples/passing", flag, path, "-f", "json").stdout)
    assert report["gate_condition"] == condition


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("result_summary.json", "utf-8-sig"), ("accuracy_results.json", "utf-16"), ("point.yaml", "utf-16")],
)
def test_repair_saves_a_file_as_utf_8(example, lint, tmp_path, name, encoding):
    copy, mended = example(), tmp_path / "mended"
    clean = (path := copy.curve / "r64" / name).read_bytes()
    save_as(path, encoding)
    lint("repair", copy.root, "--write", mended)
    assert (mended / path.relative_to(copy.root)).read_bytes() == clean
    assert check(mended).passed
    assert_official(mended, "accept")


def test_the_examples_are_accepted():
    for name in ("passing", "agentic"):
        assert check(PROJECT / "examples" / name).gate == "accept"
        assert_official(PROJECT / "examples" / name, "accept")


@pytest.mark.slow
def test_a_sample_of_odd_files(tmp_path):
    """benchmarks/odd_gate.py runs more."""
    pytest.importorskip("submission_checker")
    copies = write_odd(tmp_path / "odd", write_sound(tmp_path / "sound"), count=3 * len(KINDS), seed=1)
    found = dict(zip(copies.values(), outcomes(list(copies)), strict=True))
    assert {oddity: outcome for oddity, outcome in found.items() if outcome.startswith("false")} == {}
    assert {"accept", "reject"} <= set(found.values())
    assert sum(outcome.startswith("unknown") for outcome in found.values()) < len(found) / 4
