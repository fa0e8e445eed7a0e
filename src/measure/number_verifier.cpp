// Fills the inputs, runs the reference once, and compares each candidate's outputs with it.
#include "measure/number_verifier.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/scalars.h"

namespace shapetune::impl {
namespace {

constexpr double max_rms_ratio = 4;

bool is_filled(const Operand& operand, const Reference& reference) {
  return !operand.is_output() || (operand.slot == slot_out && reference.reads_output);
}

}  // namespace

NumberVerifier::NumberVerifier(const Problem& problem, const OperandSets& sets, Machine& machine)
    : sets_(sets),
      machine_(machine),
      kernels_(machine),
      trials_{Trial{Pattern::integers, problem.operation().reference(problem, Pattern::integers)},
              Trial{Pattern::random, problem.operation().reference(problem, Pattern::random)}},
      sets_ready_from_(sets.count()) {
  for (const Region& region : sets.regions()) {
    machine.set(region.begin(0), kernels::poison, region.bytes * sets.count());
  }
}

std::vector<KernelSource> NumberVerifier::kernels_for(const Problem& problem) {
  std::vector<KernelSource> sources{check_kernel("find_strays")};
  const auto add = [&](const KernelSource& source) {
    if (std::find(sources.begin(), sources.end(), source) == sources.end()) sources.push_back(source);
  };
  for (const Pattern pattern : {Pattern::integers, Pattern::random}) {
    const Reference reference = problem.operation().reference(problem, pattern);
    for (const Launch& launch : reference.recipe.launches) add(launch.kernel);
    for (const Operand& operand : problem.operation().operands(problem)) {
      if (is_filled(operand, reference)) add(check_kernel("fill_numbers", scalar_of(operand.dtype)));
      if (operand.is_output()) add(check_kernel("compare_numbers", scalar_of(operand.dtype)));
    }
  }
  return sources;
}

void NumberVerifier::fill(const Trial& trial, const Region& region, int set) {
  if (!is_filled(region.operand, trial.reference)) return;
  // A broadcast dimension holds nothing new.
  Region distinct = region;
  for (int dim = 0; dim < region.strides.size(); ++dim) {
    std::int64_t& extent = distinct.operand.extents[dim];
    if (region.strides[dim] == 0) extent = std::min<std::int64_t>(extent, 1);
  }
  const kernels::fill_numbers::Args args{
      .walk = distinct.element_walk(),
      .seed = static_cast<kernels::uint64>(set * slot_count + region.operand.slot),
      .low = trial.reference.low,
      .high = trial.reference.high,
      .whole_numbers = trial.pattern == Pattern::integers};
  kernels_.run(check_kernel("fill_numbers", scalar_of(region.operand.dtype)), args.walk.count, args,
               region.data(set));
}

void NumberVerifier::prepare_for_timing() {
  for (int set = 0; set < sets_ready_from_; ++set) {
    for (const Region& region : sets_.regions()) fill(trials_[1], region, set);
  }
  sets_ready_from_ = 0;
}

std::optional<std::string> NumberVerifier::check(const Run& run) {
  sets_ready_from_ = std::max(sets_ready_from_, 1);
  if (auto reason = check(trials_[0], run)) return *reason + ", on small integers";
  if (auto reason = check(trials_[1], run)) return *reason + ", on random values";
  return std::nullopt;
}

std::optional<std::string> NumberVerifier::check(Trial& trial, const Run& run) {
  for (const Region& region : sets_.regions()) {
    if (region.operand.is_output()) machine_.set(region.begin(0), kernels::poison, region.bytes);
    fill(trial, region, 0);
  }
  // Powers of two keep integers exact; each trial has its own, since kernels may treat alpha = 1 apart.
  const bool integers = trial.pattern == Pattern::integers;
  Buffers buffers = sets_.buffers(0);
  buffers.alpha = integers ? 1 : 0.5;
  if (trial.reference.reads_output) buffers.beta = integers ? 2 : -0.25;

  if (!trial.expected) {
    std::shared_ptr<std::byte> expected =
        machine_.allocate(trial.reference.recipe.workspace_bytes, Memory::device);
    Buffers with_workspace = buffers;
    with_workspace.workspace = expected.get();
    machine_.run(trial.reference.recipe, with_workspace);
    trial.expected = std::move(expected);
  }
  run(buffers);

  const auto* expected = reinterpret_cast<const kernels::Expected*>(trial.expected.get());
  for (const Slot slot : {slot_out, slot_indices}) {
    if (slot == slot_indices && buffers.indices == nullptr) break;
    const Region& region = sets_.region(slot);
    const kernels::compare_numbers::Args args{region.element_walk()};
    kernels_.run(check_kernel("compare_numbers", scalar_of(region.operand.dtype)), args.walk.count, args,
                 region.data(0), expected);
    expected += args.walk.count;

    const kernels::Verdict verdict = kernels_.conclude(region);
    if (auto reason = describe(verdict, region, "elements")) return reason;
    const double error = std::sqrt(verdict.error_squares), plain = std::sqrt(verdict.plain_error_squares);
    if (!integers && !(error <= max_rms_ratio * plain)) {
      return fmt::format("imprecise: its RMS error is {:.3g} times a plain loop's", error / plain);
    }
  }
  return std::nullopt;
}

}  // namespace shapetune::impl
