"""Interpolates spectral elements with a fused kernel and with three matrix products, and tunes both.

Usage: python interpolation.py [DATABASE]
"""

import sys
from pathlib import Path

import shapetune
import torch

ELEMENTS, P, Q = 100_000, 8, 9

interpolate = shapetune.Kernel(Path(__file__).with_name("interpolate.yaml"))
basis = torch.rand(Q, P, dtype=torch.float64, device="cuda")
u = torch.rand(ELEMENTS, P, P, P, dtype=torch.float64, device="cuda")
v = u.new_empty(ELEMENTS, Q, Q, Q)


def fused() -> torch.Tensor:
    interpolate(v, u, ELEMENTS, basis)
    return v


def three_products() -> torch.Tensor:
    along_x = shapetune.matmul(u.view(-1, P), basis.T)
    along_y = shapetune.matmul(basis, along_x.view(-1, P, Q))
    return shapetune.matmul(basis, along_y.view(-1, P, Q * Q)).view(-1, Q, Q, Q)


before_us = shapetune.benchmark(fused).median_us
shapetune.tune(lambda: (fused(), three_products()), database=sys.argv[1] if len(sys.argv) > 1 else None)
v.zero_()
torch.testing.assert_close(fused(), three_products())

fused_us, products_us = (shapetune.benchmark(work).median_us for work in (fused, three_products))
print(f"fused, before tuning: {before_us:.0f} us")
print(f"fused, tuned:         {fused_us:.0f} us")
print(f"three tuned products: {products_us:.0f} us, {products_us / fused_us:.2f} times as long")
