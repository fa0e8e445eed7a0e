// One thread for the whole process that compiles while calls go on.
#pragma once

#include <functional>

namespace shapetune::impl {

/// Jobs run in order, must not throw, and make no CUDA call. The end of the process, and a fork, wait for
/// the job in hand; the rest are dropped at the end, and in the child.
void run_in_background(std::function<void()> job);

}  // namespace shapetune::impl
