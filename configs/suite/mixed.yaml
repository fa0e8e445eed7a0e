# Products of mixed sizes in one call, as block-sparse codes have them.
shapes:
  - {name: mixed/own_blocks, op: matmul_mixed, dtype: f64, count: 100000, sizes: [5, 13, 23]}
  - {name: mixed/shared_blocks, op: matmul_mixed, dtype: f64, count: 100000, sizes: [5, 13, 23], per_block: 10, beta: 1}
