// The family that packs rows which lie close together, through shared memory.
#include "copy/compact.h"

#include <algorithm>

#include "core/arithmetic.h"
#include "ops/copy/cost_model.h"
#include "ops/copy/operation.h"

namespace shapetune::impl::copy {
namespace {

namespace kernel = kernels::copy_compact;

constexpr std::int64_t max_pitch = 2048;
/// A wider gap holds whole lines, which other kernels need not read.
constexpr std::int64_t max_gap = 64;
constexpr std::int64_t min_plane_bytes = 512;

kernel::Config config_of(const Layout& layout, const Choice& choice) {
  const int width = static_cast<int>(layout.width), pitch = static_cast<int>(layout.inner().src);
  int rows = choice["tile_kb"] * 1024 / std::max(width, pitch);
  if (rows > kernel::line_bytes) rows -= rows % kernel::line_bytes;  // so that tiles share no line
  return {width, pitch, rows, std::min(layout.grain(), kernel::store_bytes), layout.rank() - 1};
}

class CompactFamily : public Family {
 public:
  CompactFamily() : Family("compact", {{"tile_kb", 4, 32, powers_of_two}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    const Layout& layout = copy.layout;
    const kernel::Config config = config_of(layout, choice);
    const std::int64_t plane_rows = layout.inner().extent, tiles = ceil_div(plane_rows, config.tile_rows);
    const kernel::Args args{walk_of(std::span(layout.axes).first(config.rank)), Divisor::of(tiles),
                            plane_rows, readable_bytes(layout)};
    const auto rows = static_cast<double>(std::min<std::int64_t>(config.tile_rows, plane_rows));
    const double tile_bytes = rows * std::max(config.width, config.pitch);
    const double per_byte =
        6.0 / config.grain + 1 + (1.5 * config.pitch + 60 * kernel::threads / rows) / config.width;
    const KernelTraits traits{per_byte * static_cast<double>(layout.bytes()),
                              tile_bytes / kernel::threads / 2, kernel::store_bytes, kernel::load_bytes};
    lowering.add(
        launch_of(kernel_source("copy/compact.cuh", "copy_compact", config, kernel::threads),
                  {layout.rows() / plane_rows * tiles}, kernel::threads, config.shared_bytes(), args),
        kernel_us(copy, traits, gpu));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    const Layout& layout = copy.layout;
    const Axis rows = layout.inner();
    if (copy.touches(Memory::pageable)) return out_of_reach;
    if (layout.rank() == 0 || rows.dst != layout.width) return "the destination's rows are not packed";
    if (rows.src <= 0 || std::max(rows.src, layout.width) > max_pitch || rows.src > layout.width + max_gap) {
      return "the source's rows do not follow each other closely";
    }
    if (rows.extent * std::max(rows.src, layout.width) < min_plane_bytes) return "too few rows are together";
    return nullptr;
  }

  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    const Copy& copy = copy_of(problem);
    return !copy.touches(Memory::pinned) || choice["tile_kb"] == 4 || choice["tile_kb"] == 16;
  }
};

}  // namespace

const Family& compact_family() { return family_instance<CompactFamily>(); }

}  // namespace shapetune::impl::copy
