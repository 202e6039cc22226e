"""The region, accuracy and power vectors of the Rules' appendices and examples."""

import pytest
from builder import build, figure

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.engine.classification import regions
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.queries.drafts.curve_spec import CurveSpec
from endpoints_lint.queries.drafts.hypothetical import hypothetical
from endpoints_lint.queries.proposals.cases import EXAMPLES

# C_max, C_min, and the ends of Low, Medium and the margin.
REGIONS = """64 2 6 18 71, 128 2 7 27 141, 256 2 8 42 282, 256 8 14 47 282, 512 8 16 71 564,
1024 8 18 109 1127, 512 16 24 79 564, 1024 16 26 117 1127, 2048 16 29 176 2253, 1024 32 42 131 1127,
2048 32 45 192 2253, 4096 32 48 287 4506, 8192 32 52 437 9012, 16384 32 57 676 18023, 256 1 7 41 282,
100 1 6 22 111"""


@pytest.mark.parametrize("row", REGIONS.split(","), ids=str.strip)
def test_region_bounds(row):
    c_max, c_min, low, medium, margin = map(int, row.split())
    assert regions(c_max, c_min) == {
        "low_latency": [1, c_min],
        "low_concurrency": [c_min + 1, low],
        "med_concurrency": [low + 1, medium],
        "high_concurrency": [medium + 1, c_max],
        "margin": [c_max + 1, margin],
    }


def test_empty_regions(lint):
    assert list(regions(33, 32).values()) == [[1, 32], [33, 33], None, None, [34, 37]]
    assert list(regions(34, 32).values()) == [[1, 32], [33, 33], [34, 34], None, [35, 38]]
    assert lint("regions", "--max-concurrency", 33, "--min-concurrency", 32).output.count("empty") == 2
    assert lint("regions", "--max-concurrency", 32, "--min-concurrency", 1).exit_code == 2


@pytest.mark.parametrize(
    ("c_max", "points"),
    [
        (8192, [32, 40, 200, 500, 1000, 2000, 4096]),
        (256, [1, 4, 16, 32, 64, 128, 256]),
        (1024, [16, 24, 64, 96, 128, 256, 1000]),
    ],
)
def test_the_rules_valid_point_sets(c_max, points):
    assert check(hypothetical(CurveSpec(model="kimi-k3", c_max=c_max, points=points))).errors == []


@pytest.mark.parametrize(
    ("override", "ultra_low_run", "low"), [(32, 16, [33, 42]), (32, 32, [33, 42]), (None, 16, [17, 26])]
)
def test_the_override_example(override, ultra_low_run, low):
    points = [16, 32, 40, 64, 128, 256, 1024]
    accuracy = [ultra_low_run, 40, 64, 256]
    spec = CurveSpec(model="kimi-k3", c_max=1024, points=points, c_min_override=override, accuracy=accuracy)
    report = check(hypothetical(spec))
    (curve,) = report.classification.values()
    assert curve["regions"]["low_concurrency"] == low
    assert report.passed == bool(override)


def failing_points(submission, rule):
    return {
        finding.subject.rpartition("/")[2] for finding in check(submission).errors if finding.rule == rule
    }


def with_scores(submission, key, **values):
    for point, value in values.items():
        path = f"{submission.curves[0]}/{point}/accuracy_results.json"
        submission = edits.set_field(submission, path, key, value)
    return submission


@pytest.mark.parametrize(
    ("model", "metric", "inside", "outside"),
    [
        ("llama3_1-8b", "rouge1", 38.391409, 38.391407),
        ("llama3_1-8b", "rouge2", 15.748426, 15.748424),
        ("llama3_1-8b", "rougeL", 24.250744, 24.250742),
        ("llama3_1-8b", "rougeLsum", 35.435071, 35.435069),
        ("llama3_1-8b", "gen_len", 7350880, 7350879),
        ("llama3_1-8b", "gen_len", 8984408, 8984409),
        ("gpt-oss-120b", "exact_match", 82.298701, 82.298699),
        ("deepseek-r1", "exact_match", 80.544619, 80.544617),
    ],
)
def test_single_turn_floors(tmp_path, model, metric, inside, outside):
    submission = read_submission(build(tmp_path, model))
    submission = with_scores(submission, f"accuracy_scores.0.score.{metric}", r16=inside, r24=outside)
    assert failing_points(submission, "accuracy-gate") == {"r24"}


@pytest.mark.parametrize(
    ("model", "samples"), [("llama3_1-8b", 13368), ("gpt-oss-120b", 4395), ("deepseek-r1", 4388)]
)
def test_accuracy_sample_counts(tmp_path, model, samples):
    submission = read_submission(build(tmp_path, model))
    submission = with_scores(submission, "accuracy_scores.0.unit_samples", r16=samples, r24=samples - 1)
    assert failing_points(submission, "accuracy-sample-count") == {"r24"}


