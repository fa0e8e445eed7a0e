// A rough time for one launch, from its instructions, its memory traffic and how it fills the card.
#pragma once

#include <cstdint>

#include "core/gpu_limits.h"
#include "ops/pairwise/problem.h"

namespace shapetune::impl::pairwise {

struct LaunchCost {
  std::int64_t blocks = 1;
  int threads = 0;
  int shared_bytes = 0;
  int registers = 32;       // of a thread
  double slots = 0;         // instructions that each warp issues
  double round_trips = 1;   // to memory, that a block waits for one after another
  double first_bytes = 0;   // that a block waits for before it computes anything
  double memory_bytes = 0;  // of the whole launch, to and from device memory
  double cached_bytes = 0;  // and through L2, repeats included
};

/// Infinite if a block does not fit on an SM.
double time_us(const LaunchCost& cost, const GpuLimits& gpu);

/// The issue slots that one f64 instruction is worth.
double f64_slots(const GpuLimits& gpu);

/// Issue slots for each pair and coordinate, for each result, and for each coordinate on its way in; and
/// traffic.
struct MetricCosts {
  double map;
  double finish;
  double prepare;
  double input_bytes;  // that the pairs need, each once
  double output_bytes;

  double bytes() const { return input_bytes + output_bytes; }
};
MetricCosts costs_of(const Pairing& pairing, const GpuLimits& gpu);

/// The registers that a RegisterTile of this shape and the code around it need.
int registers_for(const Pairing& pairing, int rows, int columns);

/// Whether one step of such a tile is little enough code to compile quickly and to stay in the cache.
bool is_compact(const Pairing& pairing, int pairs, int coordinates);

}  // namespace shapetune::impl::pairwise
