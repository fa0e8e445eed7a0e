"""Each operation's documented value, by PyTorch in f64 on the host, with the most that rounding can add to it.

docs/matmul.md and docs/pairwise.md say in which type sums are kept, and that the result is then rounded once
to the output's type. The bounds are the worst cases of that arithmetic, for any order of summing: a sum of k
terms is within k roundings of the sum of their magnitudes, and a few more roundings are allowed for each term
and for the last step. None was fitted to results.
"""

import math
from typing import NamedTuple

import torch

INF, NAN = math.inf, math.nan


def rounding(dtype):
    """The relative error of one step on inputs of this type, as the tuner's verification counts it.

    It is a whole unit in the last place, since tensor cores truncate. The oracle's own error is added.
    """
    return torch.finfo(torch.promote_types(dtype, torch.float32)).eps + torch.finfo(torch.float64).eps


F64 = rounding(torch.float64)


class Expected(NamedTuple):
    """What each result may be before it is rounded to its type. Both ends are NaN if it must be NaN."""

    low: torch.Tensor
    high: torch.Tensor

    def map(self, function):
        """`function` must keep the order of values."""
        return Expected(function(self.low), function(self.high))

    def unless(self, condition, value):
        return self.map(lambda x: x.masked_fill(condition, value))

    def check(self, actual, name="the result"):
        assert actual.shape == self.low.shape, f"{name} is {list(actual.shape)}, not {list(self.low.shape)}"
        low, high = self.map(lambda x: x.to(actual.dtype))
        wrong = ~torch.where(low.isnan(), actual.isnan(), (low <= actual) & (actual <= high))
        if wrong.any():
            at = tuple(wrong.nonzero()[0].tolist())
            raise AssertionError(
                f"{name} is wrong in {wrong.sum()} of {wrong.numel()} elements. At {list(at)} it is "
                f"{actual[at].item()}, but must be from {low[at].item()} to {high[at].item()}"
            )


def within(value, bound):
    """An infinity or a NaN must be matched exactly."""
    bound = torch.where(value.isfinite(), bound, 0)
    return Expected(value - bound, value + bound)


def relative(value, error):
    return within(value, error * value.abs())


def product(a, b):
    """`a @ b` term by term, since a BLAS may skip a zero that meets an infinity."""
    rows, columns = a if a.dim() > 1 else a[None], b if b.dim() > 1 else b[:, None]
    result = (rows[..., :, :, None] * columns[..., None, :, :]).sum(-2)
    result = result if a.dim() > 1 else result.squeeze(-2)
    return result if b.dim() > 1 else result.squeeze(-1)


def matmul(a, b, alpha, beta, out):
    u, x, y = rounding(a.dtype), a.double(), b.double()
    if alpha == 0:
        x, y = torch.zeros_like(x), torch.zeros_like(y)
    kept = beta * out.double() if beta else 0.0
    magnitude = abs(alpha) * product(x.abs(), y.abs()) + abs(kept)
    return within(alpha * product(x, y) + kept, (a.shape[-1] + 4) * u * magnitude)


def gradients(function, inputs, incoming, terms):
    """Of a `function` that is a sum of `terms` products of the inputs' elements, with constant factors."""

    def of(inputs, incoming):
        leaves = [x.double().requires_grad_() for x in inputs]
        return torch.autograd.grad(function(*leaves), leaves, incoming.double())

    values = of([x.clone() for x in inputs], incoming)
    magnitudes = of([x.abs() for x in inputs], incoming.abs())
    expected, limits = [], torch.finfo(incoming.dtype)
    for value, magnitude in zip(values, magnitudes):
        count = terms / max(value.numel(), 1)
        # The gradient of a broadcast operand is a sum of results that were each rounded to the inputs' type.
        error = (count + 4) * rounding(incoming.dtype) + limits.eps / 2
        expected.append(within(value, error * magnitude.abs() + count * limits.tiny * limits.eps / 2))
    return expected


# A metric takes rows that broadcast against each other, their length k > 0, and the error u of one rounding.


