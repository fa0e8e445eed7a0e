// Picks the winner of a race, and the runners-up that are stored with it.
#pragma once

#include <optional>
#include <vector>

#include "core/family.h"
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

}  // namespace shapetune::impl::tuning
