"""`Kernel` and `tune`."""

import copy
import ctypes
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import shapetune
import stand_in
from shapetune import _tuning
from shapetune.lib import _native

SOURCE = """
struct Line { float slope; int offset; };
__constant__ float table[2];
__global__ void affine(float* out, const float* in, int n, Line line, bool negate) {
  if (BLOCK == 32) __nanosleep(30000);
  const int i = blockIdx.x * BLOCK + threadIdx.x;
  if (i < n) out[i] = (negate ? -1 : 1) * (line.slope * in[i] + line.offset + table[1]);
}
"""
DESCRIPTION = """format: 1
name: affine
source: affine.cu
entry: affine
sizes: [n]
parameters: {BLOCK: [32, 128, 256]}
default: {BLOCK: 32}
arguments:
  - {name: out, type: f32, shape: [n], role: output}
  - {name: x, type: f32, shape: [n]}
  - {name: n, type: i32}
  - {name: line, type: bytes, size: 8}
  - {name: negate, type: bool}
  - {name: table, type: f32, shape: [2], memory: constant}
block: [BLOCK]
grid: ["ceil_div(n, BLOCK)"]
"""
TABLE = np.array([0, 100], np.float32)


class Line(ctypes.Structure):
    _fields_ = (("slope", ctypes.c_float), ("offset", ctypes.c_int))


@pytest.fixture
def path(tmp_path: Path) -> Path:
    (tmp_path / "affine.cu").write_text(SOURCE)
    (tmp_path / "affine.yaml").write_text(DESCRIPTION)
    return tmp_path / "affine.yaml"


@pytest.fixture
def affine(path: Path, device: str, monkeypatch: pytest.MonkeyPatch) -> shapetune.Kernel:
    def launch(kernel: _native.Kernel, arguments: list, stream: int) -> None:
        out, x, _, line, negate, table = arguments
        line = Line.from_buffer_copy(line)
        result = line.slope * stand_in.values_of(x) + line.offset + stand_in.values_of(table)[1]
        stand_in.values_of(out)[...] = -result if negate else result

    if device == "cpu":
        monkeypatch.setattr(_native.Kernel, "launch", launch)
    return shapetune.Kernel(path)


def test_a_wrong_kernel_file_is_refused_with_its_line(path: Path):
    with pytest.raises(ValueError, match="no such kernel file"):
        shapetune.Kernel(path.with_name("absent.yaml"))
    path.write_text(DESCRIPTION.replace("[BLOCK]", "[1 / 0]"))
    with pytest.raises(ValueError, match="affine.yaml:15"):
        shapetune.Kernel(path)


def test_it_takes_each_kind_of_scalar_and_notes_its_writes(torch, device, affine):
    x, out = torch.arange(5.0, device=device), torch.zeros(5, device=device)
    record = np.array((2, 1), [("slope", "f4"), ("offset", "i4")])
    for line, negate in ((Line(2, 1), False), (record, np.True_), (bytes(Line(2, 1)), 0)):
        version = out._version
        copy.deepcopy(affine)(out, x, np.int64(5), line, negate, TABLE)
        assert out.tolist() == ((2 * x + 101) * (-1 if negate else 1)).tolist()
        assert out._version > version


def test_a_wrong_argument_is_named(torch, device, affine):
    x, out = torch.ones(5, device=device), torch.zeros(5, device=device)
    right = [out, x, 5, Line(), False, TABLE]
    for place, wrong, kind, message in (
        (1, x.double(), TypeError, "x is float64, but must be float32"),
        (1, 3, TypeError, "x"),
        (1, x.clone().requires_grad_(), ValueError, "x needs a gradient"),
        (2, 5.0, TypeError, "n must be an integer"),
        (3, 1, TypeError, "line is a struct"),
    ):
        with pytest.raises(kind, match=message):
            affine(*right[:place], wrong, *right[place + 1 :])
    with pytest.raises(
        TypeError, match=r"affine takes 6 arguments \(out, x, n, line, negate, table\), but got 5"
    ):
        affine(*right[:-1])
    assert not out.any()


def test_it_runs_under_torch_compile(torch, device, affine):
    line = bytes(Line(2, 0))

    def step(x):
        out = torch.empty_like(x)
        affine(out, x + 1, 5, line, False, x[:2] * 0)
        return out * 3

    assert torch.compile(step, backend="aot_eager")(torch.ones(5, device=device)).tolist() == [12] * 5


def test_wrong_sizes_and_values_are_refused_before_any_launch(torch, gpu, path: Path):
    affine = shapetune.Kernel(path)
    x, out = torch.ones(5, device="cuda"), torch.zeros(5, device="cuda")
    right = [out, x, 5, Line(), False, TABLE]
    for place, wrong, message in (
        (1, x[:4], r"x has the extents \[4\]"),
        (1, x.repeat(2)[::2], "x is not packed"),
        (1, x.cpu(), "x is in host memory"),
        (2, 2**31, "n is a scalar of i32"),
        (2, 2**70, "n overflows"),
        (3, b"abc", "line has 3 bytes, but must have 8"),
    ):
        with pytest.raises(ValueError, match=message):
            affine(*right[:place], wrong, *right[place + 1 :])
    assert not out.any()


