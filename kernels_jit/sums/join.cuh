// Adds up each output element's partial sums, in a fixed order.
#pragma once

#include "sums/arrays.cuh"
#include "sums/fixed_sum.cuh"
#include "sums/join.h"
#include "sums/log_sum.cuh"

namespace shapetune::kernels::sums_join {

template <class T>
struct Number {
  T sum = 0;

  ST_DEVICE void add(Number more) { sum += more.sum; }
  ST_DEVICE T value() const { return sum; }
};

/// The whole block calls it, and the first of an element's lanes gets the sum. `first` is null for no
/// element.
template <class Sum>
ST_DEVICE Sum joined(const Sum* first, const Output& output) {
  const int lane = threadIdx.x % output.lanes;
  Sum sum;
  const int64 parts = first != nullptr ? output.parts : 0, pitch = output.rows * output.width;
  // A group is summed by itself, so that its loads are in flight together and a long sum keeps its digits.
  constexpr int group = 16;
#pragma unroll 1
  for (int64 part = lane; part < parts; part += group * output.lanes) {
    Sum terms[group];
#pragma unroll
    for (int e = 0; e < group; ++e) {
      if (part + e * output.lanes < parts) terms[e] = first[(part + e * output.lanes) * pitch];
    }
#pragma unroll
    for (int e = 1; e < group && part + e * output.lanes < parts; ++e) terms[0].add(terms[e]);
    sum.add(terms[0]);
  }
  Sum* const of_thread = reinterpret_cast<Sum*>(ptx::shared_memory());
  for (int gap = output.lanes / 2; gap > 0; gap /= 2) {
    if (lane >= gap && lane < 2 * gap) of_thread[threadIdx.x] = sum;
    __syncthreads();
    if (lane < gap) sum.add(of_thread[threadIdx.x + gap]);
  }
  return sum;
}

/// For a thread that takes a run of plain numbers, all in one row.
template <class T>
ST_DEVICE void join_run(const Buffers& buffers, const Layout& layout, const Output& output, int64 index) {
  const int64 size = output.rows * output.width, batch = index / size, within = index % size;
  if (batch >= layout.batch) return;
  const T* const first = in_workspace<T>(buffers, output.partials) + batch * output.parts * size + within;
  Vector<T, run_length> sums{};
#pragma unroll 8
  for (int part = 0; part < static_cast<int>(output.parts); ++part) {
    const Vector<T, run_length> more = load_vector<run_length>(first + part * size);
#pragma unroll
    for (int e = 0; e < run_length; ++e) sums[e] += more[e];
  }
  if (output.staged != absent) return store_vector(in_workspace<T>(buffers, output.staged) + index, sums);
  Matrix<T>(buffers, layout, output.array, batch).store(within / output.width, within % output.width, sums);
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.accumulator>;
  const Output* output = args.outputs;
  int64 block = blockIdx.x;
  for (; block >= output->blocks; ++output) block -= output->blocks;
  if (output->lanes == 0)
    return join_run<T>(buffers, args.layout, *output, (block * threads + threadIdx.x) * run_length);

  const int64 index = block * (threads / output->lanes) + threadIdx.x / output->lanes;
  const int64 size = output->rows * output->width, batch = index / size, within = index % size;
  const bool exists = batch < args.layout.batch;
  const auto value_of = [&]<class Sum>(Sum) {
    const Sum* all = in_workspace<Sum>(buffers, output->partials);
    return joined(exists ? all + batch * output->parts * size + within : nullptr, *output).value();
  };
  T value = 0;
  if (output->partial == Partial::number) value = value_of(Number<T>{});
  if (output->partial == Partial::log_sum) value = value_of(LogSum<T>{});
  if (!exists || threadIdx.x % output->lanes != 0) return;
  if (output->partial == Partial::fixed_sum)
    value = in_workspace<FixedSum<T>>(buffers, output->partials)[index].value(static_cast<int>(args.digits));
  if (output->staged != absent) {
    in_workspace<T>(buffers, output->staged)[index] = value;
  } else {
    Matrix<T>(buffers, args.layout, output->array, batch)
        .store(within / output->width, within % output->width, value);
  }
}

}  // namespace shapetune::kernels::sums_join
