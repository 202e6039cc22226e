"""Figures against copies that are really edited, and estimates against points that were really run."""

import importlib.util
import json
import shutil

import pytest
from builder import SEEDS, build, throughput
from conftest import PROJECT

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.queries import Edits, what_if
from endpoints_lint.queries.curves.trend import UNSTATED, Sample, SetUp, Trend

RAW = PROJECT / "examples/raw"
PASSING = PROJECT / "examples/passing"
WATTS = "node_sets.0.components.accelerator.tdp_per_unit.value_w"


@pytest.fixture
def answer(lint):
    return lambda *args: json.loads(lint(*args, "-f", "json").stdout)


def flat(classification):
    figures = {}
    for name, curve in classification.items():
        figures |= {(name, key): value for key, value in curve.items() if key != "points"}
        for point, values in curve["points"].items():
            figures |= {(f"{name}/{point}", key): value for key, value in values.items()}
    return figures


def points_of(data):
    (curve,) = data["classification"].values()
    return curve["points"]


def slow_down(copy, factor):
    for path in copy.curve.glob("r*/result_summary.json"):
        data = json.loads(path.read_text())
        data["duration_ns"] /= factor
        data["latency"] = {key: value / factor for key, value in data["latency"].items()}
        for each in (data["ttft"], data["tpot"]):
            each["percentiles"] = {key: value / factor for key, value in each["percentiles"].items()}
        path.write_text(json.dumps(data))


def cut_short(copy):
    shutil.rmtree(copy.curve / "r1024")
    for name in ("point.yaml", "system_desc.json"):
        copy.set(f"r*/{name}", "max_supported_concurrency", 256)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "flags", "edit"),
    [
        (
            "passing",
            ["--set", f"system_power.json:{WATTS}=700"],
            lambda c: c.set("system_power.json", WATTS, 700),
        ),
        ("passing", ["--drop-point", 1024, "--c-max", 256], cut_short),
        ("passing", ["--speed", 1.3], lambda copy: slow_down(copy, 1.3)),
        ("agentic", ["--speed", 0.9], lambda copy: slow_down(copy, 0.9)),
    ],
)
def test_the_figures_are_those_of_a_copy_that_is_really_edited(name, flags, edit, answer, example):
    copy = example(name)
    before = flat(answer("classify", copy.root)["classification"])
    figures = answer("what-if", copy.root, *flags)["changes"]["figures"]
    edit(copy)
    after = flat(answer("classify", copy.root)["classification"])
    moved = {
        key for key, value in after.items() if isinstance(value, int | float | dict) and value != before[key]
    }
    assert moved and {(each["subject"], each["name"]) for each in figures} <= moved
    listed = {(each["subject"], each["name"]): each for each in figures}
    for key in moved:
        each = listed.get(key, {"before": before[key], "after": before[key], "percent": 0})
        assert each["before"] == before[key]
        if key[1] == "regions":
            assert (each["after"], each["percent"]) == (after[key], None)
        else:
            assert each["after"] == pytest.approx(after[key], rel=1e-9)
            assert each["percent"] == pytest.approx(100 * (after[key] / before[key] - 1), abs=1e-6)


def test_a_parameter_moves_the_figures():
    figures = what_if(PASSING, options=PolicyOptions(params=["ultra_low_max=8"])).figures
    assert ("acme_8x/llama3_1-8b", "c_min") in {(each.subject, each.name) for each in figures}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["google-deepseek-r1", "krai-deepseek-v4_1-flash"])
def test_a_slower_system_breaks_nothing_and_a_faster_one_only_its_durations(name, corpus):
    path = corpus / "published" / name
    assert what_if(path, Edits(speed=0.9)).gained == []
    fast = what_if(path, Edits(speed=3))
    least = 1200 if "google" in name else 2400
    before = points_of({"classification": fast.before.classification})
    short = {n for n, point in before.items() if point["duration_s"] / 3 < (least if n != "r32" else 600)}
    assert short and {(f.rule, f.subject.rpartition("/")[2]) for f in fast.gained} == {
        ("point-duration", point) for point in short
    }


@pytest.mark.slow
def test_points_that_were_really_run_lie_within_their_estimates(corpus):
    spec = importlib.util.spec_from_file_location("estimates", PROJECT / "benchmarks/estimates.py")
    spec.loader.exec_module(benchmark := importlib.util.module_from_spec(spec))
    names = ("published/google-*", "published/intel-*", "published/krai-deepseek-*", "derived/*")
    found = benchmark.results([path for name in names for path in corpus.glob(name)])
    error, _, half_width = benchmark.figures(found["the others", "system_tps"])
    assert error <= 0.025 and half_width <= 0.15
    assert len(found) == 12 and all(benchmark.figures(pairs)[1] >= 0.85 for pairs in found.values())


