"""What an operation says of itself, so that it can be launched, traced and differentiated."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

# Every instance. They are made when the package is imported, and given to PyTorch when a call first needs it.
OPERATORS: list["Operator"] = []


class Operator(ABC):
    """One form of a public call. Its arguments are its arrays, written ones first, and then its settings.

    An array that the schema calls `Tensor?` may be None.

    A subclass names them in its methods; `**_` here is what lets a type checker accept that.
    """

    # In PyTorch's notation. Exported programs store it, so it only gains settings with defaults.
    schema: str
    launch: Callable[..., Any]  # runs it, on arrays of any kind
    takes_host_arrays = False
    takes_conjugates = False  # it reads lazily conjugated inputs as they lie

    def __init__(self) -> None:
        self.name = self.schema.partition("(")[0]
        self.array_names = tuple(re.findall(r"Tensor\S* (\w+)", self.schema.partition("->")[0]))
        self.optional_names = tuple(re.findall(r"Tensor\? (\w+)", self.schema))
        self.written_count = self.schema.count("!")
        OPERATORS.append(self)

    def named(self, arguments: tuple[Any, ...]) -> dict[str, Any]:
        """The arrays that are there."""
        return {
            name: x
            for name, x in zip(self.array_names, arguments)
            if x is not None or name not in self.optional_names
        }

    @abstractmethod
    def fake(self, *arguments: Any, **_: Any) -> Any:
        """Checks tensors that have no values, and returns an empty result for them."""

    def without_gradient(self, *settings: Any, **_: Any) -> str | None:
        """What a refusal calls this call, or None if `save` and `backward` give its gradient."""
        return self.name

    def save(self, ctx: Any, output: Any, *arguments: Any, **_: Any) -> None:
        """Keeps in autograd's context what `backward` needs."""
        raise NotImplementedError

    def backward(self, ctx: Any, *gradients: Any, **_: Any) -> tuple[Any, ...]:
        """A gradient or None for each argument. It is made of public calls, so it has a gradient too.

        `is_grads_batched` passes tensors that lack most views: `transpose`, `reshape`, `unsqueeze` and
        `expand` work on them, but `mT` and `flatten` do not.
        """
        raise NotImplementedError

    def under_autocast(self, torch: Any, *arrays: Any, **_: Any) -> Any:
        """The type that floating-point arrays of different types are converted to; None to leave them."""
        return None

    def batched(self, run: Any, dims: tuple[int | None, ...], *arguments: Any, **_: Any) -> Any:
        """For `torch.vmap`, which maps over `dims` of the arrays: one `run`, with that batch first in each result.

        An operator that writes an argument keeps this refusal.
        """
        raise ValueError(f"vmap cannot batch a call that writes to {self.array_names[0]}")


def with_batch_first(arrays: tuple[Any, ...], dims: tuple[int | None, ...], ranks: list[int]) -> list[Any]:
    """Views whose first dimension is the mapped one, and in which all others broadcast as before.

    So many of each array's dimensions as `ranks` says are no part of its batch.
    """
    moved = [x.unsqueeze(0) if dim is None else x.movedim(dim, 0) for x, dim in zip(arrays, dims)]
    leading = [x.dim() - rank for x, rank in zip(moved, ranks)]
    return [x[(slice(None), *(None,) * (max(leading) - own))] for x, own in zip(moved, leading)]
