"""The gradients of a distance matrix's backward pass, from matrix products and elementwise steps.

That pass gives `grad_a` and `grad_b` from `g`, `a` and `b`, and their own gradients are `u` and `v`. So each
function here differentiates the sum over pairs of `g` times the rate at which the distance changes as `a` moves
along `u` and `b` along `v`. It returns the gradients of `g`, `a` and `b`.
"""

from collections.abc import Callable
from typing import Any

from .products import matmul

# For weights w and rows x and y: the sums of w * (x - y) over the rows of y, and of w * (y - x) over those of x.
Pull = Callable[[Any, Any, Any], tuple[Any, Any]]

METRICS = ("l2", "sq_l2", "cosine", "correlation", "dot")


def _inner(x: Any, y: Any) -> Any:
    return (x * y).sum(-1, keepdim=True)


def _turned(x: Any) -> Any:
    return x.transpose(-1, -2)


def _of_dot(g: Any, a: Any, b: Any, u: Any, v: Any) -> tuple[Any, Any, Any]:
    return matmul(u, _turned(b)) + matmul(a, _turned(v)), matmul(g, v), matmul(_turned(g), u)


def _rates(a: Any, b: Any, u: Any, v: Any) -> Any:
    """(a - b) . (u - v) for each pair. Centring keeps its four products from cancelling far from the origin."""
    # The first row, if there is one.
    centre = a.detach()[..., :1, :].sum(-2, keepdim=True).nan_to_num(0, 0, 0)
    a, b = a - centre, b - centre
    return _inner(a, u) + _turned(_inner(b, v)) - matmul(u, _turned(b)) - matmul(a, _turned(v))


def _of_l2(g: Any, a: Any, b: Any, u: Any, v: Any, distances: Any, pull: Pull) -> tuple[Any, Any, Any]:
    inverse = (distances != 0) / distances.masked_fill(distances == 0, 1)
    rates = _rates(a, b, u, v) * inverse
    weights = g * inverse
    moved, turned = pull(weights, u, v), pull(weights * inverse * rates, a, b)
    return rates, moved[0] - turned[0], moved[1] - turned[1]


class _Direction:
    """Rows of length 1, and the rate at which they change as the given rows move along `tangent`."""

    def __init__(self, rows: Any, tangent: Any) -> None:
        self.length = rows.norm(dim=-1, keepdim=True)
        self.unit, self.tangent = rows / self.length, tangent
        self.rate = self._across(tangent)

    def _across(self, x: Any) -> Any:
        return (x - self.unit * _inner(self.unit, x)) / self.length

    def gradient(self, of_unit: Any, of_rate: Any) -> Any:
        bent = (
            self.unit * _inner(self.rate, of_rate)
            + self.rate * _inner(self.unit, of_rate)
            + self._across(of_rate) * _inner(self.unit, self.tangent)
        )
        return self._across(of_unit) - bent / self.length


def _of_cosine(g: Any, a: Any, b: Any, u: Any, v: Any) -> tuple[Any, Any, Any]:
    x, y = _Direction(a, u), _Direction(b, v)
    rates, of_x, of_y = _of_dot(g, x.unit, y.unit, x.rate, y.rate)
    return -rates, -x.gradient(of_x, matmul(g, y.unit)), -y.gradient(of_y, matmul(_turned(g), x.unit))


def of_matrix(metric: str, g: Any, a: Any, b: Any, u: Any, v: Any, distances: Any, pull: Pull) -> Any:
    """`metric` is one of METRICS. Only "l2" reads `distances`."""
    if metric == "dot":
        return _of_dot(g, a, b, u, v)
    if metric == "sq_l2":
        return 2 * _rates(a, b, u, v), *pull(2 * g, u, v)
    if metric == "l2":
        return _of_l2(g, a, b, u, v, distances, pull)
    if metric == "correlation":
        a, b, u, v = (x - x.mean(-1, keepdim=True) for x in (a, b, u, v))
    return _of_cosine(g, a, b, u, v)
