// The checks that only a user's kernel needs: that its baseline works, and that a setting which may be run at
// other sizes is right at some.
#pragma once

#include "tune/search/trials.h"

namespace shapetune::impl::tuning {

/// For any other Operation its members do nothing. `gpu` has the shape open before and after each.
class UserKernelChecks {
 public:
  UserKernelChecks(RunContext& run, CompilePool& compilers, RemoteGpu& gpu, const Shape& shape)
      : run_(run), compilers_(compilers), gpu_(gpu), shape_(shape) {}

  /// Throws Error if the baseline faults, hangs or disagrees with itself: every candidate would be blamed.
  void require_baseline() { require_baseline(shape_.problem); }

  /// Sets the error of each Trial that fails on a ragged size. Throws Error if the baseline does.
  void check_ragged(std::vector<Trial*> trials);

 private:
  void require_baseline(const Problem& problem);
  void open(const Problem& problem);
  CubinFutures compiled(const std::vector<KernelSource>& kernels);
  /// Throws TrialError.
  void verify(const Problem& problem, const Choice& choice, double limit_seconds);

  RunContext& run_;
  CompilePool& compilers_;
  RemoteGpu& gpu_;
  const Shape& shape_;
  std::set<Choice> checked_;
};

}  // namespace shapetune::impl::tuning
