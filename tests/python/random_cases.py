"""Seeded random extents, types, layouts and values, for test_differential.py.

What is drawn does not depend on the device, so a case that fails on a GPU can be studied without one.
"""

import math
import random

import shapetune as st
import torch
from shapetune import _dlpack
from shapetune.lib import _native

FLOATS = [torch.float16, torch.bfloat16, torch.float32, torch.float64]
MAX_TERMS = 2**19  # of batch × m × n × k, which the oracle holds in memory


def name_of(dtype):
    return str(dtype).removeprefix("torch.")


def positions(shape, strides, offset):
    """Of each element in its storage."""
    places = torch.tensor(offset)
    for extent, stride in zip(shape, strides):
        places = places[..., None] + stride * torch.arange(extent)
    return places


def bytes_of(x):
    return x.flatten().clone().view(torch.uint8).view(*x.shape, x.itemsize)


class Exported:
    """A view given through DLPack, since a tensor cannot have negative strides."""

    def __init__(self, storage, shape, strides, offset):
        address, element = storage.data_ptr() + offset * storage.itemsize, name_of(storage.dtype)
        self.place = _dlpack.CUDA if storage.is_cuda else _dlpack.CPU, max(storage.get_device(), 0)
        operand = _native.Operand(
            "", storage, address, element, storage.itemsize, shape, strides, self.place[1]
        )
        self.array = _native.lend(operand, _dlpack._CODES[element])

    def __dlpack_device__(self):
        return self.place

    def __dlpack__(self, stream=None, **request):
        return self.array.__dlpack__(**request)


class Array:
    """A strided view of a storage. `given` is what a call gets, and `values` is what it held before the call."""

    def __init__(self, before, storage, shape, strides, offset):
        self.before, self.storage, self.layout = before, storage, (shape, strides, offset)
        self.places = positions(*self.layout)
        self.values = before[self.places]
        exported = any(stride < 0 for stride in strides)
        self.given = Exported(storage, *self.layout) if exported else storage.as_strided(*self.layout)

    def transposed(self):
        shape, strides, offset = self.layout
        swapped = [(*x[:-2], *x[-2:][::-1]) for x in (shape, strides)]
        return Array(self.before, self.storage, *swapped, offset)

    def now(self):
        return self.storage.cpu()[self.places]

    def changed_bytes(self):
        """Whether each element of the storage has any."""
        return (bytes_of(self.storage.cpu()) != bytes_of(self.before)).any(-1)


