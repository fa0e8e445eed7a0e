"""The public operations. Each has a file with its rules, its launch, its Operators and its function."""

from .copies import copy, to_device
from .distances import nearest, pairwise
from .mixed import MixedBatch, matmul_mixed
from .products import matmul
from .sums import pairwise_logsumexp, pairwise_sum

__all__ = [
    "MixedBatch",
    "copy",
    "matmul",
    "matmul_mixed",
    "nearest",
    "pairwise",
    "pairwise_logsumexp",
    "pairwise_sum",
    "to_device",
]
