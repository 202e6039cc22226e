"""One run has one size, whichever command asks, and a repair skips only frames that cannot be cheaper."""

import json
import random
import shutil

import pytest
from builder import build_curve

from endpoints_lint.engine import PolicyOptions, Selection, check
from endpoints_lint.engine.policy.cohorts import EXAMPLES
from endpoints_lint.engine.solve.advice import advise
from endpoints_lint.engine.solve.search import Deadline
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.facts.terms import as_number
from endpoints_lint.queries import CurveSpec, repair
from endpoints_lint.queries.curves.pace import pilots_in
from endpoints_lint.queries.curves.sizing import Sizer
from endpoints_lint.queries.drafts.draft import draft_of
from endpoints_lint.queries.repairs.obstacles import Obstacles, sort_faults
from endpoints_lint.queries.repairs.repair_search import RepairSearch


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "lost", "flags"),
    [
        ("failing", (), ()),
        ("failing", (), ("--param", "pilot_margin=0.6")),
        ("passing", (24, 64, 96, 1024), ()),
        ("agentic", (24, 64, 96), ()),
    ],
)
def test_repair_and_plan_give_a_run_one_size(name, lost, flags, lint, example):
    copy = example(name)
    for level in lost:
        shutil.rmtree(copy.curve / f"r{level}")
    plans = json.loads(lint("repair", copy.root, *flags, "-f", "json").stdout)["plans"]
    actions = [action for plan in plans for action in plan["actions"]]
    runs = {a["concurrency"]: (a["samples"], a["hours"]) for a in actions if a["action"] == "run_point"}
    scores = {a["concurrency"]: a["hours"] for a in actions if a["action"] == "run_accuracy"}
    # With the curve's own C_min, the plan has the same regions, and so owes accuracy at the same points.
    c_min = min(int(point.name[1:]) for point in copy.curve.glob("r*"))
    points = ",".join(str(level) for level in {c_min, *runs, *scores} if level <= 1024)
    result = lint("plan", "--pilot", copy.root, "--points", points, *flags, "-f", "json")
    planned = {run["concurrency"]: run for run in json.loads(result.stdout)["runs"]}
    assert len(runs) >= max(len(lost) - 1, 1)
    assert runs == {level: (planned[level]["count"], planned[level]["run_hours"]) for level in runs}
    scored = [level for level in scores if planned.get(level, {}).get("accuracy")]
    assert scored and all(scores[level] == planned[level]["accuracy_hours"] for level in scored)


@pytest.mark.slow
def test_a_proposal_may_set_the_margin_by_its_older_name(tmp_path):
    (tmp_path / "policy.yaml").write_text("parent: 2026-10-C1\nabout: A wider margin.\n")
    (tmp_path / "catalog.yaml").write_text("run_length_margin: {value: 0.35}\n")
    calls = (None, PolicyOptions(policies=[tmp_path]), PolicyOptions(params=["pilot_margin=0.35"]))
    usual, older, newer = (repair(EXAMPLES / "failing", each).plans[0].actions[0].samples for each in calls)
    assert usual < older == newer


@pytest.mark.parametrize("name", ["google-deepseek-r1", "intel-qwen3_6", "krai-deepseek-v4_1-flash"])
def test_the_other_points_size_a_run_that_was_really_made(name, corpus):
    report = check(corpus / "published" / name)
    solution, advice = report.model, advise(report.model)
    pilots, levels = pilots_in(report, advice), dict(solution.level)
    ((_, model),), ((_, kind),) = solution.benchmark, solution.benchmark_type
    inner = sorted(pilots, key=levels.get)[1:-1]
    assert len(inner) >= 5
    for point in inner:
        level, others = levels[point], [pilots[other] for other in pilots if other != point]
        sizer = Sizer(solution.policy, model, kind, others)
        size = sizer.sizes([level])[level]
        ((count, seconds),) = [(as_number(count), s) for at, count, s in advice.pilot_whole if at == point]
        assert sizer.pace.seconds(level, count) == pytest.approx(seconds, rel=0.15)
        # An agentic summary stops when the last trajectory begins, so each user's last one is not timed.
        untimed = level if kind == "agentic" else 0
        rate = (count - untimed) / as_number(dict(solution.rows("run_seconds", 2))[point])
        assert (size.count - untimed) / rate >= size.least_s


@pytest.mark.parametrize("value", [0, 1e-300, 10**400, float("nan")], ids=["zero", "tiny", "huge", "nan"])
@pytest.mark.parametrize("key", ["n_samples_completed", "duration_ns"])
def test_an_absurd_figure_is_no_guide(key, value):
    submission = read_submission(EXAMPLES / "failing")
    point = f"{submission.curves[0]}/r118"
    report = check(edits.set_field(submission, f"{point}/result_summary.json", key, value))
    pilots = pilots_in(report, advise(report.model))
    size = Sizer(report.model.policy, "llama3_1-8b", "single_turn", pilots.values()).sizes([117])[117]
    assert size.count == 160_416


def test_without_pilots_a_run_lasts_its_minimum():
    policy = check(EXAMPLES / "passing").model.policy
    sizes = Sizer(policy, "llama3_1-8b", "single_turn", []).sizes([32, 33])
    assert [(size.count, size.run_s) for size in sizes.values()] == [(0, 600), (0, 1200)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_repair_in_a_frame_beats_its_unavoidable_steps(seed, tmp_path):
    chance = random.Random(seed)
    points = sorted({round(2 ** chance.uniform(1, 11)) for _ in range(chance.randint(3, 9))} | {2048})
    spec = CurveSpec(
        model="gpt-oss-120b",
        c_max=chance.choice([2048, points[-2] + 40]),
        points=points,
        offline=chance.choice(["none", "elected:2048", "dedicated:6396"]),
        accuracy=chance.sample(points, 3),
    )
    submission = read_submission(build_curve(tmp_path, spec))
    (curve,) = submission.curves
    unfinished = f"{curve}/r{chance.choice(points)}/result_summary.json"
    options = PolicyOptions(readings=[["O1=high"], ["O12=boundary"], []][seed])
    ignored = [[], ["concurrency-in-range"], ["point-count", "accuracy-coverage"]][seed - 1]
    report = check(
        edits.set_field(submission, unfinished, "complete", False), options, Selection(ignore=ignored)
    )
    obstacles = Obstacles(report)
    search = RepairSearch(obstacles, draft_of(report, curve), sort_faults(obstacles, curve), Deadline(600))
    least = search._least_steps()
    for frame in least:
        search._best[frame] = least[frame]
        search._open(frame)
    assert any(least[frame].hours for frame in search._best)
    for frame, best in search._best.items():
        assert search._rank(least[frame]) <= search._rank(best)
