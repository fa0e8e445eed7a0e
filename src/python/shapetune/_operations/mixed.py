"""`MixedBatch` and `matmul_mixed`."""

import sys
from array import array
from collections.abc import Sequence
from typing import Any

from .. import _operands, _rules
from .._frameworks import framework_of
from .._rules import Array
from ..lib import _native
from ..lib._native import HOST, Operand


def _read_rows(rows: Sequence[Any]) -> Operand:
    numbers = array("q")
    for index, row in enumerate(rows):
        try:
            numbers.extend(row)
        except (TypeError, OverflowError) as error:
            raise TypeError(f"row {index} of the table must hold 64-bit integers: {error}") from None
        if len(numbers) != 6 * (index + 1):
            raise ValueError(
                f"row {index} of the table has {len(numbers) - 6 * index} numbers, but must have 6"
            )
    return Operand("table", numbers, numbers.buffer_info()[0], "int64", 8, (len(rows), 6), (), HOST)


class MixedBatch:
    """Matrix products of differing sizes, checked and arranged once for any number of `matmul_mixed` calls.

    `table` is integers on the host, `[count, 6]`: m, n and k, then the offsets into `a`, `b` and `out`, in
    elements. With `trans_a`, each matrix of `a` is stored as k x m; with `trans_b`, each of `b` as n x k.
    """

    def __init__(self, table: Any, *, trans_a: bool = False, trans_b: bool = False) -> None:
        rows = (
            _read_rows(table)
            if isinstance(table, (list, tuple))
            else framework_of(table).read(table, "table", False)
        )
        if rows.device != HOST:
            raise ValueError("table is on a GPU, but must be in host memory")
        if rows.type not in ("int32", "int64"):
            raise TypeError(f"table is {rows.type}, but must be int32 or int64")
        if len(rows.shape) != 2 or rows.shape[1] != 6:
            raise ValueError(f"table is {list(rows.shape)}, but must be [count, 6]")
        self._native = _native.MixedBatch(rows, bool(trans_a), bool(trans_b))


def _launch(out: Any, a: Any, b: Any, batch: MixedBatch, alpha: float, beta: float) -> None:
    home = framework_of(a)
    for name, x in (("a", a), ("b", b), ("out", out)):
        _operands.refuse_derivatives(x, name, "matmul_mixed")
    x, y, z = (
        home.read(a, "a", False),
        _operands.read(b, "b", home),
        _operands.read(out, "out", home, written=True),
    )
    _rules.check_inputs(x.shape, x.type, y.shape, y.type, least_rank=1)
    _rules.check_out(z.shape, z.type, z.shape, x.type)
    _native.matmul_mixed(z, x, y, batch._native, alpha, beta, home.stream(_native.shared_gpu(x, y)))
    framework_of(out).note_write(out)


def matmul_mixed(a: Any, b: Any, batch: MixedBatch, out: Array, alpha: float = 1, beta: float = 0) -> Array:
    """Sets each block of `out` that the batch names to `alpha` times the sum of its products, plus `beta` times itself.

    `a`, `b` and `out` are flat, and hold packed row-major matrices. Returns `out`. It has no gradient, and is a graph
    break under `torch.compile`.
    """
    if not isinstance(batch, MixedBatch):
        raise TypeError(f"batch must be a MixedBatch, not {type(batch).__name__}")
    torch = sys.modules.get("torch")
    launch = torch.compiler.disable(_launch) if torch and torch.compiler.is_dynamo_compiling() else _launch
    launch(out, a, b, batch, _rules.real(alpha, "alpha"), _rules.real(beta, "beta"))
    return out
