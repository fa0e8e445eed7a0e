// A tile of the matrix as |a|² + |b|² - 2 a.b on tensor cores. Pairs in which that cancels are computed again
// by subtraction, and a tile with too many of them is left in doubt, for the exact kernel.
#pragma once

#include "pairwise/tensor/product.cuh"
#include "pairwise/tensor/slabs.cuh"

namespace shapetune::kernels::pairwise_matrix {

template <Config config>
class Block {
  using T = Accumulator<config.input>;
  using Product = TileProduct<T, config.uses_wgmma>;
  static constexpr bool is_f64 = same_type<T, double>;
  static constexpr int width = is_f64 ? 2 : 8;

  enum class Part { all, upper, lower };

 public:
  ST_DEVICE Block(const Buffers& buffers, const Args& args)
      : buffers_(buffers),
        args_(args),
        place_(place_of_block<false>(args.grid)),
        a_{buffers, args, true, place_.batch},
        b_{buffers, args, false, place_.batch},
        scale_(frame().template scale<T>(false)),
        is_exact_(size_of(config.input) == 2 && frame().is_exact) {}

  ST_DEVICE void compute() const {
    if (threadIdx.x == 0) doubts() = 0;
    // A set's own matrix is symmetric if a pair and its mirror image add their products in mirrored order.
    const bool is_twofold = is_split() && place_.tile_m == place_.tile_n && may_be_one_set();
#pragma unroll 1
    for (int turn = 0; turn <= int{is_twofold}; ++turn) {
      Product product{};
      multiply(product, turn == 1 || place_.tile_m > place_.tile_n);
      write(product.sums, !is_twofold ? Part::all : turn == 0 ? Part::upper : Part::lower);
      __syncthreads();
    }
    mend();
  }

 private:
  ST_DEVICE const Frame& frame() const {
    return in_workspace<Frame>(buffers_, args_.at.frames)[place_.batch];
  }
  ST_DEVICE TileRows<config.input, width> rows_of(bool of_a) const {
    return {of_a ? a_ : b_, static_cast<int>(of_a ? place_.tile_m : place_.tile_n)};
  }
  ST_DEVICE int first_of(bool of_a) const {
    return static_cast<int>(of_a ? place_.tile_m : place_.tile_n) * tile;
  }
  ST_DEVICE int count_of(bool of_a) const { return min_of((of_a ? a_ : b_).count() - first_of(of_a), tile); }
  /// Whether a coordinate is the sum of two f16, so that a pair takes three products.
  ST_DEVICE bool is_split() const { return !is_f64 && !is_exact_; }
  /// Exact coordinates are normalised after their product.
  ST_DEVICE bool normalises_late() const { return is_exact_ && normalises(args_.layout.metric); }

  /// Each side has a slab of leading digits, and one of the digits that follow.
  static ST_DEVICE unsigned char* slab(int side, int part) {
    return ptx::shared_memory() + (2 * side + part) * slab_bytes;
  }
  /// Of the rows of `a` and then of `b`; each row's factor follows.
  static ST_DEVICE T* lengths() {
    return reinterpret_cast<T*>(ptx::shared_memory() + lengths_offset(accumulator_of(config.input)));
  }
  static ST_DEVICE T* factors() { return lengths() + 2 * tile; }
  static ST_DEVICE int* queue() { return reinterpret_cast<int*>(factors() + 2 * tile); }
  static ST_DEVICE int& doubts() { return queue()[threads]; }

  ST_DEVICE bool may_be_one_set() const {
    if (args_.layout.m != args_.layout.n) return false;
    const T x = convert<T>(*a_.data);
    return x != x || x == convert<T>(*b_.data);
  }

  ST_DEVICE void put(unsigned char* place, Vector<T, width>& chunk) const {
    if constexpr (is_f64) {
      store_vector(reinterpret_cast<T*>(place), chunk);
    } else {
      Vector<T, width> rest = chunk;
      round_into(place, rest);
      if (!is_split()) return;
#pragma unroll
      for (int e = 0; e < width; ++e) rest[e] = chunk[e] - rest[e];
      round_into(place + slab_bytes, rest);
    }
  }

  ST_DEVICE void multiply(Product& product, bool is_mirrored) const {
    constexpr int depth = width * chunks_in_row;
    const int k = static_cast<int>(args_.layout.k);
    // Where the slabs of further digits are free, the next raw coordinates arrive in them during the product.
    const bool looks_ahead = !is_split();
    const auto stage = [&](int number) {
      rows_of(true).stage(number, slab(0, looks_ahead));
      rows_of(false).stage(number, slab(1, looks_ahead));
      ptx::commit_copies();
    };
    const auto convert_side = [&](int side, int number) {
      rows_of(side == 0).convert(
          number, slab(side, looks_ahead), scale_, normalises_late(), lengths() + side * tile,
          [&](int offset, Vector<T, width>& chunk) { put(slab(side, 0) + offset, chunk); });
    };
#pragma unroll 1
    for (int number = looks_ahead ? -1 : 0; number * depth < k; ++number) {
      const auto convert_both = [&] {
        ptx::wait_for_copies<0>();
        convert_side(0, number), convert_side(1, number);
      };
      if (looks_ahead && number >= 0) convert_both();
      if ((number + looks_ahead) * depth < k) stage(number + looks_ahead);
      if (number < 0) continue;
      if (!looks_ahead) convert_both();
      publish_slabs<config>();
      if (product.first_row < count_of(true)) {
#pragma unroll 1
        for (int term = is_split() ? 0 : 2; term < 3; ++term) {
          product.start(slab(0, term == int{is_mirrored}), slab(1, term == int{!is_mirrored}),
                        k - number * depth, true);
        }
      }
      product.wait();
      __syncthreads();
    }
    T& length = lengths()[threadIdx.x];
    factors()[threadIdx.x] = normalises_late() ? 1 / sqrt(length) : 1;
    if (normalises_late()) length /= length;  // 1, or NaN for a row that is not finite
    __syncthreads();
  }

