// Launches the kernels of measure/checks.cuh, and puts their Verdict into words.
#pragma once

#include <optional>
#include <string>

#include "measure/operand_sets.h"

namespace shapetune::impl {

KernelSource check_kernel(const std::string& name, kernels::Scalar type = kernels::Scalar::i64);

class CheckKernels {
 public:
  explicit CheckKernels(Machine& machine);

  /// Runs a kernel over `count` items of `out`.
  template <class Args>
  void run(const KernelSource& kernel, std::int64_t count, const Args& args, void* out,
           const void* in = nullptr) {
    run_bytes(kernel, count, bytes_of(args), out, in);
  }

  /// Looks for strays in the region's first set, then gives all that was found since the last call.
  kernels::Verdict conclude(const Region& region);

 private:
  void run_bytes(const KernelSource& kernel, std::int64_t count, std::vector<std::byte> args, void* out,
                 const void* in);

  Machine& machine_;
  std::shared_ptr<std::byte> verdict_;
};

/// The wrong elements or strays that a Verdict holds. `unit` is what it counted: "elements" or "bytes".
std::optional<std::string> describe(const kernels::Verdict& verdict, const Region& region,
                                    std::string_view unit);

}  // namespace shapetune::impl
