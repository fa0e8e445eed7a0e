"""Takes the arrays of any framework through DLPack, and offers results that belong to none."""

import math
from typing import Any

from ._rules import Shape
from .lib import _native
from .lib._native import HOST, Operand

CPU, CUDA, CUDA_HOST, CUDA_MANAGED = 1, 2, 3, 13
LEGACY_STREAM = 1

# Their arrays must never change, but their capsules lack DLPack's read-only flag.
_IMMUTABLE_PACKAGES = ("jax", "jaxlib", "pyarrow", "tensorflow")

# By DLPack's type code and bits.
_NAMES = {
    **{(0, bits): f"int{bits}" for bits in (8, 16, 32, 64)},
    **{(1, bits): f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{(2, bits): f"float{bits}" for bits in (16, 32, 64)},
    **{(5, bits): f"complex{bits}" for bits in (32, 64, 128)},
    (4, 16): "bfloat16",
    (6, 8): "bool",
    (10, 8): "float8_e4m3fn",
    (12, 8): "float8_e5m2",
}
_CODES = {name: code for (code, _), name in _NAMES.items()}


class DeviceArray:
    """A packed array on a GPU. Pass it to an operation, or to a framework's `from_dlpack`.

    Every call that takes one waits for its own work, so its values are always ready on any stream.
    """

    def __init__(self, shape: Shape, element: str, element_bytes: int, device: int) -> None:
        self._shape, self._element, self._element_bytes, self._device = shape, element, element_bytes, device
        self._memory = _native.Allocation(math.prod(shape) * element_bytes, device)

    @property
    def shape(self) -> Shape:
        return self._shape

    def _without_last_dimension(self) -> "DeviceArray":
        """For a result whose last extent is 1, before anyone else has it."""
        self._shape = self._shape[:-1]
        return self

    def __repr__(self) -> str:
        return f"<shapetune array of {self._element} {list(self._shape)} on GPU {self._device}>"

    def __dlpack_device__(self) -> tuple[int, int]:
        return CUDA, self._device

    def __dlpack__(self, *, stream: int | None = None, **request: Any) -> Any:
        if self._element not in _CODES:
            raise BufferError(f"DLPack has no type for {self._element}")
        return _native.lend(self._operand("x"), _CODES[self._element]).__dlpack__(**request)

    def _operand(self, name: str) -> Operand:
        memory = self._memory
        operand = Operand(
            name, memory, memory.address, self._element, self._element_bytes, self._shape, (), self._device
        )
        operand.follows_stream = False
        return operand


def _capsule_of(array: Any, stream: int | None) -> Any:
    try:
        return array.__dlpack__(stream=stream, max_version=(1, 0), copy=False)
    except TypeError:  # a producer from before DLPack 1.0
        return array.__dlpack__(stream=stream)


def read(array: Any, name: str, written: bool) -> Operand:
    """The producer makes the default stream wait for the array's values."""
    if isinstance(array, DeviceArray):
        return array._operand(name)
    if not (hasattr(array, "__dlpack__") and hasattr(array, "__dlpack_device__")):
        raise TypeError(
            f"{name} must be an array of PyTorch, CuPy, NumPy or DLPack, but is {type(array).__name__}"
        )
    if written and any(
        kind.__module__.partition(".")[0] in _IMMUTABLE_PACKAGES for kind in type(array).__mro__
    ):
        raise ValueError(f"{name} is immutable, so it cannot be written")
    try:
        place, device = array.__dlpack_device__()
        if place not in (CPU, CUDA, CUDA_HOST, CUDA_MANAGED):
            raise ValueError(
                f"{name} is on DLPack's device type {int(place)}, which is neither a CUDA GPU nor the host"
            )
        on_gpu = place in (CUDA, CUDA_MANAGED)
        tensor = _native.borrow(_capsule_of(array, LEGACY_STREAM if on_gpu else None), written)
    except BufferError as error:
        raise ValueError(
            f"{name} cannot be {'written' if written else 'read'} through DLPack: {error}"
        ) from error
    code, bits, lanes = tensor.type
    if lanes != 1 or (code, bits) not in _NAMES:
        raise TypeError(f"{name} has an unsupported DLPack type: code {code}, {bits} bits, {lanes} lanes")
    operand = Operand(
        name,
        tensor,
        tensor.address,
        _NAMES[code, bits],
        bits // 8,
        tensor.shape,
        tensor.strides,
        device if on_gpu else HOST,
    )
    operand.follows_stream = False
    return operand
