// What the other layers may know of a fused sum or a gradient.
#include "ops/sums/operation.h"

#include <limits>

#include "core/arithmetic.h"

namespace shapetune::impl::sums {
namespace {

// In the order of Form.
constexpr std::array<const char*, forms.size()> operation_names{
    "pairwise_sum",      "pairwise_logsumexp", "pairwise_sum_backward", "pairwise_logsumexp_backward",
    "pairwise_backward", "nearest_backward"};

std::vector<const Family*> families_of(Form form) {
  if (form == Form::nearest_backward) return {&neighbours_family(), &prebuilt_neighbours_family()};
  std::vector families{&general_family(), &prebuilt_family(), &tiled_family()};
  families.push_back(is_fused(form) ? &points_family() : &one_pass_family());
  return families;
}

/// For each pair, if one visit served every output.
double least_instructions(const Summation& sum) {
  constexpr double exponential = 8;  // an SM does an eighth as many of them as multiply-adds
  const auto k = static_cast<double>(sum.k), channels = static_cast<double>(sum.channels);
  const double gradients = (sum.writes(slot_grad_a) ? 1 : 0) + (sum.writes(slot_grad_b) ? 1 : 0);
  const double gaps = sum.metric.kind == MetricKind::dot ? 0 : k;
  if (!is_fused(sum.form)) return gaps + gradients * k;
  return std::max(gaps + k + 1 + channels * (sum.writes(slot_grad_weights) ? 2 : 1) + gradients * k,
                  exponential);
}

class SumOperation : public Operation {
 public:
  explicit SumOperation(Form form)
      : Operation(operation_names.at(static_cast<int>(form)), problem_keys(form), families_of(form)),
        form_(form) {}

  std::span<const OperandSpec> signature(std::size_t) const override { return operand_specs(form_); }

  Call canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const override {
    return canonical_call(form_, views, attributes);
  }

  Problem parse(const Fields& fields) const override { return parse_keys(form_, fields); }

  std::vector<Operand> operands(const Problem& problem) const override {
    return operands_of(summation_of(problem));
  }

  Work work(const Problem& problem) const override {
    const Summation& sum = summation_of(problem);
    Work work{.flops = 2 * least_instructions(sum) * sum.pairs(),
              .unit = sum.input() == f64 ? Work::Unit::f64 : Work::Unit::f32};
    for (int slot = 0; slot < operand_count; ++slot) {
      double& across_bus = sum.writes(slot) ? work.download_bytes : work.upload_bytes;
      (sum.places[slot].memory == Memory::pinned ? across_bus : work.device_bytes) += sum.bytes(slot);
    }
    return work;
  }

  Reference reference(const Problem& problem, Pattern pattern) const override {
    return reference_for(summation_of(problem), pattern);
  }

  Scalars scalars_for_timing(const Problem& problem) const override {
    return {1 / static_cast<double>(summation_of(problem).k + 1)};
  }

  std::string prelude(const Problem& problem) const override {
    return prelude_of(summation_of(problem).metric, summation_of(problem).f);
  }

  Choice general_choice(const Problem&) const override {
    return form_ == Form::nearest_backward ? neighbours_family().choice({}) : general_family().choice({0});
  }

  std::vector<Choice> quick_choices(const Problem& problem, const GpuLimits&) const override {
    const Summation& sum = summation_of(problem);
    if (form_ == Form::nearest_backward)
      return {prebuilt_neighbours_family().choice({}), general_choice(problem)};
    return sum.is_custom() ? std::vector{custom_choice_for(sum)} : quick_choices_for(sum);
  }

  double distance(const Problem& first, const Problem& second) const override {
    const Summation &x = summation_of(first), &y = summation_of(second);
    if (x.accumulator() != y.accumulator()) return std::numeric_limits<double>::infinity();
    double unlike =
        x.metric.kind == y.metric.kind && x.metric.hash == y.metric.hash && x.f.hash == y.f.hash ? 0 : 0.05;
    for (int slot = 0; slot < operand_count; ++slot) unlike += x.types[slot] == y.types[slot] ? 0 : 0.25;
    return unlike + doublings(x.m + 1, y.m + 1, 1025) + doublings(x.n + 1, y.n + 1, 1025) +
           doublings(x.k + 1, y.k + 1, 129) + doublings(x.channels, y.channels, 64) +
           doublings(x.pairs(), y.pairs(), 0x1p27) +
           doublings(x.metric.map_cost() + x.f.cost(), y.metric.map_cost() + y.f.cost(), 65);
  }

 private:
  Form form_;
};

}  // namespace

const Operation& operation(Form form) {
  static const auto& instances = *new std::vector<SumOperation>(forms.begin(), forms.end());
  return instances.at(static_cast<int>(form));
}

}  // namespace shapetune::impl::sums
