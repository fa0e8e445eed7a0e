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
      - {us: 36.064, spread: 0.0018, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.499, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=128 unit=1)"}
      - {us: 36.504, spread: 0.0028, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.669, spread: 0.01, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    vendor: {us: 36.669, spread: 0.01, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7fde3914 35bc6c46 97960a00 a26155d7"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 34.901, spread: 0.0053, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.811, spread: 0.00023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=16 unit=1)"}
      - {us: 35.075, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 35.451, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 49.956, spread: 0.001, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3e3e0fe2 7dbcd141 f4cb3bf7 16e44d42"}
    measured: {at: 2026-12-29T21:50:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 34.052, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.997, spread: 0.0065, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 34.046, spread: 0.0046, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 34.115, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 81.317, spread: 0.002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "eb0ba007 12a69dcc fcc03682 33a033c9"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 33.736, spread: 0.0053, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.954, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=8 tile_n=47 unit=1)"}
      - {us: 34.02, spread: 0.0068, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=47 unit=1)"}
      - {us: 34.675, spread: 0.0048, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 121.0, spread: 0.00066, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1a78b05a 55fa635f 8c0afe10 7f128407"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 35.797, spread: 0.0031, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.139, spread: 0.0056, choice: "small(ahead_mb=3 columns=6 group=25 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.157, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.339, spread: 0.0059, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 413.19, spread: 0.00018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18549fa9 18c8eca6 1cd2c9cc 94f95a38"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 34.792, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.867, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 35.016, spread: 0.008, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 35.247, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 227.87, spread: 0.00056, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0093bdbc 2921a0c6 b83494f2 4d0d6e4d"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 34.289, spread: 0.0031, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.443, spread: 0.003, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.558, spread: 0.00019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.607, spread: 0.00025, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 49.092, spread: 0.002, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5917e3eb 7187d3ad 48464958 ca54222d"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 34.523, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.394, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.528, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.605, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.404, spread: 0.00079, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e9fdc2cc 64f05576 325248f3 4e161e29"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 48.531, spread: 0.018, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 48.736, spread: 0.0083, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 48.762, spread: 0.0047, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 51.732, spread: 0.00093, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=96 tile_n=256 unit=1)"}
    vendor: {us: 48.531, spread: 0.018, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 2fcbf597"}
    measured: {at: 2026-12-29T21:50:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 36.797, spread: 0.0038, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 36.941, spread: 0.00079, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.341, spread: 0.0044, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.877, spread: 0.0023, choice: "small(ahead_mb=3 columns=5 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
    vendor: {us: 532.73, spread: 0.00024, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a79811d c8f2e2fe 8b618626 0317ab93"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 34.925, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 35.038, spread: 0.00024, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 35.147, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 35.524, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
    vendor: {us: 107.98, spread: 0.0029, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af519b14 296e77ec 03885ab3 6fe1ea65"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 37.491, spread: 0.0068, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 37.536, spread: 0.0048, choice: "cublaslt(algorithm=66 cluster=9 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 38.267, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 53.852, spread: 0.0036, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 37.491, spread: 0.0068, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 beceb9e1"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 35.136, spread: 0.002, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.339, spread: 0.0003, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.579, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.582, spread: 0.00042, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 118.63, spread: 0.00049, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "17d052f1 9817d2fc cdec4b0c 465bee4c"}
    measured: {at: 2026-12-29T21:50:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 34.468, spread: 0.0021, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.586, spread: 0.0032, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.704, spread: 0.0038, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.854, spread: 0.0053, choice: "small(ahead_mb=3 columns=7 group=128 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 231.37, spread: 0.00023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a41ccb2 0853171c 9731bc18 9830d8fa"}
    measured: {at: 2026-12-29T21:50:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 35.049, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.072, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.108, spread: 0.00073, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.115, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
    vendor: {us: 37.525, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d70c7bc 0eee2704 2264f4a0 e3e1b03f"}
    measured: {at: 2026-12-29T21:50:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 37.784, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 37.904, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
      - {us: 38.368, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 40.056, spread: 0.0025, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 37.784, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 52c6ae78"}
    measured: {at: 2026-12-29T21:50:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 34.464, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.46, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.541, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.729, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 297.45, spread: 0.00029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "84e566f6 9c83beab 67540114 0a7fcef7"}
    measured: {at: 2026-12-29T21:50:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 34.846, spread: 0.0037, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.812, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.831, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 35.053, spread: 0.0048, choice: "small(ahead_mb=0 columns=1 group=21 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1572.6, spread: 4.8e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec67bed2 d130a9f0 2032b77c e1aed356"}
    measured: {at: 2026-12-29T21:50:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 41.456, spread: 0.00064, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=4 tile_k=32 tile_m=72 tile_n=80 unit=1)"}
      - {us: 41.44, spread: 0.005, choice: "tiled(columns=40 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=1)"}
      - {us: 41.988, spread: 0.0028, choice: cublas}
      - {us: 42.611, spread: 0.0054, choice: "tiled(columns=80 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
    vendor: {us: 41.988, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "13907a22 713f2167 d8a335b2 6d07d68b"}
    measured: {at: 2026-12-29T21:50:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 64.992, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.604, spread: 0.00093, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.992, spread: 0.00062, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 65.06, spread: 0.0065, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 180.29, spread: 0.00058, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "31ed9877 40880982 2db0df45 1ccd96e8"}
    measured: {at: 2026-12-29T21:50:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 34.818, spread: 0.0059, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.793, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.805, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.844, spread: 0.0008, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.704, spread: 0.00076, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1f57a280 3d88f810 5436c619 ef255084"}
    measured: {at: 2026-12-29T21:50:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 34.089, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.965, spread: 0.001, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.027, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.131, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 56.964, spread: 0.0034, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=104 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "27edc9dc 78ea3317 5ae30b69 749d8725"}
    measured: {at: 2026-12-29T21:50:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 34.133, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.238, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.24, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.3, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 43.061, spread: 0.0061, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "97f347f3 cc48aeae ce2b2985 35ad7765"}
    measured: {at: 2026-12-29T21:50:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 35.659, spread: 0.00075, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 35.868, spread: 0.00024, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.196, spread: 0.0022, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.862, spread: 0.0051, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=35 unit=1)"}
    vendor: {us: 89.205, spread: 0.0017, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2fb53e46 59a592b6 bf3a7ec3 23888efe"}
    measured: {at: 2026-12-29T21:50:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.4768, spread: 0.0029, choice: cublas}
      - {us: 5.4248, spread: 0.0072, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 14.06, spread: 0.00057, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.192, spread: 0.0034, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.4248, spread: 0.0072, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 28a9813d 05899bb5"}
    measured: {at: 2026-12-29T21:50:30Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 175.26, spread: 0.0013, choice: cublas}
      - {us: 175.47, spread: 0.0036, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 176.15, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 656.03, spread: 0.0018, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 175.26, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 329b93db"}
    measured: {at: 2026-12-29T21:50:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 31.795, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.043, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.154, spread: 0.0064, choice: "small(ahead_mb=3 columns=24 group=1 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.166, spread: 0.0012, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 38.152, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=80 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ebe28705 f4c653f6 62dddc34 d4ed5bb8"}
    measured: {at: 2026-12-29T21:50:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 51.782, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.984, spread: 0.007, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.016, spread: 0.00037, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.019, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 306.42, spread: 0.00031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "96874968 837e0b5f da136176 5efe0d1d"}
    measured: {at: 2026-12-29T21:50:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.677, spread: 0.00098, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7196, spread: 0.0019, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 2.7914, spread: 0.0048, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.8126, spread: 0.003, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=1)"}
    vendor: {us: 2.7196, spread: 0.0019, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc1e3a6f ce8f1588 ce04acd4 74a1eabc"}
    measured: {at: 2026-12-29T21:50:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 33.25, spread: 0.002, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 44.795, spread: 0.0058, choice: "prebuilt(ahead_mb=3 columns=4 group=192 heads=0 parts=1 rows=4 threads=64 tile_k=4 tile_m=4 tile_n=3 unit=0)"}
      - {us: 238.14, spread: 0.00049, choice: "general(tiles=0)"}
      - {us: 2043.4, spread: 0.00026, choice: cublas}
    vendor: {us: 2043.4, spread: 0.00026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8f3a27f3 83af3b44 2c2ea603 d8a335b2"}
    measured: {at: 2026-12-29T21:50:32Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 46.323, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.522, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.822, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.922, spread: 0.00068, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 109.11, spread: 0.00068, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3f2136f5 7cf3c457 52e04ff7 c2377ebf"}
    measured: {at: 2026-12-29T21:50:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 47.347, spread: 0.00041, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.197, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.328, spread: 0.0026, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.494, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.589, spread: 0.0027, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "11dd3498 e93b90dd 7992a684 63968935"}
    measured: {at: 2026-12-29T21:50:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 44.683, spread: 0.003, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 45.2, spread: 0.0013, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.581, spread: 0.0011, choice: "small(ahead_mb=8 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.739, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 70.315, spread: 0.0026, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d27404e 515a73b5 8b719910 23d26ec0"}
    measured: {at: 2026-12-29T21:50:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 34.654, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.81, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.102, spread: 0.0049, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.305, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 114.1, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0cac11e fa493204 f1df3ce9 c40803f7"}
    measured: {at: 2026-12-29T21:50:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 35.563, spread: 0.0017, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.287, spread: 0.00054, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.418, spread: 0.0015, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.492, spread: 0.0055, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 69.259, spread: 0.00072, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca507716 79ce4a02 924103a7 15e3c9c3"}
    measured: {at: 2026-12-29T21:50:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 11.543, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 11.611, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 12.318, spread: 0.0012, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=0)"}
      - {us: 26.329, spread: 0.0025, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=64 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 11.543, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 26e723ce"}
    measured: {at: 2026-12-29T21:50:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 34.641, spread: 0.001, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 34.694, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 35.644, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 36.311, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=26 unit=1)"}
    vendor: {us: 131.56, spread: 0.0014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41e30b56 cd2b4d66 2dcb7451 83e70ccf"}
    measured: {at: 2026-12-29T21:50:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 47.302, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.35, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.635, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.942, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 122.14, spread: 0.0025, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "14a8f0ac 5fbdadb4 e0edde33 8c0fcfff"}
    measured: {at: 2026-12-29T21:50:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 35.051, spread: 0.0065, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.185, spread: 0.00042, choice: "small(ahead_mb=3 columns=24 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.358, spread: 0.003, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.413, spread: 0.0037, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 108.65, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "26294e9e f44cf0a6 42c02a06 4deab2c9"}
    measured: {at: 2026-12-29T21:50:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 137.62, spread: 0.0032, choice: "prebuilt(ahead_mb=0 columns=40 group=1 heads=0 parts=1 rows=48 threads=128 tile_k=48 tile_m=48 tile_n=160 unit=1)"}
      - {us: 141.1, spread: 0.002, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 143.06, spread: 0.00037, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 143.79, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
    vendor: {us: 154.17, spread: 0.0019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8849943f 9a957465 72243c4a 840a4997"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 35.307, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.373, spread: 0.00024, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.475, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=36 rows=2 staged=1 stages=1 threads=256 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.524, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=0 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 159.42, spread: 0.00047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0fc14544 5ad0738e 789a6c43 719312a2"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 34.976, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.98, spread: 0.00098, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.046, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.102, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 109.67, spread: 0.0022, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7541d527 121a3775 098fc884 58dd8a4d"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 34.814, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.918, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=0)"}
      - {us: 34.921, spread: 0.0018, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 35.006, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 107.36, spread: 0.00035, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "073f0b91 6c594523 fb7f58b2 6bc21ebf"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 35.682, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.881, spread: 0.00077, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.947, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=80 staged=1 stages=1 threads=96 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.957, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 40.096, spread: 0.0074, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c76f3c4a 4472081d 271235da 5c8825c4"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 34.921, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.093, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.324, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.426, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.124, spread: 0.0013, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fcaa9f8e c0bfb705 88ed1867 2929003e"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 35.39, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.554, spread: 0.0036, choice: "small(ahead_mb=3 columns=4 group=3 rows=1 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.629, spread: 0.00018, choice: "small(ahead_mb=3 columns=4 group=6 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.791, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 157.14, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "efffff0f 1efd69f1 c496b1fe 4ab01896"}
    measured: {at: 2026-12-29T21:50:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 36.075, spread: 0.0012, choice: "small(ahead_mb=3 columns=48 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 36.245, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
      - {us: 36.251, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 36.459, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
    vendor: {us: 211.18, spread: 0.00015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d7d8183b 8170740b 2d9cc26c 5314f87e"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 51.978, spread: 0.00062, choice: "small(ahead_mb=3 columns=8 group=64 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.962, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.038, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 52.144, spread: 0.0066, choice: "small(ahead_mb=3 columns=8 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 1279.2, spread: 0.0042, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec126379 63ae4cd0 53451e21 f5d77643"}
    measured: {at: 2026-12-29T21:50:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 35.26, spread: 0.0024, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.718, spread: 0.0019, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 36.09, spread: 0.0012, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 36.105, spread: 0.0013, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 148.83, spread: 0.00032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aef57eb0 55a78cb0 f0c919cf 2e30fffb"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 34.805, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.795, spread: 0.00025, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.899, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 35.004, spread: 0.00091, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 80.827, spread: 0.00079, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "75bc6e25 22b727f1 e69a491a 68d721cb"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 35.605, spread: 0.0052, choice: "small(ahead_mb=0 columns=1 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.68, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.041, spread: 0.00053, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.491, spread: 0.00064, choice: "small(ahead_mb=3 columns=3 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 183.71, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a019e6d7 b901f863 0ffed37a c61c4475"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 35.339, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.147, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.204, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.563, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.871, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d0203316 1f095862 8a8677a9 938ee1e0"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 82.693, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 85.104, spread: 0.0021, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 85.323, spread: 0.0025, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 86.8, spread: 0.00055, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=384 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 98.571, spread: 0.0028, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a80a6fe7 28e45165 c1c0d138 8bcebc72"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 34.692, spread: 0.0049, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.669, spread: 0.00092, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.711, spread: 0.0033, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.788, spread: 0.0052, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 195.95, spread: 0.0014, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c093b0ad 08161d58 8c901348 a8c553eb"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 42.355, spread: 0.0013, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.253, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=512 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.365, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
      - {us: 43.405, spread: 0.00025, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
    vendor: {us: 104.98, spread: 0.00066, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4be76bdb d0ed3490 8551e1d3 afc29d7e"}
    measured: {at: 2026-12-29T21:50:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 38.699, spread: 0.0012, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 40.765, spread: 0.0025, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 41.637, spread: 0.003, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.344, spread: 0.0034, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.344, spread: 0.0034, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f6f8ce9e 2bfa8e90 6fb68ab0 ce8f1588"}
    measured: {at: 2026-12-29T21:50:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 35.068, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 35.053, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=1 unit=1)"}
      - {us: 35.164, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 35.168, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 91.557, spread: 0.001, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8d0d69bf 9d1eae37 1a97a564 bc4c26df"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 35.091, spread: 0.00097, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.92, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.11, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.219, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 164.6, spread: 0.0015, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e2348ee 00effa46 943b3d34 ce1e10c7"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 35.554, spread: 0.0045, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 37.643, spread: 0.0064, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=3 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 37.653, spread: 0.009, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
      - {us: 37.805, spread: 0.018, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=2 threads=256 tile_m=496 tile_n=48 unit=1)"}
    vendor: {us: 37.653, spread: 0.009, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9f83405f b10b8dad a26155d7 7beed8b4"}
    measured: {at: 2026-12-29T21:50:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 47.731, spread: 0.004, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 48.97, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 49.802, spread: 0.0012, choice: "tiled(columns=2 parts=1 rows=5 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=0)"}
      - {us: 58.356, spread: 0.0023, choice: cublas}
    vendor: {us: 58.356, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "eb80772f 9129f5ad 6609d3cd d8a335b2"}
    measured: {at: 2026-12-29T21:50:40Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 37.184, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.07, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.312, spread: 0.0013, choice: "small(ahead_mb=3 columns=3 group=512 rows=3 staged=1 stages=1 threads=512 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.365, spread: 0.0076, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1825.0, spread: 0.00057, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e0802e3 ebc301a1 23df9953 50177459"}
    measured: {at: 2026-12-29T21:50:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 64.524, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.348, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.688, spread: 0.0095, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.708, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=64 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1842.5, spread: 0.00055, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "941b747f 0a7ddef5 4b214727 148d8c46"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 62.92, spread: 0.0057, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 62.784, spread: 0.0032, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 63.14, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=448 tile_m=64 tile_n=100 unit=3)"}
      - {us: 64.484, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 94.091, spread: 0.026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e314baad 7bc99c10 d4957601 812f1bc2"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 35.578, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.492, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.648, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.654, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 73.232, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3e36ffd 3782d6b9 24850a1c c8e272f3"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 34.767, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=32 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.729, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=16 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.773, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 35.021, spread: 0.01, choice: "small(ahead_mb=3 columns=8 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 197.27, spread: 0.00054, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "91c5893b 46086ce8 720f0c2d ec90e83f"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.4316, spread: 0.0028, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.4078, spread: 0.0036, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4682, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.6399, spread: 0.00046, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.1503, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3cabbc2b 1b6e1178 39148cee 822aa7bf"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 38.24, spread: 0.0049, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=288 tile_m=48 tile_n=96 unit=3)"}
      - {us: 39.536, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.545, spread: 0.0013, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.6, spread: 0.004, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 68.864, spread: 0.0035, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "840b0f53 331610e5 3f71d719 235eb28e"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 34.586, spread: 0.0076, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=0 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.569, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.697, spread: 0.0036, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.761, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 345.19, spread: 9.3e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b01f9790 32a21af5 4c7957fb af63c022"}
    measured: {at: 2026-12-29T21:50:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 82.805, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.125, spread: 0.00083, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.331, spread: 0.00044, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.709, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.163, spread: 0.00077, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9999a71 f5a81856 8d2ae446 b2665f80"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 33.653, spread: 0.0034, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.796, spread: 0.0044, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.899, spread: 0.0017, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.954, spread: 0.0084, choice: "small(ahead_mb=3 columns=6 group=36 rows=3 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 249.72, spread: 0.00098, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b37c3720 702d49c7 4c1e8324 390219e6"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 34.6, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.776, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.844, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.861, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 64.299, spread: 0.0035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fe8f4e7e 15eed1a6 f8aa0eec bea56832"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 37.027, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 37.107, spread: 0.00086, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 75.701, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 75.701, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a0eef7d 1eabd8d3 ce8f1588"}
    measured: {at: 2026-12-29T21:50:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 35.281, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.309, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.74, spread: 0.0035, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.763, spread: 0.00097, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 139.34, spread: 0.00096, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "776b6811 927907b4 35997a9e 8bb592c2"}
    measured: {at: 2026-12-29T21:50:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.595, spread: 0.00044, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.133, spread: 0.00062, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.824, spread: 0.00023, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.859, spread: 0.0006, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.526, spread: 0.0056, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a114116b 40db4afa 7e3d0996 7c252072"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 35.012, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=256 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.014, spread: 0.0043, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=96 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.076, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.39, spread: 0.001, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 75.675, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3523540c e5d6f6c2 b5802d12 62542ed1"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 32.67, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.905, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.924, spread: 0.0094, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.964, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 53.262, spread: 0.0043, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79e421fb 0800f94a f6c78206 8732f474"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.512, spread: 0.002, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.462, spread: 0.0048, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.523, spread: 0.0015, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.662, spread: 0.0084, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.269, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a486a8d7 8dfa62b9 3e6b9092 972e760b"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 27.794, spread: 0.0079, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.758, spread: 0.0041, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.804, spread: 0.0054, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.856, spread: 0.0071, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 38.704, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6884fb3e 309dc391 b47e0187 5e5d730d"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 67.32, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.576, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.648, spread: 0.0057, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.744, spread: 0.0092, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
    vendor: {us: 85.835, spread: 0.011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ddad6054 726082b0 4e07972e 90869503"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 35.605, spread: 0.00048, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.748, spread: 0.0022, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.853, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 36.021, spread: 0.0044, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=0)"}
    vendor: {us: 98.816, spread: 0.00027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3548d095 1759d8c1 0ccc71ed e8bc97cb"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 35.313, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.518, spread: 0.0041, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.524, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.62, spread: 0.0058, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 54.752, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "44fefc03 434cb8a6 598ba672 85f5f4ad"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 34.052, spread: 0.0072, choice: "small(ahead_mb=3 columns=6 group=8 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.039, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.057, spread: 0.01, choice: "small(ahead_mb=3 columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.11, spread: 0.0056, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 65.195, spread: 0.0038, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5eed18b3 c6b83f9d 94d5e0d6 1f8fe230"}
    measured: {at: 2026-12-29T21:50:41Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.795, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.005, spread: 0.0014, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.198, spread: 0.0098, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.233, spread: 0.00071, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.298, spread: 0.004, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0442c58b de4a4ee1 c93269c0 0e5a7f5c"}
    measured: {at: 2026-12-29T21:50:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 33.367, spread: 0.0032, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.626, spread: 0.0019, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.534, spread: 0.00062, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.812, spread: 0.0024, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 72.747, spread: 0.00066, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bb39ca14 ef2e3be5 2e83dc3f aea1d3fa"}
    measured: {at: 2026-12-29T21:50:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 32.126, spread: 0.0017, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.333, spread: 0.00066, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.347, spread: 0.0049, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.676, spread: 0.0086, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.469, spread: 0.0045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4cfa4aa b3f0ad95 c70f8397 62da7e30"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 34.859, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.057, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.293, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.334, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 63.076, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d97e6afd 976b8f05 403f1d1b f80d9849"}
    measured: {at: 2026-12-29T21:50:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 108.21, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.85, spread: 0.00087, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.91, spread: 0.0007, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.96, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 189.31, spread: 0.0037, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "586ed2c3 ab0088b9 67b75cf1 8f658e77"}
    measured: {at: 2026-12-29T21:50:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 899.68, spread: 0.00089, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 904.19, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 917.98, spread: 0.0007, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 921.47, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1460.1, spread: 0.0068, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6cf52583 2ee31d1c 2c282f37 2e0eebdc"}
    measured: {at: 2026-12-29T21:50:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 34.662, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.846, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.98, spread: 0.00043, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.987, spread: 0.0024, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 82.805, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "74f69236 644d0adb fd1cc742 a90b1673"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 64.492, spread: 0.00062, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.536, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.564, spread: 0.00062, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.58, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1469.8, spread: 0.0012, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f5362d58 723c04cb 675d26b2 c687da67"}
    measured: {at: 2026-12-29T21:50:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 34.475, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.671, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.737, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.859, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.677, spread: 0.00013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4dc9fa63 14a5e73b 42fa9dc0 9bb486e0"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 35.247, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.298, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.507, spread: 0.0009, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.62, spread: 0.0071, choice: "small(ahead_mb=3 columns=2 group=16 rows=5 staged=0 stages=1 threads=128 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 113.35, spread: 0.00061, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7cca8f93 02b05e62 0d897561 ab79b53b"}
    measured: {at: 2026-12-29T21:50:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 45.027, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.515, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.093, spread: 0.00035, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.096, spread: 0.00093, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 57.451, spread: 0.00019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "981c72bf 87323d86 448f89bb 8f823786"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 35.266, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=8 rows=7 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.151, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.245, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=4 rows=7 staged=1 stages=1 threads=64 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.398, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 56.132, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a25f0a1c da13f2db 2bfe832a f0bd0d86"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 63.666, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 66.674, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 82.112, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 82.112, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "43ddb577 463128ef ce8f1588"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 34.731, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.699, spread: 0.0049, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.78, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 34.995, spread: 0.004, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.429, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45e7fd54 6f12f861 29f926a2 7ca9225e"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 54.798, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 56.21, spread: 0.0011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.87, spread: 0.0031, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 58.393, spread: 0.01, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 94.763, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f19fb676 accd5067 e2ddbdd6 a406de59"}
    measured: {at: 2026-12-29T21:50:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 38.197, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 38.053, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 38.904, spread: 0.005, choice: "small(ahead_mb=0 columns=4 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
      - {us: 40.573, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
    vendor: {us: 86.437, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "93c8338d a55ff05c 2d641f84 0cbdc1ba"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 35.189, spread: 0.0039, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.127, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.211, spread: 0.00085, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.283, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.347, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc96f25a 21a5385e ea3b836e 6d99361b"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 36.254, spread: 0.0032, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.209, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.393, spread: 0.0016, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.613, spread: 0.0022, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 125.11, spread: 0.00038, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae833bc0 91048602 30485e90 87c0f29d"}
    measured: {at: 2026-12-29T21:50:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 35.309, spread: 0.00085, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=224 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.221, spread: 0.0041, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.575, spread: 0.003, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.657, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 48.402, spread: 0.0021, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "61c1c809 a1c641a7 fb81e9eb c984dc2f"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 34.502, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=8 rows=1 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.534, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.571, spread: 0.0065, choice: "small(ahead_mb=3 columns=4 group=16 rows=1 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.594, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=18 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 117.91, spread: 0.00054, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e4ad9a5 5b812aff a2d948e7 2681d7e6"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 36.791, spread: 0.0034, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.84, spread: 0.0031, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 38.184, spread: 0.0065, choice: "small(ahead_mb=0 columns=10 group=2 rows=10 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
      - {us: 38.221, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=8 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
    vendor: {us: 73.771, spread: 0.00094, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "00376aa3 f624a1ca 12d18628 60438dc3"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 34.603, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=9 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.714, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.775, spread: 0.0049, choice: "small(ahead_mb=3 columns=2 group=14 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.829, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=9 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 121.4, spread: 0.00053, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "389f6c2b a8dd17d1 a63da97b ef0d7a19"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 68.436, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.644, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.676, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.76, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 89.355, spread: 0.0018, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "800c752b dfdfc2ca cb6d783d 527041cb"}
    measured: {at: 2026-12-29T21:50:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 34.534, spread: 0.002, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.554, spread: 0.0017, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.782, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=73 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.786, spread: 0.0079, choice: "small(ahead_mb=3 columns=2 group=146 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 807.21, spread: 0.00028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c984209a f37fcbaf ddbadf5c e27ea5db"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 35.68, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.925, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.079, spread: 0.00024, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.373, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=24 slices=1 staged=1 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 48.654, spread: 0.00066, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c774450a dbf16ca4 78ea6e98 3e143536"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 35.682, spread: 0.0022, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.133, spread: 0.0042, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.245, spread: 0.0023, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.355, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.45, spread: 0.0016, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e0a87039 3612f38b 553b646f 94a2c7c1"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 34.797, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.667, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.669, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=60 unit=3)"}
      - {us: 34.754, spread: 0.0059, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 60.27, spread: 0.001, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce0aeb69 ed9711eb 57234f22 6a6a43c2"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 51.958, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.818, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.939, spread: 0.0028, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 52.154, spread: 0.0041, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.06, spread: 0.00071, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "975e1b69 a393337f 27b626a5 ee365b14"}
    measured: {at: 2026-12-29T21:50:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 44.789, spread: 0.00095, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.091, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.28, spread: 0.0044, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 47.568, spread: 0.0017, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 61.28, spread: 0.011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c878f462 196a9b69 b92a3ddc 50d6bad2"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 34.914, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.196, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.691, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 36.043, spread: 0.00067, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 55.566, spread: 0.00096, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f6d10117 96770e13 abca239f aa6b11c3"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 34.821, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.882, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.974, spread: 0.00061, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 35.142, spread: 0.00036, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 45.124, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d91256e8 58da4041 97ead9c7 9d34cf8a"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 35.759, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.917, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.947, spread: 0.0039, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 36.019, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 58.66, spread: 0.00018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0fdb2985 c57e6287 cb70d77b 336b039f"}
    measured: {at: 2026-12-29T21:50:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 35.315, spread: 0.0003, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.477, spread: 0.0021, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 36.009, spread: 0.0034, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 36.803, spread: 0.0031, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 54.798, spread: 0.0023, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "914b9f35 68fe2a95 182362f7 93708e83"}
    measured: {at: 2026-12-29T21:50:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 35.821, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.998, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.509, spread: 0.0031, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.627, spread: 0.00052, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 258.29, spread: 0.00045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6840570 1ad7faff cab2868d c085c1c9"}
    measured: {at: 2026-12-29T21:50:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 55.588, spread: 0.0026, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 55.577, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 55.964, spread: 0.0018, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 56.455, spread: 0.0048, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 72.059, spread: 0.016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1d33ed82 9ff01001 886da143 e5986469"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 33.807, spread: 0.0023, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 33.905, spread: 0.0022, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.24, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.325, spread: 0.0039, choice: "small(ahead_mb=3 columns=3 group=256 rows=1 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1213.9, spread: 0.00021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4474e18b 369717cd 47a2855e 78ab8827"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 34.827, spread: 0.0056, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.981, spread: 0.0043, choice: "small(ahead_mb=3 columns=2 group=1 rows=4 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=0)"}
      - {us: 34.987, spread: 0.00037, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=3)"}
      - {us: 35.034, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 56.875, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "244423ea b185d3eb e1373d7d 375a070d"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 35.75, spread: 0.0015, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 35.981, spread: 0.0025, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.205, spread: 0.00096, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.856, spread: 0.0023, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
    vendor: {us: 195.63, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a41791dd 704fe48e 0ed901dd 2a96f558"}
    measured: {at: 2026-12-29T21:50:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 35.324, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.104, spread: 0.0062, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.435, spread: 0.0006, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=160 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.75, spread: 0.0052, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 77.728, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64d06636 f6567287 81f54466 f2fce834"}
    measured: {at: 2026-12-29T21:50:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 327.87, spread: 0.00068, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 331.45, spread: 0.00042, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 331.89, spread: 0.00061, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 332.18, spread: 0.00061, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 336.38, spread: 0.0064, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41bd69a0 63dea298 a1f7e1e7 7f4c2d19"}
    measured: {at: 2026-12-29T21:50:44Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 33.92, spread: 0.004, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.057, spread: 0.0035, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.097, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.261, spread: 0.0039, choice: "small(ahead_mb=3 columns=3 group=25 rows=6 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 249.45, spread: 0.00038, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "73629879 12a03709 9cfa2850 ca4f7c1a"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 34.491, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.66, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 35.012, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 35.144, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 58.61, spread: 0.003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79edee06 ecb55243 5952a62d dcc5ffdf"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 144.83, spread: 0.0049, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.09, spread: 0.0035, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 147.92, spread: 0.00054, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=56 tile_m=64 tile_n=48 unit=3)"}
      - {us: 148.8, spread: 0.0025, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 156.84, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "192c1966 72a53702 95e08ab8 633936d0"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.72, spread: 0.001, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.125, spread: 0.00099, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.648, spread: 0.0003, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 39.0, spread: 0.00049, choice: "tiled(columns=48 parts=1 rows=32 slices=2 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.235, spread: 0.003, choice: "cublaslt(algorithm=55 cluster=0 custom=2 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "995f662c 9a8ad51d b5883014 296a5ab9"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 38.752, spread: 0.0024, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.939, spread: 0.0013, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 39.485, spread: 0.0096, choice: "tiled(columns=4 parts=132 rows=2 slices=16 staged=0 stages=2 tile_k=256 tile_m=12 tile_n=8 unit=0)"}
      - {us: 39.693, spread: 0.0013, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=2 tile_k=128 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 139.31, spread: 0.017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7139745f 16b89cc3 fd1389bc a40b3c9d"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 33.85, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 34.061, spread: 0.0026, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 34.15, spread: 0.0027, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=2048 unit=0)"}
      - {us: 34.278, spread: 0.0091, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 105.77, spread: 0.0005, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a39c925 5e98a466 ea8ba068 9c60225c"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.2789, spread: 0.0018, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.318, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.7186, spread: 0.0034, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.7186, spread: 0.0034, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4292431 d1be1767 ce8f1588"}
    measured: {at: 2026-12-29T21:50:44Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.1905, spread: 0.00084, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1941, spread: 0.0038, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1956, spread: 0.00084, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.251, spread: 0.0029, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.1165, spread: 0.002, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7957f9d6 713cd727 e820c419 6bc8d385"}
    measured: {at: 2026-12-29T21:50:44Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 33.805, spread: 0.0077, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.809, spread: 0.0052, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 33.914, spread: 0.004, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 34.001, spread: 0.0028, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
    vendor: {us: 175.43, spread: 0.00079, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5d6b9f88 7f8de94b 24dbfd8c ce8aa229"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 35.869, spread: 0.0024, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 36.123, spread: 0.0021, choice: cublas}
      - {us: 36.435, spread: 0.016, choice: "cublaslt(algorithm=13 cluster=0 custom=112 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 36.672, spread: 0.0014, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 35.869, spread: 0.0024, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 10a96399"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 33.643, spread: 0.019, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 34.848, spread: 0.0017, choice: "tiled(columns=1 parts=1 rows=4 slices=128 staged=0 stages=2 tile_k=1024 tile_m=8 tile_n=1 unit=0)"}
      - {us: 35.04, spread: 0.0057, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 35.365, spread: 0.0073, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 33.643, spread: 0.019, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 9a8180fd ed94f9bd 37f390bf"}
    measured: {at: 2026-12-29T21:50:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 20484.0, spread: 0.029, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20397.0, spread: 0.0038, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20639.0, spread: 0.021, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20817.0, spread: 0.018, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22741.0, spread: 0.016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "def8053d 72ab6ec1 0c9713dc 4980eeca"}
    measured: {at: 2026-12-29T21:50:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 34.677, spread: 0.006, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.714, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.07, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.507, spread: 0.0011, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 35.507, spread: 0.0011, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45845619 465bf259 e83a8cc3 ce8f1588"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 33.835, spread: 0.0049, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=16 tile_n=19 unit=0)"}
      - {us: 33.854, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=16 tile_n=19 unit=3)"}
      - {us: 34.014, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 34.022, spread: 0.006, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
    vendor: {us: 50.93, spread: 0.0017, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea0d5c38 b52069a8 7e29d956 33ad3f78"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 81.883, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.856, spread: 0.0042, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.867, spread: 0.0021, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 81.888, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 81.888, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "55acfce7 4d793fd5 632a45f1 ce8f1588"}
    measured: {at: 2026-12-29T21:50:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 34.308, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.338, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.359, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=2 rows=3 staged=0 stages=1 threads=64 tile_m=9 tile_n=64 unit=0)"}
      - {us: 34.362, spread: 0.005, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
    vendor: {us: 69.675, spread: 0.0014, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3b0ca3b 11067768 2a26b76c 9f74b58d"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 51.709, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=16 rows=2 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.539, spread: 0.00068, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.795, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=8 rows=1 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.974, spread: 0.0071, choice: "small(ahead_mb=3 columns=4 group=32 rows=4 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 329.38, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b57ec224 72c901e4 f32361ed 9be2b1d0"}
    measured: {at: 2026-12-29T21:50:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 34.692, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.589, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.867, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.976, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.581, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3020a87 58cfe501 24a1fc7a 49ea2571"}
    measured: {at: 2026-12-29T21:50:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.7989, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.0802, spread: 0.0032, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.213, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 4.213, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ab99e0a d1431fc1 ce8f1588"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 34.161, spread: 0.0017, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.031, spread: 0.0036, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.057, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.146, spread: 0.0036, choice: "small(ahead_mb=3 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 52.064, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6947af42 5bf41faf 966c66d9 1aad874f"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 35.311, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.355, spread: 0.0035, choice: "small(ahead_mb=3 columns=1 group=14 rows=1 staged=0 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.595, spread: 0.00066, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.733, spread: 0.0051, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 431.37, spread: 0.00057, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8cda342b 7e55faef 9e7867fd e5222cab"}
    measured: {at: 2026-12-29T21:50:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 40.104, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 41.597, spread: 0.0029, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 42.896, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 42.898, spread: 0.0042, choice: cublas}
    vendor: {us: 40.104, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 230424ba ce8f1588 d8a335b2"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 41.085, spread: 0.0013, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.979, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.131, spread: 0.0031, choice: "tiled(columns=40 parts=1 rows=16 slices=2 staged=0 stages=4 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.613, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 48.491, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0545bdd3 d246cc6e cbb06556 91e1f3bc"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 33.999, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.069, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.118, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.153, spread: 0.0069, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 57.796, spread: 0.00043, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7c401200 4e9f0fdd cd61784c 7b32d8ab"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 36.837, spread: 0.0072, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.637, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.864, spread: 0.0027, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 37.157, spread: 0.0044, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 38.885, spread: 0.003, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9630b75f 0e3ca24e 24847123 a27b8941"}
    measured: {at: 2026-12-29T21:50:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 33.472, spread: 0.0048, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.583, spread: 0.0051, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.758, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.922, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 91.573, spread: 0.00064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "994efd81 0102f2f6 8bd0b369 765b6518"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 34.336, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.607, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=42 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=0)"}
      - {us: 34.714, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.731, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 514.7, spread: 0.00012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "366207ef a2598a0f 9dc245a7 dda2d7e0"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 55.659, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.417, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=64 tile_n=96 unit=3)"}
      - {us: 60.206, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 74.788, spread: 0.00048, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 74.788, spread: 0.00048, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1c952de c43ed259 435e0954 ce8f1588"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 80.843, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 81.317, spread: 0.0043, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 83.68, spread: 0.0021, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 99.045, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 80.843, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 2ad6cb5f"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 43.523, spread: 0.0014, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
      - {us: 44.12, spread: 0.0095, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 44.608, spread: 0.0069, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 45.287, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 45.287, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ee28189d 357b8a25 3aedecf0 ce8f1588"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 35.166, spread: 0.0015, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.004, spread: 0.00098, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.162, spread: 0.00073, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.441, spread: 0.0022, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=0)"}
    vendor: {us: 71.435, spread: 0.003, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8791c7a 9fe3d6cd 327b0f06 3cdfecac"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 34.093, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.193, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.202, spread: 0.0061, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 34.202, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 70.439, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "57f22c4c bfc1036e a1d5a47c 3dc03e53"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 68.452, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.104, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.42, spread: 0.0022, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.452, spread: 0.0043, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 88.283, spread: 0.0078, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6f4a61fe a668d4b8 9001a24d f2053882"}
    measured: {at: 2026-12-29T21:50:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 35.253, spread: 0.00091, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.322, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=9 tile_n=19 unit=0)"}
      - {us: 35.33, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.452, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.856, spread: 0.00064, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c71cc316 d20f8c1d 7eeb6ab7 6826fb37"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 34.827, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.886, spread: 0.0045, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 35.051, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 35.217, spread: 0.0023, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 38.547, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "464d9603 e0ca5a05 5a47ff74 01d28698"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 16.286, spread: 0.0049, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.347, spread: 0.00098, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.608, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.698, spread: 0.0035, choice: cublas}
    vendor: {us: 16.347, spread: 0.00098, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "86192a3f ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-29T21:50:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 58.656, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=4 rows=56 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.284, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.912, spread: 0.0054, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 61.08, spread: 0.0053, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 221.43, spread: 0.0016, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d07d84fe 60947986 12fc80c5 4b1f0994"}
    measured: {at: 2026-12-29T21:50:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 59.324, spread: 0.0036, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 59.28, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 59.328, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.556, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=1 rows=24 staged=1 stages=1 threads=96 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 131.62, spread: 0.0017, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d61bf0e2 c6537684 9ba42e78 c955c53b"}
    measured: {at: 2026-12-29T21:50:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 35.117, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.106, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.125, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.529, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 38.176, spread: 0.0023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "400a0c49 56c34d1c 1425dcf2 c062d711"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 39.411, spread: 0.00068, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 39.589, spread: 0.001, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 39.816, spread: 0.001, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 40.357, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 39.589, spread: 0.001, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "153e44ff ce8f1588 ce8f1588 ce8f1588"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 34.835, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.025, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.059, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.151, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 137.45, spread: 0.0015, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9bfa94c8 5801c2fd 1d0cc858 cce2220d"}
    measured: {at: 2026-12-29T21:50:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 34.421, spread: 0.0029, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.589, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.848, spread: 0.0013, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.882, spread: 0.0019, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 217.51, spread: 0.0011, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f37963a9 95aca021 c7a292ec c4bcd9cb"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 34.963, spread: 0.00098, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.995, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.027, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.068, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 134.34, spread: 0.00024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "704f8965 2cba6a01 9445308d 6fff0849"}
    measured: {at: 2026-12-29T21:50:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 60.604, spread: 0.0056, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 61.0, spread: 0.00059, choice: "small(ahead_mb=3 columns=5 group=25 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 61.004, spread: 0.0083, choice: "small(ahead_mb=3 columns=2 group=34 rows=1 staged=1 stages=1 threads=256 tile_m=5 tile_n=5 unit=0)"}
      - {us: 61.144, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=17 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1096.9, spread: 0.00022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6a76f5de 903357d4 bb1097c6 346a9ddd"}
    measured: {at: 2026-12-29T21:50:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 34.797, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.123, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.311, spread: 0.00085, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.471, spread: 0.0048, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 36.469, spread: 0.0023, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc660b7b ba186125 5ec2c78a 8bab8077"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 34.031, spread: 0.00082, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.091, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.116, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.285, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.77, spread: 0.0004, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d30054d9 ecdd9010 5258f99c f3940592"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 34.987, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.976, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.049, spread: 0.0052, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.138, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.66, spread: 0.00056, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "49dc3432 9986adb3 b8e9d68c 9e017371"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 34.773, spread: 0.00098, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 34.985, spread: 0.0062, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 35.095, spread: 0.0024, choice: "small(ahead_mb=3 columns=5 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=0)"}
      - {us: 35.211, spread: 0.00083, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=64 tile_n=35 unit=3)"}
    vendor: {us: 48.37, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0a464cdf ecc7baa6 def7fb56 b91b16ee"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 46.965, spread: 0.003, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 48.347, spread: 0.00066, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 48.899, spread: 0.0024, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 49.611, spread: 0.0038, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
    vendor: {us: 54.859, spread: 6.5e-05, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b927b0ca 85832309 e743b9bd 64e25459"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 34.522, spread: 0.00099, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.611, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.671, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.897, spread: 0.00055, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 39.989, spread: 0.0058, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "364627b9 6c8ce8f8 0f1e3fe5 f6c9d039"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 34.786, spread: 0.0034, choice: "small(ahead_mb=3 columns=1 group=9 rows=2 staged=0 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.869, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.929, spread: 0.00098, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.967, spread: 0.00049, choice: "small(ahead_mb=3 columns=2 group=9 rows=2 staged=1 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.16, spread: 0.00099, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5ea28ad6 1e7e0b6d 8fd6af99 22a2cf9d"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 94.309, spread: 0.0015, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 94.848, spread: 0.0026, choice: cublas}
      - {us: 110.38, spread: 0.00029, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 110.39, spread: 0.00092, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 94.309, spread: 0.0015, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 37d86882 ee464192"}
    measured: {at: 2026-12-29T21:50:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 34.33, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.509, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.707, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
      - {us: 34.746, spread: 0.0008, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 41.787, spread: 0.0018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "450af6d1 efdf2a8a 6e667252 e7b93395"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 35.351, spread: 0.00054, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.522, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.546, spread: 0.0053, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.676, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 47.879, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fade148b ed66edc6 3e291719 cc91ffe4"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 68.212, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.144, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.284, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.288, spread: 0.0055, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 196.26, spread: 0.00045, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af1db3f6 0df8ae62 a9b23d8a 06e3b649"}
    measured: {at: 2026-12-29T21:50:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 35.187, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.179, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.258, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.339, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 37.381, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fab90c15 4b7f15c1 e73a7ed6 6830a17c"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 34.49, spread: 0.0042, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.564, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=32 tile_n=16 unit=0)"}
      - {us: 34.639, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.722, spread: 0.008, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
    vendor: {us: 50.076, spread: 0.0033, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a09d6c80 23678ebc 6e2b5d1d 37e10951"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 34.359, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.487, spread: 0.00049, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.556, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.842, spread: 0.00092, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 35.707, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "be2119a9 645a3cbc d6be8661 8cbeb3b6"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 34.419, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.359, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=24 tile_n=16 unit=3)"}
      - {us: 34.455, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.5, spread: 0.0027, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 43.573, spread: 0.0042, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "87bfa974 c0988a20 91cdb984 7404d7c9"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 34.843, spread: 0.0072, choice: "small(ahead_mb=3 columns=3 group=10 rows=3 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.852, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=8 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=3)"}
      - {us: 34.888, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.979, spread: 0.0027, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 326.75, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "80d1c91e c3a9484b f7aa1743 b04b52c4"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 33.899, spread: 0.0014, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=3)"}
      - {us: 34.069, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 34.133, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 34.148, spread: 0.0037, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 213.7, spread: 0.00055, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "57405df7 b135357c c2daa6ca ea74b04e"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 35.277, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.322, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.454, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.77, spread: 0.00089, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 44.064, spread: 0.0016, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d91e069 1ef64f8e 7824229c 1394c567"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 38.573, spread: 0.0013, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 38.68, spread: 0.011, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.573, spread: 0.0016, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 39.808, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 47.129, spread: 0.0047, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8765b888 0a0ad3c1 4d8f1284 f82e4f1a"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 47.808, spread: 0.008, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 48.633, spread: 0.0075, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 49.131, spread: 0.0062, choice: cublas}
      - {us: 56.526, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 47.808, spread: 0.008, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 cd632e2b"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 34.647, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.611, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.775, spread: 0.00086, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.82, spread: 0.0034, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 56.53, spread: 0.0034, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9f9d1e40 334c16a1 dbe7e8e9 2c70fd03"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 34.963, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.995, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 35.095, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=1 unit=3)"}
      - {us: 35.357, spread: 0.00091, choice: "small(ahead_mb=3 columns=8 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 41.939, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c1091b1b 704ccdee c84241cb 6dd16656"}
    measured: {at: 2026-12-29T21:50:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 34.176, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.176, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.379, spread: 0.00081, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.453, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 45.949, spread: 0.0021, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a77e2c4d eba35a42 3b0f37e7 1381a065"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 37.829, spread: 0.0044, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.701, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 37.92, spread: 0.0036, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 37.925, spread: 0.0039, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 54.485, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a229434 3d1a4509 ce9c319f f6037e16"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 34.893, spread: 0.0052, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.944, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=4 rows=64 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.957, spread: 0.0031, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=19 unit=0)"}
      - {us: 34.993, spread: 0.0061, choice: "small(ahead_mb=3 columns=5 group=2 rows=8 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=0)"}
    vendor: {us: 62.4, spread: 0.00068, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e3c78cbd 9ead776a a757be52 79c704e1"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.386, spread: 0.0016, choice: cublas}
      - {us: 32.458, spread: 0.0026, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.373, spread: 0.0058, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 45.696, spread: 0.0055, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.386, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 5323a088"}
    measured: {at: 2026-12-29T21:50:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2513.0, spread: 0.00025, choice: cublas}
      - {us: 2510.9, spread: 0.00027, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2511.1, spread: 0.017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3720.1, spread: 0.018, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2510.9, spread: 0.00027, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 e2743ee6"}
    measured: {at: 2026-12-29T21:50:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 33.79, spread: 0.0039, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 33.792, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 33.973, spread: 0.0041, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
      - {us: 34.016, spread: 0.0065, choice: "small(ahead_mb=0 columns=16 group=1 rows=64 staged=1 stages=1 threads=32 tile_m=64 tile_n=12 unit=3)"}
    vendor: {us: 54.212, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e8a53b7 bd2f639a 5fcaa807 40c0f207"}
    measured: {at: 2026-12-29T21:50:49Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 65.184, spread: 0.0011, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.643, spread: 0.00097, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 65.707, spread: 0.00032, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 66.027, spread: 0.00065, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f84604b9 7c4586de ed3f57f2 ae79162c"}
    measured: {at: 2026-12-29T21:50:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.678, spread: 3e-05, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 75.011, spread: 0.00048, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.124, spread: 0.00015, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.246, spread: 0.0002, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fd20c199 79574c13 8fc16c91 64f6be6a"}
    measured: {at: 2026-12-29T21:50:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 22.094, spread: 0.001, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.015, spread: 0.0024, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 22.222, spread: 0.00046, choice: "tiled(columns=5 rows=10 slices=2 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 22.455, spread: 0.00078, choice: "prebuilt(side=4 splits=1 threads_m=15 threads_n=15 tile_k=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5c22e991 de5f42a7 239bdbd1 67b5a9f8"}
    measured: {at: 2026-12-29T21:50:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 46.765, spread: 0.001, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.813, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.84, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 47.155, spread: 0.0004, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "50953a70 4e970775 6c90cf8b 4c128b16"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 30.864, spread: 0.015, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 30.932, spread: 0.0024, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 31.644, spread: 0.0011, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 31.704, spread: 0.0081, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1d1bbab5 704b1a4f dc51765d 0d2dde0e"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 6.1653, spread: 0.0047, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 6.2821, spread: 0.01, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "83a9bc95 0f3777cb"}
    measured: {at: 2026-12-29T21:50:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 15.424, spread: 0.0054, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 15.836, spread: 0.0034, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.677, spread: 0.0063, choice: "points(rows=4 threads_m=1 threads_n=128)"}
      - {us: 16.753, spread: 0.0049, choice: "points(rows=4 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f90e7d94 a1111e3a 3c53306b 5697076a"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 26.117, spread: 0.0033, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.092, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.244, spread: 0.0015, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=32 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 26.641, spread: 0.0033, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "21076334 ec441fb5 8dd85ab3 928aca4d"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 43.733, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.819, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 44.024, spread: 0.0031, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.181, spread: 0.00097, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "73dd9686 513270ca aee17529 856692af"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 274.07, spread: 0.00021, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 280.98, spread: 0.00024, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 282.52, spread: 0.00023, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 283.92, spread: 0.00017, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "765edb49 917fe3e3 c28ec1aa 772a784d"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 139.57, spread: 9e-05, choice: "prebuilt(side=2 splits=1 threads_m=8 threads_n=8 tile_k=52)"}
      - {us: 162.39, spread: 0.00094, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 169.9, spread: 0.0023, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 173.62, spread: 0.0023, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "48657dae d56a0d20 3507954e 506e303e"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 48.907, spread: 0.00087, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.98, spread: 0.00078, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 50.02, spread: 0.0025, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 50.112, spread: 0.0036, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d3e8c2a9 2e54d645 edb674cf 2ae47e75"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 17.228, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 18.902, spread: 0.003, choice: "points(rows=25 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "669fe89c ced76c83"}
    measured: {at: 2026-12-29T21:50:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.516, spread: 0.00078, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.706, spread: 0.0012, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.788, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 19.789, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3fca683b ecc66b20 c22ff274 3b78f470"}
    measured: {at: 2026-12-29T21:50:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.294, spread: 0.012, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.375, spread: 0.0015, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 10.447, spread: 0.0074, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.47, spread: 0.0073, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c9858ec2 813176f3 8ed1b65d 5c071e44"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.77, spread: 0.0026, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.28, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.43, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 34.486, spread: 0.00093, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "25fdaed4 b57a3f2c 6bcfa58b f970f49f"}
    measured: {at: 2026-12-29T21:50:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 49.548, spread: 0.0022, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.62, spread: 0.0028, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.74, spread: 0.0025, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 49.957, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=2 splits=16 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6f5a3076 987785e4 326ddad6 ace5133a"}
    measured: {at: 2026-12-29T21:50:54Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 50.022, spread: 0.0028, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 50.182, spread: 0.0024, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 50.579, spread: 0.0044, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 50.682, spread: 0.0036, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a491def5 b016bef5 f41563f7 f014698d"}
    measured: {at: 2026-12-29T21:50:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.797, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.658, spread: 0.0011, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 29.311, spread: 8.7e-05, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.395, spread: 0.0015, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9adfee1c aaf78a77 63be0574 09047ecf"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 162.75, spread: 0.00066, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.72, spread: 0.00046, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.83, spread: 0.00091, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 163.98, spread: 0.00072, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "51c56f4a 131e3850 42580621 78723a98"}
    measured: {at: 2026-12-29T21:50:55Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 60.416, spread: 0.0028, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 60.592, spread: 0.0015, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 60.888, spread: 0.0017, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 60.98, spread: 0.00046, choice: "sets(columns=2 rows=2 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f759f28a 7d9abd0e e3f8113d 7010a267"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 23.883, spread: 0.0015, choice: "sets(columns=5 rows=4 sets=4)"}
      - {us: 23.965, spread: 0.0059, choice: "sets(columns=4 rows=5 sets=4)"}
      - {us: 24.299, spread: 0.0045, choice: "sets(columns=5 rows=4 sets=20)"}
      - {us: 24.382, spread: 0.0033, choice: "sets(columns=4 rows=5 sets=20)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3633df43 e29a7e31 d10507bd 12f646f5"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 48.259, spread: 0.00073, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 48.925, spread: 0.0014, choice: "sets(columns=4 rows=4 sets=2)"}
      - {us: 49.296, spread: 0.0018, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 49.587, spread: 0.0043, choice: "sets(columns=4 rows=8 sets=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9fa3ede8 a3801c3e 02eebd98 12abdf8a"}
    measured: {at: 2026-12-29T21:50:55Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.185, spread: 0.0026, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.413, spread: 0.00045, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.608, spread: 0.0018, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.655, spread: 0.00033, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "dfc49960 1d91c39a dbd9cb72 5e73dd63"}
    measured: {at: 2026-12-29T21:50:55Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 44.984, spread: 0.0034, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 45.275, spread: 0.0024, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 45.296, spread: 0.00064, choice: "points(rows=8 threads_m=4 threads_n=64)"}
      - {us: 45.32, spread: 0.0015, choice: "points(rows=8 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "efd80f5e 7f6c8da0 4e4294ed 48cc6e1a"}
    measured: {at: 2026-12-29T21:50:55Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 45.096, spread: 0.0012, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 44.888, spread: 0.0083, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 46.963, spread: 0.0053, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 47.683, spread: 0.0023, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bc8d2fb7 40d4ccc2 f40e86bd 25821df8"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 47.488, spread: 0.00088, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 47.795, spread: 0.00047, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 48.205, spread: 0.0019, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 49.283, spread: 0.00071, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ca32b1d8 3f641696 3f854210 7e7bfb49"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.677, spread: 0.005, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 25.855, spread: 0.00015, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 26.109, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.151, spread: 0.0002, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "197d94f4 c984cb19 ec225d40 9be97b07"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 77.477, spread: 0.0012, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 79.643, spread: 0.0048, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 80.107, spread: 0.00093, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 80.827, spread: 0.004, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "116bf962 7e42091e 48d78905 73ca2478"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 46.085, spread: 0.002, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.208, spread: 0.00069, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.211, spread: 0.001, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=8 unroll=2 unroll_stages=1)"}
      - {us: 46.728, spread: 0.0013, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "270a1a89 59e25dae d6e44a7c b74b1f4c"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 34.699, spread: 0.0024, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.235, spread: 0.0033, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.779, spread: 0.0012, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 36.648, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3a54b4ae 78014be0 15d54852 03307a13"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 24.151, spread: 0.0043, choice: "points(rows=2 threads_m=4 threads_n=32)"}
      - {us: 24.16, spread: 0.0063, choice: "points(rows=2 threads_m=2 threads_n=64)"}
      - {us: 24.295, spread: 0.0046, choice: "points(rows=2 threads_m=1 threads_n=128)"}
      - {us: 24.466, spread: 0.0052, choice: "points(rows=4 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c040e5e0 1bf62088 010ef48a 29213040"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 517.12, spread: 0.00068, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 514.5, spread: 0.0011, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 519.58, spread: 0.0011, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 520.7, spread: 0.00098, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bae33e35 50818f7c bf654944 a05e009e"}
    measured: {at: 2026-12-29T21:50:55Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 327.65, spread: 0.00026, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 337.1, spread: 0.00053, choice: "nearest_points(rows=1 splits=3 threads=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "690921ac 6b9a4c7d"}
    measured: {at: 2026-12-29T21:50:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 127.15, spread: 0.00034, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 134.14, spread: 0.00079, choice: "nearest_points(rows=8 splits=156 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e81b177b e4d59dae"}
    measured: {at: 2026-12-29T21:50:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 37.312, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 37.291, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.317, spread: 0.00043, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.784, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "00f54902 68376fb4 63b59ec8 f3575517"}
    measured: {at: 2026-12-29T21:50:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 195.54, spread: 5e-05, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.4, spread: 8.8e-05, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 197.89, spread: 0.00052, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2fff5d20 8c3c24e6 8e185df1"}
    measured: {at: 2026-12-29T21:50:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 126.52, spread: 0.0003, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 126.76, spread: 0.00014, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 129.63, spread: 0.00044, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c20ef172 f878a50e 4de7f554"}
    measured: {at: 2026-12-29T21:50:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 10.66, spread: 0.0031, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 10.91, spread: 0.0013, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 11.142, spread: 0.0039, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fe194ec4 9c792fbd 177e4da0"}
    measured: {at: 2026-12-29T21:50:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 51.704, spread: 0.0026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 52.475, spread: 0.0067, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 52.779, spread: 0.00076, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 52.867, spread: 0.0023, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c450fad7 2787fb60 d73c0b7a 02d50799"}
    measured: {at: 2026-12-29T21:50:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 23.021, spread: 0.0016, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 22.836, spread: 0.0066, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 22.86, spread: 0.0036, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 23.08, spread: 0.0051, choice: "points(rows=8 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d002aaee 2390544b 2e18d943 16ab938a"}
    measured: {at: 2026-12-29T21:50:57Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 30.572, spread: 0.0014, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.43, spread: 0.005, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.962, spread: 0.0018, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 32.002, spread: 0.0019, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7db50f85 9b59a515 5121a6fd 03a7f7d2"}
    measured: {at: 2026-12-29T21:50:57Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 34.229, spread: 0.00056, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.394, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.548, spread: 0.0006, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 35.703, spread: 0.0006, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "25a22ccb 22cbe83e 62012c9e 33c83c4a"}
    measured: {at: 2026-12-29T21:50:57Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 84.325, spread: 0.0011, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 84.645, spread: 0.0016, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 84.715, spread: 0.0023, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 84.816, spread: 0.0034, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f6a38d5d 11e27bfe 95a275f0 0aa66f8e"}
    measured: {at: 2026-12-29T21:50:57Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.102, spread: 0.0013, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.408, spread: 0.00058, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.44, spread: 0.00041, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.733, spread: 0.0011, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b3510973 2fcf2b6f c74c4cec aba66bbe"}
    measured: {at: 2026-12-29T21:50:57Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.683, spread: 0.00043, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.749, spread: 0.00014, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 65.142, spread: 0.00055, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 65.401, spread: 0.00017, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3bdc3b3f 77b75a24 94fbac91 a5d11cc1"}
    measured: {at: 2026-12-29T21:50:57Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 661.01, spread: 0.00016, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.74, spread: 0.00094, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 666.67, spread: 0.00062, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 673.98, spread: 0.00051, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "deca74a0 2d7eb65b 82d5d7be 37ad2e6a"}
    measured: {at: 2026-12-29T21:50:57Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 21.796, spread: 0.0062, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.532, spread: 0.0031, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.689, spread: 0.0026, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 23.136, spread: 0.011, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=32 threads_n=4 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d686c7bd 89d47e8a 65122231 891e3733"}
    measured: {at: 2026-12-29T21:50:57Z, search: partial, cache: cold, clock: gpu}
