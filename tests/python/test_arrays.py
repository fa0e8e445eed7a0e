"""NumPy and DLPack arrays, and the errors for bad arguments. None of this needs PyTorch."""

import gc
import weakref
from typing import Any

import numpy as np
import pytest
import shapetune as st
from shapetune._frameworks import framework_of
from stand_in import values_of


class Foreign:
    """An array of a framework that shapetune does not know."""

    def __init__(self, array: Any, place: tuple[int, int] | None = None) -> None:
        self.array, self.place = array, place

    def __dlpack_device__(self) -> tuple[int, int]:
        return self.place or self.array.__dlpack_device__()

    def __dlpack__(self, **request: Any) -> Any:
        return self.array.__dlpack__(**request | ({"stream": None} if self.place else {}))


class OldForeign(Foreign):
    def __dlpack__(self, stream: int | None = None) -> Any:
        return self.array.__dlpack__(stream=stream)


def ones(*shape: int, dtype: Any = np.float32) -> np.ndarray:
    return np.ones(shape, dtype)


def claiming_gpu(device: int, *shape: int) -> Foreign:
    return Foreign(ones(*shape), (2, device))


def downloaded(array: Any, dtype: Any) -> np.ndarray:
    return st.copy(np.empty(array.shape, dtype), array)


GRID = np.arange(4 * 5 * 6, dtype=np.float32).reshape(4, 5, 6)
LAYOUTS = {
    "packed": GRID,
    "permuted": GRID.transpose(2, 0, 1),
    "reversed and stepped": GRID[::-1, 1:, ::2],
    "broadcast": np.broadcast_to(GRID[0, 0], (3, 6)),
    "scalar": GRID[1, 2, 3, ...],
    "empty": GRID[:, :0],
}


@pytest.mark.parametrize("wrap", [np.asarray, Foreign])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_array_is_read_in_place(layout, wrap):
    array = LAYOUTS[layout]
    given = wrap(array)
    seen = values_of(framework_of(given).read(given, "x", False))
    np.testing.assert_array_equal(seen, array, strict=True)
    assert np.shares_memory(seen, array) or array.size == 0


def test_a_borrowed_array_lives_as_long_as_its_operand():
    given = OldForeign(ones(3))
    alive = weakref.ref(given.array)
    operand = framework_of(given).read(given, "x", True)
    del given
    assert alive() is not None
    del operand
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_round_trip(layout, device):
    np.testing.assert_array_equal(
        downloaded(st.to_device(LAYOUTS[layout]), np.float32), LAYOUTS[layout], strict=True
    )


@pytest.mark.parametrize("dtype", ["bool", "uint8", "complex128", ">f4", "S3", "datetime64[s]"])
def test_any_plain_element_is_copied(dtype, device):
    array = np.arange(12).astype(dtype).reshape(3, 4)[:, 1:]
    np.testing.assert_array_equal(downloaded(st.to_device(array), dtype), array, strict=True)


def test_the_operations_need_no_framework(device):
    x = st.to_device(GRID[0])
    np.testing.assert_array_equal(
        downloaded(st.matmul(x, st.to_device(GRID[1].T)), np.float32), GRID[0] @ GRID[1].T
    )
    values, indices = st.nearest(x, x)
    assert downloaded(values, np.float32).tolist() == [[0]] * 5
    assert downloaded(indices, np.int64).tolist() == [[0], [1], [2], [3], [4]]


def test_a_foreign_framework_gets_its_own_kind_back(on_host):
    class Namespaced(Foreign):
        def __array_namespace__(self) -> Any:
            return Namespaced

        @staticmethod
        def from_dlpack(array: Any) -> Any:
            return Namespaced(downloaded(array, np.float32))

    result = st.matmul(Namespaced(GRID[0]), Foreign(GRID[0, 0]))
    assert isinstance(result, Namespaced)
    np.testing.assert_array_equal(result.array, GRID[0] @ GRID[0, 0])


WRITERS = {
    "dst": lambda dst: st.copy(dst, ones(2, 2)),
    "out of matmul": lambda out: st.matmul(ones(2, 2), ones(2, 2), out),
    "out of pairwise": lambda out: st.pairwise(ones(2, 2), ones(2, 2), out=out),
}


def read_only(array: np.ndarray) -> np.ndarray:
    array.flags.writeable = False
    return array


def of_package(module: str) -> type:
    """A subclass of that package's array, whose capsule has no read-only flag."""
    return type("Subclass", (type("Array", (OldForeign,), {"__module__": module}),), {})


@pytest.mark.parametrize("argument", WRITERS)
@pytest.mark.parametrize(
    ("wrap", "message"),
    [
        (read_only, "is read-only"),
        (lambda x: Foreign(read_only(x)), "cannot be written through DLPack"),
        (lambda x: OldForeign(read_only(x)), "cannot be written through DLPack"),
        (of_package("tensorflow.python.framework.ops"), "is immutable"),
        (of_package("pyarrow.lib"), "is immutable"),
    ],
    ids=["NumPy", "DLPack's flag", "old DLPack", "TensorFlow", "PyArrow"],
)
def test_an_immutable_array_is_not_written(wrap, message, argument, on_host):
    array = np.full((2, 2), 7, np.float32)
    with pytest.raises(ValueError, match=f"^{argument.split()[0]} {message}"):
        WRITERS[argument](wrap(array))
    assert (array == 7).all()


