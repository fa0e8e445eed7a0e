// Keeps the counters, and a list of the live ones for a fork and the end of the process.
#include "dispatch/call_counts.h"

#include <pthread.h>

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

void CallCounts::register_handlers() {
  std::atexit([] {
    const std::lock_guard lock(live().mutex);
    for (CallCounts* counts : live().all) counts->write();
  });
  // A lock that another thread held at the fork would never be free in the child.
  const auto lock_all = [] {
    live().mutex.lock();
    for (CallCounts* counts : live().all) counts->mutex_.lock();
  };
  static constexpr auto unlock_all = [] {
    for (CallCounts* counts : live().all) counts->mutex_.unlock();
    live().mutex.unlock();
  };
  pthread_atfork(lock_all, unlock_all, [] {
    for (CallCounts* counts : live().all) {
      for (auto& pair : counts->counts_) pair.second.calls = 0;
    }
    unlock_all();
  });
}

CallCounts::CallCounts(std::filesystem::path file, const Registry& operations, Log log)
    : file_(std::move(file)), operations_(operations), log_(std::move(log)) {
  prepare_recording_at_exit();
  static std::once_flag once;
  std::call_once(once, register_handlers);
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
