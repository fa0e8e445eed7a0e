"""The tool and the browser that the report's tests use. scripts/test_report.sh provides both."""

import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright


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
def autotune(tmp_path: Path) -> Callable[..., subprocess.CompletedProcess[str]]:
    """Runs the tool with no GPU, away from the user's own databases."""
    variables = {key: value for key, value in os.environ.items() if not key.startswith("SHAPETUNE_")}
    variables |= {"XDG_DATA_HOME": str(tmp_path / "data"), "CUDA_VISIBLE_DEVICES": ""}
    tool = Path(__file__).parents[2] / "build/bin/autotune"
    return lambda *words: subprocess.run([tool, *words], env=variables, capture_output=True, errors="replace")
