"""What an operation says of itself, so that it can be launched, traced and differentiated."""

import re
from abc import ABC, abstractmethod
from typing import Any

# Every instance. They are made when the package is imported, and given to PyTorch when a call first needs it.
OPERATORS: list["Operator"] = []


class Operator(ABC):
    """One form of a public call. Its arguments are its arrays, written ones first, and then its settings.

    A subclass names them in its methods; `**_` here is what lets a type checker accept that.
    """

    # In PyTorch's notation. Exported programs store it, so it stays as released.
    schema: str
    takes_host_arrays = False

    def __init__(self) -> None:
        self.name = self.schema.partition("(")[0]
        self.array_names = tuple(re.findall(r"Tensor\S* (\w+)", self.schema))
        self.written_count = self.schema.count("!")
        OPERATORS.append(self)

    @abstractmethod
    def launch(self, *arguments: Any, **_: Any) -> Any:
        """Runs it, on arrays of any kind."""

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
