# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "NVIDIA H100 80GB HBM3", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 85017493504}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: device/odd_bytes
    leaders:
      - {us: 69.088, spread: 0.0018, choice: "realigned(unroll=1)"}
      - {us: 69.259, spread: 0.0011, choice: "realigned(unroll=2)"}
      - {us: 70.587, spread: 0.00096, choice: "realigned(unroll=4)"}
      - {us: 73.838, spread: 0.0028, choice: "compact(tile_kb=32)"}
    vendor: {us: 110.16, spread: 0.00056, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: device/xyz_of_xyzw
    leaders:
      - {us: 38.14, spread: 0.0021, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 38.607, spread: 0.001, choice: "compact(tile_kb=8)"}
      - {us: 39.097, spread: 0.004, choice: "compact(tile_kb=4)"}
      - {us: 453.05, spread: 0.0011, choice: memcpy_2d}
    vendor: {us: 453.05, spread: 0.0011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: device/fortran_slice
    leaders:
      - {us: 239.9, spread: 0.0015, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 239.94, spread: 0.00068, choice: general}
      - {us: 240.56, spread: 0.0004, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 241.09, spread: 0.00058, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 378.74, spread: 0.00032, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: device/rgb_of_rgba
    leaders:
      - {us: 22.095, spread: 0.0017, choice: "compact(tile_kb=16)"}
      - {us: 23.031, spread: 0.0016, choice: "compact(tile_kb=32)"}
      - {us: 5129.3, spread: 9e-05, choice: memcpy_2d}
    vendor: {us: 5129.3, spread: 9e-05, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 320000000}
    name: device/flat_320MB
    leaders:
      - {us: 212.17, spread: 0.0012, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 212.28, spread: 0.00041, choice: general}
      - {us: 213.12, spread: 0.00066, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 215.08, spread: 0.00071, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 263.83, spread: 0.00035, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: device/one_column
    leaders:
      - {us: 16.656, spread: 0.019, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 16.696, spread: 0.0077, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 16.832, spread: 0.019, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 16.96, spread: 0.0085, choice: "pitched(by_line=0 unroll=8)"}
    vendor: {us: 49.896, spread: 0.0032, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: device/every_other
    leaders:
      - {us: 32.589, spread: 0.0027, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 33.097, spread: 0.00085, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 33.154, spread: 0.00091, choice: "compact(tile_kb=8)"}
      - {us: 33.293, spread: 0.0012, choice: "compact(tile_kb=16)"}
    vendor: {us: 899.38, spread: 0.0018, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: device/cols100
    leaders:
      - {us: 99.174, spread: 0.00074, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 99.31, spread: 0.00068, choice: general}
      - {us: 99.757, spread: 0.00091, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 100.1, spread: 0.0013, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 124.89, spread: 0.0009, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: device/half_rows
    leaders:
      - {us: 108.69, spread: 0.00098, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 108.86, spread: 0.00083, choice: general}
      - {us: 109.68, spread: 0.00042, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 110.16, spread: 0.00068, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 194.43, spread: 0.00026, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: device/rows64
    leaders:
      - {us: 45.838, spread: 0.0025, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 46.346, spread: 0.0011, choice: general}
      - {us: 47.654, spread: 0.00092, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 48.877, spread: 0.0019, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 130.85, spread: 0.0004, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a}
    measured: {at: 2026-12-25T06:06:53Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 1001, height: 100000, dst_pitch: 1027}
    name: download/odd_bytes
    leaders:
      - {us: 2345.9, spread: 0.083, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 2969.0, spread: 0.046, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 60178.0, spread: 0.015, choice: memcpy_2d}
    vendor: {us: 60178.0, spread: 0.015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:52Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 12, height: 4000000, dst_pitch: 16}
    name: download/xyz_of_xyzw
    leaders:
      - {us: 1052.2, spread: 0.23, choice: "staged(compiled=1 evict=2 streaming=0 threads=32)"}
      - {us: 1055.7, spread: 0.093, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 1143.7, spread: 0.057, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
      - {us: 1179.1, spread: 0.084, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
    vendor: {us: 22871.0, spread: 0.046, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 160000, height: 2000, dst_pitch: 1310720}
    name: download/fortran_slice
    leaders:
      - {us: 6377.4, spread: 0.048, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 7294.5, spread: 0.013, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 27580.0, spread: 0.011, choice: memcpy_2d}
    vendor: {us: 27580.0, spread: 0.011, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:45Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 3, height: 8294400, dst_pitch: 4}
    name: download/rgb_of_rgba
    leaders:
      - {us: 645.87, spread: 0.069, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 651.31, spread: 0.093, choice: "staged(compiled=1 evict=2 streaming=0 threads=32)"}
      - {us: 663.53, spread: 0.053, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 667.85, spread: 0.069, choice: "staged(compiled=1 evict=1 streaming=0 threads=32)"}
    vendor: {us: 48671.0, spread: 0.0094, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:50Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 320000000}
    name: download/flat_320MB
    leaders:
      - {us: 6479.1, spread: 0.012, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 7167.9, spread: 0.035, choice: "staged(compiled=1 evict=2 streaming=0 threads=32)"}
      - {us: 7553.6, spread: 0.018, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 27746.0, spread: 0.0013, choice: memcpy_2d}
    vendor: {us: 27746.0, spread: 0.0013, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:46Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 327680, dst_pitch: 8000}
    name: download/one_column
    leaders:
      - {us: 275.8, spread: 0.12, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 277.5, spread: 0.084, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 281.03, spread: 0.17, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 287.7, spread: 0.097, choice: "staged(compiled=1 evict=2 streaming=0 threads=32)"}
    vendor: {us: 7001.5, spread: 0.097, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:49Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4, height: 8000000, dst_pitch: 8}
    name: download/every_other
    leaders:
      - {us: 771.17, spread: 0.027, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 774.18, spread: 0.024, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 892.29, spread: 0.031, choice: "staged(compiled=1 evict=2 streaming=0 threads=32)"}
      - {us: 912.3, spread: 0.081, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
    vendor: {us: 58536.0, spread: 0.014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 400, height: 327680, dst_pitch: 8000}
    name: download/cols100
    leaders:
      - {us: 3523.4, spread: 0.19, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 3815.6, spread: 0.055, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 23049.0, spread: 0.012, choice: memcpy_2d}
    vendor: {us: 23049.0, spread: 0.012, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:48Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 4000, height: 40000, dst_pitch: 8000}
    name: download/half_rows
    leaders:
      - {us: 3297.2, spread: 0.085, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 3879.7, spread: 0.095, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 14071.0, spread: 0.037, choice: memcpy_2d}
    vendor: {us: 14071.0, spread: 0.037, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:47Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 64, height: 1000000, dst_pitch: 256}
    name: download/rows64
    leaders:
      - {us: 1448.0, spread: 0.032, choice: "staged(compiled=1 evict=2 streaming=1 threads=32)"}
      - {us: 1653.2, spread: 0.094, choice: "staged(compiled=1 evict=1 streaming=1 threads=32)"}
      - {us: 8737.3, spread: 0.04, choice: memcpy_2d}
    vendor: {us: 8737.3, spread: 0.04, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:51Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: upload/odd_bytes
    leaders:
      - {us: 2385.4, spread: 0.068, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 3019.3, spread: 0.095, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 53396.0, spread: 0.043, choice: memcpy_2d}
    vendor: {us: 53396.0, spread: 0.043, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:38Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: upload/xyz_of_xyzw
    leaders:
      - {us: 1145.0, spread: 0.057, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1473.2, spread: 0.096, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 32634.0, spread: 0.022, choice: memcpy_2d}
    vendor: {us: 32634.0, spread: 0.022, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:36Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: upload/fortran_slice
    leaders:
      - {us: 7714.9, spread: 0.025, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 8010.0, spread: 0.052, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 9274.9, spread: 0.068, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 41277.0, spread: 0.0087, choice: memcpy_2d}
    vendor: {us: 41277.0, spread: 0.0087, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:33Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: upload/rgb_of_rgba
    leaders:
      - {us: 643.99, spread: 0.047, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 767.25, spread: 0.099, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 51210.0, spread: 0.037, choice: memcpy_2d}
    vendor: {us: 51210.0, spread: 0.037, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:36Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 320000000}
    name: upload/flat_320MB
    leaders:
      - {us: 7870.3, spread: 0.025, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 8405.3, spread: 0.096, choice: "staged(compiled=1 evict=0 streaming=1 threads=8)"}
      - {us: 42922.0, spread: 0.023, choice: memcpy_2d}
    vendor: {us: 42922.0, spread: 0.023, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:34Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: upload/one_column
    leaders:
      - {us: 256.68, spread: 0.087, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 297.21, spread: 0.29, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 7545.9, spread: 0.19, choice: memcpy_2d}
    vendor: {us: 7545.9, spread: 0.19, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:35Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: upload/every_other
    leaders:
      - {us: 813.5, spread: 0.035, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 1143.6, spread: 0.13, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 51093.0, spread: 0.0052, choice: memcpy_2d}
    vendor: {us: 51093.0, spread: 0.0052, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:37Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: upload/cols100
    leaders:
      - {us: 4642.8, spread: 0.038, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 5558.9, spread: 0.063, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 43687.0, spread: 0.016, choice: memcpy_2d}
    vendor: {us: 43687.0, spread: 0.016, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:35Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: upload/half_rows
    leaders:
      - {us: 3891.8, spread: 0.029, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 4454.9, spread: 0.061, choice: "staged(compiled=1 evict=0 streaming=0 threads=32)"}
      - {us: 27171.0, spread: 0.014, choice: memcpy_2d}
    vendor: {us: 27171.0, spread: 0.014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:34Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: upload/rows64
    leaders:
      - {us: 2552.7, spread: 0.089, choice: "staged(compiled=1 evict=0 streaming=1 threads=32)"}
      - {us: 24241.0, spread: 0.042, choice: memcpy_2d}
    vendor: {us: 24241.0, spread: 0.042, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:37Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 1001, height: 100000, src_pitch: 1027}
    name: pinned/odd_bytes
    leaders:
      - {us: 2029.7, spread: 0.0071, choice: "compact(tile_kb=16)"}
      - {us: 2049.9, spread: 0.0093, choice: "compact(tile_kb=4)"}
      - {us: 2070.3, spread: 0.0093, choice: "realigned(unroll=2)"}
      - {us: 2234.0, spread: 0.0047, choice: memcpy_2d}
    vendor: {us: 2234.0, spread: 0.0047, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 12, height: 4000000, src_pitch: 16}
    name: pinned/xyz_of_xyzw
    leaders:
      - {us: 1282.7, spread: 0.076, choice: "compact(tile_kb=16)"}
      - {us: 1309.1, spread: 0.084, choice: "compact(tile_kb=4)"}
      - {us: 1317.3, spread: 0.12, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1329.8, spread: 0.12, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 7870.9, spread: 0.036, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: pinned/fortran_slice
    leaders:
      - {us: 6319.2, spread: 0.013, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 6335.2, spread: 0.0091, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 6356.9, spread: 0.01, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 6382.7, spread: 0.015, choice: general}
    vendor: {us: 6759.2, spread: 0.02, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:39Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 3, height: 8294400, src_pitch: 4}
    name: pinned/rgb_of_rgba
    leaders:
      - {us: 659.73, spread: 0.0014, choice: "compact(tile_kb=16)"}
      - {us: 662.09, spread: 0.0051, choice: "compact(tile_kb=4)"}
      - {us: 749.12, spread: 0.0066, choice: bounced}
      - {us: 836.85, spread: 0.0052, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 59297.0, spread: 0.015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:43Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 320000000}
    name: pinned/flat_320MB
    leaders:
      - {us: 6258.7, spread: 0.0035, choice: general}
      - {us: 6267.6, spread: 0.024, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 6275.5, spread: 0.01, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 6289.6, spread: 0.0085, choice: "pitched(by_line=1 unroll=1)"}
    vendor: {us: 6875.8, spread: 0.0096, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 327680, src_pitch: 8000}
    name: pinned/one_column
    leaders:
      - {us: 637.1, spread: 0.0034, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 692.68, spread: 0.036, choice: general}
      - {us: 722.05, spread: 0.015, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 3421.3, spread: 0.0073, choice: memcpy_2d}
    vendor: {us: 3421.3, spread: 0.0073, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4, height: 8000000, src_pitch: 8}
    name: pinned/every_other
    leaders:
      - {us: 1261.5, spread: 0.005, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 1261.7, spread: 0.0063, choice: general}
      - {us: 1262.1, spread: 0.0059, choice: "compact(tile_kb=16)"}
      - {us: 1262.5, spread: 0.0021, choice: "compact(tile_kb=4)"}
    vendor: {us: 24969.0, spread: 0.015, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: pinned/cols100
    leaders:
      - {us: 2999.1, spread: 0.0044, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3199.1, spread: 0.0093, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3211.5, spread: 0.019, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 3251.2, spread: 0.008, choice: "pitched(by_line=0 unroll=1)"}
    vendor: {us: 4588.2, spread: 0.01, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:42Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4000, height: 40000, src_pitch: 8000}
    name: pinned/half_rows
    leaders:
      - {us: 3158.5, spread: 0.0031, choice: "pitched(by_line=1 unroll=1)"}
      - {us: 3167.7, spread: 0.0063, choice: "pitched(by_line=1 unroll=4)"}
      - {us: 3183.8, spread: 0.026, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 3216.2, spread: 0.032, choice: general}
    vendor: {us: 3330.5, spread: 0.0038, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:40Z, search: guided, cache: cold, clock: host}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 64, height: 1000000, src_pitch: 256}
    name: pinned/rows64
    leaders:
      - {us: 1483.5, spread: 0.0014, choice: memcpy_2d}
      - {us: 1491.5, spread: 0.0032, choice: general}
      - {us: 1494.7, spread: 0.0081, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 1499.4, spread: 0.0058, choice: "pitched(by_line=0 unroll=4)"}
    vendor: {us: 1483.5, spread: 0.0014, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: fe85da7a5f1a, host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T06:06:44Z, search: guided, cache: cold, clock: host}
  - problem: {op: gemm, dtype: bf16, batch: 192, m: 512, n: 512, k: 64, trans_b: true}
    name: large/attn512_bf16
    leaders:
      - {us: 47.983, spread: 0.0018, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
      - {us: 48.364, spread: 0.0009, choice: "cublaslt(algorithm=66 cluster=5 custom=3 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=18 workspace_kib=1)"}
      - {us: 48.695, spread: 0.0024, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 55.229, spread: 0.0017, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=128 unit=1)"}
    vendor: {us: 47.983, spread: 0.0018, choice: "cublaslt(algorithm=66 cluster=3 custom=0 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=17 workspace_kib=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:23Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 65.782, spread: 0.0012, choice: "small(columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 66.8, spread: 0.0019, choice: "small(columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 67.407, spread: 0.0013, choice: "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 67.707, spread: 0.0016, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 179.68, spread: 0.014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=7 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:12Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 4096, n: 4096, k: 4096}
    name: large/large_bf16
    leaders:
      - {us: 179.12, spread: 0.048, choice: cublas}
      - {us: 179.14, spread: 0.051, choice: "cublaslt(algorithm=66 cluster=5 custom=7 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=24 workspace_kib=1)"}
      - {us: 179.74, spread: 0.047, choice: "cublaslt(algorithm=66 cluster=3 custom=4 inner=0 reduction=0 split_k=1 stages=35 swizzle=0 tile=23 workspace_kib=1)"}
      - {us: 665.02, spread: 0.13, choice: "tiled(columns=64 parts=1 rows=32 slices=1 staged=0 stages=3 tile_k=32 tile_m=128 tile_n=128 unit=1)"}
    vendor: {us: 179.12, spread: 0.048, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 100000, m: 16, n: 16, k: 16}
    name: small/cube16_f16
    leaders:
      - {us: 51.911, spread: 0.00079, choice: "small(columns=16 group=4 rows=16 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 51.961, spread: 0.00094, choice: "small(columns=16 group=16 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.018, spread: 0.00046, choice: "small(columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=1)"}
      - {us: 52.06, spread: 0.0008, choice: "small(columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=1)"}
    vendor: {us: 305.38, spread: 0.00054, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 32, k: 49}
    name: small/window_av_f16
    leaders:
      - {us: 48.864, spread: 0.00041, choice: "small(columns=32 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=32 unit=1)"}
      - {us: 49.012, spread: 0.00091, choice: "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 49.562, spread: 0.0013, choice: "small(columns=32 group=2 rows=32 staged=0 stages=1 threads=128 tile_m=49 tile_n=32 unit=1)"}
      - {us: 50.206, spread: 0.0015, choice: "small(columns=32 group=4 rows=32 staged=0 stages=1 threads=256 tile_m=49 tile_n=32 unit=1)"}
    vendor: {us: 108.83, spread: 0.0006, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 50.602, spread: 0.0051, choice: "small(columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 51.174, spread: 0.00035, choice: "small(columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 51.481, spread: 0.00092, choice: "small(columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 51.683, spread: 0.001, choice: "small(columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.37, spread: 0.00098, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 16384, m: 27, n: 27, k: 128, trans_b: true, b_is_a: true}
    name: small/interact27_f16
    leaders:
      - {us: 48.163, spread: 0.00092, choice: "small(columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 48.407, spread: 0.0015, choice: "small(columns=32 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
      - {us: 48.416, spread: 0.00071, choice: "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)"}
      - {us: 48.642, spread: 0.0009, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=27 tile_n=27 unit=1)"}
    vendor: {us: 121.55, spread: 0.00033, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=14 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:11Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 400000, m: 8, n: 8, k: 8}
    name: small/cube8_f16
    leaders:
      - {us: 51.777, spread: 0.0015, choice: "small(columns=4 group=16 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.157, spread: 0.0012, choice: "small(columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=8 tile_n=8 unit=1)"}
      - {us: 52.266, spread: 0.0014, choice: "small(columns=8 group=32 rows=16 staged=0 stages=1 threads=128 tile_m=8 tile_n=8 unit=1)"}
      - {us: 52.329, spread: 0.00095, choice: "small(columns=8 group=64 rows=16 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=1)"}
    vendor: {us: 1274.4, spread: 0.0015, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 197, k: 64, trans_b: true}
    name: medium/vit_qk_f16
    leaders:
      - {us: 46.062, spread: 0.0015, choice: "small(columns=40 group=1 rows=32 staged=1 stages=1 threads=256 tile_m=80 tile_n=197 unit=1)"}
      - {us: 46.985, spread: 0.0015, choice: "small(columns=40 group=1 rows=32 staged=1 stages=2 threads=384 tile_m=197 tile_n=197 unit=1)"}
      - {us: 48.804, spread: 0.0019, choice: "small(columns=16 group=1 rows=16 staged=1 stages=1 threads=256 tile_m=80 tile_n=197 unit=1)"}
      - {us: 48.827, spread: 0.0024, choice: "small(columns=16 group=1 rows=16 staged=1 stages=1 threads=416 tile_m=80 tile_n=197 unit=1)"}
    vendor: {us: 104.84, spread: 0.0021, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 768, m: 197, n: 64, k: 197}
    name: medium/vit_av_f16
    leaders:
      - {us: 45.746, spread: 0.0017, choice: "small(columns=64 group=1 rows=32 staged=1 stages=1 threads=224 tile_m=197 tile_n=64 unit=1)"}
      - {us: 46.189, spread: 0.0015, choice: "small(columns=32 group=1 rows=16 staged=1 stages=1 threads=320 tile_m=80 tile_n=64 unit=1)"}
      - {us: 46.704, spread: 0.0017, choice: "small(columns=64 group=1 rows=16 staged=0 stages=1 threads=160 tile_m=80 tile_n=64 unit=1)"}
      - {us: 47.258, spread: 0.0014, choice: "small(columns=64 group=1 rows=16 staged=1 stages=1 threads=160 tile_m=80 tile_n=64 unit=1)"}
    vendor: {us: 86.92, spread: 0.0014, choice: "cublaslt(algorithm=24 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 37.056, spread: 0.00064, choice: "small(columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.078, spread: 0.0012, choice: "small(columns=3 group=128 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.14, spread: 0.0016, choice: "small(columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.16, spread: 0.0025, choice: "small(columns=3 group=256 rows=3 staged=1 stages=1 threads=256 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1833.3, spread: 0.00036, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 4, n: 4, k: 4}
    name: small/xform4
    leaders:
      - {us: 64.633, spread: 0.00084, choice: "small(columns=2 group=32 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.844, spread: 0.001, choice: "small(columns=4 group=128 rows=2 staged=1 stages=1 threads=256 tile_m=4 tile_n=4 unit=0)"}
      - {us: 64.992, spread: 0.00055, choice: "small(columns=2 group=64 rows=2 staged=1 stages=1 threads=128 tile_m=4 tile_n=4 unit=0)"}
      - {us: 65.271, spread: 0.0007, choice: "small(columns=2 group=256 rows=2 staged=1 stages=1 threads=512 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 1851.4, spread: 0.00024, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:55Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1024, m: 100, n: 100, k: 100}
    name: medium/cube100_f32
    leaders:
      - {us: 63.616, spread: 0.00057, choice: "small(columns=16 group=1 rows=16 staged=0 stages=1 threads=416 tile_m=100 tile_n=100 unit=3)"}
      - {us: 68.343, spread: 0.00082, choice: "small(columns=4 group=1 rows=10 staged=0 stages=2 threads=256 tile_m=100 tile_n=100 unit=0)"}
      - {us: 93.205, spread: 0.0036, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    vendor: {us: 93.205, spread: 0.0036, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:13Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 33.752, spread: 0.0077, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 33.925, spread: 0.0015, choice: "small(columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 33.979, spread: 0.0024, choice: "small(columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 34.222, spread: 0.0014, choice: "small(columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 54.103, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:50Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.691, spread: 0.0016, choice: "small(columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.699, spread: 0.0014, choice: "small(columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.714, spread: 0.0018, choice: "small(columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.855, spread: 0.0022, choice: "small(columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 35.866, spread: 0.001, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:48Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 29.195, spread: 0.0025, choice: "small(columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 29.227, spread: 0.0027, choice: "small(columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 29.667, spread: 0.0025, choice: "small(columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 30.164, spread: 0.0028, choice: "small(columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 38.667, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:49Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 32, n: 32, k: 32}
    name: small/cube32_f32
    leaders:
      - {us: 67.77, spread: 0.00084, choice: "tiled(columns=4 parts=1 rows=2 slices=1 staged=1 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=0)"}
      - {us: 67.879, spread: 0.00017, choice: "small(columns=4 group=1 rows=2 staged=1 stages=1 threads=128 tile_m=32 tile_n=32 unit=0)"}
      - {us: 67.949, spread: 0.00087, choice: "small(columns=32 group=1 rows=16 staged=0 stages=1 threads=64 tile_m=32 tile_n=32 unit=3)"}
      - {us: 67.983, spread: 0.0004, choice: "tiled(columns=8 parts=1 rows=4 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=0)"}
    vendor: {us: 86.661, spread: 0.0025, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:58Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.606, spread: 0.0037, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.827, spread: 0.0038, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.012, spread: 0.004, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.234, spread: 0.0035, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.175, spread: 0.0043, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:12Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 36.005, spread: 0.0019, choice: "small(columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 36.812, spread: 0.0014, choice: "small(columns=4 group=8 rows=4 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 36.839, spread: 0.0006, choice: "small(columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 37.234, spread: 0.0012, choice: "small(columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 62.846, spread: 0.00085, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:51Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 110.39, spread: 0.0015, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 111.49, spread: 0.0012, choice: "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 111.9, spread: 0.0016, choice: "small(columns=4 group=2 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 112.02, spread: 0.0016, choice: "small(columns=32 group=4 rows=32 staged=0 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 189.36, spread: 0.0057, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:52Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 898.35, spread: 0.00063, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 902.06, spread: 0.00098, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 920.14, spread: 0.00035, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 921.17, spread: 0.0022, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1547.4, spread: 0.037, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:54Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 2000000, m: 4, n: 1, k: 4}
    name: small/matvec4
    leaders:
      - {us: 68.658, spread: 0.00053, choice: "small(columns=1 group=256 rows=4 staged=1 stages=1 threads=128 tile_m=4 tile_n=1 unit=0)"}
      - {us: 68.682, spread: 0.0008, choice: "small(columns=1 group=512 rows=4 staged=1 stages=1 threads=256 tile_m=4 tile_n=1 unit=0)"}
      - {us: 68.727, spread: 0.00075, choice: "small(columns=1 group=128 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
      - {us: 68.761, spread: 0.0007, choice: "small(columns=1 group=64 rows=4 staged=1 stages=1 threads=64 tile_m=4 tile_n=1 unit=0)"}
    vendor: {us: 1478.2, spread: 0.00068, choice: "cublaslt(algorithm=13 cluster=0 custom=85 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:56Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 4096, m: 64, n: 64, k: 64}
    name: small/cube64_f32
    leaders:
      - {us: 69.429, spread: 0.0024, choice: "small(columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 69.569, spread: 0.0014, choice: "small(columns=32 group=1 rows=32 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
      - {us: 69.707, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=1 staged=1 stages=3 tile_k=32 tile_m=64 tile_n=64 unit=3)"}
      - {us: 70.526, spread: 0.0031, choice: "small(columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=64 tile_n=64 unit=3)"}
    vendor: {us: 89.491, spread: 0.028, choice: "cublaslt(algorithm=20 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=28 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:59Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 50000, m: 16, n: 16, k: 16}
    name: small/cube16_f32
    leaders:
      - {us: 51.96, spread: 0.0017, choice: "small(columns=2 group=4 rows=2 staged=0 stages=1 threads=128 tile_m=16 tile_n=16 unit=0)"}
      - {us: 52.071, spread: 0.00092, choice: "small(columns=16 group=2 rows=16 staged=0 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
      - {us: 52.278, spread: 0.0007, choice: "small(columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=16 tile_n=16 unit=3)"}
      - {us: 52.486, spread: 0.00039, choice: "small(columns=16 group=4 rows=16 staged=1 stages=1 threads=64 tile_m=16 tile_n=16 unit=3)"}
    vendor: {us: 123.92, spread: 0.00074, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:57Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 8, m: 1024, n: 1024, k: 1024}
    name: large/cube1024_f32
    leaders:
      - {us: 328.28, spread: 0.0022, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 335.08, spread: 0.0021, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 335.73, spread: 0.0018, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 337.41, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    vendor: {us: 337.41, spread: 0.0023, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=20 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:16Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.208, spread: 0.002, choice: "small(columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.2234, spread: 0.0026, choice: "small(columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.7389, spread: 0.003, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.7389, spread: 0.003, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.1992, spread: 0.00073, choice: "small(columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2006, spread: 0.0016, choice: "small(columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2016, spread: 0.0016, choice: "small(columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2225, spread: 0.0034, choice: "small(columns=2 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.1251, spread: 0.00024, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:05:47Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 8192, n: 8192, k: 8192}
    name: large/large_f32
    leaders:
      - {us: 20740.0, spread: 0.045, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=16 tile_m=128 tile_n=48 unit=3)"}
      - {us: 20806.0, spread: 0.093, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=2 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
      - {us: 21542.0, spread: 0.13, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=2 tile_k=32 tile_m=48 tile_n=128 unit=3)"}
      - {us: 21604.0, spread: 0.024, choice: "tiled(columns=48 parts=1 rows=32 slices=1 staged=0 stages=4 tile_k=32 tile_m=128 tile_n=48 unit=3)"}
    vendor: {us: 22129.0, spread: 0.03, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=23 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:20Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 10000, m: 32, n: 32, k: 32}
    name: small/cube32_f64
    leaders:
      - {us: 82.015, spread: 0.0013, choice: "small(columns=16 group=1 rows=16 staged=0 stages=1 threads=128 tile_m=32 tile_n=32 unit=3)"}
      - {us: 81.565, spread: 0.00034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 82.072, spread: 0.00056, choice: "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=32 tile_n=32 unit=3)"}
      - {us: 82.122, spread: 0.0012, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    vendor: {us: 81.565, spread: 0.00034, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8}
    name: small/cube8_f64
    leaders:
      - {us: 51.868, spread: 0.00036, choice: "small(columns=2 group=8 rows=1 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 51.996, spread: 0.00041, choice: "small(columns=2 group=8 rows=2 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.057, spread: 0.00089, choice: "small(columns=4 group=32 rows=2 staged=0 stages=1 threads=256 tile_m=8 tile_n=8 unit=0)"}
      - {us: 52.172, spread: 0.00083, choice: "small(columns=8 group=8 rows=16 staged=1 stages=1 threads=128 tile_m=8 tile_n=8 unit=3)"}
    vendor: {us: 328.15, spread: 0.00026, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=1 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23}
    name: small/cube23_f64
    leaders:
      - {us: 69.168, spread: 0.0021, choice: "small(columns=24 group=4 rows=16 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=3)"}
      - {us: 69.418, spread: 0.00089, choice: "small(columns=3 group=4 rows=3 staged=1 stages=1 threads=256 tile_m=23 tile_n=23 unit=0)"}
      - {us: 69.705, spread: 0.0014, choice: "small(columns=5 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=23 tile_n=23 unit=0)"}
      - {us: 70.117, spread: 0.0011, choice: "small(columns=24 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=23 tile_n=23 unit=3)"}
    vendor: {us: 87.771, spread: 0.0018, choice: "cublaslt(algorithm=36 cluster=0 custom=0 inner=4 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:03Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f64
    leaders:
      - {us: 16.807, spread: 0.04, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 16.734, spread: 0.033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
      - {us: 16.839, spread: 0.037, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
      - {us: 17.024, spread: 0.042, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=16 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 16.734, spread: 0.033, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=9 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:14Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 56, stride_a: 0}
    name: small/dg56x9x56_f64
    leaders:
      - {us: 61.111, spread: 0.015, choice: "small(columns=16 group=2 rows=64 staged=1 stages=2 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 61.955, spread: 0.046, choice: "small(columns=16 group=2 rows=32 staged=1 stages=2 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 62.421, spread: 0.0074, choice: "small(columns=16 group=4 rows=64 staged=0 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 62.815, spread: 0.019, choice: "small(columns=16 group=2 rows=32 staged=1 stages=3 threads=128 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 233.02, spread: 0.0065, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 20000, m: 56, n: 9, k: 9}
    name: small/dg56x9x9_f64
    leaders:
      - {us: 59.257, spread: 0.0012, choice: "small(columns=16 group=2 rows=32 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.366, spread: 0.0019, choice: "small(columns=16 group=2 rows=64 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.508, spread: 0.00074, choice: "small(columns=16 group=4 rows=64 staged=1 stages=1 threads=128 tile_m=56 tile_n=9 unit=3)"}
      - {us: 59.632, spread: 0.0015, choice: "small(columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=56 tile_n=9 unit=3)"}
    vendor: {us: 130.66, spread: 0.00038, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=4 swizzle=0 tile=12 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 300000, m: 5, n: 5, k: 5}
    name: small/cube5_f64
    leaders:
      - {us: 60.705, spread: 0.0013, choice: "small(columns=5 group=64 rows=3 staged=1 stages=1 threads=128 tile_m=5 tile_n=5 unit=0)"}
      - {us: 60.877, spread: 0.0012, choice: "small(columns=5 group=12 rows=1 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=0)"}
      - {us: 61.241, spread: 0.00091, choice: "small(columns=8 group=16 rows=16 staged=1 stages=1 threads=64 tile_m=5 tile_n=5 unit=3)"}
      - {us: 62.078, spread: 0.00034, choice: "small(columns=2 group=34 rows=1 staged=1 stages=1 threads=256 tile_m=5 tile_n=5 unit=0)"}
    vendor: {us: 1096.6, spread: 0.00016, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:01Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, batch: 50000, m: 13, n: 13, k: 13}
    name: small/cube13_f64
    leaders:
      - {us: 68.783, spread: 0.00037, choice: "small(columns=7 group=8 rows=4 staged=1 stages=1 threads=64 tile_m=13 tile_n=13 unit=0)"}
      - {us: 68.798, spread: 0.00083, choice: "small(columns=7 group=16 rows=4 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=0)"}
      - {us: 68.838, spread: 0.00085, choice: "small(columns=8 group=8 rows=16 staged=1 stages=1 threads=256 tile_m=13 tile_n=13 unit=3)"}
      - {us: 68.877, spread: 0.00028, choice: "small(columns=8 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=13 tile_n=13 unit=3)"}
    vendor: {us: 195.42, spread: 0.00077, choice: "cublaslt(algorithm=22 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=5 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:02Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 4096, n: 4096, k: 4096}
    name: large/large_f64
    leaders:
      - {us: 2490.0, spread: 0.01, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
      - {us: 2490.9, spread: 0.0089, choice: cublas}
      - {us: 2503.7, spread: 0.0091, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=18 workspace_kib=0)"}
      - {us: 3726.8, spread: 0.012, choice: "tiled(columns=32 parts=1 rows=48 slices=1 staged=0 stages=3 tile_k=16 tile_m=48 tile_n=128 unit=3)"}
    vendor: {us: 2490.0, spread: 0.01, choice: "cublaslt(algorithm=35 cluster=0 custom=0 inner=3 reduction=0 split_k=1 stages=3 swizzle=1 tile=17 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T06:06:22Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 6.7672, spread: 0.00081, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 7.1821, spread: 0.0035, choice: "row_sums(lanes=4 threads=512 tile_m=50 tile_n=68)"}
      - {us: 7.6497, spread: 0.0012, choice: "row_sums(lanes=8 threads=512 tile_m=100 tile_n=68)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:24Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 20.446, spread: 0.00068, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=32 unroll=2)"}
      - {us: 20.518, spread: 0.0025, choice: "tiled(columns=5 rows=10 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1)"}
      - {us: 20.676, spread: 0.0011, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=64 unroll=1)"}
      - {us: 20.854, spread: 0.00065, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:25Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, dtype: f64, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1_f64
    leaders:
      - {us: 34.876, spread: 0.0023, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=16 unroll=2)"}
      - {us: 35.536, spread: 0.0031, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=16 unroll=2)"}
      - {us: 35.557, spread: 0.00081, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=4 threads_m=8 threads_n=8 tile_k=16 unroll=2)"}
      - {us: 35.639, spread: 0.0017, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=4 tile_k=16 unroll=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:27Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 16, n: 200000, k: 128}
    name: pairwise/few_queries
    leaders:
      - {us: 50.068, spread: 0.0056, choice: "tiled(columns=4 rows=4 slices=2 splits=1 stages=3 threads_m=4 threads_n=32 tile_k=32 unroll=2)"}
      - {us: 50.406, spread: 0.0038, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=2 threads_m=2 threads_n=64 tile_k=32 unroll=2)"}
      - {us: 50.801, spread: 0.0043, choice: "tiled(columns=4 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=32 tile_k=32 unroll=2)"}
      - {us: 51.479, spread: 0.00054, choice: "tiled(columns=8 rows=8 slices=2 splits=1 stages=3 threads_m=2 threads_n=16 tile_k=32 unroll=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 4096, n: 4096, k: 128}
    name: pairwise/features_l1
    leaders:
      - {us: 164.25, spread: 0.00042, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1)"}
      - {us: 165.09, spread: 0.00068, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1)"}
      - {us: 165.43, spread: 0.00026, choice: "tiled(columns=6 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1)"}
      - {us: 166.98, spread: 0.00072, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:29Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 16384, m: 31, n: 31, k: 16}
    name: pairwise/small_sets
    leaders:
      - {us: 49.356, spread: 0.0038, choice: "sets(columns=2 rows=8 sets=4)"}
      - {us: 49.563, spread: 0.0026, choice: "sets(columns=8 rows=2 sets=4)"}
      - {us: 50.233, spread: 0.0019, choice: "sets(columns=2 rows=8 sets=1)"}
      - {us: 50.635, spread: 0.0053, choice: "sets(columns=4 rows=4 sets=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:32Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l2
    leaders:
      - {us: 20.98, spread: 0.00061, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=3 threads_m=4 threads_n=8 tile_k=32 unroll=1)"}
      - {us: 21.076, spread: 0.00038, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=64 unroll=1)"}
      - {us: 21.115, spread: 0.0007, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=8 tile_k=32 unroll=2)"}
      - {us: 21.248, spread: 0.0015, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, batch: 32, m: 1024, n: 1024, k: 3}
    name: pairwise/point_batches
    leaders:
      - {us: 45.042, spread: 0.002, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 45.167, spread: 0.0012, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 45.336, spread: 0.001, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 45.537, spread: 0.00076, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 10000, n: 10000, k: 64}
    name: pairwise/features_l2
    leaders:
      - {us: 517.0, spread: 0.00057, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=1)"}
      - {us: 517.32, spread: 0.00088, choice: "tiled(columns=8 rows=6 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=1)"}
      - {us: 518.79, spread: 0.00034, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=64 unroll=1)"}
      - {us: 521.49, spread: 0.00057, choice: "tiled(columns=5 rows=10 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=64 unroll=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:30Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8192, n: 8192, k: 3}
    name: pairwise/points
    leaders:
      - {us: 83.981, spread: 0.0025, choice: "points(rows=8 threads_m=4 threads_n=32)"}
      - {us: 84.161, spread: 0.00093, choice: "points(rows=8 threads_m=2 threads_n=64)"}
      - {us: 84.223, spread: 0.00053, choice: "points(rows=8 threads_m=8 threads_n=32)"}
      - {us: 84.248, spread: 0.0013, choice: "points(rows=8 threads_m=1 threads_n=128)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:28Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: linf, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_linf
    leaders:
      - {us: 21.161, spread: 0.0018, choice: "tiled(columns=5 rows=5 slices=1 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2)"}
      - {us: 21.469, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=2)"}
      - {us: 21.479, spread: 0.00066, choice: "tiled(columns=10 rows=5 slices=4 splits=1 stages=3 threads_m=8 threads_n=4 tile_k=32 unroll=1)"}
      - {us: 21.523, spread: 0.0005, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:26Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 2048, n: 2048, k: 2048}
    name: pairwise/shortest_paths
    leaders:
      - {us: 676.19, spread: 0.0013, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=16 tile_k=32 unroll=1)"}
      - {us: 679.49, spread: 0.00033, choice: "tiled(columns=8 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=8 tile_k=32 unroll=1)"}
      - {us: 693.88, spread: 0.00037, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=8 threads_n=32 tile_k=64 unroll=2)"}
      - {us: 694.95, spread: 0.00014, choice: "tiled(columns=4 rows=8 slices=1 splits=1 stages=2 threads_m=16 threads_n=16 tile_k=64 unroll=2)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: ded3854201d9}
    measured: {at: 2026-12-25T06:06:31Z, search: guided, cache: cold, clock: gpu}
