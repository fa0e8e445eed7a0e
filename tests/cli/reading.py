"""Reads a report's page: its table, its tiles and its charts."""

import re
import subprocess
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Locator, Page

Autotune = Callable[..., subprocess.CompletedProcess[str]]
Report = Callable[..., Page]


def column(page: Page, title: str) -> list[str]:
    index = page.locator("#table > thead th").all_text_contents().index(title)
    return page.locator(f".entry > td:nth-child({index + 1})").all_text_contents()


def by_shape(page: Page, title: str) -> dict[str, str]:
    return dict(zip(column(page, "shape"), column(page, title), strict=True))


def sort_by(page: Page, title: str) -> None:
    page.locator("#table > thead").get_by_role("button", name=re.compile(f"^{title}")).click()


def tiles(page: Page, section: str) -> dict[str, str]:
    captions = page.locator(f"{section} .tile > span").all_text_contents()
    return dict(zip(captions, page.locator(f"{section} .tile strong").all_text_contents(), strict=True))


def details(page: Page, name: str) -> Locator:
    line = page.locator(".entry", has=page.get_by_text(name, exact=True))
    line.click()
    return line.locator("+ .details")


def terms(opened: Locator) -> dict[str, str]:
    return dict(
        zip(opened.locator("dt").all_text_contents(), opened.locator("dd").all_text_contents(), strict=True)
    )


def fits_the_window(page: Page) -> bool:
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def remarks(page: Page, section: str, caption: str) -> list[str]:
    return page.locator(f"{section} .tile", has_text=caption).locator("p").all_text_contents()


def of_chart(canvas: Locator, expression: str) -> Any:
    return canvas.evaluate(f"canvas => {{ const chart = Chart.getChart(canvas); return {expression}; }}")


def labelled(canvas: Locator) -> list[tuple[str, str]]:
    """What is written to the left and to the right of each horizontal bar."""
    left, right = (
        of_chart(canvas, f"chart.scales.{axis}.ticks.map(t => t.label)") for axis in ("y", "figures")
    )
    return list(zip(left, right, strict=True))


def legend(page: Page, section: str) -> list[str]:
    canvases = page.locator(f"{section} canvas").all()
    return [text for each in canvases for text in of_chart(each, "chart.legend.legendItems.map(i => i.text)")]


def marks(canvas: Locator) -> list[dict[str, Any]]:
    """Each bar or point that stands for an entry, with its centre and width in pixels."""
    return of_chart(
        canvas,
        """chart.data.datasets.flatMap(({data}, set) => data.flatMap(({row}, index) => {
            const mark = chart.getDatasetMeta(set).data[index];
            return row ? [{name: row.name, width: mark.width, ...mark.getCenterPoint()}] : [];
        }))""",
    )


def place_of(mark: dict[str, Any]) -> Any:
    return {"x": mark["x"], "y": mark["y"]}


def points(page: Page) -> list[dict[str, Any]]:
    return [mark for canvas in page.locator("#roofline canvas").all() for mark in marks(canvas)]
