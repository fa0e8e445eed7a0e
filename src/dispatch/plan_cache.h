// Finds what was prepared for a call again from the call's raw description, in tens of nanoseconds.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/hash.h"
#include "core/problem.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl {

/// All that decides a call's Problem and Binding, as words. It lives on the caller's stack.
class Signature {
 public:
  void add(std::uint64_t word) { words_[size_++] = word; }

  void add(const ConstTensorView& view) {
    const auto low_bits = reinterpret_cast<std::uintptr_t>(view.data()) % 16;
    add(std::uint64_t{view.dtype().bytes} << 32 | static_cast<unsigned>(view.dtype().kind) << 24 |
        static_cast<unsigned>(view.memory()) << 16 | view.rank() << 8 | low_bits << 1 |
        (view.is_pointer_batch() ? 1 : 0));
    for (const std::int64_t extent : view.extents()) add(extent);
    for (const std::int64_t stride : view.strides()) add(stride);
  }

  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(words_.data()), size_ * sizeof(std::uint64_t)};
  }

 private:
  std::array<std::uint64_t, 5 + kernels::max_operands*(1 + 2 * max_rank)> words_;
  std::size_t size_ = 0;
};

/// Thread-safe and bounded: when the young half is full the old half is dropped, less what was used again.
template <class Item>
class PlanCache {
 public:
  explicit PlanCache(std::size_t half_capacity = 4096) : half_capacity_(half_capacity) {}

  std::shared_ptr<const Item> find(const Signature& signature) {
    std::shared_lock lock(mutex_);
    if (const auto found = young_.find(signature.bytes()); found != young_.end()) return found->second;
    const auto found = old_.find(signature.bytes());
    if (found == old_.end()) return nullptr;
    std::shared_ptr<const Item> item = found->second;
    lock.unlock();
    store(signature, item);
    return item;
  }

  void store(const Signature& signature, std::shared_ptr<const Item> item) {
    typename Map::node_type freed;  // once the lock is free
    const std::lock_guard lock(mutex_);
    if (young_.size() >= half_capacity_) {
      dropped_.swap(old_);
      old_.swap(young_);
    }
    if (!dropped_.empty()) freed = dropped_.extract(dropped_.begin());
    young_[std::string(signature.bytes())].swap(item);
  }

 private:
  struct Hash {
    using is_transparent = void;
    std::size_t operator()(std::string_view bytes) const { return hash64(bytes); }
  };
  using Map = std::unordered_map<std::string, std::shared_ptr<const Item>, Hash, std::equal_to<>>;

  std::size_t half_capacity_;
  std::shared_mutex mutex_;
  Map young_, old_;
  Map dropped_;  // each store frees one, since all at once would take milliseconds
};

}  // namespace shapetune::impl
