"""`assemble` publishes no credential, alters nothing, and passes over nothing in silence."""

import gzip
import json
import os
import shlex
import shutil
import subprocess
import tracemalloc

import pytest
import yaml
from conftest import PROJECT

from endpoints_lint.facts.read import limits
from endpoints_lint.queries.runs.assembly import bundle, record
from endpoints_lint.queries.runs.assembly.trees import files_below

WORD = "Tr0ub4dor" + "!3"
CURVE = "results/acme_8x/llama3_1-8b"


def append(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(text)


def swap(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Raw:
    def __init__(self, root, lint):
        self.runs, self.stated, self.out, self.lint = root / "runs", root / "stated", root / "out", lint
        self.server = self.stated / "src/server"

    def assemble(self, *flags):
        shutil.rmtree(self.out, ignore_errors=True)
        return self.lint("assemble", self.runs, "--from", self.stated, "-o", self.out, *flags)

    def built(self, name):
        return (self.out / CURVE / name).read_text()

    def configure(self, text):
        for config in self.runs.glob("*/config.yaml"):
            append(config, text)


@pytest.fixture
def raw(tmp_path, lint):
    return Raw(shutil.copytree(PROJECT / "examples/raw", tmp_path / "raw"), lint)


@pytest.mark.slow
def test_a_config_is_masked_by_its_structure_and_nothing_else_in_it_changes(raw):
    text = "endpoint_config:\n  # old key: {0}\n  passphrase: {1}\n"
    text += '  endpoints: ["https://me:{0}@h/v1?code={0}&n=1"]\n'
    before = (raw.runs / "r16/config.yaml").read_text()
    raw.configure(text.format(WORD, WORD))
    result = raw.assemble()
    assert result.exit_code == 0 and "a credential is masked at lines" in result.output
    assert raw.built("r16/config.yaml") == before + text.format("<redacted>", '"<redacted>"')


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("stated/src/server/.env", f"\nDB_PASS={WORD}\n"),
        ("stated/src/server/.netrc", f"machine h\nlogin user password {WORD}\n"),
        ("stated/src/server/.git-credentials", f"\nhttps://user:{WORD}@git.example\n"),
        ("stated/docs/notes.md", f"# Notes\nRun with --api-key {WORD}\n"),
        ("runs/r16/report.txt", f"Report\nran against https://user:{WORD}@h/v1\n"),
        ("runs/r16/point.yaml", f"model_notes: x\nlink_to_model: https://user:{WORD}@h/m\n"),
    ],
)
def test_a_credential_in_another_file_stops_the_build_until_it_is_acknowledged(raw, name, text):
    append(path := raw.runs.parent / name, text)
    result = raw.assemble("--into-runs")
    assert result.exit_code == 1 and f"{path}:2: " in result.output and WORD not in result.output
    assert not raw.out.exists() and not list(raw.runs.glob("*/system_desc.json"))
    answer = json.loads(raw.assemble("-f", "json").stdout)
    assert not answer["passed"] and [each["line"] for each in answer["assembly"]["credentials"]] == [2]
    assert raw.assemble(*shlex.split(result.output.splitlines()[-1])).exit_code == 0
    assert WORD.encode() in b"".join(tree(raw.out).values())


@pytest.mark.slow
def test_a_config_s_credential_is_found_under_any_name_and_far_down_a_file(raw):
    raw.configure("endpoint_config:\n  api_key: correct-horse-battery\n")
    append(raw.server / "server.log", "ready\n" * limits.MB + "using correct-horse-battery\n")
    result = raw.assemble()
    assert result.exit_code == 1 and f"server.log:{limits.MB + 1}: " in result.output


@pytest.mark.slow
def test_what_git_ignores_is_left_out_and_named(raw):
    append(raw.server / ".gitignore", ".env\nvenv\n")
    append(raw.server / ".env", f"DB_PASS={WORD}\n")
    (raw.server / "venv").symlink_to(raw.runs)
    result = raw.assemble()
    assert result.exit_code == 0 and f"git ignores it: {raw.server / '.env'}" in result.output
    assert sorted(path.name for path in (raw.out / "src/server").iterdir()) == [".gitignore", "README.md"]


def test_git_itself_agrees_on_what_is_ignored(tmp_path):
    def git(*words):
        command = ["git", "-c", f"core.excludesFile={os.devnull}", *words]
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout

    git("init")
    names = ("a.log", "keep.log", "x.py", "build", "top", "#h", "sp ace", "kept.bin", "é.tmp")
    for folder in ("src", "src/a", "src/a/b", "src/out", "src/out/in", "src/only", "src/only/in"):
        for name in names:
            append(tmp_path / folder / name, "x")
    append(tmp_path / ".gitignore", "*.log\r\n!keep.log\nbuild/\nsrc/out/\n!src/out/x.py\n")
    append(tmp_path / ".git/info/exclude", "*.bin\n")
    append(tmp_path / "src/.gitignore", "\ufeff/top\n\\#h\n**/b/x.*\nsp ace  \n*.tmp\n")
    append(tmp_path / "src/a/.gitignore", "!a.log\nkeep.*\n")
    append(tmp_path / "src/only/.gitignore", "*\n!*/\n!*.py\n")
    git("add", "--force", "src/a/kept.bin", "src/out/in/top")
    theirs = (
        git("ls-files", "-z", "--cached", "--others", "--exclude-standard", "src").strip("\0").split("\0")
    )
    ours = files_below(tmp_path / "src", tmp_path / "src", [], [])
    assert sorted(str(path.relative_to(tmp_path)) for path in ours) == sorted(theirs)


