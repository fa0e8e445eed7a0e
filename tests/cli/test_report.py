"""`autotune report` as a user runs it, and its page as a browser shows it."""

import math
import re
from dataclasses import replace
from pathlib import Path

import pytest
from made_up import PITCHED, Entry, cube, many, rows, ten, write
from playwright.sync_api import expect
from reading import (
    Autotune,
    Report,
    by_shape,
    column,
    details,
    fits_the_window,
    labelled,
    legend,
    marks,
    of_chart,
    place_of,
    points,
    remarks,
    sort_by,
    terms,
    tiles,
)


def test_each_operation_has_its_own_headline(report: Report) -> None:
    page = report(ten())
    assert tiles(page, "#summary") == {
        "copy, over the vendor": f"{(100 * 4 * 2) ** (1 / 5):.2f}×",
        "gemm, over the vendor": f"{0.99 ** (1 / 3):.2f}×",
        "pairwise, of its roof": "50%",
        "entries": "10",
    }
    assert remarks(page, "#summary", "copy") == ["Geometric mean of 5 entries; 3 ahead by over 2%"]
    expect(page.locator("#summary")).to_contain_text("10 stale")
    expect(page.locator("#gain")).to_be_hidden()


def test_speed_ups_are_bars_on_a_log_scale(report: Report) -> None:
    page = report(ten())
    canvas = page.locator("#speed-ups canvas")
    bars = labelled(canvas)
    assert bars[:3] == [("device/narrow", "100×"), ("device/wide", "4.00×"), ("host/download", "2.00×")]
    assert bars[7:] == [("gemm/cube200", "0.99×")]
    widths = [bar["width"] for bar in marks(canvas)]
    assert [width / widths[0] for width in widths[1:3]] == pytest.approx(
        [math.log(4, 100), math.log(2, 100)], 0.02
    )
    expect(page.locator("#speed-ups")).to_contain_text("No vendor time to compare with: 2 pairwise")


def test_the_roofline_has_every_shape_under_the_best_rates(report: Report) -> None:
    page = report(ten())
    assert legend(page, "#roofline") == [
        *("f32 40 TFLOP/s", "16-bit tensor 500 TFLOP/s", "device memory 2 TB/s"),
        *("device memory 2 TB/s", "upload 50 GB/s", "download 25 GB/s", "host to host 11.1 GB/s"),
    ]
    shares = by_shape(page, "of roof")
    assert [shares[name] for name in ("device/wide", "device/narrow", "pairwise/k100")] == [
        "100%",
        "50%",
        "50%",
    ]

    heights = {point["name"]: point["y"] for point in points(page)}
    assert sorted(heights) == sorted(shares)
    roof = (
        "chart.getDatasetMeta(chart.data.datasets.findIndex(set => set.label?.startsWith('f32'))).data[1].y"
    )
    assert of_chart(page.locator("#roofline canvas").first, roof) == pytest.approx(heights["gemm/cube1000"])
    halving = heights["pairwise/k100"] - heights["gemm/cube1000"]
    assert heights["gemm/cube200"] - heights["gemm/cube1000"] == pytest.approx(halving * math.log2(25))
    assert halving > 10


@pytest.mark.parametrize("section", ["#speed-ups", "#roofline"])
def test_a_mark_has_a_tooltip_and_opens_its_entry(report: Report, section: str) -> None:
    page = report(ten())
    canvas = page.locator(f"{section} canvas").last
    place = next(place_of(mark) for mark in marks(canvas) if mark["name"] == "device/wide")
    canvas.hover(position=place)
    canvas.evaluate("() => new Promise(requestAnimationFrame)")
    assert of_chart(canvas, "[chart.tooltip.title, chart.tooltip.body[0].lines]") == [
        ["device/wide"],
        ["100.0 µs · 4.00× the vendor · 100% of its roof", PITCHED],
    ]
    canvas.click(position=place)
    expect(page.locator(".entry.open button")).to_have_text("device/wide")


def test_a_warm_cache_and_a_filter_move_no_roof(report: Report) -> None:
    page = report([*ten(), Entry("warm", rows(8), [("general", 4)], cache="warm")])
    page.fill("#search", "warm")
    assert column(page, "of roof") == ["200%"]
    assert legend(page, "#roofline") == ["device memory 2 TB/s"]


def test_families_are_split_by_any_key(report: Report) -> None:
    page = report(ten())
    copies = page.locator("#families .panel", has=page.get_by_label("Split copy by"))

    def shares() -> dict[str, list[float]]:
        return of_chart(
            copies.locator("canvas"),
            "Object.fromEntries(chart.data.datasets.map(set => [set.label, set.data]))",
        )

    assert labelled(copies.locator("canvas")) == [("4", "1"), ("100", "4")]
    assert shares() == {"general 2": [1, 1 / 4], "memcpy_2d 2": [0, 2 / 4], "pitched 1": [0, 1 / 4]}
    page.get_by_label("Split copy by").select_option("name group")
    assert labelled(copies.locator("canvas")) == [("host/", "3"), ("device/", "2")]
    assert shares() == {"general 2": [1 / 3, 1 / 2], "memcpy_2d 2": [2 / 3, 0], "pitched 1": [0, 1 / 2]}


