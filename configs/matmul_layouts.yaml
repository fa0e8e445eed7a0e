# Matrix products beyond packed batches: shared operands, long and thin shapes, awkward strides, other types.
shapes:
  - {name: thin/million_rows, op: gemm, m: 4000000, n: 3, k: 3}
  - {name: thin/million_columns, op: gemm, m: 3, n: 4000000, k: 3}
  - {name: thin/matrix_vector, op: gemm, m: 8192, n: 1, k: 4096}
  - {name: thin/vector_matrix, op: gemm, m: 1, n: 8192, k: 4096}
  - {name: thin/dots, op: gemm, batch: 20000, m: 1, n: 1, k: 1000}
  - {name: thin/one_dot, op: gemm, m: 1, n: 1, k: 16000000}
  - {name: thin/outer, op: gemm, batch: 4000, m: 100, n: 90, k: 1}
  - {name: thin/long_k, op: gemm, m: 8, n: 40, k: 500000, trans_b: true}
  - {name: thin/long_k_gram_f16, op: gemm, dtype: f16, out_dtype: f32, m: 27, n: 27, k: 2000000, trans_a: true, b_is_a: true}
  - {name: strided/broadcast, op: gemm, batch_dims: [12, 7, 7680], m: 3, n: 1, k: 3, strides_a: [9, 0, 0]}
  - {name: strided/heads_f16, op: gemm, dtype: f16, batch_dims: [4096, 3], m: 49, n: 49, k: 32, trans_b: true,
     lda: 288, ldb: 288, strides_a: [14112, 32], strides_b: [14112, 32]}
  - {name: strided/padded_rows, op: gemm, batch: 16384, m: 31, n: 31, k: 31, lda: 32, ldb: 32, ldc: 32}
  - {name: strided/unaligned, op: gemm, batch: 16384, m: 32, n: 32, k: 32, align_a: 4, align_b: 4, align_c: 4}
  - {name: strided/accumulate_f64, op: gemm, dtype: f64, batch: 30000, m: 13, n: 13, k: 13, beta: 1}
  - {name: pointers/cube8_f64, op: gemm, dtype: f64, batch: 100000, m: 8, n: 8, k: 8,
     pointers_a: true, pointers_b: true, pointers_c: true}
  - {name: pointers/cube23_f64, op: gemm, dtype: f64, batch: 16000, m: 23, n: 23, k: 23,
     pointers_a: true, pointers_b: true, pointers_c: true}
  - {name: types/cube100_tf32, op: gemm, precision: tf32, batch: 1024, m: 100, n: 100, k: 100}
  - {name: types/window_qk_f32_out, op: gemm, dtype: bf16, out_dtype: f32, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
  - {name: types/cube333_f16, op: gemm, dtype: f16, batch: 128, m: 333, n: 333, k: 333}
