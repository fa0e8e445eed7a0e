// The inside of a worker process: its interface to the compiler and the GPU, which tests replace with a fake.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/operation.h"
#include "jit/planner.h"
#include "tune/worker/protocol.h"

namespace shapetune::impl::tuning {

/// Measures candidates on one GPU, for one Problem at a time. Members throw Error.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  /// Closes the previous Problem. Returns the Choices that can be listed only with a GPU, such as cuBLASLt's.
  virtual std::vector<Choice> open(const Problem& problem, CacheState cache) = 0;
  virtual bool uses_host_clock() const = 0;

  /// These are as in Harness.
  virtual double probe(const Choice& choice, double cutoff_us) = 0;
  virtual std::optional<std::string> verify(const Choice& choice) = 0;
  virtual std::vector<Timing> race(const std::vector<Choice>& choices, RaceLength length) = 0;

  /// Whether the last Error was sticky, so that this process can no longer use the GPU.
  virtual bool is_broken() = 0;
};

class Backend {
 public:
  virtual ~Backend() = default;

  virtual std::string compile(const KernelSource& kernel, int arch) = 0;
  /// Throws Error (no_device), with the reason, rather than list none.
  virtual std::vector<GpuInfo> gpus() = 0;
  /// Without `kernels`, which the tuner works out.
  virtual Provenance provenance(const Problem& problem) = 0;
  /// Whether other work is running on the device.
  virtual bool is_busy(int device) = 0;
  virtual std::unique_ptr<Evaluator> attach(int device, CubinSource cubins) = 0;
};

/// NVRTC behind the user's cubin cache, and the real GPUs.
std::unique_ptr<Backend> cuda_backend();

/// A worker's `main`: answers requests until the tuner goes. Returns only if no tuner started this process.
int serve_tuner(int argc, char** argv, const Registry& operations, Backend& backend);

}  // namespace shapetune::impl::tuning
