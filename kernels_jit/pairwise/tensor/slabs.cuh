// Brings a tile's rows into their Frame, a slab at a time. The raw coordinates go to shared memory first,
// laid out as the slab is, in as many slabs as they need. A warp has the same four rows of each 32 in both
// steps, and a thread converts one 16-byte chunk of the slab in each.
#pragma once

#include "pairwise/tensor/rows.cuh"
#include "ptx/convert_pair.cuh"
#include "ptx/partial_copy.cuh"

namespace shapetune::kernels::pairwise_tensor {

inline constexpr int chunks_in_row = slab_row_bytes / vector_bytes, rows_in_pass = threads / chunks_in_row;
inline constexpr int rows_in_warp = warp_size / chunks_in_row, passes = tile / rows_in_pass;
inline constexpr int pass_bytes = rows_in_pass * slab_row_bytes;

using Words = Vector<uint32, vector_bytes / 4>;

ST_DEVICE Words& words_at(unsigned char* place) { return *reinterpret_cast<Words*>(place); }

/// Stores a chunk as f16, and leaves it as it was rounded.
template <class T>
ST_DEVICE void round_into(unsigned char* place, Vector<T, 8>& chunk) {
  Vector<Vector<Half, 2>, 4> halves;
#pragma unroll
  for (int e = 0; e < 8; e += 2) {
    halves[e / 2] = ptx::convert_pair<Half>(static_cast<float>(chunk[e]), static_cast<float>(chunk[e + 1]));
    chunk[e] = convert<T>(halves[e / 2][0]), chunk[e + 1] = convert<T>(halves[e / 2][1]);
  }
  static_assert(sizeof(Words) == sizeof(halves));  // NVRTC 12.8 casts only to a type that is instantiated
  words_at(place) = __builtin_bit_cast(Words, halves);
}

/// A tile's rows of `a` or `b`. A chunk of its slabs holds `width` coordinates. Each thread also has a row of
/// its own among those of its warp, whose factor and squared length it keeps.
template <Scalar input, int width = 8>
class TileRows {
  using In = Element<input>;
  using T = Accumulator<input>;
  static constexpr int depth = width * chunks_in_row, whole = vector_bytes / sizeof(In),
                       planes = width / whole;

 public:
  ST_DEVICE TileRows(const Rows<input>& rows, int tile_index)
      : rows_(rows), first_row_(tile_index * tile), count_(min_of(rows.count() - first_row_, tile)) {}

  /// Starts to copy a slab's raw coordinates, with zeros past the last.
  template <bool has_whole_vectors = false>
  ST_DEVICE void stage(int slab, unsigned char* raw) const {
    __syncwarp();
    if (has_whole_vectors || rows_.width() == whole) return copy<whole>(slab, raw);
    if constexpr (sizeof(In) > 2) {
      copy<1>(slab, raw);
    } else if (rows_.strides().column == 1) {
      copy_pairs(slab, raw);
    } else {
      gather(slab, raw);
    }
  }

  /// What the thread's own row is multiplied by.
  ST_DEVICE T factor(T scale) const {
    if (!normalises(layout().metric)) return scale;
    const RowScale<T> own = rows_.scale(first_row_ + min_of(own_row(), count_ - 1));
    return scale / own.divisor * (layout().metric == MetricKind::cosine ? own.factor : 1);
  }

  /// Once the copies have ended, calls put(offset, chunk) with each chunk in the frame. It gives the sum of
  /// the squares that this leaves in the thread's own row.
  template <class Length, class Put>
  ST_DEVICE Length convert(int slab, unsigned char* raw, T own_factor, const Put& put) const {
    const Args& args = rows_.args;
    const int first = slab * depth + threadIdx.x % chunks_in_row * width;
    const Vector<T, width> shift = load_vector<width>(in_workspace<T>(rows_.buffers, args.at.shifts) +
                                                      int64{rows_.entry} * (args.slabs * slab_k) + first);
    settle(slab, raw);
    const auto convert_with = [&](auto prepare) {
      return own_squares<Length>(raw, [&](int pass, Vector<T, width>& chunk) {
        const T factor = __shfl_sync(all_lanes, own_factor, 2 * pass, chunks_in_row);
        prepare(pass, chunk);
#pragma unroll
        for (int e = 0; e < width; ++e) chunk[e] = fma(chunk[e], factor, shift[e]);
        put(own_offset() + pass * pass_bytes, chunk);
      });
    };
    if (layout().metric != MetricKind::correlation) return convert_with([](int, auto&) {});
    return convert_with([&](int pass, Vector<T, width>& chunk) {
      const RowScale<T> own = rows_.scale(first_row_ + min_of(row_in(pass), count_ - 1));
#pragma unroll
      for (int e = 0; e < width; ++e) {
        const T centred = fma(chunk[e], own.factor, -own.shift) - own.shift_rest;
        chunk[e] = first + e < static_cast<int>(layout().k) ? centred : 0;
      }
    });
  }

