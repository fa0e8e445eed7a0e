// Hands out shapes with their part of the budget, compiles ahead of the GPUs, and stores the results.
#include "tune/schedule/scheduler.h"

#include <fmt/core.h>

#include <algorithm>

namespace shapetune::impl::tuning {
namespace {

using Status = TuneResult::Status;

/// Later shapes get their queues early, until each compiler has this many kernels waiting.
constexpr std::size_t kernels_ahead_per_compiler = 24;
constexpr std::size_t fewest_shapes_ahead = 2;
constexpr std::size_t most_shapes_ahead = 128;
/// A queue holds its whole space in memory, so large ones are made less far ahead.
constexpr std::size_t choices_worth_a_kernel = 128;

}  // namespace

Scheduler::Scheduler(RunContext& run, CompilePool& compilers, std::filesystem::path file,
                     const Database& database, const std::vector<Database>& shipped, Worklist worklist,
                     int devices, bool steals_work)
    : run_(run),
      compilers_(compilers),
      file_(std::move(file)),
      gpu_(database.gpu),
      devices_(devices),
      list_(std::move(worklist)) {
  if (list_.tasks.empty()) return;
  writer_.emplace(file_, gpu_, run.operations);
  if (steals_work) claims_.emplace(file_);
  warm_start_.emplace(run.operations, gpu_, shipped);
  for (const auto& [key, entry] : database.entries) warm_start_->add(entry);
  for (const Task& task : list_.tasks) {
    if (task.is_stolen) continue;
    weight_left_ += task.weight;
    run.reporter.add_shapes(1);
  }
}

void Scheduler::work(RemoteGpu& gpu) {
  std::unique_lock lock(mutex_);
  if (list_.tasks.empty()) return;
  compile_ahead(1);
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

void Scheduler::compile_ahead(std::size_t shapes) {
  const std::size_t enough = kernels_ahead_per_compiler * compilers_.size();
  std::size_t kernels = 0;
  for (std::size_t i = 0; i < std::min(list_.tasks.size(), shapes); ++i) {
    Task& task = list_.tasks[i];
    if (task.is_stolen || (i >= fewest_shapes_ahead && kernels >= enough)) return;
    try {
      if (!task.queue) make_queue(task, tasks_taken_ + std::int64_t(i));
      kernels += task.queue->waiting() + task.queue->space_size() / choices_worth_a_kernel;
    } catch (const Error&) {
      continue;  // it is thrown again, and reported, when the shape is tuned
    }
  }
}

void Scheduler::make_queue(Task& task, std::int64_t position) {
  auto queue =
      std::make_unique<CandidateQueue>(task.shape.problem, gpu_, compilers_, position, task.known_failures);
  if (task.previous) {
    for (const Ranked& leader : task.previous->leaders) queue->push(leader.choice);
    if (task.previous->vendor) queue->push(task.previous->vendor->choice);
  }
  if (task.leaders_only) {
    queue->push_best_of_other_families();
  } else {
    queue->start_search(run_.options.exhaustive, warm_start_->suggestions(task.shape.problem));
  }
  task.queue = std::move(queue);
}

std::optional<Task> Scheduler::next_task() {
  while (!list_.tasks.empty() && !run_.stop.raised() && now_seconds() < run_.deadline) {
    Task task = std::move(list_.tasks.front());
    list_.tasks.pop_front();
    task.position = tasks_taken_++;
    if (!task.is_stolen) weight_left_ -= task.weight;
    if (claims_ && is_taken_elsewhere(task)) {
      if (!task.is_stolen) run_.reporter.add_shapes(-1);
      task.queue.reset();
      taken_elsewhere_.push_back(std::move(task));
      continue;
    }
    if (task.is_stolen) run_.reporter.add_shapes(1);
    return task;
  }
  return std::nullopt;
}

bool Scheduler::is_taken_elsewhere(const Task& task) {
  if (!claims_->claim(task.shape.problem.key())) return true;

  // A rank that has finished holds no claims, so the file must be read again: for a large
  // file, in no more than a twentieth of the time.
  constexpr std::size_t few_entries = 100;
  if (const double start = now_seconds(); latest_.entries.size() <= few_entries || start >= next_reload_) {
    latest_ = load_database(file_, run_.operations).value_or(Database{});
    next_reload_ = start + 20 * (now_seconds() - start);
  }
  return stored_elsewhere(task) != nullptr;
}

const Entry* Scheduler::stored_elsewhere(const Task& task) const {
  const auto stored = latest_.entries.find(task.shape.problem.key());
  return stored != latest_.entries.end() && stored->second != task.previous ? &stored->second : nullptr;
}

Deadlines Scheduler::deadlines_for(const Task& task) {
  const double now = now_seconds();
  const double part = std::min(1.0, devices_ * task.weight / (task.weight + std::max(weight_left_, 0.0)));
  return {now + (run_.deadline - now) * part,
          std::min(run_.deadline, deadline_after(run_.options.shape_budget_seconds))};
}

void Scheduler::tune(Task& task, RemoteGpu& gpu, Deadlines deadlines) {
  const double start = now_seconds();
  TuneResult& result = list_.results[task.row];  // no other thread has this row
  try {
    {
      const std::lock_guard lock(mutex_);
      if (!task.queue) {
        make_queue(task, task.position);
      } else if (!task.leaders_only) {
        // Closer neighbours may have been tuned since its queue was made.
        for (const Choice& choice : warm_start_->suggestions(task.shape.problem)) task.queue->push(choice);
      }
      compile_ahead(most_shapes_ahead);
    }
    store(tune_shape(run_, compilers_, gpu, task, deadlines), result);
  } catch (const Error& error) {
    result.status = Status::failed;
    result.note = fmt::format("{}: {}", task.shape.origin, error.what());
  }
  result.candidates = task.trials;
  result.seconds = now_seconds() - start;
  run_.reporter.result(result);
}

void Scheduler::store(const Entry& entry, TuneResult& result) {
  const std::lock_guard lock(mutex_);
  try {
    writer_->store(entry);
  } catch (const Error&) {
    run_.stop.raise();  // the next shape's result would be lost as well
    throw;
  }
  warm_start_->add(entry);
  describe(result, entry, Status::tuned);
}

std::vector<TuneResult> Scheduler::finish() {
  try {
    // A run that was killed may have left a journal, even if it left nothing to do.
    std::error_code ignored;
    if (!writer_ && std::filesystem::exists(journal_of(file_), ignored))
      writer_.emplace(file_, gpu_, run_.operations);
    if (writer_) writer_->fold();
    if (!taken_elsewhere_.empty()) latest_ = load_database(file_, run_.operations).value_or(Database{});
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

}  // namespace shapetune::impl::tuning
