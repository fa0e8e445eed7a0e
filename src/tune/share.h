// Which shapes are this process's, when several tune one config.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace shapetune::impl {

struct Share {
  int index = 0;
  int count = 1;
  int local_index = 0;  // among the ranks on this machine
  int local_count = 1;

  bool holds(std::size_t shape) const { return shape % count == static_cast<std::size_t>(index); }
};

/// From the variables that mpirun, srun or a Slurm job array set; the whole if there are none.
Share launcher_share();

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

}  // namespace shapetune::impl
