"""Gives each Operator to PyTorch, for autograd, `torch.compile` and other tracers.

This is imported at the first call that needs it. The operators' names are not public.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor
from torch._functorch.utils import enable_single_level_autograd_function
from torch.autograd import forward_ad

from ._frameworks import not_dense, wrong_device
from ._operator import OPERATORS, Operator
from ._rules import no_gradient

# torch.library.custom_op would do, but its first call spends seconds importing the compiler.
_LIBRARY = torch.library.Library("shapetune", "FRAGMENT")


def _launch(operator: Operator, *arguments: Any) -> Any:
    """Gives memory to any input that is one of autograd's efficient zeros, and launches."""
    written, others = arguments[: operator.written_count], arguments[operator.written_count :]
    return operator.launch(
        *written, *(x.clone() if isinstance(x, Tensor) and x._is_zerotensor() else x for x in others)
    )


def _recorder(operator: Operator, run: Callable[..., Any]) -> Callable[..., Any]:
    """`run`, as one node of autograd's graph. Under `torch.func`, that is the innermost transform's graph."""

    save, differentiate, takes_conjugates = operator.save, operator.backward, operator.takes_conjugates

    def forward(ctx: Any, *arguments: Any) -> Any:
        output = run(*arguments)
        save(ctx, output, *arguments)
        return output

    def plain(gradient: Tensor | None) -> Tensor | None:
        """A launch refuses sparse and lazy tensors, but a program cannot choose what autograd passes."""
        if gradient is None:
            return None
        dense = (gradient if gradient.layout is torch.strided else gradient.to_dense()).resolve_neg()
        return dense if takes_conjugates else dense.resolve_conj()

    def backward(ctx: Any, *gradients: Tensor | None) -> tuple[Any, ...]:
        return differentiate(ctx, *map(plain, gradients))

    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    function: Any = type(type(operator).__name__, (torch.autograd.Function,), methods)
    # Function.apply itself would hand the call to the transforms again, and takes a launch's time to seek them.
    return super(torch.autograd.Function, function).apply


@cache
def recorded(operator: Operator) -> Callable[..., Any]:
    """A launch that autograd records, for plain tensors outside any tracer or transform."""
    return _recorder(operator, operator.launch)


def _refuse_gradients(operator: Operator, arguments: tuple[Any, ...], call: str | None) -> None:
    for name, x in zip(operator.array_names, arguments):
        if call is not None and isinstance(x, Tensor) and x.requires_grad and torch.is_grad_enabled():
            raise no_gradient(name, call)


def _refuse_tangents(operator: Operator, arguments: tuple[Any, ...]) -> None:
    if forward_ad._current_level < 0:
        return
    for name, x in zip(operator.array_names, arguments):
        if isinstance(x, Tensor) and forward_ad.unpack_dual(x).tangent is not None:
            raise ValueError(f"{name} has a tangent, but shapetune has no forward-mode derivatives")


def _define(operator: Operator, name: str, *tags: torch.Tag) -> None:
    _LIBRARY.define(name + operator.schema[len(operator.name) :], tags=(torch.Tag.pt2_compliant_tag, *tags))
    overload = getattr(torch.ops.shapetune, name).default

    def below_autograd(*arguments: Any) -> Any:
        with torch._C._AutoDispatchBelowAutograd():
            return overload(*arguments)

    def for_outer_transforms(*arguments: Any) -> Any:
        with torch.enable_grad():  # a node's forward pass has it off, which would hide the call from them
            return below_autograd(*arguments)

    record = _recorder(operator, for_outer_transforms)

    def at_autograd(*arguments: Any) -> Any:
        """`torch.vmap` and other transforms hide gradients and tangents until here."""
        settings = arguments[len(operator.array_names) :]
        _refuse_gradients(operator, arguments, operator.without_gradient(*settings))
        _refuse_tangents(operator, arguments)
        needs_gradient = torch.is_grad_enabled() and torch._C._any_requires_grad(*arguments)
        if not needs_gradient:
            return below_autograd(*arguments)
        with enable_single_level_autograd_function():
            return record(*arguments)

    def under_vmap(info: Any, dims: tuple[int | None, ...], *arguments: Any) -> tuple[Any, Any]:
        result = operator.batched(overload, dims, *arguments)
        return result, (0,) * len(result) if isinstance(result, tuple) else 0

    _LIBRARY.impl(name, at_autograd, "Autograd")
    _LIBRARY.impl(name, partial(_launch, operator), "CompositeExplicitAutograd")
    torch.library.register_fake(overload, operator.fake, lib=_LIBRARY)
    torch.library.register_vmap(overload, under_vmap, lib=_LIBRARY)
    if operator.written_count:
        # PyTorch's handling of these assumes that an operator returns what it writes. The launch refuses them.
        for key in ("Conjugate", "Negative", "ZeroTensor"):
            _LIBRARY.impl(name, torch.library.fallthrough_kernel, key)
    elif operator.takes_conjugates:
        _LIBRARY.impl(name, torch.library.fallthrough_kernel, "Conjugate")


for _operator in OPERATORS:
    if _operator.takes_host_arrays:
        # A CUDA graph cannot hold a pageable copy, so the compiler must leave the call out of its graphs.
        _define(_operator, _operator.name, torch.Tag.cudagraph_unsafe)
        _define(_operator, f"{_operator.name}_on_gpu")
    else:
        _define(_operator, _operator.name)


def _autocast(operator: Operator, arrays: tuple[Any, ...]) -> tuple[Any, ...]:
    """Operands of one type stay as they are."""
    given = [x for x in arrays if x is not None]
    first = given[0]
    if all(x.dtype == first.dtype for x in given) or not all(x.is_floating_point() for x in given):
        return arrays
    is_on = first.device.type != "meta" and torch.is_autocast_enabled(first.device.type)
    dtype = operator.under_autocast(torch, *given) if is_on else None
    return arrays if dtype is None else tuple(x if x is None else x.to(dtype) for x in arrays)


def call(operator: Operator, arrays: tuple[Any, ...], settings: tuple[Any, ...]) -> Any:
    """Goes through PyTorch's dispatcher if all the arrays are tensors."""
    for name, x in zip(operator.array_names, arrays):
        if isinstance(x, Tensor) and (x.layout != torch.strided or x.is_nested):
            raise not_dense(name)
    without_gradient = operator.without_gradient(*settings)
    given = operator.named(arrays)
    if not all(isinstance(x, Tensor) for x in given.values()):
        _refuse_gradients(operator, arrays, without_gradient or "a call that mixes tensors with other arrays")
        _refuse_tangents(operator, arrays)
        return torch.compiler.disable(_launch)(operator, *arrays, *settings)

    _refuse_gradients(operator, arrays, without_gradient)
    arrays = _autocast(operator, arrays)
    for name, x in given.items():
        # One meta tensor sends the call to `fake`, which would leave a real result unwritten.
        if x.device.type == "meta" and (
            operator.takes_host_arrays or any(y.device != x.device for y in given.values())
        ):
            raise wrong_device(name, x)
    if without_gradient is not None and forward_ad._current_level < 0:
        # Some tracers do not record `no_grad`, so their graphs would refuse these when they are run.
        arrays = tuple(x.detach() if x is not None and x.requires_grad else x for x in arrays)
    on_gpu = operator.takes_host_arrays and all(x.is_cuda for x in arrays)
    name = f"{operator.name}_on_gpu" if on_gpu else operator.name
    return getattr(torch.ops.shapetune, name).default(*arrays, *settings)
