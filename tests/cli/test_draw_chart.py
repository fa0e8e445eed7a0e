"""benchmarks/draw_chart.py, on invented rows."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Page

ROWS = [
    {"name": "tenfold", "us": 10, "vendor_us": 100, "correct": True},
    {"name": "hundredfold[k=3]", "us": 20, "vendor_us": 2000, "correct": True},
    {"name": "loses", "us": 10, "vendor_us": 1, "correct": True},
    {"name": "alone", "us": 10, "vendor_us": None, "correct": True},
    {"name": "wrong", "us": None, "vendor_us": None, "correct": False},
]


def draw(folder: Path, rows: list[str], text: str = json.dumps(ROWS)) -> subprocess.CompletedProcess[str]:
    (folder / "rows.json").write_text(text)
    script = Path(__file__).parents[2] / "benchmarks/draw_chart.py"
    words = ["rows.json", "--gpu", "Card <A>", "--out", "chart.svg", *(f"--row={row}" for row in rows)]
    return subprocess.run([sys.executable, script, *words], cwd=folder, capture_output=True, text=True)


def test_bars_are_on_a_log_axis_and_labels_stay_text(page: Page, tmp_path: Path) -> None:
    label = "</text><script>alert(1)</script> & $k=3$"
    assert draw(tmp_path, ["tenfold", f"hundredfold[k=3]={label}", "loses=\x1b"]).returncode == 0
    page.goto((tmp_path / "chart.svg").as_uri())

    def texts(kind: str) -> list[str]:
        return page.locator(f"[id^={kind}] text").all_text_contents()

    def spans(selector: str) -> list[list[float]]:
        return page.locator(selector).evaluate_all(
            "all => all.map(n => n.getBoundingClientRect()).map(b => [b.left, b.right])"
        )

    assert texts("label") == ["tenfold", label, "\ufffd"]
    assert texts("ratio") == ["10.0×", "100×", "0.10×"]
    assert texts("caption")[0].startswith("Card <A>") and "20.0 µs against 2.00 ms" in texts("times")

    (par, decade), (_, two_decades), (tenth, loser_end) = spans("[id^=bar]")
    assert [two_decades - decade, par - tenth] == pytest.approx([decade - par] * 2, abs=0.3)
    assert loser_end == pytest.approx(par, abs=0.2)
    assert all(end < tenth for _, end in spans("[id^=label]"))
    assert all(0 < start and end < 800 for start, end in spans("text"))


def test_the_same_rows_give_the_same_bytes_whatever_the_users_settings(tmp_path: Path) -> None:
    assert draw(tmp_path, ["tenfold", "loses"]).returncode == 0
    first = (tmp_path / "chart.svg").read_bytes()
    (tmp_path / "matplotlibrc").write_text("axes.facecolor: black\nsavefig.transparent: True\n")
    assert draw(tmp_path, ["tenfold", "loses"]).returncode == 0
    assert (tmp_path / "chart.svg").read_bytes() == first


@pytest.mark.parametrize(
    ("row", "text", "cause"),
    [
        ("absent", json.dumps(ROWS), 'no row is named by "absent"'),
        ("alone", json.dumps(ROWS), "has no vendor_us"),
        ("wrong", json.dumps(ROWS), "failed"),
        ("loses=" + "x" * 49, json.dumps(ROWS), "over 48 characters"),
        ("loses", json.dumps(ROWS * 2), "a second row"),
        ("loses", "[", "rows.json is not JSON"),
        ("loses", "{}", "not the list of rows"),
    ],
)
def test_bad_input_is_refused(tmp_path: Path, row: str, text: str, cause: str) -> None:
    finished = draw(tmp_path, [row], text)
    assert finished.returncode == 2 and cause in finished.stderr
    assert not (tmp_path / "chart.svg").exists()
