// Keeps the counters, and a list of the live ones for the end of the process.
#include "dispatch/call_counts.h"

#include <unistd.h>

#include <cstdlib>
#include <set>

#include "store/recorder.h"

namespace shapetune::impl {
namespace {

constexpr std::size_t max_problems = 100'000;

struct Live {
  std::mutex mutex;
  std::set<CallCounts*> all;
};

Live& live() {
  static auto* const instance = new Live;
  return *instance;
}

}  // namespace

CallCounts::CallCounts(std::filesystem::path file, Operations operations, Log log)
    : file_(std::move(file)), operations_(operations), log_(std::move(log)), process_(getpid()) {
  prepare_recording_at_exit(operations_);
  [[maybe_unused]] static const int registered = std::atexit([] {
    const std::lock_guard lock(live().mutex);
    for (CallCounts* counts : live().all) counts->write();
  });
  const std::lock_guard lock(live().mutex);
  live().all.insert(this);
}

CallCounts::~CallCounts() {
  const std::lock_guard lock(live().mutex);
  live().all.erase(this);
  write();
}

CallCounts::Counter* CallCounts::counter_for(const Problem& problem) {
  const std::lock_guard lock(mutex_);
  if (counts_.size() >= max_problems && !counts_.contains(problem.key())) return nullptr;
  return &counts_.try_emplace(problem.key(), problem).first->second.calls;
}

void CallCounts::write() noexcept {
  if (getpid() != process_) return;
  try {
    const std::lock_guard lock(mutex_);
    std::vector<std::pair<Problem, std::int64_t>> shapes;
    for (auto& pair : counts_) {
      if (const std::int64_t calls = pair.second.calls.exchange(0))
        shapes.emplace_back(pair.second.problem, calls);
    }
    if (!shapes.empty()) record_shapes(file_, shapes, operations_);
  } catch (const std::exception& error) {
    log_(std::string("warning: the shapes were not recorded: ") + error.what());
  }
}

}  // namespace shapetune::impl
