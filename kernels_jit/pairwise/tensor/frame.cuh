// Works out each batch entry's Frame from a few of its rows. Any frame is valid; a poor one only costs time.
#pragma once

#include "pairwise/tensor/rows.cuh"

namespace shapetune::kernels::pairwise_frame {
using namespace pairwise_tensor;

template <class T>
ST_DEVICE T median(const T* values) {
  T sorted[samples];
#pragma unroll
  for (int i = 0; i < samples; ++i) {
    T next = values[i];
#pragma unroll
    for (int j = 0; j < i; ++j) {
      const T lower = fmin(sorted[j], next);
      next = fmax(sorted[j], next), sorted[j] = lower;
    }
    sorted[i] = next;
  }
  return sorted[samples / 2];
}

/// One coordinate of each sampled row, with 0 for what is not finite.
template <class T, Scalar input>
ST_DEVICE void sample(T (&values)[samples], const Rows<input>& rows, int coordinate) {
  const Layout& layout = rows.args.layout;
  const auto row_of = [&](int i) {
    return rows.count() / samples * i + rows.count() % samples * i / samples;
  };
#pragma unroll
  for (int i = 0; i < samples; ++i) values[i] = convert<T>(*rows.at(row_of(i), coordinate));
  if (normalises(layout.metric)) {
    RowScale<T> scale[samples];
#pragma unroll
    for (int i = 0; i < samples; ++i) scale[i] = rows.scale(row_of(i));
#pragma unroll
    for (int i = 0; i < samples; ++i) values[i] = prepared<MetricKind::correlation>(values[i], scale + i);
  }
#pragma unroll
  for (T& value : values) value = fabs(value) < infinity<T>() ? value : 0;
}

/// The block's total of each sum, in shared memory.
ST_DEVICE const double* totals_of(const double (&own)[sums]) {
  const auto warps = static_cast<int>(blockDim.x / warp_size);
  auto* const shared = reinterpret_cast<double*>(ptx::shared_memory());
#pragma unroll
  for (int i = 0; i < sums; ++i) {
    double sum = own[i];
#pragma unroll
    for (int gap = warp_size / 2; gap > 0; gap /= 2) sum += __shfl_xor_sync(all_lanes, sum, gap);
    if (threadIdx.x % warp_size == 0) shared[(1 + threadIdx.x / warp_size) * sums + i] = sum;
  }
  __syncthreads();
  if (threadIdx.x < sums) {
    double sum = 0;
    for (int warp = 1; warp <= warps; ++warp) sum += shared[warp * sums + threadIdx.x];
    shared[threadIdx.x] = sum;
  }
  __syncthreads();
  return shared;
}

template <class T>
ST_DEVICE double scale_for(double squared_length) {
  constexpr int most = sizeof(T) == 4 ? 120 : 500;
  return scalbn(1.0, min_of(max_of(10 - (exponent_of(squared_length) >> 1), -most), most));
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Accumulator<config.input>;
  ptx::launch_dependents();
  const bool is_dot = args.layout.metric == MetricKind::dot;
  const Rows<config.input> a{buffers, args, true, blockIdx.x}, b{buffers, args, false, blockIdx.x};
  const int k = static_cast<int>(args.layout.k), padded_k = args.slabs * slab_k;
  T* const shifts = in_workspace<T>(buffers, args.at.shifts) + int64{blockIdx.x} * padded_k;

  // The squared lengths of the rows of `b`, and then those about the centre or, for `dot`, those of `a`.
  double squares[sums] = {};
#pragma unroll 1
  for (int c = threadIdx.x; c < k; c += blockDim.x) {
    T values[samples];
    sample(values, b, c);
#pragma unroll
    for (int i = 0; i < samples; ++i) squares[i] = fma(double{values[i]}, double{values[i]}, squares[i]);
    const T centre = is_dot ? 0 : median(values);
    if (is_dot) sample(values, a, c);
#pragma unroll
    for (int i = 0; i < samples; ++i) {
      const double gap = double{values[i]} - centre;
      squares[samples + i] = fma(gap, gap, squares[samples + i]);
    }
    shifts[c] = centre;
  }
  const double* const totals = totals_of(squares);
  const double length = median(totals), other = median(totals + samples);

  const bool is_centred = !is_dot && other > 0 && length > other * args.centring_gain;
  const bool is_exact =
      size_of(config.input) == 2 && !is_centred && args.layout.metric != MetricKind::correlation;
  // A search compares scores before it could normalise them, and `dot` needs a scale for its offset.
  const bool is_verbatim = config.input == Scalar::f16 && is_exact && !is_dot &&
                           (args.layout.count == 0 || !normalises(args.layout.metric));
  const double scale_b = is_verbatim ? 1 : scale_for<T>(is_centred ? other : length);
  const double scale_a = is_dot ? scale_for<T>(other) : scale_b;
  for (int c = threadIdx.x; c < padded_k; c += blockDim.x)
    shifts[c] = is_centred && c < k ? -shifts[c] * static_cast<T>(scale_b) : 0;
  if (threadIdx.x != 0) return;
  constexpr double least = sizeof(T) == 4 ? 0x1p-100 : 0x1p-960, most = sizeof(T) == 4 ? 0x1p126 : 0x1p1020;
  in_workspace<Frame>(buffers, args.at.frames)[blockIdx.x] = {scale_a,
                                                              scale_b,
                                                              static_cast<float>(least * scale_a * scale_b),
                                                              static_cast<float>(most * scale_a * scale_b),
                                                              is_exact,
                                                              is_verbatim,
                                                              0};
}

}  // namespace shapetune::kernels::pairwise_frame
