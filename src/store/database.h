// The tuned results of one GPU model in memory, and the rules for merging them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/choice.h"
#include "core/fields.h"
#include "core/gpu_limits.h"
#include "core/timing.h"

namespace shapetune::impl {

struct Ranked {
  Choice choice;
  Timing timing;
  bool operator==(const Ranked&) const = default;
};

/// A candidate that was wrong, faulted or overran, and is not to be tried again until the entry is stale.
struct Failure {
  Choice choice;
  std::string reason;
  bool operator==(const Failure&) const = default;
};

/// In order of depth. `partial` is a search that a budget or a transient error cut short.
enum class Search { partial, guided, exhaustive };

/// What an entry's times depend on. An entry is stale once any of it changes.
struct Provenance {
  std::string driver;
  std::string nvrtc;
  std::string cublas;   // empty where cuBLAS takes no part
  std::string kernels;  // a hash of each leader's Recipe, with spaces between
  std::string host;     // empty unless host memory takes part
  bool operator==(const Provenance&) const = default;
};

struct Entry {
  Fields problem;  // Problem::fields(), or as written if no known Operation accepts it
  std::string name;
  std::vector<Ranked> leaders;  // the winner, then the runners-up; never empty
  std::optional<Ranked> vendor;
  std::vector<Failure> failures;
  Search search = Search::guided;
  CacheState cache = CacheState::cold;
  bool host_clock = false;
  std::int64_t measured_at = 0;  // seconds since 1970
  Provenance provenance;
  bool operator==(const Entry&) const = default;
};

struct Database {
  GpuLimits gpu;
  std::map<std::string, Entry> entries;  // by to_text(Entry::problem), which is Problem::key()
  bool operator==(const Database&) const = default;
};

/// Which of two entries for one Problem to keep: the deeper search, then the newer, then the faster, then
/// the one whose text sorts first. The order is total, so no tie is left to the order of the inputs.
bool supersedes(const Entry& x, const Entry& y);

/// The length of each hash in Provenance::kernels. The first release stored one longer hash for an operation.
inline constexpr std::size_t recipe_hash_digits = 8;

/// Whether their times can be compared: they were measured with the same software and cache state, and each
/// leader that they share had the same Recipe.
bool have_like_conditions(const Entry& x, const Entry& y);

/// Adds an entry that was stored after those of `database`. It replaces the one for its Problem, unless that
/// came from a deeper search under like conditions and its winner is not among the new entry's failures. The
/// exception is needed because a tuner does not see what others store after it starts.
void apply_later(Database& database, Entry entry);

/// One Database for each GPU model among the inputs, sorted by the model's name.
std::vector<Database> merge(std::vector<Database> databases);

}  // namespace shapetune::impl
