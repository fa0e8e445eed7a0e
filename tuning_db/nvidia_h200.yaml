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
      - {us: 28.077, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.083, spread: 0.005, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 28.739, spread: 0.0047, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=400 workspace_kib=1)"}
      - {us: 30.217, spread: 0.0053, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 28.077, spread: 0.0038, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 765388b0"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 26.775, spread: 0.0013, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.731, spread: 0.0008, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.912, spread: 0.00079, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.931, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 48.526, spread: 0.0044, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dfa58f55 37f7411c 01840ef3 ccd26a2e"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 25.506, spread: 0.0061, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.342, spread: 0.0098, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.86, spread: 0.0064, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.888, spread: 0.0071, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 82.651, spread: 0.00058, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1f0d649c 3f392aca 57f9981f 10d7e602"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 25.094, spread: 0.0027, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.111, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.321, spread: 0.0011, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.435, spread: 0.0007, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 123.42, spread: 0.0006, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "36d06832 810c84ca 207b6003 0106f346"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 28.188, spread: 0.0042, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.333, spread: 0.0029, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.453, spread: 0.0018, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.503, spread: 0.00082, choice: "small(ahead_mb=0 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 420.52, spread: 0.00023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9d2a28e7 0e4cbd4e 7dec6b74 e62aa237"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 25.781, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=16 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.771, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=32 rows=32 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.957, spread: 0.001, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 26.148, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 232.18, spread: 0.00032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "665d5981 19b1aa2b 0b497c55 ba639ef5"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 24.788, spread: 0.0062, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.47, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.806, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=16 tile_n=26 unit=1)"}
      - {us: 26.098, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.978, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb325a00 7376ab1c d80b0c8c a6a4dd0e"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 24.873, spread: 0.0033, choice: "small(ahead_mb=0 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.648, spread: 0.011, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.89, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.908, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 59.268, spread: 0.0018, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "956ab7d8 a8f5ae8b 549ac191 699465e5"}
    measured: {at: 2026-12-31T18:46:35Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 38.381, spread: 0.0048, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 38.886, spread: 0.0072, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 38.954, spread: 0.0069, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=19 workspace_kib=1)"}
      - {us: 51.773, spread: 0.0044, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=256 unit=1)"}
    vendor: {us: 38.381, spread: 0.0048, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 5d91dd93"}
    measured: {at: 2026-12-31T18:46:35Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 27.684, spread: 0.0042, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.503, spread: 0.0045, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.806, spread: 0.003, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 542.89, spread: 0.00057, choice: cublas}
    vendor: {us: 542.89, spread: 0.00057, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1666453f be82d3da 431e8064 d8a335b2"}
    measured: {at: 2026-12-31T18:46:35Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 25.81, spread: 0.0047, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.908, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.964, spread: 0.0049, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 26.139, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 107.21, spread: 0.0019, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3f97dfc7 d5e8da81 b101f002 5ab87c76"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 28.891, spread: 0.01, choice: cublas}
      - {us: 29.022, spread: 0.00051, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
      - {us: 29.493, spread: 0.0078, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=29 workspace_kib=1)"}
      - {us: 48.715, spread: 0.0012, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 28.891, spread: 0.01, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 ce7336ff"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 25.282, spread: 0.0013, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 25.66, spread: 0.0017, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.023, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.487, spread: 0.00027, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 120.53, spread: 0.00058, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "018bbfb8 b592f3d1 b5450d5c b256dc39"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 25.388, spread: 0.0032, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.403, spread: 0.0018, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.481, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.595, spread: 0.004, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 234.04, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a30bfa8d 0d8bacf0 2955cec9 fa69cd86"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 26.02, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 25.973, spread: 0.0036, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.003, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.022, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
    vendor: {us: 27.552, spread: 0.0066, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bcd7d8d1 1ad66be5 5881c75c a57be2fc"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 28.264, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 28.272, spread: 0.012, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.324, spread: 0.0087, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
      - {us: 32.813, spread: 0.0028, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 28.264, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 355a75fc"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 25.792, spread: 0.00083, choice: "small(ahead_mb=3 columns=16 group=4 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.781, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.803, spread: 0.0063, choice: "small(ahead_mb=3 columns=16 group=16 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.879, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 302.83, spread: 0.00018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "240d9bfc ad7bab5f d75223b1 a9c17ab0"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 25.966, spread: 6.8e-05, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.364, spread: 0.0053, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.404, spread: 0.0024, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.891, spread: 0.0013, choice: "small(ahead_mb=0 columns=1 group=42 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1600.3, spread: 0.0001, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b7d925af 38e17ea2 662f7014 546f6400"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 33.623, spread: 0.0024, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
      - {us: 33.109, spread: 0.0053, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
      - {us: 33.203, spread: 0.0084, choice: cublas}
      - {us: 33.541, spread: 0.012, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
    vendor: {us: 33.109, spread: 0.0053, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cfad0cde a26155d7 d8a335b2 a26155d7"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 47.61, spread: 0.0034, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.883, spread: 0.0056, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 49.27, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 183.33, spread: 0.00061, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 183.33, spread: 0.00061, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "10e47a21 b18947f0 9a5f656a ce8f1588"}
    measured: {at: 2026-12-31T18:46:36Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 25.218, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.863, spread: 0.0044, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.092, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.17, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 77.413, spread: 0.00062, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "11a422a3 f03fa03e ba579e38 2331dbbe"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 25.284, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.461, spread: 0.0064, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.568, spread: 0.0059, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.657, spread: 0.0021, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 51.09, spread: 0.0055, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7dfa8a5b 5096767f 59bbec0c dab7600d"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 25.817, spread: 0.0014, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.7, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.774, spread: 0.0086, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.828, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 39.84, spread: 0.0023, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e93c835 3e24d0ef 85964991 2fc70ef5"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 28.1, spread: 0.0099, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.215, spread: 0.0066, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.439, spread: 0.0041, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 89.253, spread: 0.0046, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 89.253, spread: 0.0046, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b2e97c8f a108f550 676acce2 ce8f1588"}
    measured: {at: 2026-12-31T18:46:36Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.3293, spread: 0.0094, choice: cublas}
      - {us: 5.2913, spread: 0.0068, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.795, spread: 0.0024, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.094, spread: 0.00052, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.2913, spread: 0.0068, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 38a19896 deaa1283"}
    measured: {at: 2026-12-31T18:46:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 175.65, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 175.36, spread: 0.0011, choice: cublas}
      - {us: 176.42, spread: 0.0049, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 647.43, spread: 0.0049, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 175.36, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 d8a335b2 a26155d7 49ce4247"}
    measured: {at: 2026-12-31T18:46:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 24.494, spread: 0.0023, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.46, spread: 0.0093, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.688, spread: 0.011, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.818, spread: 0.001, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 36.583, spread: 0.0032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "99a7287a f180422f f949c054 2149067e"}
    measured: {at: 2026-12-31T18:46:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c128_8
    leaders:
      - {us: 71.012, spread: 0.0011, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 71.315, spread: 0.00069, choice: "complex(ahead_mb=0 columns=8 group=8 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 71.418, spread: 0.0015, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 71.84, spread: 0.00089, choice: "complex(ahead_mb=0 columns=4 group=4 mma=0 rows=1 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 200.23, spread: 0.00072, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c198e3a6 5a3c10d5 24f72d5d ed7dcd68"}
    measured: {at: 2026-12-31T18:47:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3, trans_b: true, conj_b: true, beta: 1}
    name: complex/link_adjoint
    leaders:
      - {us: 130.41, spread: 0.00038, choice: "complex(ahead_mb=0 columns=1 group=28 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 131.16, spread: 0.0012, choice: "complex(ahead_mb=0 columns=3 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 131.56, spread: 0.00053, choice: "complex(ahead_mb=0 columns=2 group=42 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 131.93, spread: 0.0018, choice: "complex(ahead_mb=0 columns=3 group=20 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1883.6, spread: 0.0007, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5ed8938c f32f7ca5 bfe206a6 b2b6821b"}
    measured: {at: 2026-12-31T18:48:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c128_3
    leaders:
      - {us: 99.515, spread: 0.00082, choice: "complex(ahead_mb=0 columns=3 group=84 mma=0 rows=1 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 100.55, spread: 0.00094, choice: "complex(ahead_mb=0 columns=3 group=64 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 100.82, spread: 0.001, choice: "complex(ahead_mb=0 columns=3 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 100.89, spread: 0.00086, choice: "complex(ahead_mb=0 columns=3 group=142 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 1592.4, spread: 0.00042, choice: "cublaslt(algorithm=17 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "df2d605d 34acca8d b2ceb261 16c1b7bf"}
    measured: {at: 2026-12-31T18:47:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c128_16
    leaders:
      - {us: 47.485, spread: 0.00081, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 47.607, spread: 0.00069, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 47.891, spread: 0.00086, choice: "complex(ahead_mb=0 columns=16 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 48.167, spread: 0.0015, choice: "complex(ahead_mb=0 columns=8 group=4 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 70.565, spread: 0.0013, choice: "cublaslt(algorithm=33 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=3 swizzle=0 tile=9 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "be852452 cdb67c1d 2152d785 8b82683a"}
    measured: {at: 2026-12-31T18:48:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c128, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c128_32
    leaders:
      - {us: 50.382, spread: 0.005, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 50.531, spread: 0.011, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 51.035, spread: 0.007, choice: "complex(ahead_mb=0 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 51.194, spread: 0.01, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 52.955, spread: 0.019, choice: "cublaslt(algorithm=46 cluster=0 custom=0 inner=2 reduction=0 split_k=1 stages=3 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "307f2256 f70b8f0c 3c35624f ecbb2cf5"}
    measured: {at: 2026-12-31T18:48:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 100000, m: 8, n: 8, k: 8}
    name: complex/c64_8
    leaders:
      - {us: 36.479, spread: 0.0009, choice: "complex(ahead_mb=0 columns=1 group=4 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 36.581, spread: 0.00089, choice: "complex(ahead_mb=0 columns=1 group=8 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 37.857, spread: 0.0005, choice: "complex(ahead_mb=0 columns=2 group=8 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
      - {us: 37.859, spread: 0.00073, choice: "complex(ahead_mb=0 columns=2 group=16 mma=0 rows=4 tile_k=8 tile_m=8 tile_n=8)"}
    vendor: {us: 381.24, spread: 0.00022, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fca1d3d2 7fe6e84e c6ef7237 33b6e87f"}
    measured: {at: 2026-12-31T18:47:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 1000000, m: 3, n: 3, k: 3}
    name: complex/c64_3
    leaders:
      - {us: 50.767, spread: 0.0011, choice: "complex(ahead_mb=0 columns=3 group=64 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 50.778, spread: 0.0012, choice: "complex(ahead_mb=0 columns=2 group=64 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 50.855, spread: 0.00033, choice: "complex(ahead_mb=0 columns=3 group=128 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=3)"}
      - {us: 51.062, spread: 0.00052, choice: "complex(ahead_mb=0 columns=2 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"}
    vendor: {us: 3775.4, spread: 0.00043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "08e22529 ffca8c56 37ba22ca d2fe6525"}
    measured: {at: 2026-12-31T18:47:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 16384, m: 16, n: 16, k: 16}
    name: complex/c64_16
    leaders:
      - {us: 24.888, spread: 0.0022, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 25.456, spread: 0.0012, choice: "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 26.02, spread: 0.00062, choice: "complex(ahead_mb=4 columns=8 group=2 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
      - {us: 26.085, spread: 0.0015, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=16 tile_k=16 tile_m=16 tile_n=16)"}
    vendor: {us: 89.062, spread: 0.00034, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0ebb6335 1660ec28 d9beae74 92ed26a7"}
    measured: {at: 2026-12-31T18:47:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 20000, m: 12, n: 14, k: 32, trans_a: true, conj_a: true}
    name: complex/beams
    leaders:
      - {us: 40.182, spread: 0.028, choice: "complex(ahead_mb=0 columns=16 group=2 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 40.647, spread: 0.034, choice: "complex(ahead_mb=0 columns=1 group=3 mma=0 rows=4 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 40.933, spread: 0.041, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=16 tile_k=32 tile_m=12 tile_n=14)"}
      - {us: 41.133, spread: 0.014, choice: "complex(ahead_mb=0 columns=2 group=3 mma=0 rows=4 tile_k=32 tile_m=12 tile_n=14)"}
    vendor: {us: 168.38, spread: 0.067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b452766c d4f2d81c 7fedac74 7d0f4f42"}
    measured: {at: 2026-12-31T18:48:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 2000000, m: 3, n: 1, k: 3}
    name: complex/link_times_vector
    leaders:
      - {us: 55.33, spread: 0.0013, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=2 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 55.393, spread: 0.0015, choice: "complex(ahead_mb=0 columns=1 group=128 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 55.523, spread: 0.0016, choice: "complex(ahead_mb=0 columns=1 group=256 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
      - {us: 55.576, spread: 0.00088, choice: "complex(ahead_mb=0 columns=1 group=64 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=1)"}
    vendor: {us: 1277.7, spread: 0.0018, choice: "cublaslt(algorithm=13 cluster=0 custom=39 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0952446 abc84cb6 a09d3627 447af56f"}
    measured: {at: 2026-12-31T18:48:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 32, n: 32, k: 32}
    name: complex/c64_32
    leaders:
      - {us: 28.709, spread: 0.033, choice: "complex(ahead_mb=4 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 28.712, spread: 0.033, choice: "complex(ahead_mb=4 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 29.663, spread: 0.031, choice: "complex(ahead_mb=0 columns=16 group=1 mma=1 rows=16 tile_k=32 tile_m=32 tile_n=32)"}
      - {us: 30.0, spread: 0.031, choice: "complex(ahead_mb=0 columns=8 group=1 mma=1 rows=32 tile_k=32 tile_m=32 tile_n=32)"}
    vendor: {us: 42.951, spread: 0.025, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "605e7fdc dafce4fb 3fa28df5 e114cf37"}
    measured: {at: 2026-12-31T18:47:58Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: c64, batch: 4096, m: 4, n: 1024, k: 4, stride_a: 0}
    name: complex/gate
    leaders:
      - {us: 64.839, spread: 0.0016, choice: "complex(ahead_mb=4 columns=4 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
      - {us: 65.834, spread: 0.0015, choice: "complex(ahead_mb=4 columns=5 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
      - {us: 66.086, spread: 0.0016, choice: "complex(ahead_mb=0 columns=2 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=256)"}
      - {us: 67.54, spread: 0.0025, choice: "complex(ahead_mb=4 columns=6 group=1 mma=0 rows=4 tile_k=4 tile_m=4 tile_n=1024)"}
    vendor: {us: 413.99, spread: 0.001, choice: "cublaslt(algorithm=54 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "42733930 83a5a9b6 e8ece759 626a53d1"}
    measured: {at: 2026-12-31T18:48:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 36.914, spread: 0.00019, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 36.958, spread: 0.00068, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.056, spread: 0.0075, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.091, spread: 0.005, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 310.91, spread: 0.00098, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "01738a34 de738953 1aeab275 1282ffe4"}
    measured: {at: 2026-12-31T18:46:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6873, spread: 0.0033, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6921, spread: 0.0044, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.7048, spread: 0.0033, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.735, spread: 0.0034, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 2.735, spread: 0.0034, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "01845798 e1362fb0 5474ee8b ce8f1588"}
    measured: {at: 2026-12-31T18:46:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 25.452, spread: 0.0064, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 42.029, spread: 0.0035, choice: "prebuilt(ahead_mb=3 columns=4 group=192 heads=0 parts=1 rows=4 threads=64 tile_k=4 tile_m=4 tile_n=3 unit=0)"}
      - {us: 242.18, spread: 0.0011, choice: "general(tiles=0)"}
      - {us: 1966.7, spread: 2e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    vendor: {us: 1966.7, spread: 2e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d537463 7f7e3cfa 2c2ea603 ce8f1588"}
    measured: {at: 2026-12-31T18:46:37Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 36.76, spread: 0.0008, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.045, spread: 0.00022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.093, spread: 0.0042, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.379, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 109.17, spread: 0.00054, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b223fece 0455cfce 025fddf7 0a05c2ba"}
    measured: {at: 2026-12-31T18:46:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 37.909, spread: 0.0043, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.096, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.371, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.907, spread: 0.0076, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.749, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "33c98add 141d89bd 4ba177ca 304f9476"}
    measured: {at: 2026-12-31T18:46:37Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 42.176, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.267, spread: 0.0026, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 42.36, spread: 0.0042, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 42.523, spread: 0.0065, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 67.403, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e8d525ac 22c61bed adcb99ed 7b2fc865"}
    measured: {at: 2026-12-31T18:46:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 26.075, spread: 0.0044, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.206, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.228, spread: 0.006, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.308, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 114.63, spread: 0.00084, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f2bf31ef dd8eba56 d4f8d364 f02c0a20"}
    measured: {at: 2026-12-31T18:46:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 25.054, spread: 0.0014, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.278, spread: 0.0024, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.284, spread: 0.0028, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.316, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 70.069, spread: 0.0016, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "083be722 7a813301 62186b28 afb561b5"}
    measured: {at: 2026-12-31T18:46:37Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 9.6981, spread: 0.002, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 9.9083, spread: 0.014, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 10.111, spread: 0.0055, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=0)"}
      - {us: 24.291, spread: 0.0034, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 9.6981, spread: 0.002, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 bbcf453b"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 28.282, spread: 0.0013, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 28.5, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 133.69, spread: 0.00096, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 133.69, spread: 0.00096, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d70fe2f7 3f07e466 ce8f1588"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 37.269, spread: 0.0029, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.974, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.115, spread: 0.0038, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.549, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 124.41, spread: 0.0014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d6af60ee 899b06e9 483e52d8 065b6b1e"}
    measured: {at: 2026-12-31T18:46:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 26.598, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.976, spread: 0.0046, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.18, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
      - {us: 27.326, spread: 0.0032, choice: "small(ahead_mb=3 columns=24 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 110.35, spread: 0.00024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a1a306bc bfe21374 57a39ca7 49fa137d"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 137.49, spread: 0.0026, choice: "prebuilt(ahead_mb=0 columns=40 group=1 heads=0 parts=1 rows=48 threads=128 tile_k=48 tile_m=48 tile_n=160 unit=1)"}
      - {us: 139.96, spread: 0.00061, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 142.42, spread: 0.00056, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.76, spread: 0.00093, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
    vendor: {us: 154.3, spread: 0.0023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cab455e6 6d83dedd 9c72d388 0f74a352"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 25.863, spread: 0.0015, choice: "small(ahead_mb=0 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=1)"}
      - {us: 25.703, spread: 0.0044, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=1)"}
      - {us: 26.183, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 26.34, spread: 0.0051, choice: "small(ahead_mb=3 columns=2 group=32 rows=7 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 158.47, spread: 0.00081, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "14d76077 70778e6e c6a3854a c086cc36"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 26.846, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 26.912, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.252, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.397, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 110.51, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c0889ca e89b130f 68590436 5faea23b"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 25.692, spread: 0.0057, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.719, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.845, spread: 0.0023, choice: "small(ahead_mb=3 columns=56 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.956, spread: 0.00055, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 108.61, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "636c5b4b 834e1b2b 5bb64d94 d5c5055f"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 27.326, spread: 0.001, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.714, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.893, spread: 0.0031, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 28.038, spread: 0.0072, choice: "small(ahead_mb=8 columns=24 group=1 rows=80 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 31.2, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1d9e6c8c 0aa9b897 cf0e6c3c 261cf850"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 27.739, spread: 0.0037, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 27.847, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.263, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.465, spread: 0.0031, choice: "small(ahead_mb=0 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.618, spread: 0.0016, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c8021f05 0facce20 bee284bd 19932b40"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 25.81, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 26.146, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 26.188, spread: 0.005, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=1)"}
      - {us: 26.377, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
    vendor: {us: 158.9, spread: 0.00067, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "15f0ced9 378a7822 90eda04c 9e3685c5"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 27.573, spread: 0.003, choice: "small(ahead_mb=3 columns=48 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 27.996, spread: 0.0015, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=47 unit=0)"}
      - {us: 28.213, spread: 0.0047, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.228, spread: 7.6e-05, choice: "small(ahead_mb=3 columns=48 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
    vendor: {us: 212.95, spread: 0.0011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "03b19f4a 6b98cabf eb8bbf42 293d3a5d"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 36.974, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.384, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.39, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 38.072, spread: 0.0042, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1271.2, spread: 0.0022, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=10 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6c30533a 569ebb6e 794e0ca4 26f98da1"}
    measured: {at: 2026-12-31T18:46:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 27.046, spread: 0.0051, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.565, spread: 0.0022, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.829, spread: 0.00046, choice: "small(ahead_mb=3 columns=24 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.1, spread: 0.0037, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 150.36, spread: 0.00092, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83e8619e 4c54e625 d8bf253d a680148c"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 25.406, spread: 0.0059, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.556, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.58, spread: 0.0086, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.666, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 81.989, spread: 0.00078, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2cdec70d c4592fb4 a78d2fe4 ad19132a"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 27.603, spread: 0.0043, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.784, spread: 0.0067, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.853, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 28.188, spread: 0.004, choice: "small(ahead_mb=3 columns=1 group=10 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 185.24, spread: 0.0036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b20d6ad4 78aa264b 6e8ca5ea 02d91728"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 26.379, spread: 0.0012, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.574, spread: 0.0039, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.889, spread: 0.00079, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 27.2, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.644, spread: 0.00088, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "256e26e6 bf257861 39a81d3e 6400f182"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 80.667, spread: 0.004, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 80.667, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 81.973, spread: 0.0034, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.448, spread: 0.0027, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 96.272, spread: 0.0027, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a96162c 3d5ced8f 8171d60b 2b113548"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 25.09, spread: 0.0027, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 25.399, spread: 0.0058, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.224, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.449, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 201.01, spread: 0.0013, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b8be50da 2190a9a2 f34a0d7b 883ac5b3"}
    measured: {at: 2026-12-31T18:46:38Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 41.096, spread: 0.005, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 42.419, spread: 0.0054, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.597, spread: 0.0053, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.832, spread: 0.0024, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 105.06, spread: 0.0031, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a05158c5 d75e556d b9662532 7d7f2fad"}
    measured: {at: 2026-12-31T18:46:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 36.181, spread: 0.0043, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 38.149, spread: 0.0083, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.691, spread: 0.00067, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.691, spread: 0.00067, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c9b8402 f195ce82 ce8f1588"}
    measured: {at: 2026-12-31T18:46:38Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 25.092, spread: 0.00028, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.504, spread: 0.0061, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.641, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.904, spread: 0.0051, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 92.384, spread: 0.0004, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "776b57e5 8667c7e5 3c50d89a f3f73eaa"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 25.487, spread: 0.003, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.769, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.993, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 27.351, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 165.79, spread: 0.00058, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1f72604d e48d6c4e 00eacb04 faa865ff"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [4096, 3], m: 49, n: 49, k: 32, lda: 96, strides_a: [4704, 32], trans_b: true, ldb: 96, strides_b: [4704, 32]}
    name: heads/window_f16
    leaders:
      - {us: 39.65, spread: 0.014, choice: "interleaved(ahead_mb=8 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=96 tile_m=49 tile_n=49 unit=1)"}
      - {us: 39.997, spread: 0.004, choice: "small(ahead_mb=0 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 40.009, spread: 0.015, choice: "small(ahead_mb=0 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 40.466, spread: 0.011, choice: "interleaved(ahead_mb=3 columns=56 group=1 heads=1 rows=32 staged=1 stages=1 threads=96 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 103.78, spread: 0.033, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3d315cf3 0c5eb052 b5db77e5 68d91432"}
    measured: {at: 2026-12-31T18:48:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch_dims: [8192, 4], m: 21, n: 21, k: 12, lda: 48, strides_a: [1008, 12], trans_b: true, ldb: 48, strides_b: [1008, 12]}
    name: heads/scores_f16
    leaders:
      - {us: 17.51, spread: 0.0031, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 17.73, spread: 0.0024, choice: "interleaved(ahead_mb=3 columns=24 group=4 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=21 tile_n=21 unit=1)"}
      - {us: 17.918, spread: 0.0012, choice: "interleaved(ahead_mb=3 columns=24 group=2 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=21 tile_n=21 unit=1)"}
      - {us: 18.752, spread: 0.006, choice: "interleaved(ahead_mb=0 columns=24 group=1 heads=1 rows=32 staged=1 stages=1 threads=64 tile_m=21 tile_n=21 unit=1)"}
    vendor: {us: 109.64, spread: 0.00038, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "83b60345 fd10b941 1ac5753d 537d2f7d"}
    measured: {at: 2026-12-31T18:48:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 27.953, spread: 0.0024, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 28.659, spread: 0.0061, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=512 tile_m=496 tile_n=48 unit=1)"}
      - {us: 28.725, spread: 0.0074, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=3 threads=384 tile_m=368 tile_n=48 unit=1)"}
      - {us: 28.898, spread: 0.0041, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=320 tile_m=304 tile_n=48 unit=1)"}
    vendor: {us: 30.451, spread: 0.0027, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=97 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6fc298e 5c910745 4ce5b751 64c7b13f"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 35.424, spread: 0.0066, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.201, spread: 0.0043, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.808, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.96, spread: 0.0019, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
    vendor: {us: 50.517, spread: 0.011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b1b7f54 76e24cc6 d12addb3 f647cb75"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 26.818, spread: 0.0041, choice: "small(ahead_mb=0 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.412, spread: 0.0015, choice: "small(ahead_mb=3 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.503, spread: 0.0035, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.545, spread: 0.00065, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1838.8, spread: 0.00013, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c5a19c74 266c215e beff1d7e 8d7a1894"}
    measured: {at: 2026-12-31T18:46:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 45.496, spread: 0.0038, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.514, spread: 0.0021, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=0 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.664, spread: 0.0033, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.677, spread: 0.0018, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1852.8, spread: 0.00068, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1723d174 f19d5ff7 36e0a2ef d6b370f0"}
    measured: {at: 2026-12-31T18:46:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 61.436, spread: 0.0016, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.596, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 62.116, spread: 0.0046, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 62.165, spread: 0.0023, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
    vendor: {us: 91.717, spread: 0.014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1ae47bd2 0967f2fc 7a9af1b8 b58441d8"}
    measured: {at: 2026-12-31T18:46:39Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 29.246, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.414, spread: 0.006, choice: "small(ahead_mb=3 columns=5 group=3 rows=4 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.709, spread: 0.00072, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.745, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 70.187, spread: 0.0027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41172834 3179a23d 3e7230bb 2aac30be"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 25.401, spread: 0.0027, choice: "small(ahead_mb=0 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.572, spread: 0.006, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.586, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.627, spread: 0.0011, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.86, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "16a2e618 18dbb447 a2e84301 29b79e10"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.3944, spread: 0.0031, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.3962, spread: 0.00088, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.4018, spread: 0.0044, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.4706, spread: 0.0038, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.1708, spread: 0.00097, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7305eb34 c6d25c38 66e6f6fd d48b2f1d"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 34.853, spread: 0.0058, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 35.955, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.141, spread: 0.0042, choice: "small(ahead_mb=8 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.149, spread: 0.0038, choice: "small(ahead_mb=3 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 66.181, spread: 0.0028, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bb985431 fcb949b2 6f9438bc e7338863"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 25.106, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.246, spread: 0.003, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.319, spread: 0.0067, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.681, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.65, spread: 0.00012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b909da1b 99853e4c 84a27f9d 8e3dceea"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.504, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.328, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.768, spread: 0.0045, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 87.067, spread: 0.0035, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.216, spread: 0.0016, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "da855a4b 92c940dd 193ba583 cecd64a8"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 25.042, spread: 0.002, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.006, spread: 0.00078, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.17, spread: 0.0079, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.195, spread: 0.00042, choice: "small(ahead_mb=3 columns=6 group=64 rows=5 staged=1 stages=1 threads=256 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 251.64, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "70ed53b1 39ae35ca b7b41da0 4365f52c"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 26.718, spread: 0.004, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.675, spread: 0.0016, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.81, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.831, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 62.396, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b834d3b 17e833cf a2473ad6 0659c705"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 28.017, spread: 0.00076, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 28.13, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.443, spread: 0.0021, choice: cublas}
    vendor: {us: 76.443, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8f1ae997 6627e831 d8a335b2"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 25.911, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.252, spread: 0.0014, choice: "small(ahead_mb=3 columns=1 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.302, spread: 0.0021, choice: "small(ahead_mb=3 columns=1 group=64 rows=6 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.398, spread: 0.0032, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 139.96, spread: 0.0013, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e393eedc e640513e 83255402 4181e5f9"}
    measured: {at: 2026-12-31T18:46:39Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 80.973, spread: 7.9e-05, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.523, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.17, spread: 0.00087, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 86.01, spread: 0.00067, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.469, spread: 0.0064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6d4ca4d4 a036bf5c 3f10e915 8391a4c8"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 25.818, spread: 0.0056, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.021, spread: 0.00027, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.396, spread: 0.0, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.405, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 74.757, spread: 0.0045, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "13162aae 775f9cf7 3f47e1e2 98b05a91"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 24.54, spread: 0.007, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.51, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.164, spread: 0.00057, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.298, spread: 0.0043, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 50.443, spread: 0.00042, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4252326a 215023e7 04f8c8ac edb09675"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 18.272, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.407, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.987, spread: 0.0016, choice: "small(ahead_mb=0 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 19.006, spread: 0.0034, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 34.8, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "41b26775 261ae3c6 588310a7 84a7927b"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 21.904, spread: 0.0074, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.315, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.339, spread: 0.0057, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.395, spread: 0.0005, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.504, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6d680a46 fac7eb3e d294bccd de2e1b0c"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 50.147, spread: 0.0066, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.84, spread: 0.0014, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.981, spread: 0.0053, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.112, spread: 0.0057, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 74.693, spread: 0.0032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4c33b553 36b258d2 4dbf4913 8e8a4eac"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 27.3, spread: 0.0012, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.477, spread: 0.0048, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.561, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.902, spread: 0.0022, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=24 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 98.427, spread: 0.0016, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "63976128 69a092a7 f7bf30e0 5216f1d4"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 26.127, spread: 0.0012, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.046, spread: 0.0045, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.082, spread: 0.006, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.382, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 53.088, spread: 0.0043, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "02b287f2 3e5975c6 bca6df07 ea538b8b"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 25.472, spread: 0.0044, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.689, spread: 0.006, choice: "small(ahead_mb=3 columns=6 group=4 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.698, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.808, spread: 0.0075, choice: "small(ahead_mb=3 columns=2 group=2 rows=5 staged=1 stages=1 threads=96 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 63.179, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea55f7db 3edb0363 11ebf6b2 fb1dc77f"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.885, spread: 0.00085, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.091, spread: 0.0031, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.307, spread: 0.0027, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.358, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.538, spread: 0.00062, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5ab383c1 0180338e e6a44545 d676e725"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 27.251, spread: 0.0016, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 27.177, spread: 0.0015, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.791, spread: 0.00096, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.964, spread: 0.00096, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 71.972, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3efa3bc3 16f0ff17 68731b92 6093d31d"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 24.036, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.404, spread: 0.0017, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.695, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=5 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.805, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.971, spread: 0.00052, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59742551 b2b5fec4 abc236d1 56d033df"}
    measured: {at: 2026-12-31T18:46:40Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 27.029, spread: 0.0073, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.106, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.388, spread: 0.0053, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.415, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 58.379, spread: 0.00079, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7a287781 28507856 2e622881 68b6ddd9"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 83.264, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.451, spread: 0.0021, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 84.891, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 188.75, spread: 0.0023, choice: cublas}
    vendor: {us: 188.75, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0e732d85 ea1753c5 86efbf66 d8a335b2"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 681.63, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 684.8, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 709.47, spread: 9e-05, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 722.18, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1463.9, spread: 0.00052, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "613d7056 771a5ef7 f5d07935 eb869071"}
    measured: {at: 2026-12-31T18:46:40Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 25.212, spread: 0.0035, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.219, spread: 0.0035, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.292, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.558, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 82.811, spread: 0.00039, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b43cf2c3 51590f3d 5f3597a3 cb0f573e"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 45.91, spread: 0.006, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.814, spread: 0.00027, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.978, spread: 0.0034, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.994, spread: 0.0049, choice: "small(ahead_mb=3 columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1496.9, spread: 0.00075, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8125b80c 784df850 a581b82b a325a6cf"}
    measured: {at: 2026-12-31T18:46:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 26.569, spread: 0.0035, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.418, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.759, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.821, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 80.229, spread: 0.0037, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2afa372a 5337427f 953b9cc1 28acd78b"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 26.773, spread: 0.0052, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.912, spread: 0.00092, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.992, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.206, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=16 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.94, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "172bcb00 bc7a414c 92a6a100 148effbe"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.331, spread: 0.00078, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.928, spread: 0.00077, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.019, spread: 0.0003, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.461, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 55.726, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "02293df0 617cdb9b c1b5928e 8c4c597d"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 25.865, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.137, spread: 0.0076, choice: "small(ahead_mb=3 columns=8 group=4 rows=2 staged=0 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.148, spread: 0.0043, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 26.215, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 52.324, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec5c6190 7063cbcb 9e9a0737 547c26a2"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 61.177, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.861, spread: 0.0037, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 64.292, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 77.547, spread: 0.0069, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 77.547, spread: 0.0069, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3ee4449 47d09350 f7229d79 ce8f1588"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 24.818, spread: 0.0064, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.209, spread: 0.0011, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.294, spread: 0.0015, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.689, spread: 0.006, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 73.6, spread: 0.00094, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f9fa7ada 89786c6d aa7562e9 9b956806"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 51.964, spread: 0.00041, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 52.494, spread: 0.00047, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.606, spread: 0.0019, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 55.662, spread: 0.0024, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.979, spread: 0.00061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2ba52d01 7d32e5fa 19733f98 73de09f4"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 30.833, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 30.658, spread: 0.0064, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.942, spread: 0.0055, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 32.162, spread: 0.004, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 86.368, spread: 0.0008, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71acb835 8988c1f3 59b48e1f 184674d1"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 25.516, spread: 0.0047, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.781, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.936, spread: 0.0034, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.989, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.848, spread: 0.00061, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b0217086 86b86a67 7d0cd7fb ee17ab93"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 28.132, spread: 0.004, choice: "small(ahead_mb=8 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.164, spread: 0.0038, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.171, spread: 0.0021, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.361, spread: 0.0028, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 126.21, spread: 0.00089, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9a6e75eb 07db1e36 a5802c64 22805bf2"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 28.075, spread: 0.0034, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 28.569, spread: 0.0077, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.569, spread: 0.0013, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.713, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 47.819, spread: 0.0021, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18337a0f 1a4342f9 6955c9b9 9d8f531c"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 25.31, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.591, spread: 0.005, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.616, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=18 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.813, spread: 0.0089, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.33, spread: 0.0005, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "708c3b5f 71047d01 57e9537d b777cd13"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 28.826, spread: 0.004, choice: "small(ahead_mb=0 columns=8 group=1 rows=5 staged=1 stages=1 threads=160 tile_m=80 tile_n=80 unit=0)"}
      - {us: 29.009, spread: 0.004, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 29.022, spread: 0.0066, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=48 tile_n=80 unit=0)"}
      - {us: 29.263, spread: 0.0048, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=80 unit=0)"}
    vendor: {us: 70.395, spread: 0.0026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f7f6f6b7 37890647 6f8d143b e014e5cc"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 25.36, spread: 0.006, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.259, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.65, spread: 0.0068, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.657, spread: 0.0069, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 121.81, spread: 4.4e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "184e46d1 cfd25d24 83f7cbb7 066b307e"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 52.237, spread: 0.0043, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.826, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.838, spread: 0.00073, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.938, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.552, spread: 0.0026, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18e94663 b1f65e5c c4a61b71 950bff76"}
    measured: {at: 2026-12-31T18:46:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 25.564, spread: 0.0017, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.648, spread: 0.0051, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.922, spread: 0.00089, choice: "small(ahead_mb=0 columns=7 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 26.05, spread: 0.0094, choice: "small(ahead_mb=0 columns=2 group=18 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 814.02, spread: 5.2e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71d07ebe 5216a27f 4f1abf0a f437f505"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 28.021, spread: 0.0083, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.471, spread: 0.00022, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.879, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 29.003, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 44.743, spread: 0.00095, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7fe8ae4f 37d7fa31 77eb687e 671e40a1"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 28.066, spread: 0.0067, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.491, spread: 0.0026, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.738, spread: 0.0018, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.348, spread: 0.0021, choice: "small(ahead_mb=8 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.585, spread: 0.00097, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7f3d59c5 9ab0671e 4f89e672 f602ad7a"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 26.622, spread: 0.0063, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 26.959, spread: 0.0047, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.458, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.483, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 56.949, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8b1537cd 8e193c91 a7e3c049 4615b989"}
    measured: {at: 2026-12-31T18:46:41Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 36.749, spread: 0.0078, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.037, spread: 0.003, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.037, spread: 0.0025, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.054, spread: 0.0033, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 124.38, spread: 0.00071, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7da32063 5813fb8d 106cdda7 6c2bea54"}
    measured: {at: 2026-12-31T18:46:41Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 43.459, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.224, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.693, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.247, spread: 0.0055, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 59.643, spread: 0.019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "207a85b9 3a8e18a9 d829d993 eebc709e"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 26.72, spread: 0.0075, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.067, spread: 0.0031, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.351, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.52, spread: 0.00039, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 51.612, spread: 0.0027, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c9432bee b9be8d1c 86b9228f c97730bc"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 26.642, spread: 0.00073, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 26.914, spread: 0.00053, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.234, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.433, spread: 0.008, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 41.209, spread: 0.0017, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "34b51f13 98b3e4ea e99a6b84 b58baedf"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 27.061, spread: 0.0026, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.131, spread: 0.002, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.552, spread: 0.0007, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.838, spread: 0.0048, choice: "small(ahead_mb=3 columns=8 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 56.612, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3cfbeea6 1637338e 1858fbdf 97b80ecd"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 26.69, spread: 0.00072, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 26.69, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 28.809, spread: 0.0059, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 29.263, spread: 0.0013, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 50.532, spread: 0.0013, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c124e029 196f1b85 364959eb 25020296"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 27.881, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.9, spread: 0.0036, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.098, spread: 0.0039, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.572, spread: 0.0013, choice: "small(ahead_mb=8 columns=2 group=42 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 260.33, spread: 0.00086, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4c74afe 0a0137a5 8404326b 6f7c99f0"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 54.549, spread: 0.00091, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 54.684, spread: 0.00072, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.688, spread: 0.0014, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.894, spread: 0.0058, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 69.808, spread: 0.005, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "72c4f018 e0d3eaad 662dc1b4 cecd648f"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 24.215, spread: 0.0021, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 24.028, spread: 0.0026, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.236, spread: 0.0051, choice: "small(ahead_mb=3 columns=3 group=256 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.298, spread: 0.00098, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1222.0, spread: 5.2e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "10e15bb3 b0b56a64 a2858d9e b9111685"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 27.629, spread: 0.0053, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.755, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=0)"}
      - {us: 27.881, spread: 0.0031, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.891, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
    vendor: {us: 51.957, spread: 0.0018, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "27294a3c b254f55c 46923cf7 4d30c2c1"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 27.642, spread: 0.0037, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.039, spread: 0.0025, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.073, spread: 0.0042, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 197.42, spread: 0.00097, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 197.42, spread: 0.00097, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0a6901b2 11266b9d 46de6a33 ce8f1588"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 28.7, spread: 0.0058, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 29.114, spread: 0.0027, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.059, spread: 0.0037, choice: "small(ahead_mb=3 columns=4 group=1 rows=5 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=0)"}
      - {us: 30.18, spread: 0.0032, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
    vendor: {us: 75.013, spread: 0.0031, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "264c3853 dab857ef 41bf9e59 03eb0b20"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 330.99, spread: 0.00064, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 334.74, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.79, spread: 0.00086, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 335.37, spread: 0.00099, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 339.2, spread: 0.0075, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "766e7d5f 85381819 6eb199e5 f5f1d285"}
    measured: {at: 2026-12-31T18:46:42Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 25.452, spread: 0.00056, choice: "small(ahead_mb=3 columns=3 group=12 rows=6 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.348, spread: 0.005, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.385, spread: 0.0048, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.419, spread: 0.0054, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 251.3, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "704d255e 61d01485 680963b1 8db2f047"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 26.578, spread: 0.0052, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.629, spread: 0.0004, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.663, spread: 0.00067, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.917, spread: 0.00073, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 52.903, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7de818ba fab83164 f793570f e9815cfe"}
    measured: {at: 2026-12-31T18:46:42Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 145.23, spread: 0.00044, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.49, spread: 0.003, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 153.6, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=56 tile_m=64 tile_n=96 unit=3)"}
      - {us: 154.51, spread: 0.0019, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=56 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 158.83, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "16fba6ec 10bb17a9 bb3d016f 6f9cc82c"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch_dims: [100000, 4], m: 5, n: 6, k: 3, lda: 12, strides_a: [60, 3], ldb: 24, strides_b: [72, 6]}
    name: heads/tiny_f32
    leaders:
      - {us: 25.783, spread: 0.0023, choice: "interleaved(ahead_mb=3 columns=2 group=10 heads=1 rows=5 staged=1 stages=1 threads=128 tile_m=5 tile_n=6 unit=0)"}
      - {us: 25.829, spread: 0.00096, choice: "interleaved(ahead_mb=0 columns=2 group=7 heads=1 rows=2 staged=1 stages=1 threads=128 tile_m=5 tile_n=6 unit=0)"}
      - {us: 25.901, spread: 0.00047, choice: "interleaved(ahead_mb=3 columns=6 group=16 heads=1 rows=5 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
      - {us: 25.971, spread: 0.00068, choice: "interleaved(ahead_mb=0 columns=2 group=5 heads=1 rows=5 staged=1 stages=1 threads=64 tile_m=5 tile_n=6 unit=0)"}
    vendor: {us: 764.99, spread: 0.00046, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c782097e 4531cca5 8b596e5f d65b7181"}
    measured: {at: 2026-12-31T18:48:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.824, spread: 0.00036, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.149, spread: 0.0009, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.733, spread: 0.00028, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 38.024, spread: 0.0011, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 46.021, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8c179214 9f544314 78cd6991 66ac9697"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 28.736, spread: 0.002, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.005, spread: 0.0038, choice: "tiled(columns=4 parts=528 rows=4 slices=4 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.091, spread: 0.0036, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=3 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.383, spread: 0.013, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 141.43, spread: 0.00083, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=256 stages=31 swizzle=0 tile=11 workspace_kib=513)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e03394c0 d78a767e d601e1e2 9533de17"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 25.092, spread: 0.0042, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.328, spread: 0.008, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.348, spread: 0.002, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.388, spread: 0.0043, choice: "small(ahead_mb=0 columns=6 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=3 tile_n=512 unit=0)"}
    vendor: {us: 106.7, spread: 0.0007, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc5393b8 befe2d08 48c9d39f 4c03590c"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.0465, spread: 0.005, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.2451, spread: 0.0065, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.6929, spread: 0.0016, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.6929, spread: 0.0016, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c0605b85 146589e1 ce8f1588"}
    measured: {at: 2026-12-31T18:46:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.0078, spread: 0.0038, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0317, spread: 0.0013, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.033, spread: 0.0063, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0802, spread: 0.0026, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.0695, spread: 0.0049, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7d92bff9 3f615757 7c5480ce cdac549a"}
    measured: {at: 2026-12-31T18:46:43Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 25.036, spread: 0.0031, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.033, spread: 0.0084, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 25.15, spread: 0.0014, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 25.184, spread: 0.0045, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
    vendor: {us: 176.68, spread: 0.00012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dab7f19f 530ad7eb 1bcc89e8 3d9660a0"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 26.394, spread: 0.0038, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
      - {us: 26.97, spread: 0.006, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 27.185, spread: 0.01, choice: cublas}
      - {us: 27.669, spread: 0.0017, choice: "tiled(columns=1 parts=2 rows=4 slices=16 staged=0 stages=3 tile_k=64 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 26.97, spread: 0.006, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "76dc4bc2 ce8f1588 d8a335b2 8227c3ba"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 24.928, spread: 0.0041, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.029, spread: 0.004, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 25.404, spread: 0.0007, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.531, spread: 0.0039, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=2 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 25.029, spread: 0.004, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c90241c9 ce8f1588 a75e4be0 207191dc"}
    measured: {at: 2026-12-31T18:46:43Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 19736.0, spread: 0.01, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20122.0, spread: 0.016, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20189.0, spread: 0.013, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20519.0, spread: 0.025, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 23241.0, spread: 0.012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "687dacad 09ac8cf5 0f792e3c 862fa6b0"}
    measured: {at: 2026-12-31T18:46:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 26.679, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 26.165, spread: 0.0022, choice: cublas}
      - {us: 26.202, spread: 0.0035, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 26.773, spread: 0.0073, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 26.165, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e541adf7 d8a335b2 ce8f1588 1cfadc74"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 25.984, spread: 0.0014, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.016, spread: 0.0069, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=0)"}
      - {us: 26.023, spread: 0.0053, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.224, spread: 0.0051, choice: "small(ahead_mb=3 columns=5 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=0)"}
    vendor: {us: 50.521, spread: 0.0013, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fb7df446 8373320f bc3b6548 cc35d213"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 59.044, spread: 0.0079, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.168, spread: 0.0042, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.18, spread: 0.002, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.504, spread: 0.00027, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 59.972, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "107f6ba4 180ad60b 6576ac88 fe389954"}
    measured: {at: 2026-12-31T18:46:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 25.376, spread: 0.0029, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
      - {us: 25.492, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.493, spread: 0.0041, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.566, spread: 0.00083, choice: "small(ahead_mb=3 columns=3 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 68.085, spread: 0.0048, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "193bc6ff ec38b7e1 781621ee c213365b"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 36.899, spread: 0.0024, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
      - {us: 36.757, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 36.882, spread: 0.0011, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 37.027, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 334.32, spread: 0.00024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "88d8118b a5fe7127 af32e317 b31dcc90"}
    measured: {at: 2026-12-31T18:46:45Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 26.336, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.569, spread: 0.0056, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.645, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.85, spread: 0.00072, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.832, spread: 0.0028, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ac1b8b0 db5e510c 8a9f7780 c61dad5f"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.7228, spread: 0.0049, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.99, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 4.008, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 4.0944, spread: 0.0062, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=3)"}
    vendor: {us: 3.99, spread: 0.0054, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc23e31b ce8f1588 c353c460 5ec7baa2"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 24.82, spread: 0.0075, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 24.894, spread: 0.00071, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
      - {us: 24.919, spread: 0.0026, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.122, spread: 0.0041, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
    vendor: {us: 51.385, spread: 0.0017, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e72af489 6628c601 822ac052 761c220f"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 25.843, spread: 0.0074, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.189, spread: 0.0024, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.304, spread: 0.0039, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.526, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 436.8, spread: 0.00012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9174556f ebe922a0 1d17e395 908d8009"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 30.579, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 30.664, spread: 0.0029, choice: cublas}
      - {us: 33.107, spread: 0.0043, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 34.005, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.579, spread: 0.0031, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 75e8a911"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 32.826, spread: 0.0021, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 32.553, spread: 0.0099, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.613, spread: 0.011, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.623, spread: 0.00044, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 46.969, spread: 0.0094, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4ed4f7f 80da46fb 7e5bd6b9 4c661024"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 24.512, spread: 0.00073, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.777, spread: 0.0069, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.051, spread: 0.0069, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.15, spread: 0.0045, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 56.213, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b325386e 830ff57b 9d725045 5833609b"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 28.683, spread: 0.0091, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 28.951, spread: 0.0064, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.387, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.477, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 32.067, spread: 0.0059, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "40f60618 ec3bac5e 53dc5022 6882ee09"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 23.947, spread: 0.0048, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.219, spread: 0.0012, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.249, spread: 0.0029, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.981, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 90.848, spread: 0.00047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c41d1cee 0378eb66 358d7aa2 c7cce6f9"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 25.726, spread: 0.0095, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.813, spread: 0.0052, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.815, spread: 0.009, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 26.011, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 522.69, spread: 8.2e-05, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "af7e538b 9e32588b b690629a e2f45fe0"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 53.508, spread: 0.0037, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 56.21, spread: 0.0065, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=8 tile_m=128 tile_n=48 unit=3)"}
      - {us: 57.305, spread: 0.00037, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 57.76, spread: 0.0012, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 69.97, spread: 0.0016, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b520326a c3c2f6bb 19fc303d 02fd5bb9"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 79.803, spread: 0.0023, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 80.485, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 82.944, spread: 0.0017, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 99.296, spread: 0.0016, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 79.803, spread: 0.0023, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 892d4aef"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 37.157, spread: 0.0072, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.637, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.856, spread: 0.0037, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.245, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 39.467, spread: 0.0038, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "52370c62 939124e9 40b3c3ac f3e4fc54"}
    measured: {at: 2026-12-31T18:46:45Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 25.611, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.357, spread: 0.00085, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.446, spread: 0.0037, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.47, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 70.52, spread: 0.0013, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "803ca503 c36ae95b 2f314f12 55d63c34"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 25.186, spread: 0.0056, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.2, spread: 0.0048, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.255, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=3 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.307, spread: 0.0077, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 68.464, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "48577cb1 49922f00 7100d64e bded00b8"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 50.816, spread: 0.0016, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.659, spread: 0.004, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.928, spread: 0.0039, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
      - {us: 50.954, spread: 0.00038, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 84.853, spread: 0.0016, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea5903d6 d1c29ad4 71d61518 d3059869"}
    measured: {at: 2026-12-31T18:46:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 27.086, spread: 0.0061, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.109, spread: 0.006, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.499, spread: 0.0036, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=9 tile_n=19 unit=3)"}
      - {us: 28.03, spread: 0.0048, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 84.005, spread: 0.00038, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "775370bf 112567a2 dac82c03 f522df73"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 26.642, spread: 0.007, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.196, spread: 0.0017, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.232, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.294, spread: 0.00078, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 32.205, spread: 0.0052, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3e326c2c 55e311d1 6cfe67b6 66080cc9"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.837, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.189, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.289, spread: 0.0011, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.364, spread: 0.0016, choice: cublas}
    vendor: {us: 16.189, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3beaa75 ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-31T18:46:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 52.221, spread: 0.0035, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.304, spread: 0.0036, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.73, spread: 0.0058, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=0 stages=3 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.608, spread: 0.00094, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 222.55, spread: 0.0015, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cca707e1 832e6d46 241fe180 9544099c"}
    measured: {at: 2026-12-31T18:46:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 42.995, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.955, spread: 0.0013, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 42.995, spread: 0.0061, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 43.144, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 129.98, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d5274eaa 4b85fa0a 38dcbee8 3afddfa5"}
    measured: {at: 2026-12-31T18:46:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 28.431, spread: 0.0057, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.623, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 29.009, spread: 0.0076, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=26 unit=3)"}
      - {us: 29.139, spread: 0.007, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 32.381, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "62369205 1b0e02d6 58505993 2177c754"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 30.403, spread: 0.0072, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 30.288, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 32.555, spread: 0.0041, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
      - {us: 33.937, spread: 0.011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.288, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 5d3bd3b1 0daa835c"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 26.187, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.334, spread: 0.0022, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.857, spread: 0.0039, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 27.123, spread: 0.00079, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 139.32, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d800a703 19e19c59 313480e7 b78d8d5d"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 24.966, spread: 0.0017, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.084, spread: 0.0062, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.269, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.323, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 219.4, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e93ce1e5 df8aafb1 d34abc5f a21dd8ef"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 25.049, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 25.276, spread: 0.0024, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.22, spread: 0.0033, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.308, spread: 0.002, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 136.21, spread: 0.0002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "29a367e8 8b6d9fc4 61146a71 91ea1048"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 43.109, spread: 0.0016, choice: "small(ahead_mb=0 columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.176, spread: 0.0051, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.845, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=0 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 44.067, spread: 0.0024, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1112.9, spread: 0.00049, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "08f52e2c d4b87937 c985b364 e5f2dd1a"}
    measured: {at: 2026-12-31T18:46:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 26.469, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.384, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.416, spread: 0.003, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.445, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 30.336, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "69433b12 61c4e5cd a8359e1e 8892f192"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 25.438, spread: 0.002, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 25.264, spread: 0.0016, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.13, spread: 0.0061, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.288, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 119.58, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c9e83671 518fbb2b 28b601e9 e655e70b"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 25.653, spread: 0.0031, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.777, spread: 0.0046, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.819, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.822, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 123.64, spread: 0.00095, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "07043635 c35f4e89 50aac194 cc71155e"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 26.478, spread: 0.00087, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.43, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.439, spread: 0.00087, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.487, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=35 unit=3)"}
    vendor: {us: 46.631, spread: 0.0059, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "57c3acb5 b4dbfb8a 084cb3a2 17f7dfb9"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 41.331, spread: 0.0027, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 41.736, spread: 0.00038, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 41.76, spread: 0.0038, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 42.901, spread: 0.0047, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
    vendor: {us: 52.956, spread: 0.0019, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f21a9d11 308efe3a 30a5da01 98b2a5bf"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 25.691, spread: 0.003, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.62, spread: 0.0045, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.968, spread: 0.0015, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.306, spread: 0.0055, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 34.798, spread: 0.00092, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f6168e70 2fb2c47d 336fcee3 ebc859d9"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 25.563, spread: 0.012, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.449, spread: 0.0024, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.563, spread: 0.004, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.685, spread: 0.0028, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 248.99, spread: 0.0006, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5630de21 b7436197 aa4b5444 05a29d9d"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 93.605, spread: 0.0021, choice: cublas}
      - {us: 93.579, spread: 0.00051, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 109.79, spread: 0.0015, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 111.34, spread: 0.0053, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 93.579, spread: 0.00051, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 1bb3a341 4d8d5caa"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 25.573, spread: 0.006, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.511, spread: 0.0059, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.595, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.876, spread: 0.00027, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 39.952, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a0b1e959 692e274e ef12aabd 216b93d7"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 27.28, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.474, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.628, spread: 0.00084, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
      - {us: 27.684, spread: 0.0053, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=32 tile_m=32 tile_n=6 unit=3)"}
    vendor: {us: 46.948, spread: 0.0027, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a3f03a21 c2f5f0d9 7801547d cf75cd3d"}
    measured: {at: 2026-12-31T18:46:46Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 49.965, spread: 0.0015, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.179, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.189, spread: 0.0034, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.323, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 196.35, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b84cca51 e09c8931 fc2a5739 3b2bc4cd"}
    measured: {at: 2026-12-31T18:46:46Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 26.96, spread: 0.0038, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 26.99, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.054, spread: 0.00066, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.142, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 33.18, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "887e732a 711f7faf 8c46a5b7 fe2c617d"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 25.778, spread: 0.0072, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 25.675, spread: 6.9e-05, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 26.034, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=0)"}
      - {us: 26.14, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=56 tile_n=16 unit=0)"}
    vendor: {us: 48.505, spread: 0.0047, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "90952a53 5bb7d783 4e1dba90 7da9c166"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 25.796, spread: 0.0013, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.879, spread: 0.0023, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 26.112, spread: 0.0042, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 26.119, spread: 0.0018, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 30.293, spread: 0.0063, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "38e730f7 53848844 91186397 bd682ce3"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 25.404, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.614, spread: 0.0043, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.812, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
      - {us: 26.034, spread: 0.002, choice: "tiled(columns=16 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 41.547, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "364b06eb f4cb7308 b5fead0d eade4fe7"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 25.472, spread: 0.0017, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.836, spread: 0.0039, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.927, spread: 0.0045, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.975, spread: 0.0025, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 329.1, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3fa05319 24892720 49c02da2 80e8473d"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 24.711, spread: 0.0054, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 24.971, spread: 0.004, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.031, spread: 0.00092, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=3)"}
      - {us: 25.609, spread: 0.0035, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 215.88, spread: 0.00044, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0f561895 24709b44 9ded75e8 213c59fe"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 25.778, spread: 0.0027, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
      - {us: 25.979, spread: 0.0021, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.468, spread: 0.00074, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.562, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=1 rows=8 staged=1 stages=1 threads=96 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 42.724, spread: 0.00075, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9610b0d7 a0c96a5c eb6a65a7 d52bccbc"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 31.774, spread: 0.0038, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 32.689, spread: 0.00078, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 34.238, spread: 0.0059, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 44.338, spread: 0.0068, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 44.338, spread: 0.0068, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1d5c7d4c df7f36a5 bc91dec8 ce8f1588"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 46.233, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 46.667, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 49.792, spread: 0.0075, choice: cublas}
      - {us: 55.673, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 46.233, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 5e4ca4d0"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 26.231, spread: 0.0052, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.283, spread: 0.0045, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.548, spread: 0.005, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.644, spread: 0.0026, choice: "small(ahead_mb=3 columns=40 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 54.251, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3453cc99 2afd4d1d 2df69f0b b63ad99a"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 25.79, spread: 0.0077, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.938, spread: 0.0014, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.975, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.082, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 34.4, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fbb0303a 8b8caa84 2c247592 1dcf0dfc"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 25.122, spread: 0.0053, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.308, spread: 0.0007, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.314, spread: 0.0015, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.538, spread: 0.00097, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 40.803, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a59b9c7d 2f4830ec 0547bff9 7f194e8f"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 28.64, spread: 0.003, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.521, spread: 0.0055, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 28.828, spread: 0.0031, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 29.065, spread: 0.0057, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 51.531, spread: 0.0026, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "817dc24d 49d3362a ee0306be 0cb45df0"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 25.692, spread: 0.0032, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.593, spread: 0.0069, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.822, spread: 0.0028, choice: "small(ahead_mb=3 columns=24 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 26.085, spread: 0.0065, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 58.286, spread: 0.0051, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ebb70398 ed7c9941 cc1245ff 3099ea7f"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch_dims: [3000, 4], m: 19, n: 7, k: 30, lda: 120, strides_a: [2280, 30], ldb: 28, strides_b: [840, 7]}
    name: heads/ragged_f64
    leaders:
      - {us: 23.191, spread: 0.0029, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 23.396, spread: 0.0015, choice: "interleaved(ahead_mb=3 columns=8 group=2 heads=1 rows=32 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
      - {us: 23.411, spread: 0.0018, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=7 unit=3)"}
      - {us: 23.411, spread: 0.00094, choice: "interleaved(ahead_mb=3 columns=8 group=1 heads=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=7 unit=3)"}
    vendor: {us: 70.777, spread: 0.0012, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b8715aa4 4aaf30b1 4e8fa40c 0b3a78d6"}
    measured: {at: 2026-12-31T18:48:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 32.808, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.269, spread: 0.0037, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 33.896, spread: 0.0079, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 46.155, spread: 0.0024, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 32.808, spread: 0.002, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 389b8a16"}
    measured: {at: 2026-12-31T18:46:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2300.0, spread: 0.069, choice: cublas}
      - {us: 2303.9, spread: 0.067, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2315.1, spread: 0.065, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3476.5, spread: 0.081, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2300.0, spread: 0.069, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 759ca3b7"}
    measured: {at: 2026-12-31T18:46:47Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 25.371, spread: 0.00035, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 25.289, spread: 0.0038, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=192 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.529, spread: 0.0085, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.586, spread: 0.0073, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 51.652, spread: 0.0044, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d05cdc61 527ab42b 9d8be4f6 0aa78cf4"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], dtype: f64}
    name: mixed/own_blocks
    leaders:
      - {us: 177.7, spread: 0.0013, choice: "warps(kib=0 lead=0 tasks=2 warps=1)"}
      - {us: 178.39, spread: 0.00054, choice: "warps(kib=0 lead=0 tasks=2 warps=2)"}
      - {us: 179.16, spread: 0.00049, choice: "warps(kib=0 lead=0 tasks=4 warps=1)"}
      - {us: 180.41, spread: 0.00073, choice: "warps(kib=0 lead=0 tasks=4 warps=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6d3601e1 83993d45 2e100e61 056c6e19"}
    measured: {at: 2026-12-31T18:48:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: matmul_mixed, count: 100000, sizes: [5, 13, 23], per_block: 10, beta: 1, dtype: f64}
    name: mixed/shared_blocks
    leaders:
      - {us: 141.57, spread: 0.00074, choice: "warps(kib=0 lead=0 tasks=1 warps=2)"}
      - {us: 141.75, spread: 0.00074, choice: "warps(kib=0 lead=0 tasks=1 warps=1)"}
      - {us: 142.67, spread: 0.0011, choice: "warps(kib=0 lead=-1 tasks=1 warps=1)"}
      - {us: 142.68, spread: 0.00053, choice: "warps(kib=0 lead=0 tasks=1 warps=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "b52975c0 928e33f0 3c72c374 f91bf6b4"}
    measured: {at: 2026-12-31T18:48:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: nearest_backward, metric: sq_l2, batch: 32, m: 2048, n: 2048, k: 3, count: 1}
    name: training/chamfer
    leaders:
      - {us: 36.954, spread: 0.0022, choice: general}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "63df55ed"}
    measured: {at: 2026-12-31T18:47:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 64.745, spread: 0.00025, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 65.369, spread: 0.00087, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 65.431, spread: 0.00028, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.545, spread: 0.00014, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "568a3b27 b9dd6ecd 1a6c82aa 80b152b4"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 75.004, spread: 0.00099, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.266, spread: 0.00021, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.552, spread: 0.00026, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 78.002, spread: 0.015, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "76104f20 f736bf9e c05ff462 6b2b218d"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 21.828, spread: 0.00086, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.721, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 21.913, spread: 0.00069, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 21.968, spread: 0.00058, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "efd564a4 4b5ab1f6 a7d88085 2872c5dc"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 33.383, spread: 0.023, choice: tensor}
      - {us: 45.92, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 46.475, spread: 0.0019, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.53, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4b79ffa7 c9541b25 05f0c597 d8533ca0"}
    measured: {at: 2026-12-31T19:02:58Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 23.988, spread: 0.0017, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 24.238, spread: 0.0033, choice: "points(rows=32 threads_m=1 threads_n=128)"}
      - {us: 24.259, spread: 0.004, choice: "points(rows=32 threads_m=2 threads_n=64)"}
      - {us: 24.31, spread: 0.0045, choice: "points(rows=32 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "709f5b34 8399a80c a3850c22 ecacc312"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 5.4901, spread: 0.011, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 5.8648, spread: 0.0018, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
      - {us: 5.9042, spread: 0.01, choice: "row_sums(lanes=8 threads=1024 tile_m=100 tile_n=68)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8925c214 cff96e75 adb74a75"}
    measured: {at: 2026-12-31T18:46:48Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 13.499, spread: 0.0059, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 14.095, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f61ccd2c 1d825de7"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, dtype: bf16, m: 8192, n: 8192, k: 768}
    name: search/dot
    leaders:
      - {us: 159.55, spread: 0.0024, choice: cublas}
      - {us: 2767.3, spread: 0.0013, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 2917.1, spread: 0.00083, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    vendor: {us: 159.55, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "adcbba09 40924c27 e4375e09"}
    measured: {at: 2026-12-31T18:47:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.354, spread: 0.0017, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.365, spread: 0.00081, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.513, spread: 0.0019, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.066, spread: 0.0013, choice: cublas}
    vendor: {us: 26.066, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "66275600 fad796dd a989403d 5cf43b75"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 42.699, spread: 0.00043, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 42.619, spread: 0.0013, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.058, spread: 0.001, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 43.337, spread: 0.00084, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0c030d4f 68988bcf 5785b4c3 680acce7"}
    measured: {at: 2026-12-31T18:46:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 274.93, spread: 0.00011, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 274.57, spread: 1e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.47, spread: 3.1e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 279.53, spread: 6.7e-05, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c1b65186 943c4353 c289da4d 8df62040"}
    measured: {at: 2026-12-31T18:46:48Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 139.95, spread: 1.5e-05, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 143.04, spread: 0.00018, choice: "prebuilt(side=2 splits=1 threads_m=8 threads_n=8 tile_k=52)"}
      - {us: 144.76, spread: 0.00024, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 144.86, spread: 0.00048, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ad348861 5e1ccb25 db1c523c d5a48087"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 47.195, spread: 0.00085, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.696, spread: 0.00056, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 48.272, spread: 0.0014, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 48.323, spread: 0.00077, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "729315fb 0652dc8b f5af03d2 f729a8be"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 15.852, spread: 0.00059, choice: "points(rows=25 threads_m=4 threads_n=32)"}
      - {us: 16.247, spread: 0.0057, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.416, spread: 0.0015, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "13e13503 351a192a df442f40"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.556, spread: 0.0017, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.701, spread: 0.00064, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.719, spread: 0.0011, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.818, spread: 0.0022, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dc3b6fa2 5c500b8d f83192cb 54092437"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.364, spread: 0.0048, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.311, spread: 0.0043, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 10.407, spread: 0.0046, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 10.539, spread: 0.0023, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "00602c0d 7708e1a5 889c705b 4572de0c"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.731, spread: 0.00059, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.637, spread: 0.0012, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.827, spread: 0.00038, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.136, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d39e32e4 5ccc5ee3 570d9a0d a72c08fc"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.958, spread: 0.00074, choice: "tiled(columns=8 rows=4 slices=2 splits=16 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 49.254, spread: 0.00074, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.276, spread: 0.00056, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.28, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "63f891ff d6f91ed0 614c256c 5d51970f"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 45.429, spread: 0.0015, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.424, spread: 0.0021, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.529, spread: 0.0026, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 45.549, spread: 0.0019, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "32a7054b 7b486df6 5b181b22 0d253907"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.149, spread: 0.00064, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.506, spread: 0.0011, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 28.518, spread: 0.00045, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.085, spread: 0.00055, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f05f4f3b 0ce838a9 d27b316c 32599c89"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 164.02, spread: 0.00029, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.77, spread: 0.00059, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.63, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.74, spread: 0.0013, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a80975de 7a137389 f635a1be fb9a4be3"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 44.765, spread: 0.0026, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 44.947, spread: 0.001, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 45.222, spread: 0.0013, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 45.555, spread: 0.0035, choice: "sets(columns=5 rows=2 sets=12)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9bc188e7 1a0f1922 4382fa67 15dfa9a3"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 18.703, spread: 0.0024, choice: "sets(columns=5 rows=5 sets=32)"}
      - {us: 18.868, spread: 0.0075, choice: "sets(columns=5 rows=5 sets=16)"}
      - {us: 19.205, spread: 0.0045, choice: "sets(columns=5 rows=5 sets=64)"}
      - {us: 19.543, spread: 0.0053, choice: "sets(columns=5 rows=5 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8dd7d338 7cdb4160 2d337d46 f829c6af"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 42.312, spread: 0.0049, choice: "sets(columns=8 rows=4 sets=4)"}
      - {us: 43.232, spread: 0.0051, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 43.427, spread: 0.00059, choice: "sets(columns=2 rows=8 sets=2)"}
      - {us: 43.642, spread: 0.006, choice: "sets(columns=4 rows=8 sets=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8ca06401 1f1c604e e2edd65a ba42638d"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.163, spread: 0.00048, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.42, spread: 0.001, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.536, spread: 0.00075, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.623, spread: 0.00074, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d85b56e3 83e103e4 937a50ea 4d0c9346"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 33.941, spread: 0.0022, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 33.995, spread: 0.0038, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 34.181, spread: 0.0011, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 34.432, spread: 0.0033, choice: "points(rows=16 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1c2704a 8026f9a1 750ea538 02d08640"}
    measured: {at: 2026-12-31T18:46:49Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 42.843, spread: 0.0042, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 43.885, spread: 0.0026, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 46.061, spread: 0.0048, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 46.517, spread: 0.0034, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d814b4bd 9cf7d1a3 413a7184 2991affa"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 45.293, spread: 0.0017, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 46.867, spread: 0.0018, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 46.909, spread: 0.00074, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 48.035, spread: 0.0016, choice: "sets(columns=6 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79390f62 99222024 8ec1eb61 6c9e0b1d"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 100}
    name: search/hundred_f16
    leaders:
      - {us: 1165.2, spread: 0.00078, choice: "filter(prepares=1 splits=13 tiles_in_run=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7bbd7972"}
    measured: {at: 2026-12-31T19:03:03Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f16
    leaders:
      - {us: 692.47, spread: 0.0021, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 719.21, spread: 0.0049, choice: "filter(prepares=1 splits=10 tiles_in_run=8)"}
      - {us: 720.4, spread: 0.0026, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3b493c47 46419b4b 17fc795f"}
    measured: {at: 2026-12-31T19:03:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 1000000, n: 1024, k: 128, count: 1}
    name: search/kmeans
    leaders:
      - {us: 870.98, spread: 0.0029, choice: "filter(prepares=1 splits=1 tiles_in_run=4)"}
      - {us: 912.32, spread: 0.0038, choice: "filter(prepares=1 splits=1 tiles_in_run=2)"}
      - {us: 919.17, spread: 0.0024, choice: "filter(prepares=1 splits=1 tiles_in_run=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4896c9b9 6d619566 29330016"}
    measured: {at: 2026-12-31T19:03:05Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 19.135, spread: 0.023, choice: tensor}
      - {us: 25.473, spread: 0.00017, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.48, spread: 0.00052, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.515, spread: 0.00039, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bee32a08 bfab5792 9d3668a7 46e9ab16"}
    measured: {at: 2026-12-31T19:03:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 32, n: 1000000, k: 768, count: 10}
    name: search/few_queries
    leaders:
      - {us: 696.86, spread: 0.0015, choice: "filter(prepares=0 splits=261 tiles_in_run=1)"}
      - {us: 704.48, spread: 0.0054, choice: "filter(prepares=0 splits=245 tiles_in_run=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9d883a67 bdc2b242"}
    measured: {at: 2026-12-31T19:03:06Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 76.421, spread: 0.0018, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 76.805, spread: 0.0024, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 78.139, spread: 0.0035, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 79.957, spread: 0.0028, choice: "sets(columns=2 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b68124fb 1b49027b 7edc5f15 488e3860"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 38.31, spread: 0.0076, choice: tensor}
      - {us: 44.562, spread: 0.00063, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 44.608, spread: 0.0022, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 44.992, spread: 0.0028, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b1664937 08e31130 556d2e1e 7a0ebaea"}
    measured: {at: 2026-12-31T19:03:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 34.664, spread: 0.0015, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 35.237, spread: 0.0022, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.347, spread: 0.00053, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 35.496, spread: 0.0025, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f77b376d a3296116 3479ec5a 662a9b9d"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 18.337, spread: 0.013, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 18.311, spread: 0.0099, choice: "points(rows=4 threads_m=4 threads_n=32)"}
      - {us: 18.627, spread: 0.0042, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=2 unroll_stages=0)"}
      - {us: 18.704, spread: 0.0061, choice: "points(rows=4 threads_m=8 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0bf404d4 48726995 90035672 de212e93"}
    measured: {at: 2026-12-31T18:46:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 270.46, spread: 0.0059, choice: tensor}
      - {us: 514.24, spread: 0.0019, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 516.1, spread: 0.0019, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 517.02, spread: 0.0015, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9e78f02d b0a5f64b d63594d6 5cbbc096"}
    measured: {at: 2026-12-31T19:03:06Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 100000, k: 128, count: 10}
    name: search/ten_f32
    leaders:
      - {us: 720.13, spread: 0.0035, choice: "filter(prepares=1 splits=10 tiles_in_run=4)"}
      - {us: 731.12, spread: 0.0016, choice: "filter(prepares=1 splits=10 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0e42dae8 7e3bf860"}
    measured: {at: 2026-12-31T19:03:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 321.65, spread: 0.00011, choice: "nearest_points(rows=1 splits=5 threads=64)"}
      - {us: 325.31, spread: 0.00016, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 328.66, spread: 0.00023, choice: "nearest_points(rows=1 splits=5 threads=32)"}
      - {us: 331.65, spread: 6.2e-05, choice: "nearest_points(rows=1 splits=3 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ec08c335 74cfb25d dcbc796b 337a4334"}
    measured: {at: 2026-12-31T18:46:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 120.22, spread: 0.00014, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 122.07, spread: 0.00023, choice: "nearest_points(rows=4 splits=20 threads=32)"}
      - {us: 123.67, spread: 0.00072, choice: "nearest_points(rows=4 splits=13 threads=64)"}
      - {us: 128.0, spread: 0.00026, choice: "nearest_points(rows=4 splits=40 threads=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ae7dcd25 5881f2e8 97aa8f87 85361f65"}
    measured: {at: 2026-12-31T18:46:51Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 64, count: 16}
    name: search/graph
    leaders:
      - {us: 324.36, spread: 0.0083, choice: "filter(prepares=1 splits=5 tiles_in_run=1)"}
      - {us: 371.88, spread: 0.0083, choice: "filter(prepares=1 splits=5 tiles_in_run=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d5461d4 33dc9ffc"}
    measured: {at: 2026-12-31T19:03:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 24.83, spread: 0.017, choice: tensor}
      - {us: 36.281, spread: 0.0012, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.487, spread: 0.0024, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 36.533, spread: 0.00044, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ff8a2671 d3f25a08 e0da06bc 44d5e6ed"}
    measured: {at: 2026-12-31T19:03:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 44.566, spread: 0.00091, choice: "filter(prepares=1 splits=16 tiles_in_run=1)"}
      - {us: 194.6, spread: 0.00067, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 194.82, spread: 0.00064, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 194.84, spread: 0.00052, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "701b7d9f b6ed4c9e f85e6d47 9b40f640"}
    measured: {at: 2026-12-31T19:03:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 33.02, spread: 0.0017, choice: "filter(prepares=1 splits=16 tiles_in_run=4)"}
      - {us: 125.28, spread: 0.00093, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 125.36, spread: 0.0011, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 125.71, spread: 0.00067, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "98d029d1 a80026f5 abd0ad2c 217700f0"}
    measured: {at: 2026-12-31T19:03:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 9.2168, spread: 0.0035, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 9.7723, spread: 0.002, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 9.9159, spread: 0.003, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "374efcd3 ca8141ec 9376191d"}
    measured: {at: 2026-12-31T18:46:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 49.315, spread: 0.0032, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.731, spread: 0.0008, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.779, spread: 0.0018, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=1)"}
      - {us: 50.835, spread: 0.0061, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "46584143 91ca28ab 2ed293df 4be6dfb1"}
    measured: {at: 2026-12-31T18:46:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 17.087, spread: 0.01, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 17.587, spread: 0.003, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 17.797, spread: 0.0067, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 18.025, spread: 0.0038, choice: "points(rows=16 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e27bca42 72376f7c d1e50fa1 452bed00"}
    measured: {at: 2026-12-31T18:46:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 28.392, spread: 0.0062, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.428, spread: 0.0027, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.552, spread: 0.0012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 28.824, spread: 0.0022, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc35aa73 c518f71c d6c41d6d 6ba2b45b"}
    measured: {at: 2026-12-31T18:46:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 32.635, spread: 0.0016, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 32.619, spread: 0.00065, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 32.962, spread: 0.0039, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 33.509, spread: 0.0053, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fc31d29e 3504520c f670f3e0 594fbb3f"}
    measured: {at: 2026-12-31T18:46:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 61.964, spread: 0.0021, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 61.44, spread: 0.0062, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 61.684, spread: 0.0013, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 62.318, spread: 0.0019, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "67edbc0d 6cd57bfa 99430d1b 56c02e84"}
    measured: {at: 2026-12-31T18:46:52Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.32, spread: 0.0038, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.47, spread: 0.0011, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.501, spread: 0.0037, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.655, spread: 0.0037, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "44e31667 f60d4779 8512888b 9ca4e47c"}
    measured: {at: 2026-12-31T18:46:52Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.666, spread: 0.0014, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.241, spread: 0.0011, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.587, spread: 0.00097, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 64.633, spread: 0.00059, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6adf96f9 968c8584 0ba7a061 bb33954e"}
    measured: {at: 2026-12-31T18:46:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 661.0, spread: 0.00016, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.28, spread: 0.00027, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 666.5, spread: 0.00033, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 674.98, spread: 0.00012, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5d9638bb 91c96ce5 5889a09e e98f7c38"}
    measured: {at: 2026-12-31T18:46:53Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 20.064, spread: 0.0068, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.629, spread: 0.00052, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.844, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 21.091, spread: 0.00065, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b4b8a1c3 7d2acb9d 754c6483 b67ffbf6"}
    measured: {at: 2026-12-31T18:46:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, batch: 20, m: 200, n: 200, k: 128}
    name: training/l1_small
    leaders:
      - {us: 53.26, spread: 0.00069, choice: one_pass}
      - {us: 84.363, spread: 0.0003, choice: "tiled(rows=2 waves=16)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6d39eba6 89be4469"}
    measured: {at: 2026-12-31T18:47:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l1, m: 4096, n: 4096, k: 64}
    name: training/l1_large
    leaders:
      - {us: 278.35, spread: 0.00039, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "63aaf60f"}
    measured: {at: 2026-12-31T18:47:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, batch: 20, m: 200, n: 200, k: 128}
    name: training/l2_small
    leaders:
      - {us: 48.238, spread: 0.00096, choice: one_pass}
      - {us: 79.902, spread: 0.00088, choice: "tiled(rows=4 waves=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8db3202e 1a6d8482"}
    measured: {at: 2026-12-31T18:47:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_backward, metric: l2, m: 4096, n: 4096, k: 64}
    name: training/l2_large
    leaders:
      - {us: 228.24, spread: 0.00066, choice: one_pass}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: bc28bf12}
    measured: {at: 2026-12-31T18:47:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true}
    name: training/logsumexp
    leaders:
      - {us: 220.56, spread: 1.4e-05, choice: "points(rows=4 waves=16)"}
      - {us: 222.4, spread: 6.8e-06, choice: "points(rows=4 waves=32)"}
      - {us: 235.93, spread: 0.00015, choice: "points(rows=4 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0a2f3e72 aef3ea74 c805172e"}
    measured: {at: 2026-12-31T18:47:47Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_logsumexp_backward, metric: sq_l2, m: 20000, n: 20000, k: 3, has_bias: true, grad_bias: true}
    name: training/logsumexp_backward
    leaders:
      - {us: 652.78, spread: 1.9e-05, choice: "points(rows=2 waves=8)"}
      - {us: 660.02, spread: 1.1e-05, choice: "points(rows=2 waves=16)"}
      - {us: 660.74, spread: 1.4e-05, choice: "points(rows=4 waves=32)"}
      - {us: 684.42, spread: 0.00011, choice: "points(rows=8 waves=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8adf66bd 74b37ee9 eca6638e b2a2669b"}
    measured: {at: 2026-12-31T18:47:52Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1}
    name: training/gaussian_3
    leaders:
      - {us: 3688.6, spread: 0.00011, choice: "points(rows=8 waves=32)"}
      - {us: 3741.1, spread: 0.00013, choice: "points(rows=4 waves=4)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0ecf018f 35bda88a"}
    measured: {at: 2026-12-31T18:47:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum, metric: sq_l2, m: 20000, n: 20000, k: 64, channels: 1}
    name: training/gaussian_64
    leaders:
      - {us: 2299.0, spread: 0.00081, choice: "tiled(rows=8 waves=16)"}
      - {us: 2308.1, spread: 0.00022, choice: "tiled(rows=8 waves=32)"}
      - {us: 2337.9, spread: 0.00031, choice: "tiled(rows=8 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "40634730 d9cd97e9 1f05e777"}
    measured: {at: 2026-12-31T18:47:29Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise_sum_backward, metric: sq_l2, m: 100000, n: 100000, k: 3, channels: 1, has_scale: true, grad_weights: true, grad_scale: true}
    name: training/gaussian_3_backward
    leaders:
      - {us: 10925.0, spread: 0.00051, choice: "points(rows=4 waves=2)"}
      - {us: 10927.0, spread: 0.00044, choice: "points(rows=4 waves=4)"}
      - {us: 10958.0, spread: 0.00015, choice: "points(rows=4 waves=16)"}
      - {us: 11066.0, spread: 0.00015, choice: "points(rows=2 waves=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d22c36c7 d22c36c7 5113c7e3 1b7d53d6"}
    measured: {at: 2026-12-31T18:47:43Z, search: partial, cache: cold, clock: gpu}
