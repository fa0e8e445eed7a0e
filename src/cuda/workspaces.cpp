// Keeps scratch blocks by stream, and retires them safely.
#include "cuda/workspaces.h"

#include <algorithm>

#include "cuda/device.h"

namespace shapetune::impl {
namespace {

// CUDA does not tell when a stream is destroyed, so past this many the block used least recently goes.
// Captures are counted apart, and only their entries go: the memory stays with the graph.
constexpr std::size_t max_streams = 64;

}  // namespace

struct Workspaces::Block {
  std::mutex mutex;
  DeviceMemory owned;  // null for a capture's block
  void* data = nullptr;
  std::size_t bytes = 0;
  std::uint64_t last_lease = 0;

  /// Frees it behind the stream's work; cudaFree would wait for the whole device.
  void release(cudaStream_t stream) {
    if (!owned) return;
    const RelaxedCapture relaxed;
    check(cudaFreeAsync(owned.release(), stream), "cudaFreeAsync");
  }
};

std::shared_ptr<Workspaces::Block> Workspaces::block_for(const Key& key) {
  std::shared_ptr<Block> retired;  // freed once the lock is dropped
  const std::lock_guard lock(mutex_);
  std::shared_ptr<Block>& block = blocks_[key];
  const bool is_new = !block;
  if (is_new) block = std::make_shared<Block>();
  block->last_lease = ++leases_;
  if (!is_new) return block;

  // Freeing a block waits for the device, so only a new stream may cause it: no warm call, and no capture.
  const bool capturing = key.second != nullptr;
  std::size_t peers = 0;
  auto oldest = blocks_.find(key);
  for (auto other = blocks_.begin(); other != blocks_.end(); ++other) {
    if ((other->first.second != nullptr) != capturing) continue;
    ++peers;
    if (other->second->last_lease < oldest->second->last_lease) oldest = other;
  }
  if (peers > max_streams) {
    retired = std::move(oldest->second);
    blocks_.erase(oldest);
  }
  return block;
}

Workspaces::Lease Workspaces::lease(cudaStream_t stream, std::size_t bytes) {
  const std::optional<unsigned long long> capture = capture_id(stream);
  Key key{capture.value_or(0), capture ? stream : nullptr};
  // The id tells apart the threads' default streams, and a new stream from a destroyed one at its address.
  if (!capture) check(cudaStreamGetId(stream, &key.first), "cudaStreamGetId");

  std::shared_ptr<Block> block = block_for(key);
  std::unique_lock lock(block->mutex);
  if (block->bytes < bytes) {
    // Doubling keeps a program with ever-growing sizes from allocating at every call.
    const std::size_t grown = std::max(bytes, std::min(2 * block->bytes, bytes + (std::size_t{32} << 20)));
    DeviceMemory memory = allocate_device(grown);
    block->release(stream);
    block->data = memory.get();
    block->bytes = grown;
    if (capture) {
      const std::lock_guard guard(mutex_);
      captured_.push_back(memory.release());
    } else {
      block->owned = std::move(memory);
    }
  }
  void* data = block->data;
  return {std::move(block), std::move(lock), data};
}

void Workspaces::free_captured() {
  const std::lock_guard lock(mutex_);
  std::erase_if(blocks_, [](const auto& pair) { return pair.first.second != nullptr; });
  for (void* data : captured_) cudaFree(data);
  captured_.clear();
}

}  // namespace shapetune::impl
