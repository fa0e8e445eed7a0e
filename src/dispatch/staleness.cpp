// Gathers the versions and hashes that decide whether an entry is stale.
#include "dispatch/staleness.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/cpu.h"
#include "core/operation.h"
#include "cuda/cublas.h"
#include "cuda/device.h"
#include "jit/compiler.h"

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

bool can_use_library(const Operation& operation) {
  const auto families = operation.families();
  return std::any_of(families.begin(), families.end(),
                     [](const Family* family) { return family->kind() == Family::Kind::library; });
}

}  // namespace

Provenance current_provenance(const Problem& problem) {
  Provenance now;
  now.driver = remembered<driver_if_any>();
  now.nvrtc = remembered<nvrtc_version>();
  if (can_use_library(problem.operation())) now.cublas = remembered<cublas_version>();
  if (host_takes_part(problem)) now.host = remembered<host_description>();
  return now;
}

std::string recipe_hashes(const Problem& problem, const std::vector<Ranked>& leaders, const GpuLimits& gpu,
                          const SourceHashes& sources) try {
  problem.operation().prelude(problem);  // throws if the kernels need something that is not stored
  std::vector<std::string> hashes;
  hashes.reserve(leaders.size());
  for (const Ranked& leader : leaders) {
    hashes.push_back(
        why_invalid(problem, leader.choice, gpu)
            ? "invalid"
            : sources.of_recipe(recipe_of(problem, leader.choice, gpu)).substr(0, recipe_hash_digits));
  }
  return fmt::format("{}", fmt::join(hashes, " "));
} catch (const Error&) {
  return {};
}

std::string what_changed(const Provenance& stored, const Provenance& now) {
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
