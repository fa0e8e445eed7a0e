// Heap memory and fibers behind the Machine interface.
#include "host_runner/host_machine.h"

#include <cstdlib>

#include "host_runner/fiber_grid.h"
#include "host_runner/host_compiler.h"
#include "measure/verifier.h"
#include "support/candidates.h"
#include "support/orders.h"

// Leaks are not what this tier looks for, and the search for them fails under some sandboxes and debuggers.
extern "C" __attribute__((visibility("default"))) const char* __asan_default_options() {
  return "detect_leaks=0:detect_stack_use_after_return=0:protect_shadow_gap=0";
}

namespace shapetune::impl {

std::shared_ptr<std::byte> HostMachine::allocate(std::size_t bytes, Memory) {
  void* data = nullptr;
  if (posix_memalign(&data, 256, bytes) != 0) throw std::bad_alloc();
  return {static_cast<std::byte*>(std::memset(data, kernels::poison, bytes)), std::free};
}

void HostMachine::run(const Recipe& recipe, const Buffers& buffers) {
  for (const Launch& launch : recipe.launches) {
    host_runner::run_grid(host_runner::load_on_host(launch.kernel), launch, buffers, backwards_);
  }
}

void HostMachine::run_with_workspace(const Recipe& recipe, Buffers buffers) {
  const std::shared_ptr<std::byte> workspace = allocate(recipe.workspace_bytes, Memory::device);
  buffers.workspace = workspace.get();
  run(recipe, buffers);
  backwards_ = !backwards_;
}

const GpuLimits& HostMachine::gpu() const {
  static const GpuLimits limits = small_gpu();
  return limits;
}

void HostMachine::set(void* device, int byte, std::size_t bytes) { std::memset(device, byte, bytes); }
void HostMachine::write(void* device, const void* host, std::size_t bytes) {
  std::memcpy(device, host, bytes);
}
void HostMachine::read(void* host, const void* device, std::size_t bytes) {
  std::memcpy(host, device, bytes);
}

GpuLimits small_gpu(int arch) {
  GpuLimits gpu = typical_gpu(arch);
  gpu.sm_count = 2;
  return gpu;
}

testing::AssertionResult right_on_host(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  return attempt(problem, choice, gpu, [&](const Recipe& recipe) {
    HostMachine machine;
    const OperandSets sets(problem, 1, machine);
    const std::unique_ptr<Verifier> verifier = make_verifier(problem, sets, machine);
    // Both orders of threads get a turn: a copy's check runs the candidate once, the others twice.
    std::optional<std::string> reason;
    for (int runs = 0; runs < 2 && !reason;) {
      reason = verifier->check([&](const Buffers& buffers) {
        machine.run_with_workspace(recipe, buffers);
        ++runs;
      });
    }
    return reason;
  });
}

testing::AssertionResult orders_hold_on_host(const Problem& problem, std::size_t prebuilt,
                                             std::size_t compiled, std::mt19937& random) {
  HostMachine machine;
  return orders_hold(problem, choices_of_each_order(problem, machine.gpu(), prebuilt, compiled, random),
                     machine, [&](const Choice& choice, const Buffers& buffers) {
                       machine.run_with_workspace(recipe_of(problem, choice, machine.gpu()), buffers);
                     });
}

}  // namespace shapetune::impl
