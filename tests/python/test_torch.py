"""Values, gradients and tracing with PyTorch: on the GPU, and on the host with a stand-in for the kernels."""

import subprocess
import sys

import numpy as np
import pytest
import shapetune as st

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
checkpoint = pytest.importorskip("torch.utils.checkpoint").checkpoint

SHAPES = [
    ((3,), (3,)),
    ((3,), (3, 4)),
    ((2, 3), (3,)),
    ((2, 3), (3, 4)),
    ((3,), (2, 3, 4)),
    ((5, 2, 3), (3,)),
    ((5, 2, 3), (3, 4)),
    ((2, 3), (5, 3, 4)),
    ((2, 1, 2, 3), (3, 3, 4)),
    ((2, 0), (5, 0, 4)),
    ((0, 2, 3), (1, 3, 4)),
]


def integers(*shape, device, dtype=torch.float64):
    """Sums of their products are exact in any order."""
    return torch.randint(-3, 4, shape).to(dtype).to(device)


def assert_equal(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


def assert_same_with_gradients(ours, theirs, *inputs):
    """The value, the gradients, and the gradients of those."""

    def results(function):
        leaves = [x.clone().requires_grad_() for x in inputs]
        value = function(*leaves)
        first = torch.autograd.grad((value * value).sum(), leaves, create_graph=True)
        return value, first, torch.autograd.grad(sum((x * x).sum() for x in first), leaves)

    assert_equal(results(ours), results(theirs))


@pytest.mark.parametrize(("left", "right"), SHAPES, ids=str)
def test_matmul_is_torch_matmul(left, right, device):
    a, b = integers(*left, device=device), integers(*right, device=device)
    assert_equal(st.matmul(a, b), a @ b)
    assert_same_with_gradients(lambda x, y: st.matmul(x, y, alpha=0.5), lambda x, y: 0.5 * (x @ y), a, b)


@pytest.mark.parametrize("side", [0, 1])
def test_one_gradient_alone(side, device):
    inputs = [integers(5, 2, 3, device=device), integers(3, 3, device=device).T]
    leaf = inputs[side].requires_grad_()
    for ours, theirs in (
        (st.matmul(*inputs), inputs[0] @ inputs[1]),
        (st.pairwise(*inputs, "dot"), inputs[0] @ inputs[1].T),
    ):
        assert_equal(torch.autograd.grad(ours.sum(), leaf), torch.autograd.grad(theirs.sum(), leaf))


@pytest.mark.parametrize(("metric", "term"), [("dot", torch.mul), ("diff_sum", torch.sub)])
@pytest.mark.parametrize(
    ("left", "right"), [((2, 3), (4, 3)), ((5, 2, 3), (4, 3)), ((2, 1, 2, 3), (3, 4, 3))], ids=str
)
def test_pairwise_gradients(metric, term, left, right, device):
    assert_same_with_gradients(
        lambda a, b: st.pairwise(a, b, metric),
        lambda a, b: term(a.unsqueeze(-2), b.unsqueeze(-3)).sum(-1),
        integers(*left, device=device),
        integers(*right, device=device),
    )


@pytest.mark.parametrize(
    "operation",
    [st.matmul, lambda a, b: st.pairwise(a, b, "dot"), st.pairwise, st.pairwise_logsumexp],
    ids=["matmul", "dot", "l2", "logsumexp"],
)
def test_activation_checkpointing(operation, device):
    x = integers(3, 3, device=device).requires_grad_()
    recomputed = checkpoint(operation, x, x, use_reentrant=False)
    assert_equal(torch.autograd.grad(recomputed.sum(), x), torch.autograd.grad(operation(x, x).sum(), x))


@pytest.mark.parametrize(
    "call",
    [lambda a, b: st.pairwise(a, b, "hamming"), lambda a, b: st.nearest(a, b, "jaccard")[0]],
    ids=["pairwise", "nearest"],
)
def test_a_gradient_that_vmap_hides_is_not_dropped(call, on_host):
    x = torch.rand(2, 3, 3, requires_grad=True)
    with pytest.raises(ValueError, match="gradient"):
        torch.vmap(call)(x, x).sum().backward()


def test_out_may_be_strided_scaled_and_wider(device):
    a = integers(5, 2, 3, device=device, dtype=torch.float16)
    whole = integers(5, 2, 4, device=device, dtype=torch.float32)
    out, expected = whole[..., ::2], whole.clone()
    expected[..., ::2] = 2 * (a.float() @ a.float().mT) - out
    assert st.matmul(a, a.mT, out, alpha=2, beta=-1) is out
    assert_equal(whole, expected)


def test_a_remembered_call_takes_new_values_and_only_its_own_layouts(device):
    for _ in range(2):
        a, b = integers(4, 4, device=device), integers(4, 4, device=device)
        for x, y in ((a, b), (a, a), (a.T, b), (a, b.T), (a[:2], b), (a.float(), b.float())):
            assert_equal(st.matmul(x, y), x @ y)
        for out in (torch.empty_like(a), torch.empty_like(a).T):
            version = out._version
            assert_equal(st.matmul(a, b, out), a @ b)
            assert out._version > version
    with pytest.raises(ValueError, match="^b is a lazily negated"):
        st.matmul(a, b._neg_view())
    spread = a[:1, :1].expand(4, 4)
    st.matmul(a, spread)
    with pytest.raises(TypeError, match="^b must be a dense"):
        st.matmul(a, b.to_sparse())


def test_distances_and_neighbours(device):
    a, b = torch.rand(2, 7, 3, device=device), torch.rand(9, 3, device=device)
    torch.testing.assert_close(
        st.pairwise(a, b, "minkowski", p=3), torch.cdist(a.cpu(), b.cpu(), 3).to(device)
    )
    expected = torch.cdist(a.cpu(), b.cpu()).topk(2, largest=False)
    torch.testing.assert_close([x.cpu() for x in st.nearest(a, b, count=2)], list(expected))


def test_overwriting_what_autograd_saved_is_noticed(device):
    x, saved = (integers(2, 2, device=device) for _ in range(2))
    loss = (x.requires_grad_() * saved).sum()
    st.copy(saved, torch.zeros_like(saved))
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_parameters_and_inference_tensors(device):
    weight = torch.nn.Parameter(integers(2, 2, device=device))
    with torch.inference_mode():
        out = st.matmul(weight, weight, torch.empty_like(weight))
        assert_equal(out, weight @ weight)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x, y: st.pairwise(x, y, "hamming"), 'b needs a gradient, which the metric "hamming"'),
        (lambda x, y: st.pairwise(y, x, "dot", out=x.clone()), "a needs a gradient, which a call with out"),
        (lambda x, y: st.matmul(x, x, y), "out needs a gradient, which a call with out"),
        (lambda x, y: st.matmul(y, x.numpy()), "a needs a gradient, which a call that mixes"),
        (lambda x, y: st.nearest(y, x, "jaccard"), 'a needs a gradient, which the metric "jaccard"'),
        (lambda x, y: st.copy(x, y), "src needs a gradient, which copy"),
        (lambda x, y: st.copy(x.numpy(), y), "src needs a gradient, which copy"),
        (lambda x, y: st.to_device(y), "x needs a gradient, which to_device"),
        (lambda x, y: torch.func.jvp(lambda z: st.matmul(x, z), (x,), (x,)), "b has a tangent"),
    ],
)
def test_a_gradient_is_never_dropped(call, message, on_host):
    x, y = torch.ones(2, 2), torch.ones(2, 2, requires_grad=True)
    with pytest.raises(ValueError, match=f"^{message}"):
        call(x, y)
    if "needs a gradient" in message:
        with torch.no_grad():
            call(x, y)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: st.matmul(x, x), ValueError, "a is in host memory"),
        (lambda x: st.matmul(x.requires_grad_(), x), ValueError, "a is in host memory"),
        (lambda x: st.matmul(x.requires_grad_(), None), TypeError, "b must be an array"),
        (lambda x: st.matmul(x, x.to("meta")), ValueError, "b is on the device meta"),
        (lambda x: st.matmul(x, x.to_sparse()), TypeError, "b must be a dense"),
        (lambda x: st.matmul(x, x.cfloat().conj().imag), ValueError, "b is a lazily negated"),
        (
            lambda x: st.copy(x.cfloat(), x.cfloat().conj()),
            ValueError,
            "src is a lazily negated or conjugated",
        ),
        (lambda x: st.matmul(x, x, alpha=x[0, 0]), TypeError, "alpha must be a real or complex number"),
        (lambda x: st.matmul(x, x.long()), TypeError, "b is int64"),
    ],
)
def test_a_wrong_tensor_is_named(call, error, message):
    with pytest.raises(error, match=f"^{message}"):
        call(torch.ones(2, 2))


