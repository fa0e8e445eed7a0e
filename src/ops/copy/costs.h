// Rough times for moving a Layout's bytes, from which every family's estimate is built.
#pragma once

#include <cstdint>

#include "core/gpu_limits.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {

inline constexpr double launch_us = 2;
inline constexpr double transfer_us = 2.5;  // to start a copy engine

double device_us(double bytes, const GpuLimits& gpu);
double bus_us(double bytes);

/// How a kernel goes about a copy.
struct KernelTraits {
  double instructions = 0;      // of all threads together
  double thread_bytes = 0;      // that each thread has in flight
  double dst_access_bytes = 0;  // that a thread moves at once
  double src_access_bytes = 0;
  bool follows_source = false;  // it reads neighbouring bytes together, even in a transpose
  double lone_stores = 0;       // that share their line with no other lane's
};

double kernel_us(const Copy& copy, const KernelTraits& traits, const GpuLimits& gpu);

double host_us(const Layout& layout, int threads);

}  // namespace shapetune::impl::copy