def test_cupy_and_dlpack_arrays(cupy, path: Path):
    affine, out = shapetune.Kernel(path), cupy.zeros(5, "f4")
    with cupy.cuda.Stream(non_blocking=True):
        for x in (cupy.ones(5, "f4"), shapetune.to_device(np.ones(5, "f4"))):
            out.fill(0)
            affine(out, x, 5, Line(2, 1), False, cupy.asarray(TABLE))
            assert out.tolist() == [103] * 5


def test_it_is_captured_in_a_graph(torch, gpu, path: Path):
    affine, table = shapetune.Kernel(path), torch.tensor(TABLE, device="cuda")
    x, out, graph = torch.ones(7, device="cuda"), torch.zeros(7, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        affine(out, x, 7, Line(2, 1), False, table)
    x += 1
    table += 10
    graph.replay()
    assert out.tolist() == [115] * 7


def test_tune_refuses_wrong_arguments_and_passes_on_the_functions_error():
    with pytest.raises(TypeError, match="work must be a function or the path"):
        shapetune.tune(3)
    with pytest.raises(ValueError, match="budget_seconds"):
        shapetune.tune(print, budget_seconds=0)
    with pytest.raises(ZeroDivisionError):
        shapetune.tune(lambda: 1 / 0)


def test_tune_says_when_a_function_ran_nothing(capsys: pytest.CaptureFixture[str]):
    assert shapetune.tune(lambda: None) == []
    assert "nothing to tune" in capsys.readouterr().err


def test_tune_says_when_there_is_no_gpu(no_gpu, path: Path):
    path.with_name("shapes.yaml").write_text("- {op: custom, kernel: affine.yaml, n: 5}")
    with pytest.raises(RuntimeError, match="no usable GPU"):
        shapetune.tune(path.with_name("shapes.yaml"), database=path.with_name("db"))


def test_the_bar_is_redrawn_and_a_name_stays_text(capsys: pytest.CaptureFixture[str], monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    progress = _tuning._Progress()
    progress.progress("a\x1b[2J", 1, 4, 7, 2.5)
    progress.result(("b", "GPU", "tuned", "default", 2.0, 3.0, 9, 1.0, ""))
    assert [part.strip() for part in capsys.readouterr().err.split("\r")] == [
        "",
        r"[#####---------------] 1/4 a\x1b[2J: 7 candidates, best 2.5 us",
        "",
        "[1/4] b: 2 us, 1.50x, default (9 candidates)",
    ]


def started(program: str, path: Path) -> subprocess.Popen[str]:
    """In a process of its own, whose dispatcher logs and whose reloads reach no other test."""
    setup = f"""
import os, sys
os.environ["SHAPETUNE_LOG"] = "1"
import shapetune, torch
affine, database = shapetune.Kernel(sys.argv[1]), sys.argv[1] + ".db"
x, out, table = torch.ones(4096, device="cuda"), torch.zeros(4096, device="cuda"), torch.zeros(2)
def launch(n):
    affine(out[:n], x[:n], n, {bytes(Line(2, 1))}, False, table)
"""
    command = [sys.executable, "-c", setup + program, path]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_tune_calls_once_and_the_process_runs_the_winners(torch, gpu, path: Path):
    program = """
calls, cubes = [], torch.ones(5001, 3, 3, device="cuda")
def step():
    calls.append(launch(4096))
    return shapetune.matmul(cubes, cubes)
results = shapetune.tune(step, database=database, budget_seconds=3)
assert len(calls) == 1 and [result.status for result in results] == ["tuned"] * 2, results
print("afterwards", flush=True)
out.zero_()
assert step().eq(3).all() and out.eq(3).all()
"""
    process = started(program, path)
    before, _, after = process.communicate()[0].partition("afterwards")
    assert process.returncode == 0, before + after
    assert "runs default" in before and "only checked against its default" in before
    assert "runs setting(" in after and after.count(f"the tuned winner in {path}.db") == 2


def test_ctrl_c_stops_tune_and_keeps_what_is_done(torch, gpu, path: Path):
    program = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts with it ignored
try:
    shapetune.tune(lambda: [launch(n) for n in range(1000, 1400)], database=database)
except KeyboardInterrupt:
    print("interrupted", flush=True)
    launch(1000), launch(1399)
"""
    process = started(program, path)
    assert process.stdout is not None
    assert any(line.startswith("[1/400]") for line in process.stdout)
    process.send_signal(signal.SIGINT)
    after = process.stdout.read().partition("interrupted")[2]
    assert process.wait() == 0
    assert "n: 1000} runs setting(" in after and "n: 1399} runs default" in after
