# A shapetune database, written by autotune. Times are in microseconds; the first leader is the winner.
# Nothing here or in the journal was measured: the GPU, the choices and the times are made up, for tests/store/frozen_test.cpp.
format: 1
gpu: {name: "Made-up GPU", arch: 90, sm_count: 132, threads_per_sm: 2048, blocks_per_sm: 32, registers_per_sm: 65536, shared_bytes_per_sm: 233472, shared_bytes_per_block: 232448, l2_bytes: 52428800, memory_bytes: 84825604096}
entries:
  - problem: {op: copy, src: device, dst: device, width_bytes: 4, extents: [3, 5, 7], src_pitches: [4, 16, -100], dst_pitches: [400, 40, 4]}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=2)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: device, width_bytes: 4096}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=3)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: device, dst: pageable, width_bytes: 100, height: 7, src_pitch: 128, dst_pitch: 104, src_alignment: 4, dst_alignment: 2}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=4)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: managed, dst: device, width_bytes: 4096}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=5)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: pageable, dst: device, width_bytes: 4096}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=6)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: copy, src: pinned, dst: device, width_bytes: 4096}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=7)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: bf16, m: 31, n: 17, k: 16}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=8)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f16, out_dtype: f32, batch: 5, m: 8, n: 9, k: 10, trans_a: true, lda: 11, stride_a: 200, align_a: 2, memory_a: pinned, ldb: 12, stride_b: 0, align_b: 4, memory_b: managed, ldc: 13, stride_c: 300, align_c: 8, memory_c: pinned, beta: 1}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=10)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5, m: 8, n: 9, k: 10, pointers_a: true, pointers_b: true, pointers_c: true}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=11)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 5, m: 9, n: 8, k: 10, trans_a: true, trans_b: true, pointers_b: true}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=12)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=13)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, batch: 6, m: 9, n: 1, k: 10, trans_a: true}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=14)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 31, n: 17, k: 16}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=15)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, m: 48, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=16)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f32, precision: tf32, batch_dims: [2, 3], m: 8, n: 9, k: 10, layout_a: [-40, 2], strides_a: [5000, 400], layout_b: [30, 3], strides_b: [0, 400], layout_c: [20, 2], strides_c: [1000, 200]}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=18)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: gemm, dtype: f64, m: 31, n: 17, k: 16}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=19)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: bray_curtis, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=20)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: canberra, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=21)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: correlation, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=22)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: cosine, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=23)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: custom, reduce: max, hash: h5a0ba7995bd6af56, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=24)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: custom, reduce: sum, hash: he93a0cf474727525, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=26)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: diff_sum, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=27)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: dot, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=28)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hamming, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=29)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: hellinger, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=30)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jaccard, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=31)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: jensen_shannon, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=32)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: kl, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=34)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l1, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=35)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: bf16, out_dtype: f32, batch: 20, m: 8, n: 8, k: 10, b_is_a: true}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=36)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, dtype: f64, m: 8, n: 9, k: 10, count: 1}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=37)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 160, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=38)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=39)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: l2, m: 9, n: 7, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=40)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: log_sum_exp, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=42)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: max_plus, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=43)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: min_plus, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=44)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: minkowski, p: 0.1, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=45)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: minkowski, p: 2.5, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=46)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: minkowski, p: 3.0, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=47)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
  - problem: {op: pairwise, metric: minkowski, p: 4.0, m: 8, n: 9, k: 10}
    leaders:
      - {us: 1.0, spread: 0.0, choice: "made_up(entry=48)"}
    surroundings: {}
    measured: {at: 1970-01-01T00:00:00Z, search: guided, cache: cold, clock: gpu}
