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

/// The same of the block's totals, with a lane for each. Whole warps call it.
ST_DEVICE double median_total(const double* totals) {
  const int own = min_of(static_cast<int>(threadIdx.x % warp_size), samples - 1);
  int below = 0;
#pragma unroll
  for (int i = 0; i < samples; ++i) below += i < own ? totals[i] <= totals[own] : totals[i] < totals[own];
  return totals[__ffs(static_cast<int>(__ballot_sync(all_lanes, below == samples / 2))) - 1];
}

ST_DEVICE int sampled_row(int count, int i) { return count / samples * i + count % samples * i / samples; }

/// Asks for the coordinates that the block does not take in its first round.
template <Scalar input>
ST_DEVICE void prefetch_samples(const Rows<input>& rows) {
  constexpr int line = ptx::line_bytes / size_of(input);
  if (rows.strides().column != 1) return;
#pragma unroll 1
  for (uint32 i = threadIdx.x; blockDim.x + i / samples * line < rows.args.layout.k; i += blockDim.x)
    ptx::prefetch_line(rows.at(sampled_row(rows.count(), i % samples), blockDim.x + i / samples * line));
}

/// One coordinate of each sampled row.
template <class T, Scalar input>
ST_DEVICE void sample(T (&values)[samples], const Rows<input>& rows, int coordinate) {
#pragma unroll
  for (int i = 0; i < samples; ++i)
    values[i] = convert<T>(*rows.at(sampled_row(rows.count(), i), coordinate));
}

template <class T>
ST_DEVICE T finite_or_zero(T x) {
  return fabs(x) < infinity<T>() ? x : 0;
}

/// The block's total of each sum, in shared memory.
ST_DEVICE const double* totals_of(const double (&own)[sums]) {
  const auto warps = static_cast<int>(blockDim.x / warp_size);
  auto* const shared = reinterpret_cast<double*>(ptx::shared_memory()) + sums;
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

/// Normalises the sampled rows of `b`, well enough to find a centre. The whole block makes it.
class Normaliser {
 public:
  template <Scalar input>
  ST_DEVICE Normaliser(const Rows<input>& a, const Rows<input>& b) {
    const Layout& layout = b.args.layout;
    if (!normalises(layout.metric)) return;
    // The squared lengths of the rows of `b`, and then those of `a` or, for `correlation`, the sums.
    const bool is_cosine = layout.metric == MetricKind::cosine;
    if (is_cosine) prefetch_samples(a);
    double own[sums] = {};
#pragma unroll 1
    for (int c = threadIdx.x; c < static_cast<int>(layout.k); c += blockDim.x) {
      double of_b[samples], other[samples];
      sample(of_b, b, c), sample(other, is_cosine ? a : b, c);
#pragma unroll
      for (int i = 0; i < samples; ++i) {
        own[i] = fma(of_b[i], of_b[i], own[i]);
        own[samples + i] = fma(other[i], is_cosine ? other[i] : 1, own[samples + i]);
      }
    }
    const double* const totals = totals_of(own);
    const double total = totals[threadIdx.x % sums];
    if (threadIdx.x < samples) {
      const double sum = is_cosine ? 0 : totals[samples + threadIdx.x];
      const double mean = sum / static_cast<double>(layout.k);
      means()[threadIdx.x] = mean, factors()[threadIdx.x] = 1 / sqrt(total - sum * mean);
    }
    typical = totals[0];
    constexpr double most_ratio = 16;
    are_alike = __syncthreads_and(total < most_ratio * typical && typical < most_ratio * total) != 0;
  }

  ST_DEVICE double normalised(double x, int i) const { return (x - means()[i]) * factors()[i]; }

  /// For `cosine`: a squared length, and whether those of all the samples are near it.
  double typical = 0;
  bool are_alike = false;

 private:
  static ST_DEVICE double* means() { return reinterpret_cast<double*>(ptx::shared_memory()); }
  static ST_DEVICE double* factors() { return means() + samples; }
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Accumulator<config.input>;
  ptx::launch_dependents();
  const Layout& layout = args.layout;
  const bool is_dot = layout.metric == MetricKind::dot;
  const Rows<config.input> a{buffers, args, true, blockIdx.x}, b{buffers, args, false, blockIdx.x};
  const int k = static_cast<int>(layout.k), padded_k = args.slabs * slab_k;
  T* const shifts = in_workspace<T>(buffers, args.at.shifts) + int64{blockIdx.x} * padded_k;
  prefetch_samples(b);
  const Normaliser normaliser(a, b);

  // The squared lengths of the rows of `b`, and then those about the centre or, for `dot`, those of `a`.
  double squares[sums] = {};
  bool are_equal = true;
#pragma unroll 1
  for (int c = threadIdx.x; c < k; c += blockDim.x) {
    T values[samples];
    sample(values, b, c);
#pragma unroll
    for (int i = 1; i < samples; ++i) are_equal &= values[i] == values[0];
    if (normalises(layout.metric)) {
#pragma unroll
      for (int i = 0; i < samples; ++i) values[i] = static_cast<T>(normaliser.normalised(values[i], i));
    }
#pragma unroll
    for (int i = 0; i < samples; ++i) {
      values[i] = finite_or_zero(values[i]);
      squares[i] = fma(double{values[i]}, double{values[i]}, squares[i]);
    }
    const T centre = is_dot ? 0 : median(values);
    if (is_dot) sample(values, a, c);
#pragma unroll
    for (int i = 0; i < samples; ++i) {
      const double gap = double{finite_or_zero(values[i])} - centre;
      squares[samples + i] = fma(gap, gap, squares[samples + i]);
    }
    shifts[c] = centre;
  }
  const bool is_hopeless = __syncthreads_and(are_equal) != 0;
  const double* const totals = totals_of(squares);
  const double length = median_total(totals), other = median_total(totals + samples);

  const bool is_centred = !is_dot && other > 0 && length > other * args.centring_gain;
  // Rows that share one scale need no summaries.
  const bool is_late =
      may_normalise_late(layout) && !is_centred && (config.input == Scalar::f16 || normaliser.are_alike);
  const bool is_exact = size_of(config.input) == 2 && !is_centred && (is_late || !normalises(layout.metric));
  // `dot` needs a scale for its offset.
  const bool is_verbatim = config.input == Scalar::f16 && is_exact && !is_dot;
  const double scale_b = is_verbatim ? 1
                                     : scale_for<T>(is_late      ? normaliser.typical
                                                    : is_centred ? other
                                                                 : length);
  const double scale_a = is_dot ? scale_for<T>(other) : scale_b;
  for (int c = threadIdx.x; c < padded_k; c += blockDim.x)
    shifts[c] = is_centred && c < k ? -shifts[c] * static_cast<T>(scale_b) : 0;
  if (threadIdx.x != 0) return;
  constexpr double least = sizeof(T) == 4 ? 0x1p-100 : 0x1p-960, most = sizeof(T) == 4 ? 0x1p126 : 0x1p1020;
  in_workspace<uint8>(buffers, args.at.late)[blockIdx.x] = is_late;
  in_workspace<Frame>(buffers, args.at.frames)[blockIdx.x] = {scale_a,
                                                              scale_b,
                                                              static_cast<float>(least * scale_a * scale_b),
                                                              static_cast<float>(most * scale_a * scale_b),
                                                              is_exact,
                                                              is_verbatim,
                                                              is_hopeless,
                                                              0};
}

}  // namespace shapetune::kernels::pairwise_frame