def test_gpt_oss_subsets_are_weighted_by_unique_samples(tmp_path):
    subsets = [("aime25", 0.80, 30, 8), ("gpqa", 0.73, 198, 5), ("livecodebench", 0.85, 1055, 3)]
    entries = [
        dict(zip(("dataset_name", "score", "unit_samples", "num_repeats"), s, strict=True)) for s in subsets
    ]
    submission = with_scores(read_submission(build(tmp_path, "gpt-oss-120b")), "accuracy_scores", r16=entries)
    assert check(submission).passed
    (error,) = check(submission, PolicyOptions(readings=["O8=issued"])).errors
    assert round(error.found, 2) == 82.02


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "inline", "swebench", "tokens"),
    [
        ("kimi-k3", 0.5832, 0.935, (425, 520)),
        ("qwen3_6-35b-a3b", 0.5586, 0.69, (344, 422)),
        ("deepseek-v4_1-flash", 0.5236, 0.964, (793, 970)),
    ],
)
def test_agentic_gates(tmp_path, model, inline, swebench, tokens):
    submission = read_submission(build(tmp_path, model, accuracy=(16, 24, 64, 256), elected=None))
    submission = with_scores(submission, "accuracy_scores.0.score", r16=inline + 1e-9, r24=inline - 1e-6)
    key = "output_sequence_lengths_full_run.output_sequence_lengths.avg"
    for level, length in zip((16, 24, 64, 96), (*tokens, tokens[0] - 0.1, tokens[1] + 0.1), strict=True):
        submission = edits.set_field(
            submission, f"{submission.curves[0]}/r{level}/result_summary.json", key, length
        )
    assert failing_points(submission, "agentic-accuracy-inline") == {"r24"}
    assert failing_points(submission, "agentic-osl-range") == {"r64", "r96"}
    for shift, fails in ((1e-9, False), (-1e-6, True)):
        scores = dict.fromkeys(("r16", "r24", "r64", "r256"), swebench + shift)
        shifted = with_scores(submission, "accuracy_scores.1.score", **scores)
        assert bool(failing_points(shifted, "agentic-accuracy-swebench")) == fails


def summed(cpus, accelerators, scale_up=None, nodes=1, names=("Xeon", "X1")):
    def part(name, count, watts):
        return {"model": name, "count_per_node": count} | ({"tdp_per_unit": figure(watts)} if watts else {})

    parts = {"cpu": part(names[0], *cpus), "accelerator": part(names[1], *accelerators)}
    components = parts | {"scale_up_network": scale_up or {"method": "none"}}
    return {"nodes_provisioned": nodes, "power_method": "component_sum", "components": components}


def switches(count, watts):
    return {"method": "declared_tdp", "switch_count": count, "tdp_per_switch": figure(watts)}


def links(terabytes, source="https://example.com/spec"):
    energy = figure(5, "pj", source)
    return {
        "method": "bandwidth_estimate",
        "aggregate_bandwidth_tbps": terabytes,
        "energy_per_bit_pj": energy,
    }


def published(kilowatts, nodes, rack=None):
    method = {"power_method": "node_scaling", "nodes_in_published_rack": rack} if rack else {}
    return {
        "nodes_provisioned": nodes,
        "power_method": "published_system",
        "published_power": figure(kilowatts, "kw"),
    } | method


def fabric(model="SN5610", count=2, terabits=51.2, cabling="passive", counted=False):
    return {
        "scale_out": {
            "present": True,
            "cabling": cabling,
            "required_bandwidth_tbps": 64,
            "nics": {"count_per_node": 8, "bandwidth_per_nic_gbps": 800, "counted": counted},
            "switches": [{"model": model, "count": count, "bandwidth_tbps": terabits}],
        }
    }


def declared(kilowatts):
    return {"declared_provisioned_power": figure(kilowatts, "kw")}


def powered(cooling, sets, more, fields=()):
    submission = read_submission(EXAMPLES / "passing")
    node_sets = [{"node_set_id": i, "system_node_ensemble_id": i, **each} for i, each in enumerate(sets)]
    data = {
        "system_desc_id": "x",
        "cooling": cooling,
        "node_sets": node_sets,
        "scale_out": {"present": False},
    }
    submission = edits.put_data(submission, "results/acme_8x/system_power.json", data | more)
    for point in submission.points(submission.curves[0]):
        for key, value in (("cooling", cooling), ("host_processor_core_count", 128)):
            submission = edits.set_field(
                submission, f"{point}/system_desc.json", f"node_types.0.{key}", value
            )
    for name, key, value in fields:
        submission = edits.set_field(submission, f"{submission.curves[0]}/r64/{name}", key, value)
    report = check(submission)
    assert [error for error in report.errors if error.rule == "power-descriptor"] == []
    return report, report.classification["acme_8x/llama3_1-8b"]


