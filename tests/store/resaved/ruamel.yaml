# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: NVIDIA H100 80GB HBM3, arch: 90, sm_count: 132, threads_per_sm: 2048,
  blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, 
    shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 
    85017493504}
entries:
- problem: {op: copy, src: device, dst: device, width_bytes: 1, height: 16000000,
    src_pitch: 3}
  name: rows/gather_1
  leaders:
  - {us: 22.159, spread: 0.0023, choice: compact(tile_kb=16)}
  - {us: 22.3, spread: 0.0012, choice: compact(tile_kb=8)}
  - {us: 22.548, spread: 0.0014, choice: compact(tile_kb=32)}
  - {us: 9877.3, spread: 5.4e-05, choice: memcpy_2d}
  vendor: {us: 9877.3, spread: 5.4e-05, choice: memcpy_2d}
  surroundings: {driver: 580.178.04, nvrtc: '13.0', kernels: 7ffb80ab9db2}
  measured: {at: 2026-12-25T08:47:42Z, search: guided, cache: cold, clock: gpu}
- problem: {op: gemm, dtype: f32, m: 12, n: 32, k: 500000, trans_b: true}
  name: "größe 😀 \N C:\\New"
  leaders:
  - {us: 37.179, spread: 0.0049, choice: tiled(columns=8 parts=528 rows=4 
      slices=8 staged=0 stages=4 tile_k=64 tile_m=12 tile_n=32 unit=0)}
  - {us: 37.573, spread: 0.004, choice: tiled(columns=8 parts=132 rows=4 
      slices=32 staged=0 stages=4 tile_k=256 tile_m=12 tile_n=32 unit=0)}
  - {us: 38.035, spread: 0.0023, choice: tiled(columns=8 parts=528 rows=4 
      slices=8 staged=0 stages=2 tile_k=128 tile_m=12 tile_n=32 unit=0)}
  - {us: 38.379, spread: 0.0044, choice: tiled(columns=4 parts=132 rows=2 
      slices=16 staged=0 stages=2 tile_k=256 tile_m=12 tile_n=8 unit=0)}
  vendor: {us: 141.83, spread: 0.0011, choice: cublas}
  surroundings: {driver: 580.178.04, nvrtc: '13.0', cublas: 13.1.0, kernels: 
      cae8ee3e8d04}
  measured: {at: 2026-12-25T14:47:39Z, search: partial, cache: cold, clock: gpu}
- problem: {op: pairwise, metric: custom, reduce: max, hash: h5a0ba7995bd6af56, 
      m: 8, n: 9, k: 10}
  leaders:
  - {us: 1.0, spread: 0.0, choice: made_up(entry=24)}
  surroundings: {}
  measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
- problem: {op: pairwise, metric: minkowski, p: 3.0, m: 8, n: 9, k: 10}
  leaders:
  - {us: 1.0, spread: 0.0, choice: made_up(entry=47)}
  surroundings: {}
  measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
