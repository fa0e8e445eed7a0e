// Scratch device memory: one block for each stream, and one for each stream of each graph capture.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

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

  /// Frees what captures were given, which otherwise stays until the process ends because a graph may
  /// outlive us. Only for a caller that made every such graph and has destroyed them all.
  void free_captured();

 private:
  using Key = std::pair<unsigned long long, cudaStream_t>;  // a stream's id, or a capture's id and stream
  std::shared_ptr<Block> block_for(const Key& key);

  std::mutex mutex_;
  std::uint64_t leases_ = 0;
  std::map<Key, std::shared_ptr<Block>> blocks_;
  std::vector<void*> captured_;
};

}  // namespace shapetune::impl
