"""Faults that the official checker lets through: each fails `check` at its point, and passes the gate."""

from pathlib import Path

import pytest

from endpoints_lint.engine import Selection, check
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.report.blocks import as_text
from endpoints_lint.report.check.text import report_blocks

EXAMPLES = Path(__file__).parents[2] / "examples"
# For each submission: whether it is agentic, and a point with an accuracy run.
SUBMISSIONS = {
    "passing": (False, "r64"),
    "agentic": (True, "r64"),
    "published/google-deepseek-r1": (False, "r64"),
    "published/intel-qwen3_6": (True, "r8"),
    "published/krai-deepseek-v4_1-flash": (True, "r32"),
}
FAULTS = {
    "concurrency": (
        "run-as-declared",
        {
            "config.yaml:settings.load_pattern.target_concurrency": 3,
            "result_summary.json:run_config.load_pattern.target_concurrency": 3,
        },
    ),
    "scheduler seed": (
        "run-as-declared",
        {
            "config.yaml:settings.runtime.scheduler_random_seed": 42,
            "result_summary.json:run_config.scheduler_random_seed": 42,
        },
    ),
    "sample seed": (
        "run-as-declared",
        {
            "config.yaml:settings.runtime.dataloader_random_seed": 42,
            "result_summary.json:run_config.dataloader_random_seed": 42,
        },
    ),
    "streaming": ("streaming-enabled", {"config.yaml:model_params.streaming": "off"}),
    "salt": ("agentic-settings", {"config.yaml:datasets.0.agentic_inference.enable_salt": False}),
    "incomplete": ("run-completed", {"result_summary.json:complete": False}),
    "NaN score": ("accuracy-complete", {"accuracy_results.json:accuracy_scores.0.score": float("nan")}),
    "ten queries": (
        "dataset-passes",
        {"result_summary.json:n_samples_issued": 10, "result_summary.json:n_samples_completed": 10},
    ),
    "division": ("declarations-agree", {"point.yaml:division": "RDI"}),
    "C_max": ("declarations-agree", {"point.yaml:max_supported_concurrency": 77}),
}
PAIRS = [
    (name, fault)
    for name, (agentic, _) in SUBMISSIONS.items()
    for fault in FAULTS
    if fault != ("NaN score" if agentic else "salt")
    # The official checker knows the size of this example's dataset.
    and (name, fault) != ("passing", "ten queries")
]


def read(name, request):
    return read_submission((request.getfixturevalue("corpus") if "/" in name else EXAMPLES) / name)


def with_fault(submission, point, fault):
    for target, value in FAULTS[fault][1].items():
        file, key = target.split(":")
        submission = edits.set_field(submission, f"{submission.curves[0]}/{point}/{file}", key, value)
    return submission


@pytest.mark.slow
@pytest.mark.parametrize(("name", "fault"), PAIRS)
def test_a_fault_fails_its_point_and_passes_the_gate(request, name, fault):
    point = SUBMISSIONS[name][1]
    report = check(with_fault(read(name, request), point, fault))
    assert {(error.rule, Path(error.file).parent.name) for error in report.errors} == {
        (FAULTS[fault][0], point)
    }
    assert report.gate_passed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "line"),
    [
        ("concurrency", "target_concurrency is 3, but r64/point.yaml:1 declares 64"),
        ("C_max", "r64/point.yaml:5: max_supported_concurrency is 77, but r64/system_desc.json:8 has 1024"),
    ],
)
def test_a_contradiction_shows_both_values_and_both_places(lint, example, fault, line):
    copy = example()
    for target, value in FAULTS[fault][1].items():
        file, key = target.split(":")
        copy.set(f"r64/{file}", key, value)
    result = lint("check", copy.root)
    assert result.exit_code == 1 and line in result.output
    assert lint("check", copy.root, "--gate").exit_code == 0


@pytest.mark.parametrize("name", SUBMISSIONS)
def test_a_sound_submission_passes_in_40_lines_with_no_idle_lead(request, name):
    report = check(read(name, request), selection=Selection(review=True))
    assert report.passed
    # Three of Intel's scores are within 0.12 of their gate.
    assert [lead.rule for lead in report.leads] == ["accuracy-margin"] * (3 if "intel" in name else 0)
    assert len(as_text(report_blocks(report)).splitlines()) <= 40
    assert "/" in name or not report.warnings


def test_one_contradiction_at_every_point_takes_one_line(lint, example):
    copy = example()
    copy.set("*/point.yaml", "max_supported_concurrency", 77)
    assert "(all 7 points): max_supported_concurrency is 77, but r16/" in lint("check", copy.root).output
