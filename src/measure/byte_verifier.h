// The Verifier for copies: every byte arrives, and no other changes.
#pragma once

#include "measure/check_kernels.h"
#include "measure/verifier.h"

namespace shapetune::impl {

/// Host memory is filled and checked by the host's threads, the rest by kernels.
class ByteVerifier : public Verifier {
 public:
  ByteVerifier(const OperandSets& sets, Machine& machine);

  static std::vector<KernelSource> kernels_for();

  std::optional<std::string> check(const Run& run) override;
  void prepare_for_timing() override { is_poisoned_ = false; }

 private:
  void fill_source(int sets);
  void poison_destination();

  const OperandSets& sets_;
  const Region& source_;
  const Region& destination_;
  Machine& machine_;
  CheckKernels kernels_;
  kernels::uint64 seed_ = 0;
  bool is_poisoned_ = false;  // the whole destination, which may be gigabytes, and nothing has run since
};

}  // namespace shapetune::impl
