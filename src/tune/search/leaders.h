// An entry's leaders: picked from a race, and offered as starting points to the searches of nearby shapes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/family.h"
#include "core/operation.h"
#include "store/database.h"

namespace shapetune::impl::tuning {

struct Finalist {
  Ranked ranked;
  Family::Kind kind = Family::Kind::kernel;
};

struct Ranking {
  std::vector<Ranked> leaders;
  std::optional<Ranked> vendor;
};

/// The fastest wins, with three exceptions: a library must beat all else by 2% and half a microsecond, since
/// it is slow to load; a call of the CUDA runtime wins if it ties with the fastest, or if it is
/// within 10% on `host_memory`; and `incumbent` stays unless it is beaten by more than the noise. The best of
/// our own is always among the leaders, for a machine that lacks the library. `finalists` may not be empty.
Ranking rank_finalists(std::vector<Finalist> finalists, const std::optional<Choice>& incumbent,
                       bool host_memory);

class WarmStart {
 public:
  /// Adds the shipped databases of this model, or failing that of its architecture.
  WarmStart(const Registry& operations, GpuLimits gpu, const std::vector<Database>& shipped);

  /// Replaces what was known of its Problem. An entry that this version cannot read is ignored.
  void add(const Entry& entry);

  /// A few leaders of the nearest Problems, refitted to this one; the most promising first.
  std::vector<Choice> suggestions(const Problem& problem) const;

 private:
  struct Known {
    Problem problem;
    std::vector<Choice> leaders;  // our own; vendor calls are tried anyway
  };

  const Registry& operations_;
  GpuLimits gpu_;
  std::map<std::string, Known> known_;
};

}  // namespace shapetune::impl::tuning
