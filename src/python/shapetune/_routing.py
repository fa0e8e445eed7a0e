"""Runs an Operator in the quickest way that shows PyTorch all that it must see."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from ._frameworks import NoMemory
from ._operator import Operator
from ._rules import MixedTypes


@cache
def _recorded(operator: Operator) -> Callable[..., Any]:
    from . import _torch_operators

    return _torch_operators.recorded(operator)


def call(operator: Operator, arrays: tuple[Any, ...], settings: tuple[Any, ...] = ()) -> Any:
    """A direct launch if autograd has nothing to record and PyTorch's dispatcher nothing to do."""
    torch = sys.modules.get("torch")
    if torch is None:
        return operator.launch(*arrays + settings)
    dispatch = (
        torch.compiler.is_dynamo_compiling()
        or torch._C._len_torch_dispatch_stack()
        or torch._C._are_functorch_transforms_active()
        or torch._C._is_tracing()
        or torch.autograd.forward_ad._current_level >= 0
    )
    tensor, needs_gradient, mixed = torch.Tensor, False, False
    for array in () if dispatch else arrays:
        if type(array) is tensor or type(array) is torch.nn.Parameter:
            needs_gradient |= array.requires_grad
        elif isinstance(array, tensor):
            dispatch = True
        elif array is not None:
            mixed = True
    if not dispatch:
        try:
            if not (needs_gradient and torch.is_grad_enabled()):
                return operator.launch(*arrays + settings)
            if not mixed and operator.without_gradient(*settings) is None:
                return _recorded(operator)(*arrays + settings)
        except NoMemory:
            pass  # the dispatcher can unwrap it. Looking for such tensors first would slow every call.
        except MixedTypes:
            if not torch._C._is_any_autocast_enabled():
                raise
    from . import _torch_operators  # it imports PyTorch, which a program may not have

    return _torch_operators.call(operator, arrays, settings)
