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
      - {us: 35.885, spread: 0.003, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.053, spread: 5.9e-05, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
      - {us: 36.443, spread: 0.0024, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=128 unit=1)"}
      - {us: 36.483, spread: 0.0008, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    vendor: {us: 36.483, spread: 0.0008, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "81ef0cab 68d0ede7 d1ba6122 a26155d7"}
    measured: {at: 2026-12-29T04:12:52Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 34.558, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.566, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.645, spread: 0.00068, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 34.921, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 49.92, spread: 0.0028, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "326adb02 a5f3e10a 7a8f0ae9 8fa5e691"}
    measured: {at: 2026-12-29T04:12:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 33.73, spread: 0.0049, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.739, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.751, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 33.794, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 81.195, spread: 0.00085, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a5507c bffd8606 3fc8bbe2 4ab9c899"}
    measured: {at: 2026-12-29T04:12:52Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 33.455, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.527, spread: 0.0022, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.557, spread: 0.0015, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 33.626, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 120.94, spread: 0.00035, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1bf1a1d9 54309994 33daaa8a 6e32713b"}
    measured: {at: 2026-12-29T04:12:52Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 35.531, spread: 0.0023, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.595, spread: 0.0049, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.817, spread: 0.002, choice: "small(ahead_mb=3 columns=6 group=25 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 35.952, spread: 0.0044, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 412.98, spread: 0.00013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "db6226ab 357e60cf a828375c c053dab6"}
    measured: {at: 2026-12-29T04:12:52Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 34.615, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.854, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 34.918, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=0)"}
      - {us: 35.085, spread: 0.00055, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
    vendor: {us: 227.77, spread: 0.00037, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8f79d7f 06b1f338 d38a3ebf a3512db6"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 34.033, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.176, spread: 0.003, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.368, spread: 0.00099, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 34.374, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.882, spread: 0.0023, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "721d3aa5 4f60ff7d d9c011e1 aedaab6d"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 34.214, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.206, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.253, spread: 0.00069, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=64 unit=1)"}
      - {us: 34.379, spread: 0.00031, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.347, spread: 0.00067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a71ed0e7 94124ca0 c399d715 2e764cf5"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 48.362, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 48.63, spread: 0.0059, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 48.688, spread: 0.0037, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 51.373, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=96 tile_n=256 unit=1)"}
    vendor: {us: 48.362, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 a39f0a72"}
    measured: {at: 2026-12-29T04:12:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 36.591, spread: 0.0069, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 36.731, spread: 0.0023, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.091, spread: 0.0029, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 37.421, spread: 0.0012, choice: "small(ahead_mb=3 columns=5 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
    vendor: {us: 532.64, spread: 0.0003, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "654a4449 8d49f43c a1f1d66a c6de7e20"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 34.859, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 34.75, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 34.933, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 34.974, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 107.1, spread: 0.0038, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8893d14f 78520b0e ec691d37 d4caad70"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 36.709, spread: 0.0086, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 36.883, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=9 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 37.715, spread: 0.0041, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 53.305, spread: 0.0017, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 36.709, spread: 0.0086, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 f45a3c7d"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 34.82, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.087, spread: 0.0016, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.091, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=9 unit=1)"}
      - {us: 35.198, spread: 0.00067, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 118.46, spread: 0.00072, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "55f14279 a8e0a8cb e2e43749 d93d463d"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 34.492, spread: 0.0017, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.411, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.539, spread: 0.0038, choice: "small(ahead_mb=3 columns=7 group=128 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=14 unit=0)"}
      - {us: 34.639, spread: 0.0025, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 231.46, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a694e35 8e9d3a78 10a2434b fdacf4cb"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 34.421, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 34.513, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=128 tile_n=1 unit=1)"}
      - {us: 34.558, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
      - {us: 34.63, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=128 tile_n=1 unit=1)"}
    vendor: {us: 37.219, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3fa08099 76cfec1f 8789f1a1 b69d82cb"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 37.195, spread: 0.00029, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 37.568, spread: 0.0026, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 37.573, spread: 0.006, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
      - {us: 38.589, spread: 0.0032, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 37.195, spread: 0.00029, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 9e2e4a0a"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 34.272, spread: 0.00075, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.321, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.385, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 34.477, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 297.42, spread: 0.00025, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2e213c80 e44c9d98 3f89b209 d324e923"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 34.421, spread: 0.0033, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.566, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.581, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 34.601, spread: 0.0049, choice: "small(ahead_mb=0 columns=1 group=21 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1572.4, spread: 7.5e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1fcac527 12a917f5 1130e19e c54e2859"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 39.237, spread: 0.002, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=4 tile_k=32 tile_m=72 tile_n=80 unit=1)"}
      - {us: 39.995, spread: 0.0021, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 40.189, spread: 0.0039, choice: "tiled(columns=80 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 40.267, spread: 0.0054, choice: "tiled(columns=40 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=1)"}
    vendor: {us: 40.709, spread: 0.0039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "646501b7 8c8c7150 d2895653 c5f91cf4"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 64.512, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.38, spread: 0.00043, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.74, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 64.768, spread: 0.00049, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 178.98, spread: 0.00049, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89ebacbd 2dfd757d 2decdd7c 382b4bc6"}
    measured: {at: 2026-12-29T04:12:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 34.554, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.436, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.481, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.49, spread: 0.0061, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.032, spread: 0.00098, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "46442af1 ba54ce46 d339b93b 22bfaf0c"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 33.892, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.929, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.929, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 33.943, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 57.031, spread: 0.0036, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=104 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5cf2ffe7 0e3f2115 dcaac234 ea6cc381"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 34.025, spread: 0.00031, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.146, spread: 0.0005, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.167, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 34.217, spread: 0.0059, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 42.491, spread: 0.00038, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d8402af ad56f6b3 89973e8a 3268ae22"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 35.462, spread: 0.0041, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 35.595, spread: 0.0023, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.122, spread: 0.001, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 36.627, spread: 0.0057, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=35 unit=1)"}
    vendor: {us: 88.635, spread: 0.0038, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b62c1fbe 8c15885c eeefc3c7 d6044676"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.3696, spread: 0.0043, choice: cublas}
      - {us: 5.3216, spread: 0.005, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 14.07, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.125, spread: 0.00074, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.3216, spread: 0.005, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 65610620 a9f4c915"}
    measured: {at: 2026-12-29T04:12:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 173.13, spread: 0.0017, choice: cublas}
      - {us: 173.01, spread: 0.0025, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 173.88, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 642.89, spread: 0.0019, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 173.01, spread: 0.0025, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 aedfb49f"}
    measured: {at: 2026-12-29T04:12:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 31.699, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 31.893, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 31.945, spread: 0.0052, choice: "small(ahead_mb=3 columns=24 group=1 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 32.051, spread: 0.0015, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 38.0, spread: 0.0042, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=80 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2056d509 4af1569b 4f34c0a3 e5c29323"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 51.546, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.59, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.661, spread: 0.0068, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.718, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 307.3, spread: 0.00042, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4d099676 835232eb 3f4d3132 ebd3dab0"}
    measured: {at: 2026-12-29T04:12:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6543, spread: 0.0023, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7474, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 2.8085, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.836, spread: 0.0015, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=1)"}
    vendor: {us: 2.7474, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "28ecdc2a ce8f1588 cc5170b9 67538a43"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 33.122, spread: 0.00077, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 214.22, spread: 0.0012, choice: "general(tiles=0)"}
      - {us: 2043.7, spread: 0.00024, choice: cublas}
    vendor: {us: 2043.7, spread: 0.00024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3479eab 0f507a54 d8a335b2"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 46.115, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.23, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.502, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 46.576, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 108.95, spread: 0.0016, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "384d54cc 5e62b890 a456f42e 55afa454"}
    measured: {at: 2026-12-29T04:12:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 47.2, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.018, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.123, spread: 0.0058, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 47.216, spread: 0.00061, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.323, spread: 0.0041, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ab170e9a 1b707526 d1845eba 9ef2f1df"}
    measured: {at: 2026-12-29T04:12:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 44.325, spread: 0.0016, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 44.455, spread: 0.003, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.013, spread: 0.0015, choice: "small(ahead_mb=8 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 45.099, spread: 0.0066, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 69.02, spread: 0.0023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aef52e9d 4db35ffb 97293b93 941a3ec0"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 34.637, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.692, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 34.865, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 35.163, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.13, spread: 0.00024, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "06a90f59 9f9cb68b b61dccd6 02c2b881"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 35.112, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 34.967, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.132, spread: 0.00067, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 35.179, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 68.612, spread: 0.00047, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "21209dab dc9e4592 559ad607 d5d4561d"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 11.398, spread: 0.00073, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 11.38, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 11.975, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=0)"}
      - {us: 26.206, spread: 0.00061, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=64 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 11.38, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 cabc6c70"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 34.411, spread: 0.006, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 34.615, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 35.462, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 36.067, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=26 unit=1)"}
    vendor: {us: 130.57, spread: 0.00016, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2223d54c 6d9a38f4 1dda5e3e 3345bc4b"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 47.021, spread: 0.0062, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 46.986, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.322, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=27 tile_n=27 unit=1)"}
      - {us: 47.389, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 121.22, spread: 0.00079, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "11b3a4c4 0f4333cf 2b86155e 10fadc34"}
    measured: {at: 2026-12-29T04:12:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 34.985, spread: 0.0057, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.057, spread: 0.0024, choice: "small(ahead_mb=3 columns=24 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.187, spread: 0.0042, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 35.299, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 107.71, spread: 0.0002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6f4353f 6477ccc8 5fc6b153 e1396d1a"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 138.98, spread: 0.0016, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 140.91, spread: 0.00061, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 141.31, spread: 0.00042, choice: "tiled(columns=72 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=112 tile_m=104 tile_n=72 unit=1)"}
      - {us: 141.43, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
    vendor: {us: 151.36, spread: 0.0007, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "34794261 b5c6f9c2 b163f638 1b00ebd3"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 34.865, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 34.98, spread: 0.0063, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.202, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=18 rows=2 staged=0 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 35.304, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=36 rows=2 staged=1 stages=1 threads=256 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 158.67, spread: 0.0045, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d80a9ae8 41c95b24 81a30e12 1d2c3d2f"}
    measured: {at: 2026-12-29T04:12:56Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 34.741, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.792, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 34.833, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 35.012, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 111.35, spread: 0.00081, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b584df84 a0715bc9 930c32f5 8aa78b9f"}
    measured: {at: 2026-12-29T04:12:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 34.812, spread: 0.00012, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.803, spread: 0.0031, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.88, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
      - {us: 34.923, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=0)"}
    vendor: {us: 109.23, spread: 0.00044, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0be35e3 89c150d1 f6c02172 96541905"}
    measured: {at: 2026-12-29T04:12:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 35.561, spread: 0.00066, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.697, spread: 0.0068, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.757, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=1 rows=80 staged=1 stages=1 threads=96 tile_m=80 tile_n=96 unit=1)"}
      - {us: 35.802, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 39.728, spread: 0.0046, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a50e2b9 b8245aa4 4538daa7 f7cf714c"}
    measured: {at: 2026-12-29T04:12:58Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 34.98, spread: 0.00091, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 34.818, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
      - {us: 34.925, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 35.121, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 52.971, spread: 0.0034, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd22d21b 08a5a021 8bfeb2b0 44fda2f4"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 35.29, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.398, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=6 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.428, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=3 rows=1 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 35.608, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 157.19, spread: 0.00041, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a37a39d 603e494d 833ee209 159198cb"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 35.765, spread: 0.0027, choice: "small(ahead_mb=3 columns=48 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 35.844, spread: 0.0039, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 35.867, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
      - {us: 36.088, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=47 unit=0)"}
    vendor: {us: 211.18, spread: 0.00066, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1a2af25 afa43899 99d3ba47 3a7bca26"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 51.664, spread: 0.00062, choice: "small(ahead_mb=3 columns=8 group=64 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.61, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 51.766, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.814, spread: 0.01, choice: "small(ahead_mb=3 columns=8 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 1256.7, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "85c1e79f 68dcd5b3 0b44deaa 1701cace"}
    measured: {at: 2026-12-29T04:12:59Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 34.997, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.341, spread: 0.0056, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.386, spread: 0.0042, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 35.441, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 148.83, spread: 0.00079, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a4c4b19d 605c8f1e b0d6a614 5ad2813d"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 34.752, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.675, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.688, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=256 tile_m=26 tile_n=16 unit=1)"}
      - {us: 34.748, spread: 0.00092, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 80.848, spread: 0.00079, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c8426e0d f63c2879 85353e7f 5a163025"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 35.238, spread: 0.0029, choice: "small(ahead_mb=0 columns=1 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.479, spread: 0.0053, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 35.787, spread: 0.0027, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 36.036, spread: 0.00059, choice: "small(ahead_mb=3 columns=3 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 183.54, spread: 0.00017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f592df24 6e9e54d2 8982eae0 d17a4acc"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 35.064, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=12 tile_n=12 unit=1)"}
      - {us: 34.889, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 34.957, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.059, spread: 0.00085, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.715, spread: 0.00021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e7bad9e 8464c7c7 aeabb28c 1266e407"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 82.405, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 84.608, spread: 0.0052, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 84.779, spread: 0.0022, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 85.936, spread: 0.0016, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=384 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 98.555, spread: 0.0019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "58760a60 0e1ef5c9 cd7b3482 d3574a72"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 34.4, spread: 0.0017, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.505, spread: 0.00093, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.526, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 34.641, spread: 0.00099, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 194.82, spread: 0.0019, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d97cfc85 15da8dcc bcceb7e5 b20920cf"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 42.413, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.045, spread: 0.0046, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 43.36, spread: 0.0021, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
      - {us: 43.379, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=512 tile_m=112 tile_n=197 unit=1)"}
    vendor: {us: 104.76, spread: 0.004, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fe0fefbf ddefec89 da5a792b 6090f2c9"}
    measured: {at: 2026-12-29T04:12:59Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 38.387, spread: 0.0042, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 40.541, spread: 0.0036, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 41.392, spread: 0.0019, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.323, spread: 0.0048, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.323, spread: 0.0048, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "09e9ae8e 5a321ede dcb5372a ce8f1588"}
    measured: {at: 2026-12-29T04:12:59Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 34.758, spread: 0.00055, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 34.818, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 34.825, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=1 unit=1)"}
      - {us: 34.867, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 90.512, spread: 0.0011, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a2d3628 32de312a 6cbb77b8 3e5371c1"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 34.504, spread: 0.0034, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.65, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.914, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
      - {us: 34.959, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 164.65, spread: 0.00013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "689035ed a760f3e2 7ccbf9ae 5fdfc9c1"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 35.401, spread: 0.0027, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 37.211, spread: 0.0046, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=2 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 37.365, spread: 0.00095, choice: "small(ahead_mb=0 columns=48 group=1 rows=64 staged=1 stages=3 threads=256 tile_m=496 tile_n=48 unit=1)"}
      - {us: 37.579, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    vendor: {us: 37.579, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=5 custom=6 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=99 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cab86074 5e53a5ef 87536574 a26155d7"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 46.474, spread: 0.0089, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 47.744, spread: 0.0029, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 48.035, spread: 0.0036, choice: "tiled(columns=2 parts=1 rows=5 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=0)"}
      - {us: 57.388, spread: 0.0026, choice: cublas}
    vendor: {us: 57.388, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "927015f3 e543e6c4 efef5baa d8a335b2"}
    measured: {at: 2026-12-29T04:12:59Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 36.907, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.907, spread: 0.00079, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 36.92, spread: 0.0092, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.152, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=512 rows=3 staged=1 stages=1 threads=512 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1835.1, spread: 0.00041, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b5a8a91 a7621915 fdec2702 73275f3f"}
    measured: {at: 2026-12-29T04:13:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 64.096, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.004, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.104, spread: 0.0092, choice: "small(ahead_mb=3 columns=2 group=128 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.292, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=64 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1852.3, spread: 0.00041, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "128ab938 81250fa6 fad9c948 33947071"}
    measured: {at: 2026-12-29T04:13:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 62.924, spread: 0.0035, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 63.1, spread: 0.0032, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 63.436, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=448 tile_m=64 tile_n=100 unit=3)"}
      - {us: 64.136, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 94.539, spread: 0.014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "69c45fef 5a2f01c2 4e2ef35a 9815f28e"}
    measured: {at: 2026-12-29T04:13:01Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 35.376, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.371, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.522, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 35.595, spread: 0.0048, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 73.659, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c711987 48b560ab c2165109 05dd4ae6"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 34.558, spread: 0.0075, choice: "small(ahead_mb=3 columns=4 group=32 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.519, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.62, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 34.699, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=16 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.53, spread: 5.4e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e351711d e1f6a527 239eb095 8388767f"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.4486, spread: 0.0021, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.4297, spread: 0.0023, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4789, spread: 0.003, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.6437, spread: 0.004, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.1611, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45f94ad3 d0e20083 96cf11c4 f5426e0a"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 38.448, spread: 0.005, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=288 tile_m=48 tile_n=96 unit=3)"}
      - {us: 39.219, spread: 0.0057, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 39.397, spread: 0.00074, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.424, spread: 0.0044, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 68.473, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e2400190 b192cd95 75e40c39 c08ae1cb"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 34.229, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=0 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.24, spread: 0.001, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.34, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 34.371, spread: 0.0035, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.61, spread: 6.1e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "501d70ca 7e940bcd 218a472c 24e8b18c"}
    measured: {at: 2026-12-29T04:13:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.136, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.365, spread: 0.00083, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.624, spread: 0.00063, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.944, spread: 0.00049, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.616, spread: 0.00038, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc2c7aba 7f92ed6e 96434c0e f4ae622a"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 33.525, spread: 0.00038, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.596, spread: 0.0069, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.638, spread: 0.00076, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 33.796, spread: 0.0017, choice: "small(ahead_mb=3 columns=6 group=36 rows=3 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 251.41, spread: 0.00025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "75ca3921 f9027d1d da3d9a04 ed1ef75f"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 34.479, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.63, spread: 0.00068, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.688, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 34.72, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 64.654, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d3fa2d39 3296ae6a 9bf65e2d e977179b"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 36.384, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 36.669, spread: 0.0036, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.24, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 76.24, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f0531d75 e85ad79d ce8f1588"}
    measured: {at: 2026-12-29T04:13:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 34.98, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.136, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.162, spread: 0.0057, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 35.221, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=0 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 139.83, spread: 0.00057, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a91f89e3 9a7eda30 30d15e7e 0012d0cf"}
    measured: {at: 2026-12-29T04:13:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.963, spread: 0.00028, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.43, spread: 0.00096, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.115, spread: 0.00061, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 86.131, spread: 0.00045, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.834, spread: 0.0059, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79222535 2cb59f88 a583090a d6b411bc"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 34.688, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=256 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.539, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=96 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.673, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 34.703, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 76.107, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "37bf8c3f 5162df09 9ad807ad 3b50db4b"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 32.574, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.736, spread: 0.0064, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.753, spread: 0.005, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=3)"}
      - {us: 32.828, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 53.956, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca0bf58a 1b25d87a e666a5c7 e574527f"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.512, spread: 0.0038, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.693, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.698, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.764, spread: 0.0053, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.16, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3df47d9e aa7c0c30 7184857f bc369bdb"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 27.714, spread: 0.0089, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.723, spread: 0.0094, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.749, spread: 0.0036, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.808, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 39.097, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "11c103f6 d5c1a95e 79cf4e8c b599716c"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 66.928, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.168, spread: 0.00071, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.228, spread: 0.0039, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 67.248, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 86.293, spread: 0.0072, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f1ed309f 9b9d0ae4 633ceab2 0a565d82"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 35.396, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.533, spread: 0.0051, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.573, spread: 0.00036, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 35.782, spread: 0.00054, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=0)"}
    vendor: {us: 99.355, spread: 0.00081, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b50b5912 d7e02b5f 40409299 f35c698a"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 35.238, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.358, spread: 0.004, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.441, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
      - {us: 35.491, spread: 0.0017, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 54.688, spread: 0.0027, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d31e1170 1f9eb48d 89b2b6ab 5ebd62e4"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 33.777, spread: 0.0029, choice: "small(ahead_mb=3 columns=6 group=8 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 33.879, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 33.971, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 34.061, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 65.68, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0084ab13 dc0dcec9 e1972fba 3b79b7ec"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.828, spread: 0.0013, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.037, spread: 0.0009, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.234, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.248, spread: 0.0045, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.296, spread: 0.0009, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0d324160 1c333f1d 5361ddb4 a5e283f1"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 32.751, spread: 0.002, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.024, spread: 0.0043, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 33.79, spread: 0.0047, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 34.153, spread: 0.00025, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 72.384, spread: 0.00039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "68b2e9f9 7d4e1c3d 7a73f976 08404ded"}
    measured: {at: 2026-12-29T04:13:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 32.098, spread: 0.0051, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.111, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.22, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 32.557, spread: 0.0065, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.914, spread: 0.00053, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9785012b e22818b1 0c82daf8 c6166c80"}
    measured: {at: 2026-12-29T04:13:02Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 34.923, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 34.993, spread: 0.00061, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.213, spread: 0.0021, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 35.363, spread: 0.0011, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 62.862, spread: 0.0029, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "50b2156a 2dc64763 00b6f12d b48d3fe3"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 107.74, spread: 5.9e-05, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.06, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.18, spread: 0.00088, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 109.18, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 189.92, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0676b613 ffb27a18 bc3baa11 71f145e9"}
    measured: {at: 2026-12-29T04:13:02Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 863.74, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 865.73, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 878.82, spread: 0.00055, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 882.4, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1449.7, spread: 0.0004, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd13bade d853a298 bfd8364b ba6955f2"}
    measured: {at: 2026-12-29T04:13:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 34.406, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.609, spread: 0.0024, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.65, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 34.669, spread: 0.001, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 83.275, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a861fff e5909ce3 cfbf95ae a36673ab"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 63.948, spread: 0.0013, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.072, spread: 0.00044, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.148, spread: 0.00025, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 64.208, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1478.6, spread: 0.00047, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9287bfda ff7d8e6d 1abc94c0 42b0d045"}
    measured: {at: 2026-12-29T04:13:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 34.263, spread: 0.00012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.46, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.477, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.603, spread: 0.0052, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.8, spread: 0.0004, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "94bfb1c8 f492cd8c 786c051d 5ecda55b"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 34.705, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 34.75, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 34.955, spread: 0.00079, choice: "small(ahead_mb=3 columns=2 group=16 rows=5 staged=0 stages=1 threads=128 tile_m=9 tile_n=8 unit=0)"}
      - {us: 35.11, spread: 0.0022, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.13, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8f20582 449ea68c 21f0b6b1 627ab70e"}
    measured: {at: 2026-12-29T04:13:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.971, spread: 0.00083, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.549, spread: 0.0033, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.077, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.115, spread: 0.00081, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 57.696, spread: 0.00037, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "299803a4 a03d046b a0204432 f3e51bff"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 35.044, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=8 rows=7 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.055, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.145, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=4 rows=7 staged=1 stages=1 threads=64 tile_m=26 tile_n=32 unit=0)"}
      - {us: 35.409, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 56.622, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3220d9e 66fedcbd 529e93e3 717eba2e"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 64.107, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 66.99, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 81.856, spread: 0.00072, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 81.856, spread: 0.00072, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3865f23 0833f572 ce8f1588"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 34.551, spread: 0.0011, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.558, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 34.662, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=16 unit=0)"}
      - {us: 34.701, spread: 0.0068, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.813, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "11bd9c1a 65c33813 0c5d3f11 2670bcad"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 53.988, spread: 0.0037, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.745, spread: 0.0028, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 56.096, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 57.735, spread: 0.0039, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 94.688, spread: 0.00068, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b70d56d3 57eb0114 3904cd2b 7d5cd079"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 37.616, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.707, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 38.307, spread: 0.0049, choice: "small(ahead_mb=0 columns=4 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
      - {us: 40.021, spread: 0.0029, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=0)"}
    vendor: {us: 86.405, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0fbe3022 c1a457ed beb47582 3ff3f661"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 34.799, spread: 0.0021, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.714, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.886, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 34.912, spread: 0.0015, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.235, spread: 0.00022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dccf9691 ba24b59d 8a05a661 f1871fe0"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 35.415, spread: 0.004, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 35.524, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 35.571, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 35.601, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 125.21, spread: 0.00085, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9ae8dc07 527e950f 92ad4f73 25d42d5e"}
    measured: {at: 2026-12-29T04:13:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 35.238, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=224 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.061, spread: 0.0028, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 35.405, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
      - {us: 35.799, spread: 0.0021, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=56 unit=3)"}
    vendor: {us: 48.373, spread: 0.0021, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cf8b70bb d2b78ad7 0cdcb8ef ac415899"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 34.492, spread: 0.0051, choice: "small(ahead_mb=3 columns=4 group=8 rows=1 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.374, spread: 0.0032, choice: "small(ahead_mb=3 columns=4 group=16 rows=1 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.383, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 34.47, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=18 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 117.81, spread: 0.00091, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "56fbbc32 2b1b7365 f05abf79 ae2d1b10"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 36.749, spread: 0.0057, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.79, spread: 0.0026, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.973, spread: 0.0016, choice: "small(ahead_mb=0 columns=10 group=2 rows=10 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
      - {us: 37.979, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=1 rows=8 staged=1 stages=1 threads=128 tile_m=80 tile_n=80 unit=0)"}
    vendor: {us: 73.856, spread: 0.00051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb403997 d226008e 3c5cf631 e34d50ba"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 34.441, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=9 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.49, spread: 0.00074, choice: "small(ahead_mb=3 columns=2 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.543, spread: 0.0079, choice: "small(ahead_mb=3 columns=2 group=14 rows=2 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
      - {us: 34.626, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=9 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 121.39, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "60190367 243a44b9 a193e710 0b9590bf"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 68.124, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.296, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.492, spread: 0.0058, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 68.564, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 89.152, spread: 0.0011, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d37e97a7 9be2a6d7 f9b44331 41fe80f7"}
    measured: {at: 2026-12-29T04:13:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 34.291, spread: 0.0026, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.3, spread: 0.0017, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.579, spread: 0.0076, choice: "small(ahead_mb=3 columns=2 group=146 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 34.707, spread: 0.00098, choice: "small(ahead_mb=3 columns=2 group=73 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 806.97, spread: 0.00033, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7a21b8b8 2d9abdf8 acc33324 33652276"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 35.501, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.68, spread: 0.0055, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.9, spread: 0.00089, choice: "tiled(columns=16 parts=1 rows=24 slices=1 staged=1 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
      - {us: 35.972, spread: 0.00071, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 48.455, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8c52af0b e2618308 0c2cbb30 f37911a1"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 35.302, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 35.808, spread: 0.0023, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 35.814, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=56 tile_n=35 unit=3)"}
      - {us: 36.128, spread: 0.0059, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.468, spread: 0.0003, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6a770992 ccb1da38 7372fea9 2f275af6"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 34.554, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.62, spread: 0.001, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 34.628, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=60 unit=3)"}
      - {us: 34.827, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 60.345, spread: 0.00071, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "91def0c1 e2e2dd8f fe05e03e 104c1112"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 51.472, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=256 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.408, spread: 0.005, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 51.504, spread: 0.003, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 51.536, spread: 0.002, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
    vendor: {us: 123.95, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "06e8a8e5 e60e7f49 5c8b7018 20f32e48"}
    measured: {at: 2026-12-29T04:13:03Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 44.568, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.787, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.029, spread: 0.0031, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 48.019, spread: 0.0049, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 61.223, spread: 0.015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "121f414d ca8ea982 d6b967b0 22a5884b"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 34.675, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 34.839, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.275, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 35.339, spread: 0.0029, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 55.111, spread: 0.00032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dbc6e4f3 ce37d31b d8e3fa06 cbb0e1dc"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 34.63, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.598, spread: 0.0051, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.746, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 34.786, spread: 0.0013, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 44.526, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9b0bd0a bbfb161e 7ee92d06 04dd803e"}
    measured: {at: 2026-12-29T04:13:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 35.458, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.59, spread: 0.0037, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.65, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 35.728, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 58.194, spread: 0.0026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fffe54f5 46b58060 57a14743 a27d8211"}
    measured: {at: 2026-12-29T04:13:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 35.012, spread: 0.0027, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.106, spread: 0.0025, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.258, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 35.268, spread: 0.0024, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 54.105, spread: 0.0022, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3f0ac33 b9b4c55e af1c8058 0d924c70"}
    measured: {at: 2026-12-29T04:13:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 35.245, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.332, spread: 0.00066, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.945, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 35.949, spread: 0.0019, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 257.98, spread: 0.00021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8929df4a c0fcd7f2 42c96114 4cc8819f"}
    measured: {at: 2026-12-29T04:13:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 55.858, spread: 0.0039, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 55.652, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 55.996, spread: 0.0018, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 56.181, spread: 0.0011, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 71.328, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6a150c0c 238c1069 15cf8756 921b634e"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 33.57, spread: 0.0027, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 33.643, spread: 0.0022, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 33.986, spread: 0.0033, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 34.044, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=256 rows=1 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1213.8, spread: 0.00015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2e22a8fe 18ca8d56 04936fe3 3ddb9785"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 34.605, spread: 0.00068, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.733, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=1 rows=4 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=0)"}
      - {us: 34.752, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=47 unit=3)"}
      - {us: 34.825, spread: 0.0055, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 56.871, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "14574673 6e60d008 61dbec56 f5f9a583"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 35.11, spread: 0.0018, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 35.428, spread: 0.0029, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 35.445, spread: 0.0011, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 36.19, spread: 0.0011, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
    vendor: {us: 195.89, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6dce0c22 65a5fac4 456edbff 924b34e3"}
    measured: {at: 2026-12-29T04:13:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 35.219, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 34.991, spread: 0.0012, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.081, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=160 tile_m=35 tile_n=47 unit=3)"}
      - {us: 35.556, spread: 0.0048, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 77.637, spread: 0.00096, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9199922d 03e00ac2 82434f93 b4a5c275"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 329.23, spread: 0.0032, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 332.84, spread: 0.004, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 333.14, spread: 0.0029, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 333.37, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 337.57, spread: 0.0062, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a9d46c2e 728265af bf6ef50c edcc2adc"}
    measured: {at: 2026-12-29T04:13:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 33.852, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 33.916, spread: 0.0046, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 33.954, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 34.071, spread: 0.00056, choice: "small(ahead_mb=3 columns=3 group=25 rows=6 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 249.27, spread: 0.00086, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a31ad965 4b74c2ab 4e3a5dad 6089aa9c"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 34.291, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.534, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.82, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 34.835, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 59.182, spread: 0.0064, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9fb75892 e1777b82 7a30f858 9b710bd2"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 144.46, spread: 0.0011, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 144.86, spread: 0.00092, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 147.75, spread: 0.0009, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=56 tile_m=64 tile_n=48 unit=3)"}
      - {us: 148.17, spread: 0.0018, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 156.73, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5cffb9fd ce515d86 082c8d1f e9b6914f"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.893, spread: 0.00095, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.238, spread: 0.00026, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.781, spread: 0.00034, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 39.051, spread: 0.00041, choice: "tiled(columns=48 parts=1 rows=32 slices=2 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.498, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=2 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2eb1fa09 a67c692e b79de733 a2df7bec"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 37.147, spread: 0.0069, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 37.544, spread: 0.0048, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.005, spread: 0.0037, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=2 tile_k=128 tile_m=12 tile_n=32 unit=0)"}
      - {us: 38.715, spread: 0.0038, choice: "tiled(columns=4 parts=132 rows=2 slices=16 staged=0 stages=2 tile_k=256 tile_m=12 tile_n=8 unit=0)"}
    vendor: {us: 139.98, spread: 0.0066, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e99d8eb6 670f1188 325e8aeb d37a5dd8"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 33.803, spread: 0.0061, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 33.862, spread: 0.004, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 33.986, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=2048 unit=0)"}
      - {us: 34.027, spread: 0.0061, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 105.68, spread: 0.0016, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c780081 e8336aa5 430bcc58 26d8a734"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.2752, spread: 0.0027, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.3251, spread: 0.0019, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.7279, spread: 0.004, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.7279, spread: 0.004, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a2ca981a 82e4c77a ce8f1588"}
    measured: {at: 2026-12-29T04:13:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.1949, spread: 0.0033, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1986, spread: 0.003, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.202, spread: 0.0023, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2511, spread: 0.0013, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.1274, spread: 0.0037, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f8770bc8 1af02c04 47273b80 bcb08a54"}
    measured: {at: 2026-12-29T04:13:04Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 33.681, spread: 0.0016, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.694, spread: 0.0057, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 33.724, spread: 0.0068, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 33.839, spread: 0.002, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
    vendor: {us: 175.2, spread: 0.00043, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "da2fb27f 137cfd28 6795791d 6c0bc5e5"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 34.365, spread: 0.0049, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 34.552, spread: 0.0063, choice: cublas}
      - {us: 34.92, spread: 0.013, choice: "cublaslt(algorithm=13 cluster=0 custom=112 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 35.187, spread: 0.00091, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 34.365, spread: 0.0049, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 b8d5861a"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 33.673, spread: 0.0014, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 33.088, spread: 0.015, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 33.805, spread: 0.0063, choice: "tiled(columns=1 parts=1 rows=4 slices=128 staged=0 stages=2 tile_k=1024 tile_m=8 tile_n=1 unit=0)"}
      - {us: 34.003, spread: 0.0022, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 33.088, spread: 0.015, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "38c16042 ce8f1588 b57f9b6c cdd377d1"}
    measured: {at: 2026-12-29T04:13:04Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19918.0, spread: 0.037, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20571.0, spread: 0.03, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20651.0, spread: 0.031, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20925.0, spread: 0.03, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22639.0, spread: 0.016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d4be4c49 fec04539 882d3c59 3b5d9c87"}
    measured: {at: 2026-12-29T04:13:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 34.485, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.498, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
      - {us: 34.526, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 35.002, spread: 0.0012, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 35.106, spread: 0.0015, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c786e4f d733cd59 7ea6c682 4ef4f2e5"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 33.489, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=16 tile_n=19 unit=0)"}
      - {us: 33.692, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=16 tile_n=19 unit=3)"}
      - {us: 33.715, spread: 0.0037, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 33.749, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
    vendor: {us: 51.004, spread: 0.0027, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9c1c5a79 77ec1e06 f4116045 11620966"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 81.088, spread: 0.00059, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.429, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.547, spread: 0.00026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.552, spread: 0.0051, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
    vendor: {us: 81.691, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "393f3711 aba15b60 2018bb76 5886cd93"}
    measured: {at: 2026-12-29T04:13:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 34.054, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.08, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=3 staged=0 stages=1 threads=64 tile_m=9 tile_n=64 unit=0)"}
      - {us: 34.093, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 34.125, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=64 unit=3)"}
    vendor: {us: 69.39, spread: 0.0025, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "281b59f8 8583e20f f70b87bb 0773bb55"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 51.229, spread: 0.0039, choice: "small(ahead_mb=3 columns=4 group=16 rows=2 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.219, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.341, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=8 rows=1 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.462, spread: 0.0088, choice: "small(ahead_mb=3 columns=4 group=32 rows=4 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 329.81, spread: 0.00058, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d049f6c 72ed84b1 79e014b5 46a77e7b"}
    measured: {at: 2026-12-29T04:13:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 34.15, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.135, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.274, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 34.377, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.332, spread: 0.0017, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b758f315 94ff1f77 46a4d3a4 f5a2b5f7"}
    measured: {at: 2026-12-29T04:13:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.8147, spread: 0.0065, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.0821, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=48 unit=3)"}
      - {us: 4.1829, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 4.1829, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=11 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8f81a3c1 32fcb826 ce8f1588"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 33.867, spread: 0.00063, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.737, spread: 0.0037, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.754, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 33.905, spread: 0.0041, choice: "small(ahead_mb=3 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 51.847, spread: 0.0023, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "109780f5 107c4507 b75789dd b002cfb1"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 34.833, spread: 0.00061, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 34.931, spread: 0.0018, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.017, spread: 0.0015, choice: "small(ahead_mb=3 columns=1 group=14 rows=1 staged=0 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 35.174, spread: 0.0027, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 430.57, spread: 0.00027, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc43f693 ba9026d3 e13a8105 bbb2c589"}
    measured: {at: 2026-12-29T04:13:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 39.205, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 40.808, spread: 0.006, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 40.981, spread: 0.0062, choice: cublas}
      - {us: 41.021, spread: 0.00072, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    vendor: {us: 39.205, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 13eb4187 d8a335b2 ce8f1588"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 40.699, spread: 0.0019, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.517, spread: 0.00096, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.725, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=104 tile_m=40 tile_n=40 unit=3)"}
      - {us: 41.779, spread: 0.0056, choice: "tiled(columns=40 parts=1 rows=16 slices=2 staged=0 stages=4 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 48.217, spread: 0.00037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "268e01e4 a118e8d1 cfb010da 708bada4"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 33.809, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.749, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.907, spread: 0.0064, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 33.95, spread: 0.0056, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 57.685, spread: 0.002, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e22a4fe 30b9383e 8144e458 49ab81ac"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 36.279, spread: 0.0071, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.422, spread: 0.0061, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.617, spread: 0.0015, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 36.808, spread: 0.0075, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 38.528, spread: 0.0047, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "634ac1cf 9408dd09 5f0c8e25 73af427c"}
    measured: {at: 2026-12-29T04:13:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 33.263, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.442, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
      - {us: 33.495, spread: 0.00076, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 33.504, spread: 0.0018, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
    vendor: {us: 91.339, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0b74e162 81f3bfd1 18c71803 d5b683f2"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 34.155, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.494, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=42 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=0)"}
      - {us: 34.592, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 34.654, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 514.55, spread: 0.00025, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b350ce90 f02a99f0 2fc31b96 5c57434d"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 55.492, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.388, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=64 tile_n=96 unit=3)"}
      - {us: 59.9, spread: 0.00083, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 74.677, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 74.677, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bba878ad bc280945 a5e3b75f ce8f1588"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 79.963, spread: 0.00087, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 80.533, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 82.699, spread: 0.0023, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 97.888, spread: 0.00082, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.963, spread: 0.00087, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 4456457c"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 42.733, spread: 0.0027, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
      - {us: 43.709, spread: 0.0083, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 43.795, spread: 0.0077, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 44.64, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 44.64, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6aa33407 e17fc1b5 51c2c6a1 ce8f1588"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 34.688, spread: 0.0057, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.803, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.884, spread: 0.00055, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 34.955, spread: 0.003, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=0)"}
    vendor: {us: 70.852, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0b66c798 0d789bfe 72e225c9 377fc089"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 33.839, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
      - {us: 33.937, spread: 0.0013, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 33.975, spread: 0.0056, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 34.069, spread: 0.00081, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 70.165, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a3e8f24 ee411925 e1775a17 4c6b1ce2"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 67.812, spread: 0.00065, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 67.628, spread: 0.0043, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 67.628, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 67.824, spread: 0.00083, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 88.885, spread: 0.0062, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "039a15a4 5293b621 e0c9934d 1865bc97"}
    measured: {at: 2026-12-29T04:13:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 34.976, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 34.999, spread: 0.0003, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=0 stages=1 threads=128 tile_m=9 tile_n=19 unit=0)"}
      - {us: 35.083, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 35.232, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.552, spread: 0.001, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a01397f3 9f9b7749 873eed4d 9ce3011d"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 34.583, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.769, spread: 0.0036, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.786, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 34.999, spread: 0.004, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 38.205, spread: 0.00091, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ef1ba4df a5a4f024 07780eb5 9b0eb9b8"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 16.202, spread: 0.0059, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.277, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.547, spread: 0.00039, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.632, spread: 0.0015, choice: cublas}
    vendor: {us: 16.277, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aa318ca7 ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-29T04:13:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 58.16, spread: 0.0066, choice: "small(ahead_mb=3 columns=16 group=4 rows=56 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.416, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.444, spread: 0.0064, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 60.804, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 220.69, spread: 0.0011, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "baa10f0e 148ea34e 759df4d7 c78a413d"}
    measured: {at: 2026-12-29T04:13:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 59.096, spread: 0.0012, choice: "small(ahead_mb=3 columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 58.944, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=24 staged=1 stages=1 threads=96 tile_m=56 tile_n=9 unit=3)"}
      - {us: 58.98, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.08, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
    vendor: {us: 131.5, spread: 0.0031, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fad69357 266cd0a0 f7457632 84f76e06"}
    measured: {at: 2026-12-29T04:13:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 34.795, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 34.914, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 34.999, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 35.433, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 38.123, spread: 0.0073, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d3516fab 5bb462c5 3efeef61 ea799710"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 38.936, spread: 0.00048, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 38.512, spread: 0.00069, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 38.568, spread: 0.0066, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 39.424, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 38.512, spread: 0.00069, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0fa333ac ce8f1588 ce8f1588 ce8f1588"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 34.581, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 34.724, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 34.784, spread: 0.00086, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
      - {us: 34.876, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 137.22, spread: 0.001, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "75180156 e32f3e9f ade32aef fba9fd2b"}
    measured: {at: 2026-12-29T04:13:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 34.138, spread: 0.0033, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.135, spread: 0.0027, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.193, spread: 0.00062, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 34.27, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 217.5, spread: 0.00078, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "949f992b b985cc77 78a5a925 c561171e"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 34.697, spread: 0.00068, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.765, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.867, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 34.884, spread: 0.00073, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 134.36, spread: 0.00075, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "718b7e1e 25e5a686 a5debded 21bc50fc"}
    measured: {at: 2026-12-29T04:13:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 60.244, spread: 0.0029, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.388, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=34 rows=1 staged=1 stages=1 threads=256 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.396, spread: 0.003, choice: "small(ahead_mb=3 columns=5 group=25 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.448, spread: 0.0054, choice: "small(ahead_mb=3 columns=2 group=17 rows=1 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1097.4, spread: 0.00028, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "effa1b15 29fac98d 643a2b30 e705a19e"}
    measured: {at: 2026-12-29T04:13:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 34.615, spread: 0.007, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 34.84, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.142, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 35.211, spread: 0.0039, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 36.405, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "01e7b0d5 855ad0b0 3cc8c97e b7a86797"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 33.762, spread: 0.002, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 33.886, spread: 0.00063, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.005, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 34.114, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.81, spread: 0.00045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b2b6c51b 22f86b12 7cff5852 f0e92224"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 34.827, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.863, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.899, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 34.959, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.62, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53915b64 2886d0cb c39b1d8e eefa3a48"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 34.773, spread: 0.0039, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 34.839, spread: 0.00049, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 35.076, spread: 0.003, choice: "small(ahead_mb=3 columns=5 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=0)"}
      - {us: 35.133, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=160 tile_m=64 tile_n=35 unit=3)"}
    vendor: {us: 48.38, spread: 0.0042, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c5a93286 43ed0eb5 0428234f b3752368"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 45.965, spread: 0.0037, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 46.589, spread: 0.00097, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 47.619, spread: 0.0026, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
      - {us: 48.605, spread: 0.0025, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=16 tile_m=56 tile_n=90 unit=3)"}
    vendor: {us: 54.464, spread: 0.0016, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "82dd853f ea1bce0c b933d3e6 805d94d2"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 34.34, spread: 0.00075, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.366, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.391, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=26 tile_n=19 unit=3)"}
      - {us: 34.543, spread: 0.003, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 39.339, spread: 0.0039, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "52f69d4f dd8ccdb9 2850792f 917a26d7"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 34.737, spread: 0.0051, choice: "small(ahead_mb=3 columns=1 group=9 rows=2 staged=0 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.647, spread: 0.007, choice: "small(ahead_mb=3 columns=2 group=9 rows=2 staged=1 stages=1 threads=256 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.705, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 34.737, spread: 0.00055, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 246.91, spread: 0.00039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f1eba9bb f1f6b4c0 c14d6940 02c11f78"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 94.453, spread: 0.0028, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 94.603, spread: 0.00062, choice: cublas}
      - {us: 110.5, spread: 0.0041, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 110.83, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 94.453, spread: 0.0028, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 7d34048f 8b059ab9"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 34.067, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.221, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 34.336, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
      - {us: 34.441, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 41.867, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b87871aa 25668e98 78ad419c 6924d530"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 34.675, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 34.854, spread: 0.00055, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 34.876, spread: 0.00037, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=6 unit=3)"}
      - {us: 34.893, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 47.819, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6e7b23ce f01fbb96 c5ebd091 3a94e148"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 67.732, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 67.68, spread: 0.0046, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 67.76, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 67.804, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 195.9, spread: 0.0019, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "779fca11 fed5b134 4cd3d029 08e54614"}
    measured: {at: 2026-12-29T04:13:07Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 34.854, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 34.895, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 34.933, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 34.95, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 37.394, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8cbe4d8e 64a7a3d1 be9fbd6f 03d98911"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 34.268, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.227, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=32 tile_n=16 unit=0)"}
      - {us: 34.272, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 34.368, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
    vendor: {us: 49.895, spread: 0.0037, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b77aeddd 5a6f5818 b9e8f3e4 507f84e5"}
    measured: {at: 2026-12-29T04:13:07Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 34.242, spread: 0.00069, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.332, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.526, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=3)"}
      - {us: 34.633, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 35.629, spread: 0.00082, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "963430f7 85ab5ed9 ca1a6089 7da914f9"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 34.234, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.178, spread: 0.00056, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=24 tile_n=16 unit=3)"}
      - {us: 34.319, spread: 0.0014, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 34.332, spread: 0.0027, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 43.218, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "63ac61da 24a99e82 9ddd9c9c 2256a738"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 34.513, spread: 0.0027, choice: "small(ahead_mb=3 columns=3 group=10 rows=3 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.716, spread: 0.0031, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 34.717, spread: 0.0055, choice: "small(ahead_mb=3 columns=8 group=8 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=3)"}
      - {us: 34.784, spread: 0.0033, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 326.5, spread: 0.00016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8145c043 a62d86bb 7d04e5a2 5c6d053d"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 33.681, spread: 0.0044, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=3)"}
      - {us: 33.788, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 33.862, spread: 0.00088, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 33.903, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 213.71, spread: 0.0005, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bf58941b 59131566 79419346 e4c093b7"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 34.997, spread: 0.0003, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.036, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.091, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=14 unit=3)"}
      - {us: 35.132, spread: 0.0051, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 43.808, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "36cb55f6 3fd87037 33f599c7 84c2b7ca"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 38.52, spread: 0.0033, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 38.571, spread: 0.0026, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=32 tile_n=96 unit=3)"}
      - {us: 39.064, spread: 0.0021, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 39.872, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 47.353, spread: 0.0017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d3aeee7 a2c93b35 7cfc5939 5175e822"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 47.74, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 48.398, spread: 0.0079, choice: cublas}
      - {us: 48.484, spread: 0.0018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 56.075, spread: 0.0029, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 47.74, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 5fb616e0"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 34.398, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.417, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.564, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=35 unit=3)"}
      - {us: 34.641, spread: 0.0036, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 56.309, spread: 0.0038, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bbd36470 1629e10f ff9e9223 da42233d"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 34.697, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.743, spread: 0.00086, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.878, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 34.931, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=1 unit=3)"}
    vendor: {us: 41.277, spread: 0.0047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3dbf5d38 7052eb8e a90be5c2 56ca659e"}
    measured: {at: 2026-12-29T04:13:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 34.112, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.165, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.274, spread: 0.0013, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 34.453, spread: 0.0048, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 46.009, spread: 0.0032, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "295e981f 5ecc7728 dfd0e3f6 e2900569"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 37.405, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.395, spread: 0.00023, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 37.475, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=160 tile_m=23 tile_n=23 unit=0)"}
      - {us: 37.523, spread: 0.0024, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 54.439, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7adf4472 6d4b44df c9a326b2 20f9dfd3"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 34.78, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.818, spread: 0.00037, choice: "small(ahead_mb=3 columns=24 group=4 rows=64 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 34.85, spread: 0.0017, choice: "small(ahead_mb=3 columns=5 group=2 rows=8 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=0)"}
      - {us: 34.878, spread: 0.0038, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=19 unit=0)"}
    vendor: {us: 62.364, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f1642ed0 a95cc16f d759d9cb 96dde583"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.262, spread: 0.006, choice: cublas}
      - {us: 31.968, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.107, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 45.568, spread: 0.0036, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 31.968, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 071a70fe"}
    measured: {at: 2026-12-29T04:13:08Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2470.6, spread: 0.026, choice: cublas}
      - {us: 2469.7, spread: 0.06, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2482.3, spread: 0.084, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3722.3, spread: 0.059, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2469.7, spread: 0.06, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 ce8905c0"}
    measured: {at: 2026-12-29T04:13:08Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 33.549, spread: 0.008, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 33.664, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 33.882, spread: 0.0073, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
      - {us: 33.918, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=1 rows=64 staged=1 stages=1 threads=32 tile_m=64 tile_n=12 unit=3)"}
    vendor: {us: 54.325, spread: 0.006, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dff9f877 1541ba55 ed36175c 0a1f08fb"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 65.155, spread: 0.00053, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.771, spread: 0.00045, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 65.795, spread: 0.00032, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 66.363, spread: 0.0011, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "216ad5c4 0d9f446b 8c075b5f fdc62d05"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.692, spread: 0.00043, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 75.098, spread: 5e-05, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.239, spread: 0.00033, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.379, spread: 0.00013, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1afbf88a fb835e67 d9f1d39c 9e5f8346"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 22.032, spread: 0.00046, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 22.1, spread: 0.00086, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 22.157, spread: 0.0013, choice: "tiled(columns=5 rows=10 slices=2 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 22.935, spread: 0.00063, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4e0895bd ad407a0a e7b5f2ba 1a335be0"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 46.789, spread: 0.0008, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.84, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.845, spread: 0.00074, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.885, spread: 0.00074, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0050814c 47a13671 de3ba8c0 13baab14"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 31.374, spread: 0.0095, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 31.764, spread: 0.0053, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 33.182, spread: 0.0024, choice: "points(rows=16 threads_m=1 threads_n=256)"}
      - {us: 33.2, spread: 0.0011, choice: "points(rows=16 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8414f1b0 72e62f61 da78e63e 51fa350b"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 6.1575, spread: 0.00046, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 6.2512, spread: 0.0016, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8a1d650f 6d174606"}
    measured: {at: 2026-12-29T04:13:09Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 15.431, spread: 0.0034, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 15.763, spread: 0.002, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.776, spread: 0.0088, choice: "points(rows=4 threads_m=1 threads_n=128)"}
      - {us: 16.8, spread: 0.0012, choice: "points(rows=4 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3ff93752 4bac15bf 0fa26b4c 0c65ebed"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 26.151, spread: 0.0029, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.148, spread: 0.00056, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.34, spread: 0.0027, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=32 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 26.837, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "862c9f93 ba7e07cd 0b772a4b 65c68f30"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 43.749, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.859, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 43.949, spread: 0.0015, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.28, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "854d01c0 a7451750 ab63fb78 9c3f2731"}
    measured: {at: 2026-12-29T04:13:09Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 281.84, spread: 0.00026, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 282.11, spread: 0.0007, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 282.89, spread: 0.0001, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 284.42, spread: 0.00023, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d5deec29 5447b1bc 0e37206a aea00260"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 133.72, spread: 0.0014, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 133.81, spread: 0.0031, choice: "tiled(columns=4 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 137.68, spread: 0.00048, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 140.94, spread: 0.0021, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8eac3aa6 53c6ac8a b83b3961 6d23c40f"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 49.037, spread: 0.0013, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 50.005, spread: 0.004, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 50.034, spread: 0.0055, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 50.227, spread: 0.0023, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bf28622d 72204365 b241ed7b 1cbc8a87"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 17.243, spread: 0.0087, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 18.83, spread: 0.0072, choice: "points(rows=25 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f3b47886 a3046b26"}
    measured: {at: 2026-12-29T04:13:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.549, spread: 0.0017, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.712, spread: 0.00098, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.807, spread: 0.00038, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.843, spread: 0.00055, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "015e1d77 e857ef78 29bead24 7e46dba0"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.266, spread: 0.0057, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.377, spread: 0.013, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 10.423, spread: 0.002, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.447, spread: 0.0077, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8c462317 32ea2052 0dd9db58 6e6b7484"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.835, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.352, spread: 0.0019, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.498, spread: 0.00083, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 34.581, spread: 0.0013, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "91ceaa64 f8e7f211 ba6256f8 82ec26fd"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 49.526, spread: 0.0026, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.642, spread: 0.0005, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.721, spread: 0.0005, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 50.026, spread: 0.00054, choice: "tiled(columns=4 rows=8 slices=2 splits=16 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "41146889 b6a889bf d6fa8df7 1292334e"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 49.098, spread: 0.0027, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 49.174, spread: 0.0021, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 49.258, spread: 0.0021, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 49.533, spread: 0.00032, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "839c6e74 8f28807c e3a82812 13d37b28"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.823, spread: 0.00062, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.728, spread: 0.0016, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 29.226, spread: 0.0038, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 29.498, spread: 0.0033, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "617e3d0e 9446873f e807dbbd 278638a5"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 162.33, spread: 0.00026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.36, spread: 0.00065, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 163.84, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 164.17, spread: 0.00039, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fdc53287 adae2697 c8ebaddb a782f56b"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 59.616, spread: 0.001, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 59.808, spread: 0.0037, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 60.06, spread: 0.001, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 60.092, spread: 0.0021, choice: "sets(columns=2 rows=2 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "882f3064 5330054d 14324ea1 d9bf56d7"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 23.904, spread: 0.0029, choice: "sets(columns=5 rows=4 sets=4)"}
      - {us: 23.914, spread: 0.0041, choice: "sets(columns=4 rows=5 sets=4)"}
      - {us: 24.344, spread: 0.0089, choice: "sets(columns=5 rows=4 sets=20)"}
      - {us: 24.458, spread: 0.0068, choice: "sets(columns=4 rows=5 sets=20)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7c142f77 c79023b4 0bb2677f ffbb5505"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 48.125, spread: 0.0073, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 48.31, spread: 0.0021, choice: "sets(columns=4 rows=4 sets=2)"}
      - {us: 48.557, spread: 0.003, choice: "sets(columns=4 rows=8 sets=4)"}
      - {us: 48.816, spread: 0.00059, choice: "sets(columns=8 rows=2 sets=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b1247a59 d96ba561 6449950c d0396778"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.138, spread: 0.0017, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.431, spread: 0.0012, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.534, spread: 0.00045, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.592, spread: 0.00082, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ac750e20 04ef58ae b53c2fcf 05213248"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 45.165, spread: 0.0037, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 45.395, spread: 0.0051, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 45.539, spread: 0.00023, choice: "points(rows=8 threads_m=4 threads_n=64)"}
      - {us: 45.658, spread: 0.0018, choice: "points(rows=8 threads_m=8 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cd0501c6 2f5ef0c4 45d79083 03b96f59"}
    measured: {at: 2026-12-29T04:13:10Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 44.968, spread: 0.0031, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 45.099, spread: 0.00079, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 46.877, spread: 0.0024, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 47.728, spread: 0.0034, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "916e05e9 11d4f3af f4131184 6ca0561c"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 47.632, spread: 0.0022, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 47.837, spread: 0.0037, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 48.384, spread: 0.00046, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 49.347, spread: 0.0011, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "04d72068 925965bf 1f77d247 26717b15"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.728, spread: 0.0016, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 25.873, spread: 0.00098, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 26.187, spread: 0.00097, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.216, spread: 0.00076, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "493a0152 0466080f 384c0852 31d1c3fe"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 80.629, spread: 0.0017, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 82.581, spread: 0.0074, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 82.651, spread: 0.0072, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 85.195, spread: 0.003, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d61f0769 e0a33623 a1c82510 eced44c9"}
    measured: {at: 2026-12-29T04:13:10Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 48.336, spread: 0.0034, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 48.155, spread: 0.00044, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=8 unroll=2 unroll_stages=1)"}
      - {us: 48.824, spread: 0.00066, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 49.181, spread: 0.0022, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3092daa9 af9bb661 58fac097 b5404011"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 39.699, spread: 0.0026, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 39.605, spread: 0.0044, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 40.888, spread: 0.00091, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 41.141, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "188d6fc4 ecc7e320 16e3e3b7 4f337cab"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 25.545, spread: 0.0038, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 33.197, spread: 0.0028, choice: "points(rows=2 threads_m=2 threads_n=64)"}
      - {us: 33.331, spread: 0.0051, choice: "points(rows=2 threads_m=1 threads_n=128)"}
      - {us: 33.545, spread: 0.0029, choice: "points(rows=2 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d194b054 75bc44c6 441e28d5 03a82664"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 517.63, spread: 0.0015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 516.35, spread: 0.00043, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 519.62, spread: 0.00055, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 520.74, spread: 0.00018, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8c61290f 80d3f88c 1290538c 5f699b42"}
    measured: {at: 2026-12-29T04:13:11Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 322.44, spread: 0.00093, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 332.56, spread: 0.0012, choice: "nearest_points(rows=1 splits=3 threads=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "dfbd5dbf 0914b418"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 123.74, spread: 0.0011, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 131.22, spread: 0.00088, choice: "nearest_points(rows=8 splits=156 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6ad79c3d eb8a3b19"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 37.232, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 37.232, spread: 0.00029, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.288, spread: 0.00093, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 37.747, spread: 0.00078, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "94b3b25f 53b8f410 10cadc18 8fb2d1e6"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 197.07, spread: 0.00013, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.52, spread: 0.00025, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 198.5, spread: 0.00016, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "69d89188 d7e0ff48 a3993f14"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 125.13, spread: 0.00013, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 125.87, spread: 0.00039, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 128.79, spread: 0.00021, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "15bd3266 1d3817e2 a34c7401"}
    measured: {at: 2026-12-29T04:13:11Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 10.441, spread: 0.00077, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 10.705, spread: 0.0041, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 10.974, spread: 0.0032, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "47f4e4b3 5463ce2a a8dbc356"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 50.68, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.96, spread: 0.0031, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 52.008, spread: 0.0017, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 52.347, spread: 0.00036, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ee6cf8f8 065637ee 15353e3f fc5c7773"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 22.867, spread: 0.13, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 23.028, spread: 0.13, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 25.804, spread: 0.12, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 26.05, spread: 0.13, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "704356d7 efe33786 784c5fb6 2cab52e2"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 30.33, spread: 0.0026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.336, spread: 0.0022, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 31.664, spread: 0.00076, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 31.742, spread: 0.003, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c2965484 a95076c7 a1c54428 7282aec9"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 34.287, spread: 0.0022, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.29, spread: 0.0032, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 35.633, spread: 0.00072, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 35.691, spread: 0.00084, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "eea53c42 39819489 67a41dd9 403222a6"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 84.571, spread: 0.0015, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 84.656, spread: 0.0021, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 84.672, spread: 0.0013, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 84.736, spread: 0.0016, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "814b177b 24f3687c 69a65790 5e2b7272"}
    measured: {at: 2026-12-29T04:13:12Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.163, spread: 0.00029, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.441, spread: 0.00074, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.453, spread: 0.0014, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.694, spread: 0.0012, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2a321bbc 73cfc1ff e68f0839 bd72674c"}
    measured: {at: 2026-12-29T04:13:12Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.494, spread: 0.00028, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.545, spread: 6.9e-05, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.725, spread: 9.2e-05, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 64.725, spread: 0.00017, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d4b519d7 cca9ca3e 6e9073f3 d5c5505d"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 662.46, spread: 0.00048, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 665.41, spread: 6.7e-05, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 667.72, spread: 0.00014, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 675.52, spread: 0.0016, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1e3cef37 b970e6a8 09f373e4 1981c8e9"}
    measured: {at: 2026-12-29T04:13:12Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 22.808, spread: 0.0064, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 23.024, spread: 0.0032, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 23.307, spread: 0.003, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=32 threads_n=4 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 23.567, spread: 0.003, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9b952c7e 47249114 192ee946 aa0bb2ec"}
    measured: {at: 2026-12-29T04:13:12Z, search: partial, cache: cold, clock: gpu}
