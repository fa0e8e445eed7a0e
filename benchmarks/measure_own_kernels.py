"""Measures the tuner on a user's kernel: the stencil of examples/, with an empty cache each time.

measure_own_kernels.py rate     candidates a second, beside Kernel Tuner's with each backend that loads
measure_own_kernels.py start    the time and memory to start on spaces of 10^7 settings
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from autotune_tool import AUTOTUNE, CONFIGS, read_timings

EXAMPLE = CONFIGS.parent / "examples/stencil"
SIZE = 256


def start_autotune(folder: Path, kernel: Path, *flags: str) -> subprocess.Popen[bytes]:
    shutil.copy(EXAMPLE / "heat.cu", folder)
    shutil.copy(kernel, folder / "kernel.yaml")
    (folder / "shapes.yaml").write_text(
        f"- {{op: custom, kernel: kernel.yaml, nx: {SIZE}, ny: {SIZE}, nz: {SIZE}}}"
    )
    command = [
        str(AUTOTUNE.resolve()),
        "--config",
        "shapes.yaml",
        "--db",
        "db",
        "--timings",
        "timings",
        *flags,
    ]
    environment = os.environ | {"SHAPETUNE_CACHE": str(folder / "cache")}
    return subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def our_rate(search: str) -> None:
    """The time is the whole command's."""
    with tempfile.TemporaryDirectory() as name:
        begin = time.perf_counter()
        if status := start_autotune(Path(name), EXAMPLE / "heat.yaml", "--search", search).wait():
            sys.exit(f"autotune ended with status {status}")
        seconds = time.perf_counter() - begin
        rows = read_timings(Path(name) / "timings")
    tried, verified = ({row["choice"] for row in rows if row["verified"] >= least} for least in (False, True))
    best = min(row["final_us"] for row in rows if "final_us" in row)
    print(
        f"shapetune, {search}: {len(tried)} candidates in {seconds:.1f} s, {len(tried) / seconds:.1f} a second; "
        f"{len(verified)} verified, {len(verified) / seconds:.1f} a second; best {best:.1f} us"
    )


def their_rate(backend: str, tries: int) -> None:
    """Its own defaults, with no check of the output. The time leaves out imports and starting CUDA."""
    import cupy
    import kernel_tuner
    import numpy as np
    import yaml

    described = yaml.safe_load((EXAMPLE / "heat.yaml").read_text())
    now = np.random.default_rng(0).uniform(-1, 1, (SIZE + 2,) * 3).astype(np.float32)
    arguments = [np.zeros((SIZE,) * 3, np.float32), now, *[np.int32(SIZE)] * 3, np.float32(0.125)]
    cupy.zeros(1)
    begin = time.perf_counter()
    results, _ = kernel_tuner.tune_kernel(
        "heat",
        # It makes every parameter a macro, which gives the same code.
        (EXAMPLE / "heat.cu").read_text().replace("template <int ROWS, int PLANES>", ""),
        (SIZE, SIZE, SIZE),
        arguments,
        described["parameters"],
        restrictions=[*described["require"], "BLOCK_X * BLOCK_Y <= 1024"],  # the same 1,152 settings
        block_size_names=["BLOCK_X", "BLOCK_Y"],
        grid_div_x=["BLOCK_X"],
        grid_div_y=["BLOCK_Y", "ROWS"],
        grid_div_z=["PLANES"],
        lang=backend,
        strategy="random_sample",
        strategy_options={"max_fevals": tries},
        quiet=True,
    )
    seconds = time.perf_counter() - begin
    times = [result["time"] for result in results if isinstance(result.get("time"), float)]
    print(
        f"Kernel Tuner {kernel_tuner.__version__}, {backend}: {len(results)} candidates in {seconds:.1f} s, "
        f"{len(results) / seconds:.1f} a second; {len(times)} ran, best {1000 * min(times):.1f} us"
    )


def rate(tries: int) -> None:
    for search in ("guided", "exhaustive"):
        our_rate(search)
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(CUPY_CACHE_DIR=cache, CUDA_CACHE_DISABLE="1")
        for backend in ("cupy", "nvcuda"):
            try:
                their_rate(backend, tries)
            except Exception as error:  # each backend fails in its own way
                print(f"Kernel Tuner, {backend}: not measured: {error!r}")


def start(label: str, condition: str) -> None:
    """Four more parameters, which the source ignores, make 1,920 x 5,250 settings."""
    counts = {"A": 10, "B": 15, "C": 7, "D": 5}
    text = (EXAMPLE / "heat.yaml").read_text()
    lists = "".join(f"  {name}: {list(range(count))}\n" for name, count in counts.items())
    text = text.replace("default: {", lists + "default: {A: 0, B: 0, C: 0, D: 0, ")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "large.yaml").write_text(text.replace("require:\n", f"require:\n  - {condition}\n"))
        begin = time.perf_counter()
        tuner = start_autotune(folder, folder / "large.yaml")
        timings = folder / "timings"
        while not (timings.exists() and "setting(" in timings.read_text()):
            if tuner.poll() is not None:
                sys.exit(f"autotune ended with status {tuner.returncode}")
            time.sleep(0.01)
        seconds = time.perf_counter() - begin
        status = dict(
            line.split(":", 1) for line in Path(f"/proc/{tuner.pid}/status").read_text().splitlines()
        )
        tuner.send_signal(signal.SIGINT)
        tuner.wait()
    megabytes = int(status["VmHWM"].split()[0]) * 1024 / 1e6
    print(
        f"{label}: the first setting is measured after {seconds:.2f} s; autotune's peak is {megabytes:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["rate", "start"])
    parser.add_argument("--tries", type=int, default=100, help="Kernel Tuner's")
    arguments = parser.parse_args()
    if arguments.what == "rate":
        rate(arguments.tries)
    else:
        start("most settings valid", "A >= 0")
        start("1 in 1,000 valid", "(A + 11 * B + 167 * C + 1171 * D + BLOCK_X - 32) % 1000 == 0")


if __name__ == "__main__":
    main()
