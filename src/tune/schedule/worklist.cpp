// The rules for when an entry is measured again.
#include "tune/schedule/worklist.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <unordered_map>

#include "core/user_kernel.h"
#include "dispatch/staleness.h"

namespace shapetune::impl::tuning {
namespace {

bool is_deep_enough(const Entry& entry, const TuneOptions& options) {
  // Under a budget again, a search that was cut short would only be cut short again.
  const bool has_budget = options.budget_seconds > 0 || options.shape_budget_seconds > 0;
  if (has_budget && entry.search == Search::partial) return true;
  return entry.search >= (options.exhaustive ? Search::exhaustive : Search::guided);
}

/// Copies the entry to `task` if it must be measured again, and otherwise to `result`.
bool needs_measuring(Task& task, const Entry& entry, TuneResult& result, const GpuLimits& limits,
                     const TuneOptions& options, RemoteGpu& gpu) {
  const Problem& problem = task.shape.problem;
  Provenance now = gpu.provenance(problem);
  now.kernels = recipe_hashes(problem, entry.leaders, limits);
  const std::string changes = what_changed(entry.provenance, now);
  // No dispatcher runs what was tuned for an earlier source of a user's kernel.
  const bool is_edited = as_user_kernel(problem.operation()) && now.kernels != entry.provenance.kernels;
  const bool is_valid = !is_edited && !why_invalid(problem, entry.leaders.front().choice, limits);
  const bool suffices =
      task.leaders_only ? changes.empty() : entry.cache == task.shape.cache && is_deep_enough(entry, options);
  if (is_valid && suffices && !options.retune) {
    describe(result, entry, TuneResult::Status::kept);
    if (!changes.empty()) result.note = "stale: " + changes;
    return false;
  }
  task.previous = entry;
  if (changes.empty()) task.known_failures = entry.failures;
  return true;
}

std::int64_t host_bytes(const Problem& problem) {
  std::int64_t largest = 0;
  for (const Operand& operand : problem.operation().operands(problem)) {
    if (operand.memory == Memory::device) continue;
    largest = std::max(largest, span_of(operand.extents, operand.strides, operand.dtype.bytes).size());
  }
  return largest;
}

/// The worker keeps its host buffers, so with the largest first it pins gigabytes once.
void put_largest_on_host_first(std::deque<Task>& tasks) {
  std::multimap<std::int64_t, Task, std::greater<>> by_size;
  for (Task& task : tasks) {
    const std::int64_t bytes = host_bytes(task.shape.problem);
    by_size.emplace(bytes, std::move(task));
  }
  tasks.clear();
  for (auto& [bytes, task] : by_size) tasks.push_back(std::move(task));
}

void put_in_order(std::deque<Task>& tasks, const TuneOptions& options, const GpuLimits& gpu) {
  if (options.budget_seconds > 0) {
    // The gain from searching longer shrinks quickly, so a shape that costs 100 times as much gets 10 times
    // as long.
    for (Task& task : tasks) {
      const auto calls = static_cast<double>(std::max<std::int64_t>(task.shape.calls, 1));
      const Problem& problem = task.shape.problem;
      task.weight = std::sqrt(calls * hardware::roofline_us(problem.operation().work(problem), gpu));
    }
    std::ranges::stable_sort(tasks, std::greater(), &Task::weight);
  }
  const auto stolen =
      std::stable_partition(tasks.begin(), tasks.end(), [](const Task& task) { return !task.is_stolen; });
  std::reverse(stolen, tasks.end());  // their owners start from the other end
}

}  // namespace

Worklist make_worklist(const std::vector<Shape>& shapes, bool refreshing, const Database& database,
                       const Shard& shard, const TuneOptions& options, RemoteGpu& gpu) {
  // Shards are assigned before the database is read, so ranks agree on them whenever each starts.
  Worklist list;
  std::vector<Task> distinct;
  std::unordered_map<std::string, std::size_t> places;
  for (const Shape& shape : shapes) {
    const auto [place, is_new] = places.emplace(shape.problem.key(), distinct.size());
    const bool is_ours = shard.holds(place->second);
    const std::size_t row = list.results.size();
    if (is_new) distinct.push_back({shape, row, {}, {}, refreshing, !is_ours});
    if (!is_ours && !shard.steals_work) continue;
    list.results.push_back({.name = shape.name, .gpu = database.gpu.name});
    if (is_new) continue;
    Task& first = distinct[place->second];
    list.repeats[row] = first.row;
    if (shape.cache != first.shape.cache) {
      list.results[row].note =
          fmt::format("the same problem as {}, whose `cache` setting holds", first.shape.name);
    }
    first.shape.calls += std::min(shape.calls, INT64_MAX - first.shape.calls);
  }

  for (Task& task : distinct) {
    if (task.is_stolen && !shard.steals_work) continue;
    const auto stored = database.entries.find(task.shape.problem.key());
    if (stored == database.entries.end() ||
        needs_measuring(task, stored->second, list.results[task.row], database.gpu, options, gpu)) {
      list.tasks.push_back(std::move(task));
    }
  }
  if (refreshing) put_largest_on_host_first(list.tasks);
  put_in_order(list.tasks, options, database.gpu);
  return list;
}

std::vector<Shape> matching(std::vector<Shape> shapes, const std::string& patterns) {
  if (patterns.empty()) return shapes;
  std::vector<Shape> chosen;
  for (Shape& shape : shapes) {
    // An expanded row's name may hold commas and brackets itself.
    bool matches = shape.name == patterns;
    std::istringstream list(patterns);
    for (std::string pattern; !matches && std::getline(list, pattern, ',');) {
      matches = fnmatch(pattern.c_str(), shape.name.c_str(), 0) == 0;
    }
    if (matches) chosen.push_back(std::move(shape));
  }
  return chosen;
}

std::vector<Shape> select_shapes(std::vector<Shape> shapes, const std::string& patterns) {
  shapes = matching(std::move(shapes), patterns);
  if (!shapes.empty() || patterns.empty()) return shapes;
  throw Error(ErrorCode::invalid_argument, fmt::format("no shape's name matches \"{}\"", patterns));
}

std::vector<Shape> stored_shapes(const Database& database, const std::string& origin,
                                 const std::vector<Shape>& listed, RunContext& run) {
  std::unordered_map<std::string, const Problem*> whole;
  for (const Shape& shape : listed) whole.emplace(shape.problem.key(), &shape.problem);
  std::unordered_map<std::string, const UserKernel*> kernels;
  for (const Shape& shape : listed) {
    if (const UserKernel* kernel = as_user_kernel(shape.problem.operation()))
      kernels.emplace(kernel->kernel_name(), kernel);
  }
  std::vector<Shape> shapes;
  for (const auto& [key, entry] : database.entries) {
    const std::string name = entry.name.empty() ? key : entry.name;
    try {
      const auto found = whole.find(key);
      Problem problem = found != whole.end() ? *found->second : parse_problem(run.operations, entry.problem);
      if (const auto kernel = kernels.find(problem.fields().string(kernel_key.name, ""));
          found == whole.end() && kernel != kernels.end()) {
        // Its file may have other sizes by now.
        if (Problem loaded = kernel->second->parse(problem.fields()); loaded == problem) problem = loaded;
      }
      // This throws if the kernels need something that is not stored, such as a user's expression.
      problem.operation().prelude(problem);
      shapes.push_back({name, origin, problem, entry.cache});
    } catch (const Error& error) {
      run.reporter.warn(fmt::format("{}: {} cannot be refreshed: {}", origin, name, error.what()));
    }
  }
  return shapes;
}

void describe(TuneResult& result, const Entry& entry, TuneResult::Status status) {
  result.status = status;
  result.winner = to_text(entry.leaders.front().choice);
  result.us = entry.leaders.front().timing.us;
  result.vendor_us = entry.vendor ? entry.vendor->timing.us : 0;
  result.note = entry.search == Search::partial ? "search cut short" : "";
}

}  // namespace shapetune::impl::tuning
