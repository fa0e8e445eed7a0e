"""`Kernel`: a CUDA kernel of the user's own, as its kernel file describes it."""

import os
import struct
import sys
from collections.abc import Callable
from functools import partial
from numbers import Complex
from typing import Any

from . import _operands, _rules
from ._frameworks import framework_of
from .lib import _native


def _complex(layout: str, value: Any, name: str) -> bytes:
    if not isinstance(value, Complex):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return struct.pack(layout, value.real, value.imag)


def _struct(value: Any, name: str) -> bytes:
    try:
        return memoryview(value).tobytes()
    except TypeError:
        raise TypeError(
            f"{name} is a struct, so it must be bytes, a ctypes.Structure or a NumPy record, "
            f"not {type(value).__name__}"
        ) from None


def _flag(value: Any, name: str) -> int:
    return int(value) if type(value).__name__ in ("bool", "bool_") else _rules.whole(value, name)


def _scalar_reader(element: str) -> Callable[[Any, str], int | float | bytes]:
    if element in _rules.FLOATS:
        return _rules.real
    if element.startswith("complex"):
        return partial(_complex, "2f" if element == "complex64" else "2d")
    return {"bytes": _struct, "bool": _flag}.get(element, _rules.whole)


class Kernel:
    """Reads a kernel file and its source. Call it with the kernel's arguments, in order.

    It launches the setting that was tuned for the call's sizes, on the current stream of the first array that
    it writes. An untuned size runs the default, or the nearest entry's setting if the file says `any_size`.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = os.path.abspath(path)
        self._native = _native.Kernel(os.fsencode(path))
        described = list(enumerate(self._native.arguments))
        self._names = [name for _, (name, _, _) in described]
        self._scalars = [(i, name, _scalar_reader(t)) for i, (name, t, use) in described if use == "scalar"]
        self._arrays = [(i, name, t, use == "written") for i, (name, t, use) in described if use != "scalar"]
        self._written = [i for i, _, _, written in self._arrays if written]

    def __repr__(self) -> str:
        return f"Kernel({self._path!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """So that a module that holds one can be copied, and sent to another process."""
        return Kernel, (self._path,)

    def __call__(self, *arguments: Any) -> None:
        torch = sys.modules.get("torch")
        if torch is not None and torch.compiler.is_dynamo_compiling():
            torch.compiler.disable(self._launch)(arguments)
        else:
            self._launch(arguments)

    def _launch(self, arguments: tuple[Any, ...]) -> None:
        if len(arguments) != len(self._names):
            raise TypeError(
                f"{self._native.name} takes {len(self._names)} arguments ({', '.join(self._names)}), "
                f"but got {len(arguments)}"
            )
        home = framework_of(arguments[self._written[0]])
        values = list(arguments)
        for i, name, read in self._scalars:
            values[i] = read(arguments[i], name)
        for i, name, element, written in self._arrays:
            _operands.refuse_derivatives(arguments[i], name, "a Kernel")
            values[i] = operand = _operands.read(arguments[i], name, home, written)
            if operand.type != element and element != "bytes":
                raise TypeError(f"{name} is {operand.type}, but must be {element}")
        first = values[self._written[0]]
        self._native.launch(values, home.stream(_native.shared_gpu(first, first)))
        for i in self._written:
            framework_of(arguments[i]).note_write(arguments[i])