@pytest.mark.slow
def test_a_repository_that_ignores_the_whole_folder_empties_no_bundle(raw):
    append(raw.runs.parent / ".git/info/exclude", "stated/\nruns/\n")
    assert raw.assemble().exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize("key", ['"00000000"', "token-abc123"])
def test_measurements_sources_and_binaries_keep_their_bytes_and_modes(raw, key):
    raw.configure(f"endpoint_config:\n  api_key: {key}\n")
    summary = raw.runs / "r16/performance/result_summary.json"
    data = json.loads(summary.read_text())
    summary.write_text(json.dumps(data | {"latency": data["latency"] | {"max": 1700000000}}))
    append(raw.server / "run.sh", "#!/bin/sh\necho --api-key token-abc123 --port 8000\n")
    append(raw.server / "kernel.so", "\0token-abc123\0" + "00000000")
    (raw.server / "run.sh").chmod(0o755)
    (raw.runs / "r16/config.yaml").chmod(0o640)
    assert raw.assemble().exit_code == 0
    assert raw.built("r16/result_summary.json") == summary.read_text()
    assert list(tree(raw.out / "src").values()) and all(
        (raw.out / path.relative_to(raw.stated)).read_bytes() == content
        for path, content in tree(raw.server).items()
    )
    modes = [
        (raw.out / name).stat().st_mode & 0o777 for name in ("src/server/run.sh", f"{CURVE}/r16/config.yaml")
    ]
    assert modes == [0o755, 0o640]


@pytest.mark.slow
def test_a_large_file_is_streamed_and_one_past_the_limit_is_refused(raw):
    append(weights := raw.server / "model.safetensors", "")
    os.truncate(weights, 200 * limits.MB)
    tracemalloc.start()
    result = raw.assemble()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.exit_code == 0 and peak < 100 * limits.MB
    assert (raw.out / "src/server/model.safetensors").stat().st_size == 200 * limits.MB
    os.truncate(weights, limits.BUNDLED_BYTES + limits.MB)
    result = raw.assemble()
    assert result.exit_code == 2 and f"{weights} cannot be read: it holds 8,193.0 MB" in result.output


@pytest.mark.slow
def test_a_correction_reaches_the_bundle_and_the_copies_but_no_file_of_a_person(raw):
    append(raw.runs / "r24/point.yaml", "model_notes: mine\n")
    assert "Added 20 files" in raw.assemble("--into-runs").output
    swap(raw.runs / "r64/point.yaml", "bfloat16", "int8")
    theirs = {path: path.read_bytes() for path in (raw.runs / "r24/point.yaml", raw.runs / "r64/point.yaml")}
    swap(raw.stated / "point.yaml", "bfloat16", "fp8")
    before = tree(raw.runs)
    assert "out of date" in raw.assemble().output and tree(raw.runs) == before
    precisions = [yaml.safe_load(raw.built(f"r{n}/point.yaml"))["model_precision"] for n in (16, 24, 64)]
    assert precisions == ["fp8", "fp8", "int8"]
    result = raw.assemble("--into-runs")
    assert "Refreshed 5 files" in result.output and "r24/point.yaml was kept" in result.output
    assert (raw.runs / "r16/point.yaml").read_text() == raw.built("r16/point.yaml")
    assert theirs.items() <= tree(raw.runs).items()
    assert "out of date" not in raw.assemble().output


@pytest.mark.slow
def test_a_copy_takes_no_value_along_that_was_taken_out_or_derived(raw):
    append(raw.stated / "point.yaml", "model_notes: draft\n")
    raw.assemble("--into-runs")
    swap(raw.stated / "point.yaml", "model_notes: draft\n", "")
    shutil.rmtree(raw.runs / "r1024")
    raw.assemble()
    assert "model_notes" not in raw.built("r256/point.yaml")
    assert json.loads(raw.built("r256/system_desc.json"))["tps_utilization"] == 1


@pytest.fixture
def unrecorded(raw):
    """As --into-runs left the runs before it kept a record."""
    raw.assemble("--into-runs")
    for path in raw.runs.glob(f"*/{record.RECORD}"):
        path.unlink()
    for path in raw.runs.glob("*/point.yaml"):
        os.utime(path, (1e9, 1e9))
    return raw


