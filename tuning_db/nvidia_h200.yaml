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
      - {us: 28.267, spread: 0.014, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.424, spread: 0.0033, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 28.845, spread: 0.0053, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=400 workspace_kib=1)"}
      - {us: 30.675, spread: 0.0023, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 28.267, spread: 0.014, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 71ae2f58"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 26.807, spread: 0.0059, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.63, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.857, spread: 0.001, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.907, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 48.42, spread: 0.005, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4507e56 a75a8660 392d1dac b8c097bb"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 25.221, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.879, spread: 0.00033, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.927, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 26.096, spread: 0.0026, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 82.277, spread: 0.00078, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "550cd72a 997dd47a 1ce6180e dfda3973"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 25.116, spread: 0.0052, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.083, spread: 0.00099, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.333, spread: 0.0048, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.348, spread: 0.0029, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 123.13, spread: 0.00035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8c86914c 54e406cb 58146c1a f70b23f1"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 27.919, spread: 0.00092, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.198, spread: 0.0018, choice: "small(ahead_mb=0 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.378, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.446, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 420.1, spread: 0.00013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4cc05968 566263a6 f999b938 9c79a424"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 25.618, spread: 0.0056, choice: "small(ahead_mb=3 columns=8 group=16 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.712, spread: 0.0051, choice: "small(ahead_mb=3 columns=8 group=32 rows=32 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.9, spread: 0.0065, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 26.156, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 231.8, spread: 0.00064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd86f58c 6ee0220c 584131e9 df1aa987"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 25.056, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.536, spread: 0.0058, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.623, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.986, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.86, spread: 0.0017, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9559ab1f a585d29d 5b7ff188 d9ac67c8"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 24.955, spread: 0.0043, choice: "small(ahead_mb=0 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.703, spread: 0.005, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.819, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.82, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.866, spread: 0.001, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6744571d 65f0fe23 1f387d49 79ad8ec4"}
    measured: {at: 2026-12-31T22:35:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 37.629, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 38.461, spread: 0.0011, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 38.931, spread: 0.0028, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=19 workspace_kib=1)"}
      - {us: 54.614, spread: 0.00088, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=256 unit=1)"}
    vendor: {us: 37.629, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 6100819d"}
    measured: {at: 2026-12-31T22:35:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 27.657, spread: 0.00051, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.149, spread: 0.0011, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.692, spread: 0.0017, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 542.03, spread: 7.9e-05, choice: cublas}
    vendor: {us: 542.03, spread: 7.9e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ddff05c1 ab61989d 0d663539 d8a335b2"}
    measured: {at: 2026-12-31T22:35:42Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 25.826, spread: 0.0076, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.956, spread: 0.0065, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 26.052, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 26.565, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
    vendor: {us: 105.84, spread: 0.0034, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fd1a95c3 93e44e1b cab03e5e b1b2e0b8"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 28.987, spread: 0.012, choice: cublas}
      - {us: 29.101, spread: 0.0064, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
      - {us: 29.499, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=29 workspace_kib=1)"}
      - {us: 48.452, spread: 0.00044, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 28.987, spread: 0.012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 63395dcd"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 25.074, spread: 0.004, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 25.744, spread: 0.0073, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.229, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.329, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 120.3, spread: 0.0, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e49e5890 5241bf1a 605bf7bb 6ee1d7ba"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 25.143, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.207, spread: 0.0053, choice: "small(ahead_mb=3 columns=4 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.321, spread: 0.0048, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.348, spread: 0.0065, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 232.31, spread: 0.0006, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6dd46cae 947a6d53 46cbe213 c0b2d778"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 27.712, spread: 0.0082, choice: cublas}
      - {us: 28.348, spread: 0.0006, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 28.476, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 28.518, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
    vendor: {us: 27.712, spread: 0.0082, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 96457c93 c28a7bae c9dc5050"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 28.32, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 28.19, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
      - {us: 28.341, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 32.64, spread: 0.0039, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 28.19, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 2699a519"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 25.621, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=4 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.575, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.698, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.755, spread: 0.00048, choice: "small(ahead_mb=3 columns=16 group=16 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 302.53, spread: 0.00021, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f552225 fb4599a4 db8e7b6b e01a6da7"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 26.084, spread: 0.0061, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.142, spread: 0.0028, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.352, spread: 0.0018, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 27.026, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=42 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1600.6, spread: 0.00028, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f75fca9b 31609f0c 74c79d37 55058369"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 32.867, spread: 0.0053, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 32.915, spread: 0.0086, choice: cublas}
      - {us: 32.995, spread: 0.0085, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
      - {us: 33.638, spread: 0.0093, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
    vendor: {us: 32.867, spread: 0.0053, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 d8a335b2 a26155d7 4b19cd10"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 47.137, spread: 0.00091, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 47.256, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.74, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 182.17, spread: 0.00056, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 182.17, spread: 0.00056, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d262b112 1fb52dcd 72668aa4 ce8f1588"}
    measured: {at: 2026-12-31T22:34:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 25.792, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.893, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 28.375, spread: 0.0032, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 28.614, spread: 0.0043, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.725, spread: 0.0007, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0168e0be 958e1b91 3ed4affa f43a75d7"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 25.173, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.463, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.477, spread: 0.00063, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.609, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 50.489, spread: 0.00092, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba656731 aa390948 88ad760a 25bf5b8c"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 25.609, spread: 0.0019, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.566, spread: 0.0062, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.582, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.893, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 40.147, spread: 0.0036, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9b6eaede 3a35cd97 5a219d0e 9befffdf"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 27.678, spread: 0.0027, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 27.959, spread: 0.0037, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.18, spread: 0.0034, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 89.253, spread: 0.0019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 89.253, spread: 0.0019, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1dfa675a d32714e0 aa108b03 ce8f1588"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch_dims: [4900, 8], m: 16, n: 16, k: 32, lda: 256, strides_a: [4096, 32], trans_b: true, ldb: 256, strides_b: [4096, 32]}
    name: interleaved/bf16_16x16x32_nt
    leaders:
      - {us: 26.54, spread: 0.00052, choice: "interleaved(ahead_mb=3 columns=16 group=2 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 26.641, spread: 0.0018, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=16 unit=1)"}
      - {us: 26.7, spread: 0.0011, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 26.726, spread: 0.00088, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 155.3, spread: 0.0033, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b851351f acf2ebe3 33230a50 7be44822"}
    measured: {at: 2027-01-01T05:19:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch_dims: [6200, 2], m: 56, n: 56, k: 8, lda: 16, strides_a: [896, 8], trans_b: true, ldb: 16, strides_b: [896, 8]}
    name: interleaved/bf16_56x56x8_nt
    leaders:
      - {us: 25.376, spread: 0.0028, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.609, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=56 group=2 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.614, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.649, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=32 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 62.189, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=2 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=104 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53c445c0 fa3a9bfe 4628ffe7 3b9010f4"}
    measured: {at: 2027-01-01T05:19:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.2473, spread: 0.0032, choice: cublas}
      - {us: 5.232, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.77, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.086, spread: 0.00066, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.232, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 1f837c1a 5c118b57"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 172.52, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 172.34, spread: 0.0014, choice: cublas}
      - {us: 173.27, spread: 0.0014, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 632.05, spread: 0.0014, choice: "prebuilt(ahead_mb=0 columns=56 group=1 heads=0 parts=1 rows=32 threads=256 tile_k=96 tile_m=128 tile_n=112 unit=1)"}
    vendor: {us: 172.34, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 d8a335b2 a26155d7 a8effe61"}
    measured: {at: 2026-12-31T22:35:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 24.473, spread: 0.0029, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.468, spread: 0.0033, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.496, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.679, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 37.101, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "98ab0cea 3cad9f02 b1fef4e8 29aad4c5"}
    measured: {at: 2026-12-31T22:35:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000, m: 56, n: 35, k: 47}
    name: batched/c128_56x35x47_nn
    leaders:
      - {us: 52.418, spread: 0.0011, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 53.525, spread: 0.0021, choice: "complex(ahead_mb=0 columns=4 group=1 mma=0 rows=4 tile_k=24 tile_m=56 tile_n=35)"}
      - {us: 54.533, spread: 0.0017, choice: "complex(ahead_mb=0 columns=24 group=1 mma=1 rows=16 tile_k=24 tile_m=32 tile_n=35)"}
      - {us: 54.835, spread: 0.0021, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 52.418, spread: 0.0011, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 4b97085c 5cdb00a4 ce8f1588"}
    measured: {at: 2027-01-01T05:20:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 100000, m: 4, n: 2, k: 9, trans_a: true, conj_a: true}
    name: batched/c128_4x2x9_cn
    leaders:
      - {us: 24.112, spread: 0.0014, choice: "complex(ahead_mb=0 columns=1 group=16 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
      - {us: 24.158, spread: 0.0011, choice: "complex(ahead_mb=0 columns=1 group=32 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
      - {us: 24.245, spread: 0.0011, choice: "complex(ahead_mb=0 columns=1 group=8 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
      - {us: 24.604, spread: 0.00096, choice: "complex(ahead_mb=0 columns=2 group=46 mma=0 rows=1 tile_k=9 tile_m=4 tile_n=2)"}
    vendor: {us: 180.67, spread: 0.00084, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9222c18a 58b6c7fa 34f1300f a7e881a5"}
    measured: {at: 2027-01-01T05:20:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c128_8
    leaders:
      - {us: 71.803, spread: 0.0017, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 72.069, spread: 0.0016, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 72.32, spread: 0.00082, choice: "complex(ahead_mb=0 columns=8 group=8 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 72.448, spread: 0.00032, choice: "complex(ahead_mb=0 columns=4 group=4 mma=0 rows=1 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 199.33, spread: 0.00027, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fa92c96d 4baf7800 df5b2fe9 8d3e5cf2"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3, trans_b: true, conj_b: true, beta: 1}
    name: complex/link_adjoint
    leaders:
      - {us: 132.14, spread: 0.0025, choice: "complex(ahead_mb=0 columns=1 group=28 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 132.94, spread: 0.0006, choice: "complex(ahead_mb=0 columns=3 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 132.94, spread: 0.002, choice: "complex(ahead_mb=0 columns=2 group=42 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 133.78, spread: 0.0031, choice: "complex(ahead_mb=0 columns=3 group=20 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1869.5, spread: 0.00087, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "509b2768 8c94c59e bd151c71 20990ea9"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c128_3
    leaders:
      - {us: 100.61, spread: 0.00083, choice: "complex(ahead_mb=0 columns=3 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 101.28, spread: 0.0025, choice: "complex(ahead_mb=0 columns=3 group=64 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 101.56, spread: 0.00038, choice: "complex(ahead_mb=0 columns=3 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 102.01, spread: 0.00094, choice: "complex(ahead_mb=0 columns=3 group=142 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1586.8, spread: 0.00014, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "52b9266d 53fa8724 e41e0616 ccfd1eac"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 11000, m: 19, n: 9, k: 14, trans_b: true, conj_b: true}
    name: batched/c128_19x9x14_nc
    leaders:
      - {us: 27.891, spread: 0.00055, choice: "complex(ahead_mb=3 columns=16 group=1 mma=1 rows=16 tile_k=14 tile_m=19 tile_n=9)"}
      - {us: 27.914, spread: 0.0021, choice: "complex(ahead_mb=3 columns=16 group=2 mma=1 rows=16 tile_k=14 tile_m=19 tile_n=9)"}
      - {us: 28.666, spread: 0.0022, choice: "complex(ahead_mb=0 columns=3 group=2 mma=0 rows=2 tile_k=14 tile_m=19 tile_n=9)"}
      - {us: 29.016, spread: 0.0018, choice: "complex(ahead_mb=3 columns=3 group=2 mma=0 rows=2 tile_k=14 tile_m=19 tile_n=9)"}
    vendor: {us: 47.043, spread: 0.0017, choice: "cublaslt(algorithm=33 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=3 swizzle=0 tile=8 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "501ac354 9fec6b44 804494ef bbf2cfca"}
    measured: {at: 2027-01-01T05:20:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c128_16
    leaders:
      - {us: 47.936, spread: 0.0022, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 48.278, spread: 0.0024, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 48.525, spread: 0.0004, choice: "complex(ahead_mb=0 columns=16 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 48.541, spread: 0.0026, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 70.42, spread: 0.00034, choice: "cublaslt(algorithm=33 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=3 swizzle=0 tile=9 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f248a836 03d1608e f90246fd 54578690"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 3100, m: 26, n: 26, k: 26}
    name: batched/c128_26x26x26_nn
    leaders:
      - {us: 28.272, spread: 0.0014, choice: "complex(ahead_mb=3 columns=8 group=1 mma=1 rows=16 tile_k=26 tile_m=26 tile_n=26)"}
      - {us: 29.865, spread: 0.0023, choice: "complex(ahead_mb=3 columns=16 group=1 mma=1 rows=16 tile_k=26 tile_m=26 tile_n=26)"}
      - {us: 34.29, spread: 0.0014, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 34.29, spread: 0.0014, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3d4f56f 8003004d ce8f1588"}
    measured: {at: 2027-01-01T05:19:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 38000, m: 6, n: 14, k: 4}
    name: batched/c128_6x14x4_nn
    leaders:
      - {us: 25.864, spread: 0.0016, choice: "complex(ahead_mb=3 columns=1 group=8 mma=0 rows=6 tile_k=4 tile_m=6 tile_n=14)"}
      - {us: 25.875, spread: 0.0012, choice: "complex(ahead_mb=3 columns=2 group=3 mma=0 rows=2 tile_k=4 tile_m=6 tile_n=14)"}
      - {us: 25.878, spread: 0.0014, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=6 tile_k=4 tile_m=6 tile_n=14)"}
      - {us: 25.969, spread: 0.00084, choice: "complex(ahead_mb=3 columns=5 group=3 mma=0 rows=1 tile_k=4 tile_m=6 tile_n=14)"}
    vendor: {us: 69.346, spread: 0.00073, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4e7da729 9ff10d0f e5443ea8 45f1e65a"}
    measured: {at: 2027-01-01T05:20:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c128_32
    leaders:
      - {us: 50.333, spread: 0.0052, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 50.88, spread: 0.0028, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 50.922, spread: 0.0031, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 50.98, spread: 0.0011, choice: "complex(ahead_mb=0 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 52.56, spread: 0.0057, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "84ef8e40 ffd76bcb 937de2d2 27c46975"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c64_8
    leaders:
      - {us: 36.776, spread: 0.0019, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 36.784, spread: 0.00031, choice: "complex(ahead_mb=0 columns=1 group=8 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 38.003, spread: 0.0048, choice: "complex(ahead_mb=0 columns=2 group=16 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 38.077, spread: 0.0032, choice: "complex(ahead_mb=0 columns=2 group=8 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 381.86, spread: 0.00021, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f1181b2f e06a1034 c2c90ff4 5abbbac0"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c64_3
    leaders:
      - {us: 51.43, spread: 0.0016, choice: "complex(ahead_mb=0 columns=3 group=64 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 51.498, spread: 0.00081, choice: "complex(ahead_mb=0 columns=2 group=64 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 51.622, spread: 0.0071, choice: "complex(ahead_mb=0 columns=2 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 51.658, spread: 0.00037, choice: "complex(ahead_mb=0 columns=3 group=128 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 3772.3, spread: 5.9e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "607b28ac bacd30a1 51d5e576 ab85699f"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 14000, m: 26, n: 19, k: 9}
    name: batched/c64_26x19x9_nn
    leaders:
      - {us: 27.896, spread: 0.0007, choice: "complex(ahead_mb=3 columns=3 group=1 mma=0 rows=3 tile_k=9 tile_m=26 tile_n=19)"}
      - {us: 29.703, spread: 0.0007, choice: "complex(ahead_mb=3 columns=2 group=1 mma=0 rows=5 tile_k=9 tile_m=26 tile_n=19)"}
      - {us: 29.874, spread: 0.0013, choice: "complex(ahead_mb=3 columns=3 group=2 mma=0 rows=3 tile_k=9 tile_m=26 tile_n=19)"}
      - {us: 29.958, spread: 0.0019, choice: "complex(ahead_mb=3 columns=5 group=1 mma=0 rows=2 tile_k=9 tile_m=26 tile_n=19)"}
    vendor: {us: 78.597, spread: 0.00043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b696669c 3a9bd68e 2a1489d1 015a64e1"}
    measured: {at: 2027-01-01T05:19:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c64_16
    leaders:
      - {us: 25.104, spread: 0.0027, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 25.358, spread: 0.0041, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 26.229, spread: 0.0014, choice: "complex(ahead_mb=4 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 26.29, spread: 0.0032, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 89.163, spread: 0.00036, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a91c4d8f 61a50ccd 69e2532c 5b7b5fdd"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 2000, m: 47, n: 56, k: 35}
    name: batched/c64_47x56x35_nn
    leaders:
      - {us: 51.815, spread: 0.0011, choice: "complex(ahead_mb=3 columns=2 group=1 mma=0 rows=6 tile_k=35 tile_m=47 tile_n=56)"}
      - {us: 53.504, spread: 0.0017, choice: "complex(ahead_mb=0 columns=2 group=1 mma=0 rows=6 tile_k=35 tile_m=47 tile_n=56)"}
      - {us: 54.735, spread: 0.00033, choice: "complex(ahead_mb=3 columns=32 group=1 mma=1 rows=16 tile_k=35 tile_m=47 tile_n=56)"}
      - {us: 55.054, spread: 0.00065, choice: "complex(ahead_mb=3 columns=3 group=1 mma=0 rows=3 tile_k=35 tile_m=24 tile_n=56)"}
    vendor: {us: 72.145, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7cc6da53 7fb18a0f 68d8a3a9 293ac890"}
    measured: {at: 2027-01-01T05:20:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 20000, m: 12, n: 14, k: 32, trans_a: true, conj_a: true}
    name: complex/beams
    leaders:
      - {us: 39.925, spread: 0.0011, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 40.227, spread: 0.0042, choice: "complex(ahead_mb=0 columns=1 group=3 mma=0 rows=4 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 40.347, spread: 0.0056, choice: "complex(ahead_mb=0 columns=16 group=2 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 41.685, spread: 0.0042, choice: "complex(ahead_mb=0 columns=2 group=3 mma=0 rows=4 tile_k=32 tile_m=12 tile_n=14)"}
    vendor: {us: 161.71, spread: 0.00074, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d317d80d 7b36acf1 79955a7f d45a915e"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 2000000, m: 3, n: 1, k: 3}
    name: complex/link_times_vector
    leaders:
      - {us: 56.228, spread: 0.00064, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 55.99, spread: 0.0039, choice: "complex(ahead_mb=0 columns=1 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 55.997, spread: 0.0065, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 56.189, spread: 0.0015, choice: "complex(ahead_mb=0 columns=1 group=256 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
    vendor: {us: 1272.6, spread: 0.00048, choice: "cublaslt(algorithm=13 cluster=0 custom=39 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8b189342 88b64cf3 fcb076cb 7befe582"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 21000, m: 14, n: 6, k: 26, trans_a: true, conj_a: true}
    name: batched/c64_14x6x26_cn
    leaders:
      - {us: 25.439, spread: 0.0036, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=26 tile_m=14 tile_n=6)"}
      - {us: 25.64, spread: 0.00077, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=26 tile_m=14 tile_n=6)"}
      - {us: 25.887, spread: 0.00094, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=3 tile_k=26 tile_m=14 tile_n=6)"}
      - {us: 26.076, spread: 0.0012, choice: "complex(ahead_mb=0 columns=1 group=2 mma=0 rows=3 tile_k=26 tile_m=14 tile_n=6)"}
    vendor: {us: 168.29, spread: 0.00063, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e661a6c3 c7b792f2 2498d2ce 5477ba95"}
    measured: {at: 2027-01-01T05:19:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 280000, m: 2, n: 4, k: 6}
    name: batched/c64_2x4x6_nn
    leaders:
      - {us: 23.926, spread: 0.0011, choice: "complex(ahead_mb=0 columns=1 group=32 mma=0 rows=2 tile_k=6 tile_m=2 tile_n=4)"}
      - {us: 24.003, spread: 0.0012, choice: "complex(ahead_mb=0 columns=1 group=16 mma=0 rows=1 tile_k=6 tile_m=2 tile_n=4)"}
      - {us: 24.009, spread: 0.00062, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=2 tile_k=6 tile_m=2 tile_n=4)"}
      - {us: 24.105, spread: 0.001, choice: "complex(ahead_mb=0 columns=1 group=16 mma=0 rows=2 tile_k=6 tile_m=2 tile_n=4)"}
    vendor: {us: 1059.1, spread: 0.00013, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1e69a25 243d3395 81b9b742 8c78058d"}
    measured: {at: 2027-01-01T05:20:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c64_32
    leaders:
      - {us: 28.847, spread: 0.00052, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 29.734, spread: 0.005, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 29.922, spread: 0.0034, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 30.603, spread: 0.0021, choice: "complex(ahead_mb=0 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 42.99, spread: 0.0014, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "91e6430d 267fd43b a4c5decd fa218244"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 4, n: 1024, k: 4, stride_a: 0}
    name: complex/gate
    leaders:
      - {us: 64.96, spread: 0.0017, choice: "complex(ahead_mb=4 columns=4 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
      - {us: 65.116, spread: 0.0018, choice: "complex(ahead_mb=0 columns=2 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=256)"}
      - {us: 66.58, spread: 0.0026, choice: "complex(ahead_mb=4 columns=5 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
      - {us: 67.995, spread: 0.0018, choice: "complex(ahead_mb=4 columns=6 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
    vendor: {us: 413.1, spread: 0.00031, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c1f611d 35f9f8e0 921b9647 c3e00ddc"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 66000, m: 6, n: 19, k: 3, trans_b: true, conj_b: true}
    name: batched/c64_6x19x3_nc
    leaders:
      - {us: 25.924, spread: 0.00099, choice: "complex(ahead_mb=3 columns=5 group=8 mma=0 rows=3 tile_k=3 tile_m=6 tile_n=19)"}
      - {us: 26.047, spread: 0.0017, choice: "complex(ahead_mb=3 columns=4 group=12 mma=0 rows=3 tile_k=3 tile_m=6 tile_n=19)"}
      - {us: 26.083, spread: 0.00052, choice: "complex(ahead_mb=3 columns=5 group=10 mma=0 rows=2 tile_k=3 tile_m=6 tile_n=19)"}
      - {us: 26.118, spread: 0.00048, choice: "complex(ahead_mb=3 columns=4 group=8 mma=0 rows=2 tile_k=3 tile_m=6 tile_n=19)"}
    vendor: {us: 243.61, spread: 0.00015, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "556f8035 12c72105 8f70b77b 48768e4b"}
    measured: {at: 2027-01-01T05:20:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 36.795, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 36.855, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 36.918, spread: 0.00051, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.396, spread: 0.0015, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 309.62, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "77dac2e4 a887ebd5 c3281a2c 6fa4a6e4"}
    measured: {at: 2026-12-31T22:34:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6392, spread: 0.0035, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6449, spread: 0.0021, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.663, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.709, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 2.709, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59bdbfdd 36aa3fa7 963a7934 ce8f1588"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 25.38, spread: 0.0029, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 35.102, spread: 0.0027, choice: "prebuilt(ahead_mb=3 columns=4 group=192 heads=0 parts=1 rows=4 threads=64 tile_k=4 tile_m=4 tile_n=3 unit=0)"}
      - {us: 239.88, spread: 0.00062, choice: "general(tiles=0)"}
      - {us: 1966.1, spread: 5.2e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    vendor: {us: 1966.1, spread: 5.2e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "349f70f5 595ecb69 2c2ea603 ce8f1588"}
    measured: {at: 2026-12-31T22:35:44Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 36.608, spread: 0.016, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.885, spread: 0.015, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.399, spread: 0.024, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.723, spread: 0.028, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 116.43, spread: 0.0078, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "363500b4 2ec277f8 8d424d4e 716d31bd"}
    measured: {at: 2026-12-31T22:34:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 39.194, spread: 0.036, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 39.206, spread: 0.033, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 40.006, spread: 0.074, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 40.159, spread: 0.078, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 95.624, spread: 0.11, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5d2b540e d62816b9 2d946f0e 1c2c84a0"}
    measured: {at: 2026-12-31T22:34:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 43.643, spread: 0.0017, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 43.584, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 45.517, spread: 0.00047, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
      - {us: 46.627, spread: 0.0004, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 67.026, spread: 0.0056, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "235fe580 dbaa6384 db29b699 ea515d1a"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 25.881, spread: 0.0068, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.158, spread: 0.0065, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.235, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.304, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 114.09, spread: 0.00028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d3a6bf5 613dea69 54c23d72 cdeb2288"}
    measured: {at: 2026-12-31T22:35:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 25.403, spread: 0.0035, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.484, spread: 0.0044, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.703, spread: 0.0041, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.707, spread: 0.0044, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 69.728, spread: 0.0024, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a2056cf2 658cb9a0 ad51c42d 4c15ef30"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 9.6512, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 9.9472, spread: 0.0087, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 10.073, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=0)"}
      - {us: 24.149, spread: 0.0013, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 9.6512, spread: 0.0013, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 0b811b89"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 28.055, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 28.322, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 133.37, spread: 0.00048, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 133.37, spread: 0.00048, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "87b96135 d224cf3a ce8f1588"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 36.179, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.462, spread: 0.015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.588, spread: 0.0051, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.054, spread: 0.011, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 130.79, spread: 0.055, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e4fa137e 0386bef3 b2ec178b 5033b1e8"}
    measured: {at: 2026-12-31T22:34:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 26.164, spread: 0.0047, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.388, spread: 0.003, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.466, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.059, spread: 0.0024, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 109.99, spread: 0.00024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fbcb0b26 6f20031a faa1b5a5 5babbcad"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 116.63, spread: 0.00069, choice: "prebuilt(ahead_mb=0 columns=40 group=1 heads=0 parts=1 rows=48 threads=128 tile_k=48 tile_m=48 tile_n=160 unit=1)"}
      - {us: 126.48, spread: 0.00067, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 133.87, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 147.26, spread: 7.2e-05, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
    vendor: {us: 155.3, spread: 0.0025, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bf73e949 4ecf78a3 fadb731a ab3d601b"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 25.851, spread: 0.00014, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=1)"}
      - {us: 26.181, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 26.341, spread: 0.00074, choice: "small(ahead_mb=3 columns=2 group=32 rows=7 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=0)"}
      - {us: 32.819, spread: 0.0052, choice: "small(ahead_mb=0 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=1)"}
    vendor: {us: 158.42, spread: 0.0027, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e019d84 49f24526 d0b8b469 0b42f770"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 26.662, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 26.69, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.268, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.316, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 111.36, spread: 0.00072, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a94b8bc5 fc455236 8f20e5bb 1c1dc560"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 25.499, spread: 0.0022, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.582, spread: 0.0049, choice: "small(ahead_mb=3 columns=56 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.63, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.676, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 109.24, spread: 0.00029, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4d0355b 0e741657 ade7d846 f718e305"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 27.776, spread: 0.00061, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.547, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.578, spread: 0.0043, choice: "small(ahead_mb=8 columns=24 group=1 rows=80 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.797, spread: 0.0046, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 30.875, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "eeed61bc a2518bea 899f2ce2 7db52fe6"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 27.605, spread: 0.0031, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 27.718, spread: 0.0042, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.211, spread: 0.0006, choice: "small(ahead_mb=0 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
      - {us: 38.917, spread: 0.00069, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.924, spread: 0.00053, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dc9edba5 91d39ad2 fc0bf603 18f215ba"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 25.543, spread: 0.0047, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.703, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.998, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=1)"}
      - {us: 26.06, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 160.03, spread: 0.0004, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e3d8b2fa 1f1ede1e 85a8d26a 9cafe09e"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 27.371, spread: 0.0016, choice: "small(ahead_mb=3 columns=48 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.058, spread: 0.00053, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.058, spread: 0.0029, choice: "small(ahead_mb=3 columns=48 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.154, spread: 0.0023, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=47 unit=0)"}
    vendor: {us: 214.33, spread: 0.0002, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d42eeac1 10411cd5 7d905211 4e507f90"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 36.905, spread: 0.00047, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.018, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.495, spread: 0.00078, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 38.047, spread: 0.00067, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1263.0, spread: 0.0012, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=10 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ab66daba 054b882f bb6912c6 928d045d"}
    measured: {at: 2026-12-31T22:34:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 27.442, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.974, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.612, spread: 0.0036, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.779, spread: 0.0031, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 152.15, spread: 0.0018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1b084ed 077dbf8c e3fb64e4 fd0ef2f0"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 25.253, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.403, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.499, spread: 0.004, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.554, spread: 0.0054, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 82.373, spread: 0.00071, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3fc24d84 51cebee5 5d85fe1a 3b0ef9e8"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 27.278, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.543, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.65, spread: 0.00084, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 28.018, spread: 0.0031, choice: "small(ahead_mb=3 columns=1 group=10 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 185.97, spread: 0.00034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d4b8876a bf616a44 6388f712 80e5c4af"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 26.201, spread: 0.0053, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.711, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 27.278, spread: 0.00072, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 35.653, spread: 0.0025, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.683, spread: 0.00021, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bfbbcf8e 4352e002 6bed7d43 bb5f307c"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 70.592, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 73.344, spread: 0.0018, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 77.04, spread: 0.0009, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 79.696, spread: 0.0027, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 96.619, spread: 0.0029, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "36e3c2b5 7ffa192b 96887619 d9870fa7"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 25.172, spread: 0.0028, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 25.659, spread: 0.006, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.181, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.318, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 198.89, spread: 0.00091, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9cb9e49 d4a7a618 c75616be 6ff5d7a5"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 40.283, spread: 0.00099, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 40.753, spread: 0.0017, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 41.611, spread: 0.00059, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 41.622, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 104.71, spread: 0.00061, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c2af62e c8c7d887 226fc5f3 a7649432"}
    measured: {at: 2026-12-31T22:34:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 37.753, spread: 0.0011, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 39.265, spread: 0.0021, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 40.851, spread: 0.0018, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.438, spread: 0.0012, choice: cublas}
    vendor: {us: 87.438, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cea06a7b 75b65aa7 441e90ed d8a335b2"}
    measured: {at: 2026-12-31T22:34:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 25.92, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
      - {us: 27.182, spread: 0.00092, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 27.351, spread: 0.00078, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 27.499, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
    vendor: {us: 91.536, spread: 0.0019, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "286c8a03 cae55caa 41071836 44cf5a00"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 26.812, spread: 0.0006, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.891, spread: 0.00048, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 27.237, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
      - {us: 31.761, spread: 0.0034, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 166.78, spread: 0.00045, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2356d9ca 7bae1228 02484100 0d758dd8"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [110000, 4], m: 6, n: 9, k: 4, lda: 16, strides_a: [96, 4], ldb: 36, strides_b: [144, 9]}
    name: interleaved/f16_6x9x4_nn
    leaders:
      - {us: 25.261, spread: 0.0014, choice: "interleaved(ahead_mb=3 columns=10 group=16 heads=1 rows=6 staged=1 stages=1 threads=64 tile_m=6 tile_n=9 unit=0)"}
      - {us: 25.368, spread: 0.0015, choice: "interleaved(ahead_mb=3 columns=10 group=32 heads=1 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=9 unit=0)"}
      - {us: 25.688, spread: 0.0019, choice: "interleaved(ahead_mb=3 columns=4 group=10 heads=1 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=9 unit=0)"}
      - {us: 25.701, spread: 0.00093, choice: "interleaved(ahead_mb=3 columns=3 group=10 heads=1 rows=6 staged=1 stages=1 threads=128 tile_m=6 tile_n=9 unit=0)"}
    vendor: {us: 729.34, spread: 0.00034, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca4d1283 fd8a8aae a6d9acee 2edb0997"}
    measured: {at: 2027-01-01T05:19:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [4096, 3], m: 49, n: 49, k: 32, lda: 96, strides_a: [4704, 32], trans_b: true, ldb: 96, strides_b: [4704, 32]}
    name: heads/window_f16
    leaders:
      - {us: 37.434, spread: 0.02, choice: "interleaved(ahead_mb=8 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=96 tile_m=49 tile_n=49 unit=1)"}
      - {us: 36.661, spread: 0.024, choice: "interleaved(ahead_mb=3 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=96 tile_m=49 tile_n=49 unit=1)"}
      - {us: 37.253, spread: 0.031, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 37.687, spread: 0.03, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 105.5, spread: 0.065, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "393ee6c2 f4bb527e 7564f3de c125f117"}
    measured: {at: 2026-12-31T22:34:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [7100, 4], m: 35, n: 14, k: 26, lda: 104, strides_a: [3640, 26], ldb: 56, strides_b: [1456, 14]}
    name: interleaved/f16_35x14x26_nn
    leaders:
      - {us: 26.067, spread: 0.00087, choice: "interleaved(ahead_mb=3 columns=16 group=2 heads=1 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=14 unit=1)"}
      - {us: 26.081, spread: 0.00067, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=14 unit=1)"}
      - {us: 26.197, spread: 0.0014, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=14 unit=1)"}
      - {us: 26.312, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=16 group=2 heads=1 rows=48 staged=1 stages=1 threads=256 tile_m=35 tile_n=14 unit=1)"}
    vendor: {us: 89.272, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3f8ada0f 8f9ae29d 8693b079 89a3da10"}
    measured: {at: 2027-01-01T05:19:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [8192, 4], m: 21, n: 21, k: 12, lda: 48, strides_a: [1008, 12], trans_b: true, ldb: 48, strides_b: [1008, 12]}
    name: heads/scores_f16
    leaders:
      - {us: 17.427, spread: 0.0017, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 17.676, spread: 0.001, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 17.707, spread: 0.0014, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=21 tile_n=21 unit=1)"}
      - {us: 17.737, spread: 0.0023, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=21 tile_n=21 unit=1)"}
    vendor: {us: 108.46, spread: 0.0013, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1050e33a 87cdc095 436aa4e2 9b7d09b6"}
    measured: {at: 2026-12-31T22:34:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 27.513, spread: 0.0023, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 28.508, spread: 0.0018, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=512 tile_m=496 tile_n=48 unit=1)"}
      - {us: 28.862, spread: 0.013, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=3 threads=384 tile_m=368 tile_n=48 unit=1)"}
      - {us: 29.015, spread: 0.013, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=320 tile_m=304 tile_n=48 unit=1)"}
    vendor: {us: 30.229, spread: 0.0082, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=97 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aac0ac82 420441a0 d09730e3 c4b104a7"}
    measured: {at: 2026-12-31T22:35:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 35.347, spread: 0.0063, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.305, spread: 0.0049, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.808, spread: 0.0049, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
      - {us: 37.112, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
    vendor: {us: 50.567, spread: 0.0029, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83f0ca01 a2b18570 a67de571 0fb55e61"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 26.883, spread: 0.0016, choice: "small(ahead_mb=0 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.162, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.27, spread: 0.0021, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.281, spread: 0.0015, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1807.9, spread: 0.00097, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7176d0ec b2664487 9325384a 1df452e9"}
    measured: {at: 2026-12-31T22:34:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 45.47, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.406, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=0 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.865, spread: 0.0012, choice: "small(ahead_mb=0 columns=4 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 46.017, spread: 0.00076, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1822.9, spread: 0.0003, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aa7ae70c 62bf504f 5a1eca7a 28fd295b"}
    measured: {at: 2026-12-31T22:34:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 61.117, spread: 0.0021, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 61.219, spread: 0.0012, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 61.826, spread: 0.013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 62.117, spread: 0.018, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
    vendor: {us: 89.529, spread: 0.021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "60e0d42f 4c03c974 014a677b 9f04cdc8"}
    measured: {at: 2026-12-31T22:34:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 28.375, spread: 0.0027, choice: "small(ahead_mb=3 columns=5 group=3 rows=4 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.562, spread: 0.00079, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.939, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 33.453, spread: 0.00096, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 69.856, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a41f6a56 1090f310 6b20116b fc10e94c"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 25.127, spread: 0.0055, choice: "small(ahead_mb=0 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.319, spread: 0.0007, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.531, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.641, spread: 0.0072, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.33, spread: 0.00022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "231d41d0 a01a2466 8b924fa7 50529521"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.3584, spread: 0.00048, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.3608, spread: 0.0016, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.4224, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4568, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.0726, spread: 0.00035, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ac6279a9 65927969 ea2b5928 9a71b861"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 34.675, spread: 0.0033, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.96, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.336, spread: 0.0025, choice: "small(ahead_mb=3 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.36, spread: 0.0012, choice: "small(ahead_mb=8 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 65.509, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1122153b 62436eb1 fb1f1892 2279f7ae"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 25.116, spread: 0.0062, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.184, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.198, spread: 0.0066, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.648, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.19, spread: 0.00037, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "255bc338 e87cd562 fedb0dac 2d53e109"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.44, spread: 0.00064, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.525, spread: 0.0031, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.688, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.763, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.445, spread: 0.00033, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b1c6eab2 53b5db05 376d27fa 1bc192ce"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 24.951, spread: 0.0035, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.917, spread: 0.0005, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.921, spread: 0.0026, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.988, spread: 0.0057, choice: "small(ahead_mb=3 columns=6 group=64 rows=5 staged=1 stages=1 threads=256 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 250.83, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dd196568 d582cdc8 9c6978c0 68b8eb23"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 26.59, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.596, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.67, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.866, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 61.692, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8b72eac8 4502f896 0d0aac6c 9fcfe1e5"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 28.092, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 28.158, spread: 0.0042, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.133, spread: 0.00035, choice: cublas}
    vendor: {us: 76.133, spread: 0.00035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dd0f5209 6d7d4b3c d8a335b2"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 25.771, spread: 0.003, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.24, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.306, spread: 0.0022, choice: "small(ahead_mb=3 columns=1 group=64 rows=6 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.441, spread: 0.0031, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 137.96, spread: 0.0016, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "abb1371c 4acaac35 2c6368aa 41cbdbe0"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 81.034, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.6, spread: 0.0008, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.962, spread: 0.0005, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.578, spread: 0.00079, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.488, spread: 0.0061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64a6d4b7 32d83da7 ce874d7d dc7d0388"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 26.062, spread: 0.0018, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.103, spread: 0.0046, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.464, spread: 0.003, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.608, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 74.32, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0bfe918b 465782d0 a2352674 b58d7548"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 24.706, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.497, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.503, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.942, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 50.169, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "101264c9 44897183 7672f277 c8ba1cf1"}
    measured: {at: 2026-12-31T22:34:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 18.179, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.021, spread: 0.0013, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.022, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.442, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 34.379, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "36287dc3 f7c85920 ee9dd34d f48218e2"}
    measured: {at: 2026-12-31T22:34:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 21.471, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 21.739, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.04, spread: 0.00079, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.228, spread: 0.0008, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 35.908, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fe771de4 8a5f30b9 8c41f36b 8af669e6"}
    measured: {at: 2026-12-31T22:34:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 49.923, spread: 0.0059, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.948, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.007, spread: 0.06, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.105, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 76.773, spread: 0.051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d525d1b1 32d72fe7 34392c79 02af880f"}
    measured: {at: 2026-12-31T22:34:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 27.092, spread: 0.0028, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.166, spread: 0.0026, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.347, spread: 0.002, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=24 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.631, spread: 0.0014, choice: "small(ahead_mb=3 columns=40 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 97.429, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e8e2ce73 d08269bc ac0721d1 3aa2a85a"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 26.135, spread: 0.00054, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 25.92, spread: 0.0013, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.297, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.354, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 52.341, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e167630c cbadd55f 74b140b4 a0a72c9f"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 25.356, spread: 0.0076, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.452, spread: 0.0031, choice: "small(ahead_mb=3 columns=6 group=4 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.46, spread: 0.0021, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.557, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=2 rows=5 staged=1 stages=1 threads=96 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 62.464, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "24ba6a50 c6538ba0 3299ab04 e46cf373"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.581, spread: 0.001, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.658, spread: 0.0023, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.73, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.966, spread: 0.00078, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.243, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e79acf89 5a3915f7 0c8fe9c9 93aeb521"}
    measured: {at: 2026-12-31T22:34:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 27.207, spread: 0.00091, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 27.255, spread: 0.00094, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.939, spread: 0.0043, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 29.011, spread: 0.0026, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 71.221, spread: 0.003, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "97a4a92c 50ca9c8c ec0814b4 9195093e"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 23.844, spread: 0.0019, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.172, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.532, spread: 0.0062, choice: "small(ahead_mb=3 columns=8 group=5 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.731, spread: 0.0012, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.619, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "86732e99 eb2375bc fbdb29dc f62e1a0c"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 26.622, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 26.765, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.062, spread: 0.0011, choice: "small(ahead_mb=3 columns=4 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.267, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 57.402, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "566f9cab 2e2d6fb2 087efb5d 84c8685d"}
    measured: {at: 2026-12-31T22:34:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 83.184, spread: 0.01, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.606, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.679, spread: 0.0071, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 199.87, spread: 0.064, choice: cublas}
    vendor: {us: 199.87, spread: 0.064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8ab162a0 8b41e850 9a9ab4ba d8a335b2"}
    measured: {at: 2026-12-31T22:34:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 713.45, spread: 0.021, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 716.85, spread: 0.021, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 739.9, spread: 0.014, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 777.7, spread: 0.021, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1587.1, spread: 0.024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6ae7be84 fcf660ec 1d42e2db b0c7abf6"}
    measured: {at: 2026-12-31T22:34:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 25.966, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.128, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.786, spread: 0.0013, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.871, spread: 0.0029, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 81.893, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "306b43c3 88573466 9385e5d9 ad301879"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 45.875, spread: 0.00065, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.197, spread: 0.00068, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.463, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.764, spread: 0.00044, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1474.9, spread: 0.00052, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cb8eaedc a77b72fe 6e60ff0f f26c1592"}
    measured: {at: 2026-12-31T22:34:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 26.302, spread: 0.00081, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.452, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.897, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 28.139, spread: 0.00023, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 79.323, spread: 0.00087, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b9a4bfeb ae1a7e87 6920b030 734b86e5"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 26.692, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.756, spread: 0.0018, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.94, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.047, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=16 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.07, spread: 0.00098, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d54afc02 02c7a041 f4322375 96aef37a"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.053, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.667, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.744, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.157, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 55.42, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "65301b4a 40c2ac22 c096e6ef 3562dab7"}
    measured: {at: 2026-12-31T22:35:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 25.845, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.813, spread: 0.0059, choice: "small(ahead_mb=3 columns=8 group=4 rows=2 staged=0 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.831, spread: 0.0019, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.124, spread: 0.0048, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 51.833, spread: 0.00096, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a7037628 772a8e18 548df655 432d962f"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 55.516, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 57.721, spread: 0.002, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 61.227, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.42, spread: 0.00078, choice: "prebuilt(ahead_mb=3 columns=32 group=1 heads=0 parts=1 rows=32 threads=96 tile_k=35 tile_m=32 tile_n=96 unit=3)"}
    vendor: {us: 77.083, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "58086812 a8f58726 b5f41981 073b8d5c"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 24.798, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.268, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.412, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.46, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
    vendor: {us: 73.557, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f750d8e5 70cb6eb7 6e310b87 9f1bc3e0"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 51.844, spread: 0.0045, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 52.476, spread: 0.001, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.393, spread: 0.0044, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 55.733, spread: 0.00096, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.749, spread: 0.00084, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f961a294 99445c06 83bbd5ae 80736ed4"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 30.477, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.428, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 40.936, spread: 0.0029, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 41.138, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 85.584, spread: 0.00062, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a0b15240 73bfb014 c0fbc806 d1783ad5"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 25.605, spread: 0.0015, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.728, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.95, spread: 0.0018, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=32 unit=0)"}
      - {us: 26.249, spread: 0.0022, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.683, spread: 0.00083, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e686bfcd f6c86fa3 dafd6e19 6c867d37"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 27.949, spread: 0.00084, choice: "small(ahead_mb=8 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.156, spread: 0.0016, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.239, spread: 0.0027, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.676, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 125.78, spread: 0.00047, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "02a310f6 1a8ce0ea 26a5bbf5 8465b5d5"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 27.895, spread: 0.0015, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 28.845, spread: 0.00022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.958, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.977, spread: 0.0063, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 47.559, spread: 0.0009, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "58dbb816 9098ef59 25c5a7ae d2b0f7c6"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 24.976, spread: 0.0011, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.284, spread: 0.0062, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.532, spread: 0.0059, choice: "small(ahead_mb=3 columns=4 group=18 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 26.052, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.01, spread: 0.00063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e177003 2455584e 3b42832d efce5036"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 28.614, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=1 rows=5 staged=1 stages=1 threads=160 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.535, spread: 0.0057, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=48 tile_n=80 unit=0)"}
      - {us: 28.583, spread: 0.0022, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 29.079, spread: 0.0029, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=80 unit=0)"}
    vendor: {us: 70.256, spread: 0.0026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1652a76f c20d7455 94f15aef 63c69b31"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 24.956, spread: 0.0056, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.282, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.442, spread: 0.0035, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
      - {us: 27.121, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 120.53, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "edbe4854 5e1b5364 aefe7c1e 20af1048"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 55.567, spread: 0.033, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 54.861, spread: 0.015, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 54.987, spread: 0.028, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 56.037, spread: 0.062, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 86.244, spread: 0.063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5895d6b3 0f6f3099 bb3e57f8 c2806351"}
    measured: {at: 2026-12-31T22:34:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 25.426, spread: 0.0059, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.39, spread: 0.006, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.847, spread: 0.0025, choice: "small(ahead_mb=0 columns=7 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 30.487, spread: 0.0017, choice: "small(ahead_mb=0 columns=2 group=18 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 813.03, spread: 6.6e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3a7de7f5 513915ea a4a77aeb 7c7358b2"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 28.134, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.51, spread: 0.00075, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.745, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.958, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 44.487, spread: 0.005, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "56b64bd2 34285cd4 fbce1cbc 1122e1bf"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 27.817, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.685, spread: 0.0022, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.811, spread: 0.0068, choice: "small(ahead_mb=8 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.395, spread: 0.0012, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.436, spread: 0.0038, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "be29c195 af086cc5 ccd9a931 8c7f67f9"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 26.421, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 26.843, spread: 0.00073, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.344, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.536, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 56.53, spread: 0.0055, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cb609fed 470dbe9d c4d75420 f31d0c14"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 36.771, spread: 0.0015, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 36.818, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 36.878, spread: 0.00054, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.092, spread: 0.0013, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 123.48, spread: 0.00057, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89e88368 5469950a 06b7e234 c3c14003"}
    measured: {at: 2026-12-31T22:34:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 43.157, spread: 0.0035, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.021, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.424, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.411, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 58.788, spread: 0.012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "903002fd adbd4298 1a161825 8ab9e234"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 26.684, spread: 0.006, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 26.711, spread: 0.0029, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=47 tile_n=16 unit=3)"}
      - {us: 26.926, spread: 0.005, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.484, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 51.445, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3721868e 3e69d333 d6d8099d 0ced09cb"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 26.588, spread: 0.001, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.019, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.159, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.373, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 41.088, spread: 0.0026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d7d8a02 4007cacf d79a819c dd695d8b"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 27.084, spread: 0.00066, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.148, spread: 0.0014, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.648, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.733, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 56.53, spread: 0.00075, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "da9bc300 05c470fa 0f240483 9d798915"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 26.78, spread: 0.0023, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 26.992, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 28.277, spread: 0.0024, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 28.996, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 49.675, spread: 0.001, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9567668a b2525df8 c2c18e53 23c335a2"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 27.895, spread: 0.00092, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.84, spread: 0.0047, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.286, spread: 0.0035, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 29.135, spread: 0.00029, choice: "prebuilt(ahead_mb=3 columns=2 group=10 heads=0 parts=1 rows=2 threads=64 tile_k=35 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 259.47, spread: 0.00086, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "57ff9cb9 49e65086 c725aee8 978282d6"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 54.521, spread: 0.0026, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
      - {us: 55.844, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 55.993, spread: 0.0012, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 61.323, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
    vendor: {us: 68.907, spread: 0.0022, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "84466d79 1cd41626 df2ebe01 d38e7a8f"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 25.278, spread: 0.0045, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.296, spread: 0.00084, choice: "small(ahead_mb=3 columns=3 group=256 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
      - {us: 28.329, spread: 0.0056, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 28.428, spread: 0.0032, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1221.3, spread: 2.6e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ecaa36e6 33d3f914 628874a8 71083131"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 26.997, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.482, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=0)"}
      - {us: 27.97, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
      - {us: 28.284, spread: 0.0054, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 51.659, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9b24e7d9 7363b673 a2d5f6d0 a4ee8f7c"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 27.458, spread: 0.0016, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 30.263, spread: 0.0089, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 30.575, spread: 0.0045, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 195.31, spread: 0.0012, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 195.31, spread: 0.0012, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0eb3e44 d2e9e881 a2068076 ce8f1588"}
    measured: {at: 2026-12-31T22:35:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 28.501, spread: 0.001, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 29.186, spread: 0.00073, choice: "small(ahead_mb=3 columns=4 group=1 rows=5 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=0)"}
      - {us: 29.248, spread: 0.0045, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.199, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 74.544, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b5b37c4 8b76c345 d1f6a583 3c1da9de"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 327.01, spread: 0.00036, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 333.86, spread: 0.00096, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 333.93, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.26, spread: 0.00032, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 337.74, spread: 0.0062, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a43ceba2 f74938c6 0be0e803 36a9e693"}
    measured: {at: 2026-12-31T22:35:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 25.125, spread: 0.0045, choice: "small(ahead_mb=3 columns=3 group=12 rows=6 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.14, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.205, spread: 0.0035, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.223, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 250.04, spread: 0.00077, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cefe75a6 bb0630ad f869b26c ce02dd81"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 26.558, spread: 0.00094, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.661, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.741, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.761, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 52.64, spread: 0.00081, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "61ddee21 c55f4c7b b58edfd1 ef8d773c"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 141.72, spread: 0.0014, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.31, spread: 0.00073, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 150.38, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=56 tile_m=64 tile_n=96 unit=3)"}
      - {us: 152.02, spread: 0.0015, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=56 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 158.65, spread: 0.00061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4c2b1727 1f3a7300 84ee2790 2a8637e3"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [100000, 4], m: 5, n: 6, k: 3, lda: 12, strides_a: [60, 3], ldb: 24, strides_b: [72, 6]}
    name: heads/tiny_f32
    leaders:
      - {us: 25.566, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=2 group=14 heads=1 rows=2 staged=1 stages=1 threads=256 tile_m=5 tile_n=6 unit=0)"}
      - {us: 25.768, spread: 0.00056, choice: "interleaved(ahead_mb=3 columns=6 group=16 heads=1 rows=5 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
      - {us: 25.768, spread: 0.0013, choice: "interleaved(ahead_mb=0 columns=2 group=7 heads=1 rows=2 staged=1 stages=1 threads=128 tile_m=5 tile_n=6 unit=0)"}
      - {us: 25.79, spread: 0.0024, choice: "interleaved(ahead_mb=3 columns=2 group=28 heads=1 rows=2 staged=1 stages=1 threads=256 tile_m=5 tile_n=6 unit=0)"}
    vendor: {us: 764.29, spread: 0.00085, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "139183e3 6ab92955 90bb2d63 54af1459"}
    measured: {at: 2026-12-31T22:34:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [32000, 4], m: 3, n: 14, k: 9, lda: 36, strides_a: [108, 9], ldb: 56, strides_b: [504, 14]}
    name: interleaved/f32_3x14x9_nn
    leaders:
      - {us: 25.71, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=2 group=9 heads=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=14 unit=0)"}
      - {us: 25.743, spread: 0.0019, choice: "interleaved(ahead_mb=3 columns=2 group=4 heads=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=14 unit=0)"}
      - {us: 25.744, spread: 0.0016, choice: "interleaved(ahead_mb=3 columns=2 group=4 heads=1 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=14 unit=0)"}
      - {us: 25.754, spread: 0.00071, choice: "interleaved(ahead_mb=3 columns=8 group=8 heads=1 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=14 unit=0)"}
    vendor: {us: 318.18, spread: 0.00064, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8d053ea 391221c5 0f925b02 db118a50"}
    measured: {at: 2027-01-01T05:20:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [3800, 4], m: 26, n: 6, k: 47, lda: 188, strides_a: [4888, 47], ldb: 24, strides_b: [1128, 6]}
    name: interleaved/f32_26x6x47_nn
    leaders:
      - {us: 27.708, spread: 0.0022, choice: "interleaved(ahead_mb=3 columns=2 group=1 heads=1 rows=4 staged=1 stages=1 threads=96 tile_m=26 tile_n=6 unit=0)"}
      - {us: 28.462, spread: 0.0014, choice: "interleaved(ahead_mb=3 columns=6 group=1 heads=1 rows=3 staged=1 stages=1 threads=64 tile_m=26 tile_n=6 unit=0)"}
      - {us: 29.135, spread: 0.0017, choice: "interleaved(ahead_mb=3 columns=2 group=1 heads=1 rows=2 staged=1 stages=1 threads=160 tile_m=26 tile_n=6 unit=0)"}
      - {us: 29.855, spread: 0.00054, choice: "interleaved(ahead_mb=3 columns=2 group=1 heads=1 rows=4 staged=1 stages=1 threads=64 tile_m=26 tile_n=6 unit=0)"}
    vendor: {us: 92.443, spread: 0.00056, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "481a0a43 41fa6ee6 f0e39e50 45b0436d"}
    measured: {at: 2027-01-01T05:19:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [3900, 2], m: 47, n: 35, k: 19, lda: 38, strides_a: [1786, 19], ldb: 70, strides_b: [1330, 35]}
    name: interleaved/f32_47x35x19_nn
    leaders:
      - {us: 27.584, spread: 0.0014, choice: "interleaved(ahead_mb=3 columns=40 group=1 heads=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=35 unit=3)"}
      - {us: 27.907, spread: 0.00078, choice: "interleaved(ahead_mb=3 columns=40 group=1 heads=1 rows=16 staged=1 stages=1 threads=192 tile_m=47 tile_n=35 unit=3)"}
      - {us: 28.259, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=40 group=2 heads=1 rows=16 staged=1 stages=1 threads=192 tile_m=47 tile_n=35 unit=3)"}
      - {us: 28.782, spread: 0.0022, choice: "interleaved(ahead_mb=3 columns=40 group=1 heads=1 rows=16 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=3)"}
    vendor: {us: 85.449, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b4c81b8 f5dfc559 dbd921fa a57b6073"}
    measured: {at: 2027-01-01T05:19:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [4900, 8], m: 14, n: 14, k: 16, lda: 128, strides_a: [1792, 16], trans_b: true, ldb: 128, strides_b: [1792, 16]}
    name: interleaved/f32_14x14x16_nt
    leaders:
      - {us: 26.114, spread: 0.0021, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.317, spread: 0.00087, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.347, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.405, spread: 0.00088, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 113.31, spread: 0.00081, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66036ebd 7868a681 710e817f b684a029"}
    measured: {at: 2027-01-01T05:19:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.296, spread: 0.00066, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 36.671, spread: 0.00055, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.271, spread: 7.1e-05, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.557, spread: 0.00043, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.685, spread: 0.00073, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7df561e3 96774ad8 081567e9 e563bb59"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 29.109, spread: 0.0073, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.281, spread: 0.0033, choice: "tiled(columns=4 parts=528 rows=4 slices=4 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.402, spread: 0.0047, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=3 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.441, spread: 0.0029, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 140.46, spread: 0.009, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=256 stages=31 swizzle=0 tile=11 workspace_kib=513)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e09ca33e 614f848c 3206cfa4 fdcecd8e"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 24.802, spread: 0.0057, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.054, spread: 0.0028, choice: "small(ahead_mb=0 columns=6 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.143, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.221, spread: 0.0027, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
    vendor: {us: 106.63, spread: 0.00075, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e309a36e 855ee17d 841f1c56 c2f366b9"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.1005, spread: 0.0022, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.2964, spread: 0.0026, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.6882, spread: 0.0063, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.6882, spread: 0.0063, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ca102d3a b6c8edb9 ce8f1588"}
    measured: {at: 2026-12-31T22:35:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.0053, spread: 0.0017, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0166, spread: 0.0082, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.017, spread: 0.00061, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1037, spread: 0.0032, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.048, spread: 0.0012, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c560541 d9b632c3 849c242b 4372e029"}
    measured: {at: 2026-12-31T22:35:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 24.825, spread: 0.0022, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 24.923, spread: 0.01, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 24.967, spread: 0.0034, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.015, spread: 0.0046, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
    vendor: {us: 176.02, spread: 0.0003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d66ee8cd d68f8dfe 30ba3273 70f59982"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 26.773, spread: 0.0096, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
      - {us: 27.285, spread: 0.01, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 27.471, spread: 0.009, choice: cublas}
      - {us: 27.554, spread: 0.0027, choice: "tiled(columns=1 parts=2 rows=4 slices=16 staged=0 stages=3 tile_k=64 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 27.285, spread: 0.01, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5b70d262 ce8f1588 d8a335b2 e1b079a9"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 25.063, spread: 0.0045, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.314, spread: 0.0029, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 25.504, spread: 0.0042, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.575, spread: 0.0048, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=2 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 25.314, spread: 0.0029, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d146f729 ce8f1588 8b3e73a6 f72c5ccf"}
    measured: {at: 2026-12-31T22:35:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 20461.0, spread: 0.032, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20346.0, spread: 0.0096, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20377.0, spread: 0.028, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20555.0, spread: 0.018, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 23309.0, spread: 0.01, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8d86f151 0eb28ba7 75252fd7 2c91a887"}
    measured: {at: 2026-12-31T22:35:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 26.512, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 26.223, spread: 0.0018, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 26.347, spread: 0.0097, choice: cublas}
      - {us: 26.722, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 26.223, spread: 0.0018, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89c51d81 ce8f1588 d8a335b2 e627b6c4"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 25.749, spread: 0.0052, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 25.911, spread: 0.0015, choice: "small(ahead_mb=3 columns=5 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=0)"}
      - {us: 25.984, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=3)"}
      - {us: 25.999, spread: 0.0021, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=0)"}
    vendor: {us: 50.245, spread: 0.0021, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "56bc3ce4 fcfeba62 0e2ababa cd07639c"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 58.885, spread: 0.0033, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.834, spread: 0.0052, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.973, spread: 0.00086, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.24, spread: 0.0031, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 60.25, spread: 0.014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ab81ae16 490fed87 bcfb9129 671dcd75"}
    measured: {at: 2026-12-31T22:34:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 25.049, spread: 0.00085, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
      - {us: 25.047, spread: 0.0059, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.177, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.28, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 67.04, spread: 0.001, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "50a52f21 e3b4be07 f0ea877a 6649ab30"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 36.886, spread: 0.002, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
      - {us: 36.776, spread: 0.00096, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 36.858, spread: 0.00092, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 37.087, spread: 0.00095, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 330.38, spread: 0.00018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3b1a158b a8022fbc 14bb048a 64006cb4"}
    measured: {at: 2026-12-31T22:34:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 26.297, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.571, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.585, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.822, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.67, spread: 0.002, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f052c356 8b6ce99c 845f18ad d58735e2"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.7788, spread: 0.0046, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.9976, spread: 0.0042, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 4.0192, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 4.1072, spread: 0.003, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=3)"}
    vendor: {us: 4.0192, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8659f83f 07783b25 ce8f1588 73655720"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 24.892, spread: 0.0031, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 24.971, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
      - {us: 25.081, spread: 0.0035, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.221, spread: 0.00035, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
    vendor: {us: 50.962, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1c8c4954 5bb70af0 5a829c79 d373f590"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 26.098, spread: 0.0048, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.775, spread: 0.0004, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.495, spread: 0.0058, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.972, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 433.58, spread: 0.00012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "26b38449 f7f60412 94d259ec 53aa0f55"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 31.232, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 31.666, spread: 0.0047, choice: cublas}
      - {us: 33.08, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.851, spread: 0.00016, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 31.232, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 a4470a3d"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 33.007, spread: 0.0036, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.005, spread: 0.0023, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.461, spread: 0.0026, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 34.374, spread: 0.0036, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 46.777, spread: 0.01, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a1879fbe 635b14cd 8450736c 4b1dab01"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 24.544, spread: 0.00058, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.745, spread: 0.0014, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.96, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.052, spread: 0.0089, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 55.627, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6a6c8a45 c8f01531 52213269 da6279f5"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 28.753, spread: 0.012, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 28.681, spread: 0.0069, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.126, spread: 0.0093, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.216, spread: 0.0084, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 32.139, spread: 0.005, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c181d64 5a8cdb22 0aabf895 804404bf"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 23.838, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.213, spread: 0.00066, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.219, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.964, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 89.632, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1abfe00d 97d99d80 d3142b11 96c1f42e"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 25.481, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.604, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.65, spread: 0.0073, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.852, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 520.05, spread: 0.00051, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c2e72b08 2c3cbcaa 15ee4e14 969ab46c"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 52.672, spread: 0.00081, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 54.802, spread: 0.00071, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=8 tile_m=128 tile_n=48 unit=3)"}
      - {us: 55.726, spread: 0.0034, choice: "prebuilt(ahead_mb=3 columns=24 group=1 heads=0 parts=1 rows=32 threads=256 tile_k=35 tile_m=64 tile_n=96 unit=3)"}
      - {us: 56.629, spread: 0.0044, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 69.458, spread: 0.0047, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d18e4717 3a51d5ee cbbe44f4 532ca865"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 78.379, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 79.275, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 81.371, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 97.691, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 78.379, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 77aece15"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 37.187, spread: 0.0019, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.645, spread: 0.0075, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.067, spread: 0.0007, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.4, spread: 0.0033, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 39.52, spread: 0.0047, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "277a1927 ea733788 2f399682 3dc1e6aa"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 25.742, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.116, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.203, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.552, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 69.62, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c5f84e03 670bad71 2358e0b2 45cb09de"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 25.111, spread: 0.0076, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 24.935, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.141, spread: 0.0071, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.18, spread: 0.0018, choice: "small(ahead_mb=3 columns=2 group=3 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 68.293, spread: 0.0038, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c55dab61 a87a89e1 1f9d07f3 b72a2128"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 50.547, spread: 0.0045, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.65, spread: 0.0025, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
      - {us: 50.669, spread: 0.005, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
      - {us: 50.735, spread: 0.0061, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 85.714, spread: 0.03, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0ae774d0 56faf0c3 2f0e9699 25abd0a1"}
    measured: {at: 2026-12-31T22:34:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 27.012, spread: 0.0017, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.06, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.465, spread: 0.0025, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.657, spread: 0.0025, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.979, spread: 0.0007, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9a1aad7c 464cffa8 e38ecf2e c50a9bcd"}
    measured: {at: 2026-12-31T22:35:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 26.304, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 26.999, spread: 0.003, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.262, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.797, spread: 0.00061, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 32.523, spread: 0.00082, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3eeec6de eb34e000 d19b09dc 574f6b1c"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.488, spread: 0.002, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 15.636, spread: 0.0022, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 15.663, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 15.773, spread: 0.022, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 15.997, spread: 0.024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5b7d1aa6 57b5f8dc a98610d9 7403105b"}
    measured: {at: 2026-12-31T22:34:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 52.886, spread: 0.016, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.656, spread: 0.019, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.721, spread: 0.015, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=0 stages=3 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 57.109, spread: 0.021, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 225.98, spread: 0.021, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "76ea6164 2e12e4b3 eee6db00 823cc6ad"}
    measured: {at: 2026-12-31T22:34:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 42.622, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.59, spread: 0.00081, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.664, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.74, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=4 rows=56 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 127.65, spread: 0.0049, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a71c082f e414d43e 862d0115 e77a0b5d"}
    measured: {at: 2026-12-31T22:34:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 28.143, spread: 0.00099, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.096, spread: 0.00046, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.779, spread: 0.0086, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=26 unit=3)"}
      - {us: 29.553, spread: 0.0048, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 32.555, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3f0220c3 80a4f6c2 c5d7372d d607af2b"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 30.56, spread: 0.0007, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 30.653, spread: 0.0049, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 32.365, spread: 0.0049, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
      - {us: 33.538, spread: 0.0035, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.56, spread: 0.0007, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d232e688 532be8ac"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 26.356, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.354, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.964, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 27.078, spread: 0.00095, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 139.59, spread: 0.0032, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "508ee19a 4e8fb281 e684eff7 c3352bb3"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 24.974, spread: 0.0013, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.138, spread: 7.1e-05, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.268, spread: 0.00063, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.298, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 216.11, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7bc9d799 3f002b58 1ed23aa7 968a163e"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 25.294, spread: 0.0027, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 25.431, spread: 0.009, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.164, spread: 0.0048, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.243, spread: 0.00071, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 135.47, spread: 0.00047, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1bb15fd1 29a345cb 61dd305b 48435370"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 42.999, spread: 0.00056, choice: "small(ahead_mb=0 columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.756, spread: 0.0011, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.88, spread: 0.00098, choice: "small(ahead_mb=3 columns=5 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 44.117, spread: 0.0013, choice: "small(ahead_mb=3 columns=5 group=64 rows=5 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1106.9, spread: 0.00032, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dc409fab 6404d958 d522a8b0 3ee5df47"}
    measured: {at: 2026-12-31T22:34:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 26.224, spread: 0.00088, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.112, spread: 0.00089, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.139, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.204, spread: 0.0047, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 30.12, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "864c0388 e80c30cc 9416516e e0b9b667"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 25.184, spread: 0.0048, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 25.263, spread: 0.0028, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.062, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.247, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.62, spread: 0.00049, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d97aefb6 13d80fbb a1491a77 50e852fb"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 25.393, spread: 0.0078, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.499, spread: 0.0062, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.52, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.74, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 122.77, spread: 0.0014, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ed7b4701 11676409 7c9e151b e7087159"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 26.131, spread: 0.0033, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.306, spread: 0.00081, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.761, spread: 0.0046, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.775, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=35 unit=3)"}
    vendor: {us: 46.055, spread: 0.013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0878fbc5 58746f07 1f426022 be2c75f3"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 40.811, spread: 0.001, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 41.4, spread: 0.0024, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 41.581, spread: 0.004, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 43.115, spread: 0.0068, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
    vendor: {us: 52.476, spread: 0.0018, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d142b6d0 64129001 9d29d964 6838fe6f"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 25.703, spread: 0.0026, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.833, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.893, spread: 0.0022, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.007, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 34.933, spread: 0.0035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3808f17f 287a982d f486c6c8 25399f50"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 25.524, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
      - {us: 28.868, spread: 0.0027, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 28.879, spread: 0.0016, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 29.056, spread: 0.0023, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.59, spread: 0.00017, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d61dbccd cde4b912 574fe174 a1a21c40"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 92.075, spread: 0.00098, choice: cublas}
      - {us: 91.84, spread: 0.00035, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 108.09, spread: 0.00069, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=72 unit=3)"}
      - {us: 108.63, spread: 0.0011, choice: "prebuilt(ahead_mb=0 columns=24 group=1 heads=0 parts=1 rows=32 threads=256 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 91.84, spread: 0.00035, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 b3c5a3be 48b87609"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 25.516, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.369, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.472, spread: 0.0056, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.785, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 39.464, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5340ba30 c439af50 70213fb7 1891bad8"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 27.435, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 28.256, spread: 0.003, choice: "tiled(columns=8 parts=1 rows=64 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=6 unit=3)"}
      - {us: 29.259, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 29.574, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
    vendor: {us: 46.777, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89c5bd1a 44fc3ad3 91cc97e8 d83e0e29"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 49.652, spread: 0.00075, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 49.682, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=3)"}
      - {us: 49.794, spread: 0.00057, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 49.856, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 193.95, spread: 0.00049, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e0c0f3c8 68c34829 2a69eebd ad879cac"}
    measured: {at: 2026-12-31T22:34:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 26.846, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 26.912, spread: 0.00066, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.028, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.268, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 33.04, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1434bed 83d0067d 6a1d0b7f 61c1431e"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 25.632, spread: 0.00076, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 25.995, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=0)"}
      - {us: 26.012, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 26.041, spread: 0.0045, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=56 tile_n=16 unit=0)"}
    vendor: {us: 47.783, spread: 0.0016, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0a321cc 97506378 40158e66 35ff186b"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 25.669, spread: 0.00048, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.762, spread: 0.0029, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.975, spread: 0.0023, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.995, spread: 0.0022, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 30.064, spread: 0.0063, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e74412c d786130e b944be32 d2d54df0"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 25.355, spread: 0.0046, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.675, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.73, spread: 0.0052, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
      - {us: 26.204, spread: 0.0018, choice: "tiled(columns=16 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 40.825, spread: 0.0044, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "685e9c63 4c6119f8 cec6aeef 801c1b80"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 25.168, spread: 0.0035, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.657, spread: 0.0012, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.675, spread: 0.0043, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.82, spread: 0.0054, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 327.71, spread: 0.00023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4d2264d2 5b672715 e59a7050 36d26502"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 24.697, spread: 0.0037, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.031, spread: 0.0075, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.124, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=3)"}
      - {us: 25.876, spread: 0.0023, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 215.38, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2e87e3dc da964757 8f6d9026 c2993fb4"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 26.068, spread: 0.0021, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.235, spread: 0.0018, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.372, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=1 rows=8 staged=1 stages=1 threads=96 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.573, spread: 0.0016, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 42.411, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aadd9fc5 4b57462d f1c297fc 96a9ead8"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 31.285, spread: 0.0035, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 31.567, spread: 0.00034, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 34.752, spread: 0.0043, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 43.826, spread: 0.0076, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 43.826, spread: 0.0076, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f59ffbde 28876e8e a0b1f997 ce8f1588"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 45.781, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 46.169, spread: 0.0027, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 48.825, spread: 0.0044, choice: cublas}
      - {us: 54.688, spread: 0.00052, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 45.781, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 4917f274"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 26.078, spread: 0.0027, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.228, spread: 0.0036, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.711, spread: 0.0019, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.766, spread: 0.0056, choice: "small(ahead_mb=3 columns=40 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 53.696, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "559011cb c71f2e64 bc488fde e1d1e9cc"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 25.838, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.924, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.007, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.074, spread: 0.0018, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 34.016, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d5bd251e 0ce507cc 9c1ea9db c6c41d0f"}
    measured: {at: 2026-12-31T22:35:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 24.916, spread: 0.0058, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.028, spread: 0.0033, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.124, spread: 0.0041, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.305, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 40.445, spread: 0.0023, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "686d1727 d025054f 5e911ccb 822a6770"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 28.326, spread: 0.0025, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.098, spread: 0.0021, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 28.501, spread: 0.006, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.595, spread: 0.0022, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 51.058, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b223c602 f5ab279f 562da5a3 909ba53b"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 25.515, spread: 0.0034, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.506, spread: 0.0049, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.556, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=64 tile_n=19 unit=3)"}
      - {us: 26.336, spread: 0.0054, choice: "small(ahead_mb=3 columns=24 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 57.792, spread: 0.0037, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d9e87386 a1796a63 df45c485 5ed0e015"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [2900, 4], m: 26, n: 26, k: 8, lda: 32, strides_a: [832, 8], trans_b: true, ldb: 32, strides_b: [832, 8]}
    name: interleaved/f64_26x26x8_nt
    leaders:
      - {us: 25.817, spread: 0.0011, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 25.83, spread: 0.0018, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 25.901, spread: 0.002, choice: "interleaved(ahead_mb=3 columns=16 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
      - {us: 25.96, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 57.799, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea0b875b a3b7fd5e 3f1c3dd6 7416a1fb"}
    measured: {at: 2027-01-01T05:19:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [3000, 4], m: 19, n: 7, k: 30, lda: 120, strides_a: [2280, 30], ldb: 28, strides_b: [840, 7]}
    name: heads/ragged_f64
    leaders:
      - {us: 23.035, spread: 0.00093, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 23.192, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 23.197, spread: 0.00092, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
      - {us: 23.228, spread: 0.0014, choice: "interleaved(ahead_mb=3 columns=8 group=2 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
    vendor: {us: 70.619, spread: 0.0012, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb6d4b41 4555df95 88b28de9 40f3a480"}
    measured: {at: 2026-12-31T22:34:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [46000, 4], m: 4, n: 3, k: 8, lda: 32, strides_a: [128, 8], ldb: 12, strides_b: [96, 3]}
    name: interleaved/f64_4x3x8_nn
    leaders:
      - {us: 25.976, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=3 group=8 heads=1 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=3 unit=0)"}
      - {us: 26.017, spread: 0.00069, choice: "interleaved(ahead_mb=3 columns=1 group=5 heads=1 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=3 unit=0)"}
      - {us: 26.162, spread: 0.00067, choice: "interleaved(ahead_mb=3 columns=1 group=5 heads=1 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 26.163, spread: 0.0013, choice: "interleaved(ahead_mb=3 columns=3 group=16 heads=1 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=3 unit=0)"}
    vendor: {us: 690.54, spread: 0.00062, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "97aa7cbf 502d542a 7cc7f115 92ee1aa9"}
    measured: {at: 2027-01-01T05:19:58Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.032, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 32.453, spread: 0.0035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 33.136, spread: 0.003, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 46.152, spread: 0.0012, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.032, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 e52ce10d"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2356.3, spread: 0.044, choice: cublas}
      - {us: 2362.6, spread: 0.045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2368.2, spread: 0.043, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3546.2, spread: 0.045, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2356.3, spread: 0.044, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 13f4d5da"}
    measured: {at: 2026-12-31T22:35:52Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 25.035, spread: 0.0024, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=192 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.308, spread: 0.0033, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
      - {us: 25.396, spread: 0.0048, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 25.502, spread: 0.0019, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
    vendor: {us: 50.834, spread: 0.00084, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "01aa3daa db79cf6c b7ff1107 76ce80a4"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], dtype: f64}
    name: mixed/own_blocks
    leaders:
      - {us: 180.21, spread: 0.00089, choice: "warps(kib=0 lead=0 tasks=2 warps=1)"}
      - {us: 180.48, spread: 0.0031, choice: "warps(kib=0 lead=0 tasks=2 warps=2)"}
      - {us: 180.79, spread: 0.0013, choice: "warps(kib=0 lead=0 tasks=4 warps=1)"}
      - {us: 181.96, spread: 0.00094, choice: "warps(kib=0 lead=0 tasks=4 warps=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d509c664 4d2fcd1c 99c84790 63d5f0ce"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], per_block: 10, beta: 1, dtype: f64}
    name: mixed/shared_blocks
    leaders:
      - {us: 144.03, spread: 0.00033, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
      - {us: 142.72, spread: 0.0021, choice: "warps(kib=0 lead=-1 tasks=1 warps=1)"}
      - {us: 144.58, spread: 0.0031, choice: "warps(kib=0 lead=0 tasks=1 warps=1)"}
      - {us: 144.75, spread: 0.0027, choice: "warps(kib=0 lead=0 tasks=1 warps=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ee929c7d 91730972 13c97850 488b37b4"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 4000, sizes: [32, 47, 64], dtype: f64}
    name: "blocks/medium[dtype=f64]"
    leaders:
      - {us: 87.532, spread: 0.0019, choice: "warps(kib=0 lead=-1 tasks=1 warps=2)"}
      - {us: 87.957, spread: 0.00083, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
      - {us: 88.128, spread: 0.001, choice: "warps(kib=0 lead=512 tasks=1 warps=2)"}
      - {us: 88.23, spread: 0.0024, choice: "warps(kib=0 lead=-1 tasks=1 warps=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5c606564 02d241a6 afcf9ded f4c527fe"}
    measured: {at: 2027-01-01T05:19:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 4000, sizes: [32, 47, 64]}
    name: "blocks/medium[dtype=f32]"
    leaders:
      - {us: 63.549, spread: 0.00081, choice: "warps(kib=0 lead=-1 tasks=1 warps=2)"}
      - {us: 63.677, spread: 0.00089, choice: "warps(kib=0 lead=-1 tasks=1 warps=1)"}
      - {us: 64.045, spread: 0.0002, choice: "warps(kib=0 lead=512 tasks=1 warps=2)"}
      - {us: 64.223, spread: 0.00081, choice: "warps(kib=0 lead=512 tasks=1 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "04b78ca3 c5b88b03 add7b79e cd9b4c6e"}
    measured: {at: 2027-01-01T05:19:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 400000, sizes: [2, 4, 9], dtype: f64}
    name: "blocks/tiny[dtype=f64]"
    leaders:
      - {us: 294.0, spread: 0.00045, choice: "warps(kib=0 lead=0 tasks=8 warps=1)"}
      - {us: 295.61, spread: 0.0013, choice: "warps(kib=0 lead=0 tasks=8 warps=2)"}
      - {us: 299.49, spread: 0.00037, choice: "warps(kib=0 lead=0 tasks=8 warps=4)"}
      - {us: 315.48, spread: 0.0007, choice: "warps(kib=0 lead=2048 tasks=8 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "cc6b17bf 8860ccf8 06059330 f540b569"}
    measured: {at: 2027-01-01T05:19:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 400000, sizes: [2, 4, 9]}
    name: "blocks/tiny[dtype=f32]"
    leaders:
      - {us: 292.34, spread: 0.00015, choice: "warps(kib=0 lead=0 tasks=8 warps=1)"}
      - {us: 293.21, spread: 0.00045, choice: "warps(kib=0 lead=0 tasks=8 warps=2)"}
      - {us: 296.42, spread: 0.00032, choice: "warps(kib=0 lead=0 tasks=8 warps=4)"}
      - {us: 314.56, spread: 0.00064, choice: "warps(kib=0 lead=2048 tasks=8 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3400922d b28a4790 ca949f2d da962acb"}
    measured: {at: 2027-01-01T05:19:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 50000, sizes: [6, 14, 26], dtype: f16}
    name: "blocks/small[dtype=f16]"
    leaders:
      - {us: 177.59, spread: 0.0022, choice: "warps(kib=6 lead=512 tasks=4 warps=1)"}
      - {us: 178.87, spread: 0.0025, choice: "warps(kib=6 lead=0 tasks=4 warps=2)"}
      - {us: 179.38, spread: 0.0015, choice: "warps(kib=6 lead=2048 tasks=4 warps=1)"}
      - {us: 180.78, spread: 0.00038, choice: "warps(kib=6 lead=512 tasks=4 warps=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "34add044 40238fcf 9726ad83 93c757b2"}
    measured: {at: 2027-01-01T05:20:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 50000, sizes: [6, 14, 26]}
    name: "blocks/small[dtype=f32]"
    leaders:
      - {us: 80.124, spread: 0.0011, choice: "warps(kib=0 lead=0 tasks=4 warps=1)"}
      - {us: 82.373, spread: 0.0022, choice: "warps(kib=0 lead=512 tasks=4 warps=1)"}
      - {us: 82.767, spread: 0.00095, choice: "warps(kib=0 lead=512 tasks=4 warps=2)"}
      - {us: 83.372, spread: 0.001, choice: "warps(kib=0 lead=0 tasks=2 warps=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "972bb78b ea0c03c6 1eded050 14da9c2d"}
    measured: {at: 2027-01-01T05:19:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: nearest_backward, metric: sq_l2, batch: 32, m: 2048, n: 2048, k: 3, count: 1}
    name: training/chamfer
    leaders:
      - {us: 14.151, spread: 0.00078, choice: prebuilt}
      - {us: 16.971, spread: 0.0036, choice: general}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "578c64f5 6e9f89c8"}
    measured: {at: 2027-01-01T05:20:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 64.274, spread: 0.0011, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 64.942, spread: 0.0011, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 64.946, spread: 0.0012, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.127, spread: 0.0015, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dd6baa9f 75b87be8 d38f17ec 3d249aa7"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.569, spread: 0.002, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 75.859, spread: 0.0019, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.125, spread: 0.0071, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 76.133, spread: 0.0021, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41c262ab 3ebfed77 ebab169c 978d2c70"}
    measured: {at: 2026-12-31T22:35:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 13.43, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 13.566, spread: 0.0019, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 13.636, spread: 0.0012, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 13.641, spread: 0.0017, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1f7f41d2 cfd55bf2 162d95b1 86f9ae99"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 29.424, spread: 0.005, choice: "tensor(prepares=0)"}
      - {us: 40.13, spread: 0.00046, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 40.962, spread: 0.0005, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 41.328, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f30e8d8d 9c8f874c 20159637 5c6da66c"}
    measured: {at: 2027-01-01T08:05:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 23.614, spread: 0.0077, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 24.426, spread: 0.0029, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 24.72, spread: 0.015, choice: "points(rows=32 threads_m=1 threads_n=128)"}
      - {us: 24.915, spread: 0.0052, choice: "points(rows=32 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ac3635fa bf6ef6d4 61b3ed3b b8ab3950"}
    measured: {at: 2027-01-01T08:05:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 5.4511, spread: 0.008, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 5.7544, spread: 0.0029, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
      - {us: 5.8929, spread: 0.015, choice: "row_sums(lanes=8 threads=1024 tile_m=100 tile_n=68)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bcf390c0 ad024be1 e0d6a699"}
    measured: {at: 2026-12-31T22:35:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 13.406, spread: 0.0025, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 13.936, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3fb7e3a1 8cb6c349"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, dtype: bf16, m: 8192, n: 8192, k: 768}
    name: search/dot
    leaders:
      - {us: 157.36, spread: 0.0028, choice: cublas}
      - {us: 2764.8, spread: 0.00036, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 2770.5, spread: 0.00051, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    vendor: {us: 157.36, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "031f20c8 6634bb8f 62c9e885"}
    measured: {at: 2026-12-31T22:35:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.277, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.333, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.471, spread: 0.00058, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.906, spread: 0.0019, choice: cublas}
    vendor: {us: 25.906, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec41ad3d a3811402 62ada33c da4f79af"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 42.517, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 42.416, spread: 0.00032, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 42.896, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 43.083, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ac441c19 b8fe9c00 561c5be2 f5022f6e"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 274.55, spread: 0.00061, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 274.16, spread: 0.00031, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.33, spread: 0.00085, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 279.35, spread: 0.0024, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2ee09529 11bc3c0e d24594ae ff6dd54b"}
    measured: {at: 2026-12-31T22:35:53Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 139.75, spread: 7.6e-05, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 143.22, spread: 3.6e-05, choice: "prebuilt(side=2 splits=1 threads_m=8 threads_n=8 tile_k=52)"}
      - {us: 144.69, spread: 9e-05, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 144.73, spread: 0.0001, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a100c8f a4ef4552 8711cfa0 fdea38eb"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 47.043, spread: 0.0023, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.472, spread: 0.0011, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 47.931, spread: 0.0012, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 48.123, spread: 0.0012, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae89f166 68af1464 214addd3 0afae648"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 15.988, spread: 0.0005, choice: "points(rows=25 threads_m=4 threads_n=32)"}
      - {us: 16.152, spread: 0.0035, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.985, spread: 0.0076, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b6fce749 4ca13bc1 6b8163f5"}
    measured: {at: 2027-01-01T08:05:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.538, spread: 0.002, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.679, spread: 0.0086, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.709, spread: 0.00078, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.794, spread: 0.00056, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "178b97bf 575f3eb9 025b34bc 9d108e54"}
    measured: {at: 2026-12-31T22:35:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.204, spread: 0.0031, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.233, spread: 0.0053, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 10.366, spread: 0.0027, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 10.494, spread: 0.0016, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "84d6eafa 11876a30 7697ccf3 e7612e55"}
    measured: {at: 2026-12-31T22:35:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.484, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.22, spread: 0.0021, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.432, spread: 0.0017, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.92, spread: 0.00061, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a2f38526 3a8668fc d70b7aa6 5371e4d7"}
    measured: {at: 2026-12-31T22:35:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.802, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=2 splits=16 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 48.986, spread: 0.00087, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.045, spread: 0.0047, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.101, spread: 0.0015, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8cf5b2a eaac320f 2764116b bfd23a6a"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 44.92, spread: 0.0029, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.795, spread: 0.0037, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 44.933, spread: 0.00095, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.973, spread: 0.0021, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f76b13cc fe1fbd1f fbc15a27 e326f087"}
    measured: {at: 2026-12-31T22:35:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.1, spread: 0.0019, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.341, spread: 0.0014, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 28.561, spread: 0.00067, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.036, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "924141bc d6af99c0 41842efd 3791f4a8"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 163.69, spread: 0.00059, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.32, spread: 0.0002, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.41, spread: 0.00073, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.53, spread: 0.00068, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "33c79185 b6dd8ada 06d9c839 29298799"}
    measured: {at: 2026-12-31T22:35:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 44.235, spread: 0.0033, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 44.541, spread: 0.0035, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 44.646, spread: 0.0021, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 45.061, spread: 0.0037, choice: "sets(columns=5 rows=2 sets=12)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "93ae3fe1 f44dc029 9f033faa bda41d4d"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 18.526, spread: 0.004, choice: "sets(columns=5 rows=5 sets=32)"}
      - {us: 18.936, spread: 0.0092, choice: "sets(columns=5 rows=5 sets=16)"}
      - {us: 19.148, spread: 0.001, choice: "sets(columns=5 rows=5 sets=64)"}
      - {us: 19.435, spread: 0.0025, choice: "sets(columns=5 rows=5 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fbe2b1ed be1ef70d ce52e09d 01b9c9d9"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 41.845, spread: 0.011, choice: "sets(columns=8 rows=4 sets=4)"}
      - {us: 43.165, spread: 0.0026, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 43.44, spread: 0.0044, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 43.45, spread: 0.0018, choice: "sets(columns=4 rows=8 sets=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e5c9fe38 1587a663 ea8396f2 275e1b20"}
    measured: {at: 2026-12-31T22:35:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.09, spread: 0.0019, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.309, spread: 0.0028, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.508, spread: 0.0014, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.519, spread: 0.00047, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c059a5ab 68bd29e5 f1849403 dbf710da"}
    measured: {at: 2026-12-31T22:35:54Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 34.174, spread: 0.0047, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 34.082, spread: 0.0016, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 34.377, spread: 0.0017, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 34.645, spread: 0.0033, choice: "points(rows=16 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cf251ee8 3b6334ae 6ca4198f 6ffb921c"}
    measured: {at: 2027-01-01T08:05:55Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 42.645, spread: 0.0034, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 43.696, spread: 0.002, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 46.037, spread: 0.003, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 46.272, spread: 0.00052, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "309bfc3b 76cdcb73 07314ef5 b716d915"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 45.0, spread: 0.00012, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 46.616, spread: 0.0045, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 46.667, spread: 0.00074, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 47.717, spread: 0.0027, choice: "sets(columns=6 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64c5a0d7 33519e50 a15edd16 51285f9a"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 100}
    name: search/hundred_f16
    leaders:
      - {us: 1145.3, spread: 0.00086, choice: "filter(prepares=1 splits=13 tiles_in_run=1)"}
      - {us: 1241.7, spread: 0.00035, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fcab2160 cb66d9bc"}
    measured: {at: 2027-01-01T08:06:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f16
    leaders:
      - {us: 672.63, spread: 0.0044, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 698.27, spread: 0.005, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
      - {us: 708.07, spread: 0.0093, choice: "filter(prepares=1 splits=10 tiles_in_run=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4833150 82691588 d05612db"}
    measured: {at: 2027-01-01T08:06:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 1000000, n: 1024, k: 128, count: 1}
    name: search/kmeans
    leaders:
      - {us: 812.51, spread: 0.0011, choice: "filter(prepares=1 splits=1 tiles_in_run=4)"}
      - {us: 853.86, spread: 0.0026, choice: "filter(prepares=1 splits=1 tiles_in_run=8)"}
      - {us: 864.32, spread: 0.0016, choice: "filter(prepares=1 splits=1 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a141730d 64c75c03 0093ac9c"}
    measured: {at: 2027-01-01T08:06:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 15.554, spread: 0.015, choice: "tensor(prepares=0)"}
      - {us: 25.491, spread: 8.7e-05, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.51, spread: 0.00069, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.511, spread: 0.0055, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "29bba370 b3acae67 206ceb81 71b30ac8"}
    measured: {at: 2027-01-01T08:06:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 32, n: 1000000, k: 768, count: 10}
    name: search/few_queries
    leaders:
      - {us: 461.09, spread: 0.00056, choice: "filter(prepares=0 splits=1954 tiles_in_run=4)"}
      - {us: 463.02, spread: 0.0013, choice: "filter(prepares=0 splits=261 tiles_in_run=2)"}
      - {us: 477.5, spread: 0.0012, choice: "filter(prepares=0 splits=245 tiles_in_run=8)"}
      - {us: 477.89, spread: 0.0015, choice: "filter(prepares=0 splits=261 tiles_in_run=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "800385c5 dfb4c0b6 5f4ecbdb 34070698"}
    measured: {at: 2027-01-01T08:06:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 76.128, spread: 0.0027, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 76.325, spread: 0.0016, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 77.915, spread: 0.0031, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 79.296, spread: 0.0013, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0afbc774 bc55068a 376a3740 77c23b97"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 38.866, spread: 0.015, choice: "tensor(prepares=0)"}
      - {us: 44.806, spread: 0.00013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 44.882, spread: 0.002, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 45.214, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e92aeec9 ae5bf1ff 1fa43109 877343be"}
    measured: {at: 2027-01-01T08:06:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 34.419, spread: 0.00054, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 35.101, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.216, spread: 0.0017, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.32, spread: 0.00091, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "db4c511b 691205ac b617e897 c6ed8285"}
    measured: {at: 2026-12-31T22:35:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 18.193, spread: 0.0051, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 18.171, spread: 0.0027, choice: "points(rows=4 threads_m=4 threads_n=32)"}
      - {us: 18.567, spread: 0.0089, choice: "points(rows=4 threads_m=8 threads_n=32)"}
      - {us: 18.649, spread: 0.00036, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9380e450 c3d12ee7 45ea4c42 e4855e8a"}
    measured: {at: 2027-01-01T08:06:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 208.99, spread: 0.004, choice: "tensor(prepares=1)"}
      - {us: 250.43, spread: 0.0049, choice: "tensor(prepares=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3e589478 bd83c6e9"}
    measured: {at: 2027-01-01T08:06:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f32
    leaders:
      - {us: 712.24, spread: 0.0036, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 719.96, spread: 0.00068, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "255408a3 236eca35"}
    measured: {at: 2027-01-01T08:06:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 321.8, spread: 0.00034, choice: "nearest_points(rows=1 splits=5 threads=64)"}
      - {us: 325.21, spread: 0.00015, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 328.95, spread: 0.00099, choice: "nearest_points(rows=1 splits=5 threads=32)"}
      - {us: 332.5, spread: 0.0015, choice: "nearest_points(rows=1 splits=3 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "da5019bb 6c409010 49861b39 32e699a8"}
    measured: {at: 2026-12-31T22:35:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 119.92, spread: 0.00026, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 121.7, spread: 0.00014, choice: "nearest_points(rows=4 splits=20 threads=32)"}
      - {us: 123.33, spread: 0.00015, choice: "nearest_points(rows=4 splits=13 threads=64)"}
      - {us: 127.67, spread: 6.3e-05, choice: "nearest_points(rows=4 splits=40 threads=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c537d25e 786563b1 9ad53685 ab77b690"}
    measured: {at: 2026-12-31T22:35:55Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 64, count: 16}
    name: search/graph
    leaders:
      - {us: 319.88, spread: 0.0008, choice: "filter(prepares=1 splits=5 tiles_in_run=1)"}
      - {us: 368.06, spread: 0.0023, choice: "filter(prepares=1 splits=5 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1f77a30 520b5afb"}
    measured: {at: 2027-01-01T08:06:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 22.616, spread: 0.017, choice: "tensor(prepares=0)"}
      - {us: 36.21, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.526, spread: 0.00044, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 36.569, spread: 0.00094, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "30879ed1 bcfd90d2 706d80d2 833c3423"}
    measured: {at: 2027-01-01T08:06:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 44.8, spread: 0.00028, choice: "filter(prepares=1 splits=16 tiles_in_run=1)"}
      - {us: 194.71, spread: 0.00027, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 194.8, spread: 0.00018, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 196.04, spread: 0.00014, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b7421675 511e27b6 8f15f056 7e008cdc"}
    measured: {at: 2027-01-01T08:06:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 33.043, spread: 0.00071, choice: "filter(prepares=1 splits=16 tiles_in_run=4)"}
      - {us: 125.2, spread: 0.00043, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 125.29, spread: 0.0004, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 125.46, spread: 0.00046, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b470266a 556c4692 ba931987 eb3a2bd4"}
    measured: {at: 2027-01-01T08:06:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 9.1257, spread: 0.0025, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 9.5221, spread: 0.0055, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 9.591, spread: 0.00043, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2682f089 a27b5b8b 7cbcf653"}
    measured: {at: 2026-12-31T22:35:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 49.267, spread: 0.0023, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.043, spread: 0.0061, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.608, spread: 0.0023, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=1)"}
      - {us: 50.819, spread: 0.0018, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "890daede 9bb958bf 7f65c042 b04a94e8"}
    measured: {at: 2026-12-31T22:35:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 16.984, spread: 0.0032, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 17.491, spread: 0.005, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 17.575, spread: 0.0063, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 17.59, spread: 0.0063, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "60e82629 3c058e46 cd9c75fe 44830645"}
    measured: {at: 2027-01-01T08:06:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 28.176, spread: 0.0026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.356, spread: 0.0018, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.452, spread: 0.0044, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 28.786, spread: 0.0023, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b93498b9 c59b1c2a 8df708e1 2fdb89f4"}
    measured: {at: 2026-12-31T22:35:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 32.546, spread: 0.00087, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 32.508, spread: 0.0012, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 32.834, spread: 0.00049, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 33.047, spread: 0.013, choice: "tensor(prepares=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc3e8e47 264b9be2 ba0f35bb b9c5551b"}
    measured: {at: 2027-01-01T08:06:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 62.104, spread: 0.0021, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 61.668, spread: 0.004, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 61.82, spread: 0.0051, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 62.492, spread: 0.0036, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c28b5cf9 92cd0410 a113739c d871f27a"}
    measured: {at: 2027-01-01T08:06:09Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.217, spread: 0.0014, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.437, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.438, spread: 0.0012, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.615, spread: 0.00081, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0bffc62 2163984c a9d6e34d c3c91d24"}
    measured: {at: 2026-12-31T22:35:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.586, spread: 0.00013, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.176, spread: 0.00025, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.52, spread: 0.00017, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.589, spread: 0.00051, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7e024bd0 d89c7661 64292507 1a17fe98"}
    measured: {at: 2026-12-31T22:35:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 660.83, spread: 0.00035, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.05, spread: 0.00086, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 665.84, spread: 0.00057, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 674.74, spread: 0.0011, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b90cafe aa1a33ef e33296c5 dba035c4"}
    measured: {at: 2026-12-31T22:35:56Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 19.791, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.363, spread: 0.0096, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.588, spread: 0.0046, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.885, spread: 0.0058, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "52464714 7d6e62aa 41f7b02a 4d6838de"}
    measured: {at: 2026-12-31T22:35:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, batch: 20, m: 200, n: 200, k: 128}
    name: training/l1_small
    leaders:
      - {us: 36.38, spread: 0.00038, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "245907df"}
    measured: {at: 2027-01-01T05:20:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, m: 4096, n: 4096, k: 64}
    name: training/l1_large
    leaders:
      - {us: 236.47, spread: 0.0011, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: b9e30818}
    measured: {at: 2027-01-01T05:20:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, batch: 20, m: 200, n: 200, k: 128}
    name: training/l2_small
    leaders:
      - {us: 33.019, spread: 0.0029, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "485f3908"}
    measured: {at: 2027-01-01T05:20:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, m: 4096, n: 4096, k: 64}
    name: training/l2_large
    leaders:
      - {us: 195.21, spread: 0.00074, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: cd80155e}
    measured: {at: 2027-01-01T05:20:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true}
    name: training/logsumexp
    leaders:
      - {us: 220.87, spread: 9.8e-05, choice: "points(rows=4 waves=16)"}
      - {us: 223.04, spread: 4.9e-05, choice: "points(rows=4 waves=32)"}
      - {us: 236.21, spread: 0.00014, choice: "points(rows=4 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1f8c252e 503042c9 5cf74a50"}
    measured: {at: 2027-01-01T05:19:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp_backward, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true, grad_bias: true}
    name: training/logsumexp_backward
    leaders:
      - {us: 629.72, spread: 4.8e-05, choice: "points(rows=4 waves=16)"}
      - {us: 643.31, spread: 1.9e-06, choice: "points(rows=2 waves=8)"}
      - {us: 649.42, spread: 7.5e-06, choice: "points(rows=2 waves=16)"}
      - {us: 664.02, spread: 4.3e-05, choice: "points(rows=4 waves=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bc2da950 57ceae9c 4072cf3b c6723300"}
    measured: {at: 2027-01-01T05:19:44Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1}
    name: training/gaussian_3
    leaders:
      - {us: 3687.8, spread: 0.0003, choice: "points(rows=8 waves=32)"}
      - {us: 3720.8, spread: 0.00011, choice: "points(rows=4 waves=32)"}
      - {us: 3721.0, spread: 4.9e-05, choice: "points(rows=2 waves=32)"}
      - {us: 3735.1, spread: 0.00021, choice: "points(rows=2 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4530fcd4 56d20fc6 6043def2 6d138051"}
    measured: {at: 2027-01-01T05:19:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 20000, n: 20000, k: 64, channels: 1}
    name: training/gaussian_64
    leaders:
      - {us: 2298.2, spread: 0.00021, choice: "tiled(rows=8 waves=16)"}
      - {us: 2301.1, spread: 0.00041, choice: "tiled(rows=8 waves=32)"}
      - {us: 2336.7, spread: 0.00041, choice: "tiled(rows=8 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ae375e1d 57bca2f9 64b2d4c5"}
    measured: {at: 2027-01-01T05:19:11Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum_backward, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1, has_scale: true, grad_weights: true, grad_scale: true}
    name: training/gaussian_3_backward
    leaders:
      - {us: 10937.0, spread: 0.00011, choice: "points(rows=4 waves=2)"}
      - {us: 10936.0, spread: 9.6e-05, choice: "points(rows=4 waves=4)"}
      - {us: 11002.0, spread: 6.6e-05, choice: "points(rows=4 waves=16)"}
      - {us: 11090.0, spread: 0.00011, choice: "points(rows=2 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "16556ccc 16556ccc 7a0b5bd2 73c17b38"}
    measured: {at: 2027-01-01T05:19:25Z, search: guided, cache: cold, clock: gpu}
