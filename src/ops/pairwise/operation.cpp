// Answers what the other layers ask of a pairwise Problem.
#include "ops/pairwise/operation.h"

#include <cmath>
#include <limits>

#include "ops/pairwise/keys.h"

namespace shapetune::impl::pairwise {
namespace {

/// The doublings between two sizes, which stop mattering at `plenty`.
double doublings(double x, double y, double plenty) {
  return std::abs(std::log2((std::min(x, plenty) + 1) / (std::min(y, plenty) + 1)));
}

double layout_distance(const Pairing& x, const Pairing& y) {
  double distance = 0;
  for (int slot = 0; slot < x.slots(); ++slot) {
    distance += x.is_column_major(slot) != y.is_column_major(slot) ? 1 : 0;
    distance += x.places[slot].alignment != y.places[slot].alignment ? 0.25 : 0;
    distance +=
        (x.places[slot].memory == Memory::pinned) != (y.places[slot].memory == Memory::pinned) ? 2 : 0;
  }
  return distance;
}

/// A kernel's best shape depends on a metric only through its instructions and registers.
double metric_distance(const Definition& x, const Definition& y) {
  using kernels::pairwise::prepares, kernels::pairwise::total_words;
  const double unlike =
      (prepares(x.kind) != prepares(y.kind) ? 1 : 0) + std::abs(total_words(x.kind) - total_words(y.kind));
  // Of two that cost the same, the very same one comes first.
  const bool same = x.kind == y.kind && x.p == y.p && x.hash == y.hash;
  return unlike + doublings(x.map_cost(), y.map_cost(), 64) + (same ? 0 : 0.05);
}

class PairwiseOperation : public Operation {
 public:
  std::string_view name() const override { return "pairwise"; }
  std::span<const KeySpec> keys() const override { return pairing_keys(); }

  Problem parse(const Fields& fields) const override {
    Pairing pairing = read_pairing(fields);
    canonicalise(pairing);
    return problem_of(pairing);
  }

  std::vector<Operand> operands(const Problem& problem) const override {
    return operands_of(problem.as<Pairing>());
  }

  Work work(const Problem& problem) const override {
    const auto& p = problem.as<Pairing>();
    Work work{.unit = p.input == f64 ? Work::Unit::f64 : Work::Unit::f32};
    for (const Operand& operand : operands_of(p)) {
      double& across_bus = operand.is_output() ? work.download_bytes : work.upload_bytes;
      (operand.memory == Memory::pinned ? across_bus : work.device_bytes) +=
          operand.same_as ? 0 : p.bytes(operand.slot);
    }
    // One instruction to map and one to reduce, unless a multiply-add does both.
    const int instructions = p.metric.kind == MetricKind::dot ? 1 : 2;
    work.flops = 2 * instructions * p.pairs() * static_cast<double>(p.depth());
    return work;
  }

  Reference reference(const Problem& problem, Pattern pattern) const override {
    return reference_for(problem.as<Pairing>(), pattern);
  }

  std::span<const Family* const> families() const override {
    static const std::array families{&general_family(),       &tiled_family(),    &points_family(),
                                     &sets_family(),          &row_sums_family(), &nearest_tiled_family(),
                                     &nearest_points_family()};
    return families;
  }

  Choice general_choice(const Problem&) const override { return {std::string(general_family().name()), {}}; }

  double distance(const Problem& first, const Problem& second) const override {
    const auto &x = first.as<Pairing>(), &y = second.as<Pairing>();
    const bool x_sums = x.metric.kind == MetricKind::diff_sum, y_sums = y.metric.kind == MetricKind::diff_sum;
    if (x.searches() != y.searches() || x_sums != y_sums || (x.input == f64) != (y.input == f64)) {
      return std::numeric_limits<double>::infinity();
    }
    const auto size = [&](std::int64_t Pairing::*extent, double plenty) {
      return doublings(static_cast<double>(x.*extent), static_cast<double>(y.*extent), plenty);
    };
    // The number of pairs decides whether tiles fill the card, and a short side which tiles fit.
    return size(&Pairing::m, 1024) + size(&Pairing::n, 1024) + size(&Pairing::k, 1024) +
           doublings(x.pairs(), y.pairs(), 0x1p25) + doublings(x.count, y.count, 32) +
           (x.input.bytes != y.input.bytes ? 1 : 0) + layout_distance(x, y) +
           metric_distance(x.metric, y.metric);
  }
};

}  // namespace

const Operation& operation() {
  static const PairwiseOperation instance;
  return instance;
}

Problem problem_of(const Pairing& pairing) {
  return {operation(), pairing, stored_fields(pairing), unstored_fields(pairing)};
}

}  // namespace shapetune::impl::pairwise
