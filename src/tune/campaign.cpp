// Hands out shapes with their part of the budget, keeps the compilers ahead, and stores the results.
#include "tune/campaign.h"

#include <fmt/core.h>

#include <algorithm>

#include "tune/contest.h"

namespace shapetune::impl {
namespace {

using Status = TuneResult::Status;

/// Shapes are lined up ahead until each compiler has this many kernels to go on with.
constexpr std::size_t kernels_ahead_per_compiler = 24;
constexpr std::size_t fewest_shapes_ahead = 2;
constexpr std::size_t most_shapes_ahead = 128;

}  // namespace

Campaign::Campaign(const RunContext& run, std::filesystem::path file, const Database& database,
                   Worklist worklist, int devices, bool among_ranks)
    : run_(run), file_(std::move(file)), gpu_(database.gpu), devices_(devices), list_(std::move(worklist)) {
  if (list_.tasks.empty()) return;
  writer_.emplace(file_, gpu_);
  if (among_ranks) claims_.emplace(file_);
  neighbours_.emplace(run.operations, gpu_, run.shipped);
  for (const auto& [key, entry] : database.entries) neighbours_->learn(entry);
  for (const Task& task : list_.tasks) {
    if (task.is_spare) continue;
    weight_left_ += task.weight;
    run.reporter.expect(1);
  }
}

void Campaign::work(RemoteGpu& gpu) {
  std::unique_lock lock(mutex_);
  if (list_.tasks.empty()) return;
  look_ahead(1);
  lock.unlock();

  // The first kernels compile meanwhile.
  if (gpu.is_busy()) {
    run_.reporter.warn(fmt::format("GPU {} ({}) is busy with other work, which will distort the timings",
                                   gpu.info().device, gpu_.name));
  }
  gpu.attach();

  lock.lock();
  while (std::optional<Task> task = next_task()) {
    const Deadlines deadlines = deadlines_for(*task);
    lock.unlock();
    tune(*task, gpu, deadlines);
    lock.lock();
  }
}

void Campaign::look_ahead(std::size_t shapes) {
  const std::size_t enough = kernels_ahead_per_compiler * run_.compilers.size();
  std::size_t kernels = 0;
  for (std::size_t i = 0; i < std::min(list_.tasks.size(), shapes); ++i) {
    Task& task = list_.tasks[i];
    if (task.is_spare || (i >= fewest_shapes_ahead && kernels >= enough)) return;
    try {
      if (!task.lineup) line_up(task, tasks_taken_ + std::int64_t(i));
      kernels += task.lineup->waiting();
    } catch (const Error&) {
      continue;  // it is thrown again, and reported, in the shape's own turn
    }
  }
}

void Campaign::line_up(Task& task, std::int64_t turn) {
  auto lineup = std::make_unique<Lineup>(task.shape.problem, gpu_, run_.compilers, turn, task.known_failures);
  if (task.previous) {
    for (const Ranked& leader : task.previous->leaders) lineup->enter(leader.choice);
    if (task.previous->vendor) lineup->enter(task.previous->vendor->choice);
  }
  if (!task.leaders_only) {
    lineup->start_search(run_.options.exhaustive, neighbours_->suggestions(task.shape.problem));
  }
  task.lineup = std::move(lineup);
}

std::optional<Task> Campaign::next_task() {
  while (!list_.tasks.empty() && !run_.stop.raised() && now_seconds() < run_.deadline) {
    Task task = std::move(list_.tasks.front());
    list_.tasks.pop_front();
    task.turn = tasks_taken_++;
    if (!task.is_spare) weight_left_ -= task.weight;
    if (claims_ && is_taken_elsewhere(task)) {
      if (!task.is_spare) run_.reporter.expect(-1);
      task.lineup.reset();
      taken_elsewhere_.push_back(std::move(task));
      continue;
    }
    if (task.is_spare) run_.reporter.expect(1);
    return task;
  }
  return std::nullopt;
}

bool Campaign::is_taken_elsewhere(const Task& task) {
  if (!claims_->claim(task.shape.problem.key())) return true;

  // A rank that has finished holds no claims, so the file must be read again; but seldom, if it is large.
  constexpr std::size_t few_entries = 100;
  if (const double start = now_seconds(); latest_.entries.size() <= few_entries || start >= next_reload_) {
    latest_ = load_database(file_).value_or(Database{});
    next_reload_ = start + 20 * (now_seconds() - start);
  }
  return stored_elsewhere(task) != nullptr;
}

const Entry* Campaign::stored_elsewhere(const Task& task) const {
  const auto stored = latest_.entries.find(task.shape.problem.key());
  return stored != latest_.entries.end() && stored->second != task.previous ? &stored->second : nullptr;
}

Deadlines Campaign::deadlines_for(const Task& task) {
  const double now = now_seconds();
  const double part = std::min(1.0, devices_ * task.weight / (task.weight + std::max(weight_left_, 0.0)));
  return {now + (run_.deadline - now) * part,
          std::min(run_.deadline, deadline_after(run_.options.shape_budget_seconds))};
}

void Campaign::tune(Task& task, RemoteGpu& gpu, Deadlines deadlines) {
  const double start = now_seconds();
  TuneResult& result = list_.results[task.row];  // no other thread has this row
  std::optional<Contest> contest;
  try {
    {
      const std::lock_guard lock(mutex_);
      if (!task.lineup) {
        line_up(task, task.turn);
      } else if (!task.leaders_only) {
        // Closer neighbours may have been tuned since it was lined up.
        for (const Choice& choice : neighbours_->suggestions(task.shape.problem)) task.lineup->enter(choice);
      }
      look_ahead(most_shapes_ahead);
    }
    contest.emplace(task, gpu, run_.compilers, run_.reporter, run_.options, run_.stop, deadlines);
    store(contest->run(), result);
  } catch (const Error& error) {
    result.status = Status::failed;
    result.note = fmt::format("{}: {}", task.shape.origin, error.what());
  }
  result.candidates = contest ? contest->candidates() : 0;
  result.seconds = now_seconds() - start;
  run_.reporter.result(result);
}

void Campaign::store(const Entry& entry, TuneResult& result) {
  const std::lock_guard lock(mutex_);
  try {
    writer_->store(entry);
  } catch (const Error&) {
    run_.stop.raise();  // the next shape's result would be lost as well
    throw;
  }
  neighbours_->learn(entry);
  describe(result, entry, Status::tuned);
}

std::vector<TuneResult> Campaign::finish() {
  try {
    // A run that was killed may have left a journal, even if it left nothing to do.
    std::error_code ignored;
    if (!writer_ && std::filesystem::exists(journal_of(file_), ignored)) writer_.emplace(file_, gpu_);
    if (writer_) writer_->fold();
    if (!taken_elsewhere_.empty()) latest_ = load_database(file_).value_or(Database{});
  } catch (const Error& error) {
    run_.reporter.warn(fmt::format("{}; the results stay in {}, which is read with the database",
                                   error.what(), journal_of(file_).string()));
  }

  for (const Task& task : taken_elsewhere_) {
    TuneResult& result = list_.results[task.row];
    result.note = "another rank has it";
    if (const Entry* entry = stored_elsewhere(task)) describe(result, *entry, Status::kept);
  }
  for (std::size_t row = 0; row < list_.results.size(); ++row) {
    TuneResult& result = list_.results[row];
    if (result.status != Status::skipped || !result.note.empty() || list_.repeats.contains(row)) continue;
    result.note = run_.stop.raised() ? "the run was stopped" : "the budget ran out";
  }
  for (const auto& [row, first] : list_.repeats) {
    TuneResult repeat = list_.results[first];
    if (repeat.status == Status::tuned) repeat.status = Status::kept;
    if (!list_.results[row].note.empty()) repeat.note = list_.results[row].note;
    if (repeat.note.empty()) repeat.note = "the same problem as " + repeat.name;
    repeat.name = list_.results[row].name;
    repeat.candidates = 0;
    repeat.seconds = 0;
    list_.results[row] = std::move(repeat);
  }
  return std::move(list_.results);
}

}  // namespace shapetune::impl
