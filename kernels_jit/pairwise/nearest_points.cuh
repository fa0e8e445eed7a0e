// Nearest neighbours for a small k. A thread keeps its queries in registers, and ranks whole runs of points
// by their minimum, which costs one instruction a pair. pairwise_nearest_merge looks through the best runs.
#pragma once

#include "pairwise/operands.cuh"
#include "pairwise/runs.cuh"

namespace shapetune::kernels::pairwise_nearest_points {

/// Runs come in rising order, so one that only ties stays behind.
template <class T, int count>
ST_DEVICE void insert(Neighbour<T> (&list)[count], Neighbour<T> run) {
  if (!beats(run.value, list[count - 1].value)) return;
  bool placed = false;
#pragma unroll
  for (int i = count - 1; i > 0; --i) {
    const bool higher = !(run.value >= list[i - 1].value);
    if (!placed) list[i] = higher ? list[i - 1] : run;
    placed = !higher;
  }
  if (!placed) list[0] = run;
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Spec spec = config.spec;
  constexpr int k = spec.fixed_k, rows = config.rows, vector = spec.vector_length(), pitch = config.pitch();
  static_assert(k >= 0 && k <= max_k && config.count <= max_short_list);
  using T = Accumulator<spec.input>;

  const Layout& layout = args.layout;
  const Operands<spec> operands{buffers, layout};
  const BlockPlace block = place_of_block<true>(args.grid);
  const int64 first_row = int64{block.tile_m} * config.tile_m() + threadIdx.x;
  const auto row_of = [&](int i) { return min_of(first_row + i * config.threads, layout.m - 1); };
  const Rows<spec> a_rows = operands.a(block.batch), b_rows = operands.b(block.batch);

  T a[rows][max_of(k, 1)];
#pragma unroll
  for (int i = 0; i < rows; ++i) {
#pragma unroll
    for (int c = 0; c < k; ++c) a[i][c] = a_rows.coordinate(row_of(i), c);
  }

  Neighbour<T> lists[rows][config.count];
  T* points = reinterpret_cast<T*>(ptx::shared_memory());
  const int64 begin = block.split * args.grid.split_length,
              end = min_of(begin + args.grid.split_length, layout.n);
#pragma unroll 1
  for (int64 first = begin; first < end; first += tile_n) {
    // A short last run repeats the last point, which leaves its minimum alone.
    const int present = extent_within(first, end, tile_n);
    const auto column_of = [&](int j) { return first + min_of(j, present - 1); };
    __syncthreads();  // the last tile has been read
    for (int j = threadIdx.x; j < round_up(present, run_length); j += config.threads) {
#pragma unroll
      for (int c = 0; c < k; ++c) points[j * pitch + c] = b_rows.coordinate(column_of(j), c);
    }
    __syncthreads();

#pragma unroll 1
    for (int start = 0; start < present; start += run_length) {
      T least[rows];
#pragma unroll
      for (int i = 0; i < rows; ++i) least[i] = not_a_number<T>();
#pragma unroll config.unroll
      for (int j = 0; j < run_length; j += vector) {
        Vector<T, vector> b[max_of(pitch, 1)];
#pragma unroll
        for (int v = 0; v < pitch; ++v) b[v] = load_vector<vector>(points + (start + j) * pitch + v * vector);
#pragma unroll
        for (int pair = 0; pair < rows * vector; ++pair) {
          const int i = pair % rows, e = pair / rows;
          Total<T> total = Formula<spec.metric, T>::start();
#pragma unroll
          for (int c = 0; c < k; ++c)
            total = operands.add(total, a[i][c], b[(e * pitch + c) / vector][(e * pitch + c) % vector]);
          // The least sum has the least root.
          const T rank = is_root(spec.metric)
                             ? -total.value
                             : operands.result(total, {block.batch, row_of(i), column_of(start + j + e)});
          least[i] = fmin(least[i], rank);
        }
      }
#pragma unroll
      for (int i = 0; i < rows; ++i) {
        if constexpr (is_root(spec.metric)) least[i] = rank_of_sum<spec.metric>(least[i], buffers, layout);
        insert(lists[i], {least[i], static_cast<int>(first + start)});
      }
    }
  }

#pragma unroll
  for (int i = 0; i < rows; ++i) {
    if (first_row + i * config.threads >= layout.m) break;
    const int64 list = (block.batch * layout.m + row_of(i)) * args.grid.splits + block.split;
#pragma unroll
    for (int place = 0; place < config.count; ++place) {
      operands.template partials<Neighbour<T>>()[list * config.count + place] = lists[i][place];
    }
  }
}

}  // namespace shapetune::kernels::pairwise_nearest_points
