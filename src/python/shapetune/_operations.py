"""The public operations. Each launches directly, unless PyTorch must see the call."""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, Literal, TypeVar

from . import _launch, _rules

Array = TypeVar("Array")


def _route(*arrays: Any) -> Literal["direct", "autograd", "operator"]:
    """The quickest way that shows PyTorch all it must see. Tracers and subclasses see only operators."""
    torch = sys.modules.get("torch")
    if torch is None:
        return "direct"
    if (
        torch.compiler.is_dynamo_compiling()
        or torch._C._len_torch_dispatch_stack()
        or torch._C._are_functorch_transforms_active()
        or torch._C._is_tracing()
        or torch.autograd.forward_ad._current_level >= 0
    ):
        return "operator"
    tensor, needs_gradient, mixed = torch.Tensor, False, False
    for array in arrays:
        if type(array) is tensor or type(array) is torch.nn.Parameter:
            needs_gradient |= array.requires_grad
        elif array is not None:
            if isinstance(array, tensor):
                return "operator"
            mixed = True
    if needs_gradient and torch.is_grad_enabled():
        return "operator" if mixed else "autograd"
    return "direct"


@cache
def _gradients() -> ModuleType:
    """Quicker than an import statement. The operators keep theirs, which `torch.compile` can trace."""
    return import_module("._torch_gradients", __package__)


def matmul(a: Array, b: Any, out: Any = None, alpha: float = 1, beta: float = 0) -> Array:
    """Returns `alpha * a @ b + beta * out`, by the shape rules of `torch.matmul`.

    The result is `out` if that is given, and otherwise a new array of the kind and type of `a`.
    """
    alpha, beta = _rules.real(alpha, "alpha"), _rules.real(beta, "beta")
    if out is None and beta != 0:
        raise ValueError("beta scales out, so it must be 0 when out is not given")
    route = _route(a, b, out)
    if route == "direct":
        return _launch.matmul(a, b, out, alpha, beta)
    if route == "autograd" and out is None:
        return _gradients().recorded_matmul(a, b, alpha)
    from . import _torch_operators

    return _torch_operators.matmul(a, b, out, alpha, beta)


def pairwise(a: Array, b: Any, metric: str = "l2", p: float | None = None, out: Any = None) -> Array:
    """Returns `[..., m, n]`: the metric of each row of `a[..., m, k]` with each row of `b[..., n, k]`.

    `p` is the exponent of "minkowski", by default 2. Only "dot" and "diff_sum" give gradients.
    """
    p = _rules.exponent_of(metric, p)
    route = _route(a, b, out)
    if route == "direct":
        return _launch.pairwise(a, b, metric, p, out)
    if route == "autograd" and out is None and metric in _rules.DIFFERENTIABLE_METRICS:
        return _gradients().recorded_pairwise(a, b, metric, p)
    from . import _torch_operators

    return _torch_operators.pairwise(a, b, metric, p, out)


def nearest(a: Array, b: Any, metric: str = "l2", count: int = 1) -> tuple[Array, Array]:
    """Returns the `count` smallest values in each row of `pairwise(a, b, metric)`, and their int64 indices.

    Both are `[..., m, count]`, in ascending order of value. Ties go to the lower index.
    """
    _rules.exponent_of(metric, None)
    count = _rules.whole(count, "count")
    if _route(a, b) == "direct":
        return _launch.nearest(a, b, metric, count)
    from . import _torch_operators

    return _torch_operators.nearest(a, b, metric, count)


def copy(dst: Array, src: Any) -> Array:
    """Copies `src`, which broadcasts, into `dst` and returns `dst`. Either may be on the host or a GPU.

    With a pinned PyTorch tensor it returns before the work is done, as `copy_(non_blocking=True)` does.
    """
    if _route(dst, src) == "direct":
        return _launch.copy(dst, src)
    from . import _torch_operators

    return _torch_operators.copy(dst, src)


def to_device(x: Any) -> Any:
    """Returns a packed row-major copy of `x` on the current GPU.

    A PyTorch or CuPy array gives its own kind. A NumPy array gives one for any framework's `from_dlpack`.
    """
    if _route(x) == "direct":
        return _launch.to_device(x)
    from . import _torch_operators

    return _torch_operators.to_device(x)
