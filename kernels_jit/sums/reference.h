// The Config and Args of the reference kernel. Of the others it shares only the user's expressions.
#pragma once

#include "pairwise/reference.h"
#include "sums/layout.h"

namespace shapetune::kernels::sums_reference {

using pairwise::MetricKind;
using sums::Array;
using sums::Form;

inline constexpr int threads = 128;
/// The columns of one output row that a warp takes.
inline constexpr int group = 4;
inline constexpr int tally_bytes = 64;

struct Config {
  Scalar input;
  Scalar output;  // of the operand that this launch is for
  MetricKind metric;
  Form form;
  int has_custom_f;
};

struct Args {
  pairwise_reference::Args pairs;
  Array arrays[sums::operand_count];  // by slot
  int64 slot;                         // the output that this launch is for
  int64 rows;                         // of that; for the scale's gradient, those of `a`
  int64 width;
  int64 channels;
  int64 expected;  // these two are offsets in the workspace
  int64 tallies;   // for the scale's gradient, which one launch leaves by rows and a second joins
  int64 joins_rows;
};

}  // namespace shapetune::kernels::sums_reference
