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
      - {us: 28.139, spread: 0.0045, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 27.998, spread: 0.0039, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 28.523, spread: 0.0088, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=400 workspace_kib=1)"}
      - {us: 30.287, spread: 0.0044, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 27.998, spread: 0.0039, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 81ef0cab"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 16, k: 64, trans_a: true}
    name: batched/bf16_32x16x64_tn
    leaders:
      - {us: 26.654, spread: 0.0021, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.667, spread: 0.00093, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.725, spread: 0.0025, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=32 tile_n=16 unit=1)"}
      - {us: 26.873, spread: 0.0064, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)"}
    vendor: {us: 48.636, spread: 0.002, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=13 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4281f51c cba51093 5b047042 bf57ebfa"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 32, n: 56, k: 19, trans_a: true, trans_b: true}
    name: batched/bf16_32x56x19_tt
    leaders:
      - {us: 25.401, spread: 0.01, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.305, spread: 0.0068, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.598, spread: 0.0088, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
      - {us: 25.723, spread: 0.0072, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=1)"}
    vendor: {us: 81.621, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bffd8606 0700e8c6 1d88592a 5a4a4d73"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 14000, m: 8, n: 47, k: 56, trans_a: true, trans_b: true}
    name: batched/bf16_8x47x56_tt
    leaders:
      - {us: 25.029, spread: 0.0066, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
      - {us: 24.997, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.289, spread: 0.002, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=8 tile_n=47 unit=1)"}
      - {us: 25.317, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=47 unit=1)"}
    vendor: {us: 122.2, spread: 0.0007, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "56a591ca 33daaa8a b8b97131 e42eec5f"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 3, n: 26, k: 9, trans_a: true, trans_b: true}
    name: batched/bf16_3x26x9_tt
    leaders:
      - {us: 27.983, spread: 0.0053, choice: "small(ahead_mb=3 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.213, spread: 0.0018, choice: "small(ahead_mb=0 columns=6 group=12 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.299, spread: 0.0022, choice: "small(ahead_mb=3 columns=3 group=14 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=26 unit=0)"}
      - {us: 28.352, spread: 0.0034, choice: "small(ahead_mb=3 columns=3 group=28 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=26 unit=0)"}
    vendor: {us: 416.64, spread: 0.00033, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c053dab6 285bc6b1 db6226ab 357e60cf"}
    measured: {at: 2026-12-29T04:16:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 150000, m: 32, n: 8, k: 2, trans_a: true, trans_b: true}
    name: batched/bf16_32x8x2_tt
    leaders:
      - {us: 25.561, spread: 0.0024, choice: "small(ahead_mb=3 columns=8 group=16 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.442, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=32 rows=32 staged=1 stages=1 threads=256 tile_m=32 tile_n=8 unit=1)"}
      - {us: 25.783, spread: 0.0068, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=64 tile_m=32 tile_n=8 unit=0)"}
      - {us: 25.893, spread: 0.00034, choice: "small(ahead_mb=3 columns=2 group=16 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=8 unit=0)"}
    vendor: {us: 230.07, spread: 0.00037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "38d2b189 6272a88c f9c24595 8c12cb80"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 16000, m: 16, n: 26, k: 64, trans_a: true}
    name: batched/bf16_16x26x64_tn
    leaders:
      - {us: 24.898, spread: 0.0059, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.653, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=16 tile_n=26 unit=1)"}
      - {us: 25.684, spread: 0.0059, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=16 tile_n=26 unit=1)"}
      - {us: 26.012, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=26 unit=1)"}
    vendor: {us: 48.43, spread: 0.0013, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4f60ff7d d9c011e1 34c3524b aedaab6d"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 17000, m: 14, n: 64, k: 26, trans_b: true}
    name: batched/bf16_14x64x26_nt
    leaders:
      - {us: 24.937, spread: 0.0034, choice: "small(ahead_mb=0 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.563, spread: 0.0065, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.883, spread: 0.0056, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
      - {us: 25.94, spread: 0.002, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=64 unit=1)"}
    vendor: {us: 58.386, spread: 0.0015, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fe7e1eea a25c7e2c c09b9765 a71ed0e7"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 37.035, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 38.301, spread: 0.0081, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=19 workspace_kib=1)"}
      - {us: 38.4, spread: 0.0028, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 51.053, spread: 0.0025, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=64 tile_n=256 unit=1)"}
    vendor: {us: 37.035, spread: 0.004, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 08026828"}
    measured: {at: 2026-12-29T04:16:16Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 200000, m: 3, n: 9, k: 19, trans_b: true}
    name: batched/bf16_3x9x19_nt
    leaders:
      - {us: 27.849, spread: 0.0058, choice: "small(ahead_mb=3 columns=9 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.153, spread: 0.00082, choice: "small(ahead_mb=3 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 28.715, spread: 0.0063, choice: "small(ahead_mb=8 columns=9 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=9 unit=0)"}
      - {us: 537.75, spread: 5.9e-05, choice: cublas}
    vendor: {us: 537.75, spread: 5.9e-05, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "654a4449 8d49f43c a1f1d66a d8a335b2"}
    measured: {at: 2026-12-29T04:16:16Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 21000, m: 64, n: 32, k: 3}
    name: batched/bf16_64x32x3_nn
    leaders:
      - {us: 25.543, spread: 0.0063, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.591, spread: 0.00028, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
      - {us: 25.803, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=64 tile_n=32 unit=0)"}
      - {us: 25.812, spread: 0.0079, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=32 unit=1)"}
    vendor: {us: 106.12, spread: 0.00085, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dffc9bdc ec691d37 8893d14f 6b84a54e"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 250, m: 256, n: 256, k: 256}
    name: wide/bf16_256x256x256_nn
    leaders:
      - {us: 28.781, spread: 0.008, choice: cublas}
      - {us: 28.779, spread: 0.0048, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
      - {us: 29.333, spread: 0.0057, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=29 workspace_kib=1)"}
      - {us: 48.302, spread: 0.0036, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 28.779, spread: 0.0048, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 ad43a6d1"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 29000, m: 19, n: 9, k: 56, trans_b: true}
    name: batched/bf16_19x9x56_nt
    leaders:
      - {us: 25.223, spread: 0.0022, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
      - {us: 25.744, spread: 0.0026, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.128, spread: 0.0071, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=1)"}
      - {us: 26.462, spread: 0.00034, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=1)"}
    vendor: {us: 119.4, spread: 0.00036, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "55f14279 a8e0a8cb 63112dde 86318185"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 290000, m: 9, n: 14, k: 2}
    name: batched/bf16_9x14x2_nn
    leaders:
      - {us: 25.081, spread: 0.0049, choice: "small(ahead_mb=3 columns=4 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.136, spread: 0.0016, choice: "small(ahead_mb=3 columns=4 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.287, spread: 0.0095, choice: "small(ahead_mb=3 columns=7 group=64 rows=9 staged=1 stages=1 threads=128 tile_m=9 tile_n=14 unit=0)"}
      - {us: 25.399, spread: 0.0091, choice: "small(ahead_mb=3 columns=7 group=32 rows=9 staged=1 stages=1 threads=64 tile_m=9 tile_n=14 unit=0)"}
    vendor: {us: 230.93, spread: 0.00032, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8e9d3a78 066bf855 8a694e35 fdacf4cb"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 3000, m: 128, n: 1, k: 128, trans_a: true}
    name: matvec/bf16_128x1x128_tn
    leaders:
      - {us: 26.222, spread: 0.00081, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.203, spread: 0.0056, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.261, spread: 0.00047, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=1 unit=1)"}
      - {us: 26.32, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=64 tile_n=1 unit=1)"}
    vendor: {us: 27.883, spread: 0.01, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd903657 fd477964 4ecefd5e 45b3d380"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 510, m: 256, n: 64, k: 256}
    name: wide/bf16_256x64x256_nn
    leaders:
      - {us: 28.132, spread: 0.002, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
      - {us: 28.143, spread: 0.0055, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 28.229, spread: 0.0076, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=318 workspace_kib=1)"}
      - {us: 32.617, spread: 0.0043, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 28.132, spread: 0.002, choice: "cublaslt(algorithm=66 cluster=8 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 a26155d7 a26155d7 9e2e4a0a"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 56000, m: 56, n: 9, k: 6, trans_b: true}
    name: batched/bf16_56x9x6_nt
    leaders:
      - {us: 25.682, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=4 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.591, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=16 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.639, spread: 0.0049, choice: "small(ahead_mb=3 columns=16 group=8 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=1)"}
      - {us: 25.673, spread: 0.00062, choice: "small(ahead_mb=3 columns=16 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=1)"}
    vendor: {us: 300.12, spread: 0.00011, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1547c5b5 4125c5d2 2e213c80 3f89b209"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 560000, m: 8, n: 3, k: 6, trans_a: true}
    name: batched/bf16_8x3x6_tn
    leaders:
      - {us: 26.189, spread: 0.0017, choice: "small(ahead_mb=0 columns=1 group=42 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.434, spread: 0.0052, choice: "small(ahead_mb=3 columns=3 group=64 rows=8 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.444, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=128 rows=8 staged=1 stages=1 threads=128 tile_m=8 tile_n=3 unit=0)"}
      - {us: 26.873, spread: 0.0025, choice: "small(ahead_mb=0 columns=1 group=42 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=3 unit=0)"}
    vendor: {us: 1586.3, spread: 4e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f01d22cc 12a917f5 1130e19e 60220db8"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 640, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/bf16_72x80x480_tn
    leaders:
      - {us: 32.509, spread: 0.0086, choice: cublas}
      - {us: 32.567, spread: 0.0054, choice: "cublaslt(algorithm=66 cluster=2 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=33 workspace_kib=1)"}
      - {us: 32.655, spread: 0.001, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
      - {us: 33.389, spread: 0.0066, choice: "tiled(columns=40 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=64 tile_m=72 tile_n=80 unit=1)"}
    vendor: {us: 32.509, spread: 0.0086, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 a26155d7 a26155d7 8c8c7150"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 47.226, spread: 0.00081, choice: "small(ahead_mb=3 columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.378, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 48.954, spread: 0.005, choice: "small(ahead_mb=3 columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 181.42, spread: 0.00062, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 181.42, spread: 0.00062, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89ebacbd 46348c1a 57dbbd09 ce8f1588"}
    measured: {at: 2026-12-29T04:16:16Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 85000, m: 14, n: 14, k: 14}
    name: batched/bf16_14x14x14_nn
    leaders:
      - {us: 25.273, spread: 0.0023, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.959, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.028, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.039, spread: 0.0045, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 76.123, spread: 0.002, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "98bdff48 1a967d85 46442af1 22bfaf0c"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9300, m: 56, n: 56, k: 40, trans_b: true, b_is_a: true}
    name: gram/bf16_56x56x40_nt
    leaders:
      - {us: 25.31, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.435, spread: 0.0041, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.577, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.636, spread: 0.00097, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 50.791, spread: 0.0025, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea6cc381 dcaac234 cb64989b 586c680c"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9500, m: 56, n: 56, k: 19, trans_a: true}
    name: batched/bf16_56x56x19_tn
    leaders:
      - {us: 25.614, spread: 0.0083, choice: "small(ahead_mb=3 columns=56 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.58, spread: 0.0028, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 25.838, spread: 0.0092, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
      - {us: 26.012, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=56 unit=1)"}
    vendor: {us: 39.644, spread: 0.0015, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=15 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "09acd332 89973e8a ad56f6b3 be4aeb80"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 9700, m: 35, n: 35, k: 56}
    name: batched/bf16_35x35x56_nn
    leaders:
      - {us: 28.046, spread: 0.012, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.197, spread: 0.0045, choice: "small(ahead_mb=8 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 28.444, spread: 0.0029, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=35 unit=1)"}
      - {us: 89.088, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 89.088, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b62c1fbe eeefc3c7 8c15885c ce8f1588"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 1024, n: 768, k: 1024}
    name: wide/bf16_1024x768x1024_nn
    leaders:
      - {us: 5.288, spread: 0.0055, choice: cublas}
      - {us: 5.2647, spread: 0.0062, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
      - {us: 13.749, spread: 0.00053, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=4 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
      - {us: 14.058, spread: 0.00043, choice: "tiled(columns=32 parts=1 rows=48 slices=2 staged=0 stages=3 tile_k=128 tile_m=48 tile_n=128 unit=1)"}
    vendor: {us: 5.2647, spread: 0.0062, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=27 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 65610620 a9f4c915"}
    measured: {at: 2026-12-29T04:16:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 171.51, spread: 0.00068, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 171.73, spread: 0.0013, choice: cublas}
      - {us: 172.1, spread: 0.003, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 640.21, spread: 0.0036, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=64 tile_m=128 tile_n=72 unit=1)"}
    vendor: {us: 171.51, spread: 0.00068, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a26155d7 d8a335b2 a26155d7 aedfb49f"}
    measured: {at: 2026-12-29T04:16:16Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, out_dtype: f32, batch: 8000, m: 40, n: 40, k: 32, trans_b: true}
    name: operands/f32_out
    leaders:
      - {us: 24.413, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.427, spread: 0.0014, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.553, spread: 0.0046, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
      - {us: 24.83, spread: 0.0069, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=40 unit=1)"}
    vendor: {us: 36.459, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "43d53fa1 460240ec e5c29323 4af1569b"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 36.859, spread: 0.0023, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 36.888, spread: 0.0028, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 36.997, spread: 0.0028, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 37.042, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 309.02, spread: 0.00041, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=312 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cf2a12ad b8ebe781 b91a6149 de52d1af"}
    measured: {at: 2026-12-29T04:16:17Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f16_128x128x64_nn
    leaders:
      - {us: 2.6005, spread: 0.0021, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6416, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6486, spread: 0.0016, choice: "tiled(columns=24 parts=1 rows=48 slices=1 staged=1 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=1)"}
      - {us: 2.6937, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    vendor: {us: 2.6937, spread: 0.0051, choice: "cublaslt(algorithm=66 cluster=7 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "28ecdc2a cc5170b9 2718089b ce8f1588"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1200000, m: 4, n: 3, k: 4}
    name: batched/f16_4x3x4_nn
    leaders:
      - {us: 25.532, spread: 0.00021, choice: "small(ahead_mb=3 columns=1 group=170 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=3 unit=0)"}
      - {us: 217.69, spread: 0.0016, choice: "general(tiles=0)"}
      - {us: 1950.4, spread: 8.7e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    vendor: {us: 1950.4, spread: 8.7e-05, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3479eab 0f507a54 ce8f1588"}
    measured: {at: 2026-12-29T04:16:17Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 36.505, spread: 0.00081, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.811, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 36.904, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 37.109, spread: 0.0025, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 107.72, spread: 0.0016, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5e62b890 55afa454 384d54cc a456f42e"}
    measured: {at: 2026-12-29T04:16:17Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 37.765, spread: 0.01, choice: "small(ahead_mb=3 columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 37.925, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.152, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 38.733, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 86.773, spread: 0.0039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d1845eba 1b707526 9ef2f1df b32af8c6"}
    measured: {at: 2026-12-29T04:16:17Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 1400, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f16_111x90x130_tn
    leaders:
      - {us: 41.808, spread: 0.0033, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 41.845, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=192 tile_m=64 tile_n=90 unit=1)"}
      - {us: 41.997, spread: 0.0036, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=128 tile_m=111 tile_n=90 unit=1)"}
      - {us: 42.035, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=111 tile_n=90 unit=1)"}
    vendor: {us: 66.539, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aef52e9d f3126079 4db35ffb 941a3ec0"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 140000, m: 14, n: 14, k: 6, trans_a: true, trans_b: true}
    name: batched/f16_14x14x6_tt
    leaders:
      - {us: 26.041, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 25.998, spread: 0.0054, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.153, spread: 0.0012, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=1)"}
      - {us: 26.268, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=1)"}
    vendor: {us: 113.32, spread: 0.00061, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "06a90f59 9f9cb68b 2aba09a3 3d9bc0c5"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 15000, m: 56, n: 2, k: 56}
    name: batched/f16_56x2x56_nn
    leaders:
      - {us: 25.287, spread: 0.006, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.401, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.435, spread: 0.0017, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=2 unit=1)"}
      - {us: 25.486, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=2 unit=1)"}
    vendor: {us: 69.152, spread: 0.00031, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dc9e4592 21209dab d5d4561d 559ad607"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f16_512x512x512_nt
    leaders:
      - {us: 9.5989, spread: 0.0061, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
      - {us: 9.8264, spread: 0.0012, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=184 workspace_kib=0)"}
      - {us: 10.025, spread: 0.0018, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=0)"}
      - {us: 24.123, spread: 0.0048, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=128 tile_n=64 unit=1)"}
    vendor: {us: 9.5989, spread: 0.0061, choice: "cublaslt(algorithm=66 cluster=3 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 19632195"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16000, m: 35, n: 26, k: 35, trans_a: true, trans_b: true}
    name: batched/f16_35x26x35_tt
    leaders:
      - {us: 28.148, spread: 0.0037, choice: "small(ahead_mb=3 columns=32 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=35 tile_n=26 unit=1)"}
      - {us: 28.461, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=35 tile_n=26 unit=1)"}
      - {us: 132.35, spread: 0.00052, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 132.35, spread: 0.00052, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2223d54c 6d9a38f4 ce8f1588"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 37.091, spread: 0.0045, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.802, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 36.887, spread: 0.002, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 37.624, spread: 0.0062, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 123.16, spread: 0.0027, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3426f55b 11b3a4c4 033b7d04 0f4333cf"}
    measured: {at: 2026-12-29T04:16:17Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 17000, m: 47, n: 35, k: 16, trans_b: true}
    name: batched/f16_47x35x16_nt
    leaders:
      - {us: 26.528, spread: 0.005, choice: "small(ahead_mb=3 columns=40 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.83, spread: 0.002, choice: "small(ahead_mb=3 columns=40 group=8 rows=48 staged=1 stages=1 threads=256 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.964, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=1)"}
      - {us: 26.976, spread: 0.0031, choice: "small(ahead_mb=3 columns=40 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=1)"}
    vendor: {us: 109.18, spread: 0.00029, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6f4353f e1396d1a cd95aa76 7804f60b"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 180, m: 301, n: 275, k: 333}
    name: wide/f16_301x275x333_nn
    leaders:
      - {us: 139.35, spread: 0.0008, choice: "tiled(columns=72 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=64 tile_m=104 tile_n=72 unit=1)"}
      - {us: 141.95, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.15, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=64 slices=1 staged=1 stages=4 tile_k=32 tile_m=64 tile_n=96 unit=1)"}
      - {us: 142.95, spread: 0.00045, choice: "tiled(columns=72 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=112 tile_m=104 tile_n=72 unit=1)"}
    vendor: {us: 153.47, spread: 0.0046, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "34794261 b5c6f9c2 1b00ebd3 b163f638"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 200000, m: 14, n: 2, k: 14}
    name: batched/f16_14x2x14_nn
    leaders:
      - {us: 26.039, spread: 0.0042, choice: "small(ahead_mb=0 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=1)"}
      - {us: 25.947, spread: 0.0045, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=1)"}
      - {us: 26.228, spread: 0.0026, choice: "small(ahead_mb=3 columns=2 group=64 rows=7 staged=1 stages=1 threads=128 tile_m=14 tile_n=2 unit=0)"}
      - {us: 26.407, spread: 0.0025, choice: "small(ahead_mb=3 columns=2 group=32 rows=7 staged=1 stages=1 threads=64 tile_m=14 tile_n=2 unit=0)"}
    vendor: {us: 157.59, spread: 0.0012, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "60ab2b6c 2dc3a242 41c95b24 5c64831f"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 21000, m: 47, n: 16, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_47x16x26_tt
    leaders:
      - {us: 26.891, spread: 0.0046, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 26.971, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=128 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.271, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=4 rows=48 staged=1 stages=1 threads=64 tile_m=47 tile_n=16 unit=1)"}
      - {us: 27.333, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=1)"}
    vendor: {us: 110.38, spread: 0.00058, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b584df84 a0715bc9 ee1e6428 930c32f5"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 24000, m: 26, n: 56, k: 8, trans_a: true}
    name: batched/f16_26x56x8_tn
    leaders:
      - {us: 25.342, spread: 0.0024, choice: "small(ahead_mb=3 columns=56 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.369, spread: 0.0021, choice: "small(ahead_mb=3 columns=56 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.417, spread: 0.0039, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=56 unit=1)"}
      - {us: 25.737, spread: 0.0059, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=56 unit=1)"}
    vendor: {us: 108.42, spread: 0.00079, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "89c150d1 2d5fa198 e97eb0c9 2cc45979"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 2500, m: 80, n: 96, k: 72}
    name: wide/f16_80x96x72_nn
    leaders:
      - {us: 27.221, spread: 0.0049, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.516, spread: 0.0073, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.74, spread: 0.003, choice: "small(ahead_mb=8 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
      - {us: 27.899, spread: 0.0037, choice: "small(ahead_mb=8 columns=24 group=1 rows=80 staged=1 stages=1 threads=128 tile_m=80 tile_n=96 unit=1)"}
    vendor: {us: 30.792, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=2 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=28 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2a50e2b9 f7cf714c b1a311fc 1e540fe0"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 30000, m: 14, n: 26, k: 32, trans_b: true}
    name: batched/f16_14x26x32_nt
    leaders:
      - {us: 27.55, spread: 0.0014, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 27.692, spread: 0.0037, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.087, spread: 0.00076, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
      - {us: 28.336, spread: 0.0019, choice: "small(ahead_mb=0 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=26 unit=1)"}
    vendor: {us: 53.465, spread: 0.0021, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "065a600a 7d85cb57 4be06789 1d19844e"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 36000, m: 19, n: 64, k: 2}
    name: batched/f16_19x64x2_nn
    leaders:
      - {us: 25.472, spread: 0.0017, choice: "small(ahead_mb=3 columns=8 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.573, spread: 0.00028, choice: "small(ahead_mb=3 columns=8 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.868, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=12 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=0)"}
      - {us: 25.996, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=64 unit=1)"}
    vendor: {us: 159.08, spread: 0.0011, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "159198cb baaf56bc 3a37a39d b93cd22e"}
    measured: {at: 2026-12-29T04:16:17Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 37000, m: 2, n: 47, k: 26, trans_b: true}
    name: batched/f16_2x47x26_nt
    leaders:
      - {us: 27.627, spread: 0.00064, choice: "small(ahead_mb=3 columns=48 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.02, spread: 0.0025, choice: "small(ahead_mb=3 columns=48 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
      - {us: 28.075, spread: 0.0056, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=47 unit=0)"}
      - {us: 28.283, spread: 0.003, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=2 tile_n=47 unit=1)"}
    vendor: {us: 213.14, spread: 0.0008, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "431ff4bf b1927f6a 3aabb2ea 8c1ab124"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 36.994, spread: 0.0019, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.336, spread: 0.0026, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 37.448, spread: 0.0012, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 38.16, spread: 0.0062, choice: "small(ahead_mb=0 columns=8 group=16 rows=16 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1267.0, spread: 0.00088, choice: "cublaslt(algorithm=66 cluster=2 custom=1 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=10 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f9a8d03e 542c6766 4bb8d47a 0791d384"}
    measured: {at: 2026-12-29T04:16:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 43000, m: 4, n: 19, k: 47, trans_a: true}
    name: batched/f16_4x19x47_tn
    leaders:
      - {us: 27.017, spread: 0.0013, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.5, spread: 0.0045, choice: "small(ahead_mb=0 columns=24 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=4 tile_n=19 unit=1)"}
      - {us: 27.686, spread: 0.0051, choice: "small(ahead_mb=3 columns=24 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=4 tile_n=19 unit=1)"}
      - {us: 28.052, spread: 0.0029, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=4 tile_n=19 unit=1)"}
    vendor: {us: 150.45, spread: 0.00067, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "605c8f1e b0d6a614 c66ed77f 5ad2813d"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 26, n: 16, k: 14, trans_b: true}
    name: batched/f16_26x16x14_nt
    leaders:
      - {us: 25.458, spread: 0.0033, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.545, spread: 0.00084, choice: "small(ahead_mb=0 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.618, spread: 0.005, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=16 unit=1)"}
      - {us: 25.643, spread: 0.0011, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=16 unit=1)"}
    vendor: {us: 81.808, spread: 0.00039, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1665e6d1 164a98f3 dff73938 5939b745"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 50000, m: 32, n: 3, k: 26, trans_a: true}
    name: batched/f16_32x3x26_tn
    leaders:
      - {us: 27.415, spread: 0.0064, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.58, spread: 0.0056, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=3 unit=0)"}
      - {us: 27.666, spread: 0.0067, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=256 tile_m=32 tile_n=3 unit=0)"}
      - {us: 28.14, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=10 rows=8 staged=1 stages=1 threads=128 tile_m=32 tile_n=3 unit=0)"}
    vendor: {us: 184.44, spread: 0.00012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6e9e54d2 ecb42d71 8982eae0 1a642d3e"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 55000, m: 12, n: 12, k: 64, trans_b: true, b_is_a: true}
    name: gram/f16_12x12x64_nt
    leaders:
      - {us: 26.238, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.377, spread: 0.0042, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=12 tile_n=12 unit=1)"}
      - {us: 26.668, spread: 0.0002, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
      - {us: 27.134, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=12 tile_n=12 unit=1)"}
    vendor: {us: 68.341, spread: 0.003, choice: "cublaslt(algorithm=23 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=13 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1266e407 03111b99 3a457915 8464c7c7"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 580, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f16_250x270x35_nt
    leaders:
      - {us: 80.645, spread: 0.0026, choice: "small(ahead_mb=3 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
      - {us: 80.523, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 81.781, spread: 0.002, choice: "small(ahead_mb=8 columns=16 group=1 rows=32 staged=1 stages=1 threads=480 tile_m=250 tile_n=144 unit=1)"}
      - {us: 82.469, spread: 0.0024, choice: "small(ahead_mb=8 columns=48 group=1 rows=64 staged=1 stages=1 threads=192 tile_m=250 tile_n=144 unit=1)"}
    vendor: {us: 95.888, spread: 0.0023, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cd7b3482 58760a60 0e1ef5c9 de3d5f92"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 63000, m: 9, n: 26, k: 16, trans_a: true}
    name: batched/f16_9x26x16_tn
    leaders:
      - {us: 24.946, spread: 0.0073, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 25.556, spread: 0.0033, choice: "small(ahead_mb=0 columns=32 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.107, spread: 0.0029, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=26 unit=1)"}
      - {us: 26.286, spread: 0.004, choice: "small(ahead_mb=3 columns=32 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=26 unit=1)"}
    vendor: {us: 198.78, spread: 0.001, choice: "cublaslt(algorithm=56 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d97cfc85 d7adad76 15da8dcc 79ad6efe"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 40.859, spread: 0.005, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=48 tile_n=197 unit=1)"}
      - {us: 42.179, spread: 0.0049, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.528, spread: 0.003, choice: "small(ahead_mb=8 columns=40 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=112 tile_n=197 unit=1)"}
      - {us: 42.675, spread: 0.0029, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 104.74, spread: 0.0013, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ddefec89 fe0fefbf c06dbb51 da5a792b"}
    measured: {at: 2026-12-29T04:16:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 36.131, spread: 0.0066, choice: "small(ahead_mb=8 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 37.92, spread: 0.006, choice: "small(ahead_mb=3 columns=64 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=112 tile_n=64 unit=1)"}
      - {us: 87.173, spread: 0.0018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 87.173, spread: 0.0018, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "09e9ae8e 5a321ede ce8f1588"}
    measured: {at: 2026-12-29T04:16:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 80000, m: 24, n: 1, k: 24}
    name: matvec/f16_24x1x24_nn
    leaders:
      - {us: 25.264, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.796, spread: 0.0021, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.822, spread: 0.0015, choice: "small(ahead_mb=0 columns=8 group=4 rows=32 staged=0 stages=1 threads=64 tile_m=24 tile_n=1 unit=1)"}
      - {us: 25.98, spread: 0.0042, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=64 tile_m=24 tile_n=1 unit=0)"}
    vendor: {us: 91.285, spread: 0.0018, choice: "cublaslt(algorithm=13 cluster=0 custom=48 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8a2d3628 6467b4b5 36d951b6 3e5371c1"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 97000, m: 8, n: 9, k: 26, trans_a: true, trans_b: true}
    name: batched/f16_8x9x26_tt
    leaders:
      - {us: 25.412, spread: 0.00063, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.729, spread: 0.00086, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=9 unit=1)"}
      - {us: 26.852, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=9 unit=1)"}
      - {us: 27.223, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=9 unit=1)"}
    vendor: {us: 165.58, spread: 0.0012, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=5 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "689035ed 5fdfc9c1 a760f3e2 7ccbf9ae"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, m: 500000, n: 48, k: 48, trans_b: true}
    name: tall/f16_rows
    leaders:
      - {us: 27.787, spread: 0.0018, choice: "small(ahead_mb=0 columns=48 group=1 rows=48 staged=1 stages=1 threads=32 tile_m=48 tile_n=48 unit=1)"}
      - {us: 28.121, spread: 0.0054, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=512 tile_m=496 tile_n=48 unit=1)"}
      - {us: 28.271, spread: 0.01, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=3 threads=384 tile_m=368 tile_n=48 unit=1)"}
      - {us: 29.06, spread: 0.0069, choice: "small(ahead_mb=0 columns=48 group=1 rows=32 staged=1 stages=2 threads=320 tile_m=304 tile_n=48 unit=1)"}
    vendor: {us: 30.163, spread: 0.011, choice: "cublaslt(algorithm=66 cluster=5 custom=2 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=97 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "cab86074 87783066 e6462ce9 a1f9c26a"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 10000, m: 30, n: 30, k: 30, lda: 32, ldb: 32, ldc: 32}
    name: operands/padded
    leaders:
      - {us: 35.381, spread: 0.002, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=30 tile_n=30 unit=3)"}
      - {us: 36.049, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=30 tile_n=30 unit=3)"}
      - {us: 37.136, spread: 0.0055, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
      - {us: 37.144, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=30 tile_n=30 unit=3)"}
    vendor: {us: 50.425, spread: 0.0074, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "927015f3 e543e6c4 8d3059ee 73497d80"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 26.91, spread: 0.0014, choice: "small(ahead_mb=0 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.468, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.527, spread: 0.0065, choice: "small(ahead_mb=3 columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
      - {us: 27.598, spread: 0.0011, choice: "small(ahead_mb=3 columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1804.4, spread: 0.0012, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bb23da61 e9a3ec26 7b5a8a91 fdec2702"}
    measured: {at: 2026-12-29T04:16:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 45.827, spread: 0.0013, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.624, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=32 rows=2 staged=0 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.816, spread: 0.0018, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
      - {us: 45.878, spread: 0.0077, choice: "small(ahead_mb=0 columns=2 group=16 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1823.6, spread: 0.00021, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "30e71848 14a5817b 396da8b8 56274941"}
    measured: {at: 2026-12-29T04:16:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 61.831, spread: 0.0039, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
      - {us: 61.511, spread: 0.0035, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.764, spread: 0.0017, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 61.813, spread: 0.0022, choice: "small(ahead_mb=8 columns=56 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=100 unit=3)"}
    vendor: {us: 92.112, spread: 0.011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5a2f01c2 704d9382 9815f28e 69c45fef"}
    measured: {at: 2026-12-29T04:16:18Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 11000, m: 47, n: 35, k: 8, trans_b: true}
    name: batched/f32_47x35x8_nt
    leaders:
      - {us: 29.09, spread: 0.0042, choice: "small(ahead_mb=3 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.348, spread: 0.011, choice: "small(ahead_mb=3 columns=5 group=3 rows=4 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.564, spread: 0.0013, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=35 unit=0)"}
      - {us: 29.673, spread: 0.00086, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=47 tile_n=35 unit=0)"}
    vendor: {us: 69.618, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "48b560ab d192e07d c2165109 5c711987"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 110000, m: 6, n: 16, k: 6, trans_b: true}
    name: batched/f32_6x16x6_nt
    leaders:
      - {us: 25.291, spread: 0.003, choice: "small(ahead_mb=0 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.502, spread: 0.00098, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.579, spread: 0.00028, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
      - {us: 25.591, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=16 unit=0)"}
    vendor: {us: 198.46, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53238075 eea05b44 d5a02acb 6dbb387d"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f32_128x128x64_nn
    leaders:
      - {us: 3.3668, spread: 0.002, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=64 unit=3)"}
      - {us: 3.3662, spread: 0.00077, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 3.3722, spread: 0.0021, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.4314, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=64 unit=3)"}
    vendor: {us: 5.0918, spread: 0.003, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "45f94ad3 d0e20083 96cf11c4 b9c74a40"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1200, m: 80, n: 96, k: 72}
    name: wide/f32_80x96x72_nn
    leaders:
      - {us: 35.264, spread: 0.0039, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.341, spread: 0.0034, choice: "small(ahead_mb=8 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.348, spread: 0.00029, choice: "small(ahead_mb=3 columns=48 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=96 unit=3)"}
      - {us: 36.422, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=80 tile_n=96 unit=3)"}
    vendor: {us: 65.447, spread: 0.002, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b192cd95 c6e4e1f8 1de2b1ac c584969f"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 120000, m: 8, n: 2, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_8x2x19_tt
    leaders:
      - {us: 25.132, spread: 0.00092, choice: "small(ahead_mb=3 columns=2 group=32 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.227, spread: 0.002, choice: "small(ahead_mb=3 columns=1 group=32 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.321, spread: 0.0018, choice: "small(ahead_mb=3 columns=1 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=8 tile_n=2 unit=0)"}
      - {us: 25.372, spread: 0.0071, choice: "small(ahead_mb=3 columns=2 group=64 rows=4 staged=1 stages=1 threads=128 tile_m=8 tile_n=2 unit=0)"}
    vendor: {us: 347.22, spread: 0.00025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "24e8b18c 7e940bcd e0a2f547 218a472c"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130, m: 256, n: 256, k: 256}
    name: wide/f32_256x256x256_nn
    leaders:
      - {us: 83.12, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.253, spread: 0.0014, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.4, spread: 0.00025, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 86.864, spread: 0.0019, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 97.397, spread: 0.00099, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=26 swizzle=0 tile=24 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7f92ed6e fc2c7aba 96434c0e f4ae622a"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 130000, m: 19, n: 6, k: 3, trans_a: true}
    name: batched/f32_19x6x3_tn
    leaders:
      - {us: 24.983, spread: 0.0023, choice: "small(ahead_mb=3 columns=6 group=64 rows=10 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
      - {us: 24.873, spread: 0.0066, choice: "small(ahead_mb=3 columns=6 group=32 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.07, spread: 0.0077, choice: "small(ahead_mb=3 columns=6 group=64 rows=5 staged=1 stages=1 threads=256 tile_m=19 tile_n=6 unit=0)"}
      - {us: 25.092, spread: 0.0023, choice: "small(ahead_mb=3 columns=6 group=32 rows=5 staged=1 stages=1 threads=128 tile_m=19 tile_n=6 unit=0)"}
    vendor: {us: 250.86, spread: 8.5e-05, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "75ca3921 f9027d1d 2711a0ad da3d9a04"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 14, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_26x14x35_tt
    leaders:
      - {us: 26.496, spread: 0.0052, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.709, spread: 0.0047, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.791, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=14 unit=3)"}
      - {us: 26.866, spread: 0.0069, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=14 unit=3)"}
    vendor: {us: 61.817, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7f601561 9bf65e2d 5d521498 a95c3d24"}
    measured: {at: 2026-12-29T04:16:18Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 14000, m: 26, n: 2, k: 64, trans_a: true, trans_b: true}
    name: batched/f32_26x2x64_tt
    leaders:
      - {us: 27.545, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 27.817, spread: 0.00064, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=26 tile_n=2 unit=0)"}
      - {us: 76.133, spread: 0.0012, choice: cublas}
    vendor: {us: 76.133, spread: 0.0012, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e85ad79d f0531d75 d8a335b2"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 150000, m: 12, n: 1, k: 12}
    name: matvec/f32_12x1x12_nn
    leaders:
      - {us: 25.893, spread: 0.0044, choice: "small(ahead_mb=3 columns=1 group=32 rows=6 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.126, spread: 0.00088, choice: "small(ahead_mb=3 columns=1 group=64 rows=6 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.26, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=12 tile_n=1 unit=0)"}
      - {us: 26.409, spread: 0.0042, choice: "small(ahead_mb=3 columns=1 group=21 rows=4 staged=1 stages=1 threads=64 tile_m=12 tile_n=1 unit=0)"}
    vendor: {us: 138.02, spread: 0.00054, choice: "cublaslt(algorithm=13 cluster=0 custom=38 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a91f89e3 9bce3255 b85488bf 9a7eda30"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f32_512x512x512_nt
    leaders:
      - {us: 81.027, spread: 0.00047, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 83.59, spread: 0.00084, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 84.224, spread: 0.00099, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 85.61, spread: 0.001, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=64 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 91.52, spread: 0.0041, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "79222535 2cb59f88 a583090a d6b411bc"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16000, m: 6, n: 32, k: 35, trans_a: true, trans_b: true}
    name: batched/f32_6x32x35_tt
    leaders:
      - {us: 25.927, spread: 0.00096, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.208, spread: 0.0035, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.331, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
      - {us: 26.462, spread: 0.0038, choice: "small(ahead_mb=3 columns=2 group=5 rows=2 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=0)"}
    vendor: {us: 74.224, spread: 0.0048, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18ddea7a d0326b77 be072721 3b50db4b"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 24.51, spread: 0.0038, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 24.542, spread: 0.0088, choice: "small(ahead_mb=3 columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.195, spread: 0.0042, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 25.265, spread: 0.0022, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 50.617, spread: 0.0065, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "062afc56 ca0bf58a cdb5bf82 38da4816"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 18.141, spread: 0.0047, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.188, spread: 0.0058, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.572, spread: 0.011, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 18.965, spread: 0.0021, choice: "small(ahead_mb=0 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 34.912, spread: 0.00092, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3df47d9e 7184857f bc369bdb 8a2039df"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 21.797, spread: 0.0032, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.206, spread: 0.003, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.294, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 22.421, spread: 0.0074, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 36.309, spread: 0.00015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "11c103f6 b599716c 252e6d0c 8933353d"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 49.933, spread: 0.00083, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 49.69, spread: 0.00077, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.282, spread: 0.00083, choice: "small(ahead_mb=3 columns=32 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 50.39, spread: 0.0023, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 74.507, spread: 0.0055, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9b9d0ae4 c995b936 f1ed309f 4d02ad44"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 14, n: 35, k: 19, trans_a: true}
    name: batched/f32_14x35x19_tn
    leaders:
      - {us: 27.445, spread: 0.0028, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.404, spread: 0.00052, choice: "small(ahead_mb=3 columns=40 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.666, spread: 0.0029, choice: "small(ahead_mb=3 columns=40 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=35 unit=3)"}
      - {us: 27.731, spread: 0.0022, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=24 tile_m=14 tile_n=35 unit=3)"}
    vendor: {us: 97.749, spread: 0.00049, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "40409299 d7e02b5f 34970a57 e247ee87"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 18000, m: 32, n: 19, k: 16, trans_a: true}
    name: batched/f32_32x19x16_tn
    leaders:
      - {us: 26.007, spread: 0.0027, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.094, spread: 0.0057, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.165, spread: 0.002, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=19 unit=3)"}
      - {us: 26.409, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=19 unit=3)"}
    vendor: {us: 52.7, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ff6d167 1f9eb48d 5ebd62e4 89b2b6ab"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 19000, m: 19, n: 47, k: 6, trans_b: true}
    name: batched/f32_19x47x6_nt
    leaders:
      - {us: 25.349, spread: 0.0019, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.39, spread: 0.0028, choice: "small(ahead_mb=3 columns=2 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.422, spread: 0.008, choice: "small(ahead_mb=3 columns=6 group=4 rows=10 staged=1 stages=1 threads=64 tile_m=19 tile_n=47 unit=0)"}
      - {us: 25.641, spread: 0.0047, choice: "small(ahead_mb=3 columns=2 group=2 rows=5 staged=1 stages=1 threads=96 tile_m=19 tile_n=47 unit=0)"}
    vendor: {us: 62.51, spread: 0.0032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1972fba 3b79b7ec dfaf13cd e8278e60"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.793, spread: 0.0029, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.0, spread: 0.001, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.2, spread: 9.8e-05, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.25, spread: 0.0043, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.348, spread: 0.0014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0d324160 1c333f1d 5361ddb4 6b78b046"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 1, n: 1, k: 600}
    name: tall/dots
    leaders:
      - {us: 27.186, spread: 0.0014, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
      - {us: 27.198, spread: 0.00033, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=4 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.841, spread: 0.0027, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=3 tile_k=256 tile_m=1 tile_n=1 unit=0)"}
      - {us: 28.973, spread: 0.0013, choice: "tiled(columns=1 parts=1 rows=1 slices=32 staged=0 stages=2 tile_k=384 tile_m=1 tile_n=1 unit=0)"}
    vendor: {us: 71.193, spread: 0.0005, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "68b2e9f9 7d4e1c3d 08404ded 7a73f976"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 24, n: 24, k: 24, stride_a: 0}
    name: operands/shared_a
    leaders:
      - {us: 23.995, spread: 0.0036, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.329, spread: 0.0045, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.677, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=5 rows=32 staged=1 stages=1 threads=128 tile_m=24 tile_n=24 unit=3)"}
      - {us: 24.869, spread: 0.0032, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=24 tile_n=24 unit=3)"}
    vendor: {us: 60.299, spread: 0.00047, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9785012b 0c82daf8 5e49e88a c6166c80"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 26.66, spread: 0.0017, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 26.773, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.172, spread: 0.001, choice: "small(ahead_mb=3 columns=4 group=4 rows=8 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
      - {us: 27.45, spread: 0.0033, choice: "small(ahead_mb=3 columns=4 group=2 rows=4 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 58.297, spread: 0.0032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "00b6f12d 2dc64763 b48d3fe3 56cc6fad"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 83.008, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 83.541, spread: 0.0031, choice: "small(ahead_mb=8 columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 84.704, spread: 0.00013, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 188.6, spread: 0.0037, choice: cublas}
    vendor: {us: 188.6, spread: 0.0037, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8836136a 71f145e9 9dcff533 d8a335b2"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 684.86, spread: 0.00051, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 687.81, spread: 0.0023, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 719.42, spread: 0.008, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 755.68, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1495.0, spread: 0.02, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bd13bade d853a298 ba6955f2 3c19bba9"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 47, n: 8, k: 16, trans_a: true}
    name: batched/f32_47x8x16_tn
    leaders:
      - {us: 25.143, spread: 0.0043, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.24, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=2 rows=2 staged=1 stages=1 threads=96 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.258, spread: 0.0064, choice: "small(ahead_mb=3 columns=8 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=47 tile_n=8 unit=0)"}
      - {us: 26.491, spread: 0.0037, choice: "small(ahead_mb=3 columns=4 group=5 rows=2 staged=1 stages=1 threads=256 tile_m=47 tile_n=8 unit=0)"}
    vendor: {us: 82.539, spread: 0.00058, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a36673ab 3a861fff cfbf95ae e2b0aec8"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 46.131, spread: 0.0048, choice: "small(ahead_mb=0 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 47.802, spread: 0.0012, choice: "small(ahead_mb=3 columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 48.01, spread: 6.7e-05, choice: "small(ahead_mb=3 columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 48.032, spread: 0.0053, choice: "small(ahead_mb=3 columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1483.9, spread: 0.00077, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9287bfda ff7d8e6d 1abc94c0 12c48361"}
    measured: {at: 2026-12-29T04:16:19Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 21000, m: 14, n: 14, k: 35, trans_b: true}
    name: batched/f32_14x14x35_nt
    leaders:
      - {us: 26.375, spread: 0.0051, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.457, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.624, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.816, spread: 0.002, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 79.765, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dad3a887 f492cd8c de24cc69 f3cc234f"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 24000, m: 9, n: 8, k: 56}
    name: batched/f32_9x8x56_nn
    leaders:
      - {us: 26.889, spread: 0.00086, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 26.969, spread: 0.0013, choice: "small(ahead_mb=8 columns=2 group=8 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.15, spread: 0.0048, choice: "small(ahead_mb=3 columns=4 group=16 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
      - {us: 27.196, spread: 0.0023, choice: "small(ahead_mb=3 columns=2 group=8 rows=5 staged=0 stages=1 threads=64 tile_m=9 tile_n=8 unit=0)"}
    vendor: {us: 114.83, spread: 0.0006, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "449ea68c c8a038c1 292013d8 a8f20582"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 250, m: 256, n: 64, k: 256}
    name: wide/f32_256x64x256_nn
    leaders:
      - {us: 44.608, spread: 0.0031, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.896, spread: 0.0031, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.053, spread: 0.0012, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.467, spread: 0.0055, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=32 unit=3)"}
    vendor: {us: 55.694, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "299803a4 a03d046b a0204432 5bdcfa5c"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 25000, m: 26, n: 32, k: 3}
    name: batched/f32_26x32x3_nn
    leaders:
      - {us: 25.568, spread: 0.0076, choice: "small(ahead_mb=3 columns=4 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.748, spread: 0.0043, choice: "small(ahead_mb=3 columns=4 group=4 rows=1 staged=1 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.765, spread: 0.0021, choice: "small(ahead_mb=3 columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=26 tile_n=32 unit=0)"}
      - {us: 25.781, spread: 0.0054, choice: "small(ahead_mb=3 columns=8 group=4 rows=2 staged=0 stages=1 threads=224 tile_m=26 tile_n=32 unit=0)"}
    vendor: {us: 51.989, spread: 0.0015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "717eba2e 5023d058 66fedcbd 4bd09ab9"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 290, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f32_250x270x35_nt
    leaders:
      - {us: 61.387, spread: 0.0024, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 63.662, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 64.48, spread: 0.0016, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=250 tile_n=64 unit=3)"}
      - {us: 77.797, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    vendor: {us: 77.797, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=14 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b3865f23 3b3111b3 0833f572 ce8f1588"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 29000, m: 19, n: 16, k: 16}
    name: batched/f32_19x16x16_nn
    leaders:
      - {us: 24.85, spread: 0.00086, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=3)"}
      - {us: 25.257, spread: 0.0053, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.365, spread: 0.0064, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=16 unit=0)"}
      - {us: 25.561, spread: 0.0077, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=19 tile_n=16 unit=3)"}
    vendor: {us: 74.021, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "262fc391 31658669 1d078895 2670bcad"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 320, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f32_72x80x480_tn
    leaders:
      - {us: 51.79, spread: 0.0032, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 52.324, spread: 0.0069, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 54.663, spread: 0.004, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 55.78, spread: 0.0074, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 95.659, spread: 0.0072, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b70d56d3 b81ff2b1 57eb0114 3904cd2b"}
    measured: {at: 2026-12-29T04:16:19Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 32000, m: 16, n: 16, k: 16, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f32
    leaders:
      - {us: 30.586, spread: 0.0024, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.277, spread: 0.0022, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.62, spread: 0.0059, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 31.904, spread: 0.0029, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 85.504, spread: 0.00069, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0fbe3022 b9d14c84 a7cdf6fa c1a457ed"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 33000, m: 3, n: 32, k: 19}
    name: batched/f32_3x32x19_nn
    leaders:
      - {us: 25.758, spread: 0.0019, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.899, spread: 0.0054, choice: "small(ahead_mb=3 columns=4 group=16 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.918, spread: 0.0029, choice: "small(ahead_mb=3 columns=4 group=8 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 26.165, spread: 0.003, choice: "small(ahead_mb=0 columns=4 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
    vendor: {us: 96.688, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "dccf9691 abab704b ba24b59d f1871fe0"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 35000, m: 16, n: 3, k: 35, trans_b: true}
    name: batched/f32_16x3x35_nt
    leaders:
      - {us: 28.073, spread: 0.0016, choice: "small(ahead_mb=8 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.135, spread: 0.0026, choice: "small(ahead_mb=3 columns=1 group=5 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.209, spread: 0.0031, choice: "small(ahead_mb=3 columns=3 group=16 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=0)"}
      - {us: 28.268, spread: 0.0011, choice: "small(ahead_mb=3 columns=1 group=10 rows=4 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=0)"}
    vendor: {us: 125.83, spread: 0.00093, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7b37151a a99bb16e 92ad4f73 527e950f"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 3700, m: 56, n: 56, k: 32, trans_a: true, trans_b: true}
    name: batched/f32_56x56x32_tt
    leaders:
      - {us: 28.011, spread: 0.0062, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=56 unit=3)"}
      - {us: 28.538, spread: 0.0032, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.562, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=56 unit=3)"}
      - {us: 28.58, spread: 0.0069, choice: "small(ahead_mb=3 columns=56 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=56 unit=3)"}
    vendor: {us: 47.623, spread: 0.0022, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d2b78ad7 8db78421 0cdcb8ef 506c69b5"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 39000, m: 9, n: 56, k: 2}
    name: batched/f32_9x56x2_nn
    leaders:
      - {us: 25.188, spread: 0.004, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.317, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=18 rows=9 staged=1 stages=1 threads=256 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.339, spread: 0.0053, choice: "small(ahead_mb=3 columns=4 group=4 rows=5 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
      - {us: 25.41, spread: 0.0027, choice: "small(ahead_mb=3 columns=4 group=7 rows=2 staged=1 stages=1 threads=64 tile_m=9 tile_n=56 unit=0)"}
    vendor: {us: 118.11, spread: 0.00054, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fdaeb53a d9f45246 c53c89a4 f05abf79"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4000, m: 80, n: 80, k: 1}
    name: tall/outer
    leaders:
      - {us: 28.251, spread: 0.0032, choice: "small(ahead_mb=0 columns=8 group=1 rows=5 staged=1 stages=1 threads=160 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.363, spread: 0.0018, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=224 tile_m=80 tile_n=80 unit=0)"}
      - {us: 28.546, spread: 0.0024, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=48 tile_n=80 unit=0)"}
      - {us: 28.721, spread: 0.0043, choice: "small(ahead_mb=0 columns=10 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=80 unit=0)"}
    vendor: {us: 69.995, spread: 0.00046, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "71a29994 d226008e fd7fb267 1af47939"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 40000, m: 35, n: 8, k: 8}
    name: batched/f32_35x8x8_nn
    leaders:
      - {us: 25.196, spread: 0.0049, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.305, spread: 0.0052, choice: "small(ahead_mb=3 columns=2 group=4 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.531, spread: 0.00091, choice: "small(ahead_mb=0 columns=2 group=3 rows=2 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
      - {us: 25.586, spread: 0.0085, choice: "small(ahead_mb=0 columns=2 group=2 rows=5 staged=1 stages=1 threads=64 tile_m=35 tile_n=8 unit=0)"}
    vendor: {us: 120.6, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "53f64e3d e81273fe 0db24553 ea23ede9"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 52.198, spread: 0.0008, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.608, spread: 0.0013, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.966, spread: 0.0045, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 52.995, spread: 0.0017, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 78.939, spread: 0.0038, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d37e97a7 41fe80f7 f9b44331 9be2a6d7"}
    measured: {at: 2026-12-29T04:16:20Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 420000, m: 2, n: 14, k: 2, trans_a: true, trans_b: true}
    name: batched/f32_2x14x2_tt
    leaders:
      - {us: 25.559, spread: 0.0031, choice: "small(ahead_mb=3 columns=7 group=64 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.609, spread: 0.0051, choice: "small(ahead_mb=3 columns=7 group=128 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.79, spread: 0.00034, choice: "small(ahead_mb=0 columns=2 group=18 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
      - {us: 25.812, spread: 0.0028, choice: "small(ahead_mb=0 columns=7 group=32 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=14 unit=0)"}
    vendor: {us: 818.97, spread: 0.00023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7a21b8b8 2d9abdf8 f61e6dc5 28ea5cb9"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4300, m: 19, n: 64, k: 56, trans_a: true}
    name: batched/f32_19x64x56_tn
    leaders:
      - {us: 27.949, spread: 0.0089, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.493, spread: 0.0019, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.681, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=64 unit=3)"}
      - {us: 28.71, spread: 0.0079, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=19 tile_n=64 unit=3)"}
    vendor: {us: 44.782, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e2618308 d7ad5e29 ddccdbc8 f2a0bb1b"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4900, m: 56, n: 35, k: 35, trans_a: true}
    name: batched/f32_56x35x35_tn
    leaders:
      - {us: 27.975, spread: 0.0056, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.57, spread: 0.001, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
      - {us: 28.674, spread: 0.0051, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=35 unit=3)"}
      - {us: 29.382, spread: 0.00051, choice: "small(ahead_mb=8 columns=40 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=56 tile_n=35 unit=3)"}
    vendor: {us: 58.923, spread: 0.00012, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6a770992 2f275af6 ccb1da38 aa3efe54"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5000, m: 60, n: 60, k: 24, trans_b: true, b_is_a: true}
    name: gram/f32_60x60x24_nt
    leaders:
      - {us: 26.286, spread: 0.00034, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 26.663, spread: 0.0071, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.196, spread: 0.0051, choice: "small(ahead_mb=3 columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
      - {us: 27.252, spread: 0.0018, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=60 tile_n=60 unit=3)"}
    vendor: {us: 56.885, spread: 0.0034, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "91def0c1 e2e2dd8f 104c1112 42b75809"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 36.711, spread: 0.00062, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 36.971, spread: 0.00074, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.097, spread: 0.00025, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 37.099, spread: 0.0034, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 125.22, spread: 0.0029, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e60e7f49 1f4ca5f6 4612daca 378094bb"}
    measured: {at: 2026-12-29T04:16:20Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 510, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f32_128x128x128_nt
    leaders:
      - {us: 43.245, spread: 0.00086, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 44.181, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 45.536, spread: 0.0026, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 46.229, spread: 0.0012, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=128 unit=3)"}
    vendor: {us: 58.83, spread: 0.0083, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "121f414d ca8ea982 d6b967b0 f4c5e7f9"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5200, m: 47, n: 16, k: 64}
    name: batched/f32_47x16x64_nn
    leaders:
      - {us: 26.729, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.04, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.426, spread: 0.00052, choice: "small(ahead_mb=3 columns=16 group=2 rows=48 staged=0 stages=1 threads=64 tile_m=47 tile_n=16 unit=3)"}
      - {us: 27.465, spread: 0.001, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=47 tile_n=16 unit=3)"}
    vendor: {us: 51.78, spread: 0.0041, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce37d31b dbc6e4f3 1c3b1016 ef31d838"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6200, m: 26, n: 26, k: 64, trans_b: true}
    name: batched/f32_26x26x64_nt
    leaders:
      - {us: 26.805, spread: 0.0037, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.127, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=32 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.182, spread: 0.0033, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=26 unit=3)"}
      - {us: 27.428, spread: 0.0051, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=256 tile_m=26 tile_n=26 unit=3)"}
    vendor: {us: 41.224, spread: 0.0011, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bbfb161e 58a27290 971b0ee3 4ece5f9b"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6300, m: 3, n: 64, k: 56, trans_a: true}
    name: batched/f32_3x64x56_tn
    leaders:
      - {us: 26.996, spread: 0.0023, choice: "small(ahead_mb=3 columns=4 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.244, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=1 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.694, spread: 0.0046, choice: "small(ahead_mb=3 columns=4 group=2 rows=1 staged=0 stages=1 threads=96 tile_m=3 tile_n=64 unit=0)"}
      - {us: 27.797, spread: 0.0028, choice: "small(ahead_mb=3 columns=8 group=2 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=64 unit=0)"}
    vendor: {us: 56.725, spread: 0.0021, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "fffe54f5 57a14743 a27d8211 5c019ae0"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6700, m: 60, n: 1, k: 60, trans_a: true}
    name: matvec/f32_60x1x60_tn
    leaders:
      - {us: 26.782, spread: 0.0023, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 26.649, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=0 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 27.028, spread: 0.0035, choice: "small(ahead_mb=3 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
      - {us: 27.044, spread: 0.004, choice: "small(ahead_mb=8 columns=1 group=4 rows=4 staged=1 stages=1 threads=64 tile_m=60 tile_n=1 unit=0)"}
    vendor: {us: 49.7, spread: 0.00029, choice: "cublaslt(algorithm=13 cluster=0 custom=7 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b9b4c55e a3f0ac33 af1c8058 0d924c70"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 67000, m: 4, n: 6, k: 35, trans_a: true}
    name: batched/f32_4x6x35_tn
    leaders:
      - {us: 27.755, spread: 0.0037, choice: "small(ahead_mb=3 columns=2 group=10 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.964, spread: 0.0055, choice: "small(ahead_mb=8 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 27.979, spread: 0.0022, choice: "small(ahead_mb=3 columns=2 group=42 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=6 unit=0)"}
      - {us: 28.649, spread: 0.004, choice: "small(ahead_mb=8 columns=2 group=42 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=6 unit=0)"}
    vendor: {us: 259.62, spread: 0.00074, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8929df4a 4cc8819f 42c96114 26e91e38"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f32_111x90x130_tn
    leaders:
      - {us: 54.51, spread: 0.0018, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=90 unit=3)"}
      - {us: 54.652, spread: 0.0014, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.684, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=64 tile_n=90 unit=3)"}
      - {us: 54.766, spread: 0.001, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=0 stages=1 threads=192 tile_m=64 tile_n=90 unit=3)"}
    vendor: {us: 68.896, spread: 0.0032, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "238c1069 15cf8756 0b9c6590 921b634e"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 690000, m: 2, n: 3, k: 6, trans_b: true}
    name: batched/f32_2x3x6_nt
    leaders:
      - {us: 24.24, spread: 0.0016, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 24.139, spread: 0.0031, choice: "small(ahead_mb=0 columns=3 group=32 rows=1 staged=0 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.092, spread: 0.0043, choice: "small(ahead_mb=3 columns=3 group=128 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=3 unit=0)"}
      - {us: 25.22, spread: 0.003, choice: "small(ahead_mb=3 columns=3 group=256 rows=2 staged=1 stages=1 threads=128 tile_m=2 tile_n=3 unit=0)"}
    vendor: {us: 1221.2, spread: 0.00014, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18ca8d56 2e22a8fe 04936fe3 447b6d20"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7000, m: 32, n: 47, k: 26}
    name: batched/f32_32x47x26_nn
    leaders:
      - {us: 27.573, spread: 0.0051, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.92, spread: 0.0032, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=47 unit=3)"}
      - {us: 27.986, spread: 0.0055, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=32 tile_n=47 unit=3)"}
      - {us: 28.117, spread: 0.0024, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=96 tile_m=32 tile_n=47 unit=0)"}
    vendor: {us: 51.925, spread: 0.0016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "14574673 f5f9a583 294aa5ae 616997dc"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 77000, m: 6, n: 6, k: 48, trans_b: true, b_is_a: true}
    name: gram/f32_6x6x48_nt
    leaders:
      - {us: 27.705, spread: 0.0009, choice: "small(ahead_mb=3 columns=3 group=16 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.187, spread: 0.0042, choice: "small(ahead_mb=8 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 28.19, spread: 0.002, choice: "small(ahead_mb=3 columns=3 group=32 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=6 unit=0)"}
      - {us: 195.75, spread: 0.00076, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 195.75, spread: 0.00076, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6dce0c22 65a5fac4 456edbff ce8f1588"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 7800, m: 35, n: 47, k: 19, trans_a: true, trans_b: true}
    name: batched/f32_35x47x19_tt
    leaders:
      - {us: 28.518, spread: 0.0028, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=3)"}
      - {us: 29.075, spread: 0.0039, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.039, spread: 0.0018, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=192 tile_m=35 tile_n=47 unit=3)"}
      - {us: 30.199, spread: 0.00085, choice: "small(ahead_mb=3 columns=4 group=1 rows=5 staged=1 stages=1 threads=96 tile_m=35 tile_n=47 unit=0)"}
    vendor: {us: 74.683, spread: 0.0043, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9199922d 03e00ac2 b4a5c275 8c777dd3"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 330.74, spread: 0.00081, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 334.29, spread: 0.00032, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.29, spread: 0.00038, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 334.86, spread: 0.00019, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 338.9, spread: 0.0062, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a9d46c2e 728265af bf6ef50c 0c75416c"}
    measured: {at: 2026-12-29T04:16:20Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 87000, m: 56, n: 3, k: 2, trans_b: true}
    name: batched/f32_56x3x2_nt
    leaders:
      - {us: 25.227, spread: 0.0058, choice: "small(ahead_mb=3 columns=3 group=12 rows=6 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.268, spread: 0.0037, choice: "small(ahead_mb=3 columns=1 group=12 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.285, spread: 0.01, choice: "small(ahead_mb=3 columns=1 group=24 rows=4 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
      - {us: 25.303, spread: 0.0041, choice: "small(ahead_mb=3 columns=3 group=26 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=3 unit=0)"}
    vendor: {us: 250.23, spread: 0.00094, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2642676e 4e3a5dad a31ad965 4b74c2ab"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 9000, m: 16, n: 32, k: 47, trans_a: true, trans_b: true}
    name: batched/f32_16x32x47_tt
    leaders:
      - {us: 26.553, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.752, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.804, spread: 0.00013, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
      - {us: 26.919, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=32 unit=3)"}
    vendor: {us: 52.558, spread: 0.0018, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9fb75892 74afd0e0 7a30f858 e1777b82"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 91, m: 301, n: 275, k: 333}
    name: wide/f32_301x275x333_nn
    leaders:
      - {us: 145.08, spread: 0.00088, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=48 unit=3)"}
      - {us: 145.27, spread: 0.0015, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=56 tile_m=48 tile_n=96 unit=3)"}
      - {us: 153.43, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=56 tile_m=64 tile_n=96 unit=3)"}
      - {us: 154.41, spread: 0.00066, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=56 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 158.58, spread: 0.00054, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5cffb9fd ce515d86 249f8e61 de798514"}
    measured: {at: 2026-12-29T04:16:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 1024, n: 768, k: 1024}
    name: wide/f32_1024x768x1024_nn
    leaders:
      - {us: 36.715, spread: 0.00029, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.081, spread: 0.00022, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=128 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.677, spread: 0.00028, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
      - {us: 37.999, spread: 0.00028, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=64 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 45.501, spread: 0.0031, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=2 stages=31 swizzle=0 tile=15 workspace_kib=3074)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2eb1fa09 a67c692e b79de733 a83eddcf"}
    measured: {at: 2026-12-29T04:16:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
    name: tall/long_k
    leaders:
      - {us: 29.22, spread: 0.0071, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.076, spread: 0.00028, choice: "tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=3 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.402, spread: 0.0018, choice: "tiled(columns=4 parts=528 rows=4 slices=4 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)"}
      - {us: 30.528, spread: 0.0024, choice: "tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)"}
    vendor: {us: 139.58, spread: 0.0024, choice: "cublaslt(algorithm=55 cluster=0 custom=1 inner=0 reduction=2 split_k=256 stages=31 swizzle=0 tile=11 workspace_kib=513)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e99d8eb6 3c31c763 3847ef7f 670f1188"}
    measured: {at: 2026-12-29T04:16:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 3, n: 4000000, k: 3}
    name: tall/f32_columns
    leaders:
      - {us: 25.209, spread: 0.0066, choice: "small(ahead_mb=0 columns=8 group=1 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=1024 unit=0)"}
      - {us: 25.396, spread: 0.0033, choice: "small(ahead_mb=0 columns=8 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.413, spread: 0.0099, choice: "small(ahead_mb=0 columns=6 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=3 tile_n=512 unit=0)"}
      - {us: 25.422, spread: 0.0014, choice: "small(ahead_mb=0 columns=4 group=1 rows=1 staged=1 stages=1 threads=256 tile_m=3 tile_n=1024 unit=0)"}
    vendor: {us: 106.6, spread: 0.00085, choice: "cublaslt(algorithm=16 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5c780081 26d8a734 1ae3c2a8 e8336aa5"}
    measured: {at: 2026-12-29T04:16:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 0.98725, spread: 0.0048, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.1827, spread: 0.0039, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.624, spread: 0.0036, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.624, spread: 0.0036, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "a2ca981a 82e4c77a ce8f1588"}
    measured: {at: 2026-12-29T04:16:21Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 0.95862, spread: 0.0027, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 0.97513, spread: 0.0023, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 0.978, spread: 0.00089, choice: "small(ahead_mb=0 columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.0114, spread: 0.0072, choice: "small(ahead_mb=0 columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.0101, spread: 0.0019, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f8770bc8 47273b80 1af02c04 bcb08a54"}
    measured: {at: 2026-12-29T04:16:21Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4000000, n: 3, k: 3}
    name: tall/f32_rows
    leaders:
      - {us: 24.818, spread: 0.0081, choice: "small(ahead_mb=0 columns=3 group=1 rows=10 staged=1 stages=1 threads=224 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 24.914, spread: 0.0073, choice: "small(ahead_mb=0 columns=1 group=1 rows=4 staged=1 stages=1 threads=128 tile_m=1024 tile_n=3 unit=0)"}
      - {us: 24.977, spread: 0.0022, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=256 tile_m=2048 tile_n=3 unit=0)"}
      - {us: 25.07, spread: 0.0056, choice: "small(ahead_mb=0 columns=3 group=1 rows=6 staged=1 stages=1 threads=192 tile_m=1024 tile_n=3 unit=0)"}
    vendor: {us: 176.02, spread: 0.00097, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6795791d da2fb27f 6c0bc5e5 137cfd28"}
    measured: {at: 2026-12-29T04:16:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096, trans_a: true}
    name: "tall/matrix_vector[trans_a=true]"
    leaders:
      - {us: 26.46, spread: 0.0027, choice: "tiled(columns=1 parts=1 rows=4 slices=32 staged=0 stages=3 tile_k=256 tile_m=32 tile_n=1 unit=0)"}
      - {us: 27.255, spread: 0.008, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 27.433, spread: 0.002, choice: cublas}
      - {us: 27.436, spread: 0.0043, choice: "tiled(columns=1 parts=2 rows=4 slices=16 staged=0 stages=3 tile_k=64 tile_m=32 tile_n=1 unit=0)"}
    vendor: {us: 27.255, spread: 0.008, choice: "cublaslt(algorithm=13 cluster=0 custom=106 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b8d5861a ce8f1588 d8a335b2 e4bcb2ac"}
    measured: {at: 2026-12-29T04:16:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 6000, n: 1, k: 4096}
    name: "tall/matrix_vector[trans_a=false]"
    leaders:
      - {us: 25.49, spread: 0.011, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.351, spread: 0.0021, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=3 tile_k=256 tile_m=8 tile_n=1 unit=0)"}
      - {us: 25.359, spread: 0.0016, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
      - {us: 25.404, spread: 0.0013, choice: "tiled(columns=1 parts=1 rows=4 slices=64 staged=0 stages=2 tile_k=512 tile_m=8 tile_n=1 unit=0)"}
    vendor: {us: 25.359, spread: 0.0016, choice: "cublaslt(algorithm=13 cluster=0 custom=75 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "38c16042 cdd377d1 ce8f1588 1188264d"}
    measured: {at: 2026-12-29T04:16:21Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 20022.0, spread: 0.01, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20230.0, spread: 0.0096, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20345.0, spread: 0.019, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
      - {us: 20498.0, spread: 0.012, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 22784.0, spread: 0.014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d4be4c49 8a81b0ba 882d3c59 36672d47"}
    measured: {at: 2026-12-29T04:16:22Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch: 2000, m: 64, n: 64, k: 64}
    name: operands/tf32
    leaders:
      - {us: 26.667, spread: 0.0033, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=2)"}
      - {us: 26.235, spread: 0.003, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 26.398, spread: 0.0029, choice: cublas}
      - {us: 26.672, spread: 0.0065, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=64 unit=2)"}
    vendor: {us: 26.235, spread: 0.003, choice: "cublaslt(algorithm=21 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=6 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7ea6c682 ce8f1588 d8a335b2 d733cd59"}
    measured: {at: 2026-12-29T04:16:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 16, n: 19, k: 26, trans_b: true}
    name: batched/f64_16x19x26_nt
    leaders:
      - {us: 25.924, spread: 0.0087, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.002, spread: 0.0022, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=3)"}
      - {us: 26.08, spread: 0.0044, choice: "small(ahead_mb=3 columns=5 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=16 tile_n=19 unit=0)"}
      - {us: 26.091, spread: 0.0023, choice: "small(ahead_mb=3 columns=5 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=19 unit=0)"}
    vendor: {us: 50.087, spread: 0.0012, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f4116045 c33c66c5 d8b2f92f 6412a54e"}
    measured: {at: 2026-12-29T04:16:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 59.064, spread: 0.00068, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 58.82, spread: 0.0029, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.204, spread: 0.0014, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
      - {us: 59.332, spread: 0.002, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 59.784, spread: 0.0036, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "feb35102 0b79cd4b 829673c9 7b76aa9d"}
    measured: {at: 2026-12-29T04:16:22Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 9, n: 64, k: 9, trans_b: true}
    name: batched/f64_9x64x9_nt
    leaders:
      - {us: 25.232, spread: 0.0042, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
      - {us: 25.348, spread: 0.0015, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.445, spread: 0.0021, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=64 unit=3)"}
      - {us: 25.538, spread: 0.0025, choice: "small(ahead_mb=3 columns=3 group=1 rows=3 staged=1 stages=1 threads=96 tile_m=9 tile_n=64 unit=0)"}
    vendor: {us: 67.051, spread: 5.3e-05, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bc72cf22 9a369c20 f70b87bb 1fd0cba6"}
    measured: {at: 2026-12-29T04:16:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 37.042, spread: 0.0012, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
      - {us: 36.848, spread: 0.001, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 36.898, spread: 0.0016, choice: "small(ahead_mb=0 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
      - {us: 37.024, spread: 0.0037, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=64 tile_m=8 tile_n=8 unit=0)"}
    vendor: {us: 334.37, spread: 0.00086, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4d4ceea4 13ee95f8 7bf3cb75 f98705cf"}
    measured: {at: 2026-12-29T04:16:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 11000, m: 16, n: 3, k: 56, trans_a: true}
    name: batched/f64_16x3x56_tn
    leaders:
      - {us: 26.338, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.468, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.487, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=3 unit=3)"}
      - {us: 26.786, spread: 0.0023, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=3 unit=3)"}
    vendor: {us: 70.791, spread: 0.00045, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "94ff1f77 46a4d3a4 b758f315 f5a2b5f7"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12, m: 128, n: 128, k: 64}
    name: wide/f64_128x128x64_nn
    leaders:
      - {us: 3.7116, spread: 0.003, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=48 unit=3)"}
      - {us: 3.9712, spread: 0.0053, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 4.0028, spread: 0.0036, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=64 tile_n=48 unit=3)"}
      - {us: 4.0412, spread: 0.0054, choice: "tiled(columns=24 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=48 tile_n=48 unit=3)"}
    vendor: {us: 3.9712, spread: 0.0053, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8f81a3c1 ce8f1588 4f774569 3e5e757f"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 12000, m: 3, n: 32, k: 26, trans_b: true}
    name: batched/f64_3x32x26_nt
    leaders:
      - {us: 24.852, spread: 0.0014, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 24.992, spread: 0.0054, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
      - {us: 25.024, spread: 0.0045, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=0)"}
      - {us: 25.125, spread: 0.0021, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=3 tile_n=32 unit=3)"}
    vendor: {us: 51.132, spread: 0.0014, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "107c4507 d0bf5f9b 109780f5 16d47cb3"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 120000, m: 3, n: 3, k: 16, trans_a: true}
    name: batched/f64_3x3x16_tn
    leaders:
      - {us: 26.057, spread: 0.0027, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.1, spread: 0.0019, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=0 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.452, spread: 0.0036, choice: "small(ahead_mb=3 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 26.51, spread: 0.0038, choice: "small(ahead_mb=0 columns=1 group=7 rows=1 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 434.15, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ba9026d3 bc43f693 bbb2c589 f4cb2761"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 130, m: 256, n: 64, k: 256}
    name: wide/f64_256x64x256_nn
    leaders:
      - {us: 31.281, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 31.459, spread: 0.0033, choice: cublas}
      - {us: 33.131, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 33.737, spread: 0.0059, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 31.281, spread: 0.0016, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 d8a335b2 ce8f1588 13eb4187"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1300, m: 40, n: 40, k: 200, trans_b: true, b_is_a: true}
    name: gram/f64_40x40x200_nt
    leaders:
      - {us: 33.248, spread: 0.0015, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 33.188, spread: 0.0018, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 34.022, spread: 0.0051, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 34.31, spread: 0.0012, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 46.837, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "806d729f 7e51bcc5 6bf5fae9 e8c79598"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 13000, m: 32, n: 9, k: 16}
    name: batched/f64_32x9x16_nn
    leaders:
      - {us: 24.555, spread: 0.0032, choice: "small(ahead_mb=0 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
      - {us: 24.661, spread: 0.003, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=2 tile_k=16 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.013, spread: 0.0038, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=9 unit=3)"}
      - {us: 25.131, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=9 unit=3)"}
    vendor: {us: 55.659, spread: 0.0028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "8144e458 747d17c7 436f3725 564c9aa5"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1400, m: 47, n: 64, k: 56}
    name: batched/f64_47x64x56_nn
    leaders:
      - {us: 28.926, spread: 0.0075, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=0 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.18, spread: 0.0075, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=192 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.271, spread: 0.0023, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=47 tile_n=64 unit=3)"}
      - {us: 29.568, spread: 0.0051, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=47 tile_n=64 unit=3)"}
    vendor: {us: 32.491, spread: 0.0042, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5f0c8e25 73af427c 9408dd09 f7dd91a7"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 14000, m: 64, n: 4, k: 9, trans_b: true}
    name: batched/f64_64x4x9_nt
    leaders:
      - {us: 23.835, spread: 0.0031, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=128 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.2, spread: 0.0039, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.341, spread: 0.005, choice: "small(ahead_mb=0 columns=2 group=1 rows=1 staged=1 stages=1 threads=64 tile_m=64 tile_n=4 unit=0)"}
      - {us: 24.368, spread: 0.0031, choice: "small(ahead_mb=0 columns=8 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=64 tile_n=4 unit=3)"}
    vendor: {us: 89.797, spread: 0.0031, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "18c71803 d5b683f2 4e71a756 7d8be0cc"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 140000, m: 8, n: 6, k: 3, trans_b: true}
    name: batched/f64_8x6x3_nt
    leaders:
      - {us: 25.609, spread: 0.0061, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.767, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.767, spread: 0.0032, choice: "small(ahead_mb=3 columns=8 group=32 rows=16 staged=1 stages=1 threads=256 tile_m=8 tile_n=6 unit=3)"}
      - {us: 25.826, spread: 0.0041, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=6 unit=3)"}
    vendor: {us: 520.34, spread: 0.0001, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b350ce90 5c57434d 2fc31b96 4665401c"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 150, m: 250, n: 270, k: 35, trans_b: true}
    name: wide/f64_250x270x35_nt
    leaders:
      - {us: 52.953, spread: 0.00013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 56.402, spread: 0.0033, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=8 tile_m=128 tile_n=48 unit=3)"}
      - {us: 57.106, spread: 0.00062, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=24 tile_m=64 tile_n=96 unit=3)"}
      - {us: 57.892, spread: 0.0013, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=64 tile_n=96 unit=3)"}
    vendor: {us: 69.728, spread: 0.004, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "bba878ad 2db4a6a5 a5e3b75f 52bcfa21"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16, m: 512, n: 512, k: 512, trans_b: true}
    name: wide/f64_512x512x512_nt
    leaders:
      - {us: 78.389, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 79.413, spread: 0.00087, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 81.819, spread: 0.0049, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 97.872, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 78.389, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 4456457c"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 160, m: 72, n: 80, k: 480, trans_a: true}
    name: wide/f64_72x80x480_tn
    leaders:
      - {us: 36.625, spread: 0.0029, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.341, spread: 0.0039, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=72 tile_n=40 unit=3)"}
      - {us: 37.811, spread: 0.0017, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=72 tile_n=40 unit=3)"}
      - {us: 38.267, spread: 0.0045, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=8 tile_m=72 tile_n=40 unit=3)"}
    vendor: {us: 39.509, spread: 6.8e-05, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e17fc1b5 51c2c6a1 f236d9da 6aa33407"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 14, n: 14, k: 14, beta: 1}
    name: operands/accumulate
    leaders:
      - {us: 25.459, spread: 0.011, choice: "small(ahead_mb=0 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.307, spread: 0.0024, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.461, spread: 0.0058, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=14 tile_n=14 unit=3)"}
      - {us: 26.475, spread: 0.0052, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=14 tile_n=14 unit=3)"}
    vendor: {us: 69.476, spread: 0.0015, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0b66c798 0d789bfe 071e6694 72e225c9"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 19, n: 32, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_19x32x3_tt
    leaders:
      - {us: 24.798, spread: 0.0068, choice: "small(ahead_mb=3 columns=2 group=3 rows=2 staged=1 stages=1 threads=256 tile_m=19 tile_n=32 unit=0)"}
      - {us: 24.793, spread: 0.0011, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=3)"}
      - {us: 24.956, spread: 0.0048, choice: "small(ahead_mb=3 columns=4 group=2 rows=5 staged=0 stages=1 threads=64 tile_m=19 tile_n=32 unit=0)"}
      - {us: 25.076, spread: 0.002, choice: "small(ahead_mb=3 columns=2 group=3 rows=1 staged=1 stages=1 threads=128 tile_m=19 tile_n=32 unit=0)"}
    vendor: {us: 67.438, spread: 0.003, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e1775a17 2a8a4a8b ee411925 6ef5ec7b"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 50.746, spread: 0.0028, choice: "small(ahead_mb=3 columns=24 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.931, spread: 0.004, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
      - {us: 50.976, spread: 0.0056, choice: "small(ahead_mb=3 columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
      - {us: 51.088, spread: 0.0027, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 83.963, spread: 0.0029, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c6a1c824 c23b31e2 6277b14c fa0fea34"}
    measured: {at: 2026-12-29T04:16:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 18000, m: 9, n: 19, k: 19, trans_a: true}
    name: batched/f64_9x19x19_tn
    leaders:
      - {us: 27.026, spread: 0.0026, choice: "small(ahead_mb=3 columns=24 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.136, spread: 0.0025, choice: "small(ahead_mb=3 columns=24 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.454, spread: 0.0062, choice: "small(ahead_mb=3 columns=24 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=9 tile_n=19 unit=3)"}
      - {us: 27.749, spread: 0.0015, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=64 tile_m=9 tile_n=19 unit=0)"}
    vendor: {us: 83.52, spread: 0.00064, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "873eed4d a01397f3 a8b8c756 48aecc1b"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 1900, m: 32, n: 64, k: 47}
    name: batched/f64_32x64x47_nn
    leaders:
      - {us: 26.702, spread: 0.0039, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.186, spread: 0.0014, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.253, spread: 0.002, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=0 stages=1 threads=256 tile_m=32 tile_n=64 unit=3)"}
      - {us: 27.387, spread: 0.00058, choice: "small(ahead_mb=3 columns=32 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=32 tile_n=64 unit=3)"}
    vendor: {us: 32.422, spread: 0.0028, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ef1ba4df 07780eb5 a5a4f024 79d99875"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 15.795, spread: 0.00059, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.115, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.251, spread: 0.0019, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 16.28, spread: 0.0009, choice: cublas}
    vendor: {us: 16.115, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "aa318ca7 ce8f1588 ce8f1588 d8a335b2"}
    measured: {at: 2026-12-29T04:16:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 52.08, spread: 0.0055, choice: "small(ahead_mb=0 columns=16 group=4 rows=56 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.134, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 54.406, spread: 0.0014, choice: "small(ahead_mb=0 columns=16 group=2 rows=56 staged=0 stages=3 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.268, spread: 0.00081, choice: "small(ahead_mb=0 columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 222.19, spread: 0.00022, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2d6f4d11 757f624f 7b276996 c78a413d"}
    measured: {at: 2026-12-29T04:16:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 43.032, spread: 0.0025, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.848, spread: 0.0069, choice: "small(ahead_mb=3 columns=16 group=2 rows=56 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 42.989, spread: 0.0017, choice: "small(ahead_mb=3 columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=0)"}
      - {us: 43.067, spread: 0.00062, choice: "small(ahead_mb=3 columns=16 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 128.58, spread: 0.0029, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59707c05 1b39795a 84f76e06 c3ccf998"}
    measured: {at: 2026-12-29T04:16:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 2100, m: 64, n: 26, k: 47, trans_a: true, trans_b: true}
    name: batched/f64_64x26x47_tt
    leaders:
      - {us: 28.292, spread: 0.0027, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.493, spread: 0.0077, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 28.853, spread: 0.0088, choice: "small(ahead_mb=8 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=64 tile_n=26 unit=3)"}
      - {us: 29.21, spread: 0.0024, choice: "small(ahead_mb=8 columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=26 unit=3)"}
    vendor: {us: 32.355, spread: 0.0035, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d3516fab 5bb462c5 e7b78c12 aa731c3e"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 250, m: 128, n: 128, k: 128, trans_b: true}
    name: wide/f64_128x128x128_nt
    leaders:
      - {us: 30.408, spread: 0.0053, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 30.366, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 32.964, spread: 0.0096, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
      - {us: 33.993, spread: 0.0031, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 30.366, spread: 0.0025, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ab9c47e7 007ab309"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 25000, m: 9, n: 4, k: 35}
    name: batched/f64_9x4x35_nn
    leaders:
      - {us: 26.315, spread: 0.0057, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.302, spread: 0.0079, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.937, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
      - {us: 26.985, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=9 tile_n=4 unit=3)"}
    vendor: {us: 138.46, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f9ef0118 e112e21a 75180156 3e4e2080"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 260000, m: 6, n: 1, k: 6}
    name: matvec/f64_6x1x6_nn
    leaders:
      - {us: 25.193, spread: 0.0064, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=0 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.013, spread: 0.0016, choice: "small(ahead_mb=0 columns=1 group=21 rows=2 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.271, spread: 0.0049, choice: "small(ahead_mb=3 columns=1 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=6 tile_n=1 unit=0)"}
      - {us: 25.292, spread: 0.0079, choice: "small(ahead_mb=3 columns=1 group=32 rows=3 staged=1 stages=1 threads=64 tile_m=6 tile_n=1 unit=0)"}
    vendor: {us: 216.36, spread: 0.0013, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "949f992b 78a5a925 ff0d47ac c561171e"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 27000, m: 2, n: 6, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_2x6x56_tt
    leaders:
      - {us: 25.22, spread: 0.0018, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 25.39, spread: 0.0029, choice: "small(ahead_mb=0 columns=8 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.133, spread: 0.0016, choice: "small(ahead_mb=3 columns=8 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=2 tile_n=6 unit=3)"}
      - {us: 26.441, spread: 0.0019, choice: "small(ahead_mb=3 columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=2 tile_n=6 unit=3)"}
    vendor: {us: 136.16, spread: 0.00071, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "718b7e1e a5debded 3f4c7a56 ebbe2e71"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 43.176, spread: 0.0028, choice: "small(ahead_mb=0 columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.299, spread: 0.0012, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 43.883, spread: 0.0021, choice: "small(ahead_mb=0 columns=2 group=8 rows=1 staged=0 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 44.173, spread: 0.0033, choice: "small(ahead_mb=3 columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1108.3, spread: 0.00033, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "0930e559 8fe178a5 aaa7ede0 effa1b15"}
    measured: {at: 2026-12-29T04:16:23Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3100, m: 26, n: 56, k: 32, trans_a: true}
    name: batched/f64_26x56x32_tn
    leaders:
      - {us: 26.38, spread: 0.006, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=224 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.208, spread: 0.0025, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.254, spread: 0.0017, choice: "tiled(columns=32 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=26 tile_n=56 unit=3)"}
      - {us: 26.507, spread: 0.0047, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=26 tile_n=56 unit=3)"}
    vendor: {us: 30.093, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "855ad0b0 f865444f 9c32cac2 01e7b0d5"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 31000, m: 10, n: 10, k: 30, trans_b: true, b_is_a: true}
    name: gram/f64_10x10x30_nt
    leaders:
      - {us: 25.324, spread: 0.0054, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 25.193, spread: 0.0047, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.165, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=2 rows=16 staged=1 stages=1 threads=64 tile_m=10 tile_n=10 unit=3)"}
      - {us: 26.265, spread: 0.0057, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=10 tile_n=10 unit=3)"}
    vendor: {us: 118.75, spread: 0.00081, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b2b6c51b 22f86b12 7cff5852 a8c0f307"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 32000, m: 19, n: 9, k: 8, trans_a: true, trans_b: true}
    name: batched/f64_19x9x8_tt
    leaders:
      - {us: 25.719, spread: 0.0018, choice: "small(ahead_mb=0 columns=16 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.653, spread: 0.00069, choice: "small(ahead_mb=0 columns=16 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.692, spread: 0.0035, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=19 tile_n=9 unit=3)"}
      - {us: 25.82, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=4 rows=32 staged=1 stages=1 threads=64 tile_m=19 tile_n=9 unit=3)"}
    vendor: {us: 122.91, spread: 0.00074, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "386996ef d5bac8a8 eefa3a48 c39b1d8e"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 3300, m: 64, n: 35, k: 16, trans_a: true}
    name: batched/f64_64x35x16_tn
    leaders:
      - {us: 26.532, spread: 0.014, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=64 tile_n=35 unit=3)"}
      - {us: 26.292, spread: 0.0043, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.299, spread: 0.00054, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=32 tile_n=35 unit=3)"}
      - {us: 26.318, spread: 0.0034, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=224 tile_m=64 tile_n=35 unit=3)"}
    vendor: {us: 46.192, spread: 0.0021, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "c5a93286 6a7f1aa9 86522d57 43ed0eb5"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 350, m: 111, n: 90, k: 130, trans_a: true}
    name: wide/f64_111x90x130_tn
    leaders:
      - {us: 41.179, spread: 0.0017, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=90 unit=3)"}
      - {us: 41.44, spread: 0.006, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 41.573, spread: 0.00058, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
      - {us: 42.744, spread: 0.0039, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=8 tile_m=56 tile_n=48 unit=3)"}
    vendor: {us: 52.59, spread: 0.00034, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ea1bce0c bb70197c c22b96f8 e97f2021"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4100, m: 26, n: 19, k: 56, trans_a: true, trans_b: true}
    name: batched/f64_26x19x56_tt
    leaders:
      - {us: 25.792, spread: 0.0017, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=3 tile_k=32 tile_m=26 tile_n=19 unit=3)"}
      - {us: 25.637, spread: 0.0028, choice: "tiled(columns=24 parts=1 rows=16 slices=2 staged=1 stages=2 tile_k=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.066, spread: 0.0023, choice: "small(ahead_mb=3 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=19 unit=3)"}
      - {us: 26.348, spread: 0.0013, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=1 stages=1 threads=96 tile_m=26 tile_n=19 unit=3)"}
    vendor: {us: 34.419, spread: 0.0034, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "917a26d7 52f69d4f dd8ccdb9 45cec0ef"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 44000, m: 2, n: 56, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_2x56x3_tt
    leaders:
      - {us: 25.392, spread: 0.0036, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.415, spread: 0.0033, choice: "small(ahead_mb=0 columns=1 group=2 rows=2 staged=0 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.46, spread: 0.00098, choice: "small(ahead_mb=0 columns=2 group=2 rows=2 staged=1 stages=1 threads=64 tile_m=2 tile_n=56 unit=0)"}
      - {us: 25.687, spread: 0.00083, choice: "small(ahead_mb=3 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=2 tile_n=56 unit=0)"}
    vendor: {us: 247.75, spread: 0.0012, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "2866fe48 252e03c1 997576c4 02c11f78"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 46, m: 301, n: 275, k: 333}
    name: wide/f64_301x275x333_nn
    leaders:
      - {us: 92.304, spread: 0.0021, choice: cublas}
      - {us: 92.053, spread: 0.0027, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
      - {us: 110.02, spread: 0.0013, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=96 unit=3)"}
      - {us: 111.24, spread: 0.0038, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=64 tile_n=72 unit=3)"}
    vendor: {us: 92.053, spread: 0.0027, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 7d34048f d4fcb9ce"}
    measured: {at: 2026-12-29T04:16:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 4900, m: 16, n: 64, k: 19, trans_a: true}
    name: batched/f64_16x64x19_tn
    leaders:
      - {us: 25.664, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.559, spread: 0.0036, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.607, spread: 0.0041, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=16 tile_n=64 unit=0)"}
      - {us: 25.911, spread: 0.0045, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=16 tile_n=64 unit=3)"}
    vendor: {us: 39.6, spread: 0.0075, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "b87871aa 25668e98 fa90ae46 7717408d"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5000, m: 56, n: 6, k: 35, trans_a: true}
    name: batched/f64_56x6x35_tn
    leaders:
      - {us: 27.232, spread: 0.0027, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.433, spread: 0.0051, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.595, spread: 0.001, choice: "small(ahead_mb=3 columns=8 group=1 rows=32 staged=0 stages=1 threads=32 tile_m=32 tile_n=6 unit=3)"}
      - {us: 27.597, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=6 unit=3)"}
    vendor: {us: 46.546, spread: 0.0024, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "e06152cb 13a64b25 0246b96d 2657d835"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 50.08, spread: 0.0028, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.144, spread: 0.0029, choice: "small(ahead_mb=3 columns=16 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.246, spread: 0.00038, choice: "small(ahead_mb=3 columns=16 group=16 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 50.266, spread: 0.0027, choice: "small(ahead_mb=3 columns=16 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 194.55, spread: 0.0011, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "779fca11 4cd3d029 42516297 4414607c"}
    measured: {at: 2026-12-29T04:16:24Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5400, m: 6, n: 32, k: 56}
    name: batched/f64_6x32x56_nn
    leaders:
      - {us: 27.024, spread: 0.0026, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.045, spread: 0.003, choice: "small(ahead_mb=3 columns=16 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.093, spread: 0.003, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
      - {us: 27.111, spread: 0.00079, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=6 tile_n=32 unit=3)"}
    vendor: {us: 32.957, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "03d98911 8cbe4d8e b4b8bb0b be9fbd6f"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5500, m: 56, n: 16, k: 19, trans_b: true}
    name: batched/f64_56x16x19_nt
    leaders:
      - {us: 25.817, spread: 0.0059, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=0 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 25.812, spread: 0.0036, choice: "small(ahead_mb=3 columns=16 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=3)"}
      - {us: 26.105, spread: 0.0012, choice: "small(ahead_mb=3 columns=2 group=1 rows=2 staged=0 stages=1 threads=128 tile_m=56 tile_n=16 unit=0)"}
      - {us: 26.156, spread: 0.0059, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=56 tile_n=16 unit=0)"}
    vendor: {us: 48.046, spread: 0.0078, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "507f84e5 b9e8f3e4 5590993b a9addb5c"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5600, m: 19, n: 32, k: 32}
    name: batched/f64_19x32x32_nn
    leaders:
      - {us: 25.609, spread: 0.005, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.851, spread: 0.0028, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.861, spread: 0.0012, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
      - {us: 25.941, spread: 0.0033, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=32 unit=3)"}
    vendor: {us: 30.05, spread: 0.0014, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "6569fe17 65c618aa 257947ca 4945ede4"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5700, m: 35, n: 16, k: 32, trans_b: true}
    name: batched/f64_35x16x32_nt
    leaders:
      - {us: 25.46, spread: 0.0024, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.6, spread: 0.0017, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=2 tile_k=32 tile_m=35 tile_n=16 unit=3)"}
      - {us: 25.744, spread: 0.0009, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
      - {us: 26.217, spread: 0.0034, choice: "tiled(columns=16 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=16 tile_m=35 tile_n=16 unit=3)"}
    vendor: {us: 41.184, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "9ddd9c9c 2256a738 47520377 4e264f45"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 35, n: 3, k: 3, trans_a: true, trans_b: true}
    name: batched/f64_35x3x3_tt
    leaders:
      - {us: 25.463, spread: 0.0022, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.806, spread: 0.0016, choice: "small(ahead_mb=3 columns=1 group=6 rows=5 staged=1 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.874, spread: 0.0017, choice: "small(ahead_mb=3 columns=1 group=12 rows=5 staged=1 stages=1 threads=256 tile_m=35 tile_n=3 unit=0)"}
      - {us: 25.9, spread: 0.00089, choice: "small(ahead_mb=0 columns=1 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=35 tile_n=3 unit=0)"}
    vendor: {us: 327.84, spread: 0.0015, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4746adb9 a62d86bb 5c6d053d 7489e408"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 57000, m: 4, n: 14, k: 9}
    name: batched/f64_4x14x9_nn
    leaders:
      - {us: 24.727, spread: 0.0012, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.013, spread: 0.005, choice: "small(ahead_mb=0 columns=2 group=4 rows=2 staged=0 stages=1 threads=64 tile_m=4 tile_n=14 unit=0)"}
      - {us: 25.095, spread: 0.0019, choice: "small(ahead_mb=0 columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=4 tile_n=14 unit=3)"}
      - {us: 25.579, spread: 0.0015, choice: "small(ahead_mb=0 columns=2 group=4 rows=1 staged=0 stages=1 threads=128 tile_m=4 tile_n=14 unit=0)"}
    vendor: {us: 215.51, spread: 0.00035, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "59131566 79419346 d18a2ec5 e4c093b7"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 5900, m: 19, n: 14, k: 56, trans_a: true}
    name: batched/f64_19x14x56_tn
    leaders:
      - {us: 26.119, spread: 0.0015, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=4 tile_k=8 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.27, spread: 0.0041, choice: "tiled(columns=16 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=16 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.549, spread: 0.0022, choice: "tiled(columns=8 parts=1 rows=16 slices=1 staged=1 stages=3 tile_k=32 tile_m=19 tile_n=14 unit=3)"}
      - {us: 26.588, spread: 0.0022, choice: "small(ahead_mb=3 columns=16 group=1 rows=8 staged=1 stages=1 threads=96 tile_m=19 tile_n=14 unit=3)"}
    vendor: {us: 42.293, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "5033fdae 36cb55f6 66ae172d fa5d5489"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 610, m: 80, n: 96, k: 72}
    name: wide/f64_80x96x72_nn
    leaders:
      - {us: 31.684, spread: 0.00054, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 32.576, spread: 0.0026, choice: "tiled(columns=48 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=24 tile_m=80 tile_n=48 unit=3)"}
      - {us: 34.11, spread: 0.00094, choice: "small(ahead_mb=8 columns=16 group=1 rows=16 staged=1 stages=1 threads=384 tile_m=32 tile_n=96 unit=3)"}
      - {us: 44.128, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    vendor: {us: 44.128, spread: 0.0045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=4 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "7cfc5939 01a7754b 2d3aeee7 ce8f1588"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 64, m: 256, n: 256, k: 256}
    name: wide/f64_256x256x256_nn
    leaders:
      - {us: 45.764, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
      - {us: 46.4, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
      - {us: 49.045, spread: 0.0068, choice: cublas}
      - {us: 55.122, spread: 0.0027, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=16 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 45.764, spread: 0.0028, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=18 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 d8a335b2 5fb616e0"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7100, m: 26, n: 35, k: 14, trans_b: true}
    name: batched/f64_26x35x14_nt
    leaders:
      - {us: 26.176, spread: 0.0047, choice: "small(ahead_mb=3 columns=40 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.334, spread: 0.0022, choice: "small(ahead_mb=3 columns=40 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.476, spread: 0.0032, choice: "small(ahead_mb=3 columns=40 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=26 tile_n=35 unit=3)"}
      - {us: 26.485, spread: 0.0038, choice: "small(ahead_mb=3 columns=40 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=26 tile_n=35 unit=3)"}
    vendor: {us: 53.465, spread: 0.0023, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "4ce1f682 da42233d b7432011 8a341680"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7400, m: 40, n: 1, k: 40}
    name: matvec/f64_40x1x40_nn
    leaders:
      - {us: 25.877, spread: 0.0022, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.938, spread: 0.00062, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=96 tile_m=40 tile_n=1 unit=3)"}
      - {us: 25.991, spread: 0.0011, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
      - {us: 26.08, spread: 0.0012, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=40 tile_n=1 unit=3)"}
    vendor: {us: 34.272, spread: 0.0062, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "3dbf5d38 7052eb8e fb23ce3a 55a02911"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 7800, m: 32, n: 32, k: 9}
    name: batched/f64_32x32x9_nn
    leaders:
      - {us: 24.939, spread: 0.0028, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.14, spread: 0.0042, choice: "small(ahead_mb=3 columns=4 group=1 rows=4 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.182, spread: 0.0038, choice: "small(ahead_mb=3 columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 25.332, spread: 0.0036, choice: "small(ahead_mb=3 columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
    vendor: {us: 40.819, spread: 0.0027, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "295e981f 7b9dcf66 dfd0e3f6 e2900569"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8000, m: 23, n: 23, k: 23, pointers_a: true, pointers_b: true, pointers_c: true}
    name: operands/pointers_f64
    leaders:
      - {us: 28.452, spread: 0.00019, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=0 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.354, spread: 0.0046, choice: "small(ahead_mb=0 columns=24 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
      - {us: 28.604, spread: 0.0045, choice: "small(ahead_mb=0 columns=3 group=1 rows=3 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=0)"}
      - {us: 28.827, spread: 0.0043, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=1 stages=1 threads=96 tile_m=23 tile_n=23 unit=0)"}
    vendor: {us: 50.905, spread: 0.0051, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "20f9dfd3 6d4b44df 2e3a6457 2701263a"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 8100, m: 64, n: 19, k: 4, trans_a: true, trans_b: true}
    name: batched/f64_64x19x4_tt
    leaders:
      - {us: 25.269, spread: 0.009, choice: "small(ahead_mb=3 columns=24 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.312, spread: 0.0034, choice: "small(ahead_mb=3 columns=24 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.474, spread: 0.0021, choice: "small(ahead_mb=3 columns=24 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=64 tile_n=19 unit=3)"}
      - {us: 25.785, spread: 0.0065, choice: "small(ahead_mb=3 columns=8 group=1 rows=16 staged=1 stages=1 threads=192 tile_m=64 tile_n=19 unit=3)"}
    vendor: {us: 57.678, spread: 0.0022, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "f1642ed0 82a46d20 cb31f216 402fffed"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 1024, n: 768, k: 1024}
    name: wide/f64_1024x768x1024_nn
    leaders:
      - {us: 31.981, spread: 0.0057, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 32.779, spread: 0.0074, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=12 workspace_kib=0)"}
      - {us: 33.115, spread: 0.0018, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
      - {us: 46.045, spread: 0.0014, choice: "tiled(columns=24 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 31.981, spread: 0.0057, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=13 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "ce8f1588 ce8f1588 ce8f1588 e202dff6"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2418.0, spread: 0.0054, choice: cublas}
      - {us: 2417.9, spread: 0.00045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2432.8, spread: 0.0098, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3623.4, spread: 0.055, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=4 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2417.9, spread: 0.00045, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "d8a335b2 ce8f1588 ce8f1588 ce8905c0"}
    measured: {at: 2026-12-29T04:16:24Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 500000, n: 12, k: 12}
    name: tall/f64_rows
    leaders:
      - {us: 25.036, spread: 0.0048, choice: "small(ahead_mb=0 columns=2 group=1 rows=5 staged=0 stages=1 threads=96 tile_m=64 tile_n=12 unit=0)"}
      - {us: 25.056, spread: 0.0072, choice: "small(ahead_mb=0 columns=2 group=1 rows=2 staged=0 stages=1 threads=192 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.196, spread: 0.0041, choice: "small(ahead_mb=0 columns=6 group=1 rows=8 staged=1 stages=1 threads=32 tile_m=128 tile_n=12 unit=0)"}
      - {us: 25.319, spread: 0.0021, choice: "small(ahead_mb=0 columns=6 group=1 rows=5 staged=1 stages=1 threads=128 tile_m=320 tile_n=12 unit=0)"}
    vendor: {us: 50.756, spread: 0.0022, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=0 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: "1541ba55 7c17657a dff9f877 ed36175c"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=bray_curtis]"
    leaders:
      - {us: 65.31, spread: 0.00017, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 64.898, spread: 0.00077, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 65.365, spread: 0.00014, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 65.744, spread: 0.00083, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c161fc67 19d810c3 216ad5c4 a89cb9d9"}
    measured: {at: 2026-12-29T04:16:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=canberra]"
    leaders:
      - {us: 74.798, spread: 0.00041, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 76.279, spread: 0.00016, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 76.542, spread: 0.00011, choice: "tiled(columns=2 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 78.734, spread: 0.0049, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a5024bdf af2dcf9e d9f1d39c cea67e48"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=cosine]"
    leaders:
      - {us: 21.983, spread: 0.00077, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 21.975, spread: 0.00044, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 22.029, spread: 0.0009, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 22.08, spread: 0.00057, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4e0895bd ad407a0a 6c45453a 1d37f463"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=cosine]"
    leaders:
      - {us: 46.034, spread: 0.00084, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 46.587, spread: 0.00079, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.635, spread: 0.00044, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 46.741, spread: 0.0011, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "5692461d 0050814c 47a13671 de3ba8c0"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 4096, n: 4096, k: 6}
    name: pairs/shallow_cosine
    leaders:
      - {us: 24.744, spread: 0.0026, choice: "points(rows=32 threads_m=1 threads_n=256)"}
      - {us: 24.962, spread: 0.00032, choice: "points(rows=32 threads_m=2 threads_n=64)"}
      - {us: 24.968, spread: 0.0021, choice: "points(rows=32 threads_m=1 threads_n=128)"}
      - {us: 25.174, spread: 0.0023, choice: "points(rows=32 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8414f1b0 4e921bb3 427b3f77 72e62f61"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 5.4887, spread: 0.011, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 5.8477, spread: 0.0037, choice: "row_sums(lanes=8 threads=1024 tile_m=100 tile_n=68)"}
      - {us: 5.8546, spread: 0.0053, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8a1d650f 831c0114 6d174606"}
    measured: {at: 2026-12-29T04:16:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 3000, n: 3000, k: 64}
    name: pairs/row_sums
    leaders:
      - {us: 13.614, spread: 0.0035, choice: "tiled(columns=2 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 14.041, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "3ff93752 4bac15bf"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=dot]"
    leaders:
      - {us: 25.435, spread: 0.00099, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.352, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 25.574, spread: 0.00031, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 26.299, spread: 0.00048, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "862c9f93 ba7e07cd a0c57605 65c68f30"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=hamming]"
    leaders:
      - {us: 42.686, spread: 0.0014, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 42.761, spread: 0.0016, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 43.118, spread: 0.0009, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 43.346, spread: 0.00069, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2c1c0937 a9314875 fe3bd05e 4bd8f717"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=jensen_shannon]"
    leaders:
      - {us: 274.5, spread: 0.00077, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 275.13, spread: 0.00032, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.3, spread: 4.4e-05, choice: "tiled(columns=1 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 279.58, spread: 7.3e-05, choice: "tiled(columns=2 rows=1 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4145a73e 72b64353 22344836 6e9f1b67"}
    measured: {at: 2026-12-29T04:16:25Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=kl]"
    leaders:
      - {us: 117.23, spread: 0.00061, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 119.04, spread: 0.00019, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 119.08, spread: 0.00028, choice: "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 122.95, spread: 0.0026, choice: "tiled(columns=2 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "67d35774 60d5a69f f6b6c8bd e4985c31"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 40}
    name: "pairs/many[k=40]"
    leaders:
      - {us: 46.861, spread: 0.0024, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.517, spread: 0.00056, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 47.816, spread: 0.00078, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 47.939, spread: 0.00045, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "53833a8f 696a2d7b aa0dcf54 bf28622d"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 1000, m: 100, n: 100, k: 4}
    name: "pairs/many[k=4]"
    leaders:
      - {us: 15.694, spread: 0.011, choice: "points(rows=25 threads_m=4 threads_n=32)"}
      - {us: 16.115, spread: 0.0011, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 16.419, spread: 0.0036, choice: "points(rows=16 threads_m=4 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a3046b26 f3b47886 e08ffa1c"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 19.548, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.666, spread: 0.0018, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 19.701, spread: 0.0014, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 19.837, spread: 0.00077, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "015e1d77 29bead24 e857ef78 1816e3c4"}
    measured: {at: 2026-12-29T04:16:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 8, m: 300, n: 300, k: 100}
    name: "pairs/short[metric=l1]"
    leaders:
      - {us: 10.264, spread: 0.0036, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 10.279, spread: 0.0046, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 10.369, spread: 0.00076, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=3 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 10.374, spread: 0.0012, choice: "tiled(columns=4 rows=3 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8c462317 214e3ef7 97c43610 6e6b7484"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 33.619, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.261, spread: 0.0025, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.421, spread: 0.0024, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 34.555, spread: 0.00031, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "91ceaa64 f8e7f211 82ec26fd 574e0f56"}
    measured: {at: 2026-12-29T04:16:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f64]"
    leaders:
      - {us: 48.998, spread: 0.002, choice: "tiled(columns=8 rows=4 slices=2 splits=16 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 49.065, spread: 0.0019, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 49.218, spread: 0.00035, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 49.291, spread: 0.00013, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=4 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "bb86de5d cc23b173 b6a889bf 41146889"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 45.109, spread: 0.004, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.168, spread: 0.0024, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 45.336, spread: 0.0014, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 45.368, spread: 0.0036, choice: "tiled(columns=8 rows=4 slices=2 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "839c6e74 05e54969 18143e6f 5fe2bd4d"}
    measured: {at: 2026-12-29T04:16:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 256, n: 256, k: 4096}
    name: "pairs/deep[dtype=f32]"
    leaders:
      - {us: 28.385, spread: 0.0012, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 28.558, spread: 0.0024, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 28.625, spread: 0.002, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 29.126, spread: 0.0026, choice: "tiled(columns=8 rows=8 slices=4 splits=8 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ac393ecd a3020d53 617e3d0e 278638a5"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 164.26, spread: 0.00088, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 162.97, spread: 0.00059, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.95, spread: 0.00034, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1 unroll_stages=1)"}
      - {us: 163.95, spread: 0.00059, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "a782f56b fdc53287 c8ebaddb adae2697"}
    measured: {at: 2026-12-29T04:16:25Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 16}
    name: "pairs/tiny_sets[k=16]"
    leaders:
      - {us: 44.477, spread: 0.0029, choice: "sets(columns=5 rows=2 sets=3)"}
      - {us: 44.57, spread: 0.0018, choice: "sets(columns=4 rows=2 sets=4)"}
      - {us: 44.739, spread: 0.0034, choice: "sets(columns=4 rows=2 sets=8)"}
      - {us: 45.149, spread: 0.0027, choice: "sets(columns=5 rows=2 sets=12)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "882f3064 5330054d 14324ea1 6d83efce"}
    measured: {at: 2026-12-29T04:16:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 100000, m: 10, n: 10, k: 3}
    name: "pairs/tiny_sets[k=3]"
    leaders:
      - {us: 18.392, spread: 0.0084, choice: "sets(columns=5 rows=5 sets=32)"}
      - {us: 18.651, spread: 0.0016, choice: "sets(columns=5 rows=5 sets=16)"}
      - {us: 18.977, spread: 0.0022, choice: "sets(columns=5 rows=5 sets=64)"}
      - {us: 19.268, spread: 0.0026, choice: "sets(columns=5 rows=5 sets=8)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9f397896 21533bbd 97ba86aa 1cac9aef"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 41.92, spread: 0.0095, choice: "sets(columns=8 rows=4 sets=4)"}
      - {us: 42.72, spread: 0.004, choice: "sets(columns=8 rows=2 sets=2)"}
      - {us: 43.597, spread: 0.0035, choice: "sets(columns=4 rows=8 sets=4)"}
      - {us: 43.637, spread: 0.0027, choice: "sets(columns=2 rows=8 sets=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "75326524 d0396778 6449950c b1247a59"}
    measured: {at: 2026-12-29T04:16:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.167, spread: 0.0012, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.398, spread: 0.00055, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.64, spread: 0.00081, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=64 unroll=1 unroll_stages=0)"}
      - {us: 20.665, spread: 0.002, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ac750e20 b53c2fcf 877a2189 05213248"}
    measured: {at: 2026-12-29T04:16:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 33.936, spread: 0.0066, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 34.21, spread: 0.0061, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 34.471, spread: 0.00086, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 34.546, spread: 0.0016, choice: "points(rows=16 threads_m=4 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "c2ba24b4 65563475 2fe9e9c6 840ab8a8"}
    measured: {at: 2026-12-29T04:16:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f32]"
    leaders:
      - {us: 42.589, spread: 0.0025, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 43.669, spread: 0.0037, choice: "sets(columns=4 rows=4 sets=1)"}
      - {us: 45.733, spread: 0.0066, choice: "sets(columns=8 rows=2 sets=1)"}
      - {us: 46.32, spread: 0.00046, choice: "sets(columns=4 rows=6 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "916e05e9 11d4f3af f4131184 6ca0561c"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f16]"
    leaders:
      - {us: 46.781, spread: 0.0021, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 46.757, spread: 0.0023, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 47.445, spread: 0.0012, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 47.803, spread: 0.0016, choice: "sets(columns=6 rows=8 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "04d72068 1f77d247 26717b15 55acb8f4"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f16, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f16]"
    leaders:
      - {us: 25.675, spread: 0.0024, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.521, spread: 0.00026, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.581, spread: 0.00052, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=32 threads_n=8 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 25.661, spread: 0.00056, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "15c7d637 5a6128ab ebb8d2f8 5368bb9b"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, batch: 4000, m: 50, n: 50, k: 32}
    name: "pairs/sets[dtype=f64]"
    leaders:
      - {us: 79.445, spread: 0.0029, choice: "sets(columns=4 rows=6 sets=1)"}
      - {us: 80.928, spread: 0.0053, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 81.157, spread: 0.0024, choice: "sets(columns=6 rows=4 sets=1)"}
      - {us: 83.36, spread: 0.0043, choice: "tiled(columns=7 rows=7 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d61f0769 e0a33623 a1c82510 eced44c9"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 2048, n: 2048, k: 64}
    name: "pairs/square_types[dtype=f64]"
    leaders:
      - {us: 47.462, spread: 0.0039, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 47.7, spread: 0.001, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 47.998, spread: 0.0042, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=3 threads_m=4 threads_n=16 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 48.17, spread: 0.00071, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "4141996f 5ee97fe7 98f343df 85521572"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 16}
    name: "pairs/shallow_f64[k=16]"
    leaders:
      - {us: 39.936, spread: 0.00073, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 40.112, spread: 0.00073, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=4 unroll_stages=0)"}
      - {us: 40.267, spread: 0.0065, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=4 unroll_stages=0)"}
      - {us: 40.368, spread: 0.002, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f34e7b15 cd684746 ab361772 4f337cab"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 3000, n: 3000, k: 3}
    name: "pairs/shallow_f64[k=3]"
    leaders:
      - {us: 23.456, spread: 0.0044, choice: "points(rows=4 threads_m=2 threads_n=64)"}
      - {us: 23.515, spread: 0.00061, choice: "points(rows=4 threads_m=4 threads_n=32)"}
      - {us: 27.95, spread: 0.001, choice: "points(rows=4 threads_m=4 threads_n=64)"}
      - {us: 28.106, spread: 0.0073, choice: "points(rows=4 threads_m=8 threads_n=32)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d194b054 b58b7c30 68a98ff2 16093881"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 517.15, spread: 0.00012, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 514.88, spread: 0.00075, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 518.66, spread: 0.0012, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 520.13, spread: 0.0012, choice: "tiled(columns=10 rows=5 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "8c61290f 80d3f88c 1290538c 5f699b42"}
    measured: {at: 2026-12-29T04:16:26Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 16}
    name: "neighbours/points[count=16]"
    leaders:
      - {us: 317.24, spread: 0.00032, choice: "nearest_points(rows=1 splits=5 threads=64)"}
      - {us: 320.15, spread: 0.00012, choice: "nearest_points(rows=2 splits=5 threads=32)"}
      - {us: 324.21, spread: 0.00019, choice: "nearest_points(rows=1 splits=5 threads=32)"}
      - {us: 324.87, spread: 0.00012, choice: "nearest_points(rows=1 splits=3 threads=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "fd70f65c dfbd5dbf 4669323d 30782156"}
    measured: {at: 2026-12-29T04:16:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 20000, n: 20000, k: 3, count: 1}
    name: "neighbours/points[count=1]"
    leaders:
      - {us: 123.63, spread: 6.6e-05, choice: "nearest_points(rows=4 splits=20 threads=64)"}
      - {us: 124.04, spread: 3.7e-05, choice: "nearest_points(rows=4 splits=40 threads=64)"}
      - {us: 125.97, spread: 0.00069, choice: "nearest_points(rows=4 splits=20 threads=32)"}
      - {us: 126.82, spread: 0.00051, choice: "nearest_points(rows=4 splits=13 threads=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "6ad79c3d 357e2b79 d792455b f24612f7"}
    measured: {at: 2026-12-29T04:16:27Z, search: partial, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 2048, k: 96}
    name: "pairs/square[metric=l2]"
    leaders:
      - {us: 36.405, spread: 0.0033, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 36.615, spread: 0.00044, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=1)"}
      - {us: 36.656, spread: 0.0019, choice: "tiled(columns=8 rows=4 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=1)"}
      - {us: 36.75, spread: 0.0018, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "0570baf4 1a7dc676 c8ae0206 398ffac9"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 16}
    name: "neighbours/features[count=16]"
    leaders:
      - {us: 194.46, spread: 0.00015, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 194.76, spread: 0.00017, choice: "nearest_tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 196.35, spread: 9.6e-05, choice: "nearest_tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 197.06, spread: 0.00012, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=2 threads_n=128 tile_k=32 unroll=4 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1f535aed 3e437ab5 69d89188 9a4a7ddc"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 2048, n: 8192, k: 64, count: 1}
    name: "neighbours/features[count=1]"
    leaders:
      - {us: 123.99, spread: 0.00014, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 123.98, spread: 0.00035, choice: "nearest_tiled(columns=8 rows=4 slices=1 splits=4 stages=2 threads_m=8 threads_n=32 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 124.24, spread: 0.00053, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 124.97, spread: 0.00034, choice: "nearest_tiled(columns=4 rows=8 slices=1 splits=4 stages=2 threads_m=4 threads_n=64 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "f1400d1e 6aa83132 15bd3266 874dcb07"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4, n: 100000, k: 48}
    name: "pairs/queries[m=4]"
    leaders:
      - {us: 9.1151, spread: 0.0025, choice: "tiled(columns=4 rows=4 slices=8 splits=1 stages=2 threads_m=1 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
      - {us: 9.528, spread: 0.0043, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=4 unroll_stages=0)"}
      - {us: 9.8818, spread: 0.0022, choice: "tiled(columns=4 rows=4 slices=4 splits=1 stages=2 threads_m=2 threads_n=32 tile_k=64 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "47f4e4b3 5463ce2a a8dbc356"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 24}
    name: "pairs/shallow[k=24]"
    leaders:
      - {us: 50.027, spread: 0.0061, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.027, spread: 0.0037, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=1)"}
      - {us: 50.216, spread: 0.0026, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 50.533, spread: 0.0043, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "065637ee 28708959 ee6cf8f8 5d91d31f"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 2}
    name: "pairs/shallow[k=2]"
    leaders:
      - {us: 17.054, spread: 0.0042, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 17.599, spread: 0.0031, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=4 unroll=1 unroll_stages=0)"}
      - {us: 17.646, spread: 0.0074, choice: "points(rows=16 threads_m=4 threads_n=32)"}
      - {us: 17.749, spread: 0.0062, choice: "points(rows=16 threads_m=2 threads_n=64)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "efe33786 82fbcf39 b2eff659 94dc0f76"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 4096, n: 4096, k: 8}
    name: "pairs/shallow[k=8]"
    leaders:
      - {us: 28.452, spread: 0.0023, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 28.794, spread: 0.00014, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=8 unroll=1 unroll_stages=0)"}
      - {us: 28.886, spread: 0.0048, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=2 unroll_stages=0)"}
      - {us: 29.202, spread: 0.0044, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=8 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "ca9f630e ed7f7ece c2965484 26baa9bd"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 64, n: 100000, k: 48}
    name: "pairs/queries[m=64]"
    leaders:
      - {us: 32.38, spread: 0.0015, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
      - {us: 32.487, spread: 0.0022, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 32.693, spread: 0.0026, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=2 unroll_stages=0)"}
      - {us: 33.291, spread: 0.001, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "eea53c42 559d6b3b a338849d 39819489"}
    measured: {at: 2026-12-29T04:16:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 62.1, spread: 0.0029, choice: "points(rows=16 threads_m=1 threads_n=128)"}
      - {us: 61.62, spread: 0.003, choice: "points(rows=16 threads_m=2 threads_n=64)"}
      - {us: 62.188, spread: 0.0018, choice: "points(rows=16 threads_m=4 threads_n=64)"}
      - {us: 62.504, spread: 0.0009, choice: "points(rows=16 threads_m=1 threads_n=256)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2e0c25c5 4cd13a82 ba4f64e3 73fa20db"}
    measured: {at: 2026-12-29T04:16:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 20.182, spread: 0.0013, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.342, spread: 0.0016, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.437, spread: 0.0014, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=4 unroll_stages=0)"}
      - {us: 20.516, spread: 0.0018, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=2 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "2a321bbc 73cfc1ff e68f0839 bd72674c"}
    measured: {at: 2026-12-29T04:16:27Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 1024, n: 1024, k: 96}
    name: "pairs/square_dear[metric=log_sum_exp]"
    leaders:
      - {us: 63.413, spread: 0.00074, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.616, spread: 6.9e-05, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=4 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.666, spread: 6.9e-05, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=16 unroll=1 unroll_stages=0)"}
      - {us: 63.92, spread: 0.00047, choice: "tiled(columns=4 rows=4 slices=1 splits=1 stages=3 threads_m=16 threads_n=4 tile_k=16 unroll=1 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "d4b519d7 58f9a144 27789c9f cca9ca3e"}
    measured: {at: 2026-12-29T04:16:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 660.68, spread: 0.0005, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 664.25, spread: 0.00052, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 666.0, spread: 0.00037, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 674.66, spread: 0.00076, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1 unroll_stages=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "1e3cef37 b970e6a8 09f373e4 1981c8e9"}
    measured: {at: 2026-12-29T04:16:28Z, search: exhaustive, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: sq_l2, m: 200000, n: 20, k: 32}
    name: pairs/centroids
    leaders:
      - {us: 19.733, spread: 0.0052, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.301, spread: 0.0021, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
      - {us: 20.577, spread: 0.00083, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1 unroll_stages=0)"}
      - {us: 20.817, spread: 0.0069, choice: "tiled(columns=6 rows=6 slices=2 splits=1 stages=2 threads_m=16 threads_n=4 tile_k=32 unroll=2 unroll_stages=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9b952c7e da324b21 aa0bb2ec 47249114"}
    measured: {at: 2026-12-29T04:16:28Z, search: guided, cache: cold, clock: gpu}
