// Divides the shapes of one config among several processes: by shard, and then by work stealing.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "shapetune/tuner.h"

namespace shapetune::impl::tuning {

struct Shard {
  int index = 0;
  int count = 1;
  int local_index = 0;  // among the ranks on this machine
  int local_count = 1;
  bool steals_work = false;  // after its own shapes, it takes those of other shards that nobody has claimed

  bool holds(std::size_t shape) const { return shape % count == static_cast<std::size_t>(index); }
};

/// From the options, or else the variables that mpirun, srun or a Slurm job array set; or else the whole.
Shard shard_of(const TuneOptions& options);

/// Marks the shapes that this process has taken, so that other ranks with the same GPU model leave them. The
/// marks are byte-range locks on one file, and so vanish with the process.
class Claims {
 public:
  explicit Claims(const std::filesystem::path& database_file);
  ~Claims();
  Claims(const Claims&) = delete;
  Claims& operator=(const Claims&) = delete;

  /// False if another process has it. Where locks do not work every claim succeeds: work is then repeated,
  /// but none is left out.
  bool claim(const std::string& problem_key) const;

 private:
  int descriptor_;
};

}  // namespace shapetune::impl::tuning
