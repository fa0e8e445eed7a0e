// The family of built-in kernels, which take any product and need no compiler.
#include "gemm/general.h"

#include <algorithm>

#include "core/arithmetic.h"
#include "core/scalars.h"
#include "cuda/kernel.h"
#include "ops/gemm/geometry.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/rates.h"

namespace shapetune::impl::gemm {
namespace {

namespace kernel = kernels::gemm_general;

Choice choice_with(bool tiles) { return {"general", {{"tiles", tiles ? 1 : 0}}}; }

std::int64_t blocks_of_work(const Product& p, bool tiles) {
  if (!tiles) return ceil_div(p.matrices() * p.m * p.n, kernel::threads);
  return p.matrices() * ceil_div(p.m, kernel::tile) * ceil_div(p.n, kernel::tile);
}

double time_us(const Product& p, bool tiles, const GpuLimits& gpu) {
  const Rates rates = rates_of(gpu);
  const double rate = tiles ? 0.25 * (p.in == f64 ? rates.f64 : rates.f32) : 4;
  const double outputs = tiles ? kernel::tile * kernel::tile : kernel::threads;
  const auto k = static_cast<double>(tiles ? round_up(p.k, kernel::depth) : p.k);
  const auto waves = static_cast<double>(blocks_of_work(p, tiles)) / gpu.sm_count;
  const double latency = tiles ? 2000 + 100 * k : 1500 + 150 * k;
  const double cycles = std::max(latency, waves * outputs * (k + 4) / rate);
  return launch_us + std::max(2.5 * memory_us(p, gpu), cycles / cycles_per_us);
}

class General : public KernelFamily {
 public:
  std::string_view name() const override { return "general"; }

  std::vector<Choice> choices(const Problem& problem, const GpuLimits&) const override {
    return {general_choice_for(product_of(problem))};
  }

  std::optional<std::string> objection(const Problem&, const Choice& choice,
                                       const GpuLimits&) const override {
    if (choice != choice_with(false) && choice != choice_with(true))
      return "its one parameter is tiles, 0 or 1";
    return std::nullopt;
  }

  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const override {
    return time_us(product_of(problem), choice["tiles"] != 0, gpu);
  }

  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const override {
    const Product& p = product_of(problem);
    const bool tiles = choice["tiles"] != 0;
    const std::string entry =
        std::string(tiles ? "gemm_tiles_" : "gemm_elements_") + (p.in == f64 ? "f64" : "f32");
    const auto blocks = std::min<std::int64_t>(blocks_of_work(p, tiles), gpu.sm_count * 256);
    const kernel::Args args{geometry_of(p), scalar_of(p.in), scalar_of(p.out), p.reads_c ? 1 : 0};
    return {{{.kernel = builtin_kernel("gemm/builtin.cu", entry),
              .grid = {static_cast<unsigned>(blocks), 1, 1},
              .threads = kernel::threads,
              .shared_bytes = tiles ? kernel::shared_bytes(kernels::accumulator_of(args.in)) : 0,
              .args = bytes_of(args)}}};
  }
};

}  // namespace

const Family& general_family() {
  static const General family;
  return family;
}

Choice general_choice_for(const Product& product) {
  static const GpuLimits gpu = typical_gpu(90);
  return choice_with(time_us(product, true, gpu) < time_us(product, false, gpu));
}

}  // namespace shapetune::impl::gemm