def test_an_estimate_is_marked_and_is_no_evidence(lint, answer):
    data = answer("what-if", PASSING, "--add-point", 512)
    point = points_of(data)["r512"]
    assert point["system_tps"] is None and "estimate" not in points_of(data)["r256"]
    assert set(point["estimate"]) == {"system_tps", "tps_per_user", "ttft_p90_ms", "system_tps_per_kw"}
    assert point["estimate"]["system_tps"]["low"] < throughput(512) < point["estimate"]["system_tps"]["high"]
    statuses = {r["rule"]: r["status"] for r in data["results"] if r["subject"].endswith("/r512")}
    assert {statuses[rule] for rule in ("point-duration", "metric-consistency-tpot-p90")} == {"unknown"}
    assert (data["gate"], data["probable"], data["changes"]["figures"]) == ("unknown", [], [])
    assert "Estimates, not measurements" in lint("what-if", PASSING, "--add-point", 512).stdout


def test_a_point_that_is_dropped_and_added_is_estimated_from_the_others():
    outlook = what_if(PASSING, Edits(add_points=[96], drop_points=[96])).outlook
    (sizer,), (estimate,) = outlook.sizers.values(), outlook.estimates.values()
    assert estimate.level == 96 and 96 not in [pilot.level for pilot in sizer.pilots]


def test_the_range_widens_where_less_is_known():
    def width(levels, at, set_ups=None, own=UNSTATED):
        samples = [Sample(n, n / throughput(n), (set_ups or {}).get(n, SetUp("tp2", 10))) for n in levels]
        found = Trend(samples, 0.06).range(at, own)
        assert found.low < found.value < found.high
        return found.high / found.low

    many = (16, 32, 64, 128, 256)
    assert width(many, 64) < width(many, 96) < width((64, 128), 96) < width((16, 256), 96)
    assert width(many, 96) < width(many, 512) < width(many, 2048)
    other_degrees, other_nodes = {128: SetUp("tp8", 10)}, {128: SetUp("tp2", 40)}
    assert width(many, 96) < width(many, 96, other_degrees) < width(many, 96, other_nodes)
    assert width(many, 96) < width(many, 96, own=SetUp("tp8"))


@pytest.mark.slow
def test_the_policy_tells_where_points_are_deployed_differently(example):
    def width(root):
        (estimate,) = what_if(root, Edits(add_points=[180])).outlook.estimates.values()
        return estimate.figures["system_tps"].high / estimate.figures["system_tps"].low

    copy = example()
    for key, value in (("tensor_parallel", 8), ("data_parallel", 1)):
        copy.set("r256/system_desc.json", key, value)
    assert width(copy.root) > 1.05 * width(PASSING)


@pytest.mark.slow
def test_a_rule_that_would_probably_break_is_named_and_stays_unknown(answer, tmp_path):
    root = build(tmp_path / "s", accuracy=(16, 24, 64, 256, 13368), elected=None, dedicated=13368)
    slower = ("--set", "r13368/result_summary.json:duration_ns=1.6e12")
    data = answer("what-if", root, "--add-point", 2048, "--c-max", 2048, *slower)
    assert "offline-ordering" in {finding["rule"] for finding in data["probable"]}
    assert {r["status"] for r in data["results"] if r["rule"] == "offline-ordering"} == {"unknown"}


@pytest.mark.slow
def test_pilots_give_a_curve_with_no_files_its_estimates(answer):
    curve = ("--model", "llama3_1-8b", "--c-max", 1024, "--points", "32,40,96,192,320,640,1024")
    flags = ("what-if", *curve, "--offline", "elected", "--pilot", RAW / "runs", "--from", RAW / "stated")
    usual, faster = (points_of(answer(*flags, *more))["r640"]["estimate"] for more in ((), ("--speed", 2)))
    assert usual["system_tps_per_kw"]["value"] == pytest.approx(throughput(640) / 13.05, rel=0.03)
    assert faster["system_tps"]["value"] == pytest.approx(2 * usual["system_tps"]["value"], rel=0.01)


@pytest.mark.slow
def test_runs_are_the_bundle_that_they_would_make(lint, answer, tmp_path):
    runs = shutil.copytree(RAW / "runs", tmp_path / "runs")
    stated = ("--from", RAW / "stated", "--leave-out", runs / "r64", "--leave-out", runs / "r96")
    lint("assemble", runs, *stated, "-o", tmp_path / "bundle")
    for command, key in (("classify", "classification"), ("what-if", "classification")):
        assert answer(command, runs, *stated)[key] == answer(command, tmp_path / "bundle")[key]
    plans = [answer("repair", *source)["plans"] for source in ((runs, *stated), (runs, *stated[2:]))]
    real = answer("repair", tmp_path / "bundle")["plans"][0]
    assert real["hours"] and plans[0][0]["actions"] == real["actions"]
    assert [action["text"] for action in plans[1][0]["actions"]] == [each["text"] for each in real["actions"]]


