"""A .tar.gz is judged as the folder that it was made from."""

import gzip
import io
import os
import shutil
import tarfile

import pytest

from endpoints_lint.engine import check
from endpoints_lint.facts import read_submission, submission_facts
from endpoints_lint.facts.read import limits


def pack(root, name="acme/0001", extra=()):
    """As the official tool does: the organisation's folder, with the submission in it."""
    path = root.parent / "acme.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        archive.add(root, arcname=name)
        for member, content in extra:
            info = member if isinstance(member, tarfile.TarInfo) else tarfile.TarInfo(member)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return path


def facts_at(path):
    return submission_facts(read_submission(path))


def refusal(path):
    (error,) = check(path).errors
    assert error.rule == "path-exists"
    return error.message


@pytest.mark.parametrize("name", ["acme/0001", "0001", ".", "./acme/0001"])
def test_the_facts_are_those_of_the_folder(example, name):
    root = example().root
    assert facts_at(pack(root, name)) == facts_at(root)


def test_the_findings_keep_their_lines(example):
    copy = example()
    copy.set("r24/point.yaml", "model_precision", 8)
    root = copy.root
    errors = check(pack(root)).errors
    assert errors == check(root).errors and any(error.line for error in errors)


def test_links_pipes_and_leftovers_are_read_as_on_a_disk(example):
    copy = example()
    docs = copy.root / "docs"
    shutil.move(copy.curve / "r24", docs / "run")
    # An archive cannot tell that a link to outside leads to a mere file, as a disk can.
    (copy.root.parent / "other").mkdir()
    links = {
        "latest": "run",
        "up": "..",
        "self": "self",
        "gone": "none",
        "out": str(copy.root.parent / "other"),
    }
    for name, target in links.items():
        (docs / name).symlink_to(target)
    (copy.curve / "r24").symlink_to("../../../docs/latest")
    (docs / "through").symlink_to("latest/point.yaml")
    (docs / "hard.json").hardlink_to(copy.system / "system_power.json")
    os.mkfifo(docs / "pipe")
    (docs / "long.log").write_text("x" * (limits.MB + 1))
    (copy.root / ".git").mkdir()
    path = pack(copy.root, extra=[("__MACOSX/acme/0001/results/._x", b"\0"), ("acme/.DS_Store", b"\0")])
    assert facts_at(path) == facts_at(copy.root)


def test_a_bundle_without_results_is_still_found(example):
    root = example().root
    shutil.rmtree(root / "results")
    assert facts_at(pack(root)) == facts_at(root)


@pytest.mark.parametrize("name", ["../escape", "/escape", "acme/0001/../../../escape"])
def test_a_member_that_leads_outside(example, name):
    assert f"{name} leads outside" in refusal(pack(example().root, extra=[(name, b"x")]))


def test_several_submissions(example):
    assert "2 submissions" in refusal(pack(example().root, extra=[("acme/0002/results/x", b"")]))


def test_a_bomb_is_refused_by_its_header(tmp_path):
    member = tarfile.TarInfo("acme/0001/docs/zeros")
    member.size = 5 * 2**30
    (tmp_path / "bomb.tar.gz").write_bytes(gzip.compress(member.tobuf() + bytes(10_000)))
    assert "limit of 1,024 MB" in refusal(tmp_path / "bomb.tar.gz")


def test_a_huge_header(example):
    member = tarfile.TarInfo("x")
    member.pax_headers = {"comment": "1" * limits.MB}
    assert "header is past the limit" in refusal(pack(example().root, extra=[(member, b"")]))


def test_a_large_archive_is_read_like_a_small_one(example, monkeypatch):
    monkeypatch.setattr("endpoints_lint.facts.sources.archive._HELD_IN_MEMORY", 5000)
    root = example().root
    assert facts_at(pack(root)) == facts_at(root)


def test_a_mended_copy_keeps_the_large_files_of_an_archive(example, lint, tmp_path):
    copy, log = example(), b"x" * (limits.MB + 1)
    copy.set("r24/system_desc.json", "tps_utilization", 0.9)
    lint("repair", pack(copy.root, extra=[("acme/0001/docs/run.log", log)]), "--write", tmp_path / "mended")
    assert (tmp_path / "mended/docs/run.log").read_bytes() == log


def test_too_many_members(example, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_MEMBERS", 10)
    assert "unpack it" in refusal(pack(example().root))


def test_a_damaged_archive_never_passes(example):
    path = pack(example().root)
    whole = path.read_bytes()
    plain = gzip.decompress(whole)
    last_header = plain.rindex(b"acme/0001/src/server/README.md")
    for damaged in (
        b"",
        whole[: len(whole) // 2],
        whole[:-4],
        whole[:-8] + bytes(8),
        gzip.compress(plain[:last_header] + b"X" + plain[last_header + 1 :]),
        gzip.compress(b"not a tar" * 100),
        b"PK\x03\x04",
    ):
        path.write_bytes(damaged)
        assert "archive" in refusal(path)


@pytest.mark.parametrize("command", ["check", "check-submission", "facts", "classify", "explain", "what-if"])
def test_commands_take_an_archive(example, lint, command):
    result = lint(command, pack(example().root))
    assert result.exit_code == 0 and result.output
