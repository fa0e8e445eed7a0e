"""PyTorch's transforms and autocast, and the settings that must pass through them."""

import pytest
import shapetune as st
from shapetune._launches import CachedOperator
from shapetune._operations import distances, products

torch = pytest.importorskip("torch", reason="PyTorch is not installed")

RMS = st.Metric("(a - b) * (a - b)", "sum", "sqrt(x / k)")


def integers(*shape, device):
    return torch.randint(-3, 4, shape).double().to(device)


def assert_equal(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


@pytest.fixture
def launches(monkeypatch):
    """The arguments of each product or matrix of distances that is launched."""
    seen = []
    monkeypatch.setattr(CachedOperator, "_store", lambda *_: None)
    for module in (products, distances):
        monkeypatch.setattr(
            module, "_prepare", lambda *x, prepare=module._prepare: seen.append(x) or prepare(*x)
        )
    return seen


@pytest.mark.parametrize("dims", [(0, 0), (0, None), (None, 1), (-1, 1)], ids=str)
@pytest.mark.parametrize(
    ("left", "right"),
    [((3,), (3,)), ((3,), (2, 3, 4)), ((2, 3), (3,)), ((2, 3), (3, 4)), ((6, 2, 3), (3, 4))],
    ids=str,
)
def test_a_mapped_product_is_one_launch(left, right, dims, device, launches):
    a, b = (
        integers(*shape, device=device) if dim is None else integers(5, *shape, device=device).movedim(0, dim)
        for shape, dim in zip((left, right), dims)
    )
    assert_equal(torch.vmap(st.matmul, dims)(a, b), torch.vmap(torch.matmul, dims)(a, b))
    assert len(launches) == 1


def test_mapped_distances_and_searches(device, launches):
    a, b = integers(4, 2, 5, 3, device=device), integers(6, 7, 3, device=device)
    twice = torch.vmap(torch.vmap(lambda x, y: st.pairwise(x, y, "l1"), (0, None)), (1, None))
    assert_equal(twice(a, b), (a.transpose(0, 1)[:, :, None, :, None] - b[:, None]).abs().sum(-1))
    assert len(launches) == 1
    assert_equal(torch.vmap(lambda y: st.nearest(a[0, 0], y, count=2))(b), st.nearest(a[0, 0], b, count=2))


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda x: st.matmul(x, x, out=torch.empty(3, 3)), "out"),
        (lambda x: st.copy(torch.empty(3, 3), x), "dst"),
    ],
)
def test_vmap_refuses_a_call_that_writes(call, name, on_host):
    with pytest.raises(ValueError, match=f"^vmap cannot batch a call that writes to {name}$"):
        torch.vmap(call)(torch.ones(2, 3, 3))


@pytest.mark.parametrize(("call", "rank"), [(st.matmul, 0), (st.pairwise, 1), (st.nearest, 1)])
def test_the_mapped_dimension_is_not_taken_for_rows(call, rank, on_host):
    x = torch.ones((3,) * (rank + 1))
    with pytest.raises(ValueError, match=f"^a has {rank} dimensions"):
        torch.vmap(call)(x, x)


@pytest.mark.parametrize(
    "transform",
    [
        lambda f: torch.func.grad(lambda a, b: f(a, b).square().sum(), (0, 1)),
        lambda f: torch.func.jacrev(f, (0, 1)),
        lambda f: torch.func.jacrev(torch.func.grad(lambda a, b: f(a, b).square().sum()), (0, 1)),
        lambda f: torch.vmap(torch.func.grad(lambda a, b: f(a, b).square().sum(), 1), (0, None)),
        lambda f: torch.func.grad(lambda a, b: torch.vmap(f, (0, None))(a, b).square().sum(), (0, 1)),
    ],
    ids=["grad", "jacrev", "second", "per sample", "of vmap"],
)
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (st.matmul, torch.matmul),
        (lambda a, b: st.pairwise(a, b, "dot"), lambda a, b: a @ b.mT),
        (lambda a, b: st.pairwise(a, b, "diff_sum"), lambda a, b: a.sum(-1)[..., None] - b.sum(-1)),
    ],
    ids=["matmul", "dot", "diff_sum"],
)
def test_functional_gradients(transform, ours, theirs, device):
    a, b = integers(4, 2, 3, device=device), integers(3, 3, device=device)
    assert_equal(transform(ours)(a, b), transform(theirs)(a, b))


def test_a_functional_gradient_is_never_dropped(on_host):
    with pytest.raises(ValueError, match="^a needs a gradient"):
        torch.func.grad(lambda x: st.pairwise(x, x, "hamming").sum())(torch.ones(2, 2))