def test_the_table_sorts_by_value_with_blanks_last(report: Report) -> None:
    page = report(ten())
    assert column(page, "shape")[2:5] == ["gemm/cube200", "gemm/cube1000", "gemm/half"]
    sort_by(page, "µs")
    assert [float(us) for us in column(page, "µs")] == [9000, 4000, 2000, 100, 50, 32, 20, 10, 8, 4]
    sort_by(page, "speed-up")
    ordered = ["100×", "4.00×", "2.00×", *["1.00×"] * 4, "0.99×"]
    assert column(page, "speed-up") == [*ordered, "–", "–"]
    sort_by(page, "speed-up")
    assert column(page, "speed-up") == [*reversed(ordered), "–", "–"]
    expect(page.locator("th[aria-sort=ascending]")).to_have_text("speed-up")


def test_filters_combine_and_reach_the_charts(report: Report) -> None:
    page = report(ten())
    page.fill("#search", "PINNED copy")
    assert column(page, "shape") == ["host/download", "host/upload"]
    page.select_option("#family", "general")
    assert column(page, "shape") == ["host/download"]
    assert len(points(page)) == len(marks(page.locator("#speed-ups canvas"))) == 1
    assert page.evaluate("Object.keys(Chart.instances).length") == page.locator("canvas").count()
    page.select_option("#op", "gemm")
    assert column(page, "shape") == []
    expect(page.locator("#count")).to_have_text("0 of 10 shown")
    page.click("#clear")
    page.select_option("#only", "no vendor time")
    assert column(page, "shape") == ["pairwise/k2", "pairwise/k100"]


def test_a_row_opens_to_its_runners_up(report: Report) -> None:
    page = report(ten())
    opened = details(page, "device/wide")
    assert [line.locator("td").all_text_contents() for line in opened.locator("tr").all()[1:]] == [
        ["winner", "100.0", "0.1%", "", PITCHED],
        ["runner-up", "110.0", "0.1%", "+10.0%", "general"],
        ["runner-up", "400.0", "0.1%", "+300%", "memcpy_2d"],
        ["vendor", "400.0", "0.1%", "+300%", "memcpy_2d"],
    ]
    assert terms(opened)["measured"] == "2026-01-31 12:00 UTC: guided search, cold cache, GPU clock"
    page.get_by_title("device/wide").last.press("Enter")
    expect(opened).to_have_count(0)


def test_staleness_is_what_a_machine_with_no_gpu_can_know(report: Report) -> None:
    entry = Entry("fresh", rows(100, src="pinned"), [("memcpy_2d", 2000)])
    compiler = Entry("compiler", rows(1), [("general", 9)])
    first = report([entry, compiler])
    pattern = r"kernel sources (\w+), NVRTC ([\d.]+)"
    found, other = (
        re.fullmatch(pattern, terms(details(first, name))["now"]) for name in ("fresh", "compiler")
    )
    assert found
    assert other
    here = {"kernels": found[1], "nvrtc": found[2], "driver": "1.0", "host": "another"}
    page = report(
        [
            replace(entry, surroundings=here),
            replace(compiler, surroundings=here | {"kernels": other[1], "nvrtc": "11.0"}),
            Entry("sources", rows(2), [("general", 9)], surroundings=here | {"kernels": "0"}),
        ]
    )
    assert by_shape(page, "state") == {"fresh": "fresh", "compiler": "stale", "sources": "stale"}
    assert terms(details(page, "compiler"))["stale"] == f"NVRTC 11.0 -> {found[2]}"
    assert terms(details(page, "sources"))["stale"] == "kernel sources"
    expect(page.locator("#entries-note")).to_contain_text("by: kernel sources, NVRTC. It had no GPU")


