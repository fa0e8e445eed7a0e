"""The public operations. Each launches directly, unless PyTorch must see the call."""

import sys
from typing import Any, Literal, TypeVar

from . import _launch, _rules

Array = TypeVar("Array")


def _watcher(*arrays: Any) -> Literal["autograd", "tracer"] | None:
    """The part of PyTorch that must see this call, if any. Subclasses and transforms count as tracers."""
    torch = sys.modules.get("torch")
    if torch is None:
        return None
    if (
        torch.compiler.is_dynamo_compiling()
        or torch._C._len_torch_dispatch_stack()
        or torch._C._are_functorch_transforms_active()
        or torch._C._is_tracing()
        or torch.autograd.forward_ad._current_level >= 0
    ):
        return "tracer"
    tensor, needs_gradient = torch.Tensor, False
    for array in arrays:
        if type(array) is tensor or type(array) is torch.nn.Parameter:
            needs_gradient |= array.requires_grad
        elif array is not None and isinstance(array, tensor):
            return "tracer"
    return "autograd" if needs_gradient and torch.is_grad_enabled() else None


def matmul(a: Array, b: Any, out: Any = None, alpha: float = 1, beta: float = 0) -> Array:
    """Returns `alpha * a @ b + beta * out`, by the shape rules of `torch.matmul`.

    The result is `out` if that is given, and otherwise a new array of the kind and type of `a`.
    """
    alpha, beta = _rules.real(alpha, "alpha"), _rules.real(beta, "beta")
    if out is None and beta != 0:
        raise ValueError("beta scales out, so it must be 0 when out is not given")
    if watcher := _watcher(a, b, out):
        from . import _torch_operators

        return _torch_operators.matmul(a, b, out, alpha, beta, watcher == "tracer")
    return _launch.matmul(a, b, out, alpha, beta)


def pairwise(a: Array, b: Any, metric: str = "l2", p: float | None = None, out: Any = None) -> Array:
    """Returns `[..., m, n]`: the metric of each row of `a[..., m, k]` with each row of `b[..., n, k]`.

    `p` is the exponent of "minkowski", by default 2. Only "dot" and "diff_sum" give gradients.
    """
    p = _rules.exponent_of(metric, p)
    if watcher := _watcher(a, b, out):
        from . import _torch_operators

        return _torch_operators.pairwise(a, b, metric, p, out, watcher == "tracer")
    return _launch.pairwise(a, b, metric, p, out)


def nearest(a: Array, b: Any, metric: str = "l2", count: int = 1) -> tuple[Array, Array]:
    """Returns the `count` smallest values in each row of `pairwise(a, b, metric)`, and their int64 indices.

    Both are `[..., m, count]`, in ascending order of value. Ties go to the lower index.
    """
    _rules.exponent_of(metric, None)
    count = _rules.whole(count, "count")
    if _watcher(a, b):
        from . import _torch_operators

        return _torch_operators.nearest(a, b, metric, count)
    return _launch.nearest(a, b, metric, count)


def copy(dst: Array, src: Any) -> Array:
    """Copies `src`, which broadcasts, into `dst` and returns `dst`. Either may be on the host or a GPU.

    With a pinned PyTorch tensor it returns before the work is done, as `copy_(non_blocking=True)` does.
    """
    if _watcher(dst, src):
        from . import _torch_operators

        return _torch_operators.copy(dst, src)
    return _launch.copy(dst, src)


def to_device(x: Any) -> Any:
    """Returns a packed row-major copy of `x` on the current GPU.

    A PyTorch or CuPy array gives its own kind. A NumPy array gives one for any framework's `from_dlpack`.
    """
    if _watcher(x):
        from . import _torch_operators

        return _torch_operators.to_device(x)
    return _launch.to_device(x)
