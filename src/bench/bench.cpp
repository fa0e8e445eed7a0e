// Times a shape as a dispatcher runs it, as the vendor does, and at the floor that the measured rates give.
#include "bench/bench.h"
#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "api/engine.h"
#include "core/names.h"
#include "cuda/device.h"
#include "dispatch/staleness.h"
#include "jit/cubin_cache.h"
#include "measure/gpu_machine.h"
#include "ops/copy/problem.h"
#include "ops/registry.h"

namespace shapetune::impl::bench {
namespace {

Problem flat_copy(const char* src, const char* dst, std::int64_t bytes) {
  return parse_problem(registry(),
                       {{"op", "copy"}, {"src", src}, {"dst", dst}, {"width_bytes", bytes}, {"height", 1}});
}

Launcher memcpy_of(std::int64_t bytes) {
  return [bytes](const Buffers& buffers, cudaStream_t stream) {
    check(cudaMemcpyAsync(buffers[copy::slot_dst], buffers[copy::slot_src], bytes, cudaMemcpyDefault, stream),
          "cudaMemcpyAsync");
  };
}

double least_us(const std::vector<Timing>& timings) {
  double least = HUGE_VAL;
  for (const Timing& timing : timings) least = std::min(least, timing.us);
  return least;
}

}  // namespace

std::vector<Launcher> fastest_vendors(const Problem& problem, Harness& harness, Planner& planner) {
  constexpr double near_tie = 1.15;
  Resources& resources = planner.resources();
  std::vector<Launcher> all;
  const auto unless_unsupported = [](const auto& step) {
    try {
      step();
    } catch (const Error& error) {
      if (error.code() != ErrorCode::unsupported) throw;
    }
  };
  for (const Family* family : problem.operation().families()) {
    if (!family->is_vendor()) continue;
    std::vector<Choice> choices = family->choices(problem, resources.gpu());
    unless_unsupported([&] {
      for (Choice& choice : family->discover(problem, resources)) choices.push_back(std::move(choice));
    });
    for (const Choice& choice : choices) {
      unless_unsupported([&] { all.push_back(launcher_of(planner.plan(problem, choice), resources)); });
    }
  }
  if (all.size() < 2) return all;

  std::multimap<double, const Launcher*> probed;
  for (const Launcher& launcher : all) {
    const double cutoff_us = probed.empty() ? HUGE_VAL : near_tie * probed.begin()->first;
    unless_unsupported([&] { probed.emplace(harness.probe(launcher, cutoff_us), &launcher); });
  }
  std::vector<Launcher> best;
  for (const auto& [us, launcher] : probed) {
    if (best.size() < 2 && us <= near_tie * probed.begin()->first) best.push_back(*launcher);
  }
  return best;
}

template <class Measure>
double Floor::cached(const std::string& name, double scale, const char* unit, Measure measure) {
  if (!rates_.contains(name)) {
    machine_.await_full_clock();
    const double value = measure();
    rates_.emplace(name, Rate{value, fmt::format("{} {:.4g} {}", name, value * scale, unit)});
  }
  return rates_.at(name).value;
}

double Floor::best_us(const Problem& problem, CacheState cache, std::vector<Launcher> launchers) {
  return least_us(Harness(problem, cache, machine_).race(launchers));
}

Launcher Floor::kernel(const Launch& launch) {
  return launcher_of(machine_.planner().plan({.launches = {launch}}), machine_.planner().resources());
}

double Floor::launch_us() {
  return cached("launch", 1, "us", [&] {
    return best_us(flat_copy("device", "device", 16), CacheState::warm, {kernel(streaming_copy(1, 0))});
  });
}

double Floor::memory_bytes_per_us() {
  return cached("memory", 1e-6, "TB/s", [&] {
    // The runtime's own copy is the fastest way at some sizes and a fifth slower at others.
    constexpr std::int64_t bytes = std::int64_t{1} << 30;
    const std::vector launchers{memcpy_of(bytes), kernel(streaming_copy(1, bytes)),
                                kernel(streaming_copy(4, bytes))};
    return 2.0 * bytes / best_us(flat_copy("device", "device", bytes), CacheState::cold, launchers);
  });
}

double Floor::bus_bytes_per_us(bool upload) {
  return cached(upload ? "upload" : "download", 1e-3, "GB/s", [&] {
    constexpr std::int64_t bytes = std::int64_t{256} << 20;
    const Problem problem =
        upload ? flat_copy("pinned", "device", bytes) : flat_copy("device", "pinned", bytes);
    return bytes / best_us(problem, CacheState::cold, {memcpy_of(bytes)});
  });
}

double Floor::scalar_flops_per_us(DType dtype) {
  return cached(name_of(dtype), 1e-6, "TFLOP/s", [&] {
    constexpr int rounds = 256;
    const unsigned blocks = 16 * machine_.gpu().sm_count;
    return flops_of_multiply_adds(blocks, rounds) / best_us(flat_copy("device", "device", 16),
                                                            CacheState::warm,
                                                            {kernel(multiply_adds(dtype, blocks, rounds))});
  });
}

double Floor::tensor_flops_per_us(DType dtype) {
  return cached("tensor " + (dtype == f32 ? "tf32" : name_of(dtype)), 1e-6, "TFLOP/s", [&] {
    constexpr std::int64_t size = 4096;
    Fields fields{{"op", "gemm"}, {"dtype", name_of(dtype)}, {"m", size}, {"n", size}, {"k", size}};
    if (dtype == f32) fields.set("precision", "tf32");
    const Problem problem = parse_problem(registry(), fields);
    Harness harness(problem, CacheState::cold, machine_);
    return 2.0 * size * size * size /
           least_us(harness.race(fastest_vendors(problem, harness, machine_.planner())));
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
  for (const auto& [name, rate] : rates_) text += (text.empty() ? "" : ", ") + rate.text;
  return text;
}

Bench::Bench(const Advisor& advisor, const DispatcherOptions& options)
    : advisor_(advisor), engine_(std::make_shared<Engine>(options)), resources_(current_device()) {}

void Bench::compile_for(const std::vector<Shape>& shapes) {
  std::vector<KernelSource> kernels;
  for (const Shape& shape : shapes) {
    try {
      for (const KernelSource& kernel : harness_kernels(shape.problem, gpu())) kernels.push_back(kernel);
      add_kernels(kernels, recipe_of(shape.problem, advice_for(shape).choice, gpu()));
    } catch (const Error&) {
      continue;
    }
  }
  compile_ahead(kernels, gpu().arch, cache_);
}

BenchRow Bench::run(const Shape& shape) {
  BenchRow row{.name = shape.name,
               .tuned = advice_for(shape).basis == Advice::Basis::tuned,
               .host_takes_part = host_takes_part(shape.problem)};
  try {
    measure(shape, row);
  } catch (const Error& error) {
    row.failure = error.what();
  }
  if (row.failure) row.failure = fmt::format("{}: {}", shape.origin, *row.failure);
  return row;
}

Advice Bench::advice_for(const Shape& shape) const {
  std::vector<std::string> passed_over;
  return advisor_.best(shape.problem, gpu(), passed_over);
}

void Bench::measure(const Shape& shape, BenchRow& row) {
  row.floor_us = floor_.us(shape.problem.operation().work(shape.problem));
  Harness harness(shape.problem, shape.cache, machine_);
  Replay ours(engine_, shape.problem);
  row.failure = harness.verify(std::ref(ours));
  row.kernel = ours.resolved().kernel;
  if (row.failure) {
    row.failure = row.kernel + ": " + *row.failure;
    return;  // a wrong answer has no speed
  }
  machine_.await_full_clock();
  std::vector<Launcher> launchers = fastest_vendors(shape.problem, harness, planner_);
  launchers.emplace_back(std::ref(ours));
  std::vector<Timing> timings = harness.race(launchers, {.rounds = 15, .budget_us = 250e3});
  row.timing = timings.back();
  timings.pop_back();
  for (const Timing& vendor : timings) row.vendor_us = std::min(row.vendor_us.value_or(vendor.us), vendor.us);
}

}  // namespace shapetune::impl::bench