B300_NODE = ((2, 350), (8, 1100), links(14.4, "D.1"))
POWER = {
    "C.1": ("air", [summed((2, 350), (8, 1000))], {}, 8700, 13.05, False),
    "C.2": ("liquid", [summed((36, 350), (72, 1200), switches(9, 2000))], {}, 117000, 152.10, False),
    "C.4": ("air", [summed((2, 350), (4, 1000))], {}, 4700, 7.05, False),
    "C.5": ("liquid", [published(140, 6, 18)], {}, 0, 46.67, False),
    "C.5 on 2 nodes": ("liquid", [published(140, 2, 18)], {}, 0, 15.56, False),
    "C.7": ("air", [summed((0, 1), (0, 1), switches(1, 3500 * 5.4 / 10.8))], {}, 1750, 2.62, False),
    "C.9": ("liquid", [summed((36, 300), (72, 1400), links(130))], {}, 116800, 151.84, False),
    "C.9 declared": (
        "liquid",
        [summed((36, 300), (72, 1400), links(130))],
        declared(135),
        116800,
        135,
        False,
    ),
    "E.6.1": (
        "liquid",
        [summed((18, None), (72, None), switches(6, 7000), names=("EPYC", "MI455X"))],
        {},
        231000,
        300.30,
        True,
    ),
    "E.6.2": ("air", [summed(*B300_NODE)], {}, 10076, 15.11, True),
    "E.6.2 declared": ("air", [summed(*B300_NODE)], declared(14.5), 10076, 14.5, False),
    "E.6.3": ("air", [published(14.5, 10)], fabric(), 0, 146.80, True),
    "E.6.3 optical": ("air", [published(14.5, 10)], fabric(cabling="active_optical"), 0, 149.16, True),
    "E.6.3 one switch": ("air", [published(14.5, 10)], fabric("SN6810-LD", 1, 102.4), 0, 146.96, True),
    "C.11": ("air", [summed(*B300_NODE, nodes=10)], fabric(counted=True), 106760, 161.94, True),
    "E.6.4": ("liquid", [published(120, 5, 8), published(96, 3, 8)], {}, 0, 111.00, False),
}


@pytest.mark.parametrize("name", POWER)
def test_provisioned_power(name):
    cooling, sets, more, major, kilowatts, estimated = POWER[name]
    # A stated figure that differs from the solver's would be an error.
    other = major * (0.5 if cooling == "air" else 0.3)
    _, curve = powered(
        cooling, sets, more | {"computed": {"major_components_w": major, "other_components_w": other}}
    )
    assert (curve["provisioned_power_kw"], curve["estimated_power"]) == (kilowatts, estimated)


def at_rate(tps):
    return [
        ("result_summary.json", "duration_ns", 10**12),
        ("result_summary.json", "output_sequence_lengths.total", tps * 1000),
    ]


def deployed(replica, data, nodes):
    used = [("point.yaml", "nodes_used", [{"system_node_ensemble_id": 0, "nodes": nodes}])] if nodes else []
    return [
        ("system_desc.json", "tensor_parallel", replica),
        ("system_desc.json", "data_parallel", data),
        *used,
    ]


@pytest.mark.parametrize(("tps", "per_kw"), [(1100, 84.3), (5400, 413.8), (7830, 600), (26100, 2000)])
def test_throughput_per_kilowatt(tps, per_kw):
    _, curve = powered("air", POWER["C.1"][1], {}, at_rate(tps))
    assert curve["points"]["r64"]["system_tps_per_kw"] == per_kw


@pytest.mark.parametrize(
    ("replica", "data", "nodes", "tps", "kilowatts", "per_kw"),
    [
        (16, 4, 16, 6000, 135.2, 44.4),
        (16, 4, None, 6000, 152.1, 39.4),
        (8, 9, 18, 60000, 152.1, 394.5),
        (4, 18, 18, 91260, 152.1, 600),
    ],
)
def test_a_point_is_charged_for_the_nodes_it_uses(replica, data, nodes, tps, kilowatts, per_kw):
    rack = summed((2, 350), (4, 1200), switches(1, 1000), nodes=18)
    report, curve = powered("liquid", [rack], {}, at_rate(tps) + deployed(replica, data, nodes))
    assert (curve["points"]["r64"]["power_kw"], curve["points"]["r64"]["system_tps_per_kw"]) == (
        kilowatts,
        per_kw,
    )
    assert statuses(report, "maximal-engagement") == {"pass"}


def statuses(report, rule):
    return {f.status for f in report.results if f.rule == rule and f.subject.endswith("/r64")}


@pytest.mark.parametrize(
    ("rule", "replica", "data", "nodes", "status"),
    [
        ("maximal-engagement", 24, 2, None, "pass"),
        ("maximal-engagement", 24, 1, None, "fail"),
        ("nodes-used", 42, 1, 6, "pass"),
        ("nodes-used", 42, 1, 5, "fail"),
        ("nodes-used", 42, 1, 7, "fail"),
    ],
)
def test_engagement_on_64_accelerators(rule, replica, data, nodes, status):
    report, _ = powered(
        "air", [summed((2, 350), (8, 1000), links(1), nodes=8)], {}, deployed(replica, data, nodes)
    )
    assert statuses(report, rule) == {status}
