// What `autotune bench` found for each shape, to and from JSON, and whether two times differ.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/timing.h"

namespace shapetune::impl::bench {

struct BenchRow {
  std::string name;
  std::optional<Timing> timing;  // none if it could not run
  std::optional<double> vendor_us;
  std::optional<double> floor_us;
  std::string kernel;
  std::optional<std::string> failure;  // why it is wrong, or could not run; JSON keeps only that it was

  // Not in the JSON.
  bool tuned = false;
  bool host_takes_part = false;
};

bool all_correct(const std::vector<BenchRow>& rows);

std::string to_json(const std::vector<BenchRow>& rows);
/// Throws Error (file) with the row and the cause.
std::vector<BenchRow> parse_bench_rows(std::string_view json, const std::string& file_name);

/// A name as it reads back from JSON, where bytes that are not UTF-8 become U+FFFD.
std::string name_in_json(const std::string& name);

/// A spread shows only the noise within a run. From one run to the next a kernel's time moves by 1 or 2%, and
/// by more where the host's memory and cores take part.
inline constexpr double least_noise_on_device = 0.03;
inline constexpr double least_noise_with_host = 0.10;

struct Change {
  enum class Direction { same, faster, slower };
  Direction direction;
  double ratio;  // the new time over the old
  double noise;  // the share by which either time may exceed the other and still be the same
};

/// Both times are above zero.
inline Change change_between(const Timing& before, const Timing& after, bool host_takes_part) {
  const double noise =
      before.spread + after.spread + (host_takes_part ? least_noise_with_host : least_noise_on_device);
  const Change::Direction direction = after.us > before.us * (1 + noise)   ? Change::Direction::slower
                                      : before.us > after.us * (1 + noise) ? Change::Direction::faster
                                                                           : Change::Direction::same;
  return {direction, after.us / before.us, noise};
}

}  // namespace shapetune::impl::bench
