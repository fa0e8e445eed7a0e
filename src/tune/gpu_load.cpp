// Reads a GPU's utilisation from NVML. That library comes with the driver and its header with only some
// toolkits, so the three calls are declared here.
#include "tune/gpu_load.h"

#include <dlfcn.h>

#include <chrono>
#include <thread>

namespace shapetune::impl {
namespace {

struct Utilisation {
  unsigned gpu_percent;
  unsigned memory_percent;
};

constexpr unsigned busy_percent = 10;

// A reading covers up to the last second, which may hold work that has ended. Only a load that lasts counts.
constexpr int readings = 13;
constexpr std::chrono::milliseconds between_readings{100};

}  // namespace

bool gpu_is_busy(const std::string& bus_id) {
  static void* const nvml = dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!nvml) return false;
  const auto start = reinterpret_cast<int (*)()>(dlsym(nvml, "nvmlInit_v2"));
  const auto find =
      reinterpret_cast<int (*)(const char*, void**)>(dlsym(nvml, "nvmlDeviceGetHandleByPciBusId_v2"));
  const auto read =
      reinterpret_cast<int (*)(void*, Utilisation*)>(dlsym(nvml, "nvmlDeviceGetUtilizationRates"));
  void* device = nullptr;
  if (!start || !find || !read || start() != 0 || find(bus_id.c_str(), &device) != 0) return false;

  for (int reading = 0; reading < readings; ++reading) {
    if (reading > 0) std::this_thread::sleep_for(between_readings);
    Utilisation load{};
    if (read(device, &load) != 0 || load.gpu_percent < busy_percent) return false;
  }
  return true;
}

}  // namespace shapetune::impl
