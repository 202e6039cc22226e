"""A slip of the hand is named, and never passes in silence."""

import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from endpoints_lint.engine import check
from endpoints_lint.facts.read import limits
from endpoints_lint.queries.drafts.curve_spec import read_curve

CURVE = "model: llama3_1-8b\nc_max: 1024\npoints: [16, 24, 64, 96, 128, 256, 1024]\n"
COMMAND = [sys.executable, "-m", "endpoints_lint.cli"]


@pytest.mark.parametrize(
    ("flag", "target", "said"),
    [
        ("--set", "r64/point.yaml:concurency=65", "did you mean concurrency?"),
        ("--set", "r64/point.yaml:Concurrency=65", "did you mean concurrency?"),
        ("--set", "system_desc.json:c_min_overide=8", "did you mean c_min_override?"),
        ("--set", "point.yaml:runtime_setings.load_pattern=x", "did you mean runtime_settings.load_pattern?"),
        ("--set", "point.yaml:load_pattern=x", "did you mean runtime_settings.load_pattern?"),
        ("--set", "system_desc.json:node_types.0.number_of_node=2", "node_types.0.number_of_nodes?"),
        ("--set", "r64/result_summary.json:duration=9e11", "did you mean duration_ns?"),
        ("--unset", "r64/point.yaml:concurency", "did you mean concurrency?"),
        ("--unset", "r64/point.yaml:zebra", "there is no such key"),
    ],
)
def test_an_edit_of_an_unknown_key_names_the_near_one(lint, flag, target, said):
    result = lint("what-if", "examples/passing", flag, target)
    assert result.exit_code == 2 and said in result.stderr


def test_a_key_can_be_set_as_it_is_spelt(lint):
    result = lint("what-if", "examples/passing", "--set", "system_desc.json:c_min_overide!=8")
    assert result.exit_code == 0 and "did you mean c_min_override?" in result.stdout


def test_a_key_that_nothing_knows_is_set_with_a_note(lint):
    result = lint("what-if", "examples/passing", "--set", "r64/point.yaml:zebra=1")
    assert result.exit_code == 0 and "zebra is a key that neither" in result.stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('set: {"point.yaml:divison": open}', "did you mean division?"),
        ("acuracy: [16]", "did you mean accuracy?"),
        ("accuracy: [16, 064]", "octal"),
        ("accuracy: [16,1,024]", "write 1024"),
        ("accuracy: [yes]", "yes or true is no concurrency"),
        ("c_min_override: 1:30", "base 60"),
    ],
)
def test_a_slip_in_a_curve_file_is_refused(lint, tmp_path, line, said):
    (tmp_path / "curve.yaml").write_text(f"{CURVE}{line}\n")
    result = lint("what-if", tmp_path / "curve.yaml")
    assert result.exit_code == 2 and said in result.stderr


def test_a_curve_file_takes_what_the_flags_take(tmp_path):
    (path := tmp_path / "curve.yaml").write_text(
        "model: llama3_1-8b\nC-max: 1024\npoints: r16, 1024\naccuracy: None\noffline: Elected\n"
        "benchmark_type: Single-Turn\ncohort: 2026-10-c1\n"
    )
    spec = read_curve(path)
    assert (spec.c_max, spec.points, spec.accuracy, spec.offline) == (1024, [16, 1024], [], "elected")
    assert (spec.benchmark_type, spec.cohort) == ("single_turn", "2026-10-C1")


@pytest.mark.slow
def test_a_slip_in_a_case_is_refused(lint, tmp_path):
    lint("policy", "new", tmp_path / "mine")
    (tmp_path / "mine/cases/slip.yaml").write_text(
        'cases: [{name: slip, set: {"r64/point.yaml:concurency": 65}, passed: true}]'
    )
    result = lint("policy", "test", tmp_path / "mine")
    assert result.exit_code == 2 and "did you mean concurrency?" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("plan --model llama3_1-8b --c-max 1024 --have 16,1,024", "write 1024"),
        ("plan --model llama3_1-8b --c-max 2000 --have 16,64,1,100", "write 1100"),
        ("plan --model llama3_1-8b --c-max 1024 --have 064", "leading 0"),
        ("plan --model llama3_1-8b --c-max 1024 --time-limit nan", "no number of seconds"),
        ("policy impact pr-532 nowhere", "nowhere holds no submission"),
        ("policy impact pr-532 docs", "docs holds no submission"),
        ("check examples/passing --param preview_days=-5", "preview_days must be a whole number"),
        ("readings examples/passing", "check examples/passing --readings"),
    ],
)
def test_a_slip_in_an_argument_is_refused(lint, arguments, said):
    result = lint(*arguments.split())
    assert result.exit_code == 2 and said in result.stderr


