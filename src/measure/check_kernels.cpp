// Recipes for the checking kernels.
#include "measure/check_kernels.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/arithmetic.h"

namespace shapetune::impl {

KernelSource check_kernel(const std::string& name, kernels::Scalar type) {
  return kernel_source("measure/checks.cuh", name, kernels::ScalarConfig{type}, kernels::check_threads);
}

CheckKernels::CheckKernels(Machine& machine)
    : machine_(machine), mismatches_(machine.allocate(sizeof(kernels::Mismatches), Memory::device)) {
  machine_.set(mismatches_.get(), 0, sizeof(kernels::Mismatches));
}

kernels::Mismatches CheckKernels::conclude(const Region& region) {
  const std::int64_t words = region.bytes / 8;
  run(check_kernel("find_strays"), words, kernels::find_strays::Args{words}, region.begin(0));
  kernels::Mismatches mismatches{};
  machine_.read(&mismatches, mismatches_.get(), sizeof mismatches);
  machine_.set(mismatches_.get(), 0, sizeof mismatches);
  return mismatches;
}

std::optional<std::string> describe(const kernels::Mismatches& mismatches, const Region& region,
                                    std::string_view unit) {
  const std::string_view what = region.slot == 0 && !region.operand.part ? "output" : region.operand.name;
  if (mismatches.wrong != 0) {
    const std::string within = mismatches.bound > 0 ? fmt::format(" within {:.3g}", mismatches.bound) : "";
    return fmt::format("wrong {}: {} {} differ; number {} is {} but should be {}{}", what, mismatches.wrong,
                       unit, mismatches.wrong_index, mismatches.got, mismatches.wanted, within);
  }
  if (mismatches.stray != 0) {
    return fmt::format("wrote outside the {}, at byte {} from its start", what,
                       mismatches.stray_offset - region.origin);
  }
  return std::nullopt;
}

}  // namespace shapetune::impl
