// The Configs and Args of the kernels that end each Recipe: they take sums from the workspace to the outputs.
#pragma once

#include "sums/layout.h"

namespace shapetune::kernels::sums_join {
using namespace sums;

inline constexpr int threads = 256;
inline constexpr int max_outputs = 4;
/// The elements that a thread takes of a large output.
inline constexpr int run_length = 4;

enum class Partial : int { number, log_sum, fixed_sum };

/// One output, whose partial sums are [batch, parts, rows, width].
struct Output {
  Array array;
  int64 partials;  // these two are offsets in the workspace
  int64 staged;    // where the sums go in place of the array if the chain rule must follow; or absent
  int64 parts;
  int64 rows;
  int64 width;
  Partial partial;
  int lanes;  // threads that share an element: a power of two; or 0 if each takes a run of them
  int64 blocks;
};

struct Config {
  Scalar accumulator;

  constexpr int shared_bytes() const { return threads * 2 * size_of(accumulator); }
};

struct Args {
  Layout layout;
  Output outputs[max_outputs];  // each has its own blocks, in this order
  int64 digits;                 // see FixedSum
};

}  // namespace shapetune::kernels::sums_join

namespace shapetune::kernels::sums_chain {
using namespace sums;
using sums_join::Config;

inline constexpr int threads = 256;

struct Args {
  Layout layout;
  Array points;
  sums_join::Output output;
};

}  // namespace shapetune::kernels::sums_chain
