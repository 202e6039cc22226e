"""``repair``: each plan is carried out on files, and judged."""

import json
import random
import shutil
from functools import cache
from itertools import combinations
from types import SimpleNamespace

import pytest
from builder import build, build_curve
from conftest import Copy
from policies import write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import EXAMPLES
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.facts.submission import folder_number
from endpoints_lint.queries import CurveSpec, repair, withdrawable
from endpoints_lint.queries.curves.pace import pilots_in
from endpoints_lint.queries.curves.sizing import Sizer
from endpoints_lint.queries.repairs.obstacles import Obstacles


def carried_out(spec, actions):
    """The curve that a submitter has after following the actions to the letter."""
    points, accuracy, changed = set(spec.points), set(spec.accuracy), {}
    for action in actions:
        level = action.concurrency
        points = points - {level} if action.action == "drop_point" else points
        points = points | {level} if action.action == "run_point" else points
        accuracy = accuracy - {level} if action.action in ("drop_point", "drop_accuracy") else accuracy
        accuracy = accuracy | {level} if action.action == "run_accuracy" else accuracy
        if action.action in ("drop_point", "clear_offline") and spec.offline == f"elected:{level}":
            changed.setdefault("offline", "none")
        changed |= {
            "set_c_max": {"c_max": action.value},
            "set_c_min_override": {"c_min_override": action.value},
            "elect_offline": {"offline": f"elected:{level}"},
            "run_offline": {"offline": f"dedicated:{level}"},
        }.get(action.action, {})
    return spec.model_copy(update=changed | {"points": sorted(points), "accuracy": sorted(accuracy)})


# With no saving asked for, plans go by their hours alone.
BY_HOURS = PolicyOptions(params=["real_saving={hours: 0, share: 0}"])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_repaired_curve_passes_as_files(seed, tmp_path):
    chance = random.Random(seed)
    points = sorted({round(2 ** chance.uniform(1, 11)) for _ in range(chance.randint(4, 9))} | {2048})
    agentic = seed % 2
    spec = CurveSpec(
        model="kimi-k3" if agentic else "gpt-oss-120b",
        c_max=chance.choice([2048, 2048, points[-2] + 40]),
        points=points,
        offline="none" if agentic else chance.choice(["none", "elected:2048", f"elected:{points[1]}"]),
        accuracy=chance.sample(points, 3),
    )
    found = repair(build_curve(tmp_path / "before", spec))
    assert found.plans
    by_hours = [plan.hours for plan in repair(tmp_path / "before", BY_HOURS).plans]
    assert by_hours == sorted(by_hours)
    for number, plan in enumerate(found.plans):
        assert plan.left_to_do == []
        assert check(build_curve(tmp_path / str(number), carried_out(spec, plan.actions))).errors == []


