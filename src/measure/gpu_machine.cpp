// Memory and launches on the current GPU.
#include "measure/gpu_machine.h"
#include <fmt/core.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cstdlib>
#include "core/arithmetic.h"
#include "core/names.h"
#include "core/operand.h"
#include "cuda/device.h"
#include "measure/rates.h"

namespace shapetune::impl {
namespace {

/// Past this, a managed allocation would thrash, and a host one would draw the system's OOM killer.
std::size_t room_for(Memory memory) {
  if (on_host(memory)) return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return free_device_bytes();
}

/// Null if there is no room.
std::shared_ptr<std::byte> try_allocate(std::size_t bytes, Memory memory) {
  if (bytes > room_for(memory)) return nullptr;
  try {
    switch (memory) {
      case Memory::pinned: return allocate_pinned(bytes);
      case Memory::managed: return allocate_managed(bytes);
      case Memory::pageable: return {static_cast<std::byte*>(std::aligned_alloc(4096, bytes)), std::free};
      default: return allocate_device(bytes);
    }
  } catch (const Error& error) {
    if (error.code() != ErrorCode::out_of_memory) throw;
    return nullptr;
  }
}

namespace chains = kernels::multiply_adds;

constexpr const char* rates_file = "measure/rates.cuh";

}  // namespace

GpuMachine::GpuMachine(Planner& planner) : planner_(planner), stream_(make_stream()) {}

void GpuMachine::await_full_clock() {
  const std::shared_ptr<const Plan> probe = planner_.plan({.launches = {clock_probe()}});
  const std::array events{make_event(), make_event()};
  clock_.recover([&] {
    // The first run hides the host's part in launching the second.
    for (const OwnedEvent& event : events) {
      probe->run({}, stream(), planner_.resources());
      check(cudaEventRecord(event.get(), stream()), "cudaEventRecord");
    }
    synchronise();
    return us_between(events[0], events[1]);
  });
}

std::shared_ptr<std::byte> GpuMachine::allocate(std::size_t bytes, Memory memory) {
  bytes = round_up(std::max<std::size_t>(bytes, 1), 4096);
  const auto idle = [&](const Block& block) { return block.memory == memory && block.data.use_count() == 1; };
  const Block* best = nullptr;
  for (const Block& block : blocks_) {
    // Device memory is quick to get, and a block far too large would starve the next request.
    const bool fits = block.bytes >= bytes && (on_host(memory) || block.bytes <= 4 * bytes);
    if (idle(block) && fits && (best == nullptr || block.bytes < best->bytes)) best = &block;
  }
  if (best != nullptr) return best->data;

  const auto drop_idle = [&] {
    synchronise();
    std::erase_if(blocks_, idle);
  };
  std::size_t idle_bytes = 0;
  for (const Block& block : blocks_) idle_bytes += idle(block) ? block.bytes : 0;
  // Others may share the card, so little is hoarded.
  if (on_host(memory) || idle_bytes > static_cast<std::size_t>(gpu().memory_bytes / 16)) drop_idle();
  std::shared_ptr<std::byte> data = try_allocate(bytes, memory);
  if (!data) {
    drop_idle();
    data = try_allocate(bytes, memory);
  }
  if (!data) {
    throw Error(ErrorCode::out_of_memory,
                fmt::format("no room for another {:.3g} GB of {} memory; {:.3g} GB is available",
                            static_cast<double>(bytes) / 1e9, name_of(memory),
                            static_cast<double>(room_for(memory)) / 1e9));
  }
  blocks_.push_back({data, bytes, memory});
  return data;
}

void GpuMachine::run(const Recipe& recipe, const Buffers& buffers) {
  planner_.plan(recipe)->run(buffers, stream(), planner_.resources());
}

void GpuMachine::set(void* device, int byte, std::size_t bytes) {
  check(cudaMemsetAsync(device, byte, bytes, stream()), "cudaMemsetAsync");
}

void GpuMachine::write(void* device, const void* host, std::size_t bytes) {
  check(cudaMemcpyAsync(device, host, bytes, cudaMemcpyDefault, stream()), "cudaMemcpyAsync");
  synchronise();
}

void GpuMachine::read(void* host, const void* device, std::size_t bytes) { write(host, device, bytes); }

void GpuMachine::synchronise() { check(cudaStreamSynchronize(stream()), "cudaStreamSynchronize"); }

Launch streaming_copy(int unroll, std::int64_t bytes) {
  const kernels::stream_copy::Args args{bytes / 16};
  const kernels::stream_copy::Config config{unroll};
  return launch_of(kernel_source(rates_file, "stream_copy", config, kernels::rate_threads),
                   {std::max<std::int64_t>(args.chunks / kernels::rate_threads / unroll, 1)},
                   kernels::rate_threads, 0, args);
}

Launch multiply_adds(DType dtype, unsigned blocks, int rounds) {
  return launch_of(
      kernel_source(rates_file, "multiply_adds", chains::Config{scalar_of(dtype)}, kernels::rate_threads),
      {blocks}, kernels::rate_threads, 0, chains::Args{rounds});
}

double flops_of_multiply_adds(unsigned blocks, int rounds) {
  return 2.0 * blocks * kernels::rate_threads * rounds * chains::steps * chains::chains;
}

Launch clock_probe() { return multiply_adds(f32, 1, 512); }

}  // namespace shapetune::impl
