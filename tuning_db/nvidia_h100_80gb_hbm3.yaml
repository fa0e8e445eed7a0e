# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "NVIDIA H100 80GB HBM3", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 85017493504}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, extents: [200, 3, 65536], src_pitches: [196608, 1, 3]}
    name: axes/separate_u8
    leaders:
      - {us: 29.073, spread: 0.0047, choice: "compact(tile_kb=32)"}
      - {us: 29.914, spread: 0.0034, choice: "compact(tile_kb=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3b471d6b 9cbd7775"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, height: 16000000, src_pitch: 3}
    name: rows/gather_1
    leaders:
      - {us: 22.267, spread: 0.0019, choice: "compact(tile_kb=16)"}
      - {us: 22.467, spread: 0.0062, choice: "compact(tile_kb=8)"}
      - {us: 22.565, spread: 0.004, choice: "compact(tile_kb=32)"}
      - {us: 9869.4, spread: 5.6e-06, choice: memcpy_2d}
    vendor: {us: 9869.4, spread: 5.6e-06, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "99860c9d c1239b17 de32c45e ce8f1588"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: device/odd_bytes
    leaders:
      - {us: 69.256, spread: 0.00046, choice: "realigned(unroll=1)"}
      - {us: 69.368, spread: 0.0022, choice: "realigned(unroll=2)"}
      - {us: 70.476, spread: 0.0045, choice: "realigned(unroll=4)"}
      - {us: 73.712, spread: 0.00043, choice: "compact(tile_kb=32)"}
    vendor: {us: 110.47, spread: 0.0012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "765b3785 e383fb53 42c3bc10 de5782e4"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 101, height: 320000, dst_pitch: 128}
    name: rows/scatter_101
    leaders:
      - {us: 48.952, spread: 0.0015, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 49.683, spread: 0.0012, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 199.2, spread: 0.00012, choice: memcpy_2d}
    vendor: {us: 199.2, spread: 0.00012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "543e58bc 1bc40687 ce8f1588"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1024, height: 47000, dst_pitch: 2048}
    name: rows/scatter_1024
    leaders:
      - {us: 33.679, spread: 0.00089, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.845, spread: 0.0012, choice: general}
      - {us: 33.856, spread: 0.004, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.879, spread: 0.003, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 58.069, spread: 0.00012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "188e27ef d1f7ef27 78354825 07d0224a"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 2700000, dst_pitch: 16}
    name: rows/scatter_12
    leaders:
      - {us: 43.979, spread: 0.0014, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 45.36, spread: 0.0024, choice: general}
      - {us: 45.811, spread: 0.0015, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 45.952, spread: 0.0044, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 311.57, spread: 0.00069, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7a77b9fb a40eecdd 64e34a35 cd82704f"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: device/xyz_of_xyzw
    leaders:
      - {us: 38.496, spread: 0.0038, choice: "compact(tile_kb=8)"}
      - {us: 39.309, spread: 0.0025, choice: "compact(tile_kb=4)"}
      - {us: 39.605, spread: 0.0034, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 453.59, spread: 0.00042, choice: memcpy_2d}
    vendor: {us: 453.59, spread: 0.00042, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5aac4cea 5899c30c ff67ba50 ce8f1588"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 130, height: 370000, src_pitch: 200}
    name: rows/gather_130
    leaders:
      - {us: 44.365, spread: 0.001, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 44.469, spread: 0.0015, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 45.821, spread: 0.0047, choice: "realigned(unroll=1)"}
      - {us: 46.717, spread: 0.0054, choice: "realigned(unroll=2)"}
    vendor: {us: 230.85, spread: 0.00014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e8c22fab 096ae39b 0b5318db 4895e884"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: device/fortran_slice
    leaders:
      - {us: 237.55, spread: 0.00036, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 238.2, spread: 0.0021, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 238.21, spread: 0.0017, choice: general}
      - {us: 238.4, spread: 0.00054, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 379.5, spread: 0.00093, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "adc96082 dd1844c3 2e1ed268 e7cad000"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, extents: [4000, 4000], src_pitches: [2, 8000]}
    name: axes/transpose_f16
    leaders:
      - {us: 24.037, spread: 0.0018, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 24.45, spread: 0.00039, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 24.746, spread: 0.0036, choice: "tiled(tile_kb=16 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b94b75cb aa0abe61 3c42393b"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, height: 8000000, src_pitch: 8}
    name: rows/gather_2
    leaders:
      - {us: 27.17, spread: 0.0024, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 27.253, spread: 0.0013, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 27.454, spread: 0.0075, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 27.49, spread: 0.00083, choice: "compact(tile_kb=16)"}
    vendor: {us: 4936.2, spread: 7.3e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3b75a8c4 0230fa2d 74280952 fba740ae"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 24, height: 2000000, src_pitch: 32}
    name: rows/gather_24
    leaders:
      - {us: 38.355, spread: 0.0031, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 38.621, spread: 0.0061, choice: "compact(tile_kb=8)"}
      - {us: 38.659, spread: 0.0029, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 38.715, spread: 0.0038, choice: "compact(tile_kb=16)"}
    vendor: {us: 235.18, spread: 0.00073, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "18b380ad 799f80f0 4ce14670 55602df5"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: device/rgb_of_rgba
    leaders:
      - {us: 22.542, spread: 0.0092, choice: "compact(tile_kb=16)"}
      - {us: 23.278, spread: 0.0038, choice: "compact(tile_kb=32)"}
      - {us: 5117.3, spread: 3.1e-05, choice: memcpy_2d}
    vendor: {us: 5117.3, spread: 3.1e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fcdd93ff e2ae70bd ce8f1588"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3001, height: 16000, src_pitch: 4096}
    name: rows/gather_3001
    leaders:
      - {us: 33.882, spread: 0.0027, choice: "realigned(unroll=1)"}
      - {us: 34.039, spread: 0.0028, choice: "realigned(unroll=2)"}
      - {us: 34.477, spread: 0.0028, choice: "realigned(unroll=4)"}
      - {us: 79.685, spread: 0.0011, choice: memcpy_2d}
    vendor: {us: 79.685, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2ac40b6e 4f9a6346 8306d5f5 ce8f1588"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 320000000}
    name: device/flat_320MB
    leaders:
      - {us: 211.88, spread: 0.003, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 212.05, spread: 0.0005, choice: general}
      - {us: 212.6, spread: 0.0006, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 213.44, spread: 0.0031, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 263.65, spread: 0.0013, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "53073e95 2b6997f2 a1f71201 6336f112"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [4000, 4000], src_pitches: [4, 16000]}
    name: axes/transpose_f32
    leaders:
      - {us: 44.973, spread: 0.0037, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 45.475, spread: 0.0037, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 45.546, spread: 0.0026, choice: "tiled(tile_kb=8 vectors=0)"}
      - {us: 45.706, spread: 0.0045, choice: "tiled(tile_kb=8 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e2adf7a8 17b31622 92ee7905 e014a30a"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [64, 65536, 3], src_pitches: [786432, 4, 262144]}
    name: axes/interleave_f32
    leaders:
      - {us: 34.882, spread: 0.001, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 35.017, spread: 0.0012, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 35.629, spread: 0.0026, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 36.648, spread: 0.006, choice: "tiled(tile_kb=32 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "78a25ed0 14107558 2bb06a37 7baa6616"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: device/one_column
    leaders:
      - {us: 16.552, spread: 0.016, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 16.632, spread: 0.0024, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 16.872, spread: 0.014, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 16.944, spread: 0.011, choice: general}
    vendor: {us: 49.88, spread: 0.0029, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "05963539 5e576744 e9d4dad9 6639f46c"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 4000000, dst_pitch: 16}
    name: rows/scatter_4
    leaders:
      - {us: 47.335, spread: 0.0053, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 47.323, spread: 0.004, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 47.344, spread: 0.0053, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 47.554, spread: 0.0039, choice: general}
    vendor: {us: 452.81, spread: 0.0003, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c6a7db16 d835940d 6b6aa9cc 5a3fa4ed"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: device/every_other
    leaders:
      - {us: 32.574, spread: 0.0015, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 32.954, spread: 0.0076, choice: "compact(tile_kb=32)"}
      - {us: 33.05, spread: 0.0038, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 33.068, spread: 0.00048, choice: "compact(tile_kb=16)"}
    vendor: {us: 898.93, spread: 0.0013, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f7dbb7a6 554a0db9 6ffd475e 83034caa"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 40, height: 400000, src_pitch: 512}
    name: rows/gather_40
    leaders:
      - {us: 16.134, spread: 0.0064, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 16.448, spread: 0.0023, choice: general}
      - {us: 57.392, spread: 0.0012, choice: memcpy_2d}
    vendor: {us: 57.392, spread: 0.0012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "38f1fea9 ded566ca ce8f1588"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: device/cols100
    leaders:
      - {us: 97.018, spread: 0.0026, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 97.318, spread: 0.0026, choice: general}
      - {us: 97.85, spread: 0.0018, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 98.061, spread: 0.0027, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 124.79, spread: 0.0034, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fa5bcbe7 78ac6cab 35430437 c5f9d1fb"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: device/half_rows
    leaders:
      - {us: 108.03, spread: 0.0032, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 108.24, spread: 0.0018, choice: general}
      - {us: 108.79, spread: 0.0011, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 108.98, spread: 0.0036, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 195.15, spread: 0.00038, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7df76338 3b001df5 fb3abcf1 3307b900"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 512, height: 94000, src_pitch: 1024}
    name: rows/gather_512
    leaders:
      - {us: 33.479, spread: 0.0021, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.521, spread: 0.00019, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.53, spread: 0.0053, choice: general}
      - {us: 33.585, spread: 0.0011, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 39.192, spread: 0.0016, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1ab4f3db e3ab4f2f 9a24f07c bfe00bcf"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 6, height: 5300000, src_pitch: 8}
    name: rows/gather_6
    leaders:
      - {us: 26.344, spread: 0.0027, choice: "compact(tile_kb=8)"}
      - {us: 26.488, spread: 0.0031, choice: "compact(tile_kb=16)"}
      - {us: 26.74, spread: 0.00082, choice: "compact(tile_kb=32)"}
      - {us: 3270.1, spread: 2.7e-05, choice: memcpy_2d}
    vendor: {us: 3270.1, spread: 2.7e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0ddacedb 01247797 a0fc0ff2 ce8f1588"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: device/rows64
    leaders:
      - {us: 53.312, spread: 0.0087, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 53.568, spread: 0.0052, choice: general}
      - {us: 55.869, spread: 0.0063, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 141.12, spread: 0.00096, choice: memcpy_2d}
    vendor: {us: 141.12, spread: 0.00096, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ac88d3ae fee2541c 0b7fcf85 ce8f1588"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 8, extents: [2501, 2499], src_pitches: [8, 20008]}
    name: axes/transpose_f64
    leaders:
      - {us: 36.875, spread: 0.0019, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 37.597, spread: 0.00028, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 37.765, spread: 0.004, choice: "tiled(tile_kb=32 vectors=1)"}
      - {us: 37.984, spread: 0.0015, choice: "tiled(tile_kb=8 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cae4cb0d ae2aac7a 9dae8d3c 50abbc70"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 1001, height: 100000, dst_pitch: 1027}
    name: download/odd_bytes
    leaders:
      - {us: 2006.6, spread: 0.048, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 2133.1, spread: 0.18, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3574.2, spread: 0.031, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 3702.6, spread: 0.053, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 56774.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 12, height: 4000000, dst_pitch: 16}
    name: download/xyz_of_xyzw
    leaders:
      - {us: 1057.7, spread: 0.055, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 1136.7, spread: 0.065, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 1140.1, spread: 0.072, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1189.1, spread: 0.047, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 24131.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 160000, height: 2000, dst_pitch: 1310720}
    name: download/fortran_slice
    leaders:
      - {us: 6130.7, spread: 0.014, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 6326.4, spread: 0.04, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 12310.0, spread: 0.0046, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 22585.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 22585.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 200, height: 80000, dst_pitch: 512}
    name: rows/to_pageable_200
    leaders:
      - {us: 448.31, spread: 0.032, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 440.98, spread: 0.12, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 552.21, spread: 0.24, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 4492.0, spread: 0.33, choice: memcpy_2d}
    vendor: {us: 4492.0, spread: 0.33, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2000, height: 8000, dst_pitch: 4096}
    name: rows/to_pageable_2000
    leaders:
      - {us: 418.58, spread: 0.08, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 406.42, spread: 0.02, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3228.2, spread: 0.54, choice: memcpy_2d}
    vendor: {us: 3228.2, spread: 0.54, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2048, height: 980, dst_pitch: 4096}
    name: rows/to_pageable_2048
    leaders:
      - {us: 76.21, spread: 0.049, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 78.337, spread: 0.67, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 277.42, spread: 0.13, choice: memcpy_2d}
    vendor: {us: 277.42, spread: 0.13, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 3, height: 8294400, dst_pitch: 4}
    name: download/rgb_of_rgba
    leaders:
      - {us: 589.24, spread: 0.065, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 587.09, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 682.48, spread: 0.32, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 810.97, spread: 0.27, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 53620.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 32, height: 500000, dst_pitch: 64}
    name: rows/to_pageable_32
    leaders:
      - {us: 399.45, spread: 0.023, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 496.54, spread: 0.083, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 23476.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 23476.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 320000000}
    name: download/flat_320MB
    leaders:
      - {us: 6166.9, spread: 0.02, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 6705.4, spread: 0.053, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 10589.0, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 22394.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 22394.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 327680, dst_pitch: 8000}
    name: download/one_column
    leaders:
      - {us: 226.73, spread: 0.096, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 218.64, spread: 0.013, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 220.38, spread: 0.015, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 224.94, spread: 0.079, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
    vendor: {us: 5125.1, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 8000000, dst_pitch: 8}
    name: download/every_other
    leaders:
      - {us: 727.0, spread: 0.032, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 772.72, spread: 0.019, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 775.24, spread: 0.1, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 821.23, spread: 0.13, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 52924.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 400, height: 327680, dst_pitch: 8000}
    name: download/cols100
    leaders:
      - {us: 2710.2, spread: 0.15, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3363.7, spread: 0.017, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 3427.9, spread: 0.047, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3878.8, spread: 0.021, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 18758.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:43Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4000, height: 40000, dst_pitch: 8000}
    name: download/half_rows
    leaders:
      - {us: 3102.3, spread: 0.015, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3402.8, spread: 0.062, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 5907.5, spread: 0.067, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 6550.9, spread: 0.04, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 12697.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 64, height: 1000000, dst_pitch: 256}
    name: download/rows64
    leaders:
      - {us: 1855.1, spread: 0.23, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 2350.1, spread: 0.34, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2727.5, spread: 0.047, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 2754.7, spread: 0.035, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
    vendor: {us: 8604.3, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 8, height: 250000, dst_pitch: 32}
    name: rows/to_pageable_8
    leaders:
      - {us: 102.75, spread: 0.065, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 99.137, spread: 0.039, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 108.51, spread: 0.035, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 110.65, spread: 1.0, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 2006.2, spread: 0.2, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 2048, height: 7800, dst_pitch: 4096}
    name: rows/to_pinned_2048
    leaders:
      - {us: 296.69, spread: 0.0049, choice: memcpy_2d}
      - {us: 312.54, spread: 0.002, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 312.6, spread: 0.012, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 312.98, spread: 0.0048, choice: general}
    vendor: {us: 296.69, spread: 0.0049, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 fcfcf771 142841f6 7a86b240", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 333, height: 48000, dst_pitch: 512}
    name: rows/to_pinned_333
    leaders:
      - {us: 328.64, spread: 0.036, choice: memcpy_2d}
      - {us: 376.42, spread: 0.029, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 399.51, spread: 0.033, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 428.18, spread: 0.015, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 328.64, spread: 0.036, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 71aef8b5 d32f44e7 5db7639e", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 4, height: 500000, dst_pitch: 16}
    name: rows/to_pinned_4
    leaders:
      - {us: 637.37, spread: 0.0092, choice: memcpy_2d}
      - {us: 1012.9, spread: 0.0014, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 1013.2, spread: 0.0015, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1015.1, spread: 0.00089, choice: general}
    vendor: {us: 637.37, spread: 0.0092, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 3de809d5 56b2d84e 70821b05", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 48, height: 170000, dst_pitch: 64}
    name: rows/to_pinned_48
    leaders:
      - {us: 225.11, spread: 0.0021, choice: memcpy_2d}
      - {us: 232.31, spread: 0.0025, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 233.73, spread: 0.00063, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 233.91, spread: 0.012, choice: general}
    vendor: {us: 225.11, spread: 0.0021, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 303bf554 904a6a9c 54cf9c55", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: upload/odd_bytes
    leaders:
      - {us: 2249.7, spread: 0.022, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2392.9, spread: 0.01, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 58234.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 58234.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: upload/xyz_of_xyzw
    leaders:
      - {us: 1252.0, spread: 0.066, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1394.3, spread: 0.16, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 28817.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 28817.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: upload/fortran_slice
    leaders:
      - {us: 8225.5, spread: 0.021, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 8489.6, spread: 0.0099, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 10880.0, spread: 0.031, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 47531.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 47531.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pageable_200
    leaders:
      - {us: 415.84, spread: 0.28, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 411.92, spread: 0.013, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 17148.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 17148.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2000, height: 8000, src_pitch: 4096}
    name: rows/from_pageable_2000
    leaders:
      - {us: 409.63, spread: 0.026, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 456.5, spread: 0.17, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1963.1, spread: 0.16, choice: memcpy_2d}
    vendor: {us: 1963.1, spread: 0.16, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2048, height: 980, src_pitch: 4096}
    name: rows/from_pageable_2048
    leaders:
      - {us: 74.416, spread: 0.091, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 116.34, spread: 0.17, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 199.14, spread: 0.21, choice: memcpy_2d}
    vendor: {us: 199.14, spread: 0.21, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: upload/rgb_of_rgba
    leaders:
      - {us: 585.88, spread: 0.01, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 601.01, spread: 0.0094, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 53723.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 53723.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 32, height: 500000, src_pitch: 64}
    name: rows/from_pageable_32
    leaders:
      - {us: 454.1, spread: 0.22, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 467.81, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 3339.4, spread: 0.14, choice: memcpy_2d}
    vendor: {us: 3339.4, spread: 0.14, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 320000000}
    name: upload/flat_320MB
    leaders:
      - {us: 7591.7, spread: 0.012, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 7903.8, spread: 0.011, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 10805.0, spread: 0.046, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 42414.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 42414.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: upload/one_column
    leaders:
      - {us: 212.11, spread: 0.026, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 210.62, spread: 0.021, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 4339.2, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 4339.2, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: upload/every_other
    leaders:
      - {us: 818.42, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 48575.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 48575.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: upload/cols100
    leaders:
      - {us: 3398.6, spread: 0.014, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 36906.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 36906.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:43Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: upload/half_rows
    leaders:
      - {us: 3955.6, spread: 0.02, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3998.0, spread: 0.015, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 26020.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 26020.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: upload/rows64
    leaders:
      - {us: 2409.0, spread: 0.094, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2946.7, spread: 0.066, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 3110.6, spread: 0.0046, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 20244.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 20244.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 8, height: 250000, src_pitch: 32}
    name: rows/from_pageable_8
    leaders:
      - {us: 91.696, spread: 0.23, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 93.538, spread: 0.031, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 125.81, spread: 0.41, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 1905.6, spread: 0.0088, choice: memcpy_2d}
    vendor: {us: 1905.6, spread: 0.0088, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: pinned/odd_bytes
    leaders:
      - {us: 1930.0, spread: 0.0054, choice: memcpy_2d}
      - {us: 1986.8, spread: 0.0087, choice: bounced}
      - {us: 2025.8, spread: 0.003, choice: "compact(tile_kb=16)"}
      - {us: 2042.3, spread: 0.0015, choice: "compact(tile_kb=4)"}
    vendor: {us: 1930.0, spread: 0.0054, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ae4d3fda 05d09ab9 c3995f9a", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: pinned/xyz_of_xyzw
    leaders:
      - {us: 1228.6, spread: 0.021, choice: bounced}
      - {us: 1261.0, spread: 0.0012, choice: "compact(tile_kb=16)"}
      - {us: 1264.9, spread: 0.0011, choice: "compact(tile_kb=4)"}
      - {us: 1302.8, spread: 0.0023, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 7621.5, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bd3aaf7a c64b0ca7 5899c30c 4ae6ea56", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: pinned/fortran_slice
    leaders:
      - {us: 5923.1, spread: 0.023, choice: memcpy_2d}
      - {us: 6268.0, spread: 0.00067, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 6292.1, spread: 0.0058, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 6294.8, spread: 0.0023, choice: general}
    vendor: {us: 5923.1, spread: 0.023, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 dd1844c3 adc96082 2e1ed268", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2, height: 2000000, src_pitch: 6}
    name: rows/from_pinned_2
    leaders:
      - {us: 245.34, spread: 0.0027, choice: "compact(tile_kb=16)"}
      - {us: 270.8, spread: 0.21, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 280.39, spread: 0.15, choice: general}
      - {us: 315.86, spread: 0.24, choice: bounced}
    vendor: {us: 5590.1, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f6553217 91432b94 22058230 69a5f942", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pinned_200
    leaders:
      - {us: 380.13, spread: 0.008, choice: memcpy_2d}
      - {us: 379.68, spread: 0.0084, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 381.22, spread: 0.0082, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 390.57, spread: 0.013, choice: "realigned(unroll=2)"}
    vendor: {us: 380.13, spread: 0.008, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ba239ac5 30844486 c87d75b0", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2048, height: 7800, src_pitch: 4096}
    name: rows/from_pinned_2048
    leaders:
      - {us: 357.16, spread: 0.15, choice: memcpy_2d}
      - {us: 362.89, spread: 0.044, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 363.2, spread: 0.0095, choice: general}
      - {us: 368.46, spread: 0.012, choice: "pitched(by_line=1 unroll=1)"}
    vendor: {us: 357.16, spread: 0.15, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 23853292 c1caa31e 90acf06d", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 24, height: 670000, src_pitch: 32}
    name: rows/from_pinned_24
    leaders:
      - {us: 412.95, spread: 0.0046, choice: bounced}
      - {us: 429.91, spread: 0.002, choice: "compact(tile_kb=16)"}
      - {us: 430.06, spread: 0.0007, choice: "compact(tile_kb=4)"}
      - {us: 437.82, spread: 0.0029, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 1032.5, spread: 0.021, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "27729a78 c41b6d37 034beba2 1b922111", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: pinned/rgb_of_rgba
    leaders:
      - {us: 640.9, spread: 0.12, choice: bounced}
      - {us: 672.42, spread: 0.13, choice: "compact(tile_kb=16)"}
      - {us: 728.5, spread: 0.081, choice: "compact(tile_kb=4)"}
      - {us: 805.77, spread: 0.28, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 32951.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a7c74fb2 fcdd93ff c7ad09d3 ebb986a5", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 32, height: 250000, src_pitch: 256}
    name: rows/from_pinned_32
    leaders:
      - {us: 397.54, spread: 0.062, choice: memcpy_2d}
      - {us: 407.71, spread: 0.041, choice: general}
      - {us: 409.61, spread: 0.022, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 397.54, spread: 0.062, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 1bab1a7f 825e0106", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 320000000}
    name: pinned/flat_320MB
    leaders:
      - {us: 6017.7, spread: 0.016, choice: memcpy_2d}
      - {us: 5899.2, spread: 0.016, choice: flat}
      - {us: 6251.6, spread: 0.0034, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 6253.5, spread: 0.0023, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 6017.7, spread: 0.016, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 4fa066df 53073e95", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: pinned/one_column
    leaders:
      - {us: 637.75, spread: 0.042, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 746.66, spread: 0.14, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 784.97, spread: 0.059, choice: general}
      - {us: 2029.8, spread: 0.013, choice: memcpy_2d}
    vendor: {us: 2029.8, spread: 0.013, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5e576744 59621461 6639f46c ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: pinned/every_other
    leaders:
      - {us: 1223.1, spread: 0.0081, choice: bounced}
      - {us: 1259.1, spread: 0.0004, choice: general}
      - {us: 1259.3, spread: 0.0018, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 1259.5, spread: 0.0024, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 19951.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1e96c005 5d819f1a 0d9dac40 6ffd475e", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: pinned/cols100
    leaders:
      - {us: 2814.3, spread: 0.006, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 2904.4, spread: 0.017, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 2936.1, spread: 0.014, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 2971.1, spread: 0.0079, choice: general}
    vendor: {us: 4578.4, spread: 0.35, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0358b6a5 70c99ca0 fa5bcbe7 78ac6cab", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: pinned/half_rows
    leaders:
      - {us: 3060.7, spread: 0.053, choice: memcpy_2d}
      - {us: 3153.5, spread: 0.088, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3242.3, spread: 0.036, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3295.0, spread: 0.043, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 3060.7, spread: 0.053, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 9782fde7 76aeaa98 7df76338", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: pinned/rows64
    leaders:
      - {us: 1618.3, spread: 0.011, choice: memcpy_2d}
      - {us: 1604.6, spread: 0.027, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 1616.3, spread: 0.021, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1662.6, spread: 0.048, choice: general}
    vendor: {us: 1618.3, spread: 0.011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ac88d3ae 1b7bb353 fee2541c", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:12:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: gemm, dtype: bf16, batch: 1000, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/bf16_128x128x128_nt
    leaders:
      - {us: 36.968, spread: 0.0017, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.851, spread: 0.0022, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=128 unit=1)"}
      - {us: 36.856, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 36.981, spread: 0.0024, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 36.856, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71ae2f58 2b879219 a26155d7 782c275d"}
    measured: {at: 2026-12-31T22:45:15Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 35.091, spread: 0.00055, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.852, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=16 unit=1)"}
      - {us: 35.025, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 35.213, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 50.016, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "562c8177 c8f2bf7a 21e7cb92 76419e80"}
    measured: {at: 2026-12-31T22:45:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 33.929, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.781, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.901, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.929, spread: 0.0092, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 81.323, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "24de64e7 59adbb81 1ce6180e 36923bc8"}
    measured: {at: 2026-12-31T22:45:15Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 33.717, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.781, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.832, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=47 unit=1)"}
      - {us: 34.372, spread: 0.0014, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 120.98, spread: 0.00048, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2b32e3c5 8bd6dada c41b7e22 54e406cb"}
    measured: {at: 2026-12-31T22:45:15Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 35.544, spread: 0.0015, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.716, spread: 0.002, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.073, spread: 0.0027, choice: "small(ahead_mb=3 columns=6 group=25 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.248, spread: 0.006, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 413.09, spread: 0.00034, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9c79a424 f999b938 c7c760b6 4cc05968"}
    measured: {at: 2026-12-31T22:45:15Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 34.925, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.944, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 35.049, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 35.456, spread: 0.0043, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 227.82, spread: 0.00037, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dbf3f52a bda20cbc 42f92e3b 8cf58942"}
    measured: {at: 2026-12-31T22:45:15Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 34.289, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.413, spread: 0.0014, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.545, spread: 0.00049, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.601, spread: 0.00062, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 49.106, spread: 0.0018, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "059776ec 9559ab1f d9ac67c8 a585d29d"}
    measured: {at: 2026-12-31T22:45:15Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 34.618, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.341, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.455, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.645, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.386, spread: 0.00043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79ad8ec4 41b00274 ba0f1781 1bac4828"}
    measured: {at: 2026-12-31T22:45:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 48.291, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 48.547, spread: 0.007, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 48.956, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 52.352, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=96 tile_n=256 unit=1)"}
    vendor: {us: 48.291, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 bd007a9e"}
    measured: {at: 2026-12-31T22:45:16Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 36.784, spread: 0.0027, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 36.957, spread: 0.00072, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.231, spread: 0.0018, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.907, spread: 0.003, choice: "small(ahead_mb=3 columns=5 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
    vendor: {us: 532.74, spread: 0.00018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ddff05c1 ab61989d 0d663539 878d3eb1"}
    measured: {at: 2026-12-31T22:45:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 35.159, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 35.258, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 35.351, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 35.693, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
    vendor: {us: 107.77, spread: 0.00094, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b1b2e0b8 5fa414d5 93e44e1b f0788322"}
    measured: {at: 2026-12-31T22:45:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 37.333, spread: 0.0073, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 37.376, spread: 0.0039, choice: "cublaslt(algorithm=66 cluster=9 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 38.309, spread: 0.0082, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 53.205, spread: 0.0016, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 37.333, spread: 0.0073, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 2971f111"}
    measured: {at: 2026-12-31T22:45:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 35.037, spread: 0.00091, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.196, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.465, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.612, spread: 0.00066, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 118.57, spread: 0.00067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e49e5890 ef72d37c 0d384703 5241bf1a"}
    measured: {at: 2026-12-31T22:45:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 34.517, spread: 0.0027, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.569, spread: 0.0043, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.618, spread: 0.0039, choice: "small(ahead_mb=3 columns=7 group=128 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.647, spread: 0.0042, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 231.29, spread: 0.00078, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0b2d778 6dd46cae 515912e9 46cbe213"}
    measured: {at: 2026-12-31T22:45:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 34.993, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.085, spread: 0.00085, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.113, spread: 0.00036, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.166, spread: 0.00067, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
    vendor: {us: 37.291, spread: 0.0054, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "68f71790 9e9af28f a39b60cb 13941c80"}
    measured: {at: 2026-12-31T22:45:18Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 37.688, spread: 0.0045, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 37.888, spread: 0.0056, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
      - {us: 38.371, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 39.779, spread: 0.0034, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 37.688, spread: 0.0045, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 2699a519"}
    measured: {at: 2026-12-31T22:45:18Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 34.379, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.434, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.462, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.683, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 297.4, spread: 0.00014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb4599a4 db8e7b6b dae7875a bd681eaa"}
    measured: {at: 2026-12-31T22:45:18Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 34.797, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.827, spread: 0.0026, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.85, spread: 0.00018, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 35.187, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=21 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1572.7, spread: 8.1e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "15571f70 f75fca9b 31609f0c 25785f12"}
    measured: {at: 2026-12-31T22:45:18Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 40.621, spread: 0.004, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=4 tile_k=32 tile_m=72 tile_n=80 unit=1)"}
      - {us: 41.333, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=1)"}
      - {us: 41.656, spread: 0.00051, choice: "tiled(columns=80 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 41.884, spread: 0.00042, choice: cublas}
    vendor: {us: 41.884, spread: 0.00042, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b45c4c3 a136d428 c10ad5d1 d8a335b2"}
    measured: {at: 2026-12-31T22:45:18Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 64.788, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.728, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.848, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.96, spread: 0.00086, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 180.26, spread: 0.00022, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d262b112 4c8c46f2 7dd0adf2 651bf0c4"}
    measured: {at: 2026-12-31T22:45:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 34.699, spread: 0.00055, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.752, spread: 0.00037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.763, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.825, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.736, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0168e0be 958e1b91 27340c66 096c8dfd"}
    measured: {at: 2026-12-31T22:45:18Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 34.052, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.993, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.067, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.312, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 57.195, spread: 0.0086, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=104 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b550fe15 3dba9c9d aa390948 ba656731"}
    measured: {at: 2026-12-31T22:45:19Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 34.135, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.261, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.308, spread: 0.0076, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.402, spread: 0.0065, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 42.637, spread: 0.0029, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f2234e18 5a219d0e 3a35cd97 0471cedb"}
    measured: {at: 2026-12-31T22:45:19Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 35.499, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 35.59, spread: 0.0016, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 35.91, spread: 0.0034, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.413, spread: 0.0015, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=35 unit=1)"}
    vendor: {us: 88.48, spread: 0.0024, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1dfa675a aa108b03 d32714e0 d7929270"}
    measured: {at: 2026-12-31T22:45:19Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch_dims: [4900, 8], m: 16, n: 16, k: 32, lda: 256, strides_a: [4096, 32], trans_b: true, ldb: 256, strides_b: [4096, 32]}
    name: interleaved/bf16_16x16x32_nt
    leaders:
      - {us: 34.382, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=16 group=2 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 34.465, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 34.466, spread: 0.00098, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 34.468, spread: 0.001, choice: "interleaved(ahead_mb=3 columns=16 group=2 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 153.98, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b851351f 7be44822 74b58e9a ce0dd544"}
    measured: {at: 2027-01-01T05:24:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch_dims: [6200, 2], m: 56, n: 56, k: 8, lda: 16, strides_a: [896, 8], trans_b: true, ldb: 16, strides_b: [896, 8]}
    name: interleaved/bf16_56x56x8_nt
    leaders:
      - {us: 34.393, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=32 group=2 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.403, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.448, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.534, spread: 0.00047, choice: "interleaved(ahead_mb=3 columns=32 group=2 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 68.03, spread: 0.0034, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=316 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f76965f4 c43355e5 005dd30d e583a88d"}
    measured: {at: 2027-01-01T05:24:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.4344, spread: 0.0026, choice: cublas}
      - {us: 5.404, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.978, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.09, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.404, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 1f837c1a 5c118b57"}
    measured: {at: 2026-12-31T22:45:19Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 173.21, spread: 0.00099, choice: cublas}
      - {us: 173.19, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 174.21, spread: 0.0064, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 621.34, spread: 0.001, choice: "prebuilt(ahead_mb=0 columns=56 group=1 heads=0 parts=1 rows=32 threads=256 tile_k=96 tile_m=128 tile_n=112 unit=1)"}
    vendor: {us: 173.19, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 a8effe61"}
    measured: {at: 2026-12-31T22:45:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 31.686, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.032, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=1 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.053, spread: 0.0039, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.137, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 38.029, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=80 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "16fc84db 41fda316 3cad9f02 29aad4c5"}
    measured: {at: 2026-12-31T22:45:21Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000, m: 56, n: 35, k: 47}
    name: batched/c128_56x35x47_nn
    leaders:
      - {us: 55.112, spread: 0.00095, choice: "complex(ahead_mb=0 columns=4 group=1 mma=0 rows=4 tile_k=24 tile_m=56 tile_n=35)"}
      - {us: 56.128, spread: 0.0023, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 56.63, spread: 0.00082, choice: "complex(ahead_mb=0 columns=2 group=1 mma=0 rows=4 tile_k=24 tile_m=56 tile_n=35)"}
      - {us: 56.7, spread: 0.0014, choice: "complex(ahead_mb=0 columns=24 group=1 mma=1 rows=16 tile_k=24 tile_m=32 tile_n=35)"}
    vendor: {us: 56.128, spread: 0.0023, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b97085c ce8f1588 dcc0a2c8 5cdb00a4"}
    measured: {at: 2027-01-01T05:24:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 100000, m: 4, n: 2, k: 9, trans_a: true, conj_a: true}
    name: batched/c128_4x2x9_cn
    leaders:
      - {us: 33.628, spread: 0.0002, choice: "complex(ahead_mb=0 columns=1 group=8 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
      - {us: 33.684, spread: 0.00077, choice: "complex(ahead_mb=0 columns=1 group=16 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
      - {us: 33.76, spread: 0.0011, choice: "complex(ahead_mb=0 columns=1 group=32 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
      - {us: 33.917, spread: 0.00042, choice: "complex(ahead_mb=3 columns=1 group=8 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
    vendor: {us: 179.06, spread: 0.00052, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "34f1300f 9222c18a 58b6c7fa 8b00dd3b"}
    measured: {at: 2027-01-01T05:24:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c128_8
    leaders:
      - {us: 102.12, spread: 0.0022, choice: "complex(ahead_mb=0 columns=8 group=8 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 102.17, spread: 0.00056, choice: "complex(ahead_mb=4 columns=4 group=16 mma=0 rows=1 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 102.43, spread: 0.00056, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 102.6, spread: 0.0024, choice: "complex(ahead_mb=4 columns=2 group=16 mma=0 rows=2 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 205.13, spread: 0.00047, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "df5b2fe9 f8c53397 53a67638 35ae67e3"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3, trans_b: true, conj_b: true, beta: 1}
    name: complex/link_adjoint
    leaders:
      - {us: 187.14, spread: 0.0017, choice: "complex(ahead_mb=4 columns=1 group=28 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 186.99, spread: 0.002, choice: "complex(ahead_mb=4 columns=1 group=14 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 187.38, spread: 0.0014, choice: "complex(ahead_mb=4 columns=2 group=42 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 187.75, spread: 0.0029, choice: "complex(ahead_mb=4 columns=2 group=10 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1884.2, spread: 0.00065, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3c28991e a2e20d7f dce7bdc6 639eaee6"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c128_3
    leaders:
      - {us: 142.27, spread: 0.0026, choice: "complex(ahead_mb=4 columns=2 group=42 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 142.61, spread: 0.0058, choice: "complex(ahead_mb=4 columns=1 group=42 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 142.79, spread: 0.0031, choice: "complex(ahead_mb=4 columns=1 group=28 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 143.4, spread: 0.0017, choice: "complex(ahead_mb=4 columns=2 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1578.7, spread: 0.00085, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "38b9afa6 a68f31b2 ee6784ad ea9f6761"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 11000, m: 19, n: 9, k: 14, trans_b: true, conj_b: true}
    name: batched/c128_19x9x14_nc
    leaders:
      - {us: 34.464, spread: 0.0017, choice: "complex(ahead_mb=3 columns=16 group=2 mma=1 rows=16 tile_k=14 tile_m=19 tile_n=9)"}
      - {us: 34.512, spread: 0.00069, choice: "complex(ahead_mb=3 columns=16 group=1 mma=1 rows=16 tile_k=14 tile_m=19 tile_n=9)"}
      - {us: 34.655, spread: 0.00096, choice: "complex(ahead_mb=3 columns=8 group=1 mma=1 rows=32 tile_k=14 tile_m=19 tile_n=9)"}
      - {us: 34.739, spread: 0.0014, choice: "complex(ahead_mb=3 columns=8 group=2 mma=1 rows=32 tile_k=14 tile_m=19 tile_n=9)"}
    vendor: {us: 46.767, spread: 0.00089, choice: "cublaslt(algorithm=33 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=3 swizzle=0 tile=8 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9fec6b44 501ac354 d7c156b3 acb86fcd"}
    measured: {at: 2027-01-01T05:24:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c128_16
    leaders:
      - {us: 67.732, spread: 0.0034, choice: "complex(ahead_mb=4 columns=16 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 67.668, spread: 0.0039, choice: "complex(ahead_mb=4 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 67.784, spread: 0.0014, choice: "complex(ahead_mb=4 columns=16 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 67.828, spread: 0.003, choice: "complex(ahead_mb=4 columns=8 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 76.128, spread: 0.0018, choice: "cublaslt(algorithm=33 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=3 swizzle=0 tile=9 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0954b150 b2f91a4e 680daa6e e3b41936"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 3100, m: 26, n: 26, k: 26}
    name: batched/c128_26x26x26_nn
    leaders:
      - {us: 35.227, spread: 0.0016, choice: "complex(ahead_mb=3 columns=8 group=1 mma=1 rows=16 tile_k=26 tile_m=26 tile_n=26)"}
      - {us: 35.819, spread: 0.00067, choice: "complex(ahead_mb=3 columns=16 group=1 mma=1 rows=16 tile_k=26 tile_m=26 tile_n=26)"}
      - {us: 35.883, spread: 0.0012, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=26 tile_m=26 tile_n=26)"}
      - {us: 36.023, spread: 0.00031, choice: "complex(ahead_mb=3 columns=8 group=1 mma=1 rows=32 tile_k=26 tile_m=26 tile_n=26)"}
    vendor: {us: 38.548, spread: 0.0025, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3d4f56f 8003004d 83dc7be0 1ff0633a"}
    measured: {at: 2027-01-01T05:24:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 38000, m: 6, n: 14, k: 4}
    name: batched/c128_6x14x4_nn
    leaders:
      - {us: 34.306, spread: 0.001, choice: "complex(ahead_mb=3 columns=2 group=4 mma=0 rows=3 tile_k=4 tile_m=6 tile_n=14)"}
      - {us: 34.351, spread: 0.0016, choice: "complex(ahead_mb=3 columns=2 group=18 mma=0 rows=3 tile_k=4 tile_m=6 tile_n=14)"}
      - {us: 34.356, spread: 0.002, choice: "complex(ahead_mb=3 columns=1 group=8 mma=0 rows=6 tile_k=4 tile_m=6 tile_n=14)"}
      - {us: 34.426, spread: 0.00036, choice: "complex(ahead_mb=3 columns=3 group=8 mma=0 rows=1 tile_k=4 tile_m=6 tile_n=14)"}
    vendor: {us: 71.007, spread: 0.0008, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3be09f4d cad2913f 4e7da729 fd5b3310"}
    measured: {at: 2027-01-01T05:24:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c128_32
    leaders:
      - {us: 68.328, spread: 0.0032, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 68.22, spread: 0.0016, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 68.352, spread: 0.0039, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 69.12, spread: 0.0028, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 69.412, spread: 0.001, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5eaf4c4c 937de2d2 ffd76bcb 84ef8e40"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c64_8
    leaders:
      - {us: 51.987, spread: 0.001, choice: "complex(ahead_mb=4 columns=4 group=8 mma=0 rows=1 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 52.029, spread: 0.0074, choice: "complex(ahead_mb=4 columns=2 group=4 mma=0 rows=2 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 52.045, spread: 0.0014, choice: "complex(ahead_mb=4 columns=2 group=16 mma=0 rows=2 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 52.154, spread: 0.002, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 382.16, spread: 0.00021, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5f783667 0930fc66 f9cb973f f1181b2f"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c64_3
    leaders:
      - {us: 72.718, spread: 0.0023, choice: "complex(ahead_mb=0 columns=3 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 72.622, spread: 0.00025, choice: "complex(ahead_mb=0 columns=1 group=84 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 72.818, spread: 0.0022, choice: "complex(ahead_mb=0 columns=2 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 72.923, spread: 0.00019, choice: "complex(ahead_mb=0 columns=3 group=128 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 3775.9, spread: 6.8e-05, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1d7a3af8 fe2466df 51d5e576 ab85699f"}
    measured: {at: 2026-12-31T22:45:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 14000, m: 26, n: 19, k: 9}
    name: batched/c64_26x19x9_nn
    leaders:
      - {us: 34.822, spread: 0.0013, choice: "complex(ahead_mb=3 columns=2 group=1 mma=0 rows=3 tile_k=9 tile_m=26 tile_n=19)"}
      - {us: 34.902, spread: 0.0013, choice: "complex(ahead_mb=3 columns=3 group=2 mma=0 rows=3 tile_k=9 tile_m=26 tile_n=19)"}
      - {us: 35.003, spread: 0.00073, choice: "complex(ahead_mb=3 columns=3 group=1 mma=0 rows=3 tile_k=9 tile_m=26 tile_n=19)"}
      - {us: 35.027, spread: 0.0012, choice: "complex(ahead_mb=3 columns=5 group=1 mma=0 rows=2 tile_k=9 tile_m=26 tile_n=19)"}
    vendor: {us: 79.04, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "006e6049 2a1489d1 b696669c 015a64e1"}
    measured: {at: 2027-01-01T05:24:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c64_16
    leaders:
      - {us: 34.827, spread: 0.0028, choice: "complex(ahead_mb=4 columns=8 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 34.865, spread: 0.0034, choice: "complex(ahead_mb=4 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 34.997, spread: 0.0003, choice: "complex(ahead_mb=4 columns=2 group=1 mma=0 rows=2 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 35.063, spread: 0.0075, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 89.637, spread: 0.00048, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c57fdf30 69e2532c 774a8e16 61a50ccd"}
    measured: {at: 2026-12-31T22:45:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 2000, m: 47, n: 56, k: 35}
    name: batched/c64_47x56x35_nn
    leaders:
      - {us: 52.782, spread: 0.0015, choice: "complex(ahead_mb=3 columns=2 group=1 mma=0 rows=6 tile_k=35 tile_m=47 tile_n=56)"}
      - {us: 54.245, spread: 0.0012, choice: "complex(ahead_mb=3 columns=2 group=1 mma=0 rows=3 tile_k=35 tile_m=24 tile_n=56)"}
      - {us: 55.327, spread: 0.0018, choice: "complex(ahead_mb=3 columns=3 group=1 mma=0 rows=3 tile_k=35 tile_m=24 tile_n=56)"}
      - {us: 56.509, spread: 0.0025, choice: "complex(ahead_mb=3 columns=32 group=1 mma=1 rows=16 tile_k=35 tile_m=47 tile_n=56)"}
    vendor: {us: 74.657, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7cc6da53 d785fbdd 293ac890 68d8a3a9"}
    measured: {at: 2027-01-01T05:24:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 20000, m: 12, n: 14, k: 32, trans_a: true, conj_a: true}
    name: complex/beams
    leaders:
      - {us: 54.643, spread: 0.0035, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 54.595, spread: 0.0013, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 54.928, spread: 0.0017, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 55.044, spread: 0.0023, choice: "complex(ahead_mb=4 columns=8 group=4 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
    vendor: {us: 161.41, spread: 0.00035, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d317d80d 760a8910 08407ead 9f98ab0d"}
    measured: {at: 2026-12-31T22:45:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 2000000, m: 3, n: 1, k: 3}
    name: complex/link_times_vector
    leaders:
      - {us: 79.045, spread: 0.0016, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 78.987, spread: 0.00034, choice: "complex(ahead_mb=0 columns=1 group=128 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 79.259, spread: 0.0028, choice: "complex(ahead_mb=0 columns=1 group=256 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 79.317, spread: 0.0038, choice: "complex(ahead_mb=4 columns=1 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=1)"}
    vendor: {us: 1274.3, spread: 0.0005, choice: "cublaslt(algorithm=13 cluster=0 custom=39 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8b189342 2a7f466a 7befe582 a88827d8"}
    measured: {at: 2026-12-31T22:45:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 21000, m: 14, n: 6, k: 26, trans_a: true, conj_a: true}
    name: batched/c64_14x6x26_cn
    leaders:
      - {us: 35.403, spread: 0.00051, choice: "complex(ahead_mb=3 columns=1 group=3 mma=0 rows=2 tile_k=26 tile_m=14 tile_n=6)"}
      - {us: 35.567, spread: 0.0012, choice: "complex(ahead_mb=3 columns=3 group=2 mma=0 rows=1 tile_k=26 tile_m=14 tile_n=6)"}
      - {us: 35.569, spread: 0.00083, choice: "complex(ahead_mb=3 columns=8 group=2 mma=1 rows=16 tile_k=26 tile_m=14 tile_n=6)"}
      - {us: 35.603, spread: 0.0011, choice: "complex(ahead_mb=0 columns=8 group=8 mma=1 rows=16 tile_k=26 tile_m=14 tile_n=6)"}
    vendor: {us: 168.03, spread: 0.00035, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "990789e0 6f80cf84 bba49e9d 989f6f39"}
    measured: {at: 2027-01-01T05:24:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 280000, m: 2, n: 4, k: 6}
    name: batched/c64_2x4x6_nn
    leaders:
      - {us: 33.363, spread: 0.00043, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=2 tile_k=6 tile_m=2 tile_n=4)"}
      - {us: 33.502, spread: 0.00057, choice: "complex(ahead_mb=3 columns=2 group=32 mma=0 rows=1 tile_k=6 tile_m=2 tile_n=4)"}
      - {us: 33.509, spread: 0.0006, choice: "complex(ahead_mb=3 columns=2 group=16 mma=0 rows=1 tile_k=6 tile_m=2 tile_n=4)"}
      - {us: 33.551, spread: 0.00074, choice: "complex(ahead_mb=3 columns=1 group=16 mma=0 rows=2 tile_k=6 tile_m=2 tile_n=4)"}
    vendor: {us: 1058.8, spread: 7.1e-05, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "81b9b742 677da96b 4fdf8531 ec15920c"}
    measured: {at: 2027-01-01T05:24:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c64_32
    leaders:
      - {us: 35.331, spread: 0.00068, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 35.88, spread: 0.0013, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 36.237, spread: 0.0044, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 36.427, spread: 0.005, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 45.728, spread: 0.00039, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "43c32772 91e6430d 267fd43b a4c5decd"}
    measured: {at: 2026-12-31T22:45:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 4, n: 1024, k: 4, stride_a: 0}
    name: complex/gate
    leaders:
      - {us: 90.565, spread: 0.0015, choice: "complex(ahead_mb=4 columns=4 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
      - {us: 90.464, spread: 0.0018, choice: "complex(ahead_mb=0 columns=2 group=1 mma=0 rows=2 tile_k=4 tile_m=4 tile_n=64)"}
      - {us: 90.576, spread: 0.004, choice: "complex(ahead_mb=0 columns=1 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=64)"}
      - {us: 90.875, spread: 0.0035, choice: "complex(ahead_mb=0 columns=6 group=1 mma=0 rows=1 tile_k=4 tile_m=4 tile_n=96)"}
    vendor: {us: 414.3, spread: 0.00081, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c1f611d 72f406d0 33fa1bb1 17586854"}
    measured: {at: 2026-12-31T22:45:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 66000, m: 6, n: 19, k: 3, trans_b: true, conj_b: true}
    name: batched/c64_6x19x3_nc
    leaders:
      - {us: 34.463, spread: 0.0017, choice: "complex(ahead_mb=3 columns=4 group=12 mma=0 rows=3 tile_k=3 tile_m=6 tile_n=19)"}
      - {us: 34.52, spread: 0.00065, choice: "complex(ahead_mb=3 columns=5 group=8 mma=0 rows=3 tile_k=3 tile_m=6 tile_n=19)"}
      - {us: 34.532, spread: 0.0015, choice: "complex(ahead_mb=3 columns=2 group=12 mma=0 rows=6 tile_k=3 tile_m=6 tile_n=19)"}
      - {us: 34.56, spread: 0.0022, choice: "complex(ahead_mb=3 columns=4 group=8 mma=0 rows=2 tile_k=3 tile_m=6 tile_n=19)"}
    vendor: {us: 243.3, spread: 0.00094, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "12c72105 556f8035 d2814ea4 48768e4b"}
    measured: {at: 2027-01-01T05:24:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 51.997, spread: 0.0008, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.003, spread: 0.00098, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.003, spread: 0.0077, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.115, spread: 0.00068, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 309.78, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f0a26076 034b8897 70906194 3ae33187"}
    measured: {at: 2026-12-31T22:45:22Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6754, spread: 0.0028, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7161, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 2.7916, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.816, spread: 0.0027, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=1)"}
    vendor: {us: 2.7161, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59bdbfdd ce8f1588 963a7934 28a7e6a8"}
    measured: {at: 2026-12-31T22:45:22Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 33.312, spread: 0.00064, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 39.411, spread: 0.0045, choice: "prebuilt(ahead_mb=3 columns=4 group=192 heads=0 parts=1 rows=4 threads=64 tile_k=4 tile_m=4 tile_n=3 unit=0)"}
      - {us: 238.08, spread: 0.00058, choice: "general(tiles=0)"}
      - {us: 2043.8, spread: 6e-05, choice: cublas}
    vendor: {us: 2043.8, spread: 6e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "349f70f5 595ecb69 2c2ea603 d8a335b2"}
    measured: {at: 2026-12-31T22:45:22Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 46.342, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.346, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.656, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.707, spread: 0.00096, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 109.24, spread: 0.00098, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "716d31bd 363500b4 2ec277f8 8d424d4e"}
    measured: {at: 2026-12-31T22:45:22Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 46.995, spread: 0.00027, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.149, spread: 0.005, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.318, spread: 0.0068, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.75, spread: 0.0041, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 89.189, spread: 0.001, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d946f0e 1c2c84a0 d62816b9 5d2b540e"}
    measured: {at: 2026-12-31T22:45:22Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 46.567, spread: 0.0018, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 48.528, spread: 0.005, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 49.261, spread: 0.003, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 49.348, spread: 0.00086, choice: "small(ahead_mb=8 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 70.425, spread: 0.0053, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "235fe580 db29b699 ea515d1a e98dedbb"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 34.75, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.021, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.059, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.198, spread: 0.0072, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.18, spread: 0.00075, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d3a6bf5 0399fc9b 613dea69 b764ee70"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 35.548, spread: 0.0013, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.309, spread: 0.00054, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.482, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.588, spread: 0.0012, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 68.818, spread: 0.00052, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ad51c42d a2056cf2 658cb9a0 4c15ef30"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 11.518, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 11.607, spread: 0.00061, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 12.344, spread: 0.0045, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=0)"}
      - {us: 26.489, spread: 0.0013, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=64 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 11.518, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ff782b82"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 34.641, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 34.635, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 35.204, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 36.834, spread: 0.007, choice: "small(ahead_mb=3 columns=32 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=26 unit=1)"}
    vendor: {us: 131.61, spread: 0.00049, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "87b96135 d224cf3a 05e5c0e6 b8a8d719"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 47.174, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 46.896, spread: 0.00082, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.616, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.869, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 122.14, spread: 0.00092, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5033b1e8 e4fa137e c2a213d0 60132018"}
    measured: {at: 2026-12-31T22:45:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 35.023, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 34.705, spread: 0.0011, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.159, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.33, spread: 0.0019, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 108.59, spread: 0.00079, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fbcb0b26 0a71b296 d87f3c9e 5babbcad"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 114.84, spread: 0.0022, choice: "prebuilt(ahead_mb=0 columns=40 group=1 heads=0 parts=1 rows=48 threads=128 tile_k=48 tile_m=48 tile_n=160 unit=1)"}
      - {us: 125.06, spread: 0.00034, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 133.08, spread: 0.0006, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 145.01, spread: 0.00022, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
    vendor: {us: 152.59, spread: 0.0036, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bf73e949 4ecf78a3 fadb731a ab3d601b"}
    measured: {at: 2026-12-31T22:45:23Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 35.36, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.234, spread: 0.00073, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.307, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=36 rows=2 staged=1 stages=1 threads=256 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.501, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=0 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 160.2, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "25c88f92 49f24526 3f1adf08 7e16c5de"}
    measured: {at: 2026-12-31T22:45:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 34.884, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.935, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.078, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.149, spread: 0.0071, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 111.3, spread: 0.00057, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a94b8bc5 fc455236 8f20e5bb 5a84e775"}
    measured: {at: 2026-12-31T22:45:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 34.825, spread: 0.0008, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.886, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
      - {us: 35.051, spread: 0.0041, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 35.198, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=0)"}
    vendor: {us: 107.35, spread: 0.01, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f7317a13 37f8aba8 b4d0355b ce267659"}
    measured: {at: 2026-12-31T22:45:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 35.682, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.637, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.787, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=80 staged=1 stages=1 threads=96 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.855, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 40.045, spread: 0.0065, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "eeed61bc 4bea8b15 42a9e3ba a2518bea"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 35.296, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.171, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.421, spread: 0.00075, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.523, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 52.988, spread: 0.0038, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d67b001 6edd2d9b 7ceede2c f9fa97e9"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 35.729, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.595, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=3 rows=1 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.644, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 36.226, spread: 0.0025, choice: "small(ahead_mb=3 columns=4 group=6 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 156.45, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9cafe09e 3a7a751f e3d8b2fa 090ae9af"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 35.9, spread: 0.0027, choice: "small(ahead_mb=3 columns=48 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 36.102, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 36.13, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
      - {us: 36.437, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
    vendor: {us: 211.23, spread: 0.00056, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3b0d9d19 d421f2af 4af2215b a25f4fd5"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 52.035, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=64 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.923, spread: 0.0083, choice: "small(ahead_mb=3 columns=8 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.022, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 52.064, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 1280.4, spread: 0.00024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "03bb09f0 6018f54d b3d2ea80 19ad1c05"}
    measured: {at: 2026-12-31T22:45:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 35.2, spread: 0.0012, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.639, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 36.133, spread: 0.002, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 36.248, spread: 0.00044, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 148.89, spread: 0.00043, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "caf116fe 077dbf8c e3fb64e4 fd0ef2f0"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 34.825, spread: 0.0067, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.739, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.822, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.884, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 80.827, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9ac5017 1cdf0a87 4b4f3a1c ff3eb061"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 35.492, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.74, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.925, spread: 0.0029, choice: "small(ahead_mb=0 columns=1 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.389, spread: 0.0017, choice: "small(ahead_mb=3 columns=3 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 183.52, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d4b8876a bf616a44 9aa5a844 25fbfca7"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 34.684, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.068, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.267, spread: 0.00083, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 36.696, spread: 0.00036, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 69.006, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ab0fbf6b 1d4727ee 6bed7d43 bb5f307c"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 72.768, spread: 0.0012, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=384 tile_m=250 tile_n=144 unit=1)"}
      - {us: 76.37, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 79.381, spread: 0.0015, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.347, spread: 0.0044, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 98.693, spread: 0.0046, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b22cbda1 36e3c2b5 7ffa192b 96887619"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 34.667, spread: 0.0012, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.701, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.801, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.953, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 194.65, spread: 0.00071, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9cb9e49 c75616be fad55bc1 b39f43ae"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 40.804, spread: 0.00058, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 41.931, spread: 0.0024, choice: "small(ahead_mb=3 columns=40 group=1 rows=32 staged=1 stages=1 threads=320 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.223, spread: 0.0013, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
      - {us: 43.211, spread: 0.002, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
    vendor: {us: 105.35, spread: 0.0015, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c2af62e c9dcb322 a7649432 c8c7d887"}
    measured: {at: 2026-12-31T22:45:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 40.018, spread: 0.0037, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 42.263, spread: 0.0012, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 88.413, spread: 0.0019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 88.413, spread: 0.0019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cea06a7b 75b65aa7 ce8f1588"}
    measured: {at: 2026-12-31T22:45:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 35.127, spread: 0.00024, choice: "small(ahead_mb=3 columns=8 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=1 unit=1)"}
      - {us: 35.179, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 35.309, spread: 0.001, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 35.723, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
    vendor: {us: 90.624, spread: 0.0017, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3958e222 286c8a03 75454b0d cae55caa"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 34.85, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.074, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.407, spread: 0.00066, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.479, spread: 6e-05, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 164.65, spread: 0.00045, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7bae1228 02484100 2356d9ca 0d758dd8"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [110000, 4], m: 6, n: 9, k: 4, lda: 16, strides_a: [96, 4], ldb: 36, strides_b: [144, 9]}
    name: interleaved/f16_6x9x4_nn
    leaders:
      - {us: 34.392, spread: 0.0021, choice: "interleaved(ahead_mb=3 columns=10 group=32 heads=1 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=9 unit=0)"}
      - {us: 34.444, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=10 group=16 heads=1 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=9 unit=0)"}
      - {us: 34.513, spread: 0.00069, choice: "interleaved(ahead_mb=3 columns=4 group=21 heads=1 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=9 unit=0)"}
      - {us: 34.576, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=3 group=21 heads=1 rows=6 staged=1 stages=1 threads=256 tile_m=6 tile_n=9 unit=0)"}
    vendor: {us: 728.92, spread: 0.00022, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fd8a8aae ca4d1283 b268fd24 406e280f"}
    measured: {at: 2027-01-01T05:24:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [4096, 3], m: 49, n: 49, k: 32, lda: 96, strides_a: [4704, 32], trans_b: true, ldb: 96, strides_b: [4704, 32]}
    name: heads/window_f16
    leaders:
      - {us: 47.539, spread: 0.0018, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.318, spread: 0.003, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.882, spread: 0.0017, choice: "interleaved(ahead_mb=3 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=192 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.949, spread: 0.0022, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=32 staged=1 stages=1 threads=192 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 105.29, spread: 0.00076, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bcbb661d 7564f3de 30320195 9de42b62"}
    measured: {at: 2026-12-31T22:45:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [7100, 4], m: 35, n: 14, k: 26, lda: 104, strides_a: [3640, 26], ldb: 56, strides_b: [1456, 14]}
    name: interleaved/f16_35x14x26_nn
    leaders:
      - {us: 34.023, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=14 unit=1)"}
      - {us: 34.1, spread: 0.00071, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=14 unit=1)"}
      - {us: 34.273, spread: 0.0005, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=14 unit=1)"}
      - {us: 34.321, spread: 0.0011, choice: "interleaved(ahead_mb=3 columns=16 group=2 heads=1 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=14 unit=1)"}
    vendor: {us: 109.74, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8693b079 8f9ae29d fa16eadb 89a3da10"}
    measured: {at: 2027-01-01T05:24:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [8192, 4], m: 21, n: 21, k: 12, lda: 48, strides_a: [1008, 12], trans_b: true, ldb: 48, strides_b: [1008, 12]}
    name: heads/scores_f16
    leaders:
      - {us: 22.118, spread: 0.0053, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 22.251, spread: 0.0023, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 22.251, spread: 0.0017, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=21 tile_n=21 unit=1)"}
      - {us: 22.451, spread: 0.0091, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=21 tile_n=21 unit=1)"}
    vendor: {us: 112.04, spread: 0.0058, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "87cdc095 1050e33a 436aa4e2 9b7d09b6"}
    measured: {at: 2026-12-31T22:45:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 35.386, spread: 0.00036, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 36.851, spread: 0.014, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=2 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 37.221, spread: 0.014, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=3 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 38.037, spread: 0.013, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    vendor: {us: 38.037, spread: 0.013, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aac0ac82 ee137903 8343fa1a a26155d7"}
    measured: {at: 2026-12-31T22:45:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 47.654, spread: 0.0013, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 48.624, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 49.594, spread: 0.00097, choice: "tiled(columns=2 parts=1 rows=5 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=0)"}
      - {us: 58.564, spread: 0.0025, choice: cublas}
    vendor: {us: 58.564, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83f0ca01 a2b18570 927b88a5 d8a335b2"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 37.141, spread: 0.00092, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.981, spread: 0.0023, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.214, spread: 0.0016, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.28, spread: 0.00093, choice: "small(ahead_mb=3 columns=3 group=512 rows=3 staged=1 stages=1 threads=512 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1828.0, spread: 0.0003, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1df452e9 b2664487 0f4c7d89 27c7cc23"}
    measured: {at: 2026-12-31T22:45:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 64.668, spread: 0.005, choice: "small(ahead_mb=3 columns=2 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.476, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.776, spread: 0.0049, choice: "small(ahead_mb=3 columns=4 group=64 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.972, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1847.0, spread: 0.00033, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4f747fb 60346750 a4952118 06180f17"}
    measured: {at: 2026-12-31T22:45:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 63.32, spread: 0.015, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 63.071, spread: 0.0088, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 64.933, spread: 0.015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=448 tile_m=64 tile_n=100 unit=3)"}
      - {us: 65.568, spread: 0.011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 92.914, spread: 0.009, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4c03c974 60e0d42f 907077b7 014a677b"}
    measured: {at: 2026-12-31T22:45:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 35.42, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.439, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=0)"}
      - {us: 37.832, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 38.344, spread: 0.0066, choice: "prebuilt(ahead_mb=3 columns=4 group=2 heads=0 parts=1 rows=4 threads=128 tile_k=8 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 73.456, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1090f310 a7ef9d61 6b20116b 2aeee8da"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 34.703, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=32 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.731, spread: 0.00025, choice: "small(ahead_mb=3 columns=4 group=16 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.735, spread: 0.00018, choice: "small(ahead_mb=3 columns=4 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.822, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 197.4, spread: 0.00081, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "81bc65c5 5d927764 bfc9a88f af56b30d"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.446, spread: 0.0026, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.4794, spread: 0.006, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.4825, spread: 0.003, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.653, spread: 0.00059, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.1541, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ac6279a9 65927969 ea2b5928 2622df64"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 38.731, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=288 tile_m=48 tile_n=96 unit=3)"}
      - {us: 39.336, spread: 0.00088, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 39.763, spread: 0.00054, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.816, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 68.448, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0918714 1122153b 18747f21 fdbe5c60"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 34.415, spread: 0.00099, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.59, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.654, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.916, spread: 0.002, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=0 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 345.08, spread: 0.00025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fedb0dac 255bc338 2d53e109 f3552b96"}
    measured: {at: 2026-12-31T22:45:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.088, spread: 0.0048, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.568, spread: 0.0036, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.693, spread: 0.003, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 87.056, spread: 0.0045, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.285, spread: 0.00077, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53b5db05 b1c6eab2 376d27fa 1bc192ce"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 33.775, spread: 0.002, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.798, spread: 0.0015, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.901, spread: 0.0026, choice: "small(ahead_mb=3 columns=6 group=36 rows=3 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.918, spread: 0.0035, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 249.81, spread: 0.00017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dd196568 d582cdc8 eb417e21 9c6978c0"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 34.645, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.596, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.75, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.906, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 64.327, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "488f2fc6 696a263c 9c376d7d 4502f896"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 37.04, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 37.041, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 39.493, spread: 0.0074, choice: "prebuilt(ahead_mb=3 columns=2 group=2 heads=0 parts=1 rows=2 threads=64 tile_k=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.341, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 76.341, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6d7d4b3c dd0f5209 985bd031 ce8f1588"}
    measured: {at: 2026-12-31T22:45:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 35.39, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.369, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.701, spread: 0.0025, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.767, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 139.9, spread: 0.0008, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "abb1371c 3476d898 41cbdbe0 fd101dc3"}
    measured: {at: 2026-12-31T22:45:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.877, spread: 0.00059, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.507, spread: 0.00069, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.83, spread: 0.00034, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 86.112, spread: 0.00037, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.891, spread: 0.0075, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64a6d4b7 32d83da7 ce874d7d dc7d0388"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 35.063, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=256 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.985, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=96 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.131, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.147, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 75.952, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "34db7bc7 dc101f32 b58d7548 9fca0930"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 32.717, spread: 0.0061, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.785, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.851, spread: 0.00091, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.947, spread: 0.00052, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 54.748, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "44897183 c7a4c731 b50e424b 4337eb2c"}
    measured: {at: 2026-12-31T22:45:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.461, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.578, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.597, spread: 0.0018, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.598, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.275, spread: 0.0037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "36287dc3 d1a96e3e f7c85920 f48218e2"}
    measured: {at: 2026-12-31T22:45:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 27.689, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.7, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.943, spread: 0.0011, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.943, spread: 0.00076, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 38.939, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fe771de4 8c41f36b e0765907 8a5f30b9"}
    measured: {at: 2026-12-31T22:45:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 67.312, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.464, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 67.564, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.68, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 86.811, spread: 0.0047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "175d08ec fa8b5454 c0efc69f d525d1b1"}
    measured: {at: 2026-12-31T22:45:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 35.697, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.678, spread: 0.0018, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.738, spread: 0.0039, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=0)"}
      - {us: 35.744, spread: 0.00067, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 99.488, spread: 0.00048, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6dc292a3 d08269bc ca50c521 e8e2ce73"}
    measured: {at: 2026-12-31T22:45:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 35.454, spread: 0.0019, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.601, spread: 0.0041, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.789, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.91, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 54.983, spread: 0.0061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "500a6c5b cbadd55f a0a72c9f 74b140b4"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 34.007, spread: 0.0026, choice: "small(ahead_mb=3 columns=6 group=8 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 33.937, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.217, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.234, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 65.447, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f8107200 09e98897 3299ab04 24ba6a50"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.687, spread: 0.00078, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.725, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.838, spread: 0.00061, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.081, spread: 0.002, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.337, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e79acf89 5a3915f7 0c8fe9c9 93aeb521"}
    measured: {at: 2026-12-31T22:44:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 33.297, spread: 0.0015, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.636, spread: 0.0015, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.547, spread: 0.00049, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.758, spread: 0.00037, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 72.53, spread: 0.00064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "97a4a92c 50ca9c8c 9195093e ec0814b4"}
    measured: {at: 2026-12-31T22:45:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 32.004, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.213, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.215, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.459, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 61.01, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "86732e99 d2e37218 eb2375bc f62e1a0c"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 34.914, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.326, spread: 0.001, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.401, spread: 0.0032, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.678, spread: 0.00066, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 63.392, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "55eb75e7 566f9cab 2e2d6fb2 84c8685d"}
    measured: {at: 2026-12-31T22:45:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 108.1, spread: 0.00077, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.92, spread: 0.0017, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.96, spread: 5.8e-05, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 110.01, spread: 0.00076, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 190.12, spread: 0.00073, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ee0e04a0 9a9ab4ba 848416ea 071b7864"}
    measured: {at: 2026-12-31T22:45:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 899.33, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 904.03, spread: 0.00039, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 919.3, spread: 0.00035, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 920.99, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1460.3, spread: 0.00083, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6ae7be84 fcf660ec 1d42e2db b0c7abf6"}
    measured: {at: 2026-12-31T22:45:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 34.628, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.756, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.901, spread: 0.00079, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.974, spread: 0.0003, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 83.056, spread: 0.00051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "306b43c3 88573466 a31417b7 ad301879"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 64.508, spread: 0.00037, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.32, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.5, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.648, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1478.2, spread: 0.00032, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cb8eaedc a77b72fe f26c1592 1c3a16a4"}
    measured: {at: 2026-12-31T22:45:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 34.406, spread: 0.00074, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.594, spread: 0.0054, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.679, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.97, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 81.099, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b8c1c948 69109954 b9a4bfeb 10c68062"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 35.249, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.283, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.452, spread: 0.0024, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.802, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=16 rows=5 staged=0 stages=1 threads=128 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.01, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4322375 d54afc02 37889801 6089428f"}
    measured: {at: 2026-12-31T22:45:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 45.216, spread: 0.0029, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.696, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.317, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
      - {us: 46.532, spread: 0.0042, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 58.162, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "65301b4a 40c2ac22 6facef86 c096e6ef"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 35.341, spread: 0.00078, choice: "small(ahead_mb=3 columns=8 group=8 rows=7 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.3, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=4 rows=7 staged=1 stages=1 threads=64 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.415, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.661, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 56.42, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "06e2d2a9 1f0fad7b 432d962f a7037628"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 58.052, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.993, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 64.971, spread: 0.00016, choice: "prebuilt(ahead_mb=3 columns=32 group=1 heads=0 parts=1 rows=32 threads=96 tile_k=35 tile_m=32 tile_n=96 unit=3)"}
      - {us: 82.091, spread: 0.0045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 82.091, spread: 0.0045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "58086812 b5f41981 073b8d5c ce8f1588"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 34.667, spread: 0.0025, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.784, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 34.793, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=16 unit=0)"}
      - {us: 35.023, spread: 0.0082, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.899, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8eff9ab0 c0c4f189 aeebe07e 6e310b87"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 54.958, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 56.576, spread: 0.00069, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.785, spread: 0.0089, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.984, spread: 0.00055, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.253, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83bbd5ae 80736ed4 f961a294 104bdd0e"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 37.992, spread: 0.0029, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 39.155, spread: 0.0036, choice: "small(ahead_mb=0 columns=4 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
      - {us: 41.136, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 41.771, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
    vendor: {us: 87.051, spread: 0.00012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a0b15240 d93800a5 d1783ad5 6385d678"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 35.142, spread: 0.0016, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.049, spread: 0.0022, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.315, spread: 0.00091, choice: "small(ahead_mb=3 columns=8 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.347, spread: 0.00072, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 97.131, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e686bfcd f6c86fa3 42f2e1df 6c867d37"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 36.198, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.267, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.311, spread: 0.0024, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.763, spread: 0.002, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 126.14, spread: 0.00059, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f430cfab 26a5bbf5 1a8ce0ea 54d2d287"}
    measured: {at: 2026-12-31T22:45:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 35.185, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=224 tile_m=56 tile_n=56 unit=3)"}
      - {us: 34.97, spread: 0.00092, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
      - {us: 35.063, spread: 0.0027, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.106, spread: 0.0025, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=56 unit=3)"}
    vendor: {us: 48.59, spread: 0.0037, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7340ae74 9098ef59 58dbb816 82f3c6b0"}
    measured: {at: 2026-12-31T22:45:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 34.581, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=8 rows=1 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.526, spread: 0.0032, choice: "small(ahead_mb=3 columns=4 group=16 rows=1 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.654, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.662, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=18 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.49, spread: 0.00032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9484dcbf 56c7a0f3 efce5036 fdfa4ce3"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 37.08, spread: 0.002, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.912, spread: 0.002, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 38.248, spread: 0.002, choice: "small(ahead_mb=0 columns=10 group=2 rows=10 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
      - {us: 38.333, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=1 rows=8 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
    vendor: {us: 74.144, spread: 0.00065, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "da292051 94f15aef 50fb6db9 a356ada0"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 34.522, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=9 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.609, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.684, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=14 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.701, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=9 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 122.11, spread: 0.00022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5326971d 8cae0584 55106e3a 2b54d724"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 68.472, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.636, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.808, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 69.272, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 89.968, spread: 0.002, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5895d6b3 0f6f3099 7fef75b3 41d2c8e7"}
    measured: {at: 2026-12-31T22:45:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 34.592, spread: 0.0052, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.688, spread: 0.00092, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.869, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=73 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.953, spread: 0.00085, choice: "small(ahead_mb=3 columns=2 group=146 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 812.96, spread: 0.00022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a7de7f5 513915ea e69c9408 bdd9e6eb"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 35.576, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.034, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.073, spread: 0.00047, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.454, spread: 0.00076, choice: "tiled(columns=16 parts=1 rows=24 slices=1 staged=1 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 48.864, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b91626b5 34285cd4 bb2cf314 f78f1bfd"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 35.546, spread: 0.0025, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.075, spread: 0.00089, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.147, spread: 0.00059, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.205, spread: 0.0049, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.948, spread: 0.0016, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "be29c195 24366a31 af086cc5 8c7f67f9"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 34.645, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.782, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.882, spread: 0.00086, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=60 unit=3)"}
      - {us: 35.287, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 60.636, spread: 0.0015, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cb609fed 470dbe9d 5b700b54 f31d0c14"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 51.766, spread: 0.00068, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.77, spread: 0.0038, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.862, spread: 0.0018, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 52.179, spread: 0.0025, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.71, spread: 0.00013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "327292d8 e67f76df cf05cf24 89e88368"}
    measured: {at: 2026-12-31T22:45:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 44.899, spread: 0.0039, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.131, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.419, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 48.424, spread: 0.00099, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 61.476, spread: 0.013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "903002fd adbd4298 1a161825 63db7555"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 34.861, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.012, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.515, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.689, spread: 0.00066, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 55.591, spread: 0.0044, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d6d8099d 3721868e 4ed13485 555aa2be"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 35.072, spread: 0.0054, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.923, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.938, spread: 0.00085, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 35.283, spread: 0.003, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 45.55, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9f8b6300 fa2c0180 7d7d8a02 0e955eb9"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 35.712, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.876, spread: 0.00095, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.947, spread: 0.001, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.953, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 58.962, spread: 0.0009, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "da9bc300 2b74de30 0f240483 05c470fa"}
    measured: {at: 2026-12-31T22:45:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 35.26, spread: 0.0036, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.422, spread: 0.0037, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.533, spread: 0.0022, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 36.418, spread: 0.00082, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 54.82, spread: 0.00065, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b2525df8 9567668a c2c18e53 23c335a2"}
    measured: {at: 2026-12-31T22:45:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 35.872, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.998, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.335, spread: 0.0025, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.765, spread: 0.00094, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 259.93, spread: 0.00012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "57ff9cb9 0f30ac50 49e65086 c725aee8"}
    measured: {at: 2026-12-31T22:45:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 56.53, spread: 0.0015, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
      - {us: 58.144, spread: 0.0013, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 62.638, spread: 0.00068, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 62.912, spread: 0.0018, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
    vendor: {us: 72.731, spread: 0.00088, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "84466d79 df2ebe01 d38e7a8f 42defc16"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 34.34, spread: 0.0022, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.278, spread: 0.00093, choice: "small(ahead_mb=3 columns=3 group=256 rows=1 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.33, spread: 0.0037, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.429, spread: 0.0036, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1223.1, spread: 3.5e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71083131 2f7e32f4 628874a8 ecaa36e6"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 34.603, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.778, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=1 rows=4 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=0)"}
      - {us: 34.799, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.95, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 57.031, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9b24e7d9 b0340834 9d6bfc7e a2d5f6d0"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 35.555, spread: 0.00075, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.485, spread: 0.00088, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 38.267, spread: 0.001, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 39.416, spread: 0.0018, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
    vendor: {us: 196.97, spread: 0.00022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0eb3e44 e7848d9a d2e9e881 a2068076"}
    measured: {at: 2026-12-31T22:45:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 35.2, spread: 0.0018, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.151, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=160 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.341, spread: 0.0048, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.467, spread: 0.0034, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 77.739, spread: 0.00089, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b5b37c4 0947e587 d1f6a583 3c1da9de"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 327.45, spread: 0.00023, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 334.09, spread: 0.00041, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.58, spread: 0.00064, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.59, spread: 0.0007, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 338.9, spread: 0.0059, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a43ceba2 0be0e803 2ff0a116 f74938c6"}
    measured: {at: 2026-12-31T22:45:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 34.059, spread: 0.00063, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.163, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.185, spread: 0.0013, choice: "small(ahead_mb=3 columns=3 group=25 rows=6 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.197, spread: 0.0032, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 250.98, spread: 0.00051, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f869b26c ce02dd81 1444a39c bb0630ad"}
    measured: {at: 2026-12-31T22:45:31Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 34.477, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.654, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 35.132, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 35.138, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 59.25, spread: 0.0041, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "61ddee21 b58edfd1 c55f4c7b 0a36e886"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 142.11, spread: 0.00094, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 144.32, spread: 0.00052, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 145.75, spread: 0.001, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 149.53, spread: 0.00036, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=56 tile_m=64 tile_n=48 unit=3)"}
    vendor: {us: 157.69, spread: 6.8e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4c2b1727 208f468a 1f3a7300 fc310e37"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [100000, 4], m: 5, n: 6, k: 3, lda: 12, strides_a: [60, 3], ldb: 24, strides_b: [72, 6]}
    name: heads/tiny_f32
    leaders:
      - {us: 34.854, spread: 0.0043, choice: "interleaved(ahead_mb=3 columns=6 group=32 heads=1 rows=5 staged=1 stages=1 threads=128 tile_m=5 tile_n=6 unit=0)"}
      - {us: 34.976, spread: 0.003, choice: "interleaved(ahead_mb=3 columns=6 group=64 heads=1 rows=5 staged=1 stages=1 threads=256 tile_m=5 tile_n=6 unit=0)"}
      - {us: 35.014, spread: 0.0035, choice: "interleaved(ahead_mb=3 columns=2 group=14 heads=1 rows=2 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
      - {us: 35.104, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=6 group=16 heads=1 rows=5 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
    vendor: {us: 764.02, spread: 0.00025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f64b360e 3d3db68d 5a5dd798 6ab92955"}
    measured: {at: 2026-12-31T22:45:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [32000, 4], m: 3, n: 14, k: 9, lda: 36, strides_a: [108, 9], ldb: 56, strides_b: [504, 14]}
    name: interleaved/f32_3x14x9_nn
    leaders:
      - {us: 34.073, spread: 0.002, choice: "interleaved(ahead_mb=3 columns=2 group=9 heads=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=14 unit=0)"}
      - {us: 34.138, spread: 0.00051, choice: "interleaved(ahead_mb=3 columns=2 group=4 heads=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=14 unit=0)"}
      - {us: 34.201, spread: 0.00087, choice: "interleaved(ahead_mb=3 columns=4 group=5 heads=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=14 unit=0)"}
      - {us: 34.305, spread: 0.00081, choice: "interleaved(ahead_mb=3 columns=2 group=9 heads=1 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=14 unit=0)"}
    vendor: {us: 318.77, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8d053ea 391221c5 acf3f1f4 b0c27a19"}
    measured: {at: 2027-01-01T05:24:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [3800, 4], m: 26, n: 6, k: 47, lda: 188, strides_a: [4888, 47], ldb: 24, strides_b: [1128, 6]}
    name: interleaved/f32_26x6x47_nn
    leaders:
      - {us: 35.976, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=2 group=1 heads=1 rows=4 staged=1 stages=1 threads=96 tile_m=26 tile_n=6 unit=0)"}
      - {us: 36.292, spread: 0.00059, choice: "interleaved(ahead_mb=3 columns=6 group=1 heads=1 rows=3 staged=1 stages=1 threads=64 tile_m=26 tile_n=6 unit=0)"}
      - {us: 36.783, spread: 0.00058, choice: "interleaved(ahead_mb=3 columns=2 group=1 heads=1 rows=4 staged=1 stages=1 threads=64 tile_m=26 tile_n=6 unit=0)"}
      - {us: 37.494, spread: 0.00077, choice: "interleaved(ahead_mb=3 columns=2 group=1 heads=1 rows=2 staged=1 stages=1 threads=96 tile_m=26 tile_n=6 unit=0)"}
    vendor: {us: 103.61, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "481a0a43 41fa6ee6 45b0436d d678ec25"}
    measured: {at: 2027-01-01T05:24:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [3900, 2], m: 47, n: 35, k: 19, lda: 38, strides_a: [1786, 19], ldb: 70, strides_b: [1330, 35]}
    name: interleaved/f32_47x35x19_nn
    leaders:
      - {us: 34.603, spread: 0.0017, choice: "interleaved(ahead_mb=3 columns=40 group=1 heads=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=35 unit=3)"}
      - {us: 34.987, spread: 0.0009, choice: "interleaved(ahead_mb=3 columns=40 group=1 heads=1 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=3)"}
      - {us: 35.013, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=40 group=1 heads=1 rows=16 staged=1 stages=1 threads=192 tile_m=47 tile_n=35 unit=3)"}
      - {us: 35.046, spread: 0.0015, choice: "interleaved(ahead_mb=3 columns=40 group=2 heads=1 rows=16 staged=1 stages=1 threads=192 tile_m=47 tile_n=35 unit=3)"}
    vendor: {us: 90.904, spread: 0.00079, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b4c81b8 a57b6073 f5dfc559 dbd921fa"}
    measured: {at: 2027-01-01T05:24:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [4900, 8], m: 14, n: 14, k: 16, lda: 128, strides_a: [1792, 16], trans_b: true, ldb: 128, strides_b: [1792, 16]}
    name: interleaved/f32_14x14x16_nt
    leaders:
      - {us: 34.487, spread: 0.00021, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.54, spread: 0.0015, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.55, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.574, spread: 0.00056, choice: "interleaved(ahead_mb=3 columns=7 group=1 heads=1 rows=2 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=0)"}
    vendor: {us: 118.09, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66036ebd 7868a681 b684a029 92488214"}
    measured: {at: 2027-01-01T05:24:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 37.003, spread: 0.00069, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 36.653, spread: 0.00057, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.59, spread: 0.00051, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 38.784, spread: 0.0007, choice: "tiled(columns=48 parts=1 rows=32 slices=2 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.707, spread: 0.00081, choice: "cublaslt(algorithm=55 cluster=0 custom=2 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "96774ad8 7df561e3 081567e9 3222a573"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 38.931, spread: 0.006, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.845, spread: 0.0027, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 39.557, spread: 0.0018, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=2 tile_k=128 tile_m=12 tile_n=32 unit=0)"}
      - {us: 39.589, spread: 0.00047, choice: "tiled(columns=4 parts=132 rows=2 slices=16 staged=0 stages=2 tile_k=256 tile_m=12 tile_n=8 unit=0)"}
    vendor: {us: 139.87, spread: 0.012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e09ca33e fdcecd8e c0ab29bf 3adf96a4"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 33.871, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 34.05, spread: 0.0023, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 34.093, spread: 0.00038, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
      - {us: 34.129, spread: 0.00013, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=2048 unit=0)"}
    vendor: {us: 106.54, spread: 0.00065, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e309a36e c2f366b9 841f1c56 42eb8587"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.3182, spread: 0.0027, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.3947, spread: 0.0031, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.789, spread: 0.0017, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.789, spread: 0.0017, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca102d3a b6c8edb9 ce8f1588"}
    measured: {at: 2026-12-31T22:45:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.2346, spread: 0.0034, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2427, spread: 0.001, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.247, spread: 0.003, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2902, spread: 9.7e-05, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.1986, spread: 0.0014, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c560541 d9b632c3 849c242b 4372e029"}
    measured: {at: 2026-12-31T22:45:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 33.677, spread: 0.0018, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.779, spread: 0.0027, choice: "prebuilt(ahead_mb=3 columns=4 group=1 heads=0 parts=1 rows=4 threads=128 tile_k=3 tile_m=512 tile_n=3 unit=0)"}
      - {us: 33.805, spread: 0.0035, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 33.815, spread: 0.0033, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
    vendor: {us: 176.43, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d68f8dfe 3bbeffa7 d66ee8cd 30ba3273"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 35.832, spread: 0.0033, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 36.051, spread: 0.00074, choice: cublas}
      - {us: 36.493, spread: 0.018, choice: "cublaslt(algorithm=13 cluster=0 custom=112 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 36.787, spread: 0.0017, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 35.832, spread: 0.0033, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 5b70d262"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 33.798, spread: 0.014, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 34.797, spread: 0.0027, choice: "tiled(columns=1 parts=1 rows=4 slices=128 staged=0 stages=2 tile_k=1024 tile_m=8 tile_n=1 unit=0)"}
      - {us: 34.891, spread: 0.0015, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 35.187, spread: 0.0038, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 33.798, spread: 0.014, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 2e08eed2 d146f729 8b3e73a6"}
    measured: {at: 2026-12-31T22:45:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19834.0, spread: 0.016, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 19848.0, spread: 0.021, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20023.0, spread: 0.02, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20641.0, spread: 0.023, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22753.0, spread: 0.017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8d86f151 ea6e3389 5a64345a 0eb28ba7"}
    measured: {at: 2026-12-31T22:45:34Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 34.632, spread: 0.00069, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.733, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.181, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.563, spread: 0.00052, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 35.563, spread: 0.00052, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89c51d81 e627b6c4 24849f83 ce8f1588"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 33.737, spread: 0.00025, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=16 tile_n=19 unit=0)"}
      - {us: 33.717, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=16 tile_n=19 unit=3)"}
      - {us: 33.975, spread: 0.00031, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 33.993, spread: 0.00082, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
    vendor: {us: 51.392, spread: 0.0025, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd74d561 1843fa5c 56bc3ce4 cb1c2f73"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 81.893, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 82.011, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 82.075, spread: 0.00091, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 82.107, spread: 0.00026, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 82.075, spread: 0.00091, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cb56d2a4 58b45049 ce8f1588 5e159f13"}
    measured: {at: 2026-12-31T22:45:34Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 34.214, spread: 0.00025, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.274, spread: 0.00019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.281, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.368, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=2 rows=3 staged=0 stages=1 threads=64 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 69.941, spread: 0.0026, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1d1ea16a 0e0ec07d f0ea877a 3b22fc40"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 51.776, spread: 0.0011, choice: "small(ahead_mb=3 columns=4 group=16 rows=2 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.446, spread: 0.00075, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.741, spread: 0.00056, choice: "small(ahead_mb=3 columns=2 group=8 rows=1 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.077, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=32 rows=4 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 330.02, spread: 0.00087, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7229c4d0 89a5a154 fd9bc450 aa35345a"}
    measured: {at: 2026-12-31T22:45:34Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 34.844, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.694, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.899, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.982, spread: 0.00085, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.396, spread: 0.00086, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "845f18ad f052c356 8b6ce99c d58735e2"}
    measured: {at: 2026-12-31T22:45:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.8859, spread: 0.0063, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.097, spread: 0.0048, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.1696, spread: 0.00092, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 4.1696, spread: 0.00092, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8659f83f 0f840643 ce8f1588"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 34.157, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.973, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.031, spread: 0.0032, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.129, spread: 0.00019, choice: "small(ahead_mb=3 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 52.036, spread: 0.0017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5a829c79 c7a33e43 1c8c4954 bf046576"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 35.3, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=14 rows=1 staged=0 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.849, spread: 0.0059, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.162, spread: 0.0022, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.335, spread: 0.0032, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 431.58, spread: 0.00035, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af287379 26b38449 94d259ec 53aa0f55"}
    measured: {at: 2026-12-31T22:45:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 39.792, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 41.325, spread: 0.0045, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 42.592, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 42.933, spread: 0.0016, choice: cublas}
    vendor: {us: 39.792, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 a4470a3d ce8f1588 d8a335b2"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 41.019, spread: 0.0023, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.128, spread: 0.0037, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.189, spread: 0.0025, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.293, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=2 staged=0 stages=4 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 48.654, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c18faeb1 2a9b93c8 809b3000 356a11a8"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 33.879, spread: 0.00069, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.892, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.005, spread: 0.00038, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.199, spread: 0.0055, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 57.657, spread: 0.0035, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e981497 ca6a1106 59d7f5b2 c8f01531"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 36.713, spread: 0.00029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 37.024, spread: 0.0056, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 37.221, spread: 0.0064, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 37.4, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 38.92, spread: 0.0029, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5a8cdb22 5c181d64 0aabf895 ac6e5592"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 33.395, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.508, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.683, spread: 0.0044, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 34.037, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 91.445, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "24f3441a 1abfe00d d3142b11 7ac6174b"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 34.362, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.647, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.722, spread: 0.008, choice: "small(ahead_mb=3 columns=2 group=42 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=0)"}
      - {us: 34.808, spread: 0.0065, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 514.69, spread: 0.00029, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c2e72b08 15ee4e14 a3adeac9 2c3cbcaa"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 55.499, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.253, spread: 0.00096, choice: "prebuilt(ahead_mb=3 columns=24 group=1 heads=0 parts=1 rows=32 threads=256 tile_k=35 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.356, spread: 0.00078, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.954, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 75.077, spread: 0.007, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d18e4717 cbbe44f4 0a84633c 652c69d6"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 80.299, spread: 0.0019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 80.869, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 83.056, spread: 0.0038, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 98.208, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 80.299, spread: 0.0019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 77aece15"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 43.976, spread: 0.0058, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
      - {us: 45.035, spread: 0.0091, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 45.294, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 45.317, spread: 0.011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 45.294, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3dc1e6aa 277a1927 ce8f1588 ea733788"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 35.002, spread: 0.00049, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.102, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.445, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=0)"}
      - {us: 35.661, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 71.435, spread: 0.00015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45cb09de 670bad71 e4bc469e c5f84e03"}
    measured: {at: 2026-12-31T22:45:34Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 34.103, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.114, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 34.157, spread: 0.0054, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 34.276, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 70.578, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "35580c84 1f9d07f3 c55dab61 4a519d5b"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 68.352, spread: 0.00059, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.252, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 68.256, spread: 0.0075, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.456, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 87.899, spread: 0.0032, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "22672bb8 4cae58c7 65bac19e 9efc6cf6"}
    measured: {at: 2026-12-31T22:45:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 35.189, spread: 0.0028, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.243, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
      - {us: 35.3, spread: 0.00048, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.337, spread: 0.00085, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.712, spread: 0.00076, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "464cffa8 82cd57cb 9a1aad7c 8af8f5aa"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 34.592, spread: 0.00086, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.839, spread: 0.0031, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.967, spread: 0.0041, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 35.211, spread: 0.0019, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 38.267, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3eeec6de eb34e000 d19b09dc 5ea32257"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.895, spread: 0.013, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.013, spread: 0.016, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.185, spread: 0.014, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.289, spread: 0.0092, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 16.379, spread: 0.011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5b7d1aa6 57b5f8dc 7403105b a98610d9"}
    measured: {at: 2026-12-31T22:45:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 58.428, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=4 rows=56 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.38, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.68, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.74, spread: 0.003, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 222.13, spread: 0.0029, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d90c8438 98181b37 d58af2a4 f572a1c9"}
    measured: {at: 2026-12-31T22:45:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 59.116, spread: 0.0033, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 59.158, spread: 0.00043, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 59.276, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=24 staged=1 stages=1 threads=96 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.356, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 131.42, spread: 0.00055, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0ffd1adc a1955a02 8176c9ec dad5826f"}
    measured: {at: 2026-12-31T22:45:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 35.166, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 34.91, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.083, spread: 0.00036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.505, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 38.408, spread: 0.0013, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3f0220c3 80a4f6c2 07406d98 c230bbf8"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 39.285, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 39.336, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 39.576, spread: 0.0065, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 40.341, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 39.336, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "edc7d24f ce8f1588 ce8f1588 ce8f1588"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 35.012, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.117, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.209, spread: 0.00018, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.312, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 137.45, spread: 0.0007, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e684eff7 e6b1295d 8deb91ad 1c9537f3"}
    measured: {at: 2026-12-31T22:45:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 34.43, spread: 0.0067, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.453, spread: 0.00074, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.882, spread: 0.0014, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.916, spread: 0.00079, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 217.55, spread: 0.00069, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "31719473 1ed23aa7 7bc9d799 3f002b58"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 34.963, spread: 0.00061, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.029, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.098, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.125, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 134.33, spread: 0.0004, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1bb15fd1 62ea1f88 29a345cb d5b01cad"}
    measured: {at: 2026-12-31T22:45:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 60.832, spread: 0.0024, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.74, spread: 0.00072, choice: "small(ahead_mb=3 columns=5 group=25 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.892, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=34 rows=1 staged=1 stages=1 threads=256 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.936, spread: 0.00053, choice: "small(ahead_mb=3 columns=2 group=17 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1097.1, spread: 0.00018, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6404d958 3c6e3ddc 15b65c85 80e0aa91"}
    measured: {at: 2026-12-31T22:45:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 34.69, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 34.739, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.341, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.428, spread: 0.003, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 36.443, spread: 0.00066, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e80c30cc 864c0388 ac9af809 bf0dee53"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 33.954, spread: 0.00031, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.042, spread: 0.0016, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.076, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.095, spread: 0.00088, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.82, spread: 0.00085, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d97aefb6 13d80fbb d9b769eb a1491a77"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 34.957, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.933, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.057, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.068, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.56, spread: 0.00026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b1b62461 71aac93b 7c9e151b e7087159"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 34.803, spread: 0.0053, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 34.912, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 34.974, spread: 0.0051, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=64 tile_n=35 unit=3)"}
      - {us: 35.219, spread: 0.0036, choice: "small(ahead_mb=3 columns=5 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=0)"}
    vendor: {us: 48.26, spread: 0.0076, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0878fbc5 58746f07 8a25d2ef 75f64031"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 46.784, spread: 0.0037, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 47.307, spread: 0.0031, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 48.555, spread: 0.0023, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 49.796, spread: 0.0079, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
    vendor: {us: 54.77, spread: 0.0021, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "832400be d142b6d0 73196ec5 89242e48"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 34.607, spread: 0.003, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.532, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.637, spread: 0.0012, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.801, spread: 0.00098, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 39.8, spread: 0.0006, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f486c6c8 8aee5b15 287a982d 3808f17f"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 35.11, spread: 0.00067, choice: "small(ahead_mb=3 columns=1 group=9 rows=2 staged=0 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.848, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.889, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=9 rows=2 staged=1 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 35.063, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.0, spread: 0.0006, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec87f16e 8c93d508 ac0a498c d61dbccd"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 94.405, spread: 0.0011, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 94.715, spread: 0.001, choice: cublas}
      - {us: 109.16, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 109.2, spread: 0.0033, choice: "prebuilt(ahead_mb=0 columns=24 group=1 heads=0 parts=1 rows=32 threads=256 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 94.405, spread: 0.0011, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 74f76eae 48b87609"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 34.263, spread: 0.007, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.498, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.675, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
      - {us: 34.761, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 42.016, spread: 0.00068, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5340ba30 c439af50 84dd9316 c007afc7"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 35.29, spread: 0.00073, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.264, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.307, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.569, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 48.043, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cd9d143c 93cdbc81 4847bf45 f034ea36"}
    measured: {at: 2026-12-31T22:45:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 68.284, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.16, spread: 0.0069, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.28, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.3, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 196.1, spread: 0.00029, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e0c0f3c8 2a69eebd dffea3eb 68c34829"}
    measured: {at: 2026-12-31T22:45:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 35.153, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.102, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.168, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.356, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 37.496, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "61c1431e d1434bed 83d0067d 7c3444c3"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 34.449, spread: 0.00099, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.635, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.735, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=32 tile_n=16 unit=0)"}
      - {us: 34.775, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
    vendor: {us: 50.144, spread: 0.0039, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53ffb005 b0a321cc 0bf14274 40158e66"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 34.317, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.479, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.498, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.752, spread: 0.00049, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 35.779, spread: 0.0051, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b053f911 90d627d3 741c4be9 c6a88757"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 34.251, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.43, spread: 0.00087, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=24 tile_n=16 unit=3)"}
      - {us: 34.511, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.564, spread: 0.0021, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 43.527, spread: 0.0039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e9ef1505 7fc5c559 4c6119f8 685e9c63"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 34.763, spread: 0.0028, choice: "small(ahead_mb=3 columns=3 group=10 rows=3 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.814, spread: 0.0013, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.859, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=8 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=3)"}
      - {us: 34.863, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 326.71, spread: 0.00039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "21f8aa61 36d26502 2c493fbc e59a7050"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 33.858, spread: 0.0015, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=3)"}
      - {us: 34.076, spread: 0.0011, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 34.155, spread: 0.0021, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 34.178, spread: 0.0069, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 213.71, spread: 0.00045, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "24698bd8 2e87e3dc da964757 c2993fb4"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 35.191, spread: 0.00091, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.439, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.671, spread: 0.0025, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.712, spread: 0.00075, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 44.067, spread: 0.001, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "95b29b41 588a213a 4b57462d 7aceef83"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 38.776, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.165, spread: 0.00082, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.411, spread: 0.0037, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 41.117, spread: 0.0032, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 47.449, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1173b90 a0b1f997 f59ffbde f4dae415"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 47.936, spread: 0.0041, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 48.245, spread: 0.01, choice: cublas}
      - {us: 48.316, spread: 0.0021, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 55.904, spread: 0.0038, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 47.936, spread: 0.0041, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 4917f274"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 34.607, spread: 0.0047, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.4, spread: 0.00031, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.667, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.707, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 56.384, spread: 0.0013, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "782584c9 0ba41b72 a86d90db c71f2e64"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 34.949, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.907, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 35.048, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=1 unit=3)"}
      - {us: 35.272, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 41.816, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d5bd251e 0ce507cc 63f89e7d 13f21b19"}
    measured: {at: 2026-12-31T22:45:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 34.227, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.185, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.24, spread: 0.0022, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.362, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 45.741, spread: 0.0053, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "686d1727 33bde33d d025054f 822a6770"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 37.68, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.693, spread: 0.00071, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 37.821, spread: 0.0025, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 37.835, spread: 0.0037, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 54.549, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9a08ff10 5d935d4f b223c602 f5ab279f"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 35.01, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.961, spread: 0.0032, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=19 unit=0)"}
      - {us: 35.089, spread: 0.0021, choice: "small(ahead_mb=3 columns=5 group=2 rows=8 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=0)"}
      - {us: 36.006, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=4 rows=64 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 62.386, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9e87386 a4f5488a c7a05bed a203000a"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [2900, 4], m: 26, n: 26, k: 8, lda: 32, strides_a: [832, 8], trans_b: true, ldb: 32, strides_b: [832, 8]}
    name: interleaved/f64_26x26x8_nt
    leaders:
      - {us: 34.475, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.49, spread: 0.00053, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.528, spread: 0.0022, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.62, spread: 0.0017, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 63.25, spread: 0.00088, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea0b875b c052b269 a3b7fd5e 7340c146"}
    measured: {at: 2027-01-01T05:24:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [3000, 4], m: 19, n: 7, k: 30, lda: 120, strides_a: [2280, 30], ldb: 28, strides_b: [840, 7]}
    name: heads/ragged_f64
    leaders:
      - {us: 30.688, spread: 0.0028, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 30.803, spread: 0.0024, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 30.94, spread: 0.0009, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
      - {us: 31.044, spread: 0.0032, choice: "interleaved(ahead_mb=3 columns=8 group=2 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
    vendor: {us: 75.072, spread: 0.00021, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb6d4b41 4555df95 88b28de9 40f3a480"}
    measured: {at: 2026-12-31T22:45:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [46000, 4], m: 4, n: 3, k: 8, lda: 32, strides_a: [128, 8], ldb: 12, strides_b: [96, 3]}
    name: interleaved/f64_4x3x8_nn
    leaders:
      - {us: 34.129, spread: 0.00046, choice: "interleaved(ahead_mb=3 columns=1 group=5 heads=1 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 34.179, spread: 0.00064, choice: "interleaved(ahead_mb=3 columns=3 group=8 heads=1 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=3 unit=0)"}
      - {us: 34.326, spread: 0.0015, choice: "interleaved(ahead_mb=3 columns=1 group=10 heads=1 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=3 unit=0)"}
      - {us: 34.367, spread: 0.001, choice: "interleaved(ahead_mb=3 columns=3 group=16 heads=1 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=3 unit=0)"}
    vendor: {us: 681.47, spread: 0.00041, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7cc7f115 97aa7cbf be5bb90c 92ee1aa9"}
    measured: {at: 2027-01-01T05:24:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.147, spread: 0.0032, choice: cublas}
      - {us: 32.107, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.131, spread: 0.003, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 44.829, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.107, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 91e1cc18"}
    measured: {at: 2026-12-31T22:45:36Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2389.5, spread: 0.034, choice: cublas}
      - {us: 2389.0, spread: 0.034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2406.0, spread: 0.033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3596.9, spread: 0.034, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2389.0, spread: 0.034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 13f4d5da"}
    measured: {at: 2026-12-31T22:45:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 33.743, spread: 0.0036, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 33.961, spread: 0.0021, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 33.965, spread: 0.0078, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
      - {us: 34.053, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=1 rows=64 staged=1 stages=1 threads=32 tile_m=64 tile_n=12 unit=3)"}
    vendor: {us: 54.389, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "76ce80a4 b7ff1107 db79cf6c 9ed66970"}
    measured: {at: 2026-12-31T22:45:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], dtype: f64}
    name: mixed/own_blocks
    leaders:
      - {us: 210.87, spread: 0.00061, choice: "warps(kib=0 lead=0 tasks=2 warps=1)"}
      - {us: 211.2, spread: 0.0023, choice: "warps(kib=0 lead=0 tasks=2 warps=2)"}
      - {us: 213.34, spread: 0.0008, choice: "warps(kib=0 lead=0 tasks=2 warps=4)"}
      - {us: 216.13, spread: 0.0011, choice: "warps(kib=0 lead=-1 tasks=2 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d509c664 4d2fcd1c c6aedc6b c36b1f2d"}
    measured: {at: 2026-12-31T22:45:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], per_block: 10, beta: 1, dtype: f64}
    name: mixed/shared_blocks
    leaders:
      - {us: 168.03, spread: 0.00063, choice: "warps(kib=0 lead=-1 tasks=1 warps=1)"}
      - {us: 169.46, spread: 0.0013, choice: "warps(kib=0 lead=-1 tasks=1 warps=2)"}
      - {us: 171.75, spread: 0.0012, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
      - {us: 172.16, spread: 0.0011, choice: "warps(kib=0 lead=0 tasks=1 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "91730972 9092d4a3 ee929c7d 13c97850"}
    measured: {at: 2026-12-31T22:45:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 4000, sizes: [32, 47, 64], dtype: f64}
    name: "blocks/medium[dtype=f64]"
    leaders:
      - {us: 105.51, spread: 0.00057, choice: "warps(kib=0 lead=-1 tasks=1 warps=4)"}
      - {us: 105.54, spread: 0.00099, choice: "warps(kib=0 lead=-1 tasks=1 warps=2)"}
      - {us: 105.9, spread: 0.00051, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
      - {us: 105.94, spread: 0.0011, choice: "warps(kib=0 lead=0 tasks=1 warps=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f4c527fe 5c606564 02d241a6 29f34472"}
    measured: {at: 2027-01-01T05:24:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 4000, sizes: [32, 47, 64]}
    name: "blocks/medium[dtype=f32]"
    leaders:
      - {us: 68.067, spread: 0.0043, choice: "warps(kib=0 lead=-1 tasks=1 warps=2)"}
      - {us: 68.584, spread: 0.0013, choice: "warps(kib=0 lead=512 tasks=1 warps=2)"}
      - {us: 68.65, spread: 0.0026, choice: "warps(kib=0 lead=-1 tasks=1 warps=1)"}
      - {us: 68.799, spread: 0.001, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "04b78ca3 add7b79e c5b88b03 2ab4d61f"}
    measured: {at: 2027-01-01T05:24:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 400000, sizes: [2, 4, 9], dtype: f64}
    name: "blocks/tiny[dtype=f64]"
    leaders:
      - {us: 298.12, spread: 0.001, choice: "warps(kib=0 lead=0 tasks=8 warps=1)"}
      - {us: 299.95, spread: 0.0017, choice: "warps(kib=0 lead=0 tasks=8 warps=2)"}
      - {us: 304.46, spread: 0.0011, choice: "warps(kib=0 lead=0 tasks=8 warps=4)"}
      - {us: 320.31, spread: 0.0011, choice: "warps(kib=0 lead=512 tasks=8 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cc6b17bf 8860ccf8 06059330 742b6216"}
    measured: {at: 2027-01-01T05:24:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 400000, sizes: [2, 4, 9]}
    name: "blocks/tiny[dtype=f32]"
    leaders:
      - {us: 292.33, spread: 0.00027, choice: "warps(kib=0 lead=0 tasks=8 warps=1)"}
      - {us: 293.21, spread: 0.00029, choice: "warps(kib=0 lead=0 tasks=8 warps=2)"}
      - {us: 296.34, spread: 0.00034, choice: "warps(kib=0 lead=0 tasks=8 warps=4)"}
      - {us: 314.65, spread: 0.00032, choice: "warps(kib=0 lead=2048 tasks=8 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3400922d b28a4790 ca949f2d da962acb"}
    measured: {at: 2027-01-01T05:24:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 50000, sizes: [6, 14, 26], dtype: f16}
    name: "blocks/small[dtype=f16]"
    leaders:
      - {us: 180.68, spread: 0.002, choice: "warps(kib=6 lead=512 tasks=4 warps=1)"}
      - {us: 181.46, spread: 0.0033, choice: "warps(kib=6 lead=0 tasks=4 warps=2)"}
      - {us: 182.98, spread: 0.0019, choice: "warps(kib=6 lead=2048 tasks=4 warps=1)"}
      - {us: 183.95, spread: 0.0031, choice: "warps(kib=6 lead=512 tasks=4 warps=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "34add044 40238fcf 9726ad83 93c757b2"}
    measured: {at: 2027-01-01T05:24:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 50000, sizes: [6, 14, 26]}
    name: "blocks/small[dtype=f32]"
    leaders:
      - {us: 87.93, spread: 0.0018, choice: "warps(kib=0 lead=0 tasks=4 warps=1)"}
      - {us: 89.036, spread: 0.00011, choice: "warps(kib=0 lead=0 tasks=2 warps=1)"}
      - {us: 89.509, spread: 0.00055, choice: "warps(kib=0 lead=0 tasks=2 warps=2)"}
      - {us: 90.199, spread: 0.00031, choice: "warps(kib=0 lead=512 tasks=4 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "972bb78b 14da9c2d eea9a0bb ea0c03c6"}
    measured: {at: 2027-01-01T05:24:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: nearest_backward, metric: sq_l2, batch: 32, m: 2048, n: 2048, k: 3, count: 1}
    name: training/chamfer
    leaders:
      - {us: 15.253, spread: 0.00012, choice: prebuilt}
      - {us: 18.212, spread: 0.013, choice: general}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "578c64f5 6e9f89c8"}
    measured: {at: 2027-01-01T05:24:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 65.165, spread: 0.0009, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.704, spread: 0.00028, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 65.904, spread: 0.0004, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 66.139, spread: 0.0013, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d249aa7 8256f72a 7e41b51a 037540c8"}
    measured: {at: 2026-12-31T22:45:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.121, spread: 3e-05, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 74.444, spread: 0.00022, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 75.46, spread: 9.9e-05, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 75.6, spread: 0.00023, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "34e62354 222fe479 978d2c70 cb951a6c"}
    measured: {at: 2026-12-31T22:45:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 13.729, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 13.854, spread: 0.0014, choice: "tiled(columns=5 rows=10 slices=2 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 13.906, spread: 0.00031, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.479, spread: 0.00095, choice: "prebuilt(side=4 splits=1 threads_m=15 threads_n=15 tile_k=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1f7f41d2 7df29d23 cfd55bf2 cb1b5f35"}
    measured: {at: 2026-12-31T22:45:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 32.123, spread: 0.0036, choice: "tensor(prepares=0)"}
      - {us: 41.424, spread: 0.00058, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 41.491, spread: 0.0012, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 41.648, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f30e8d8d 20159637 ab592466 5c6da66c"}
    measured: {at: 2027-01-01T08:19:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 28.856, spread: 0.0055, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 29.4, spread: 0.011, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 29.62, spread: 0.0087, choice: "points(rows=16 threads_m=1 threads_n=256)"}
      - {us: 29.894, spread: 0.0036, choice: "points(rows=32 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d7b3987a ac3635fa 28d883c7 bf6ef6d4"}
    measured: {at: 2027-01-01T08:19:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 6.1502, spread: 0.0048, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 6.2552, spread: 0.0075, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bcf390c0 ad024be1"}
    measured: {at: 2026-12-31T22:45:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 15.301, spread: 0.0029, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 15.771, spread: 0.0057, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.533, spread: 0.0084, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 16.581, spread: 0.0018, choice: "points(rows=4 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3fb7e3a1 8cb6c349 0c9c3bea 049c4dad"}
    measured: {at: 2027-01-01T08:19:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, dtype: bf16, m: 8192, n: 8192, k: 768}
    name: search/dot
    leaders:
      - {us: 164.1, spread: 0.0039, choice: cublas}
      - {us: 2777.8, spread: 6.3e-05, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 2956.5, spread: 0.0031, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    vendor: {us: 164.1, spread: 0.0039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "031f20c8 e16ac728 45a34d59"}
    measured: {at: 2026-12-31T22:45:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.965, spread: 0.00067, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.011, spread: 0.00041, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.161, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=32 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 26.523, spread: 0.0037, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    vendor: {us: 27.232, spread: 0.0076, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec41ad3d a3811402 c5066cf2 5680b227"}
    measured: {at: 2026-12-31T22:45:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 43.365, spread: 0.0028, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.483, spread: 0.00055, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 43.597, spread: 0.0023, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.699, spread: 0.0024, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "680d890a 47932ce8 f84a3b72 aa72f4fe"}
    measured: {at: 2026-12-31T22:45:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 271.8, spread: 5.7e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 278.59, spread: 0.00015, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 280.16, spread: 5.7e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 281.65, spread: 9e-05, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b3d3507 37e76c69 ff07a051 50e3fd75"}
    measured: {at: 2026-12-31T22:45:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 142.38, spread: 0.00011, choice: "prebuilt(side=2 splits=1 threads_m=8 threads_n=8 tile_k=52)"}
      - {us: 161.61, spread: 0.00045, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 168.17, spread: 0.0019, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 172.92, spread: 0.0018, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a4ef4552 dde9a6f8 b64288c9 d2ec9b5b"}
    measured: {at: 2026-12-31T22:45:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 48.629, spread: 0.0044, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.785, spread: 0.0025, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.792, spread: 0.00079, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 50.165, spread: 0.0034, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "214addd3 ddd16469 f406abe9 a3fa3963"}
    measured: {at: 2026-12-31T22:45:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 17.249, spread: 0.0074, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 19.021, spread: 0.0035, choice: "points(rows=25 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ca13bc1 b6fce749"}
    measured: {at: 2027-01-01T08:19:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.451, spread: 0.0029, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.638, spread: 0.001, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.673, spread: 0.0027, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.695, spread: 0.001, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "178b97bf 575f3eb9 025b34bc 3dd301c7"}
    measured: {at: 2026-12-31T22:45:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.241, spread: 0.006, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.273, spread: 0.017, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 10.34, spread: 0.0042, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.403, spread: 0.0045, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "84d6eafa 9df3e672 038971bb 7697ccf3"}
    measured: {at: 2026-12-31T22:45:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.52, spread: 0.0017, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.098, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.234, spread: 0.0013, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 34.445, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a2f38526 3a8668fc 1181b10e d70b7aa6"}
    measured: {at: 2026-12-31T22:45:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 49.122, spread: 0.00045, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.127, spread: 0.0002, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.275, spread: 0.00045, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 49.536, spread: 0.00075, choice: "tiled(columns=4 rows=8 slices=2 splits=16 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2764116b bfd23a6a 6d980691 c2efc3a1"}
    measured: {at: 2026-12-31T22:45:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 50.157, spread: 0.0029, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 49.949, spread: 0.0034, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 50.534, spread: 0.0035, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 50.675, spread: 0.003, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f76b13cc 75aab8a1 feaf6f40 4c2b5180"}
    measured: {at: 2026-12-31T22:45:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.428, spread: 0.0015, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.456, spread: 4.5e-05, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 28.905, spread: 0.003, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.217, spread: 0.0017, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41842efd 9710d800 3791f4a8 06389809"}
    measured: {at: 2026-12-31T22:45:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 161.08, spread: 0.00043, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.61, spread: 0.0012, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 162.73, spread: 0.00039, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.87, spread: 0.00079, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b6dd8ada 29298799 06d9c839 33c79185"}
    measured: {at: 2026-12-31T22:45:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 60.548, spread: 0.00099, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 60.52, spread: 0.0013, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 60.856, spread: 0.0041, choice: "sets(columns=2 rows=2 sets=8)"}
      - {us: 60.864, spread: 0.0012, choice: "sets(columns=4 rows=2 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "93ae3fe1 f44dc029 cdff2803 9f033faa"}
    measured: {at: 2026-12-31T22:45:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 23.944, spread: 0.0015, choice: "sets(columns=5 rows=4 sets=4)"}
      - {us: 23.915, spread: 0.0035, choice: "sets(columns=4 rows=5 sets=4)"}
      - {us: 24.208, spread: 0.0011, choice: "sets(columns=5 rows=4 sets=20)"}
      - {us: 24.349, spread: 0.0039, choice: "sets(columns=4 rows=5 sets=20)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "68b7059b eadedd13 e1ac45ab e3508585"}
    measured: {at: 2026-12-31T22:45:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 48.234, spread: 0.0049, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 48.522, spread: 0.003, choice: "sets(columns=4 rows=4 sets=2)"}
      - {us: 49.014, spread: 0.00072, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 49.142, spread: 0.00026, choice: "sets(columns=4 rows=8 sets=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea8396f2 4c76ff4c 1587a663 275e1b20"}
    measured: {at: 2026-12-31T22:45:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 19.989, spread: 0.0019, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.286, spread: 0.00021, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.372, spread: 0.001, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.453, spread: 0.00074, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c059a5ab 56ba22ec 68bd29e5 f1849403"}
    measured: {at: 2026-12-31T22:45:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 45.091, spread: 0.0048, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 45.389, spread: 0.0016, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 45.411, spread: 0.001, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 45.594, spread: 0.0017, choice: "points(rows=8 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "60ddc71a 4001315e 89455116 9cedbbda"}
    measured: {at: 2027-01-01T08:19:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 44.827, spread: 0.0058, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 44.896, spread: 0.0027, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 47.093, spread: 0.0026, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 47.355, spread: 0.0025, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "309bfc3b 76cdcb73 07314ef5 b716d915"}
    measured: {at: 2026-12-31T22:45:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 46.659, spread: 0.0012, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 47.165, spread: 0.00088, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 47.485, spread: 0.00074, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 47.965, spread: 0.0014, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64c5a0d7 a15edd16 95463011 33519e50"}
    measured: {at: 2026-12-31T22:45:39Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 100}
    name: search/hundred_f16
    leaders:
      - {us: 1163.2, spread: 0.0015, choice: "filter(prepares=1 splits=13 tiles_in_run=1)"}
      - {us: 1254.3, spread: 7.2e-05, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fcab2160 cb66d9bc"}
    measured: {at: 2027-01-01T08:19:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f16
    leaders:
      - {us: 676.45, spread: 0.033, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 708.04, spread: 0.029, choice: "filter(prepares=1 splits=10 tiles_in_run=8)"}
      - {us: 716.96, spread: 0.012, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4833150 d05612db 82691588"}
    measured: {at: 2027-01-01T08:19:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 1000000, n: 1024, k: 128, count: 1}
    name: search/kmeans
    leaders:
      - {us: 827.78, spread: 0.00062, choice: "filter(prepares=1 splits=1 tiles_in_run=4)"}
      - {us: 864.8, spread: 0.0015, choice: "filter(prepares=1 splits=1 tiles_in_run=8)"}
      - {us: 881.76, spread: 0.0011, choice: "filter(prepares=1 splits=1 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a141730d 64c75c03 0093ac9c"}
    measured: {at: 2027-01-01T08:19:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 17.077, spread: 0.0097, choice: "tensor(prepares=0)"}
      - {us: 25.927, spread: 0.004, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 25.972, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 26.321, spread: 0.0013, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "29bba370 38c613e1 037bd35c 5296daa7"}
    measured: {at: 2027-01-01T08:19:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 32, n: 1000000, k: 768, count: 10}
    name: search/few_queries
    leaders:
      - {us: 599.62, spread: 0.0022, choice: "filter(prepares=0 splits=1954 tiles_in_run=4)"}
      - {us: 600.35, spread: 0.0046, choice: "filter(prepares=0 splits=245 tiles_in_run=8)"}
      - {us: 640.0, spread: 0.0013, choice: "filter(prepares=0 splits=261 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "800385c5 5f4ecbdb dfb4c0b6"}
    measured: {at: 2027-01-01T08:19:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 76.763, spread: 0.001, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 77.387, spread: 0.0042, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 78.789, spread: 0.0044, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 79.685, spread: 0.002, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0afbc774 bc55068a 376a3740 77c23b97"}
    measured: {at: 2026-12-31T22:45:51Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 40.133, spread: 0.0054, choice: "tensor(prepares=0)"}
      - {us: 45.309, spread: 0.0025, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.355, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.403, spread: 0.0052, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=8 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e92aeec9 8d06aa46 ee16f551 18246e83"}
    measured: {at: 2027-01-01T08:19:57Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 34.475, spread: 0.0035, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.827, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 34.915, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.203, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "40389960 45e49d79 b617e897 c939d7d3"}
    measured: {at: 2026-12-31T22:45:51Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 24.411, spread: 0.0031, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 24.532, spread: 0.0008, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=2 unroll_stages=0)"}
      - {us: 25.399, spread: 0.0073, choice: "points(rows=2 threads_m=1 threads_n=128)"}
      - {us: 25.536, spread: 0.0074, choice: "points(rows=2 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9380e450 e4855e8a b2e2e938 c207b348"}
    measured: {at: 2027-01-01T08:19:57Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 227.39, spread: 0.0033, choice: "tensor(prepares=1)"}
      - {us: 245.02, spread: 0.0036, choice: "tensor(prepares=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3e589478 bd83c6e9"}
    measured: {at: 2027-01-01T08:19:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f32
    leaders:
      - {us: 716.59, spread: 0.0012, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 744.77, spread: 0.00018, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
      - {us: 936.03, spread: 0.0011, choice: "filter(prepares=1 splits=13 tiles_in_run=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "255408a3 236eca35 afc85fa5"}
    measured: {at: 2027-01-01T08:19:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 329.15, spread: 0.0014, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 339.98, spread: 0.0012, choice: "nearest_points(rows=1 splits=3 threads=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6c409010 a05658f5"}
    measured: {at: 2026-12-31T22:45:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 120.37, spread: 0.00029, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 134.28, spread: 3.1e-05, choice: "nearest_points(rows=8 splits=156 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c537d25e 6ce78f2a"}
    measured: {at: 2026-12-31T22:45:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 64, count: 16}
    name: search/graph
    leaders:
      - {us: 322.68, spread: 0.00071, choice: "filter(prepares=1 splits=5 tiles_in_run=1)"}
      - {us: 367.16, spread: 0.00055, choice: "filter(prepares=1 splits=5 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1f77a30 520b5afb"}
    measured: {at: 2027-01-01T08:19:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 24.351, spread: 0.01, choice: "tensor(prepares=0)"}
      - {us: 37.069, spread: 0.001, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.112, spread: 0.0033, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 37.224, spread: 0.0021, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "30879ed1 68fad0dd 8a961b50 c9f152e5"}
    measured: {at: 2027-01-01T08:19:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 45.316, spread: 0.00087, choice: "filter(prepares=1 splits=16 tiles_in_run=1)"}
      - {us: 196.8, spread: 3.9e-05, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.11, spread: 8.8e-05, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 197.27, spread: 8.5e-05, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b7421675 7e008cdc c1feb659 3585af0a"}
    measured: {at: 2027-01-01T08:20:00Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 33.664, spread: 0.0013, choice: "filter(prepares=1 splits=16 tiles_in_run=4)"}
      - {us: 126.78, spread: 0.00098, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 127.09, spread: 0.0007, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 130.09, spread: 0.0001, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b470266a 97b0b5c6 32a851d9 f6e8a84c"}
    measured: {at: 2027-01-01T08:20:00Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 10.626, spread: 0.0057, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 10.879, spread: 0.002, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 10.93, spread: 0.0019, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2682f089 a27b5b8b 7cbcf653"}
    measured: {at: 2026-12-31T22:45:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 50.765, spread: 0.00042, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.709, spread: 0.0037, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 51.619, spread: 0.0058, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 52.331, spread: 0.0025, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "890daede 9bb958bf 2c4bcacc e6d7a5b9"}
    measured: {at: 2026-12-31T22:45:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 22.906, spread: 0.00084, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 22.712, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 22.725, spread: 0.0025, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 22.971, spread: 0.00063, choice: "points(rows=8 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "387a0db6 7a11b9c6 52ff557b 60e82629"}
    measured: {at: 2027-01-01T08:20:00Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 30.342, spread: 0.0036, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.476, spread: 0.0035, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.754, spread: 0.00082, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 31.802, spread: 0.0018, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c59b1c2a 64cb1069 b10d4a80 653d4052"}
    measured: {at: 2026-12-31T22:45:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 34.253, spread: 0.0014, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 34.833, spread: 0.0059, choice: "tensor(prepares=0)"}
      - {us: 35.262, spread: 0.0022, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.381, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc3e8e47 b9c5551b e54824c3 f59fc312"}
    measured: {at: 2027-01-01T08:20:00Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 84.507, spread: 0.0013, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 84.736, spread: 0.0016, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 84.773, spread: 0.002, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 84.997, spread: 0.001, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af2a2d57 bd305555 597799fb bb6ee00e"}
    measured: {at: 2027-01-01T08:20:00Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.167, spread: 0.0019, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.347, spread: 0.00046, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.47, spread: 0.00099, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.558, spread: 0.00086, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0bffc62 2163984c a9d6e34d c3c91d24"}
    measured: {at: 2026-12-31T22:45:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.344, spread: 0.00016, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.196, spread: 0.0001, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.723, spread: 0.00052, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.989, spread: 0.00046, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7e024bd0 ebc034dc 1a17fe98 bf633cea"}
    measured: {at: 2026-12-31T22:45:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 657.04, spread: 0.00036, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 660.52, spread: 0.00078, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 662.53, spread: 0.00057, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 670.51, spread: 0.00055, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b90cafe aa1a33ef e33296c5 dba035c4"}
    measured: {at: 2026-12-31T22:45:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 21.821, spread: 0.0033, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.521, spread: 0.0011, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.751, spread: 0.0032, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 23.067, spread: 0.0039, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=32 threads_n=4 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "52464714 4d6838de 41f7b02a 9c63c054"}
    measured: {at: 2026-12-31T22:45:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, batch: 20, m: 200, n: 200, k: 128}
    name: training/l1_small
    leaders:
      - {us: 36.697, spread: 0.0014, choice: one_pass}
      - {us: 81.981, spread: 0.00025, choice: "tiled(rows=2 waves=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "245907df 2e05e4b8"}
    measured: {at: 2027-01-01T05:24:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, m: 4096, n: 4096, k: 64}
    name: training/l1_large
    leaders:
      - {us: 239.84, spread: 0.0023, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: b9e30818}
    measured: {at: 2027-01-01T05:24:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, batch: 20, m: 200, n: 200, k: 128}
    name: training/l2_small
    leaders:
      - {us: 33.493, spread: 0.0013, choice: one_pass}
      - {us: 77.003, spread: 0.0042, choice: "prebuilt(points=0)"}
      - {us: 87.042, spread: 0.0084, choice: "tiled(rows=4 waves=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "485f3908 2d22c2fc d9c07518"}
    measured: {at: 2027-01-01T05:24:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, m: 4096, n: 4096, k: 64}
    name: training/l2_large
    leaders:
      - {us: 200.21, spread: 0.0015, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: cd80155e}
    measured: {at: 2027-01-01T05:24:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true}
    name: training/logsumexp
    leaders:
      - {us: 220.9, spread: 5.6e-05, choice: "points(rows=4 waves=16)"}
      - {us: 223.07, spread: 8.2e-05, choice: "points(rows=4 waves=32)"}
      - {us: 236.22, spread: 8.8e-05, choice: "points(rows=4 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1f8c252e 503042c9 5cf74a50"}
    measured: {at: 2027-01-01T05:24:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp_backward, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true, grad_bias: true}
    name: training/logsumexp_backward
    leaders:
      - {us: 630.17, spread: 4.3e-05, choice: "points(rows=4 waves=16)"}
      - {us: 643.65, spread: 2.7e-05, choice: "points(rows=2 waves=8)"}
      - {us: 649.94, spread: 1.8e-05, choice: "points(rows=2 waves=16)"}
      - {us: 668.8, spread: 0.00085, choice: "points(rows=4 waves=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bc2da950 57ceae9c 4072cf3b c6723300"}
    measured: {at: 2027-01-01T05:24:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1}
    name: training/gaussian_3
    leaders:
      - {us: 3689.5, spread: 0.00029, choice: "points(rows=8 waves=32)"}
      - {us: 3721.1, spread: 2e-05, choice: "points(rows=2 waves=32)"}
      - {us: 3721.1, spread: 4.3e-05, choice: "points(rows=4 waves=32)"}
      - {us: 3737.0, spread: 0.00067, choice: "points(rows=2 waves=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4530fcd4 6043def2 56d20fc6 6d138051"}
    measured: {at: 2027-01-01T05:24:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 20000, n: 20000, k: 64, channels: 1}
    name: training/gaussian_64
    leaders:
      - {us: 2301.9, spread: 0.00068, choice: "tiled(rows=8 waves=16)"}
      - {us: 2309.7, spread: 0.00086, choice: "tiled(rows=8 waves=32)"}
      - {us: 2337.2, spread: 5.6e-05, choice: "tiled(rows=8 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ae375e1d 57bca2f9 64b2d4c5"}
    measured: {at: 2027-01-01T05:24:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum_backward, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1, has_scale: true, grad_weights: true, grad_scale: true}
    name: training/gaussian_3_backward
    leaders:
      - {us: 10929.0, spread: 6.8e-05, choice: "points(rows=4 waves=2)"}
      - {us: 10930.0, spread: 1.6e-05, choice: "points(rows=4 waves=4)"}
      - {us: 11007.0, spread: 3e-05, choice: "points(rows=4 waves=16)"}
      - {us: 11078.0, spread: 3.1e-05, choice: "points(rows=2 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "16556ccc 16556ccc 7a0b5bd2 73c17b38"}
    measured: {at: 2027-01-01T05:25:05Z, search: guided, cache: cold, clock: gpu}
