shapes:
  - {name: gram, op: gemm, batch: 4096, m: 12, n: 12, k: 6, trans_b: true, b_is_a: true}
