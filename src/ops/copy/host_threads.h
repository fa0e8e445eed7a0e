// A device's access to the process's thread pool, within the limit that its options set.
#pragma once

#include <algorithm>
#include <memory>

#include "cuda/resources.h"
#include "ops/copy/host/thread_pool.h"

namespace shapetune::impl::copy {

class HostThreads {
 public:
  explicit HostThreads(Resources& resources)
      : pool_(ThreadPool::shared()), limit_(resources.options().host_threads) {}

  /// For a copy that can use `threads`, the caller's among them.
  Crew crew(int threads) const {
    return {pool_.get(), std::min((limit_ == 0 ? threads : std::min(threads, limit_)) - 1, pool_->size())};
  }

 private:
  std::shared_ptr<ThreadPool> pool_;
  int limit_;
};

}  // namespace shapetune::impl::copy
