// The products and squared lengths of the rows of one tile of the matrix, in their Frame.
#pragma once

#include "pairwise/tensor/product.cuh"
#include "pairwise/tensor/slabs.cuh"

namespace shapetune::kernels::pairwise_matrix {

/// Tells the compiler that all lanes agree, which spares registers and checks for divergence.
ST_DEVICE bool uniform(bool condition) { return __any_sync(all_lanes, condition) != 0; }

template <Config config>
class MatrixTile {
  using T = Accumulator<config.input>;
  static constexpr bool is_f64 = same_type<T, double>;
  static constexpr int width = is_f64 ? 2 : 8, depth = width * chunks_in_row;

 public:
  using Product = TileProduct<T, config.uses_wgmma>;

  const Buffers& buffers;
  const Args& args;
  BlockPlace place = place_of_block<false>(args.grid);
  Rows<config.input> a{buffers, args, true, place.batch}, b{buffers, args, false, place.batch};
  T scale = frame().template scale<T>(false);
  bool is_split = !is_f64 && (size_of(config.input) > 2 || uniform(!frame().is_exact));
  bool is_verbatim = config.input == Scalar::f16 && uniform(frame().is_verbatim);
  bool normalises_late = !is_f64 && uniform(in_workspace<uint8>(buffers, args.at.late)[place.batch] != 0);

  ST_DEVICE int first_of(bool of_a) const { return index_of(of_a) * tile; }
  ST_DEVICE int count_of(bool of_a) const { return min_of((of_a ? a : b).count() - first_of(of_a), tile); }
  /// Squared, of the rows of `a` and then of `b`.
  static ST_DEVICE T* lengths() { return reinterpret_cast<T*>(ptx::shared_memory() + lengths_offset); }

  /// Also writes the lengths, and ends in a barrier.
  ST_DEVICE void multiply(Product& product, bool is_mirrored) const {
    if (!is_f64 && args.parts > 0) {
      multiply_prepared(product, is_mirrored);
    } else if (is_verbatim) {
      multiply_raw<true>(product, is_mirrored);
    } else {
      multiply_raw<false>(product, is_mirrored);
    }
    __syncthreads();
  }

 private:
  ST_DEVICE const Frame& frame() const { return in_workspace<Frame>(buffers, args.at.frames)[place.batch]; }
  ST_DEVICE int index_of(bool of_a) const { return static_cast<int>(of_a ? place.tile_m : place.tile_n); }
  ST_DEVICE TileRows<config.input, width> rows_of(bool of_a) const { return {of_a ? a : b, index_of(of_a)}; }

  /// Each side has two slabs. Split coordinates have their leading digits in the first. Otherwise the two
  /// take turns, and one fills while the other is converted and multiplied. So do split ones and their
  /// spares.
  ST_DEVICE unsigned char* slab(bool of_a, int number) const {
    const int other = !is_split ? slab_bytes : args.has_spares ? spares_offset : 0;
    return ptx::shared_memory() + (of_a ? 0 : 2 * slab_bytes) + (number & 1) * other;
  }

  ST_DEVICE void start_product(Product& product, int number, bool is_mirrored) const {
    if (product.first_row >= count_of(true)) return;
#pragma unroll 1
    for (int term = is_split ? 0 : 2; term < 3; ++term) {
      product.start(slab(true, number) + (term == int{is_mirrored}) * slab_bytes,
                    slab(false, number) + (term == int{!is_mirrored}) * slab_bytes,
                    static_cast<int>(args.layout.k) - number * depth, true);
    }
  }

