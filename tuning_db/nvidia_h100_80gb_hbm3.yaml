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
      - {us: 36.195, spread: 0.00059, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.333, spread: 0.00081, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.568, spread: 0.0055, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=128 unit=1)"}
      - {us: 36.843, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    vendor: {us: 36.843, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "765388b0 7e0b0189 53ecbd11 a26155d7"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 35.0, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.888, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=16 unit=1)"}
      - {us: 35.038, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 35.213, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 50.155, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e863816 5aa7b4f8 d7e1f75b 14442a08"}
    measured: {at: 2026-12-31T19:07:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 34.125, spread: 0.00094, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 34.011, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 34.027, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 34.099, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 81.248, spread: 0.00092, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "56a5151a 1f0d649c 8294af54 514df68a"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 33.813, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.897, spread: 0.0018, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.978, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=8 tile_n=47 unit=1)"}
      - {us: 34.404, spread: 0.00068, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 121.06, spread: 8.8e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4bbce6a0 966e85e3 fdf11b8b 810c84ca"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 35.747, spread: 0.004, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.893, spread: 0.00052, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.158, spread: 0.0041, choice: "small(ahead_mb=3 columns=6 group=25 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 36.259, spread: 0.0013, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 413.11, spread: 0.00023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0e4cbd4e 7dec6b74 f279a82f 9d2a28e7"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 34.711, spread: 0.00018, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.914, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 35.17, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 35.187, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 228.03, spread: 0.00019, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a1ff574 4ccfbe94 0b77805d cd6564f5"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 34.288, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.434, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.571, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.588, spread: 0.0039, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 49.07, spread: 0.001, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "298e30fe fb325a00 a6a4dd0e 7376ab1c"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 34.515, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.468, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.5, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.635, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.428, spread: 0.00079, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "699465e5 29f0831d d1e74350 940df354"}
    measured: {at: 2026-12-31T19:07:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 48.5, spread: 0.0065, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 48.445, spread: 0.0082, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 48.948, spread: 0.0066, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 51.693, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=96 tile_n=256 unit=1)"}
    vendor: {us: 48.445, spread: 0.0082, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 f4941099"}
    measured: {at: 2026-12-31T19:07:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 36.893, spread: 0.0011, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.136, spread: 0.0012, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.352, spread: 0.0017, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 38.115, spread: 0.001, choice: "small(ahead_mb=3 columns=5 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
    vendor: {us: 532.7, spread: 0.00032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1666453f be82d3da 431e8064 462667d6"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 34.769, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 34.978, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 35.198, spread: 0.00073, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 35.488, spread: 0.0056, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
    vendor: {us: 108.14, spread: 0.0039, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b101f002 d5e8da81 2f58f02a 098260e2"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 37.316, spread: 0.0074, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 37.277, spread: 0.0047, choice: "cublaslt(algorithm=66 cluster=9 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 38.165, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 53.472, spread: 0.0041, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 37.277, spread: 0.0047, choice: "cublaslt(algorithm=66 cluster=9 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 1133fcc2"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 35.227, spread: 0.0048, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.344, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.509, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.635, spread: 0.00067, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 118.7, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "018bbfb8 b0064ec0 13d92250 b592f3d1"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 34.575, spread: 0.00062, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.611, spread: 0.0049, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.768, spread: 0.0061, choice: "small(ahead_mb=3 columns=7 group=128 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.971, spread: 0.0066, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 231.54, spread: 0.00023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0d8bacf0 a30bfa8d 818b7565 fa69cd86"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 35.117, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.078, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.113, spread: 0.0003, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 35.159, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
    vendor: {us: 37.349, spread: 0.0049, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f5301cbc 7c18651d 9f819c03 7c865183"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 37.867, spread: 0.0077, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 37.84, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
      - {us: 38.349, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 39.728, spread: 0.0016, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 37.84, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 355a75fc"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 34.564, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.647, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.66, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.771, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 297.43, spread: 0.00011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ad7bab5f a9c17ab0 d1c21cba 9e3f67c9"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 34.854, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.891, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.92, spread: 0.0031, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.989, spread: 0.0033, choice: "small(ahead_mb=0 columns=1 group=21 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1572.6, spread: 0.00011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "258ad410 662f7014 38e17ea2 f72aa05e"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 40.299, spread: 0.0072, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=4 tile_k=32 tile_m=72 tile_n=80 unit=1)"}
      - {us: 41.325, spread: 0.0026, choice: "tiled(columns=40 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=1)"}
      - {us: 41.485, spread: 0.0051, choice: "tiled(columns=80 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 41.877, spread: 8.5e-05, choice: cublas}
    vendor: {us: 41.877, spread: 8.5e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "74d2bf84 71b61439 a065b6b8 d8a335b2"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 64.8, spread: 0.00086, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.744, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.94, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.948, spread: 0.00099, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 180.29, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "10e47a21 38fa59bb ca488d55 c56ca7d9"}
    measured: {at: 2026-12-31T19:07:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 34.846, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.773, spread: 0.0071, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.803, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.861, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.683, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba579e38 81f2fbe7 2331dbbe 1d4c9708"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 34.05, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.069, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.103, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.181, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 57.141, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=104 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "09fbd1d2 b2cc1d4b 5096767f 7dfa8a5b"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 34.242, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.272, spread: 0.0064, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.276, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.46, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 43.061, spread: 0.0029, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64600e51 2fc70ef5 3e24d0ef 0597cc27"}
    measured: {at: 2026-12-31T19:07:45Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 35.741, spread: 0.0037, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 35.936, spread: 0.0042, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.227, spread: 0.00081, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.907, spread: 0.0018, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=35 unit=1)"}
    vendor: {us: 89.083, spread: 0.0036, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b2e97c8f 676acce2 a108f550 442e3272"}
    measured: {at: 2026-12-31T19:07:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.3672, spread: 0.003, choice: cublas}
      - {us: 5.3336, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 14.058, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.138, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.3336, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 38a19896 deaa1283"}
    measured: {at: 2026-12-31T19:07:46Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 172.59, spread: 0.003, choice: cublas}
      - {us: 172.76, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 173.33, spread: 0.0084, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 644.62, spread: 0.00094, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 172.59, spread: 0.003, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 49ce4247"}
    measured: {at: 2026-12-31T19:07:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 31.902, spread: 0.00033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.053, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.092, spread: 0.0041, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.122, spread: 0.0051, choice: "small(ahead_mb=3 columns=24 group=1 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 38.235, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=80 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1ccba068 2149067e f949c054 5111c204"}
    measured: {at: 2026-12-31T19:07:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c128_8
    leaders:
      - {us: 101.55, spread: 0.00051, choice: "complex(ahead_mb=0 columns=8 group=8 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 101.79, spread: 0.0017, choice: "complex(ahead_mb=4 columns=2 group=16 mma=0 rows=2 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 101.83, spread: 0.0015, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 101.85, spread: 0.00094, choice: "complex(ahead_mb=4 columns=4 group=16 mma=0 rows=1 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 204.58, spread: 0.00075, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5a3c10d5 ef158df4 fb14b062 2de36054"}
    measured: {at: 2026-12-31T19:09:11Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3, trans_b: true, conj_b: true, beta: 1}
    name: complex/link_adjoint
    leaders:
      - {us: 185.77, spread: 0.00086, choice: "complex(ahead_mb=4 columns=1 group=28 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 186.16, spread: 0.0005, choice: "complex(ahead_mb=4 columns=1 group=14 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 186.27, spread: 0.00073, choice: "complex(ahead_mb=4 columns=2 group=42 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 186.97, spread: 0.001, choice: "complex(ahead_mb=4 columns=2 group=10 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1870.4, spread: 0.00037, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7c7fab6f 0c7a2590 42c23281 fbe2b21e"}
    measured: {at: 2026-12-31T19:09:13Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c128_3
    leaders:
      - {us: 142.0, spread: 0.0017, choice: "complex(ahead_mb=4 columns=2 group=42 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 142.18, spread: 0.0014, choice: "complex(ahead_mb=4 columns=1 group=28 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 142.3, spread: 0.0009, choice: "complex(ahead_mb=4 columns=1 group=42 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 142.32, spread: 0.001, choice: "complex(ahead_mb=4 columns=2 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1574.4, spread: 0.00023, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dcb367e6 1a0a2886 b0181e80 4d8995cb"}
    measured: {at: 2026-12-31T19:09:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c128_16
    leaders:
      - {us: 67.306, spread: 0.002, choice: "complex(ahead_mb=4 columns=16 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 67.371, spread: 0.0031, choice: "complex(ahead_mb=4 columns=16 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 67.517, spread: 0.0014, choice: "complex(ahead_mb=4 columns=8 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 67.522, spread: 0.0019, choice: "complex(ahead_mb=4 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 76.148, spread: 0.0013, choice: "cublaslt(algorithm=33 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=3 swizzle=0 tile=9 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4170a662 8aabde66 dc5e6332 8f471130"}
    measured: {at: 2026-12-31T19:09:11Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c128_32
    leaders:
      - {us: 67.767, spread: 0.00094, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 67.977, spread: 0.0013, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 67.988, spread: 0.00084, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 68.598, spread: 0.00063, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 69.097, spread: 0.0014, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae52709c ecbb2cf5 f70b8f0c 307f2256"}
    measured: {at: 2026-12-31T19:09:12Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c64_8
    leaders:
      - {us: 51.887, spread: 0.0014, choice: "complex(ahead_mb=4 columns=4 group=8 mma=0 rows=1 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 51.943, spread: 0.0012, choice: "complex(ahead_mb=4 columns=2 group=16 mma=0 rows=2 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 51.946, spread: 0.0013, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 51.948, spread: 0.0013, choice: "complex(ahead_mb=4 columns=2 group=4 mma=0 rows=2 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 380.9, spread: 0.00022, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "68eb01d3 2ac43d29 fca1d3d2 b19ac192"}
    measured: {at: 2026-12-31T19:09:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c64_3
    leaders:
      - {us: 72.241, spread: 0.0009, choice: "complex(ahead_mb=0 columns=3 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 72.282, spread: 0.0015, choice: "complex(ahead_mb=0 columns=2 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 72.318, spread: 0.0016, choice: "complex(ahead_mb=0 columns=1 group=84 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 72.32, spread: 0.00058, choice: "complex(ahead_mb=0 columns=3 group=128 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 3775.5, spread: 5.9e-05, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d18e4f54 d2fe6525 1d82e71e 37ba22ca"}
    measured: {at: 2026-12-31T19:09:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c64_16
    leaders:
      - {us: 34.66, spread: 0.0014, choice: "complex(ahead_mb=4 columns=8 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 34.736, spread: 0.00088, choice: "complex(ahead_mb=4 columns=2 group=1 mma=0 rows=2 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 34.785, spread: 0.001, choice: "complex(ahead_mb=4 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 34.786, spread: 0.00099, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 89.251, spread: 0.00038, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "093432a0 a7bd7314 d9beae74 1660ec28"}
    measured: {at: 2026-12-31T19:09:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 20000, m: 12, n: 14, k: 32, trans_a: true, conj_a: true}
    name: complex/beams
    leaders:
      - {us: 54.309, spread: 0.0011, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 54.425, spread: 0.00035, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 54.427, spread: 0.00081, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 54.559, spread: 0.00098, choice: "complex(ahead_mb=4 columns=8 group=4 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
    vendor: {us: 160.76, spread: 0.00043, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7fedac74 c5a381cf 3b74f541 41757c6b"}
    measured: {at: 2026-12-31T19:09:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 2000000, m: 3, n: 1, k: 3}
    name: complex/link_times_vector
    leaders:
      - {us: 78.361, spread: 0.00058, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 78.405, spread: 0.001, choice: "complex(ahead_mb=0 columns=1 group=128 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 78.534, spread: 0.00099, choice: "complex(ahead_mb=4 columns=1 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 78.663, spread: 0.0017, choice: "complex(ahead_mb=0 columns=1 group=256 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
    vendor: {us: 1272.9, spread: 0.0015, choice: "cublaslt(algorithm=13 cluster=0 custom=39 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0952446 4c5ffd21 c42901e7 a09d3627"}
    measured: {at: 2026-12-31T19:09:13Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c64_32
    leaders:
      - {us: 35.27, spread: 0.00041, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 35.584, spread: 0.0015, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 35.652, spread: 0.0007, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 35.892, spread: 0.0026, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 45.662, spread: 0.0027, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aad7782c 605e7fdc dafce4fb e114cf37"}
    measured: {at: 2026-12-31T19:09:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 4, n: 1024, k: 4, stride_a: 0}
    name: complex/gate
    leaders:
      - {us: 90.205, spread: 0.00066, choice: "complex(ahead_mb=4 columns=4 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
      - {us: 90.438, spread: 0.0009, choice: "complex(ahead_mb=0 columns=1 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=64)"}
      - {us: 90.482, spread: 0.00093, choice: "complex(ahead_mb=0 columns=2 group=1 mma=0 rows=2 tile_k=4 tile_m=4 tile_n=64)"}
      - {us: 90.709, spread: 0.0016, choice: "complex(ahead_mb=0 columns=6 group=1 mma=0 rows=1 tile_k=4 tile_m=4 tile_n=96)"}
    vendor: {us: 413.35, spread: 0.00063, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "42733930 a0d852b1 4c6111d1 bbdf4551"}
    measured: {at: 2026-12-31T19:09:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 51.949, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.955, spread: 0.00031, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.016, spread: 0.0087, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.144, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 308.0, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "08b87bb9 28488579 287eb52a 431bb7a7"}
    measured: {at: 2026-12-31T19:07:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6728, spread: 0.00047, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7189, spread: 0.00092, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 2.7936, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.8371, spread: 0.0041, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=1)"}
    vendor: {us: 2.7189, spread: 0.00092, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "01845798 ce8f1588 5474ee8b 061a4b61"}
    measured: {at: 2026-12-31T19:07:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 33.348, spread: 0.00096, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 45.051, spread: 0.0038, choice: "prebuilt(ahead_mb=3 columns=4 group=192 heads=0 parts=1 rows=4 threads=64 tile_k=4 tile_m=4 tile_n=3 unit=0)"}
      - {us: 239.27, spread: 0.0014, choice: "general(tiles=0)"}
      - {us: 2044.8, spread: 0.00019, choice: cublas}
    vendor: {us: 2044.8, spread: 0.00019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d537463 7f7e3cfa 2c2ea603 d8a335b2"}
    measured: {at: 2026-12-31T19:07:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 46.349, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.71, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.819, spread: 0.0057, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.822, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 109.3, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0455cfce b223fece 0a05c2ba 025fddf7"}
    measured: {at: 2026-12-31T19:07:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 47.35, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.261, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.28, spread: 0.0033, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.568, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.717, spread: 0.00091, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "007e5ed8 141d89bd 33c98add 4ba177ca"}
    measured: {at: 2026-12-31T19:07:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 44.531, spread: 0.0011, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 44.811, spread: 0.0036, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.235, spread: 0.00071, choice: "small(ahead_mb=8 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.499, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 69.582, spread: 0.0042, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e8d525ac adcb99ed bb2846da 7b2fc865"}
    measured: {at: 2026-12-31T19:07:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 34.726, spread: 0.0061, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.884, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.125, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.322, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.16, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f2bf31ef d4f8d364 b9230ecd bda456a7"}
    measured: {at: 2026-12-31T19:07:49Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 35.465, spread: 0.0012, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.309, spread: 0.0027, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.407, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.518, spread: 0.0024, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 68.676, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "62186b28 083be722 7a813301 afb561b5"}
    measured: {at: 2026-12-31T19:07:49Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 11.511, spread: 0.00085, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 11.608, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 12.193, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=0)"}
      - {us: 26.288, spread: 0.0021, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=64 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 11.511, spread: 0.00085, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 61383d65"}
    measured: {at: 2026-12-31T19:07:49Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 34.56, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 34.707, spread: 0.0063, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 35.765, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 36.335, spread: 0.00059, choice: "small(ahead_mb=3 columns=32 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=26 unit=1)"}
    vendor: {us: 131.54, spread: 0.00069, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d70fe2f7 3f07e466 375f9ccc d175ae0a"}
    measured: {at: 2026-12-31T19:07:49Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 47.36, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.472, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.738, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=27 tile_n=27 unit=1)"}
      - {us: 48.074, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 124.05, spread: 0.00032, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "899b06e9 065b6b1e 957e3fe1 0fecf703"}
    measured: {at: 2026-12-31T19:07:51Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 35.224, spread: 0.004, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.29, spread: 0.0028, choice: "small(ahead_mb=3 columns=24 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.499, spread: 0.0033, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.509, spread: 0.0029, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 110.24, spread: 0.00053, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a1a306bc 1141f04e bfe21374 d00d78a9"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 136.75, spread: 0.00059, choice: "prebuilt(ahead_mb=0 columns=40 group=1 heads=0 parts=1 rows=48 threads=128 tile_k=48 tile_m=48 tile_n=160 unit=1)"}
      - {us: 139.89, spread: 0.0015, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 142.21, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.67, spread: 0.00075, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
    vendor: {us: 152.54, spread: 0.0029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cab455e6 6d83dedd 9c72d388 0f74a352"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 35.383, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.381, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.501, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=36 rows=2 staged=1 stages=1 threads=256 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.657, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=0 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 158.25, spread: 6.7e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cdaeddd3 c6a3854a 6ba134ee dffaa9d7"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 34.884, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.999, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.074, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.179, spread: 0.0068, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 109.47, spread: 0.00083, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c0889ca e89b130f 5faea23b 9b0fb211"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 34.908, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.91, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.993, spread: 0.00091, choice: "small(ahead_mb=3 columns=8 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=0)"}
      - {us: 35.08, spread: 0.00068, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 107.32, spread: 0.0006, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea973d69 ffc58c69 3a36b6f9 636c5b4b"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 35.667, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.84, spread: 0.0041, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.904, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.968, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=80 staged=1 stages=1 threads=96 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 39.925, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1d9e6c8c 9586c8de 0aa9b897 1eab6369"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 35.006, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.157, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.371, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.462, spread: 0.00078, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.042, spread: 0.0025, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a461c1b7 e50b9da8 4f673c3e 0aebb4cf"}
    measured: {at: 2026-12-31T19:07:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 35.415, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.674, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=3 rows=1 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.699, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=6 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.853, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 159.77, spread: 0.00087, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9e3685c5 7a5bf121 3fb055b6 15f0ced9"}
    measured: {at: 2026-12-31T19:07:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 36.194, spread: 0.0048, choice: "small(ahead_mb=3 columns=48 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 36.23, spread: 0.00077, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
      - {us: 36.239, spread: 0.0012, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 36.547, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
    vendor: {us: 214.86, spread: 0.00055, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3e98e85a 1380c0d0 ed442d91 d0028382"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 52.077, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=64 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.978, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.026, spread: 0.00098, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 52.227, spread: 0.0091, choice: "small(ahead_mb=3 columns=8 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 1291.5, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "217a44d8 d34d56b1 949ece19 f51ac8e3"}
    measured: {at: 2026-12-31T19:07:58Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 35.428, spread: 0.0064, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.774, spread: 0.0051, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 36.083, spread: 0.00074, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 36.188, spread: 0.0017, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 151.37, spread: 0.00021, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc6f5abd a680148c 4c54e625 83e8619e"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 35.017, spread: 0.0052, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.859, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.925, spread: 0.0059, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.972, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 82.133, spread: 0.00065, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d2b31a0 4d52ba56 811d7c06 8d113c90"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 35.716, spread: 0.0047, choice: "small(ahead_mb=0 columns=1 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.759, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.068, spread: 0.0035, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.611, spread: 0.002, choice: "small(ahead_mb=3 columns=3 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 183.49, spread: 0.00093, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "27975c71 b20d6ad4 6e8ca5ea fff1da6c"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 35.194, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.176, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.187, spread: 0.0065, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.672, spread: 0.0022, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.981, spread: 0.00067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec118c57 6400f182 9a29b7c8 256e26e6"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 82.571, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 84.901, spread: 0.0014, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 85.131, spread: 0.0026, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 86.32, spread: 0.0014, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=384 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 98.885, spread: 0.0049, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d5ced8f 2a96162c 8171d60b 481a092a"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 34.639, spread: 0.003, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.65, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.758, spread: 0.004, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.81, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 198.14, spread: 0.00075, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b8be50da f34a0d7b 789895da 6b8f7e62"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 42.485, spread: 0.0043, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.387, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=512 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.405, spread: 0.00037, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 43.579, spread: 0.0019, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 104.97, spread: 0.0034, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d75e556d 28471491 a05158c5 7d7f2fad"}
    measured: {at: 2026-12-31T19:07:58Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 38.688, spread: 0.0036, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 40.843, spread: 0.0014, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 41.517, spread: 0.0023, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.323, spread: 0.0029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.323, spread: 0.0029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c9b8402 f195ce82 216ef12c ce8f1588"}
    measured: {at: 2026-12-31T19:07:58Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 35.125, spread: 0.0017, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 35.095, spread: 0.00043, choice: "small(ahead_mb=3 columns=8 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=1 unit=1)"}
      - {us: 35.13, spread: 0.0025, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 35.215, spread: 0.0038, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 91.093, spread: 0.0013, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "776b57e5 56d7d9e0 f3f73eaa 5f1e7bff"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 35.168, spread: 0.0016, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.867, spread: 0.0008, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.145, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
      - {us: 35.266, spread: 0.0006, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 164.75, spread: 0.00071, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1f72604d 00eacb04 faa865ff e48d6c4e"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [4096, 3], m: 49, n: 49, k: 32, lda: 96, strides_a: [4704, 32], trans_b: true, ldb: 96, strides_b: [4704, 32]}
    name: heads/window_f16
    leaders:
      - {us: 47.735, spread: 0.0011, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.824, spread: 0.0009, choice: "interleaved(ahead_mb=3 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=192 tile_m=49 tile_n=49 unit=1)"}
      - {us: 48.039, spread: 0.0011, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=32 staged=1 stages=1 threads=192 tile_m=49 tile_n=49 unit=1)"}
      - {us: 48.907, spread: 0.00042, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 104.75, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bb96806c 79a6d64d f1ca5041 4468a7ac"}
    measured: {at: 2026-12-31T19:09:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [8192, 4], m: 21, n: 21, k: 12, lda: 48, strides_a: [1008, 12], trans_b: true, ldb: 48, strides_b: [1008, 12]}
    name: heads/scores_f16
    leaders:
      - {us: 22.221, spread: 0.0027, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 22.242, spread: 0.0036, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 22.26, spread: 0.0027, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=21 tile_n=21 unit=1)"}
      - {us: 22.53, spread: 0.0021, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=21 tile_n=21 unit=1)"}
    vendor: {us: 111.01, spread: 0.016, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fd10b941 83b60345 1ac5753d edc00563"}
    measured: {at: 2026-12-31T19:09:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 35.514, spread: 0.0062, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 37.165, spread: 0.0019, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=2 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 37.555, spread: 0.0058, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=3 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 38.04, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    vendor: {us: 38.04, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6fc298e 495525b9 e68dac60 a26155d7"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 47.594, spread: 0.004, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 49.043, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 49.61, spread: 0.0015, choice: "tiled(columns=2 parts=1 rows=5 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=0)"}
      - {us: 58.452, spread: 0.0023, choice: cublas}
    vendor: {us: 58.452, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b1b7f54 76e24cc6 b0260704 d8a335b2"}
    measured: {at: 2026-12-31T19:07:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 37.197, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.129, spread: 0.0014, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.325, spread: 0.0031, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.357, spread: 0.0018, choice: "small(ahead_mb=3 columns=3 group=512 rows=3 staged=1 stages=1 threads=512 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1824.9, spread: 0.00074, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8d7a1894 be6338b2 beff1d7e d5c8c1cc"}
    measured: {at: 2026-12-31T19:07:58Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 64.544, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.46, spread: 0.0058, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.7, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.832, spread: 0.0092, choice: "small(ahead_mb=3 columns=4 group=64 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1840.6, spread: 0.00026, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dfe14f44 800882bf 49106574 350d10dc"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 62.572, spread: 0.0033, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 62.812, spread: 0.0039, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 63.0, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=448 tile_m=64 tile_n=100 unit=3)"}
      - {us: 64.02, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 93.744, spread: 0.021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b58441d8 7a9af1b8 ebd0d4f7 0967f2fc"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 35.58, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.453, spread: 0.0074, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.663, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.816, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 73.365, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2aac30be 41172834 7bd816b8 3e7230bb"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 34.803, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=32 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.72, spread: 0.0056, choice: "small(ahead_mb=3 columns=4 group=16 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.81, spread: 0.0013, choice: "small(ahead_mb=3 columns=4 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.869, spread: 0.0069, choice: "small(ahead_mb=3 columns=8 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 197.14, spread: 5.4e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b95f3209 3488fb9c f5497ac0 b7d4f67f"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.44, spread: 0.0022, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.4078, spread: 0.0027, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4632, spread: 0.0015, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.6358, spread: 0.0037, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.1499, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7305eb34 c6d25c38 66e6f6fd d35960bd"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 38.339, spread: 0.0051, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=288 tile_m=48 tile_n=96 unit=3)"}
      - {us: 39.339, spread: 0.002, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 39.437, spread: 0.0026, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.525, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 68.558, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e4c32365 bb985431 41f8a0c7 c6ce78e0"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 34.694, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=0 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.556, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.605, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.763, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 344.99, spread: 9.3e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66390b37 99853e4c b909da1b 8e3dceea"}
    measured: {at: 2026-12-31T19:08:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 82.613, spread: 0.0009, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 82.923, spread: 0.00026, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.064, spread: 0.00089, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.437, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.029, spread: 0.00055, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "92c940dd da855a4b 193ba583 cecd64a8"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 33.728, spread: 0.0027, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.86, spread: 0.0046, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.933, spread: 0.0019, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 34.283, spread: 0.0064, choice: "small(ahead_mb=3 columns=6 group=36 rows=3 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 249.65, spread: 0.00026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "70ed53b1 39ae35ca b7b41da0 0445cc78"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 34.485, spread: 0.004, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.839, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.91, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.912, spread: 0.00086, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 64.562, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c65df6f7 7f510668 17e833cf 91d364f0"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 36.969, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 37.041, spread: 0.0004, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 40.187, spread: 0.0032, choice: "prebuilt(ahead_mb=3 columns=2 group=2 heads=0 parts=1 rows=2 threads=64 tile_k=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 75.835, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 75.835, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6627e831 8f1ae997 ea7b7c9f ce8f1588"}
    measured: {at: 2026-12-31T19:08:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 35.332, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.459, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.699, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.936, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 139.3, spread: 0.0019, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e393eedc 1e3bf1d3 4181e5f9 b54795f3"}
    measured: {at: 2026-12-31T19:08:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.413, spread: 8e-05, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.36, spread: 0.00077, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.578, spread: 0.00077, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.632, spread: 0.00093, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.398, spread: 0.0053, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6d4ca4d4 a036bf5c 3f10e915 8391a4c8"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 35.085, spread: 0.0064, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=256 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.049, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=96 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.087, spread: 0.00036, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 35.39, spread: 0.0033, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 75.781, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "232a1390 7716fbfe 3f47e1e2 61c875d6"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 32.757, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.885, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.99, spread: 0.0052, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 33.033, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 54.261, spread: 0.0045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "215023e7 c0ebfb96 a7bf71e4 12802483"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.616, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.547, spread: 0.011, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.582, spread: 0.0058, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.84, spread: 0.0045, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 35.984, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41b26775 84a7927b aedda87e 261ae3c6"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 27.804, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.854, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.879, spread: 0.0049, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.924, spread: 0.0073, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 38.832, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6d680a46 18f1a6a2 db6760c0 fac7eb3e"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 67.544, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.44, spread: 0.0047, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 67.528, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.668, spread: 0.004, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 87.035, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4dbf4913 7f8effe8 4c33b553 3e67280a"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 35.763, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.753, spread: 0.0054, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.859, spread: 0.0024, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.983, spread: 0.0028, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=0)"}
    vendor: {us: 98.736, spread: 0.00027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba9b4416 69a092a7 63976128 e964025e"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 35.386, spread: 0.0043, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.537, spread: 0.002, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.569, spread: 0.0022, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.614, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 55.173, spread: 0.0059, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "28a6f518 3e5975c6 bca6df07 ea538b8b"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 33.911, spread: 0.0052, choice: "small(ahead_mb=3 columns=6 group=8 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.054, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.086, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.163, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 65.18, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a0328818 ea55f7db 11ebf6b2 f62e0c7a"}
    measured: {at: 2026-12-31T19:08:01Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.687, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.925, spread: 0.0031, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.123, spread: 0.0017, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.183, spread: 0.0063, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.125, spread: 0.00035, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5ab383c1 0180338e d676e725 dbfe3ecc"}
    measured: {at: 2026-12-31T19:08:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 33.314, spread: 0.0012, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.634, spread: 0.00063, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.507, spread: 0.0024, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.763, spread: 0.0022, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 72.459, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3efa3bc3 16f0ff17 6093d31d 68731b92"}
    measured: {at: 2026-12-31T19:08:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 32.156, spread: 0.0017, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.215, spread: 0.0058, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.269, spread: 0.0041, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.574, spread: 0.013, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.462, spread: 0.0042, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59742551 5544a3c3 b2b5fec4 56d033df"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 34.981, spread: 0.0056, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.211, spread: 0.0088, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.371, spread: 0.0057, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.403, spread: 0.0056, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 62.812, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7e5fd45e 28507856 7a287781 2e622881"}
    measured: {at: 2026-12-31T19:08:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 108.07, spread: 0.00036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.78, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.81, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.86, spread: 0.0013, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 188.49, spread: 0.00068, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8ae82be 264153da b23a81d8 ea1753c5"}
    measured: {at: 2026-12-31T19:08:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 900.13, spread: 0.00025, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 903.01, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 919.3, spread: 0.00038, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 921.44, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1450.1, spread: 0.00026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "613d7056 771a5ef7 f5d07935 506b9d38"}
    measured: {at: 2026-12-31T19:08:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 34.669, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.857, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 35.004, spread: 0.0013, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 35.083, spread: 0.0032, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 83.152, spread: 0.0067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "51590f3d 5f3597a3 646a0ede b43cf2c3"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 64.56, spread: 0.00074, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.616, spread: 0.00031, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.624, spread: 0.0033, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.708, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1473.0, spread: 0.00027, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8125b80c a581b82b 784df850 81e96523"}
    measured: {at: 2026-12-31T19:08:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 34.505, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.692, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.722, spread: 0.00025, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.878, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.555, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d26e35a1 9d1c9c04 5337427f e7a3e6ce"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 35.17, spread: 0.00024, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.285, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.523, spread: 0.00045, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.524, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=16 rows=5 staged=0 stages=1 threads=128 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 113.21, spread: 0.00038, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "92a6a100 172bcb00 399f3630 a649f85e"}
    measured: {at: 2026-12-31T19:08:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 45.115, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.557, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.155, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
      - {us: 46.307, spread: 0.0028, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 57.87, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "02293df0 617cdb9b f0c5a1e7 c1b5928e"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 35.302, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=8 rows=7 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.138, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.296, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=4 rows=7 staged=1 stages=1 threads=64 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.516, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 56.153, spread: 0.00063, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d035461c 547c26a2 97edcb31 ec5c6190"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 63.708, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 66.492, spread: 0.00096, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 81.477, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 81.477, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3ee4449 f7229d79 ce8f1588"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 34.831, spread: 0.0044, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.705, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 34.778, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.999, spread: 0.0079, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.499, spread: 0.00029, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0d8dc3b8 d8e9f4fa fb54680d 9b956806"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 54.77, spread: 0.00039, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 56.213, spread: 0.0011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.692, spread: 0.0031, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.739, spread: 0.0062, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 94.688, spread: 0.0009, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "19733f98 73de09f4 2ba52d01 b89c6aae"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 38.189, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 38.059, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 38.947, spread: 0.0022, choice: "small(ahead_mb=0 columns=4 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
      - {us: 40.693, spread: 0.0044, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
    vendor: {us: 86.373, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71acb835 184674d1 70a89cb9 4ded2cac"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 35.179, spread: 0.0016, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.13, spread: 0.0022, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.285, spread: 0.0029, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 35.322, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.309, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0217086 86b86a67 7d0cd7fb cd981b7d"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 36.215, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.341, spread: 0.0038, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.399, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 36.506, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 125.1, spread: 0.00026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "19fffda5 22805bf2 a5802c64 adc297b5"}
    measured: {at: 2026-12-31T19:08:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 35.383, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=224 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.388, spread: 0.0055, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.556, spread: 0.002, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.642, spread: 0.0056, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 48.235, spread: 0.0015, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4dbff68d 18337a0f e286eb0e 9d8f531c"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 34.583, spread: 0.00099, choice: "small(ahead_mb=3 columns=4 group=8 rows=1 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.511, spread: 0.0033, choice: "small(ahead_mb=3 columns=4 group=16 rows=1 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.633, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.722, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=18 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 117.82, spread: 0.00081, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "401162b4 39032225 b777cd13 e219ed2c"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 36.795, spread: 0.0051, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.917, spread: 0.004, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 38.075, spread: 0.0027, choice: "small(ahead_mb=0 columns=8 group=1 rows=8 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
      - {us: 38.152, spread: 0.0021, choice: "small(ahead_mb=0 columns=10 group=2 rows=10 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
    vendor: {us: 73.733, spread: 0.00072, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2c87b638 37890647 1c9efb96 7d45fb8d"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 34.615, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=9 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.741, spread: 0.0045, choice: "small(ahead_mb=3 columns=2 group=9 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.769, spread: 0.00086, choice: "small(ahead_mb=3 columns=2 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.839, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=14 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 121.38, spread: 0.00075, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a6e3985d 0a6c253e 1e91963f 64adb4c0"}
    measured: {at: 2026-12-31T19:08:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 68.312, spread: 0.00082, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.7, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.768, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 69.083, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 89.328, spread: 0.001, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18e94663 c4a61b71 950bff76 b1f65e5c"}
    measured: {at: 2026-12-31T19:08:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 34.532, spread: 0.0015, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.607, spread: 0.0014, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.861, spread: 0.0059, choice: "small(ahead_mb=3 columns=2 group=146 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 35.017, spread: 0.0058, choice: "small(ahead_mb=3 columns=2 group=73 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 806.94, spread: 6.6e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71d07ebe 5216a27f 39a70af8 c7d270cc"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 35.706, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.838, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.166, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 36.443, spread: 0.0042, choice: "tiled(columns=16 parts=1 rows=24 slices=1 staged=1 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 48.555, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "be2daff5 7fe8ae4f dfce8127 8749d04d"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 35.622, spread: 0.0041, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.164, spread: 0.0045, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.188, spread: 0.006, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.239, spread: 0.0027, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.443, spread: 0.0015, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7f3d59c5 9ab0671e 62e45930 4f89e672"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 34.643, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.724, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=60 unit=3)"}
      - {us: 34.747, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.916, spread: 0.00055, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 60.508, spread: 0.0014, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8b1537cd 076ef957 8e193c91 a7e3c049"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 52.09, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.846, spread: 0.0017, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.878, spread: 0.00037, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 52.083, spread: 0.0049, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.0, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "484ca566 d5b19e49 3078575e 7da32063"}
    measured: {at: 2026-12-31T19:08:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 44.781, spread: 0.0052, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.056, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.245, spread: 0.00058, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 47.909, spread: 0.0012, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 61.92, spread: 0.016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "207a85b9 3a8e18a9 d829d993 0da04939"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 34.925, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.142, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.627, spread: 0.0048, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 36.103, spread: 0.0045, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 55.641, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b9be8d1c c9432bee 7f941846 93f1a0f9"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 34.654, spread: 0.0054, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.944, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.957, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 35.157, spread: 0.00079, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 45.358, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4175c04c 34b51f13 008e835d 4b880bd4"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 35.803, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.979, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.987, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 36.073, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 58.649, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3cfbeea6 8fcfc622 1858fbdf 1637338e"}
    measured: {at: 2026-12-31T19:08:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 35.383, spread: 0.00036, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.556, spread: 0.0019, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.618, spread: 0.0011, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 36.642, spread: 0.0036, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 54.645, spread: 0.0031, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "196f1b85 c124e029 364959eb 25020296"}
    measured: {at: 2026-12-31T19:08:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 35.889, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.092, spread: 0.0046, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.544, spread: 0.0035, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 36.739, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 258.06, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4c74afe 3248d593 0a0137a5 8404326b"}
    measured: {at: 2026-12-31T19:08:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 55.559, spread: 0.0026, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 55.559, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 55.861, spread: 0.00083, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 56.16, spread: 0.0022, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 71.62, spread: 0.0037, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "949de8ee 72c4f018 e0d3eaad cecd648f"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 33.798, spread: 0.003, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 33.95, spread: 0.0032, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.255, spread: 0.0018, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.336, spread: 0.0024, choice: "small(ahead_mb=3 columns=3 group=256 rows=1 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1213.8, spread: 0.00011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0b56a64 10e15bb3 b9111685 5685842b"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 34.812, spread: 0.00098, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.982, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.987, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
      - {us: 35.063, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=1 rows=4 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=0)"}
    vendor: {us: 56.903, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "27294a3c fef4c00a 4d30c2c1 0f3a811a"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 35.855, spread: 0.0035, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 35.949, spread: 0.0003, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.177, spread: 0.0027, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.653, spread: 0.0025, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
    vendor: {us: 195.61, spread: 0.00071, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0a6901b2 11266b9d 46de6a33 c4035e98"}
    measured: {at: 2026-12-31T19:08:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 35.364, spread: 0.0033, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.298, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.364, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=160 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.695, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 77.509, spread: 0.00021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "264c3853 dab857ef 023ef89d 03eb0b20"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 327.84, spread: 0.001, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 331.45, spread: 0.00039, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 331.68, spread: 0.00061, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 332.3, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 336.64, spread: 0.0056, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "766e7d5f 85381819 6eb199e5 0e209ab5"}
    measured: {at: 2026-12-31T19:08:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 34.054, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.199, spread: 0.00094, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.231, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.351, spread: 0.0078, choice: "small(ahead_mb=3 columns=3 group=25 rows=6 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 249.4, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "680963b1 61d01485 8db2f047 ed09bf63"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 34.509, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.818, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 35.057, spread: 0.00091, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=32 unit=3)"}
      - {us: 35.106, spread: 0.00073, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 59.172, spread: 0.0033, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7de818ba e9815cfe af814966 fab83164"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 144.29, spread: 0.00067, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 144.81, spread: 0.0025, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 147.89, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=56 tile_m=64 tile_n=48 unit=3)"}
      - {us: 148.28, spread: 0.00086, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 156.81, spread: 0.00095, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "16fba6ec 10bb17a9 83deb19f 378db004"}
    measured: {at: 2026-12-31T19:08:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [100000, 4], m: 5, n: 6, k: 3, lda: 12, strides_a: [60, 3], ldb: 24, strides_b: [72, 6]}
    name: heads/tiny_f32
    leaders:
      - {us: 34.773, spread: 0.0027, choice: "interleaved(ahead_mb=3 columns=6 group=32 heads=1 rows=5 staged=1 stages=1 threads=128 tile_m=5 tile_n=6 unit=0)"}
      - {us: 34.889, spread: 0.00056, choice: "interleaved(ahead_mb=3 columns=2 group=14 heads=1 rows=2 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
      - {us: 34.916, spread: 0.001, choice: "interleaved(ahead_mb=3 columns=6 group=16 heads=1 rows=5 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
      - {us: 34.941, spread: 0.0015, choice: "interleaved(ahead_mb=3 columns=6 group=64 heads=1 rows=5 staged=1 stages=1 threads=256 tile_m=5 tile_n=6 unit=0)"}
    vendor: {us: 764.03, spread: 0.00027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "46d6a3a4 eda1e909 8b596e5f 8cdb5a4c"}
    measured: {at: 2026-12-31T19:09:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.739, spread: 0.00048, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.091, spread: 0.00026, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.654, spread: 0.00038, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 39.013, spread: 8.2e-05, choice: "tiled(columns=48 parts=1 rows=32 slices=2 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.462, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=2 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8c179214 9f544314 78cd6991 5aff6c0a"}
    measured: {at: 2026-12-31T19:08:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 38.749, spread: 0.0041, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.789, spread: 0.0042, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 39.349, spread: 0.00095, choice: "tiled(columns=4 parts=132 rows=2 slices=16 staged=0 stages=2 tile_k=256 tile_m=12 tile_n=8 unit=0)"}
      - {us: 39.427, spread: 0.0034, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=2 tile_k=128 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 139.69, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e03394c0 9533de17 89979ed2 bb0c8972"}
    measured: {at: 2026-12-31T19:08:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 33.943, spread: 0.0035, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 34.135, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=2048 unit=0)"}
      - {us: 34.234, spread: 0.0032, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 34.327, spread: 0.0082, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 105.78, spread: 0.0003, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc5393b8 390605bf 48c9d39f befe2d08"}
    measured: {at: 2026-12-31T19:08:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.2778, spread: 0.00098, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.3248, spread: 0.0025, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.7214, spread: 0.0066, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.7214, spread: 0.0066, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0605b85 146589e1 ce8f1588"}
    measured: {at: 2026-12-31T19:08:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.198, spread: 0.00052, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1976, spread: 0.0031, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2023, spread: 0.0043, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2508, spread: 0.0037, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.1265, spread: 0.0028, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d92bff9 3f615757 7c5480ce cdac549a"}
    measured: {at: 2026-12-31T19:08:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 33.86, spread: 0.00063, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.935, spread: 0.00082, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 33.963, spread: 0.0013, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 34.02, spread: 0.00069, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
    vendor: {us: 175.21, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "530ad7eb dab7f19f 3d9660a0 1bcc89e8"}
    measured: {at: 2026-12-31T19:08:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 35.888, spread: 0.00059, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 36.061, spread: 0.0038, choice: cublas}
      - {us: 36.264, spread: 0.0088, choice: "cublaslt(algorithm=13 cluster=0 custom=112 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 36.869, spread: 0.001, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 35.888, spread: 0.00059, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 76dc4bc2"}
    measured: {at: 2026-12-31T19:08:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 33.865, spread: 0.017, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 34.677, spread: 0.00043, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 34.797, spread: 0.0014, choice: "tiled(columns=1 parts=1 rows=4 slices=128 staged=0 stages=2 tile_k=1024 tile_m=8 tile_n=1 unit=0)"}
      - {us: 35.149, spread: 0.0025, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 33.865, spread: 0.017, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 c90241c9 4a3c4dfa a75e4be0"}
    measured: {at: 2026-12-31T19:08:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19995.0, spread: 0.0012, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20324.0, spread: 0.023, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20325.0, spread: 0.011, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20348.0, spread: 0.041, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22420.0, spread: 0.025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "687dacad 0da83fe9 b59e7b57 0f792e3c"}
    measured: {at: 2026-12-31T19:08:05Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 34.777, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.808, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.235, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.493, spread: 0.0018, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 35.493, spread: 0.0018, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e541adf7 1cfadc74 03dc625d ce8f1588"}
    measured: {at: 2026-12-31T19:08:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 33.694, spread: 0.0054, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=16 tile_n=19 unit=0)"}
      - {us: 33.879, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=16 tile_n=19 unit=3)"}
      - {us: 34.018, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 34.02, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
    vendor: {us: 51.435, spread: 0.0025, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d385c802 b812c81b fb7df446 28f2ff79"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 81.963, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.845, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 81.925, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.936, spread: 0.00046, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 81.936, spread: 0.00046, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f896ef1 f6e714ea 270698a4 ce8f1588"}
    measured: {at: 2026-12-31T19:08:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 34.304, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.359, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.43, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.453, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=2 rows=3 staged=0 stages=1 threads=64 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 69.927, spread: 0.0023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "041361ae 781621ee 9f4faf29 650f67c4"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 51.792, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=16 rows=2 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.526, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.84, spread: 0.00068, choice: "small(ahead_mb=3 columns=2 group=8 rows=1 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.978, spread: 0.0057, choice: "small(ahead_mb=3 columns=4 group=32 rows=4 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 329.44, spread: 0.00039, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ef73c05a b2336e08 925bf88e 7eb31580"}
    measured: {at: 2026-12-31T19:08:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 34.743, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.654, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.867, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.987, spread: 0.00037, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.446, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a9f7780 4ac1b8b0 db5e510c c61dad5f"}
    measured: {at: 2026-12-31T19:08:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.8008, spread: 0.009, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.0755, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.1887, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 4.1887, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc23e31b 2e1a394e ce8f1588"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 34.229, spread: 0.0084, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.052, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.129, spread: 0.00069, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.191, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 51.989, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "822ac052 5444ee33 e72af489 7d839ca7"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 35.451, spread: 0.0006, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.443, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=14 rows=1 staged=0 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.669, spread: 0.00012, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.723, spread: 0.0048, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 431.4, spread: 0.00035, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ebe922a0 87e08375 908d8009 9174556f"}
    measured: {at: 2026-12-31T19:08:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 39.993, spread: 0.0063, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 41.44, spread: 0.00045, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 42.308, spread: 0.0038, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 42.67, spread: 0.0042, choice: cublas}
    vendor: {us: 39.993, spread: 0.0063, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 75e8a911 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 41.061, spread: 0.001, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.077, spread: 0.0064, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.216, spread: 0.0028, choice: "tiled(columns=40 parts=1 rows=16 slices=2 staged=0 stages=4 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
      - {us: 42.333, spread: 0.0039, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 48.622, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2f6e7c79 90af8c84 af76a501 28feb288"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 34.014, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.071, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.125, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 34.304, spread: 0.014, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 57.71, spread: 0.00092, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2791f8af ec67dc24 3fe42b2b 830ff57b"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 36.557, spread: 0.0041, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.864, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.917, spread: 0.0013, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 37.059, spread: 0.007, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 38.931, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a238f231 6882ee09 ec3bac5e 40f60618"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 33.463, spread: 0.0045, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.641, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.741, spread: 0.0023, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.918, spread: 0.00063, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 91.509, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e43e326b c41d1cee 0378eb66 548df40c"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 34.381, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.66, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=42 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=0)"}
      - {us: 34.754, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.852, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 514.61, spread: 0.00023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af7e538b e0921cf7 b690629a 9e32588b"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 55.516, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.324, spread: 0.0032, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=64 tile_n=96 unit=3)"}
      - {us: 60.011, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 75.04, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 75.04, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b520326a b99d0906 19fc303d ce8f1588"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 79.872, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 80.507, spread: 0.00066, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 82.464, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 97.499, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.872, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 892d4aef"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 43.997, spread: 0.02, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
      - {us: 45.216, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 45.256, spread: 0.009, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 46.397, spread: 0.024, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 45.216, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f3e4fc54 ce8f1588 52370c62 939124e9"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 35.345, spread: 0.0011, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.131, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.23, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 35.413, spread: 0.001, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=0)"}
    vendor: {us: 71.451, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "803ca503 2f314f12 c36ae95b 11fac2ae"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 34.185, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.076, spread: 0.0049, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 34.076, spread: 0.0061, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 34.203, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 70.8, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66937986 bded00b8 48577cb1 294ef888"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 68.464, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.336, spread: 0.0071, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 68.488, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 68.504, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 88.096, spread: 0.0018, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "02be1029 8240a189 24b09b9b 8c0f2bd1"}
    measured: {at: 2026-12-31T19:08:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 35.26, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.275, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=9 tile_n=19 unit=0)"}
      - {us: 35.337, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.452, spread: 0.00012, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.723, spread: 0.0018, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "112567a2 1e134580 775370bf adcd1676"}
    measured: {at: 2026-12-31T19:08:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 34.878, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 35.031, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 35.049, spread: 0.0046, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 35.285, spread: 0.0033, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 38.587, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3e326c2c 6cfe67b6 55e311d1 28e1c607"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 16.181, spread: 0.0026, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.307, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.504, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.584, spread: 0.00029, choice: cublas}
    vendor: {us: 16.307, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3beaa75 ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-31T19:08:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 58.236, spread: 0.006, choice: "small(ahead_mb=3 columns=16 group=4 rows=56 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.432, spread: 0.00054, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.528, spread: 0.0044, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 61.04, spread: 0.0025, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 221.08, spread: 0.0009, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "73bf0849 ea9f67ae d24c4811 9544099c"}
    measured: {at: 2026-12-31T19:08:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 59.364, spread: 0.0014, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 59.396, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 59.484, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.636, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=24 staged=1 stages=1 threads=96 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 131.25, spread: 0.0031, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba564ac4 4b85fa0a 800d71e0 dc2b8775"}
    measured: {at: 2026-12-31T19:08:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 35.198, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.24, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.267, spread: 0.0074, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.701, spread: 0.0066, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 38.301, spread: 0.0027, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "62369205 387d63da 1b0e02d6 fd66774b"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 39.411, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 39.442, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 39.495, spread: 0.0087, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 40.373, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 39.442, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d621895c ce8f1588 ce8f1588 ce8f1588"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 34.933, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.181, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.205, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 35.277, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 137.17, spread: 0.00023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "313480e7 c5187ccc dc36fe17 0195e2f3"}
    measured: {at: 2026-12-31T19:08:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 34.496, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.515, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.915, spread: 0.004, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.92, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 217.64, spread: 0.0018, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0779f50 d34abc5f df8aafb1 e93ce1e5"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 34.955, spread: 0.004, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.078, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.08, spread: 0.00084, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 35.119, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 134.34, spread: 0.00064, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "29a367e8 7133d6af 6bc4537e 8b6d9fc4"}
    measured: {at: 2026-12-31T19:08:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 60.792, spread: 0.003, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.908, spread: 0.0072, choice: "small(ahead_mb=3 columns=2 group=17 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 61.02, spread: 0.00046, choice: "small(ahead_mb=3 columns=2 group=34 rows=1 staged=1 stages=1 threads=256 tile_m=5 tile_n=5 unit=0)"}
      - {us: 61.152, spread: 0.0018, choice: "small(ahead_mb=3 columns=5 group=25 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1097.1, spread: 0.00035, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e5f2dd1a 0633424e 6d058a7a 409ec255"}
    measured: {at: 2026-12-31T19:08:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 34.949, spread: 0.00076, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.151, spread: 0.0068, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.419, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.518, spread: 0.0037, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 36.69, spread: 0.0017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8359e1e 69433b12 2ccd313b f7f215d3"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 34.033, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.171, spread: 0.001, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.243, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.249, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.75, spread: 0.00076, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c9e83671 518fbb2b 28b601e9 aa7f5dab"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 35.051, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.074, spread: 0.00097, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.091, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 35.153, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.62, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "372fdd0c cc71155e 896c5e45 50aac194"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 34.861, spread: 0.0026, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 35.081, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 35.162, spread: 0.0023, choice: "small(ahead_mb=3 columns=5 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=0)"}
      - {us: 35.369, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=64 tile_n=35 unit=3)"}
    vendor: {us: 48.132, spread: 0.0052, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "57c3acb5 b4dbfb8a 338d871f e0ee8ee2"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 46.777, spread: 0.0048, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 47.253, spread: 0.0011, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 48.584, spread: 0.0054, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 49.433, spread: 0.0011, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
    vendor: {us: 54.617, spread: 0.0013, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bf1727e8 f21a9d11 704f7ed3 68124f4b"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 34.5, spread: 0.0014, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.673, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.703, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.889, spread: 0.0013, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 39.811, spread: 0.0015, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2fb2c47d 336fcee3 57e62ebf f6168e70"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 35.056, spread: 0.00046, choice: "small(ahead_mb=3 columns=1 group=9 rows=2 staged=0 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 35.011, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=9 rows=2 staged=1 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 35.035, spread: 0.0046, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 35.115, spread: 0.0031, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.03, spread: 0.00039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e3b816b7 ebef37b5 09b50be4 05a29d9d"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 94.475, spread: 0.0014, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 94.587, spread: 0.00034, choice: cublas}
      - {us: 110.08, spread: 0.00087, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 110.11, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 94.475, spread: 0.0014, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 1bb3a341 c7b69f15"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 34.379, spread: 0.0041, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.421, spread: 0.0074, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.635, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
      - {us: 34.761, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 41.966, spread: 0.0042, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a0b1e959 692e274e 2edfa0c1 29701c93"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 35.416, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.48, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.547, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 35.707, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 47.847, spread: 0.0041, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9ba9eb8f 0aa6f26a fb624330 500180e2"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 68.496, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.184, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.34, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.376, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 196.04, spread: 0.00086, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b84cca51 e09c8931 8ad00f48 05bfbccb"}
    measured: {at: 2026-12-31T19:08:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 35.164, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.219, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.243, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 35.483, spread: 0.0009, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 37.349, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "711f7faf 887e732a fe2c617d f8207897"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 34.487, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.564, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=32 tile_n=16 unit=0)"}
      - {us: 34.596, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.729, spread: 0.0081, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
    vendor: {us: 50.162, spread: 0.003, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41249f18 5aa4e196 5bb7d783 90952a53"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 34.338, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.524, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.543, spread: 0.0047, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.833, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 35.739, spread: 0.0033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f625f111 015bceb8 1df838b7 521cb5a4"}
    measured: {at: 2026-12-31T19:08:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 34.417, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.424, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=24 tile_n=16 unit=3)"}
      - {us: 34.453, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.547, spread: 0.00049, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 43.573, spread: 0.0051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3255b86 e3d2c211 f4cb7308 364b06eb"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 34.731, spread: 0.0045, choice: "small(ahead_mb=3 columns=3 group=10 rows=3 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.912, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=8 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=3)"}
      - {us: 34.982, spread: 0.0049, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 35.027, spread: 0.004, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 326.38, spread: 0.0002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb02f65e d1204d23 24892720 49c02da2"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 33.949, spread: 0.002, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=3)"}
      - {us: 34.106, spread: 0.0011, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
      - {us: 34.15, spread: 0.0066, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 34.227, spread: 0.0024, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 213.64, spread: 0.0002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "376473b1 213c59fe 0f561895 24709b44"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 35.292, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.45, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.582, spread: 0.0019, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.758, spread: 0.0053, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 44.128, spread: 0.0018, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "20745616 a4565d3a a0c96a5c 3a69426d"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 38.568, spread: 0.0034, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 38.776, spread: 0.0016, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.389, spread: 0.006, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 39.84, spread: 0.0084, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 47.243, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc91dec8 1f6f913f 1d5c7d4c 0ca08a35"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 47.666, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 47.755, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 48.0, spread: 0.003, choice: cublas}
      - {us: 55.847, spread: 0.0067, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 47.666, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 5e4ca4d0"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 34.705, spread: 0.00068, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.633, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.818, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.921, spread: 0.001, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 56.402, spread: 0.0033, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7ee371dd c5fb4a4f eee0c525 2afd4d1d"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 35.037, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 35.036, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 35.13, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=1 unit=3)"}
      - {us: 35.241, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 42.194, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fbb0303a 8b8caa84 dde83d9f a9a0f7b3"}
    measured: {at: 2026-12-31T19:08:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 34.299, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.281, spread: 0.00025, choice: "small(ahead_mb=3 columns=8 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.492, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
      - {us: 34.512, spread: 0.00085, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
    vendor: {us: 45.934, spread: 0.0038, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a59b9c7d 05940f11 7f194e8f 2f4830ec"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 37.835, spread: 0.0029, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.771, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 38.096, spread: 0.0045, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 38.115, spread: 0.0039, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 54.521, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "62639f10 26e005ae 817dc24d 49d3362a"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 35.049, spread: 0.0026, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.98, spread: 0.00067, choice: "small(ahead_mb=3 columns=24 group=4 rows=64 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 35.078, spread: 0.0011, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=19 unit=0)"}
      - {us: 35.091, spread: 0.0019, choice: "small(ahead_mb=3 columns=5 group=2 rows=8 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=0)"}
    vendor: {us: 62.556, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ebb70398 3bab1ca3 582d8db6 fc0cf74d"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [3000, 4], m: 19, n: 7, k: 30, lda: 120, strides_a: [2280, 30], ldb: 28, strides_b: [840, 7]}
    name: heads/ragged_f64
    leaders:
      - {us: 30.701, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 30.881, spread: 0.00086, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 30.979, spread: 0.0011, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
      - {us: 31.112, spread: 0.00092, choice: "interleaved(ahead_mb=3 columns=8 group=2 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
    vendor: {us: 75.084, spread: 0.00046, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b8715aa4 4e8fa40c 0b3a78d6 4aaf30b1"}
    measured: {at: 2026-12-31T19:09:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.112, spread: 0.0028, choice: cublas}
      - {us: 31.877, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 32.949, spread: 0.0046, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 45.411, spread: 0.0007, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 31.877, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 55714ef0"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2428.5, spread: 0.00049, choice: cublas}
      - {us: 2427.6, spread: 0.0002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2438.4, spread: 0.00068, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3657.4, spread: 0.012, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2427.6, spread: 0.0002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 759ca3b7"}
    measured: {at: 2026-12-31T19:08:08Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 33.745, spread: 0.0042, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 33.805, spread: 0.0017, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 34.031, spread: 0.0055, choice: "small(ahead_mb=0 columns=16 group=1 rows=64 staged=1 stages=1 threads=32 tile_m=64 tile_n=12 unit=3)"}
      - {us: 34.11, spread: 0.0023, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 54.204, spread: 0.0038, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9d8be4f6 d05cdc61 ba957e40 0aa78cf4"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], dtype: f64}
    name: mixed/own_blocks
    leaders:
      - {us: 209.57, spread: 0.0019, choice: "warps(kib=0 lead=0 tasks=2 warps=1)"}
      - {us: 209.97, spread: 0.0014, choice: "warps(kib=0 lead=0 tasks=2 warps=2)"}
      - {us: 211.94, spread: 0.00038, choice: "warps(kib=0 lead=0 tasks=2 warps=4)"}
      - {us: 215.67, spread: 0.00043, choice: "warps(kib=0 lead=-1 tasks=2 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6d3601e1 83993d45 22a1daf3 904c99ef"}
    measured: {at: 2026-12-31T19:09:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], per_block: 10, beta: 1, dtype: f64}
    name: mixed/shared_blocks
    leaders:
      - {us: 167.02, spread: 0.00069, choice: "warps(kib=0 lead=-1 tasks=1 warps=1)"}
      - {us: 168.49, spread: 0.0014, choice: "warps(kib=0 lead=-1 tasks=1 warps=2)"}
      - {us: 169.59, spread: 0.00061, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
      - {us: 169.68, spread: 0.001, choice: "warps(kib=0 lead=0 tasks=1 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3c72c374 c96d50c6 b52975c0 928e33f0"}
    measured: {at: 2026-12-31T19:09:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: nearest_backward, metric: sq_l2, batch: 32, m: 2048, n: 2048, k: 3, count: 1}
    name: training/chamfer
    leaders:
      - {us: 38.76, spread: 0.0016, choice: general}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "63df55ed"}
    measured: {at: 2026-12-31T19:08:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 65.216, spread: 0.00041, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.723, spread: 0.00045, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 65.909, spread: 0.00016, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 66.144, spread: 0.0011, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "80b152b4 bf0f2750 b00b88e4 560440d4"}
    measured: {at: 2026-12-31T19:08:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.657, spread: 6e-05, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 74.996, spread: 0.00036, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.038, spread: 0.00023, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.156, spread: 0.00017, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6b5af946 4e7edc06 c05ff462 09f441ab"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 22.04, spread: 0.0017, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.012, spread: 0.00069, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 22.215, spread: 0.00079, choice: "tiled(columns=5 rows=10 slices=2 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 23.011, spread: 9.5e-05, choice: "prebuilt(side=4 splits=1 threads_m=15 threads_n=15 tile_k=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "efd564a4 4b5ab1f6 a73f9f0e 5c00939c"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 34.077, spread: 0.011, choice: tensor}
      - {us: 46.571, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.664, spread: 0.0016, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.843, spread: 0.00097, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b79ffa7 d8533ca0 05f0c597 f6344f19"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 30.899, spread: 0.002, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 30.912, spread: 0.0023, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 31.456, spread: 0.0019, choice: "points(rows=16 threads_m=1 threads_n=256)"}
      - {us: 31.472, spread: 0.0032, choice: "points(rows=16 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "709f5b34 ecacc312 9fc2be2a a8273d25"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 6.1255, spread: 0.0019, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 6.2378, spread: 0.0049, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8925c214 cff96e75"}
    measured: {at: 2026-12-31T19:08:09Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 15.431, spread: 0.0052, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 15.805, spread: 0.0042, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.592, spread: 0.0088, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 16.657, spread: 0.0027, choice: "points(rows=4 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f61ccd2c 1d825de7 591328c8 9bcf21c3"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, dtype: bf16, m: 8192, n: 8192, k: 768}
    name: search/dot
    leaders:
      - {us: 162.87, spread: 0.0063, choice: cublas}
      - {us: 2798.0, spread: 0.015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 2975.6, spread: 0.015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    vendor: {us: 162.87, spread: 0.0063, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "adcbba09 0e6856d5 e0c3d41c"}
    measured: {at: 2026-12-31T19:08:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.984, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.999, spread: 0.00046, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.191, spread: 0.0015, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=32 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 26.636, spread: 0.0015, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    vendor: {us: 27.283, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66275600 fad796dd 4e224251 6d1797c0"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 43.461, spread: 0.0023, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.584, spread: 0.0028, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 43.755, spread: 0.0013, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.768, spread: 0.00018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "357d2b4d 42904976 94b7abc4 09c99598"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 271.99, spread: 7.2e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 278.7, spread: 0.00018, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 280.25, spread: 3.6e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 281.69, spread: 8.1e-05, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "86903595 85ce6adc b76fd2e9 8679d4fe"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 142.08, spread: 0.00015, choice: "prebuilt(side=2 splits=1 threads_m=8 threads_n=8 tile_k=52)"}
      - {us: 161.23, spread: 0.0012, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 168.01, spread: 0.0033, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 172.12, spread: 0.0024, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e1ccb25 c5f83b7f 2d7d71a1 5fdefa61"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 48.699, spread: 0.0036, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.632, spread: 0.0035, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 49.696, spread: 0.00059, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 50.247, spread: 0.0042, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f5af03d2 1449fe8e 37399b83 2fc465fd"}
    measured: {at: 2026-12-31T19:08:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 17.149, spread: 0.0035, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 18.861, spread: 0.0017, choice: "points(rows=25 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "351a192a 13e13503"}
    measured: {at: 2026-12-31T19:08:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.339, spread: 0.00026, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.488, spread: 0.00095, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.586, spread: 0.001, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 19.588, spread: 0.00082, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dc3b6fa2 5c500b8d b74052d5 f83192cb"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.235, spread: 0.018, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.31, spread: 0.013, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 10.337, spread: 0.0044, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 10.352, spread: 0.0011, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "00602c0d 7235b4f9 889c705b a0dbccc3"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.677, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 33.997, spread: 0.00085, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.21, spread: 0.0012, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 34.346, spread: 0.00089, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d39e32e4 5ccc5ee3 5dfbc9aa 570d9a0d"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.997, spread: 0.0011, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.063, spread: 0.0006, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.179, spread: 0.0011, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 49.467, spread: 0.00035, choice: "tiled(columns=4 rows=8 slices=2 splits=16 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "614c256c d6f91ed0 e45a0048 38be16eb"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 49.843, spread: 0.0046, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 50.0, spread: 0.0046, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 50.144, spread: 0.0073, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 50.186, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "32a7054b 419f2272 cd533354 b83715a5"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.552, spread: 0.0013, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.439, spread: 0.0016, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 28.896, spread: 0.0017, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 29.006, spread: 0.0039, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d27b316c c974b0f7 08dd7905 32599c89"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 161.0, spread: 0.00086, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 161.9, spread: 0.00043, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.07, spread: 0.00066, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 162.83, spread: 0.00072, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7a137389 f635a1be fb9a4be3 a80975de"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 60.56, spread: 0.0027, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 60.636, spread: 0.0022, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 60.908, spread: 0.0018, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 60.952, spread: 0.0021, choice: "sets(columns=2 rows=2 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9bc188e7 1a0f1922 4382fa67 90a5b63e"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 23.874, spread: 0.0068, choice: "sets(columns=5 rows=4 sets=4)"}
      - {us: 23.87, spread: 0.0016, choice: "sets(columns=4 rows=5 sets=4)"}
      - {us: 24.229, spread: 0.0032, choice: "sets(columns=4 rows=5 sets=20)"}
      - {us: 24.254, spread: 0.00092, choice: "sets(columns=5 rows=4 sets=20)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a2997c01 90538b80 e5e5fb12 be0cd956"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 48.205, spread: 0.0037, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 48.739, spread: 0.00066, choice: "sets(columns=4 rows=4 sets=2)"}
      - {us: 49.014, spread: 0.0042, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 49.152, spread: 0.0023, choice: "sets(columns=4 rows=8 sets=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e2edd65a 1807a07c 1f1c604e ba42638d"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 19.97, spread: 0.00093, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.286, spread: 0.0014, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.428, spread: 0.0025, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.477, spread: 0.0021, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d85b56e3 41f5d7ed 937a50ea 83e103e4"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 45.072, spread: 0.0054, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 45.203, spread: 0.0025, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 45.242, spread: 0.00057, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 45.336, spread: 0.0012, choice: "points(rows=8 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a34c500a 0b83a48c 792243aa 4a18b41b"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 44.989, spread: 0.0056, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 44.803, spread: 0.011, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 46.592, spread: 0.0018, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 47.459, spread: 0.0015, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d814b4bd 9cf7d1a3 413a7184 2991affa"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 46.73, spread: 0.0014, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 47.242, spread: 0.0027, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 47.453, spread: 0.0033, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 47.978, spread: 0.001, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79390f62 99222024 d6a1d93a 8ec1eb61"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 100}
    name: search/hundred_f16
    leaders:
      - {us: 1163.6, spread: 0.0065, choice: "filter(prepares=1 splits=13 tiles_in_run=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7bbd7972"}
    measured: {at: 2026-12-31T19:08:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f16
    leaders:
      - {us: 695.21, spread: 0.012, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 722.92, spread: 0.013, choice: "filter(prepares=1 splits=10 tiles_in_run=8)"}
      - {us: 742.95, spread: 0.011, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3b493c47 46419b4b 17fc795f"}
    measured: {at: 2026-12-31T19:08:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 1000000, n: 1024, k: 128, count: 1}
    name: search/kmeans
    leaders:
      - {us: 867.85, spread: 0.0017, choice: "filter(prepares=1 splits=1 tiles_in_run=4)"}
      - {us: 913.48, spread: 0.0007, choice: "filter(prepares=1 splits=1 tiles_in_run=2)"}
      - {us: 915.21, spread: 0.0013, choice: "filter(prepares=1 splits=1 tiles_in_run=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4896c9b9 6d619566 29330016"}
    measured: {at: 2026-12-31T19:08:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 18.937, spread: 0.014, choice: tensor}
      - {us: 25.512, spread: 0.0018, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 25.699, spread: 0.00036, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 26.043, spread: 0.00067, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bee32a08 848e46b8 57d7893c e3804880"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 32, n: 1000000, k: 768, count: 10}
    name: search/few_queries
    leaders:
      - {us: 748.04, spread: 0.0026, choice: "filter(prepares=0 splits=245 tiles_in_run=8)"}
      - {us: 778.92, spread: 0.0037, choice: "filter(prepares=0 splits=261 tiles_in_run=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bdc2b242 9d883a67"}
    measured: {at: 2026-12-31T19:08:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 77.013, spread: 0.0027, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 77.819, spread: 0.0015, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 79.045, spread: 0.0029, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 80.235, spread: 0.0023, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b68124fb 1b49027b 7edc5f15 488e3860"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 39.656, spread: 0.0038, choice: tensor}
      - {us: 45.307, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=8 unroll=2 unroll_stages=1)"}
      - {us: 45.312, spread: 0.0031, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.347, spread: 0.0046, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b1664937 cfdd0333 b4eb7e53 c4122b4b"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 34.656, spread: 0.002, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.985, spread: 0.00043, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 35.008, spread: 0.00037, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.405, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9519c41f 1be1f5f4 3479ec5a 60343a0f"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 24.126, spread: 0.0075, choice: "points(rows=2 threads_m=4 threads_n=32)"}
      - {us: 24.174, spread: 0.0051, choice: "points(rows=2 threads_m=2 threads_n=64)"}
      - {us: 24.28, spread: 0.0018, choice: "points(rows=2 threads_m=1 threads_n=128)"}
      - {us: 24.38, spread: 0.0034, choice: "points(rows=4 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6d374df3 526ffd6a 7c490c27 0bf404d4"}
    measured: {at: 2026-12-31T19:08:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 271.39, spread: 0.0094, choice: tensor}
      - {us: 510.94, spread: 0.00063, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 512.96, spread: 0.0005, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 514.14, spread: 0.00012, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9e78f02d b0a5f64b d63594d6 5cbbc096"}
    measured: {at: 2026-12-31T19:08:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f32
    leaders:
      - {us: 943.55, spread: 0.0015, choice: "filter(prepares=1 splits=13 tiles_in_run=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: b31e1bb7}
    measured: {at: 2026-12-31T19:08:21Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 325.17, spread: 0.00021, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 335.1, spread: 0.00024, choice: "nearest_points(rows=1 splits=3 threads=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "74cfb25d a4bf6bb5"}
    measured: {at: 2026-12-31T19:08:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 119.22, spread: 0.00036, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 133.07, spread: 1.6e-05, choice: "nearest_points(rows=8 splits=156 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae7dcd25 6f264a5e"}
    measured: {at: 2026-12-31T19:08:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 64, count: 16}
    name: search/graph
    leaders:
      - {us: 326.74, spread: 0.0012, choice: "filter(prepares=1 splits=5 tiles_in_run=1)"}
      - {us: 373.52, spread: 0.0028, choice: "filter(prepares=1 splits=5 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d5461d4 33dc9ffc"}
    measured: {at: 2026-12-31T19:08:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 25.656, spread: 0.007, choice: tensor}
      - {us: 36.739, spread: 0.00094, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 36.907, spread: 0.00065, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.992, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ff8a2671 7ed4cb53 28758540 314bcadb"}
    measured: {at: 2026-12-31T19:08:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 45.061, spread: 0.00049, choice: "filter(prepares=1 splits=16 tiles_in_run=1)"}
      - {us: 194.15, spread: 0.00016, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 195.86, spread: 0.00019, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 196.34, spread: 0.00031, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "701b7d9f 9b40f640 e18cd8b0 f08a2998"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 33.409, spread: 0.00065, choice: "filter(prepares=1 splits=16 tiles_in_run=4)"}
      - {us: 125.63, spread: 0.00064, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 125.99, spread: 8.3e-05, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 128.83, spread: 0.0001, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "98d029d1 0b3e4d61 c9e8c49d af9e3f65"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 10.633, spread: 0.0018, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 10.937, spread: 0.0026, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 11.08, spread: 0.0023, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "374efcd3 ca8141ec 9376191d"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 50.472, spread: 0.00063, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.333, spread: 0.0019, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 51.389, spread: 0.00073, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 52.101, spread: 0.003, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "46584143 91ca28ab c28a42b7 d3445a1e"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 22.947, spread: 0.0068, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 22.781, spread: 0.0044, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 22.79, spread: 0.0032, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 23.029, spread: 0.0042, choice: "points(rows=8 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1944981f 5a8ae7fe f4665ec5 e27bca42"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 30.234, spread: 0.0056, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.272, spread: 0.0026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.57, spread: 0.0022, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.602, spread: 0.0014, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c518f71c ae08f3d4 2249c418 7f36fa98"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 34.099, spread: 0.0028, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.017, spread: 0.0022, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.373, spread: 0.0025, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 35.552, spread: 0.0003, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc31d29e 594fbb3f 781a09e2 ba4d5c62"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 84.368, spread: 0.0017, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 84.677, spread: 0.001, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 84.693, spread: 0.00069, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 84.917, spread: 0.0021, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "47b8289d 0e89c55c 5fd8da5c 238ec632"}
    measured: {at: 2026-12-31T19:08:12Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.133, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.258, spread: 0.00017, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.308, spread: 0.0017, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.576, spread: 0.0018, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "44e31667 8512888b f60d4779 9ca4e47c"}
    measured: {at: 2026-12-31T19:08:12Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.195, spread: 0.00034, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.077, spread: 0.00023, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.645, spread: 0.0007, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.817, spread: 5.7e-05, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6adf96f9 64183b60 bb33954e 7cee33c1"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 655.8, spread: 0.00027, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 659.22, spread: 0.0008, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 661.45, spread: 0.00074, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 669.27, spread: 0.00065, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5d9638bb 91c96ce5 5889a09e e98f7c38"}
    measured: {at: 2026-12-31T19:08:12Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 21.8, spread: 0.008, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.5, spread: 0.00083, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.731, spread: 0.0036, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 23.029, spread: 0.0029, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=32 threads_n=4 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4b8a1c3 b67ffbf6 754c6483 4f0f4f00"}
    measured: {at: 2026-12-31T19:08:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, batch: 20, m: 200, n: 200, k: 128}
    name: training/l1_small
    leaders:
      - {us: 53.347, spread: 0.00014, choice: one_pass}
      - {us: 84.394, spread: 0.00025, choice: "tiled(rows=2 waves=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6d39eba6 89be4469"}
    measured: {at: 2026-12-31T19:08:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, m: 4096, n: 4096, k: 64}
    name: training/l1_large
    leaders:
      - {us: 281.16, spread: 0.00046, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "63aaf60f"}
    measured: {at: 2026-12-31T19:08:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, batch: 20, m: 200, n: 200, k: 128}
    name: training/l2_small
    leaders:
      - {us: 48.535, spread: 0.00082, choice: one_pass}
      - {us: 80.421, spread: 0.0033, choice: "tiled(rows=4 waves=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8db3202e 1a6d8482"}
    measured: {at: 2026-12-31T19:08:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, m: 4096, n: 4096, k: 64}
    name: training/l2_large
    leaders:
      - {us: 231.71, spread: 0.00075, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: bc28bf12}
    measured: {at: 2026-12-31T19:08:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true}
    name: training/logsumexp
    leaders:
      - {us: 220.45, spread: 0.00011, choice: "points(rows=4 waves=16)"}
      - {us: 222.33, spread: 0.00011, choice: "points(rows=4 waves=32)"}
      - {us: 235.79, spread: 0.00017, choice: "points(rows=4 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0a2f3e72 aef3ea74 c805172e"}
    measured: {at: 2026-12-31T19:09:00Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp_backward, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true, grad_bias: true}
    name: training/logsumexp_backward
    leaders:
      - {us: 652.57, spread: 2.7e-05, choice: "points(rows=2 waves=8)"}
      - {us: 659.96, spread: 1.6e-05, choice: "points(rows=2 waves=16)"}
      - {us: 666.03, spread: 3.8e-05, choice: "points(rows=4 waves=32)"}
      - {us: 679.35, spread: 3.3e-05, choice: "points(rows=2 waves=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8adf66bd 74b37ee9 eca6638e dae900ee"}
    measured: {at: 2026-12-31T19:09:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1}
    name: training/gaussian_3
    leaders:
      - {us: 3739.8, spread: 3.8e-05, choice: "points(rows=4 waves=4)"}
      - {us: 4355.3, spread: 2.7e-05, choice: "prebuilt(points=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "35bda88a 6548f22b"}
    measured: {at: 2026-12-31T19:08:40Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 20000, n: 20000, k: 64, channels: 1}
    name: training/gaussian_64
    leaders:
      - {us: 2298.7, spread: 0.00021, choice: "tiled(rows=8 waves=16)"}
      - {us: 2307.7, spread: 8.8e-05, choice: "tiled(rows=8 waves=32)"}
      - {us: 2336.3, spread: 9.9e-05, choice: "tiled(rows=8 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "40634730 d9cd97e9 1f05e777"}
    measured: {at: 2026-12-31T19:08:43Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum_backward, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1, has_scale: true, grad_weights: true, grad_scale: true}
    name: training/gaussian_3_backward
    leaders:
      - {us: 10914.0, spread: 1.2e-05, choice: "points(rows=4 waves=2)"}
      - {us: 10914.0, spread: 2.2e-05, choice: "points(rows=4 waves=4)"}
      - {us: 10964.0, spread: 9e-05, choice: "points(rows=4 waves=16)"}
      - {us: 11057.0, spread: 0.00011, choice: "points(rows=2 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d22c36c7 d22c36c7 5113c7e3 1b7d53d6"}
    measured: {at: 2026-12-31T19:08:56Z, search: guided, cache: cold, clock: gpu}
