"""The HTML report as Chromium and Firefox show and print it."""

import itertools
import math
import re

import browsers
import pypdfium2
import pytest
from builder import build
from conftest import PROJECT, Copy
from typer.testing import CliRunner

from endpoints_lint.cli.app import build_app

CROWD = sorted({*range(16, 27), *range(60, 70), *range(200, 1000, 40), 1024})
BOXES = "selector => [...document.querySelectorAll(selector)].map(e => e.getBoundingClientRect().toJSON())"
# Firefox pads the client box of a text.
SVG_BOXES = BOXES.replace("e.getBoundingClientRect()", "DOMRect.fromRect(e.getBBox())")
TEXTS = "selector => [...document.querySelectorAll(selector)].map(e => e.textContent.trim())"
SHOWN = """selector => [...document.querySelectorAll(selector)]
    .filter(e => e.checkVisibility() && getComputedStyle(e).display != "none").map(e => e.textContent)"""
STYLE = "(selector, name) => getComputedStyle(document.querySelector(selector))[name]"
FOCUS = "selector => document.querySelector(selector).focus()"


def written(folder, *paths):
    page = folder / "report.html"
    CliRunner().invoke(build_app(), ["report", *map(str, paths), "-o", str(page)], catch_exceptions=False)
    return page


@pytest.fixture(scope="module")
def round_page(tmp_path_factory):
    """The failing example, one with an error at r96 and a dedicated Offline run, and a clean agentic one."""
    folder = tmp_path_factory.mktemp("round")
    faulty = build(
        folder / ("alongname" * 9), elected=None, dedicated=13368, accuracy=(16, 24, 64, 256, 13368)
    )
    Copy(faulty).set("r96/point.yaml", "runtime_settings.runtime.model_seed", 1)
    return written(folder, PROJECT / "examples/agentic", PROJECT / "examples/failing", faulty)


@pytest.fixture(scope="module")
def crowded_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowd")
    Copy(build(folder / "crowd", points=CROWD)).set("r1024/point.yaml", "target_cohort", "soon")
    return written(folder, folder / "crowd")


@pytest.fixture(scope="module", params=[browsers.chromium, browsers.firefox], ids=["chromium", "firefox"])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


def channels(colour):
    return tuple(map(int, re.findall(r"\d+", colour)[:3]))


@pytest.mark.slow
def test_the_index_sorts_by_keyboard_and_links_both_ways(browser, round_page):
    browser.open(round_page)
    assert browser.run(TEXTS, "table.index .word") == ["FAILED", "FAILED", "PASSED"]
    browser.run(FOCUS, "table.index th:nth-child(6) button")
    for descending in (True, False):
        browser.press("Enter")
        peaks = [int(text.replace(",", "")) for text in browser.run(TEXTS, "table.index td:nth-child(6)")]
        assert len(set(peaks)) > 1 and peaks == sorted(peaks, reverse=descending)
    browser.run(FOCUS, "table.index a[href='#submission-3']")
    browser.press("Enter")
    assert "end-to-end tokens/s per user" in browser.run(TEXTS, ":target")[0]
    browser.run(FOCUS, ":target .back a")
    browser.press("Enter")
    assert len(browser.run(TEXTS, ":target table.index")) == 1


def test_charts_shade_regions_and_mark_points(browser, round_page):
    def marked(chart, kind):
        titles = browser.run(TEXTS, f"#submission-2 figure:nth-child({chart}) {kind} > title")
        return [title.split(":")[0] for title in titles]

    browser.open(round_page)
    assert len(marked(2, ".region")) == 5
    assert marked(2, ".accuracy") + marked(2, ".spare") == ["r16", "r24", "r64", "r256", "r13368"]
    assert marked(2, ".offline") == marked(1, ".level") == ["r13368"]
    assert marked(1, ".failing") == marked(2, ".failing") == ["r96"]


def test_a_finding_opens_into_its_explanation(browser, round_page):
    browser.open(round_page)
    assert browser.run(SHOWN, ".step") == []
    browser.run("() => document.querySelectorAll('#submission-1 .error summary').forEach(e => e.click())")
    assert "r118 runs at concurrency 118, which is 1 above 117" in " ".join(browser.run(SHOWN, ".step"))


