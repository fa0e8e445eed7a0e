#!/usr/bin/env python3
"""Times PyTorch's `copy_` beside `autotune bench` on the copy rows of a config, in one run."""

import argparse
import itertools
import json
import math
import statistics
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import torch
from autotune_tool import AUTOTUNE, Row, read_bench, read_shapes, run_bench

ELEMENTS = {8: torch.int64, 4: torch.float32, 2: torch.float16, 1: torch.uint8}
SAMPLES = 5


@dataclass(frozen=True)
class Side:
    memory: str
    pitches: list[int]


@dataclass(frozen=True)
class Copy:
    width: int
    extents: list[int]
    dst: Side
    src: Side

    @property
    def element_bytes(self) -> int:
        """The widest element that fits the layout, so that PyTorch has the fewest to move."""
        return math.gcd(max(ELEMENTS), self.width, *self.dst.pitches, *self.src.pitches)

    @property
    def payload(self) -> int:
        return self.width * math.prod(self.extents)


def read_copy(row: Row) -> Copy:
    width = int(row["width_bytes"])
    extents = row.get("extents", [row.get("height", 1)])
    packed = [width * math.prod(extents[axis + 1 :]) for axis in range(len(extents))]

    def side(key: str) -> Side:
        pitches = [row[f"{key}_pitch"]] if f"{key}_pitch" in row else row.get(f"{key}_pitches", packed)
        return Side(row.get(key, "device"), pitches)

    return Copy(width, extents, side("dst"), side("src"))


def read_config(path: Path) -> dict[str, Copy]:
    """The named copy rows that PyTorch can express: it has no managed memory and no negative strides."""
    copies = {row["name"]: read_copy(row) for row in read_shapes(path, "copy") if "name" in row}
    return {
        name: copy
        for name, copy in copies.items()
        if all(side.memory != "managed" and min(side.pitches) >= 0 for side in (copy.dst, copy.src))
    }


def make_tensor(copy: Copy, side: Side) -> torch.Tensor:
    size = copy.element_bytes
    span = copy.width + sum((extent - 1) * pitch for extent, pitch in zip(copy.extents, side.pitches))
    storage = torch.empty(
        span // size,
        dtype=ELEMENTS[size],
        device="cuda" if side.memory == "device" else "cpu",
        pin_memory=side.memory == "pinned",
    )
    strides = [pitch // size for pitch in side.pitches]
    view = storage.as_strided([*copy.extents, copy.width // size], [*strides, 1])
    # Pages must not be first touched while they are timed. A view that overlaps itself cannot be filled.
    (view if span >= copy.payload else storage).fill_(1)
    return view


def host_clock_us(copy: Copy) -> float:
    dst, src = make_tensor(copy, copy.dst), make_tensor(copy, copy.src)
    samples = []
    for _ in range(SAMPLES + 1):
        torch.cuda.synchronize()
        start = time.perf_counter()
        dst.copy_(src)
        torch.cuda.synchronize()
        samples.append((time.perf_counter() - start) * 1e6)
    return statistics.median(samples[1:])


def event_us(copy: Copy) -> float:
    """As `autotune bench` times a device row: a graph of launches over buffers too large for L2."""
    sets = min(math.ceil(2 * torch.cuda.get_device_properties(0).L2_cache_size / copy.payload), 256)
    pairs = [(make_tensor(copy, copy.dst), make_tensor(copy, copy.src))]
    free_bytes, _ = torch.cuda.mem_get_info()
    pair_bytes = sum(tensor.untyped_storage().nbytes() for tensor in pairs[0])
    sets = max(1, min(sets, free_bytes // 8 // pair_bytes))
    pairs += [(make_tensor(copy, copy.dst), make_tensor(copy, copy.src)) for _ in range(sets - 1)]
    launches = pairs * math.ceil(16 / sets)

    pairs[0][0].copy_(pairs[0][1])
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for dst, src in launches:
            dst.copy_(src)
    events = [torch.cuda.Event(enable_timing=True) for _ in range(SAMPLES + 1)]
    for event in events:
        graph.replay()
        event.record()
    torch.cuda.synchronize()
    sample_ms: list[float] = [start.elapsed_time(stop) for start, stop in itertools.pairwise(events)]
    return statistics.median(sample_ms) * 1e3 / len(launches)


def print_table(results: list[Row]) -> None:
    peers = ["vendor_us", "torch_us", "floor_us"]

    def line(name: str, us: str, ratios: list[float | None]) -> None:
        cells = "".join(f"{ratio:>11.2f}" if ratio else f"{'-':>11}" for ratio in ratios)
        print(f"{name:<28}{us:>10}{cells}")

    print(f"{'row':<28}{'us':>10}{'x vendor':>11}{'x PyTorch':>11}{'of floor':>11}")
    groups: dict[str, list[list[float | None]]] = defaultdict(list)
    for result in results:
        ratios = [result[peer] / result["us"] if result.get(peer) else None for peer in peers]
        groups[result["name"].split("/")[0]].append(ratios)
        line(result["name"], f"{result['us']:.1f}", ratios)
    print("\ngeometric means")
    for group, rows in groups.items():
        columns = [[ratio for ratio in column if ratio] for column in zip(*rows)]
        line(group, "", [statistics.geometric_mean(column) if column else None for column in columns])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options, such as --db, go to the bench."
    )
    parser.add_argument("--config", type=Path, required=True)
    parser.add_argument("--autotune", type=Path, default=AUTOTUNE)
    parser.add_argument("--bench", type=Path, help="take the rows from this `autotune bench --json` file")
    parser.add_argument("--json", type=Path, help="write the bench's rows here, each with its torch_us")
    arguments, options = parser.parse_known_args()

    copies = read_config(arguments.config)
    if arguments.bench:
        results = [row for name, row in read_bench(arguments.bench).items() if name in copies and row["us"]]
    else:
        results = list(run_bench(arguments.autotune, arguments.config, options).values())
    for result in results:
        if copy := copies.get(result["name"]):
            on_device = copy.dst.memory == copy.src.memory == "device"
            result["torch_us"] = event_us(copy) if on_device else host_clock_us(copy)
            torch.cuda.empty_cache()
    if arguments.json:
        arguments.json.write_text(json.dumps(results, indent=1) + "\n")
    print_table(results)


if __name__ == "__main__":
    main()
