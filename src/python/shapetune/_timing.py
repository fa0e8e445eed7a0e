"""Timers that wait for the GPU, where a host clock would time only the launches."""

from collections.abc import Callable
from contextlib import ContextDecorator
from dataclasses import dataclass
from threading import get_ident
from typing import Literal, Self

from ._frameworks import current_stream
from .lib import _native


class Timer(ContextDecorator):
    """Times a `with` block, or each call of the function that it decorates.

    The "gpu" clock puts CUDA events on the current stream of PyTorch or CuPy. The "wall" clock times the host
    and all streams together, and waits for the GPU at both ends.
    """

    def __init__(self, clock: Literal["gpu", "wall"] = "gpu") -> None:
        if clock not in ("gpu", "wall"):
            raise ValueError(f'clock must be "gpu" or "wall", not {clock!r}')
        self._clock = clock
        # A stack for each thread, since a decorated function may recurse, or run on several.
        self._running: dict[int, list[_native.GpuTimer | _native.WallTimer]] = {}
        self._finished: _native.GpuTimer | _native.WallTimer | None = None

    def __enter__(self) -> Self:
        timer = _native.GpuTimer(current_stream()) if self._clock == "gpu" else _native.WallTimer()
        self._running.setdefault(get_ident(), []).append(timer)
        return self

    def __exit__(self, *exception: object) -> None:
        timer = self._running[get_ident()].pop()
        timer.stop()
        self._finished = timer

    @property
    def ms(self) -> float:
        """The milliseconds of the last block or call that ended. It waits for that work."""
        if self._finished is None:
            raise RuntimeError("this Timer has timed nothing yet; read ms after the block or the call")
        return self._finished.ms()


@dataclass(frozen=True)  # not a tuple, whose unpacking would break when a field is added
class BenchmarkResult:
    median_us: float
    """Of one call."""
    spread: float
    """The interquartile range over the median. A smaller difference is noise."""
    enqueue_us: float
    """How long a call keeps the host. Near `median_us`, the GPU is waiting for the host."""


def benchmark(fn: Callable[[], object]) -> BenchmarkResult:
    """Warms up, then times back-to-back calls of `fn` on whichever streams it uses."""
    if not callable(fn):
        raise TypeError(f"fn must be callable, not {type(fn).__name__}")
    return BenchmarkResult(*_native.benchmark(fn))
