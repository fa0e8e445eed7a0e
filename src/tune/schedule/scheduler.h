// Hands the shapes of one GPU model to its devices, and stores the results in its database.
#pragma once

#include <mutex>

#include "store/database_file.h"
#include "tune/schedule/worklist.h"
#include "tune/search/leaders.h"

namespace shapetune::impl::tuning {

class Scheduler {
 public:
  /// Throws Error (file) if there is work to do and `file` could not take its results.
  Scheduler(RunContext& run, CompilePool& compilers, std::filesystem::path file, const Database& database,
            const std::vector<Database>& shipped, Worklist worklist, int devices, bool steals_work);

  /// Tunes shapes until none is left. Each of the model's devices calls it from a thread of its own.
  void work(RemoteGpu& gpu);

  /// Folds the journal. Call it once all work has returned.
  std::vector<TuneResult> finish();

 private:
  void compile_ahead(std::size_t shapes);
  void make_queue(Task& task, std::int64_t position);
  std::optional<Task> next_task();
  bool is_taken_elsewhere(const Task& task);
  const Entry* stored_elsewhere(const Task& task) const;
  Deadlines deadlines_for(const Task& task);
  void tune(Task& task, RemoteGpu& gpu, Deadlines deadlines);
  void store(const Entry& entry, TuneResult& result);

  RunContext& run_;
  CompilePool& compilers_;
  std::filesystem::path file_;
  GpuLimits gpu_;
  int devices_;
  std::optional<DatabaseWriter> writer_;

  std::mutex mutex_;  // guards all below
  Worklist list_;
  std::optional<WarmStart> warm_start_;
  std::int64_t tasks_taken_ = 0;
  double weight_left_ = 0;
  std::optional<Claims> claims_;
  std::vector<Task> taken_elsewhere_;
  Database latest_;  // with other ranks' results
  double next_reload_ = 0;
};

}  // namespace shapetune::impl::tuning
