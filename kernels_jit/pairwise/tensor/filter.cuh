// Scores a tile of queries against a range of `b` on tensor cores, and keeps a Run's two least scores.
#pragma once

#include "pairwise/tensor/product.cuh"
#include "pairwise/tensor/slabs.cuh"

namespace shapetune::kernels::pairwise_filter {

/// A run's scores form a grid of groups by places. The least is in the least group and the least place, and the
/// second in the second of one or the other, so no score needs a tag of its own. Scores compare as integers,
/// of which sm_90 takes three at a time: NaN comes last, and a negative score is a zero that rounding moved.
class Minima {
 public:
  ST_DEVICE void clear() {
    groups_ = {};
#pragma unroll
    for (int& least : places_) least = none;
  }

  /// Two groups, of which the first has this number.
  ST_DEVICE void add(const int (&scores)[2][group_length], int group) {
#pragma unroll
    for (int g = 0; g < 2; ++g) {
      int least = scores[g][0];
#pragma unroll
      for (int place = 1; place < group_length; ++place) least = min(least, scores[g][place]);
      groups_.add(least, group + g);
    }
#pragma unroll
    for (int place = 0; place < group_length; ++place)
      places_[place] = min(min(places_[place], scores[0][place]), scores[1][place]);
  }

  ST_DEVICE Run run() const {
    TwoLeast places;
#pragma unroll
    for (int place = 0; place < group_length; ++place) places.add(places_[place], place);
    return {groups_.least, (min(groups_.second, places.second) & ~tag_mask) | (places.least & tag_mask)};
  }

 private:
  static constexpr int none = 0x7fffffff;

  struct TwoLeast {
    int least = none, second = none;

    ST_DEVICE void add(int score, int tag) {
      const int tagged = (score & ~tag_mask) | tag;
      second = min(second, max(least, tagged)), least = min(least, tagged);
    }
  };

  TwoLeast groups_;
  int places_[group_length];
};

/// A step multiplies one slab of `a` by one of `b`, in a ring of stages.
struct Step {
  int tile_index;
  int slab = 0;
  int stage = 0;

  ST_DEVICE void advance(int slabs) {
    stage = stage == stages - 1 ? 0 : stage + 1;
    if (++slab == slabs) slab = 0, ++tile_index;
  }
};

template <Config config>
class Block {
  using T = Element<config.accumulator>;

 public:
  ST_DEVICE Block(const Buffers& buffers, const Args& args)
      : buffers_(buffers),
        args_(args),
        entry_(static_cast<uint32>(args.search.first_band + blockIdx.x) / args.grid.tiles_m),
        band_(static_cast<uint32>(args.search.first_band + blockIdx.x) % args.grid.tiles_m),
        rows_(extent_within(int64{band_} * tile, args.layout.m, tile)),
        first_(static_cast<int>(blockIdx.y * args.grid.split_length)),
        end_(static_cast<int>(min_of(first_ + args.grid.split_length, int64{args.grid.tiles_n}))) {}

  ST_DEVICE void search() {
    Step ahead{first_};
#pragma unroll 1
    for (int i = 0; i < stages - 1; ++i) fetch(ahead);
    if constexpr (config.is_prepared) load_a();
    TileProduct<float, config.uses_wgmma> product{};
    Minima minima[2];
    for (Minima& own : minima) own.clear();
    float longest = 0;
#pragma unroll 1
    for (Step step{first_}; step.tile_index < end_; step.advance(args_.slabs())) {
      ptx::wait_for_copies<stages - 2>();
      if constexpr (!config.is_prepared) convert(step);
      product.publish();
      const bool has_rows = product.has_rows(rows_);
      if (has_rows) {
        product.start(slab_a(step), slab_b(step), static_cast<int>(args_.layout.k) - step.slab * slab_k,
                      step.slab > 0);
      }
      fetch(ahead);
      product.wait();
      if (step.slab < args_.slabs() - 1) continue;
      if (is_dot()) longest = fmax(longest, lengths_b(step)[threadIdx.x % tile]);
      if (has_rows) score(product.sums, minima, step);
    }
    if (blockIdx.y == 0 && threadIdx.x < tile && (is_resident() || !config.is_prepared))
      stored_lengths_a()[threadIdx.x] = lengths_a()[threadIdx.x];
    if (is_dot() && band_ == 0) atomicMax(&frame().longest_b, __float_as_uint(longest));
  }

 private:
  ST_DEVICE bool is_dot() const { return args_.layout.metric == MetricKind::dot; }
  ST_DEVICE bool is_resident() const { return args_.slabs() <= stages; }
  ST_DEVICE Frame& frame() const { return in_workspace<Frame>(buffers_, args_.at.frames)[entry_]; }
  ST_DEVICE TileRows<T> rows_of(bool of_a, int tile_index) const {
    return {buffers_, args_, of_a, entry_, of_a ? band_ : tile_index, frame()};
  }

