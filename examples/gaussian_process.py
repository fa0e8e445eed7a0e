"""Fits a Gaussian process to 200,000 points by conjugate gradients. Its kernel matrix would take 160 GB."""

from collections.abc import Callable

import shapetune
import torch

LENGTH = 0.2  # of the kernel exp(-|x - y|^2 / (2 LENGTH^2))
NOISE = 0.5  # the standard deviation of the observations
SCALE = 1 / (2 * LENGTH**2)


def solve(apply: Callable[[torch.Tensor], torch.Tensor], target: torch.Tensor) -> tuple[torch.Tensor, int]:
    """Conjugate gradients, until the residual is a thousandth of the target."""
    solution, residual, direction = torch.zeros_like(target), target.clone(), target.clone()
    size = residual @ residual
    for steps in range(1, 2001):
        moved = apply(direction)
        step = size / (direction @ moved)
        solution += step * direction
        residual -= step * moved
        size, before = residual @ residual, size
        if size < 1e-6 * (target @ target):
            return solution, steps
        direction = residual + size / before * direction
    raise SystemExit("the solver did not converge")


def truth(x: torch.Tensor) -> torch.Tensor:
    return (4 * x[:, 0]).sin() + (3 * x[:, 1]).cos() * x[:, 2]


def main(points: int = 200_000, device: str = "cuda") -> None:
    torch.manual_seed(0)
    x, queries = torch.rand(points, 3, device=device), torch.rand(1000, 3, device=device)
    y = truth(x) + NOISE * torch.randn(points, device=device)

    weights, steps = solve(lambda v: shapetune.pairwise_sum(x, x, v, scale=SCALE) + NOISE**2 * v, y)
    predicted = shapetune.pairwise_sum(queries, x, weights, scale=SCALE)

    # PyTorch checks a hundred of the equations, in f64.
    rows = (-SCALE * torch.cdist(x[:100].double(), x.double()).square()).exp()
    residual = (rows @ weights.double() + NOISE**2 * weights[:100] - y[:100]).norm() / y[:100].norm()
    error = (predicted - truth(queries)).square().mean().sqrt()
    print(
        f"{points} points, {steps} steps: a residual of {residual:.2g}, and an error of {error:.2g} at new points"
    )
    if not (residual < 0.01 and error < NOISE / 2):
        raise SystemExit("the fit failed")


if __name__ == "__main__":
    main()