  /// The same, to one slab of f16, which may be `raw`.
  ST_DEVICE float round(int slab, unsigned char* raw, T own_factor, unsigned char* halves) const {
    return convert<float>(slab, raw, own_factor,
                          [&](int offset, Vector<T, width>& chunk) { round_into(halves + offset, chunk); });
  }

  /// The same, to two adjacent slabs: each coordinate is the sum of two f16, and a pair takes three products.
  ST_DEVICE float split(int slab, unsigned char* raw, T own_factor, unsigned char* halves) const {
    return convert<float>(slab, raw, own_factor, [&](int offset, const Vector<T, width>& chunk) {
      Vector<T, width> rest = chunk;
      round_into(halves + offset, rest);
#pragma unroll
      for (int e = 0; e < width; ++e) rest[e] = chunk[e] - rest[e];
      round_into(halves + slab_bytes + offset, rest);
    });
  }

  /// As `round`, in place and for 16 bits. A verbatim slab needs only its squares.
  ST_DEVICE float round_in_place(int slab, unsigned char* raw, T own_factor, bool is_verbatim) const {
    if (input != Scalar::f16 || !is_verbatim) return round(slab, raw, own_factor, raw);
    settle(slab, raw);
    return squares(raw);
  }

  ST_DEVICE float squares(unsigned char* raw) const {
    return own_squares<float>(raw, [](int, auto&) {});
  }

  /// Rows past the last get NaN.
  template <class Length>
  ST_DEVICE void store_length(Length* lengths, Length own) const {
    if (threadIdx.x % 2 == 0) lengths[own_row()] = own_row() < count_ ? own : not_a_number<Length>();
  }

 private:
  ST_DEVICE const Layout& layout() const { return rows_.args.layout; }
  ST_DEVICE int left_from(int slab) const { return static_cast<int>(layout().k) - slab * depth; }
  static ST_DEVICE int first_of_warp() { return static_cast<int>(threadIdx.x / warp_size * rows_in_warp); }
  static ST_DEVICE int row_in(int pass) { return pass * rows_in_pass + threadIdx.x / chunks_in_row; }
  static ST_DEVICE int own_row() { return row_in(threadIdx.x / 2 % passes); }

  /// Each raw slab holds 128 adjacent bytes of a row, since a copy is slow if its sectors are torn apart.
  static ST_DEVICE int raw_offset(uint32 row, uint32 coordinate) {
    const uint32 byte = coordinate * sizeof(In), plane = byte / slab_row_bytes;
    return static_cast<int>(plane * slab_bytes + row * slab_row_bytes +
                            (byte / vector_bytes ^ row ^ plane) % chunks_in_row * vector_bytes +
                            byte % vector_bytes);
  }
  /// Of this thread's chunk in the first pass of a converted slab.
  static ST_DEVICE int own_offset() { return raw_offset(row_in(0), threadIdx.x % chunks_in_row * whole); }

  /// Calls use(pass) for each pass that has a row.
  template <class Use>
  ST_DEVICE void for_each_pass(const Use& use) const {
    use(0);
    if (count_ > rows_in_pass) use(1);
    if (count_ > 2 * rows_in_pass) use(2), use(3);
  }

  /// Neighbouring lanes take neighbouring units of `each` coordinates.
  template <int each>
  ST_DEVICE void copy(int slab, unsigned char* raw) const {
    constexpr int units = depth / each, rows_at_once = max_of(warp_size / units, 1);
    const int lane = threadIdx.x % warp_size, row = first_of_warp() + lane / units, c = lane % units * each;
    const int64 down = rows_.strides().row, across = rows_.strides().column * warp_size;
    const In* source = rows_.at(first_row_ + row, slab * depth + c);
    for_each_pass([&](int pass) {
#pragma unroll
      for (int r = 0; r < rows_in_warp; r += rows_at_once, source += rows_at_once * down) {
#pragma unroll
        for (int more = 0; more < units; more += warp_size) {
          ptx::copy_async<each * sizeof(In)>(
              raw + raw_offset(row + r, c + more) + pass * pass_bytes, more == 0 ? source : source + across,
              count_ - row > pass * rows_in_pass + r && left_from(slab) - c > more);
        }
      }
      source += (rows_in_pass - rows_in_warp) * down;
    });
  }

  static ST_DEVICE int is_odd(const In* address) { return reinterpret_cast<uint64>(address) / 2 % 2; }

