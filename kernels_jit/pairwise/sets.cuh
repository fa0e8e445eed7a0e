// For many small sets. A block loads several whole, and writes their results as one flat run.
#pragma once

#include "pairwise/register_tile.cuh"
#include "pairwise/sets.h"
#include "ptx/predicated_copy.cuh"

namespace shapetune::kernels::pairwise_sets {

/// Loads `count` rows of each of `sets` entries. `rows_of(set)` finds them and `place(set, row)` takes them.
template <Config config, Access access, bool flat, int count, class RowsOf, class Place>
ST_DEVICE void load_sets(int sets, RowsOf rows_of, Place place) {
  using T = Accumulator<config.spec.input>;
  using In = Element<config.spec.input>;
  constexpr int width = access.width, per_row = config.k() / width, per_set = count * per_row;
  constexpr int passes = ceil_div(config.sets * per_set, config.threads());
  constexpr int in_flight = min_of(passes, 8);
  const In* first = rows_of(0).data + threadIdx.x * width;

#pragma unroll 1
  for (int pass = 0; pass < passes; pass += in_flight) {
    const auto for_chunks = [&](auto visit) {
#pragma unroll
      for (int i = 0; i < in_flight; ++i) {
        const int ahead = (pass + i) * config.threads();
        const uint32 chunk = threadIdx.x + ahead, set = chunk / per_set, within = chunk % per_set;
        const int row = access.column_major ? within % count : within / per_row;
        const int column = (access.column_major ? within / count : within % per_row) * width;
        const In* source = flat ? first + ahead * width : rows_of(set).at(row, column);
        T* target = place(set, row) + column;
        visit(chunk < static_cast<uint32>(sets * per_set), i, source, target, set, row);
      }
    };
    if constexpr (config.spec.copies_plainly()) {
      for_chunks([&](bool exists, int, const In* source, T* target, int, int) {
        ptx::copy_async_if<width * sizeof(T)>(exists, target, source);
      });
    } else {
      Vector<In, width> held[in_flight];
      for_chunks([&](bool exists, int i, const In* source, T*, int, int) {
        if (exists) held[i] = load_vector<width>(source);
      });
      for_chunks([&](bool exists, int i, const In*, T* target, int set, int row) {
        if (exists) store_vector(target, rows_of(set).prepare(held[i], row));
      });
    }
  }
}

template <Config config>
ST_DEVICE void store_sets(const Operands<config.spec>& operands, int64 first_set, int sets) {
  using T = Accumulator<config.spec.input>;
  constexpr int per_set = config.m * config.n, width = max_of(config.flat_width, 1);
  const StagedTotals<config.spec, config.staged_plane()> staged;
  auto* flat = operands.out({first_set, 0, 0});
  const auto store = [&]<int count>(uint32 first, Total<T>(&totals)[count]) {
    const auto pair_at = [&](int e) {
      const uint32 index = first + e;
      return Pair{first_set + index / per_set, index % per_set / config.n, index % config.n};
    };
    staged.get(first, totals);
    store_vector(config.flat_width ? flat + first : operands.out(pair_at(0)),
                 operands.results(totals, pair_at));
  };
  const int whole = sets * per_set / width * width;
#pragma unroll 1
  for (int first = threadIdx.x * width; first < whole; first += config.threads() * width) {
    Total<T> totals[width];
    store(first, totals);
  }
  if constexpr (per_set % width != 0) {
    Total<T> total[1];
    if (const int last = whole + threadIdx.x; last < sets * per_set) store(last, total);
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Spec spec = config.spec;
  constexpr int k = config.k(), rows = config.rows, columns = config.columns, width = config.width();
  static_assert(k >= 0 && config.sets * config.m * config.n % max_of(config.flat_width, 1) == 0);
  using T = Accumulator<spec.input>;

  const Operands<spec> operands{buffers, args.layout};
  const int64 first_set = int64{blockIdx.x} * config.sets;
  const int sets = extent_within(first_set, args.layout.batch, config.sets);
  const int set = threadIdx.x / config.team();
  const int thread_m = threadIdx.x % config.team() / config.threads_n(),
            thread_n = threadIdx.x % config.threads_n();

  // Rows past m and n hold whatever was in shared memory, and their Totals are dropped.
  RegisterTile<spec, rows, columns, Swizzle::none> registers;
  if constexpr (k > 0) {
    T* a = reinterpret_cast<T*>(ptx::shared_memory());
    T* b = a + config.sets * config.a_set();
    load_sets<config, spec.a, config.flat_a != 0, config.m>(
        sets, [&](int s) { return operands.a(first_set + s); },
        [&](int s, uint32 row) {
          return a + s * config.a_set() + row / rows * config.a_pitch() + row % rows * k;
        });
    load_sets<config, spec.b, config.flat_b != 0, config.n>(
        sets, [&](int s) { return operands.b(first_set + s); },
        [&](int s, uint32 row) { return b + s * config.b_set() + row * config.b_pitch(); });
    ptx::commit_copies();
    ptx::wait_for_copies<0>();
    __syncthreads();
    if (set < sets) {
      const T* a_rows = a + set * config.a_set() + thread_m * config.a_pitch();
      const T* b_rows = b + set * config.b_set() + thread_n * config.b_pitch();
      constexpr int unroll = rows * columns * width < 64 ? 4 : 1;
#pragma unroll unroll
      for (int c = 0; c < k; c += width) {
        registers.template add<width, k, config.threads_n() * config.b_pitch()>(operands, a_rows, b_rows, c);
      }
    }
    __syncthreads();  // the Totals overwrite the coordinates
  }

  const StagedTotals<spec, config.staged_plane()> staged;
  if (set < sets) {
    const int first = (set * config.m + thread_m * rows) * config.n + thread_n;
#pragma unroll
    for (int e = 0; e < rows * columns; ++e) {
      const int i = e / columns, column = e % columns * config.threads_n();
      if (thread_m * rows + i < config.m && thread_n + column < config.n) {
        staged.put(first + i * config.n + column, registers.totals[i][e % columns]);
      }
    }
  }
  __syncthreads();
  store_sets<config>(operands, first_set, sets);
}

}  // namespace shapetune::kernels::pairwise_sets