@pytest.mark.slow
def test_what_nobody_has_stated_earns_no_pass(lint, answer, tmp_path):
    data = answer("what-if", RAW / "runs")
    assert data["gate"] == "unknown" and points_of(data)["r64"]["power_kw"] is None
    assert points_of(data)["r64"]["system_tps"] == pytest.approx(throughput(64))
    assert "no error so far" in lint("repair", RAW / "runs").stdout
    assert not data["gate_passed"] and not answer("repair", RAW / "runs")["gate_passed"]
    assert answer("repair", RAW / "runs", "--from", RAW / "stated")["gate_passed"]
    assert "NO ERROR SO FAR" in lint("report", RAW / "runs", "-o", tmp_path / "page.html").stdout
    lint("assemble", RAW / "runs", "--init", tmp_path / "blank")
    assert answer("what-if", RAW / "runs", "--from", tmp_path / "blank")["errors"] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("config.yaml", "streaming: 'on'", "streaming: 'off'"),
        ("performance/result_summary.json", '"complete": true', '"complete": false'),
        ("performance/result_summary.json", '"n_samples_failed": 0', '"n_samples_failed": 60000'),
        ("accuracy/accuracy_results.json", '"38.9"', '"20.1"'),
    ],
)
def test_a_fault_of_a_run_is_an_error_with_nothing_stated(name, old, new, answer, tmp_path):
    path = shutil.copytree(RAW / "runs", tmp_path / "runs") / "r64" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    judged, supposed = (answer(command, tmp_path / "runs")["errors"] for command in ("check", "what-if"))
    assert judged and {error["rule"] for error in judged} <= {error["rule"] for error in supposed}


@pytest.mark.slow
def test_seeds_of_no_set_are_an_error_with_nothing_stated(lint, tmp_path):
    run = shutil.copytree(RAW / "runs", tmp_path / "runs") / "r64"
    for path in (run / "config.yaml", run / "performance/result_summary.json"):
        path.write_text(path.read_text().replace(str(SEEDS["scheduler_rng_seed"]), "42"))
    result = lint("what-if", tmp_path / "runs")
    assert result.exit_code == 1 and "r64/point.yaml: seed_set is not given" in result.stdout
    assert "r64: the client's seeds match no published seed set" in result.stderr


@pytest.mark.slow
def test_the_page_draws_estimates_the_curve_before_and_others(lint, tmp_path):
    page = tmp_path / "page.html"
    against = ("--against", "examples/failing", "examples/agentic")
    result = lint("what-if", PASSING, "--add-point", 512, "--speed", 0.9, *against, "--report", page)
    text = page.read_text()
    assert text.count('class="point estimate"') == 2 and text.count('class="bar"') == 3
    assert all(word in text for word in ("NO ERROR SO FAR", "before the change", "in examples/failing"))
    assert "examples/agentic is not drawn" in result.stderr


@pytest.mark.slow
def test_a_bad_call_names_its_cause(lint, example, tmp_path):
    copy, notes = example(), tmp_path / "notes.txt"
    notes.write_text("mine")
    curve = ("--model", "kimi-k3", "--c-max", 64, "--points", "8,64")
    for flags, cause in [
        *((("what-if", PASSING, "--speed", factor), "give a factor") for factor in (0, -1, "nan", "inf")),
        (("what-if", *curve, "--speed", 2), "--pilot"),
        (("what-if", *curve, "--pilot", RAW / "runs/r64"), "no pilot for kimi-k3"),
        (("what-if", PASSING, "--from", RAW / "stated"), "--from is for folders of runs"),
        (("classify", RAW / "runs", "--from", tmp_path / "nowhere"), "is not a folder"),
        (("repair", RAW / "runs", "--write", tmp_path / "out"), "`assemble`"),
        (("what-if", PASSING, "--against", PASSING), "--report"),
        (("what-if", copy.root, "--report", copy.root / "page.html"), "would change the submission"),
        (("what-if", PASSING, "--report", notes), "is no report"),
        (("plan", "--pilot", PASSING, "--hours", -1), "cannot be negative"),
        (("plan", "--pilot", RAW / "runs/r64", "--hours", 9), "two concurrencies"),
        (("plan", "--model", "kimi-k3", "--c-max", 64, "--hours", 9), "--pilot"),
    ]:
        result = lint(*flags)
        assert result.exit_code == 2 and cause in result.output, flags
    assert notes.read_text() == "mine"
