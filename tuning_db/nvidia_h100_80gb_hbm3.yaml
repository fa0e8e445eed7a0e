# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "NVIDIA H100 80GB HBM3", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 85017493504}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, extents: [200, 3, 65536], src_pitches: [196608, 1, 3]}
    name: axes/separate_u8
    leaders:
      - {us: 28.985, spread: 0.0016, choice: "compact(tile_kb=32)"}
      - {us: 29.763, spread: 0.0011, choice: "compact(tile_kb=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, height: 16000000, src_pitch: 3}
    name: rows/gather_1
    leaders:
      - {us: 22.159, spread: 0.0023, choice: "compact(tile_kb=16)"}
      - {us: 22.3, spread: 0.0012, choice: "compact(tile_kb=8)"}
      - {us: 22.548, spread: 0.0014, choice: "compact(tile_kb=32)"}
      - {us: 9877.3, spread: 5.4e-05, choice: memcpy_2d}
    vendor: {us: 9877.3, spread: 5.4e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: device/odd_bytes
    leaders:
      - {us: 68.849, spread: 0.0022, choice: "realigned(unroll=1)"}
      - {us: 69.035, spread: 0.0015, choice: "realigned(unroll=2)"}
      - {us: 70.395, spread: 0.0011, choice: "realigned(unroll=4)"}
      - {us: 73.178, spread: 0.0037, choice: "compact(tile_kb=32)"}
    vendor: {us: 110.07, spread: 0.00036, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 101, height: 320000, dst_pitch: 128}
    name: rows/scatter_101
    leaders:
      - {us: 48.567, spread: 0.0012, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 49.398, spread: 0.00041, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 198.76, spread: 0.00017, choice: memcpy_2d}
    vendor: {us: 198.76, spread: 0.00017, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1024, height: 47000, dst_pitch: 2048}
    name: rows/scatter_1024
    leaders:
      - {us: 33.624, spread: 0.0025, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.788, spread: 0.0017, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 33.8, spread: 0.00082, choice: general}
      - {us: 33.809, spread: 0.0015, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 57.821, spread: 0.00032, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 2700000, dst_pitch: 16}
    name: rows/scatter_12
    leaders:
      - {us: 43.843, spread: 0.004, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 45.262, spread: 0.0025, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 45.463, spread: 0.00033, choice: general}
      - {us: 45.665, spread: 0.0012, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 311.03, spread: 0.00066, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: device/xyz_of_xyzw
    leaders:
      - {us: 38.379, spread: 0.0017, choice: "compact(tile_kb=8)"}
      - {us: 39.081, spread: 0.0014, choice: "compact(tile_kb=4)"}
      - {us: 39.581, spread: 0.0031, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 453.01, spread: 0.00095, choice: memcpy_2d}
    vendor: {us: 453.01, spread: 0.00095, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 130, height: 370000, src_pitch: 200}
    name: rows/gather_130
    leaders:
      - {us: 44.371, spread: 0.0021, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 44.437, spread: 0.0029, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 45.589, spread: 0.002, choice: "realigned(unroll=1)"}
      - {us: 46.365, spread: 0.0014, choice: "realigned(unroll=2)"}
    vendor: {us: 230.66, spread: 0.00029, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: device/fortran_slice
    leaders:
      - {us: 236.63, spread: 0.00039, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 236.99, spread: 0.0016, choice: general}
      - {us: 237.27, spread: 0.00025, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 237.57, spread: 0.00072, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 379.02, spread: 0.001, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, extents: [4000, 4000], src_pitches: [2, 8000]}
    name: axes/transpose_f16
    leaders:
      - {us: 23.951, spread: 0.0029, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 24.333, spread: 0.0018, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 24.79, spread: 0.0018, choice: "tiled(tile_kb=16 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, height: 8000000, src_pitch: 8}
    name: rows/gather_2
    leaders:
      - {us: 27.063, spread: 0.003, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 27.223, spread: 0.0016, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 27.413, spread: 0.0011, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 27.467, spread: 0.0025, choice: "compact(tile_kb=16)"}
    vendor: {us: 4940.0, spread: 4.1e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 24, height: 2000000, src_pitch: 32}
    name: rows/gather_24
    leaders:
      - {us: 38.313, spread: 0.0014, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 38.424, spread: 0.0027, choice: "compact(tile_kb=8)"}
      - {us: 38.437, spread: 0.00092, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 38.556, spread: 0.00095, choice: "compact(tile_kb=16)"}
    vendor: {us: 234.51, spread: 0.00073, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: device/rgb_of_rgba
    leaders:
      - {us: 21.986, spread: 0.0041, choice: "compact(tile_kb=16)"}
      - {us: 22.866, spread: 0.0027, choice: "compact(tile_kb=32)"}
      - {us: 5121.6, spread: 0.00014, choice: memcpy_2d}
    vendor: {us: 5121.6, spread: 0.00014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3001, height: 16000, src_pitch: 4096}
    name: rows/gather_3001
    leaders:
      - {us: 33.796, spread: 0.0019, choice: "realigned(unroll=1)"}
      - {us: 34.03, spread: 0.0022, choice: "realigned(unroll=2)"}
      - {us: 34.365, spread: 0.0013, choice: "realigned(unroll=4)"}
      - {us: 79.256, spread: 0.00045, choice: memcpy_2d}
    vendor: {us: 79.256, spread: 0.00045, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 320000000}
    name: device/flat_320MB
    leaders:
      - {us: 211.09, spread: 0.00024, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 211.35, spread: 0.00077, choice: general}
      - {us: 211.72, spread: 0.00055, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 213.07, spread: 0.00035, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 262.5, spread: 0.00028, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [4000, 4000], src_pitches: [4, 16000]}
    name: axes/transpose_f32
    leaders:
      - {us: 44.882, spread: 0.0021, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 45.293, spread: 0.0015, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 45.405, spread: 0.00055, choice: "tiled(tile_kb=8 vectors=0)"}
      - {us: 45.533, spread: 0.00087, choice: "tiled(tile_kb=8 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [64, 65536, 3], src_pitches: [786432, 4, 262144]}
    name: axes/interleave_f32
    leaders:
      - {us: 34.857, spread: 0.0015, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 34.935, spread: 0.0025, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 35.563, spread: 0.00097, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 36.476, spread: 0.0018, choice: "tiled(tile_kb=32 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: device/one_column
    leaders:
      - {us: 16.656, spread: 0.012, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 16.696, spread: 0.01, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 17.032, spread: 0.012, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 49.896, spread: 0.0018, choice: memcpy_2d}
    vendor: {us: 49.896, spread: 0.0018, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 4000000, dst_pitch: 16}
    name: rows/scatter_4
    leaders:
      - {us: 47.336, spread: 0.0061, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 47.387, spread: 0.0066, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 47.398, spread: 0.0028, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 47.578, spread: 0.0013, choice: general}
    vendor: {us: 452.98, spread: 0.001, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: device/every_other
    leaders:
      - {us: 32.54, spread: 0.003, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 32.922, spread: 0.0024, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 32.962, spread: 0.0014, choice: "compact(tile_kb=16)"}
      - {us: 32.99, spread: 0.0033, choice: "compact(tile_kb=32)"}
    vendor: {us: 898.51, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 40, height: 400000, src_pitch: 512}
    name: rows/gather_40
    leaders:
      - {us: 16.089, spread: 0.0061, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 16.417, spread: 0.0011, choice: general}
      - {us: 57.278, spread: 0.00019, choice: memcpy_2d}
    vendor: {us: 57.278, spread: 0.00019, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: device/cols100
    leaders:
      - {us: 96.754, spread: 0.00068, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 96.842, spread: 0.0011, choice: general}
      - {us: 97.282, spread: 0.00099, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 97.68, spread: 0.00087, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 123.86, spread: 0.00073, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: device/half_rows
    leaders:
      - {us: 107.68, spread: 0.0013, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 107.88, spread: 0.0014, choice: general}
      - {us: 108.24, spread: 0.00048, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 108.57, spread: 0.001, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 194.42, spread: 0.00021, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 512, height: 94000, src_pitch: 1024}
    name: rows/gather_512
    leaders:
      - {us: 33.256, spread: 0.0032, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.448, spread: 0.0015, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 33.468, spread: 0.00058, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.478, spread: 0.0011, choice: general}
    vendor: {us: 39.238, spread: 0.00056, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 6, height: 5300000, src_pitch: 8}
    name: rows/gather_6
    leaders:
      - {us: 26.162, spread: 0.0033, choice: "compact(tile_kb=8)"}
      - {us: 26.365, spread: 0.0026, choice: "compact(tile_kb=16)"}
      - {us: 26.652, spread: 0.0014, choice: "compact(tile_kb=32)"}
      - {us: 3272.6, spread: 0.00017, choice: memcpy_2d}
    vendor: {us: 3272.6, spread: 0.00017, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: device/rows64
    leaders:
      - {us: 44.684, spread: 0.0025, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 45.245, spread: 0.0015, choice: general}
      - {us: 47.321, spread: 0.0036, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 130.83, spread: 0.00061, choice: memcpy_2d}
    vendor: {us: 130.83, spread: 0.00061, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:41:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 8, extents: [2501, 2499], src_pitches: [8, 20008]}
    name: axes/transpose_f64
    leaders:
      - {us: 36.744, spread: 0.0013, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 37.181, spread: 0.0014, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 37.641, spread: 0.0011, choice: "tiled(tile_kb=32 vectors=1)"}
      - {us: 38.223, spread: 0.0047, choice: "tiled(tile_kb=8 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 1001, height: 100000, dst_pitch: 1027}
    name: download/odd_bytes
    leaders:
      - {us: 2238.4, spread: 0.095, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 2391.2, spread: 0.1, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 2438.3, spread: 0.092, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 2470.6, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 60942.0, spread: 0.02, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:35Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 12, height: 4000000, dst_pitch: 16}
    name: download/xyz_of_xyzw
    leaders:
      - {us: 1145.9, spread: 0.092, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 1188.9, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1191.7, spread: 0.15, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 1250.3, spread: 0.16, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 26629.0, spread: 0.069, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:32Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 160000, height: 2000, dst_pitch: 1310720}
    name: download/fortran_slice
    leaders:
      - {us: 6357.5, spread: 0.065, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 7588.2, spread: 0.038, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 8571.6, spread: 0.086, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 28119.0, spread: 0.08, choice: memcpy_2d}
    vendor: {us: 28119.0, spread: 0.08, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:29Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 200, height: 80000, dst_pitch: 512}
    name: rows/to_pageable_200
    leaders:
      - {us: 499.98, spread: 0.15, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 548.0, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 552.53, spread: 0.21, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3708.1, spread: 0.21, choice: memcpy_2d}
    vendor: {us: 3708.1, spread: 0.21, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2000, height: 8000, dst_pitch: 4096}
    name: rows/to_pageable_2000
    leaders:
      - {us: 417.01, spread: 0.086, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 521.56, spread: 0.2, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 2132.5, spread: 0.3, choice: memcpy_2d}
    vendor: {us: 2132.5, spread: 0.3, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2048, height: 980, dst_pitch: 4096}
    name: rows/to_pageable_2048
    leaders:
      - {us: 84.617, spread: 0.14, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 97.279, spread: 0.31, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 278.93, spread: 0.11, choice: memcpy_2d}
    vendor: {us: 278.93, spread: 0.11, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 3, height: 8294400, dst_pitch: 4}
    name: download/rgb_of_rgba
    leaders:
      - {us: 633.76, spread: 0.11, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 634.67, spread: 0.12, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 713.91, spread: 0.084, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 720.67, spread: 0.03, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 63680.0, spread: 0.013, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:33Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 32, height: 500000, dst_pitch: 64}
    name: rows/to_pageable_32
    leaders:
      - {us: 443.95, spread: 0.17, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 545.23, spread: 0.089, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 31953.0, spread: 0.11, choice: memcpy_2d}
    vendor: {us: 31953.0, spread: 0.11, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 320000000}
    name: download/flat_320MB
    leaders:
      - {us: 6950.5, spread: 0.079, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 7467.2, spread: 0.15, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 7975.6, spread: 0.076, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 29354.0, spread: 0.056, choice: memcpy_2d}
    vendor: {us: 29354.0, spread: 0.056, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:29Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 327680, dst_pitch: 8000}
    name: download/one_column
    leaders:
      - {us: 251.34, spread: 0.14, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 252.17, spread: 0.15, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 264.14, spread: 0.068, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 266.77, spread: 0.072, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
    vendor: {us: 6795.4, spread: 0.34, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:31Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 8000000, dst_pitch: 8}
    name: download/every_other
    leaders:
      - {us: 756.82, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 757.65, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 900.26, spread: 0.099, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 945.62, spread: 0.17, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 63605.0, spread: 0.019, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:34Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 400, height: 327680, dst_pitch: 8000}
    name: download/cols100
    leaders:
      - {us: 2737.1, spread: 0.076, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3157.4, spread: 0.095, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 3278.4, spread: 0.044, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 3867.8, spread: 0.11, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 21551.0, spread: 0.03, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:31Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4000, height: 40000, dst_pitch: 8000}
    name: download/half_rows
    leaders:
      - {us: 3305.7, spread: 0.069, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3633.6, spread: 0.12, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3751.4, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 4013.5, spread: 0.13, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 17720.0, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:30Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 64, height: 1000000, dst_pitch: 256}
    name: download/rows64
    leaders:
      - {us: 1787.8, spread: 0.12, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 1867.3, spread: 0.075, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2299.9, spread: 0.025, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2525.2, spread: 0.044, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 10256.0, spread: 0.097, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T16:39:35Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 8, height: 250000, dst_pitch: 32}
    name: rows/to_pageable_8
    leaders:
      - {us: 135.8, spread: 0.066, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 138.16, spread: 0.053, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 145.92, spread: 0.086, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 159.67, spread: 0.19, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 2325.4, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 2048, height: 7800, dst_pitch: 4096}
    name: rows/to_pinned_2048
    leaders:
      - {us: 304.03, spread: 0.031, choice: memcpy_2d}
      - {us: 315.84, spread: 0.0057, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 316.82, spread: 0.014, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 316.96, spread: 0.014, choice: "pitched(by_line=1 unroll=1)"}
    vendor: {us: 304.03, spread: 0.031, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 333, height: 48000, dst_pitch: 512}
    name: rows/to_pinned_333
    leaders:
      - {us: 445.66, spread: 0.095, choice: memcpy_2d}
      - {us: 576.08, spread: 0.073, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 625.08, spread: 0.16, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 680.62, spread: 0.067, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 445.66, spread: 0.095, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 4, height: 500000, dst_pitch: 16}
    name: rows/to_pinned_4
    leaders:
      - {us: 691.22, spread: 0.015, choice: memcpy_2d}
      - {us: 1017.2, spread: 0.0036, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1021.9, spread: 0.0081, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 691.22, spread: 0.015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 48, height: 170000, dst_pitch: 64}
    name: rows/to_pinned_48
    leaders:
      - {us: 236.17, spread: 0.097, choice: memcpy_2d}
      - {us: 267.94, spread: 0.16, choice: general}
      - {us: 271.51, spread: 0.17, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 284.85, spread: 0.18, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 236.17, spread: 0.097, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: upload/odd_bytes
    leaders:
      - {us: 3210.0, spread: 0.021, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 4716.6, spread: 0.11, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 59729.0, spread: 0.00084, choice: memcpy_2d}
    vendor: {us: 59729.0, spread: 0.00084, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: upload/xyz_of_xyzw
    leaders:
      - {us: 1589.7, spread: 0.1, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2314.1, spread: 0.056, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 37589.0, spread: 0.017, choice: memcpy_2d}
    vendor: {us: 37589.0, spread: 0.017, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:09Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: upload/fortran_slice
    leaders:
      - {us: 9130.1, spread: 0.037, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 10877.0, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 12622.0, spread: 0.092, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 59169.0, spread: 0.13, choice: memcpy_2d}
    vendor: {us: 59169.0, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:05Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pageable_200
    leaders:
      - {us: 530.37, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 545.69, spread: 0.6, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 20867.0, spread: 0.086, choice: memcpy_2d}
    vendor: {us: 20867.0, spread: 0.086, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2000, height: 8000, src_pitch: 4096}
    name: rows/from_pageable_2000
    leaders:
      - {us: 472.88, spread: 0.29, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 517.18, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2162.7, spread: 0.15, choice: memcpy_2d}
    vendor: {us: 2162.7, spread: 0.15, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2048, height: 980, src_pitch: 4096}
    name: rows/from_pageable_2048
    leaders:
      - {us: 81.849, spread: 0.037, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 151.95, spread: 0.25, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 190.18, spread: 0.074, choice: memcpy_2d}
    vendor: {us: 190.18, spread: 0.074, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: upload/rgb_of_rgba
    leaders:
      - {us: 711.01, spread: 0.2, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 891.72, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 103130.0, spread: 0.016, choice: memcpy_2d}
    vendor: {us: 103130.0, spread: 0.016, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:09Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 32, height: 500000, src_pitch: 64}
    name: rows/from_pageable_32
    leaders:
      - {us: 492.8, spread: 0.26, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 515.7, spread: 0.41, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 3757.8, spread: 0.49, choice: memcpy_2d}
    vendor: {us: 3757.8, spread: 0.49, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 320000000}
    name: upload/flat_320MB
    leaders:
      - {us: 9429.8, spread: 0.061, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 10730.0, spread: 0.052, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 12167.0, spread: 0.075, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 59160.0, spread: 0.07, choice: memcpy_2d}
    vendor: {us: 59160.0, spread: 0.07, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:06Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: upload/one_column
    leaders:
      - {us: 407.37, spread: 0.2, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 422.09, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 12315.0, spread: 0.12, choice: memcpy_2d}
    vendor: {us: 12315.0, spread: 0.12, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:08Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: upload/every_other
    leaders:
      - {us: 1218.9, spread: 0.44, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 72364.0, spread: 0.01, choice: memcpy_2d}
    vendor: {us: 72364.0, spread: 0.01, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: upload/cols100
    leaders:
      - {us: 5965.8, spread: 0.051, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 61270.0, spread: 0.014, choice: memcpy_2d}
    vendor: {us: 61270.0, spread: 0.014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:08Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: upload/half_rows
    leaders:
      - {us: 4985.9, spread: 0.13, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 6598.4, spread: 0.19, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 39023.0, spread: 0.043, choice: memcpy_2d}
    vendor: {us: 39023.0, spread: 0.043, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:07Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: upload/rows64
    leaders:
      - {us: 3991.1, spread: 0.078, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 4725.1, spread: 0.052, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 5767.1, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 30552.0, spread: 0.0039, choice: memcpy_2d}
    vendor: {us: 30552.0, spread: 0.0039, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 8, height: 250000, src_pitch: 32}
    name: rows/from_pageable_8
    leaders:
      - {us: 101.37, spread: 0.069, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 106.76, spread: 0.17, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 118.78, spread: 0.26, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2884.2, spread: 0.097, choice: memcpy_2d}
    vendor: {us: 2884.2, spread: 0.097, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: pinned/odd_bytes
    leaders:
      - {us: 2359.0, spread: 0.023, choice: "compact(tile_kb=16)"}
      - {us: 2508.5, spread: 0.022, choice: "compact(tile_kb=4)"}
      - {us: 2539.1, spread: 0.022, choice: "realigned(unroll=2)"}
      - {us: 2647.2, spread: 0.071, choice: memcpy_2d}
    vendor: {us: 2647.2, spread: 0.071, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:14:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: pinned/xyz_of_xyzw
    leaders:
      - {us: 1372.6, spread: 0.02, choice: "compact(tile_kb=16)"}
      - {us: 1394.5, spread: 0.019, choice: "compact(tile_kb=4)"}
      - {us: 1476.7, spread: 0.013, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1529.3, spread: 0.017, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 10798.0, spread: 0.039, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:17Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: pinned/fortran_slice
    leaders:
      - {us: 7421.4, spread: 0.051, choice: memcpy_2d}
      - {us: 7248.1, spread: 0.027, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 7280.8, spread: 0.046, choice: general}
      - {us: 7445.8, spread: 0.074, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 7421.4, spread: 0.051, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:14:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2, height: 2000000, src_pitch: 6}
    name: rows/from_pinned_2
    leaders:
      - {us: 301.58, spread: 0.14, choice: general}
      - {us: 304.21, spread: 0.068, choice: "compact(tile_kb=16)"}
      - {us: 307.24, spread: 0.052, choice: bounced}
      - {us: 313.05, spread: 0.11, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 9595.8, spread: 0.11, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pinned_200
    leaders:
      - {us: 509.44, spread: 0.093, choice: memcpy_2d}
      - {us: 523.11, spread: 0.11, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 531.05, spread: 0.052, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 533.3, spread: 0.043, choice: "realigned(unroll=2)"}
    vendor: {us: 509.44, spread: 0.093, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2048, height: 7800, src_pitch: 4096}
    name: rows/from_pinned_2048
    leaders:
      - {us: 384.33, spread: 0.15, choice: memcpy_2d}
      - {us: 391.58, spread: 0.071, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 395.24, spread: 0.11, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 397.47, spread: 0.13, choice: general}
    vendor: {us: 384.33, spread: 0.15, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 24, height: 670000, src_pitch: 32}
    name: rows/from_pinned_24
    leaders:
      - {us: 510.1, spread: 0.18, choice: bounced}
      - {us: 518.75, spread: 0.16, choice: "compact(tile_kb=16)"}
      - {us: 558.16, spread: 0.14, choice: "compact(tile_kb=4)"}
      - {us: 1704.3, spread: 0.15, choice: memcpy_2d}
    vendor: {us: 1704.3, spread: 0.15, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: pinned/rgb_of_rgba
    leaders:
      - {us: 711.43, spread: 0.015, choice: "compact(tile_kb=4)"}
      - {us: 708.11, spread: 0.0087, choice: "compact(tile_kb=16)"}
      - {us: 804.5, spread: 0.0076, choice: bounced}
      - {us: 921.23, spread: 0.018, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 72829.0, spread: 0.056, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:18Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 32, height: 250000, src_pitch: 256}
    name: rows/from_pinned_32
    leaders:
      - {us: 625.41, spread: 0.044, choice: memcpy_2d}
      - {us: 654.81, spread: 0.026, choice: general}
      - {us: 657.35, spread: 0.027, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 625.41, spread: 0.044, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T08:47:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 320000000}
    name: pinned/flat_320MB
    leaders:
      - {us: 7348.6, spread: 0.019, choice: memcpy_2d}
      - {us: 7086.2, spread: 0.056, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 7121.1, spread: 0.052, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 7446.7, spread: 0.034, choice: "pitched(by_line=1 unroll=4)"}
    vendor: {us: 7348.6, spread: 0.019, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:14:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: pinned/one_column
    leaders:
      - {us: 755.5, spread: 0.034, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 774.22, spread: 0.029, choice: general}
      - {us: 793.89, spread: 0.028, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 2609.5, spread: 0.017, choice: memcpy_2d}
    vendor: {us: 2609.5, spread: 0.017, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:17Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: pinned/every_other
    leaders:
      - {us: 1357.6, spread: 0.012, choice: "compact(tile_kb=16)"}
      - {us: 1356.7, spread: 0.0058, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1363.2, spread: 0.0087, choice: general}
      - {us: 1364.2, spread: 0.01, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 31382.0, spread: 0.0082, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:18Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: pinned/cols100
    leaders:
      - {us: 3350.5, spread: 0.015, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3507.5, spread: 0.009, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3551.5, spread: 0.009, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 3568.5, spread: 0.032, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 4620.7, spread: 0.27, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T09:49:17Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: pinned/half_rows
    leaders:
      - {us: 3584.3, spread: 0.03, choice: memcpy_2d}
      - {us: 3565.9, spread: 0.062, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3583.7, spread: 0.056, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3687.5, spread: 0.087, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 3584.3, spread: 0.03, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:14:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: pinned/rows64
    leaders:
      - {us: 2072.6, spread: 0.17, choice: memcpy_2d}
      - {us: 1973.4, spread: 0.069, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 2040.7, spread: 0.15, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 2058.4, spread: 0.21, choice: general}
    vendor: {us: 2072.6, spread: 0.17, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7ffb80ab9db2", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T15:14:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: gemm, dtype: bf16, batch: 1000, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/bf16_128x128x128_nt
    leaders:
      - {us: 36.029, spread: 0.0036, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.068, spread: 0.0038, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.195, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 36.208, spread: 0.0053, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 36.195, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 34.483, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.513, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.537, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.807, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 49.529, spread: 0.0039, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 33.68, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.641, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.724, spread: 0.00082, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.745, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 81.152, spread: 0.00013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 33.582, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.626, spread: 0.00076, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.632, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.669, spread: 0.0035, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 120.98, spread: 0.00062, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 35.493, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.552, spread: 0.0028, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.773, spread: 0.0016, choice: "small(ahead_mb=3 columns=6 group=25 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.869, spread: 0.0022, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 412.95, spread: 0.00031, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 34.59, spread: 0.00037, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.692, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.758, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.795, spread: 0.0074, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
    vendor: {us: 227.81, spread: 0.00075, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 34.048, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.074, spread: 0.0022, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.302, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.441, spread: 0.0005, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.996, spread: 0.0027, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 34.375, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.2, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.246, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.298, spread: 0.00012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.261, spread: 0.00061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 48.099, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 48.259, spread: 0.0068, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 48.899, spread: 0.013, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 51.523, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=96 tile_n=256 unit=1)"}
    vendor: {us: 48.099, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 36.608, spread: 0.002, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 36.771, spread: 0.003, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.0, spread: 0.0043, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.416, spread: 0.003, choice: "small(ahead_mb=3 columns=5 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
    vendor: {us: 532.8, spread: 0.00016, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 34.739, spread: 0.0049, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 34.421, spread: 0.0033, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 34.793, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 34.957, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 108.11, spread: 0.00089, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 36.584, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 36.68, spread: 0.0076, choice: "cublaslt(algorithm=66 cluster=9 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 37.629, spread: 0.0072, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 53.01, spread: 0.0019, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 36.584, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 34.829, spread: 0.0021, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.029, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.093, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.134, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 118.31, spread: 0.00068, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 34.467, spread: 0.0026, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.411, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.56, spread: 0.0014, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.607, spread: 0.0023, choice: "small(ahead_mb=3 columns=7 group=128 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 231.16, spread: 4.6e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 34.36, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 34.458, spread: 0.00074, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 34.464, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
      - {us: 34.528, spread: 0.00049, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
    vendor: {us: 37.052, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 37.043, spread: 0.0066, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 37.339, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
      - {us: 37.411, spread: 0.0019, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 38.541, spread: 0.0029, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 37.043, spread: 0.0066, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 34.223, spread: 0.0078, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.479, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.496, spread: 0.00074, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.603, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 297.46, spread: 0.00043, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 34.404, spread: 0.0022, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.509, spread: 0.003, choice: "small(ahead_mb=0 columns=1 group=21 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.543, spread: 0.001, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.549, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1572.5, spread: 0.0079, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 39.477, spread: 0.0066, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=4 tile_k=32 tile_m=72 tile_n=80 unit=1)"}
      - {us: 40.04, spread: 0.0037, choice: "tiled(columns=40 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=1)"}
      - {us: 40.256, spread: 0.0055, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 40.488, spread: 0.0028, choice: "tiled(columns=80 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
    vendor: {us: 40.775, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 64.392, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.344, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.536, spread: 0.00037, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.604, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 178.92, spread: 0.00031, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 34.52, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.546, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.605, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.616, spread: 0.0069, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.005, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 33.85, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.779, spread: 0.0065, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.869, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.946, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 56.907, spread: 0.0044, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=104 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 33.956, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.091, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.097, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.251, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 42.756, spread: 0.00091, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 35.469, spread: 0.0003, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 35.697, spread: 0.0028, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.143, spread: 0.0014, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.627, spread: 0.0044, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=35 unit=1)"}
    vendor: {us: 89.6, spread: 0.00065, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.4296, spread: 0.0055, choice: cublas}
      - {us: 5.4288, spread: 0.0062, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 14.045, spread: 0.00074, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.16, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.4288, spread: 0.0062, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:28Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 175.91, spread: 0.00097, choice: cublas}
      - {us: 176.06, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 176.63, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 645.0, spread: 0.0024, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 175.91, spread: 0.00097, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 31.503, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 31.718, spread: 0.0071, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 31.793, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 31.876, spread: 0.0039, choice: "small(ahead_mb=3 columns=24 group=1 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 37.72, spread: 0.0028, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=80 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:28Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 51.568, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.584, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.587, spread: 0.00043, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.594, spread: 0.0074, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 306.35, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6204, spread: 0.0014, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7181, spread: 0.00041, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 2.7243, spread: 0.0021, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=1)"}
      - {us: 2.7466, spread: 0.00077, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
    vendor: {us: 2.7181, spread: 0.00041, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 214.21, spread: 0.00055, choice: "general(tiles=0)"}
      - {us: 2042.8, spread: 0.00013, choice: cublas}
    vendor: {us: 2042.8, spread: 0.00013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 45.939, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.221, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.277, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.509, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 108.85, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 46.723, spread: 0.0051, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 46.752, spread: 0.00014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 46.963, spread: 0.0027, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.094, spread: 0.001, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.269, spread: 0.00067, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 44.325, spread: 0.0032, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 44.112, spread: 0.0016, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 44.904, spread: 0.00059, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.003, spread: 0.0024, choice: "small(ahead_mb=8 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 68.946, spread: 0.0062, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 34.571, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.688, spread: 0.0008, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.782, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.878, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.11, spread: 0.0011, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 34.992, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 34.935, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.031, spread: 0.00061, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.102, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 68.644, spread: 0.00078, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 11.301, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 11.464, spread: 0.0017, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 12.068, spread: 0.0019, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=0)"}
      - {us: 26.242, spread: 0.00047, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=64 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 11.301, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 34.219, spread: 0.0069, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 34.703, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 35.716, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 36.049, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=26 unit=1)"}
    vendor: {us: 131.51, spread: 0.0002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 46.931, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.011, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.341, spread: 0.0051, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.48, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 122.11, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 35.077, spread: 0.0017, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.171, spread: 0.0024, choice: "small(ahead_mb=3 columns=24 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.227, spread: 0.0015, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.351, spread: 0.0056, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 108.52, spread: 0.00039, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 139.51, spread: 0.0024, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 141.71, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.45, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.81, spread: 0.00052, choice: "tiled(columns=72 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=112 tile_m=104 tile_n=72 unit=1)"}
    vendor: {us: 152.98, spread: 0.002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 34.912, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.002, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.177, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=36 rows=2 staged=1 stages=1 threads=256 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.185, spread: 0.00073, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=0 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 157.71, spread: 0.00047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 34.739, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.739, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.821, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.837, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 109.4, spread: 0.00024, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 34.72, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.667, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.91, spread: 0.0051, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.992, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=0)"}
    vendor: {us: 108.57, spread: 0.0002, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 35.349, spread: 0.00018, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.597, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=1 rows=80 staged=1 stages=1 threads=96 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.597, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.603, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 39.693, spread: 0.0042, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 34.906, spread: 0.00024, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 34.946, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
      - {us: 34.991, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.07, spread: 0.00079, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 52.996, spread: 0.00067, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 35.362, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.411, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=6 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.629, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=3 rows=1 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.787, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 156.81, spread: 0.0002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 35.804, spread: 0.0012, choice: "small(ahead_mb=3 columns=48 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 35.81, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 35.84, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
      - {us: 35.908, spread: 0.00071, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
    vendor: {us: 210.78, spread: 0.0001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 51.642, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=64 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.683, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.686, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.715, spread: 0.0082, choice: "small(ahead_mb=3 columns=8 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 1276.8, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 35.123, spread: 0.0036, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.292, spread: 0.0033, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.379, spread: 0.003, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.469, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 148.9, spread: 0.00039, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 34.59, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.566, spread: 0.005, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.645, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.688, spread: 0.00098, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 80.832, spread: 0.00033, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 35.323, spread: 0.00068, choice: "small(ahead_mb=0 columns=1 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.396, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.753, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.062, spread: 0.00095, choice: "small(ahead_mb=3 columns=3 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 183.16, spread: 0.00058, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 34.832, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=12 tile_n=12 unit=1)"}
      - {us: 34.891, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 34.973, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.027, spread: 0.0025, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.848, spread: 0.00031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 82.592, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 84.672, spread: 0.0023, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 85.04, spread: 0.0031, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 86.203, spread: 0.0012, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=384 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 98.656, spread: 0.0032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 34.325, spread: 0.0019, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.426, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.505, spread: 0.0021, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.675, spread: 0.0085, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 195.96, spread: 0.0011, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 42.4, spread: 0.001, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.136, spread: 0.0039, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
      - {us: 43.405, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=512 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.427, spread: 0.0031, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
    vendor: {us: 104.93, spread: 0.0032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 38.443, spread: 0.0012, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 40.416, spread: 0.0073, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 41.387, spread: 0.0014, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.131, spread: 0.00012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.131, spread: 0.00012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 34.731, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 34.756, spread: 0.00086, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 34.814, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=1 unit=1)"}
      - {us: 34.827, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 91.045, spread: 0.00094, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 34.509, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.615, spread: 0.00043, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.901, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.016, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 164.69, spread: 0.00052, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 35.875, spread: 0.0022, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 37.248, spread: 0.015, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=3 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 37.348, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
      - {us: 37.76, spread: 0.0068, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=2 threads=256 tile_m=496 tile_n=48 unit=1)"}
    vendor: {us: 37.348, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 46.438, spread: 0.00041, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 47.53, spread: 0.0094, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 48.621, spread: 0.0028, choice: "tiled(columns=2 parts=1 rows=5 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=0)"}
      - {us: 57.648, spread: 0.0026, choice: cublas}
    vendor: {us: 57.648, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 36.882, spread: 0.00062, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.837, spread: 0.00093, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.903, spread: 0.0074, choice: "small(ahead_mb=3 columns=3 group=512 rows=3 staged=1 stages=1 threads=512 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.013, spread: 0.0025, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1833.8, spread: 0.00057, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 63.964, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 63.932, spread: 0.0073, choice: "small(ahead_mb=3 columns=4 group=64 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.016, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.068, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1849.7, spread: 0.00034, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 62.16, spread: 0.0053, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 62.32, spread: 0.0014, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 63.336, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=448 tile_m=64 tile_n=100 unit=3)"}
      - {us: 64.288, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 93.936, spread: 0.015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 35.283, spread: 0.0045, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.281, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.362, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.459, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 73.424, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 34.663, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=32 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.558, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=16 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.569, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.569, spread: 0.0085, choice: "small(ahead_mb=3 columns=8 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.13, spread: 0.00022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.3867, spread: 0.004, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.4111, spread: 0.00049, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4622, spread: 0.0078, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.6253, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.168, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 38.115, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=288 tile_m=48 tile_n=96 unit=3)"}
      - {us: 39.245, spread: 0.0022, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 39.309, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.403, spread: 0.0032, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 68.555, spread: 0.0054, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 34.307, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=0 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.33, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.332, spread: 0.00087, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.419, spread: 0.00012, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.08, spread: 9.2e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.179, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.408, spread: 0.00013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.523, spread: 0.00038, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.933, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.68, spread: 0.00098, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 33.531, spread: 0.0011, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.598, spread: 0.0013, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.737, spread: 0.00082, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.815, spread: 0.0025, choice: "small(ahead_mb=3 columns=6 group=36 rows=3 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 251.06, spread: 0.00034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 34.504, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.577, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.598, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.643, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 64.592, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 36.541, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 36.536, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.208, spread: 0.00077, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 76.208, spread: 0.00077, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 35.072, spread: 0.00067, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.038, spread: 0.00049, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.098, spread: 0.001, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.147, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 139.88, spread: 0.0011, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.842, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.331, spread: 0.00054, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.978, spread: 0.00027, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 86.045, spread: 0.00082, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.866, spread: 0.0059, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 34.533, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=256 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.519, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.556, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.619, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=96 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 75.813, spread: 0.00049, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 32.676, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.755, spread: 0.0047, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.841, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.843, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 54.272, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.628, spread: 0.0034, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.461, spread: 0.0061, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.611, spread: 0.0059, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.638, spread: 0.0056, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.316, spread: 0.0052, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 27.59, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.547, spread: 0.0075, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.631, spread: 0.0037, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.804, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 39.31, spread: 0.0039, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 66.904, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 66.948, spread: 0.00096, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.04, spread: 0.00078, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 67.128, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 86.416, spread: 0.0099, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 35.485, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.517, spread: 0.00038, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.571, spread: 0.0011, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.749, spread: 0.0081, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=0)"}
    vendor: {us: 99.44, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 35.357, spread: 0.0053, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.333, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.362, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.4, spread: 0.0077, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 55.083, spread: 0.0061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 33.713, spread: 0.0018, choice: "small(ahead_mb=3 columns=6 group=8 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 33.811, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 33.82, spread: 0.005, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 33.864, spread: 0.00094, choice: "small(ahead_mb=3 columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 65.424, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.864, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.05, spread: 0.0011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.242, spread: 0.0014, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.417, spread: 0.013, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.367, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 32.73, spread: 0.0022, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 32.966, spread: 0.003, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.737, spread: 0.00082, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.954, spread: 0.0028, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 72.667, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 32.053, spread: 0.0035, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.198, spread: 0.0054, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.327, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.395, spread: 0.0052, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 61.092, spread: 0.0044, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 34.846, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.115, spread: 0.00091, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.145, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.223, spread: 0.0041, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 63.339, spread: 0.0044, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 107.83, spread: 0.00095, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.0, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.19, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.38, spread: 0.00076, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 190.34, spread: 0.0036, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 863.81, spread: 0.0032, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 866.62, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 879.33, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 882.56, spread: 0.00073, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1458.9, spread: 0.00057, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 34.525, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.528, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.562, spread: 0.00074, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.586, spread: 0.0076, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 82.864, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 63.984, spread: 0.0022, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.104, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.204, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.256, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1478.4, spread: 0.00058, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 34.235, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.449, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.5, spread: 0.0049, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.568, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.635, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 34.686, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 34.865, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.098, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=16 rows=5 staged=0 stages=1 threads=128 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.166, spread: 0.0011, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.03, spread: 0.00047, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 45.139, spread: 0.0044, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.659, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.259, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.296, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 57.732, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 35.216, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=8 rows=7 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.181, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.206, spread: 0.00073, choice: "small(ahead_mb=3 columns=8 group=4 rows=7 staged=1 stages=1 threads=64 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.465, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 56.224, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 63.783, spread: 0.0061, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 67.271, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 81.765, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 81.765, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 34.491, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.415, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 34.587, spread: 0.0061, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.739, spread: 0.0025, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 74.011, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 53.884, spread: 0.011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.944, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 56.224, spread: 0.0016, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.732, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.349, spread: 0.00056, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 37.613, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.629, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 38.539, spread: 0.0046, choice: "small(ahead_mb=0 columns=4 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
      - {us: 39.92, spread: 0.0047, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
    vendor: {us: 86.613, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 34.869, spread: 0.0058, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.82, spread: 0.001, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.899, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.904, spread: 0.0057, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.832, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 35.456, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 35.465, spread: 0.00024, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 35.587, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 35.675, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 126.06, spread: 0.00072, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 35.173, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=224 tile_m=56 tile_n=56 unit=3)"}
      - {us: 34.965, spread: 0.00098, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.552, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
      - {us: 35.709, spread: 0.0021, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=56 unit=3)"}
    vendor: {us: 48.679, spread: 0.0019, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 34.387, spread: 0.0045, choice: "small(ahead_mb=3 columns=4 group=8 rows=1 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.475, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=18 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.49, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=16 rows=1 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.611, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.56, spread: 0.00045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 36.885, spread: 0.0038, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.856, spread: 0.0014, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.893, spread: 0.0037, choice: "small(ahead_mb=0 columns=10 group=2 rows=10 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.893, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=1 rows=8 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
    vendor: {us: 73.765, spread: 0.00087, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 34.404, spread: 0.0033, choice: "small(ahead_mb=3 columns=4 group=9 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.406, spread: 0.0071, choice: "small(ahead_mb=3 columns=2 group=9 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.467, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.554, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=14 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 122.15, spread: 0.00057, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 67.864, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.18, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.216, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.332, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 89.675, spread: 0.0014, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 34.483, spread: 0.00068, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.558, spread: 0.0013, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.748, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=73 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.795, spread: 0.0094, choice: "small(ahead_mb=3 columns=2 group=146 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 812.93, spread: 0.0002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 35.453, spread: 0.00015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.648, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.768, spread: 0.0006, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.925, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 48.516, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 35.325, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 35.848, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.072, spread: 0.0076, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.117, spread: 0.0035, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.837, spread: 0.0019, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 34.449, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.635, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.667, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=60 unit=3)"}
      - {us: 34.852, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 60.59, spread: 0.00053, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 51.456, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.334, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.488, spread: 0.00037, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.667, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.57, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 44.636, spread: 0.0033, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.819, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.08, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 48.174, spread: 0.0019, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 61.436, spread: 0.016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 34.667, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 34.769, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.333, spread: 0.0048, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.333, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 55.339, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 34.616, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.656, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.675, spread: 0.0013, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.799, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 44.971, spread: 0.0043, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 35.471, spread: 0.0034, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.603, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.622, spread: 0.0013, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.691, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 58.46, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 35.067, spread: 0.004, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.109, spread: 0.0039, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.204, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.206, spread: 0.0021, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 54.183, spread: 0.00092, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 35.147, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.293, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.947, spread: 0.0021, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.099, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 259.86, spread: 0.00066, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 56.156, spread: 0.0044, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 56.171, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 56.213, spread: 0.0032, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 56.469, spread: 0.0014, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 72.331, spread: 0.017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 33.643, spread: 0.0017, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 33.679, spread: 0.0021, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.033, spread: 0.0043, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.078, spread: 0.001, choice: "small(ahead_mb=3 columns=3 group=256 rows=1 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1223.2, spread: 0.0001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 34.519, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.673, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=1 rows=4 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=0)"}
      - {us: 34.692, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.788, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 56.997, spread: 0.0036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 35.067, spread: 0.0026, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 35.428, spread: 0.0036, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 35.464, spread: 0.0025, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.211, spread: 0.0034, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
    vendor: {us: 196.51, spread: 0.00081, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 35.123, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 34.997, spread: 0.0025, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.203, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=160 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.536, spread: 0.0037, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 77.403, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 330.5, spread: 0.00068, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 333.66, spread: 0.00016, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.44, spread: 0.00045, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 335.21, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 339.03, spread: 0.0063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 33.879, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.012, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.039, spread: 0.007, choice: "small(ahead_mb=3 columns=3 group=25 rows=6 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.074, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 250.95, spread: 0.00038, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 34.428, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.428, spread: 0.00074, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.883, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.899, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 58.887, spread: 0.0039, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 145.57, spread: 0.0037, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 146.04, spread: 0.0016, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 148.61, spread: 0.00093, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=56 tile_m=64 tile_n=48 unit=3)"}
      - {us: 149.27, spread: 0.0011, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 158.01, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.954, spread: 0.0015, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.336, spread: 0.00034, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.92, spread: 0.00084, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 39.162, spread: 0.0013, choice: "tiled(columns=48 parts=1 rows=32 slices=2 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.48, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=2 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 37.179, spread: 0.0049, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 37.573, spread: 0.004, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.035, spread: 0.0023, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=2 tile_k=128 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.379, spread: 0.0044, choice: "tiled(columns=4 parts=132 rows=2 slices=16 staged=0 stages=2 tile_k=256 tile_m=12 tile_n=8 unit=0)"}
    vendor: {us: 141.83, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 33.82, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 33.907, spread: 0.0016, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 33.963, spread: 0.0005, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=2048 unit=0)"}
      - {us: 34.027, spread: 0.0062, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 106.59, spread: 0.001, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.3125, spread: 0.0017, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.3444, spread: 0.0016, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.797, spread: 0.0021, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.797, spread: 0.0021, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.2409, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2424, spread: 0.0016, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2459, spread: 0.0028, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2881, spread: 0.0033, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.1981, spread: 0.0012, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 33.743, spread: 0.0054, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.696, spread: 0.0073, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.777, spread: 0.0022, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 33.796, spread: 0.0038, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
    vendor: {us: 176.23, spread: 0.00085, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 34.464, spread: 0.0034, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 34.549, spread: 0.00031, choice: cublas}
      - {us: 35.061, spread: 0.012, choice: "cublaslt(algorithm=13 cluster=0 custom=112 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 35.197, spread: 0.0018, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 34.464, spread: 0.0034, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 33.606, spread: 0.0021, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 33.003, spread: 0.034, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 33.749, spread: 0.0021, choice: "tiled(columns=1 parts=1 rows=4 slices=128 staged=0 stages=2 tile_k=1024 tile_m=8 tile_n=1 unit=0)"}
      - {us: 33.926, spread: 0.0024, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 33.003, spread: 0.034, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19853.0, spread: 0.04, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 19873.0, spread: 0.026, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20608.0, spread: 0.022, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20651.0, spread: 0.024, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 23039.0, spread: 0.043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 34.398, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.255, spread: 0.0064, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.368, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.874, spread: 0.004, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 35.221, spread: 0.0028, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 33.495, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=16 tile_n=19 unit=0)"}
      - {us: 33.564, spread: 0.0046, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=16 tile_n=19 unit=3)"}
      - {us: 33.673, spread: 0.00095, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 33.683, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
    vendor: {us: 51.129, spread: 0.0025, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 80.837, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 80.883, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.082, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.148, spread: 0.00096, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
    vendor: {us: 81.176, spread: 0.00037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 33.988, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.054, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=2 rows=3 staged=0 stages=1 threads=64 tile_m=9 tile_n=64 unit=0)"}
      - {us: 34.086, spread: 0.00075, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.097, spread: 0.00069, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
    vendor: {us: 69.678, spread: 0.00071, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 51.11, spread: 0.0013, choice: "small(ahead_mb=3 columns=4 group=16 rows=2 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.109, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.256, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=8 rows=1 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.276, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=32 rows=4 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 328.59, spread: 0.001, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 34.116, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.159, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.353, spread: 0.005, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.436, spread: 0.00093, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.752, spread: 0.0017, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.8118, spread: 0.006, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.085, spread: 0.0047, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.193, spread: 0.0055, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 4.193, spread: 0.0055, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 33.754, spread: 0.0012, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.66, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.7, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.837, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 51.78, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 34.743, spread: 0.0022, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 34.933, spread: 0.0037, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.021, spread: 0.00097, choice: "small(ahead_mb=3 columns=1 group=14 rows=1 staged=0 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.055, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 431.99, spread: 0.00057, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 39.147, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 40.776, spread: 0.0052, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 40.853, spread: 0.0046, choice: cublas}
      - {us: 40.971, spread: 0.0029, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    vendor: {us: 39.147, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 41.189, spread: 0.0019, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.664, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.904, spread: 0.0039, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.979, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=2 staged=0 stages=4 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 47.086, spread: 0.0075, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 33.811, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.867, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.875, spread: 0.0081, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.924, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 57.664, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 36.195, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.489, spread: 0.0028, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.496, spread: 0.0066, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.741, spread: 0.0058, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 38.677, spread: 0.0044, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 33.257, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.346, spread: 0.0027, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.374, spread: 0.0047, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.463, spread: 0.00083, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 91.429, spread: 0.00035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 34.227, spread: 0.0046, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.464, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=42 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=0)"}
      - {us: 34.513, spread: 0.0059, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.543, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 515.49, spread: 0.00041, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 55.673, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.378, spread: 0.00042, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.762, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 75.125, spread: 0.0028, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 75.125, spread: 0.0028, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 81.371, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 82.149, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 84.405, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 100.17, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 81.371, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 42.72, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
      - {us: 43.419, spread: 0.0025, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 43.875, spread: 0.011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 44.58, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 44.58, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 34.699, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.786, spread: 0.00092, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.805, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.818, spread: 0.0034, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=0)"}
    vendor: {us: 71.472, spread: 0.0006, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 33.809, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
      - {us: 33.892, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 33.937, spread: 0.0048, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 33.967, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 70.219, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 67.582, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 67.542, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 67.597, spread: 0.00096, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 67.652, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 87.739, spread: 0.0018, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 35.004, spread: 0.0022, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.07, spread: 0.0026, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.17, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
      - {us: 35.194, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.776, spread: 0.00032, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 34.342, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.618, spread: 0.0022, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.741, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.925, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 38.163, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 16.463, spread: 0.018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.492, spread: 0.019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.756, spread: 0.019, choice: cublas}
      - {us: 16.802, spread: 0.018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    vendor: {us: 16.492, spread: 0.019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:52Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 61.791, spread: 0.031, choice: "small(ahead_mb=3 columns=16 group=4 rows=56 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 61.875, spread: 0.027, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 64.511, spread: 0.049, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 65.132, spread: 0.053, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 240.05, spread: 0.0081, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:51Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 58.686, spread: 0.0011, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 58.663, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=24 staged=1 stages=1 threads=96 tile_m=56 tile_n=9 unit=3)"}
      - {us: 58.68, spread: 0.0014, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 58.696, spread: 0.00061, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 130.58, spread: 0.0014, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 34.725, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 34.901, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.017, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.356, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 37.968, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 38.936, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 38.44, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 38.568, spread: 0.0046, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 39.467, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 38.44, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 34.596, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 34.675, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 34.741, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
      - {us: 34.848, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 137.65, spread: 0.00074, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 34.101, spread: 0.0029, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.138, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.266, spread: 0.003, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.295, spread: 0.001, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 217.77, spread: 0.0031, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 34.66, spread: 0.0015, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.784, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.793, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.85, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 134.58, spread: 0.00044, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 60.035, spread: 0.0021, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.043, spread: 0.0018, choice: "small(ahead_mb=3 columns=5 group=25 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.058, spread: 0.00093, choice: "small(ahead_mb=3 columns=2 group=34 rows=1 staged=1 stages=1 threads=256 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.138, spread: 0.00076, choice: "small(ahead_mb=3 columns=2 group=17 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1097.5, spread: 0.00085, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:44Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 34.594, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 34.562, spread: 0.00068, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 34.912, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.198, spread: 0.00024, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 36.357, spread: 0.0017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 33.788, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 33.958, spread: 0.0092, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.01, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.114, spread: 0.00044, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.83, spread: 0.00049, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 34.835, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.833, spread: 0.0042, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.931, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.933, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.39, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 34.609, spread: 0.0018, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 34.816, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 34.931, spread: 0.002, choice: "small(ahead_mb=3 columns=5 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=0)"}
      - {us: 34.976, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=64 tile_n=35 unit=3)"}
    vendor: {us: 48.075, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 46.381, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 46.768, spread: 0.0039, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 47.904, spread: 0.0046, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 49.124, spread: 0.00029, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
    vendor: {us: 54.891, spread: 0.00084, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 34.315, spread: 0.0019, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.321, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.33, spread: 0.0034, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.47, spread: 0.0008, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 39.523, spread: 0.0023, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 34.81, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=9 rows=2 staged=0 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.724, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=9 rows=2 staged=1 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.758, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.784, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.13, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 94.389, spread: 0.0011, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 94.347, spread: 0.00023, choice: cublas}
      - {us: 110.76, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 111.09, spread: 0.00019, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 94.347, spread: 0.00023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 34.022, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.255, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.266, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
      - {us: 34.411, spread: 0.0064, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 41.8, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 34.677, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 34.852, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 34.893, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 34.908, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 47.797, spread: 0.0019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 67.482, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 67.352, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 67.359, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 67.483, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 195.52, spread: 0.00075, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 34.784, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 34.748, spread: 0.00074, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 34.854, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 34.863, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 37.253, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 34.144, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.266, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.295, spread: 0.00081, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.298, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=32 tile_n=16 unit=0)"}
    vendor: {us: 49.703, spread: 0.0013, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 34.048, spread: 0.0005, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.163, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.291, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.462, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 35.605, spread: 0.0019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 34.014, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.178, spread: 0.00031, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.204, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=24 tile_n=16 unit=3)"}
      - {us: 34.212, spread: 0.00087, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 43.324, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 34.477, spread: 0.0044, choice: "small(ahead_mb=3 columns=3 group=10 rows=3 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.586, spread: 0.003, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.59, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.654, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=8 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=3)"}
    vendor: {us: 326.25, spread: 0.00036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 33.685, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=3)"}
      - {us: 33.73, spread: 0.003, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 33.811, spread: 0.00057, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 33.86, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 213.3, spread: 0.0002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 34.989, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 34.933, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.029, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.029, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 43.813, spread: 0.0035, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 38.168, spread: 0.002, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 38.512, spread: 0.0019, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.128, spread: 0.00068, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 39.307, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 47.623, spread: 0.0069, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 48.295, spread: 0.00059, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 49.088, spread: 0.015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 49.412, spread: 0.005, choice: cublas}
      - {us: 57.23, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 48.295, spread: 0.00059, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 34.374, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.462, spread: 0.0068, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.475, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.581, spread: 0.0027, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 56.523, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 34.615, spread: 0.00037, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.735, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.818, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.895, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=1 unit=3)"}
    vendor: {us: 41.437, spread: 0.003, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 34.074, spread: 0.00063, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.138, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.24, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
      - {us: 34.285, spread: 0.00087, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
    vendor: {us: 45.856, spread: 0.0019, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 37.381, spread: 0.00071, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.421, spread: 0.0029, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 37.485, spread: 0.0015, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.533, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 54.546, spread: 0.0042, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 34.793, spread: 0.0013, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.854, spread: 0.0034, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=19 unit=0)"}
      - {us: 34.871, spread: 0.0034, choice: "small(ahead_mb=3 columns=5 group=2 rows=8 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=0)"}
      - {us: 34.903, spread: 0.0042, choice: "small(ahead_mb=3 columns=24 group=4 rows=64 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 62.18, spread: 0.0037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.706, spread: 0.0011, choice: cublas}
      - {us: 32.677, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.718, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 45.741, spread: 0.0007, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.677, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2470.0, spread: 0.017, choice: cublas}
      - {us: 2509.6, spread: 0.016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 2510.8, spread: 0.017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 3752.5, spread: 0.073, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2470.0, spread: 0.017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 33.7, spread: 0.003, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 33.715, spread: 0.0024, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 33.986, spread: 0.0041, choice: "small(ahead_mb=0 columns=16 group=1 rows=64 staged=1 stages=1 threads=32 tile_m=64 tile_n=12 unit=3)"}
      - {us: 34.039, spread: 0.0065, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 54.507, spread: 0.0023, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: cae8ee3e8d04}
    measured: {at: 2026-12-25T14:47:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 64.035, spread: 0.00058, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 64.339, spread: 0.0012, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 65.136, spread: 0.00078, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 65.232, spread: 0.00041, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 75.49, spread: 0.00054, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 75.699, spread: 0.00056, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 75.769, spread: 0.00021, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 75.914, spread: 0.00039, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 21.689, spread: 0.00034, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.787, spread: 0.00087, choice: "tiled(columns=5 rows=10 slices=2 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 21.82, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 22.618, spread: 0.00077, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 44.787, spread: 0.00077, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 44.965, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.123, spread: 0.0012, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.251, spread: 0.0018, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 29.872, spread: 0.01, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 30.162, spread: 0.0087, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 30.228, spread: 0.003, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 30.314, spread: 0.011, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 6.1322, spread: 0.0086, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 6.2333, spread: 0.0088, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 15.381, spread: 0.0055, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 15.928, spread: 0.0034, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.584, spread: 0.015, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 16.635, spread: 0.00075, choice: "points(rows=4 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.085, spread: 0.0009, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.176, spread: 0.00021, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.307, spread: 0.0044, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.433, spread: 0.00089, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=32 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 43.485, spread: 0.0046, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.576, spread: 0.0015, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 43.68, spread: 0.001, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.027, spread: 0.0034, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 281.41, spread: 0.0035, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 282.16, spread: 0.0034, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 283.82, spread: 0.0036, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 286.69, spread: 0.0013, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 128.75, spread: 0.0037, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 132.57, spread: 0.0013, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 132.9, spread: 0.0032, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 133.47, spread: 0.0032, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 48.952, spread: 0.0006, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 50.048, spread: 0.00021, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 50.094, spread: 0.00099, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.172, spread: 0.004, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 17.318, spread: 0.0016, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 18.812, spread: 0.0054, choice: "points(rows=25 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.468, spread: 0.00099, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.635, spread: 0.001, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.703, spread: 0.00051, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 19.72, spread: 0.00068, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.193, spread: 0.0034, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.37, spread: 0.0025, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 10.393, spread: 0.00077, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.413, spread: 0.0036, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.718, spread: 0.00071, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.302, spread: 0.0021, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.398, spread: 0.00037, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 34.491, spread: 0.00074, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 49.228, spread: 0.0013, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.332, spread: 0.00035, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.356, spread: 0.0009, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 49.472, spread: 0.00095, choice: "tiled(columns=4 rows=8 slices=2 splits=16 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 49.235, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 49.392, spread: 0.0025, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 49.699, spread: 0.0028, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 49.738, spread: 0.005, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.525, spread: 0.0013, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.544, spread: 0.00076, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 28.768, spread: 0.00071, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 28.96, spread: 0.0027, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 161.71, spread: 0.00053, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.69, spread: 0.0018, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.81, spread: 0.001, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 162.99, spread: 0.002, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 59.748, spread: 0.0008, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 59.904, spread: 0.0034, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 59.94, spread: 0.0019, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 60.044, spread: 0.0031, choice: "sets(columns=2 rows=2 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 23.754, spread: 0.0061, choice: "sets(columns=5 rows=4 sets=4)"}
      - {us: 23.83, spread: 0.0032, choice: "sets(columns=4 rows=5 sets=4)"}
      - {us: 23.872, spread: 0.0074, choice: "sets(columns=5 rows=4 sets=20)"}
      - {us: 23.976, spread: 0.0078, choice: "sets(columns=4 rows=5 sets=20)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 47.914, spread: 0.0053, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 48.963, spread: 0.0016, choice: "sets(columns=4 rows=8 sets=4)"}
      - {us: 49.053, spread: 0.00091, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 49.104, spread: 0.0011, choice: "sets(columns=4 rows=4 sets=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 19.762, spread: 0.0003, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.14, spread: 0.00067, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.172, spread: 0.0013, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.273, spread: 0.0012, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 45.158, spread: 0.0039, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 45.302, spread: 0.0037, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 45.373, spread: 0.0053, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 45.398, spread: 0.0019, choice: "points(rows=8 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 45.904, spread: 0.0063, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 45.856, spread: 0.0047, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 46.564, spread: 0.00092, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 46.827, spread: 0.0015, choice: "sets(columns=8 rows=2 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 47.475, spread: 0.00074, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 48.906, spread: 0.0014, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 49.03, spread: 0.0011, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.35, spread: 0.0036, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.747, spread: 0.0063, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 25.701, spread: 0.00093, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 26.029, spread: 0.0017, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.04, spread: 0.00041, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 77.883, spread: 0.0022, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 80.107, spread: 0.0026, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 80.203, spread: 0.0006, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 80.245, spread: 0.0024, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 46.171, spread: 0.0037, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.171, spread: 0.00092, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=8 unroll=2 unroll_stages=1)"}
      - {us: 46.741, spread: 0.00029, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.776, spread: 0.0024, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 35.568, spread: 0.00037, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.661, spread: 0.0028, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 36.171, spread: 0.00029, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 36.272, spread: 0.00074, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 24.265, spread: 0.00044, choice: "points(rows=2 threads_m=1 threads_n=128)"}
      - {us: 24.295, spread: 0.0051, choice: "points(rows=2 threads_m=2 threads_n=64)"}
      - {us: 24.32, spread: 0.0025, choice: "points(rows=2 threads_m=4 threads_n=32)"}
      - {us: 24.709, spread: 0.0027, choice: "points(rows=4 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 511.74, spread: 0.002, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 512.26, spread: 0.00019, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 513.73, spread: 0.00037, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 513.76, spread: 0.00031, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:05Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 321.98, spread: 0.00043, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 331.21, spread: 0.00063, choice: "nearest_points(rows=1 splits=3 threads=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 123.71, spread: 0.00029, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 131.27, spread: 0.00015, choice: "nearest_points(rows=8 splits=156 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 36.92, spread: 0.00036, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 37.104, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.179, spread: 0.00043, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.589, spread: 0.0013, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 196.66, spread: 0.00083, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.51, spread: 0.00062, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 198.1, spread: 6.2e-05, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 125.0, spread: 0.00031, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 125.58, spread: 0.00039, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 128.72, spread: 0.00059, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 10.468, spread: 0.0032, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 10.77, spread: 0.0028, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 11.07, spread: 0.0064, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 50.832, spread: 0.0042, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.827, spread: 0.0061, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 52.12, spread: 0.0015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 52.269, spread: 0.00061, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 22.723, spread: 0.0035, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 22.717, spread: 0.0013, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 22.738, spread: 0.0027, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 22.869, spread: 0.0018, choice: "points(rows=8 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 30.488, spread: 0.0017, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.748, spread: 0.0028, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.888, spread: 0.00088, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.902, spread: 0.0013, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 34.163, spread: 0.0021, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.1, spread: 0.0017, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.398, spread: 0.002, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 35.443, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 84.432, spread: 0.0046, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 84.496, spread: 0.0015, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 84.523, spread: 0.0022, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 84.539, spread: 0.0017, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.164, spread: 0.0015, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.423, spread: 0.00041, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.544, spread: 0.0009, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.633, spread: 0.00073, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.468, spread: 0.00023, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.524, spread: 0.00021, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.707, spread: 2.3e-05, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 64.732, spread: 0.00045, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 660.93, spread: 0.00052, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.6, spread: 0.00035, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 666.29, spread: 0.00025, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 674.69, spread: 0.00055, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 22.161, spread: 0.0032, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.655, spread: 0.0015, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 23.051, spread: 0.0028, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 23.161, spread: 0.0026, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=32 threads_n=4 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "31ce007cd13c"}
    measured: {at: 2026-12-25T12:03:07Z, search: partial, cache: cold, clock: gpu}
