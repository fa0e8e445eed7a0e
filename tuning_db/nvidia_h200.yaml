# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "NVIDIA H200", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 62914560, memory_bytes: 150109880320}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, extents: [200, 3, 65536], src_pitches: [196608, 1, 3]}
    name: axes/separate_u8
    leaders:
      - {us: 24.045, spread: 0.0018, choice: "compact(tile_kb=32)"}
      - {us: 26.653, spread: 0.0016, choice: "compact(tile_kb=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3b471d6b 9cbd7775"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1, height: 16000000, src_pitch: 3}
    name: rows/gather_1
    leaders:
      - {us: 16.505, spread: 0.002, choice: "compact(tile_kb=8)"}
      - {us: 16.506, spread: 0.0018, choice: "compact(tile_kb=16)"}
      - {us: 17.089, spread: 0.0076, choice: "compact(tile_kb=32)"}
      - {us: 9875.7, spread: 3.4e-05, choice: memcpy_2d}
    vendor: {us: 9875.7, spread: 3.4e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c1239b17 99860c9d de32c45e ce8f1588"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: device/odd_bytes
    leaders:
      - {us: 52.006, spread: 0.0046, choice: "realigned(unroll=1)"}
      - {us: 55.366, spread: 0.0028, choice: "realigned(unroll=2)"}
      - {us: 104.35, spread: 0.00077, choice: memcpy_2d}
    vendor: {us: 104.35, spread: 0.00077, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "765b3785 e383fb53 ce8f1588"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 101, height: 320000, dst_pitch: 128}
    name: rows/scatter_101
    leaders:
      - {us: 43.941, spread: 0.0072, choice: "realigned(unroll=4)"}
      - {us: 44.307, spread: 0.0046, choice: "realigned(unroll=2)"}
      - {us: 44.347, spread: 0.0033, choice: "realigned(unroll=1)"}
      - {us: 44.4, spread: 0.0016, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 199.19, spread: 0.0002, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fe819871 fc8aab72 038ede9f 543e58bc"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 1024, height: 47000, dst_pitch: 2048}
    name: rows/scatter_1024
    leaders:
      - {us: 24.544, spread: 0.0038, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 24.983, spread: 0.0081, choice: general}
      - {us: 25.067, spread: 0.002, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 25.148, spread: 0.0043, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 58.108, spread: 0.0012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "188e27ef d1f7ef27 78354825 07d0224a"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 2700000, dst_pitch: 16}
    name: rows/scatter_12
    leaders:
      - {us: 33.326, spread: 0.0015, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.674, spread: 0.0012, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.938, spread: 0.0022, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 34.652, spread: 0.0028, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 309.3, spread: 0.00028, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "64e34a35 7a77b9fb cd82704f 710b7ce1"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: device/xyz_of_xyzw
    leaders:
      - {us: 27.772, spread: 0.0028, choice: "compact(tile_kb=8)"}
      - {us: 28.151, spread: 0.004, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 28.237, spread: 0.0042, choice: "compact(tile_kb=16)"}
      - {us: 28.471, spread: 0.0073, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 452.52, spread: 0.00085, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5aac4cea 7e20d05e c64b0ca7 4ae6ea56"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 130, height: 370000, src_pitch: 200}
    name: rows/gather_130
    leaders:
      - {us: 36.189, spread: 0.0017, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 36.561, spread: 0.00099, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 39.008, spread: 0.0018, choice: "realigned(unroll=1)"}
      - {us: 231.24, spread: 0.001, choice: memcpy_2d}
    vendor: {us: 231.24, spread: 0.001, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e8c22fab 096ae39b 0b5318db ce8f1588"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: device/fortran_slice
    leaders:
      - {us: 154.1, spread: 0.00078, choice: general}
      - {us: 155.85, spread: 0.002, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 156.84, spread: 0.0011, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 157.96, spread: 0.0016, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 380.94, spread: 0.00034, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2e1ed268 e7cad000 dd1844c3 86afaa47"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, extents: [4000, 4000], src_pitches: [2, 8000]}
    name: axes/transpose_f16
    leaders:
      - {us: 17.615, spread: 0.0069, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 19.047, spread: 0.0051, choice: "tiled(tile_kb=16 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b94b75cb 3c42393b"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 2, height: 8000000, src_pitch: 8}
    name: rows/gather_2
    leaders:
      - {us: 19.577, spread: 0.0037, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 19.885, spread: 0.006, choice: "pitched(by_line=0 unroll=8)"}
      - {us: 20.085, spread: 0.0026, choice: "compact(tile_kb=16)"}
      - {us: 20.607, spread: 0.0018, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 4944.7, spread: 0.001, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3b75a8c4 74280952 fba740ae 0230fa2d"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 24, height: 2000000, src_pitch: 32}
    name: rows/gather_24
    leaders:
      - {us: 27.483, spread: 0.00019, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 27.778, spread: 0.0018, choice: "compact(tile_kb=8)"}
      - {us: 27.913, spread: 0.00096, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 28.265, spread: 0.0052, choice: "compact(tile_kb=16)"}
    vendor: {us: 234.59, spread: 0.00041, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "18b380ad 799f80f0 4ce14670 55602df5"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: device/rgb_of_rgba
    leaders:
      - {us: 18.951, spread: 0.014, choice: "compact(tile_kb=16)"}
      - {us: 19.336, spread: 0.006, choice: "compact(tile_kb=32)"}
      - {us: 5119.7, spread: 1.7e-05, choice: memcpy_2d}
    vendor: {us: 5119.7, spread: 1.7e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fcdd93ff e2ae70bd ce8f1588"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3001, height: 16000, src_pitch: 4096}
    name: rows/gather_3001
    leaders:
      - {us: 24.928, spread: 0.0028, choice: "realigned(unroll=1)"}
      - {us: 25.472, spread: 0.0024, choice: "realigned(unroll=2)"}
      - {us: 26.416, spread: 0.0051, choice: "realigned(unroll=4)"}
      - {us: 76.139, spread: 0.00056, choice: memcpy_2d}
    vendor: {us: 76.139, spread: 0.00056, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2ac40b6e 4f9a6346 8306d5f5 ce8f1588"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 320000000}
    name: device/flat_320MB
    leaders:
      - {us: 150.65, spread: 0.001, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 152.24, spread: 0.0022, choice: general}
      - {us: 153.86, spread: 0.0018, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 156.96, spread: 0.0024, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 232.93, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "53073e95 2b6997f2 a1f71201 6336f112"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [4000, 4000], src_pitches: [4, 16000]}
    name: axes/transpose_f32
    leaders:
      - {us: 32.992, spread: 0.0019, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 33.07, spread: 0.0012, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 33.696, spread: 0.0017, choice: "tiled(tile_kb=32 vectors=1)"}
      - {us: 34.578, spread: 0.0018, choice: "tiled(tile_kb=4 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e014a30a 17b31622 1b934ff2 e2adf7a8"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [64, 65536, 3], src_pitches: [786432, 4, 262144]}
    name: axes/interleave_f32
    leaders:
      - {us: 25.431, spread: 0.0034, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 25.561, spread: 0.0024, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 26.677, spread: 0.0015, choice: "tiled(tile_kb=16 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "78a25ed0 14107558 2bb06a37"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: device/one_column
    leaders:
      - {us: 13.006, spread: 0.011, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 13.079, spread: 0.001, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 13.179, spread: 0.0038, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 13.426, spread: 0.0044, choice: general}
    vendor: {us: 49.294, spread: 0.002, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5e576744 59621461 05963539 6639f46c"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 4000000, dst_pitch: 16}
    name: rows/scatter_4
    leaders:
      - {us: 33.662, spread: 0.0014, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 33.696, spread: 0.0065, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 33.706, spread: 0.0042, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.87, spread: 0.0082, choice: general}
    vendor: {us: 449.07, spread: 0.00068, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6b6aa9cc c6a7db16 d835940d 5a3fa4ed"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: device/every_other
    leaders:
      - {us: 23.477, spread: 0.0011, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 23.661, spread: 0.0034, choice: "compact(tile_kb=8)"}
      - {us: 23.91, spread: 0.0017, choice: "compact(tile_kb=16)"}
      - {us: 23.982, spread: 0.0059, choice: "pitched(by_line=0 unroll=2)"}
    vendor: {us: 891.47, spread: 0.00039, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6ffd475e 44fde48a 83034caa f7dbb7a6"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 40, height: 400000, src_pitch: 512}
    name: rows/gather_40
    leaders:
      - {us: 12.032, spread: 0.004, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 12.92, spread: 0.0051, choice: general}
      - {us: 57.5, spread: 0.0029, choice: memcpy_2d}
    vendor: {us: 57.5, spread: 0.0029, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "38f1fea9 ded566ca ce8f1588"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: device/cols100
    leaders:
      - {us: 78.656, spread: 0.00068, choice: general}
      - {us: 78.8, spread: 0.0037, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 79.317, spread: 0.0027, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 79.499, spread: 0.0067, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 112.53, spread: 0.00051, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "78ac6cab fa5bcbe7 35430437 c5f9d1fb"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: device/half_rows
    leaders:
      - {us: 85.184, spread: 0.11, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 77.952, spread: 0.11, choice: general}
      - {us: 79.339, spread: 0.11, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 79.477, spread: 0.1, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 195.3, spread: 0.00087, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7df76338 3b001df5 3307b900 fb3abcf1"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 512, height: 94000, src_pitch: 1024}
    name: rows/gather_512
    leaders:
      - {us: 24.13, spread: 0.0029, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 24.384, spread: 0.0032, choice: general}
      - {us: 24.599, spread: 0.0039, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 24.926, spread: 0.0043, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 32.595, spread: 0.003, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1ab4f3db 9a24f07c e3ab4f2f bfe00bcf"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 6, height: 5300000, src_pitch: 8}
    name: rows/gather_6
    leaders:
      - {us: 19.676, spread: 0.0018, choice: "compact(tile_kb=16)"}
      - {us: 20.688, spread: 0.0016, choice: "compact(tile_kb=32)"}
      - {us: 21.083, spread: 0.0055, choice: "compact(tile_kb=8)"}
      - {us: 3271.7, spread: 0.00014, choice: memcpy_2d}
    vendor: {us: 3271.7, spread: 0.00014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "01247797 a0fc0ff2 0ddacedb ce8f1588"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: device/rows64
    leaders:
      - {us: 32.693, spread: 0.0028, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 32.974, spread: 0.0024, choice: general}
      - {us: 126.3, spread: 0.0021, choice: memcpy_2d}
    vendor: {us: 126.3, spread: 0.0021, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ac88d3ae fee2541c ce8f1588"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 8, extents: [2501, 2499], src_pitches: [8, 20008]}
    name: axes/transpose_f64
    leaders:
      - {us: 27.063, spread: 0.0039, choice: "tiled(tile_kb=16 vectors=1)"}
      - {us: 27.506, spread: 0.0069, choice: "tiled(tile_kb=8 vectors=1)"}
      - {us: 28.71, spread: 0.0019, choice: "tiled(tile_kb=4 vectors=1)"}
      - {us: 29.182, spread: 0.0023, choice: "tiled(tile_kb=32 vectors=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cae4cb0d 50abbc70 ae2aac7a 9dae8d3c"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 1001, height: 100000, dst_pitch: 1027}
    name: download/odd_bytes
    leaders:
      - {us: 1965.5, spread: 0.02, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 2016.6, spread: 0.082, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3190.5, spread: 0.041, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 50901.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 50901.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 12, height: 4000000, dst_pitch: 16}
    name: download/xyz_of_xyzw
    leaders:
      - {us: 973.14, spread: 0.022, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 983.53, spread: 0.24, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 1252.2, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1406.7, spread: 0.0066, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 21397.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 160000, height: 2000, dst_pitch: 1310720}
    name: download/fortran_slice
    leaders:
      - {us: 6097.4, spread: 0.0093, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 6195.2, spread: 0.03, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 21996.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 21996.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:09Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 200, height: 80000, dst_pitch: 512}
    name: rows/to_pageable_200
    leaders:
      - {us: 419.04, spread: 0.017, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 395.91, spread: 0.11, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 413.37, spread: 0.1, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 478.81, spread: 0.17, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 3983.8, spread: 0.44, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2000, height: 8000, dst_pitch: 4096}
    name: rows/to_pageable_2000
    leaders:
      - {us: 383.22, spread: 0.061, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 384.12, spread: 0.17, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 399.55, spread: 0.13, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 1079.2, spread: 1.3, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
    vendor: {us: 1360.5, spread: 0.0069, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 2048, height: 980, dst_pitch: 4096}
    name: rows/to_pageable_2048
    leaders:
      - {us: 76.874, spread: 0.12, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 86.766, spread: 0.15, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 110.7, spread: 0.47, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 166.01, spread: 0.9, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
    vendor: {us: 182.61, spread: 0.095, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 3, height: 8294400, dst_pitch: 4}
    name: download/rgb_of_rgba
    leaders:
      - {us: 564.12, spread: 0.015, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 564.33, spread: 0.25, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 587.3, spread: 0.45, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 720.25, spread: 0.081, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
    vendor: {us: 48775.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 32, height: 500000, dst_pitch: 64}
    name: rows/to_pageable_32
    leaders:
      - {us: 369.26, spread: 0.0036, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 369.44, spread: 0.013, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 408.04, spread: 0.018, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 421.36, spread: 0.027, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 23314.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 320000000}
    name: download/flat_320MB
    leaders:
      - {us: 6110.8, spread: 0.015, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 6290.0, spread: 0.043, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 12061.0, spread: 0.0098, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 21550.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 21550.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:09Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 327680, dst_pitch: 8000}
    name: download/one_column
    leaders:
      - {us: 171.37, spread: 0.0075, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 176.19, spread: 0.044, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 181.56, spread: 0.023, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 193.82, spread: 0.03, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 5202.1, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:08Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 8000000, dst_pitch: 8}
    name: download/every_other
    leaders:
      - {us: 697.91, spread: 0.0059, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 726.19, spread: 0.061, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 738.1, spread: 0.019, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 797.32, spread: 0.11, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 48777.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 400, height: 327680, dst_pitch: 8000}
    name: download/cols100
    leaders:
      - {us: 2785.6, spread: 0.096, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3156.5, spread: 0.016, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 3709.4, spread: 0.0098, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 3951.0, spread: 0.033, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
    vendor: {us: 16450.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:06Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4000, height: 40000, dst_pitch: 8000}
    name: download/half_rows
    leaders:
      - {us: 3111.4, spread: 0.022, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 3127.3, spread: 0.091, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 5713.0, spread: 0.025, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 11694.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 11694.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 64, height: 1000000, dst_pitch: 256}
    name: download/rows64
    leaders:
      - {us: 1637.1, spread: 0.21, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 2144.0, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 7093.8, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 7093.8, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 8, height: 250000, dst_pitch: 32}
    name: rows/to_pageable_8
    leaders:
      - {us: 88.456, spread: 0.042, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 87.025, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 99.237, spread: 0.028, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 106.23, spread: 0.22, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 1841.9, spread: 0.27, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 2048, height: 7800, dst_pitch: 4096}
    name: rows/to_pinned_2048
    leaders:
      - {us: 295.97, spread: 0.0024, choice: memcpy_2d}
      - {us: 311.67, spread: 0.0026, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 312.4, spread: 0.001, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 312.53, spread: 0.0021, choice: general}
    vendor: {us: 295.97, spread: 0.0024, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 142841f6 fcfcf771 7a86b240", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 333, height: 48000, dst_pitch: 512}
    name: rows/to_pinned_333
    leaders:
      - {us: 309.05, spread: 0.015, choice: memcpy_2d}
      - {us: 357.17, spread: 0.013, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 387.27, spread: 0.004, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 403.21, spread: 0.0051, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 309.05, spread: 0.015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 71aef8b5 d32f44e7 5db7639e", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 4, height: 500000, dst_pitch: 16}
    name: rows/to_pinned_4
    leaders:
      - {us: 633.02, spread: 0.001, choice: memcpy_2d}
      - {us: 1010.0, spread: 0.0031, choice: general}
      - {us: 1010.5, spread: 0.00055, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1010.7, spread: 0.0023, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 633.02, spread: 0.001, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 70821b05 56b2d84e 3de809d5", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pinned, width_bytes: 48, height: 170000, dst_pitch: 64}
    name: rows/to_pinned_48
    leaders:
      - {us: 225.5, spread: 0.0051, choice: memcpy_2d}
      - {us: 233.1, spread: 0.0061, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 234.07, spread: 0.0024, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 234.67, spread: 0.0067, choice: general}
    vendor: {us: 225.5, spread: 0.0051, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 303bf554 904a6a9c 54cf9c55", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: upload/odd_bytes
    leaders:
      - {us: 2205.9, spread: 0.013, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2364.9, spread: 0.0087, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2941.5, spread: 0.017, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 54629.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 54629.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: upload/xyz_of_xyzw
    leaders:
      - {us: 1129.9, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1109.2, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 1327.4, spread: 0.079, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 26016.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 26016.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: upload/fortran_slice
    leaders:
      - {us: 7148.9, spread: 0.017, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 7705.1, spread: 0.0061, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 9927.8, spread: 0.033, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 38475.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 38475.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:09Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pageable_200
    leaders:
      - {us: 383.92, spread: 0.05, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 395.67, spread: 0.004, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 15231.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 15231.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2000, height: 8000, src_pitch: 4096}
    name: rows/from_pageable_2000
    leaders:
      - {us: 384.54, spread: 0.026, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 409.98, spread: 0.05, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1744.7, spread: 0.24, choice: memcpy_2d}
    vendor: {us: 1744.7, spread: 0.24, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 2048, height: 980, src_pitch: 4096}
    name: rows/from_pageable_2048
    leaders:
      - {us: 70.189, spread: 0.014, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 70.415, spread: 0.64, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 169.43, spread: 0.048, choice: memcpy_2d}
    vendor: {us: 169.43, spread: 0.048, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: upload/rgb_of_rgba
    leaders:
      - {us: 596.39, spread: 0.036, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 738.33, spread: 0.22, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 50499.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 50499.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 32, height: 500000, src_pitch: 64}
    name: rows/from_pageable_32
    leaders:
      - {us: 386.13, spread: 0.05, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 428.35, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3328.9, spread: 0.2, choice: memcpy_2d}
    vendor: {us: 3328.9, spread: 0.2, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 320000000}
    name: upload/flat_320MB
    leaders:
      - {us: 7424.4, spread: 0.018, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 7898.5, spread: 0.0054, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 10161.0, spread: 0.0047, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 37430.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 37430.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: upload/one_column
    leaders:
      - {us: 160.21, spread: 0.032, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 168.94, spread: 0.037, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3661.3, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 3661.3, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:08Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: upload/every_other
    leaders:
      - {us: 786.6, spread: 0.0088, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 913.83, spread: 0.23, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 935.67, spread: 0.017, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 42555.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 42555.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: upload/cols100
    leaders:
      - {us: 3366.1, spread: 0.011, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3760.7, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 3798.2, spread: 0.025, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 33554.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 33554.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:07Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: upload/half_rows
    leaders:
      - {us: 3917.3, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3717.2, spread: 0.079, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 4518.9, spread: 0.049, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 22956.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 22956.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: upload/rows64
    leaders:
      - {us: 1824.2, spread: 0.067, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 2201.3, spread: 0.14, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 2741.0, spread: 0.046, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 16406.0, spread: 0.0, choice: memcpy_2d}
    vendor: {us: 16406.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 8, height: 250000, src_pitch: 32}
    name: rows/from_pageable_8
    leaders:
      - {us: 74.756, spread: 0.069, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 79.054, spread: 0.29, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 82.732, spread: 0.04, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 1656.5, spread: 0.013, choice: memcpy_2d}
    vendor: {us: 1656.5, spread: 0.013, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 ce8f1588 ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:14Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: pinned/odd_bytes
    leaders:
      - {us: 1931.1, spread: 0.0085, choice: memcpy_2d}
      - {us: 1974.7, spread: 0.0018, choice: bounced}
      - {us: 2027.4, spread: 0.01, choice: "compact(tile_kb=16)"}
      - {us: 2042.7, spread: 0.0022, choice: "compact(tile_kb=4)"}
    vendor: {us: 1931.1, spread: 0.0085, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ae4d3fda 05d09ab9 c3995f9a", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: pinned/xyz_of_xyzw
    leaders:
      - {us: 1220.0, spread: 0.014, choice: bounced}
      - {us: 1259.8, spread: 0.0047, choice: "compact(tile_kb=4)"}
      - {us: 1263.9, spread: 0.012, choice: "compact(tile_kb=16)"}
      - {us: 1299.9, spread: 0.001, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 7364.8, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bd3aaf7a 5899c30c c64b0ca7 4ae6ea56", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: pinned/fortran_slice
    leaders:
      - {us: 5793.6, spread: 0.00091, choice: memcpy_2d}
      - {us: 6238.1, spread: 0.00046, choice: general}
      - {us: 6238.3, spread: 0.0012, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 6244.8, spread: 0.0011, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 5793.6, spread: 0.00091, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 2e1ed268 a6b8a855 adc96082", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:09Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2, height: 2000000, src_pitch: 6}
    name: rows/from_pinned_2
    leaders:
      - {us: 239.1, spread: 0.006, choice: bounced}
      - {us: 245.34, spread: 0.0041, choice: "compact(tile_kb=16)"}
      - {us: 246.67, spread: 0.0003, choice: "compact(tile_kb=4)"}
      - {us: 252.88, spread: 0.032, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 5477.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "69a5f942 f6553217 5eed33ad 91432b94", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 200, height: 80000, src_pitch: 512}
    name: rows/from_pinned_200
    leaders:
      - {us: 349.7, spread: 0.027, choice: memcpy_2d}
      - {us: 373.08, spread: 0.014, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 374.92, spread: 0.0082, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 382.42, spread: 0.001, choice: "realigned(unroll=2)"}
    vendor: {us: 349.7, spread: 0.027, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 30844486 ba239ac5 c87d75b0", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 2048, height: 7800, src_pitch: 4096}
    name: rows/from_pinned_2048
    leaders:
      - {us: 299.25, spread: 0.037, choice: memcpy_2d}
      - {us: 322.84, spread: 0.0056, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 323.03, spread: 0.0057, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 323.31, spread: 0.0047, choice: general}
    vendor: {us: 299.25, spread: 0.037, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 73a8773e 90acf06d c1caa31e", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 24, height: 670000, src_pitch: 32}
    name: rows/from_pinned_24
    leaders:
      - {us: 414.75, spread: 0.022, choice: bounced}
      - {us: 430.7, spread: 0.0094, choice: "compact(tile_kb=4)"}
      - {us: 432.08, spread: 0.0057, choice: "compact(tile_kb=16)"}
      - {us: 438.23, spread: 0.0021, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 1053.0, spread: 0.023, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "27729a78 034beba2 c41b6d37 1b922111", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: pinned/rgb_of_rgba
    leaders:
      - {us: 638.39, spread: 0.011, choice: bounced}
      - {us: 660.2, spread: 0.0011, choice: "compact(tile_kb=4)"}
      - {us: 660.93, spread: 0.015, choice: "compact(tile_kb=16)"}
      - {us: 803.1, spread: 0.03, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 32109.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a7c74fb2 c7ad09d3 fcdd93ff ebb986a5", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:13Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 32, height: 250000, src_pitch: 256}
    name: rows/from_pinned_32
    leaders:
      - {us: 375.96, spread: 0.024, choice: memcpy_2d}
      - {us: 390.48, spread: 0.007, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 394.06, spread: 0.016, choice: general}
      - {us: 395.18, spread: 0.04, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 375.96, spread: 0.024, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 adabb4c1 1bab1a7f 825e0106", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 320000000}
    name: pinned/flat_320MB
    leaders:
      - {us: 5779.0, spread: 0.003, choice: memcpy_2d}
      - {us: 5784.7, spread: 0.0026, choice: flat}
      - {us: 6239.3, spread: 0.00064, choice: general}
      - {us: 6242.7, spread: 0.0021, choice: "pitched(by_line=1 unroll=1)"}
    vendor: {us: 5779.0, spread: 0.003, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 ce8f1588 2b6997f2 2f8bc500", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: pinned/one_column
    leaders:
      - {us: 618.21, spread: 0.033, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 726.15, spread: 0.2, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 729.26, spread: 0.029, choice: general}
      - {us: 2233.4, spread: 0.023, choice: memcpy_2d}
    vendor: {us: 2233.4, spread: 0.023, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5e576744 59621461 6639f46c ce8f1588", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:08Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: pinned/every_other
    leaders:
      - {us: 1214.7, spread: 0.005, choice: bounced}
      - {us: 1259.9, spread: 0.0004, choice: "compact(tile_kb=16)"}
      - {us: 1260.1, spread: 0.0011, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1260.5, spread: 0.003, choice: general}
    vendor: {us: 19546.0, spread: 0.0, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1e96c005 83034caa 6ffd475e 5d819f1a", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:12Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: pinned/cols100
    leaders:
      - {us: 2778.4, spread: 0.0012, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 2780.7, spread: 0.002, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 2808.8, spread: 0.0021, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 2835.9, spread: 0.0032, choice: general}
    vendor: {us: 4335.3, spread: 0.32, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "70c99ca0 0358b6a5 fa5bcbe7 78ac6cab", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:08Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: pinned/half_rows
    leaders:
      - {us: 2918.7, spread: 0.0027, choice: memcpy_2d}
      - {us: 3136.2, spread: 0.00029, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3137.2, spread: 0.00055, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3159.9, spread: 0.00065, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 2918.7, spread: 0.0027, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 9782fde7 76aeaa98 7df76338", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:10Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: pinned/rows64
    leaders:
      - {us: 1557.9, spread: 0.032, choice: memcpy_2d}
      - {us: 1513.8, spread: 0.014, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1544.0, spread: 0.0033, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 1580.6, spread: 0.036, choice: general}
    vendor: {us: 1557.9, spread: 0.032, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce8f1588 1b7bb353 ac88d3ae fee2541c", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-29T04:16:11Z, search: guided, cache: cold, clock: host}
  - problem: {op: gemm, dtype: bf16, batch: 1000, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/bf16_128x128x128_nt
    leaders:
      - {us: 27.94, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.023, spread: 0.0018, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 28.499, spread: 0.0052, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=400 workspace_kib=1)"}
      - {us: 30.101, spread: 0.011, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 27.94, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 cd873549"}
    measured: {at: 2026-12-29T05:02:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 26.75, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.74, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.839, spread: 0.0028, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.852, spread: 0.00099, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 48.124, spread: 0.0057, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e9f80ef1 bdaf161c efe37140 e54a85fd"}
    measured: {at: 2026-12-29T05:02:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 25.365, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.33, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.746, spread: 0.0037, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.801, spread: 0.0066, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 82.293, spread: 0.00013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e5167754 4e215343 239bd823 5bfc87fa"}
    measured: {at: 2026-12-29T05:02:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 25.103, spread: 0.0043, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.047, spread: 0.0056, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.316, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.371, spread: 0.002, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 123.0, spread: 0.00052, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ef07fc3b 6cd56170 456924eb c1159f3a"}
    measured: {at: 2026-12-29T05:02:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 27.972, spread: 0.0053, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.148, spread: 0.0052, choice: "small(ahead_mb=0 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.399, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.45, spread: 0.0025, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 420.12, spread: 0.00041, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f15a2f4 13a78bb7 c5774b1a eea76ea6"}
    measured: {at: 2026-12-29T05:02:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 25.604, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=16 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.524, spread: 0.0072, choice: "small(ahead_mb=3 columns=8 group=32 rows=32 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.835, spread: 0.0056, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 25.97, spread: 0.00034, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 231.8, spread: 0.00018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fdb3177f 8422591b 4789bd26 9e943049"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 25.093, spread: 0.0076, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.582, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.824, spread: 0.0036, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=16 tile_n=26 unit=1)"}
      - {us: 26.149, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.864, spread: 0.0019, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e59bf45e c9e11751 b6b3f0ec 515c85e3"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 24.892, spread: 0.0034, choice: "small(ahead_mb=0 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.753, spread: 0.0057, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.927, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.97, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.93, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "39b52bcd 37aece4c c9e8525e 6e39a502"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 37.547, spread: 0.01, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 38.392, spread: 0.0011, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 38.699, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=19 workspace_kib=1)"}
      - {us: 51.216, spread: 0.00062, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=256 unit=1)"}
    vendor: {us: 37.547, spread: 0.01, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 a8091049"}
    measured: {at: 2026-12-29T05:02:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 27.733, spread: 0.0026, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.29, spread: 0.0029, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.828, spread: 0.0014, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 542.35, spread: 0.00039, choice: cublas}
    vendor: {us: 542.35, spread: 0.00039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "54b41a4f 563344e9 1e62d6ca d8a335b2"}
    measured: {at: 2026-12-29T05:02:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 25.365, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.564, spread: 0.0046, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.723, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 25.796, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 105.95, spread: 0.0024, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7981fc9a 77f84de6 e0b7ff1b a717216d"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 29.139, spread: 0.0062, choice: cublas}
      - {us: 29.12, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
      - {us: 29.461, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=29 workspace_kib=1)"}
      - {us: 48.24, spread: 0.0027, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 29.12, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 d7eb959a"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 25.339, spread: 0.0012, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 25.637, spread: 0.0044, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.139, spread: 0.0037, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.56, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 120.33, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e8e7169f ab84bd62 4f431a73 c31a023d"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 25.156, spread: 0.0067, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.164, spread: 0.0069, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.234, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.356, spread: 0.0084, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 232.41, spread: 0.00064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca89b7f5 26e8e8b9 d1584a87 ac97ff29"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 26.334, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.265, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.297, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.3, spread: 0.00088, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
    vendor: {us: 27.984, spread: 0.004, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6c5d0f07 fd833fb0 6ecd2fb0 d038f468"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 28.107, spread: 0.0052, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 28.275, spread: 0.0037, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
      - {us: 28.32, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 32.753, spread: 0.0029, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 28.107, spread: 0.0052, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 0f393d58"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 25.709, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.719, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.779, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.86, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=16 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 302.7, spread: 0.00018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8fbd64ed cd47a3b8 c5eadaf2 86fc6870"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 26.091, spread: 0.0048, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.331, spread: 0.0044, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.338, spread: 0.0004, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.928, spread: 0.00086, choice: "small(ahead_mb=0 columns=1 group=42 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1600.0, spread: 0.00011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5ac4a646 53c0d7ea c270af16 00a3c6c9"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 33.225, spread: 0.005, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 32.713, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 32.713, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
      - {us: 32.859, spread: 0.0075, choice: cublas}
    vendor: {us: 32.713, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7c6d1c06 a26155d7 a26155d7 d8a335b2"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 47.357, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.57, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 49.133, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 183.46, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 183.46, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0948b567 c01b0365 29fc9271 ce8f1588"}
    measured: {at: 2026-12-29T05:02:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 25.326, spread: 0.00035, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.916, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.984, spread: 0.00034, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.062, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.949, spread: 0.0019, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45e55445 52419a93 59d5aa09 9cd4b7fd"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 25.323, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.49, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.492, spread: 0.0067, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.684, spread: 0.0075, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 50.592, spread: 0.0041, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cac6069f 88105d6e d1ba2071 a6e5d694"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 25.744, spread: 0.0015, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.716, spread: 0.00048, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.778, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.948, spread: 0.0087, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 39.856, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e6b18cae 2ac72dfc 24c2c569 a5fcaf76"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 28.247, spread: 0.012, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.277, spread: 0.0069, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.521, spread: 0.0065, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 89.472, spread: 0.002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 89.472, spread: 0.002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d606c5c2 538c28ea 27641833 ce8f1588"}
    measured: {at: 2026-12-29T05:02:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.2513, spread: 0.002, choice: cublas}
      - {us: 5.242, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.787, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.109, spread: 0.00071, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.242, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 61fe6d64 b6010a1d"}
    measured: {at: 2026-12-29T05:02:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 175.15, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 175.47, spread: 0.0057, choice: cublas}
      - {us: 176.27, spread: 0.0053, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 643.81, spread: 0.00086, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 175.15, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 d8a335b2 a26155d7 c9d5ba33"}
    measured: {at: 2026-12-29T05:02:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 24.283, spread: 0.0068, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.437, spread: 0.0017, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.552, spread: 0.0017, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.825, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 36.683, spread: 0.0036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "749d8616 ffb86bfa 629e49fb 6ea3a548"}
    measured: {at: 2026-12-29T05:02:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 36.926, spread: 0.0035, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.127, spread: 0.0015, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.203, spread: 0.0065, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.24, spread: 0.005, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 312.27, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d204a8ed e004c904 41867092 e3e6668c"}
    measured: {at: 2026-12-29T05:02:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.629, spread: 0.0021, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6644, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6738, spread: 0.0021, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7234, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 2.7234, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "afe4e9b9 5042e993 355f3578 ce8f1588"}
    measured: {at: 2026-12-29T05:02:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 25.424, spread: 0.012, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 217.61, spread: 0.0027, choice: "general(tiles=0)"}
      - {us: 1969.9, spread: 0.0029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    vendor: {us: 1969.9, spread: 0.0029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "46d8a757 24166eda ce8f1588"}
    measured: {at: 2026-12-29T05:02:28Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 36.837, spread: 0.0097, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.885, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.037, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.272, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 108.59, spread: 0.00088, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "32a94475 6fdb438e 5b302cd6 ff0855db"}
    measured: {at: 2026-12-29T05:02:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 37.859, spread: 0.005, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 37.987, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.259, spread: 0.0065, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.765, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.579, spread: 0.00067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4d40af45 9844a488 ecc20064 7c5eebe2"}
    measured: {at: 2026-12-29T05:02:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 42.051, spread: 0.0023, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.051, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.277, spread: 0.0015, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 42.381, spread: 0.0005, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 67.467, spread: 0.005, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "65b9fad0 620a60a5 6d22f485 8684988e"}
    measured: {at: 2026-12-29T05:02:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 26.0, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.986, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.206, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.219, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.99, spread: 0.00051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0964a994 19c60ae1 c9cac5f9 077e20be"}
    measured: {at: 2026-12-29T05:02:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 25.401, spread: 0.0064, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.454, spread: 0.0027, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.483, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.568, spread: 0.0024, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 69.781, spread: 0.00061, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca07a0a3 30d16bb7 08153780 7e963b78"}
    measured: {at: 2026-12-29T05:02:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 9.6501, spread: 0.0057, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 9.8264, spread: 0.0032, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 10.048, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=0)"}
      - {us: 24.274, spread: 0.006, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 9.6501, spread: 0.0057, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 5f4be84c"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 28.139, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 28.503, spread: 0.0088, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 133.32, spread: 0.00056, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 133.32, spread: 0.00056, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "473d9353 22ff3ba3 ce8f1588"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 36.987, spread: 0.0032, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.968, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.003, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.485, spread: 0.00085, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 124.18, spread: 0.0023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0e071fc7 fd63fff9 231f1b20 0e59e324"}
    measured: {at: 2026-12-29T05:02:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 26.443, spread: 0.0024, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.885, spread: 0.0028, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.072, spread: 0.0028, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.079, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 110.17, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6689ef82 fbd15336 7087e4d4 2cec3d13"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 140.47, spread: 0.0003, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 143.1, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 143.2, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 144.03, spread: 0.00056, choice: "tiled(columns=72 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=112 tile_m=104 tile_n=72 unit=1)"}
    vendor: {us: 154.45, spread: 0.0015, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2019e26f ec6c5daa cf155f93 2ffaaea3"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 26.03, spread: 0.0051, choice: "small(ahead_mb=0 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=1)"}
      - {us: 25.924, spread: 0.0047, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=1)"}
      - {us: 26.235, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 26.496, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=32 rows=7 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 158.57, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "04797edb c6504245 7c4f4350 5ed9d159"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 26.846, spread: 0.00079, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 26.868, spread: 0.006, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.301, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.396, spread: 0.0049, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 111.53, spread: 0.00067, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a22f4ce3 f4193563 2fcd82f5 8b5b87ab"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 25.557, spread: 0.005, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.536, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.644, spread: 0.00076, choice: "small(ahead_mb=3 columns=56 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.888, spread: 0.00062, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 109.33, spread: 0.00059, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "75835122 926e0157 dd831bb9 24e152d8"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 27.296, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.479, spread: 0.0052, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.783, spread: 0.0058, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.977, spread: 0.0063, choice: "small(ahead_mb=8 columns=24 group=1 rows=80 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 30.805, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ff2dbabb 7675a859 0d8fb926 39b5f782"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 27.579, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 27.749, spread: 0.0036, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.137, spread: 0.0003, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.403, spread: 0.0065, choice: "small(ahead_mb=0 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.906, spread: 0.0023, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5605420b 94d5d59e 6a4cc7aa 5bd7749d"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 25.492, spread: 0.005, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.7, spread: 0.004, choice: "small(ahead_mb=3 columns=8 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.863, spread: 0.0056, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.957, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=1)"}
    vendor: {us: 160.12, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8bf46cea 557e61b4 53518337 567f69fa"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 27.627, spread: 0.0012, choice: "small(ahead_mb=3 columns=48 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 27.927, spread: 0.00019, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=47 unit=0)"}
      - {us: 28.124, spread: 0.0025, choice: "small(ahead_mb=3 columns=48 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.228, spread: 0.00069, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
    vendor: {us: 214.39, spread: 0.0015, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a9b81cb8 921a2950 5d6b1165 aeb6fb82"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 37.07, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.481, spread: 0.0028, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.576, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 38.112, spread: 0.0073, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1271.1, spread: 0.00079, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=10 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9524ce13 8fd30d39 20142c06 aeb5fb47"}
    measured: {at: 2026-12-29T05:02:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 26.99, spread: 0.0016, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.513, spread: 0.0026, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.819, spread: 0.00051, choice: "small(ahead_mb=3 columns=24 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.222, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 151.56, spread: 0.00049, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "599b6ab9 54f194ee c67dcfc7 82a68120"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 25.474, spread: 0.0059, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.547, spread: 0.0049, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.605, spread: 0.0034, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.646, spread: 0.0067, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 82.325, spread: 0.00078, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "052ba6f5 a946673c 12558435 7acded44"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 27.518, spread: 0.0028, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.71, spread: 0.0028, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.719, spread: 0.00051, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 28.18, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=10 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 185.99, spread: 0.00011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f327fe74 48d9f4e6 78d9b417 1f66adfa"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 26.315, spread: 0.0029, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.43, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.693, spread: 0.00093, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 27.196, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.85, spread: 0.0013, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8dbdcbae bb1cd46a ece26c9f 1e180378"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 80.853, spread: 0.00086, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 81.013, spread: 0.00033, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.267, spread: 0.0019, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.565, spread: 0.0014, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 96.544, spread: 0.0025, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c82091d7 40fdb130 d3b696bb edcf9501"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 25.076, spread: 0.005, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 25.548, spread: 0.0037, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.283, spread: 0.00088, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.386, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 198.76, spread: 5.4e-05, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "58a5428f dfff2fd0 81bf0f59 0530b9ad"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 41.088, spread: 0.0021, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 42.461, spread: 0.0054, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.781, spread: 0.00081, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 43.011, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 105.38, spread: 0.004, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae873d76 8121e4d4 a431078d f6b4aa8e"}
    measured: {at: 2026-12-29T05:02:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 36.354, spread: 0.0026, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 38.264, spread: 0.0038, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.973, spread: 0.0016, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.973, spread: 0.0016, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "294338d9 faa0ef65 ce8f1588"}
    measured: {at: 2026-12-29T05:02:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 25.324, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.764, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.89, spread: 0.00048, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 26.044, spread: 0.0051, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 91.568, spread: 0.002, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "951f34e4 26ed5a71 0900c283 e5589d1d"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 25.492, spread: 0.00056, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.798, spread: 0.0064, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.94, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 27.294, spread: 0.00046, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 166.85, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9e471e13 bc68113a 4a0c03c3 759b736d"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 27.968, spread: 0.0014, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 28.528, spread: 0.0026, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=512 tile_m=496 tile_n=48 unit=1)"}
      - {us: 28.691, spread: 0.0027, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=3 threads=384 tile_m=368 tile_n=48 unit=1)"}
      - {us: 29.297, spread: 0.0029, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=320 tile_m=304 tile_n=48 unit=1)"}
    vendor: {us: 30.403, spread: 0.0021, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=97 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6eb434e 5a768648 e9476eb4 e91eb9ec"}
    measured: {at: 2026-12-29T05:02:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 35.375, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.003, spread: 0.0059, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 37.092, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
      - {us: 37.253, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
    vendor: {us: 50.77, spread: 0.012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6039297a 5ac4e3be 9c3fee75 4a11efd5"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 26.889, spread: 0.0037, choice: "small(ahead_mb=0 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.479, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.502, spread: 0.001, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.525, spread: 0.0009, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1812.0, spread: 0.00074, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e0f12b79 afeebf14 cfd2099e 015c2fb9"}
    measured: {at: 2026-12-29T05:02:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 45.798, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.616, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=0 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.69, spread: 0.0035, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.856, spread: 0.0024, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1823.8, spread: 0.00016, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a23e1abd 9f1731a5 77510af9 f2de3391"}
    measured: {at: 2026-12-29T05:02:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 61.38, spread: 0.0058, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.561, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 62.094, spread: 0.00023, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 62.155, spread: 0.0019, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
    vendor: {us: 91.488, spread: 0.0076, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "520ba79c bb13ce86 6f4c7e6c 60103863"}
    measured: {at: 2026-12-29T05:02:30Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 29.203, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.271, spread: 0.0091, choice: "small(ahead_mb=3 columns=5 group=3 rows=4 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.587, spread: 0.0024, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.822, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 69.65, spread: 0.00061, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "975dbe18 ba0898ad ac459746 9cb6ed2d"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 25.333, spread: 0.0025, choice: "small(ahead_mb=0 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.451, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.518, spread: 0.0053, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.628, spread: 0.00083, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.38, spread: 0.00065, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea7410c8 50ef172f 84aa2418 c00e30bf"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.36, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.3624, spread: 0.00065, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.371, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.4218, spread: 0.004, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.077, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d148b9b9 293a7979 d5a78e34 7452c8ac"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 34.699, spread: 0.0012, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.823, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.979, spread: 0.00096, choice: "small(ahead_mb=3 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.055, spread: 0.0032, choice: "small(ahead_mb=8 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 65.298, spread: 0.00011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "46c7d05d 1f0938d3 3b416c53 d117f6d3"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 25.157, spread: 0.00099, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.344, spread: 0.0079, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.438, spread: 0.0052, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.561, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.41, spread: 0.00043, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c10feabc e063013f 732f56b3 3d62df97"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.339, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.413, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.656, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.992, spread: 0.0008, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.616, spread: 0.00055, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "682bce10 23f2daca eff3fe76 d3782d0f"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 24.962, spread: 0.0047, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.905, spread: 0.0016, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.905, spread: 0.0041, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.047, spread: 0.0046, choice: "small(ahead_mb=3 columns=6 group=64 rows=5 staged=1 stages=1 threads=256 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 250.88, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d0cfecac 19ca8755 36dbb067 d299de16"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 26.524, spread: 0.0039, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.667, spread: 0.0004, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.77, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.796, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 61.792, spread: 0.00052, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7c5337b6 92032d22 3bfd97cb 1bc66066"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 27.44, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 27.648, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.208, spread: 0.00056, choice: cublas}
    vendor: {us: 76.208, spread: 0.00056, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7ffeb852 8ab61533 d8a335b2"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 25.966, spread: 0.0042, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.308, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.324, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=64 rows=6 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.4, spread: 0.0004, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 137.82, spread: 0.0007, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83ced9a6 8f0e9fb0 956a4589 3e39b667"}
    measured: {at: 2026-12-29T05:02:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 81.059, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.472, spread: 0.00096, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.234, spread: 0.00023, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.52, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.398, spread: 0.0083, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "42c2c894 6d434a82 58563be4 cff3fbe6"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 25.995, spread: 0.0052, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.117, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.359, spread: 0.00074, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.443, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 74.32, spread: 0.00093, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "606dd69c 0b7edb8f ddbc6a5a dfe5a613"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 24.361, spread: 0.0082, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.425, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.195, spread: 0.0066, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.204, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 50.194, spread: 0.0042, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a5da3323 17aeb27d 035000d0 e85c1dbd"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 18.101, spread: 0.0043, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.277, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.871, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.877, spread: 0.0044, choice: "small(ahead_mb=0 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 34.688, spread: 0.0039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9a33797d a7d0934a d2aeb916 95bdd58d"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 21.883, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.222, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.309, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.336, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.064, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f85c846 a2ef606e b73a7d9c 2081a571"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 50.0, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.869, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.304, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.394, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 74.608, spread: 0.0042, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "05b9cc52 e4b21339 32f97f85 afb1ded2"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 27.348, spread: 0.0048, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.364, spread: 0.0024, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.554, spread: 0.0037, choice: "small(ahead_mb=3 columns=40 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.568, spread: 0.0028, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=24 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 97.621, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea6f6718 1e4444d7 b7d87a21 3de51312"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 25.922, spread: 0.0071, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.02, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.085, spread: 0.00055, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.297, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 52.27, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "65834d16 7226e31c 771582b2 ef193375"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 25.271, spread: 0.0015, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.415, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.552, spread: 0.0023, choice: "small(ahead_mb=3 columns=6 group=4 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.586, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=2 rows=5 staged=1 stages=1 threads=96 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 62.656, spread: 0.003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7eb76965 a73bc380 ae92eef0 3c8bd421"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.782, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.992, spread: 0.00089, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.175, spread: 0.0022, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.189, spread: 0.00034, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.321, spread: 0.0004, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d6bd7a3d 8ed8a4e6 7934e523 3cc81299"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 27.188, spread: 0.002, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 27.188, spread: 0.0027, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.853, spread: 0.00074, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.964, spread: 0.001, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 71.04, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c4842a6 7d91d328 b5d5e5ca a8a7f5f3"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 23.964, spread: 0.0039, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.277, spread: 0.00044, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.54, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=5 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.722, spread: 0.0058, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.441, spread: 0.00053, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1eb3d893 7c72f1ad 560b075c a9e4959c"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 26.772, spread: 0.0055, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 26.855, spread: 0.0056, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.184, spread: 0.0048, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.356, spread: 0.0045, choice: "small(ahead_mb=3 columns=4 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 57.792, spread: 0.0008, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f2916752 ca03e383 b537e2e7 d243e68f"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 83.365, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.893, spread: 0.004, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 85.189, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 189.01, spread: 0.0027, choice: cublas}
    vendor: {us: 189.01, spread: 0.0027, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b80eaf9f 184ce52e b9a475c9 d8a335b2"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 695.01, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 699.39, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 720.03, spread: 0.00044, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 756.42, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1488.0, spread: 0.015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "28d11614 e9a3630a 99401003 73391b7a"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 25.328, spread: 0.0034, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.204, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.284, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.503, spread: 0.00034, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 82.619, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "20cee4fe fb059004 1d1ebc91 02b44a1c"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 46.027, spread: 0.0058, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.776, spread: 0.0022, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.962, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.997, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1482.3, spread: 0.00027, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a7f90bd f1427f56 c6eda66a b3576b80"}
    measured: {at: 2026-12-29T05:02:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 26.414, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.446, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.708, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.82, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.016, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4c20d4e 8f16528e 67e73e4d c0a5ee1e"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 26.708, spread: 0.00053, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.901, spread: 0.0026, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.09, spread: 0.0041, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.221, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=16 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.83, spread: 0.00088, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d99c7363 a28af683 5c139373 146e5289"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.475, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.909, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.107, spread: 0.00083, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.365, spread: 0.00047, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 55.737, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d5cb7685 2f29588d 4762ffce ee6799ff"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 25.655, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.746, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=4 rows=2 staged=0 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.932, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.975, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 52.043, spread: 0.0036, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "edaaffd8 b33fd21e 888a72e1 a4bd984e"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 61.372, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.794, spread: 0.0016, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 64.48, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 77.605, spread: 0.0076, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 77.605, spread: 0.0076, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8280faf1 dd3afd56 51bc102e ce8f1588"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 24.812, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.319, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.332, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.689, spread: 0.0039, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 74.16, spread: 0.00079, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cefcc2e2 26f9daa6 ad27a7d6 9c7178ce"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 51.968, spread: 0.0043, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 52.651, spread: 0.00074, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.603, spread: 0.0034, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 55.794, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.888, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0476bc7f 14d1a4ea 23c92492 69a9f8e8"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 30.654, spread: 0.0029, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.238, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.586, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 32.053, spread: 0.0041, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 85.851, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b1d24a51 256d7d76 66019e43 4d28b598"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 25.803, spread: 0.0039, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.897, spread: 0.0043, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 26.082, spread: 0.0029, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 26.092, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.853, spread: 0.00028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d065194c d341c067 f864a657 ba9068b3"}
    measured: {at: 2026-12-29T05:02:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 28.087, spread: 0.0011, choice: "small(ahead_mb=8 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.126, spread: 0.0026, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.188, spread: 0.00088, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.188, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 126.11, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e51fdbb2 68d6a01e 712f3532 a2d5242a"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 28.09, spread: 0.0026, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 28.427, spread: 0.0014, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.457, spread: 0.0057, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.524, spread: 0.00037, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 47.822, spread: 0.0028, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f3efa06a f6b27751 181bcb5b 8cc98043"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 25.275, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.401, spread: 0.006, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.461, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.467, spread: 0.0022, choice: "small(ahead_mb=3 columns=4 group=18 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.05, spread: 0.00014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a3e3087 563509cc afda7313 eea8c55c"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 28.501, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=1 rows=5 staged=1 stages=1 threads=160 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.551, spread: 0.0047, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.66, spread: 0.0029, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=48 tile_n=80 unit=0)"}
      - {us: 28.875, spread: 0.00018, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=80 unit=0)"}
    vendor: {us: 70.03, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a1af130e 99bd8a39 9e269870 cde08d81"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 25.072, spread: 0.0029, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.18, spread: 0.0064, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.527, spread: 0.007, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.653, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 120.54, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "29cfb4ee 87ade878 bc30a173 0691f96f"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 52.47, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.957, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.976, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 53.098, spread: 0.0051, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 78.907, spread: 0.0027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aff4b91e ca35448f be50c35f 5aae2069"}
    measured: {at: 2026-12-29T05:02:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 25.545, spread: 0.0019, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.524, spread: 0.00028, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.698, spread: 0.0039, choice: "small(ahead_mb=0 columns=7 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 26.014, spread: 0.0043, choice: "small(ahead_mb=0 columns=2 group=18 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 813.1, spread: 0.00012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "556efd30 bcd495dd a725ce0e 21355dda"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 27.951, spread: 0.0049, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.442, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.815, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.879, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 44.487, spread: 0.0047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5b193029 0d2f1e17 1ff05f95 48560ddb"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 28.085, spread: 0.0042, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.486, spread: 0.0035, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.638, spread: 0.0039, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.393, spread: 0.0054, choice: "small(ahead_mb=8 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.656, spread: 0.0022, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "195d3815 637d6911 6981f6a9 76c1b212"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 26.492, spread: 0.0048, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 26.764, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.311, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.372, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 56.647, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1b3633f9 0f33f5ed 9def55ee b7941351"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 36.883, spread: 0.00043, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.149, spread: 0.0075, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.165, spread: 0.0036, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.195, spread: 0.0033, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.22, spread: 0.00064, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dab649d7 f84291d3 c105520b 5e9eabea"}
    measured: {at: 2026-12-29T05:02:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 43.165, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.077, spread: 0.006, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.429, spread: 0.0031, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.141, spread: 0.0097, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 59.022, spread: 0.011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4bdcda6d 24cb8f02 b375e5dd 35b2bee1"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 26.78, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.035, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.317, spread: 0.0055, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.321, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 51.502, spread: 0.00076, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "22b9fb04 9ea3672e a4d07541 2c1c07cb"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 26.722, spread: 0.0018, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.026, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.243, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.559, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 41.144, spread: 0.00058, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b55ab428 b6ba17cf 46ac53cd bec3a5ba"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 27.109, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.173, spread: 0.007, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.573, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.783, spread: 0.0007, choice: "small(ahead_mb=3 columns=8 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 56.665, spread: 0.0005, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d75e3f9 443b468f a92ffb1c bc082cfc"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 26.732, spread: 0.0027, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 26.638, spread: 0.00013, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 27.028, spread: 0.00092, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 27.052, spread: 0.0013, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 49.707, spread: 0.0024, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cc8ed241 4fb71f05 3e707cf3 487c8ce6"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 27.861, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.778, spread: 0.0039, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.075, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.597, spread: 0.0013, choice: "small(ahead_mb=8 columns=2 group=42 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 259.42, spread: 0.00021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "319944fb f6d81a47 6416a28e 77cde551"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 54.443, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 54.628, spread: 0.0023, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.649, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.798, spread: 0.0029, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 69.252, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f675fe9 0340d261 c4cdfa5f b5d283cc"}
    measured: {at: 2026-12-29T05:02:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 24.197, spread: 0.0052, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 24.16, spread: 0.0026, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.232, spread: 0.004, choice: "small(ahead_mb=3 columns=3 group=256 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.295, spread: 0.002, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1221.7, spread: 0.00018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4a67a2c1 db6f82c2 8b8202da c924dc03"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 27.452, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.819, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.977, spread: 0.0041, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=47 unit=3)"}
      - {us: 28.158, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=0)"}
    vendor: {us: 51.499, spread: 0.0043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7a180820 7a38f485 add7189b 10140103"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 27.589, spread: 0.0037, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.105, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.133, spread: 0.0021, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 195.69, spread: 0.0011, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 195.69, spread: 0.0011, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "44a67b74 be045ca8 10e3f4d9 ce8f1588"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 28.621, spread: 0.0058, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 29.25, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.031, spread: 0.0013, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.101, spread: 0.0044, choice: "small(ahead_mb=3 columns=4 group=1 rows=5 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=0)"}
    vendor: {us: 74.715, spread: 0.00079, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8fa9f58f 9ecaddbc 0b42a81c a932ceba"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 330.21, spread: 0.00058, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 333.97, spread: 0.00032, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.13, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 335.01, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 338.59, spread: 0.0072, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a604cdb1 d0d6efbb 3c9891ad 957faf67"}
    measured: {at: 2026-12-29T05:02:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 25.269, spread: 0.0013, choice: "small(ahead_mb=3 columns=3 group=12 rows=6 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.269, spread: 0.002, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.291, spread: 0.006, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.298, spread: 0.0032, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 250.27, spread: 0.00034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d08f2c5 62f34220 94cc2bb4 9e0455f1"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 26.562, spread: 0.0038, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.617, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.736, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.898, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 52.604, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7189f5cd 199bc677 2da432de a932b40c"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 145.35, spread: 0.0011, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.54, spread: 0.001, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 153.61, spread: 0.00062, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=56 tile_m=64 tile_n=96 unit=3)"}
      - {us: 154.46, spread: 0.00093, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=56 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 158.94, spread: 0.00074, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1dfc824e 6e0c82d7 0b15ad08 428d961b"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.759, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.097, spread: 0.0005, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.716, spread: 0.00046, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 38.027, spread: 0.00067, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.615, spread: 0.00076, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c7f453a8 eff71282 905e6936 991519d3"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 29.099, spread: 0.0023, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.34, spread: 0.0016, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.462, spread: 0.0085, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=3 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.601, spread: 0.004, choice: "tiled(columns=4 parts=528 rows=4 slices=4 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 140.96, spread: 0.006, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=256 stages=31 swizzle=0 tile=11 workspace_kib=513)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "013201ae fd6bea74 647a023c c9936388"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 24.98, spread: 0.004, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.18, spread: 0.013, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.236, spread: 0.0023, choice: "small(ahead_mb=0 columns=6 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.259, spread: 0.0047, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 106.66, spread: 0.0002, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "92b8523f 03c431da 7f215c4d e6ed6c97"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.0424, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.2366, spread: 0.009, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.6849, spread: 0.0035, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.6849, spread: 0.0035, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ad7630fc 8a51f2e4 ce8f1588"}
    measured: {at: 2026-12-29T05:02:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 0.99275, spread: 0.0047, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0132, spread: 0.0074, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0203, spread: 0.0039, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0645, spread: 0.0055, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.043, spread: 0.0025, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e444a6b2 f3c6ab42 2c7ebe32 aa9f981f"}
    measured: {at: 2026-12-29T05:02:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 24.901, spread: 0.0019, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 24.935, spread: 0.0038, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 25.013, spread: 0.0031, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 25.056, spread: 0.0072, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
    vendor: {us: 176.39, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "48b0393f 24d99840 cd4791ff b0591b81"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 26.923, spread: 0.0037, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
      - {us: 27.307, spread: 0.0081, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 27.603, spread: 0.0099, choice: cublas}
      - {us: 27.62, spread: 0.0007, choice: "tiled(columns=1 parts=2 rows=4 slices=16 staged=0 stages=3 tile_k=64 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 27.307, spread: 0.0081, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cef2b58d ce8f1588 d8a335b2 d84936c3"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 24.964, spread: 0.0029, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.314, spread: 0.0027, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 25.435, spread: 0.0027, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.554, spread: 0.0018, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=2 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 25.314, spread: 0.0027, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1463495a ce8f1588 a2be7d7f 5456e132"}
    measured: {at: 2026-12-29T05:02:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 20182.0, spread: 0.019, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20116.0, spread: 0.016, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20439.0, spread: 0.018, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20671.0, spread: 0.021, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 23356.0, spread: 0.014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "347f70db 08025a9b 5a405662 5ead094c"}
    measured: {at: 2026-12-29T05:02:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 26.165, spread: 0.0027, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 26.215, spread: 0.0022, choice: cublas}
      - {us: 26.718, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
      - {us: 26.727, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 26.165, spread: 0.0027, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 599252dd dc02403e"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 25.948, spread: 0.00096, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 25.868, spread: 0.0078, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.11, spread: 0.0026, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=0)"}
      - {us: 26.13, spread: 0.0034, choice: "small(ahead_mb=3 columns=5 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=0)"}
    vendor: {us: 49.82, spread: 0.0022, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "313b8928 3dc9fc70 e2abba1c cb7e90aa"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 58.938, spread: 0.00076, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.888, spread: 0.0014, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.96, spread: 0.002, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.35, spread: 0.0015, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 59.94, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "111621ae 2ae8cdcc d2c5237e 20df5bb6"}
    measured: {at: 2026-12-29T05:02:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 25.225, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
      - {us: 25.236, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.376, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.545, spread: 0.0051, choice: "small(ahead_mb=3 columns=3 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 66.745, spread: 0.0013, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b086a8cf 40f91929 178b51e4 b61c0e4c"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 36.949, spread: 0.0023, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
      - {us: 36.907, spread: 0.0028, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 36.981, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 37.065, spread: 0.00043, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 332.75, spread: 0.00043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bdeb16df 4bb22e12 0018f736 214f061b"}
    measured: {at: 2026-12-29T05:02:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 26.368, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.452, spread: 0.00074, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.572, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.748, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.098, spread: 0.002, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "08050316 34744cf3 933fc268 da33b8c2"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.6556, spread: 0.0065, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.9732, spread: 0.0018, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.9808, spread: 0.0044, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 4.0536, spread: 0.00099, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=3)"}
    vendor: {us: 3.9808, spread: 0.0044, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "65f4b06f 8757cbbd ce8f1588 1da0f737"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 24.896, spread: 0.0028, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 24.985, spread: 0.00078, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.031, spread: 0.0062, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
      - {us: 25.152, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
    vendor: {us: 50.905, spread: 0.0029, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "417dff44 c6b29061 f2eab1d6 28ea2c83"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 25.986, spread: 0.0036, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.297, spread: 0.0047, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.455, spread: 0.0044, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.526, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 434.56, spread: 0.00052, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53e0dd2a 2bc511a0 5a400543 738c766d"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 31.208, spread: 0.0043, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 31.272, spread: 0.0047, choice: cublas}
      - {us: 33.312, spread: 0.003, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 34.179, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 31.208, spread: 0.0043, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 96c8afcf"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 33.303, spread: 0.0016, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.02, spread: 0.0027, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.963, spread: 0.0039, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 34.33, spread: 0.0016, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 46.894, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cd1eb123 abb4fccc f646f016 3ead3bcc"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 24.652, spread: 0.001, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.72, spread: 0.0005, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.175, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.193, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 55.726, spread: 0.00083, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e83fd9b8 22c3cb81 a356acc6 5cfd6a0e"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 28.757, spread: 0.00099, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.133, spread: 0.0098, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.34, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.414, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 32.072, spread: 0.0059, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "61271a14 65d14618 c3390d9c c6fc60cc"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 23.904, spread: 0.0033, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.224, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.313, spread: 0.0031, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.416, spread: 0.005, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 89.819, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d6006d9 be50949e 1aa00952 afb754df"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 25.657, spread: 0.0098, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.755, spread: 0.0048, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.776, spread: 0.00021, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.838, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 520.54, spread: 0.00025, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "203848c5 1df094cf eba81d79 3d981c5e"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 52.992, spread: 0.00087, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 55.797, spread: 0.0092, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=8 tile_m=128 tile_n=48 unit=3)"}
      - {us: 57.028, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 57.504, spread: 0.0019, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 69.7, spread: 0.00041, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "771174ae e6f8b7e2 46e5f874 5333f142"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 79.253, spread: 0.001, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 80.133, spread: 0.0026, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 82.597, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 98.784, spread: 0.0046, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.253, spread: 0.001, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 8f4e3729"}
    measured: {at: 2026-12-29T05:02:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 36.992, spread: 0.0033, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.459, spread: 0.0005, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.869, spread: 0.0025, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.301, spread: 0.0063, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 39.141, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "26018e1b 610ca586 51a53622 30533fb9"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 25.592, spread: 0.00094, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.178, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.506, spread: 0.00078, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.524, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 69.604, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83ee23c8 7f082281 0c8b64e6 80d3a6c2"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 24.956, spread: 0.0072, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 24.859, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.031, spread: 0.00099, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.076, spread: 0.0065, choice: "small(ahead_mb=3 columns=2 group=3 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 67.588, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1b33d2ba 3149b077 a426b202 298fdac0"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 50.771, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.81, spread: 0.0038, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
      - {us: 50.902, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.986, spread: 0.0014, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 84.213, spread: 0.0025, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5f676b03 a6e5ae94 28a55ef8 61a33d41"}
    measured: {at: 2026-12-29T05:02:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 27.077, spread: 0.0043, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.195, spread: 0.0035, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.442, spread: 0.0053, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.767, spread: 0.00096, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.648, spread: 0.00038, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "23bbffb4 26990511 d4d86df8 4a46f998"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 26.69, spread: 0.0073, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.182, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.246, spread: 0.00078, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.316, spread: 0.0062, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 32.444, spread: 0.0075, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "49bb88cd 131da8df 29b68f8c 818f147a"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.79, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.219, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.304, spread: 0.00074, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.365, spread: 0.0024, choice: cublas}
    vendor: {us: 16.219, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ac2124c3 ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-29T05:02:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 52.246, spread: 0.0058, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.278, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.605, spread: 0.00076, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=0 stages=3 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.68, spread: 0.0008, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 222.58, spread: 0.00058, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59937c19 dba1dbcd eda9099c 3090302f"}
    measured: {at: 2026-12-29T05:02:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 42.941, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.904, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 43.032, spread: 0.00019, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 43.101, spread: 0.0032, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
    vendor: {us: 128.61, spread: 0.00087, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1dbf10d c7f3e4d8 0a1fd19a 002c6c63"}
    measured: {at: 2026-12-29T05:02:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 28.247, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.56, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.868, spread: 0.012, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.934, spread: 0.007, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 32.339, spread: 0.0082, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cfd42f7e 2759f0ba f52c52e9 9129ff3a"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 30.408, spread: 0.0048, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 30.413, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 32.627, spread: 0.01, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
      - {us: 33.705, spread: 0.0035, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.408, spread: 0.0048, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 391cbc3d 181bd1b4"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 26.252, spread: 0.0017, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.364, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.869, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 27.063, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 138.55, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9339c7e0 224d35a9 8ba6aba1 1a1a80d5"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 27.207, spread: 0.075, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 27.076, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 27.173, spread: 0.0029, choice: "small(ahead_mb=3 columns=1 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=1 unit=0)"}
      - {us: 27.234, spread: 0.082, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 223.68, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "97d6607e 924abc58 d833ceac 8d5b207e"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 25.31, spread: 0.0022, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 25.468, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.357, spread: 0.0051, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.507, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 135.7, spread: 0.00028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fcb9835a 9ae272b0 b69941a4 31c726ba"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 43.325, spread: 0.0021, choice: "small(ahead_mb=0 columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.339, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.88, spread: 0.0057, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=0 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 44.104, spread: 0.0034, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1108.2, spread: 0.00036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cc3697e4 56283b46 b3998ffc 22fce97a"}
    measured: {at: 2026-12-29T05:02:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 26.503, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.263, spread: 0.0045, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.34, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.348, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 30.012, spread: 0.0041, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "47cf95f2 20e4bb61 57307c09 e5d98ef8"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 25.442, spread: 0.0045, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 25.285, spread: 0.0036, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.213, spread: 0.0002, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.292, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.77, spread: 0.00022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b7e297ec 87032601 009c120e 6f81f0ff"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 25.779, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.655, spread: 0.0033, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.764, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.79, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 122.85, spread: 0.00052, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "85f63031 21051273 b3d40b43 e2d74360"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 26.388, spread: 0.0071, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.268, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.386, spread: 0.0059, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.398, spread: 0.0048, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
    vendor: {us: 46.482, spread: 0.0041, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7f6c0e46 3e30db00 81045468 6834c3ba"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 41.261, spread: 0.0013, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 41.52, spread: 0.0021, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 41.931, spread: 0.002, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 43.115, spread: 0.0048, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
    vendor: {us: 52.544, spread: 0.0019, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d2a41a2 1f592a31 2264db0e b1913708"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 25.797, spread: 0.0009, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.589, spread: 0.0046, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.055, spread: 0.0025, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.318, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 34.485, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "20195617 d42f1f21 dfa5aa4a a5093a87"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 25.451, spread: 0.0016, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.484, spread: 0.0031, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.52, spread: 0.0015, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.708, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.78, spread: 0.00069, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bebaac40 1225003a 009c3d08 8f58dcc9"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 92.437, spread: 0.0014, choice: cublas}
      - {us: 92.261, spread: 0.0012, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 110.11, spread: 0.00044, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 110.78, spread: 0.0045, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 92.261, spread: 0.0012, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 9ae55df8 f144832b"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 25.573, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.49, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.556, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.868, spread: 0.00082, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 39.669, spread: 0.0044, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c06c4bf5 95efd74a d675436b e971c423"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 27.316, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.378, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.568, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 27.584, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=32 tile_m=32 tile_n=6 unit=3)"}
    vendor: {us: 46.66, spread: 0.00091, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d0062574 fd0844db c4a89bd6 6586d7f2"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 49.962, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.16, spread: 0.00064, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.16, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.182, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 194.65, spread: 0.00037, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "324fd17c 809eefaa e728b79d 742be0a9"}
    measured: {at: 2026-12-29T05:02:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 26.939, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 26.99, spread: 0.005, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.004, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.017, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 33.013, spread: 0.0055, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d0333d1f 763bc42f 6beef7da 7ebb729c"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 25.687, spread: 0.0084, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 25.723, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 26.112, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=56 tile_n=16 unit=0)"}
      - {us: 26.149, spread: 0.0077, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=0)"}
    vendor: {us: 47.925, spread: 0.0043, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f370c730 115a9a53 8bd2014e 710995e0"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 25.627, spread: 0.0035, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.87, spread: 0.0026, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.956, spread: 0.0018, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.956, spread: 0.0032, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 30.112, spread: 0.0055, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "42c6d35e 23a04aa0 f48fdb7b 0b4641ad"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 25.385, spread: 0.00035, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.66, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.783, spread: 0.0028, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
      - {us: 26.201, spread: 0.00081, choice: "tiled(columns=16 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 40.953, spread: 0.00069, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "40056ad6 44ded9cd 98f088b7 14a99f0d"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 25.458, spread: 0.005, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.7, spread: 0.0034, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.835, spread: 0.00055, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.856, spread: 0.0047, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 327.96, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3cfbf5c4 2e0ca0ba be938920 604157c8"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 24.734, spread: 0.0059, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 24.962, spread: 0.0019, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.054, spread: 0.005, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=3)"}
      - {us: 25.623, spread: 0.0028, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 215.38, spread: 9.9e-05, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ebc86640 1a49e526 360cfd58 2eb5488a"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 25.948, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.169, spread: 0.0029, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.423, spread: 0.0023, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.549, spread: 0.00033, choice: "small(ahead_mb=3 columns=16 group=1 rows=8 staged=1 stages=1 threads=96 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 42.373, spread: 0.00094, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "843d0974 9d2d9fb6 51d89a6c 8d1cfbe7"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 31.601, spread: 0.0018, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 32.45, spread: 0.0014, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 34.133, spread: 0.0012, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 44.056, spread: 0.0048, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 44.056, spread: 0.0048, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f2ff73d d74022d3 84dd6b84 ce8f1588"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 46.005, spread: 0.0039, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 46.524, spread: 0.0018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 50.048, spread: 0.0045, choice: cublas}
      - {us: 56.199, spread: 0.006, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 46.005, spread: 0.0039, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 4a658000"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 26.142, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.199, spread: 0.0039, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.393, spread: 0.0018, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.503, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 53.671, spread: 0.0046, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f0e1aa1d 3dd46ac9 1931f7d2 12f0353d"}
    measured: {at: 2026-12-29T05:02:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 25.916, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.941, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.082, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.094, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 34.224, spread: 0.0037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ab6169c0 b829160e 3840c888 2318578f"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 25.111, spread: 0.0055, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.122, spread: 0.0025, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.205, spread: 0.0036, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.31, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 40.392, spread: 0.0023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2b994f48 bc92d369 f5bf442a b3aa19eb"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 28.395, spread: 0.00068, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.359, spread: 0.0023, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 28.578, spread: 0.0065, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.821, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 50.912, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e6de710c 52a13576 27632f58 a06f5728"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 25.387, spread: 0.0052, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.358, spread: 0.0024, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.639, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.767, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 57.728, spread: 0.0052, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66d208ef 2abe73d2 429e02e3 e8afc4ab"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.571, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.024, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 33.589, spread: 0.0075, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 46.051, spread: 0.003, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.571, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 952b228f"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2288.8, spread: 0.00018, choice: cublas}
      - {us: 2288.4, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2302.9, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3386.2, spread: 0.0032, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2288.4, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 4eff0c9c"}
    measured: {at: 2026-12-29T05:02:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 25.065, spread: 0.0046, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 25.14, spread: 0.0029, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=192 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.323, spread: 0.0031, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.372, spread: 0.0035, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 50.695, spread: 0.0056, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7019654c 46fc107b e923595c 7d6a3a4c"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 64.816, spread: 0.00088, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 64.569, spread: 0.00042, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 65.17, spread: 0.00018, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.413, spread: 0.00042, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "de121bc7 95380e6f 9af21331 f9a512b7"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.592, spread: 0.00073, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.047, spread: 0.00046, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.336, spread: 0.00036, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 77.011, spread: 0.0011, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c0158367 e89d7de1 7ea9593e 9cb437cb"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 21.859, spread: 0.0017, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.824, spread: 0.00061, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 21.932, spread: 0.00077, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 22.037, spread: 8.2e-05, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "89b18ddf c3abe20f 3de333ad 1b263111"}
    measured: {at: 2026-12-29T05:02:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 45.081, spread: 0.00081, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.182, spread: 0.00015, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.36, spread: 0.0016, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 45.842, spread: 0.0005, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6539d475 92836ded 8bbff97e 12ba4d29"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 23.79, spread: 0.0023, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 24.04, spread: 0.0056, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 24.156, spread: 0.0033, choice: "points(rows=32 threads_m=1 threads_n=128)"}
      - {us: 24.274, spread: 0.0052, choice: "points(rows=32 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6ff29f13 f2e99a52 2257c277 5433ebc8"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 5.4852, spread: 0.0094, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 5.8356, spread: 0.012, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
      - {us: 5.888, spread: 0.0059, choice: "row_sums(lanes=8 threads=1024 tile_m=100 tile_n=68)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f3041cf4 681064c0 41d1157d"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 13.656, spread: 0.0078, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 14.07, spread: 0.0059, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "14d23f85 d280eb28"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.525, spread: 0.0015, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.44, spread: 0.00081, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.617, spread: 0.00027, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.283, spread: 0.0021, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c8d3aea1 b09f0d31 7a92b020 554e6181"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 42.917, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 42.91, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.294, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 43.557, spread: 0.00089, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b24e6ed3 3fb5156a bfed2e54 f1655330"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 275.66, spread: 0.0014, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 277.13, spread: 0.0016, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.01, spread: 0.00066, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 282.9, spread: 0.0015, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1182c727 235bc2bf d7722204 df8c320a"}
    measured: {at: 2026-12-29T05:02:38Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 139.18, spread: 0.00076, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 144.31, spread: 0.00076, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 144.5, spread: 0.00075, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 153.62, spread: 0.0017, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d5b6970c b27c1093 9c37f130 7be1872b"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 46.965, spread: 0.00085, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.605, spread: 0.0022, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.784, spread: 0.00095, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 48.013, spread: 0.0024, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6b0873c1 1fd4501b 4c69fbf5 342c968b"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 15.708, spread: 0.002, choice: "points(rows=25 threads_m=4 threads_n=32)"}
      - {us: 16.129, spread: 0.00086, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.466, spread: 0.005, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b9f261a7 3cac3a1d 6a66191b"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.535, spread: 0.0014, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.644, spread: 0.0012, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.673, spread: 0.0033, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.814, spread: 0.0012, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9abd7270 d1e852f1 eb4bb6ab 7884c4f7"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.207, spread: 0.011, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.248, spread: 0.0029, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 10.328, spread: 0.0047, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 10.369, spread: 0.0013, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4ebccc70 02041791 7bb4ffab 346c4f34"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.507, spread: 0.00076, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.243, spread: 0.00078, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.367, spread: 0.001, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.495, spread: 0.00035, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e001ab8f f79c7e17 4df933c5 14a6dabe"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.934, spread: 0.0013, choice: "tiled(columns=8 rows=4 slices=2 splits=16 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 49.026, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.101, spread: 0.00026, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.107, spread: 0.0019, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a5ce6e6e 39c7f5aa dcd113ab d24b158e"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 45.144, spread: 0.00018, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.861, spread: 0.00065, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 44.92, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.191, spread: 0.0018, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "48311f77 f371e4dd c6d927d3 244cfe95"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.389, spread: 0.00049, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.499, spread: 0.00094, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 28.638, spread: 0.0014, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.198, spread: 0.0038, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a496761b 4d96b347 36f86d29 a55fb203"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 163.95, spread: 0.00083, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.7, spread: 0.00089, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.63, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.7, spread: 0.0014, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f09c4fcf d8b78a58 75328e81 f4f76c3c"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 44.424, spread: 0.0034, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 44.627, spread: 0.00093, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 44.707, spread: 0.0026, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 45.219, spread: 0.0042, choice: "sets(columns=5 rows=2 sets=12)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d8e03a02 0180a1d8 cd94f700 0e08b910"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 18.539, spread: 0.0049, choice: "sets(columns=5 rows=5 sets=32)"}
      - {us: 18.699, spread: 0.0019, choice: "sets(columns=5 rows=5 sets=16)"}
      - {us: 19.04, spread: 0.0035, choice: "sets(columns=5 rows=5 sets=64)"}
      - {us: 19.316, spread: 0.009, choice: "sets(columns=5 rows=5 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d6ecf9c8 b7f61070 a99edda2 5ca2555f"}
    measured: {at: 2026-12-29T05:02:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 41.856, spread: 0.0019, choice: "sets(columns=8 rows=4 sets=4)"}
      - {us: 43.229, spread: 0.00089, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 43.459, spread: 0.0021, choice: "sets(columns=4 rows=8 sets=4)"}
      - {us: 43.469, spread: 0.0037, choice: "sets(columns=2 rows=8 sets=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4a0ef20d a7c93079 a62d2469 b20b0d7e"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.166, spread: 0.0029, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.367, spread: 0.0018, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.59, spread: 0.002, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.653, spread: 0.00088, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "84911ed8 a786193c 9085d28e dedeaad7"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 33.655, spread: 0.0079, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 33.801, spread: 0.0039, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 34.039, spread: 0.0044, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 34.279, spread: 0.0047, choice: "points(rows=16 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7477733c 6c5ed286 c8b50f12 ec49593c"}
    measured: {at: 2026-12-29T05:02:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 42.669, spread: 0.0005, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 43.776, spread: 0.0057, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 45.845, spread: 0.0017, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 46.381, spread: 0.0039, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "709b7d12 af523cb4 f3147614 a19a9499"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 46.792, spread: 0.00091, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 46.683, spread: 0.00029, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 47.44, spread: 0.00039, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 47.907, spread: 0.0011, choice: "sets(columns=6 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7502cc02 d2b5d891 1efa7722 cf9c942a"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.559, spread: 0.0018, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.487, spread: 0.0003, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.55, spread: 0.00091, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.623, spread: 0.00017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "aa2658d4 1f98ab46 7b864193 ff92ef21"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 76.196, spread: 0.00052, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 77.973, spread: 0.0015, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 78.208, spread: 0.0029, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 79.936, spread: 0.003, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "7c045d04 3dbe69d7 eed7f9da bf2bcb12"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 45.178, spread: 0.0032, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 45.282, spread: 0.00026, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 45.43, spread: 0.0036, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 45.872, spread: 0.0025, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "82fe5af0 4886914b fe9e69d5 0f469b2e"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 34.971, spread: 0.00091, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.144, spread: 0.0077, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.872, spread: 0.0032, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 36.203, spread: 0.0085, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6146abec 9b3c6c7f d57386fa 8f91bef7"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 18.3, spread: 0.0071, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 18.317, spread: 0.0018, choice: "points(rows=4 threads_m=4 threads_n=32)"}
      - {us: 18.721, spread: 0.0036, choice: "points(rows=4 threads_m=8 threads_n=32)"}
      - {us: 18.82, spread: 0.011, choice: "points(rows=4 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f2104c8d 162d7dd0 90d0d02c 97eb2a0a"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 517.54, spread: 0.00025, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 515.1, spread: 0.0013, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 518.94, spread: 0.00049, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 520.32, spread: 0.00098, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "54ba0d94 14199b10 85dd1617 90c93ec3"}
    measured: {at: 2026-12-29T05:02:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 317.4, spread: 0.00074, choice: "nearest_points(rows=1 splits=5 threads=64)"}
      - {us: 320.39, spread: 0.0006, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 324.57, spread: 0.001, choice: "nearest_points(rows=1 splits=5 threads=32)"}
      - {us: 325.11, spread: 0.00041, choice: "nearest_points(rows=1 splits=3 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4812710e afd72f46 3db1abc6 ee14ed29"}
    measured: {at: 2026-12-29T05:02:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 123.72, spread: 0.00017, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 124.11, spread: 5.6e-05, choice: "nearest_points(rows=4 splits=40 threads=64)"}
      - {us: 126.06, spread: 0.00013, choice: "nearest_points(rows=4 splits=20 threads=32)"}
      - {us: 126.91, spread: 0.00019, choice: "nearest_points(rows=4 splits=13 threads=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "42328f42 9dc339e3 65db4f14 71004b06"}
    measured: {at: 2026-12-29T05:02:40Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 36.459, spread: 0.0041, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.549, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 36.64, spread: 0.0016, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 36.802, spread: 0.00075, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f10a00b7 20285fce b9f770b2 c16e3588"}
    measured: {at: 2026-12-29T05:02:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 194.57, spread: 0.0014, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 194.94, spread: 0.0013, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 196.87, spread: 0.0013, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.28, spread: 0.0011, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d6aa77e4 8f462d25 ec6dba79 682709df"}
    measured: {at: 2026-12-29T05:02:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 124.13, spread: 0.0003, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 124.13, spread: 0.00039, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 124.33, spread: 0.00017, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 125.13, spread: 0.00057, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cf94aded 84561bc1 5a37dfe3 913627ef"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 9.1951, spread: 0.0044, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 9.5545, spread: 0.0029, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 9.9385, spread: 0.0035, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "815604e2 d340a118 5a105876"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 49.312, spread: 0.0065, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.485, spread: 0.006, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.784, spread: 0.0022, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=1)"}
      - {us: 50.397, spread: 0.0036, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1feadca7 514db133 aa6352e5 22948d31"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 17.08, spread: 0.0067, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 17.589, spread: 0.0033, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 17.893, spread: 0.0077, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 18.055, spread: 0.0048, choice: "points(rows=16 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f3eef4a6 9f4da2b8 31cd4038 508790ca"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 28.274, spread: 0.00042, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.512, spread: 0.0029, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.53, spread: 0.0014, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 28.854, spread: 0.0015, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "87cd9d3d 7cfc00f9 160ae9ae 1724e7f1"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 32.644, spread: 0.0027, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 32.61, spread: 0.002, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 33.019, spread: 0.0026, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 33.506, spread: 0.0017, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bf117f74 df73ce15 f226f15a a91c2fa7"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 61.92, spread: 0.0023, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 61.568, spread: 0.0015, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 61.664, spread: 0.0029, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 62.216, spread: 0.0028, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "08557184 c89faf30 60ab7326 b5dbda93"}
    measured: {at: 2026-12-29T05:02:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.257, spread: 0.002, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.403, spread: 0.0014, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.487, spread: 0.01, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.557, spread: 0.0002, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e1d845e1 e1fbc6c5 c9929466 df73449d"}
    measured: {at: 2026-12-29T05:02:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.509, spread: 0.00052, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.709, spread: 0.00049, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.772, spread: 0.00057, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.131, spread: 0.00034, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c79561f8 a42db5dc d59d798e af1ab3da"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 661.56, spread: 0.00026, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.97, spread: 0.00064, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 666.77, spread: 0.00015, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 675.17, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cd44c6bc 0230e965 1d1d185a c64ac4e7"}
    measured: {at: 2026-12-29T05:02:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 19.72, spread: 0.0046, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.365, spread: 0.004, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.529, spread: 0.0018, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.809, spread: 0.0047, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "db7b5b60 f264a473 5aec8a42 9b966a02"}
    measured: {at: 2026-12-29T05:02:41Z, search: guided, cache: cold, clock: gpu}
