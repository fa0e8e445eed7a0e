"""`tune`, and the progress that it shows."""

import math
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from . import _rules
from ._frameworks import current_gpu
from .lib import _native


@dataclass(frozen=True)
class TuneResult:
    """What became of one shape."""

    name: str
    gpu: str
    status: Literal["tuned", "kept", "skipped", "failed"]
    winner: str
    us: float
    vendor_us: float
    """The time of the vendor's call, or of a Kernel's default; 0 if there is none."""
    candidates: int
    seconds: float
    note: str
    """Why it failed or was skipped, or why its entry is stale or partial."""


def _printable(text: str) -> str:
    """A name must not drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else c.encode("unicode_escape").decode() for c in text)


class _Progress:
    """A line for each shape and warning on standard error, and below them a bar where one can be redrawn."""

    def __init__(self) -> None:
        self._has_bar = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._bar_length = 0
        self._done = self._shapes = 0

    def progress(self, name: str, done: int, shapes: int, candidates: int, best_us: float) -> None:
        self._shapes = shapes
        if not self._has_bar:
            return
        filled = 20 * done // max(shapes, 1)
        best = f", best {best_us:.4g} us" if best_us else ""
        bar = f"[{'#' * filled:-<20}] {done}/{shapes} {name}: {candidates} candidates{best}"
        bar = _printable(bar).replace("\n", " ")[: shutil.get_terminal_size().columns - 1]
        self._write("\r" + bar.ljust(self._bar_length))
        self._bar_length = len(bar)

    def result(self, fields: tuple[Any, ...]) -> None:
        result = TuneResult(*fields)
        self._done += 1
        if result.status == "failed":
            outcome = f"FAILED: {result.note}"
        else:
            gain = f", {result.vendor_us / result.us:.2f}x" if result.vendor_us and result.us else ""
            outcome = f"{result.us:.4g} us{gain}, {result.winner} ({result.candidates} candidates)"
        self._line(f"[{self._done}/{max(self._done, self._shapes)}] {result.name}: {outcome}")

    def warning(self, message: str) -> None:
        self._line(f"warning: {message}")

    def clear_bar(self) -> None:
        if self._bar_length:
            self._write(f"\r{' ' * self._bar_length}\r")
        self._bar_length = 0

    def _line(self, text: str) -> None:
        self.clear_bar()
        self._write(_printable(text) + "\n")

    @staticmethod
    def _write(text: str) -> None:
        if sys.stderr is not None:
            print(text, end="", file=sys.stderr, flush=True)


def tune(
    work: Callable[[], object] | str | os.PathLike[str],
    *,
    database: str | os.PathLike[str] | None = None,
    budget_seconds: float | None = None,
) -> list[TuneResult]:
    """Tunes the shapes of a config, or those that a function runs when it is called once, on the current GPU.

    The winners are stored in `database`, by default your own, and this process runs them from then on.
    Ctrl-C stops it, and keeps the shapes that are finished.
    """
    if not callable(work) and not isinstance(work, (str, os.PathLike)):
        raise TypeError(f"work must be a function or the path of a config, not {type(work).__name__}")
    if budget_seconds is not None and not 0 < _rules.real(budget_seconds, "budget_seconds") < math.inf:
        raise ValueError(f"budget_seconds must be above zero and finite, not {budget_seconds}")
    place = b"" if database is None else os.fsencode(os.path.abspath(database))
    progress = _Progress()
    shapes = _native.shapes_of(work) if callable(work) else os.fsencode(work)
    if shapes is None:
        progress.warning("the function made no call of shapetune's, so there is nothing to tune")
        return []
    try:
        results = _native.tune(shapes, place, float(budget_seconds or 0), current_gpu(), progress)
    finally:
        progress.clear_bar()
    return [TuneResult(*fields) for fields in results]