  ST_DEVICE unsigned char* slab_a(const Step& step) const {
    return ptx::shared_memory() + (is_resident() ? step.slab : step.stage) * slab_bytes;
  }
  static ST_DEVICE unsigned char* slab_b(const Step& step) {
    return ptx::shared_memory() + (stages + step.stage) * slab_bytes;
  }
  static ST_DEVICE float* lengths_a() {
    return reinterpret_cast<float*>(ptx::shared_memory() + 2 * stages * slab_bytes);
  }
  static ST_DEVICE float* lengths_b(const Step& step) {
    return lengths_a() + (1 + static_cast<uint32>(step.tile_index) % stages) * tile;
  }
  ST_DEVICE float* stored_lengths_a() const {
    return in_workspace<float>(buffers_, args_.at.lengths_a) + int64{blockIdx.x} * tile;
  }

  /// `number` counts the tiles in the workspace.
  ST_DEVICE void copy_slab(unsigned char* destination, int64 offset, int64 number, int slab) const {
    const auto* const source =
        in_workspace<unsigned char>(buffers_, offset) + (number * args_.slabs() + slab) * slab_bytes;
#pragma unroll
    for (int pass = 0; pass < passes; ++pass) {
      const uint32 place = (pass * threads + threadIdx.x) * vector_bytes;
      ptx::copy_async<vector_bytes>(destination + place, source + place);
    }
  }

  /// Starts the copies of a step, and moves on to the next.
  ST_DEVICE void fetch(Step& step) const {
    if (step.tile_index < end_) {
      if constexpr (config.is_prepared) {
        const int64 number = int64{entry_} * args_.grid.tiles_n + step.tile_index;
        copy_slab(slab_b(step), args_.at.slabs_b, number, step.slab);
        if (!is_resident()) copy_slab(slab_a(step), args_.at.slabs_a, blockIdx.x, step.slab);
        if (step.slab == 0 && threadIdx.x < tile / 4) {
          ptx::copy_async<vector_bytes>(
              lengths_b(step) + 4 * threadIdx.x,
              in_workspace<float>(buffers_, args_.at.lengths_b) + number * tile + 4 * threadIdx.x);
        }
      } else if (args_.search.stages_b) {
        rows_of(false, step.tile_index).stage(step.slab, slab_b(step));
      }
    }
    ptx::commit_copies();
    step.advance(args_.slabs());
  }

  ST_DEVICE void load_a() const {
    if (!is_resident()) {
      if (threadIdx.x < tile) lengths_a()[threadIdx.x] = stored_lengths_a()[threadIdx.x];
      return;
    }
    const TileRows<T> rows = rows_of(true, 0);
#pragma unroll 1
    for (Step step{0}; step.slab < args_.slabs(); ++step.slab) rows.round(step.slab, lengths_a(), slab_a(step));
  }

  ST_DEVICE void convert(const Step& step) const {
    const bool is_first = step.tile_index == first_;
#pragma unroll 1
    for (int side = is_first || !is_resident() ? 0 : 1; side < 2; ++side) {
      const bool of_a = side == 0;
      rows_of(of_a, step.tile_index)
          .round(step.slab, !of_a ? lengths_b(step) : is_first ? lengths_a() : nullptr,
                 of_a ? slab_a(step) : slab_b(step), !of_a && args_.search.stages_b);
    }
  }

  /// A score is a squared distance, or a product with an offset. It is NaN or infinite if a row is not finite
  /// in f16, or does not exist.
  ST_DEVICE void score(const float (&sums)[tile / 2], Minima (&minima)[2], const Step& step) const {
    const int quarter = threadIdx.x % runs_in_tile;
    const int row = threadIdx.x / warp_size * 16 + threadIdx.x % warp_size / runs_in_tile;
    float offsets[2] = {lengths_a()[row], lengths_a()[row + 8]}, factor = -2, weight = 1;
    if (is_dot()) {
      for (float& offset : offsets) offset = sqrtf(offset) * dot_reach;
      factor = args_.layout.largest ? -1 : 1, weight = 0;
    }
    const int in_run = step.tile_index & (args_.search.tiles_in_run - 1);
    const float* const lengths = lengths_b(step) + 2 * quarter;
#pragma unroll
    for (int group = 0; group < groups_in_tile; group += 2) {
#pragma unroll
      for (int half = 0; half < 2; ++half) {
        int scores[2][group_length];
#pragma unroll
        for (int i = 0; i < 2 * group_length; ++i) {
          const int piece = 4 * group + i / 2;
          scores[i / group_length][i % group_length] =
              __float_as_int(__fmaf_rn(load_vector<2>(lengths + 8 * piece)[i % 2], weight,
                                  fmaf(sums[4 * piece + 2 * half + i % 2], factor, offsets[half])));
        }
        minima[half].add(scores, in_run * groups_in_tile + group);
      }
    }
    if (in_run < args_.search.tiles_in_run - 1 && step.tile_index < end_ - 1) return;
    const int run = (step.tile_index >> (__ffs(args_.search.tiles_in_run) - 1)) * runs_in_tile + quarter;
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const int64 query = int64{blockIdx.x} * args_.rows_in_band() + row + 8 * half;
      if (row + 8 * half < rows_)
        in_workspace<Run>(buffers_, args_.at.runs)[query * args_.search.runs + run] = minima[half].run();
      minima[half].clear();
    }
  }

  const Buffers& buffers_;
  const Args& args_;
  uint32 entry_, band_;
  int rows_;
  int first_, end_;  // tiles of `b`
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  Block<config>(buffers, args).search();
}

}  // namespace shapetune::kernels::pairwise_filter
