"""scripts/draw_chart.py, on invented rows."""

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
    script = Path(__file__).parents[2] / "scripts/draw_chart.py"
    words = ["rows.json", "--gpu", "Card <A>", "--out", "chart.svg", *(f"--row={row}" for row in rows)]
    return subprocess.run([sys.executable, script, *words], cwd=folder, capture_output=True, text=True)


def test_bars_are_on_a_log_axis_and_labels_stay_text(page: Page, tmp_path: Path) -> None:
    label = "</text><script>alert(1)</script> & k=3"
    assert draw(tmp_path, ["tenfold", f"hundredfold[k=3]={label}", "loses=\x1b"]).returncode == 0
    page.goto((tmp_path / "chart.svg").as_uri())
    assert page.locator(".label").all_text_contents() == ["tenfold", label, "\ufffd"]
    assert page.locator(".figure").all_text_contents() == ["10.0×", "100×", "0.10×"]
    notes = page.locator(".note").all_text_contents()
    assert notes[0].startswith("Card <A>") and "20.0 µs against 2.00 ms" in notes

    def spans(selector: str) -> list[list[float]]:
        return page.locator(selector).evaluate_all(
            "all => all.map(n => n.getBBox()).map(b => [b.x, b.x + b.width])"
        )

    (par, decade), (_, two_decades), (tenth, loser_end) = spans(".faster, .slower")
    assert [two_decades - decade, par - tenth] == pytest.approx([decade - par] * 2, abs=0.3)
    assert loser_end == pytest.approx(par, abs=0.2)
    assert all(end < tenth for _, end in spans(".label"))
    assert all(0 < start and end < 800 for start, end in spans("text"))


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
