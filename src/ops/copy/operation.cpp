// What the other layers know of a copy.
#include "ops/copy/operation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "ops/copy/families.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {
namespace {

double doublings(std::int64_t x, std::int64_t y) {
  const auto size = [](std::int64_t value) { return std::max(1.0, std::abs(static_cast<double>(value))); };
  return std::abs(std::log2(size(x) / size(y)));
}

/// Past `limit`, more makes no difference.
double doublings_up_to(std::int64_t limit, std::int64_t x, std::int64_t y) {
  return doublings(std::min(std::abs(x), limit), std::min(std::abs(y), limit));
}

/// What decides which families apply at all.
auto kind_of(const Copy& copy) {
  const Layout& layout = copy.layout;
  return std::tuple(copy.dst, copy.src, layout.rank() == 0, crossing_axis(layout) >= 0,
                    layout.inner().dst == layout.width, layout.inner().src == layout.width);
}

class CopyOperation : public Operation {
 public:
  std::string_view name() const override { return "copy"; }
  std::span<const KeySpec> keys() const override { return problem_keys(); }
  Problem parse(const Fields& fields) const override { return parse_copy(fields); }

  std::vector<Operand> operands(const Problem& problem) const override {
    return operands_of(problem.as<Copy>());
  }

  Work work(const Problem& problem) const override {
    const Copy& copy = problem.as<Copy>();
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

  std::span<const Family* const> families() const override {
    static const std::array all{&pitched_family(), &realigned_family(), &compact_family(), &tiled_family(),
                                &general_family(), &flat_family(),      &bounced_family(), &staged_family(),
                                &host_family(),    &memcpy_2d_family()};
    return all;
  }

  Choice general_choice(const Problem& problem) const override {
    const Copy& copy = problem.as<Copy>();
    if (!copy.touches(Memory::pageable)) return {"general"};
    if (copy.uploads() || copy.downloads()) return general_staged_choice(copy);
    return host_family().choices(problem, {}).front();
  }

  double distance(const Problem& x, const Problem& y) const override {
    if (kind_of(x.as<Copy>()) != kind_of(y.as<Copy>())) return std::numeric_limits<double>::infinity();
    const Layout& first = x.as<Copy>().layout;
    const Layout& second = y.as<Copy>().layout;
    constexpr std::int64_t page = 4096, saturating_bytes = 64 << 20, tile_side = 64;
    double sum = doublings_up_to(saturating_bytes, first.bytes(), second.bytes()) +
                 doublings(first.grain(), second.grain()) + doublings_up_to(page, first.width, second.width) +
                 doublings_up_to(page, first.inner().dst, second.inner().dst) +
                 doublings_up_to(page, first.inner().src, second.inner().src) +
                 doublings_up_to(tile_side, first.inner().extent, second.inner().extent) +
                 std::abs(first.rank() - second.rank());
    if (crossing_axis(first) >= 0) {
      sum += doublings_up_to(tile_side, first.axes[crossing_axis(first)].extent,
                             second.axes[crossing_axis(second)].extent);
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
