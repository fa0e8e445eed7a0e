"""What the benchmarks share: finding and running `autotune`, and reading its configs and its results."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Row = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
IN_CHECKOUT = (ROOT / "CMakeLists.txt").exists()  # or else in a bundle
AUTOTUNE = ROOT / ("build/bin/autotune" if IN_CHECKOUT else "bin/autotune")
CONFIGS = ROOT / ("configs" if IN_CHECKOUT else "tests/source/configs")


def read_shapes(config: Path, op: str) -> list[Row]:
    """One operation's rows, with the config's defaults filled in and without the key `op`."""
    import yaml  # here, so that the scripts that read no config do not need it

    document = yaml.safe_load(config.read_text())
    rows = [document.get("defaults", {}) | row for row in document["shapes"]]
    return [row for row in rows if row.pop("op") == op]


def read_bench(*files: Path) -> dict[str, Row]:
    """The rows of `autotune bench --json`, by name. Raises ValueError if a file holds anything else."""
    rows: dict[str, Row] = {}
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


def run_bench(autotune: Path, config: Path, flags: Sequence[str | Path]) -> dict[str, Row]:
    """Its table goes to standard error. If it fails, this process exits with its status."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "bench.json"
        command = [autotune, "bench", "--config", config, "--json", output, *flags]
        if status := subprocess.run(command, check=False, stdout=sys.stderr).returncode:
            sys.exit(status)
        return read_bench(output)


def read_timings(*files: Path) -> list[Row]:
    """The lines that `autotune --timings` wrote."""
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]
