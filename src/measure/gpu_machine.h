// The Machine that is the current GPU.
#pragma once

#include <memory>
#include <vector>
#include "core/recipe.h"
#include "jit/planner.h"
#include "measure/clock_recovery.h"
#include "measure/machine.h"
#include "shapetune/dtype.h"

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

/// With no bytes it is an empty launch.
Launch streaming_copy(int unroll, std::int64_t bytes);

/// It touches no memory, and does `flops_of_multiply_adds` operations.
Launch multiply_adds(DType dtype, unsigned blocks, int rounds);
double flops_of_multiply_adds(unsigned blocks, int rounds);

/// One block for some 150 microseconds: its time follows the SMs' clock, and it draws little power.
Launch clock_probe();

}  // namespace shapetune::impl
