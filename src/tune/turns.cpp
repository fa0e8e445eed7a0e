// Polls for lock files, since the tuner that holds one may have been suspended.
#include "tune/turns.h"

#include <fmt/core.h>

#include <thread>
#include <utility>

namespace shapetune::impl {

std::unique_ptr<FileLock> Turns::take(const std::string& part) const {
  constexpr double long_wait_seconds = 5;
  const std::string path =
      "/tmp/shapetune-" + part + ".lock";  // not TMPDIR, which schedulers set for each job
  const double start = now_seconds();
  bool has_warned = false;
  const auto wait = [&] {
    stop_.throw_if_raised();
    if (const double now = now_seconds(); now - start > long_wait_seconds) {
      if (!std::exchange(has_warned, true))
        reporter_.warn(fmt::format("waiting for another tuner, which holds {}; it may be suspended", path));
      if (now > deadline_) throw Stopped{};
    }
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  };
  try {
    // Whoever waits holds this one, so the tuner whose turn ends cannot take the next as well.
    const FileLock next_in_line(path + ".next", wait);
    return std::make_unique<FileLock>(path, wait);
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace shapetune::impl
