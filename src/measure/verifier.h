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

  /// An operand that must get its first contents back before each timed launch.
  struct Restore {
    int slot;
    const void* contents;  // on the device
    std::size_t bytes;
  };
  virtual std::vector<Restore> restores() const { return {}; }
};

/// Both arguments must outlive it.
std::unique_ptr<Verifier> make_verifier(const Problem& problem, const OperandSets& sets, Machine& machine);

/// The one that `make_verifier` gives for Reference::Kind::equal_bytes.
std::unique_ptr<Verifier> make_byte_verifier(const OperandSets& sets, Machine& machine);

/// The one for Reference::Kind::baseline, whose operands must be packed, and its kernels.
std::unique_ptr<Verifier> make_baseline_verifier(const Problem& problem, const OperandSets& sets,
                                                 Machine& machine);
std::vector<KernelSource> baseline_verifier_kernels(const Problem& problem, const GpuLimits& gpu);

/// Runs a Recipe with a new workspace, and gives that.
std::shared_ptr<std::byte> run_with_workspace(const Recipe& recipe, Buffers buffers, Machine& machine);

/// The kernels that a Verifier will run.
std::vector<KernelSource> verifier_kernels(const Problem& problem, const GpuLimits& gpu);

}  // namespace shapetune::impl
