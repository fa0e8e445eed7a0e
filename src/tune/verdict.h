// From the times of a final race to the order in which an entry stores its leaders.
#pragma once

#include <optional>
#include <vector>

#include "core/family.h"
#include "store/database.h"

namespace shapetune::impl {

struct Finisher {
  Ranked ranked;
  Family::Kind kind = Family::Kind::kernel;
};

struct Verdict {
  std::vector<Ranked> leaders;
  std::optional<Ranked> vendor;
};

/// The fastest wins, with three exceptions: a library must beat all else by 2% and half a microsecond, since
/// it is slow to load; a call of the CUDA runtime wins if noise leaves it level with the fastest, or if it is
/// within 10% on `host_memory`; and `incumbent` stays unless it is beaten by more than the noise. The best of
/// our own is always among the leaders, for a machine that lacks the library. `finishers` may not be empty.
Verdict decide(std::vector<Finisher> finishers, const std::optional<Choice>& incumbent, bool host_memory);

}  // namespace shapetune::impl
