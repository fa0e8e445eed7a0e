"""`copy` and `to_device`."""

from typing import Any

from .._frameworks import Framework, described, framework_of
from .._operands import admit_guest
from .._operator import Operator
from .._routing import call
from .._rules import Array, Shape
from ..lib import _native
from ..lib._native import HOST, Operand


def _check(dst: Shape, dst_type: str, src: Shape, src_type: str) -> None:
    if dst_type != src_type:
        raise TypeError(f"dst is {dst_type} and src is {src_type}, but a copy does not convert")
    if len(src) > len(dst) or any(x != y and x != 1 for x, y in zip(reversed(src), reversed(dst))):
        raise ValueError(f"src is {list(src)}, which does not broadcast to dst's {list(dst)}")


def _launch(
    dst: Operand, of_dst: Framework, src: Operand, of_src: Framework, home: Framework, device: int
) -> None:
    for operand, framework in ((dst, of_dst), (src, of_src)):
        if framework is not home or operand.device not in (HOST, device):
            admit_guest(operand, framework)
    _native.copy(dst, src, device, home.stream(device))


class Copy(Operator):
    schema = "copy(Tensor(a!) dst, Tensor src) -> ()"
    takes_host_arrays = True

    def launch(self, dst: Any, src: Any) -> None:
        of_dst, of_src = framework_of(dst), framework_of(src)
        to, source = of_dst.read(dst, "dst", True), of_src.read(src, "src", False)
        _check(to.shape, to.type, source.shape, source.type)
        home, device = (of_dst, to.device) if to.device != HOST else (of_src, source.device)
        _launch(to, of_dst, source, of_src, home, home.current_gpu() if device == HOST else device)
        of_dst.note_write(dst)

    def fake(self, dst: Any, src: Any) -> None:
        _check(*described(dst, src))


class ToDevice(Operator):
    schema = "to_device(Tensor x) -> Tensor"
    takes_host_arrays = True

    def launch(self, x: Any) -> Any:
        home = framework_of(x)
        source = home.read(x, "x", False)
        device = home.current_gpu()
        result, to = home.empty(x, source, source.shape, device)
        _launch(to, home, source, home, home, device)
        return result if source.device == HOST else home.adopt(result, x)

    def fake(self, x: Any) -> Any:
        return x.new_empty(x.shape, device="cuda")

    def batched(self, run: Any, dims: tuple[int | None, ...], x: Any) -> Any:
        return run(x.movedim(dims[0], 0))


_COPY, _TO_DEVICE = Copy(), ToDevice()


def copy(dst: Array, src: Any) -> Array:
    """Copies `src`, which broadcasts, into `dst` and returns `dst`. Either may be on the host or a GPU.

    With a pinned PyTorch tensor it returns before the work is done, as `copy_(non_blocking=True)` does.
    """
    call(_COPY, (dst, src))
    return dst


def to_device(x: Any) -> Any:
    """Returns a packed row-major copy of `x` on the current GPU.

    A PyTorch or CuPy array gives its own kind. A NumPy array gives one for any framework's `from_dlpack`.
    """
    return call(_TO_DEVICE, (x,))
