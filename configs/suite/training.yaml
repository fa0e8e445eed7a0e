# Gradients and fused sums, at the sizes of benchmarks/compare_training.py.
shapes:
  - {name: training/l1_small, op: pairwise_backward, metric: l1, batch: 20, m: 200, n: 200, k: 128}
  - {name: training/l1_large, op: pairwise_backward, metric: l1, m: 4096, n: 4096, k: 64}
  - {name: training/l2_small, op: pairwise_backward, metric: l2, batch: 20, m: 200, n: 200, k: 128}
  - {name: training/l2_large, op: pairwise_backward, metric: l2, m: 4096, n: 4096, k: 64}
  - {name: training/chamfer, op: nearest_backward, metric: sq_l2, batch: 32, m: 2048, n: 2048, k: 3, count: 1}
  - {name: training/gaussian_3, op: pairwise_sum, m: 100000, n: 100000, k: 3, channels: 1}
  - {name: training/gaussian_64, op: pairwise_sum, m: 20000, n: 20000, k: 64, channels: 1}
  - {name: training/gaussian_3_backward, op: pairwise_sum_backward, m: 100000, n: 100000, k: 3, channels: 1,
     has_scale: true, grad_weights: true, grad_scale: true}
  - {name: training/logsumexp, op: pairwise_logsumexp, m: 20000, n: 20000, k: 3, has_bias: true}
  - {name: training/logsumexp_backward, op: pairwise_logsumexp_backward, m: 20000, n: 20000, k: 3, has_bias: true,
     grad_bias: true}
