// Waiting for something that is usually microseconds away, but may be seconds.
#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace shapetune::impl::copy {

/// Yields at first, since a sleep costs a tenth of a millisecond, and then sleeps for a small share of the
/// time waited so far.
class Backoff {
 public:
  static constexpr std::chrono::microseconds patience{500};

  void wait() {
    const auto now = Clock::now();
    if (since_ == Clock::time_point{}) since_ = now;
    if (now - since_ < patience) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(
          std::min<Clock::duration>((now - since_) / 32, std::chrono::milliseconds(1)));
    }
  }

  void reset() { since_ = {}; }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point since_;
};

}  // namespace shapetune::impl::copy
