# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
format: 1
gpu: {name: "Sample GPU", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 85017493504}
entries:
  - problem: {op: gemm, m: 31, trans_b: true, strides: [496, -16]}
    name: small/gram
    leaders:
      - {us: 41.25, spread: 0.004, choice: "tiled(stages=2 tile_m=64)"}
      - {us: 50.0, spread: 0.01, choice: general}
    vendor: {us: 88.5, spread: 0.02, choice: cublas}
    failures:
      - {choice: "tiled(stages=9 tile_m=64)", reason: "wrong at [0, 3]: \"nan\""}
    surroundings: {driver: "13.0", nvrtc: "13.0", cublas: "13.1.0", kernels: c0ffee, host: "Some CPU x16"}
    measured: {at: 2023-11-14T22:13:20Z, search: exhaustive, cache: warm, clock: host}
  - problem: {op: grid, m: 1}
    leaders:
      - {us: 1.5, spread: 0.01, choice: "tiled(tile_m=64)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
