"""`MixedBatch` and `matmul_mixed`."""

import numpy as np
import pytest
import shapetune as st
from shapetune.lib import _native

torch = pytest.importorskip("torch", reason="PyTorch is not installed")

OVERLAPPING = [[1, 1, 1, 0, 0, 0], [2, 3, 4, 5, 6, 7], [3, 2, 1, 0, 0, 9]]


@pytest.mark.parametrize(
    "form",
    [list, np.array, lambda x: np.array(x, np.int32, order="F"), torch.tensor],
    ids=["list", "NumPy", "strided int32", "PyTorch"],
)
def test_a_table_is_read_in_any_form(form):
    st.MixedBatch(form(OVERLAPPING[:2]))
    with pytest.raises(
        ValueError, match="^row 2 of the table has a 3 x 2 block at 9 .* 2 x 3 block of row 1 at 7"
    ):
        st.MixedBatch(form(OVERLAPPING))


@pytest.mark.parametrize(
    ("table", "error", "message"),
    [
        ([[1, 1, 1, 0, 0]], ValueError, "row 0 of the table has 5 numbers"),
        ([[1, 1, 1, 0, 0, 0.5]], TypeError, "row 0 of the table must hold 64-bit integers"),
        (np.ones((2, 6)), TypeError, "table is float64"),
        (np.ones(6, int), ValueError, r"table is \[6\], but must be \[count, 6\]"),
    ],
)
def test_a_wrong_table_is_refused(table, error, message):
    with pytest.raises(error, match=f"^{message}"):
        st.MixedBatch(table)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x, batch: st.matmul_mixed(x, x, [], x.clone()), TypeError, "batch must be a MixedBatch"),
        (lambda x, batch: st.matmul_mixed(x, x, batch, x.double()), TypeError, "out is float64"),
        (
            lambda x, batch: st.matmul_mixed(x, x.requires_grad_(), batch, torch.ones(4)),
            ValueError,
            "a needs a gradient",
        ),
        (lambda x, batch: st.matmul_mixed(x, x, batch, x.clone()), ValueError, "a is in host memory"),
    ],
)
def test_a_wrong_call_is_refused(call, error, message):
    with pytest.raises(error, match=f"^{message}"):
        call(torch.ones(4), st.MixedBatch([]))


def test_each_argument_reaches_the_extension(on_host, monkeypatch):
    seen = []
    monkeypatch.setattr(_native, "matmul_mixed", lambda *arguments: seen.extend(arguments))
    a, b, out, batch = torch.ones(1), torch.ones(2), torch.ones(3), st.MixedBatch([])
    assert torch.compile(lambda: st.matmul_mixed(a, b, batch, out, 2, 3), backend="eager")() is out
    assert [x.address for x in seen[:3]] == [x.data_ptr() for x in (out, a, b)]
    assert seen[3:6] == [batch._native, 2, 3]
    assert out._version == 1


@pytest.mark.parametrize("dtype", [torch.float16, torch.float64])
def test_products_that_share_a_block_are_summed(dtype, gpu):
    a, b, out = (torch.randint(-3, 4, (size,), device="cuda").to(dtype) for size in (20, 30, 9))
    expected = out.clone()
    expected[:6] = (
        2 * (a[:8].view(2, 4) @ b[:12].view(3, 4).T + a[8:10].view(2, 1) @ b[5:8].view(3, 1).T)
    ).flatten() - out[:6]
    batch = st.MixedBatch([[2, 3, 4, 0, 0, 0], [2, 3, 1, 8, 5, 0]], trans_b=True)
    assert torch.equal(st.matmul_mixed(a, b, batch, out, 2, -1), expected)
