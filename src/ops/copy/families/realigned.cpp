// The family that copies odd or misaligned rows in 16-byte accesses.
#include "copy/realigned.h"

#include "core/arithmetic.h"
#include "ops/copy/cost_model.h"
#include "ops/copy/operation.h"

namespace shapetune::impl::copy {
namespace {

namespace kernel = kernels::copy_realigned;

std::int64_t row_slots(const Layout& layout) {
  const int greatest_skew = kernel::word_bytes - layout.row_alignment(&Axis::dst);
  return ceil_div(layout.width + greatest_skew, kernel::word_bytes);
}

class RealignedFamily : public Family {
 public:
  RealignedFamily() : Family("realigned", {{"unroll", 1, 4, powers_of_two}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    const Layout& layout = copy.layout;
    const kernel::Args args{walk_of(layout.axes), Divisor::of(row_slots(layout)),
                            row_slots(layout) * layout.rows(), layout.width, readable_bytes(layout)};
    const kernel::Config config{layout.grain(), layout.rank(), choice["unroll"],
                                needs_huge_index(args.slots)};
    // A warp that holds the end of any row runs the partial store for all its lanes.
    const double ends = std::min(1.0, 32.0 / static_cast<double>(row_slots(layout)));
    const double instructions = 70 + 10 * layout.rank() + ends * 80 / std::min(layout.grain(), 4);
    const double word = kernel::word_bytes;
    const double edge_stores = static_cast<double>(layout.rows()) * (layout.grain() == 1 ? 6 : 3);
    const KernelTraits traits{
        static_cast<double>(args.slots) * instructions, word * config.unroll, word, word, false, edge_stores};
    lowering.add(launch_of(kernel_source("copy/realigned.cuh", "copy_realigned", config, kernel::threads),
                           {ceil_div(args.slots, kernel::threads * config.unroll)}, kernel::threads, 0, args),
                 kernel_us(copy, traits, gpu));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    if (copy.touches(Memory::pageable)) return out_of_reach;
    if (copy.layout.grain() == kernel::word_bytes) return "the rows are aligned already";
    if (copy.layout.width < 8 * copy.layout.grain()) return "the rows are too narrow to gain from wide words";
    return nullptr;
  }

  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    const Copy& copy = copy_of(problem);
    return !copy.touches(Memory::pinned) || choice["unroll"] == 2;
  }
};

}  // namespace

const Family& realigned_family() { return family_instance<RealignedFamily>(); }

}  // namespace shapetune::impl::copy
