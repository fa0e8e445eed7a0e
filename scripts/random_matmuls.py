#!/usr/bin/env python3
"""Prints a config of seeded random small products, to check the kernels on shapes that nobody chose."""

import argparse
import random

ELEMENT_BYTES = {"f16": 2, "bf16": 2, "f32": 4, "f64": 8}


def row(index: int, source: random.Random, megabytes: float) -> str:
    # Only random() gives the same numbers in every version of Python.
    def below(limit: int) -> int:
        return int(source.random() * limit)

    dtype = list(ELEMENT_BYTES)[index % 4]
    m, n, k = (1 + below(64) for _ in range(3))
    trans_a, trans_b = (("false", "true")[below(2)] for _ in range(2))
    batch = max(1, round(megabytes * 1e6 / ((m * k + k * n + m * n) * ELEMENT_BYTES[dtype])))
    return (
        f"  - {{name: random/{index:03}, op: gemm, dtype: {dtype}, batch: {batch}, "
        f"m: {m}, n: {n}, k: {k}, trans_a: {trans_a}, trans_b: {trans_b}}}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="how many shapes (default 200)")
    parser.add_argument("--seed", type=int, default=1, help="default 1")
    parser.add_argument("--megabytes", type=float, default=150, help="of each shape's operands (default 150)")
    options = parser.parse_args()
    source = random.Random(options.seed)
    print("shapes:")
    for index in range(options.count):
        print(row(index, source, options.megabytes))


if __name__ == "__main__":
    main()
