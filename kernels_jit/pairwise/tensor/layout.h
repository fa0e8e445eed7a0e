// What the host and the tensor-core kernels agree on. docs/kernels.md explains the method and its error
// bound.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_tensor {
using namespace pairwise;

inline constexpr int threads = 256;
/// A block's rows of `a`, and of `b`.
inline constexpr int tile = doubt_tile;
/// A slab holds 128 bytes of each of a tile's rows, laid out as in ptx/wgmma.cuh.
inline constexpr int slab_row_bytes = 128, slab_bytes = tile * slab_row_bytes;
inline constexpr int slab_k = slab_row_bytes / size_of(Scalar::f16);

struct Config {
  Scalar input;
  int uses_wgmma = 0;
  int is_prepared = 0;  // the filter finds its slabs in the workspace

  /// That the coordinates of one slab of f16 fill before they are converted.
  constexpr int raw_slabs() const { return size_of(input) / size_of(Scalar::f16); }
};

/// Tensor cores see a batch entry's coordinates less a centre, and times a power of two that brings a typical
/// row's length to between 2^10 and 2^11.
struct Frame {
  double scale_a, scale_b;
  float least, most;  // outside these, a sum in the frame leaves the accumulator's range once it is unscaled
  uint8 is_exact;     // the coordinates fit f16 with no rounding
  uint8 is_verbatim;  // they are f16, and need neither a centre nor a scale
  short is_hopeless;  // the sampled rows of `b` are all equal, so a search is left to the exact kernel
  uint32 longest_b;   // the bits of the greatest squared length, for `dot`

  template <class T>
  constexpr T scale(bool of_a) const {
    return static_cast<T>(of_a ? scale_a : scale_b);
  }
};

/// A search gives each pair a score. A run is the pairs that one thread has of a query in 2 to 32 groups
/// of 8 columns, 4 in a tile. It keeps the bits of its two least scores, whose lowest five say which
/// group and which place in it the least is in.
struct alignas(8) Run {
  int least_and_group;
  int second_and_place;
};
inline constexpr int runs_in_tile = 4, groups_in_tile = 4, group_length = 8, max_run_tiles = 8, tag_mask = 31;

/// For `dot`, scores are offset so that they stay positive for rows of `b` up to this length.
inline constexpr float dot_reach = 0x1p14F;

/// Whether `cosine` may normalise after the product. A search compares scores before it could do that.
constexpr bool may_normalise_late(const Layout& layout) {
  return layout.metric == MetricKind::cosine && layout.count == 0 && layout.input != Scalar::f64;
}

/// Offsets into the workspace, in bytes.
struct Workspace {
  int64 frames;
  int64 shifts;  // minus each centre times its scale, padded with zeros to whole slabs
  int64 late;    // a byte for each entry: its matrix of `cosine` normalises after the product
  int64 doubts;  // see doubt_tile
  int64 slabs_a, slabs_b;
  int64 lengths_a, lengths_b;  // squared, and NaN past the last row; each tile has one for each part
  int64 runs;
};

/// A band is a tile of `a`, counted through the whole batch. A search takes so many at a time.
struct Search {
  int64 first_band;
  int bands;
  int groups_in_run;
  int runs;          // of a query
  int buckets;       // into which the runs are folded to find a threshold
  int capacity;      // of the list that is sorted
  int queue_length;  // the most runs that are looked at again
  int budget;        // and the most pairs
  short queries_in_block;
  short stages_rows;  // a warp with a query for each lane reads their rows through shared memory
};

struct Args {
  Layout layout;
  Grid grid;  // a split's length is in tiles
  Workspace at;
  Search search;
  short slabs;        // that k fills
  short parts;        // into which `prepare` divides them, a block for each; 0 if a matrix converts its own
  short is_resident;  // the filter reads those of `a` only once
  short has_spares;   // a matrix has room for a second set of split slabs
  int width_a, width_b;  // so many coordinates form one aligned access, and divide k
  float centring_gain;   // a centre is used if it divides the squared lengths by more than this
  float least_share;     // a matrix recomputes a squared distance below this share of the two squared lengths

  constexpr int rows_in_band() const { return min_of(static_cast<int>(layout.m), tile); }
};

}  // namespace shapetune::kernels::pairwise_tensor

namespace shapetune::kernels::pairwise_frame {
using pairwise_tensor::Args;
using pairwise_tensor::Config;

inline constexpr int samples = 9;
inline constexpr int sums = 2 * samples;
inline constexpr int shared_bytes = (pairwise_tensor::threads / warp_size + 2) * sums * size_of(Scalar::f64);

}  // namespace shapetune::kernels::pairwise_frame

namespace shapetune::kernels::pairwise_prepare {
using namespace pairwise_tensor;
using pairwise_tensor::Args;

inline constexpr int shared_bytes = 4 * slab_bytes;

}  // namespace shapetune::kernels::pairwise_prepare

namespace shapetune::kernels::pairwise_filter {
using namespace pairwise_tensor;
using pairwise_tensor::Args;

inline constexpr int stages = 3;
inline constexpr int shared_bytes =
    2 * stages * slab_bytes + (stages + 1) * tile * size_of(Scalar::f32) + stages * size_of(Scalar::i64);

}  // namespace shapetune::kernels::pairwise_filter

namespace shapetune::kernels::pairwise_rerank {
using namespace pairwise_tensor;
using pairwise_tensor::Args;

inline constexpr int max_threads = 512;

constexpr int shared_bytes(Scalar accumulator, const Search& search) {
  return max_of(search.capacity * 2 * size_of(accumulator) + (search.queue_length + 2) * size_of(Scalar::i32),
                search.stages_rows != 0 ? 2 * warp_size * slab_row_bytes : 0);
}

}  // namespace shapetune::kernels::pairwise_rerank

namespace shapetune::kernels::pairwise_matrix {
using namespace pairwise_tensor;
using pairwise_tensor::Args;

/// Each warp stages its sums in the place of the slabs: all 16 rows of them, or in f64 8 at a time.
inline constexpr int staged_pitch = tile + 8, staged_column_bytes = 64;
inline constexpr int lengths_offset = threads / warp_size * staged_pitch * staged_column_bytes;
static_assert(lengths_offset >= 4 * slab_bytes);

constexpr int shared_bytes(Scalar accumulator) {
  return lengths_offset + 4 * tile * size_of(accumulator) + (threads + 1) * size_of(Scalar::i32);
}

/// A block that has an SM to itself keeps its spare slabs after all that.
inline constexpr int spares_offset = round_up(shared_bytes(Scalar::f32), 1024);
inline constexpr int shared_bytes_with_spares = spares_offset + 4 * slab_bytes;

}  // namespace shapetune::kernels::pairwise_matrix
