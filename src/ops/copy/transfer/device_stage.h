// What the Plans of copies across the bus are made of: transfers by the copy engines, kernels between scratch
// memory and the device's operand, and host threads.
#pragma once

#include <cstddef>
#include <vector>

#include "cuda/kernel.h"
#include "cuda/resources.h"
#include "ops/copy/host/thread_pool.h"
#include "ops/copy/transfer/wire_layout.h"

namespace shapetune::impl::copy {

class DeviceStage {
 public:
  /// Adds the kernels that it may need: the built-in one first and, if `compiled`, the best for each slab
  /// shape.
  static void build(Lowering& lowering, const Copy& copy, const WireLayout& wire, bool compiled,
                    const GpuLimits& gpu);

  DeviceStage(const Copy& copy, const WireLayout& wire, const Recipe& recipe, const Kernels& kernels,
              const Resources& resources);

  const Slabs& slabs() const { return slabs_; }
  std::size_t scratch_bytes() const { return steps_.empty() ? 0 : slabs_.scratch_bytes(); }

  /// Enqueues the transfer of the wire's bytes from `begin` to `end`, which lie within one slab and at
  /// `host`, with the slab's kernel before its first bytes or after its last.
  void enqueue(const Slabs::Slab& slab, std::int64_t begin, std::int64_t end, std::byte* host,
               const Buffers& buffers, cudaStream_t stream) const;

 private:
  struct Step {
    Launch launch;
    std::shared_ptr<const Kernel> kernel;
    std::int64_t dst_offset, src_offset;
  };
  void launch(const Step& step, std::byte* dst, std::byte* src, cudaStream_t stream) const;

  bool uploads_;
  Slabs slabs_;
  std::vector<Step> steps_;  // one for each slab shape; none if the operand is the wire layout
};

/// The operand on the host's side, whichever way the copy goes.
inline std::byte* host_operand(const Buffers& buffers, bool uploads) {
  return static_cast<std::byte*>(buffers[uploads ? slot_src : slot_dst]);
}

inline void transfer(void* dst, const void* src, std::int64_t bytes, cudaStream_t stream) {
  check(cudaMemcpyAsync(dst, src, static_cast<std::size_t>(bytes), cudaMemcpyDefault, stream),
        "cudaMemcpyAsync");
}

/// Throws Error if the stream is being captured, and leaves the capture valid.
void refuse_capture(cudaStream_t stream);

class HostThreads {
 public:
  explicit HostThreads(Resources& resources)
      : pool_(ThreadPool::shared()), limit_(resources.options().host_threads) {}

  /// For a copy that can use `threads`, the caller's among them.
  ThreadTeam team(int threads) const {
    return {pool_.get(), std::min((limit_ == 0 ? threads : std::min(threads, limit_)) - 1, pool_->size())};
  }

 private:
  std::shared_ptr<ThreadPool> pool_;
  int limit_;
};

}  // namespace shapetune::impl::copy
