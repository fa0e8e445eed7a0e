"""Batched matrix products, pairwise reductions and strided copies, each by the fastest kernel for its shape.

The operations take PyTorch, CuPy and NumPy arrays, and any other through DLPack, without copying them.
`Kernel` launches a CUDA kernel of your own, and `tune` tunes whatever a function runs.
Importing this package loads no framework and does not touch the GPU.
"""

from ._kernel import Kernel
from ._metric import Metric
from ._operations.copies import copy, to_device
from ._operations.distances import nearest, pairwise
from ._operations.mixed import MixedBatch, matmul_mixed
from ._operations.products import matmul
from ._operations.sums import pairwise_logsumexp, pairwise_sum
from ._timing import Timer, benchmark
from ._tuning import tune
from .lib._native import VERSION as __version__

__all__ = [
    "Kernel",
    "Metric",
    "MixedBatch",
    "Timer",
    "__version__",
    "benchmark",
    "copy",
    "matmul",
    "matmul_mixed",
    "nearest",
    "pairwise",
    "pairwise_logsumexp",
    "pairwise_sum",
    "to_device",
    "tune",
]
