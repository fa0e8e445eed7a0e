"""Which shapes, types and settings each operation takes, and the shape of its result.

Extents may be the symbolic integers of `torch.compile`, so they are only compared.
"""

from numbers import Integral, Real
from typing import Any

Shape = tuple[int, ...]

FLOATS = ("float16", "bfloat16", "float32", "float64")
DIFFERENTIABLE_METRICS = ("dot", "diff_sum")
MAX_NEIGHBOURS = 32


def _both(a: Shape, b: Shape) -> str:
    return f"a is {list(a)} and b is {list(b)}"


def _batch_shape(a: Shape, b: Shape) -> Shape:
    rank = max(len(a), len(b))
    padded = [(1,) * (rank - len(shape)) + tuple(shape) for shape in (a, b)]
    batch = []
    for x, y in zip(padded[0][:-2], padded[1][:-2]):
        if x != y and x != 1 and y != 1:
            raise ValueError(f"{_both(a, b)}: the leading dimensions do not broadcast")
        batch.append(y if x == 1 else x)
    return tuple(batch)


def _check_inputs(a: Shape, a_type: str, b: Shape, b_type: str, least_rank: int) -> None:
    for name, shape, element in (("a", a, a_type), ("b", b, b_type)):
        if element not in FLOATS:
            raise TypeError(f"{name} is {element}, but must be float16, bfloat16, float32 or float64")
        if len(shape) < least_rank:
            raise ValueError(f"{name} has {len(shape)} dimensions, but needs at least {least_rank}")
    if a_type != b_type:
        raise TypeError(f"a is {a_type} and b is {b_type}: they must have one type")


def matmul_shape(a: Shape, a_type: str, b: Shape, b_type: str) -> Shape:
    """A vector is a row on the left and a column on the right, and that dimension is not in the result."""
    _check_inputs(a, a_type, b, b_type, least_rank=1)
    if a[-1] != b[-2 if len(b) > 1 else 0]:
        raise ValueError(f"{_both(a, b)}: a must have as many columns as b has rows")
    return (*_batch_shape(a, b), *a[-2:-1], *(b[-1:] if len(b) > 1 else ()))


def pairwise_shape(a: Shape, a_type: str, b: Shape, b_type: str) -> Shape:
    _check_inputs(a, a_type, b, b_type, least_rank=2)
    if a[-1] != b[-1]:
        raise ValueError(f"{_both(a, b)}: their rows must be equally long")
    return (*_batch_shape(a, b), a[-2], b[-2])


def nearest_shape(a: Shape, a_type: str, b: Shape, b_type: str, count: int) -> Shape:
    pairs = pairwise_shape(a, a_type, b, b_type)
    if not 1 <= count <= MAX_NEIGHBOURS:
        raise ValueError(f"count is {count}, but must be 1 to {MAX_NEIGHBOURS}")
    if count > b[-2]:
        raise ValueError(f"count is {count}, but b has only {b[-2]} rows")
    return (*pairs[:-1], count)


def check_out(out: Shape, out_type: str, shape: Shape, input_type: str) -> None:
    may_widen = input_type in ("float16", "bfloat16")
    if out_type != input_type and not (may_widen and out_type == "float32"):
        raise TypeError(f"out is {out_type}, but must be {input_type}{' or float32' if may_widen else ''}")
    if out != shape:
        raise ValueError(f"out is {list(out)}, but the result is {list(shape)}")


def check_copy(dst: Shape, dst_type: str, src: Shape, src_type: str) -> None:
    if dst_type != src_type:
        raise TypeError(f"dst is {dst_type} and src is {src_type}, but a copy does not convert")
    if len(src) > len(dst) or any(x != y and x != 1 for x, y in zip(reversed(src), reversed(dst))):
        raise ValueError(f"src is {list(src)}, which does not broadcast to dst's {list(dst)}")


def real(value: Any, name: str) -> float:
    """An array is refused, since reading it would wait for the GPU and drop its gradient."""
    if not isinstance(value, (int, float, Real)):
        raise TypeError(f"{name} must be a real number, not {type(value).__name__}")
    return float(value)


def whole(value: Any, name: str) -> int:
    if not isinstance(value, (int, Integral)):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    return int(value)


def exponent_of(metric: Any, p: Any) -> float | None:
    if not isinstance(metric, str):
        raise TypeError(f"metric must be a name, not {type(metric).__name__}")
    if p is not None and metric != "minkowski":
        raise ValueError(f'p is given, but metric is "{metric}", and only "minkowski" takes it')
    return None if p is None else real(p, "p")
