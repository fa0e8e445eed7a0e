// The families on the pitched kernel: compiled for the layout at hand, prebuilt for its grain, or built in.
#include "copy/pitched.h"

#include "core/arithmetic.h"
#include "ops/copy/cost_model.h"
#include "ops/copy/operation.h"

namespace shapetune::impl::copy {
namespace {

namespace kernel = kernels::copy_pitched;
using kernel::AlignedSide;

Side side_of(AlignedSide aligned_side) { return aligned_side == AlignedSide::dst ? &Axis::dst : &Axis::src; }

/// The side that lies across the bus.
AlignedSide far_side(const Copy& copy) {
  return copy.src == Memory::pinned ? AlignedSide::src : AlignedSide::dst;
}

std::int64_t row_slots(const Layout& layout, AlignedSide aligned_side) {
  if (aligned_side == AlignedSide::none) return layout.width / layout.grain();
  const int greatest_skew = kernel::line_bytes - layout.row_alignment(side_of(aligned_side));
  return round_up(layout.width + greatest_skew, kernel::line_bytes) / layout.grain();
}

KernelSource source_of(const kernel::Config& config) {
  return kernel_source("copy/pitched.cuh", "copy_pitched", config, kernel::threads);
}

Launch pitched_launch(KernelSource source, const Layout& layout, const kernel::Config& config) {
  const std::int64_t slots = row_slots(layout, config.aligned_side);
  const kernel::Args args{walk_of(layout.axes), Divisor::of(slots), slots * layout.rows(), layout.width,
                          layout.grain()};
  return launch_of(std::move(source), {ceil_div(args.slots, kernel::threads * config.unroll)},
                   kernel::threads, 0, args);
}

double time_us(const Copy& copy, int unroll, double instructions_a_word, const GpuLimits& gpu) {
  const double grain = copy.layout.grain();
  const double words = static_cast<double>(copy.layout.bytes()) / grain;
  return kernel_us(copy, {words * instructions_a_word, grain * unroll, grain, grain}, gpu);
}

class PitchedFamily : public Family {
 public:
  PitchedFamily() : Family("pitched", {{"unroll", 1, 8, powers_of_two}, {"by_line", 0, 1}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    const Layout& layout = copy.layout;
    const AlignedSide side = choice["by_line"] != 0 ? far_side(copy) : AlignedSide::none;
    const kernel::Config config{layout.grain(), layout.rank(), choice["unroll"], side,
                                needs_huge_index(row_slots(layout, side) * layout.rows())};
    const double whole_requests = side != AlignedSide::none ? 0.98 : 1;
    lowering.add(pitched_launch(source_of(config), layout, config),
                 whole_requests * time_us(copy, config.unroll, 12 + 10 * layout.rank(), gpu));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    return copy.touches(Memory::pageable) ? out_of_reach : nullptr;
  }

  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    const Copy& copy = copy_of(problem);
    if (!copy.touches(Memory::pinned)) return choice["by_line"] == 0;
    // The bus is slow enough that any unrolling fills it. Most lanes of a narrow row's line would idle.
    return (choice["unroll"] == 1 || choice["unroll"] == 4) &&
           (choice["by_line"] == 0 || copy.layout.width >= kernel::line_bytes);
  }
};

class PrebuiltPitchedFamily : public Family {
 public:
  PrebuiltPitchedFamily() : Family("prebuilt_pitched", {}) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int) const override {
    std::vector<KernelSource> kernels;
    for (int grain = 1; grain <= max_alignment; grain *= 2) kernels.push_back(source_of(config_of(grain)));
    return kernels;
  }

 private:
  static kernel::Config config_of(int grain) {
    return {grain, kernels::copy::any_rank, grain >= 8 ? 2 : 4, AlignedSide::none, 0};
  }

  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    const Layout& layout = copy.layout;
    const kernel::Config config = config_of(layout.grain());
    lowering.require(needs_huge_index(layout.bytes() / layout.grain()) == 0, "it counts words in 32 bits");
    lowering.add(pitched_launch(source_of(config), layout, config),
                 time_us(copy, config.unroll, 20 + 16 * layout.rank(), gpu));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return copy_of(problem).touches(Memory::pageable) ? out_of_reach : nullptr;
  }
};

class GeneralFamily : public Family {
 public:
  GeneralFamily() : Family("general", {}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    lowering.add(general_launch(copy.layout),
                 time_us(copy, kernel::general.unroll, 30 + 25 * copy.layout.rank(), gpu));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    return copy.touches(Memory::pageable) ? out_of_reach : nullptr;
  }
};

}  // namespace

Launch general_launch(const Layout& layout) {
  return pitched_launch(builtin_kernel("copy/builtin.cu", "copy_general"), layout, kernel::general);
}

const Family& pitched_family() { return family_instance<PitchedFamily>(); }

const Family& prebuilt_pitched_family() { return family_instance<PrebuiltPitchedFamily>(); }

const Family& general_family() { return family_instance<GeneralFamily>(); }

}  // namespace shapetune::impl::copy
