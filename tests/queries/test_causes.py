"""One mistake gives one cause, and doing what it says gives a pass."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from builder import SEEDS
from conftest import PROJECT

from endpoints_lint.engine import PolicyOptions, Selection, check
from endpoints_lint.explain import explain
from endpoints_lint.facts.edits import REMOVED
from endpoints_lint.queries import causes, repair

SEED = "runtime_settings.runtime.scheduler_rng_seed"


def with_a_mark(copy):
    path = copy.curve / "r64/result_summary.json"
    path.write_bytes(path.read_text().encode("utf-8-sig"))


SLIPS = {
    "elect_offline": lambda copy: copy.set("r1024/point.yaml", "offline", "none"),
    "correct_field seed": lambda copy: copy.set("r*/point.yaml", SEED, SEEDS["scheduler_rng_seed"] + 1),
    "correct_field concurrency": lambda copy: copy.set("r24/point.yaml", "concurrency", 240),
    "correct_field dataset": lambda copy: copy.set("r96/point.yaml", "dataset", "cnn"),
    "correct_field model": lambda copy: copy.set("r*/point.yaml", "model_name", "gpt-oss-120b"),
    "correct_field offline": lambda copy: copy.set("r1024/point.yaml", "offline", "yes"),
    "correct_field override": lambda copy: copy.set("r*/system_desc.json", "c_min_override", 5),
    "remove_field": lambda copy: copy.set("r64/system_desc.json", "c_min_override", True),
    "rename_folder": lambda copy: (copy.curve / "r64").rename(copy.curve / "R64"),
    "save_as_utf8": with_a_mark,
}


@pytest.mark.slow
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_needs_one_edit_and_no_run(slip, example, lint, tmp_path):
    SLIPS[slip](copy := example())
    (cause,) = (found := repair(copy.root)).causes
    assert ([action.action for action in cause.actions], cause.hours) == ([slip.split()[0]], 0)
    assert len({frozenset(action.text for action in plan.actions) for plan in found.plans}) == len(
        found.plans
    )
    assert lint("repair", copy.root, "--write", tmp_path / "out").exit_code == 0
    mended = check(tmp_path / "out")
    assert mended.passed and mended.gate_passed
    assert len(list(tmp_path.glob("out/results/*/*/r*"))) == 7


@pytest.mark.slow
def test_every_command_opens_with_the_same_cause(example, lint, tmp_path):
    shutil.rmtree((copy := example()).curve / "r24")
    checked = json.loads(lint("check", copy.root, "-f", "json").stdout)
    (cause,) = checked["causes"]
    assert [action["action"] for action in cause["actions"]][0] == "run_point"
    assert cause["actions"][0]["samples"] % 13368 == 0
    assert {error["fix"] for error in checked["errors"]} == {"; ".join(a["text"] for a in cause["actions"])}
    (explained,) = json.loads(lint("explain", copy.root, "-f", "json").stdout)["graph"]["causes"]
    assert (explained["actions"], explained["hours"]) == (cause["actions"], cause["hours"])
    for call in (["check"], ["explain"], ["repair"], ["report", "-o", "-"]):
        output = lint(*call, copy.root).stdout
        assert "1 thing to do, about" in output and cause["text"] in output


def test_an_explanation_takes_the_causes_of_its_report():
    report = check(PROJECT / "examples/failing")
    graph = explain(report, causes=causes(report))
    (cause,) = graph.graph["causes"]
    assert set(cause["findings"]) == set(graph.graph["roots"])


@pytest.mark.slow
def test_finding_causes_imports_no_slow_library():
    code = (
        "import sys; from endpoints_lint.engine import check; from endpoints_lint.queries import causes; "
        "print(len(causes(check(sys.argv[1]))), *{'pydantic', 'networkx', 'ruamel'} & sys.modules.keys())"
    )
    call = [sys.executable, "-c", code, PROJECT / "examples/failing"]
    assert subprocess.run(call, capture_output=True, text=True, check=True).stdout.split() == ["1"]


@pytest.mark.slow
def test_causes_are_sought_for_several_only_when_asked(lint):
    assert "thing to do" not in lint("check", "-q", "examples/failing").output
    assert "thing to do" in lint("check", "-q", "--causes", "examples/failing").output


@pytest.mark.slow
def test_lost_inline_scores_are_restored_before_anything_is_run(example):
    copy = example("agentic")
    for point in ("r96", "r128", "r1024"):
        (copy.curve / point / "accuracy_results.json").unlink()
    first, *others = repair(copy.root).plans
    assert [(action.action, len(action.files)) for action in first.actions] == [("restore_file", 3)]
    assert all(plan.needs_run for plan in others)


def test_a_summary_that_contradicts_itself_is_not_declared_true(example):
    copy = example()
    copy.set("r96/result_summary.json", "tps", 11000)
    copy.set("r96/result_summary.json", "output_sequence_lengths.total", 0)
    assert [action.action for action in repair(copy.root).plans[0].actions] == ["restore_file"]


@pytest.mark.slow
def test_a_failed_result_is_not_removed_unasked(example, lint, tmp_path):
    copy = example()
    shutil.copy(copy.curve / "r64/accuracy_results.json", copy.curve / "r96")
    copy.set("r96/accuracy_results.json", "accuracy_scores.0.score.rouge1", 20)
    result = lint("repair", copy.root, "--write", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert "Caution: this removes a failed result" in result.output
    assert lint("repair", copy.root, "--write", tmp_path / "out", "--plan", 2).exit_code == 0


@pytest.mark.slow
def test_one_setting_at_every_point_is_one_cause(example):
    copy = example()
    copy.set("r*/config.yaml", "model_params.streaming", "off")
    assert len(causes(check(copy.root))) == 1


@pytest.mark.slow
def test_agentic_hours_are_those_of_the_whole_run(example):
    copy = example("agentic")
    copy.set("r*/accuracy_results.json", "accuracy_scores.0.duration_s", 36000)
    copy.set("r96/result_summary.json", "complete", False)
    runs = (action for plan in repair(copy.root).plans for action in plan.actions if action.samples)
    # By the summaries alone, the quickest run would take under an hour.
    assert 4 < min(action.hours for action in runs) < 10


@pytest.mark.slow
def test_repair_keeps_to_the_selection(example, lint):
    copy = example()
    copy.set("r64/result_summary.json", "complete", False)
    copy.set("r96/point.yaml", "dataset", "cnn")
    gated = repair(check(copy.root, selection=Selection(gate=True)))
    assert [action.action for action in gated.plans[0].actions] == ["correct_field"]
    ignoring = lint("repair", copy.root, "--ignore", "config-consistency-dataset").output
    assert "upload would still be refused" in ignoring


@pytest.mark.slow
def test_a_copy_keeps_git_files_and_execute_bits(example, lint, tmp_path):
    SLIPS["elect_offline"](copy := example())
    (copy.root / ".git").mkdir()
    (copy.root / ".git/HEAD").write_text("ref")
    (copy.root / "src/server/run.sh").touch(0o755)
    lint("repair", copy.root, "--write", tmp_path / "out")
    assert (tmp_path / "out/.git/HEAD").exists() and (
        tmp_path / "out/src/server/run.sh"
    ).stat().st_mode & 0o100


@pytest.mark.slow
@pytest.mark.parametrize("name", ["google-deepseek-r1", "intel-qwen3_6", "krai-deepseek-v4_1-flash"])
def test_success_is_quiet(name, corpus, lint):
    output = lint("check", corpus / "published" / name).output
    assert len(output.splitlines()) <= 20 and "fix: Nothing" not in output
    assert "steady-state-basis (" in lint("check", "--strict", corpus / "published" / name).output


@pytest.mark.slow
def test_a_warning_can_be_acknowledged_and_an_error_cannot(example, lint, tmp_path):
    (copy := example()).set("r*/point.yaml", "warmup.initialization_steps", REMOVED)
    (declared := tmp_path / "declared.yaml").write_text(
        "acknowledged:\n- {rule: warmup-procedure, reason: none were needed}\n"
        "- {rule: run-completed, reason: x}\n"
    )
    flags = (copy.root, "--declarations", declared)
    assert "initialization_steps" not in lint("check", *flags).output
    assert lint("check", "--strict", *flags).exit_code == 0
    assert {w.acknowledged for w in check(copy.root, PolicyOptions(declarations=declared)).warnings} == {
        "none were needed"
    }
    for call in (
        ["check", "--review"],
        ["check", "-f", "json"],
        ["check", "-f", "sarif"],
        ["report", "-o", "-"],
    ):
        assert "none were needed" in lint(*call, *flags).stdout
    copy.set("r64/result_summary.json", "complete", False)
    assert lint("check", *flags).exit_code == 1


@pytest.mark.slow
def test_explanations_hold_no_key_of_the_catalog_and_no_false_step(example, lint, tmp_path):
    SLIPS["elect_offline"](copy := example())
    text = (
        lint("explain", copy.root).output
        + lint("explain", PROJECT / "examples/agentic", "point-duration").output
    )
    assert not re.search(r"ultra_low_max|agentic_load_pattern|min_duration_s|\.\*", text)
    assert "r1024 is at C_max" in text
    (folder := tmp_path / "p").mkdir()
    (folder / "policy.yaml").write_text("parent: 2026-10-C1\n")
    (folder / "rules.lp").write_text(
        "#program rises.\n%! rule rises per point: It rises\n%! clause §5.3\n%! error falls: it falls\n"
        'expect("rises", P, falls, summary(P), at_least(T, U)) :- point(C, P), point(C, Q), level(P, High), '
        "level(Q, Low), Low < High, system_tps(P, T), system_tps(Q, U).\n"
    )
    why = lint("explain", "examples/passing", "rises", "--at", "r16", "--policy", folder).output
    assert "r24 runs at concurrency 24, which is not below 16" in why and "system_desc" not in why


def test_a_file_that_lost_its_end_is_one_cause(example):
    path = example().curve / "r64/point.yaml"
    path.write_text(path.read_text().replace("dataset_link", "# ").replace("shared_docs", "# "))
    (cause,) = causes(check(path.parents[4]))
    assert len(cause.actions) == 2 and "cut off" in cause.notes[0]


@pytest.mark.slow
def test_a_lost_peak_changes_no_other_point_s_share(example):
    ((copy := example()).curve / "r1024/result_summary.json").write_text("{")
    assert [action.action for action in repair(copy.root).plans[0].actions] == ["restore_file"]


@pytest.mark.slow
def test_a_low_mean_is_run_again_at_as_many_points_as_it_takes(example):
    copy = example("agentic")
    for point, score in (("r16", 0.3), ("r24", 0.5), ("r64", 0.68)):
        copy.set(f"{point}/accuracy_results.json", "accuracy_scores.1.score", score)
    runs = [action for action in repair(copy.root).plans[0].actions if action.action == "run_accuracy"]
    assert [action.concurrency for action in runs] == [16, 24]