@pytest.mark.slow
def test_copies_without_a_record_are_known_by_their_bytes(unrecorded):
    swap(unrecorded.runs / "r64/point.yaml", "bfloat16", "int8")
    assert unrecorded.assemble("--into-runs").exit_code == 0
    swap(unrecorded.stated / "point.yaml", "bfloat16", "fp8")
    unrecorded.assemble()
    assert "fp8" in unrecorded.built("r16/point.yaml") and "int8" in unrecorded.built("r64/point.yaml")


@pytest.mark.slow
def test_copies_without_a_record_do_not_override_a_later_correction_in_silence(unrecorded):
    swap(unrecorded.stated / "point.yaml", "bfloat16", "fp8")
    result = unrecorded.assemble()
    assert result.exit_code == 2 and "override its model_precision" in result.output


@pytest.mark.slow
def test_the_released_run_folders_give_the_same_bundle_with_and_without_their_copies(corpus, tmp_path, lint):
    stored = shutil.copytree(corpus.parent / "released/fe4ee77/stored", tmp_path / "stored")
    built = []
    for name in ("runs", "runs-with-files"):
        result = lint("assemble", stored / name, "--from", stored / "stated", "-o", tmp_path / name)
        assert result.exit_code == 0
        built.append(
            {path.relative_to(tmp_path / name): text for path, text in tree(tmp_path / name).items()}
        )
    assert built[0] == built[1]


@pytest.mark.slow
@pytest.mark.parametrize(("module", "name"), [(bundle, "write_tree"), (record, "replace_file")])
def test_a_failed_write_leaves_the_runs_as_they_were(raw, monkeypatch, module, name):
    def full(target, *rest):
        write(target, *rest) if "r64" not in str(target) or target.name == record.RECORD else None
        if target.name == "new" or target == raw.runs / "r64/point.yaml":
            raise OSError(28, "No space left on device")

    write, before = getattr(module, name), tree(raw.runs)
    monkeypatch.setattr(module, name, full)
    result = raw.assemble("--into-runs")
    assert result.exit_code == 2 and "no space left" in result.output
    assert tree(raw.runs) == before and raw.out.exists() == (module is record)


@pytest.mark.slow
def test_values_are_published_as_they_were_typed(raw):
    append(
        raw.stated / "point.yaml", "version_note: 1.10\nmodel_notes: {country: NO, day: 2026-1-2 3:04:05}\n"
    )
    swap(raw.stated / "system_desc.json", "{\n", '{\n"build": 2.50,\n')
    raw.assemble()
    assert "version_note: 1.10\nmodel_notes:\n  country: NO\n" in raw.built("r16/point.yaml")
    assert '"build": 2.50,' in raw.built("r16/system_desc.json")


@pytest.mark.slow
def test_yml_files_count_and_all_else_is_named(raw):
    (raw.stated / "point.yaml").rename(raw.stated / "point.yml")
    (raw.runs / "r96/config.yaml").rename(raw.runs / "r96/config.yml")
    append(raw.runs / "r64/point.yml", "model_precision: fp8\n")
    append(raw.runs / "r512/config.yaml", (raw.runs / "r256/config.yaml").read_text())
    append(raw.stated / "system-power.json", "{}")
    for _ in range(2):
        result = raw.assemble("--into-runs")
        assert result.exit_code == 1 and "r96/config.yml; move it to" in result.output
        assert "model_precision: fp8" in raw.built("r64/point.yaml")
        assert "r512 was passed over" in result.output and "system-power.json is not in" in result.output
    append(raw.stated / "point.yaml", "model_precision: fp8\n")
    assert "are both there" in raw.assemble().output


@pytest.mark.slow
def test_an_archive_of_runs_with_a_gzipped_log_gives_the_same_bundle(raw):
    (raw.runs / "r64/events.jsonl.gz").write_bytes(gzip.compress(b""))
    raw.assemble()
    expected = tree(raw.out)
    raw.runs = shutil.make_archive(raw.runs, "gztar", raw.runs.parent, "runs")
    assert raw.assemble().exit_code == 0 and tree(raw.out) == expected
    assert "lies in an archive" in raw.assemble("--into-runs").output


@pytest.mark.parametrize("place", ["--leave-out", "--from", "-o", "src/loop", "point.yml", "docs"])
def test_a_looping_link_is_named(raw, place):
    loop = raw.runs.parent / "loop" if place.startswith("-") else raw.stated / place
    shutil.rmtree(loop, ignore_errors=True)
    loop.symlink_to(loop.name)
    result = raw.assemble(*([place, loop] if place.startswith("-") else []))
    assert result.exit_code == 2 and str(loop) in result.output


@pytest.mark.slow
def test_a_folder_s_name_starts_no_line(raw):
    shutil.copytree(raw.runs / "r64", odd := raw.runs / "b\n::error::zz")
    for flags in ((), ("--leave-out", raw.runs / "r64")):
        output = raw.assemble(*flags).output
        assert "::error::zz" in output and "\n::" not in output
    assert odd.is_dir() and raw.out.is_dir()
