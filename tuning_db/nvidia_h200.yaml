# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "NVIDIA H200", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 62914560, memory_bytes: 150109880320}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, extents: [200, 3, 65536], src_pitches: [196608, 1, 3]}
    name: axes/separate_u8
    leaders:
      - {us: 24.04, spread: 0.0016, choice: "compact(tile_kb=32)"}
      - {us: 26.559, spread: 0.0016, choice: "compact(tile_kb=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, height: 16000000, src_pitch: 3}
    name: rows/gather_1
    leaders:
      - {us: 16.361, spread: 0.0034, choice: "compact(tile_kb=8)"}
      - {us: 16.405, spread: 0.001, choice: "compact(tile_kb=16)"}
      - {us: 16.888, spread: 0.0012, choice: "compact(tile_kb=32)"}
      - {us: 9881.1, spread: 1.5e-05, choice: memcpy_2d}
    vendor: {us: 9881.1, spread: 1.5e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: device/odd_bytes
    leaders:
      - {us: 51.869, spread: 0.00098, choice: "realigned(unroll=1)"}
      - {us: 55.421, spread: 0.0006, choice: "realigned(unroll=2)"}
      - {us: 103.97, spread: 0.00085, choice: memcpy_2d}
    vendor: {us: 103.97, spread: 0.00085, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 101, height: 320000, dst_pitch: 128}
    name: rows/scatter_101
    leaders:
      - {us: 44.111, spread: 0.0033, choice: "realigned(unroll=4)"}
      - {us: 44.57, spread: 0.0022, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 44.585, spread: 0.0017, choice: "realigned(unroll=1)"}
      - {us: 44.596, spread: 0.0016, choice: "realigned(unroll=2)"}
    vendor: {us: 199.47, spread: 0.00074, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1024, height: 47000, dst_pitch: 2048}
    name: rows/scatter_1024
    leaders:
      - {us: 24.56, spread: 0.0029, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 24.851, spread: 0.0011, choice: general}
      - {us: 25.021, spread: 0.00074, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 25.25, spread: 0.00081, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 57.948, spread: 0.00059, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 2700000, dst_pitch: 16}
    name: rows/scatter_12
    leaders:
      - {us: 33.366, spread: 0.0032, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.587, spread: 0.0014, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 34.106, spread: 0.0028, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 34.724, spread: 0.003, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 309.33, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: device/xyz_of_xyzw
    leaders:
      - {us: 27.713, spread: 0.0041, choice: "compact(tile_kb=8)"}
      - {us: 28.109, spread: 0.00068, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 28.288, spread: 0.0011, choice: "compact(tile_kb=16)"}
      - {us: 28.49, spread: 0.0015, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 452.25, spread: 0.00068, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 130, height: 370000, src_pitch: 200}
    name: rows/gather_130
    leaders:
      - {us: 36.075, spread: 0.002, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 36.311, spread: 0.0022, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 39.035, spread: 0.0022, choice: "realigned(unroll=1)"}
      - {us: 230.76, spread: 0.0004, choice: memcpy_2d}
    vendor: {us: 230.76, spread: 0.0004, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: device/fortran_slice
    leaders:
      - {us: 154.76, spread: 0.0011, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 155.64, spread: 0.0012, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 156.79, spread: 0.00079, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 378.9, spread: 0.00035, choice: memcpy_2d}
    vendor: {us: 378.9, spread: 0.00035, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, extents: [4000, 4000], src_pitches: [2, 8000]}
    name: axes/transpose_f16
    leaders:
      - {us: 17.607, spread: 0.0013, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 19.098, spread: 0.0032, choice: "tiled(tile_kb=16 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, height: 8000000, src_pitch: 8}
    name: rows/gather_2
    leaders:
      - {us: 19.512, spread: 0.0036, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 19.921, spread: 0.0021, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 20.051, spread: 0.0022, choice: "compact(tile_kb=16)"}
      - {us: 20.562, spread: 0.0012, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 4948.6, spread: 0.0015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 24, height: 2000000, src_pitch: 32}
    name: rows/gather_24
    leaders:
      - {us: 27.471, spread: 0.0025, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 27.722, spread: 0.0019, choice: "compact(tile_kb=8)"}
      - {us: 27.851, spread: 0.0013, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 28.31, spread: 0.0038, choice: "compact(tile_kb=16)"}
    vendor: {us: 233.65, spread: 0.00055, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: device/rgb_of_rgba
    leaders:
      - {us: 18.477, spread: 0.0045, choice: "compact(tile_kb=16)"}
      - {us: 19.1, spread: 0.0021, choice: "compact(tile_kb=32)"}
      - {us: 5132.5, spread: 0.0029, choice: memcpy_2d}
    vendor: {us: 5132.5, spread: 0.0029, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3001, height: 16000, src_pitch: 4096}
    name: rows/gather_3001
    leaders:
      - {us: 24.865, spread: 0.0025, choice: "realigned(unroll=1)"}
      - {us: 25.429, spread: 0.0013, choice: "realigned(unroll=2)"}
      - {us: 26.411, spread: 0.0019, choice: "realigned(unroll=4)"}
      - {us: 75.908, spread: 0.00062, choice: memcpy_2d}
    vendor: {us: 75.908, spread: 0.00062, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 320000000}
    name: device/flat_320MB
    leaders:
      - {us: 149.95, spread: 0.0023, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 150.95, spread: 0.0015, choice: general}
      - {us: 153.46, spread: 0.00067, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 156.56, spread: 0.00041, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 232.21, spread: 0.00023, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [4000, 4000], src_pitches: [4, 16000]}
    name: axes/transpose_f32
    leaders:
      - {us: 32.979, spread: 0.0025, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 33.007, spread: 0.00082, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 33.66, spread: 0.0033, choice: "tiled(tile_kb=32 vectors=1)"}
      - {us: 34.476, spread: 0.0034, choice: "tiled(tile_kb=4 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [64, 65536, 3], src_pitches: [786432, 4, 262144]}
    name: axes/interleave_f32
    leaders:
      - {us: 25.258, spread: 0.0031, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 25.458, spread: 0.00042, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 26.682, spread: 0.0033, choice: "tiled(tile_kb=16 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: device/one_column
    leaders:
      - {us: 13.102, spread: 0.012, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 13.17, spread: 0.0097, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 13.206, spread: 0.013, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 13.347, spread: 0.0061, choice: general}
    vendor: {us: 49.349, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 4000000, dst_pitch: 16}
    name: rows/scatter_4
    leaders:
      - {us: 33.797, spread: 0.0046, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 33.842, spread: 0.0087, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.859, spread: 0.00088, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.959, spread: 0.0019, choice: general}
    vendor: {us: 449.38, spread: 0.00074, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: device/every_other
    leaders:
      - {us: 23.439, spread: 0.0035, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 23.629, spread: 0.0014, choice: "compact(tile_kb=8)"}
      - {us: 23.897, spread: 0.00079, choice: "compact(tile_kb=16)"}
      - {us: 24.004, spread: 0.0018, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 891.78, spread: 0.00051, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 40, height: 400000, src_pitch: 512}
    name: rows/gather_40
    leaders:
      - {us: 12.043, spread: 0.0096, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 12.924, spread: 0.00075, choice: general}
      - {us: 57.247, spread: 0.00077, choice: memcpy_2d}
    vendor: {us: 57.247, spread: 0.00077, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: device/cols100
    leaders:
      - {us: 70.202, spread: 0.00035, choice: general}
      - {us: 70.21, spread: 0.0032, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 70.918, spread: 0.00082, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 71.425, spread: 0.0011, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 103.06, spread: 0.00046, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: device/half_rows
    leaders:
      - {us: 77.467, spread: 0.0015, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 77.628, spread: 0.0014, choice: general}
      - {us: 78.761, spread: 0.0024, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 79.34, spread: 0.00071, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 194.84, spread: 0.00016, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 512, height: 94000, src_pitch: 1024}
    name: rows/gather_512
    leaders:
      - {us: 24.026, spread: 0.003, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 24.376, spread: 0.0011, choice: general}
      - {us: 24.547, spread: 0.0016, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 24.895, spread: 0.0013, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 32.447, spread: 0.00063, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 6, height: 5300000, src_pitch: 8}
    name: rows/gather_6
    leaders:
      - {us: 19.614, spread: 0.0037, choice: "compact(tile_kb=16)"}
      - {us: 20.332, spread: 0.0025, choice: "compact(tile_kb=32)"}
      - {us: 20.848, spread: 0.001, choice: "compact(tile_kb=8)"}
      - {us: 3274.3, spread: 7.3e-05, choice: memcpy_2d}
    vendor: {us: 3274.3, spread: 7.3e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: device/rows64
    leaders:
      - {us: 32.605, spread: 0.09, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 32.906, spread: 0.088, choice: general}
      - {us: 125.49, spread: 0.0034, choice: memcpy_2d}
    vendor: {us: 125.49, spread: 0.0034, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:30:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 8, extents: [2501, 2499], src_pitches: [8, 20008]}
    name: axes/transpose_f64
    leaders:
      - {us: 27.018, spread: 0.001, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 27.671, spread: 0.0031, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 28.393, spread: 0.0016, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 29.023, spread: 0.002, choice: "tiled(tile_kb=32 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 1001, height: 100000, dst_pitch: 1027}
    name: download/odd_bytes
    leaders:
      - {us: 2026.5, spread: 0.027, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 2336.4, spread: 0.071, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 2671.2, spread: 0.077, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 70724.0, spread: 0.033, choice: memcpy_2d}
    vendor: {us: 70724.0, spread: 0.033, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:55Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 12, height: 4000000, dst_pitch: 16}
    name: download/xyz_of_xyzw
    leaders:
      - {us: 1098.8, spread: 0.042, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 1110.0, spread: 0.096, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 1112.0, spread: 0.052, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1148.9, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 26689.0, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:52Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 160000, height: 2000, dst_pitch: 1310720}
    name: download/fortran_slice
    leaders:
      - {us: 6318.7, spread: 0.037, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 7403.2, spread: 0.1, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 25817.0, spread: 0.047, choice: memcpy_2d}
    vendor: {us: 25817.0, spread: 0.047, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 200, height: 80000, dst_pitch: 512}
    name: rows/to_pageable_200
    leaders:
      - {us: 423.98, spread: 0.026, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 425.58, spread: 0.028, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 431.5, spread: 0.051, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 434.12, spread: 0.019, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 3364.9, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2000, height: 8000, dst_pitch: 4096}
    name: rows/to_pageable_2000
    leaders:
      - {us: 399.29, spread: 0.021, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 420.12, spread: 0.035, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 454.14, spread: 0.084, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 487.43, spread: 0.048, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 1593.0, spread: 0.059, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2048, height: 980, dst_pitch: 4096}
    name: rows/to_pageable_2048
    leaders:
      - {us: 76.821, spread: 0.016, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 80.4, spread: 0.023, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 99.746, spread: 0.028, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 100.64, spread: 0.024, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 236.5, spread: 0.1, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 3, height: 8294400, dst_pitch: 4}
    name: download/rgb_of_rgba
    leaders:
      - {us: 606.87, spread: 0.061, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 626.29, spread: 0.029, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 628.94, spread: 0.046, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 730.19, spread: 0.096, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
    vendor: {us: 67210.0, spread: 0.082, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:53Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 32, height: 500000, dst_pitch: 64}
    name: rows/to_pageable_32
    leaders:
      - {us: 389.28, spread: 0.012, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 390.26, spread: 0.012, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 437.94, spread: 0.054, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 445.67, spread: 0.083, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 23374.0, spread: 0.25, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:41Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 320000000}
    name: download/flat_320MB
    leaders:
      - {us: 6355.0, spread: 0.026, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 7335.2, spread: 0.058, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 9150.0, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 26004.0, spread: 0.02, choice: memcpy_2d}
    vendor: {us: 26004.0, spread: 0.02, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 327680, dst_pitch: 8000}
    name: download/one_column
    leaders:
      - {us: 223.7, spread: 0.082, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 224.95, spread: 0.074, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 233.46, spread: 0.095, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 238.54, spread: 0.08, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 7733.9, spread: 0.35, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 8000000, dst_pitch: 8}
    name: download/every_other
    leaders:
      - {us: 771.02, spread: 0.062, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 771.91, spread: 0.08, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 834.28, spread: 0.17, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 839.09, spread: 0.11, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 60234.0, spread: 0.099, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:54Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 400, height: 327680, dst_pitch: 8000}
    name: download/cols100
    leaders:
      - {us: 2808.2, spread: 0.083, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3616.1, spread: 0.067, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 3958.9, spread: 0.034, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 4145.9, spread: 0.046, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 21625.0, spread: 0.067, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4000, height: 40000, dst_pitch: 8000}
    name: download/half_rows
    leaders:
      - {us: 3120.5, spread: 0.0072, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3768.3, spread: 0.079, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 4412.0, spread: 0.078, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 13557.0, spread: 0.067, choice: memcpy_2d}
    vendor: {us: 13557.0, spread: 0.067, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 64, height: 1000000, dst_pitch: 256}
    name: download/rows64
    leaders:
      - {us: 1628.7, spread: 0.086, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 1913.5, spread: 0.078, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 7695.4, spread: 0.049, choice: memcpy_2d}
    vendor: {us: 7695.4, spread: 0.049, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:54Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 8, height: 250000, dst_pitch: 32}
    name: rows/to_pageable_8
    leaders:
      - {us: 97.82, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 100.87, spread: 0.025, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 106.86, spread: 0.047, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 110.02, spread: 0.072, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 2376.2, spread: 0.032, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:41Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 2048, height: 7800, dst_pitch: 4096}
    name: rows/to_pinned_2048
    leaders:
      - {us: 299.8, spread: 0.017, choice: memcpy_2d}
      - {us: 316.19, spread: 0.008, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 316.25, spread: 0.0091, choice: general}
      - {us: 316.54, spread: 0.0081, choice: "pitched(by_line=1 unroll=4)"}
    vendor: {us: 299.8, spread: 0.017, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 333, height: 48000, dst_pitch: 512}
    name: rows/to_pinned_333
    leaders:
      - {us: 329.87, spread: 0.0091, choice: memcpy_2d}
      - {us: 374.64, spread: 0.0039, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 400.43, spread: 0.011, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 426.91, spread: 0.0046, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 329.87, spread: 0.0091, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 4, height: 500000, dst_pitch: 16}
    name: rows/to_pinned_4
    leaders:
      - {us: 774.36, spread: 0.0094, choice: memcpy_2d}
      - {us: 1014.4, spread: 0.0032, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1016.4, spread: 0.0038, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 1023.3, spread: 0.012, choice: general}
    vendor: {us: 774.36, spread: 0.0094, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 48, height: 170000, dst_pitch: 64}
    name: rows/to_pinned_48
    leaders:
      - {us: 231.63, spread: 0.014, choice: memcpy_2d}
      - {us: 236.96, spread: 0.0083, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 237.68, spread: 0.0033, choice: general}
      - {us: 239.25, spread: 0.016, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 231.63, spread: 0.014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: upload/odd_bytes
    leaders:
      - {us: 2713.2, spread: 0.035, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2985.7, spread: 0.1, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 3202.5, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 70955.0, spread: 0.035, choice: memcpy_2d}
    vendor: {us: 70955.0, spread: 0.035, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: upload/xyz_of_xyzw
    leaders:
      - {us: 1271.2, spread: 0.077, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1474.5, spread: 0.24, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 1646.5, spread: 0.11, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 49807.0, spread: 0.011, choice: memcpy_2d}
    vendor: {us: 49807.0, spread: 0.011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:37Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: upload/fortran_slice
    leaders:
      - {us: 8258.1, spread: 0.023, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 9156.2, spread: 0.069, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 9216.3, spread: 0.033, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 69262.0, spread: 0.13, choice: memcpy_2d}
    vendor: {us: 69262.0, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:34Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pageable_200
    leaders:
      - {us: 404.87, spread: 0.03, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 409.37, spread: 0.048, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 18561.0, spread: 0.29, choice: memcpy_2d}
    vendor: {us: 18561.0, spread: 0.29, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:41Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2000, height: 8000, src_pitch: 4096}
    name: rows/from_pageable_2000
    leaders:
      - {us: 398.89, spread: 0.022, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 416.76, spread: 0.05, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2164.4, spread: 0.39, choice: memcpy_2d}
    vendor: {us: 2164.4, spread: 0.39, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:41Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2048, height: 980, src_pitch: 4096}
    name: rows/from_pageable_2048
    leaders:
      - {us: 73.219, spread: 0.018, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 74.964, spread: 0.055, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 204.77, spread: 0.041, choice: memcpy_2d}
    vendor: {us: 204.77, spread: 0.041, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:41Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: upload/rgb_of_rgba
    leaders:
      - {us: 661.49, spread: 0.044, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 665.58, spread: 0.035, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 84470.0, spread: 0.078, choice: memcpy_2d}
    vendor: {us: 84470.0, spread: 0.078, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:38Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 32, height: 500000, src_pitch: 64}
    name: rows/from_pageable_32
    leaders:
      - {us: 414.98, spread: 0.05, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 421.18, spread: 0.058, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3497.2, spread: 0.27, choice: memcpy_2d}
    vendor: {us: 3497.2, spread: 0.27, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 320000000}
    name: upload/flat_320MB
    leaders:
      - {us: 8446.1, spread: 0.012, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 9478.1, spread: 0.019, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 9485.3, spread: 0.085, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 62153.0, spread: 0.049, choice: memcpy_2d}
    vendor: {us: 62153.0, spread: 0.049, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:35Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: upload/one_column
    leaders:
      - {us: 222.93, spread: 0.042, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 227.9, spread: 0.041, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 8470.8, spread: 0.57, choice: memcpy_2d}
    vendor: {us: 8470.8, spread: 0.57, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:37Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: upload/every_other
    leaders:
      - {us: 895.21, spread: 0.2, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1101.8, spread: 0.31, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 1115.2, spread: 0.5, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 88278.0, spread: 0.049, choice: memcpy_2d}
    vendor: {us: 88278.0, spread: 0.049, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: upload/cols100
    leaders:
      - {us: 3435.1, spread: 0.077, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 3464.7, spread: 0.06, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 6037.1, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 62353.0, spread: 0.025, choice: memcpy_2d}
    vendor: {us: 62353.0, spread: 0.025, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:36Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: upload/half_rows
    leaders:
      - {us: 4214.5, spread: 0.037, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 4475.9, spread: 0.11, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 5425.9, spread: 0.059, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 40728.0, spread: 0.02, choice: memcpy_2d}
    vendor: {us: 40728.0, spread: 0.02, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:35Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: upload/rows64
    leaders:
      - {us: 2680.7, spread: 0.1, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3065.8, spread: 0.13, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 4008.7, spread: 0.085, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 40511.0, spread: 0.054, choice: memcpy_2d}
    vendor: {us: 40511.0, spread: 0.054, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 8, height: 250000, src_pitch: 32}
    name: rows/from_pageable_8
    leaders:
      - {us: 85.943, spread: 0.047, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 88.207, spread: 0.078, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 99.099, spread: 0.03, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2171.7, spread: 0.26, choice: memcpy_2d}
    vendor: {us: 2171.7, spread: 0.26, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: pinned/odd_bytes
    leaders:
      - {us: 2050.1, spread: 0.0011, choice: memcpy_2d}
      - {us: 2036.0, spread: 0.0023, choice: "compact(tile_kb=16)"}
      - {us: 2066.8, spread: 0.0021, choice: bounced}
      - {us: 2072.0, spread: 0.0075, choice: "compact(tile_kb=4)"}
    vendor: {us: 2050.1, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:11:07Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: pinned/xyz_of_xyzw
    leaders:
      - {us: 1308.0, spread: 0.025, choice: "compact(tile_kb=4)"}
      - {us: 1315.5, spread: 0.027, choice: "compact(tile_kb=16)"}
      - {us: 1315.8, spread: 0.022, choice: bounced}
      - {us: 1355.4, spread: 0.024, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 9509.8, spread: 0.047, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: pinned/fortran_slice
    leaders:
      - {us: 6264.2, spread: 0.018, choice: memcpy_2d}
      - {us: 6400.3, spread: 0.019, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 6446.2, spread: 0.0073, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 6465.3, spread: 0.022, choice: "pitched(by_line=1 unroll=4)"}
    vendor: {us: 6264.2, spread: 0.018, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2, height: 2000000, src_pitch: 6}
    name: rows/from_pinned_2
    leaders:
      - {us: 241.75, spread: 0.013, choice: bounced}
      - {us: 246.62, spread: 0.0048, choice: "compact(tile_kb=16)"}
      - {us: 249.05, spread: 0.012, choice: "compact(tile_kb=4)"}
      - {us: 250.53, spread: 0.006, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 6405.9, spread: 0.06, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pinned_200
    leaders:
      - {us: 416.11, spread: 0.014, choice: memcpy_2d}
      - {us: 420.19, spread: 0.0039, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 421.67, spread: 0.0066, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 436.55, spread: 0.0069, choice: "realigned(unroll=2)"}
    vendor: {us: 416.11, spread: 0.014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:11:07Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2048, height: 7800, src_pitch: 4096}
    name: rows/from_pinned_2048
    leaders:
      - {us: 302.62, spread: 0.012, choice: memcpy_2d}
      - {us: 324.01, spread: 0.005, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 324.37, spread: 0.0024, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 324.66, spread: 0.0056, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 302.62, spread: 0.012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 24, height: 670000, src_pitch: 32}
    name: rows/from_pinned_24
    leaders:
      - {us: 417.21, spread: 0.017, choice: bounced}
      - {us: 432.37, spread: 0.0029, choice: "compact(tile_kb=4)"}
      - {us: 433.1, spread: 0.0059, choice: "compact(tile_kb=16)"}
      - {us: 442.01, spread: 0.0026, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 1193.9, spread: 0.026, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: pinned/rgb_of_rgba
    leaders:
      - {us: 683.97, spread: 0.012, choice: "compact(tile_kb=4)"}
      - {us: 684.3, spread: 0.013, choice: "compact(tile_kb=16)"}
      - {us: 693.95, spread: 0.02, choice: bounced}
      - {us: 909.3, spread: 0.019, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 38317.0, spread: 0.028, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 32, height: 250000, src_pitch: 256}
    name: rows/from_pinned_32
    leaders:
      - {us: 416.36, spread: 0.036, choice: memcpy_2d}
      - {us: 423.59, spread: 0.029, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 432.61, spread: 0.047, choice: general}
      - {us: 432.78, spread: 0.023, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 416.36, spread: 0.036, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:33:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 320000000}
    name: pinned/flat_320MB
    leaders:
      - {us: 6130.1, spread: 0.011, choice: memcpy_2d}
      - {us: 6108.2, spread: 0.018, choice: flat}
      - {us: 6374.1, spread: 0.011, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 6399.8, spread: 0.014, choice: general}
    vendor: {us: 6130.1, spread: 0.011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:43Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: pinned/one_column
    leaders:
      - {us: 641.71, spread: 0.03, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 715.71, spread: 0.026, choice: general}
      - {us: 724.76, spread: 0.042, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1965.5, spread: 0.034, choice: memcpy_2d}
    vendor: {us: 1965.5, spread: 0.034, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: pinned/every_other
    leaders:
      - {us: 1301.0, spread: 0.033, choice: bounced}
      - {us: 1306.8, spread: 0.032, choice: "compact(tile_kb=16)"}
      - {us: 1310.7, spread: 0.034, choice: general}
      - {us: 1311.8, spread: 0.016, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 25101.0, spread: 0.035, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: pinned/cols100
    leaders:
      - {us: 2989.5, spread: 0.032, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3020.0, spread: 0.019, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3104.4, spread: 0.011, choice: general}
      - {us: 3110.0, spread: 0.015, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 4389.5, spread: 0.0089, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: pinned/half_rows
    leaders:
      - {us: 3202.6, spread: 0.015, choice: memcpy_2d}
      - {us: 3278.8, spread: 0.016, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3292.4, spread: 0.01, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3356.0, spread: 0.011, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 3202.6, spread: 0.015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:43Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: pinned/rows64
    leaders:
      - {us: 1947.9, spread: 0.039, choice: memcpy_2d}
      - {us: 1995.6, spread: 0.034, choice: general}
      - {us: 1996.9, spread: 0.051, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 2003.3, spread: 0.044, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 1947.9, spread: 0.039, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:30:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: gemm, dtype: bf16, batch: 1000, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/bf16_128x128x128_nt
    leaders:
      - {us: 27.897, spread: 0.008, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 27.845, spread: 0.0011, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 28.48, spread: 0.0052, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=400 workspace_kib=1)"}
      - {us: 30.313, spread: 0.0067, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 27.845, spread: 0.0011, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 26.699, spread: 0.00056, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.736, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.761, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.807, spread: 0.0006, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 48.405, spread: 0.0062, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 25.329, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.346, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.673, spread: 0.0019, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.707, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 82.091, spread: 0.00065, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 25.067, spread: 0.0044, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
      - {us: 24.987, spread: 0.002, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.244, spread: 0.0048, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.253, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 122.8, spread: 0.00043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 27.925, spread: 0.0053, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.192, spread: 0.0042, choice: "small(ahead_mb=0 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.267, spread: 0.00045, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.275, spread: 0.0087, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 420.04, spread: 0.00023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 25.508, spread: 0.0061, choice: "small(ahead_mb=3 columns=8 group=16 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.44, spread: 0.0066, choice: "small(ahead_mb=3 columns=8 group=32 rows=32 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.818, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 25.829, spread: 0.00089, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 229.83, spread: 0.00056, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 24.91, spread: 0.0069, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.547, spread: 0.0038, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.677, spread: 0.003, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 26.06, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.494, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 24.866, spread: 0.01, choice: "small(ahead_mb=0 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.556, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.865, spread: 0.00021, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.9, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.478, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 37.418, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 38.528, spread: 0.0095, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 38.55, spread: 0.017, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=19 workspace_kib=1)"}
      - {us: 50.189, spread: 0.0051, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=256 unit=1)"}
    vendor: {us: 37.418, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 28.141, spread: 0.0036, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.384, spread: 0.0014, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.755, spread: 0.0036, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 537.42, spread: 0.00026, choice: cublas}
    vendor: {us: 537.42, spread: 0.00026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 25.241, spread: 0.0054, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.307, spread: 0.00063, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.66, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 25.74, spread: 0.0058, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 106.17, spread: 0.0012, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 28.768, spread: 0.009, choice: cublas}
      - {us: 28.683, spread: 0.0099, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
      - {us: 29.24, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=29 workspace_kib=1)"}
      - {us: 48.42, spread: 0.0041, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 28.683, spread: 0.0099, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 25.291, spread: 0.0032, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 25.68, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.087, spread: 0.0036, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.372, spread: 0.005, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 119.23, spread: 0.00063, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 25.09, spread: 0.0047, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.118, spread: 0.0039, choice: "small(ahead_mb=3 columns=4 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.307, spread: 0.0013, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.378, spread: 0.002, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 230.74, spread: 0.00092, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 26.217, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.389, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.435, spread: 0.00071, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.501, spread: 0.0067, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
    vendor: {us: 27.769, spread: 0.006, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 27.989, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 28.102, spread: 0.0062, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
      - {us: 28.22, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 32.719, spread: 0.003, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 27.989, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 25.618, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=4 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.685, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=16 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.708, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.893, spread: 0.0064, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 300.05, spread: 0.00028, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 26.214, spread: 0.0033, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.228, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.231, spread: 0.0064, choice: "small(ahead_mb=0 columns=1 group=42 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.35, spread: 0.0018, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1586.7, spread: 0.00019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 32.672, spread: 0.0032, choice: cublas}
      - {us: 32.736, spread: 0.0094, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
      - {us: 32.818, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 33.542, spread: 0.0097, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
    vendor: {us: 32.672, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 47.174, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.39, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.838, spread: 0.0088, choice: "small(ahead_mb=3 columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 181.49, spread: 0.00031, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 181.49, spread: 0.00031, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 25.253, spread: 0.0056, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.973, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.973, spread: 0.0035, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.977, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.267, spread: 0.00063, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 25.228, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.38, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.401, spread: 0.00084, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.579, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 50.631, spread: 0.0061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 25.732, spread: 0.0032, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.708, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.762, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.817, spread: 0.0067, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 39.684, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 28.034, spread: 0.012, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.224, spread: 0.0034, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.433, spread: 0.0059, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 88.645, spread: 0.0044, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 88.645, spread: 0.0044, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.2833, spread: 0.0015, choice: cublas}
      - {us: 5.266, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.739, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.066, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.266, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 172.55, spread: 0.0011, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 172.94, spread: 0.0012, choice: cublas}
      - {us: 173.71, spread: 0.0094, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 642.41, spread: 0.00053, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 172.55, spread: 0.0011, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 24.382, spread: 0.0058, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.345, spread: 0.0059, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.368, spread: 0.0034, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.436, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 36.324, spread: 0.0057, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 37.005, spread: 0.0068, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.016, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.059, spread: 0.0013, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.107, spread: 0.0035, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 310.64, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.5866, spread: 0.0024, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6023, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6254, spread: 0.0022, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=1)"}
      - {us: 2.6526, spread: 0.0025, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
    vendor: {us: 2.7088, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 217.38, spread: 0.00054, choice: "general(tiles=0)"}
      - {us: 1966.0, spread: 0.00013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    vendor: {us: 1966.0, spread: 0.00013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 36.555, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.797, spread: 0.0099, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.888, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.037, spread: 0.0046, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 108.78, spread: 0.00081, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 37.371, spread: 0.0026, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 37.669, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.144, spread: 0.007, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.576, spread: 0.00083, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.147, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 42.189, spread: 0.003, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.125, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.509, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 42.565, spread: 0.0005, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 67.291, spread: 0.008, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 26.132, spread: 0.0099, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.048, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.11, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.163, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.73, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 25.319, spread: 0.0012, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.287, spread: 0.0038, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.344, spread: 0.0028, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.412, spread: 0.0013, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 69.138, spread: 0.00041, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 9.7056, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 9.9115, spread: 0.0045, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 10.099, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=0)"}
      - {us: 24.502, spread: 0.00091, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 9.7056, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 28.241, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 28.506, spread: 0.0058, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 133.35, spread: 0.00032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 133.35, spread: 0.00032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 36.824, spread: 0.00058, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.965, spread: 0.0032, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.979, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.416, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 124.13, spread: 0.00026, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 26.56, spread: 0.0011, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.978, spread: 0.0063, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.074, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.086, spread: 0.0038, choice: "small(ahead_mb=3 columns=24 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 109.83, spread: 0.00019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 140.46, spread: 0.0008, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 143.0, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 143.17, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 143.86, spread: 0.00056, choice: "tiled(columns=72 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=112 tile_m=104 tile_n=72 unit=1)"}
    vendor: {us: 154.47, spread: 0.0032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 25.941, spread: 0.0033, choice: "small(ahead_mb=0 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=1)"}
      - {us: 25.908, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=1)"}
      - {us: 26.288, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 26.407, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=32 rows=7 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 158.59, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 26.801, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 26.939, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.337, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.41, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 111.36, spread: 0.00091, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 25.493, spread: 0.0026, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.426, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.524, spread: 0.0034, choice: "small(ahead_mb=3 columns=56 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.766, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 108.45, spread: 0.0019, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 27.226, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.546, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.65, spread: 0.0042, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.723, spread: 0.00038, choice: "small(ahead_mb=8 columns=24 group=1 rows=80 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 30.656, spread: 0.001, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 27.618, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 27.799, spread: 0.0047, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.032, spread: 0.0075, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.124, spread: 0.002, choice: "small(ahead_mb=0 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.468, spread: 0.0026, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 25.428, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.6, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.7, spread: 0.00083, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.723, spread: 0.00041, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=1)"}
    vendor: {us: 158.26, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 27.772, spread: 0.0083, choice: "small(ahead_mb=3 columns=48 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.047, spread: 0.0044, choice: "small(ahead_mb=3 columns=48 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.055, spread: 0.0068, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=47 unit=0)"}
      - {us: 28.247, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
    vendor: {us: 212.63, spread: 5e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 37.085, spread: 0.0052, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.443, spread: 0.0053, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.469, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 38.061, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1259.3, spread: 0.00097, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=10 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 27.042, spread: 0.0012, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.556, spread: 0.0051, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.728, spread: 0.0055, choice: "small(ahead_mb=3 columns=24 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.111, spread: 0.0046, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 150.29, spread: 0.00028, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 25.385, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.488, spread: 0.0036, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.577, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.593, spread: 0.0056, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 81.52, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 27.511, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.558, spread: 0.0047, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.846, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 28.134, spread: 0.0033, choice: "small(ahead_mb=3 columns=1 group=10 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 184.06, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 26.278, spread: 0.0036, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.428, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.688, spread: 0.0048, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 27.07, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.249, spread: 0.00052, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 80.619, spread: 0.0026, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 81.157, spread: 0.00099, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.341, spread: 0.0012, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.48, spread: 0.0028, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 96.011, spread: 0.0021, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 24.987, spread: 0.0024, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 25.611, spread: 0.0033, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.18, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.47, spread: 0.0063, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 198.42, spread: 0.00097, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 41.101, spread: 0.00065, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 42.293, spread: 0.0064, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.552, spread: 0.0031, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.611, spread: 0.0042, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 105.22, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 36.603, spread: 0.00095, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 38.376, spread: 0.0021, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.84, spread: 0.003, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.84, spread: 0.003, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 25.323, spread: 0.00034, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.813, spread: 0.0036, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.863, spread: 0.0072, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.952, spread: 0.0034, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 91.264, spread: 0.003, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 25.55, spread: 0.0014, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.939, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.942, spread: 0.0062, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 27.127, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 166.78, spread: 0.00045, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 28.009, spread: 0.003, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 28.553, spread: 0.0047, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=512 tile_m=496 tile_n=48 unit=1)"}
      - {us: 28.762, spread: 0.0052, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=3 threads=384 tile_m=368 tile_n=48 unit=1)"}
      - {us: 28.93, spread: 0.0069, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=320 tile_m=304 tile_n=48 unit=1)"}
    vendor: {us: 30.123, spread: 0.0034, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=97 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 35.256, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 35.725, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.957, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
      - {us: 37.048, spread: 0.00086, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
    vendor: {us: 49.184, spread: 0.0042, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 26.844, spread: 0.0023, choice: "small(ahead_mb=0 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.317, spread: 0.0036, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.396, spread: 0.0015, choice: "small(ahead_mb=3 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.469, spread: 0.0031, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1805.6, spread: 0.0011, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 45.725, spread: 0.00028, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.68, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=0 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.92, spread: 0.0057, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.978, spread: 0.0037, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1824.2, spread: 0.00071, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 60.715, spread: 0.00018, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 60.622, spread: 0.005, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 61.028, spread: 0.0007, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.34, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 91.963, spread: 0.0099, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 28.969, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.353, spread: 0.0013, choice: "small(ahead_mb=3 columns=5 group=3 rows=4 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.357, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.431, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 69.867, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 25.284, spread: 0.0039, choice: "small(ahead_mb=0 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.529, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.58, spread: 0.0053, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.62, spread: 0.0046, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 197.93, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.2796, spread: 0.0019, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.3194, spread: 0.0006, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.3426, spread: 0.00018, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4034, spread: 0.0042, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.0762, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 35.056, spread: 0.0014, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.981, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.152, spread: 0.0026, choice: "small(ahead_mb=3 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.168, spread: 0.00066, choice: "small(ahead_mb=8 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 65.061, spread: 0.0029, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 25.234, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.201, spread: 0.0033, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.332, spread: 0.0041, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.355, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.26, spread: 0.00015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.2, spread: 0.0009, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.296, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.368, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.8, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.707, spread: 0.002, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 24.983, spread: 0.0031, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.878, spread: 0.0011, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.031, spread: 0.00099, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.182, spread: 0.0068, choice: "small(ahead_mb=3 columns=6 group=64 rows=5 staged=1 stages=1 threads=256 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 250.77, spread: 0.00064, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 26.511, spread: 0.0037, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.686, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.8, spread: 0.007, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.864, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 61.483, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 27.627, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 28.0, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 75.856, spread: 0.0017, choice: cublas}
    vendor: {us: 75.856, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 25.904, spread: 0.0048, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.107, spread: 0.00068, choice: "small(ahead_mb=3 columns=1 group=64 rows=6 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.162, spread: 0.0044, choice: "small(ahead_mb=3 columns=1 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.446, spread: 0.00074, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 137.98, spread: 0.0013, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.867, spread: 0.00024, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.338, spread: 0.00054, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.048, spread: 0.00076, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.45, spread: 0.00067, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.206, spread: 0.0061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 25.95, spread: 0.0062, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.191, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.322, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.361, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 74.203, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 24.466, spread: 0.0076, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.526, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.017, spread: 0.0063, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.289, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 50.197, spread: 0.0045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 18.02, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.195, spread: 0.0034, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.452, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.64, spread: 0.0036, choice: "small(ahead_mb=0 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 34.637, spread: 0.004, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 21.698, spread: 0.0079, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 21.73, spread: 0.0063, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 21.765, spread: 0.0057, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.158, spread: 0.0025, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.061, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 49.782, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.584, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.061, spread: 0.00096, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.176, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 74.032, spread: 0.015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 27.499, spread: 0.0081, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.309, spread: 0.0051, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.631, spread: 0.0036, choice: "small(ahead_mb=3 columns=40 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.71, spread: 0.0041, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=24 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 97.616, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 25.847, spread: 0.0039, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.005, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.118, spread: 0.00041, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.215, spread: 0.00054, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 52.135, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 25.143, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.351, spread: 0.0075, choice: "small(ahead_mb=3 columns=6 group=4 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.417, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.604, spread: 0.0067, choice: "small(ahead_mb=3 columns=2 group=2 rows=5 staged=1 stages=1 threads=96 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 62.503, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.758, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.951, spread: 0.0004, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.137, spread: 0.00074, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.219, spread: 0.00059, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.28, spread: 0.00063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 27.068, spread: 0.00047, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 27.004, spread: 0.0013, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.706, spread: 0.0018, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.928, spread: 0.0028, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 71.029, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 24.114, spread: 0.0074, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.242, spread: 0.0054, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.702, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=5 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.738, spread: 0.001, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.164, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 26.546, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 26.651, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.143, spread: 0.00085, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.196, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 58.034, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 83.173, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.445, spread: 0.0007, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 85.099, spread: 0.00075, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 187.97, spread: 0.0029, choice: cublas}
    vendor: {us: 187.97, spread: 0.0029, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 687.55, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 690.3, spread: 0.0034, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 715.01, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 753.98, spread: 0.00042, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1463.4, spread: 0.0007, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 25.282, spread: 0.0094, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.295, spread: 0.0068, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.453, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.72, spread: 0.0061, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 88.005, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 46.17, spread: 0.0049, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.933, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.997, spread: 0.0043, choice: "small(ahead_mb=3 columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
      - {us: 48.115, spread: 0.00047, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1474.3, spread: 0.00047, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 26.349, spread: 0.0011, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.398, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.67, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.72, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 79.445, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 26.985, spread: 0.0061, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.98, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=16 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.042, spread: 0.0021, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.302, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.05, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.112, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.504, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.573, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.941, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 55.282, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 25.452, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.607, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.66, spread: 0.0021, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.86, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=4 rows=2 staged=0 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 51.858, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 61.131, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.499, spread: 0.0027, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 64.434, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 77.365, spread: 0.0052, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 77.365, spread: 0.0052, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 24.859, spread: 0.0012, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.124, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.376, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.651, spread: 0.0047, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.429, spread: 0.0008, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 51.908, spread: 0.0043, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 52.473, spread: 0.00027, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.574, spread: 0.0021, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 55.669, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.611, spread: 0.0005, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 30.767, spread: 0.0081, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.209, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.631, spread: 0.0028, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.972, spread: 0.0017, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 85.819, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 25.769, spread: 0.00099, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.938, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 26.007, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=32 unit=0)"}
      - {us: 26.128, spread: 0.0012, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.619, spread: 0.00055, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 28.034, spread: 0.0024, choice: "small(ahead_mb=8 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 27.981, spread: 0.0039, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.267, spread: 0.005, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.271, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 125.9, spread: 0.00021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 28.156, spread: 0.0021, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 28.491, spread: 0.0011, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.514, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.621, spread: 0.0057, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 47.588, spread: 0.0014, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 25.124, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.074, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.175, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=18 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.337, spread: 0.006, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.03, spread: 0.00054, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 28.144, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=1 rows=5 staged=1 stages=1 threads=160 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.358, spread: 0.0056, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.638, spread: 0.0024, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=48 tile_n=80 unit=0)"}
      - {us: 28.706, spread: 0.0016, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=80 unit=0)"}
    vendor: {us: 70.08, spread: 0.00091, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 25.264, spread: 0.002, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.264, spread: 0.0069, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.536, spread: 0.0052, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.69, spread: 0.0044, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 120.54, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 51.994, spread: 0.0047, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.656, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.698, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 53.178, spread: 0.0041, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.621, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 25.536, spread: 0.0043, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.604, spread: 0.0037, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.723, spread: 0.00055, choice: "small(ahead_mb=0 columns=2 group=18 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.726, spread: 0.0037, choice: "small(ahead_mb=0 columns=7 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 813.08, spread: 0.00016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 27.872, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.384, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.506, spread: 0.00045, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.617, spread: 0.00082, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 44.37, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 28.021, spread: 0.0058, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.491, spread: 0.0087, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.073, spread: 0.0059, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.399, spread: 0.0016, choice: "small(ahead_mb=8 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.507, spread: 0.00085, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 26.277, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 26.583, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.115, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.337, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 56.292, spread: 0.0033, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 36.864, spread: 0.004, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.117, spread: 0.00065, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.176, spread: 0.0072, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.253, spread: 0.0048, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.23, spread: 0.0026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 42.994, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 43.691, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.131, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.8, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 58.82, spread: 0.0097, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 26.667, spread: 0.00056, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 26.935, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.433, spread: 0.00031, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.486, spread: 0.0063, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 51.46, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 26.569, spread: 0.00072, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 26.859, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.123, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.439, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 41.102, spread: 0.0048, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 26.912, spread: 0.0004, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.415, spread: 0.0044, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.762, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.917, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 56.587, spread: 0.00063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 27.019, spread: 0.00024, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 26.8, spread: 0.0067, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 27.174, spread: 0.0025, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 27.567, spread: 0.0015, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 49.703, spread: 0.0039, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 27.74, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.806, spread: 0.0023, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.966, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.454, spread: 0.0019, choice: "small(ahead_mb=8 columns=2 group=42 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 259.38, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 54.332, spread: 0.00039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 54.446, spread: 0.0025, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.5, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.539, spread: 0.002, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 69.088, spread: 0.006, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 24.384, spread: 0.00017, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 24.923, spread: 0.0019, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.152, spread: 0.0088, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.372, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=256 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1221.2, spread: 6.1e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 27.29, spread: 0.0077, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.834, spread: 0.0047, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=0)"}
      - {us: 27.927, spread: 0.00061, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.996, spread: 0.0025, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 51.232, spread: 0.0043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 27.625, spread: 0.0014, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.213, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.309, spread: 0.0023, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 195.52, spread: 0.00049, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 195.52, spread: 0.00049, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 28.471, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 29.232, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.02, spread: 0.0048, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.039, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=1 rows=5 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=0)"}
    vendor: {us: 74.411, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 330.59, spread: 0.0012, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 334.03, spread: 0.00089, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.15, spread: 0.00061, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.73, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 338.42, spread: 0.0044, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 25.243, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=12 rows=6 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.182, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.239, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.264, spread: 0.0082, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 250.23, spread: 0.00038, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 26.485, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.694, spread: 0.004, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.699, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.775, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 52.167, spread: 0.0027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 144.74, spread: 0.0015, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.19, spread: 0.0011, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 153.17, spread: 0.00045, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=56 tile_m=64 tile_n=96 unit=3)"}
      - {us: 154.1, spread: 0.0008, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=56 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 157.96, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.787, spread: 0.0061, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.021, spread: 0.0058, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.613, spread: 0.0056, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.976, spread: 0.0061, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.287, spread: 0.0074, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 29.053, spread: 0.0068, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 29.965, spread: 0.0029, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=3 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.018, spread: 0.007, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.223, spread: 0.0076, choice: "tiled(columns=4 parts=528 rows=4 slices=4 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 140.14, spread: 0.0078, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=256 stages=31 swizzle=0 tile=11 workspace_kib=513)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 24.892, spread: 0.0022, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.234, spread: 0.0018, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.269, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.336, spread: 0.0034, choice: "small(ahead_mb=0 columns=6 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 106.6, spread: 0.00035, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 0.983, spread: 0.0055, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.1599, spread: 0.00086, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.5998, spread: 0.0041, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.5998, spread: 0.0041, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 0.96063, spread: 0.0083, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 0.96325, spread: 0.0071, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 0.97887, spread: 0.0089, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0063, spread: 0.0019, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1.98, spread: 0.0035, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 24.903, spread: 0.0029, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.012, spread: 0.0069, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.047, spread: 0.0048, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 25.084, spread: 0.00078, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
    vendor: {us: 176.02, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 26.844, spread: 0.0031, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
      - {us: 27.325, spread: 0.0071, choice: cublas}
      - {us: 27.403, spread: 0.0052, choice: "tiled(columns=1 parts=2 rows=4 slices=16 staged=0 stages=3 tile_k=64 tile_m=32 tile_n=1 unit=0)"}
      - {us: 27.501, spread: 0.0041, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 27.325, spread: 0.0071, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 25.869, spread: 0.0035, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.261, spread: 0.0082, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 25.659, spread: 0.0041, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.739, spread: 0.0064, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=2 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 25.261, spread: 0.0082, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19691.0, spread: 0.032, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20532.0, spread: 0.03, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20543.0, spread: 0.026, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20836.0, spread: 0.019, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22666.0, spread: 0.023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 26.489, spread: 0.0002, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 26.103, spread: 0.00065, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 26.109, spread: 0.0021, choice: cublas}
      - {us: 26.551, spread: 0.005, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 26.103, spread: 0.00065, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 25.82, spread: 0.0036, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.027, spread: 0.004, choice: "small(ahead_mb=3 columns=5 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=0)"}
      - {us: 26.041, spread: 0.0033, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.19, spread: 0.0016, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=0)"}
    vendor: {us: 49.87, spread: 0.0041, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 58.683, spread: 0.0047, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.643, spread: 0.019, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.835, spread: 0.0046, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.93, spread: 0.0057, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 59.929, spread: 0.042, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 25.095, spread: 0.00057, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
      - {us: 25.218, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.259, spread: 0.0087, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.298, spread: 0.0054, choice: "small(ahead_mb=3 columns=3 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 66.592, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 36.831, spread: 0.00057, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
      - {us: 36.791, spread: 0.0015, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 36.94, spread: 0.0022, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 37.013, spread: 0.00066, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 330.36, spread: 0.00036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:44Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 26.404, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.526, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.603, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.869, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.389, spread: 0.0038, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.6444, spread: 0.0082, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.9544, spread: 0.0021, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.9552, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 3.968, spread: 0.00081, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=3)"}
    vendor: {us: 3.9552, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 24.86, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 24.999, spread: 0.003, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.054, spread: 0.0055, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
      - {us: 25.28, spread: 0.0037, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
    vendor: {us: 50.67, spread: 0.0072, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 25.986, spread: 0.0053, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.009, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.361, spread: 0.0004, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.396, spread: 0.0037, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 434.26, spread: 7.4e-05, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 31.373, spread: 0.0076, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 31.523, spread: 0.0025, choice: cublas}
      - {us: 33.224, spread: 0.0027, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 34.061, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 31.373, spread: 0.0076, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 33.47, spread: 0.0067, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.455, spread: 0.016, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 34.325, spread: 0.004, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 34.629, spread: 0.00069, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 46.56, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 24.54, spread: 0.0012, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.928, spread: 0.006, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.115, spread: 0.0024, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.129, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 55.534, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 28.649, spread: 0.0036, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.028, spread: 0.0029, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.361, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.412, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 32.043, spread: 0.0005, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 23.941, spread: 0.0033, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.116, spread: 0.0055, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.247, spread: 0.0032, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.309, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 89.429, spread: 0.00089, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 25.667, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.673, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.714, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.865, spread: 0.00049, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 520.09, spread: 0.00016, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 52.91, spread: 0.00074, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 56.309, spread: 0.0038, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=8 tile_m=128 tile_n=48 unit=3)"}
      - {us: 56.935, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 57.792, spread: 0.0018, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 69.589, spread: 0.0016, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 78.608, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 79.541, spread: 0.00087, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 82.117, spread: 0.0019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 98.032, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 78.608, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 36.712, spread: 0.0044, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.467, spread: 0.0032, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.8, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.157, spread: 0.0036, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 39.63, spread: 0.0027, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 25.524, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.34, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.448, spread: 0.0063, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.462, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 69.4, spread: 0.00029, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 24.676, spread: 0.0074, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 24.761, spread: 0.0055, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 24.967, spread: 0.0031, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 24.98, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=3 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 67.659, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 50.857, spread: 0.0081, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.82, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
      - {us: 50.944, spread: 0.0076, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.986, spread: 0.0064, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 87.672, spread: 0.023, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 27.177, spread: 0.0038, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.202, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.516, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.765, spread: 0.00054, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.264, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 26.366, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 26.857, spread: 0.0052, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.079, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.46, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 32.496, spread: 0.0034, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.999, spread: 0.034, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.3, spread: 0.031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.465, spread: 0.033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.468, spread: 0.033, choice: cublas}
    vendor: {us: 16.3, spread: 0.031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:51Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 52.489, spread: 0.051, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.113, spread: 0.046, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=0 stages=3 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.629, spread: 0.064, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.861, spread: 0.062, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 233.1, spread: 0.057, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 42.637, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.626, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.777, spread: 0.0059, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 42.845, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 127.73, spread: 0.029, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 28.352, spread: 0.00023, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.448, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.542, spread: 0.0026, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 29.175, spread: 0.0026, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 32.176, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 30.469, spread: 0.0063, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 30.528, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 33.097, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
      - {us: 34.493, spread: 0.0046, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.469, spread: 0.0063, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 26.295, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.304, spread: 0.00068, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.843, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.895, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 138.59, spread: 0.0025, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 25.043, spread: 0.0013, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.099, spread: 0.0078, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.406, spread: 0.0062, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.419, spread: 0.0063, choice: "small(ahead_mb=3 columns=1 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 215.67, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 25.294, spread: 0.0022, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 25.46, spread: 0.00077, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.007, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.426, spread: 0.0078, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 135.58, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 43.094, spread: 0.0016, choice: "small(ahead_mb=0 columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.335, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.567, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=0 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.991, spread: 0.0011, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1107.0, spread: 0.00071, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 26.231, spread: 0.00024, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.219, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.283, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.372, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 30.34, spread: 0.012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 25.259, spread: 0.006, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 25.364, spread: 0.0062, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.261, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.402, spread: 0.00074, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.47, spread: 0.00041, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 25.749, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.724, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.735, spread: 0.0063, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.82, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 122.92, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 26.206, spread: 0.011, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.217, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.375, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.381, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=35 unit=3)"}
    vendor: {us: 45.756, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 41.139, spread: 0.0071, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 41.456, spread: 0.0026, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 41.749, spread: 0.0023, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 42.957, spread: 0.011, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
    vendor: {us: 52.473, spread: 0.00027, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 25.636, spread: 0.0018, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.698, spread: 0.0087, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.009, spread: 0.0018, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.274, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 34.297, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 25.46, spread: 0.0057, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.515, spread: 0.0034, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.524, spread: 0.0056, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.652, spread: 0.0062, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.73, spread: 0.00056, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 91.845, spread: 0.00081, choice: cublas}
      - {us: 91.803, spread: 0.0017, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 109.34, spread: 0.00078, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 110.58, spread: 0.0023, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 91.803, spread: 0.0017, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 25.541, spread: 0.0074, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.365, spread: 0.011, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.572, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.614, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 39.644, spread: 0.0042, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 27.309, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.418, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.529, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=32 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.644, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 46.489, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 49.912, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.031, spread: 0.00048, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.047, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.082, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 194.06, spread: 0.00025, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:44Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 26.854, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 26.908, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 26.994, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.012, spread: 0.00066, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 32.914, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 25.712, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 25.696, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 26.126, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=0)"}
      - {us: 26.276, spread: 0.0049, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=56 tile_n=16 unit=0)"}
    vendor: {us: 47.972, spread: 0.0075, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 25.57, spread: 0.0037, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.746, spread: 0.0052, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.92, spread: 0.0014, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.967, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 30.181, spread: 0.0077, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 25.419, spread: 0.0044, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.458, spread: 0.0026, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.655, spread: 0.00067, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 26.02, spread: 0.0026, choice: "tiled(columns=16 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 41.131, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 25.458, spread: 0.0052, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.68, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.767, spread: 0.004, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.799, spread: 0.0043, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 327.79, spread: 0.0002, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 24.697, spread: 0.0032, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.004, spread: 0.0022, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.129, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=3)"}
      - {us: 25.589, spread: 0.0028, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 215.15, spread: 0.00064, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 26.131, spread: 0.006, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.4, spread: 0.00088, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.425, spread: 0.0004, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.455, spread: 0.0019, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 42.247, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 31.533, spread: 0.002, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 32.269, spread: 0.0004, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 33.229, spread: 0.0023, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 43.705, spread: 0.0033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 43.705, spread: 0.0033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 45.511, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 46.005, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 48.626, spread: 0.012, choice: cublas}
      - {us: 55.196, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 45.511, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 26.093, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.171, spread: 0.0017, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.5, spread: 0.0025, choice: "small(ahead_mb=3 columns=40 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.544, spread: 0.0029, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 53.893, spread: 0.0047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 25.863, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.998, spread: 0.00082, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.003, spread: 0.008, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.012, spread: 0.00096, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 34.155, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 24.855, spread: 0.0025, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.026, spread: 0.00071, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.148, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.166, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 40.371, spread: 0.00079, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 28.403, spread: 0.0053, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.418, spread: 0.0017, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 28.599, spread: 0.0018, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.719, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 51.013, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 25.289, spread: 0.0024, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.36, spread: 0.0057, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.477, spread: 0.0017, choice: "small(ahead_mb=3 columns=24 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.566, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 57.589, spread: 0.0036, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.021, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.08, spread: 0.0017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.189, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 45.907, spread: 0.002, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.021, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2263.6, spread: 0.11, choice: cublas}
      - {us: 2262.3, spread: 0.11, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2280.5, spread: 0.0009, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3406.3, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2262.3, spread: 0.11, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 25.267, spread: 0.0075, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 25.127, spread: 0.0033, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.14, spread: 0.0031, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=192 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.248, spread: 0.0068, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 50.649, spread: 0.0038, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T12:48:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 64.151, spread: 0.0021, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 64.153, spread: 0.00021, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 64.265, spread: 0.0005, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 64.274, spread: 0.00028, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 75.706, spread: 0.0025, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 76.096, spread: 0.0024, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.236, spread: 0.002, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.289, spread: 0.0024, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 21.605, spread: 0.0015, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.654, spread: 0.0023, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 21.678, spread: 0.00078, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 21.869, spread: 0.0008, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 44.864, spread: 0.0036, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 44.905, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.278, spread: 0.0005, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.568, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 23.056, spread: 0.0076, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 23.509, spread: 0.0084, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 23.536, spread: 0.0011, choice: "points(rows=32 threads_m=1 threads_n=128)"}
      - {us: 23.66, spread: 0.016, choice: "points(rows=32 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 5.5238, spread: 0.0013, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 5.9001, spread: 0.0037, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
      - {us: 5.9176, spread: 0.00079, choice: "row_sums(lanes=8 threads=1024 tile_m=100 tile_n=68)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 13.574, spread: 0.0012, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 14.166, spread: 0.0016, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 24.631, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 24.753, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.117, spread: 0.0068, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.192, spread: 0.0041, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 42.825, spread: 0.0015, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 42.866, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.145, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 43.438, spread: 0.00037, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 276.08, spread: 6.1e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 277.31, spread: 3.8e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 278.96, spread: 5.8e-05, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 280.79, spread: 4.2e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 116.57, spread: 0.0011, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 119.15, spread: 0.0014, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 119.18, spread: 0.0015, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 120.03, spread: 0.0019, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 46.987, spread: 0.00096, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.715, spread: 0.002, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.931, spread: 0.00061, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 48.067, spread: 0.00061, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 15.771, spread: 0.0014, choice: "points(rows=25 threads_m=4 threads_n=32)"}
      - {us: 16.253, spread: 0.0028, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.568, spread: 0.0052, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.446, spread: 0.0046, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.56, spread: 0.0045, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.587, spread: 0.0046, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.725, spread: 0.005, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.428, spread: 0.002, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.35, spread: 0.0014, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 10.431, spread: 0.0018, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.472, spread: 0.0059, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.465, spread: 0.0051, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.276, spread: 0.0041, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.315, spread: 0.0035, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.399, spread: 0.0056, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.745, spread: 0.0019, choice: "tiled(columns=8 rows=4 slices=2 splits=16 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 49.003, spread: 0.00039, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.007, spread: 0.00022, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.188, spread: 0.0042, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 44.972, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.056, spread: 0.0015, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 45.201, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.237, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:52Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.266, spread: 0.0003, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.518, spread: 0.00075, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.593, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 28.711, spread: 0.0021, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 163.06, spread: 0.0041, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 161.75, spread: 0.0044, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.66, spread: 0.0026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.73, spread: 0.0035, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 44.902, spread: 0.0026, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 45.091, spread: 0.0022, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 45.208, spread: 0.0011, choice: "sets(columns=5 rows=2 sets=12)"}
      - {us: 45.283, spread: 0.0041, choice: "sets(columns=4 rows=2 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 18.755, spread: 0.0014, choice: "sets(columns=5 rows=5 sets=32)"}
      - {us: 18.915, spread: 0.002, choice: "sets(columns=5 rows=5 sets=16)"}
      - {us: 19.339, spread: 0.01, choice: "sets(columns=5 rows=5 sets=64)"}
      - {us: 19.389, spread: 0.0058, choice: "sets(columns=5 rows=5 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 42.086, spread: 0.001, choice: "sets(columns=4 rows=8 sets=4)"}
      - {us: 43.039, spread: 0.00097, choice: "sets(columns=8 rows=4 sets=4)"}
      - {us: 43.77, spread: 0.0021, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 43.891, spread: 0.0019, choice: "sets(columns=2 rows=8 sets=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:51Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 19.968, spread: 0.0036, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.075, spread: 0.00069, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.296, spread: 0.00091, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=1 unroll_stages=0)"}
      - {us: 20.307, spread: 0.00057, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 34.001, spread: 0.0033, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 34.446, spread: 0.0033, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 34.474, spread: 0.0018, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 34.951, spread: 0.0014, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 44.699, spread: 0.0058, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 45.408, spread: 0.00088, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 45.493, spread: 0.0022, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 45.547, spread: 0.0032, choice: "sets(columns=4 rows=4 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 47.136, spread: 0.0051, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 47.664, spread: 0.0018, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 48.336, spread: 0.0049, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 48.613, spread: 0.00049, choice: "sets(columns=6 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.539, spread: 0.0044, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.566, spread: 0.0006, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.598, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.642, spread: 0.00056, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 77.301, spread: 0.0026, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 78.667, spread: 0.0034, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 78.965, spread: 0.0022, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 79.355, spread: 0.0031, choice: "sets(columns=6 rows=4 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 45.74, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 46.022, spread: 0.00061, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 46.052, spread: 0.0038, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.44, spread: 0.0045, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 36.029, spread: 0.0038, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.992, spread: 0.0066, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 36.013, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 36.643, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 18.723, spread: 0.0084, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 18.765, spread: 0.005, choice: "points(rows=4 threads_m=4 threads_n=32)"}
      - {us: 18.874, spread: 0.0096, choice: "points(rows=4 threads_m=4 threads_n=64)"}
      - {us: 18.914, spread: 0.0032, choice: "points(rows=4 threads_m=8 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 511.79, spread: 0.0015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 511.9, spread: 0.0014, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 514.01, spread: 0.0009, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 514.1, spread: 0.0011, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 319.3, spread: 0.00033, choice: "nearest_points(rows=1 splits=5 threads=64)"}
      - {us: 322.03, spread: 8.9e-05, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 326.28, spread: 0.00024, choice: "nearest_points(rows=1 splits=5 threads=32)"}
      - {us: 326.77, spread: 0.0002, choice: "nearest_points(rows=1 splits=3 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 123.82, spread: 0.00035, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 124.23, spread: 0.002, choice: "nearest_points(rows=4 splits=40 threads=64)"}
      - {us: 126.2, spread: 0.00096, choice: "nearest_points(rows=4 splits=20 threads=32)"}
      - {us: 127.0, spread: 0.00033, choice: "nearest_points(rows=4 splits=13 threads=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 36.366, spread: 0.0032, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.667, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 36.702, spread: 0.0017, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 36.882, spread: 0.00087, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 195.22, spread: 0.00077, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 195.56, spread: 0.00097, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 196.85, spread: 0.00084, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.12, spread: 0.0007, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 124.52, spread: 0.00012, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 124.49, spread: 0.00025, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 124.79, spread: 0.00022, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 125.27, spread: 0.0005, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 9.2117, spread: 0.0012, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 9.6375, spread: 0.00096, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 9.9342, spread: 0.0053, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 49.672, spread: 0.003, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.808, spread: 0.0033, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.067, spread: 0.0045, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=1)"}
      - {us: 50.168, spread: 0.0016, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 17.008, spread: 0.00078, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 17.609, spread: 0.0021, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 17.732, spread: 0.00045, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 17.788, spread: 0.0067, choice: "points(rows=16 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 28.406, spread: 0.0023, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.378, spread: 0.0049, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.702, spread: 0.0015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 28.734, spread: 0.0009, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 32.583, spread: 0.0011, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 32.683, spread: 0.0006, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 32.777, spread: 0.0033, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 33.337, spread: 0.002, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 61.681, spread: 0.0025, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 61.333, spread: 0.002, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 61.722, spread: 0.0014, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 62.27, spread: 0.0015, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.131, spread: 0.0013, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.269, spread: 0.00065, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.393, spread: 0.0013, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.49, spread: 0.00076, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.566, spread: 0.00014, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.765, spread: 0.0006, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.828, spread: 0.00015, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.135, spread: 0.00032, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 661.38, spread: 0.00094, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.71, spread: 0.00092, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 666.72, spread: 0.00073, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 675.39, spread: 0.00088, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 20.007, spread: 0.0047, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.487, spread: 0.0038, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.767, spread: 0.00083, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 21.041, spread: 0.0075, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:42:06Z, search: guided, cache: cold, clock: gpu}
