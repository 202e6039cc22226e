"""A different made-up secret stands in every place where one can, and no command gives any of them away."""

import hashlib
import json
import shutil

import pytest
import yaml
from conftest import PROJECT
from typer.main import get_command

from endpoints_lint.cli.app import build_app


def secret(place):
    return "Zq7" + hashlib.sha256(place.encode()).hexdigest()[:15] + "x9K"


# Every secret starts like this.
SIGN = "zq7"
IN_A_CONFIG = """\
# old key: {comment}
endpoint_config:
  api_key: {api_key}
  passphrase: "{passphrase}"
  client_secret: >-
    {folded}
  hf_token: &shared {anchor}
  backup_key: *shared
  proxy_password: ${{UNSET_ONE:-{default}}}
  headers: {{Authorization: Basic {basic}, X-Api-Key: {header}, Cookie: session={cookie}}}
  endpoints:
  - https://user:{login}@h/v1
  - https://h/v1?code={query}&n=1
  - https://{user}@h/v1
  - https://h/v1?key=${{MADE_UP}}
  args: [--api-key, {argument}, "--token={joined}"]
  env: [{{name: OPENAI_API_KEY, value: {variable}}}]
  note: serve with sk-{issued}
  sk-{key}: 1
"""
IN_ANY_FILE = {
    "api_key": "{}",
    "link_to_model": "https://user:{}@h/m",
    "endpoint_url": "https://h/v1?token={}",
    "notes": "started with --api-key {}",
    "credentials": {"anything": "{}"},
}


class Each(dict):
    def __missing__(self, name):
        return secret(self["place"] + name)


def plant(root, texts=True):
    """In each config, and unless only those are wanted, in every other file too."""
    for path in sorted(each for each in root.rglob("*") if each.is_file()):
        if path.name in ("config.yaml", "base.yaml"):
            kept = path.read_text().partition("endpoint_config:")[0]
            path.write_text(kept + IN_A_CONFIG.format_map(Each(place=str(path))))
        elif texts and path.suffix in (".json", ".yaml"):
            load, dump = (json.loads, json.dumps) if path.suffix == ".json" else (yaml.safe_load, yaml.dump)
            planted = {
                key: json.loads(json.dumps(value).replace("{}", secret(f"{path}{key}")))
                for key, value in IN_ANY_FILE.items()
            }
            path.write_text(dump(load(path.read_text()) | planted))
        elif texts:
            path.write_text(f"{path.read_text()}\nexport HF_TOKEN={secret(str(path))}\n")
    return root


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")

    def copy(name, to):
        return shutil.copytree(PROJECT / "examples" / name, folder / to)

    plant(copy("passing", "planted"))
    plant(copy("raw", "raw"))
    plant(copy("raw", "configs"), texts=False)
    broken = sorted(plant(copy("failing", "broken")).glob("results/*/*/r*"))
    (broken[0] / "config.yaml").write_text(f"api_key: !!int {secret('tag')}")
    (broken[1] / "config.yaml").write_text(f"api_key: {secret('syntax')}: x")
    (broken[2] / "result_summary.json").write_text(f'{{"api_key": "{secret("json")}" 1}}')
    event = {"event_type": "error.client", "timestamp_ns": 1, "data": f"https://u:{secret('log')}@h"}
    (folder / "raw/runs/r64/events.jsonl").write_text(f"{json.dumps(event)}\napi_key={secret('line')}\n")
    return folder


CALLS = [
    "check -v --review {in}/planted {in}/broken",
    "check -v {in}/raw/runs",
    "check -v {in}/raw/base.yaml",
    "check-submission {in}/broken -o {out}/report.json",
    "explain -v {in}/broken",
    "explain -v {in}/planted no-secrets",
    "explain -v {in}/raw/base.yaml",
    "repair {in}/planted",
    "repair {in}/broken",
    "what-if -v {in}/planted --drop-point 24",
    "compare {in}/planted examples/passing",
    "compare {in}/broken {in}/planted",
    "report {in}/planted {in}/broken -o {out}/page.html",
    "facts {in}/planted",
    "facts {in}/broken",
    "classify {in}/planted",
    "timeline {in}/planted --passed 2026-10-27",
    "plan --pilot {in}/raw/runs/r64 --pilot {in}/planted",
    "assemble {in}/raw/runs --from {in}/raw/stated -o {out}/refused",
    "assemble {in}/configs/runs --from {in}/configs/stated -o {out}/bundle",
    "policy impact steady-state-required {in}/planted {in}/broken",
    "policy sweep min_points {in}/planted --from 7 --to 8",
]
READ_NO_FILES = {"readings", "regions", "rule", "rules", "schema"}


def test_every_command_that_reads_files_is_tried():
    assert {call.split()[0] for call in CALLS} == get_command(build_app()).commands.keys() - READ_NO_FILES


def formats_of(words):
    command = get_command(build_app()).commands[words[0]]
    command = command.commands[words[1]] if words[0] == "policy" else command
    named = [each for each in command.params if each.name == "format"]
    return [["-f", choice] for each in named for choice in each.type.choices] or [[]]


@pytest.mark.slow
@pytest.mark.parametrize("call", CALLS)
def test_no_output_and_no_written_file_holds_a_secret(call, inputs, lint, tmp_path, monkeypatch):
    monkeypatch.setenv("MADE_UP", secret("expanded"))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    for number, format in enumerate(formats_of(call.split())):
        (out := tmp_path / str(number)).mkdir()
        result = lint(*(word.format_map({"in": inputs, "out": out}) for word in call.split()), *format)
        assert result.exit_code in (0, 1) and result.output, result.output
        assert (out / "bundle").exists() == call.endswith("bundle")
        written = [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
        assert [
            line for text in (result.output, *written) for line in text.splitlines() if SIGN in line.lower()
        ] == []


def test_an_error_in_the_call_repeats_no_secret(lint, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"division: https://user:{secret('declared')}@h")
    result = lint("check", "examples/passing", "--declarations", tmp_path / "mine.yaml")
    assert result.exit_code == 2 and "division is" in result.output and SIGN not in result.output.lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "source"),
    [
        ("repair {in}/mendable", "mendable"),
        ("plan --pilot examples/passing --cohort 2026-10-C1 --config {in}/private.yaml", "private.yaml"),
    ],
)
def test_a_copy_of_a_user_s_files_keeps_its_secrets_private_and_prints_none(call, source, lint, tmp_path):
    mendable = plant(shutil.copytree(PROJECT / "examples/passing", tmp_path / "mendable"), texts=False)
    summary = next(mendable.rglob("result_summary.json"))
    summary.write_text(summary.read_text(), encoding="utf-8-sig")
    base = (PROJECT / "examples/raw/base.yaml").read_text()
    (tmp_path / "private.yaml").write_text(f"{base}  api_key: {secret('base')}\n")
    for path in (tmp_path / "private.yaml", *mendable.rglob("config.yaml")):
        path.chmod(0o600)
    for format in ("text", "json"):
        out = tmp_path / f"{source}.{format}"
        result = lint(*call.format_map({"in": tmp_path}).split(), "--write", out, "-f", format)
        assert result.exit_code == 0 and SIGN not in result.output.lower(), result.output
        holding = [path for path in out.rglob("*") if path.is_file() and SIGN in path.read_text().lower()]
        assert holding and {path.stat().st_mode & 0o777 for path in holding} == {0o600}
