// Scratch device memory: one block for each stream, and one for each stream of each graph capture, which ends
// with the graph.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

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

}  // namespace shapetune::impl
