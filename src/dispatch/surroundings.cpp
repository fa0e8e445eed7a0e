// Gathers the versions and hashes that decide whether an entry is stale.
#include "dispatch/surroundings.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "core/cpu.h"
#include "core/operation.h"
#include "cuda/cublas.h"
#include "cuda/device.h"
#include "jit/compiler.h"
#include "jit/sources.h"

namespace shapetune::impl {
namespace {

template <std::string (*ask)()>
const std::string& remembered() {
  static const std::string answer = [] {
    try {
      return ask();
    } catch (const Error&) {
      return std::string();
    }
  }();
  return answer;
}

std::string driver_if_any() { return why_no_gpu() ? std::string() : driver_version(); }

std::string kernels_hash(std::string_view operation) {
  static std::mutex mutex;
  static std::map<std::string, std::string> hashes;
  const std::lock_guard lock(mutex);
  std::string& hash = hashes[std::string(operation)];
  if (hash.empty()) hash = SourceHashes().of_operation(operation);
  return hash;
}

bool can_use_library(const Operation& operation) {
  const auto families = operation.families();
  return std::any_of(families.begin(), families.end(),
                     [](const Family* family) { return family->kind() == Family::Kind::library; });
}

}  // namespace

Surroundings current_surroundings(const Problem& problem) {
  Surroundings now;
  now.driver = remembered<driver_if_any>();
  now.nvrtc = remembered<nvrtc_version>();
  if (can_use_library(problem.operation())) now.cublas = remembered<cublas_version>();
  now.kernels = kernels_hash(problem.operation().name());
  if (host_takes_part(problem)) now.host = remembered<host_description>();
  return now;
}

std::string what_changed(const Surroundings& stored, const Surroundings& now) {
  std::string changes;
  const auto note = [&](const std::string& change) { changes += (changes.empty() ? "" : ", ") + change; };
  const auto compare = [&](const char* name, const std::string& before, const std::string& after) {
    if (after.empty() || before == after) return;
    note(fmt::format("{} {} -> {}", name, before.empty() ? "none" : before, after));
  };
  compare("driver", stored.driver, now.driver);
  compare("NVRTC", stored.nvrtc, now.nvrtc);
  compare("cuBLAS", stored.cublas, now.cublas);
  if (!now.kernels.empty() && stored.kernels != now.kernels) note("kernel sources");
  compare("host", stored.host, now.host);
  return changes;
}

bool host_takes_part(const Problem& problem) {
  const std::vector<Operand> operands = problem.operation().operands(problem);
  return std::any_of(operands.begin(), operands.end(),
                     [](const Operand& operand) { return operand.memory != Memory::device; });
}

}  // namespace shapetune::impl
