// Brings a tile's rows into its Frame, a slab at a time. A thread takes one 16-byte chunk of the slab in each
// of four rows.
#pragma once

#include "pairwise/tensor/rows.cuh"
#include "ptx/async_copy.cuh"
#include "ptx/convert_pair.cuh"

namespace shapetune::kernels::pairwise_tensor {

inline constexpr int chunks_in_row = slab_row_bytes / vector_bytes, rows_in_pass = threads / chunks_in_row;
inline constexpr int passes = tile / rows_in_pass;

using HalfChunk = Vector<Vector<Half, 2>, 4>;

/// Of this thread's chunk in a slab.
ST_DEVICE int chunk_offset(int pass) {
  const int row = static_cast<int>(threadIdx.x) / chunks_in_row;
  return (pass * rows_in_pass + row) * slab_row_bytes + ((threadIdx.x ^ row) % chunks_in_row) * vector_bytes;
}

/// Stores a chunk as f16, and leaves it as it was rounded.
template <class T>
ST_DEVICE void round_into(unsigned char* place, Vector<T, 8>& chunk) {
  HalfChunk halves;
#pragma unroll
  for (int e = 0; e < 8; e += 2) {
    halves[e / 2] = ptx::convert_pair<Half>(static_cast<float>(chunk[e]), static_cast<float>(chunk[e + 1]));
    chunk[e] = convert<T>(halves[e / 2][0]), chunk[e + 1] = convert<T>(halves[e / 2][1]);
  }
  *reinterpret_cast<HalfChunk*>(place) = halves;
}

ST_DEVICE float power_of_two_below(float x) { return __uint_as_float(__float_as_uint(x) & 0x7f800000U); }

/// A tile's rows of `a` or `b`.
template <class T>
struct TileRows {
  Rows rows;
  int64 first_row;
  int count;
  T scale;

  ST_DEVICE TileRows(const Buffers& buffers, const Args& args, bool of_a, int64 entry, int64 tile_index,
                     const Frame& frame)
      : rows{buffers, args, of_a, entry},
        first_row(tile_index * tile),
        count(extent_within(first_row, of_a ? args.layout.m : args.layout.n, tile)),
        scale(static_cast<T>(of_a ? frame.scale_a : frame.scale_b)) {}

  /// Starts to copy raw 16-bit coordinates to where `convert` will put them.
  ST_DEVICE void stage(int slab, unsigned char* destination) const {
    const int first = slab * slab_k + threadIdx.x % chunks_in_row * 8;
    const bool exists = first < rows.args.layout.k;
#pragma unroll
    for (int pass = 0; pass < passes; ++pass) {
      ptx::copy_async<vector_bytes>(destination + chunk_offset(pass),
                                    rows.at<uint16>(row_of(pass), exists ? first : 0), exists);
    }
  }

  /// Calls put(offset, chunk) with each chunk of `width` coordinates in the frame, and adds the squares of
  /// what that leaves in it to `lengths`, unless that is null. `staged` is null, or what `stage` filled. With
  /// `keeps_digits`, a row is normalised only to within a power of two.
  template <int width, class Length, class Put>
  ST_DEVICE void convert(int slab, Length* lengths, const unsigned char* staged, bool keeps_digits,
                         const Put& put) const {
    const Args& args = rows.args;
    const int first = (slab * chunks_in_row + threadIdx.x % chunks_in_row) * width;
    const T* const shifts =
        in_workspace<T>(rows.buffers, args.at.shifts) + (rows.entry * args.slabs() * slab_k + first);
    with_type<T>(args.layout.input, [&]<class In>(In) {
      constexpr int in_flight = sizeof(Vector<In, width>) > 32 ? 2 : passes;
#pragma unroll
      for (int batch = 0; batch < passes; batch += in_flight) {
        Vector<In, width> raw[in_flight];
        if (sizeof(In) == 2 && staged != nullptr) {
#pragma unroll
          for (int i = 0; i < in_flight; ++i)
            raw[i] = load_vector<width>(reinterpret_cast<const In*>(staged + chunk_offset(batch + i)));
        } else {
          rows.read(raw, first, [&](int i) { return row_of(batch + i); });
        }
        const Vector<T, width> shift = load_vector<width>(shifts);
#pragma unroll
        for (int i = 0; i < in_flight; ++i) {
          const int pass = batch + i, row = pass * rows_in_pass + threadIdx.x / chunks_in_row;
          Length sum = 0;
          if (row / (warp_size / chunks_in_row) * (warp_size / chunks_in_row) < count) {  // the whole warp
            Vector<T, width> chunk = in_frame(raw[i], shift, row_of(pass), first, keeps_digits);
            put(chunk_offset(pass), chunk);
#pragma unroll
            for (int e = 0; e < width; ++e)
              sum = fma(static_cast<Length>(chunk[e]), static_cast<Length>(chunk[e]), sum);
#pragma unroll
            for (int gap = chunks_in_row / 2; gap > 0; gap /= 2) sum += __shfl_xor_sync(all_lanes, sum, gap);
          }
          if (lengths != nullptr && threadIdx.x % chunks_in_row == 0)
            lengths[row] = row >= count ? not_a_number<Length>() : slab == 0 ? sum : lengths[row] + sum;
        }
      }
    });
  }

  /// The same, to one slab of f16.
  ST_DEVICE void round(int slab, float* lengths, unsigned char* destination, bool is_staged = false) const {
    convert<8>(slab, lengths, is_staged ? destination : nullptr, false,
               [&](int offset, Vector<T, 8>& chunk) { round_into(destination + offset, chunk); });
  }

 private:
  /// Rows past the last repeat it.
  ST_DEVICE int64 row_of(int pass) const {
    return first_row + min_of(pass * rows_in_pass + static_cast<int>(threadIdx.x) / chunks_in_row, count - 1);
  }

  template <class In, int width>
  ST_DEVICE Vector<T, width> in_frame(const Vector<In, width>& raw, const Vector<T, width>& shift, int64 row,
                                      int first, bool keeps_digits) const {
    const Layout& layout = rows.args.layout;
    Vector<T, width> chunk;
#pragma unroll
    for (int e = 0; e < width; ++e) chunk[e] = kernels::convert<T>(raw[e]);
    T factor = scale;
    if (normalises(layout.metric)) {
      const RowScale<T> own = rows.scale<T>(row);
      factor /= own.divisor;
      if (keeps_digits) factor = power_of_two_below(static_cast<float>(factor));
      if (layout.metric == MetricKind::correlation || own.factor != 1) {
#pragma unroll
        for (int e = 0; e < width; ++e)
          chunk[e] = first + e < layout.k ? fma(chunk[e], own.factor, -own.shift) - own.shift_rest : 0;
      }
    }
#pragma unroll
    for (int e = 0; e < width; ++e) chunk[e] = fma(chunk[e], factor, shift[e]);
    return chunk;
  }
};

}  // namespace shapetune::kernels::pairwise_tensor
