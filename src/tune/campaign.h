// The work of a run for one GPU model: its database, and the shapes that its devices take in turn.
#pragma once

#include <mutex>

#include "store/database_file.h"
#include "tune/neighbours.h"
#include "tune/remote_gpu.h"
#include "tune/worklist.h"

namespace shapetune::impl {

/// What all the campaigns of a run share.
struct RunContext {
  const TuneOptions& options;
  Operations operations;
  const std::vector<Database>& shipped;  // none in a refresh, which asks no neighbour
  CompilePool& compilers;
  Reporter& reporter;
  StopSignal& stop;
  double deadline;  // on the clock of `now_seconds`
};

class Campaign {
 public:
  /// Throws Error (file) if there is work to do and `file` could not take its results.
  Campaign(const RunContext& run, std::filesystem::path file, const Database& database, Worklist worklist,
           int devices, bool among_ranks);

  /// Tunes shapes until none is left. Each of the model's devices calls it from a thread of its own.
  void work(RemoteGpu& gpu);

  /// Folds the journal. Call it once all work has returned.
  std::vector<TuneResult> finish();

 private:
  void look_ahead(std::size_t shapes);
  void line_up(Task& task, std::int64_t turn);
  std::optional<Task> next_task();
  bool is_taken_elsewhere(const Task& task);
  const Entry* stored_elsewhere(const Task& task) const;
  Deadlines deadlines_for(const Task& task);
  void tune(Task& task, RemoteGpu& gpu, Deadlines deadlines);
  void store(const Entry& entry, TuneResult& result);

  const RunContext& run_;
  std::filesystem::path file_;
  GpuLimits gpu_;
  int devices_;
  std::optional<DatabaseWriter> writer_;

  std::mutex mutex_;  // guards all below
  Worklist list_;
  std::optional<Neighbours> neighbours_;
  std::int64_t tasks_taken_ = 0;
  double weight_left_ = 0;
  std::optional<Claims> claims_;
  std::vector<Task> taken_elsewhere_;
  Database latest_;  // with other ranks' results
  double next_reload_ = 0;
};

}  // namespace shapetune::impl
