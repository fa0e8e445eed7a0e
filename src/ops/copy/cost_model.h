// What every copy family is built from: its kernel's Launch, and rough times for moving a Layout's bytes.
#pragma once

#include <cstdint>
#include <span>
#include "copy/walk.h"
#include "core/gpu_limits.h"
#include "core/recipe.h"
#include "ops/copy/layout.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {

/// To start a copy engine.
inline constexpr double transfer_us = hardware::launch_us + 1.9;

inline double bus_us(double bytes) { return bytes / hardware::bus_bytes_per_us; }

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

using kernels::copy::Divisor;

kernels::copy::Walk walk_of(std::span<const Axis> axes);
kernels::copy::Bounds readable_bytes(const Layout& layout);

/// A Config's `huge`: whether a grid over this many slots, with its last block's spare ones, needs 64 bits.
int needs_huge_index(std::int64_t slots);

inline constexpr const char* out_of_reach = "a kernel cannot reach pageable memory";

/// The built-in kernel, on any Layout.
Launch general_launch(const Layout& layout);

}  // namespace shapetune::impl::copy
