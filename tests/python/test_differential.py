"""Seeded random calls of every operation, against PyTorch in f64. See conftest.py for the options.

To add an operation, write a function that draws a Case, calls it and checks it, and put that in OPERATIONS.
"""

import math
from functools import partial

import numpy as np
import pytest
import shapetune as st
import stand_in
from shapetune._operations import products

torch = pytest.importorskip("torch", reason="PyTorch is not installed")

import oracle  # noqa: E402
from random_cases import FLOATS, Case, bytes_of  # noqa: E402

KINDS = ["reals", "reals", "integers", "half zeros"]
ELEMENTS = [*FLOATS, torch.uint8, torch.int16, torch.int32, torch.int64, torch.complex64, torch.complex128]
MEMORIES = ["device", "device", "pinned", "pageable"]


def matmul_shapes(case):
    a_batch, b_batch, m, n, k = case.problem()
    return (k,) if case.chance(0.1) else (*a_batch, m, k), (k,) if case.chance(0.1) else (*b_batch, k, n)


def pairwise_shapes(case):
    a_batch, b_batch, m, n, k = case.problem()
    return (*a_batch, m, k), (*b_batch, n, k)


def draw_out(case, shape, dtype, kind):
    dtype = case.random.choice([dtype, torch.promote_types(dtype, torch.float32)])
    return case.array("out", shape, dtype, kind, written=True)


def check_result(case, expected, result, out, dtype):
    assert out is None or result is out.given
    expected.check(case.downloaded(result, dtype) if out is None else out.now())


def matmul(case):
    left, right = matmul_shapes(case)
    dtype, kind = case.random.choice(FLOATS), case.random.choice(KINDS)
    alpha, beta, out = case.choose("alpha", [1, 1, 1, 1, -2, 0.5, 0.3, 0]), 0, None
    a = case.array("a", left, dtype, kind if alpha else "NaN")
    if a.values.numel() < 4096 and case.choose("b is a.mT", [True, *[False] * 7]):
        b = a.transposed()
    else:
        b = case.array("b", right, dtype, kind)
    if case.chance(0.6):
        beta = case.choose("beta", [0, 0, 1, -0.7])
        shape = (a.values.float() @ b.values.float()).shape
        out = draw_out(case, shape, dtype, kind if beta else "NaN")
    expected = oracle.matmul(a.values, b.values, alpha, beta, out and out.values)
    check_result(case, expected, st.matmul(a.given, b.given, out and out.given, alpha, beta), out, dtype)


def draw_points(case, metric, least_rows=0):
    left, right = pairwise_shapes(case)
    draw = partial(
        case.array,
        dtype=case.random.choice(FLOATS),
        kind=case.random.choice([*KINDS, "near 100"]),
        positive=oracle.METRICS[metric].positive and case.chance(0.85),
    )
    a = draw("a", left)
    if left[-2] >= least_rows and a.values.numel() < 4096 and case.choose("b is a", [True, *[False] * 7]):
        return a, a
    return a, draw("b", (*right[:-2], max(right[-2], least_rows), right[-1]))


def pairwise(metric, case):
    p = case.choose("p", [None, 0.5, 1, 1.5, 2.5, 3, 4, 7, math.inf]) if metric == "minkowski" else None
    a, b = draw_points(case, metric)
    expected, dtype = oracle.pairwise(a.values, b.values, metric, p), a.values.dtype
    out = draw_out(case, expected.low.shape, dtype, "NaN") if case.chance(0.5) else None
    check_result(case, expected, st.pairwise(a.given, b.given, metric, p, out and out.given), out, dtype)


def nearest(metric, case):
    a, b = draw_points(case, metric, least_rows=1)
    count = min(b.values.shape[-2], case.choose("count, if b has so many rows", [1, 2, 5, 16, 32]))
    values, indices = st.nearest(a.given, b.given, metric, count)
    values, indices = case.downloaded(values, a.values.dtype), case.downloaded(indices, torch.int64)
    assert indices.shape[-1] == count
    oracle.check_nearest(oracle.pairwise(a.values, b.values, metric), b.values, values, indices)


def check_gradients(case, shapes, ours, theirs):
    dtype, kind = case.random.choice(FLOATS), case.random.choice(KINDS)
    draw = partial(case.array, dtype=dtype, kind=kind, may_reverse=False)
    a, b = draw("a", shapes[0]), draw("b", shapes[1])
    leaves = a.given.requires_grad_(), b.given.requires_grad_()
    result = ours(*leaves)
    incoming = draw("the incoming gradient", result.shape)
    expected = oracle.gradients(theirs, (a.values, b.values), incoming.values, result.numel() * shapes[0][-1])
    for name, actual, wanted in zip("ab", torch.autograd.grad(result, leaves, incoming.given), expected):
        wanted.check(actual.cpu(), f"the gradient of {name}")


