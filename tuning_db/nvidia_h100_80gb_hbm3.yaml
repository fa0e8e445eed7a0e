# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "NVIDIA H100 80GB HBM3", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 85017493504}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
    name: device/cols100
    leaders:
      - {us: 99.184, spread: 0.00056, choice: "pitched(by_line=0 unroll=1)"}
      - {us: 99.87, spread: 0.00046, choice: "pitched(by_line=0 unroll=2)"}
      - {us: 100.09, spread: 0.0015, choice: "pitched(by_line=0 unroll=4)"}
      - {us: 124.61, spread: 0.0008, choice: memcpy_2d}
    vendor: {us: 124.61, spread: 0.0008, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "57d1c460a93c"}
    measured: {at: 2026-12-25T05:47:15Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
    name: upload/fortran_slice
    leaders:
      - {us: 8292.9, spread: 0.014, choice: "staged(compiled=1 ring_mb=16 streaming=1 threads=32)"}
      - {us: 8614.5, spread: 0.024, choice: "staged(compiled=1 ring_mb=16 streaming=1 threads=8)"}
      - {us: 43270.0, spread: 0.02, choice: memcpy_2d}
    vendor: {us: 43270.0, spread: 0.02, choice: memcpy_2d}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "57d1c460a93c", host: "Intel(R) Xeon(R) Processor, 16 cores"}
    measured: {at: 2026-12-25T05:47:14Z, search: guided, cache: cold, clock: host}
  - problem: {op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16_bf16
    leaders:
      - {us: 65.786, spread: 0.00082, choice: "small(columns=32 group=8 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
      - {us: 66.797, spread: 0.0006, choice: "small(columns=32 group=16 rows=32 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=1)"}
      - {us: 67.343, spread: 0.0015, choice: "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=1)"}
      - {us: 67.672, spread: 0.0023, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=1)"}
    vendor: {us: 179.69, spread: 0.00028, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:12Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
    name: small/window_qk_f16
    leaders:
      - {us: 50.731, spread: 0.0037, choice: "small(columns=32 group=1 rows=32 staged=1 stages=1 threads=128 tile_m=49 tile_n=49 unit=1)"}
      - {us: 51.193, spread: 0.00081, choice: "small(columns=56 group=1 rows=32 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 51.465, spread: 0.00083, choice: "small(columns=32 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
      - {us: 51.683, spread: 0.00062, choice: "small(columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=49 tile_n=49 unit=1)"}
    vendor: {us: 87.462, spread: 0.002, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:11Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
    name: small/rot3
    leaders:
      - {us: 37.041, spread: 0.0015, choice: "small(columns=3 group=256 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.103, spread: 0.0012, choice: "small(columns=3 group=128 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.123, spread: 0.00079, choice: "small(columns=3 group=128 rows=3 staged=1 stages=1 threads=128 tile_m=3 tile_n=3 unit=0)"}
      - {us: 37.207, spread: 0.0029, choice: "small(columns=3 group=64 rows=3 staged=1 stages=1 threads=64 tile_m=3 tile_n=3 unit=0)"}
    vendor: {us: 1830.4, spread: 0.00087, choice: "cublaslt(algorithm=11 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:10Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
    name: small/gram31_k16
    leaders:
      - {us: 33.778, spread: 0.0041, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 33.907, spread: 0.0015, choice: "small(columns=8 group=2 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 34.019, spread: 0.0017, choice: "small(columns=32 group=4 rows=16 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 34.245, spread: 0.0026, choice: "small(columns=8 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 54.229, spread: 0.0022, choice: cublas}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:07Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
    name: small/gram31_k2
    leaders:
      - {us: 24.689, spread: 0.0014, choice: "small(columns=2 group=4 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.719, spread: 0.0011, choice: "small(columns=3 group=2 rows=3 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.737, spread: 0.0025, choice: "small(columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 24.859, spread: 0.00093, choice: "small(columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 35.837, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:05Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
    name: small/gram31_k8
    leaders:
      - {us: 29.19, spread: 0.0018, choice: "small(columns=4 group=4 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 29.27, spread: 0.002, choice: "small(columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 29.617, spread: 0.0027, choice: "small(columns=2 group=8 rows=2 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 30.19, spread: 0.0023, choice: "small(columns=8 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 38.591, spread: 0.001, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:06Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
    name: medium/bmm200_f32
    leaders:
      - {us: 13.559, spread: 0.0013, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.78, spread: 0.0013, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=3 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 13.991, spread: 0.0013, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=1 stages=4 tile_k=32 tile_m=40 tile_n=40 unit=3)"}
      - {us: 14.19, spread: 0.00055, choice: "tiled(columns=40 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=64 tile_m=40 tile_n=40 unit=3)"}
    vendor: {us: 24.071, spread: 0.0019, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=15 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:13Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
    name: small/gram31_k10
    leaders:
      - {us: 36.049, spread: 0.0021, choice: "small(columns=4 group=4 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 36.828, spread: 0.0016, choice: "small(columns=4 group=8 rows=4 staged=1 stages=1 threads=256 tile_m=31 tile_n=31 unit=0)"}
      - {us: 36.865, spread: 0.00085, choice: "small(columns=2 group=2 rows=2 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 37.201, spread: 0.00068, choice: "small(columns=2 group=1 rows=2 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=0)"}
    vendor: {us: 62.912, spread: 0.0012, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
    name: small/gram31_k100
    leaders:
      - {us: 110.36, spread: 0.0017, choice: "small(columns=32 group=4 rows=32 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 111.48, spread: 0.0011, choice: "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=31 tile_n=31 unit=3)"}
      - {us: 111.86, spread: 0.0011, choice: "small(columns=4 group=2 rows=4 staged=1 stages=1 threads=128 tile_m=31 tile_n=31 unit=0)"}
      - {us: 112.06, spread: 0.00043, choice: "small(columns=32 group=4 rows=32 staged=0 stages=1 threads=128 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 189.45, spread: 0.0013, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:08Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
    name: small/gram31_k1000
    leaders:
      - {us: 899.5, spread: 0.00091, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 903.42, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=3 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 919.62, spread: 0.0011, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=2 tile_k=128 tile_m=31 tile_n=31 unit=3)"}
      - {us: 920.8, spread: 0.00061, choice: "tiled(columns=32 parts=1 rows=32 slices=4 staged=0 stages=4 tile_k=64 tile_m=31 tile_n=31 unit=3)"}
    vendor: {us: 1501.6, spread: 0.015, choice: "cublaslt(algorithm=55 cluster=0 custom=0 inner=0 reduction=0 split_k=1 stages=31 swizzle=0 tile=11 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:09Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 1, k: 4}
    name: single/mv4
    leaders:
      - {us: 1.1903, spread: 0.0027, choice: "small(columns=1 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.2101, spread: 0.0025, choice: "small(columns=1 group=1 rows=4 staged=1 stages=1 threads=32 tile_m=4 tile_n=1 unit=0)"}
      - {us: 1.7381, spread: 0.0062, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    vendor: {us: 1.7381, spread: 0.0062, choice: "cublaslt(algorithm=13 cluster=0 custom=94 inner=0 reduction=0 split_k=1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 4, n: 4, k: 4}
    name: single/mm4
    leaders:
      - {us: 1.182, spread: 0.0019, choice: "small(columns=2 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1844, spread: 0.0027, choice: "small(columns=4 group=1 rows=2 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.1855, spread: 0.0032, choice: "small(columns=4 group=1 rows=4 staged=0 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
      - {us: 1.2068, spread: 0.0037, choice: "small(columns=4 group=1 rows=2 staged=1 stages=1 threads=32 tile_m=4 tile_n=4 unit=0)"}
    vendor: {us: 2.124, spread: 0.0039, choice: "cublaslt(algorithm=11 cluster=0 custom=1 inner=0 reduction=2 split_k=-1 stages=0 swizzle=0 tile=0 workspace_kib=0)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", cublas: "13.1.0", kernels: bf187c45727c}
    measured: {at: 2026-12-25T05:47:04Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_diff_sum
    leaders:
      - {us: 7.1769, spread: 0.0021, choice: "row_sums(lanes=8 threads=512 tile_m=50 tile_n=68)"}
      - {us: 7.352, spread: 0.0013, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=52)"}
      - {us: 7.52, spread: 0.00067, choice: "row_sums(lanes=4 threads=256 tile_m=50 tile_n=68)"}
      - {us: 7.5353, spread: 0.0004, choice: "row_sums(lanes=8 threads=512 tile_m=67 tile_n=100)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9c6a64ce03ed"}
    measured: {at: 2026-12-25T05:47:13Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, batch: 20, m: 200, n: 200, k: 256}
    name: pairwise/seq_l1
    leaders:
      - {us: 20.371, spread: 0.00068, choice: "tiled(columns=5 rows=10 slices=4 splits=1 stages=2 threads_m=4 threads_n=8 tile_k=32 unroll=1)"}
      - {us: 20.383, spread: 0.00059, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=32 unroll=2)"}
      - {us: 20.465, spread: 0.0011, choice: "tiled(columns=5 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=8 tile_k=64 unroll=2)"}
      - {us: 20.53, spread: 0.0014, choice: "tiled(columns=10 rows=5 slices=2 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=32 unroll=1)"}
    surroundings: {driver: "580.178.04", nvrtc: "13.0", kernels: "9c6a64ce03ed"}
    measured: {at: 2026-12-25T05:47:14Z, search: guided, cache: cold, clock: gpu}
