// Counts a program's calls by Problem, and adds them to a config when it is done.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "core/operation.h"
#include "dispatch/settings.h"

namespace shapetune::impl {

/// Thread-safe. It writes when it is destroyed, or at the end of the process if it never is. A forked
/// child counts from zero.
class CallCounts {
 public:
  using Counter = std::atomic<std::int64_t>;

  CallCounts(std::filesystem::path file, const Registry& operations, Log log);
  ~CallCounts();

  /// Valid for as long as this is. Null once there are as many Problems as a config may hold.
  Counter* counter_for(const Problem& problem);

 private:
  struct Count {
    explicit Count(Problem problem) : problem(std::move(problem)) {}
    Problem problem;
    Counter calls = 0;
  };
  static void register_handlers();
  void write() noexcept;

  std::filesystem::path file_;
  const Registry& operations_;
  Log log_;
  std::mutex mutex_;
  std::map<std::string, Count> counts_;
};

}  // namespace shapetune::impl