def test_a_wrong_out_is_named(device):
    x = integers(2, 2, device=device)
    with pytest.raises(ValueError, match=r"^out is \[1, 2, 2\], but the result is \[2, 2\]"):
        st.matmul(x, x, x.new_empty(1, 2, 2))
    with pytest.raises(TypeError, match="^out is float32, but must be float64$"):
        st.pairwise(x, x, out=x.float())


def differentiable(x, w):
    y = st.matmul(x + 1, w, alpha=2)
    return st.pairwise(y, y, "dot") + st.pairwise(x, w.T, "diff_sum").sum()


def in_place(x, out):
    st.matmul(x, x.mT, out, beta=1)
    distances = st.pairwise(x, x, "minkowski", 3, out=torch.empty_like(out))
    return st.copy(torch.empty_like(out).mT, out + 1), distances, *st.nearest(x, x)


def backend_for(device):
    return "inductor" if device == "cuda" else "aot_eager"


def test_compiled_gradients_with_dynamic_shapes(device):
    compiled = torch.compile(differentiable, fullgraph=True, dynamic=True, backend=backend_for(device))
    for batch in (5, 6):
        x, w = integers(batch, 2, 3, device=device), integers(3, 4, device=device)
        inputs = x.requires_grad_(), w.requires_grad_()
        with torch.compiler.set_stance("fail_on_recompile" if batch == 6 else "default"):
            actual = compiled(*inputs)
        expected = differentiable(*inputs)
        assert_equal(actual, expected)
        assert_equal(torch.autograd.grad(actual.sum(), inputs), torch.autograd.grad(expected.sum(), inputs))


