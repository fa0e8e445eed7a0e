// Notes the shapes that a dispatcher runs while a function does, and what users' kernels are given.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "api/request.h"
#include "store/config.h"

namespace shapetune::impl {

/// Thread-safe. It sees the calls of every thread, since a framework may run part of a step on its own.
class ShapeCollector {
 public:
  struct Collected {
    std::string config;
    std::shared_ptr<const std::filesystem::path> inputs;  // a temporary folder, which ends with its owners
  };

  /// Throws what `work` throws, and Error if it is collecting already.
  Collected collect(const std::function<void()>& work);

  bool is_on() const { return is_on_.load(std::memory_order_relaxed); }

  /// Call it before the launch. The first of each shape of a user's kernel waits for the stream.
  void note(const Problem& problem, const Buffers& buffers, CUstream_st* stream);

 private:
  Problem with_inputs(const Problem& problem, const Buffers& buffers, CUstream_st* stream);

  std::atomic<bool> is_on_ = false;
  std::mutex mutex_;
  std::vector<Shape> shapes_;
  std::map<std::string, std::size_t> places_;  // by the Problem's key
  std::shared_ptr<const std::filesystem::path> inputs_;
};

}  // namespace shapetune::impl