@pytest.mark.slow
@pytest.mark.parametrize("font", ["", "serif", "system-ui", "Noto Sans Mono CJK JP"])
@pytest.mark.parametrize("chart", [1, 2])
def test_in_a_crowd_every_point_has_a_label_of_its_own(browser, crowded_page, chart, font):
    browser.open(crowded_page)
    browser.run("font => document.querySelectorAll('.label').forEach(e => e.style.fontFamily = font)", font)
    labels = f"figure:nth-child({chart}) .label"
    assert len(CROWD) == 42 and browser.run(TEXTS, labels) == [f"r{level}" for level in CROWD]
    for a, b in itertools.combinations(browser.run(SVG_BOXES, labels), 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 1


def test_the_keyboard_walks_the_curve(browser, crowded_page):
    browser.open(crowded_page)
    browser.point_at(0, 0)
    browser.run(FOCUS, ".point")
    for level in CROWD:
        (said,) = browser.run(SHOWN, ".readout")
        assert said.startswith(f"r{level}: ")
        browser.press("Tab")


def test_the_cross_of_a_failing_point_hides_nothing(browser, crowded_page):
    browser.open(crowded_page)
    browser.run("() => document.querySelector('.failing .cross').scrollIntoView({block: 'center'})")
    box = browser.run(BOXES, ".failing .cross")[0]
    browser.point_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    (said,) = browser.run(SHOWN, ".readout")
    assert said.startswith("r1024: ") and "has an error" in said


@pytest.mark.parametrize("width", [340, 1280])
def test_nothing_is_wider_than_the_window(browser, round_page, width):
    browser.open(round_page, width)
    browser.run("() => document.querySelectorAll('details').forEach(e => { e.open = true })")
    assert browser.run("() => document.documentElement.scrollWidth") <= width


def test_on_a_phone_the_point_stays_as_its_table_scrolls(browser, round_page):
    browser.open(round_page, 340)
    names, last = "#submission-1 tbody th", "#submission-1 tbody td:last-child"
    before = [box["left"] for box in browser.run(BOXES, names)]
    assert browser.run(BOXES, last)[0]["left"] > 340
    browser.run("() => document.querySelector('#submission-1 .scroll').scrollTo(9999, 0)")
    assert [box["left"] for box in browser.run(BOXES, names)] == pytest.approx(before, abs=1)
    assert browser.run(BOXES, last)[0]["right"] <= 340


@pytest.mark.parametrize(("scheme", "sign"), [("light", 1), ("dark", -1)])
def test_the_page_and_its_charts_follow_the_colour_scheme(browser, round_page, scheme, sign):
    browser.open(round_page, scheme=scheme)
    paper, ink = browser.run(STYLE, "body", "backgroundColor"), browser.run(STYLE, "svg text", "fill")
    assert sign * (sum(channels(paper)) - sum(channels(ink))) > 300


@pytest.mark.slow
def test_print_keeps_the_columns_the_explanations_and_the_legend(browser, round_page):
    browser.open(round_page)
    last_cells = browser.run(TEXTS, "article td:last-child")
    legend = channels(browser.run(STYLE, ".legend li:nth-child(3) .swatch", "borderTopColor"))
    sheets = list(pypdfium2.PdfDocument(browser.pdf()))
    text = " ".join(" ".join(sheet.get_textpage().get_text_bounded() for sheet in sheets).split())
    assert "which is 1 above 117" in text and "To mend" in text
    assert last_cells and all(cell in text for cell in last_cells)
    # No point of the failing example lies in this region, so only its legend has the full colour.
    sheet = next(each for each in sheets if "Margin 1025" in each.get_textpage().get_text_bounded())
    colours = sheet.render(scale=2).to_pil().convert("RGB").getcolors(1 << 24)
    assert sum(pixels for pixels, colour in colours if math.dist(colour, legend) < 5) > 50


@pytest.mark.slow
def test_labels_stay_legible_on_a_phone_and_the_index_fits_a_laptop(browser, round_page):
    browser.open(round_page, 360)
    scales = browser.run("() => [...document.querySelectorAll('svg.chart')].map(e => e.getScreenCTM().a)")
    assert 11 * min(scales) >= 9.5
    browser.open(round_page, 1280)
    assert browser.run(
        "() => { const e = document.querySelector('#index .scroll'); return e.scrollWidth <= e.clientWidth }"
    )