@pytest.mark.parametrize("argument", WRITERS)
def test_a_jax_array_is_read_but_not_written(argument, on_host, monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax", reason="JAX is not installed")
    array = jax.device_put(np.full((2, 2), 7, np.float32), jax.devices("cpu")[0])
    with pytest.raises(ValueError, match=f"^{argument.split()[0]} is immutable"):
        WRITERS[argument](array)
    assert (st.copy(ones(2, 2), array) == 7).all()


@pytest.mark.parametrize("wrap", [Foreign, OldForeign])
def test_any_other_dlpack_array_is_written(wrap, on_host):
    assert (st.matmul(ones(2, 2), ones(2, 2), wrap(ones(2, 2))).array == 2).all()


class Sharded(Foreign):
    def __dlpack_device__(self) -> tuple[int, int]:
        raise BufferError("it is on several devices")


M = ones(2, 2)
READ_ONLY = np.broadcast_to(M, (2, 2))
MISTAKES = [
    (lambda: st.matmul(M, M), ValueError, "a is in host memory"),
    (lambda: st.pairwise(Foreign(M), M), ValueError, "a is in host memory"),
    (lambda: st.nearest(M, M), ValueError, "a is in host memory"),
    (lambda: st.matmul(claiming_gpu(0, 2, 2), M), ValueError, "b is in host memory"),
    (lambda: st.matmul([[1.0]], M), TypeError, "a must be an array .* but is list"),
    (lambda: st.matmul(M, None), TypeError, "b must be an array .* but is NoneType"),
    (lambda: st.matmul(Foreign(M, (10, 0)), M), ValueError, "a is on DLPack's device type 10"),
    (
        lambda: st.matmul(claiming_gpu(0, 2, 2), claiming_gpu(1, 2, 2)),
        ValueError,
        "a is on GPU 0 and b is on GPU 1",
    ),
    (
        lambda: st.matmul(M, ones(3, 2)),
        ValueError,
        r"a is \[2, 2\] and b is \[3, 2\]: a must have as many columns",
    ),
    (lambda: st.matmul(ones(2, 2, 2), ones(3, 2, 2)), ValueError, "a is .* do not broadcast"),
    (lambda: st.matmul(M, Sharded(M)), ValueError, "b cannot be read through DLPack: it is on several"),
    (lambda: st.matmul(M, ones()), ValueError, "b has 0 dimensions"),
    (lambda: st.matmul(ones(*[1] * 9), M), ValueError, "a has 9 dimensions"),
    (lambda: st.matmul(M, ones(2, 2, dtype=np.int32)), TypeError, "b is int32, but must be float16"),
    (lambda: st.matmul(M, ones(2, 2, dtype=">f4")), TypeError, "b is >f4"),
    (lambda: st.matmul(M, ones(2, 2, dtype=np.float64)), TypeError, "a is float32 and b is float64"),
    (lambda: st.matmul(M, M, alpha="2"), TypeError, "alpha must be a real or complex number"),
    (lambda: st.matmul(M, M, beta=1), ValueError, "beta scales out"),
    (lambda: st.pairwise(ones(2), M), ValueError, "a has 1 dimensions"),
    (lambda: st.pairwise(M, ones(2, 3)), ValueError, "a is .* rows must be equally long"),
    (lambda: st.pairwise(M, M, "l3"), ValueError, ".*metric.*l3"),
    (lambda: st.pairwise(M, M, "l2\0"), ValueError, ".*metric"),
    (lambda: st.pairwise(M, M, max), TypeError, "metric must be a name"),
    (lambda: st.pairwise(M, M, "l1", p=3), ValueError, "p is given"),
    (lambda: st.pairwise(M, M, "minkowski", p=-1), ValueError, "minkowski needs p > 0"),
    (lambda: st.nearest(M, M, count=0), ValueError, "count is 0"),
    (lambda: st.nearest(M, M, count=3), ValueError, "count is 3, but b has only 2 rows"),
    (lambda: st.nearest(M, M, count=1.0), TypeError, "count must be an integer"),
    (lambda: st.copy(READ_ONLY, M), ValueError, "dst is read-only"),
    (lambda: st.copy(Foreign(READ_ONLY), M), ValueError, "dst cannot be written"),
    (lambda: st.copy(ones(2), M), ValueError, r"src is \[2, 2\], which does not broadcast"),
    (
        lambda: st.copy(ones(2, dtype=np.int64), ones(2, dtype=np.complex64)),
        TypeError,
        "dst is int64 and src is",
    ),
    (lambda: st.to_device(ones(2, dtype=object)), TypeError, "x is object"),
    (lambda: st.to_device(np.zeros(2, "f4,u1")["f0"]), ValueError, "x has a stride of 5 bytes"),
    (lambda: st.Timer("cpu"), ValueError, "clock must be"),
    (lambda: st.Timer().ms, RuntimeError, "this Timer has timed nothing"),
    (lambda: st.benchmark(3), TypeError, "fn must be callable"),
]


@pytest.mark.parametrize(("call", "error", "message"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_mistake_is_named(call, error, message):
    with pytest.raises(error, match=f"^{message}"):
        call()


@pytest.mark.parametrize(
    "call", [lambda: st.to_device(M), lambda: st.Timer().__enter__(), lambda: st.benchmark(print)]
)
def test_work_without_a_gpu_says_so(call, no_gpu):
    with pytest.raises(RuntimeError, match="no usable GPU"):
        call()
