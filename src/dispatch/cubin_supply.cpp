// Finds, compiles and counts cubins.
#include "dispatch/cubin_supply.h"

namespace shapetune::impl {

std::optional<std::string> CubinSupply::find(const KernelSource& kernel, int arch) const {
  std::optional<std::string> cubin = catalog_.find_cubin(CubinCache::key(kernel, arch));
  // A cubin runs on the later cards of its major version, so sm_80's prebuilt kernels serve sm_86 and sm_89.
  const int first_of_major = arch / 10 * 10;
  if (cubin || first_of_major == arch || kernel.arch_specific) return cubin;
  const std::string key = CubinCache::key(kernel, first_of_major);
  return catalog_.is_packed(key) ? catalog_.find_cubin(key) : std::nullopt;
}

std::string CubinSupply::compile(const KernelSource& kernel, int arch) {
  std::packaged_task<std::string()> task([&] { return catalog_.cache()->get(kernel, arch); });
  const std::string key = CubinCache::key(kernel, arch);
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

void CubinSupply::count_predicted(const KernelSource& kernel, int arch) {
  const std::string key = CubinCache::key(kernel, arch);
  if (catalog_.is_packed(key)) return;
  const std::lock_guard lock(mutex_);
  if (predicted_.size() >= max_predicted_kernels && !predicted_.contains(key)) {
    throw Error(ErrorCode::unsupported,
                "the limit on kernels for untuned shapes is reached; record and tune them");
  }
  predicted_.insert(key);
}

}  // namespace shapetune::impl
