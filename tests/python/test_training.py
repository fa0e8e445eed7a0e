"""The gradients of distances and searches, and the fused sums, against plain PyTorch in f64."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
import shapetune as st
from shapetune.lib import _native

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
pytestmark = pytest.mark.usefixtures("torch")

RMS = st.Metric("(a - b) * (a - b)", "sum", "sqrt(x / k)")


def centred(x):
    return x - x.mean(-1, keepdim=True)


def kl(x, y):
    return (x * (x / y).log()).sum(-1)


def jensen_shannon(x, y):
    p, q = x / x.sum(-1, keepdim=True), y / y.sum(-1, keepdim=True)
    return ((kl(p, (p + q) / 2) + kl(q, (p + q) / 2)) / 2).sqrt()


def cosine(x, y):
    return 1 - (x * y).sum(-1) / (x.norm(dim=-1) * y.norm(dim=-1))


FORMULAS = {
    "dot": lambda x, y: (x * y).sum(-1),
    "l1": lambda x, y: (x - y).abs().sum(-1),
    "l2": lambda x, y: (x - y).square().sum(-1).sqrt(),
    "sq_l2": lambda x, y: (x - y).square().sum(-1),
    "linf": lambda x, y: (x - y).abs().amax(-1),
    "cosine": cosine,
    "correlation": lambda x, y: cosine(centred(x), centred(y)),
    "canberra": lambda x, y: ((x - y).abs() / (x.abs() + y.abs())).sum(-1),
    "bray_curtis": lambda x, y: (x - y).abs().sum(-1) / (x + y).abs().sum(-1),
    "hellinger": lambda x, y: ((x.sqrt() - y.sqrt()).square().sum(-1) / 2).sqrt(),
    "jensen_shannon": jensen_shannon,
    "kl": kl,
    "min_plus": lambda x, y: (x + y).amin(-1),
    "log_sum_exp": lambda x, y: (x + y).logsumexp(-1),
    RMS: lambda x, y: (x - y).square().mean(-1).sqrt(),
}


def matrix(a, b, metric="sq_l2"):
    return FORMULAS[metric](a.unsqueeze(-2), b.unsqueeze(-3))


def drawn(device, *shapes):
    return [(0.2 + torch.rand(shape, dtype=torch.float64)).to(device) for shape in shapes]


def assert_close(actual, expected):
    """The stand-in's differences are no closer."""
    torch.testing.assert_close(actual, expected, rtol=1e-6, atol=1e-7)


def derivatives(function, inputs, order=1, needed=None):
    leaves = [x.clone().requires_grad_(needed is None or i in needed) for i, x in enumerate(inputs)]
    results = [[function(*leaves)]]
    for _ in range(order):
        loss = sum(x.sin().sum() for x in results[-1])
        results.append(torch.autograd.grad(loss, [x for x in leaves if x.requires_grad], create_graph=True))
    return results


# Each takes a, b and a metric, and is paired with PyTorch's way.
DISTANCES = {
    "pairwise": (st.pairwise, matrix),
    "nearest": (
        lambda a, b, metric: st.nearest(a, b, metric, 2)[0],
        lambda *x: matrix(*x).topk(2, largest=False)[0],
    ),
}
# Each takes a, b, a value for each row of b, and a scale.
SUMS = {
    "sum": (
        lambda a, b, w, s: st.pairwise_sum(a, b, torch.stack([w, w * w], -1), scale=s),
        lambda a, b, w, s: (-s[..., None, None] * matrix(a, b)).exp() @ torch.stack([w, w * w], -1),
    ),
    "no weights": (
        lambda a, b, w, s: st.pairwise_sum(a, b, metric="l1", f="1 / (1 + x)", scale=s) * w[..., :1],
        lambda a, b, w, s: (1 / (1 + s[..., None, None] * matrix(a, b, "l1"))).sum(-1) * w[..., :1],
    ),
    "logsumexp": (
        lambda a, b, w, s: st.pairwise_logsumexp(a, b, w, metric="l2", scale=s),
        lambda a, b, w, s: (w.unsqueeze(-2) - s[..., None, None] * matrix(a, b, "l2")).logsumexp(-1),
    ),
}
EVERY_CALL = SUMS | {
    name: tuple(lambda a, b, w, s, f=f: f(a * s, b + w[..., None], "l2") for f in pair)
    for name, pair in DISTANCES.items()
}
PLAIN_SHAPES = (3, 4), (5, 4), (5,), ()