  /// Each warp turns its sums so that neighbouring lanes write neighbouring columns.
  ST_DEVICE void write(const T (&sums)[tile / 2], Part part) const {
    const int warp = threadIdx.x / warp_size, lane = threadIdx.x % warp_size;
    T* const staged = reinterpret_cast<T*>(ptx::shared_memory()) + warp * staged_rows * staged_pitch;
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      __syncwarp();
#pragma unroll
      for (int piece = 0; piece < Product::pieces; ++piece) {
        store_vector<2>(staged + lane / 4 * staged_pitch + 8 * piece + lane % 4 * 2,
                        Vector<T, 2>{sums[4 * piece + 2 * half], sums[4 * piece + 2 * half + 1]});
      }
      __syncwarp();
      with_type<T>(args_.layout.output,
                   [&]<class Out>(Out) { write_rows<Out>(staged, (2 * warp + half) * staged_rows, part); });
    }
  }

  template <class Out>
  ST_DEVICE Out* output(int row, int column) const {
    const Layout& layout = args_.layout;
    return static_cast<Out*>(buffers_[slot_out]) +
           (batch_offset<true>(layout, layout.out, place_.batch) +
            (int64{place_.tile_m} * tile + row) * layout.out.row +
            (int64{place_.tile_n} * tile + column) * layout.out.column);
  }

  template <class Out>
  ST_DEVICE void write_rows(const T* staged, int first_row, Part part) const {
    constexpr int each = tile / warp_size;
    const Layout& layout = args_.layout;
    const int lane = threadIdx.x % warp_size, end_row = min_of(first_row + staged_rows, count_of(true));
    const bool is_angle = normalises(layout.metric);
    const T unscale = normalises_late() ? 1 : 1 / scale_;
    const T half_or_whole = is_angle ? unscale / 2 : unscale, most = is_angle ? 2 : infinity<T>();
    // Below this, digits that underflowed in the frame would show.
    const T least = normalises_late() ? 0 : static_cast<T>(is_f64 ? 0x1p-900 : layout.k);
    T length[each], factor[each];
#pragma unroll
    for (int e = 0; e < each; ++e) {
      length[e] = lengths()[tile + lane + e * warp_size];
      factor[e] = -2 * factors()[tile + lane + e * warp_size];
    }
    Out* out = output<Out>(first_row, lane);
#pragma unroll 2
    for (int row = first_row; row < end_row; ++row, staged += staged_pitch, out += layout.out.row) {
      const int begin = part == Part::upper ? row : 0, end = part == Part::lower ? row : count_of(false);
      const T own_length = lengths()[row], own_factor = factors()[row];
      uint32 unsure = 0;
#pragma unroll
      for (int e = 0; e < each; ++e) {
        const int column = lane + e * warp_size;
        const T both = own_length + length[e], square = fma(staged[column], own_factor * factor[e], both);
        const bool is_sure = square > fma(both, T{args_.least_share}, least);
        const T result = layout.metric == MetricKind::l2 ? ptx::sqrt_of_ordinary(square) * unscale
                                                         : fmin(square * unscale * half_or_whole, most);
        if (column < begin || column >= end) continue;
        if (is_sure) out[e * warp_size * layout.out.column] = convert<Out>(result);
        unsure |= is_sure ? 0 : 1U << e;
      }
#pragma unroll 1
      for (; unsure != 0; unsure &= unsure - 1) {
        const int number = atomicAdd(&doubts(), 1);
        if (number >= threads) break;
        queue()[number] = row * tile + lane + (__ffs(static_cast<int>(unsure)) - 1) * warp_size;
      }
    }
  }

  ST_DEVICE void mend() const {
    const bool is_in_doubt = doubts() > threads;
    if (threadIdx.x == 0) {
      const int64 band = int64{place_.batch} * args_.grid.tiles_m + place_.tile_m;
      in_workspace<uint8>(buffers_, args_.at.doubts)[band * args_.grid.tiles_n + place_.tile_n] = is_in_doubt;
    }
    if (is_in_doubt || static_cast<int>(threadIdx.x) >= doubts()) return;
    const int row = queue()[threadIdx.x] / tile, column = queue()[threadIdx.x] % tile;
    const T result = exact_result(a_, b_, first_of(true) + row, first_of(false) + column);
    with_type<T>(args_.layout.output,
                 [&]<class Out>(Out) { *output<Out>(row, column) = convert<Out>(result); });
  }

  const Buffers& buffers_;
  const Args& args_;
  BlockPlace place_;
  Rows<config.input> a_, b_;
  T scale_;
  bool is_exact_;
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  Block<config>(buffers, args).compute();
}

}  // namespace shapetune::kernels::pairwise_matrix
