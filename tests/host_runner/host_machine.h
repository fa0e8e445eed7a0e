// The Machine that runs kernel sources on the CPU, under AddressSanitizer, with a fiber for each thread.
#pragma once

#include <gtest/gtest.h>

#include <random>

#include "core/operation.h"
#include "measure/machine.h"

namespace shapetune::impl {

/// Compiles each kernel with the host's compiler, against the twins of the PTX wrappers, and keeps the
/// result in the build folder. Each run_with_workspace takes the threads in the opposite order to the last,
/// so a missing barrier shows. A deadlock throws Error.
class HostMachine : public Machine {
 public:
  std::shared_ptr<std::byte> allocate(std::size_t bytes, Memory memory) override;
  void run(const Recipe& recipe, const Buffers& buffers) override;
  void set(void* device, int byte, std::size_t bytes) override;
  void write(void* device, const void* host, std::size_t bytes) override;
  void read(void* host, const void* device, std::size_t bytes) override;
  void synchronise() override {}
  const GpuLimits& gpu() const override;

  /// Runs a Recipe with a poisoned workspace of its own.
  void run_with_workspace(const Recipe& recipe, Buffers buffers);

 private:
  bool backwards_ = false;
};

/// An sm_90 card, or another, with two SMs: small problems then take a persistent kernel round its loop.
GpuLimits small_gpu(int arch = 90);

/// Verifies a Choice of a kernel family as the tuner would.
testing::AssertionResult right_on_host(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu = small_gpu());

/// `orders_hold` for a sample from `choices_of_each_order`.
testing::AssertionResult orders_hold_on_host(const Problem& problem, std::size_t prebuilt,
                                             std::size_t compiled, std::mt19937& random);

}  // namespace shapetune::impl