def norm(x):
    return x.square().sum(-1).sqrt()


def dot(a, b, k, u):
    return within((a * b).sum(-1), (k + 4) * u * (a * b).abs().sum(-1))


def diff_sum(a, b, k, u):
    value = a.sum(-1) - b.sum(-1)
    return within(value, (k + 4) * F64 * (a.abs().sum(-1) + b.abs().sum(-1)) + u * value.abs())


def linf(a, b, k, u):
    return relative((a - b).abs().amax(-1), u)


def minkowski(a, b, k, u, p=2):
    """A general p rescales the running sum at each term, by a power that costs p + 8 roundings."""
    if p == INF:
        return linf(a, b, k, u)
    steps = k + 4 if p in (1, 2, 3, 4) else (k + 4) * (p + 8)
    return relative((a - b).abs().pow(p).sum(-1).pow(1 / p), (steps / p + 8) * u)


def distance_of_rounded(x, y, moved, k, u):
    """Of rows that rounding has moved by at most the distance `moved` in all."""
    value = norm(x - y)
    return within(value, moved + (k + 8) * u * (value + moved)).map(lambda d: d.clamp(min=0))


def cosine(a, b, k, u, moved=0):
    """Half the squared distance of the normalised rows, whose lengths are summed in f64."""
    x, y = a / norm(a)[..., None], b / norm(b)[..., None]
    return distance_of_rounded(x, y, moved + 2 * (4 * u + k * F64), k, u).map(lambda d: d * d / 2)


def correlation(a, b, k, u):
    """The mean is summed in f64, and subtracted in two parts."""
    x, y = a - a.mean(-1, keepdim=True), b - b.mean(-1, keepdim=True)
    moved = ((k + 2) * F64 + u * u) * (norm(a) / norm(x) + norm(b) / norm(y))
    constant = (a == a[..., :1]).all(-1) | (b == b[..., :1]).all(-1)
    return cosine(x, y, k, u, moved).unless(constant, NAN)


def canberra(a, b, k, u):
    terms = torch.where((a == 0) & (b == 0), 0, (a - b).abs() / (a.abs() + b.abs()))
    return relative(terms.sum(-1), (k + 4) * u)


def jaccard(a, b, k, u):
    one, either = (a != 0) != (b != 0), (a != 0) | (b != 0)
    return relative(one.double().sum(-1) / either.sum(-1).clamp(min=1), 2 * u)


def hellinger(a, b, k, u):
    x, y = a.sqrt(), b.sqrt()
    return distance_of_rounded(x, y, u * (norm(x) + norm(y)), k, u).map(lambda d: d / math.sqrt(2))


def relative_entropy(a, b):
    return torch.where((a > 0) & (b > 0), a * (a.log() - b.log()), torch.where((a == 0) & (b >= 0), 0, INF))


def kl(a, b, k, u):
    magnitude = torch.where(a > 0, a * (a.log().abs() + b.log().abs()), 0).sum(-1)
    return within(relative_entropy(a, b).sum(-1), (k + 8) * u * magnitude)


def jensen_shannon(a, b, k, u):
    """A term's error is in proportion to |p - q|. The f64 logarithms here add some that is not."""
    p, q = a / a.sum(-1, keepdim=True), b / b.sum(-1, keepdim=True)
    c = (p + q) / 2
    total = (torch.xlogy(p, p / c.where(p != 0, 1)) + torch.xlogy(q, q / c.where(q != 0, 1))).sum(-1)
    bound = u * ((k + 8) * total.abs() + 16 * (p - q).abs().sum(-1) + 16 * u) + 4 * (k + 8) * F64
    refused = (a < 0).any(-1) | (b < 0).any(-1) | (a == 0).all(-1) | (b == 0).all(-1)
    return within(total, bound).map(lambda x: (x.clamp(min=0) / 2).sqrt()).unless(refused, INF)


def log_sum_exp(a, b, k, u):
    """The running sum is rescaled at each term, and its relative error is the result's absolute one."""
    value, largest = (a + b).logsumexp(-1), (a + b).nan_to_num(0, 0, 0).abs().amax(-1)
    return within(value, u * (4 * k + 8 + 2 * largest + value.abs()))


