// What launches in one context share and change: scratch memory, library handles, staging buffers.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <unordered_map>
#include "core/gpu_limits.h"
#include "core/recipe.h"
#include "cuda/handles.h"

namespace shapetune::impl {

class Workspaces {
  struct Block;

 public:
  /// Hold it while enqueueing, so that two threads on one stream cannot interleave launches that share it.
  struct Lease {
    std::shared_ptr<Block> block;
    std::unique_lock<std::mutex> lock;
    void* data;
  };

  /// Allocates only when the stream is new or needs more than before.
  Lease lease(cudaStream_t stream, std::size_t bytes);

  /// Frees the blocks of graphs that have been destroyed, which CUDA's own notice of that may not do. It
  /// costs one load unless there are some.
  static void reclaim(cudaStream_t stream);

 private:
  using Key = std::pair<unsigned long long, cudaStream_t>;  // a stream's id, or a capture's id and stream
  std::shared_ptr<Block> block_for(const Key& key);

  std::mutex mutex_;
  std::uint64_t leases_ = 0;
  std::map<Key, std::shared_ptr<Block>> blocks_;
};

struct ResourceOptions {
  int host_threads = 0;                  // of one copy, with the caller's; 0 for one a usable core
  std::size_t staging_bytes = 64 << 20;  // the cap on pinned staging, and on a copy's device scratch
};

/// Thread-safe. Its context must be the current one whenever it is used.
class Resources {
 public:
  explicit Resources(int device, ResourceOptions options = {});

  int device() const { return device_; }
  const GpuLimits& gpu() const { return gpu_; }
  const ResourceOptions& options() const { return options_; }
  Workspaces& workspaces() { return workspaces_; }

  /// State that only some families need, made by `State(Resources&)` on first use. It guards itself.
  template <class State>
  State& state() {
    Holder& holder = holder_for(typeid(State));
    const std::lock_guard lock(holder.mutex);
    if (!holder.state) holder.state = std::make_shared<State>(*this);
    return *static_cast<State*>(holder.state.get());
  }

 private:
  struct Holder {
    std::mutex mutex;  // its own, so that loading cuBLAS holds up no copy
    std::shared_ptr<void> state;
  };
  Holder& holder_for(std::type_index type);

  int device_;
  GpuLimits gpu_;
  ResourceOptions options_;
  Workspaces workspaces_;
  std::mutex mutex_;
  std::unordered_map<std::type_index, Holder> holders_;
};

/// Runs a Plan, lending it the stream's workspace unless `buffers` brings one.
void launch(const Plan& plan, const kernels::Buffers& buffers, cudaStream_t stream, Resources& resources);

}  // namespace shapetune::impl
