// Copies, multiply-add chains, and the vendor's large products.
#include "cli/floor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/vendor_baseline.h"
#include "core/names.h"
#include "measure/rate_kernels.h"
#include "ops/operations.h"

namespace shapetune::impl {
namespace {

Problem flat_copy(const char* src, const char* dst, std::int64_t bytes) {
  return parse_problem(all_operations(),
                       {{"op", "copy"}, {"src", src}, {"dst", dst}, {"width_bytes", bytes}, {"height", 1}});
}

Contender memcpy_of(std::int64_t bytes) {
  return [bytes](const Buffers& buffers, cudaStream_t stream) {
    check(cudaMemcpyAsync(buffers.out, buffers.a, bytes, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
  };
}

double least_us(const std::vector<Timing>& timings) {
  double least = HUGE_VAL;
  for (const Timing& timing : timings) least = std::min(least, timing.us);
  return least;
}

}  // namespace

template <class Measure>
double Floor::remembered(const std::string& name, double scale, const char* unit, Measure measure) {
  if (!rates_.contains(name)) {
    machine_.await_full_clock();
    rates_.emplace(name, Rate{measure(), scale, unit});
  }
  return rates_.at(name).value;
}

double Floor::best_us(const Problem& problem, CacheState cache, std::vector<Contender> contenders) {
  return least_us(Workbench(problem, cache, machine_).race(contenders));
}

Contender Floor::kernel(const Launch& launch) {
  return contender_of(machine_.planner().plan({.launches = {launch}}), machine_.planner().resources());
}

double Floor::launch_us() {
  return remembered("launch", 1, "us", [&] {
    return best_us(flat_copy("device", "device", 16), CacheState::warm, {kernel(streaming_copy(1, 0))});
  });
}

double Floor::memory_bytes_per_us() {
  return remembered("memory", 1e-6, "TB/s", [&] {
    // The runtime's own copy is the fastest way at some sizes and a fifth slower at others.
    constexpr std::int64_t bytes = std::int64_t{1} << 30;
    const std::vector contenders{memcpy_of(bytes), kernel(streaming_copy(1, bytes)),
                                 kernel(streaming_copy(4, bytes))};
    return 2.0 * bytes / best_us(flat_copy("device", "device", bytes), CacheState::cold, contenders);
  });
}

double Floor::bus_bytes_per_us(bool upload) {
  return remembered(upload ? "upload" : "download", 1e-3, "GB/s", [&] {
    constexpr std::int64_t bytes = std::int64_t{256} << 20;
    const Problem problem =
        upload ? flat_copy("pinned", "device", bytes) : flat_copy("device", "pinned", bytes);
    return bytes / best_us(problem, CacheState::cold, {memcpy_of(bytes)});
  });
}

double Floor::scalar_flops_per_us(DType dtype) {
  return remembered(name_of(dtype), 1e-6, "TFLOP/s", [&] {
    constexpr int rounds = 256;
    const unsigned blocks = 2 * machine_.busy_blocks();
    return flops_of_multiply_adds(blocks, rounds) / best_us(flat_copy("device", "device", 16),
                                                            CacheState::warm,
                                                            {kernel(multiply_adds(dtype, blocks, rounds))});
  });
}

double Floor::tensor_flops_per_us(DType dtype) {
  return remembered("tensor " + (dtype == f32 ? "tf32" : name_of(dtype)), 1e-6, "TFLOP/s", [&] {
    constexpr std::int64_t size = 4096;
    Fields fields{{"op", "gemm"}, {"dtype", name_of(dtype)}, {"m", size}, {"n", size}, {"k", size}};
    if (dtype == f32) fields.set("precision", "tf32");
    const Problem problem = parse_problem(all_operations(), fields);
    Workbench workbench(problem, CacheState::cold, machine_);
    return 2.0 * size * size * size /
           least_us(workbench.race(fastest_vendors(problem, workbench, machine_.planner())));
  });
}

double Floor::flops_per_us(Work::Unit unit) {
  // Without cuBLAS a tensor rate reads 0, and the scalar one stands in.
  switch (unit) {
    case Work::Unit::f32: return scalar_flops_per_us(f32);
    case Work::Unit::f64: return scalar_flops_per_us(f64);
    case Work::Unit::tensor_f64: return std::max(tensor_flops_per_us(f64), scalar_flops_per_us(f64));
    case Work::Unit::tensor_tf32: return std::max(tensor_flops_per_us(f32), scalar_flops_per_us(f32));
    default: return std::max({tensor_flops_per_us(f16), tensor_flops_per_us(bf16), scalar_flops_per_us(f32)});
  }
}

double Floor::us(const Work& work) {
  double floor = launch_us();
  if (work.device_bytes > 0) floor = std::max(floor, work.device_bytes / memory_bytes_per_us());
  if (work.upload_bytes > 0) floor = std::max(floor, work.upload_bytes / bus_bytes_per_us(true));
  if (work.download_bytes > 0) floor = std::max(floor, work.download_bytes / bus_bytes_per_us(false));
  if (work.flops > 0) floor = std::max(floor, work.flops / flops_per_us(work.unit));
  return floor;
}

std::string Floor::describe() const {
  std::string text;
  for (const auto& [name, rate] : rates_) {
    text += fmt::format("{}{} {:.4g} {}", text.empty() ? "" : ", ", name, rate.value * rate.scale, rate.unit);
  }
  return text;
}

}  // namespace shapetune::impl
