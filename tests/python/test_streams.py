"""What only a GPU shows: streams, allocators, graphs, other frameworks and the timers."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapetune as st
from test_arrays import claiming_gpu

pytestmark = pytest.mark.usefixtures("gpu")

BUSY_CYCLES = 100_000_000  # some 50 ms


@pytest.fixture
def x(torch):
    """A matrix of ones whose kernels are loaded, so that a test's calls are only launches."""
    ones = torch.ones(8, 8, device="cuda")
    st.matmul(ones, ones)
    ones.clone().fill_(2)
    torch.cuda._sleep(1)
    torch.cuda.synchronize()
    return ones


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", "float64"])
def test_each_type(torch, name):
    a = torch.randint(-3, 4, (3, 4, 5)).to(getattr(torch, name))
    on_gpu = st.to_device(a)
    assert torch.equal(st.matmul(on_gpu, on_gpu.mT).cpu(), a @ a.mT)


def test_torchs_stream_and_allocator(torch, x):
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        st.matmul(x, x)
        torch.cuda._sleep(BUSY_CYCLES)
        x.fill_(2)
        before = torch.cuda.memory_allocated()
        product = st.matmul(x, x)
        assert not stream.query()
        assert torch.cuda.memory_allocated() > before
        assert product.cpu().eq(32).all()


def test_cupys_stream_and_allocator(torch, x, cupy):
    a = cupy.asarray(x)[::-1]
    st.matmul(a, a)
    with (
        cupy.cuda.Stream(non_blocking=True) as stream,
        torch.cuda.stream(torch.cuda.ExternalStream(stream.ptr)),
    ):
        torch.cuda._sleep(BUSY_CYCLES)
        x.fill_(2)
        before = cupy.get_default_memory_pool().used_bytes()
        product = st.matmul(a, a)
        assert not stream.done
        assert cupy.get_default_memory_pool().used_bytes() > before
        assert isinstance(product, cupy.ndarray) and (product.get() == 32).all()


def test_cupy_with_numpy(cupy):
    points = np.random.default_rng(0).random((7, 3), np.float32)
    on_gpu = st.copy(cupy.empty((7, 3), np.float32), points)
    values, indices = st.nearest(on_gpu, st.to_device(on_gpu))
    assert not values.get().any() and indices.get().ravel().tolist() == list(range(7))
    np.testing.assert_array_equal(cupy.from_dlpack(st.to_device(points)).get(), points)


def test_another_frameworks_stream_comes_first(torch, x, cupy):
    a = cupy.asarray(np.ones((8, 8), np.float32))
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(BUSY_CYCLES)
        x.fill_(2)
        assert (st.matmul(a, x).get() == 16).all()


