// Launches the kernels of measure/checks.cuh, and puts their Mismatches into words.
#pragma once

#include <optional>
#include <string>

#include "core/arithmetic.h"
#include "measure/operand_sets.h"

namespace shapetune::impl {

KernelSource check_kernel(const std::string& name, kernels::Scalar type = kernels::Scalar::i64);

class CheckKernels {
 public:
  explicit CheckKernels(Machine& machine);

  /// Runs a kernel over `count` items of `out`.
  template <class Args>
  void run(const KernelSource& kernel, std::int64_t count, const Args& args, void* out, void* in = nullptr) {
    if (count == 0) return;
    const std::int64_t blocks =
        std::min<std::int64_t>(ceil_div(count, kernels::check_threads), machine_.gpu().sm_count * 8);
    machine_.run({{launch_of(kernel, {blocks}, kernels::check_threads, 0, args)}},
                 {{}, mismatches_.get(), {out, in}});
  }

  /// Looks for strays in the region's first set, then gives all that was found since the last call.
  kernels::Mismatches conclude(const Region& region);

 private:
  Machine& machine_;
  std::shared_ptr<std::byte> mismatches_;
};

/// The wrong elements or strays that a Mismatches holds. `unit` is what it counted: "elements" or "bytes".
std::optional<std::string> describe(const kernels::Mismatches& mismatches, const Region& region,
                                    std::string_view unit);

}  // namespace shapetune::impl
