// Finds the GPUs, makes a Scheduler for each model, and gives each device a thread.
#include "tune/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <list>
#include <thread>
#include <utility>

#include "core/cpu.h"
#include "core/files.h"
#include "core/user_kernel.h"
#include "dispatch/catalog.h"
#include "dispatch/settings.h"
#include "jit/pack.h"
#include "tune/schedule/scheduler.h"

namespace shapetune::impl::tuning {
namespace {

namespace fs = std::filesystem;

void require(bool holds, const std::string& message) {
  if (!holds) throw Error(ErrorCode::invalid_argument, message);
}

void check_options(const TuneOptions& options) {
  constexpr int most_compilers = 1024;
  require(options.budget_seconds >= 0 && options.shape_budget_seconds >= 0, "a budget cannot be negative");
  require(options.time_limit_seconds > 0, "the time limit must be above zero");
  require(options.jobs >= 0 && options.jobs <= most_compilers,
          fmt::format("the number of jobs must be from 0 to {}", most_compilers));
  require(options.shard_count >= 0 && options.shard_index >= 0 &&
              options.shard_index < std::max(options.shard_count, 1),
          fmt::format("there is no shard {} of {}; shards count from 0", options.shard_index,
                      options.shard_count));
}

/// The default is the first database that a dispatcher would read.
fs::path database_or_default(const fs::path& database) {
  if (!database.empty()) return database;
  const Settings settings = settings_of({.on_miss = OnMiss::compile});
  for (const fs::path& path : settings.databases) {
    if (!Pack::is_pack(path)) return path;
  }
  throw Error(ErrorCode::invalid_argument,
              settings.databases_were_named
                  ? "SHAPETUNE_DB names only packs, which take no results; name a database"
                  : "there is no home folder to keep results in; name a database");
}

std::vector<GpuInfo> chosen_gpus(const std::vector<GpuInfo>& present, const TuneOptions& options,
                                 const Shard& shard) {
  if (options.all_devices) return present;
  if (options.devices.empty()) return {present.at(shard.local_index % present.size())};
  std::vector<GpuInfo> chosen;
  for (const int device : std::set(options.devices.begin(), options.devices.end())) {
    const auto found = std::ranges::find(present, device, &GpuInfo::device);
    if (found == present.end()) {
      throw Error(ErrorCode::no_device,
                  fmt::format("there is no usable device {}; the last is {}", device, present.back().device));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

/// Leaves a core to each measuring worker. The thread that drives it sleeps while it works.
int compiler_count(const TuneOptions& options, const Shard& shard, int devices) {
  if (options.jobs > 0) return options.jobs;
  const int machine = static_cast<int>(std::thread::hardware_concurrency());
  const int cores = std::min(usable_cores(), std::max(machine / shard.local_count, 1));
  return std::max({cores - devices, cores / 2, 1});
}

Database load_for(const fs::path& file, const GpuLimits& gpu, const Registry& operations) {
  Database database = load_database(file, operations).value_or(Database{gpu});
  if (database.gpu.name != gpu.name) {
    throw Error(ErrorCode::file,
                fmt::format("{} holds results for {}, not {}; name a folder to keep a file for each model",
                            file.string(), database.gpu.name, gpu.name));
  }
  database.gpu = gpu;
  return database;
}

/// Each once, however many shapes it holds for.
void warn_of_caveats(const Worklist& worklist, std::set<std::string>& said, Reporter& reporter) {
  for (const Task& task : worklist.tasks) {
    const UserKernel* kernel = as_user_kernel(task.shape.problem.operation());
    if (kernel == nullptr) continue;
    for (const std::string& caveat : kernel->caveats(task.shape.problem)) {
      if (said.insert(caveat).second) reporter.warn(caveat);
    }
  }
}

/// A device that cannot be used leaves its shapes to the model's other devices.
void run_devices(std::list<RemoteGpu>& gpus, std::map<std::string, Scheduler>& schedulers,
                 Reporter& reporter) {
  std::map<std::string, std::atomic<int>> usable;
  for (const RemoteGpu& gpu : gpus) ++usable[gpu.info().limits.name];
  std::vector<std::jthread> threads;
  for (RemoteGpu& gpu : gpus) {
    threads.emplace_back([&] {
      const std::string& model = gpu.info().limits.name;
      try {
        schedulers.at(model).work(gpu);
      } catch (const Stopped&) {
        return;
      } catch (const Error& error) {
        const std::string message = fmt::format("cannot use GPU {}: {}", gpu.info().device, error.what());
        if (error.code() == ErrorCode::file) {
          reporter.fail(std::current_exception());
        } else if (--usable.at(model) > 0) {
          reporter.warn(message);
        } else {
          reporter.fail(std::make_exception_ptr(Error(ErrorCode::no_device, message)));
        }
      } catch (...) {
        reporter.fail(std::current_exception());
      }
    });
  }
}

/// A refresh takes its shapes from the database, and uses `shapes` only for what that does not hold: custom
/// metrics' expressions and kernel files.
std::vector<TuneResult> run_tuner(const std::vector<Shape>& shapes, bool refreshing,
                                  const fs::path& named_database, const TuneOptions& options,
                                  const Registry& operations) try {
  check_options(options);
  const fs::path database = database_or_default(named_database);
  RunContext run{options, operations};
  const Shard shard = shard_of(options);

  constexpr double listing_limit_seconds = 600;
  auto first_worker = std::make_unique<WorkerProcess>(WorkerProcess::Role::measure);
  // Parsing and listing the GPUs each take tenths of a second, so they overlap. A refresh has no warm start.
  auto parsing = std::async(std::launch::async, [refreshing] {
    return refreshing ? std::vector<Database>{} : parse_shipped_databases();
  });
  const Reply listing =
      first_worker->call({.step = Request::Step::list_gpus}, listing_limit_seconds, run.stop);
  if (listing.error) throw Error(ErrorCode::no_device, listing.message);
  const std::vector<GpuInfo> chosen = chosen_gpus(listing.gpus, options, shard);

  CompilePool compilers(compiler_count(options, shard, static_cast<int>(chosen.size())));
  std::list<RemoteGpu> gpus;
  for (const GpuInfo& info : chosen)
    gpus.emplace_back(run, compilers, info, std::exchange(first_worker, nullptr));

  const std::vector<Database> shipped = parsing.get();
  std::map<std::string, Scheduler> schedulers;
  std::set<fs::path> files;
  std::set<std::string> caveats;
  for (const GpuInfo& info : chosen) {
    const std::string& model = info.limits.name;
    if (schedulers.contains(model)) continue;
    const fs::path file = database_file(database, model);
    require(files.insert(file).second,
            fmt::format("{} can hold only one GPU model; name a folder instead", file.string()));

    const Database stored = load_for(file, info.limits, operations);
    if (refreshing && stored.entries.empty()) {
      run.reporter.warn(fmt::format("{} has no entries for {}", database.string(), model));
    }
    const std::vector<Shape> wanted =
        refreshing ? matching(stored_shapes(stored, file.string(), shapes, run), options.only) : shapes;
    Worklist worklist = make_worklist(wanted, refreshing, stored, shard, options, gpus.front());
    warn_of_caveats(worklist, caveats, run.reporter);
    const auto devices = std::count_if(chosen.begin(), chosen.end(),
                                       [&](const GpuInfo& other) { return other.limits.name == model; });
    schedulers.try_emplace(model, run, compilers, file, stored, shipped, std::move(worklist), int(devices),
                           shard.steals_work);
  }

  run_devices(gpus, schedulers, run.reporter);

  std::vector<TuneResult> results;
  for (auto& [model, scheduler] : schedulers) {
    for (TuneResult& result : scheduler.finish()) results.push_back(std::move(result));
  }
  run.reporter.rethrow();
  return results;
} catch (const Stopped&) {
  return {};  // before any shape was started
}

}  // namespace

std::vector<TuneResult> tune_shapes(std::vector<Shape> shapes, const fs::path& database,
                                    const TuneOptions& options, const Registry& operations) {
  return run_tuner(select_shapes(std::move(shapes), options.only), false, database, options, operations);
}

std::vector<TuneResult> refresh_entries(const fs::path& database, const TuneOptions& options,
                                        const Registry& operations, const std::vector<Shape>& listed) {
  std::error_code ignored;
  if (!database.empty() && !fs::exists(database, ignored) && !fs::exists(journal_of(database), ignored)) {
    throw Error(ErrorCode::file, fmt::format("{}: there is no such database", database.string()));
  }
  return run_tuner(listed, true, database, options, operations);
}

}  // namespace shapetune::impl::tuning
