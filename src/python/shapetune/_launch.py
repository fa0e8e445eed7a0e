"""Reads a call's arrays, makes its result and launches it."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from . import _rules
from ._frameworks import Framework, framework_of
from .lib import _native
from .lib._native import HOST, Operand

_REMEMBERED = 4096

_matmul_shape = lru_cache(_REMEMBERED)(_rules.matmul_shape)
_pairwise_shape = lru_cache(_REMEMBERED)(_rules.pairwise_shape)
_nearest_shape = lru_cache(_REMEMBERED)(_rules.nearest_shape)

# By the layouts of PyTorch's tensors. Reading and checking them afresh would take as long as the launch.
_products: dict[Hashable, tuple[_native.Product, _rules.Shape, int]] = {}


@lru_cache(256)
def metric_of(name: str, p: float | None) -> _native.Metric:
    return _native.Metric.named(name) if p is None else _native.Metric.minkowski(p)


def _admit_guest(operand: Operand, framework: Framework) -> None:
    """For an operand whose stream is not the call's: its work comes first, and the call waits for its own."""
    operand.follows_stream = False
    if operand.device != HOST:
        _native.wait(operand.device, framework.stream(operand.device))


def _read(array: Any, name: str, home: Framework, written: bool = False) -> Operand:
    framework = framework_of(array)
    operand = framework.read(array, name, written)
    if framework is not home:
        _admit_guest(operand, framework)
    return operand


def _output(out: Any, home: Framework, a: Any, x: Operand, shape: _rules.Shape) -> tuple[Any, Operand]:
    if out is None:
        return home.empty(a, x, shape, x.device)
    z = _read(out, "out", home, written=True)
    _rules.check_out(z.shape, z.type, shape, x.type)
    return out, z


def matmul(a: Any, b: Any, out: Any, alpha: float, beta: float) -> Any:
    home = framework_of(a)
    layouts = home.layouts(a, b, out)
    known = _products.get(layouts)
    if known is not None:
        product, shape, device = known
        if out is None:
            out = a.new_empty(shape)
        else:
            home.note_write(out)
        product.run(out.data_ptr(), a.data_ptr(), b.data_ptr(), alpha, beta, home.stream(device))
        return out

    x, y = home.read(a, "a", False), _read(b, "b", home)
    shape = _matmul_shape(x.shape, x.type, y.shape, y.type)
    device = _native.shared_gpu(x, y)
    result, z = _output(out, home, a, x, shape)
    product = _native.Product(z, x, y)
    product.run(z.address, x.address, y.address, alpha, beta, home.stream(device))
    if layouts is not None:
        if len(_products) >= _REMEMBERED:
            _products.clear()
        _products[layouts] = product, shape, device
    return home.adopt(result, a) if out is None else out


def pairwise(a: Any, b: Any, metric: str, p: float | None, out: Any) -> Any:
    home, formula = framework_of(a), metric_of(metric, p)
    x, y = home.read(a, "a", False), _read(b, "b", home)
    shape = _pairwise_shape(x.shape, x.type, y.shape, y.type)
    device = _native.shared_gpu(x, y)
    result, z = _output(out, home, a, x, shape)
    _native.pairwise(z, x, y, formula, home.stream(device))
    return home.adopt(result, a) if out is None else out


def nearest(a: Any, b: Any, metric: str, count: int) -> tuple[Any, Any]:
    home, formula = framework_of(a), metric_of(metric, None)
    x, y = home.read(a, "a", False), _read(b, "b", home)
    shape = _nearest_shape(x.shape, x.type, y.shape, y.type, count)
    device = _native.shared_gpu(x, y)
    values, v = home.empty(a, x, shape, device)
    indices, i = home.empty_indices(a, shape, device)
    _native.nearest(v, i, x, y, formula, home.stream(device))
    return home.adopt(values, a), home.adopt(indices, a)


def copy(dst: Any, src: Any) -> Any:
    of_dst, of_src = framework_of(dst), framework_of(src)
    to, source = of_dst.read(dst, "dst", True), of_src.read(src, "src", False)
    _rules.check_copy(to.shape, to.type, source.shape, source.type)
    home, device = (of_dst, to.device) if to.device != HOST else (of_src, source.device)
    _run_copy(to, of_dst, source, of_src, home, _native.current_gpu() if device == HOST else device)
    return dst


def to_device(x: Any) -> Any:
    home = framework_of(x)
    source = home.read(x, "x", False)
    device = _native.current_gpu()
    result, to = home.empty(x, source, source.shape, device)
    _run_copy(to, home, source, home, home, device)
    return result if source.device == HOST else home.adopt(result, x)


def _run_copy(
    dst: Operand, of_dst: Framework, src: Operand, of_src: Framework, home: Framework, device: int
) -> None:
    for operand, framework in ((dst, of_dst), (src, of_src)):
        if framework is not home or operand.device not in (HOST, device):
            _admit_guest(operand, framework)
    _native.copy(dst, src, device, home.stream(device))
