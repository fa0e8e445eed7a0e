// Reads the affinity mask, the cgroup's quota and the processor's name.
#include "core/cpu.h"

#include <sched.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "core/files.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

std::string system_file(const std::filesystem::path& path) {
  try {
    return read_file(path).value_or("");
  } catch (const Error&) {
    return "";
  }
}

/// The rest of the first line that starts with `prefix`.
std::string after(const std::string& text, std::string_view prefix) {
  const std::size_t line = ('\n' + text).find('\n' + std::string(prefix));
  if (line == std::string::npos) return "";
  const std::size_t begin = line + prefix.size();
  return text.substr(begin, text.find('\n', begin) - begin);
}

/// From `quota period`, where a quota of `max` or -1 is none.
long cores_in_quota(const std::string& text) {
  char* rest = nullptr;
  const long quota = std::strtol(text.c_str(), &rest, 10), period = std::strtol(rest, nullptr, 10);
  return quota > 0 && period > 0 ? std::max(quota / period, 1L) : INT_MAX;
}

long cgroup_cores() {
  const std::filesystem::path root = "/sys/fs/cgroup";
  long cores = cores_in_quota(system_file(root / "cpu/cpu.cfs_quota_us") +
                              system_file(root / "cpu/cpu.cfs_period_us"));
  // Under cgroup v2, every ancestor's quota applies too.
  for (std::filesystem::path group = after(system_file("/proc/self/cgroup"), "0::/");;
       group = group.parent_path()) {
    cores = std::min(cores, cores_in_quota(system_file(root / group / "cpu.max")));
    if (!group.has_relative_path()) return cores;
  }
}

}  // namespace

int usable_cores() {
  cpu_set_t mask;
  const long allowed = sched_getaffinity(0, sizeof mask, &mask) == 0
                           ? CPU_COUNT(&mask)
                           : long{std::thread::hardware_concurrency()};
  return static_cast<int>(std::max(std::min(allowed, cgroup_cores()), 1L));
}

std::string host_description() {
  std::string model = after(system_file("/proc/cpuinfo"), "model name");
  model.erase(0, model.find_first_not_of("\t :"));
  return (model.empty() ? "unknown processor" : model) + ", " + std::to_string(usable_cores()) + " cores";
}

}  // namespace shapetune::impl
