"""The gradients of the differentiable calls. They are made of such calls, so they have gradients too."""

from typing import Any

import torch
from torch import Tensor

from . import _launch
from ._operations import matmul


def _product_for(x: Tensor, y: Tensor, alpha: float, shape: torch.Size) -> Tensor:
    """`alpha * x @ y`, summed over the batch dimensions along which an operand of `shape` was broadcast."""
    if len(shape) == 2 and x.dim() > 2:
        # One long product, in place of a copy of the operand for each of the batch.
        x, y = x.mT.flatten(0, -2).mT, y.flatten(0, -2)
    return matmul(x, y, alpha=alpha).sum_to_size(shape)


def save_matmul(ctx: Any, inputs: tuple[Tensor, Tensor, float], output: Tensor) -> None:
    a, b, ctx.alpha = inputs
    ctx.shapes = a.shape, b.shape
    ctx.save_for_backward(a if b.requires_grad else None, b if a.requires_grad else None)


def of_matmul(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    a, b = ctx.saved_tensors
    a_shape, b_shape = ctx.shapes
    if len(b_shape) == 1:
        b_shape, gradient = (*b_shape, 1), gradient.unsqueeze(-1)
    if len(a_shape) == 1:
        a_shape, gradient = (1, *a_shape), gradient.unsqueeze(-2)
    of_a = of_b = None
    if ctx.needs_input_grad[0]:
        of_a = _product_for(gradient, b.view(b_shape).mT, ctx.alpha, a_shape).reshape(ctx.shapes[0])
    if ctx.needs_input_grad[1]:
        of_b = _product_for(a.view(a_shape).mT, gradient, ctx.alpha, b_shape).reshape(ctx.shapes[1])
    return of_a, of_b, None


def save_pairwise(
    ctx: Any, inputs: tuple[Tensor, Tensor, str, float | None], output: Tensor | None = None
) -> None:
    a, b, ctx.metric, _ = inputs
    ctx.shapes = a.shape, b.shape
    if ctx.metric == "dot":
        ctx.save_for_backward(a if b.requires_grad else None, b if a.requires_grad else None)


def of_pairwise(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    saved = ctx.saved_tensors  # activation checkpointing allows one reading

    def of_rows(pairs: Tensor, side: int, sign: float) -> Tensor | None:
        """`pairs` has a row for each row of that operand."""
        shape = ctx.shapes[side]
        if not ctx.needs_input_grad[side]:
            return None
        if ctx.metric == "dot":
            return _product_for(pairs, saved[1 - side], 1.0, shape)
        if ctx.metric == "diff_sum":
            return (sign * pairs.sum_to_size(*shape[:-1], 1)).expand(shape)
        raise ValueError(f'the metric "{ctx.metric}" has no gradient')

    return of_rows(gradient, 0, 1), of_rows(gradient.mT, 1, -1), None, None


def refuse(ctx: Any, *gradients: Tensor) -> None:
    """For a tensor that hid its need of a gradient until now, as one inside `torch.vmap` does."""
    raise ValueError("an input of nearest or to_device needs a gradient, which neither can give")


class Matmul(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, alpha: float) -> Tensor:
        output = _launch.matmul(a, b, None, alpha, 0.0)
        save_matmul(ctx, (a, b, alpha), output)
        return output

    backward = staticmethod(of_matmul)


class Pairwise(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, metric: str, p: float | None) -> Tensor:
        output = _launch.pairwise(a, b, metric, p, None)
        save_pairwise(ctx, (a, b, metric, p), output)
        return output

    backward = staticmethod(of_pairwise)


# Function.apply itself takes a launch's time to look for transforms, which the caller has ruled out.
recorded_matmul = super(torch.autograd.Function, Matmul).apply
recorded_pairwise = super(torch.autograd.Function, Pairwise).apply
