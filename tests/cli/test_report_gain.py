"""`autotune report --config`: the time that a program's calls save, and what to tune next."""

import json
import re
from pathlib import Path

import pytest
from made_up import Entry, cube, rows, ten, write
from playwright.sync_api import Page, expect
from reading import Autotune, Report, by_shape, column, fits_the_window, labelled, marks, remarks, tiles

ROOT = Path(__file__).parents[2]
PROGRAM = [
    f"name: wide, {rows(100)}, calls: 1000",
    f"name: narrow, {rows(4)}, calls: 10",
    f"name: loser, {cube(200)}, calls: 500",
    "name: distances, op: pairwise, metric: l1, m: 1000, n: 1000, k: 100, calls: 100000",
    f"name: untuned, {cube(300)}, calls: 20",
]


def to_tune(page: Page) -> list[list[str]]:
    return [line.locator("td").all_text_contents() for line in page.locator("#to-tune tbody tr").all()]


def test_savings_are_weighted_by_calls_for_each_operation(report: Report) -> None:
    page = report(ten(), shapes=PROGRAM)
    assert tiles(page, "#gain") == {
        "copy, saved": "308 ms",
        "gemm, saved": "−50 µs",
        "pairwise, spent": "2 s",
    }
    assert remarks(page, "#gain", "copy") == [
        "100 ms against the vendor's 408 ms: 4.08×",
        "2 of 2 shapes tuned, 1,010 of 1,010 calls",
    ]
    assert remarks(page, "#gain", "gemm")[-1] == "1 of 2 shapes tuned, 500 of 520 calls"
    canvas = page.locator("#gain canvas")
    assert labelled(canvas) == [("wide", "300 ms"), ("narrow", "7.92 ms"), ("loser", "−50 µs")]
    wide, narrow, _ = marks(canvas)
    assert narrow["width"] == pytest.approx(wide["width"] * 7.92 / 300, abs=1)
    assert by_shape(page, "saved") == {
        "wide": "300 ms",
        "narrow": "7.92 ms",
        "loser": "−50 µs",
        "distances": "–",
    }
    assert by_shape(page, "in all")["distances"] == "2 s"


def test_rows_of_one_problem_add_up_under_the_roofs_of_all_entries(report: Report) -> None:
    page = report(ten(), shapes=[f"{rows(4)}, calls: 10", f"{rows(4)}, calls: 5", rows(4)])
    assert [column(page, title) for title in ("calls", "saved", "of roof")] == [["16"], ["12.7 ms"], ["50%"]]
    expect(page.locator("#to-tune")).to_contain_text("None of these shapes needs tuning")


def test_what_to_tune_starts_with_the_costliest_untuned_shape(report: Report) -> None:
    entries = [
        Entry("broken", rows(1), [("pitched(by_line=0 unroll=77)", 5), ("general", 6)], 10),
        Entry("hurried", rows(200), [("general", 5)], 10, search="partial"),
        Entry("warm", rows(3), [("general", 5)], 10, cache="warm"),
        Entry("done", rows(4), [("general", 5)], 10),
    ]
    shapes = [f"name: {entry.name}, {entry.problem}, calls: 50" for entry in entries]
    shapes += [
        f"name: busy, {cube(8)}, calls: 10000",
        f"name: large, {cube(8192)}, calls: 2",
        f"name: unused, {cube(9)}, calls: 0",
    ]
    page = report(entries, shapes=shapes)
    lines = to_tune(page)
    assert [(name, calls, why) for name, _, calls, _, why in lines] == [
        ("large", "2", "no entry"),
        ("busy", "10,000", "no entry"),
        ("broken", "50", "the stored winner would not run"),
        ("hurried", "50", "the search was cut short"),
        ("warm", "50", "timed with a warm cache"),
    ]
    assert 95 < sum(float(share.rstrip("%")) for _, _, _, share, _ in lines) < 100
    assert by_shape(page, "saved")["broken"] == "–"
    assert tiles(page, "#gain") == {"copy, saved": "750 µs", "gemm, not tuned": "–"}


def test_filters_reach_the_untuned_shapes(report: Report) -> None:
    page = report(ten(), shapes=PROGRAM)
    page.select_option("#op", "copy")
    assert (list(tiles(page, "#gain")), to_tune(page)) == (["copy, saved"], [])
    page.click("#clear")
    page.fill("#search", "UNTUNED")
    assert (list(tiles(page, "#gain")), len(to_tune(page))) == (["gemm, not tuned"], 1)


def test_the_shipped_entries_count_behind_a_named_database(report: Report, tmp_path: Path) -> None:
    text = next((ROOT / "tuning_db").glob("*.yaml")).read_text()
    gpu, problem = re.findall('gpu: {name: "(.*?)"', text)[0], re.findall("problem: {(op: gemm.*)}", text)[0]
    mine = write(tmp_path / "mine.yaml", [Entry("mine", rows(7), [("general", 5)], 10)], gpu)
    page = report(mine, shapes=[f"name: shipped, {problem}", f"name: mine, {rows(7)}"])
    assert column(page, "shape") == ["mine", "shipped"]
    assert list(tiles(page, "#gain")) == ["copy, saved", "gemm, saved"]


def test_two_databases_are_compared_on_the_configs_shapes(report: Report) -> None:
    page = report(ten(), [Entry("new", rows(100), [("general", 50)], 400)], shapes=PROGRAM[:2])
    assert by_shape(page, "change") == {"wide": "−50.0%", "narrow": "removed"}
    assert tiles(page, "#gain") == {"copy, saved": "350 ms"}
    assert [(line[0], line[-1]) for line in to_tune(page)] == [("narrow", "no entry")]


def test_a_recording_of_the_first_release_is_read(autotune: Autotune) -> None:
    frozen = ROOT / "tests/store/frozen"
    finished = autotune("report", "--config", frozen / "recording.yaml", "--db", frozen / "database.yaml")
    assert finished.returncode == 0
    assert re.match(r"report.html: [1-9]\d* of 49 shapes tuned for ", finished.stderr), finished.stderr


def test_a_shapes_name_stays_text(report: Report) -> None:
    names = ["</script><img src=x onerror=alert(1)>", "<b>{{facts}}</b>"]
    most = 2**63 - 1
    shapes = [f"name: {json.dumps(name)}, {rows(4 + i)}, calls: {most}" for i, name in enumerate(names)]
    page = report(ten(), shapes=[*shapes, rows(4)])
    assert labelled(page.locator("#gain canvas"))[0][0] == names[0]
    assert to_tune(page)[0][0] == names[1]
    assert page.locator("img, b").count() == 0
    assert fits_the_window(page)
