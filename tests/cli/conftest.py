"""The tool and the browser that the report's tests use. scripts/test_report.sh provides both."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from made_up import Entry, write
from playwright.sync_api import Browser, Page, sync_playwright
from reading import Autotune, Report


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """Fails the test if the page throws, logs, opens a dialog or asks for anything but itself."""
    context = browser.new_context(offline=True, viewport={"width": 1280, "height": 900})
    page = context.new_page()
    faults: list[object] = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def autotune(tmp_path: Path) -> Autotune:
    """Runs the tool with no GPU, away from the user's own databases."""
    variables = {key: value for key, value in os.environ.items() if not key.startswith("SHAPETUNE_")}
    variables |= {"XDG_DATA_HOME": str(tmp_path / "data"), "CUDA_VISIBLE_DEVICES": ""}
    tool = Path(__file__).parents[2] / "build/bin/autotune"
    return lambda *words: subprocess.run(
        [tool, *words], cwd=tmp_path, env=variables, capture_output=True, errors="replace"
    )


@pytest.fixture
def report(autotune: Autotune, page: Page, tmp_path: Path) -> Report:
    """Opens the report of some databases, each a path or a list of entries, and of a config's rows."""

    def open_report(*databases: Path | list[Entry], shapes: list[str] | None = None) -> Page:
        words: list[str | Path] = []
        if shapes is not None:
            (tmp_path / "shapes.yaml").write_text(f"shapes: [{', '.join(f'{{{row}}}' for row in shapes)}]")
            words += ["--config", tmp_path / "shapes.yaml"]
        for index, database in enumerate(databases):
            words += [
                "--db",
                database if isinstance(database, Path) else write(tmp_path / f"{index}.yaml", database),
            ]
        finished = autotune("report", *words, "--out", tmp_path / "report.html")
        assert finished.returncode == 0, finished.stderr
        page.goto((tmp_path / "report.html").as_uri())
        assert not re.search("NaN|undefined|Infinity|null", page.locator("main").inner_html())
        return page

    return open_report