def matmul_gradients(case):
    alpha = case.choose("alpha", [1, -1, 0.3])
    ours = partial(st.matmul, alpha=alpha)
    check_gradients(case, matmul_shapes(case), ours, lambda a, b: alpha * oracle.product(a, b))


def pairwise_gradients(metric, term, case):
    ours = partial(st.pairwise, metric=metric)
    check_gradients(
        case, pairwise_shapes(case), ours, lambda a, b: term(a[..., :, None, :], b[..., None, :, :]).sum(-1)
    )


def copied_shape(case):
    rank = case.random.choice([0, 1, 2, 2, 2, 3, 3, 4, 6])
    return case.shape(*[[0, 70_000, 400, 50, 17, 0, 5][rank]] * rank)


def check_bytes(actual, expected):
    assert actual.shape == expected.shape
    wrong = (bytes_of(actual) != bytes_of(expected)).any(-1).nonzero()
    assert len(wrong) == 0, f"{len(wrong)} elements are wrong, first that at {wrong[0].tolist()}"


def copy(case):
    shape, dtype = copied_shape(case), case.random.choice(ELEMENTS)
    dst = case.random_bytes("dst", shape, dtype, case.random.choice(MEMORIES), written=True)
    src = case.random_bytes("src", case.broadcast_to(shape), dtype, case.random.choice(MEMORIES))
    assert st.copy(dst.given, src.given) is dst.given
    case.wait()
    check_bytes(dst.now(), src.values.expand(shape))


def to_device(case):
    dtype = case.random.choice(ELEMENTS)
    x = case.random_bytes("x", copied_shape(case), dtype, case.random.choice(MEMORIES))
    check_bytes(case.downloaded(st.to_device(x.given), dtype), x.values)


# Each with its number of cases at a scale of 1.
OPERATIONS = {
    "matmul": (matmul, 60),
    **{f"pairwise {metric}": (partial(pairwise, metric), 6) for metric in oracle.METRICS},
    **{f"nearest {metric}": (partial(nearest, metric), 2) for metric in oracle.METRICS},
    "copy": (copy, 40),
    "to_device": (to_device, 15),
    "gradients matmul": (matmul_gradients, 15),
    "gradients dot": (partial(pairwise_gradients, "dot", torch.mul), 8),
    "gradients diff_sum": (partial(pairwise_gradients, "diff_sum", torch.sub), 8),
}


def run(operation, device, seed=0, scale=1, only=None):
    draw_and_check, count = OPERATIONS[operation]
    for number in range(math.ceil(scale * count)) if only is None else [only]:
        case = Case(f"{seed} {operation} {number}", device)
        try:
            draw_and_check(case)
            case.check_stray_writes()
        except Exception as error:
            error.add_note(
                "\n    ".join([f"in {operation}, with --seed {seed} --case {number}", *case.notes])
            )
            raise


@pytest.mark.parametrize("operation", OPERATIONS)
def test_random_calls(operation, device, pytestconfig):
    run(operation, device, *map(pytestconfig.getoption, ("seed", "scale", "case")))


@pytest.mark.parametrize("metric", oracle.METRICS)
def test_the_oracle_agrees_with_scipy(metric):
    scipy = pytest.importorskip("scipy", reason="SciPy is not installed")
    twins = {
        "dot": np.dot,
        "diff_sum": lambda x, y: x.sum() - y.sum(),
        "l1": "cityblock",
        "l2": "euclidean",
        "sq_l2": "sqeuclidean",
        "linf": "chebyshev",
        "bray_curtis": "braycurtis",
        "jaccard": lambda x, y: scipy.spatial.distance.jaccard(x != 0, y != 0),
        "hellinger": lambda x, y: scipy.spatial.distance.euclidean(x**0.5, y**0.5) / 2**0.5,
        "jensen_shannon": "jensenshannon",
        "kl": lambda x, y: scipy.special.rel_entr(x, y).sum(),
        "min_plus": lambda x, y: min(x + y),
        "max_plus": lambda x, y: max(x + y),
        "log_sum_exp": lambda x, y: scipy.special.logsumexp(x + y),
    }
    a, b = Case(0, "cpu").numbers(2 * 9 * 7, "half zeros").view(2, 9, 7)
    if oracle.METRICS[metric].positive:
        a, b = a.abs(), b.abs() + (torch.arange(9) % 2)[:, None]
    theirs = scipy.spatial.distance.cdist(a, b, twins.get(metric, metric))
    oracle.pairwise(a, b, metric).check(torch.from_numpy(theirs))


