// Reads the launchers' environments.
#include "tune/schedule/shard.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <optional>

#include "core/files.h"
#include "core/hash.h"

namespace shapetune::impl::tuning {
namespace {

/// The number that the variable starts with: Slurm writes lists such as `4(x2),3`.
std::optional<int> number_in(const char* variable) {
  const std::string text = environment(variable).value_or("");
  int number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number >= 0 ? std::optional(number) : std::nullopt;
}

struct Launcher {
  const char* index;
  const char* count;
  const char* local_index;
  const char* local_count;
};

// mpirun comes first, because inside a Slurm job its ranks inherit the variables of the step that started
// its daemons. A batch script has SLURM_PROCID too, but only srun sets the step's size.
constexpr Launcher launchers[] = {
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK",
     "OMPI_COMM_WORLD_LOCAL_SIZE"},
    {"PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"},
    {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS", "SLURM_LOCALID", "SLURM_STEP_TASKS_PER_NODE"},
};

Shard rank_shard() {
  std::optional<Shard> shard;
  for (const Launcher& launcher : launchers) {
    const std::optional<int> index = number_in(launcher.index);
    const std::optional<int> count = number_in(launcher.count);
    if (!index || !count || *index >= *count) continue;
    if (!shard) shard = {*index, *count};
    // srun can set PMI's variables too, but only its own tell the local rank.
    if (const std::optional<int> local = number_in(launcher.local_index)) {
      shard->local_index = *local;
      shard->local_count = std::max(number_in(launcher.local_count).value_or(1), *local + 1);
      break;
    }
  }
  return shard.value_or(Shard{});
}

Shard launcher_shard() {
  Shard shard = rank_shard();
  const std::optional<int> task = number_in("SLURM_ARRAY_TASK_ID");
  const int tasks = number_in("SLURM_ARRAY_TASK_COUNT").value_or(0);
  if (!task || tasks == 0) return shard;
  // With an irregular list of ids two tasks may get the same shard; work stealing covers the one left out.
  const int offset = std::max(*task - number_in("SLURM_ARRAY_TASK_MIN").value_or(0), 0);
  const int position = offset / std::max(number_in("SLURM_ARRAY_TASK_STEP").value_or(1), 1) % tasks;
  shard.index += position * shard.count;
  shard.count *= tasks;
  return shard;
}

}  // namespace

Shard shard_of(const TuneOptions& options) {
  Shard shard = launcher_shard();
  if (options.shard_count > 0)
    return {options.shard_index, options.shard_count, shard.local_index, shard.local_count};
  shard.steals_work = shard.count > 1;
  return shard;
}

Claims::Claims(const std::filesystem::path& database_file) {
  const auto file = database_file.parent_path() / ("." + database_file.filename().string() + ".claims");
  descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

Claims::~Claims() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool Claims::claim(const std::string& problem_key) const {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_start = static_cast<off_t>(hash64(problem_key) >> 2);
  range.l_len = 1;
  return fcntl(descriptor_, F_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

}  // namespace shapetune::impl::tuning
