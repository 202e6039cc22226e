"""Each cause is the real one, and has its real price."""

import json
import shutil

import pytest
from builder import SEEDS, build
from conftest import Copy

from endpoints_lint.engine import check
from endpoints_lint.queries import causes, repair

pytestmark = pytest.mark.slow
SUMMARY, SCORES, DRAIN = (
    "result_summary.json",
    "accuracy_results.json",
    "settings.drain.performance_timeout_s",
)


def kinds(cause):
    return [action.action for action in cause.actions]


def files_of(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def move(source, target):
    target.parent.mkdir(exist_ok=True)
    source.rename(target)


def rotate(copy, name, *points):
    paths = [copy.curve / point / name for point in points]
    for path, text in zip(paths[1:] + paths[:1], [path.read_bytes() for path in paths], strict=True):
        path.write_bytes(text)


MISPLACED = {
    "scores": lambda c: move(c.curve / "r64" / SCORES, c.curve / "r64/accuracy" / SCORES),
    "summary": lambda c: move(c.curve / "r64" / SUMMARY, c.curve / "r64/performance" / SUMMARY),
    "summary above": lambda c: move(c.curve / "r64" / SUMMARY, c.curve / SUMMARY),
    "power": lambda c: move(c.system / "system_power.json", c.curve / "system_power.json"),
    "readme": lambda c: move(c.root / "src/server/README.md", c.root / "src/server/README.txt"),
    "point above": lambda c: move(c.curve / "r24", c.system / "r24"),
    "point below": lambda c: move(c.curve / "r24", c.curve / "late/r24"),
    "two summaries": lambda c: rotate(c, SUMMARY, "r96", "r128"),
    "three summaries": lambda c: rotate(c, SUMMARY, "r16", "r96", "r1024"),
    "configs": lambda c: rotate(c, "config.yaml", "r96", "r128"),
    "points": lambda c: rotate(c, "point.yaml", "r96", "r128"),
    "descriptions": lambda c: rotate(c, "system_desc.json", "r16", "r256"),
}


@pytest.mark.parametrize("slip", MISPLACED)
def test_a_misplaced_file_goes_back(slip, example, lint, tmp_path):
    sound = files_of((copy := example()).root)
    MISPLACED[slip](copy)
    result = lint("repair", copy.root, "--write", tmp_path / "out")
    assert "1 thing to do, no run needed" in result.output
    assert files_of(tmp_path / "out") == sound


def test_of_two_different_summaries_only_the_one_that_the_client_placed_is_moved(example):
    point = (copy := example()).curve / "r64"
    move(point / SUMMARY, point / "second" / SUMMARY)
    shutil.copytree(copy.curve / "r96", point / "first", ignore=shutil.ignore_patterns("*.yaml", "system*"))
    assert [kinds(cause) for cause in causes(check(copy.root))] == [["restore_file"]]
    (point / "second").rename(point / "performance")
    ((action,),) = (cause.actions for cause in causes(check(copy.root)))
    assert action.action == "move_file" and "/performance/" in action.files[0]


def test_a_warning_that_a_swap_clears_has_no_fix_of_its_own(example, lint):
    rotate(copy := example(), SUMMARY, "r96", "r128")
    warnings = json.loads(lint("check", copy.root, "-f", "json").stdout)["warnings"]
    assert {warning["fix"] for warning in warnings} == {f"Swap r96/{SUMMARY} and r128/{SUMMARY}"}


def wrong_seed(copy, point="r128"):
    copy.set(f"{point}/point.yaml", "runtime_settings.runtime.scheduler_rng_seed", 7)
    copy.set(f"{point}/config.yaml", "settings.runtime.scheduler_random_seed", 7)
    copy.set(f"{point}/{SUMMARY}", "run_config.scheduler_random_seed", 7)


def drained(copy):
    copy.set("r128/config.yaml", DRAIN, 20)
    copy.set(f"r128/{SUMMARY}", "n_samples_completed", 160416 - 90)


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (wrong_seed, f"scheduler_random_seed to {SEEDS['scheduler_rng_seed']}"),
        (drained, f"after 20 s. Raise {DRAIN}"),
        (lambda copy: copy.set(f"r128/{SUMMARY}", "n_samples_failed", 500), "server's log"),
        (
            lambda copy: copy.set("r128/config.yaml", "model_params.streaming", "off"),
            "model_params.streaming",
        ),
    ],
)
def test_a_fault_of_the_run_names_its_setting_and_costs_that_run(fault, named, example):
    fault(copy := example())
    (cause,) = causes(check(copy.root))
    assert kinds(cause) == ["prepare_run", "rerun_point"] and named in cause.actions[0].text
    assert cause.hours_known and cause.hours > 1200 / 3600


def test_a_cohort_after_the_seeds_have_closed_costs_every_run_and_an_early_one_none(example):
    (copy := example()).set("r*/point.yaml", "target_cohort", "2027-01-C0")
    (cause,) = causes(check(copy.root))
    assert sorted(kinds(cause)) == ["prepare_run", *["rerun_point"] * 7, *["run_accuracy"] * 5]
    copy.set("r*/point.yaml", "target_cohort", "2026-10-C0")
    (cause,) = causes(check(copy.root))
    assert (cause.hours, cause.hours_known) == (0, True)
    copy.set("r*/point.yaml", "target_cohort", "2027-13-C0")
    assert not any(cause.hours_known for cause in causes(check(copy.root)))


