# Searches and products on embeddings, at the sizes of benchmarks/compare_search.py.
shapes:
  - {name: search/kmeans, op: pairwise, dtype: f16, m: 1000000, n: 1024, k: 128, count: 1}
  - {name: search/ten_f16, op: pairwise, dtype: f16, m: 10000, n: 100000, k: 128, count: 10}
  - {name: search/ten_f32, op: pairwise, dtype: f32, m: 10000, n: 100000, k: 128, count: 10}
  - {name: search/hundred_f16, op: pairwise, dtype: f16, m: 10000, n: 100000, k: 128, count: 100}
  - {name: search/few_queries, op: pairwise, dtype: f16, m: 32, n: 1000000, k: 768, count: 10}
  - {name: search/graph, op: pairwise, dtype: f32, m: 20000, n: 20000, k: 64, count: 16}
  - {name: search/dot, op: pairwise, metric: dot, dtype: bf16, m: 8192, n: 8192, k: 768}
