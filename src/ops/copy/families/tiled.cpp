// The families that transpose and permute through shared memory: compiled for the layout at hand, or
// prebuilt.
#include "copy/tiled.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/arithmetic.h"
#include "ops/copy/cost_model.h"
#include "ops/copy/operation.h"

namespace shapetune::impl::copy {
namespace {

namespace kernel = kernels::copy_tiled;

/// Wider rows fill their memory lines without help.
constexpr std::int64_t max_width = 64;
constexpr std::int64_t min_plane_elements = 64;
/// More accesses for each thread would only add registers and compile time.
constexpr int max_tile_grains = 64 * kernel::threads;

int power_below(std::int64_t value) {
  return static_cast<int>(std::bit_floor(static_cast<std::uint64_t>(std::max<std::int64_t>(value, 1))));
}

/// A short axis is taken whole, which leaves no lane idle and may make the tile contiguous.
std::pair<int, int> tile_shape(std::int64_t extent_x, std::int64_t extent_y, int elements) {
  const int side = 1 << (std::bit_width(static_cast<unsigned>(elements)) - 1) / 2;
  const auto along = [](std::int64_t extent, int room) {
    return static_cast<int>(std::min<std::int64_t>(extent, power_below(room)));
  };
  if (extent_y < extent_x && extent_y < 2 * side) {
    const auto tile_y = static_cast<int>(extent_y);
    return {along(extent_x, elements * 3 / 2 / tile_y), tile_y};
  }
  const int tile_x = extent_x < 2 * side ? static_cast<int>(extent_x) : power_below(elements / side);
  return {tile_x, along(extent_y, elements * 3 / 2 / tile_x)};
}

/// One axis of a tile.
struct Edge {
  Axis axis;
  int tile;
};

/// The widest access, in bytes, for a side whose lines run along `minor`: always contiguous, aligned, and
/// wholly inside the array or outside it.
int access_bytes(const Layout& layout, Side side, const Edge& minor, const Edge& major,
                 std::span<const Axis> planes) {
  if (minor.axis.*side != layout.width) return layout.grain();
  std::int64_t bits = side == &Axis::dst ? layout.dst_alignment : layout.src_alignment;
  for (const Axis& axis : planes) bits |= axis.*side;
  const std::int64_t line = minor.axis.extent * layout.width;
  if (minor.tile == minor.axis.extent && major.axis.*side == line) {  // the lines join up
    return alignment_of(bits | major.tile * line | major.axis.extent * line);
  }
  return alignment_of(bits | line | minor.tile * layout.width | major.axis.*side);
}

/// The axes that a tile does not span.
std::vector<Axis> planes_of(const Layout& layout) {
  std::vector<Axis> planes(layout.axes.begin(), layout.axes.end() - 1);
  planes.erase(planes.begin() + crossing_axis(layout));
  return planes;
}

kernel::Config config_of(const Layout& layout, const Choice& choice) {
  const int grain = layout.grain(), parts = static_cast<int>(layout.width / grain);
  const Axis x = layout.inner(), y = layout.axes[crossing_axis(layout)];
  const int grains = std::min(choice["tile_kb"] * 1024 / grain, max_tile_grains);
  const auto [tile_x, tile_y] = tile_shape(x.extent, y.extent, grains / parts);
  const auto vector = [&](Side side, const Edge& minor, const Edge& major) {
    return choice["vectors"] != 0 ? access_bytes(layout, side, minor, major, planes_of(layout)) / grain : 1;
  };
  const Edge edge_x{x, tile_x}, edge_y{y, tile_y};
  return {grain,
          parts,
          tile_x,
          tile_y,
          vector(&Axis::dst, edge_x, edge_y),
          vector(&Axis::src, edge_y, edge_x),
          layout.rank() - 2};
}

KernelSource source_of(const kernel::Config& config) {
  return kernel_source("copy/tiled.cuh", "copy_tiled", config, kernel::threads);
}

void add_launch(Lowering& lowering, const Copy& copy, const kernel::Config& config, const GpuLimits& gpu) {
  const Layout& layout = copy.layout;
  const Axis x = layout.inner(), y = layout.axes[crossing_axis(layout)];
  const std::int64_t tiles_x = ceil_div(x.extent, config.tile_x), tiles_y = ceil_div(y.extent, config.tile_y);
  const kernel::Args args{walk_of(planes_of(layout)),
                          Divisor::of(tiles_x),
                          Divisor::of(tiles_y),
                          x.extent,
                          y.extent,
                          {x.dst, x.src},
                          {y.dst, y.src}};
  const std::int64_t blocks = layout.rows() / (x.extent * y.extent) * tiles_x * tiles_y;
  const double grains = config.grains(), grain = config.grain;
  const double per_block =
      60 * kernel::threads + grains * (4 + 8.0 / config.dst_vector + 8.0 / config.src_vector);
  const KernelTraits traits{per_block * static_cast<double>(blocks), grains * grain / kernel::threads / 2,
                            grain * config.dst_vector, grain * config.src_vector, true};
  // A thread holds all its grains in registers at once, which crowds out other blocks.
  const double crowding = 1 + 0.4 * std::pow(grains / max_tile_grains, 2);
  lowering.add(launch_of(source_of(config), {blocks}, kernel::threads, config.shared_bytes(), args),
               crowding * kernel_us(copy, traits, gpu));
}

const char* why_not_tiled(const Copy& copy) {
  const Layout& layout = copy.layout;
  if (copy.touches(Memory::pageable)) return out_of_reach;
  const int crossing = crossing_axis(layout);
  if (crossing < 0) return "both sides run along the same axis";
  if (layout.width > max_width) return "the rows are wide enough as they are";
  if (layout.inner().extent * layout.axes[crossing].extent < min_plane_elements) {
    return "the transposed planes are too small for a block";
  }
  return nullptr;
}

class PrebuiltTiledFamily : public Family {
 public:
  PrebuiltTiledFamily() : Family("prebuilt_tiled", {}) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int) const override {
    std::vector<KernelSource> kernels;
    for (int grain = 1; grain <= max_alignment; grain *= 2) kernels.push_back(source_of(config_for(grain)));
    return kernels;
  }

 private:
  static kernel::Config config_for(int grain) {
    const int side = grain >= 8 ? 32 : 64;
    return {grain, 1, side, side, 1, 1, kernels::copy::any_rank};
  }

  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    add_launch(lowering, copy_of(problem), config_for(copy_of(problem).layout.grain()), gpu);
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    return copy.layout.width == copy.layout.grain() ? why_not_tiled(copy) : "an element is not one access";
  }
};

class TiledFamily : public Family {
 public:
  TiledFamily() : Family("tiled", {{"tile_kb", 4, 32, powers_of_two}, {"vectors", 0, 1}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    add_launch(lowering, copy_of(problem), config_of(copy_of(problem).layout, choice), gpu);
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return why_not_tiled(copy_of(problem));
  }

  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    const Copy& copy = copy_of(problem);
    if (copy.touches(Memory::pinned)) return choice["tile_kb"] == 16 && choice["vectors"] == 1;
    // Narrower single accesses cannot keep up with memory.
    if (choice["vectors"] == 0) return copy.layout.grain() == 4 && choice["tile_kb"] <= 16;
    return choice["tile_kb"] * 1024 / copy.layout.grain() <= max_tile_grains;
  }
};

}  // namespace

const Family& prebuilt_tiled_family() { return family_instance<PrebuiltTiledFamily>(); }

const Family& tiled_family() { return family_instance<TiledFamily>(); }

}  // namespace shapetune::impl::copy
