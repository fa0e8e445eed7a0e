// The process's one background thread, of low priority, on which shapes are promoted.
#pragma once

#include <functional>

namespace shapetune::impl {

/// Jobs must not throw, and make no CUDA call. The newest runs first, and the oldest of too many is dropped.
/// The end of the process, and a fork, wait for the job in hand; the rest are dropped at the end, and in the
/// child.
void run_in_background(std::function<void()> job);

/// While there is one, any call starts its shape's promotion. Its end waits for the jobs given meanwhile.
class Hurry {
 public:
  Hurry();
  ~Hurry();
  Hurry(const Hurry&) = delete;
  Hurry& operator=(const Hurry&) = delete;

  static bool is_on();
};

}  // namespace shapetune::impl
