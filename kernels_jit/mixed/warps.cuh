// A warp takes one Task at a time. It stages as much of each product's k as its shared memory holds, and
// keeps the tile's sums in registers from the first product to the last.
#pragma once

#include "mixed/schedule.h"
#include "pairwise/addressing.cuh"
#include "ptx/async_copy.cuh"

namespace shapetune::kernels::mixed {

/// Neighbouring lanes take neighbouring columns, so that they store together.
inline constexpr int lanes_n = 8, lanes_m = warp_size / lanes_n;

template <class T>
using Sums = T[tile / lanes_m][tile / lanes_n];

/// Some rows of `a`, or some columns of `b`, in shared memory as [k][pitch].
template <class T>
struct Panel {
  const void* matrices;
  Scalar type;
  bool k_is_inner;  // in global memory
  int extent;       // of the whole matrix, across k
  int first;
  int width = min_of(extent - first, tile);
  int pitch = width | 1;  // odd, so that a transposing copy meets no bank twice

  /// The lanes read neighbouring elements.
  ST_DEVICE void load(T* shared, int64 offset, int64 k, int64 first_k, int depth) const {
    const int run = k_is_inner ? depth : width, runs = k_is_inner ? width : depth;
    const int64 stride = k_is_inner ? k : extent;
    const int run_pitch = k_is_inner ? 1 : pitch, place_pitch = k_is_inner ? pitch : 1;
    offset += k_is_inner ? first * k + first_k : first_k * extent + first;
    const int lane = threadIdx.x % warp_size, runs_on = warp_size / run, places_on = warp_size % run;
#pragma unroll 1
    for (int number = lane / run, place = lane % run; number < runs;) {
      T* const to = shared + number * run_pitch + place * place_pitch;
      const int64 from = offset + number * stride + place;
      if (size_of(type) == sizeof(T)) {
        ptx::copy_async<sizeof(T)>(to, static_cast<const T*>(matrices) + from);
      } else {
        *to = pairwise::load_as<T>(matrices, type, from);
      }
      number += runs_on, place += places_on;
      if (place >= run) place -= run, ++number;
    }
  }
};

/// With the fewest rows and columns of registers that cover the tile. Lanes past its edge read whatever
/// follows.
template <int rows, int columns, class T>
ST_DEVICE void multiply(Sums<T>& sums, const T* a, const Panel<T>& of_a, const T* b, const Panel<T>& of_b,
                        int depth) {
  if constexpr (rows * lanes_m < tile && columns == 1) {
    if (rows * lanes_m < of_a.width) return multiply<rows + 2, columns>(sums, a, of_a, b, of_b, depth);
  }
  if constexpr (columns * lanes_n < tile) {
    if (columns * lanes_n < of_b.width) return multiply<rows, columns + 1>(sums, a, of_a, b, of_b, depth);
  }
#pragma unroll 1
  for (int step = 0; step < depth; ++step, a += of_a.pitch, b += of_b.pitch) {
    T right[columns];
#pragma unroll
    for (int c = 0; c < columns; ++c) right[c] = b[c * lanes_n];
#pragma unroll
    for (int r = 0; r < rows; ++r) {
#pragma unroll
      for (int c = 0; c < columns; ++c) sums[r][c] = fma(a[r * lanes_m], right[c], sums[r][c]);
    }
  }
}

template <class T>
ST_DEVICE void run_task(const Task& task, const Product* others, T* shared, const Buffers& buffers,
                        const Args& args) {
  const Panel<T> of_a{buffers[slot_a], args.input, !args.trans_a, task.m, task.row};
  const Panel<T> of_b{buffers[slot_b], args.input, args.trans_b != 0, task.n, task.column};
  const auto alpha = static_cast<T>(buffers.scalars[scalar_alpha]),
             beta = static_cast<T>(buffers.scalars[scalar_beta]);
  const int lane_m = threadIdx.x % warp_size / lanes_n, lane_n = threadIdx.x % lanes_n;
  const int most = (args.capacity - tile) / (of_a.pitch + of_b.pitch);

  Sums<T> sums = {};
  for (int64 index = 0; index < task.count && alpha != 0; ++index) {
    const Product product = index == 0 ? task.first : others[task.others + index - 1];
    for (int64 first_k = 0; first_k < product.k; first_k += most) {
      const int depth = pairwise::extent_within(first_k, product.k, most);
      T* const b = shared + depth * of_a.pitch;
      __syncwarp();  // the last panels have been read
      of_a.load(shared, product.a, product.k, first_k, depth);
      of_b.load(b, product.b, product.k, first_k, depth);
      ptx::commit_copies();
      ptx::wait_for_copies<0>();
      __syncwarp();
      multiply<2, 1>(sums, shared + lane_m, of_a, b + lane_n, of_b, depth);
    }
  }

  const int64 corner = task.out + int64{task.row + lane_m} * task.n + task.column + lane_n;
#pragma unroll
  for (int r = 0; r < tile / lanes_m; ++r) {
    if (r * lanes_m + lane_m >= of_a.width) break;
#pragma unroll
    for (int c = 0; c < tile / lanes_n; ++c) {
      if (c * lanes_n + lane_n >= of_b.width) break;
      const int64 at = corner + int64{task.n} * (r * lanes_m) + c * lanes_n;
      const T old = beta == 0 ? 0 : beta * pairwise::load_as<T>(buffers[slot_out], args.output, at);
      pairwise::store_as(buffers[slot_out], args.output, at, fma(alpha, sums[r][c], old));
    }
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.accumulator>;
  const auto* header = static_cast<const Header*>(buffers[slot_schedule]);
  const auto* tasks = reinterpret_cast<const Task*>(header + 1);
  const int64 count = header->tasks;
  const int warp = threadIdx.x / warp_size;
  T* const shared = reinterpret_cast<T*>(ptx::shared_memory()) + warp * args.capacity;
  // The long Tasks come first, so each goes to a warp of its own.
  for (int64 index = int64{blockIdx.x} * warps + warp; index < count; index += int64{gridDim.x} * warps) {
    const Task task = tasks[index];
    run_task(task, reinterpret_cast<const Product*>(tasks + count), shared, buffers, args);
  }
}

}  // namespace shapetune::kernels::mixed