@pytest.mark.slow
def test_past_our_limits_the_gate_is_not_known(lint, example, monkeypatch):
    copy = example()
    with (copy.curve / "r24/accuracy_results.json").open("a") as file:
        file.write(" " * 2**20)
    monkeypatch.setattr(limits, "JSON_BYTES", 2**20)
    result = lint("check", copy.root)
    assert result.exit_code == 1 and "Upload gate: not known" in result.stdout
    copy.set("r64/point.yaml", "concurrency", 0)
    assert check(copy.root).gate == "reject"


@pytest.mark.parametrize("command", ["check-submission", "report"])
def test_only_a_report_is_replaced(lint, tmp_path, command):
    (notes := tmp_path / "notes").write_text("mine")
    assert lint(command, "examples/passing", "-o", notes).exit_code == 2
    assert notes.read_text() == "mine"
    assert [lint(command, "examples/passing", "-o", tmp_path / "out").exit_code for _ in "12"] == [0, 0]


def test_a_dash_means_standard_output(lint):
    assert lint("report", "examples/passing", "-o", "-").stdout.rstrip().endswith("</html>")
    assert json.loads(lint("check-submission", "examples/passing", "-o", "-").stdout)["passed"]


def test_a_failed_write_leaves_the_old_report_and_no_fragment(lint, tmp_path):
    lint("check-submission", "examples/passing", "-o", out := tmp_path / "report.json")
    before = out.read_bytes()
    done = subprocess.run(
        [*COMMAND, "check-submission", "examples/failing", "-o", out],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 2 and "cannot be written" in done.stderr
    assert list(tmp_path.iterdir()) == [out] and out.read_bytes() == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_a_full_disk_behind_standard_output_gets_a_message():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "rules"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "error: the output cannot be written: no space left on device\n",
    )


def test_a_new_policy_goes_neither_into_a_submission_nor_round_a_loop(lint, example, tmp_path):
    root = example().root
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for target, said in ((root / "docs/mine", "outside it"), (tmp_path / "loop", "cannot be written")):
        result = lint("policy", "new", target)
        assert result.exit_code == 2 and said in result.stderr
    assert not (root / "docs/mine").exists()


def test_ctrl_c_ends_a_grounding_that_would_never_return():
    script = (
        "import clingo; from endpoints_lint.cli.interrupt import end_on_interrupt; import signal\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler); end_on_interrupt()\n"
        "control = clingo.Control(); control.add('n(1..2000). p :- n(A), n(B), n(C), n(D), A+B+C+D < 0.')\n"
        "import threading; threading.Timer(0.2, print, ['grounding'], {'flush': True}).start()\n"
        "control.ground()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        'field(\n        point_yaml(Point),\n        "concurrencies", Value)',
        'reviewed(Name),\n    field(point_yaml(Point), Name, Value).\nreviewed("concurrencies")',
    ],
    ids=["over several lines", "from a table"],
)
def test_a_key_that_a_proposal_reads_is_no_slip(lint, tmp_path, body):
    (tmp_path / "policy.yaml").write_text("parent: 2026-10-C1\nabout: A test.\n")
    (tmp_path / "rules.lp").write_text(
        "#program few_levels.\n%! rule few-levels per point: Few levels\n%! clause §5.6\n"
        "%! why Review.\n%! error many: too many\n%! fix Name fewer\n"
        'expect("few-levels", Point, many, folder(Point), below(Value, 3)) :-\n'
        f"    point(_, Point),\n    {body}.\n",
        encoding="utf-8",
    )
    edit = ("what-if", "examples/passing", "--set", "r64/point.yaml:concurrencies=5")
    assert "did you mean concurrency?" in lint(*edit).stderr
    result = lint(*edit, "--policy", tmp_path)
    assert result.exit_code == 1 and "few-levels" in result.stdout
