// Where a dispatcher's cubins come from, and how many it may have.
#pragma once

#include <future>
#include <map>
#include <mutex>
#include <set>

#include "dispatch/catalog.h"

namespace shapetune::impl {

/// Thread-safe.
class CubinSupply {
 public:
  /// Loaded kernels are never unloaded, so a program with ever-changing sizes gets this many for shapes that
  /// nobody tuned, and then makes do with those, the packed ones and the prebuilt ones.
  static constexpr std::size_t max_predicted_kernels = 512;

  explicit CubinSupply(const Catalog& catalog) : catalog_(catalog) {}

  /// From a pack or the cache.
  std::optional<std::string> find(const KernelSource& kernel, int arch) const;

  /// Threads that need the same kernel share one compile. No other thread waits for it. Throws Error.
  std::string compile(const KernelSource& kernel, int arch);

  /// Counts a kernel for an untuned shape against the limit, and throws Error if it is one too many.
  void count_predicted(const KernelSource& kernel, int arch);

 private:
  const Catalog& catalog_;
  std::mutex mutex_;
  std::set<std::string> predicted_;
  std::map<std::string, std::shared_future<std::string>> compiling_;
};

}  // namespace shapetune::impl
