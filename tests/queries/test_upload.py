"""From templates to the official upload, whose own builder is the judge."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest
from conftest import PROJECT
from parts import Parts, detected, edit, load, tree

from endpoints_lint.facts.edits import field_at

pytestmark = pytest.mark.slow
SOUND = ["google-deepseek-r1", "intel-qwen3_6", "krai-deepseek-v4_1-flash", "llama3_1-8b"]


@pytest.fixture
def parts(tmp_path, lint):
    return Parts(PROJECT / "examples/passing", tmp_path, lint)


@pytest.fixture
def uploads(corpus):
    pytest.importorskip("endpoints_submission_cli")

    def run(parts):
        command = [sys.executable, corpus.parent / "tools/upload.py", parts.runs, "--shared", parts.out]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    return run


def answered(template, answers):
    """Fill in the blanks that a template has, and no other key."""
    if isinstance(template, list) and isinstance(answers, list):
        return [answered(template[0], answer) for answer in answers]
    if isinstance(template, dict):
        return {key: answered(value, (answers or {}).get(key)) for key, value in template.items()}
    return answers if template is None else template


def what_its_submitter_knows(point):
    """Some published descriptions leave it to the power file to say what a node holds."""
    power, described = load(point.parents[1] / "system_power.json"), load(point / "system_desc.json")
    node, parts = described["node_types"][0], power["node_sets"][0]["components"]
    cpu, accelerator = parts["cpu"], parts["accelerator"]
    node |= {"host_processor_model_name": cpu["model"], "host_processors_per_node": cpu["count_per_node"]}
    fitted = {
        "accelerator_model_name": accelerator.get("model"),
        "accelerators_per_node": accelerator["count_per_node"],
    }
    node["accelerator_info"] = [fitted] if accelerator["count_per_node"] else []
    return {
        "point.yaml": load(point / "point.yaml"),
        "system_desc.json": described,
        "system_power.json": power,
    }


def assembly_of(parts, *flags):
    result = parts.assemble(*flags, "-f", "json")
    return result.exit_code, json.loads(result.stdout)["assembly"]


@pytest.mark.parametrize("name", SOUND)
def test_one_round_of_templates_leads_to_an_accepted_upload(name, corpus, tmp_path, lint, uploads):
    parts = Parts(next(corpus.glob(f"*/{name}")), tmp_path, lint)
    point, documents, parts.stated = parts.points[0], parts.stated, tmp_path / "new"
    cohort = load(point / "point.yaml")["target_cohort"]
    assert lint("assemble", parts.runs, "--init", parts.stated, "--cohort", cohort).exit_code == 0
    for file, answers in what_its_submitter_knows(point).items():
        edit(parts.stated / file, **answered(load(parts.stated / file), answers))
    for folder in ("docs", "src"):
        shutil.rmtree(parts.stated / folder)
        shutil.copytree(documents / folder, parts.stated / folder)
    result = parts.assemble("--into-runs")
    assert result.exit_code == 0 and uploads(parts), result.output
    was, now = (json.loads(lint("check", at, "-f", "json").stdout) for at in (point.parents[3], parts.out))
    assert {each["rule"] for each in now["warnings"]} <= {each["rule"] for each in was["warnings"]}
    assert kilowatts(was) == kilowatts(now)


def kilowatts(report):
    (curve,) = report["classification"].values()
    return {point["power_kw"] for point in curve["points"].values()}


def test_an_earlier_submission_leaves_nothing_to_fill_in(parts, lint, tmp_path):
    parts.stated = tmp_path / "new"
    assert lint("assemble", PROJECT / "examples/passing", "--init", parts.stated).exit_code == 0
    assert not {"concurrency", "seed_set", "runtime_settings"} & load(parts.stated / "point.yaml").keys()
    assert parts.assemble().exit_code == 0


def test_all_that_is_missing_is_listed_at_once(parts, lint, tmp_path):
    point, parts.stated = parts.points[0], tmp_path / "new"
    lint("assemble", parts.runs, "--init", parts.stated, "--cohort", "2026-11-C0")
    missing = assembly_of(parts)[1]["missing"]
    choices = {each["key"]: each["choices"] for each in missing}
    assert choices["division"] == ["Standardized", "Serviced", "RDI"]
    assert (
        not {"system_desc_id", "node_types.0.cooling", "node_sets.0.nodes_provisioned", "system_size"}
        & choices.keys()
    )
    for each in missing:
        path = parts.stated.joinpath(each["file"])
        if not each["key"]:
            path.write_text("Start the server, which is Acme Serve 1.2.")
            continue
        answers = load((point.parents[1] if "power" in path.name else point) / path.name)
        if (answer := field_at(answers, each["key"])) is not None:
            edit(path, **{each["key"]: answer})
    report = json.loads(parts.assemble("-f", "json").stdout)
    assert report["passed"] and {each["rule"] for each in report["warnings"]} == {"steady-state-basis"}


def test_a_finding_names_the_file_to_edit_and_a_second_try_replaces_the_first(parts):
    edit(parts.stated / "point.yaml", division="Open")
    edit(parts.stated / "system_desc.json", division=None)
    (error, *_) = json.loads(parts.assemble("-f", "json").stdout)["errors"]
    assert error["path"] == str(parts.stated / "point.yaml")
    assert (parts.stated / "point.yaml").read_text().splitlines()[error["line"] - 1] == "division: Open"
    edit(parts.stated / "point.yaml", division="Standardized")
    edit(parts.stated / "system_desc.json", system_name="acme 16x")
    edit(parts.stated / "system_power.json", system_desc_id=None)
    assert parts.assemble().exit_code == 0
    assert [path.name for path in (parts.out / "results").iterdir()] == ["acme_16x"]

    (parts.out / "docs/software_disclosure.md").write_text("mine")
    before, result = tree(parts.out), parts.assemble()
    assert result.exit_code == 2 and "has changed" in result.output and tree(parts.out) == before


def test_the_printed_commands_make_a_partial_file_whole(parts, uploads):
    edit(parts.runs / "r64/system_desc.json", tensor_parallel=8, data_parallel=1)
    (parts.stated / "src/server/.git").mkdir()
    code, assembly = assembly_of(parts, "--into-runs", "--scenario", "cop")
    first, *_, last = assembly["upload"]["commands"]
    assert code == 0 and not uploads(parts)
    subprocess.run(["sh", "-c", first], check=True)
    assert uploads(parts) and any(".git" in note["text"] for note in assembly["notes"])

    from endpoints_submission_cli.commands.submissions.create import submissions_create

    taken = submissions_create.make_context("create", shlex.split(last)[3:]).params
    assert (taken["division"], taken["availability"], taken["scenario"]) == (
        "standardized",
        "available",
        "cop",
    )
    assert (taken["shared_src_dirs"], len(taken["run_ids"])) == ((parts.out / "src",), 7)


@pytest.mark.parametrize("moved", ["performance/result_summary.json", "accuracy/accuracy_results.json"])
def test_no_upload_is_promised_that_would_fail(moved, parts, uploads):
    (path := parts.runs / "r64" / moved).replace(parts.runs / "r64" / path.name)
    code, assembly = assembly_of(parts, "--into-runs")
    assert (code, assembly["upload"]["commands"], uploads(parts)) == (1, [], False)
    assert str(path) in assembly["upload"]["obstacles"][0]


def test_a_run_of_the_accuracy_mode_is_no_point(parts, corpus):
    shutil.copytree(corpus.parent / "samples/runs/accuracy-only", parts.runs / "acc")
    code, assembly = assembly_of(parts)
    assert (code, len(assembly["points"])) == (0, 7) and any(
        "--mode acc" in n["text"] for n in assembly["notes"]
    )


def test_an_anomaly_is_disclosed(parts):
    step = {"detected": True, "change_point_sp": 5, "delta_pct": 12.5}
    for level, anomaly in ((64, step), (96, {"detected": False})):
        edit(parts.runs / f"r{level}/performance/result_summary.json", steady_state=detected(anomaly=anomaly))
    assert parts.assemble().exit_code == 0
    blocks = (parts.built(f"r{level}/point.yaml")["steady_state"] for level in (64, 96))
    assert [block.get("anomaly") for block in blocks] == [step, None]
