"""Nothing writes inside a submission."""

import tarfile

import pytest

WRITERS = pytest.mark.parametrize("command", ["check-submission", "report"])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@WRITERS
@pytest.mark.parametrize("target", ["acme/a/new", "acme/a/docs/software_disclosure.md", "door/new", "link"])
def test_an_output_inside_a_submission_is_refused(lint, example, tmp_path, command, target):
    root = example(to="acme/a").root
    (tmp_path / "door").symlink_to(root / "docs")
    (tmp_path / "link").symlink_to(root / "new")
    before = contents(root)
    result = lint(command, root.parent, "-o", tmp_path / target)
    assert result.exit_code == 2 and "outside it" in result.stderr
    assert contents(root) == before


@WRITERS
def test_an_archive_is_not_overwritten(lint, tmp_path, command):
    bundle = tmp_path / "bundle.tar.gz"
    with tarfile.open(bundle, "w:gz") as archive:
        archive.add("examples/passing", "acme/a")
    assert lint(command, bundle, "-o", bundle).exit_code == 2
    assert tarfile.is_tarfile(bundle)


def test_the_default_report_is_not_written_into_the_current_submission(lint, example, monkeypatch):
    root = example().root
    monkeypatch.chdir(root)
    assert lint("report", ".").exit_code == 2
    assert not (root / "report.html").exists()


def test_a_job_summary_inside_a_submission_is_refused(lint, example, monkeypatch):
    root = example().root
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(root / "summary.md"))
    assert lint("check", "-f", "github", root).exit_code == 2
    assert not (root / "summary.md").exists()


def test_an_output_beside_a_submission_is_written(lint, example):
    root = example(to="acme/a").root
    before = contents(root)
    assert lint("check-submission", root.parent, "-o", root.parent / "a.json").exit_code == 0
    assert (root.parent / "a.json").is_file() and contents(root) == before


def test_an_output_that_cannot_be_written_is_named(lint, tmp_path):
    for target in (tmp_path, tmp_path / "missing/report.json"):
        result = lint("check-submission", "examples/passing", "-o", target)
        assert result.exit_code == 2 and f"{target} cannot be written" in result.stderr
