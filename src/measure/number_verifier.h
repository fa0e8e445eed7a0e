// The Verifier for operations that compute: exact on small integers, and within bounds on random values.
#pragma once

#include <array>

#include "measure/check_kernels.h"
#include "measure/verifier.h"

namespace shapetune::impl {

class NumberVerifier : public Verifier {
 public:
  NumberVerifier(const Problem& problem, const OperandSets& sets, Machine& machine);

  static std::vector<KernelSource> kernels_for(const Problem& problem);

  std::optional<std::string> check(const Run& run) override;
  void prepare_for_timing() override;

 private:
  struct Trial {
    Pattern pattern;
    Reference reference;
    std::shared_ptr<std::byte> expected;  // computed at the first check
  };

  void fill(const Trial& trial, const Region& region, int set);
  std::optional<std::string> check(Trial& trial, const Run& run);

  const OperandSets& sets_;
  Machine& machine_;
  CheckKernels kernels_;
  std::array<Trial, 2> trials_;
  int sets_ready_from_;  // the sets from this one on hold random values
};

}  // namespace shapetune::impl