  /// No asynchronous copy is as narrow as 16 bits. So a row at an odd address arrives from its second
  /// coordinate on, and `settle` moves it up.
  ST_DEVICE void copy_pairs(int slab, unsigned char* raw) const {
    const int c = threadIdx.x % warp_size * 2, row = first_of_warp();
    const In* source = rows_.at(first_row_ + row, slab * depth + c);
    const int64 down = rows_.strides().row;
    // Every other row is alike.
    const int odd[2] = {is_odd(source), is_odd(source + down)};
    const int64 steps[2] = {down + odd[1] - odd[0], down + odd[0] - odd[1]};
    const auto bytes = [&](int r) { return 2 * min_of(max_of(left_from(slab) - c - odd[r % 2], 0), 2); };
    source += odd[0];
    const auto copy_with = [&](auto copy_pair) {
      for_each_pass([&](int pass) {
#pragma unroll
        for (int r = 0; r < rows_in_warp; source += steps[r++ % 2])
          copy_pair(raw + raw_offset(row + r, c) + pass * pass_bytes, count_ - row > pass * rows_in_pass + r,
                    r);
        source += (rows_in_pass - rows_in_warp) * down;
      });
    };
    // A copy of half a pair takes many more instructions.
    if (rows_.width() > 1 || left_from(slab) > depth) {
      return copy_with([&](void* place, bool has_row, int) {
        ptx::copy_async<4>(place, source, has_row && c < left_from(slab));
      });
    }
    copy_with([&](void* place, bool has_row, int r) {
      ptx::copy_async_partly<4>(place, source, has_row ? bytes(r) : 0);
    });
  }

  ST_DEVICE void gather(int slab, unsigned char* raw) const {
#pragma unroll 2
    for (int i = threadIdx.x % warp_size; i < passes * rows_in_warp * depth; i += warp_size) {
      const int c = i / rows_in_warp % depth;
      const int row = i / (rows_in_warp * depth) * rows_in_pass + first_of_warp() + i % rows_in_warp;
      *reinterpret_cast<In*>(raw + raw_offset(row, c)) =
          c < left_from(slab) && row < count_ ? *rows_.at(first_row_ + row, slab * depth + c) : In{};
    }
  }

  /// Makes the warp's copies readable.
  ST_DEVICE void settle(int slab, unsigned char* raw) const {
    __syncwarp();
    if constexpr (sizeof(In) == 2) {
      if (rows_.width() > 1 || rows_.strides().column != 1) return;
      const In* start = rows_.at(first_row_ + row_in(0), slab * depth);
      const uint32 shift = 16 * is_odd(start);
      const bool is_first = threadIdx.x % chunks_in_row == 0;
      uint32 firsts[passes] = {};
#pragma unroll
      for (int pass = 0; pass < passes; ++pass, start += rows_.strides().row * rows_in_pass) {
        if (is_first && shift != 0 && row_in(pass) < count_) firsts[pass] = start->bits;
      }
      for_each_pass([&](int pass) {
        Words& place = words_at(raw + own_offset() + pass * pass_bytes);
        const Words words = place;
        const uint32 above = __shfl_up_sync(all_lanes, words[3], 1),
                     before = is_first ? firsts[pass] << 16 : above;
        place = {__funnelshift_l(before, words[0], shift), __funnelshift_l(words[0], words[1], shift),
                 __funnelshift_l(words[1], words[2], shift), __funnelshift_l(words[2], words[3], shift)};
      });
    }
  }

  /// Lets change(pass, chunk) at each of the thread's chunks, and then sums the squares of each row.
  template <class Length, class Change>
  ST_DEVICE Length own_squares(unsigned char* raw, const Change& change) const {
    Length sums[passes] = {};
    for_each_pass([&](int pass) {
      Vector<T, width> chunk;
#pragma unroll
      for (int plane = 0; plane < planes; ++plane) {
        const Words words =
            words_at(raw + raw_offset(row_in(0), threadIdx.x % chunks_in_row * width + plane * whole) +
                     pass * pass_bytes);
        static_assert(sizeof(Vector<In, whole>) == sizeof(words));  // for NVRTC 12.8, as in round_into
        const auto elements = __builtin_bit_cast(Vector<In, whole>, words);
#pragma unroll
        for (int e = 0; e < whole; ++e) chunk[plane * whole + e] = kernels::convert<T>(elements[e]);
      }
      if constexpr (planes > 1) __syncwarp();  // a converted chunk may take the place of another lane's
      change(pass, chunk);
#pragma unroll
      for (int e = 0; e < width; ++e)
        sums[pass] = fma(static_cast<Length>(chunk[e]), static_cast<Length>(chunk[e]), sums[pass]);
    });
    // Each exchange halves the passes that a lane still has sums of.
    const auto exchanged = [](Length lower, Length upper, int gap) {
      const bool is_upper = (threadIdx.x & gap) != 0;
      return (is_upper ? upper : lower) + __shfl_xor_sync(all_lanes, is_upper ? lower : upper, gap);
    };
    const Length even = exchanged(sums[0], sums[2], 4), odd = exchanged(sums[1], sums[3], 4);
    const Length half = exchanged(even, odd, 2);
    return half + __shfl_xor_sync(all_lanes, half, 1);
  }

  Rows<input> rows_;
  int first_row_;
  int count_;
};

}  // namespace shapetune::kernels::pairwise_tensor
