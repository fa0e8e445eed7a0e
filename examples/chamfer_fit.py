"""Moves a cloud of points onto a torus by gradient descent on the chamfer loss."""

import math

import shapetune
import torch


def chamfer(x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
    """The mean squared distance from each point to the nearest of the other set, both ways."""
    return shapetune.nearest(x, y, "sq_l2")[0].mean() + shapetune.nearest(y, x, "sq_l2")[0].mean()


def main(points: int = 20_000, device: str = "cuda") -> None:
    torch.manual_seed(0)
    around, across = 2 * math.pi * torch.rand(2, points, device=device)
    radius = 1 + 0.3 * across.cos()
    torus = torch.stack([radius * around.cos(), radius * around.sin(), 0.3 * across.sin()], -1)

    cloud = torch.randn(points, 3, device=device, requires_grad=True)
    optimiser = torch.optim.SGD([cloud], lr=0.05 * points)  # the loss is a mean over the points
    first = chamfer(cloud, torus).item()
    for _ in range(200):
        optimiser.zero_grad()
        chamfer(cloud, torus).backward()
        torch.nn.utils.clip_grad_value_(cloud, 2 / points)  # a point that many others choose would overshoot
        optimiser.step()

    # PyTorch checks the result, a thousand rows of the matrix at a time.
    with torch.no_grad():
        last = sum(
            torch.cat([torch.cdist(rows, y.double()).amin(1) for rows in x.double().split(1000)])
            .square()
            .mean()
            .item()
            for x, y in ((cloud, torus), (torus, cloud))
        )
    print(f"the chamfer loss of {points} points fell from {first:.3g} to {last:.3g}")
    if not (last < first / 20 and math.isclose(chamfer(cloud, torus).item(), last, rel_tol=1e-4)):
        raise SystemExit("the fit failed")


if __name__ == "__main__":
    main()
