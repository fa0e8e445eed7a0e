// The search of pairwise_nearest_points, with k and the count given at run time: the queries are in shared
// memory, and so are the lists of their best runs, as heaps.
#pragma once

#include "pairwise/prebuilt/bound.cuh"
#include "pairwise/prebuilt/coordinates.cuh"
#include "pairwise/prebuilt/points.h"
#include "pairwise/runs.cuh"

namespace shapetune::kernels::pairwise_prebuilt_points {

/// One query's, with the worst run on top.
struct Heap {
  Neighbour<float>* top;
  int pitch, count;

  ST_DEVICE Neighbour<float>& operator[](int place) const { return top[place * pitch]; }

  ST_DEVICE void replace_top(Neighbour<float> run) const {
    int place = 0;
#pragma unroll 1
    for (int child = 1; child < count; child = 2 * place + 1) {
      Neighbour<float> worse = (*this)[child];
      const Neighbour<float> other = (*this)[min_of(child + 1, count - 1)];
      if (precedes(worse, other)) worse = other, ++child;
      if (!precedes(run, worse)) break;
      (*this)[place] = worse;
      place = child;
    }
    (*this)[place] = run;
  }
};

/// Writes `count` rows from `first` on by coordinate. Rows past `last` repeat it.
ST_DEVICE void load_rows(float* lines, int pitch, int count, const Coordinates<metrics, float>& rows, int k,
                         int64 first, int64 last) {
#pragma unroll 1
  for (int i = threadIdx.x; i < count; i += blockDim.x)
    rows.for_each(min_of(first + i, last), k, [&](int c, float x) { lines[c * pitch + i] = x; });
}

/// For each of this thread's queries, the least sum of squares in a run.
template <Config config>
ST_DEVICE Vector<float, config.rows> least_sums(const float* queries, int pitch, const float* run, int k) {
  constexpr int rows = config.rows, columns = config.columns();
  Vector<float, rows> least;
#pragma unroll
  for (int i = 0; i < rows; ++i) least[i] = not_a_number<float>();
#pragma unroll 1
  for (int first = 0; first < run_length; first += columns) {
    Total<float> totals[rows][columns] = {};
    const float *query = queries, *point = run + first;
    const auto add_coordinate = [&] {
      const Vector<float, rows> x = load_vector<rows>(query);
#pragma unroll
      for (int j = 0; j < columns; j += 4) {
        const Vector<float, 4> y = load_vector<4>(point + j);
#pragma unroll
        for (int at = 0; at < 4 * rows; ++at) {
          Total<float>& total = totals[at / 4][j + at % 4];
          total = added<MetricKind::l2>(total, x[at / 4], y[at % 4], 0.0F);
        }
      }
      query += pitch, point += tile_n;
    };
    add_coordinate();  // apart from the loop, the totals need no clearing
#pragma unroll 2
    for (int c = 1; c < k; ++c) add_coordinate();
#pragma unroll
    for (int at = 0; at < rows * columns; ++at)
      least[at % rows] = fmin(least[at % rows], -totals[at % rows][at / rows].value);
  }
  return least;
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr int rows = config.rows;
  const Layout& layout = args.layout;
  const BlockPlace block = place_of_block<true>(args.grid);
  const int k = static_cast<int>(layout.k), tile_m = blockDim.x * rows;
  const int64 corner = int64{block.tile_m} * tile_m;
  auto* const queries = reinterpret_cast<float*>(ptx::shared_memory());
  float* const points = queries + k * tile_m;
  const auto heap_of = [&](int i) {
    return Heap{reinterpret_cast<Neighbour<float>*>(points + k * tile_n) + i * blockDim.x + threadIdx.x,
                tile_m, layout.count};
  };

  load_rows(queries, tile_m, tile_m, {buffers, layout, true, block.batch}, k, corner, layout.m - 1);
  float bounds[rows];
#pragma unroll
  for (int i = 0; i < rows; ++i) {
    bounds[i] = not_a_number<float>();
#pragma unroll 1
    for (int place = 0; place < layout.count; ++place) heap_of(i)[place] = {};
  }

  const Coordinates<metrics, float> b(buffers, layout, false, block.batch);
  const int64 begin = block.split * args.grid.split_length,
              end = min_of(begin + args.grid.split_length, layout.n);
#pragma unroll 1
  for (int64 first = begin; first < end; first += tile_n) {
    const int present = extent_within(first, end, tile_n);
    __syncthreads();  // the last tile has been read
    load_rows(points, tile_n, round_up(present, run_length), b, k, first, end - 1);
    __syncthreads();
#pragma unroll 1
    for (int start = 0; start < present; start += run_length) {
      const Vector<float, rows> least =
          least_sums<config>(queries + threadIdx.x * rows, tile_m, points + start, k);
#pragma unroll
      for (int i = 0; i < rows; ++i) {
        if (least[i] > bounds[i]) continue;
        const Heap heap = heap_of(i);
        float rank;
        with_metric<metrics>(layout.metric, [&](auto metric) {
          rank = rank_of_sum<decltype(metric)::kind>(least[i], buffers, layout);
        });
        // Runs come in rising order, so one that only ties stays out.
        if (beats(rank, heap[0].value)) heap.replace_top({rank, static_cast<int>(first + start)});
        with_metric<metrics>(
            layout.metric, [&](auto metric) { bounds[i] = bound_of<decltype(metric)::kind>(heap[0].value); });
      }
    }
  }

#pragma unroll 1
  for (int i = 0; i < extent_within(corner + threadIdx.x * rows, layout.m, rows); ++i) {
    const int64 list =
        (block.batch * layout.m + corner + threadIdx.x * rows + i) * args.grid.splits + block.split;
#pragma unroll 1
    for (int place = 0; place < layout.count; ++place)
      partials<Neighbour<float>>(buffers, layout, layout.metric)[list * layout.count + place] =
          heap_of(i)[place];
  }
}

}  // namespace shapetune::kernels::pairwise_prebuilt_points
