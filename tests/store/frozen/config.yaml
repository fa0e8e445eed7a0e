# The shapes of the other files here, as a person might write them. Rows are added, and never changed or removed.
shapes:
  - {op: gemm, m: 31, n: 17, k: 16, dtype: [f32, f64, f16, bf16]}
  - {name: gram, op: gemm, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true, cache: warm, calls: 7}
  - {op: gemm, batch: 5, m: 8, n: 9, k: 10, dtype: half, out_dtype: float, beta: 0.5, trans_a: true, lda: 11, ldb: 12,
     ldc: 13, stride_a: 200, stride_b: 0, stride_c: 300, align_a: 2, align_b: 4, align_c: 8, memory_a: pinned,
     memory_b: managed, memory_c: pinned}
  - {op: gemm, batch_dims: [2, 3], m: 8, n: 9, k: 10, precision: tf32, layout_a: [-40, 2], layout_b: [30, 3],
     layout_c: [20, 2], strides_a: [5000, 400], strides_b: [0, 400], strides_c: [1000, 200]}
  - {op: gemm, batch: 5, m: 8, n: 9, k: 10, pointers_a: true, pointers_b: true, pointers_c: true}
  - {op: gemm, batch: 5, m: 8, n: 9, k: 10, trans_c: true, pointers_a: true}
  - {op: gemm, batch_dims: [2, 1, 3], m: 8, n: 9, k: 10}
  - {op: gemm, batch: 6, m: 8, n: 9, k: 10, stride_b: 0}
  - {op: gemm, batch: 6, m: 1, n: 9, k: 10, trans_a: true}
  - {op: gemm, m: 8, n: 9, k: 0}

  - {op: pairwise, m: 8, n: 9, k: 10, metric: [dot, diff_sum, cityblock, l2, sq_l2, linf, cosine, correlation, canberra,
     bray_curtis, hamming, jaccard, hellinger, jensen_shannon, kl, min_plus, max_plus, log_sum_exp]}
  - {op: pairwise, m: 8, n: 9, k: 10, metric: minkowski, p: [0.1, 2.5, 3, 4]}
  - {op: pairwise, m: 8, n: 9, k: 10, map: "(a - b) * (a - b)", finish: "sqrt(x / k)"}
  - {op: pairwise, m: 8, n: 9, k: 10, map: "a>=b ? 1e-3*pow(a,2) : -fabsf(b)", reduce: [min, max]}
  - {op: pairwise, batch: 20, m: 8, k: 10, b_is_a: true, dtype: bf16, out_dtype: f32}
  - {op: pairwise, batch: 20, m: 8, n: 9, k: 10, strides_b: [0]}
  - {op: pairwise, m: 7, n: 9, k: 10, layout_out: [1, 7]}
  - {op: pairwise, m: 8, n: 9, k: 10, count: 1, dtype: f64}
  - {op: pairwise, metric: kl, batch_dims: [2, 3], m: 8, n: 9, k: 10, count: 4, index_dtype: i32, layout_a: [1, 8],
     layout_b: [-30, 2], layout_out: [5, 1], layout_indices: [6, 1], strides_a: [0, 100], strides_b: [2000, 400],
     strides_out: [500, 50], strides_indices: [600, 60], align_a: 4, align_b: 8, align_out: 4, align_indices: 8,
     memory_a: pinned, memory_b: managed, memory_out: pinned, memory_indices: managed}

  - {op: copy, src: [device, pinned, pageable, managed], dst: device, width_bytes: 1024, height: 4}
  - {op: copy, src: device, dst: host, width_bytes: 100, height: 7, src_pitch: 128, dst_pitch: 104, src_alignment: 4,
     dst_alignment: 2}
  - {op: copy, width_bytes: 4, extents: [3, 5, 7], src_pitches: [4, 16, -100], dst_pitches: [400, 40, 4]}
