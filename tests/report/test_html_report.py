"""What the HTML report says."""

import html
import re
import shutil

import pytest
from builder import build

from endpoints_lint.report.page.plots import Mark, concurrency_chart, interactivity_chart

WATTS = "node_sets.0.components.accelerator.tdp_per_unit.value_w"


@pytest.fixture
def page(lint, tmp_path):
    def write(*args):
        lint("report", *args, "-o", tmp_path / "report.html")
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return write


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


def parts(text, tag, kind=""):
    return re.findall(rf"<{tag}\b[^>]*{kind}[^>]*>.*?</{tag}>", text, re.DOTALL)


@pytest.mark.slow
def test_it_refers_only_to_its_own_parts(page):
    text = page("examples/passing", "examples/failing")
    ids = re.findall(r' id="([^"]+)"', text)
    references = re.findall(r'(?:href="|src="|url\()([^")]+)', text)
    assert len(ids) == len(set(ids))
    assert references and set(references) <= {f"#{name}" for name in ids}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--gate"], "the rules that the official checker does not check"),
        (["--curve", "acme_8x/llama3_1-8b"], "1 curve, acme_8x/qwen3_6-35b-a3b"),
        (["--ignore", "accuracy-coverage"], "accuracy-coverage"),
    ],
)
def test_the_verdict_says_what_was_left_out(page, example, flags, said):
    root = build(example().root, "qwen3_6-35b-a3b", accuracy=(16, 24, 64, 256), elected=None)
    (header,) = map(words, parts(page(root, *flags), "header"))
    assert "(partial check)" in header and f"Left out: {said}" in header


def test_warnings_that_fail_are_open_and_their_counts_agree(page, example):
    copy = example()
    copy.set("r*/point.yaml", "runtime_settings.warmup.salt", True)
    text = page(copy.root, "--strict")
    (warnings,) = parts(text, "section", "warnings")
    assert "<details open>" in warnings and "<details>" not in warnings
    on_cards = [int(each) for each in re.findall(r'class="tally">(\d+)', warnings)]
    tally = f"{sum(on_cards)} warnings of {len(on_cards)} kind"
    assert tally in words(parts(text, "header")[0]) and words(warnings).startswith(tally)


def test_a_region_with_no_point_is_marked_and_a_run_with_no_band_is_spare(page, tmp_path):
    root = build(tmp_path / "gap", points=(16, 64, 96, 128, 256, 1024), accuracy=(16, 64, 96, 256, 1024))
    text = page(root)
    marked = [words(each) for each in parts(text, "li") if "uncovered" in each]
    assert marked == ["Low Concurrency 17–26 uncovered"]
    rows = [words(each).split()[0] for each in parts(text, "tr") if "<td>spare</td>" in each]
    assert [row[:3] for row in rows] == ["r96"]


def test_columns_have_words_and_units(page):
    text = page("examples/agentic")
    names = [words(each) for each in (*parts(parts(text, "thead")[0], "th"), *parts(text, "dt"))]
    assert "Throughput tokens/s" in names and "<script" not in text
    assert [name for name in names if re.search("[a-z]_", name) or not name[0].isupper()] == []


def test_a_round_has_its_leads_and_one_chart_for_each_model(page, example):
    one, other = example(to="one"), example(to="other")
    other.set("system_power.json", WATTS, 700)
    text = page(one.root, other.root, "examples/agentic")
    (leads,) = map(words, parts(text, "section", 'id="leads"'))
    assert leads.count("one-power-per-system") == 1 and f"{other.root}, results/acme_8x/system_power" in leads
    assert [each.count('class="series"') for each in parts(text, "section", "model")] == [2, 1]


def test_a_plan_with_no_run_gives_its_command_and_what_is_left(page, example):
    copy = example()
    copy.set("r96/system_desc.json", "tps_utilization", 0.9)
    copy.set("r64/point.yaml", "target_cohort", "soon")
    text = page(copy.root, "--gate")
    assert "no run needed" in text and "--plan 1 --write OUT" in text


@pytest.mark.slow
def test_what_cannot_be_plotted_still_gets_a_page(page, example, tmp_path):
    copy = example()
    shutil.rmtree(copy.curve / "r24")
    for path in copy.curve.glob("r*/result_summary.json"):
        path.write_text("{")
    text = page(copy.root, tmp_path / "missing")
    assert "broke down" not in text and "nothing to plot" in text
    assert "No point has a throughput to plot" in text and "no such file" in text


def test_the_line_runs_in_order_of_concurrency():
    marks = [Mark("r8", 8, 300, 50), Mark("r1", 1, 100, 40), Mark("r4", 4, 200, 60)]
    (series,) = interactivity_chart(marks, "x").series
    spots = {dot.mark.name: (dot.x, dot.y) for dot in series.dots}
    assert series.line == [spots["r1"], spots["r4"], spots["r8"]]


@pytest.mark.parametrize("value", [None, 0, -5, 1e-300, 1e300, pytest.param(10**400, id="huge")])
def test_a_point_that_no_axis_can_hold_is_left_out(value):
    marks = [Mark("r1", 1, 100, 10), Mark("r2", value, 9, value)]
    for chart in (concurrency_chart(marks, {}), interactivity_chart(marks, "x")):
        assert [dot.mark.name for dot in chart.series[0].dots] == ["r1"]


@pytest.mark.slow
def test_the_index_blames_and_prices_only_the_curve_at_fault(page, example):
    two, unpriced = example(to="two"), example(to="unpriced")
    shutil.copytree(example("agentic").curve, two.system / "qwen3_6-35b-a3b")
    two.set("r96/result_summary.json", "complete", False)
    unpriced.set("r64/point.yaml", "speculative_decoding", {"weight_checksum": "sha256:00"})
    (index,) = parts(page(two.root, unpriced.root), "table", "index")
    rows = {(words(row).split()[0][-3:], "qwen" in row): row for row in parts(index, "tr")[1:]}
    assert "FAILED" in rows["two", False] and 'data-value="0.47">about 0.47 h' in rows["two", False]
    assert "No error" in rows["two", True] and " h<" not in rows["two", True]
    assert 'data-value="">hours not known' in rows["ced", False]


@pytest.mark.slow
def test_a_chart_names_what_it_leaves_out_or_would_hide(page, example):
    whole, lacking = example(to="whole"), example(to="lacking")
    (lacking.curve / "r96/result_summary.json").unlink()
    text = words(page(whole.root, lacking.root))
    assert text.count("Not drawn, for want of figures: r96.") == 3
    assert "Its points lie on those of 1." in text
    (model,) = parts(page(whole.root, lacking.root), "ol", "systems")
    assert "r64: 8,153 tokens/s" in words(model)


@pytest.mark.slow
def test_a_plan_is_not_repeated_under_each_error(page, example):
    shutil.rmtree((copy := example()).curve / "r24")
    text = page(copy.root)
    (errors,) = parts(text, "section", "errors")
    assert "Run a point" in text and "Run a point" not in errors
    assert words(errors).count("thing 1 of the list above") == 3