  /// For each slab, load(number) starts its copies, and finish(number) follows them.
  template <class Load, class Finish>
  ST_DEVICE void for_each_slab(Product& product, bool is_mirrored, const Load& load,
                               const Finish& finish) const {
    const int slabs = ceil_div(static_cast<int>(args.layout.k), depth), lead = !is_split || args.has_spares;
#pragma unroll 1
    for (int number = -lead; number < slabs; ++number) {
      if (number > 0) __syncthreads();  // the last product is done with its slabs
      if (number + lead < slabs) load(number + lead);
      ptx::commit_copies();
      if (number < 0) continue;
      lead == 0 ? ptx::wait_for_copies<0>() : ptx::wait_for_copies<1>();
      finish(number);
      publish_slabs<config>();
      start_product(product, number, is_mirrored);
      product.wait();
    }
  }

  /// Brings a raw slab of one side into the frame, in place.
  ST_DEVICE T convert_slab(bool of_a, int number, T factor, bool keeps_coordinates) const {
    const TileRows<config.input, width> rows = rows_of(of_a);
    unsigned char* const raw = slab(of_a, number);
    if constexpr (is_f64) {
      return rows.template convert<T>(number, raw, factor, [&](int offset, const Vector<T, width>& chunk) {
        store_vector(reinterpret_cast<T*>(raw + offset), chunk);
      });
    } else {
      if (is_split && !keeps_coordinates) return rows.split(number, raw, factor, raw);
      return rows.round_in_place(number, raw, factor, keeps_coordinates);
    }
  }

  /// Verbatim rows get a loop of their own, which is short enough to keep its addresses in registers.
  template <bool keeps_coordinates>
  ST_DEVICE void multiply_raw(Product& product, bool is_mirrored) const {
    T factor[2] = {scale, scale}, length[2] = {};
    const auto load = [&](int number) {
#pragma unroll
      for (int side = 0; side < 2; ++side) rows_of(side == 0).stage(number, slab(side == 0, number));
      if (!keeps_coordinates && number == 0 && !normalises_late)
        factor[0] = rows_of(true).factor(scale), factor[1] = rows_of(false).factor(scale);
    };
    for_each_slab(product, is_mirrored, load, [&](int number) {
#pragma unroll
      for (int side = 0; side < 2; ++side)
        length[side] += convert_slab(side == 0, number, factor[side], keeps_coordinates);
    });
#pragma unroll
    for (int side = 0; side < 2; ++side)
      rows_of(side == 0).store_length(lengths() + side * tile, length[side]);
  }

  /// Among the tiles that `prepare` wrote of one side.
  ST_DEVICE uint32 prepared_index(bool of_a) const {
    return place.batch * (of_a ? args.grid.tiles_m : args.grid.tiles_n) + index_of(of_a);
  }

  ST_DEVICE void fetch_prepared(bool of_a, int number) const {
    const uint32 own = threadIdx.x * vector_bytes;
    const auto* const source =
        in_workspace<unsigned char>(buffers, of_a ? args.at.slabs_a : args.at.slabs_b) +
        ((prepared_index(of_a) * args.slabs + number) * 2 * slab_bytes + own);
    const auto copy_slab = [&](int start) {
#pragma unroll
      for (int offset = start; offset < start + slab_bytes; offset += pass_bytes)
        ptx::copy_async<vector_bytes>(slab(of_a, number) + own + offset, source + offset);
    };
    copy_slab(0);
    if (is_split) copy_slab(slab_bytes);
  }

  ST_DEVICE void multiply_prepared(Product& product, bool is_mirrored) const {
    const bool of_a = threadIdx.x < tile;
    const float* const parts = in_workspace<float>(buffers, of_a ? args.at.lengths_a : args.at.lengths_b) +
                               (prepared_index(of_a) * args.parts * tile + threadIdx.x % tile);
    float length = 0, next = 0;
    const auto load = [&](int number) { fetch_prepared(true, number), fetch_prepared(false, number); };
    // There are no more parts than slabs, and each part's length arrives during a product.
    for_each_slab(product, is_mirrored, load, [&](int number) {
      length += next;
      next = number < args.parts ? parts[number * tile] : 0;
    });
    lengths()[threadIdx.x] = length + next;
  }
};

}  // namespace shapetune::kernels::pairwise_matrix