def test_compiled_calls_write_their_outputs(device):
    x, out = torch.rand(2, 7, 3, device=device), torch.ones(2, 7, 7, device=device)
    twin = out.clone()
    assert_equal(
        torch.compile(in_place, fullgraph=True, backend=backend_for(device))(x, out), in_place(x, twin)
    )
    assert_equal(out, twin)


def test_compiling_may_be_the_first_use():
    program = """
import shapetune, torch

def print_operators(graph, inputs):
    print(*(node.target for node in graph.graph.nodes if node.op == "call_function"))
    return lambda x: (x,)

torch.compile(lambda x: shapetune.matmul(x, x), fullgraph=True, backend=print_operators)(torch.ones(2, 2))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "shapetune.matmul.default\n"


def test_a_compiled_function_may_copy_numpy_arrays(on_host):
    source = np.arange(3, dtype=np.float32)
    compiled = torch.compile(lambda x: st.copy(x + 1, source) * 2, backend="aot_eager")
    assert compiled(torch.zeros(3)).tolist() == [0, 2, 4]


def test_a_traced_upload_is_packed_and_on_the_gpu():
    with torch._subclasses.FakeTensorMode():
        result = st.to_device(torch.empty(3, 4).T)
    assert (result.device.type, result.shape, result.stride()) == ("cuda", (4, 3), (3, 1))


@pytest.mark.parametrize(
    ("call", "devices", "capturable"),
    [
        (st.copy, ("cuda", "cpu"), False),
        (st.copy, ("cpu", "cuda"), False),
        (st.copy, ("cuda", "cuda"), True),
        (st.to_device, ("cpu",), False),
        (st.to_device, ("cuda",), True),
    ],
)
def test_the_compiler_is_told_which_copies_a_graph_can_hold(call, devices, capturable):
    from torch.fx.experimental.proxy_tensor import make_fx

    with torch._subclasses.FakeTensorMode():
        tensors = [torch.empty(3, device=device) for device in devices]
        nodes = make_fx(lambda *x: call(*x))(*tensors).graph.nodes
    (operator,) = [node.target for node in nodes if str(node.target).startswith("shapetune.")]
    assert (torch.Tag.cudagraph_unsafe not in operator.tags) == capturable


def test_a_traced_call_remembers_that_no_gradient_was_wanted(on_host):
    from torch.fx.experimental.proxy_tensor import make_fx

    weight = torch.eye(2, requires_grad=True)
    traced = make_fx(lambda x: torch.no_grad()(st.pairwise)(x, x, "l1"))(weight)
    assert traced(weight).tolist() == [[0, 2], [2, 0]]


def test_compiled_code_may_write_a_parameter_under_no_grad(on_host):
    @torch.compile(fullgraph=True, backend="aot_eager")
    def update(weight, x):
        with torch.no_grad():
            st.matmul(x, x, weight, beta=1)

    update(weight := torch.eye(2, requires_grad=True), torch.ones(2, 2))
    assert weight.tolist() == [[3, 2], [2, 3]]


def test_other_tracers_record_the_call(device):
    from torch.fx.experimental.proxy_tensor import make_fx

    x, y = integers(2, 2, device=device), integers(2, 2, device=device)
    assert_equal(make_fx(lambda z: st.matmul(z, z))(x)(y), y @ y)
    assert_equal(torch.vmap(lambda row: st.matmul(row, y))(x), x @ y)
