# Complex products, as lattice QCD, beamforming and quantum simulation have them.
shapes:
  - {name: complex/c64_3, op: gemm, dtype: c64, batch: 1000000, m: 3, n: 3, k: 3}
  - {name: complex/c64_8, op: gemm, dtype: c64, batch: 100000, m: 8, n: 8, k: 8}
  - {name: complex/c64_16, op: gemm, dtype: c64, batch: 16384, m: 16, n: 16, k: 16}
  - {name: complex/c64_32, op: gemm, dtype: c64, batch: 4096, m: 32, n: 32, k: 32}
  - {name: complex/c128_3, op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3}
  - {name: complex/c128_8, op: gemm, dtype: c128, batch: 100000, m: 8, n: 8, k: 8}
  - {name: complex/c128_16, op: gemm, dtype: c128, batch: 16384, m: 16, n: 16, k: 16}
  - {name: complex/c128_32, op: gemm, dtype: c128, batch: 4096, m: 32, n: 32, k: 32}
  - {name: complex/link_adjoint, op: gemm, dtype: c128, batch: 1000000, m: 3, n: 3, k: 3, trans_b: true, conj_b: true, beta: 1}
  - {name: complex/link_times_vector, op: gemm, dtype: c64, batch: 2000000, m: 3, n: 1, k: 3}
  - {name: complex/beams, op: gemm, dtype: c64, batch: 20000, m: 12, n: 14, k: 32, trans_a: true, conj_a: true}
  - {name: complex/gate, op: gemm, dtype: c64, batch: 4096, m: 4, n: 1024, k: 4, stride_a: 0}