# The rest checks that the default cases notice faults, which are planted in the stand-in.


def as_tf32(numbers):
    return (numbers.view(np.uint32) & 0xFFFFE000).view(np.float32) if numbers.itemsize == 4 else numbers


def writes_past_the_end(real, dst, src, device, stream):
    real(dst, src, device, stream)
    values = stand_in.values_of(dst)
    if values.size:
        stand_in.values_of(dst, dst.address + dst.element_bytes)[...] = values.copy()
        real(dst, src, device, stream)


def reads_out(real, out, a, b, alpha, beta):
    real(out, a, b, alpha, beta or 1e-300)


def reads_inputs(real, out, a, b, alpha, beta):
    real(out, a, b, alpha or 1e-300, beta)


def drops_a_term(real, out, a, b, alpha, beta):
    k = a.shape[-1] - (a.shape[-1] % 32 == 1)
    real(out, a[..., :k], b[..., :k, :] if b.ndim > 1 else b[:k], alpha, beta)


def sums_in_f16(real, view):
    return view.copy() if view.dtype == np.float16 else real(view)


def truncates(real, view, numbers):
    real(view, as_tf32(np.asarray(numbers)) if view.dtype == np.float16 else numbers)


def ignores_reversal(real, operand, address=None):
    view = real(operand, address)
    return np.flip(view, [dim for dim, stride in enumerate(view.strides) if stride < 0])


def by_expansion(real, x, y, p):
    return np.sqrt(abs((x * x).sum(-1) + (y * y).sum(-1) - 2 * (x * y).sum(-1)))


def ties_to_the_higher_index(real, pairs):
    return pairs.shape[-1] - 1 - real(pairs[..., ::-1])


FAULTS = {
    "TF32": ("matmul", stand_in, "load", lambda real, view: as_tf32(real(view))),
    "f64 in f32": ("matmul", stand_in, "load", lambda real, view: real(view).astype(np.float32)),
    "f16 arithmetic": ("pairwise", stand_in, "load", sums_in_f16),
    "a truncated result": ("matmul", stand_in, "store", truncates),
    "out read with beta = 0": ("matmul", stand_in, "multiply", reads_out),
    "inputs read with alpha = 0": ("matmul", stand_in, "multiply", reads_inputs),
    "the last term of a tile": ("matmul", stand_in, "multiply", drops_a_term),
    "NaN read as 0": ("pairwise", stand_in, "load", lambda real, x: np.where(np.isnan(real(x)), 0, real(x))),
    "squares that cancel": ("pairwise l2", stand_in, "minkowski", by_expansion),
    "ties": ("nearest", stand_in, "ranked", ties_to_the_higher_index),
    "NaN first": ("nearest", stand_in, "ranked", lambda real, x: real(np.where(np.isnan(x), -np.inf, x))),
    "the nearest is missed": ("nearest", stand_in, "ranked", lambda real, x: np.roll(real(x), -1, -1)),
    "negative strides": ("copy", stand_in, "values_of", ignores_reversal),
    "a stray write": ("copy", stand_in._native, "copy", writes_past_the_end),
    "a gradient without alpha": (
        "gradients matmul",
        products,
        "gradient_product",
        lambda real, x, y, alpha, *rest: real(x, y, 1, *rest),
    ),
}


def assert_noticed(operations):
    with pytest.raises(AssertionError) as failure:
        for operation in OPERATIONS:
            if operation.startswith(operations):
                run(operation, "cpu")
    assert "--seed 0 --case" in failure.value.__notes__[0]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_noticed(fault, on_host, monkeypatch):
    operations, module, name, faulty = FAULTS[fault]
    monkeypatch.setattr(module, name, partial(faulty, getattr(module, name)))
    assert_noticed(operations)


@pytest.mark.parametrize("metric", oracle.METRICS)
def test_a_metric_that_is_slightly_off_is_noticed(metric, on_host, monkeypatch):
    formula = stand_in.FORMULAS[metric]
    monkeypatch.setitem(stand_in.FORMULAS, metric, lambda *arguments: 1.0001 * formula(*arguments))
    assert_noticed(f"pairwise {metric}")
