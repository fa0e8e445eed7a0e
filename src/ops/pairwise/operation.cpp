// What the other layers may know of a pairwise Problem, and the reference that it is checked against.
#include "ops/pairwise/operation.h"
#include <algorithm>
#include <cmath>
#include <limits>
#include "core/arithmetic.h"
#include "measure/expected.h"
#include "ops/pairwise/families/launches.h"
#include "ops/pairwise/problem.h"
#include "ops/pairwise/tensor/parts.h"
#include "pairwise/reference.h"

namespace shapetune::impl::pairwise {
namespace {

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
  return unlike + doublings(x.map_cost() + 1, y.map_cost() + 1, 65) + (same ? 0 : 0.05);
}

/// Whether tensor cores set the floor. They take steps of 16 coordinates, and `dot` only as `matmul` does.
bool uses_products(const Pairing& p) {
  if (p.metric.kind == MetricKind::dot && !p.searches()) return p.input != f32;
  return p.k > 16 && is_product(p);
}

class PairwiseOperation : public Operation {
 public:
  PairwiseOperation()
      : Operation("pairwise", problem_keys(),
                  {&general_family(), &prebuilt_family(), &prebuilt_points_family(), &tiled_family(),
                   &points_family(), &sets_family(), &row_sums_family(), &nearest_tiled_family(),
                   &nearest_points_family(), &tensor_family(), &filter_family(), &cublas_family()}) {}

  std::string_view other_call() const override { return "nearest"; }

  std::span<const OperandSpec> signature(std::size_t count) const override {
    return operand_specs(count == slot_count);
  }

  Call canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const override {
    return canonical_call(views, attributes);
  }

  Problem parse(const Fields& fields) const override { return parse_keys(fields); }

  std::vector<Operand> operands(const Problem& problem) const override {
    return operands_of(pairing_of(problem));
  }

  Work work(const Problem& problem) const override {
    const auto& p = pairing_of(problem);
    Work work{.unit = p.input == f64 ? Work::Unit::f64 : Work::Unit::f32};
    for (int slot = 0; slot < p.slots(); ++slot) {
      double& across_bus = slot == slot_a || slot == slot_b ? work.upload_bytes : work.download_bytes;
      (p.places[slot].memory == Memory::pinned ? across_bus : work.device_bytes) +=
          slot == slot_b && p.b_is_a ? 0 : p.bytes(slot);
    }
    const bool multiplies = uses_products(p);
    // A matrix needs the digits of its type, where a search can filter in f16.
    if (multiplies && (p.searches() || p.input != f64)) work.unit = Work::Unit::tensor_f16;
    if (multiplies && !p.searches() && p.input == f64) work.unit = Work::Unit::tensor_f64;
    // One instruction to map and one to reduce, unless a multiply-add does both.
    const int instructions = multiplies || p.metric.kind == MetricKind::dot ? 1 : 2;
    work.flops = 2 * instructions * p.pairs() * static_cast<double>(p.depth());
    return work;
  }

  Reference reference(const Problem& problem, Pattern pattern) const override {
    return reference_for(pairing_of(problem), pattern);
  }

  std::optional<Recipe> hard_inputs(const Problem& problem) const override {
    return hard_inputs_for(pairing_of(problem));
  }

  std::string prelude(const Problem& problem) const override { return pairing_of(problem).metric.prelude(); }

  Choice general_choice(const Problem&) const override { return general_family().choice({}); }

  std::vector<Choice> quick_choices(const Problem& problem, const GpuLimits& gpu) const override {
    return quick_choices_for(problem, gpu);
  }

  double distance(const Problem& first, const Problem& second) const override {
    const auto &x = pairing_of(first), &y = pairing_of(second);
    const bool x_sums = x.metric.kind == MetricKind::diff_sum, y_sums = y.metric.kind == MetricKind::diff_sum;
    if (x.searches() != y.searches() || x.largest != y.largest || x_sums != y_sums ||
        (x.input == f64) != (y.input == f64)) {
      return std::numeric_limits<double>::infinity();
    }
    // The number of pairs decides whether tiles fill the card, and a short side which tiles fit.
    return doublings(x.m + 1, y.m + 1, 1025) + doublings(x.n + 1, y.n + 1, 1025) +
           doublings(x.k + 1, y.k + 1, 1025) + doublings(x.pairs(), y.pairs(), 0x1p25) +
           doublings(x.count + 1, y.count + 1) + (x.input.bytes != y.input.bytes ? 1 : 0) +
           layout_distance(x, y) + metric_distance(x.metric, y.metric);
  }
};

}  // namespace

/// Small enough that sums of whole numbers stay exact, and that others stay within f16.
Fill fill_for(const Pairing& p) {
  const auto k = static_cast<double>(std::max<std::int64_t>(p.k, 1));
  const double whole = k > 2048 ? 1 : k > 64 ? 3 : 9, real = p.output == f16 ? std::min(1.0, 0x1p14 / k) : 1;
  const MetricKind kind = p.metric.kind;
  if (kind == MetricKind::hellinger || kind == MetricKind::jensen_shannon) return {{0, whole}, {0, real}};
  // A zero would make nearly every result infinite; the user's expression may divide or take logarithms.
  if (kind == MetricKind::kl || p.metric.is_custom()) return {{1, whole + 1}, {real / 16, real}};
  return {{-whole, whole}, {-real, real}};
}

Reference reference_for(const Pairing& p, Pattern pattern) {
  namespace kernel = kernels::pairwise_reference;
  constexpr std::int64_t enough_blocks = 1 << 14;
  const std::int64_t queries = p.entries() * p.m;
  // With few queries, more threads share each one's long row.
  const bool wide = !p.searches() || (queries < 1024 && p.n > 16384);
  const int threads = wide ? kernel::max_threads : warp_size;
  const std::int64_t blocks = p.searches() ? queries : ceil_div(queries * p.n, threads);
  const kernel::Config config{scalar_of(p.input), scalar_of(p.output), p.metric.kind, p.searches()};
  Launch launch = launch_of(
      kernel_source("pairwise/reference.cuh", "pairwise_reference", config, kernel::max_threads),
      {std::min(blocks, enough_blocks)}, threads, threads * static_cast<int>(sizeof(kernel::Ranked)),
      kernel::Args{layout_of(p), pattern == Pattern::integers});
  launch.kernel.prelude = p.metric.prelude();
  const std::size_t outputs = queries * (p.searches() ? 2 * p.count : p.n);
  return {Reference::Kind::kernel, {{launch}, outputs * sizeof(kernels::Expected)}};
}

const Operation& operation() {
  static const PairwiseOperation instance;
  return instance;
}

}  // namespace shapetune::impl::pairwise
