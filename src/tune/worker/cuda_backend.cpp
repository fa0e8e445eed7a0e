// The Backend of a real worker: NVRTC, and a Harness on a GPU.
#include <dlfcn.h>

#include <chrono>
#include <thread>

#include "core/files.h"
#include "cuda/device.h"
#include "dispatch/staleness.h"
#include "jit/cubin_cache.h"
#include "measure/harness.h"
#include "tune/worker/backend.h"

namespace shapetune::impl::tuning {
namespace {

/// The budgets are tight because a vendor call can take 100 ms a launch, and then needs no precise time.
constexpr RaceOptions full_race{.budget_us = 150e3, .has_run = true, .overtime_us = 300e3};
constexpr RaceOptions brief_race{.rounds = 5, .sample_us = 500, .budget_us = 30e3, .has_run = true};

class CudaEvaluator : public Evaluator {
 public:
  CudaEvaluator(int device, CubinSource cubins)
      : resources_(device), planner_(resources_, std::move(cubins)), machine_(planner_) {}

  std::vector<Choice> open(const Problem& problem, CacheState cache) override {
    close();
    problem_ = problem;
    harness_.emplace(problem, cache, machine_);
    machine_.synchronise();  // so that no candidate is blamed for this work's time or faults

    std::vector<Choice> discovered;
    for (const Family* family : problem.operation().families()) {
      try {
        for (Choice& choice : family->discover(problem, resources_)) discovered.push_back(std::move(choice));
      } catch (const Error& error) {
        if (error.code() != ErrorCode::unsupported) throw;  // otherwise its library is missing: skip it
      }
    }
    machine_.await_full_clock();
    return discovered;
  }

  bool uses_host_clock() const override { return harness_->uses_host_clock(); }

  double probe(const Choice& choice, double cutoff_us) override {
    return harness_->probe(launcher(choice), cutoff_us);
  }

  std::optional<std::string> verify(const Choice& choice) override {
    return harness_->verify(launcher(choice));
  }

  std::vector<Timing> race(const std::vector<Choice>& choices, RaceLength length) override {
    std::vector<Launcher> launchers;
    launchers.reserve(choices.size());
    for (const Choice& choice : choices) launchers.push_back(launcher(choice));
    if (length != RaceLength::single)
      return harness_->race(launchers, length == RaceLength::full ? full_race : brief_race);
    std::vector<Timing> timings;
    timings.reserve(launchers.size());
    for (const Launcher& each : launchers) timings.push_back({harness_->time_one_call(each)});
    return timings;
  }

  bool is_broken() override {
    cudaGetLastError();  // clears an error that is not sticky
    return cudaDeviceSynchronize() != cudaSuccess;
  }

 private:
  const Launcher& launcher(const Choice& choice) {
    Launcher& launcher = launchers_[choice];
    if (!launcher) launcher = launcher_of(planner_.plan(*problem_, choice), resources_);
    return launcher;
  }

  void close() {
    check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");
    harness_.reset();
    launchers_.clear();
    planner_.unload_unused();
    Workspaces::reclaim(machine_.stream());
  }

  Resources resources_;
  Planner planner_;
  GpuMachine machine_;
  std::optional<Problem> problem_;
  std::map<Choice, Launcher> launchers_;
  std::optional<Harness> harness_;
};

/// Whether other work is using the GPU; false where NVML is missing or cannot tell, as under MIG. NVML comes
/// with the driver but its header only with some toolkits, so its three calls are declared here.
bool gpu_is_busy(const std::string& bus_id) {
  struct Utilisation {
    unsigned gpu_percent, memory_percent;
  };
  static void* const nvml = dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!nvml) return false;
  const auto start = reinterpret_cast<int (*)()>(dlsym(nvml, "nvmlInit_v2"));
  const auto find =
      reinterpret_cast<int (*)(const char*, void**)>(dlsym(nvml, "nvmlDeviceGetHandleByPciBusId_v2"));
  const auto read =
      reinterpret_cast<int (*)(void*, Utilisation*)>(dlsym(nvml, "nvmlDeviceGetUtilizationRates"));
  void* device = nullptr;
  if (!start || !find || !read || start() != 0 || find(bus_id.c_str(), &device) != 0) return false;

  // A reading covers up to the last second, and so may include work that has ended: read for longer.
  constexpr unsigned readings = 13, busy_percent = 10;
  for (unsigned reading = 0; reading < readings; ++reading) {
    if (reading > 0) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    Utilisation load{};
    if (read(device, &load) != 0 || load.gpu_percent < busy_percent) return false;
  }
  return true;
}

class CudaBackend : public Backend {
 public:
  std::string compile(const KernelSource& kernel, int arch) override {
    return cache_.get(kernel, arch, CubinCache::MadeBy::this_nvrtc);
  }

  std::vector<GpuInfo> gpus() override {
    std::vector<GpuInfo> gpus;
    for (int device = 0, count = device_count(); device < count; ++device) {
      try {
        gpus.push_back({device, bus_id(device), query_limits(device)});
      } catch (const Error&) {
        if (gpus.empty() && device == count - 1) throw;  // otherwise skip it: it may be an old display card
      }
    }
    return gpus;
  }

  Provenance provenance(const Problem& problem) override { return current_provenance(problem); }

  bool is_busy(int device) override { return gpu_is_busy(bus_id(device)); }

  std::unique_ptr<Evaluator> attach(int device, CubinSource cubins) override {
    check(cudaSetDevice(device), "cudaSetDevice");
    return std::make_unique<CudaEvaluator>(device, std::move(cubins));
  }

 private:
  CubinCache cache_{user_cache_folder()};
};

}  // namespace

std::unique_ptr<Backend> cuda_backend() { return std::make_unique<CudaBackend>(); }

}  // namespace shapetune::impl::tuning
