// Tunes shapes from a host program, as `autotune` does. Link `shapetune::tuner`.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "shapetune/error.h"
#include "shapetune/export.h"
#include "shapetune/shapes.h"

namespace shapetune {

/// What became of one shape on one GPU model.
struct TuneResult {
  enum class Status {
    tuned,    ///< Measured and stored by this call.
    kept,     ///< The database had it already.
    skipped,  ///< Not reached before the budget ran out or the run stopped, or taken by another rank.
    failed,
  };

  std::string name;
  std::string gpu;
  Status status = Status::skipped;
  std::string winner;    ///< Empty unless tuned or kept.
  double us = 0;         ///< The winner's time in microseconds.
  double vendor_us = 0;  ///< 0 where no vendor call does this shape.
  int candidates = 0;    ///< Tried by this call.
  double seconds = 0;    ///< Spent by this call.
  std::string note;      ///< Why it failed or was skipped, or why its entry is stale or partial.
};

struct TuneProgress {
  std::string name;  ///< The shape in hand.
  int shapes_done = 0;
  int shapes = 0;      ///< That need measuring.
  int candidates = 0;  ///< Tried for this shape so far.
  double best_us = 0;  ///< 0 until one has been timed.
};

struct TuneOptions {
  bool exhaustive = false;  ///< Time every candidate, rather than search among them.
  bool retune = false;      ///< Measure shapes that the database has already.
  std::string only;         ///< Shell patterns, separated by commas, that pick shapes by name; empty for all.

  double budget_seconds = 0;        ///< For the whole call, shared out by `calls` times cost; 0 for no cap.
  double shape_budget_seconds = 0;  ///< For each shape; 0 for no cap.
  double time_limit_seconds = 5;    ///< A candidate that takes this much longer than expected has hung.

  std::vector<int> devices;  ///< CUDA ordinals. Empty for device 0, or under a launcher the rank's own.
  bool all_devices = false;
  int shard_index = 0;  ///< Take only every `shard_count`-th shape, starting from this one.
  int shard_count = 0;  ///< 0 to follow Slurm or mpirun, if either started this process.
  int jobs = 0;         ///< Compiling processes; 0 to fit the usable cores.

  std::filesystem::path timings;  ///< A file to append a line of JSON to for each measurement.

  /// These are called from the tuner's threads, one call at a time. An exception from one ends the run and
  /// reaches the caller.
  std::function<void(const TuneProgress&)> on_progress;
  std::function<void(const TuneResult&)> on_result;  ///< For each shape that is tuned or fails.
  std::function<void(const std::string&)> on_warning;

  /// Set it, from any thread or a signal handler, to end the run soon. The shape in hand is dropped.
  const std::atomic<bool>* stop = nullptr;
};

/// Tunes the shapes of `config` that `database` lacks, storing each as it is finished. `database` is a file,
/// or a folder of one file for each GPU model; empty means the first that a Dispatcher reads, which is the
/// user's own folder unless `SHAPETUNE_DB` is set.
///
/// Candidates run in `shapetune-worker` processes, so this process makes no CUDA context and survives their
/// faults. That program must be beside this one or in `../bin` from the library, or else be named by
/// `SHAPETUNE_WORKER`. Nothing is printed. Any number of threads and processes may tune into one database.
///
/// Returns a result for each shape and GPU model, in the config's order; a shape that fails does not stop
/// the others. Throws Error for a bad config or option (invalid_argument), a database that cannot be read
/// or written (file), or the lack of a GPU (no_device).
SHAPETUNE_API std::vector<TuneResult> tune(const std::filesystem::path& config,
                                           const std::filesystem::path& database = {},
                                           const TuneOptions& options = {});

/// The same for shapes in memory. A Dispatcher that is in use runs the winners after its `reload`.
SHAPETUNE_API std::vector<TuneResult> tune(const Shapes& shapes, const std::filesystem::path& database = {},
                                           const TuneOptions& options = {});

/// Verifies and re-times the stored leaders of each stale entry, or of every entry with `retune`, and
/// searches afresh where none of them is valid any more. A database holds only the hash of a custom metric
/// and the name of a kernel file, so such an entry is renewed only if `config` has its shape or names its
/// file, and draws a warning if not. Otherwise like `tune`.
SHAPETUNE_API std::vector<TuneResult> refresh(const std::filesystem::path& database = {},
                                              const TuneOptions& options = {},
                                              const std::filesystem::path& config = {});

}  // namespace shapetune