def test_the_operators_pass_pytorchs_checks(device):
    from shapetune import _torch_operators  # noqa: F401

    a, b = (integers(2, 3, 3, device=device) for _ in range(2))
    leaves = a.clone().requires_grad_(), b.clone().requires_grad_()
    for name, arguments in {
        "matmul": (*leaves, 0.5),
        "matmul_into": (a.clone(), a, b, 0.5, 2.0, True),
        "pairwise": (*leaves, "dot", None),
        "pairwise_into": (a.clone(), a, b, "l1", None),
        "nearest": (a, b, "minkowski", 2, 3.0),
        "copy": (a.clone(), b),
    }.items():
        torch.library.opcheck(getattr(torch.ops.shapetune, name).default, arguments)


@pytest.mark.parametrize("compiled", [False, True])
def test_autocast_converts_only_operands_that_differ(compiled, device):
    x = integers(3, 3, device=device).float().requires_grad_()

    def results(x):
        narrow = x.detach().half()
        with torch.autocast(device, torch.bfloat16):
            return (
                st.matmul(x, narrow),
                st.matmul(x, x),
                st.matmul(x, x.double()),
                st.pairwise(narrow, x, "dot"),
            )

    mixed, *others = (torch.compile(results, fullgraph=True, backend="aot_eager") if compiled else results)(x)
    assert [y.dtype for y in (mixed, *others)] == [
        torch.bfloat16,
        torch.float32,
        torch.float64,
        torch.float32,
    ]
    assert_equal(mixed.float(), x @ x)
    assert_equal(torch.autograd.grad(mixed.sum(), x), torch.autograd.grad((x @ x.detach()).sum(), x))
    with pytest.raises(TypeError, match="must have one type"):
        st.matmul(x, x.half())


def test_tf32_reaches_the_product_and_its_gradients(device, launches):
    x = integers(3, 3, device=device).float().requires_grad_()
    product = st.matmul(x, x, precision="tf32")
    assert_equal(product, x @ x)
    product.sum().backward()
    st.matmul(x, x)
    assert [arguments[-1] for arguments in launches] == [True, True, True, False]
    with pytest.raises(ValueError, match="^precision is 'high'"):
        st.matmul(x, x, precision="high")


def test_tf32_rounds_the_inputs(gpu):
    if torch.cuda.get_device_capability() < (8, 0):
        pytest.skip("this GPU has no TF32")
    a = torch.full((500, 64, 64), 1 + 2**-14, device="cuda")
    assert st.matmul(a, a, precision="tf32").eq(64).all()
    assert st.matmul(a, a).gt(64).all()


def test_a_custom_metric_goes_wherever_a_name_does(device):
    a, b = torch.rand(7, 4, device=device), torch.rand(9, 4, device=device)
    expected = (a[:, None] - b).norm(dim=-1) / 2
    compiled = torch.compile(lambda x, y: st.pairwise(x, y, RMS), fullgraph=True, backend="aot_eager")
    torch.testing.assert_close([st.pairwise(a, b, RMS), compiled(a, b)], [expected, expected])
    torch.testing.assert_close(st.nearest(a, b, RMS, 2), tuple(expected.topk(2, largest=False)))
    assert_equal(st.pairwise(a, b, st.Metric("a + b", "max")), st.pairwise(a, b, "max_plus"))


@pytest.mark.parametrize(
    ("parts", "error", "message"),
    [
        (("a; b",), ValueError, '";" is not allowed'),
        (("a + c",), ValueError, 'identifier "c" is undefined'),
        (("a", "mean"), ValueError, '^reduce is "mean"'),
        (("a", "sum", 2), TypeError, "^finish must be a string"),
    ],
)
def test_a_wrong_metric_is_refused_when_it_is_made(parts, error, message):
    with pytest.raises(error, match=message):
        st.Metric(*parts)


def test_a_search_for_the_largest_descends_with_ties_to_the_lower_index_and_nan_last(device):
    a = torch.tensor([[1.0], [-1.0]], device=device, requires_grad=True)
    b = torch.tensor([[torch.nan], [2.0], [5.0], [2.0]], device=device)
    assert st.nearest(a, b, "dot", 4, largest=True)[1].tolist() == [[2, 1, 3, 0], [1, 3, 2, 0]]
    assert st.nearest(a, b, "dot", 4)[1].tolist() == [[1, 3, 2, 0], [2, 1, 3, 0]]
    values, _ = st.nearest(a, b[1:], "dot", largest=True)
    values.sum().backward()
    assert values.tolist() == a.grad.mul(a).tolist() == [[5], [-2]]


@pytest.mark.parametrize("p", [0, 3])
def test_the_exponent_of_a_matrix_and_of_a_search(p, device):
    a, b = integers(5, 4, device=device), integers(6, 4, device=device)
    expected = torch.cdist(a.cpu(), b.cpu(), p).to(device)
    torch.testing.assert_close(st.pairwise(a, b, "minkowski", p), expected)
    torch.testing.assert_close(st.nearest(a, b, "minkowski", 2, p=p)[0], expected.topk(2, largest=False)[0])
    a[0, 0] = torch.nan
    assert st.pairwise(a, b, "minkowski", p)[0].isnan().all()
