entries:
- leaders:
  - {choice: compact(tile_kb=16), spread: 0.0023, us: 22.159}
  - {choice: compact(tile_kb=8), spread: 0.0012, us: 22.3}
  - {choice: compact(tile_kb=32), spread: 0.0014, us: 22.548}
  - &id001 {choice: memcpy_2d, spread: 5.4e-05, us: 9877.3}
  measured: {at: !!timestamp '2026-12-25 08:47:42+00:00', cache: cold, clock: gpu,
    search: guided}
  name: rows/gather_1
  problem: {dst: device, height: 16000000, op: copy, src: device, src_pitch: 3, width_bytes: 1}
  surroundings: {driver: 580.178.04, kernels: 7ffb80ab9db2, nvrtc: '13.0'}
  vendor: *id001
- leaders:
  - {choice: tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=4 tile_k=64
      tile_m=12 tile_n=32 unit=0), spread: 0.0049, us: 37.179}
  - {choice: tiled(columns=8 parts=132 rows=4 slices=32 staged=0 stages=4 tile_k=256
      tile_m=12 tile_n=32 unit=0), spread: 0.004, us: 37.573}
  - {choice: tiled(columns=8 parts=528 rows=4 slices=8 staged=0 stages=2 tile_k=128
      tile_m=12 tile_n=32 unit=0), spread: 0.0023, us: 38.035}
  - {choice: tiled(columns=4 parts=132 rows=2 slices=16 staged=0 stages=2 tile_k=256
      tile_m=12 tile_n=8 unit=0), spread: 0.0044, us: 38.379}
  measured: {at: !!timestamp '2026-12-25 14:47:39+00:00', cache: cold, clock: gpu,
    search: partial}
  name: "gr\xF6\xDFe \U0001F600\_\N C:\\New"
  problem: {dtype: f32, k: 500000, m: 12, n: 32, op: gemm, trans_b: true}
  surroundings: {cublas: 13.1.0, driver: 580.178.04, kernels: cae8ee3e8d04, nvrtc: '13.0'}
  vendor: {choice: cublas, spread: 0.0011, us: 141.83}
- leaders:
  - {choice: made_up(entry=24), spread: 0.0, us: 1.0}
  measured: &id002 {at: !!timestamp '1970-01-01 00:00:00+00:00', cache: cold, clock: gpu,
    search: guided}
  problem: {hash: h5a0ba7995bd6af56, k: 10, m: 8, metric: custom, n: 9, op: pairwise,
    reduce: max}
  surroundings: &id003 {}
- leaders:
  - {choice: made_up(entry=47), spread: 0.0, us: 1.0}
  measured: *id002
  problem: {k: 10, m: 8, metric: minkowski, n: 9, op: pairwise, p: 3.0}
  surroundings: *id003
format: 1
gpu: {arch: 90, blocks_per_sm: 32, l2_bytes: 52428800, memory_bytes: 85017493504,
  name: NVIDIA H100 80GB HBM3, registers_per_sm: 65536, shared_bytes_per_block: 232448,
  shared_bytes_per_sm: 233472, sm_count: 132, threads_per_sm: 2048}
