// The families on the pitched kernel: compiled for the layout at hand, or built in.
#include "copy/pitched.h"

#include "core/arithmetic.h"
#include "ops/copy/costs.h"
#include "ops/copy/families.h"
#include "ops/copy/launches.h"

namespace shapetune::impl::copy {
namespace {

namespace kernel = kernels::copy_pitched;
using kernel::Lead;

Side side_of(Lead lead) { return lead == Lead::dst ? &Axis::dst : &Axis::src; }

/// The side that lies across the bus.
Lead far_side(const Copy& copy) { return copy.src == Memory::pinned ? Lead::src : Lead::dst; }

std::int64_t row_slots(const Layout& layout, Lead lead) {
  if (lead == Lead::none) return layout.width / layout.grain();
  const int greatest_skew = kernel::line_bytes - layout.row_alignment(side_of(lead));
  return round_up(layout.width + greatest_skew, kernel::line_bytes) / layout.grain();
}

Launch launch_of(KernelSource source, const Layout& layout, const kernel::Config& config) {
  const std::int64_t slots = row_slots(layout, config.lead);
  const kernel::Args args{walk_of(layout.axes), Divisor::of(slots), slots * layout.rows(), layout.width,
                          layout.grain()};
  return {std::move(source), grid_of(ceil_div(args.slots, kernel::threads * config.unroll)), kernel::threads,
          0, bytes_of(args)};
}

double time_us(const Copy& copy, int unroll, double instructions_a_word, const GpuLimits& gpu) {
  const double grain = copy.layout.grain();
  const double words = static_cast<double>(copy.layout.bytes()) / grain;
  return kernel_us(copy, {words * instructions_a_word, grain * unroll, grain, grain}, gpu);
}

class PitchedFamily : public CopyFamily {
 public:
  PitchedFamily() : CopyFamily("pitched", Kind::kernel, {{"unroll", {1, 2, 4, 8}}, {"by_line", {0, 1}}}) {}

  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    const double whole_requests = choice["by_line"] != 0 ? 0.98 : 1;
    return whole_requests * time_us(copy, choice["unroll"], 12 + 10 * copy.layout.rank(), gpu);
  }

  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits&) const override {
    const Copy& copy = problem.as<Copy>();
    const Layout& layout = copy.layout;
    const Lead lead = choice["by_line"] != 0 ? far_side(copy) : Lead::none;
    const kernel::Config config{layout.grain(), layout.rank(), choice["unroll"], lead,
                                needs_huge_index(row_slots(layout, lead) * layout.rows())};
    return {{launch_of(kernel_source("copy/pitched.cuh", "copy_pitched", config, kernel::threads), layout,
                       config)}};
  }

 private:
  const char* unfit(const Copy& copy) const override {
    return copy.touches(Memory::pageable) ? out_of_reach : nullptr;
  }

  bool worth_timing(const Copy& copy, const Choice& choice) const override {
    if (!copy.touches(Memory::pinned)) return choice["by_line"] == 0;
    // The bus is slow enough that any unrolling fills it. Most lanes of a narrow row's line would idle.
    return (choice["unroll"] == 1 || choice["unroll"] == 4) &&
           (choice["by_line"] == 0 || copy.layout.width >= kernel::line_bytes);
  }
};

class GeneralFamily : public CopyFamily {
 public:
  GeneralFamily() : CopyFamily("general", Kind::kernel) {}

  double estimate_us(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    return time_us(copy, kernel::general.unroll, 30 + 25 * copy.layout.rank(), gpu);
  }

  Recipe recipe(const Problem& problem, const Choice&, const GpuLimits&) const override {
    return {{general_launch(problem.as<Copy>().layout)}};
  }

 private:
  const char* unfit(const Copy& copy) const override {
    return copy.touches(Memory::pageable) ? out_of_reach : nullptr;
  }
};

}  // namespace

Launch general_launch(const Layout& layout) {
  return launch_of(builtin_kernel("copy/builtin.cu", "copy_general"), layout, kernel::general);
}

const Family& pitched_family() {
  static const PitchedFamily family;
  return family;
}

const Family& general_family() {
  static const GeneralFamily family;
  return family;
}

}  // namespace shapetune::impl::copy
