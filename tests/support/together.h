// Starts threads at the same moment.
#pragma once

#include <functional>
#include <future>
#include <latch>
#include <vector>

namespace shapetune::impl {

/// Runs `work(0)` to `work(count - 1)` on as many new threads, and throws what one of them threw.
inline void together(int count, const std::function<void(int)>& work) {
  std::latch start(count);
  std::vector<std::future<void>> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i) {
    threads.push_back(std::async(std::launch::async, [&, i] {
      start.arrive_and_wait();
      work(i);
    }));
  }
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace shapetune::impl
