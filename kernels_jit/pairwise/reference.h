// The Config and Args of the reference kernel, which shares no indexing or arithmetic with the others.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_reference {

using pairwise::MetricKind;
using enum pairwise::Slot;

inline constexpr int max_threads = 256;
/// A search ranks so many places at a time, and one more, to see how clearly the last one won.
inline constexpr int places_in_round = warp_size, max_ranked = places_in_round + 1;

struct Config {
  Scalar input;
  Scalar output;
  MetricKind metric;
  int searches;
};

struct Args {
  pairwise::Layout layout;
  int64 whole_numbers;
};

struct Ranked {
  double value;
  int64 column;  // negative for none
};

}  // namespace shapetune::kernels::pairwise_reference
