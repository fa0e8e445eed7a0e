// A thread for each core, all drawing on one list.
#include "jit/compile_ahead.h"

#include <mutex>
#include <thread>

#include "core/cpu.h"

namespace shapetune::impl {

CompiledAhead compile_ahead(const std::vector<KernelSource>& kernels, int arch, CubinCache& cache) {
  std::map<std::string, const KernelSource*> left;
  for (const KernelSource& kernel : kernels) {
    if (!kernel.builtin) left.emplace(CubinCache::key(kernel, arch), &kernel);
  }
  CompiledAhead compiled;
  std::mutex mutex;
  const auto work = [&] {
    for (std::unique_lock lock(mutex); !left.empty();) {
      const auto job = left.extract(left.begin());
      lock.unlock();
      try {
        std::string cubin = cache.get(*job.mapped(), arch);
        lock.lock();
        compiled.cubins.emplace(job.key(), std::move(cubin));
      } catch (const std::runtime_error& error) {
        lock.lock();
        compiled.failures.emplace_back(error.what());
      }
    }
  };
  std::vector<std::jthread> threads(usable_cores());
  for (std::jthread& thread : threads) thread = std::jthread(work);
  threads.clear();
  return compiled;
}

void add_kernels(std::vector<KernelSource>& kernels, const Recipe& recipe) {
  for (const Launch& launch : recipe.launches) kernels.push_back(launch.kernel);
}

}  // namespace shapetune::impl
