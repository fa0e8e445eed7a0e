# A tour of the three operations. configs/suite/ has the full benchmark.
shapes:
  - {name: single/mm4, op: gemm, dtype: f32, batch: 1, m: 4, n: 4, k: 4}
  - {name: single/mv4, op: gemm, dtype: f32, batch: 1, m: 4, n: 1, k: 4}
  - {name: small/gram31_k2, op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 2, trans_b: true, b_is_a: true}
  - {name: small/gram31_k8, op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 8, trans_b: true, b_is_a: true}
  - {name: small/gram31_k16, op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
  - {name: small/gram31_k10, op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 10, trans_b: true, b_is_a: true}
  - {name: small/gram31_k100, op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 100, trans_b: true, b_is_a: true}
  - {name: small/gram31_k1000, op: gemm, dtype: f32, batch: 20000, m: 31, n: 31, k: 1000, trans_b: true, b_is_a: true}
  - {name: small/rot3, op: gemm, dtype: f32, batch: 1000000, m: 3, n: 3, k: 3}
  - {name: small/window_qk_f16, op: gemm, dtype: f16, batch: 12288, m: 49, n: 49, k: 32, trans_b: true}
  - {name: small/gram31_k16_bf16, op: gemm, dtype: bf16, batch: 65536, m: 31, n: 31, k: 16, trans_b: true, b_is_a: true}
  - {name: medium/bmm200_f32, op: gemm, dtype: f32, batch: 20, m: 200, n: 200, k: 256, trans_b: true}
  - {name: pairwise/seq_diff_sum, op: pairwise, metric: diff_sum, dtype: f32, batch: 20, m: 200, n: 200, k: 256}
  - {name: pairwise/seq_l1, op: pairwise, metric: l1, dtype: f32, batch: 20, m: 200, n: 200, k: 256}
  - {name: upload/fortran_slice, op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
  - {name: device/cols100, op: copy, src: device, dst: device, width_bytes: 400, height: 327680, src_pitch: 8000}
