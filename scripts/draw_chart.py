#!/usr/bin/env python3
"""Draws the README's chart: the speed-up over the vendor for some rows of `autotune bench --json`.

scripts/draw_chart.py gemm.json copy.json --gpu "NVIDIA H100" --out docs/speed.svg \\
    --row "small/rot3=A million 3 × 3 products" --row upload/fortran_slice
"""

import argparse
import json
import math
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

WIDTH = 800
MARGIN = 20
TOP = 62
ROW_HEIGHT = 40
FONT_SIZE = 14
# Of the font's size, for a wide face: an image cannot measure the font that its viewer will pick.
CHARACTER_WIDTH = 0.6
LONGEST_LABEL = 48

# The chart has its own backdrop, since a page's theme may differ from the scheme that the browser reports.
STYLE = f"""
text {{ font: {FONT_SIZE}px system-ui, "Segoe UI", Helvetica, Arial, sans-serif; fill: #1b2230 }}
.title {{ font-size: 17px; font-weight: 600 }}
.figure {{ font-weight: 600 }}
.note {{ font-size: 12px; fill: #5b6577 }}
.card {{ fill: #fff; stroke: #d8dde6 }}
.grid {{ stroke: #e4e8ee }}
.par {{ stroke: #5b6577 }}
.faster {{ fill: #2a6fdb }}
.slower {{ fill: #d9730d }}
@media (prefers-color-scheme: dark) {{
  text {{ fill: #e4e8ef }}
  .note {{ fill: #9aa5b7 }}
  .card {{ fill: #11161e; stroke: #2f3846 }}
  .grid {{ stroke: #262e3a }}
  .par {{ stroke: #9aa5b7 }}
  .faster {{ fill: #5b9bff }}
  .slower {{ fill: #f5a04a }}
}}
"""


@dataclass
class Bar:
    label: str
    us: float
    vendor_us: float

    @property
    def speed_up(self) -> float:
        return self.vendor_us / self.us


def read_rows(files: list[Path]) -> dict[str, dict[str, Any]]:
    rows: dict[str, dict[str, Any]] = {}
    for file in files:
        try:
            listed = json.loads(file.read_bytes())
        except ValueError as error:
            raise ValueError(f"{file} is not JSON: {error}") from None
        if not isinstance(listed, list) or not all(
            isinstance(row, dict) and isinstance(row.get("name"), str) for row in listed
        ):
            raise ValueError(f"{file} is not the list of rows that `autotune bench --json` writes")
        for row in listed:
            if rows.setdefault(row["name"], row) is not row:
                raise ValueError(f'{file} has a second row named "{row["name"]}"')
    return rows


def bar_of(wanted: str, rows: dict[str, dict[str, Any]]) -> Bar:
    """`wanted` is NAME or NAME=LABEL, where both may hold an equals sign."""
    names = [name for name in rows if wanted == name or wanted.startswith(name + "=")]
    if not names:
        raise ValueError(f'no row is named by "{wanted}"')
    name = max(names, key=len)
    row, label = rows[name], wanted[len(name) + 1 :] or name
    if row.get("correct") is not True:
        raise ValueError(f'the row "{name}" failed')
    for key in ("us", "vendor_us"):
        if not isinstance(row.get(key), (int, float)) or not 0 < row[key] < math.inf:
            raise ValueError(f'the row "{name}" has no {key}, and so no speed-up')
    if len(label) > LONGEST_LABEL:
        raise ValueError(f'"{label}" is over {LONGEST_LABEL} characters; give a shorter one as NAME=LABEL')
    return Bar(label, row["us"], row["vendor_us"])


def figure_text(value: float) -> str:
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f}"


def time_text(us: float) -> str:
    return f"{figure_text(us)} µs" if us < 999.5 else f"{figure_text(us / 1000)} ms"


def ticks_of(low: float, high: float) -> list[float]:
    steps = (1, 2, 5) if high / low < 300 else (1,)
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    return [tick for power in powers for step in steps if low <= (tick := step * 10.0**power) <= high]


def draw(bars: list[Bar], gpu: str) -> ElementTree.Element:
    bottom = TOP + ROW_HEIGHT * len(bars)
    height = bottom + 36
    root = ElementTree.Element(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        width=str(WIDTH),
        height=str(height),
        viewBox=f"0 0 {WIDTH} {height}",
        role="img",
    )

    def add(tag: str, style: str = "", text: str = "", **attributes: float | str) -> None:
        node = ElementTree.SubElement(root, tag, {"class": style} if style else {})
        for key, value in attributes.items():
            node.set(key.replace("_", "-"), value if isinstance(value, str) else f"{round(value, 1):g}")
        # XML has no way to write these characters.
        node.text = re.sub("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)

    low = min(bar.speed_up / 1.1 if bar.speed_up < 1 else 1 for bar in bars)
    high = max(2.0, *(bar.speed_up for bar in bars))
    left = MARGIN + 12 + max(180, CHARACTER_WIDTH * FONT_SIZE * max(len(bar.label) for bar in bars))
    right = WIDTH - MARGIN - 56

    def x(speed_up: float) -> float:
        return left + (right - left) * math.log(speed_up / low) / math.log(high / low)

    add("title", text=f"Speed-up over the vendor on {gpu}")
    add("style", text=STYLE)
    add("rect", "card", x=0.5, y=0.5, width=WIDTH - 1, height=height - 1, rx=8)
    add("text", "title", "Speed-up over the vendor's best call", x=MARGIN, y=30)
    add("text", "note", f"{gpu}, measured by autotune bench; log scale", x=MARGIN, y=48)
    for tick in ticks_of(low, high):
        add("line", "par" if tick == 1 else "grid", x1=x(tick), x2=x(tick), y1=TOP, y2=bottom)
        add("text", "note", f"{tick:g}×", x=x(tick), y=bottom + 18, text_anchor="middle")
    for index, bar in enumerate(bars):
        middle = TOP + ROW_HEIGHT * (index + 0.5)
        start, end = sorted((x(1), x(bar.speed_up)))
        style = "slower" if round(bar.speed_up, 2) < 1 else "faster"
        add("text", "label", bar.label, x=MARGIN, y=middle - 2)
        add(
            "text", "note", f"{time_text(bar.us)} against {time_text(bar.vendor_us)}", x=MARGIN, y=middle + 13
        )
        add("rect", style, x=start, y=middle - 10, width=max(end - start, 2), height=20, rx=2)
        add("text", "figure", f"{figure_text(bar.speed_up)}×", x=end + 8, y=middle + 5)
    ElementTree.indent(root)
    return root


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="JSON", help="from one card")
    parser.add_argument("--gpu", required=True, help="the card's name, which the JSON does not hold")
    parser.add_argument(
        "--row", required=True, action="append", metavar="NAME[=LABEL]", help="a bar, top first"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="SVG")
    options = parser.parse_args()
    try:
        if options.out.suffix.lower() != ".svg":
            raise ValueError(f"{options.out} does not end in .svg")
        rows = read_rows(options.files)
        chart = draw([bar_of(wanted, rows) for wanted in options.row], options.gpu)
        options.out.write_bytes(ElementTree.tostring(chart, encoding="utf-8") + b"\n")
    except (OSError, ValueError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