def test_two_databases_show_what_changed_beyond_the_noise(report: Report) -> None:
    upload = rows(1, src="pinned")
    old = [Entry(f"old name {width}", rows(width), [("general", 100)]) for width in range(1, 8)]
    new = [
        Entry("faster", rows(1), [(PITCHED, 50)]),
        Entry("slower", rows(2), [("general", 104)]),
        Entry("close", rows(3), [("general", 103)]),
        Entry("noisy", rows(4), [("general", 120)], spread=0.2),
        Entry("warmed", rows(5), [("general", 10)], cache="warm"),
        Entry("young", rows(9), [("general", 1)]),
        Entry("upload", upload, [("general", 109)]),
    ]
    page = report([*old, Entry("upload", upload, [("general", 100)])], new)
    assert tiles(page, "#changes") == {
        "faster": "1",
        "slower": "1",
        "within the noise": "3",
        "added": "1",
        "removed": "2",
    }
    assert labelled(page.locator("#changes canvas")) == [("faster", "−50.0%"), ("slower", "+4.0%")]
    assert tiles(page, "#summary")["entries"] == "7"
    assert len(points(page)) == 7
    for kind, names in {
        "got slower": ["slower"],
        "added": ["young"],
        "removed": ["old name 6", "old name 7"],
        "not comparable": ["warmed"],
        "got faster": ["faster"],
    }.items():
        page.select_option("#only", kind)
        assert column(page, "shape") == names
    expect(details(page, "faster").locator("tr").last).to_have_text("old winner100.00.1%+100%general")


def test_gpu_models_are_kept_apart(report: Report, tmp_path: Path) -> None:
    first = write(tmp_path / "db/a.yaml", ten(), "Card A")
    second = write(tmp_path / "db/b.yaml", [Entry("on b", rows(100), [("general", 50)])], "Card B")
    page = report(tmp_path / "db")
    assert len(column(page, "shape")) == 10
    page.get_by_role("button", name="Card B").click()
    expect(page.locator("h1")).to_have_text("Card B")
    assert column(page, "shape") == ["on b"]
    assert legend(page, "#roofline") == ["device memory 4 TB/s"]

    page = report(first, second)
    assert column(page, "change") == ["added"]
    expect(page.locator("#changes-note")).to_contain_text(
        "Only the new database has entries for this GPU model"
    )
    page.get_by_role("button", name="Card A").click()
    assert column(page, "change") == ["removed"] * 10


def test_any_name_stays_text(report: Report, tmp_path: Path) -> None:
    names = [
        "</script><script>alert(1)</script>",
        "<!--<script>",
        "<img src=x onerror=alert(1)>/</title></style>",
        "\"'`${alert(1)}\\u003c\\ &amp; ]]>",
        "line\u2028and\u2029paragraph\nend\0\x1b[31m",
        "{{facts}} {{report.css}} $& {}",
        "__proto__",
        "\u202ebackwards 行列",
        "long" * 50_000,
    ]
    entries = [Entry(name, rows(i + 1), [(name, 10)], 20, failure=name) for i, name in enumerate(names)]
    entries += [Entry(b"caf\xe9 \xf0\x9f\x98\x80\xed\xa0\x80\xc3", rows(99), [("general", 10)], 20)]
    entries += [Entry("key", f'op: "{names[2]}", "{names[0]}": "{names[1]}"', [("general", 10)])]
    database = write(tmp_path / "<!--<b>.yaml", entries, gpu=names[0])
    page = report(write(tmp_path / "empty.yaml", [], gpu=names[0]), database)

    expect(page.locator("h1")).to_have_text(names[0])
    expect(page.locator("#source")).to_contain_text(str(database))
    page.get_by_label("Split copy by").select_option("name group")
    canvas = page.locator("#speed-ups canvas")
    assert (names[0], "2.00×") in labelled(canvas)
    for bar in marks(canvas):
        canvas.hover(position=place_of(bar))
    for line in page.locator(".entry").all():
        line.click()
    shown = [terms(opened) for opened in page.locator(".details").all()]
    assert sorted(each["name"] for each in shown) == sorted(
        [*names, "caf\\xE9 😀\\xED\\xA0\\x80\\xC3", "key"]
    )
    assert sorted(each["failed"] for each in shown if "failed" in each) == sorted(
        f"general: {name}" for name in names
    )
    assert page.locator("script").count() == 3
    assert page.locator("img, b").count() == 0
    assert fits_the_window(page)
    page.fill("#search", "</script><")
    assert names[0] in column(page, "shape")


def test_damaged_entries_are_shown_for_what_they_are(report: Report) -> None:
    entries = [
        Entry("future", "op: convolve, taps: [3, 3]", [("winograd(tile=4)", 5)], 10),
        Entry("no op", "m: 3", [("general", 5)]),
        Entry("bad size", cube(-1), [("cublas", 5)]),
        Entry("garbled", rows(1), [("pitched(((", 5), ("general", 6)], 10),
        Entry("bad parameter", rows(2), [("pitched(by_line=0 unroll=77)", 5)], 10),
        Entry("no time", rows(3), [("general", 0)], 0),
        Entry("endless", rows(4), [("general", math.inf)], math.inf, spread=math.inf),
        Entry("instant", rows(5), [("general", 1e-200)], 1e100),
        Entry("no work", "op: gemm, m: 8, n: 8, k: 0", [("cublas", 2)]),
    ]
    page = report(entries, entries)
    states = by_shape(page, "state")
    assert [states[entry.name] for entry in entries[:7]] == [
        *["unreadable"] * 3,
        *["invalid"] * 2,
        *["stale"] * 2,
    ]
    assert "convolve" in terms(details(page, "future"))["unreadable"]
    expect(details(page, "garbled")).to_contain_text('invalid: there is no family "pitched((("')
    assert by_shape(page, "speed-up")["future"] == "2.00×"
    expect(page.locator("#roofline")).to_contain_text("Not drawn: 5 entries")
    assert len(points(page)) == 4

    assert tiles(report([]), "#summary")["entries"] == "0"


