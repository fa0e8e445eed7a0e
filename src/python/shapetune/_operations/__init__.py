"""The public operations. A file holds all of one: its rules, its launch, its Operators and its function."""

from .copies import copy, to_device
from .distances import nearest, pairwise
from .products import matmul

__all__ = ["copy", "matmul", "nearest", "pairwise", "to_device"]