def test_what_has_no_price_is_never_called_free(example, lint):
    (copy := example()).set("r64/point.yaml", "speculative_decoding", {"weight_checksum": "sha256:00"})
    for command in ("check", "explain", "repair"):
        text = lint(command, copy.root).output
        assert "hours not known" in text and "no run needed" not in text
    wrong_seed(copy)
    assert "at least 0.46 h" in lint("check", copy.root).output
    (plan, *_) = json.loads(lint("repair", copy.root, "-f", "json").stdout)["plans"]
    assert (plan["hours"], plan["hours_known"]) == (0.46, False)


def test_a_lost_file_costs_no_run_only_if_it_comes_back(example, lint):
    ((copy := example()).curve / "r64" / SUMMARY).unlink()
    assert "1 thing to do, no run if the restored files are sound" in lint("check", copy.root).output


@pytest.mark.parametrize("cap", [None, 16])
def test_accuracy_that_fails_everywhere_has_a_common_cause(cap, example):
    (copy := example()).set(f"r*/{SCORES}", "accuracy_scores.0.score.rouge1", "30.1")
    if cap:
        copy.set("r*/config.yaml", "model_params.max_new_tokens", cap)
        copy.set(f"r*/{SCORES}", "accuracy_scores.0.output_sequence_lengths.avg", cap)
    (cause,) = causes(check(copy.root))
    assert kinds(cause) == ["find_cause", "prepare_run", *["run_accuracy"] * 5] and not cause.hours_known
    assert ("end at the cap of 16 tokens" in cause.actions[1].text) == bool(cap)


@pytest.mark.parametrize("key", ["n_samples_failed", "system_tps"])
def test_a_faulty_summary_does_not_take_the_blame_for_another_points_share(key, example):
    (copy := example()).set(f"r128/{SUMMARY}", key, 500)
    copy.set("r96/system_desc.json", "tps_utilization", 0.1)
    share, summary = causes(check(copy.root))
    assert kinds(share) == ["set_tps_utilization"] and share.actions[0].value == {"r96": 0.3452}
    assert kinds(summary)[-1] == ("restore_file" if key == "system_tps" else "rerun_point")


@pytest.mark.parametrize("old", [{"cpu": {"count": 2}, "accelerator": {"count": 8}}, {"watts": 10200}])
def test_a_power_file_of_another_form_is_one_thing(old, example):
    ((copy := example()).system / "system_power.json").write_text(json.dumps(old))
    (cause,) = causes(check(copy.root))
    assert ("flat format" in cause.text) == ("cpu" in old) and cause.hours_known


def test_a_plan_that_moves_the_regions_shows_them(example):
    (copy := example()).set(f"r16/{SUMMARY}", "complete", False)
    was, moved = check(copy.root).classification["acme_8x/llama3_1-8b"]["regions"], []
    for plan in repair(copy.root).plans:
        now = plan.report.classification["acme_8x/llama3_1-8b"]["regions"]
        shown = [note for note in plan.notes if "moves the regions" in note]
        assert bool(shown) == (was != now)
        assert all(f"{first}–{last}" in note for note in shown for first, last in filter(None, now.values()))
        moved += shown
    assert moved


def test_a_plan_that_removes_what_a_rule_needs_says_so_and_comes_second(tmp_path):
    points = (16, 24, 64, 90, 96, 128, 256, 1024)
    copy = Copy(
        build(tmp_path / "s", points=points, elected=None, dedicated=13368, accuracy=(16, 24, 64, 256, 13368))
    )
    copy.set(f"r1024/{SUMMARY}", "complete", False)
    meeting, free, *_ = repair(copy.root).plans
    assert (kinds(meeting), kinds(free)) == (["rerun_point"], ["drop_point"])
    assert any("leaves offline-ordering unchecked" in note for note in free.notes)


def test_a_failed_score_is_met_before_it_is_taken_out(tmp_path):
    copy = Copy(build(tmp_path / "s", accuracy=(16, 24, 64, 96, 256, 1024), c_min_override=None))
    copy.set(f"r96/{SCORES}", "accuracy_scores.0.score.rouge1", "30.1")
    plans = repair(copy.root).plans
    assert not plans[0].removes_failure and "run_accuracy" in kinds(plans[0])
    assert "This leaves accuracy-gate unchecked at r96." in plans[1].notes


def test_a_warning_that_calls_for_a_run_gives_a_count_that_would_do(example, lint):
    (copy := example()).set("r128/point.yaml", "steady_state", None)
    run = json.loads((copy.curve / "r128" / SUMMARY).read_text())
    for key in (
        "duration_ns",
        "n_samples_issued",
        "n_samples_completed",
        "latency.total",
        "output_sequence_lengths.total",
    ):
        first, _, inner = key.partition(".")
        copy.set(f"r128/{SUMMARY}", key, (run[first][inner] if inner else run[first]) // 4)
    warnings = json.loads(lint("check", copy.root, "-f", "json").stdout)["warnings"]
    (fix,) = (each["fix"] for each in warnings if each["rule"] == "point-duration")
    count = int(fix.partition("r128 with ")[2].split()[0].replace(",", ""))
    assert count % 13368 == 0 and count / run["n_samples_issued"] * run["duration_ns"] / 1e9 >= 1200