class Metric(NamedTuple):
    expected: object
    of_nothing: float  # with k = 0
    positive: bool = False  # it is infinite or NaN for most rows with both signs


METRICS = {
    "dot": Metric(dot, 0),
    "diff_sum": Metric(diff_sum, 0),
    "l1": Metric(lambda a, b, k, u: minkowski(a, b, k, u, 1), 0),
    "l2": Metric(minkowski, 0),
    "sq_l2": Metric(lambda a, b, k, u: relative((a - b).square().sum(-1), (k + 4) * u), 0),
    "linf": Metric(linf, 0),
    "minkowski": Metric(minkowski, 0),
    "cosine": Metric(cosine, NAN),
    "correlation": Metric(correlation, NAN),
    "canberra": Metric(canberra, 0),
    "bray_curtis": Metric(
        lambda a, b, k, u: relative((a - b).abs().sum(-1) / (a + b).abs().sum(-1), (2 * k + 4) * u), NAN
    ),
    "hamming": Metric(lambda a, b, k, u: relative((a != b).double().mean(-1), 2 * u), NAN),
    "jaccard": Metric(jaccard, 0),
    "hellinger": Metric(hellinger, 0, positive=True),
    "jensen_shannon": Metric(jensen_shannon, INF, positive=True),
    "kl": Metric(kl, 0, positive=True),
    "min_plus": Metric(lambda a, b, k, u: relative((a + b).amin(-1), u), INF),
    "max_plus": Metric(lambda a, b, k, u: relative((a + b).amax(-1), u), -INF),
    "log_sum_exp": Metric(log_sum_exp, -INF),
}


def pairwise(a, b, metric, p=None):
    x, y, k = a.double()[..., :, None, :], b.double()[..., None, :, :], a.shape[-1]
    has_nan = x.isnan().any(-1) | y.isnan().any(-1)
    if k == 0:
        return relative(torch.full(has_nan.shape, METRICS[metric].of_nothing, dtype=torch.float64), 0)
    exponent = () if p is None else (p,)
    return METRICS[metric].expected(x, y, k, rounding(a.dtype), *exponent).unless(has_nan, NAN)


def check_nearest(pairs, b, values, indices):
    """Rows of `b` may come in either order only if rounding can put them so. `pairs` is what is Expected."""
    n, count = pairs.low.shape[-1], indices.shape[-1]
    assert indices.shape == (*pairs.low.shape[:-1], count), f"the indices are {list(indices.shape)}"
    assert ((0 <= indices) & (indices < n)).all(), "an index is out of range"
    assert (indices.sort().values.diff() > 0).all(), "an index is given twice"
    chosen = pairs.map(lambda x: x.gather(-1, indices))
    chosen.check(values, "the value at its index")
    assert not (values[..., 1:] < values[..., :-1]).any(), "the values do not ascend"

    # Equal rows of b tie exactly, and so do equal infinities and NaNs.
    rows = torch.nn.functional.pad(b.double().nan_to_num(), (0, 1))
    twins = rows.flatten(0, -2).unique(dim=0, return_inverse=True)[1] if rows.numel() else torch.empty(0)
    twins = twins.view(*b.shape[:-2], 1, n)
    tie = torch.where(pairs.low.isfinite(), twins, pairs.low.nan_to_num(-1, -2, -3))
    places = torch.full(pairs.low.shape, count).scatter(
        -1, indices, torch.arange(count).expand(indices.shape)
    )
    for place in range(count):
        index, low = indices[..., place, None], chosen.low[..., place, None]
        belongs_before = (pairs.high < low) | (low.isnan() & ~pairs.low.isnan())
        belongs_before |= (tie == tie.gather(-1, index)) & (torch.arange(n) < index)
        missed = (belongs_before & (places > place)).nonzero()
        assert len(missed) == 0, f"the pair {missed[0].tolist()} belongs before neighbour {place}"
