// Each architecture's data-sheet rates.
#include "core/hardware.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace shapetune::impl::hardware {
namespace {

/// For one SM and one cycle.
struct Rates {
  double memory_bytes;
  std::array<double, 5> multiply_adds;  // in the order of Work::Unit
};

Rates rates_of(const GpuLimits& gpu) {
  if (gpu.arch < 80) return {5, {64, 2, 2, 64, 512}};
  if (gpu.arch == 80) return {9, {64, 32, 64, 512, 1024}};
  if (gpu.arch == 90) return {13, {128, 64, 128, 1024, 2048}};
  if (gpu.arch == 100) return {27, {128, 64, 64, 2048, 4096}};
  return {5, {128, 2, 2, 128, 256}};
}

}  // namespace

double multiply_adds_per_cycle(Work::Unit unit, const GpuLimits& gpu) {
  return rates_of(gpu).multiply_adds.at(static_cast<int>(unit));
}

bool has_fast_f64_mma(const GpuLimits& gpu) {
  return multiply_adds_per_cycle(Work::Unit::tensor_f64, gpu) >= 64;
}

double memory_us(double bytes, const GpuLimits& gpu) {
  return bytes / (rates_of(gpu).memory_bytes * gpu.sm_count * cycles_per_us);
}

double memory_us(const Work& work, const GpuLimits& gpu) {
  return memory_us(work.device_bytes, gpu) + (work.upload_bytes + work.download_bytes) / bus_bytes_per_us;
}

double roofline_us(const Work& work, const GpuLimits& gpu) {
  const double flops_per_us = 2 * multiply_adds_per_cycle(work.unit, gpu) * gpu.sm_count * cycles_per_us;
  return launch_us + std::max(memory_us(work, gpu), work.flops / flops_per_us);
}

double overlapped(std::initializer_list<double> times) {
  double sum = 0;
  for (const double time : times) sum += time * time * time * time;
  return std::sqrt(std::sqrt(sum));
}

}  // namespace shapetune::impl::hardware