def test_jax_through_dlpack(monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax", reason="JAX is not installed")
    a = jax.device_put(np.arange(6, dtype=np.float32).reshape(3, 2))
    result = st.pairwise(a, a, "dot")
    assert isinstance(result, jax.Array)
    np.testing.assert_array_equal(result, np.asarray(a) @ np.asarray(a).T)
    with pytest.raises(ValueError, match="^out is immutable"):
        st.pairwise(a, a, out=result)


def test_an_address_that_is_not_on_the_gpu_is_refused(torch, x):
    for call in (st.matmul, st.pairwise, st.nearest, st.copy):
        with pytest.raises(ValueError, match="^(b|src) is said to be on a GPU, but its address is not"):
            call(x, claiming_gpu(0, 8, 8))
    assert st.matmul(x, x).cpu().eq(8).all()


def test_a_pinned_upload_returns_at_once_and_keeps_its_source(torch, x):
    st.to_device(torch.ones(1000).pin_memory())
    source = torch.ones(1000).pin_memory()
    torch.cuda._sleep(BUSY_CYCLES)
    uploaded = st.to_device(source)
    assert not torch.cuda.current_stream().query()
    del source
    reused = [torch.zeros(1000, pin_memory=True) for _ in range(2)]
    assert uploaded.cpu().eq(1).all() and not any(block.any() for block in reused)


def test_a_download_to_numpy_is_complete_even_if_pinned(torch, x):
    for host in (np.zeros((8, 8), np.float32), torch.zeros(8, 8).pin_memory().numpy()):
        torch.cuda._sleep(BUSY_CYCLES)
        assert (st.copy(host, x) == 1).all()


def test_a_graph_replays_with_new_values(torch):
    a, pinned = torch.zeros(6, 5, 3, device="cuda"), torch.zeros(6, 5, 3).pin_memory()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        st.copy(a, pinned)
        results = st.matmul(a, a.mT), st.pairwise(a, a, "l1"), st.nearest(a, a)[0]
    pinned.random_(4)
    graph.replay()
    expected = pinned @ pinned.mT, torch.cdist(pinned, pinned, 1), torch.zeros(6, 5, 1)
    torch.testing.assert_close([result.cpu() for result in results], list(expected), rtol=0, atol=0)


def test_the_compilers_own_graphs(torch):
    compiled = torch.compile(lambda a: st.matmul(a, a.mT), mode="reduce-overhead", fullgraph=True)
    for value in range(1, 5):  # it warms up, records, then replays
        assert compiled(torch.full((2, 3, 4), float(value), device="cuda")).cpu().eq(4 * value**2).all()


def test_the_compilers_own_graphs_leave_out_pageable_copies(torch):
    def product(on_gpu, host):
        return st.matmul(st.copy(on_gpu, host), st.to_device(host))

    compiled, on_gpu = (
        torch.compile(product, mode="reduce-overhead", fullgraph=True),
        torch.empty(8, 8).cuda(),
    )
    for value in range(1, 5):
        assert compiled(on_gpu, torch.full((8, 8), float(value))).cpu().eq(8 * value**2).all()
        assert on_gpu.cpu().eq(value).all()


def test_an_upload_goes_to_pytorchs_current_gpu(torch):
    if torch.cuda.device_count() < 2:
        pytest.skip("there is only one GPU")
    program = """
import shapetune, torch
torch.ones(1, device="cuda:1")
print(shapetune.to_device(torch.ones(1)).device)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "cuda:0\n"


def test_a_call_in_a_forked_child_names_the_fork():
    program = """
import os, numpy, shapetune
host = numpy.ones((2, 2), numpy.float32)
x, out = shapetune.to_device(host), shapetune.to_device(host)
calls = shapetune.to_device, lambda host: shapetune.copy(host, x), lambda _: shapetune.matmul(x, x, out)
if os.fork() == 0:
    for call in calls:
        try:
            call(host)
        except RuntimeError as error:
            print("child:", repr(error), flush=True)
    os._exit(0)
os.wait()
print("parent:", shapetune.copy(host * 0, x).sum())
"""
    *child, parent = subprocess.check_output(
        [sys.executable, "-c", program], text=True, timeout=60
    ).splitlines()
    assert len(child) == 3 and all("fork" in line for line in child), child
    assert parent == "parent: 4.0"


def test_threads_that_have_no_context_yet(torch, x):
    with ThreadPoolExecutor(4) as pool:
        products = list(pool.map(lambda scale: st.matmul(x, x, alpha=scale), range(1, 17)))
    assert [product[0, 0].item() for product in products] == [8 * scale for scale in range(1, 17)]


def test_mistakes_on_the_gpu_are_named(torch, x):
    with pytest.raises(ValueError, match="^out is in host memory"):
        st.matmul(x, x, x.cpu())
    with pytest.raises(ValueError, match="^out shares an element with a"):
        st.matmul(x, x, x)
    with pytest.raises(ValueError, match="^out overlaps itself"):
        st.matmul(x, x, x.new_empty(8).expand(8, 8))


@pytest.mark.parametrize("clock", ["gpu", "wall"])
def test_a_timer_waits_for_the_current_stream(torch, x, clock):
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))

    def work():
        start.record()
        torch.cuda._sleep(BUSY_CYCLES // 10)
        end.record()
        return "done"

    with torch.cuda.stream(torch.cuda.Stream()):
        with st.Timer(clock) as block:
            work()
        assert block.ms >= start.elapsed_time(end)
        decorator = st.Timer(clock)
        assert decorator(work)() == "done"
        assert decorator.ms >= start.elapsed_time(end)


def test_benchmark_times_one_call_and_passes_on_errors():
    result = st.benchmark(lambda: time.sleep(0.001))
    assert result.median_us >= result.enqueue_us >= 1000
    with pytest.raises(ZeroDivisionError):
        st.benchmark(lambda: 1 / 0)
