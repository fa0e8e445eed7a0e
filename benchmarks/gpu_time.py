"""The GPU's time for a call from Python."""

from collections.abc import Callable
from typing import Any

import shapetune
import torch


def gpu_us(work: Callable[[], Any], can_capture: bool = True) -> float:
    """A call that the host cannot enqueue fast enough is captured in a CUDA graph."""
    direct = shapetune.benchmark(work)
    if direct.enqueue_us < direct.median_us / 2 or not can_capture:
        return float(direct.median_us)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        work()
    return float(shapetune.benchmark(graph.replay).median_us)