def test_five_thousand_entries(report: Report) -> None:
    entries = many(5000)
    page = report(many(5000, seed=2), entries)
    assert len(points(page)) == 5000
    assert len(marks(page.locator("#speed-ups canvas").first)) == sum(
        entry.vendor_us is not None for entry in entries
    )
    page.get_by_role("button", name="Next").click()
    assert column(page, "shape") == [f"shape{i}" for i in range(100, 200)]

    best = max(entries, key=lambda entry: (entry.vendor_us or 0) / entry.leaders[0][1])
    highest = page.get_by_role("img", name="Highest")
    highest.click(position=place_of(marks(highest)[0]))
    expect(page.locator(".entry.open button")).to_have_text(str(best.name))
    expect(page.locator(".entry.open")).to_be_in_viewport()
    sort_by(page, "speed-up")
    assert column(page, "shape")[0] == best.name
    page.fill("#search", "shape499")
    assert len(column(page, "shape")) == 11


def test_with_no_database_named_it_shows_the_users_over_the_shipped(report: Report, tmp_path: Path) -> None:
    shipped = {}
    for file in (Path(__file__).parents[2] / "tuning_db").glob("*.yaml"):
        text = file.read_text()
        shipped[re.findall('gpu: {name: "(.*?)"', text)[0]] = text.count("- problem:")
    assert shipped
    (tmp_path / "data").mkdir()
    write(tmp_path / "data/shapetune/mine.yaml", ten())
    page = report()
    for gpu, count in {"Made-up GPU": 10, **shipped}.items():
        page.get_by_role("button", name=gpu, exact=True).click()
        assert len(points(page)) == count


def test_it_follows_the_colour_scheme_and_the_window(report: Report) -> None:
    page = report(ten())

    def lightness(style: str) -> int:
        return sum(map(int, re.findall(r"\d+", page.evaluate(f"getComputedStyle(document.body).{style}"))))

    assert lightness("backgroundColor") > lightness("color") + 500
    bar = "Chart.getChart(document.querySelector('#speed-ups canvas')).data.datasets[0].backgroundColor[0]"
    light = page.evaluate(bar)
    page.emulate_media(color_scheme="dark")
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate(bar) != light
    assert lightness("color") > lightness("backgroundColor") + 500
    page.set_viewport_size({"width": 400, "height": 800})
    expect(page.locator("#roofline canvas").first).to_have_attribute("width", "318")
    assert fits_the_window(page)


def test_the_page_is_report_html_by_default_and_credits_its_library(
    autotune: Autotune, tmp_path: Path
) -> None:
    assert autotune("report", "--db", write(tmp_path / "db.yaml", ten())).returncode == 0
    licence = (Path(__file__).parents[2] / "licenses/chart-js.txt").read_text()
    assert licence in (tmp_path / "report.html").read_text()


def test_bad_input_is_refused_and_nothing_is_overwritten(autotune: Autotune, tmp_path: Path) -> None:
    database, out = write(tmp_path / "db.yaml", ten()), tmp_path / "report.html"
    before = database.read_bytes()
    (tmp_path / "cut.yaml").write_bytes(before[:-30])
    (tmp_path / "link.html").symlink_to(database)
    (tmp_path / "shapes.yaml").write_text(f"shapes:\n  - {{{cube(4)}, calls: -1}}\n")
    out.write_text("an earlier report")
    for words, cause in [
        (["--config", tmp_path / "absent.yaml", "--out", out], "absent.yaml"),
        (["--config", tmp_path / "shapes.yaml", "--out", out], 'shapes.yaml:2: "calls" may not be negative'),
        (["--db", "", "--out", out], "--db is empty"),
        (["--db", tmp_path / "absent", "--db", database, "--out", out], "no database at"),
        (["--db", tmp_path / "cut.yaml", "--out", out], "cut.yaml:"),
        (["--db", database] * 3 + ["--out", out], "two at most"),
        (["--db", database, "--out", database], "left alone"),
        (["--db", database, "--out", tmp_path / "link.html"], "left alone"),
        (["--db", database, "--out", tmp_path], "cannot write"),
    ]:
        finished = autotune("report", *words)
        assert finished.returncode == 2 and cause in finished.stderr, finished.stderr
    assert database.read_bytes() == before
    assert out.read_text() == "an earlier report"