@pytest.mark.parametrize("metric", FORMULAS, ids=str)
@pytest.mark.parametrize("call", DISTANCES)
def test_the_gradient_of_each_metric(call, metric, device):
    inputs = drawn(device, (2, 1, 3, 4), (2, 5, 4))
    assert_close(*(derivatives(lambda a, b, f=f: f(a, b, metric), inputs) for f in DISTANCES[call]))


@pytest.mark.parametrize("needed", [(0,), (1,), (0, 1)], ids=str)
@pytest.mark.parametrize("metric", ["l2", "sq_l2", "cosine", "correlation", "dot"])
@pytest.mark.parametrize("call", DISTANCES)
def test_second_derivatives(call, metric, needed, device):
    inputs = drawn(device, (3, 4), (2, 5, 4))
    ours, theirs = (
        derivatives(lambda a, b, f=f: f(a, b, metric), inputs, 2, needed) for f in DISTANCES[call]
    )
    torch.testing.assert_close(ours, theirs, rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize(("metric", "p"), [("euclidean", None), ("minkowski", None), ("minkowski", 2)])
def test_l2_has_its_second_derivative_under_any_name(metric, p, device):
    inputs = drawn(device, (3, 4), (5, 4))
    assert_close(
        derivatives(lambda a, b: st.pairwise(a, b, metric, p), inputs, 2), derivatives(st.pairwise, inputs, 2)
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda a, b: st.pairwise(a, b, "l1"), 'the metric "l1"'),
        (lambda a, b: st.nearest(a, b, RMS)[0], "a custom metric"),
        (st.pairwise_sum, "pairwise_sum"),
        (st.pairwise_logsumexp, "pairwise_logsumexp"),
    ],
)
def test_a_missing_second_derivative_is_named(call, message, device):
    with pytest.raises(ValueError, match=f"^{message} has no second derivative"):
        derivatives(call, drawn(device, (3, 4), (5, 4)), 2)


@pytest.mark.parametrize("p", [1, 2, 3, float("inf")])
def test_a_set_against_itself_has_the_gradient_of_cdist(p, device):
    (x,) = drawn(device, (2, 6, 3))
    x[0, 1, 0] = x[0, 2, 0]
    x.requires_grad_()
    ours, theirs = (
        st.pairwise(x, x, "minkowski", p),
        torch.cdist(x, x, p, compute_mode="donot_use_mm_for_euclid_dist"),
    )
    torch.testing.assert_close(
        *(torch.autograd.grad(y.sum(), x) for y in (ours, theirs)), rtol=1e-5, atol=1e-5
    )


def test_near_points_far_from_the_origin(device):
    a = torch.tensor([[500000.0, 500000.0]], device=device, requires_grad=True)
    st.pairwise(a, a.detach() + torch.tensor([0.375, 0.5], device=device)).backward()
    torch.testing.assert_close(a.grad.cpu(), torch.tensor([[-0.6, -0.8]]))


@pytest.mark.parametrize("needed", [(0,), (1, 2), (3,), None], ids=str)
@pytest.mark.parametrize(
    "shapes", [PLAIN_SHAPES, ((2, 1, 3, 4), (5, 4), (3, 5), ()), ((3, 4), (5, 4), (5,), (2,))], ids=str
)
@pytest.mark.parametrize("call", SUMS)
def test_fused_sums_and_their_gradients(call, shapes, needed, device):
    inputs = drawn(device, *shapes)
    assert_close(*(derivatives(f, inputs, needed=needed) for f in SUMS[call]))


@pytest.mark.parametrize(
    "transform",
    [
        lambda f: torch.func.grad(lambda *x: f(*x).square().sum(), (0, 1, 2, 3)),
        lambda f: torch.func.jacrev(f, (0, 1, 2, 3)),
        lambda f: lambda *x: torch.autograd.functional.jacobian(f, x, vectorize=True),
        lambda f: lambda a, *x: torch.vmap(
            torch.func.grad(lambda *y: f(*y).square().sum(), (1, 3)), (0, None, None, None)
        )(torch.stack([a, 2 * a]), *x),
        lambda f: lambda a, b, w, s: torch.vmap(f, (None, None, 1, 0))(
            a, b, torch.stack([w, -w], 1), torch.stack([s, 2 * s])
        ),
    ],
    ids=["grad", "jacrev", "vectorize", "per sample", "vmap"],
)
@pytest.mark.parametrize("call", EVERY_CALL)
def test_transforms(call, transform, device):
    inputs = drawn(device, *PLAIN_SHAPES)
    assert_close(*(transform(f)(*inputs) for f in EVERY_CALL[call]))


