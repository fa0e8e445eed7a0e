#!/usr/bin/env python3
"""Prints a config of seeded random shapes, to check kernels and predictions on shapes that nobody chose.

products  batches of small products: m, n and k from 1 to 64, in every type and transpose
mixed     products up to 600 wide, pairwise reduces and copies, two to one to one
"""

import argparse
import math
import random
from collections.abc import Sequence
from typing import TypeVar

ELEMENT_BYTES = {"f16": 2, "bf16": 2, "f32": 4, "f64": 8}
METRICS = ("l1", "l2", "sq_l2", "linf", "cosine", "dot", "min_plus", "hamming", "canberra")
ROUTES = (
    ("device", "device"),
    ("device", "device"),
    ("pinned", "device"),
    ("device", "pinned"),
    ("pageable", "device"),
    ("device", "pageable"),
)

Row = dict[str, object]
T = TypeVar("T")


class Dice:
    """Built on random() alone, which gives the same numbers in every version of Python."""

    def __init__(self, seed: int) -> None:
        self.source = random.Random(seed)

    def up_to(self, limit: int) -> int:
        return 1 + int(self.source.random() * limit)

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.up_to(len(options)) - 1]

    def scale(self, least: float, most: float) -> int:
        """Each doubling is as likely as any other."""
        return round(least * math.pow(most / least, self.source.random()))


def product(dice: Dice, dtype: str, extents: Sequence[int], size_bytes: float) -> Row:
    m, n, k = extents
    batch = max(1, round(size_bytes / ((m * k + k * n + m * n) * ELEMENT_BYTES[dtype])))
    transposes = {key: dice.one_of(("false", "true")) for key in ("trans_a", "trans_b")}
    return {"op": "gemm", "dtype": dtype, "batch": batch, "m": m, "n": n, "k": k, **transposes}


def small_product(dice: Dice, dtype: str, size_bytes: float = 150e6) -> Row:
    return product(dice, dtype, [dice.up_to(64) for _ in range(3)], size_bytes)


def any_product(dice: Dice) -> Row:
    dtype, size_bytes = dice.one_of(list(ELEMENT_BYTES)), dice.scale(30e6, 150e6)
    if dice.up_to(3) < 3:
        return small_product(dice, dtype, size_bytes)
    step = dice.one_of((1, 8))
    return product(dice, dtype, [dice.scale(48, 600) // step * step for _ in range(3)], size_bytes)


def pairwise(dice: Dice) -> Row:
    m, n, k = dice.scale(16, 4096), dice.scale(16, 4096), dice.scale(2, 512)
    batch = max(1, round(min(dice.scale(2e8, 2e9) / k, 2e7) / (m * n)))
    kind = {"metric": dice.one_of(METRICS), "dtype": dice.one_of(("f32", "f32", "f16", "f64"))}
    return {"op": "pairwise", **kind, "batch": batch, "m": m, "n": n, "k": k}


def copy(dice: Dice) -> Row:
    src, dst = dice.one_of(ROUTES)
    element = dice.one_of((1, 2, 4, 4, 8))
    columns = dice.scale(1, 2000)
    pitch = (columns + dice.scale(1, 4 * columns)) * element
    layout = {"width_bytes": columns * element, "height": dice.scale(8e6, 128e6) // pitch}
    return {"op": "copy", "src": src, "dst": dst, **layout, "src_pitch" if dst == "device" else "dst_pitch": pitch}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=("products", "mixed"))
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1, help="default 1")
    options = parser.parse_args()
    dice = Dice(options.seed)
    print("shapes:")
    for index in range(options.count):
        if options.kind == "products":
            row = small_product(dice, list(ELEMENT_BYTES)[index % 4])
        else:
            row = (any_product, pairwise, any_product, copy)[index % 4](dice)
        fields = ", ".join(f"{key}: {value}" for key, value in row.items())
        print(f"  - {{name: {row['op']}/{index:03}, {fields}}}")


if __name__ == "__main__":
    main()
