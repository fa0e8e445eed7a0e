"""The operations as PyTorch operators, for autograd, `torch.compile` and other tracers.

This is imported at the first call that needs it. The operators' names are not public.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad

from . import _launch, _rules, _torch_gradients
from ._frameworks import torch_type_name


def _described(*tensors: Tensor) -> list[Any]:
    return [part for x in tensors for part in (tuple(x.shape), torch_type_name(x.dtype))]


def _fake_matmul(a: Tensor, b: Tensor, alpha: float) -> Tensor:
    return a.new_empty(_rules.matmul_shape(*_described(a, b)))


def _fake_pairwise(a: Tensor, b: Tensor, metric: str, p: float | None) -> Tensor:
    _launch.metric_of(metric, p)
    return a.new_empty(_rules.pairwise_shape(*_described(a, b)))


def _fake_nearest(a: Tensor, b: Tensor, metric: str, count: int) -> tuple[Tensor, Tensor]:
    _launch.metric_of(metric, None)
    a_shape, a_type, b_shape, b_type = _described(a, b)
    shape = _rules.nearest_shape(a_shape, a_type, b_shape, b_type, count)
    return a.new_empty(shape), a.new_empty(shape, dtype=torch.int64)


def _matmul_into(out: Tensor, a: Tensor, b: Tensor, alpha: float, beta: float) -> None:
    _launch.matmul(a, b, out, alpha, beta)


def _pairwise_into(out: Tensor, a: Tensor, b: Tensor, metric: str, p: float | None) -> None:
    _launch.pairwise(a, b, metric, p, out)


def _copy(dst: Tensor, src: Tensor) -> None:
    _launch.copy(dst, src)


def _define(name: str, schema: str, real: Callable[..., Any], fake: Callable[..., Any]) -> None:
    # torch.library.custom_op would do, but its first call spends seconds importing the compiler.
    torch.library.define(f"shapetune::{name}", schema, tags=[torch.Tag.pt2_compliant_tag])
    torch.library.impl(f"shapetune::{name}", "default", real)
    torch.library.register_fake(f"shapetune::{name}", fake)


_define(
    "matmul",
    "(Tensor a, Tensor b, float alpha) -> Tensor",
    lambda a, b, alpha: _launch.matmul(a, b, None, alpha, 0.0),
    _fake_matmul,
)
_define(
    "matmul_into",
    "(Tensor(a!) out, Tensor a, Tensor b, float alpha, float beta) -> ()",
    _matmul_into,
    lambda out, a, b, alpha, beta: _rules.check_out(*_described(out, _fake_matmul(a, b, alpha))),
)
_define(
    "pairwise",
    "(Tensor a, Tensor b, str metric, float? p) -> Tensor",
    lambda a, b, metric, p: _launch.pairwise(a, b, metric, p, None),
    _fake_pairwise,
)
_define(
    "pairwise_into",
    "(Tensor(a!) out, Tensor a, Tensor b, str metric, float? p) -> ()",
    _pairwise_into,
    lambda out, a, b, metric, p: _rules.check_out(*_described(out, _fake_pairwise(a, b, metric, p))),
)
_define(
    "nearest",
    "(Tensor a, Tensor b, str metric, int count) -> (Tensor, Tensor)",
    _launch.nearest,
    _fake_nearest,
)
_define(
    "copy",
    "(Tensor(a!) dst, Tensor src) -> ()",
    _copy,
    lambda dst, src: _rules.check_copy(*_described(dst, src)),
)
_define("to_device", "(Tensor x) -> Tensor", _launch.to_device, lambda x: x.new_empty(x.shape, device="cuda"))

torch.library.register_autograd(
    "shapetune::matmul", _torch_gradients.of_matmul, setup_context=_torch_gradients.save_matmul
)
torch.library.register_autograd(
    "shapetune::pairwise", _torch_gradients.of_pairwise, setup_context=_torch_gradients.save_pairwise
)
torch.library.register_autograd("shapetune::nearest", _torch_gradients.refuse)
torch.library.register_autograd("shapetune::to_device", _torch_gradients.refuse)


def _takes(without_gradient: str | None, **arrays: Any) -> bool:
    """Whether an operator can take these. It refuses a tensor whose gradient would be lost."""
    all_tensors = all(isinstance(x, Tensor) or (x is None and name == "out") for name, x in arrays.items())
    if without_gradient is None and not all_tensors:
        without_gradient = "a call that mixes tensors with other arrays"
    for name, array in arrays.items():
        if not isinstance(array, Tensor):
            continue
        if without_gradient is not None and array.requires_grad and torch.is_grad_enabled():
            raise ValueError(
                f"{name} needs a gradient, which {without_gradient} cannot give; detach it if none is wanted"
            )
        if forward_ad._current_level >= 0 and forward_ad.unpack_dual(array).tangent is not None:
            raise ValueError(f"{name} has a tangent, but shapetune has no forward-mode derivatives")
    return all_tensors


def _untraced(launch: Callable[..., Any], *arguments: Any) -> Any:
    return torch.compiler.disable(launch)(*arguments)


def matmul(a: Any, b: Any, out: Any, alpha: float, beta: float) -> Any:
    if not _takes(None if out is None else "a call with out", a=a, b=b, out=out):
        return _untraced(_launch.matmul, a, b, out, alpha, beta)
    if out is None:
        return torch.ops.shapetune.matmul.default(a, b, alpha)
    torch.ops.shapetune.matmul_into.default(out, a, b, alpha, beta)
    return out


def pairwise(a: Any, b: Any, metric: str, p: float | None, out: Any) -> Any:
    without_gradient = None if out is None else "a call with out"
    if metric not in _rules.DIFFERENTIABLE_METRICS:
        without_gradient = f'the metric "{metric}"'
    if not _takes(without_gradient, a=a, b=b, out=out):
        return _untraced(_launch.pairwise, a, b, metric, p, out)
    if out is None:
        return torch.ops.shapetune.pairwise.default(a, b, metric, p)
    torch.ops.shapetune.pairwise_into.default(out, a, b, metric, p)
    return out


def nearest(a: Any, b: Any, metric: str, count: int) -> tuple[Any, Any]:
    if not _takes("nearest", a=a, b=b):
        return _untraced(_launch.nearest, a, b, metric, count)
    return torch.ops.shapetune.nearest.default(a, b, metric, count)


def copy(dst: Any, src: Any) -> Any:
    if not _takes("copy", dst=dst, src=src):
        return _untraced(_launch.copy, dst, src)
    torch.ops.shapetune.copy.default(dst, src)
    return dst


def to_device(x: Any) -> Any:
    if not _takes("to_device", x=x):
        return _untraced(_launch.to_device, x)
    return torch.ops.shapetune.to_device.default(x)
