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
        is_exact_(size_of(config.input) == 2 && frame().is_exact),
        is_verbatim_(config.input == Scalar::f16 && frame().is_verbatim) {}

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

  /// Each side has two slabs. Split coordinates have their leading digits in the first.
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

  /// Brings a raw slab of one side into the frame, in place.
  ST_DEVICE T convert_slab(bool of_a, int number, unsigned char* raw, T factor) const {
    const TileRows<config.input, width> rows = rows_of(of_a);
    if constexpr (is_f64) {
      return rows.template convert<T>(number, raw, factor, [&](int offset, const Vector<T, width>& chunk) {
        store_vector(reinterpret_cast<T*>(raw + offset), chunk);
      });
    } else {
      if (!is_split()) return rows.round_in_place(number, raw, factor, is_verbatim_);
      return rows.template convert<T>(number, raw, factor, [&](int offset, const Vector<T, width>& chunk) {
        Vector<T, width> rest = chunk;
        round_into(raw + offset, rest);
#pragma unroll
        for (int e = 0; e < width; ++e) rest[e] = chunk[e] - rest[e];
        round_into(raw + slab_bytes + offset, rest);
      });
    }
  }

  /// Unless coordinates are split, a side's two slabs take turns, and one fills during the other's product.
  ST_DEVICE void multiply(Product& product, bool is_mirrored) const {
    constexpr int depth = width * chunks_in_row;
    const int k = static_cast<int>(args_.layout.k);
    const auto part_of = [&](int number) { return is_split() ? 0 : number & 1; };
    T factor[2] = {}, length[2] = {};
    const auto start_product = [&](int number) {
      if (number < 0 || product.first_row >= count_of(true)) return;
#pragma unroll 1
      for (int term = is_split() ? 0 : 2; term < 3; ++term) {
        product.start(slab(0, part_of(number) + (term == int{is_mirrored})),
                      slab(1, part_of(number) + (term == int{!is_mirrored})), k - number * depth, true);
      }
    };
#pragma unroll 1
    for (int number = -1; number * depth < k; ++number) {
      if (number >= 0) {
        ptx::wait_for_copies<0>();
#pragma unroll
        for (int side = 0; side < 2; ++side)
          length[side] += convert_slab(side == 0, number, slab(side, part_of(number)), factor[side]);
        publish_slabs<config>();
        if (!is_f64) start_product(number);
        if (is_split()) product.wait(), __syncthreads();
      }
      if ((number + 1) * depth < k) {
        const int part = number < 0 ? 0 : part_of(number + 1);
        rows_of(true).stage(number + 1, slab(0, part)), rows_of(false).stage(number + 1, slab(1, part));
        ptx::commit_copies();
      }
      if (is_f64) start_product(number);  // which returns only once it is done
      if (number < 0 && !is_verbatim_) {
#pragma unroll
        for (int side = 0; side < 2; ++side)
          factor[side] = rows_of(side == 0).factor(scale_, normalises_late());
      }
      product.wait();
    }
#pragma unroll
    for (int side = 0; side < 2; ++side) {
      // A length over itself is 1, or NaN for a row that is not finite.
      const T own = length[side];
      rows_of(side == 0).store_length(factors() + side * tile, normalises_late() ? 1 / sqrt(own) : T{1});
      rows_of(side == 0).store_length(lengths() + side * tile, normalises_late() ? own / own : own);
    }
    __syncthreads();
  }

  /// Each warp turns its sums so that neighbouring lanes write neighbouring columns.
  ST_DEVICE void write(const T (&sums)[tile / 2], Part part) const {
    const int warp = threadIdx.x / warp_size, lane = threadIdx.x % warp_size;
    T* const staged = reinterpret_cast<T*>(ptx::shared_memory()) + warp * staged_rows * staged_pitch;
#pragma unroll 1
    for (int half = 0; half < 2 && (2 * warp + half) * staged_rows < count_of(true); ++half) {
      __syncwarp();
#pragma unroll
      for (int piece = 0; piece < Product::pieces; ++piece) {
        store_vector<2>(staged + lane / 4 * staged_pitch + 8 * piece + lane % 4 * 2,
                        half == 0 ? Vector<T, 2>{sums[4 * piece], sums[4 * piece + 1]}
                                  : Vector<T, 2>{sums[4 * piece + 2], sums[4 * piece + 3]});
      }
      __syncwarp();
      with_output([&]<class Out>(Out) {
        const int first_row = (2 * warp + half) * staged_rows;
        if (args_.layout.metric == MetricKind::l2) return write_rows<Out, true>(staged, first_row, part);
        write_rows<Out, false>(staged, first_row, part);
      });
    }
  }

  template <class Use>
  ST_DEVICE void with_output(const Use& use) const {
    if (size_of(config.input) == 2 && args_.layout.output == config.input)
      return use(Element<config.input>{});
    use(T{});
  }

  template <class Out>
  ST_DEVICE Out* output(int row, int column) const {
    const Layout& layout = args_.layout;
    return static_cast<Out*>(buffers_[slot_out]) +
           (batch_offset<true>(layout, layout.out, place_.batch) +
            (int64{place_.tile_m} * tile + row) * layout.out.row +
            (int64{place_.tile_n} * tile + column) * layout.out.column);
  }

  /// A result that is not sure is written all the same, and queued to be written again.
  template <class Out, bool takes_root>
  ST_DEVICE void write_rows(const T* staged, int first_row, Part part) const {
    const Layout& layout = args_.layout;
    const bool is_angle = normalises(layout.metric);
    const T unscale = normalises_late() ? 1 : 1 / scale_;
    const T half_or_whole = is_angle ? unscale / 2 : unscale, most = is_angle ? 2 : infinity<T>();
    // Below this, digits that underflowed in the frame would show.
    const T least = normalises_late() || is_verbatim_ ? 0 : static_cast<T>(is_f64 ? 0x1p-900 : layout.k);
    const auto own_lengths = load_vector<staged_rows>(lengths() + first_row),
               own_factors = load_vector<staged_rows>(factors() + first_row);
    const auto rows_below = [&](int end) {
      return (1U << min_of(max_of(end - first_row, 0), staged_rows)) - 1;
    };
    const uint32 existing = rows_below(count_of(true));
    const int lane = threadIdx.x % warp_size;
    Out* top = output<Out>(first_row, lane);
#pragma unroll 1
    for (int column = lane; column < count_of(false);
         column += warp_size, top += warp_size * layout.out.column) {
      const T length = lengths()[tile + column], factor = -2 * factors()[tile + column];
      uint32 wanted = existing, unsure = 0;
      if (part != Part::all) wanted &= part == Part::upper ? rows_below(column + 1) : ~rows_below(column + 1);
      Out results[staged_rows];
#pragma unroll
      for (int i = 0; i < staged_rows; ++i) {
        const T both = own_lengths[i] + length;
        const T square = fma(staged[i * staged_pitch + column], own_factors[i] * factor, both);
        if (!(square > fma(both, T{args_.least_share}, least))) unsure |= 1U << i;
        results[i] = convert<Out>(takes_root ? ptx::sqrt_of_ordinary(square) * unscale
                                             : fmin(square * unscale * half_or_whole, most));
      }
      const auto store = [&](uint32 rows) {
        Out* out = top;
#pragma unroll
        for (int i = 0; i < staged_rows; ++i, out += layout.out.row) {
          if ((rows >> i & 1) != 0) *out = results[i];
        }
      };
      wanted == (1U << staged_rows) - 1 ? store(~0U) : store(wanted);
#pragma unroll 1
      for (unsure &= wanted; unsure != 0; unsure &= unsure - 1) {
        const int number = atomicAdd(&doubts(), 1);
        if (number >= threads) break;
        queue()[number] = (first_row + __ffs(static_cast<int>(unsure)) - 1) * tile + column;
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
    with_output([&]<class Out>(Out) { *output<Out>(row, column) = convert<Out>(result); });
  }

  const Buffers& buffers_;
  const Args& args_;
  BlockPlace place_;
  Rows<config.input> a_, b_;
  T scale_;
  bool is_exact_, is_verbatim_;
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  Block<config>(buffers, args).compute();
}

}  // namespace shapetune::kernels::pairwise_matrix