def cheapest_by_brute_force(points, accuracy, c_max, hours):
    """An agentic curve, by the Rules' own formulas: any set of points dropped, and up to two added."""
    best = float("inf")
    every = [level for level in range(1, c_max + 1) if level not in points]
    subsets = [set(kept) for size in range(5, len(points) + 1) for kept in combinations(points, size)]
    for kept in subsets:
        for added in (set(new) for size in range(3) for new in combinations(every, size)):
            curve, spent = kept | added, sum(map(hours.run, added))
            for c_min in (
                (level for level in curve if level <= 32) if len(curve) >= 7 and spent < best else ()
            ):
                third = (c_max - c_min) ** (1 / 3)
                ends = [c_min - 1, c_min, round(c_min + third), round(c_min + third**2), c_max]
                bands = [
                    [p for p in curve if low < p <= high] for low, high in zip(ends, ends[1:], strict=False)
                ]
                if all(bands):
                    costs = {p: hours.accuracy(p) + (p in kept) * hours.run(p) for p in curve}
                    runs = (min(0 if p in accuracy else costs[p] for p in band) for band in bands)
                    best = min(best, spent + sum(runs))
    return round(best, 2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_brute_force_finds_nothing_cheaper(seed, tmp_path):
    chance = random.Random(seed)
    points = sorted([*chance.sample(range(2, 48), chance.choice([5, 6])), 48])
    accuracy = chance.sample(points, 3)
    report = check(build(tmp_path, "kimi-k3", points, accuracy, c_max=48, elected=None))
    pilots = pilots_in(report, Obstacles(report).advice).values()
    sizes = Sizer(report.model.policy, "kimi-k3", "agentic", pilots).sizes(range(1, 49))
    hours = SimpleNamespace(
        run=cache(lambda level: round(sizes[level].run_s / 3600, 2)),
        accuracy=cache(lambda level: round(sizes[level].accuracy_s / 3600, 2)),
    )
    assert repair(tmp_path, BY_HOURS).plans[0].hours <= cheapest_by_brute_force(points, accuracy, 48, hours)


def plans_of(lint, path, *flags):
    found = json.loads(lint("repair", path, "--format", "json", *flags).stdout)
    return [
        (
            plan["hours"],
            {(each["action"], each["concurrency"] or str(each["value"])) for each in plan["actions"]},
        )
        for plan in found["plans"]
    ]


@pytest.mark.slow
def test_a_measurement_is_run_again_and_never_edited(lint, example):
    copy = example()
    copy.set("r64/result_summary.json", "complete", False)
    mending = [
        actions & {("rerun_point", 64), ("drop_point", 64)} for _, actions in plans_of(lint, copy.root)
    ]
    assert all(mending)
    assert {("rerun_point", 64)} in mending
    result = lint("repair", copy.root, "--write", copy.root.parent / "out")
    assert (result.exit_code, (copy.root.parent / "out").exists()) == (1, False)
    assert "Make these runs before you upload" in result.output


@pytest.mark.slow
def test_a_concurrency_that_the_run_contradicts_is_not_declared(lint, example):
    copy = example()
    copy.set("r24/config.yaml", "settings.load_pattern.target_concurrency", 200)
    restoring, *others = (actions for _, actions in plans_of(lint, copy.root))
    assert restoring == {("restore_file", 24)}
    assert all(actions & {("rerun_point", 24), ("drop_point", 24)} for actions in others)


@pytest.mark.slow
def test_what_no_action_mends_is_left_to_do(lint, example):
    copy = example("failing")
    (copy.root / "src/server/README.md").unlink()
    copy.set("r*/point.yaml", "dataset_link", None)
    found = repair(copy.root)
    assert found.plans
    assert {finding.file.split("/")[0] for finding in found.left_to_do} == {"src", "results"}
    assert "Left to do by hand" in lint("repair", copy.root).output


@pytest.mark.slow
def test_a_written_copy_passes_and_keeps_comments(lint, example, tmp_path):
    copy = example()
    copy.set("r1024/point.yaml", "offline", "none")
    copy.set("r96/system_desc.json", "tps_utilization", 0.99)
    point = copy.curve / "r1024/point.yaml"
    point.write_text("# ours\n" + point.read_text())
    assert lint("repair", copy.root, "--write", copy.root / "docs/out").exit_code == 2
    assert lint("repair", copy.root, "--write", tmp_path / "out").exit_code == 0
    assert check(tmp_path / "out").errors == []
    assert (tmp_path / "out" / point.relative_to(copy.root)).read_text().startswith("# ours\n")
    assert lint("repair", copy.root, "--write", tmp_path / "out").exit_code == 2


def with_action(tmp_path, effects):
    """A proposal whose only file adds an action, which is tried on a faulty warmup duration."""
    folder = write_policy(tmp_path / "proposal")
    (folder / "advice").mkdir()
    (folder / "advice/tidy.lp").write_text(
        '#program tidy.\naction(tidy, 5, "Tidy up {point}, at concurrency {level}").\n'
        f"effect(tidy, ({effects})).\n"
        'mends(Number, tidy, Point) :- blames(Number, at(point_yaml(Point), "warmup.duration_s")).\n'
    )
    return folder


@pytest.mark.slow
def test_a_new_action_is_one_file_of_rules(lint, example, tmp_path):
    copy = example()
    copy.set("r64/point.yaml", "warmup.duration_s", "long")
    (copy.curve / "r64/notes.txt").write_text("draft")
    assert repair(copy.root).left_to_do
    effects = 'set("point.yaml", "warmup.duration_s", 0); remove("notes.txt")'
    folder = with_action(tmp_path, effects)
    found = repair(copy.root, PolicyOptions(policies=[folder]))
    (cause,) = found.causes
    assert [(each.action, each.text) for each in cause.actions] == [
        ("tidy", "Tidy up r64, at concurrency 64")
    ]
    assert (cause.findings[0].field, found.left_to_do) == ("warmup.duration_s", [])
    assert lint("repair", copy.root, "--policy", folder, "--write", tmp_path / "out").exit_code == 0
    assert check(tmp_path / "out").passed
    assert not list(tmp_path.glob("out/**/notes.txt"))


@pytest.mark.slow
def test_the_search_chooses_a_new_action_by_its_effects(example, tmp_path):
    copy = example()
    copy.set("r24/result_summary.json", "complete", False)
    copy.set("r24/accuracy_results.json", "accuracy_scores.0.score.rouge1", 20)
    (write_policy(folder := tmp_path / "proposal") / "advice").mkdir()
    (folder / "advice/redo.lp").write_text(
        '#program redo.\naction(redo, 45, "Run {point} and its accuracy again").\n'
        "effect(redo, (new_run; new_accuracy_run)).\n"
        'may(redo, Point) :- spoils(_, "rerun_point", Point).\n'
    )
    plans = repair(copy.root, PolicyOptions(policies=[folder])).plans
    (plan,) = (
        plan for plan in plans if [action.action for action in plan.actions] == ["prepare_run", "redo"]
    )
    assert plan.needs_run and plan.actions[1].samples and plan.left_to_do == []


@pytest.mark.slow
@pytest.mark.parametrize("effect", ["new_run", "polish"])
def test_an_effect_that_cannot_be_tried_is_refused(effect, example, tmp_path):
    (copy := example()).set("r64/point.yaml", "warmup.duration_s", "long")
    with pytest.raises(PolicyError, match=f"tidy cannot have the effect {effect}"):
        repair(copy.root, PolicyOptions(policies=[with_action(tmp_path, effect)]))


@pytest.mark.slow
def test_two_curves_are_mended_in_one_plan(tmp_path):
    build(tmp_path, elected=None)
    build(tmp_path, "kimi-k3", accuracy=(16, 24, 64), elected=None)
    plan = repair(tmp_path).plans[0]
    assert {(action.curve, action.action) for action in plan.actions} == {
        ("acme_8x/llama3_1-8b", "elect_offline"),
        ("acme_8x/kimi-k3", "run_accuracy"),
    }
    assert plan.left_to_do == []


@pytest.fixture
def published(corpus, tmp_path):
    return lambda name: Copy(shutil.copytree(corpus / "published" / name, tmp_path / name))


def officially_passes(path):
    checker = pytest.importorskip("submission_checker.checker")
    return checker.SubmissionChecker(path).run().passed


@pytest.mark.slow
def test_intel_with_a_point_at_1(lint, published, tmp_path):
    copy = published("intel-qwen3_6")
    shutil.copytree(copy.curve / "r16", copy.curve / "r1")
    copy.set("r1/point.yaml", "concurrency", 1)
    copy.set("r1/config.yaml", "settings.load_pattern.target_concurrency", 1)
    copy.set("r1/result_summary.json", "run_config.load_pattern.target_concurrency", 1)
    plans = plans_of(lint, copy.root)
    assert [hours for hours, _ in plans[:2]] == [0, 0]
    assert {("drop_point", 1), ("set_c_min_override", "8")} <= plans[0][1] | plans[1][1]
    for number in (1, 2):
        assert lint("repair", copy.root, "--write", tmp_path / str(number), "--plan", number).exit_code == 0
        assert check(tmp_path / str(number)).passed
    assert [officially_passes(path) for path in (copy.root, tmp_path / "1", tmp_path / "2")] == [
        False,
        True,
        True,
    ]


@pytest.mark.slow
def test_google_without_its_peak(lint, published, tmp_path):
    copy = published("google-deepseek-r1")
    peak = (copy.curve / "r8192").rename(tmp_path / "r8192")
    plans = [actions for _, actions in plans_of(lint, copy.root)]
    # Lowering C_max saves only minutes, so a new run at the lost concurrency comes first.
    assert plans[0] & {("run_point", 8192), ("run_offline", 8192)}
    (lowering,) = (actions for actions in plans if ("run_accuracy", 4096) in actions)
    assert lowering >= {("set_c_max", "4096"), ("elect_offline", 4096)}
    assert "set_tps_utilization" in dict(lowering)
    # The lost point's scores stand in for the new accuracy run; the rest of the plan needs no run.
    shutil.copy(peak / "accuracy_results.json", copy.curve / "r4096")
    assert lint("repair", copy.root, "--write", tmp_path / "out").exit_code == 0
    assert [officially_passes(path) for path in (copy.root, tmp_path / "out")] == [False, True]


@pytest.mark.slow
def test_google_with_a_moved_accuracy_result(lint, published):
    copy = published("google-deepseek-r1")
    moved = (copy.curve / "r48/accuracy_results.json").rename(copy.curve / "r128/accuracy_results.json")
    assert plans_of(lint, copy.root)[0][1] == {("run_accuracy", 48), ("drop_accuracy", 128)}
    assert not officially_passes(copy.root)
    moved.rename(copy.curve / "r48/accuracy_results.json")
    assert officially_passes(copy.root)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["intel-qwen3_6", "krai-deepseek-v4_1-flash"])
