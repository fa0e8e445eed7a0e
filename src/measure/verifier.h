// Checks every output element of a candidate against the Operation's reference.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "measure/operand_sets.h"

namespace shapetune::impl {

/// Owns the contents of a Problem's operand sets, and checks on the first.
class Verifier {
 public:
  using Run = std::function<void(const Buffers&)>;

  virtual ~Verifier() = default;

  /// Why the candidate is wrong, if it is. `run` enqueues it on the Machine.
  virtual std::optional<std::string> check(const Run& run) = 0;

  /// Puts random values in every set, unless they are there: zeros would run faster than real data does.
  /// Call it before anything runs on the sets outside `check`.
  virtual void prepare_for_timing() = 0;
};

/// Both arguments must outlive it.
std::unique_ptr<Verifier> make_verifier(const Problem& problem, const OperandSets& sets, Machine& machine);

/// The one that `make_verifier` gives for Reference::Kind::equal_bytes.
std::unique_ptr<Verifier> make_byte_verifier(const OperandSets& sets, Machine& machine);

/// The kernels that a Verifier will run.
std::vector<KernelSource> verifier_kernels(const Problem& problem, const GpuLimits& gpu);

}  // namespace shapetune::impl
