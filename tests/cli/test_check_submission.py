"""`check-submission` beside the official command."""

import json
import shutil

import pytest


@pytest.fixture
def official():
    """The official command. Only its `main` goes online."""
    module = pytest.importorskip("endpoints_submission_cli.commands.check_submission")
    from click.testing import CliRunner

    return lambda *args: CliRunner().invoke(module.check_submission, list(map(str, args)))


@pytest.fixture
def paths(example, tmp_path):
    example("passing", "one/a")
    example("passing", "two/a")
    example("passing", "two/b")
    example("passing", "deep/acme/a")
    example("passing", "mixed/a")
    shutil.rmtree(example("passing", "mixed/b").root / "results")
    example("failing")
    example("passing", "warned").set("r*/point.yaml", "steady_state", None)
    (tmp_path / "empty").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("name", "flags", "code"),
    [
        ("one/a", ["--strict"], 0),
        ("one", [], 0),
        ("mixed", [], 0),
        ("warned", ["-q"], 0),
        ("warned", ["--strict"], 1),
        *((name, [], 1) for name in ("two", "deep", "failing", "empty", "missing")),
    ],
)
def test_exit_codes_and_json_match_the_official_ones(lint, official, paths, name, flags, code):
    ours, theirs = lint("check-submission", paths / name, "-j", *flags), official(paths / name, "-j", *flags)
    assert ours.exit_code == theirs.exit_code == code
    ours, theirs = json.loads(ours.stdout), json.loads(theirs.stdout)
    assert theirs.keys() <= ours.keys() and theirs["results"][0].keys() <= ours["results"][0].keys()
    assert (ours["passed"], ours["submission_path"]) == (theirs["passed"], theirs["submission_path"])


def test_several_submissions_are_named(lint, paths):
    result = lint("check-submission", paths / "two")
    assert result.exit_code == 1 and str(paths / "two/b") in result.stdout


def test_quiet_keeps_warnings(lint, paths):
    assert "checks passed" in lint("check-submission", paths / "warned").stdout
    quiet = lint("check-submission", paths / "warned", "-q").stdout
    assert "steady-state-basis" in quiet and "checks passed" not in quiet


def test_output_writes_json_beside_the_text(lint, tmp_path):
    result = lint("check-submission", "examples/failing", "-o", tmp_path / "report.json")
    assert result.exit_code == 1 and "FAILED" in result.stdout
    assert (tmp_path / "report.json").read_text() == lint("check-submission", "examples/failing", "-j").stdout


@pytest.mark.parametrize(
    ("in_actions", "flags", "wanted"),
    [("true", [], True), ("true", ["--no-annotate"], False), ("", ["--annotate"], True), ("", [], False)],
)
def test_annotations_go_to_stderr(lint, monkeypatch, tmp_path, in_actions, flags, wanted):
    monkeypatch.setenv("GITHUB_ACTIONS", in_actions)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    result = lint("check-submission", "examples/failing", "--json", *flags)
    assert len(json.loads(result.stdout)["errors"]) == 2
    assert result.stderr.count("::error ") == 2 * wanted
    assert (tmp_path / "summary.md").exists() == wanted
