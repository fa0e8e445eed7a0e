// Brings a tile's rows into their Frame, a slab at a time. The raw coordinates go to shared memory first,
// laid out as the slab is, in as many slabs as they need. A warp has the same four rows of each 32 in both
// steps, and a thread converts one 16-byte chunk of the slab in each.
#pragma once

#include "pairwise/tensor/rows.cuh"
#include "ptx/async_copy.cuh"
#include "ptx/convert_pair.cuh"

namespace shapetune::kernels::pairwise_tensor {

inline constexpr int chunks_in_row = slab_row_bytes / vector_bytes, rows_in_pass = threads / chunks_in_row;
inline constexpr int rows_in_warp = warp_size / chunks_in_row, passes = tile / rows_in_pass;

ST_DEVICE int chunk_offset(int row, int chunk) {
  return row * slab_row_bytes + ((chunk ^ row) & (chunks_in_row - 1)) * vector_bytes;
}

/// Stores a chunk as f16, and leaves it as it was rounded.
template <class T>
ST_DEVICE void round_into(unsigned char* place, Vector<T, 8>& chunk) {
  Vector<Vector<Half, 2>, 4> halves;
#pragma unroll
  for (int e = 0; e < 8; e += 2) {
    halves[e / 2] = ptx::convert_pair<Half>(static_cast<float>(chunk[e]), static_cast<float>(chunk[e + 1]));
    chunk[e] = convert<T>(halves[e / 2][0]), chunk[e + 1] = convert<T>(halves[e / 2][1]);
  }
  *reinterpret_cast<Vector<uint32, 4>*>(place) = __builtin_bit_cast(Vector<uint32, 4>, halves);
}

ST_DEVICE float power_of_two_below(float x) { return __uint_as_float(__float_as_uint(x) & 0x7f800000U); }

/// A tile's rows of `a` or `b`. A chunk of its slabs holds `width` coordinates.
template <Scalar input, int width = 8>
class TileRows {
  using In = Element<input>;
  using T = Accumulator<input>;
  static constexpr int depth = width * chunks_in_row, whole = vector_bytes / sizeof(In);

 public:
  ST_DEVICE TileRows(const Rows<input>& rows, int tile_index)
      : rows_(rows), first_row_(tile_index * tile), count_(min_of(rows.count() - first_row_, tile)) {}

  /// Starts to copy a slab's raw coordinates, with zeros past the last.
  ST_DEVICE void stage(int slab, unsigned char* raw) const {
    __syncwarp();
    if (rows_.width() == whole) return copy<whole>(slab, raw);
    if constexpr (sizeof(In) > 2) {
      copy<1>(slab, raw);
    } else if (rows_.width() > 1) {
      copy<2>(slab, raw);
    } else {
      copy_by_halves(slab, raw);
    }
  }

  /// Once those copies have ended, calls put(offset, chunk) with each chunk in the frame, and adds the
  /// squares of what that leaves in it to `lengths`. With `keeps_digits`, a row is normalised only to within
  /// a power of two.
  template <class Length, class Put>
  ST_DEVICE void convert(int slab, const unsigned char* raw, T scale, bool keeps_digits, Length* lengths,
                         const Put& put) const {
    const Args& args = rows_.args;
    const int chunk_index = threadIdx.x % chunks_in_row, first = slab * depth + chunk_index * width;
    const Vector<T, width> shift = load_vector<width>(in_workspace<T>(rows_.buffers, args.at.shifts) +
                                                      int64{rows_.entry} * (args.slabs * slab_k) + first);
    __syncwarp();
#pragma unroll 2
    for (int pass = 0; pass < passes; ++pass) {
      const int row = pass * rows_in_pass + threadIdx.x / chunks_in_row,
                offset = chunk_offset(row, chunk_index);
      Length sum = 0;
      if (first_of_warp(pass) < count_) {
        Vector<T, width> chunk;
#pragma unroll
        for (int part = 0; part < width / whole; ++part) {
          const auto words = *reinterpret_cast<const Vector<uint32, 4>*>(raw + part * slab_bytes + offset);
          const auto elements = __builtin_bit_cast(Vector<In, whole>, words);
#pragma unroll
          for (int e = 0; e < whole; ++e) chunk[part * whole + e] = kernels::convert<T>(elements[e]);
        }
        const T factor =
            normalises(args.layout.metric) ? normalise(chunk, row, first, scale, keeps_digits) : scale;
#pragma unroll
        for (int e = 0; e < width; ++e) chunk[e] = fma(chunk[e], factor, shift[e]);
        put(offset, chunk);
#pragma unroll
        for (int e = 0; e < width; ++e)
          sum = fma(static_cast<Length>(chunk[e]), static_cast<Length>(chunk[e]), sum);
#pragma unroll
        for (int gap = chunks_in_row / 2; gap > 0; gap /= 2) sum += __shfl_xor_sync(all_lanes, sum, gap);
      }
      if (chunk_index == 0)
        lengths[row] = row >= count_ ? not_a_number<Length>() : slab == 0 ? sum : lengths[row] + sum;
    }
  }