@pytest.mark.parametrize("call", DISTANCES)
def test_a_functional_hessian(call, device):
    a, b = drawn(device, (3, 4), (5, 4))
    assert_close(
        *(torch.func.jacrev(torch.func.grad(lambda y, f=f: f(a, y, "l2").sum()))(b) for f in DISTANCES[call])
    )


@pytest.mark.parametrize("call", EVERY_CALL)
def test_compiled_with_dynamic_shapes(call, device):
    torch.compiler.reset()
    ours, theirs = EVERY_CALL[call]
    compiled = torch.compile(ours, fullgraph=True, dynamic=True, backend="aot_eager")
    for stance, (m, n) in {"default": (3, 5), "fail_on_recompile": (6, 7)}.items():
        leaves = [x.requires_grad_() for x in drawn(device, (m, 4), (n, 4), (n,), ())]
        with torch.compiler.set_stance(stance):
            assert_close(*(torch.autograd.grad(f(*leaves).sum(), leaves) for f in (compiled, theirs)))


def test_compiled_with_a_scale_that_changes(device):
    a, b = drawn(device, (3, 4), (5, 4))
    compiled = torch.compile(
        lambda s: st.pairwise_logsumexp(a, b, scale=s), fullgraph=True, backend="aot_eager"
    )
    for scale in (1.5, 2.5, 3.5):
        assert_close(compiled(scale), (-scale * matrix(a, b)).logsumexp(-1))


def test_the_second_derivative_of_near_points_in_16_bits(device):
    inputs = [torch.tensor(x, device=device).half() for x in ([[0, 0], [1, 1]], [[0.002, 0], [2, 1]])]
    found = derivatives(st.pairwise, inputs, 2)[2][0]
    expected = derivatives(lambda a, b: matrix(a, b, "l2"), [x.double() for x in inputs], 2)[2][0]
    torch.testing.assert_close(found.double(), expected, rtol=0.01, atol=0.01)


def test_a_vector_of_weights_beside_arrays_of_no_framework(device):
    a, b, w = drawn(device, (3, 4), (5, 4), (5,))
    bare = type("Bare", (), {"__dlpack__": a.__dlpack__, "__dlpack_device__": a.__dlpack_device__})()
    assert st.pairwise_sum(bare, b, w).shape == (3,)


def test_the_operators_pass_pytorchs_checks(device):
    from shapetune import _torch_operators  # noqa: F401

    a, b, w, s, g = (x.requires_grad_() for x in drawn(device, (3, 4), (5, 4), (5, 2), (), (3, 5)))
    settings = "sq_l2", None, "exp(-x)", 1.0
    points, indices = (a.detach(), b.detach()), torch.arange(2, device=device).repeat(3, 1)
    for name, arguments in {
        "pairwise": (a, b, "l2", None),
        "nearest": (a, b, "l1", 2),
        "pairwise_backward": (g, None, a, b, *settings, 3),
        "pairwise_sum": (a, b, w, s, *settings),
        "pairwise_logsumexp": (a, b, None, s, *settings),
        "pairwise_sum_into": (a.new_zeros(3), *points, None, None, *settings),
        "pairwise_logsumexp_into": (a.new_zeros(3), *points, None, None, *settings),
        "nearest_backward": (g[:, :2].detach(), indices, *points, *settings, 3),
        "pairwise_sum_backward": (g[:, :2].detach(), *points, w.detach(), s.detach(), *settings, 15),
        "pairwise_logsumexp_backward": (g[:, 0].detach(), a.new_ones(3), *points, None, None, *settings, 3),
    }.items():
        torch.library.opcheck(getattr(torch.ops.shapetune, name).default, arguments)


def test_a_vector_of_weights_and_a_given_output(device):
    a, b, w, out = drawn(device, (3, 4), (5, 4), (5,), (3,))
    expected = (-0.5 * matrix(a, b)).exp() @ w
    assert_close(st.pairwise_sum(a, b, w, scale=0.5), expected)
    assert st.pairwise_sum(a, b, w, scale=0.5, out=out) is out
    assert_close(out, expected)
    wide = torch.empty(3, device=device)
    st.pairwise_logsumexp(a.half(), b.half(), out=wide)
    torch.testing.assert_close(wide, (-matrix(a.half().float(), b.half().float())).logsumexp(-1))


def test_a_large_log_sum_exp_in_16_bits_has_a_close_gradient(device):
    a, b, bias = (x.bfloat16() for x in drawn(device, (1, 4), (5, 4), (5,)))
    bias = (bias + 200).requires_grad_()
    st.pairwise_logsumexp(a, b, bias).backward()
    expected = (bias.double() - matrix(a.double(), b.double())).softmax(-1)[0]
    torch.testing.assert_close(bias.grad.double(), expected, rtol=2**-7, atol=0)


