"""Every sort of tensor that a program or autograd can pass gives PyTorch's values, or is refused at once."""

import pytest
import shapetune as st
import stand_in
from shapetune._frameworks import framework_of
from shapetune.lib import _native

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
TwoTensor = pytest.importorskip("torch.testing._internal.two_tensor").TwoTensor
forward_ad, functional = torch.autograd.forward_ad, torch.autograd.functional

pytestmark = [
    pytest.mark.filterwarnings("ignore:There is a performance drop"),
    pytest.mark.filterwarnings("ignore:.*(prototype stage|beta state|deprecated)"),
]


def integers(*shape, device):
    return torch.randint(-3, 4, shape).float().to(device)


def assert_equal(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


class Subclass(torch.Tensor):
    pass


def with_offset(x):
    """The same values, some way into a larger storage."""
    return torch.stack([x, x])[1]


def efficient_zeros(x, skipped=0):
    return torch._efficientzerotensor((skipped + 1, *x.shape), dtype=x.dtype, device=x.device)[skipped]


def resized(x, keep):
    x.untyped_storage().resize_(keep(x.untyped_storage().nbytes()))
    return x


def plain(x):
    """The values of a result, whatever wraps them."""
    if isinstance(x, TwoTensor):
        return x.b
    if torch._is_functional_tensor(x):
        torch._sync(x)
        return torch._from_functional_tensor(x)
    return x.as_subclass(torch.Tensor)


# Each makes a tensor from a plain one, whose values it has unless they are zeros.
READABLE = {
    "efficient zeros": efficient_zeros,
    "efficient zeros with an offset": lambda x: efficient_zeros(x, 1),
    "functional wrapper": torch._to_functional_tensor,
    "functional wrapper with an offset": lambda x: torch._to_functional_tensor(torch.stack([x, x]))[1],
    "subclass": lambda x: with_offset(x).as_subclass(Subclass),
    "wrapper subclass": lambda x: TwoTensor(with_offset(x), with_offset(x)),
    "copy on write": torch._lazy_clone,
}

UNUSABLE = {
    "freed": (lambda x: resized(x.clone(), lambda size: 0), ValueError, "needs 36 bytes .* holds 0"),
    "freed with an offset": (
        lambda x: resized(with_offset(x), lambda size: 0),
        ValueError,
        "needs 72 bytes .* holds 0",
    ),
    "a byte short": (
        lambda x: resized(with_offset(x).T, lambda size: size - 1),
        ValueError,
        "needs 72 bytes .* holds 71",
    ),
    "meta": (lambda x: with_offset(x.to("meta")), ValueError, "is on the device meta"),
    "sparse": (lambda x: x.cpu().to_sparse().to(x.device), TypeError, "must be a dense"),
    "compressed": (lambda x: x.cpu().to_sparse_csr().to(x.device), TypeError, "must be a dense"),
    "mkldnn": (lambda x: x.cpu().to_mkldnn(), TypeError, "must be a dense"),
    "nested": (lambda x: torch.nested.nested_tensor([*x.cpu()]), TypeError, "must be a dense"),
    "jagged": (
        lambda x: torch.nested.nested_tensor([*x.cpu()], layout=torch.jagged),
        TypeError,
        "must be a dense",
    ),
    "quantised": (lambda x: torch.quantize_per_tensor(x.cpu(), 1, 0, torch.qint8), TypeError, "is qint8"),
}

# By the argument that `x` is: our call, and PyTorch's.
READERS = {
    "a of matmul": (st.matmul, torch.matmul),
    "b of matmul": (lambda x, y: st.matmul(y, x), lambda x, y: y @ x),
    "a of pairwise": (lambda x, y: st.pairwise(x, y, "dot"), lambda x, y: x @ y.T),
    "b of nearest": (lambda x, y: st.nearest(y, x, "dot")[0], lambda x, y: (y @ x.T).amin(1, keepdim=True)),
    "x of to_device": (lambda x, y: st.to_device(x), lambda x, y: x),
}
WRITERS = {
    "out of matmul": lambda x, y: st.matmul(y, y, x),
    "out of pairwise": lambda x, y: st.pairwise(y, y, "dot", out=x),
    "dst of copy": lambda x, y: st.copy(x, y),
}
CALLS = {name: ours for name, (ours, _) in READERS.items()} | WRITERS
CALLS["src of copy"] = lambda x, y: st.copy(y.clone(), x)


@pytest.mark.parametrize("argument", READERS)
@pytest.mark.parametrize("sort", READABLE)
def test_an_input_gives_pytorchs_values(sort, argument, device):
    ours, theirs = READERS[argument]
    x, y = integers(3, 3, device=device), integers(3, 3, device=device)
    assert_equal(ours(x, y), theirs(x, y))  # so that these layouts are remembered
    assert_equal(plain(ours(READABLE[sort](x), y)), theirs(x * ("zeros" not in sort), y))


def test_a_batched_tensor_is_taken_whether_or_not_its_layout_is_remembered(device):
    x, y = integers(2, 3, 3, device=device), integers(3, 3, device=device)
    for _ in range(2):
        result = st.matmul(torch._add_batch_dim(x, 0, 1), y)
        assert_equal(torch._remove_batch_dim(result, 1, 2, 0), x @ y)


def test_efficient_zeros_go_into_a_given_array(device):
    y = integers(3, 3, device=device)
    zeros = efficient_zeros(y, 1)
    assert_equal(st.matmul(zeros, y, y.clone(), beta=2), 2 * y)
    assert_equal(st.copy(y.clone(), zeros), 0 * y)
    assert not st.copy(torch.ones(3, 3).numpy(), zeros).any()


@pytest.mark.parametrize("route", ["direct", "dispatcher"])
@pytest.mark.parametrize("argument", CALLS)
@pytest.mark.parametrize("sort", UNUSABLE)
def test_an_unusable_tensor_is_refused(sort, argument, route, device):
    make, error, message = UNUSABLE[sort]
    x, y = integers(3, 3, device=device), integers(3, 3, device=device)
    for remembered in (x, x.T, x if argument in WRITERS else x[0, 0].expand(3, 3)):  # sparse strides are 0
        CALLS[argument](remembered, y)
    with pytest.raises(error, match=f"^{argument.split()[0]} {message}"):
        CALLS[argument](make(x), y if route == "direct" else y.as_subclass(Subclass))


@pytest.mark.parametrize("route", ["direct", "dispatcher"])
@pytest.mark.parametrize("argument", WRITERS)
@pytest.mark.parametrize(
    ("make", "message"),
    [
        (efficient_zeros, "has no memory of its own"),
        (lambda x: efficient_zeros(x, 1), "has no memory of its own"),
        (lambda x: with_offset(x)._neg_view(), "is a lazily negated"),
    ],
    ids=["zeros", "zeros with an offset", "negated"],
)
def test_a_tensor_that_cannot_be_written_is_refused(make, message, argument, route, device):
    x, y = integers(3, 3, device=device), integers(3, 3, device=device)
    WRITERS[argument](x, y)
    with pytest.raises(ValueError, match=f"^{argument.split()[0]} {message}"):
        WRITERS[argument](make(x), y if route == "direct" else y.as_subclass(Subclass))


def test_a_conjugated_view_is_not_written(device):
    x = torch.ones(3, dtype=torch.complex64).to(device)
    with pytest.raises(ValueError, match="^dst is a lazily negated or conjugated"):
        st.copy(x.conj(), x.clone().as_subclass(Subclass))


WITHOUT_MEMORY = {
    "functional wrapper": READABLE["functional wrapper with an offset"],
    "wrapper subclass": READABLE["wrapper subclass"],
    "batched": lambda x: torch._add_batch_dim(torch.stack([x, x]), 0, 1),
    "fake": lambda x: torch._subclasses.FakeTensorMode().from_tensor(with_offset(x)),
}


@pytest.mark.parametrize("sort", WITHOUT_MEMORY)
def test_a_wrapper_is_refused_beside_another_kind_of_array(sort, on_host):
    x = torch.ones(3, 3)
    with pytest.raises(ValueError, match="^src (has no memory of its own|needs 72 bytes .* holds 0)"):
        st.copy(x.numpy(), WITHOUT_MEMORY[sort](x))
    with pytest.raises(ValueError, match="^dst (has no memory of its own|needs 72 bytes .* holds 0)"):
        st.copy(WITHOUT_MEMORY[sort](x), x.numpy())


@pytest.mark.parametrize("argument", WRITERS)
@pytest.mark.parametrize("sort", ["functional wrapper", "batched"])
def test_pytorch_refuses_to_write_its_wrappers(sort, argument, on_host):
    x = torch.ones(3, 3)
    with pytest.raises(RuntimeError, match="shapetune::"):
        WRITERS[argument](WITHOUT_MEMORY[sort](x), x)


def test_fake_and_meta_tensors_give_their_own_sort():
    with torch._subclasses.FakeTensorMode():
        fake = torch.empty(2, 3, 4)[1]
    assert isinstance(st.matmul(fake, fake.T), torch._subclasses.FakeTensor)
    meta = torch.empty(2, 3, 3, device="meta")
    assert torch.vmap(st.matmul)(meta, meta).is_meta


@pytest.mark.parametrize("argument", WRITERS)
def test_a_refused_call_leaves_what_autograd_saved(argument, on_host):
    x, saved = torch.ones(3, 3, requires_grad=True), torch.ones(3, 3)
    loss = (x * saved).sum()
    with pytest.raises(ValueError):
        WRITERS[argument](saved, torch.ones(2, 2))
    assert_equal(torch.autograd.grad(loss, x)[0], saved)


@pytest.mark.parametrize("argument", CALLS)
def test_a_tangent_is_refused_wherever_it_hides(argument, on_host):
    x, call = torch.ones(3, 3), CALLS[argument]
    refusal = f"^{argument.split()[0]} has a tangent"
    with forward_ad.dual_level(), pytest.raises(ValueError, match=refusal):
        call(forward_ad.make_dual(x.clone(), x), x)
    if argument in READERS:
        with pytest.raises(ValueError, match=refusal):
            torch.func.jvp(torch.vmap(lambda z: call(z, x)), (x[None],), (x[None],))


@pytest.mark.parametrize(
    "call",
    [lambda x: st.pairwise(x, x, "hamming"), lambda x: st.nearest(x, x, "hamming"), st.to_device],
    ids=range(3),
)
def test_a_gradient_that_vmap_hides_is_refused_before_the_backward_pass(call, on_host):
    with pytest.raises(ValueError, match="^. needs a gradient"):
        torch.vmap(call)(torch.ones(2, 3, 3, requires_grad=True))


DIFFERENTIABLE = {
    "matmul": (st.matmul, torch.matmul),
    "dot": (lambda a, b: st.pairwise(a, b, "dot"), lambda a, b: a @ b.mT),
    "sq_l2": (
        lambda a, b: st.pairwise(a, b, "sq_l2"),
        lambda a, b: (a.unsqueeze(-2) - b.unsqueeze(-3)).square().sum(-1),
    ),
    "diff_sum": (
        lambda a, b: st.pairwise(a, b, "diff_sum"),
        lambda a, b: a.sum(-1)[..., :, None] - b.sum(-1)[..., None, :],
    ),
}
MATRICES = [((3, 3), (3, 3)), ((2, 3, 3), (3, 3)), ((3, 3), (2, 3, 3))]
PRODUCTS = [(name, *shapes) for name in DIFFERENTIABLE for shapes in MATRICES]
PRODUCTS += [("matmul", (3,), (3,)), ("matmul", (2, 3, 3), (3,)), ("matmul", (3,), (2, 3, 3))]


def penalty(y, inputs):
    gradients = torch.autograd.grad(y.abs().sum(), inputs, create_graph=True)
    return torch.autograd.grad(sum((x * x).sum() for x in gradients), inputs, materialize_grads=True)


def given(make):
    """The gradients for an incoming gradient that `make` makes from a plain one."""

    def gradients(y, inputs):
        incoming = make(integers(*y.shape, device=y.device))
        return [plain(x) for x in torch.autograd.grad(y, inputs, incoming)]

    return gradients


def of_loss(loss):
    return lambda y, inputs: torch.autograd.grad(loss(y).sum(), inputs)


def batched(y, inputs):
    incoming = integers(2, *y.shape, device=y.device)._neg_view()
    return torch.autograd.grad(y, inputs, incoming, is_grads_batched=True)


def mapped(y, inputs):
    incoming = integers(2, *y.shape, device=y.device)
    return torch.vmap(lambda x: torch.autograd.grad(y, inputs, x))(incoming)


BACKWARD_PASSES = {
    "sgn": of_loss(torch.sgn),
    "sgn of a part": of_loss(lambda y: torch.stack([y.detach(), y]).sgn()),
    "conjugate": of_loss(lambda y: (torch.complex(y.detach(), y).conj() * (2 + 3j)).real),
    "negated with an offset": given(lambda x: with_offset(x)._neg_view()),
    "is_grads_batched": batched,
    "vmap": mapped,
    **{sort: given(make) for sort, make in READABLE.items()},
}


@pytest.mark.parametrize("backward", BACKWARD_PASSES)
@pytest.mark.parametrize(("name", "left", "right"), PRODUCTS, ids=str)
def test_an_incoming_gradient_gives_pytorchs_values(name, left, right, backward, device):
    inputs = [integers(*shape, device=device).requires_grad_() for shape in (left, right)]

    def gradients(function):
        torch.manual_seed(1)
        return BACKWARD_PASSES[backward](function(*inputs), inputs)

    assert_equal(*map(gradients, DIFFERENTIABLE[name]))


@pytest.mark.parametrize("name", DIFFERENTIABLE)
def test_a_sparse_incoming_gradient(name, device):
    inputs = [integers(3, 3, device=device).requires_grad_() for _ in range(2)]
    ours, theirs = (function(*inputs) for function in DIFFERENTIABLE[name])
    rows = torch.tensor([2, 0]).to(device)
    looked_up = torch.nn.functional.embedding(rows, ours, sparse=True)
    assert_equal(
        torch.autograd.grad(looked_up.sum(), inputs), torch.autograd.grad(theirs[rows].sum(), inputs)
    )


@pytest.mark.parametrize("name", ["matmul", "dot"])
def test_an_unusable_incoming_gradient_is_refused(name, device):
    a, b = integers(3, 3, device=device).requires_grad_(), integers(3, 3, device=device)
    y = DIFFERENTIABLE[name][0](a, b)
    with forward_ad.dual_level(), pytest.raises(ValueError, match="has a tangent"):
        y.backward(forward_ad.make_dual(b.clone(), b), retain_graph=True)
    with pytest.raises((ValueError, RuntimeError), match="storage"):
        y.backward(UNUSABLE["freed with an offset"][0](b))


@pytest.mark.parametrize("name", ["matmul", "dot"])
def test_a_gradient_penalty(name, device):
    ours, theirs = DIFFERENTIABLE[name]
    a, b = (torch.tensor([[x]], device=device, requires_grad=True) for x in (2.0, 3.0))
    assert torch.autograd.grad(ours(a, b).sgn().sum(), b)[0].item() == 0
    (of_a,) = torch.autograd.grad(ours(a, b).abs().sum(), a, create_graph=True)
    assert torch.autograd.grad(of_a.square().sum(), b)[0].item() == 6

    inputs = [integers(*shape, device=device).requires_grad_() for shape in ((2, 3, 3), (3, 3))]
    assert_equal(penalty(ours(*inputs), inputs), penalty(theirs(*inputs), inputs))


@pytest.mark.parametrize(("name", "left", "right"), PRODUCTS, ids=str)
def test_vectorised_jacobians_and_hessians(name, left, right, device):
    inputs = integers(*left, device=device), integers(*right, device=device)

    def derivatives(function):
        def cubed(a, b):
            return function(a, b).pow(3).sum()

        leaves = tuple(x.clone().requires_grad_() for x in inputs)
        jacobian = functional.jacobian(
            lambda *x: function(*x) ** 2, leaves, create_graph=True, vectorize=True
        )
        of_jacobian = torch.autograd.grad(sum(x.sum() for x in jacobian), leaves)
        return jacobian, of_jacobian, functional.hessian(cubed, inputs, vectorize=True)

    assert_equal(*map(derivatives, DIFFERENTIABLE[name]))


def test_the_current_gpu_is_pytorchs(monkeypatch):
    """The driver's current GPU stays 1 after `torch.ones(1, device="cuda:1")`, if GPU 0 was never used."""
    current_gpu = type(framework_of(torch.ones(1))).current_gpu
    stand_in.install(monkeypatch)
    monkeypatch.setattr("shapetune._frameworks.Framework.current_gpu", current_gpu)
    monkeypatch.setattr(_native, "current_gpu", lambda: 1)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(torch.Tensor, "new_empty", lambda x, size, device: torch.empty(size))
    devices = []
    monkeypatch.setattr(
        _native, "copy", lambda dst, src, device, stream: devices.append((dst.device, device))
    )

    x = torch.ones(3)
    for in_use in (True, False):
        monkeypatch.setattr(torch.cuda, "is_initialized", lambda: in_use)
        st.to_device(x), st.to_device(x.numpy())
    assert devices == [(0, 0), (0, 0), (1, 1), (1, 1)]
