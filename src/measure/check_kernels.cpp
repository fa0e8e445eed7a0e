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
    : machine_(machine), verdict_(machine.allocate(sizeof(kernels::Verdict), Memory::device)) {
  machine_.set(verdict_.get(), 0, sizeof(kernels::Verdict));
}

void CheckKernels::run_bytes(const KernelSource& kernel, std::int64_t count, std::vector<std::byte> args,
                             void* out, const void* in) {
  if (count == 0) return;
  const auto blocks = static_cast<unsigned>(
      std::min<std::int64_t>(ceil_div(count, kernels::check_threads), machine_.busy_blocks()));
  const Launch launch{
      .kernel = kernel, .grid = {blocks, 1, 1}, .threads = kernels::check_threads, .args = std::move(args)};
  machine_.run({.launches = {launch}}, {.out = out, .a = in, .workspace = verdict_.get()});
}

kernels::Verdict CheckKernels::conclude(const Region& region) {
  const std::int64_t words = region.bytes / 8;
  run(check_kernel("find_strays"), words, kernels::find_strays::Args{words}, region.begin(0));
  kernels::Verdict verdict{};
  machine_.read(&verdict, verdict_.get(), sizeof verdict);
  machine_.set(verdict_.get(), 0, sizeof verdict);
  return verdict;
}

std::optional<std::string> describe(const kernels::Verdict& verdict, const Region& region,
                                    std::string_view unit) {
  const std::string_view what = region.operand.slot == slot_indices ? "indices" : "output";
  if (verdict.wrong != 0) {
    const std::string within = verdict.bound > 0 ? fmt::format(" within {:.3g}", verdict.bound) : "";
    return fmt::format("wrong {}: {} {} differ; number {} is {} but should be {}{}", what, verdict.wrong,
                       unit, verdict.wrong_index, verdict.got, verdict.wanted, within);
  }
  if (verdict.stray != 0) {
    return fmt::format("wrote outside the {}, at byte {} from its start", what,
                       verdict.stray_offset - region.origin);
  }
  return std::nullopt;
}

}  // namespace shapetune::impl
