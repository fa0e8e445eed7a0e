"""The file that scripts/wheel.sh makes: its tags, its size and what a package index shows of it."""

import json
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from packaging.utils import parse_wheel_filename

MOST_BYTES = 25_000_000


@pytest.fixture
def wheel() -> Path:
    """pip records the file that it installed from."""
    origin = metadata.distribution("shapetune").read_text("direct_url.json")
    assert origin is not None, "install shapetune by naming its wheel's file"
    return Path(unquote(urlparse(json.loads(origin)["url"]).path))


def test_one_wheel_serves_python_3_11_and_later(wheel: Path) -> None:
    *_, tags = parse_wheel_filename(wheel.name)
    assert {(tag.interpreter, tag.abi) for tag in tags} == {("cp311", "abi3")}
    assert metadata.metadata("shapetune")["Requires-Python"] == ">=3.11"
    modules = [file.name for file in metadata.files("shapetune") or [] if file.match("_native*.so")]
    assert modules == ["_native.abi3.so"]


def test_auditwheel_confirms_its_manylinux_tag(wheel: Path) -> None:
    pytest.importorskip("auditwheel", reason="auditwheel is not installed")
    shown = subprocess.check_output([sys.executable, "-m", "auditwheel", "show", wheel], text=True)
    confirmed = re.search(r'consistent with the following platform tag: "(.*?)"', " ".join(shown.split()))
    assert confirmed, shown
    assert confirmed[1].startswith("manylinux_"), shown
    assert confirmed[1] in {tag.platform for tag in parse_wheel_filename(wheel.name)[3]}


def test_it_is_small(wheel: Path) -> None:
    assert wheel.stat().st_size < MOST_BYTES


def test_it_describes_the_project() -> None:
    fields = metadata.metadata("shapetune")
    assert fields["Description-Content-Type"] == "text/markdown"
    assert fields["Description"].startswith("# shapetune\n")
    assert "NVIDIA GPU" in fields["Summary"]
    assert "cuda" in fields["Keywords"].split(",")
    assert "Environment :: GPU :: NVIDIA CUDA" in fields.get_all("Classifier", [])


def test_it_requires_no_framework() -> None:
    assert metadata.requires("shapetune") == ["nanobind-backend>=1.0"]
