// Packs and the cache first, then the compiler: now, later or never.
#include "dispatch/cubin_supply.h"

#include "dispatch/background.h"

namespace shapetune::impl {

std::string CubinSupply::get(const KernelSource& kernel, int arch, Request& request) {
  const std::string key = CubinCache::key(kernel, arch);
  std::optional<std::string> cubin = catalog_.find_cubin(key);
  if (!cubin && on_miss_ == OnMiss::never)
    throw Error(ErrorCode::unsupported, "it is not compiled, and on_miss is never");
  if (request.is_predicted) count_predicted(key);
  if (cubin) return std::move(*cubin);
  if (on_miss_ == OnMiss::background && !request.is_last_resort)
    return get_from_background(key, kernel, arch, request);
  return compile_now(key, kernel, arch);
}

std::string CubinSupply::compile_now(const std::string& key, const KernelSource& kernel, int arch) {
  std::packaged_task<std::string()> task([&] { return catalog_.cache()->get(kernel, arch); });
  std::unique_lock lock(mutex_);
  const auto [place, is_first] = compiling_.try_emplace(key, task.get_future());
  const std::shared_future<std::string> cubin = place->second;
  lock.unlock();
  if (is_first) {
    task();
    const std::lock_guard again(mutex_);
    compiling_.erase(place);
  }
  return cubin.get();
}

void CubinSupply::count_predicted(const std::string& key) {
  if (catalog_.is_packed(key)) return;
  const std::lock_guard lock(mutex_);
  if (predicted_.size() >= max_predicted_kernels && !predicted_.contains(key)) {
    throw Error(ErrorCode::unsupported,
                "the limit on kernels for untuned shapes is reached; record and tune them");
  }
  predicted_.insert(key);
}

std::string CubinSupply::get_from_background(const std::string& key, const KernelSource& kernel, int arch,
                                             Request& request) {
  const std::lock_guard lock(mutex_);
  const auto found = jobs_.find(key);
  if (found != jobs_.end() && found->second->done) {
    if (found->second->cubin.empty()) throw Error(ErrorCode::compile, found->second->failure);
    return found->second->cubin;
  }
  if (request.pending) throw Error(ErrorCode::unsupported, "it is not compiled");

  std::shared_ptr<Job>& job = jobs_[key];
  if (!job) {
    job = std::make_shared<Job>();
    run_in_background([job, kernel, arch, cache = catalog_.cache()] {
      try {
        job->cubin = cache->get(kernel, arch);
      } catch (const std::exception& error) {
        job->failure = error.what();
      }
      job->done = true;
    });
  }
  request.pending = job;
  throw Error(ErrorCode::unsupported, "it is being compiled");
}

}  // namespace shapetune::impl
