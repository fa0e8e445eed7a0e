// Each row runs as a dispatcher's plan, and is raced against the vendor's calls.
#include "bench/bench.h"

#include <fmt/core.h>

#include <algorithm>

#include "api/replay.h"
#include "cuda/device.h"
#include "dispatch/staleness.h"
#include "jit/compile_ahead.h"

namespace shapetune::impl::bench {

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