def test_autocast_widens_the_operands_of_a_sum(device):
    a, b, w = (x.float() for x in drawn(device, (3, 4), (5, 4), (5, 1)))
    with torch.autocast(device, torch.bfloat16):
        assert st.pairwise_sum(a.half(), b.half(), w).dtype == torch.float32
        assert st.pairwise_sum(a.half(), b.half(), w.half()).dtype == torch.float16


def test_only_the_points_lack_a_gradient_in_hamming(device):
    a, b, w = drawn(device, (3, 4), (5, 4), (5,))
    st.pairwise_sum(a, b, w.requires_grad_(), metric="hamming").sum().backward()
    assert_close(w.grad, torch.full_like(w, 3 / torch.e))
    with pytest.raises(ValueError, match='^b needs a gradient, which the metric "hamming"'):
        st.pairwise_sum(a, b.requires_grad_(), metric="hamming")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: st.pairwise_sum(x, x, x[:2]), ValueError, r"weights is \[2, 3\], but must have 3 rows"),
        (
            lambda x: st.pairwise_logsumexp(x, x, x[0, :2]),
            ValueError,
            r"bias is \[2\], but must have 3 values",
        ),
        (lambda x: st.pairwise_sum(x, x, x.double()), TypeError, "a is float32 and weights is float64"),
        (
            lambda x: st.pairwise_sum(x.expand(2, 3, 3), x, scale=x[0]),
            ValueError,
            "the leading dimensions of scale",
        ),
        (lambda x: st.pairwise_sum(x, x, scale="2"), TypeError, "scale must be a real number"),
        (lambda x: st.pairwise_sum(x, x, f=abs), TypeError, "f must be a string"),
        (lambda x: st.pairwise_sum(x, None), TypeError, "b "),
        (
            lambda x: st.pairwise_sum(x, x, out=x.clone()),
            ValueError,
            r"out is \[3, 3\], but the result is \[3\]",
        ),
        (
            lambda x: st.pairwise_logsumexp(x, x.requires_grad_(), out=torch.ones(3)),
            ValueError,
            "a needs a gradient",
        ),
    ],
)
def test_a_wrong_sum_is_refused(call, error, message, on_host):
    with pytest.raises(error, match=f"^{message}"):
        call(torch.ones(3, 3))


@pytest.mark.parametrize("name", ["pairwise_sum", "pairwise_logsumexp_backward"])
def test_the_extension_takes_named_operands(name):
    operand = _native.Operand("bias", object(), 16, "float32", 4, (1,), (), _native.HOST)
    with pytest.raises(ValueError, match="^bias is in host memory"):
        getattr(_native, name)({"bias": operand}, _native.Metric.named("l1"), "x", 1.0)


@pytest.mark.parametrize("metric", ["l2", "cosine"])
def test_gradients_of_very_long_rows(metric, gpu):
    """`one_pass` has two bands of three patches here, and the last patch is empty."""
    points = [torch.randn(600, 10001, device="cuda", requires_grad=True) for _ in range(2)]
    upstream = torch.randn(600, 600, device="cuda")
    found = torch.autograd.grad(st.pairwise(*points, metric), points, upstream)
    a, b = (x.detach().double().requires_grad_() for x in points)
    unit = torch.nn.functional.normalize
    distances = torch.cdist(a, b) if metric == "l2" else 1 - unit(a) @ unit(b).T
    for ours, expected in zip(found, torch.autograd.grad(distances, (a, b), upstream.double()), strict=True):
        assert (ours - expected).abs().max() < 5e-5 * expected.abs().mean()


def test_cupy_arrays(cupy):
    a, b, w, s = drawn("cuda", *PLAIN_SHAPES)
    result = st.pairwise_sum(*map(cupy.asarray, (a, b, w)), scale=cupy.asarray(s))
    assert_close(torch.as_tensor(result), (-s * matrix(a, b)).exp() @ w)


EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["chamfer_fit.py", "gaussian_process.py"])
def test_an_example_checks_its_own_result(name, gpu):
    subprocess.run([sys.executable, EXAMPLES / name], check=True)


@pytest.mark.parametrize(("name", "points"), [("chamfer_fit.py", 24), ("gaussian_process.py", 500)])
def test_an_example_on_a_few_points(name, points, on_host):
    runpy.run_path(str(EXAMPLES / name))["main"](points, "cpu")
