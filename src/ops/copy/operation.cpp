// What the other layers know of a copy.
#include "ops/copy/operation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/arithmetic.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {
namespace {

/// What decides which families apply at all.
auto kind_of(const Copy& copy) {
  const Layout& layout = copy.layout;
  return std::tuple(copy.dst, copy.src, layout.rank() == 0, crossing_axis(layout) >= 0,
                    layout.inner().dst == layout.width, layout.inner().src == layout.width);
}

class CopyOperation : public Operation {
 public:
  CopyOperation()
      : Operation("copy", problem_keys(),
                  {&pitched_family(), &realigned_family(), &compact_family(), &tiled_family(),
                   &prebuilt_pitched_family(), &prebuilt_tiled_family(), &general_family(), &flat_family(),
                   &bounced_family(), &staged_family(), &host_family(), &memcpy_2d_family()}) {}

  std::span<const OperandSpec> signature(std::size_t) const override { return operand_specs; }

  Call canonicalise(std::span<const ConstTensorView> views, const Fields&) const override {
    return canonical_call(views[slot_dst], views[slot_src]);
  }

  Problem parse(const Fields& fields) const override { return parse_keys(fields); }

  std::vector<Operand> operands(const Problem& problem) const override {
    return operands_of(copy_of(problem));
  }

  Work work(const Problem& problem) const override {
    const Copy& copy = copy_of(problem);
    const auto written = static_cast<double>(copy.layout.bytes());
    double read = written;
    for (const Axis& axis : copy.layout.axes) {
      if (axis.src == 0) read /= static_cast<double>(axis.extent);
    }
    read = std::min(read, static_cast<double>(copy.layout.span(&Axis::src).size()));
    Work work;
    (on_host(copy.src) ? work.upload_bytes : work.device_bytes) += read;
    (on_host(copy.dst) ? work.download_bytes : work.device_bytes) += written;
    return work;
  }

  Reference reference(const Problem&, Pattern) const override { return {}; }

  Choice general_choice(const Problem& problem) const override {
    const Copy& copy = copy_of(problem);
    if (!copy.touches(Memory::pageable)) return {"general"};
    if (copy.uploads() || copy.downloads()) return general_staged_choice(copy);
    return host_family().choice({0});
  }

  std::vector<Choice> quick_choices(const Problem& problem, const GpuLimits& gpu) const override {
    std::pair<double, Choice> best{HUGE_VAL, {}};
    for (Choice choice :
         {flat_family().choice({}), memcpy_2d_family().choice({}), prebuilt_pitched_family().choice({}),
          prebuilt_tiled_family().choice({}), general_choice(problem)}) {
      const Lowering lowering = lower(problem, choice, gpu);
      if (!lowering.error && lowering.estimate_us < best.first)
        best = {lowering.estimate_us, std::move(choice)};
    }
    return {best.second};
  }

  bool rounds() const override { return false; }

  double distance(const Problem& x, const Problem& y) const override {
    if (kind_of(copy_of(x)) != kind_of(copy_of(y))) return std::numeric_limits<double>::infinity();
    const Layout& first = copy_of(x).layout;
    const Layout& second = copy_of(y).layout;
    constexpr double page = 4096, saturating_bytes = 64 << 20, tile_side = 64;
    double sum = doublings(first.bytes(), second.bytes(), saturating_bytes) +
                 doublings(first.grain(), second.grain()) + doublings(first.width, second.width, page) +
                 doublings(first.inner().dst, second.inner().dst, page) +
                 doublings(first.inner().src, second.inner().src, page) +
                 doublings(first.inner().extent, second.inner().extent, tile_side) +
                 std::abs(first.rank() - second.rank());
    if (crossing_axis(first) >= 0) {
      sum += doublings(first.axes[crossing_axis(first)].extent, second.axes[crossing_axis(second)].extent,
                       tile_side);
    }
    return sum + doublings(first.bytes(), second.bytes()) / 16;
  }
};

}  // namespace

const Operation& operation() {
  static const CopyOperation instance;
  return instance;
}

}  // namespace shapetune::impl::copy
