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
      - {us: 27.989, spread: 0.016, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.013, spread: 0.012, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 28.835, spread: 0.0052, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=400 workspace_kib=1)"}
      - {us: 30.485, spread: 0.0048, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 27.989, spread: 0.016, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 7fde3914"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 26.839, spread: 0.0053, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.803, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.938, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.991, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 49.045, spread: 0.0063, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8fe28e1f 3b968fd6 803cf5c9 464511d5"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 25.364, spread: 0.0073, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.438, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.817, spread: 0.007, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.838, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 82.709, spread: 0.00071, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "33a033c9 2c45fcd4 271abd63 af44319e"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 25.036, spread: 0.0076, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.095, spread: 0.0041, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.346, spread: 0.00028, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.349, spread: 0.0028, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 123.58, spread: 0.00052, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba909db2 7f128407 83a4b4b7 8e56d71f"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 28.085, spread: 0.005, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.327, spread: 0.00063, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.386, spread: 0.00075, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.461, spread: 0.0037, choice: "small(ahead_mb=0 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 420.66, spread: 0.00018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "94f95a38 18549fa9 1cd2c9cc 70a353cf"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 25.806, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=16 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.781, spread: 0.0053, choice: "small(ahead_mb=3 columns=8 group=32 rows=32 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.995, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 26.167, spread: 0.0043, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 230.61, spread: 0.00046, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a0aaa32 667e5347 d6891e39 2485565d"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 24.837, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.433, spread: 0.0056, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.596, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=16 tile_n=26 unit=1)"}
      - {us: 26.027, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.651, spread: 0.0013, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7187d3ad ca54222d 4ba5fcad 48464958"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 24.889, spread: 0.0016, choice: "small(ahead_mb=0 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.616, spread: 0.0035, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.828, spread: 0.001, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.932, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.791, spread: 0.0018, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "daf62e8c fb48131c 1c6df04f e9fdc2cc"}
    measured: {at: 2026-12-31T15:47:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 38.053, spread: 0.0046, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 38.872, spread: 0.0097, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 39.133, spread: 0.0016, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=19 workspace_kib=1)"}
      - {us: 51.568, spread: 0.0022, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=256 unit=1)"}
    vendor: {us: 38.053, spread: 0.0046, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 a057c8a0"}
    measured: {at: 2026-12-31T15:47:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 27.739, spread: 0.0025, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.516, spread: 0.0052, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.777, spread: 0.0043, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 538.26, spread: 7.9e-05, choice: cublas}
    vendor: {us: 538.26, spread: 7.9e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a79811d c8f2e2fe 8b618626 d8a335b2"}
    measured: {at: 2026-12-31T15:47:24Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 25.844, spread: 0.0044, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.836, spread: 0.0056, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 26.069, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 26.18, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 106.83, spread: 0.0023, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "13034d20 296e77ec af519b14 a743081a"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 29.088, spread: 0.0011, choice: cublas}
      - {us: 29.259, spread: 0.013, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
      - {us: 29.587, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=29 workspace_kib=1)"}
      - {us: 48.594, spread: 0.0034, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 29.088, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 337c568c"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 25.269, spread: 0.0043, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 25.522, spread: 0.0064, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.091, spread: 0.0045, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.562, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 119.57, spread: 0.00067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "17d052f1 465bee4c 8bb84038 f3cde956"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 25.421, spread: 0.0062, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.468, spread: 0.0046, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.532, spread: 0.0012, choice: "small(ahead_mb=3 columns=4 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.536, spread: 0.0053, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 232.54, spread: 0.0006, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0853171c 2a41ccb2 9d56e118 9731bc18"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 26.018, spread: 0.00061, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 25.934, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.014, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.117, spread: 0.0026, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
    vendor: {us: 27.608, spread: 0.013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8989d386 2a22fc91 901c2606 9d5f4e2c"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 28.163, spread: 0.0074, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 28.077, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.277, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
      - {us: 32.708, spread: 0.00065, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 28.077, spread: 0.0071, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 52c6ae78"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 25.813, spread: 0.0005, choice: "small(ahead_mb=3 columns=16 group=4 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.74, spread: 0.0065, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.753, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=16 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.799, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 300.31, spread: 0.00025, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "355cdf00 84e566f6 93483772 9c83beab"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 25.954, spread: 0.0023, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.352, spread: 0.0028, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.405, spread: 0.0059, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.887, spread: 0.0026, choice: "small(ahead_mb=0 columns=1 group=42 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1587.8, spread: 0.00024, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2eae987f d130a9f0 2032b77c 9b0804c6"}
    measured: {at: 2026-12-31T15:47:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 33.167, spread: 0.0061, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 32.792, spread: 0.012, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 32.963, spread: 0.0044, choice: cublas}
      - {us: 33.016, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    vendor: {us: 32.792, spread: 0.012, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "27b27382 a26155d7 d8a335b2 a26155d7"}
    measured: {at: 2026-12-31T15:47:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 47.549, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.925, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 49.107, spread: 0.0063, choice: "small(ahead_mb=3 columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 181.9, spread: 0.0014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 181.9, spread: 0.0014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "31ed9877 3dad4f0e 501ed86f ce8f1588"}
    measured: {at: 2026-12-31T15:47:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 25.205, spread: 0.0028, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.872, spread: 0.0033, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.014, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.03, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.795, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8535e16e 482a0211 5436c619 1f57a280"}
    measured: {at: 2026-12-31T15:47:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 25.376, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.538, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.552, spread: 0.0009, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.659, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 51.026, spread: 0.0027, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "749d8725 78ea3317 ffcd3853 01aaf07c"}
    measured: {at: 2026-12-31T15:47:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 25.867, spread: 0.0035, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.735, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.861, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 26.018, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 39.701, spread: 0.00099, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7872a845 ce2b2985 cc48aeae 25fa81ff"}
    measured: {at: 2026-12-31T15:47:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 28.194, spread: 0.01, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.176, spread: 0.0051, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.439, spread: 0.0073, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 89.104, spread: 0.0038, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 89.104, spread: 0.0038, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2fb53e46 bf3a7ec3 59a592b6 ce8f1588"}
    measured: {at: 2026-12-31T15:47:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.3173, spread: 0.0038, choice: cublas}
      - {us: 5.2847, spread: 0.0025, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.738, spread: 0.00087, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.043, spread: 0.00062, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.2847, spread: 0.0025, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 28a9813d 05899bb5"}
    measured: {at: 2026-12-31T15:47:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 169.87, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 169.64, spread: 0.00044, choice: cublas}
      - {us: 170.2, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 638.72, spread: 0.005, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 169.64, spread: 0.00044, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 d8a335b2 a26155d7 329b93db"}
    measured: {at: 2026-12-31T15:47:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 24.492, spread: 0.0075, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.432, spread: 0.0072, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.533, spread: 0.001, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.915, spread: 0.012, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 36.776, spread: 0.0086, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9df38985 7225dd0e d4ed5bb8 f4c653f6"}
    measured: {at: 2026-12-31T15:47:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 36.949, spread: 0.0056, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 36.856, spread: 0.006, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.083, spread: 0.0058, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.152, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 305.3, spread: 0.00068, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "740bbc3f b42d5b92 a55ed19e 1f68b88c"}
    measured: {at: 2026-12-31T15:47:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.683, spread: 0.00028, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6833, spread: 0.0022, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6929, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7374, spread: 0.00078, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 2.7374, spread: 0.00078, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc1e3a6f a0de4168 ce04acd4 ce8f1588"}
    measured: {at: 2026-12-31T15:47:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 25.545, spread: 0.0022, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 42.016, spread: 0.0011, choice: "prebuilt(ahead_mb=3 columns=4 group=192 heads=0 parts=1 rows=4 threads=64 tile_k=4 tile_m=4 tile_n=3 unit=0)"}
      - {us: 242.14, spread: 0.0011, choice: "general(tiles=0)"}
      - {us: 1950.6, spread: 0.00023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    vendor: {us: 1950.6, spread: 0.00023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8f3a27f3 83af3b44 2c2ea603 ce8f1588"}
    measured: {at: 2026-12-31T15:47:26Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 36.669, spread: 0.0089, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.909, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.011, spread: 0.005, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.213, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 108.33, spread: 0.00039, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7cf3c457 c2377ebf 3f2136f5 52e04ff7"}
    measured: {at: 2026-12-31T15:47:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 37.792, spread: 0.0042, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.011, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.339, spread: 0.0031, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.955, spread: 0.0062, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.173, spread: 0.00092, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7992a684 e93b90dd 63968935 d78a0ea9"}
    measured: {at: 2026-12-31T15:47:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 41.933, spread: 0.0055, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.053, spread: 0.00076, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.272, spread: 6.3e-05, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 42.456, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 67.611, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d27404e 99100837 515a73b5 23d26ec0"}
    measured: {at: 2026-12-31T15:47:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 26.069, spread: 0.0081, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.217, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.315, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.345, spread: 0.0055, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 114.1, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0cac11e fa493204 bdc84399 20ab7465"}
    measured: {at: 2026-12-31T15:47:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 25.116, spread: 0.0043, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.273, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.276, spread: 0.0057, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.303, spread: 0.0029, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 69.273, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79ce4a02 ca507716 924103a7 15e3c9c3"}
    measured: {at: 2026-12-31T15:47:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 9.6565, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 9.8101, spread: 0.0039, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 10.027, spread: 0.0028, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=0)"}
      - {us: 24.102, spread: 0.0027, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 9.6565, spread: 0.0031, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 9f857a74"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 28.224, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 28.58, spread: 0.0068, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 132.65, spread: 0.00028, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 132.65, spread: 0.00028, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41e30b56 cd2b4d66 ce8f1588"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 37.259, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.979, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.139, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.573, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 123.54, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "881b1906 14a8f0ac f41a320e 5fbdadb4"}
    measured: {at: 2026-12-31T15:47:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 26.551, spread: 0.0047, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.003, spread: 0.0021, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.228, spread: 0.004, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.258, spread: 0.0038, choice: "small(ahead_mb=3 columns=24 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 109.77, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "26294e9e 4deab2c9 ccb7e440 6464ebe9"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 137.35, spread: 0.0058, choice: "prebuilt(ahead_mb=0 columns=40 group=1 heads=0 parts=1 rows=48 threads=128 tile_k=48 tile_m=48 tile_n=160 unit=1)"}
      - {us: 139.58, spread: 0.0005, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 142.13, spread: 0.00053, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.29, spread: 0.0009, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
    vendor: {us: 154.17, spread: 0.0026, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8849943f 9a957465 72243c4a 840a4997"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 25.909, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=1)"}
      - {us: 25.772, spread: 0.015, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=1)"}
      - {us: 26.249, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 26.459, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=32 rows=7 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 158.43, spread: 0.0018, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e87fd294 8374dcf5 5ad0738e d32da3e6"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 26.805, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 26.884, spread: 0.0062, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.358, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.401, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 110.55, spread: 0.00092, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7541d527 098fc884 121a3775 87821948"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 25.692, spread: 0.0028, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.742, spread: 0.0015, choice: "small(ahead_mb=3 columns=56 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.771, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.998, spread: 0.0057, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 108.49, spread: 0.00098, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb7f58b2 d4c439ec f7bbc7bf 52e1685f"}
    measured: {at: 2026-12-31T15:47:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 27.437, spread: 0.0072, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.586, spread: 0.0067, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.829, spread: 0.0018, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.953, spread: 0.006, choice: "small(ahead_mb=8 columns=24 group=1 rows=80 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 31.064, spread: 0.007, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c76f3c4a 5c8825c4 c69c3480 10dba0ca"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 27.746, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 27.893, spread: 0.0013, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.262, spread: 0.006, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.448, spread: 0.0027, choice: "small(ahead_mb=0 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.504, spread: 0.0016, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "abc5a05f 23d3fd5c c6899458 de8e0831"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 25.744, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 26.105, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 26.182, spread: 0.0068, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 26.247, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=1)"}
    vendor: {us: 158.89, spread: 0.00074, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ab01896 127ebcae efffff0f d3ad3c4c"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 27.582, spread: 0.0046, choice: "small(ahead_mb=3 columns=48 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 27.963, spread: 0.0027, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=47 unit=0)"}
      - {us: 28.183, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.194, spread: 0.0019, choice: "small(ahead_mb=3 columns=48 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
    vendor: {us: 212.81, spread: 0.001, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6fb233ee 341dc872 d6c9a1f2 7560c871"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 37.072, spread: 0.0045, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.349, spread: 0.0017, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.504, spread: 0.0048, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.989, spread: 0.0036, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1247.8, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=10 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7543a3ad 14459d4d 3abbe18e 5ecefe17"}
    measured: {at: 2026-12-31T15:47:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 27.13, spread: 0.0019, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.575, spread: 0.0078, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.959, spread: 0.007, choice: "small(ahead_mb=3 columns=24 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.19, spread: 0.0013, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 150.45, spread: 0.00035, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f0c919cf 2e30fffb e8b8bcca 55a78cb0"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 25.506, spread: 0.0066, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.579, spread: 0.0034, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.607, spread: 0.0058, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.653, spread: 0.0031, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 82.069, spread: 0.00065, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5fa899ea a1cc85f6 decb038b 2136532c"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 27.663, spread: 0.0049, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.607, spread: 0.0058, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.817, spread: 0.00061, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 28.196, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=10 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 185.17, spread: 0.00035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b901f863 ed1550b6 0ffed37a 933584b6"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 26.487, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.594, spread: 0.0049, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.908, spread: 0.0041, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 27.195, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.583, spread: 0.00093, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "938ee1e0 558d484c 3b9e8b72 1f095862"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 80.576, spread: 0.00079, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 80.667, spread: 0.00079, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.085, spread: 0.0033, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.363, spread: 0.00039, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 96.427, spread: 0.0047, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c1c0d138 a80a6fe7 28e45165 86dd26a6"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 25.07, spread: 0.0031, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 25.557, spread: 0.004, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.29, spread: 0.0079, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.393, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 201.32, spread: 0.0017, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c093b0ad 96d3e95f 08161d58 26c256db"}
    measured: {at: 2026-12-31T15:47:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 41.077, spread: 0.0034, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 42.421, spread: 0.0014, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.64, spread: 0.0055, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.955, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 105.21, spread: 0.003, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "afc29d7e 4be76bdb 28ae4f2f 8551e1d3"}
    measured: {at: 2026-12-31T15:47:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 36.028, spread: 0.0029, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 38.099, spread: 0.0064, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.307, spread: 0.0011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.307, spread: 0.0011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f6f8ce9e 2bfa8e90 ce8f1588"}
    measured: {at: 2026-12-31T15:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 25.132, spread: 0.0043, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.559, spread: 0.0024, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.596, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.972, spread: 0.0052, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 92.299, spread: 0.0023, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8d0d69bf 7caa01c3 53c02ca1 bc4c26df"}
    measured: {at: 2026-12-31T15:47:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 25.417, spread: 0.0012, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.779, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.937, spread: 0.00099, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 27.268, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 165.95, spread: 0.00077, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e2348ee ce1e10c7 00effa46 943b3d34"}
    measured: {at: 2026-12-31T15:47:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 28.077, spread: 0.0021, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 28.657, spread: 0.0076, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=3 threads=384 tile_m=368 tile_n=48 unit=1)"}
      - {us: 28.798, spread: 0.0062, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=512 tile_m=496 tile_n=48 unit=1)"}
      - {us: 28.928, spread: 0.0063, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=320 tile_m=304 tile_n=48 unit=1)"}
    vendor: {us: 30.608, spread: 0.014, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=97 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9f83405f 490308f0 36e258a3 78dac42d"}
    measured: {at: 2026-12-31T15:47:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 35.411, spread: 0.0028, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.267, spread: 0.0079, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.965, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.997, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
    vendor: {us: 50.706, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "eb80772f 9129f5ad 71f4ac60 21232e41"}
    measured: {at: 2026-12-31T15:47:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 26.873, spread: 0.00073, choice: "small(ahead_mb=0 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.415, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.469, spread: 0.0071, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.488, spread: 0.0019, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1839.9, spread: 0.00029, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cc98e437 2705c77e 50177459 5e0802e3"}
    measured: {at: 2026-12-31T15:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 45.664, spread: 0.0041, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.52, spread: 0.0027, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=0 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.558, spread: 0.0058, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.626, spread: 0.0023, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1852.8, spread: 0.00044, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a981b433 ef98cb24 cbd95576 dad96b02"}
    measured: {at: 2026-12-31T15:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 61.273, spread: 0.003, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.461, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.788, spread: 0.0025, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 62.052, spread: 0.0065, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
    vendor: {us: 91.456, spread: 0.013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c27700b3 812f1bc2 e314baad 7bc99c10"}
    measured: {at: 2026-12-31T15:47:29Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 29.133, spread: 0.0057, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.461, spread: 0.0051, choice: "small(ahead_mb=3 columns=5 group=3 rows=4 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.6, spread: 0.0014, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.719, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 70.411, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3782d6b9 4a307a6f 24850a1c a3e36ffd"}
    measured: {at: 2026-12-31T15:47:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 25.356, spread: 0.00063, choice: "small(ahead_mb=0 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.557, spread: 0.0022, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.614, spread: 0.0009, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.655, spread: 0.0043, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.51, spread: 0.00011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dfe2f6fd 63b775db 472f8291 aa8aaffc"}
    measured: {at: 2026-12-31T15:47:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.3822, spread: 0.00071, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.3842, spread: 0.002, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4016, spread: 0.0038, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.4556, spread: 0.0043, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.1666, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3cabbc2b 1b6e1178 39148cee 93f815f1"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 34.672, spread: 0.0045, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.757, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.952, spread: 0.0027, choice: "small(ahead_mb=3 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.987, spread: 0.004, choice: "small(ahead_mb=8 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 65.746, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "235eb28e 85c453ff 5daf4b8f 3d605fea"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 25.065, spread: 0.0033, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.255, spread: 0.0046, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.273, spread: 0.0046, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.607, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.46, spread: 0.00058, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4c7957fb 0df5db3b 32a21af5 af63c022"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.456, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.408, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.613, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.96, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.227, spread: 0.0012, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f5a81856 d9999a71 8d2ae446 b2665f80"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 25.035, spread: 0.0091, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.026, spread: 0.0074, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.026, spread: 0.0054, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.062, spread: 0.0026, choice: "small(ahead_mb=3 columns=6 group=64 rows=5 staged=1 stages=1 threads=256 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 251.77, spread: 0.00059, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b37c3720 702d49c7 4c1e8324 25dab563"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 26.711, spread: 0.0032, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.736, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.789, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.839, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 62.331, spread: 0.0031, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "adaf9aaa f8aa0eec 12c3cc71 861f29d0"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 28.045, spread: 0.0046, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 28.064, spread: 0.00076, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.448, spread: 0.0015, choice: cublas}
    vendor: {us: 76.448, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1eabd8d3 3a0eef7d d8a335b2"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 25.877, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.251, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.308, spread: 0.00081, choice: "small(ahead_mb=3 columns=1 group=64 rows=6 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.406, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 140.15, spread: 0.00091, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "776b6811 d162083a bbecce79 8bb592c2"}
    measured: {at: 2026-12-31T15:47:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 81.014, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.603, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.17, spread: 0.00023, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.584, spread: 0.00064, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.302, spread: 0.0061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a114116b 40db4afa 7e3d0996 7c252072"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 25.863, spread: 0.007, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 25.948, spread: 0.0038, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.387, spread: 0.0036, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.441, spread: 0.00073, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 75.008, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a20f6c9c 435e3b38 fef7d961 b5802d12"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 24.53, spread: 0.0008, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.61, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.255, spread: 0.011, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.5, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 50.539, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "10bb0f2f 79e421fb 835b1a5a 0aac8951"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 18.378, spread: 0.005, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.375, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.97, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.985, spread: 0.0068, choice: "small(ahead_mb=0 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 34.829, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a486a8d7 3e6b9092 8dfa62b9 55f156d4"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 21.926, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.214, spread: 0.0022, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.242, spread: 0.0036, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.45, spread: 0.0056, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.461, spread: 0.0033, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6884fb3e c20fda9e 309dc391 c95c6da4"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 50.163, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.878, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.243, spread: 0.0052, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.406, spread: 0.0068, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 74.331, spread: 0.012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "726082b0 e31fb42a ddad6054 c52bcd86"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 27.45, spread: 0.0019, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.392, spread: 0.0026, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.618, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=35 unit=3)"}
      - {us: 28.009, spread: 0.003, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=24 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 98.384, spread: 0.00049, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0ccc71ed 1759d8c1 c4f24cfd 0f1ac558"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 26.096, spread: 0.0022, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.114, spread: 0.0025, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.153, spread: 0.0018, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.359, spread: 0.0053, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 53.198, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9a974fd2 434cb8a6 598ba672 85f5f4ad"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 25.511, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.564, spread: 0.0065, choice: "small(ahead_mb=3 columns=6 group=4 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.678, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.822, spread: 0.0017, choice: "small(ahead_mb=3 columns=2 group=2 rows=5 staged=1 stages=1 threads=96 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 62.894, spread: 0.00034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6b83f9d d95f87bb 1f8fe230 b88347a5"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.798, spread: 0.0017, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.003, spread: 0.0004, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.201, spread: 0.0026, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.204, spread: 0.0033, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.335, spread: 0.00097, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0442c58b de4a4ee1 0e5a7f5c b265aee2"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 27.23, spread: 0.001, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 27.247, spread: 0.0012, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.907, spread: 0.0027, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 29.062, spread: 0.0056, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 71.989, spread: 0.00035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bb39ca14 ef2e3be5 aea1d3fa 2e83dc3f"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 24.05, spread: 0.0011, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.407, spread: 0.0035, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.741, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=5 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.882, spread: 0.0026, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.981, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4cfa4aa b3f0ad95 c6b3a858 62da7e30"}
    measured: {at: 2026-12-31T15:47:31Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 26.976, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.053, spread: 0.0047, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.259, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.526, spread: 0.0071, choice: "small(ahead_mb=3 columns=4 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 58.226, spread: 6.1e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f80d9849 976b8f05 403f1d1b 54f1b2fa"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 82.96, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.451, spread: 0.00051, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 84.448, spread: 0.0011, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 188.62, spread: 0.0023, choice: cublas}
    vendor: {us: 188.62, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "679a8086 67b75cf1 0e70ab8e d8a335b2"}
    measured: {at: 2026-12-31T15:47:31Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 665.54, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 670.46, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 706.37, spread: 0.00032, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 721.95, spread: 0.0008, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1465.0, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6cf52583 2ee31d1c 2c282f37 2fb297fb"}
    measured: {at: 2026-12-31T15:47:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 25.3, spread: 0.0019, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.162, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.327, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.464, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 82.24, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fd1cc742 74f69236 644d0adb c3dfb1fa"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 45.946, spread: 0.0069, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.779, spread: 0.00067, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 48.022, spread: 0.0028, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 48.093, spread: 0.0023, choice: "small(ahead_mb=3 columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1498.8, spread: 0.00051, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f5362d58 723c04cb 675d26b2 b1652cd0"}
    measured: {at: 2026-12-31T15:47:32Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 26.526, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.482, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.752, spread: 0.00073, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.907, spread: 0.00053, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.24, spread: 0.0035, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0ce5d1cf 42fa9dc0 5ce103c8 96ee62cb"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 26.771, spread: 0.0053, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.93, spread: 0.0042, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.108, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.28, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=16 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.97, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "02b05e62 da465483 7cca8f93 09a12466"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.339, spread: 0.0009, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.88, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.043, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.456, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 56.181, spread: 0.0029, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "981c72bf 87323d86 448f89bb d8134488"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 25.909, spread: 0.0036, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.103, spread: 0.0065, choice: "small(ahead_mb=3 columns=8 group=4 rows=2 staged=0 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.164, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.222, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 52.203, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f0bd0d86 13645906 da13f2db 581f971c"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 61.038, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.499, spread: 0.0021, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 64.082, spread: 0.00094, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 77.472, spread: 0.003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 77.472, spread: 0.003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "43ddb577 80b86cd7 463128ef ce8f1588"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 24.729, spread: 0.0052, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.271, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.285, spread: 0.0017, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.584, spread: 0.0085, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.723, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "feef3dac 66548c33 40052f0b 7ca9225e"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 51.79, spread: 0.00048, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 52.512, spread: 0.0026, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.503, spread: 0.0016, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 55.676, spread: 0.0011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 96.085, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a406de59 45893aed f19fb676 accd5067"}
    measured: {at: 2026-12-31T15:47:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 30.835, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 30.573, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.895, spread: 0.0006, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 32.312, spread: 0.0061, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 86.293, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "93c8338d 056edfdb ee0e1e6d a55ff05c"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 25.611, spread: 0.0093, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.737, spread: 0.0031, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.971, spread: 0.0039, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.999, spread: 0.0016, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.805, spread: 0.00099, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc96f25a 21a5385e 5b1d9d18 ea3b836e"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 28.145, spread: 0.0035, choice: "small(ahead_mb=8 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.181, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.22, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.294, spread: 7.5e-05, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 126.01, spread: 0.00051, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2422e8a5 1426d710 91048602 30485e90"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 28.226, spread: 0.011, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 28.548, spread: 0.0081, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.587, spread: 0.0054, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.713, spread: 0.00097, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 47.616, spread: 0.0003, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a1c641a7 7a6400f0 e5811606 c984dc2f"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 25.479, spread: 0.0061, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.296, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.714, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=18 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.818, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.31, spread: 0.00063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4e186a9f 2a94a331 d0871934 5b812aff"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 28.804, spread: 0.0027, choice: "small(ahead_mb=0 columns=8 group=1 rows=5 staged=1 stages=1 threads=160 tile_m=80 tile_n=80 unit=0)"}
      - {us: 29.022, spread: 0.0051, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=48 tile_n=80 unit=0)"}
      - {us: 29.03, spread: 0.0061, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 29.184, spread: 0.0077, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=80 unit=0)"}
    vendor: {us: 70.331, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6967da49 2540f23d f624a1ca fd7dba35"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 25.257, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.252, spread: 0.0031, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.683, spread: 0.0095, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.701, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 121.72, spread: 0.0007, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2b846ea5 abfd8400 fc923f67 c1c2b6a9"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 51.962, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.291, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.778, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.854, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.531, spread: 0.006, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "800c752b dfdfc2ca cb6d783d 527041cb"}
    measured: {at: 2026-12-31T15:47:33Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 25.566, spread: 0.0027, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.623, spread: 0.0025, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.9, spread: 0.0029, choice: "small(ahead_mb=0 columns=7 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 26.108, spread: 0.0079, choice: "small(ahead_mb=0 columns=2 group=18 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 814.18, spread: 0.00026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c984209a f37fcbaf 96b94431 b7485bf2"}
    measured: {at: 2026-12-31T15:47:33Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 27.977, spread: 0.0079, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.559, spread: 0.0035, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.913, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 29.005, spread: 0.0032, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 44.75, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dbf16ca4 67f17c6c b7396f97 cbe72236"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 28.038, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.495, spread: 0.0015, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.798, spread: 0.0066, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.331, spread: 0.0036, choice: "small(ahead_mb=8 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.578, spread: 0.0012, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e0a87039 94a2c7c1 553b646f 18e34775"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 26.688, spread: 0.0094, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 26.993, spread: 0.011, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.418, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.539, spread: 0.00054, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 57.052, spread: 0.00087, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce0aeb69 ed9711eb 6a6a43c2 e59328d7"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 36.68, spread: 0.0047, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 36.947, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 36.984, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.152, spread: 0.0036, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.31, spread: 0.00071, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ee365b14 c76b6a6f e486e5ef 7065201f"}
    measured: {at: 2026-12-31T15:47:34Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 43.157, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.101, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.347, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.027, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 59.328, spread: 0.013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c878f462 196a9b69 b92a3ddc 633bb689"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 26.804, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.091, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.379, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.441, spread: 0.00047, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 51.701, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "96770e13 f6d10117 884a98ba 7ee291fc"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 26.669, spread: 0.0019, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 26.925, spread: 0.00055, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.215, spread: 0.00039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.55, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 41.195, spread: 0.0035, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "97ead9c7 13fe687d 1041fea7 742503c0"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 27.166, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.157, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.539, spread: 0.0037, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.859, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 56.768, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0fdb2985 c57e6287 336b039f 2998b02d"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 26.67, spread: 0.0058, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 26.711, spread: 0.0025, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 28.877, spread: 0.0041, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 29.299, spread: 0.0031, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 50.581, spread: 0.0021, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "68fe2a95 914b9f35 182362f7 93708e83"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 27.823, spread: 0.0027, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.874, spread: 0.0011, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.16, spread: 0.0042, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.572, spread: 0.0039, choice: "small(ahead_mb=8 columns=2 group=42 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 260.46, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6840570 cab2868d c085c1c9 1cd3b29d"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 54.258, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 54.56, spread: 0.0021, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.631, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.784, spread: 0.0026, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 69.269, spread: 0.0074, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9ff01001 886da143 fb564494 e5986469"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 24.137, spread: 0.0048, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 24.044, spread: 0.0024, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.333, spread: 0.005, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.344, spread: 0.0028, choice: "small(ahead_mb=3 columns=3 group=256 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1222.9, spread: 0.00032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "369717cd 4474e18b 47a2855e 109315ee"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 27.657, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.728, spread: 0.0031, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=0)"}
      - {us: 27.913, spread: 0.0072, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.983, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 51.94, spread: 0.00062, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "244423ea 96c24781 71466fb5 375a070d"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 27.725, spread: 0.0048, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.173, spread: 0.0022, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.203, spread: 0.0024, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 197.6, spread: 0.00038, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 197.6, spread: 0.00038, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a41791dd 704fe48e 0ed901dd ce8f1588"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 28.418, spread: 0.0038, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 28.998, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 29.858, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=5 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=0)"}
      - {us: 30.067, spread: 0.0033, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 74.987, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "64d06636 f6567287 d22048ff f2fce834"}
    measured: {at: 2026-12-31T15:47:34Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 330.2, spread: 0.00023, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 333.91, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 333.96, spread: 0.0007, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.39, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 338.68, spread: 0.0063, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41bd69a0 63dea298 a1f7e1e7 16a7e6f2"}
    measured: {at: 2026-12-31T15:47:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 25.39, spread: 0.00084, choice: "small(ahead_mb=3 columns=3 group=12 rows=6 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.241, spread: 0.008, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.319, spread: 0.0032, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.465, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 251.35, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9e4e7821 73629879 12a03709 9cfa2850"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 26.626, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.684, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.761, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=32 unit=3)"}
      - {us: 27.123, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 52.85, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79edee06 5952a62d a8ac0acb ecb55243"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 145.03, spread: 0.0016, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.62, spread: 0.0016, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 153.63, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=56 tile_m=64 tile_n=96 unit=3)"}
      - {us: 154.53, spread: 0.0011, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=56 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 158.84, spread: 0.00087, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "192c1966 72a53702 aa4a09e9 b78b756f"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.739, spread: 0.00076, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.055, spread: 0.0011, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.644, spread: 0.00043, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.937, spread: 0.00091, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 46.119, spread: 0.0092, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "995f662c 9a8ad51d b5883014 c995ab9e"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 28.973, spread: 0.007, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.029, spread: 0.0018, choice: "tiled(columns=4 parts=528 rows=4 slices=4 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.082, spread: 0.0016, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=3 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.677, spread: 0.002, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 141.54, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=256 stages=31 swizzle=0 tile=11 workspace_kib=513)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7139745f 37cb3f0f f1d8b8f7 16b89cc3"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 25.09, spread: 0.0013, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.358, spread: 0.0055, choice: "small(ahead_mb=0 columns=6 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.374, spread: 0.0071, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.46, spread: 0.0084, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 106.68, spread: 0.0002, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a39c925 b790535a 5e98a466 9c60225c"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.0481, spread: 0.0014, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.2451, spread: 0.0016, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.6949, spread: 0.0062, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.6949, spread: 0.0062, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4292431 d1be1767 ce8f1588"}
    measured: {at: 2026-12-31T15:47:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.0126, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0316, spread: 0.0061, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0325, spread: 0.0038, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0824, spread: 0.005, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.0664, spread: 0.0025, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7957f9d6 713cd727 e820c419 6bc8d385"}
    measured: {at: 2026-12-31T15:47:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 25.02, spread: 0.005, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.118, spread: 0.0057, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.225, spread: 0.0054, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 25.25, spread: 0.0077, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
    vendor: {us: 176.79, spread: 0.0003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7f8de94b 24dbfd8c ce8aa229 5d6b9f88"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 26.295, spread: 0.0067, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
      - {us: 26.884, spread: 0.0085, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 27.275, spread: 0.013, choice: cublas}
      - {us: 27.569, spread: 0.0065, choice: "tiled(columns=1 parts=2 rows=4 slices=16 staged=0 stages=3 tile_k=64 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 26.884, spread: 0.0085, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "10a96399 ce8f1588 d8a335b2 92332908"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 24.921, spread: 0.0033, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.013, spread: 0.0025, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 25.314, spread: 0.015, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.66, spread: 0.0022, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=2 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 25.013, spread: 0.0025, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ed94f9bd ce8f1588 37f390bf 97b78d27"}
    measured: {at: 2026-12-31T15:47:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19724.0, spread: 0.011, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 19989.0, spread: 0.019, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20106.0, spread: 0.0079, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20199.0, spread: 0.015, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22872.0, spread: 0.011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "def8053d 14c44506 4980eeca c95b32db"}
    measured: {at: 2026-12-31T15:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 26.69, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 26.165, spread: 0.0059, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 26.307, spread: 0.004, choice: cublas}
      - {us: 26.842, spread: 0.0051, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 26.165, spread: 0.0059, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45845619 ce8f1588 d8a335b2 465bf259"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 26.009, spread: 0.005, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 25.922, spread: 0.0024, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.032, spread: 0.0036, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=0)"}
      - {us: 26.117, spread: 0.0017, choice: "small(ahead_mb=3 columns=5 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=0)"}
    vendor: {us: 50.5, spread: 0.00077, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "33ad3f78 802b8ce2 2d04244f 6e5c069e"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 59.28, spread: 0.00094, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.136, spread: 0.0042, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.164, spread: 0.0024, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.324, spread: 0.0004, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 59.968, spread: 0.0049, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "12a92e75 dc33c6ef f093273d 9c9a05b1"}
    measured: {at: 2026-12-31T15:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 25.289, spread: 0.004, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
      - {us: 25.417, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.438, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.637, spread: 0.004, choice: "small(ahead_mb=3 columns=3 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 68.007, spread: 0.0018, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8b6324d8 9f74b58d ac8d0047 b3d75dbb"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 37.021, spread: 0.003, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
      - {us: 36.803, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 36.885, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 37.056, spread: 0.0043, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 334.29, spread: 0.00043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dd689ac7 0b467ece 19bd2e5e 5e279404"}
    measured: {at: 2026-12-31T15:47:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 26.368, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.53, spread: 0.006, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.622, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.839, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.784, spread: 0.0041, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "58cfe501 24a1fc7a a3020a87 49ea2571"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.6736, spread: 0.0047, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.9956, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 4.0016, spread: 0.001, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 4.0932, spread: 0.0073, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=3)"}
    vendor: {us: 3.9956, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ab99e0a ce8f1588 1965f243 3ebbb8ab"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 24.67, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 24.846, spread: 0.00072, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
      - {us: 24.921, spread: 0.0021, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.12, spread: 0.0051, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
    vendor: {us: 51.563, spread: 0.00072, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "966c66d9 87244468 6947af42 f1c2c5b6"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 25.845, spread: 0.0049, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.222, spread: 0.0033, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.316, spread: 0.0049, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.554, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 437.1, spread: 0.00071, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e5222cab 8cda342b 28d55ae8 9e7867fd"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 30.608, spread: 0.0081, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 30.789, spread: 0.0024, choice: cublas}
      - {us: 32.992, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.797, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.608, spread: 0.0081, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 230424ba"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 32.8, spread: 0.0049, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 32.754, spread: 0.0087, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.604, spread: 0.0067, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.777, spread: 0.0059, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 46.535, spread: 0.0098, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "37bf5a2b a52b0c29 afd368bd d5302e53"}
    measured: {at: 2026-12-31T15:47:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 24.532, spread: 0.0083, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.692, spread: 0.0025, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.043, spread: 0.00043, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.178, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 56.306, spread: 0.0037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae2f2a8b 7b32d8ab f955fcd9 6d223d5f"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 28.734, spread: 0.0045, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 28.949, spread: 0.0049, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.325, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.404, spread: 0.0037, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 32.131, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a27b8941 24847123 da778311 0e3ca24e"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 23.828, spread: 0.011, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.135, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.27, spread: 0.0051, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.885, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 90.933, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0102f2f6 8bd0b369 1106f3d6 4eec402f"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 25.634, spread: 0.006, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.783, spread: 0.00028, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.89, spread: 0.013, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.94, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 522.22, spread: 0.00027, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "366207ef dda2d7e0 9dc245a7 fb6a73fb"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 53.348, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 56.075, spread: 0.002, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=8 tile_m=128 tile_n=48 unit=3)"}
      - {us: 57.23, spread: 0.00037, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 57.689, spread: 0.00099, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 70.352, spread: 0.0038, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1c952de 3990917c 435e0954 1f242695"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 78.368, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 79.328, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 80.741, spread: 0.0034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 96.816, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 78.368, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 2ad6cb5f"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 36.848, spread: 0.0075, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.493, spread: 0.002, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.768, spread: 0.0017, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.08, spread: 0.0024, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 39.541, spread: 0.0026, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "357b8a25 3aedecf0 f7472998 ee28189d"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 25.59, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.354, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.436, spread: 0.004, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.51, spread: 0.0046, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 70.54, spread: 0.00028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a8791c7a 327b0f06 131e3f79 9fe3d6cd"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 25.228, spread: 0.0046, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.166, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.241, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.337, spread: 0.0074, choice: "small(ahead_mb=3 columns=2 group=3 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 68.4, spread: 0.00062, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3dc03e53 ccb3cead a1d5a47c f91ac953"}
    measured: {at: 2026-12-31T15:47:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 50.8, spread: 0.00063, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.749, spread: 0.002, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.947, spread: 0.0012, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
      - {us: 50.957, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 84.747, spread: 0.0037, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f23d36f3 8be668c5 ddf39896 2fbec765"}
    measured: {at: 2026-12-31T15:47:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 27.209, spread: 0.0042, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.27, spread: 0.0038, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.59, spread: 0.002, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=9 tile_n=19 unit=3)"}
      - {us: 28.03, spread: 0.00061, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.904, spread: 0.00051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7eeb6ab7 c71cc316 4b656479 fc439f94"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 26.729, spread: 0.0071, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.307, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.319, spread: 0.0012, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.323, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 32.125, spread: 0.0076, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "464d9603 5a47ff74 e0ca5a05 1c315708"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.82, spread: 0.0066, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.171, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.287, spread: 0.0021, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.369, spread: 0.0031, choice: cublas}
    vendor: {us: 16.171, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "86192a3f ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-31T15:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 51.926, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.342, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.628, spread: 0.0034, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=0 stages=3 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.428, spread: 0.0038, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 222.35, spread: 0.00022, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d4d0d232 6b157db2 ff709160 12fc80c5"}
    measured: {at: 2026-12-31T15:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 42.955, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 43.019, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 43.133, spread: 0.0045, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 43.235, spread: 0.0052, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 129.87, spread: 0.0026, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "30270820 4f0e3eb4 c6537684 27d336b0"}
    measured: {at: 2026-12-31T15:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 28.393, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.523, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.785, spread: 0.0043, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.823, spread: 0.0046, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 32.272, spread: 0.0045, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "400a0c49 56c34d1c 328e3093 c46dce47"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 30.333, spread: 0.0018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 30.736, spread: 0.0038, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 32.173, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
      - {us: 33.965, spread: 0.01, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.333, spread: 0.0018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 481174a8 523bd58a"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 26.226, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.276, spread: 0.0076, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.886, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 27.07, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 139.38, spread: 0.0026, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "20e7d986 3811f571 9bfa94c8 7537769c"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 24.864, spread: 0.0028, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.193, spread: 0.0017, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.267, spread: 0.0013, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.385, spread: 0.0053, choice: "small(ahead_mb=3 columns=1 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 219.63, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c4bcd9cb c7a292ec 95aca021 4cdd2955"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 25.083, spread: 0.00099, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 25.188, spread: 0.0048, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.349, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.354, spread: 0.0029, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 136.03, spread: 0.00043, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "704f8965 9445308d cde233d4 2889b7ff"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 43.088, spread: 0.002, choice: "small(ahead_mb=0 columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.168, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.869, spread: 0.0022, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=0 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 44.208, spread: 0.0033, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1112.7, spread: 0.00033, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5350b0f3 567af318 a1bc5380 6a76f5de"}
    measured: {at: 2026-12-31T15:47:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 26.572, spread: 0.0035, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.347, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.381, spread: 0.0038, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.469, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 30.304, spread: 0.00035, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba186125 a016e883 82b7ee0d fc660b7b"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 25.285, spread: 0.0049, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 25.316, spread: 0.0036, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.11, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.316, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 119.61, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d30054d9 ecdd9010 5258f99c 3955af98"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 25.765, spread: 0.0077, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.773, spread: 0.0027, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.801, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.803, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.86, spread: 0.00013, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aff877bf e935e389 9e017371 b8e9d68c"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 26.453, spread: 0.0032, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.364, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.398, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.43, spread: 0.0073, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=35 unit=3)"}
    vendor: {us: 46.418, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0a464cdf 036a344a ecc7baa6 9e769529"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 41.176, spread: 0.0036, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 41.547, spread: 0.0029, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 41.768, spread: 0.0028, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 43.269, spread: 0.0037, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
    vendor: {us: 52.661, spread: 0.0027, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "85832309 f9e6be09 a6c0f1c7 63e5975d"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 25.765, spread: 0.00062, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.611, spread: 0.00083, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.069, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.31, spread: 0.0015, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 34.763, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f6c9d039 364627b9 0f1e3fe5 0051348c"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 25.477, spread: 0.00084, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.449, spread: 0.0073, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.495, spread: 0.0059, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.719, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 249.09, spread: 0.0006, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a9b944af 840c76b8 839d269e 1e7e0b6d"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 93.712, spread: 0.0013, choice: cublas}
      - {us: 93.157, spread: 0.0022, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 109.43, spread: 0.00078, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 111.17, spread: 0.0092, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 93.157, spread: 0.0022, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ee464192 16948341"}
    measured: {at: 2026-12-31T15:47:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 25.564, spread: 0.0037, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.465, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.678, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.87, spread: 0.006, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 40.007, spread: 0.0024, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "450af6d1 efdf2a8a a196412f 0cdb533d"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 27.349, spread: 0.0056, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.516, spread: 0.0053, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.644, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=32 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.68, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 46.809, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "25754635 c2411ace 07c3a0da 442593a5"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 50.086, spread: 0.00051, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.17, spread: 0.00083, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.285, spread: 0.0031, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.314, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 196.32, spread: 0.00061, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af1db3f6 0df8ae62 bcad712e 61a7d19b"}
    measured: {at: 2026-12-31T15:47:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 27.006, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.026, spread: 0.0044, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.07, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.072, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 33.189, spread: 0.00064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e73a7ed6 aa34d53b 4b7f15c1 fab90c15"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 25.712, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 25.732, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 26.078, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=0)"}
      - {us: 26.13, spread: 0.0016, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=56 tile_n=16 unit=0)"}
    vendor: {us: 48.491, spread: 0.0044, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "37e10951 6e2b5d1d 08c7fbb1 edc7724a"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 25.822, spread: 0.0026, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.931, spread: 0.0047, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 26.084, spread: 8.2e-05, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 26.101, spread: 0.0068, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 30.227, spread: 0.0032, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b82dafb1 42e0ed0c d33cbcdc dc572cf9"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 25.412, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.636, spread: 0.0028, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.765, spread: 0.0042, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
      - {us: 26.025, spread: 0.0046, choice: "tiled(columns=16 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 41.433, spread: 0.0019, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "91cdb984 7404d7c9 225c8a48 4df1ee77"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 25.575, spread: 0.0043, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.941, spread: 0.00069, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.946, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.969, spread: 0.0042, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 329.24, spread: 0.0013, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66c390ec a3b890d1 b04b52c4 f7aa1743"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 24.738, spread: 0.0068, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 24.896, spread: 0.0036, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 24.967, spread: 0.01, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=3)"}
      - {us: 25.644, spread: 0.0033, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 216.07, spread: 0.00039, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b135357c c2daa6ca 605a99ab ea74b04e"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 25.758, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
      - {us: 25.927, spread: 0.00096, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.482, spread: 0.00087, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.554, spread: 0.00096, choice: "small(ahead_mb=3 columns=16 group=1 rows=8 staged=1 stages=1 threads=96 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 42.727, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "962fa316 1394c567 0a3592fd 68e1fe07"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 31.652, spread: 0.004, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 32.672, spread: 0.0021, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 34.051, spread: 0.007, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 44.395, spread: 0.0058, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 44.395, spread: 0.0058, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4d8f1284 cb16c7e2 8765b888 ce8f1588"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 45.81, spread: 0.0007, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 46.389, spread: 0.0029, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 48.27, spread: 0.0046, choice: cublas}
      - {us: 54.13, spread: 0.00079, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 45.81, spread: 0.0007, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 cd632e2b"}
    measured: {at: 2026-12-31T15:47:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 26.117, spread: 0.0026, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.277, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.53, spread: 0.00087, choice: "small(ahead_mb=3 columns=40 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.532, spread: 0.001, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 54.144, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f593d542 2c70fd03 0b1835e1 4e0aedbc"}
    measured: {at: 2026-12-31T15:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 25.841, spread: 0.0025, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.877, spread: 0.0075, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.938, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.982, spread: 0.005, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 34.528, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c1091b1b 704ccdee e3976ea1 b46a41a2"}
    measured: {at: 2026-12-31T15:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 25.145, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.308, spread: 0.00034, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.328, spread: 0.0025, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.492, spread: 0.0071, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 40.8, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a77e2c4d fa0cf221 3b0f37e7 1381a065"}
    measured: {at: 2026-12-31T15:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 28.587, spread: 0.00052, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.422, spread: 0.005, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 28.783, spread: 0.003, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 29.094, spread: 0.0022, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 51.652, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce9c319f f6037e16 da3ef0d5 947f24de"}
    measured: {at: 2026-12-31T15:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 25.646, spread: 0.0053, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.617, spread: 0.0026, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.828, spread: 0.0067, choice: "small(ahead_mb=3 columns=24 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 26.011, spread: 0.0058, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 58.133, spread: 0.0053, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e3c78cbd 54cdf591 87c06e87 69347570"}
    measured: {at: 2026-12-31T15:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 31.835, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 32.787, spread: 0.00073, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 33.195, spread: 0.0086, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 46.109, spread: 0.00046, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 31.835, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 958a9168"}
    measured: {at: 2026-12-31T15:47:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2299.0, spread: 0.049, choice: cublas}
      - {us: 2296.9, spread: 0.056, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2311.2, spread: 0.049, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3456.3, spread: 0.031, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2296.9, spread: 0.056, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 e2743ee6"}
    measured: {at: 2026-12-31T15:47:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 25.346, spread: 0.0005, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 25.186, spread: 0.0043, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=192 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.547, spread: 0.013, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.557, spread: 0.01, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 51.883, spread: 0.0056, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd2f639a 10a03e8b 5e8a53b7 5fcaa807"}
    measured: {at: 2026-12-31T15:47:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 64.75, spread: 0.00081, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 64.459, spread: 0.00032, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 65.088, spread: 0.0007, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.33, spread: 0.0008, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "41395862 92be5aca f84604b9 f49a8731"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.339, spread: 0.00017, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 75.85, spread: 0.00023, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.116, spread: 0.00029, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 77.129, spread: 0.0095, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5ac2870c 05c72e95 8fc16c91 e9ccef8d"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 21.819, spread: 0.00066, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.735, spread: 0.0019, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 21.966, spread: 0.0012, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 22.086, spread: 0.00052, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5c22e991 de5f42a7 c9fd0122 4511a6e7"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 45.797, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 46.498, spread: 0.0019, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.537, spread: 0.0023, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.558, spread: 0.0028, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "03877824 50953a70 6c90cf8b 4e970775"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 23.928, spread: 0.0034, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 24.194, spread: 0.0011, choice: "points(rows=32 threads_m=1 threads_n=128)"}
      - {us: 24.304, spread: 0.0021, choice: "points(rows=32 threads_m=4 threads_n=64)"}
      - {us: 24.416, spread: 0.0088, choice: "points(rows=32 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1d1bbab5 1ea19210 704b1a4f 967032cf"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 5.5165, spread: 0.018, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 5.8539, spread: 0.0057, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
      - {us: 5.9325, spread: 0.006, choice: "row_sums(lanes=8 threads=1024 tile_m=100 tile_n=68)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "83a9bc95 0f3777cb 01302a08"}
    measured: {at: 2026-12-31T15:47:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 13.6, spread: 0.003, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 14.176, spread: 0.0054, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f90e7d94 a1111e3a"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.322, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.301, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.505, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.209, spread: 0.0059, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "21076334 ec441fb5 54170c20 928aca4d"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 42.69, spread: 0.0015, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 42.569, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 42.962, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 43.246, spread: 0.00048, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "894f3868 56c035fc 5681b657 b72d2603"}
    measured: {at: 2026-12-31T15:47:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 274.84, spread: 0.00091, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 274.39, spread: 0.00073, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.48, spread: 3.5e-05, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.95, spread: 0.0012, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ecb7a915 b4f6d493 b7bb5777 e16eb77a"}
    measured: {at: 2026-12-31T15:47:49Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 139.19, spread: 9.8e-05, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 139.35, spread: 0.00045, choice: "prebuilt(side=2 splits=1 threads_m=8 threads_n=8 tile_k=52)"}
      - {us: 144.44, spread: 0.00048, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 144.55, spread: 0.00021, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "41e0347a 48657dae 1e676c00 f8faee15"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 46.992, spread: 0.0015, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.611, spread: 0.0027, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.989, spread: 0.002, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 47.992, spread: 0.00056, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0d7b3671 d46255c8 668aa59f d3e8c2a9"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 15.797, spread: 0.0099, choice: "points(rows=25 threads_m=4 threads_n=32)"}
      - {us: 16.253, spread: 0.0053, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.48, spread: 0.0014, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ced76c83 669fe89c 594d56ae"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.615, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.693, spread: 0.00049, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.75, spread: 0.0007, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.865, spread: 0.0013, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3fca683b ecc66b20 3b78f470 388d91f9"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.329, spread: 0.0019, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.323, spread: 0.0013, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 10.385, spread: 0.0052, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.442, spread: 0.00029, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c9858ec2 b7d856e0 c14fd16e 5c071e44"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.645, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.561, spread: 0.0016, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 34.592, spread: 0.0014, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.701, spread: 0.0017, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "25fdaed4 980c3bad b57a3f2c f970f49f"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.8, spread: 0.00083, choice: "tiled(columns=8 rows=4 slices=2 splits=16 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 49.054, spread: 0.00078, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.069, spread: 0.00039, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.103, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "54a9861a 987785e4 6f5a3076 2c285f04"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 45.192, spread: 0.0031, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 44.952, spread: 0.00083, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 45.117, spread: 0.0034, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.163, spread: 0.0022, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a491def5 ad9af33e 41c7922d f5c24a88"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.172, spread: 0.0021, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.518, spread: 0.00079, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 28.56, spread: 0.00071, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.269, spread: 0.0027, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "93717142 23227502 9adfee1c 63be0574"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 163.89, spread: 0.00073, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.56, spread: 0.00044, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.68, spread: 0.00049, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 163.73, spread: 0.002, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "78723a98 51c56f4a 42580621 131e3850"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 44.87, spread: 0.0036, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 44.944, spread: 0.0039, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 45.293, spread: 0.0038, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 45.574, spread: 0.0016, choice: "sets(columns=5 rows=2 sets=12)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f759f28a 7d9abd0e e3f8113d 1ac1191b"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 18.728, spread: 0.014, choice: "sets(columns=5 rows=5 sets=32)"}
      - {us: 18.873, spread: 0.0011, choice: "sets(columns=5 rows=5 sets=16)"}
      - {us: 19.169, spread: 0.0024, choice: "sets(columns=5 rows=5 sets=64)"}
      - {us: 19.515, spread: 0.0034, choice: "sets(columns=5 rows=5 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fd844208 57ef8d73 8ce2f561 01887045"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 42.235, spread: 0.0055, choice: "sets(columns=8 rows=4 sets=4)"}
      - {us: 43.296, spread: 0.0019, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 43.501, spread: 0.0017, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 43.531, spread: 0.0028, choice: "sets(columns=4 rows=8 sets=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3ce29514 02eebd98 9fa3ede8 12abdf8a"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.185, spread: 0.00055, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.426, spread: 0.00048, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.659, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=1 unroll_stages=0)"}
      - {us: 20.676, spread: 0.0018, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "dfc49960 dbd9cb72 19cdcc15 5e73dd63"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 33.922, spread: 0.0032, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 34.027, spread: 0.0046, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 34.279, spread: 0.0035, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 34.391, spread: 0.0068, choice: "points(rows=16 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0c01d745 0ad0546a 43f39899 dca7d6ba"}
    measured: {at: 2026-12-31T15:47:50Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 42.795, spread: 0.0049, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 43.704, spread: 0.0054, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 45.949, spread: 0.001, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 46.267, spread: 0.0055, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bc8d2fb7 40d4ccc2 f40e86bd 25821df8"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 46.808, spread: 0.0029, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 46.877, spread: 0.0022, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 47.421, spread: 0.0022, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 47.933, spread: 0.0025, choice: "sets(columns=6 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ca32b1d8 3f854210 7e7bfb49 033ac90a"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.538, spread: 0.0041, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.496, spread: 0.00022, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.561, spread: 0.0006, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.611, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "097781fb 53ea8f60 9660834b 8446e523"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 76.213, spread: 0.00098, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 78.123, spread: 0.00068, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 78.256, spread: 0.0032, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 79.845, spread: 0.0018, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "116bf962 7e42091e 48d78905 73ca2478"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 45.27, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 45.408, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 45.632, spread: 8.8e-05, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 46.048, spread: 0.0046, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c2b44059 1ef056fc b01e111e e938f3bd"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 35.075, spread: 0.00076, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.101, spread: 0.0026, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.965, spread: 0.0014, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 36.099, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "78014be0 6a70d482 2e9901c8 475b8432"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 18.342, spread: 0.005, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 18.288, spread: 0.0064, choice: "points(rows=4 threads_m=4 threads_n=32)"}
      - {us: 18.704, spread: 0.0058, choice: "points(rows=4 threads_m=8 threads_n=32)"}
      - {us: 18.85, spread: 0.007, choice: "points(rows=4 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "29213040 eb152dbd 16dbe4dd 58bd5128"}
    measured: {at: 2026-12-31T15:47:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 517.34, spread: 0.00068, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 514.62, spread: 0.00081, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 518.56, spread: 0.00062, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 519.97, spread: 0.00031, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bae33e35 50818f7c bf654944 a05e009e"}
    measured: {at: 2026-12-31T15:47:51Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 321.8, spread: 0.00021, choice: "nearest_points(rows=1 splits=5 threads=64)"}
      - {us: 325.44, spread: 0.0004, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 328.64, spread: 3e-05, choice: "nearest_points(rows=1 splits=5 threads=32)"}
      - {us: 331.75, spread: 0.00017, choice: "nearest_points(rows=1 splits=3 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b220fffa 690921ac 3cf03346 8b0906db"}
    measured: {at: 2026-12-31T15:47:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 127.2, spread: 3.4e-05, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 127.95, spread: 0.00014, choice: "nearest_points(rows=4 splits=40 threads=64)"}
      - {us: 129.06, spread: 0.00012, choice: "nearest_points(rows=4 splits=20 threads=32)"}
      - {us: 130.77, spread: 0.00013, choice: "nearest_points(rows=4 splits=13 threads=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "e81b177b faa6a953 8286f246 fcb67e40"}
    measured: {at: 2026-12-31T15:47:52Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 36.526, spread: 0.0031, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.743, spread: 0.002, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 36.873, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 36.997, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "99f90e24 966144f2 a53841ee eb8e1278"}
    measured: {at: 2026-12-31T15:47:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 194.83, spread: 7.4e-05, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 194.93, spread: 0.0002, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 195.03, spread: 0.00014, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.4, spread: 5.9e-05, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "67f1076b 512e0d98 2fff5d20 980bd644"}
    measured: {at: 2026-12-31T15:47:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 125.34, spread: 0.00011, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 125.34, spread: 0.00048, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 125.77, spread: 0.00032, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 126.06, spread: 6.1e-05, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ce59f9e5 1f05b3b0 6dbd38f2 c20ef172"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 9.3046, spread: 0.0034, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 9.6394, spread: 0.0061, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 10.009, spread: 0.0021, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fe194ec4 9c792fbd 177e4da0"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 49.624, spread: 0.0049, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.771, spread: 0.0086, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.989, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=1)"}
      - {us: 50.555, spread: 0.0038, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c450fad7 2787fb60 1ee48dd0 3a9e0d82"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 17.1, spread: 0.0049, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 17.654, spread: 0.0016, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 17.807, spread: 0.0028, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 18.039, spread: 0.004, choice: "points(rows=16 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "16ab938a 44f76d57 aecdd895 f64d8a77"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 28.334, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.504, spread: 0.0029, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.57, spread: 0.00056, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 28.872, spread: 0.00076, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1b25913a 7db50f85 b10f4bcd e1774277"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 32.612, spread: 0.00087, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 32.555, spread: 0.00076, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 33.032, spread: 0.00081, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 33.485, spread: 0.0045, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "25a22ccb 03d2bb5a 7bb1a5c5 22cbe83e"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 62.032, spread: 0.0035, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 61.604, spread: 0.0027, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 61.644, spread: 0.0015, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 62.36, spread: 0.0021, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4caa107d 2b193f46 46395764 8112c64a"}
    measured: {at: 2026-12-31T15:47:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.198, spread: 0.0009, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.402, spread: 0.0021, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.469, spread: 0.00048, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.527, spread: 0.0051, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b3510973 2fcf2b6f c74c4cec aba66bbe"}
    measured: {at: 2026-12-31T15:47:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.641, spread: 0.00025, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.696, spread: 0.00043, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.154, spread: 0.00011, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.764, spread: 0.00045, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3bdc3b3f 102a24b4 3f45366c 94fbac91"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 661.6, spread: 0.0005, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 665.01, spread: 0.00046, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 667.01, spread: 0.00045, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 675.42, spread: 0.00091, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "deca74a0 2d7eb65b 82d5d7be 37ad2e6a"}
    measured: {at: 2026-12-31T15:47:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 19.962, spread: 0.0065, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.576, spread: 0.0045, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.766, spread: 0.0011, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.936, spread: 0.002, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d686c7bd 92bbf841 65122231 89d47e8a"}
    measured: {at: 2026-12-31T15:47:53Z, search: guided, cache: cold, clock: gpu}