def test_the_official_checker_lets_the_same_points_go(published, tmp_path, name):
    copy = published(name)
    spare = []
    for point in list(copy.curve.glob("r*/")):
        aside = point.rename(tmp_path / point.name)
        spare += [int(point.name[1:])] * officially_passes(copy.root)
        aside.rename(point)
    assert sorted(spare) == withdrawable(copy.root).withdrawable


@pytest.mark.slow
def test_the_scores_that_a_plan_keeps_make_their_mean_without_those_that_go():
    submission = read_submission(EXAMPLES / "agentic")
    target = load_policy().catalog["agentic_targets"].value["qwen3_6-35b-a3b"]["swebench"] / 100
    scores = {}
    for point in submission.points(submission.curves[0]):
        path, level = f"{point}/accuracy_results.json", folder_number(point)
        for index, entry in enumerate(submission.data(path)["accuracy_scores"]):
            if entry["dataset_name"] == "swe_bench":
                # The first is the dearest to run again, and alone holds the mean up.
                scores[level] = target + (-0.01 if scores else 0.04)
            inline = entry["score"] if level == 96 else 0.1  # a fault of every run would drop none
            score = scores[level] if entry["dataset_name"] == "swe_bench" else inline
            submission = edits.set_field(submission, path, f"accuracy_scores.{index}.score", score)
    found = repair(submission)
    assert {error.rule for error in found.report.errors} == {"agentic-accuracy-inline"}
    replacing = ("drop_point", "drop_accuracy", "run_accuracy")
    gone = [{each.concurrency for each in plan.actions if each.action in replacing} for plan in found.plans]
    assert any(min(scores) in levels for levels in gone)
    for levels in gone:
        assert sum(score - target for level, score in scores.items() if level not in levels) >= 0
