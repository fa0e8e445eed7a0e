// Launches and times that the copy families share.
#include "ops/copy/cost_model.h"
#include <algorithm>
#include <cmath>
#include "core/cpu.h"
#include "ops/copy/host/pieces.h"

namespace shapetune::impl::copy {
namespace {

// To launch a kernel, and for its first load and last store to make their round trips.
constexpr double start_us =
    hardware::launch_us + 2.5 * hardware::memory_latency_cycles / hardware::cycles_per_us;
// Rates are per microsecond. These kernels keep an SM's schedulers busy for some 70% of the time.
constexpr double sm_instructions = 0.7 * hardware::schedulers * kernels::warp_size * hardware::cycles_per_us;
constexpr double core_bytes = 6e3;
constexpr double host_bytes = 60e3;

constexpr double kernel_bus_share = 0.98;  // a kernel's requests are smaller than a copy engine's
constexpr std::int64_t memory_line = 64, sector = 32;

/// As `line_bytes`, if nothing but the innermost axis brings neighbouring rows together.
double unshared_bytes(const Layout& layout, Side side, std::int64_t line) {
  Layout inner = layout;
  inner.axes = {layout.inner()};
  const std::int64_t runs = layout.rows() / layout.inner().extent;
  return line_bytes(inner, side, line) * static_cast<double>(runs);
}

double side_bytes(const Layout& layout, Side side, Memory memory, const KernelTraits& traits) {
  const double access = side == &Axis::dst ? traits.dst_access_bytes : traits.src_access_bytes;
  const double scattered = unshared_bytes(layout, side, sector);
  if (memory == Memory::pinned) {
    // The bus has no cache in front of it, and a warp's request is full only at 128 bytes.
    const double bytes = traits.follows_source ? line_bytes(layout, side, sector) : scattered;
    return bytes * (1 + 0.3 / access);
  }
  const double once = line_bytes(layout, side, memory_line);
  // Lines that a block comes back to are still in L1; the others must come from L2 again.
  constexpr std::int64_t block_bytes = 4096;
  const int crossing = crossing_axis(layout);
  const bool cached = traits.follows_source || (crossing >= 0 && layout.axes[crossing].dst <= block_bytes);
  constexpr double l2_speedup = 1.5;
  return cached ? once : std::max(once, scattered / l2_speedup);
}

/// Rows that do not share a request cross the bus at this rate, however few their bytes.
double requests_us(const Copy& copy) {
  const Layout& layout = copy.layout;
  const bool scatters = copy.dst == Memory::pinned && std::abs(layout.inner().dst) > layout.width;
  const bool gathers =
      copy.src == Memory::pinned && std::abs(layout.inner().src) >= layout.width + memory_line;
  return static_cast<double>(layout.rows()) * (scatters ? 0.002 : gathers ? 0.0027 : 0);
}

}  // namespace

double kernel_us(const Copy& copy, const KernelTraits& traits, const GpuLimits& gpu) {
  const double written = side_bytes(copy.layout, &Axis::dst, copy.dst, traits);
  const double read = side_bytes(copy.layout, &Axis::src, copy.src, traits);
  const bool dst_far = copy.dst == Memory::pinned, src_far = copy.src == Memory::pinned;
  const double sent = written + traits.lone_stores * sector;
  const double bus = bus_us(std::max(dst_far ? sent : 0, src_far ? read : 0)) / kernel_bus_share;
  // Too few bytes in flight leave the memory idle; too many cost registers, and leave a small copy few
  // blocks.
  const double in_flight = traits.thread_bytes;
  const double waste = 1 + 4 / (in_flight * in_flight) + in_flight / 4000;
  const double memory = hardware::memory_us((dst_far ? 0 : written) + (src_far ? 0 : read), gpu) * waste;
  constexpr double lone_store_instructions = 180;
  const double issue =
      (traits.instructions + traits.lone_stores * lone_store_instructions) / (sm_instructions * gpu.sm_count);
  const double one_block = in_flight / traits.src_access_bytes * 0.04;
  return start_us + one_block + std::max({bus, requests_us(copy), memory, issue}) + issue / 16;
}

double host_us(const Layout& layout, int threads) {
  static const int cores = usable_cores();
  constexpr double wake_us = 20;
  const double effort = host_effort(layout);
  const double together = wake_us + effort / std::min(core_bytes * std::min(threads, cores), host_bytes);
  return std::min(effort / core_bytes, together);
}

kernels::copy::Walk walk_of(std::span<const Axis> axes) {
  static_assert(kernels::copy::max_axes == max_rank);
  kernels::copy::Walk walk{};
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    walk.loops[walk.depth++] = {Divisor::of(axis->extent), {axis->dst, axis->src}};
  }
  return walk;
}

kernels::copy::Bounds readable_bytes(const Layout& layout) {
  const ByteSpan span = layout.span(&Axis::src);
  return {span.begin, span.end};
}

int needs_huge_index(std::int64_t slots) {
  constexpr std::int64_t largest_block = 1 << 16;
  return slots > kernels::copy::fast_index_limit - largest_block ? 1 : 0;
}

}  // namespace shapetune::impl::copy
