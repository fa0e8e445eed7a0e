// Where a dispatcher's cubins come from, under its OnMiss setting.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include "dispatch/catalog.h"

namespace shapetune::impl {

/// Jobs run in order, must not throw, and make no CUDA call. The end of the process, and a fork, wait for
/// the job in hand; the rest are dropped at the end, and in the child.
void run_in_background(std::function<void()> job);

/// Thread-safe.
class CubinSupply {
 public:
  /// Compiles that are under way.
  struct Job {
    std::atomic<bool> done = false;
    std::string cubin;  // empty if it failed
    std::string failure;
  };
  using Pending = std::shared_ptr<const Job>;

  /// Loaded kernels are never unloaded, so a program with ever-changing sizes gets this many for shapes that
  /// nobody tuned, and then makes do with those, the packed ones and the general ones.
  static constexpr std::size_t max_predicted_kernels = 512;

  CubinSupply(const Catalog& catalog, OnMiss on_miss) : catalog_(catalog), on_miss_(on_miss) {}

  struct Request {
    bool is_predicted;    // and so counts against the limit above
    bool is_last_resort;  // nothing else can run the call, so it is compiled now unless that is forbidden
    Pending pending;      // set when a compile was started in the background; while set, none is started
  };

  /// Throws Error, with the reason, if the cubin cannot be had now.
  std::string get(const KernelSource& kernel, int arch, Request& request);

 private:
  void count_predicted(const std::string& key);
  /// Threads that need the same kernel share one compile. No other thread waits for it.
  std::string compile_now(const std::string& key, const KernelSource& kernel, int arch);
  std::string get_from_background(const std::string& key, const KernelSource& kernel, int arch,
                                  Request& request);

  const Catalog& catalog_;
  OnMiss on_miss_;
  std::mutex mutex_;
  std::set<std::string> predicted_;
  std::map<std::string, std::shared_ptr<Job>> jobs_;
  std::map<std::string, std::shared_future<std::string>> compiling_;
};

}  // namespace shapetune::impl
