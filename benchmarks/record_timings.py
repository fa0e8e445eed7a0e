#!/usr/bin/env python3
"""Turns the --timings files of an exhaustive search into a recording for the search's replay test.

autotune --config shapes.yaml --db /tmp/db --search exhaustive --timings timings.jsonl
benchmarks/record_timings.py timings.jsonl > tests/tune/recordings/NAME.txt
"""

import argparse
import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from autotune_tool import read_timings


@dataclass
class Measured:
    estimate_us: float
    us: float


# Shape, then family with its parameters' names, then the parameters' values.
Shapes = dict[str, dict[str, dict[str, Measured]]]


def read(files: list[Path]) -> tuple[set[str], Shapes]:
    gpus: set[str] = set()
    shapes: Shapes = defaultdict(lambda: defaultdict(dict))
    for line in read_timings(*files):
        if line["vendor"]:
            continue  # these are all tried, and take no part in the search
        gpus.add(line["gpu"])
        family, _, inside = line["choice"].rstrip(")").partition("(")
        pairs = [pair.split("=") for pair in inside.split()]
        heading = " ".join([family, *(name for name, _ in pairs)])
        values = " ".join(value for _, value in pairs)
        # The probe even for a finalist, so that all of a shape's times were taken alike.
        us = math.inf if "failure" in line else line["probe_us"]
        shapes[line["shape"]][heading][values] = Measured(line["estimate_us"], us)
    return gpus, shapes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("timings", nargs="+", type=Path)
    gpus, shapes = read(parser.parse_args().timings)
    if len(gpus) != 1:
        parser.error(f"the timings must come from one GPU model, not {len(gpus)}")

    print(f"# Measured on {gpus.pop()}, and written by benchmarks/record_timings.py.")
    print(
        "# Each row: the family's parameters, the estimate, and the probe in microseconds (inf: it failed)."
    )
    for shape, families in shapes.items():
        print("shape", shape)
        for heading, rows in sorted(families.items()):
            print("family", heading)
            for values, measured in sorted(rows.items()):
                print(f"{values} {measured.estimate_us:.5g} {measured.us:.4g}".lstrip())


if __name__ == "__main__":
    main()
