// The Machine that is the current GPU.
#pragma once

#include <memory>
#include <vector>

#include "jit/planner.h"
#include "measure/clock_recovery.h"
#include "measure/machine.h"

namespace shapetune::impl {

/// Works on a stream of its own. It must outlive what it allocates.
class GpuMachine : public Machine {
 public:
  explicit GpuMachine(Planner& planner);

  Planner& planner() { return planner_; }
  cudaStream_t stream() const { return stream_.get(); }

  /// Waits, for a second or two at most, until the card's clock has recovered from earlier work.
  void await_full_clock();

  const GpuLimits& gpu() const override { return planner_.resources().gpu(); }
  std::shared_ptr<std::byte> allocate(std::size_t bytes, Memory memory) override;
  void run(const Recipe& recipe, const Buffers& buffers) override;
  void set(void* device, int byte, std::size_t bytes) override;
  void write(void* device, const void* host, std::size_t bytes) override;
  void read(void* host, const void* device, std::size_t bytes) override;
  void synchronise() override;

 private:
  /// Pinning or faulting in a gigabyte takes longer than tuning a shape, so blocks are kept for the next.
  struct Block {
    std::shared_ptr<std::byte> data;
    std::size_t bytes;
    Memory memory;
  };

  Planner& planner_;
  OwnedStream stream_;
  std::vector<Block> blocks_;
  ClockRecovery clock_;
};

}  // namespace shapetune::impl
