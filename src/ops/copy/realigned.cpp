// The family that copies odd or misaligned rows in 16-byte accesses.
#include "copy/realigned.h"

#include "core/arithmetic.h"
#include "ops/copy/costs.h"
#include "ops/copy/families.h"
#include "ops/copy/launches.h"

namespace shapetune::impl::copy {
namespace {

namespace kernel = kernels::copy_realigned;

std::int64_t row_slots(const Layout& layout) {
  const int greatest_skew = kernel::word_bytes - layout.row_alignment(&Axis::dst);
  return ceil_div(layout.width + greatest_skew, kernel::word_bytes);
}

class RealignedFamily : public CopyFamily {
 public:
  RealignedFamily() : CopyFamily("realigned", Kind::kernel, {{"unroll", {1, 2, 4}}}) {}

  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    const Layout& layout = copy.layout;
    const auto slots = static_cast<double>(row_slots(layout) * layout.rows());
    // A warp that holds the end of any row runs the partial store for all its lanes.
    const double ends = std::min(1.0, 32.0 / static_cast<double>(row_slots(layout)));
    const double instructions = 70 + 10 * layout.rank() + ends * 80 / std::min(layout.grain(), 4);
    const double word = kernel::word_bytes;
    const double edge_stores = static_cast<double>(layout.rows()) * (layout.grain() == 1 ? 6 : 3);
    return kernel_us(copy, {slots * instructions, word * choice["unroll"], word, word, false, edge_stores},
                     gpu);
  }

  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits&) const override {
    const Layout& layout = problem.as<Copy>().layout;
    const kernel::Args args{walk_of(layout.axes), Divisor::of(row_slots(layout)),
                            row_slots(layout) * layout.rows(), layout.width, readable_bytes(layout)};
    const kernel::Config config{layout.grain(), layout.rank(), choice["unroll"],
                                needs_huge_index(args.slots)};
    return {{{kernel_source("copy/realigned.cuh", "copy_realigned", config, kernel::threads),
              grid_of(ceil_div(args.slots, kernel::threads * config.unroll)), kernel::threads, 0,
              bytes_of(args)}}};
  }

 private:
  const char* unfit(const Copy& copy) const override {
    if (copy.touches(Memory::pageable)) return out_of_reach;
    if (copy.layout.grain() == kernel::word_bytes) return "the rows are aligned already";
    if (copy.layout.width < 8 * copy.layout.grain()) return "the rows are too narrow to gain from wide words";
    return nullptr;
  }

  bool worth_timing(const Copy& copy, const Choice& choice) const override {
    return !copy.touches(Memory::pinned) || choice["unroll"] == 2;
  }
};

}  // namespace

const Family& realigned_family() {
  static const RealignedFamily family;
  return family;
}

}  // namespace shapetune::impl::copy