class Case:
    def __init__(self, seed, device):
        self.random, self.device = random.Random(seed), device
        self.generator = torch.Generator().manual_seed(self.random.getrandbits(63))
        self.notes, self.arrays = [], {}

    def chance(self, probability):
        return self.random.random() < probability

    def choose(self, name, options):
        value = self.random.choice(options)
        self.notes.append(f"{name} = {value}")
        return value

    def extent(self, largest):
        """Mostly small, and often next to the size of a tile."""
        if self.chance(0.025):
            return 0
        if self.chance(0.25):
            return min(largest, self.random.choice([8, 16, 32, 64, 128, 2048]) + self.random.randint(-1, 1))
        return int(largest ** self.random.random())

    def shape(self, *largest):
        while True:
            shape = tuple(map(self.extent, largest))
            if math.prod(max(extent, 1) for extent in shape) <= MAX_TERMS:
                return shape

    def problem(self):
        """The batch extents of two operands that broadcast, and m, n and k."""
        rank = self.random.choice([0, 0, 1, 1, 2, 3])
        *batch, m, n, k = self.shape(
            *[[0, 300, 9, 5][rank]] * rank, 300, 300, self.random.choice([17, 300, 2049])
        )
        return self.broadcast_to(batch), self.broadcast_to(batch), m, n, k

    def broadcast_to(self, shape):
        kept = shape[self.random.randint(0, len(shape)) :] if self.chance(0.2) else shape
        return tuple(1 if self.chance(0.15) else extent for extent in kept)

    def layout(self, shape, written, may_reverse):
        """Strides and an offset, and the size of a storage that holds them with room on both sides."""
        order, irregular = list(reversed(range(len(shape)))), self.chance(0.6)
        if self.chance(0.4):
            self.random.shuffle(order)
        strides, pitch = [0] * len(shape), 1
        for dim in order:
            strides[dim] = pitch * (self.random.choice([1, 1, 1, 2, 3]) if irregular else 1)
            pitch = strides[dim] * max(shape[dim], 1) + (self.random.choice([0, 0, 1, 8]) if irregular else 0)
            if irregular and not written and self.chance(0.12):
                strides[dim] = self.random.choice([0, 0, 1])  # elements repeat
        offset = 64 + (self.random.randint(0, 9) if self.chance(0.4) else 0)
        size = offset + pitch + sum(shape) + 64
        if may_reverse and 0 not in shape and self.chance(0.15):
            for dim in order:
                if self.chance(0.6):
                    offset, strides[dim] = offset + (shape[dim] - 1) * strides[dim], -strides[dim]
        return tuple(strides), offset, size

    def numbers(self, count, kind):
        """All but "near 100" are at most 3, so that no partial sum overflows, even in float16."""
        uniform = torch.rand(count, dtype=torch.float64, generator=self.generator)
        if kind == "integers":
            return (7 * uniform).floor() - 3
        if kind == "half zeros":
            return (4 * uniform - 2) * (torch.rand(count, generator=self.generator) < 0.5)
        return {"reals": 4 * uniform - 2, "near 100": 100 + uniform}[kind]

    def array(self, name, shape, dtype, kind, *, positive=False, written=False, may_reverse=True):
        """Floats, with NaN between the elements. Sometimes a few elements are not finite."""
        strides, offset, size = self.layout(shape, written, may_reverse)
        places = positions(shape, strides, offset).unique()
        before = torch.full((size,), math.nan, dtype=dtype)
        if kind != "NaN":
            numbers = self.numbers(len(places), kind)
            before[places] = (numbers.abs() if positive else numbers).to(dtype)
        if len(places) > 0 and self.chance(0.2):
            for _ in range(self.random.randint(1, 3)):
                before[self.random.choice(places)] = special = self.random.choice(
                    (math.nan, math.inf, -math.inf)
                )
                kind += f", {special}"
        return self._add(name, kind, before, "device", shape, strides, offset, written)

    def random_bytes(self, name, shape, dtype, memory, written=False):
        strides, offset, size = self.layout(shape, written, may_reverse=True)
        before = torch.randint(256, (size * dtype.itemsize,), dtype=torch.uint8, generator=self.generator)
        return self._add(name, "bytes", before.view(dtype), memory, shape, strides, offset, written)

    def _add(self, name, kind, before, memory, shape, strides, offset, written):
        self.notes.append(
            f"{name}: {name_of(before.dtype)} {list(shape)}, strides {list(strides)}, offset {offset}, "
            f"in {memory} memory, of {kind}"
        )
        if self.device == "cpu" or memory == "pageable":
            storage = before.clone()
        else:
            storage = before.pin_memory() if memory == "pinned" else before.to(self.device)
        array = Array(before, storage, tuple(shape), strides, offset)
        self.arrays[name] = array, written
        return array

    def wait(self):
        if self.device == "cuda":
            torch.cuda.synchronize()

    def downloaded(self, result, dtype):
        """A new array that a call returned, which must be packed and have this type."""
        if not isinstance(result, torch.Tensor):
            return st.copy(torch.empty(result.shape, dtype=dtype), result)
        assert (result.dtype, result.device.type, result.is_contiguous()) == (dtype, self.device, True)
        return result.detach().cpu()

    def check_stray_writes(self):
        self.wait()
        for name, (array, written) in self.arrays.items():
            changed = array.changed_bytes()
            if written:
                changed[array.places] = False
            assert not changed.any(), f"the storage of {name} was written at {changed.nonzero()[0].item()}"
