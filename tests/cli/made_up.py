"""Databases with invented times, for the report's tests."""

import base64
import json
import random
from dataclasses import dataclass, field
from pathlib import Path

LIMITS = (
    "arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, "
    "shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 85017493504"
)
PITCHED = "pitched(by_line=0 unroll=1)"


def scalar(text: str | bytes) -> str:
    if isinstance(text, bytes):
        return f'!!binary "{base64.b64encode(text).decode()}"'
    return json.dumps(text)


@dataclass
class Entry:
    name: str | bytes
    problem: str
    leaders: list[tuple[str, float]]
    vendor_us: float | None = None
    spread: float = 0.001
    cache: str = "cold"
    search: str = "guided"
    failure: str | None = None
    surroundings: dict[str, str] = field(default_factory=lambda: {"kernels": "older"})

    def to_yaml(self) -> str:
        def ranked(choice: str, us: float) -> str:
            return f"{{us: {us}, spread: {self.spread}, choice: {scalar(choice)}}}"

        lines = [
            f"problem: {{{self.problem}}}",
            f"name: {scalar(self.name)}",
            f"leaders: [{', '.join(ranked(*leader) for leader in self.leaders)}]",
            f"surroundings: {json.dumps(self.surroundings)}",
            f"measured: {{at: 2026-01-31T12:00:00Z, search: {self.search}, cache: {self.cache}, clock: gpu}}",
        ]
        if self.vendor_us is not None:
            lines.append(
                f"vendor: {ranked('cublas' if 'gemm' in self.problem else 'memcpy_2d', self.vendor_us)}"
            )
        if self.failure:
            lines.append(f"failures: [{{choice: general, reason: {scalar(self.failure)}}}]")
        return "  - " + "\n    ".join(lines) + "\n"


def write(file: Path, entries: list[Entry], gpu: str = "Made-up GPU") -> Path:
    file.parent.mkdir(exist_ok=True)
    body = "\n" + "".join(entry.to_yaml() for entry in entries) if entries else " []\n"
    file.write_text(f"format: 1\ngpu: {{name: {scalar(gpu)}, {LIMITS}}}\nentries:{body}")
    return file


def rows(width: int, height: int = 1_000_000, src: str = "device", dst: str = "device") -> str:
    return f"op: copy, src: {src}, dst: {dst}, width_bytes: {width}, height: {height}, src_pitch: {2 * width}"


def cube(size: int, batch: int = 1, dtype: str = "f32") -> str:
    return f"op: gemm, dtype: {dtype}, batch: {batch}, m: {size}, n: {size}, k: {size}"


def ten() -> list[Entry]:
    """The best rates are 2 TB/s in device memory, 40 TFLOP/s in f32, 50 GB/s up and 25 GB/s down."""
    distances = "op: pairwise, metric: l1, m: 1000, n: 1000"
    return [
        Entry("device/wide", rows(100), [(PITCHED, 100), ("general", 110), ("memcpy_2d", 400)], 400),
        Entry("device/narrow", rows(4), [("general", 8), (PITCHED, 8.1)], 800),
        Entry("host/upload", rows(100, src="pinned"), [("memcpy_2d", 2000)], 2000),
        Entry("host/download", rows(100, dst="pinned"), [("general", 4000)], 8000),
        Entry("host/in_place", rows(100, src="pageable", dst="pageable"), [("memcpy_2d", 9000)], 9000),
        Entry("gemm/cube1000", cube(1000), [("cublas", 50)], 50),
        Entry("gemm/cube200", cube(200), [("general(tiles=1)", 10), ("cublas", 9.9)], 9.9),
        Entry("gemm/half", cube(2000, dtype="f16"), [("cublas", 32)], 32),
        Entry("pairwise/k100", f"{distances}, k: 100", [("general", 20)]),
        Entry("pairwise/k2", f"{distances}, k: 2", [("general", 4)]),
    ]


def many(count: int, seed: int = 1) -> list[Entry]:
    """The same problems for any seed, with other times."""
    sizes, noise = random.Random(0), random.Random(seed)
    entries = []
    for i in range(count):
        size, repeats = int(2 ** sizes.uniform(1, 9)), int(2 ** sizes.uniform(0, 13)) * count + i
        if i % 3 == 0:
            batch = repeats // (size * size) + 1
            problem = f"op: gemm, dtype: {sizes.choice(['f32', 'f64', 'f16'])}, batch: {batch}, m: {size}, n: {size}"
            problem, us = f"{problem}, k: {size}, lda: {size + i}", batch * size * size * (4e-6 + size * 4e-8)
            winner = "cublas" if size > 100 else "general(tiles=1)"
        elif i % 3 == 1:
            src = sizes.choice(["device", "device", "pinned"])
            problem, us = rows(size, repeats, src), size * repeats / (1.5e6 if src == "device" else 5e4)
            winner = PITCHED if size > 16 else "general"
        else:
            problem = f"op: pairwise, metric: l2, m: {repeats}, n: 16, k: {size}"
            us, winner = repeats * (2.2e-5 + size * 2.4e-6), "general"
        us = (1.2 + us) * sizes.uniform(1, 2) * noise.lognormvariate(0, 0.02)
        vendor_us = (
            None if i % 3 == 2 else us * (1 if winner == "cublas" else 1 + sizes.lognormvariate(0, 1.3))
        )
        entries.append(Entry(f"shape{i}", problem, [(winner, us), (winner, us * 1.05)], vendor_us))
    return entries
