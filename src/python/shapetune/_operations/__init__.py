"""The public operations. Each has a file with its rules, its launch, its Operators and its function."""

from .copies import copy, to_device
from .distances import nearest, pairwise
from .products import matmul
from .sums import pairwise_logsumexp, pairwise_sum

__all__ = ["copy", "matmul", "nearest", "pairwise", "pairwise_logsumexp", "pairwise_sum", "to_device"]