  /// The same, to one slab of f16, which may be `raw`.
  ST_DEVICE void round(int slab, const unsigned char* raw, T scale, float* lengths,
                       unsigned char* halves) const {
    convert(slab, raw, scale, false, lengths,
            [&](int offset, Vector<T, width>& chunk) { round_into(halves + offset, chunk); });
  }

 private:
  static ST_DEVICE int first_of_warp(int pass) {
    return pass * rows_in_pass + static_cast<int>(threadIdx.x) / warp_size * rows_in_warp;
  }

  static ST_DEVICE int raw_offset(int row, int coordinate) {
    return coordinate % width / whole * slab_bytes + chunk_offset(row, coordinate / width) +
           coordinate % whole * static_cast<int>(sizeof(In));
  }

  /// Neighbouring lanes take neighbouring units of `each` coordinates.
  template <int each>
  ST_DEVICE void copy(int slab, unsigned char* raw) const {
    constexpr int units = depth / each;
    const int exist = static_cast<int>(rows_.args.layout.k) - slab * depth;
#pragma unroll 1
    for (int pass = 0; pass < passes && first_of_warp(pass) < count_; ++pass) {
#pragma unroll
      for (int i = 0; i < rows_in_warp * units; i += warp_size) {
        const int lane = threadIdx.x % warp_size;
        const int row = first_of_warp(pass) + i / units + lane / units, c = (i % units + lane % units) * each;
        ptx::copy_async<each * sizeof(In)>(raw + raw_offset(row, c),
                                           rows_.at(first_row_ + row, slab * depth + c),
                                           c < exist && row < count_);
      }
    }
  }

  /// No asynchronous copy is as narrow as 16 bits.
  ST_DEVICE void copy_by_halves(int slab, unsigned char* raw) const {
    constexpr int in_flight = 2;
    const int c = threadIdx.x % warp_size * 2,
              exist = static_cast<int>(rows_.args.layout.k) - slab * depth - c;
#pragma unroll 1
    for (int pass = 0; pass < passes && first_of_warp(pass) < count_; pass += in_flight) {
      Vector<In, 2> pairs[in_flight * rows_in_warp] = {};
      const auto row_of = [&](int i) { return first_of_warp(pass + i / rows_in_warp) + i % rows_in_warp; };
#pragma unroll
      for (int i = 0; i < in_flight * rows_in_warp; ++i) {
#pragma unroll
        for (int e = 0; e < 2; ++e) {
          if (e < exist && row_of(i) < count_)
            pairs[i][e] = *rows_.at(first_row_ + row_of(i), slab * depth + c + e);
        }
      }
#pragma unroll
      for (int i = 0; i < in_flight * rows_in_warp; ++i)
        store_vector(reinterpret_cast<In*>(raw + raw_offset(row_of(i), c)), pairs[i]);
    }
  }

  /// Takes off the row's mean, and gives the factor that then brings it to the length `scale`.
  ST_DEVICE T normalise(Vector<T, width>& chunk, int row, int first, T scale, bool keeps_digits) const {
    const Layout& layout = rows_.args.layout;
    const RowScale<T> own = rows_.scale(first_row_ + min_of(row, count_ - 1));
    if (layout.metric == MetricKind::correlation || own.factor != 1) {
#pragma unroll
      for (int e = 0; e < width; ++e) {
        chunk[e] = first + e < static_cast<int>(layout.k)
                       ? fma(chunk[e], own.factor, -own.shift) - own.shift_rest
                       : 0;
      }
    }
    const T factor = scale / own.divisor;
    return keeps_digits ? power_of_two_below(static_cast<float>(factor)) : factor;
  }

  Rows<input> rows_;
  int first_row_;
  int count_;
};

}  // namespace shapetune::kernels::pairwise_tensor
