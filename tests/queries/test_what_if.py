"""``what-if``: curves with no files, edits, and withdrawals."""

import json

import pytest
from builder import MODELS, is_agentic
from policies import write_policy

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.queries import CurveSpec, Edits, what_if, withdrawable

CURVE = ["--model", "llama3_1-8b", "--c-max", 1024, "--points", "16,24,64,96,128,256,1024"]
COMPLIANT = [*CURVE, "--offline", "elected", "--accuracy", "16,24,64,256,1024"]
SHAPE_RULES = {"point-count", "med-concurrency-coverage", "offline-point-present", "accuracy-coverage"}


def as_json(lint, *arguments):
    return json.loads(lint("what-if", *arguments, "--format", "json").stdout)


def rules(findings):
    return {finding["rule"] for finding in findings}


def test_a_compliant_curve_shows_its_ruler_and_what_it_owes(lint):
    result = lint("what-if", *COMPLIANT)
    assert result.exit_code == 0
    for text in ("Medium 27–117", "1024AE", "runs at 16, 24: at least 600 s", "NO ERROR SO FAR"):
        assert text in result.output


@pytest.mark.parametrize("model", MODELS)
def test_what_no_run_has_shown_is_unknown(model):
    offline, accuracy = ("none", [16, 24, 64, 256]) if is_agentic(model) else ("elected", [16, 24, 64, 1024])
    points = [16, 24, 64, 96, 128, 256, 1024]
    report = what_if(
        CurveSpec(model=model, c_max=1024, points=points, offline=offline, accuracy=accuracy)
    ).report
    statuses = {
        status: {f.rule for f in report.results if f.status == status} for status in ("pass", "unknown")
    }
    assert not [f for f in report.results if f.status in ("fail", "blocked")]
    assert statuses["pass"] >= SHAPE_RULES
    measured = {
        "point-duration",
        "min-query-count",
        "seed-runtime-match",
        "power-descriptor",
        "tps-utilization",
    }
    assert statuses["unknown"] >= measured
    assert statuses["pass"].isdisjoint(measured)


def test_accuracy_left_open_is_owed_and_not_failed(lint):
    found = as_json(lint, *CURVE, "--offline", "elected")
    assert found["passed"]
    assert {each["status"] for each in found["results"] if each["rule"] == "accuracy-coverage"} == {"unknown"}
    (owed,) = found["owed"].values()
    assert {run["band"]: run["points"] for run in owed["accuracy"]}["med_concurrency"] == [64, 96]


def test_a_file_gives_what_the_flags_give(lint, tmp_path):
    text = "model: llama3_1-8b\nc_max: 1024\npoints: 16,24,64,96,128,256,1024\noffline: no\n"
    (tmp_path / "curve.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    found = as_json(lint, tmp_path / "curve.yaml")
    assert found == as_json(lint, *CURVE)
    assert rules(found["errors"]) == {"offline-point-present"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--model", "lama3_1-8b", *CURVE[2:]], "did you mean llama3_1-8b"),
        ([*CURVE[:-1], "16,16"], "16 is given twice"),
        ([*CURVE[:-1], "16,x"], "x is no concurrency"),
        ([*CURVE, "--accuracy", "17"], "not one of the points"),
        (["examples/passing", "--drop-point", 17], "no point at concurrency 17"),
        (["examples/passing", "--add-point", 16], "at concurrency 16 already"),
        (["examples/passing", "--set", "r64/pont.yaml:region=x"], "did you mean point.yaml"),
        (["examples/passing", "--remove", "r64/nothing"], "to remove"),
        (["docs"], "holds no curve"),
        (["--example", "other"], "is one of agentic, failing, passing"),
        ([], "give a PATH"),
    ],
)
def test_a_faulty_question_names_its_cause(lint, arguments, cause):
    result = lint("what-if", *arguments)
    assert result.exit_code == 2
    assert cause in result.output


def test_edits_show_what_changes_and_touch_no_file(lint, example):
    copy = example()
    before = {path: path.read_bytes() for path in copy.root.rglob("*") if path.is_file()}
    changes = as_json(lint, copy.root, "--add-point", 1)["changes"]
    assert "low-concurrency-coverage" in rules(changes["gained"])
    assert {
        "point": "acme_8x/llama3_1-8b/r16",
        "before": "low_latency",
        "after": "med_concurrency",
    } in changes["moved"]
    assert before == {path: path.read_bytes() for path in copy.root.rglob("*") if path.is_file()}


def test_an_added_point_mends_coverage(lint):
    found = as_json(lint, "examples/failing", "--add-point", 64, "--accuracy", "16,24,64,256,1024")
    assert found["passed"]
    assert "med-concurrency-coverage" in rules(found["changes"]["lost"])


def test_utilization_follows_the_peak():
    answer = what_if("examples/passing", Edits(drop_points=[1024], c_max=256))
    followed = {
        edit.path.split("/")[3]: edit.value for edit in answer.followed if edit.key == "tps_utilization"
    }
    assert followed["r256"] == 1
    assert "tps-utilization" not in {finding.rule for finding in answer.gained}


def test_a_stored_rate_follows_the_duration(lint):
    result = lint("what-if", "examples/passing", "--set", "r64/result_summary.json:duration_ns=9e11")
    assert "tps follows the edit: r64" in result.output
    assert "tps_utilization follows the edit" in result.output


@pytest.mark.slow
def test_a_proposal_can_make_another_figure_follow(tmp_path):
    (write_policy(tmp_path) / "advice").mkdir()
    (tmp_path / "advice/warmup.lp").write_text(
        "#program warmup_follows.\n"
        'follows_edits(at(point_yaml(Point), "warmup.concurrency"), Level) :- level(Point, Level).\n'
    )
    options = PolicyOptions(policies=[tmp_path])
    answer = what_if("examples/passing", Edits(set={"r64/point.yaml:concurrency": 65}), options)
    assert [(edit.key, edit.value) for edit in answer.followed] == [("warmup.concurrency", 65)]


def test_explain_proves_the_new_finding(lint):
    result = lint("what-if", "examples/passing", "--drop-point", 24, "--explain")
    assert result.exit_code == 1
    assert "low-concurrency-coverage fails for" in result.output


@pytest.mark.slow
def test_strict_fails_a_new_warning(lint):
    edit = ["--example", "passing", "--unset", "r64/point.yaml:steady_state"]
    assert [lint("what-if", *edit, *flag).exit_code for flag in ([], ["--strict"])] == [0, 1]


@pytest.mark.slow
def test_only_spare_points_can_be_withdrawn(lint):
    found = as_json(lint, "examples/passing", "--add-point", 48, "--withdrawable")
    assert found["withdrawable"] == [48, 96, 128, 256]
    held = {each["concurrency"]: rules(each["errors"]) for each in found["held"]}
    assert "low-concurrency-coverage" in held[24]
    assert held[64] == {"accuracy-coverage"}


@pytest.mark.slow
def test_withdrawals_from_the_published_submissions(corpus):
    assert withdrawable(corpus / "published/intel-qwen3_6").withdrawable == []
    assert withdrawable(corpus / "published/krai-deepseek-v4_1-flash").withdrawable == [
        128,
        256,
        384,
        768,
        1024,
    ]
