"""NumPy in place of the launches, so that all above them can be tested with no GPU.

It reaches each operand only through the address and strides that a kernel would get.
"""

import ctypes
from types import SimpleNamespace

import numpy as np
import pytest
from shapetune import _frameworks, _launch
from shapetune.lib import _native
from shapetune.lib._native import HOST, Operand


def values_of(operand: Operand, address: int | None = None) -> np.ndarray:
    if 0 in operand.shape:
        return np.empty(operand.shape, operand.type)
    interface = {
        "version": 3,
        "data": (address or operand.address, False),
        "typestr": np.dtype(operand.type).str,
        "shape": tuple(operand.shape),
        "strides": tuple(stride * operand.element_bytes for stride in operand.strides),
    }
    return np.asarray(SimpleNamespace(__array_interface__=interface))


class Product:
    def __init__(self, *operands: Operand) -> None:
        self.operands = operands

    def run(self, out: int, a: int, b: int, alpha: float, beta: float, stream: int) -> None:
        z, x, y = map(values_of, self.operands, (out, a, b))
        z[...] = alpha * (x @ y) + (beta * z if beta else 0)


def pairs_of(a: Operand, b: Operand, metric: _native.Metric) -> np.ndarray:
    x, y = values_of(a)[..., :, None, :], values_of(b)[..., None, :, :]
    formulas = {
        _launch.metric_of("dot", None): lambda: (x * y).sum(-1),
        _launch.metric_of("diff_sum", None): lambda: (x - y).sum(-1),
        _launch.metric_of("l2", None): lambda: np.linalg.norm(x - y, axis=-1),
        _launch.metric_of("minkowski", 3.0): lambda: np.linalg.norm(x - y, 3, axis=-1),
    }
    return formulas[metric]()


def pairwise(out: Operand, a: Operand, b: Operand, metric: _native.Metric, stream: int) -> None:
    values_of(out)[...] = pairs_of(a, b, metric)


def nearest(
    values: Operand, indices: Operand, a: Operand, b: Operand, metric: _native.Metric, stream: int
) -> None:
    pairs = pairs_of(a, b, metric)
    values_of(indices)[...] = order = np.argsort(pairs, kind="stable")[..., : values.shape[-1]]
    values_of(values)[...] = np.take_along_axis(pairs, order, -1)


def copy(dst: Operand, src: Operand, device: int, stream: int) -> None:
    values_of(dst)[...] = values_of(src)


class Allocation:
    def __init__(self, size: int, device: int) -> None:
        self.memory = ctypes.create_string_buffer(size)
        self.address = ctypes.addressof(self.memory)


def install(patch: pytest.MonkeyPatch) -> None:
    for double in (Product, pairwise, nearest, copy, Allocation):
        patch.setattr(_native, double.__name__, double)
    patch.setattr(_launch, "_products", {})
    patch.setattr(_native, "shared_gpu", lambda x, y: HOST)
    patch.setattr(_native, "current_gpu", lambda: HOST)
    patch.setattr(_frameworks.Torch, "stream", lambda self, device: 0)
